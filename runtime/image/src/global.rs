//! A buffer that many threads read and write at once.
#![allow(unsafe_code)]

use std::fmt;
use std::marker::PhantomData;
use std::sync::atomic::{AtomicI32, AtomicU32};

use bytemuck::Pod;

use crate::cells::Cells;

/// OpenCL C's `global T*`: a handle to a slice that can be copied to any thread, and read and
/// written through.
///
/// A read outside the slice gives zero, and a write there does nothing. If two threads use the same
/// element at once, each of its bytes comes from one or the other.
///
/// ```
/// use clspec_image::{Global, for_each_item};
///
/// let (x, mut y) = ([1f32, 2.0, 3.0], [10f32; 3]);
/// let sums = Global::new(&mut y);
/// for_each_item(3, |[i, ..]| sums.store(i, sums.load(i) + 2.0 * x[i]))?;
/// assert_eq!(y, [12.0, 14.0, 16.0]);
/// # Ok::<(), clspec_image::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Global<'a, T> {
    cells: Cells<'a>,
    len: usize,
    element: PhantomData<fn(T) -> T>,
}

impl<'a, T: Pod> Global<'a, T> {
    /// Borrows `elements`, which may be a mapped buffer.
    pub fn new(elements: &'a mut [T]) -> Self {
        let len = elements.len();
        // A slice of elements with no size may not be cast.
        let bytes = bytemuck::try_cast_slice_mut(elements).unwrap_or_default();
        Self { cells: Cells::new(bytes, &[size_of::<T>()]), len, element: PhantomData }
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no element.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The element at `index`.
    #[inline]
    pub fn load(&self, index: usize) -> T {
        let mut value = T::zeroed();
        if index < self.len {
            self.cells.load(index * size_of::<T>(), bytemuck::bytes_of_mut(&mut value));
        }
        value
    }

    /// Sets the element at `index`.
    #[inline]
    pub fn store(&self, index: usize, value: T) {
        if index < self.len {
            self.cells.store(index * size_of::<T>(), bytemuck::bytes_of(&value));
        }
    }
}

impl<'a> Global<'a, u32> {
    /// The elements as atomics, for OpenCL C's `atomic_*`.
    pub fn atomics(&self) -> &'a [AtomicU32] {
        self.cells.words()
    }
}

impl<'a> Global<'a, i32> {
    /// The elements as atomics, for OpenCL C's `atomic_*`.
    pub fn atomics(&self) -> &'a [AtomicI32] {
        let words = self.cells.words();
        // SAFETY: the two atomic types have the same size and alignment, and both take any bits.
        unsafe { std::slice::from_raw_parts(words.as_ptr().cast(), words.len()) }
    }
}

impl<T> fmt::Debug for Global<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Global").field("len", &self.len).finish_non_exhaustive()
    }
}
