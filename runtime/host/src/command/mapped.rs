//! The guards through which the host reaches mapped memory.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut, Range};

use bytemuck::Pod;
use clspec_image::kind::Kind;
use clspec_image::{HasLayout, Layout, Readable, Writable};

use super::enqueue::Mode;
use super::map::Mapping;
use crate::{Buffer, Event, Image, Memory, Result, SvmBuffer};

/// Memory that the host can read. Dropping it enqueues the unmap.
///
/// For a buffer it is a slice. For an image it works with the [builtins](crate::image::builtins), in coordinates that
/// start at the region's corner, and [`view`](Readable::view) has the bulk operations. What lies between the rows of
/// an image belongs to the driver, and means nothing.
///
/// The memory cannot be written meanwhile. The compiler refuses that through the same handle, and the call through any other:
///
/// ```compile_fail,E0502
/// # use clspec::prelude::*;
/// # fn race(queue: &Queue, buffer: &mut Buffer<u8>) -> clspec::Result<u8> {
/// let mapped = queue.map(buffer, ..)?;
/// queue.submit_fill(buffer, .., 1)?;
/// # Ok(0) }
/// ```
///
/// Nothing that is borrowed from the guard outlives it:
///
/// ```compile_fail,E0505
/// # use clspec::prelude::*;
/// # fn dangle(queue: &Queue, buffer: &Buffer<u8>) -> clspec::Result<u8> {
/// let mapped = queue.map(buffer, ..)?;
/// let first = &mapped[0];
/// drop(mapped);
/// # Ok(*first) }
/// ```
///
/// And it gives no way to write:
///
/// ```compile_fail,E0594
/// # use clspec::prelude::*;
/// # fn write(queue: &Queue, buffer: &Buffer<u8>) -> clspec::Result<()> {
/// queue.map(buffer, ..)?[0] = 1;
/// # Ok(()) }
/// ```
pub struct Mapped<'a, M: Memory> {
    pub(super) mapping: Mapping,
    /// Lies inside the mapping, whose address is aligned for it.
    extent: M::Extent,
    memory: PhantomData<&'a M>,
}

/// As [`Mapped`], but the host can write too, and nothing else can use the memory.
///
/// ```compile_fail,E0502
/// # use clspec::prelude::*;
/// # fn race(queue: &Queue, buffer: &mut Buffer<u8>) -> clspec::Result<()> {
/// let mut mapped = queue.map_mut(buffer, ..)?;
/// queue.start_read(buffer, .., vec![0; 4])?;
/// # Ok(()) }
/// ```
pub struct MappedMut<'a, M: Memory>(pub(super) Mapped<'a, M>);

/// The mapping unmaps itself. This makes the borrow of the memory last until then.
impl<M: Memory> Drop for Mapped<'_, M> {
    fn drop(&mut self) {}
}

impl<M: Memory> Mapped<'_, M> {
    pub(super) fn new(mapping: Mapping, extent: M::Extent) -> Self {
        Self { mapping, extent, memory: PhantomData }
    }

    /// Unmaps as a drop does, but reports a failure, and gives the event that commands on other queues must wait for.
    #[doc(alias = "clEnqueueUnmapMemObject", alias = "clEnqueueSVMUnmap")]
    pub fn unmap(mut self) -> Result<Event> {
        self.mapping.unmap(Mode::Start).map(Mode::event)
    }

    /// # Safety
    /// `len` values of `T` are the extent.
    #[inline]
    unsafe fn slice<T: Pod>(&self, len: usize) -> &[T] {
        // SAFETY: the map has completed, and its claim keeps out all that could write.
        unsafe { std::slice::from_raw_parts(self.mapping.address().as_ptr().cast(), len) }
    }
}

impl<M: Memory> MappedMut<'_, M> {
    /// As [`Mapped::unmap`].
    pub fn unmap(self) -> Result<Event> {
        self.0.unmap()
    }

    /// # Safety
    /// `len` values of `T` are the extent.
    #[inline]
    unsafe fn slice_mut<T: Pod>(&mut self, len: usize) -> &mut [T] {
        // SAFETY: the map has completed, and its claim keeps out all else.
        unsafe { std::slice::from_raw_parts_mut(self.0.mapping.address().as_ptr().cast(), len) }
    }
}

