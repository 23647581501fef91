//! The guards through which the host reaches mapped memory.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut, Range};

use bytemuck::Pod;
use clspec_image::kind::Kind;
use clspec_image::{HasLayout, Layout, Readable, Writable};

use super::mapping::Mapping;
use crate::memory::part::Selection;
use crate::{Buffer, Event, Image, Memory, Pending, Queue, Result, SvmBuffer};

/// Memory that the host can read. Dropping it enqueues the unmap.
///
/// For a buffer it is a slice. For an image it works with the [builtins](crate::image::builtins), in coordinates that
/// start at the region's corner, and [`view`](Readable::view) has the bulk operations. What lies between the rows of
/// an image means nothing, and writing there changes no pixel.
///
/// The memory cannot be written meanwhile. The compiler refuses that through the same handle, and the call
/// through any other:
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
    /// Completed and prepared, because a guard comes only out of a [`Pending`].
    mapping: Mapping,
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
pub struct MappedMut<'a, M: Memory>(Mapped<'a, M>);

/// The mapping unmaps itself. This makes the borrow of the memory last until then.
impl<M: Memory> Drop for Mapped<'_, M> {
    fn drop(&mut self) {}
}

impl<M: Memory> Mapped<'_, M> {
    pub(super) fn start(queue: &Queue, part: &Selection<'_>) -> Result<Pending<Self>> {
        let (guard, event) = Self::start_unusable(queue, false, part)?;
        // SAFETY: `Pending` calls this only once the map's event has completed.
        Ok(Pending::of_guard(event, guard, |guard| unsafe { guard.mapping.prepare() }))
    }

    fn start_unusable(
        queue: &Queue,
        writable: bool,
        part: &Selection<'_>,
    ) -> Result<(Self, Event)> {
        let (mapping, extent, event) = queue.start_mapping::<M>(writable, part)?;
        Ok((Self { mapping, extent, memory: PhantomData }, event))
    }

    /// Unmaps as a drop does, but reports a failure, and gives an event that follows the host's writes.
    #[doc(alias = "clEnqueueUnmapMemObject", alias = "clEnqueueSVMUnmap")]
    pub fn unmap(mut self) -> Result<Event> {
        self.mapping.unmap()
    }

    /// For a buffer, `T` is its element, whose alignment was checked when it was mapped.
    #[inline]
    fn elements<T: Pod>(&self) -> &[T] {
        // SAFETY: a guard's mapping has completed.
        let bytes = unsafe { self.mapping.bytes() };
        if bytes.is_empty() { &[] } else { bytemuck::cast_slice(bytes) }
    }
}

impl<M: Memory> MappedMut<'_, M> {
    pub(super) fn start(queue: &Queue, part: &Selection<'_>) -> Result<Pending<Self>> {
        let (guard, event) = Mapped::start_unusable(queue, true, part)?;
        // SAFETY: `Pending` calls this only once the map's event has completed.
        Ok(Pending::of_guard(event, Self(guard), |guard| unsafe { guard.0.mapping.prepare() }))
    }

    /// As [`Mapped::unmap`].
    pub fn unmap(self) -> Result<Event> {
        self.0.unmap()
    }

    #[inline]
    fn elements_mut<T: Pod>(&mut self) -> &mut [T] {
        // SAFETY: a guard's mapping has completed, and `start` made this one writable.
        let bytes = unsafe { self.0.mapping.bytes_mut() };
        if bytes.is_empty() { &mut [] } else { bytemuck::cast_slice_mut(bytes) }
    }
}

impl<T: Pod> Deref for Mapped<'_, Buffer<T>> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        self.elements()
    }
}

impl<T: Pod> Deref for MappedMut<'_, Buffer<T>> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        self.0.elements()
    }
}

impl<T: Pod> DerefMut for MappedMut<'_, Buffer<T>> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        self.elements_mut()
    }
}

impl<T: Pod> Deref for Mapped<'_, SvmBuffer<T>> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        self.elements()
    }
}

impl<T: Pod> Deref for MappedMut<'_, SvmBuffer<T>> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        self.0.elements()
    }
}

impl<T: Pod> DerefMut for MappedMut<'_, SvmBuffer<T>> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        self.elements_mut()
    }
}

/// The bytes of `count` pixels from `position` on.
fn pixel_bytes<K: Kind>(
    layout: &Layout<K>,
    position: [usize; 3],
    count: usize,
) -> Option<Range<usize>> {
    layout.offset(position).map(|start| start..start + count * layout.pixel_size())
}

impl<K: Kind> Mapped<'_, Image<K>> {
    /// The bytes of one pixel, if it is inside the region.
    pub fn pixel(&self, position: [usize; 3]) -> Option<&[u8]> {
        self.bytes().get(pixel_bytes(&self.extent, position, 1)?)
    }

    /// The bytes of one row, if it is inside the region.
    pub fn row(&self, y: usize, z: usize) -> Option<&[u8]> {
        self.bytes().get(pixel_bytes(&self.extent, [0, y, z], self.extent.size()[0])?)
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
        let pixel = pixel_bytes(&self.0.extent, position, 1)?;
        self.bytes_mut().get_mut(pixel)
    }

    /// The bytes of one row, to change.
    pub fn row_mut(&mut self, y: usize, z: usize) -> Option<&mut [u8]> {
        let row = pixel_bytes(&self.0.extent, [0, y, z], self.0.extent.size()[0])?;
        self.bytes_mut().get_mut(row)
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
        self.elements()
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
        self.elements_mut()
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
