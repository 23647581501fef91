//! Typed buffers and sub-buffers.

use std::ffi::c_void;
use std::fmt;
use std::marker::PhantomData;
use std::ops::RangeBounds;
use std::ptr::{null, null_mut};

use bytemuck::Pod;
use clspec_image::Layout;

use super::object::{Object, Storage};
use super::part::byte_range;
use super::{
    Calls, Element, Memory, Stored, check_flags, count_elements, flags_for_early_allocation,
    size_of_many, zeros_for,
};
use crate::api::{
    ErrorCode, GetDeviceInfo, GetMemObjectInfo, InfoSource, MemFlags, MemInfo, MemObjectType,
};
use crate::handle::{Handle, returned};
use crate::sys::{self, cl_buffer_region, cl_mem};
use crate::{Context, Error, GlObject, Result};

const CREATE: &str = "clCreateBuffer";

/// An array of `T` on the device. A clone is another handle to the same memory.
///
/// Its getters are those of [`GetMemObjectInfo`].
///
/// An element is [`Pod`], so no bytes that a kernel leaves can be an invalid value:
///
/// ```compile_fail,E0277
/// # fn invalid() {
/// let flags: clspec::Buffer<bool>;
/// # }
/// ```
#[doc(alias = "cl_mem")]
#[derive(Clone)]
pub struct Buffer<T: Pod> {
    object: Object,
    element: PhantomData<T>,
}

impl<T: Pod> Buffer<T> {
    /// A buffer of `len` zeros.
    #[doc(alias = "clCreateBuffer")]
    pub fn new(context: &Context, len: usize) -> Result<Self> {
        Self::with_flags(context, len, MemFlags::READ_WRITE)
    }

    /// A buffer of `len` zeros, with access flags or `ALLOC_HOST_PTR`.
    pub fn with_flags(context: &Context, len: usize, flags: MemFlags) -> Result<Self> {
        check_flags(CREATE, flags)?;
        let bytes = size_of_many::<T>(CREATE, len)?;
        let (cl, zeros) = (context.cl(), zeros_for(bytes));
        // Many drivers allocate on first use, so the fill is part of what is tried again.
        context.attempt(CREATE, bytes, || {
            let buffer = Self::create_unset(context, bytes, flags)?;
            let (raw, pattern, step) = (buffer.as_raw(), zeros.as_ptr().cast(), zeros.len());
            // SAFETY: the range is the whole buffer, and the pattern has `step` bytes, which divide it.
            context.run_now(|queue, event| unsafe {
                cl.clEnqueueFillBuffer(queue, raw, pattern, step, 0, bytes, 0, null(), event)
            })?;
            Ok(buffer)
        })
    }

    /// A buffer that holds a copy of `values`.
    pub fn from_slice(context: &Context, values: &[T]) -> Result<Self> {
        let bytes = size_of_many::<T>(CREATE, values.len())?;
        let (cl, flags) = (context.cl(), MemFlags::READ_WRITE | MemFlags::COPY_HOST_PTR);
        let source = values.as_ptr().cast_mut().cast();
        // SAFETY: `source` has `bytes` bytes, which this flag makes the driver copy and not keep.
        let create =
            |status| unsafe { cl.clCreateBuffer(context.as_raw(), flags.0, bytes, source, status) };
        let raw = context.attempt(CREATE, bytes, || returned(create))?;
        // SAFETY: the call succeeded, so `raw` is a new buffer with no other owner.
        let handle = unsafe { Handle::own(cl, raw) };
        Ok(Self::wrap(Object::new(context, handle.into(), bytes, None)))
    }

    /// A buffer that is not zeroed first.
    ///
    /// # Safety
    /// No element may be read or mapped before it has been written.
    ///
    /// ```compile_fail,E0133
    /// # use clspec::prelude::*;
    /// # fn peek(context: &Context) {
    /// Buffer::<u8>::uninit(context, 4, MemFlags::READ_WRITE);
    /// # }
    /// ```
    pub unsafe fn uninit(context: &Context, len: usize, flags: MemFlags) -> Result<Self> {
        check_flags(CREATE, flags)?;
        let bytes = size_of_many::<T>(CREATE, len)?;
        context.attempt(CREATE, bytes, || Self::create_unset(context, bytes, flags))
    }

    /// `flags` have passed [`check_flags`].
    fn create_unset(context: &Context, bytes: usize, flags: MemFlags) -> Result<Self, ErrorCode> {
        let (cl, added_flags) = (context.cl(), flags_for_early_allocation(context, flags));
        // SAFETY: no flag makes the driver read the null host pointer.
        let raw = returned(|status| unsafe {
            cl.clCreateBuffer(context.as_raw(), (flags | added_flags).0, bytes, null_mut(), status)
        })?;
        // SAFETY: the call succeeded, so `raw` is a new buffer with no other owner.
        let handle = unsafe { Handle::own(cl, raw) };
        Ok(Self::wrap(Object::new(context, Storage::Object { handle, added_flags }, bytes, None)))
    }

    /// Adopts a handle, and takes a reference of its own. Bytes after the last whole element are left out.
    ///
    /// # Safety
    /// `raw` must be a live, initialised memory object of `context`. Whatever uses its memory other than through the
    /// result and its clones, including another adoption, must not overlap in time with a mapping.
    ///
    /// ```compile_fail,E0133
    /// # fn forge(context: &clspec::Context) {
    /// clspec::Buffer::<u8>::from_raw(context, std::ptr::dangling_mut());
    /// # }
    /// ```
    pub unsafe fn from_raw(context: &Context, raw: cl_mem) -> Result<Self> {
        // SAFETY: the caller promises that `raw` is alive, and so of this context's driver.
        let handle = unsafe { Handle::retain(context.cl(), raw) }?;
        Self::adopt("clRetainMemObject", context, handle, None)
    }