macro_rules! as_slice {
    ($($memory:ident),*) => {$(
        impl<T: Pod> Deref for Mapped<'_, $memory<T>> {
            type Target = [T];

            #[inline]
            fn deref(&self) -> &[T] {
                // SAFETY: the extent counts elements.
                unsafe { self.slice(self.extent) }
            }
        }

        impl<T: Pod> Deref for MappedMut<'_, $memory<T>> {
            type Target = [T];

            #[inline]
            fn deref(&self) -> &[T] {
                &self.0
            }
        }

        impl<T: Pod> DerefMut for MappedMut<'_, $memory<T>> {
            #[inline]
            fn deref_mut(&mut self) -> &mut [T] {
                // SAFETY: the extent counts elements.
                unsafe { self.slice_mut(self.0.extent) }
            }
        }
    )*};
}

as_slice!(Buffer, SvmBuffer);

/// The bytes of `count` pixels from `position` on.
fn run<K: Kind>(layout: &Layout<K>, position: [usize; 3], count: usize) -> Option<Range<usize>> {
    layout.offset(position).map(|start| start..start + count * layout.pixel_size())
}

impl<K: Kind> Mapped<'_, Image<K>> {
    /// The bytes of one pixel, if it is inside the region.
    pub fn pixel(&self, position: [usize; 3]) -> Option<&[u8]> {
        self.bytes().get(run(&self.extent, position, 1)?)
    }

    /// The bytes of one row, if it is inside the region.
    pub fn row(&self, y: usize, z: usize) -> Option<&[u8]> {
        self.bytes().get(run(&self.extent, [0, y, z], self.extent.size()[0])?)
    }
}

impl<K: Kind> MappedMut<'_, Image<K>> {
    /// As [`Mapped::pixel`].
    pub fn pixel(&self, position: [usize; 3]) -> Option<&[u8]> {
        self.0.pixel(position)
    }

    /// As [`Mapped::row`].
    pub fn row(&self, y: usize, z: usize) -> Option<&[u8]> {
        self.0.row(y, z)
    }

    /// The bytes of one pixel, to change.
    pub fn pixel_mut(&mut self, position: [usize; 3]) -> Option<&mut [u8]> {
        run(&self.0.extent, position, 1).and_then(|run| self.bytes_mut().get_mut(run))
    }

    /// The bytes of one row, to change.
    pub fn row_mut(&mut self, y: usize, z: usize) -> Option<&mut [u8]> {
        run(&self.0.extent, [0, y, z], self.0.extent.size()[0])
            .and_then(|run| self.bytes_mut().get_mut(run))
    }
}

impl<K: Kind> HasLayout for Mapped<'_, Image<K>> {
    type Kind = K;

    #[inline]
    fn layout(&self) -> &Layout<K> {
        &self.extent
    }
}

impl<K: Kind> Readable for Mapped<'_, Image<K>> {
    #[inline]
    fn bytes(&self) -> &[u8] {
        // SAFETY: the extent is the region with the driver's pitches.
        unsafe { self.slice(self.extent.byte_len()) }
    }
}

impl<K: Kind> HasLayout for MappedMut<'_, Image<K>> {
    type Kind = K;

    #[inline]
    fn layout(&self) -> &Layout<K> {
        &self.0.extent
    }
}

impl<K: Kind> Readable for MappedMut<'_, Image<K>> {
    #[inline]
    fn bytes(&self) -> &[u8] {
        self.0.bytes()
    }
}

impl<K: Kind> Writable for MappedMut<'_, Image<K>> {
    #[inline]
    fn bytes_mut(&mut self) -> &mut [u8] {
        // SAFETY: the extent is the region with the driver's pitches.
        unsafe { self.slice_mut(self.0.extent.byte_len()) }
    }
}

impl<M: Memory> fmt::Debug for Mapped<'_, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Mapped")
            .field("address", &self.mapping.address())
            .field("extent", &self.extent)
            .finish()
    }
}

impl<M: Memory> fmt::Debug for MappedMut<'_, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("MappedMut").field(&self.0).finish()
    }
}
