//! Borrowed bytes as atomics, so that threads which race on them get wrong values at worst.
#![allow(unsafe_code)]

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU16, AtomicU32};

/// Memory as the widest atomics that no item splits. A relaxed access is an ordinary one to the CPU.
#[derive(Clone, Copy)]
pub(crate) enum Cells<'a> {
    Bytes(&'a [AtomicU8]),
    Pairs(&'a [AtomicU16]),
    Words(&'a [AtomicU32]),
}

impl<'a> Cells<'a> {
    /// Every item in `bytes` starts and ends at a sum of `strides`.
    pub fn new(bytes: &'a mut [u8], strides: &[usize]) -> Self {
        let (start, len) = (bytes.as_mut_ptr(), bytes.len());
        let all_boundaries = strides.iter().fold(start.addr(), |all, stride| all | stride);
        // SAFETY: the bytes are borrowed exclusively for 'a. The start has at least as many trailing
        // zeros as `all_boundaries`, so it is aligned for the arm's atomic, which takes any bits.
        unsafe {
            match all_boundaries.trailing_zeros() {
                0 => Self::Bytes(std::slice::from_raw_parts(start.cast(), len)),
                1 => Self::Pairs(std::slice::from_raw_parts(start.cast(), len / 2)),
                _ => Self::Words(std::slice::from_raw_parts(start.cast(), len / 4)),
            }
        }
    }

    /// The cells of memory whose items are aligned words. Empty memory may have no such alignment.
    pub fn words(self) -> &'a [AtomicU32] {
        if let Self::Words(words) = self { words } else { &[] }
    }

    /// Writes the item that starts at `offset`.
    #[inline(always)]
    pub fn store(self, offset: usize, item: &[u8]) {
        match self {
            Self::Bytes(cells) => {
                for (cell, &byte) in cells[offset..].iter().zip(item) {
                    cell.store(byte, Relaxed);
                }
            }
            Self::Pairs(cells) => {
                for (cell, &pair) in cells[offset / 2..].iter().zip(item.as_chunks().0) {
                    cell.store(u16::from_ne_bytes(pair), Relaxed);
                }
            }
            Self::Words(cells) => {
                for (cell, &word) in cells[offset / 4..].iter().zip(item.as_chunks().0) {
                    cell.store(u32::from_ne_bytes(word), Relaxed);
                }
            }
        }
    }

    /// Reads the item that starts at `offset`.
    #[inline(always)]
    pub fn load(self, offset: usize, item: &mut [u8]) {
        match self {
            Self::Bytes(cells) => {
                for (cell, byte) in cells[offset..].iter().zip(item) {
                    *byte = cell.load(Relaxed);
                }
            }
            Self::Pairs(cells) => {
                for (cell, pair) in cells[offset / 2..].iter().zip(item.as_chunks_mut().0) {
                    *pair = cell.load(Relaxed).to_ne_bytes();
                }
            }
            Self::Words(cells) => {
                for (cell, word) in cells[offset / 4..].iter().zip(item.as_chunks_mut().0) {
                    *word = cell.load(Relaxed).to_ne_bytes();
                }
            }
        }
    }
}
