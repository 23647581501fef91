//! Host memory that the driver allocates, so that it can move it without staging.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use bytemuck::Pod;

use super::Stored;
use super::part::Selection;
use crate::command::mapping::Mapping;
use crate::{Buffer, CommandQueueProperties, Context, MemFlags, Queue, Result};

/// An array of `T` in host memory that a GPU's driver keeps in place, so that transfers run at the
/// speed of the bus and overlap with other work.
///
/// It is a slice. Pass it to any read or write as you would a `Vec`. It is slow to make, so reuse it.
#[doc(alias = "CL_MEM_ALLOC_HOST_PTR")]
pub struct PinnedSlice<T: Pod> {
    /// A completed, writable mapping of a buffer that nothing else can name.
    mapping: Mapping,
    element: PhantomData<T>,
}

impl<T: Pod> PinnedSlice<T> {
    /// An array of `len` zeros, for transfers in `context`.
    pub fn new(context: &Context, len: usize) -> Result<Self> {
        let flags = MemFlags::READ_WRITE | MemFlags::ALLOC_HOST_PTR;
        let buffer = Buffer::<T>::with_flags(context, len, flags)?;
        // With a queue of its own, neither the map nor the unmap waits behind the program's commands.
        let properties = CommandQueueProperties::empty();
        let queue = Queue::with_properties(context, &context.devices()[0], properties)?;
        let whole = Selection::of_bytes(buffer.object(), 0..buffer.object().bytes);
        let (mapping, _, mapped) = queue.start_mapping::<Buffer<T>>(true, &whole)?;
        mapped.wait()?;
        Ok(Self { mapping, element: PhantomData })
    }
}

impl<T: Pod> Deref for PinnedSlice<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        // SAFETY: `new` has waited for the map.
        bytemuck::cast_slice(unsafe { self.mapping.bytes() })
    }
}

impl<T: Pod> DerefMut for PinnedSlice<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: `new` made the map writable, and has waited for it.
        bytemuck::cast_slice_mut(unsafe { self.mapping.bytes_mut() })
    }
}

impl<T: Pod> AsRef<[T]> for PinnedSlice<T> {
    fn as_ref(&self) -> &[T] {
        self
    }
}

impl<T: Pod> AsMut<[T]> for PinnedSlice<T> {
    fn as_mut(&mut self) -> &mut [T] {
        self
    }
}

impl<T: Pod> fmt::Debug for PinnedSlice<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PinnedSlice")
            .field("element", &std::any::type_name::<T>())
            .field("len", &self.len())
            .finish()
    }
}
