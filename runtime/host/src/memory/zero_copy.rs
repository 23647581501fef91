//! Buffers that live in the program's own memory.

use std::ffi::c_void;
use std::time::Duration;

use bytemuck::Pod;

use super::object::Object;
use super::{check_flags, size_of_many};
use crate::error::check;
use crate::handle::{Handle, returned};
use crate::sync::lent::Lent;
use crate::sync::watcher;
use crate::sys::cl_mem;
use crate::{Buffer, Context, MemFlags, Result};

const CREATE: &str = "clCreateBuffer";

impl<T: Pod> Buffer<T> {
    /// A buffer whose storage is `host`, such as a `Vec` or a mapped file, with access flags.
    ///
    /// A device that shares the host's memory works on it in place, and a [`map`](crate::Queue::map) points into it.
    /// Other devices keep a copy, as do some if `host` does not start on a page. `host` is dropped after the last
    /// handle and the last command are gone. If the call fails, the [error](crate::Error::take_host_memory) has it.
    #[doc(alias = "CL_MEM_USE_HOST_PTR")]
    pub fn from_host_memory<H>(context: &Context, host: H, flags: MemFlags) -> Result<Self>
    where
        H: AsMut<[T]> + Send + 'static,
    {
        let mut host = Lent::new(host);
        let elements = std::ptr::from_mut(host.get().as_mut());
        // SAFETY: `host` owns the elements, and is not touched again until the handle is destroyed.
        let (handle, bytes) = match unsafe { create(context, elements, flags) } {
            Ok(created) => created,
            Err(error) => return Err(error.with_host_memory(host.into_inner())),
        };
        let owner = Box::into_raw(Box::new(host));
        // SAFETY: the handle is alive, and the driver passes `owner` to the callback exactly once.
        let status = unsafe {
            handle.cl.clSetMemObjectDestructorCallback(handle.raw, Some(free::<H>), owner.cast())
        };
        if let Err(error) = check("clSetMemObjectDestructorCallback", status) {
            // No command has used the buffer, so this destroys it.
            drop(handle);
            // SAFETY: `owner` came from a box, and the driver has refused to take it.
            let host = unsafe { Box::from_raw(owner) };
            return Err(error.with_host_memory(host.into_inner()));
        }
        Ok(Self::wrap(Object::new(context, handle.into(), bytes, None)))
    }
}

/// Gives the handle and its size in bytes.
///
/// # Safety
/// `elements` must be valid, and used by nothing else, until the driver has destroyed the handle.
unsafe fn create<T>(
    context: &Context,
    elements: *mut [T],
    flags: MemFlags,
) -> Result<(Handle<cl_mem>, usize)> {
    check_flags(CREATE, flags)?;
    let bytes = size_of_many::<T>(CREATE, elements.len())?;
    let (cl, flags) = (context.cl(), flags | MemFlags::USE_HOST_PTR);
    // SAFETY: `elements` has `bytes` bytes, which the caller lends for the life of the handle.
    let create = |status| unsafe {
        cl.clCreateBuffer(context.as_raw(), flags.0, bytes, elements.cast(), status)
    };
    let raw = context.attempt(CREATE, bytes, || returned(create))?;
    // SAFETY: the call succeeded, so `raw` is a new buffer with no other owner.
    Ok((unsafe { Handle::own(cl, raw) }, bytes))
}

/// Drops the host's memory, but not here: its `Drop` is the program's, and this is the driver's thread.
///
/// # Safety
/// `owner` came from a `Box<Lent<H>>`, and is not used again.
unsafe extern "system" fn free<H: Send + 'static>(_: cl_mem, owner: *mut c_void) {
    // SAFETY: the caller hands over the box.
    let host = unsafe { Box::from_raw(owner.cast::<Lent<H>>()) };
    watcher::after_delay(Duration::ZERO, Box::new(move || drop(host)));
}