    pub(crate) fn adopt(
        call: &'static str,
        context: &Context,
        handle: Handle<cl_mem>,
        gl: Option<GlObject>,
    ) -> Result<Self> {
        if handle.mem_type()? != MemObjectType::BUFFER {
            let code = ErrorCode::INVALID_MEM_OBJECT;
            return Err(Error::invalid(call, code, "raw", "it is not a buffer"));
        }
        let len = handle.size()?.checked_div(size_of::<T>()).unwrap_or(0);
        let bytes = size_of_many::<T>(call, len)?;
        Ok(Self::wrap(Object::new(context, handle.into(), bytes, gl)))
    }

    pub(super) fn wrap(object: Object) -> Self {
        Self { object, element: PhantomData }
    }

    /// The elements in `range`, as a buffer that shares this one's memory. It may be taken from a sub-buffer too.
    ///
    /// Its start must be aligned to a device's [`mem_base_addr_align`](GetDeviceInfo::mem_base_addr_align).
    /// Sub-buffers that share no byte can be mapped and used independently of each other.
    #[doc(alias = "clCreateSubBuffer")]
    pub fn sub_buffer(&self, range: impl RangeBounds<usize>) -> Result<Self> {
        const CALL: &str = "clCreateSubBuffer";
        let range = byte_range::<T>(range, self.object.bytes)
            .map_err(|rule| Error::value(CALL, "range", rule))?;
        if range.is_empty() {
            return Err(Error::value(CALL, "range", "it is empty, and memory cannot be"));
        }
        let (context, origin, size) =
            (self.context(), self.object.offset + range.start, range.len());
        let alignment = sub_buffer_alignment(context);
        if !origin.is_multiple_of(alignment) {
            let rule =
                format!("it starts at byte {origin}, which is not a multiple of {alignment}");
            return Err(Error::invalid(
                CALL,
                ErrorCode::MISALIGNED_SUB_BUFFER_OFFSET,
                "range",
                rule,
            ));
        }
        let (cl, parent, region) =
            (context.cl(), self.object.root_raw(), cl_buffer_region { origin, size });
        let (kind, info) = (sys::CL_BUFFER_CREATE_TYPE_REGION, (&raw const region).cast());
        // SAFETY: `parent` is a live buffer, and `info` points to the region that `kind` announces.
        let create = |status| unsafe { cl.clCreateSubBuffer(parent, 0, kind, info, status) };
        let raw = context.attempt(CALL, size, || returned(create))?;
        // SAFETY: the call succeeded, so `raw` is a new buffer with no other owner.
        let handle = unsafe { Handle::own(cl, raw) };
        Ok(Self::wrap(self.object.sub_buffer(handle, origin..origin + size)))
    }

    /// The number of elements, which is never zero.
    #[allow(clippy::len_without_is_empty)]
    pub fn len(&self) -> usize {
        self.object.bytes / size_of::<T>()
    }

    /// The context that the buffer belongs to.
    #[inline]
    pub fn context(&self) -> &Context {
        self.object.context()
    }

    /// The handle, which lives as long as this value. Commands that use it are not tracked: keep them from mappings.
    #[inline]
    pub fn as_raw(&self) -> cl_mem {
        self.object.raw()
    }

    /// The OpenGL object that owns the memory, if it is shared.
    pub fn gl_object(&self) -> Option<GlObject> {
        self.object.root.gl
    }
}

/// The bytes that a sub-buffer's start is a multiple of, on the least demanding device.
fn sub_buffer_alignment(context: &Context) -> usize {
    let bits = context.devices().iter().filter_map(|device| device.mem_base_addr_align().ok());
    bits.min().map_or(1, |bits| bits as usize / 8).max(1)
}

impl<T: Pod> Stored for Buffer<T> {
    const CALLS: Calls = Calls {
        read: "clEnqueueReadBuffer",
        write: "clEnqueueWriteBuffer",
        copy: "clEnqueueCopyBuffer",
        fill: "clEnqueueFillBuffer",
        map: "clEnqueueMapBuffer",
    };

    type Extent = usize;

    const EMPTY_EXTENT: Option<usize> = Some(0);

    fn extent(address: usize, bytes: usize, _: Option<Layout>) -> Result<usize, String> {
        count_elements::<T>(address, bytes)
    }

    #[inline]
    fn object(&self) -> &Object {
        &self.object
    }
}

impl<T: Pod> Memory for Buffer<T> {}
impl<T: Pod> Element<T> for Buffer<T> {}

// SAFETY: the answers are those of the driver's own getter, on a handle that the value keeps alive.
unsafe impl<T: Pod> InfoSource<MemInfo> for Buffer<T> {
    type Error = Error;

    unsafe fn get_info(
        &self,
        name: MemInfo,
        size: usize,
        value: *mut c_void,
        size_ret: *mut usize,
    ) -> i32 {
        // SAFETY: a buffer is a memory object, and the caller vouches for both pointers.
        unsafe { self.object.get_info(name, size, value, size_ret) }
    }
}

impl<T: Pod> fmt::Debug for Buffer<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Buffer")
            .field("element", &std::any::type_name::<T>())
            .field("len", &self.len())
            .field("flags", &self.flags().unwrap_or_default())
            .field("gl_object", &self.gl_object())
            .finish()
    }
}
