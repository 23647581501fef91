//! An image that many threads write at once.
#![allow(unsafe_code)]

use std::fmt;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU16, AtomicU32};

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

/// The memory as the widest atomics that no pixel splits. A relaxed store is an ordinary one to the
/// CPU.
#[derive(Clone, Copy)]
enum Cells<'a> {
    Bytes(&'a [AtomicU8]),
    Pairs(&'a [AtomicU16]),
    Words(&'a [AtomicU32]),
}

impl<'a, K: Kind> WriteOnly<'a, K> {
    /// Borrows `image` for writing.
    pub fn new(image: &'a mut impl Writable<Kind = K>) -> Self {
        let layout = *image.layout();
        let bytes = &mut image.bytes_mut()[..layout.byte_len()];
        let (start, len) = (bytes.as_mut_ptr(), bytes.len());
        let alignment = layout
            .grid
            .strides
            .iter()
            .fold(start.addr(), |all, stride| all | stride)
            .trailing_zeros();
        // SAFETY: the bytes are borrowed exclusively for 'a, the start is aligned as each arm
        // needs, and an atomic integer has the size of the plain one and takes any bits.
        let cells = unsafe {
            match alignment {
                0 => Cells::Bytes(std::slice::from_raw_parts(start.cast(), len)),
                1 => Cells::Pairs(std::slice::from_raw_parts(start.cast(), len / 2)),
                _ => Cells::Words(std::slice::from_raw_parts(start.cast(), len / 4)),
            }
        };
        Self { layout, cells }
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
        let size = self.layout.pixel_size();
        macro_rules! store {
            ($cells:ident as $unit:ty) => {{
                let (unit, mut rest) = (size_of::<$unit>(), pixel);
                for cell in &$cells[offset / unit..][..size / unit] {
                    cell.store(<$unit>::from_le(rest as $unit), Relaxed);
                    rest >>= <$unit>::BITS;
                }
            }};
        }
        match self.cells {
            Cells::Words(cells) => store!(cells as u32),
            Cells::Pairs(cells) => store!(cells as u16),
            Cells::Bytes(cells) => store!(cells as u8),
        }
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
