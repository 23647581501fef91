//! An image that many threads write at once.

use std::fmt;
use std::sync::atomic::Ordering::Relaxed;

use crate::cells::Cells;
use crate::kind::Kind;
use crate::{HasLayout, Layout, Writable};

/// OpenCL C's `write_only`: a handle that can be copied to any thread, and written through but not
/// read.
///
/// If two threads write the same pixel, each of its bytes comes from one or the other.
#[derive(Clone, Copy)]
pub struct WriteOnly<'a, K> {
    layout: Layout<K>,
    cells: Cells<'a>,
}

impl<'a, K: Kind> WriteOnly<'a, K> {
    /// Borrows `image` for writing.
    pub fn new(image: &'a mut impl Writable<Kind = K>) -> Self {
        let layout = *image.layout();
        let bytes = &mut image.bytes_mut()[..layout.byte_len()];
        Self { layout, cells: Cells::new(bytes, &layout.grid.strides) }
    }

    /// Stores the low bytes of `pixel` at `offset`, where a pixel starts.
    #[inline(always)]
    pub(crate) fn store(&self, offset: usize, pixel: u128) {
        match (self.cells, self.layout.pixel_size()) {
            (Cells::Words(cells), 4) => {
                cells[offset / 4].store(u32::from_le(pixel as u32), Relaxed)
            }
            _ => self.store_pieces(offset, pixel),
        }
    }

    fn store_pieces(&self, offset: usize, pixel: u128) {
        self.cells.store(offset, &pixel.to_le_bytes()[..self.layout.pixel_size()]);
    }
}

impl<K: Kind> HasLayout for WriteOnly<'_, K> {
    type Kind = K;

    fn layout(&self) -> &Layout<K> {
        &self.layout
    }
}

impl<K: Kind> fmt::Debug for WriteOnly<'_, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WriteOnly").field("layout", &self.layout).finish_non_exhaustive()
    }
}
