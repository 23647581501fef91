//! Memory that several threads may use at once, with every access checked against its bounds.
//!
//! Kernels can race, so no Rust reference to these bytes is ever made while they can change. Each access is a relaxed
//! atomic.

#![allow(unsafe_code)]

use std::marker::PhantomData;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU16, AtomicU32, AtomicU64};

use crate::registers::{Line, Word, zeroed_lines};
use crate::{Error, Memory};

/// A buffer, an image, or a variable of the program.
#[derive(Clone)]
pub(crate) struct Region {
    start: *mut u8,
    len: usize,
    is_writable: bool,
    /// Whether nothing can write the bytes, through this region or another.
    is_frozen: bool,
    /// The bytes, unless they are the caller's. They are reached only through `start`.
    _owner: Option<Arc<Vec<Line>>>,
}

// SAFETY: the bytes are only accessed atomically, or while nothing can write them.
unsafe impl Send for Region {}
// SAFETY: as for `Send`.
unsafe impl Sync for Region {}

impl Region {
    /// The first `len` bytes of `lines`.
    pub fn owning(mut lines: Vec<Line>, len: usize, is_writable: bool) -> Self {
        assert!(len <= size_of_val(&*lines));
        let start = lines.as_mut_ptr().cast();
        Self { start, len, is_writable, is_frozen: !is_writable, _owner: Some(Arc::new(lines)) }
    }

    /// # Safety
    /// While the region or a clone exists, the memory is valid and is written only through regions. If `is_frozen`, it
    /// is not written at all.
    pub unsafe fn borrowing(memory: Memory, is_frozen: bool) -> Self {
        let is_writable = memory.is_writable && !is_frozen;
        Self { start: memory.start, len: memory.len, is_writable, is_frozen, _owner: None }
    }

    #[inline(always)]
    pub fn view(&self) -> View<'_> {
        let writable_len = if self.is_writable { self.len } else { 0 };
        View {
            start: self.start,
            len: self.len as u64,
            writable_len: writable_len as u64,
            lifetime: PhantomData,
        }
    }

    /// `len` of the bytes, from `offset` on.
    pub fn part(&self, offset: usize, len: usize) -> Self {
        Self { start: self.view().part(offset, len).start, len, ..self.clone() }
    }

    pub fn addresses(&self) -> Range<usize> {
        self.start.addr()..self.start.addr() + self.len
    }

    pub fn is_writable(&self) -> bool {
        self.is_writable
    }

    /// The bytes as a slice, if they cannot change.
    pub fn frozen(&self) -> Option<&[u8]> {
        // SAFETY: the constructors vouch that the bytes are valid and that nothing writes them.
        (self.is_frozen && self.len > 0)
            .then(|| unsafe { std::slice::from_raw_parts(self.start, self.len) })
    }
}

/// One thread's own memory, at an address that machine code may keep while Rust uses the memory too.
pub(crate) struct Pinned(Region);

impl Pinned {
    pub fn zeroed(len: usize) -> Result<Self, Error> {
        Ok(Self(Region::owning(zeroed_lines(len)?, len, true)))
    }

    #[inline(always)]
    pub fn bytes(&mut self) -> &mut [u8] {
        // SAFETY: the region owns the bytes and is never cloned, and machine code does not run while Rust does.
        unsafe { std::slice::from_raw_parts_mut(self.0.start, self.0.len) }
    }

    #[inline(always)]
    pub fn view(&self) -> View<'_> {
        self.0.view()
    }
}

/// A [`Region`], or one thread's own bytes, in a form that fits in machine registers.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    start: *mut u8,
    len: u64,
    writable_len: u64,
    lifetime: PhantomData<&'a ()>,
}

impl<'a> View<'a> {
    #[inline(always)]
    pub fn part(self, offset: usize, len: usize) -> Self {
        assert!(offset.checked_add(len).is_some_and(|end| end as u64 <= self.len));
        let (start, len) = (self.start.wrapping_add(offset), len as u64);
        Self { start, len, writable_len: self.writable_len.min(len), ..self }
    }

    /// The address of `size` bytes at `offset`, if they end within `len`.
    #[inline(always)]
    fn address(self, offset: u64, size: usize, len: u64) -> Option<*mut u8> {
        (offset < len.saturating_sub(size as u64 - 1))
            .then(|| self.start.wrapping_add(offset as usize))
    }

    #[inline(always)]
    pub fn read<T: Word>(self, offset: u64) -> Option<T> {
        // SAFETY: `address` checked that the bytes are in the view.
        self.address(offset, size_of::<T>(), self.len).map(|address| unsafe { read(address) })
    }

    #[inline(always)]
    pub fn write<T: Word>(self, offset: u64, value: T) -> Option<()> {
        // SAFETY: `address` checked that the bytes are in the view, and that it can be written.
        self.address(offset, size_of::<T>(), self.writable_len)
            .map(|address| unsafe { write(address, value) })
    }

    /// The address of the first byte for machine code, and how many bytes it may use from there.
    pub fn expose(self, is_write: bool) -> (u64, u64) {
        (self.start.expose_provenance() as u64, if is_write { self.writable_len } else { self.len })
    }

    /// The offsets of the view's whole words of 8 bytes, and of the bytes after them.
    fn pieces(self) -> (impl Iterator<Item = u64>, Range<u64>) {
        ((0..self.len / 8).map(|word| word * 8), self.len / 8 * 8..self.len)
    }

    pub fn fill(self, byte: u8) {
        let (words, bytes) = self.pieces();
        words.for_each(|offset| _ = self.write(offset, u64::from_le_bytes([byte; 8])));
        bytes.for_each(|offset| _ = self.write(offset, byte));
    }

    /// Copies as much of `source` as fits, and zeroes the rest.
    pub fn copy_from(self, source: View<'_>) {
        let (words, bytes) = self.pieces();
        words.for_each(|offset| _ = self.write(offset, source.read::<u64>(offset).unwrap_or(0)));
        bytes.for_each(|offset| _ = self.write(offset, source.read::<u8>(offset).unwrap_or(0)));
    }

    pub fn is_zero(self) -> bool {
        let (mut words, mut bytes) = self.pieces();
        words.all(|offset| self.read(offset) == Some(0u64))
            && bytes.all(|offset| self.read(offset) == Some(0u8))
    }

    /// Reads a pixel, whose size is a power of two or a small multiple of one.
    #[inline]
    pub fn read_bytes(self, offset: u64, bytes: &mut [u8]) -> Option<()> {
        let (words, rest) = bytes.as_chunks_mut::<4>();
        for (word, at) in words.iter_mut().zip((offset..).step_by(4)) {
            *word = self.read::<u32>(at)?.to_le_bytes();
        }
        for (byte, at) in rest.iter_mut().zip(offset + size_of_val(words) as u64..) {
            *byte = self.read(at)?;
        }
        Some(())
    }

    #[inline]
    pub fn write_bytes(self, offset: u64, bytes: &[u8]) -> Option<()> {
        let (words, rest) = bytes.as_chunks::<4>();
        words
            .iter()
            .zip((offset..).step_by(4))
            .try_for_each(|(&word, at)| self.write(at, u32::from_le_bytes(word)))?;
        rest.iter()
            .zip(offset + size_of_val(words) as u64..)
            .try_for_each(|(&byte, at)| self.write(at, byte))
    }

    /// The 4 bytes at `offset`, if they are aligned and can be written.
    #[inline(always)]
    pub fn atomic_32(self, offset: u64) -> Option<&'a AtomicU32> {
        let address =
            self.address(offset, 4, self.writable_len).filter(|it| it.addr().is_multiple_of(4))?;
        // SAFETY: the bytes are aligned, stay valid for `'a`, and are otherwise accessed only as this module does.
        Some(unsafe { AtomicU32::from_ptr(address.cast()) })
    }

    /// The 8 bytes at `offset`, if they are aligned and can be written.
    #[inline(always)]
    pub fn atomic_64(self, offset: u64) -> Option<&'a AtomicU64> {
        let address =
            self.address(offset, 8, self.writable_len).filter(|it| it.addr().is_multiple_of(8))?;
        // SAFETY: the bytes are aligned, stay valid for `'a`, and are otherwise accessed only as this module does.
        Some(unsafe { AtomicU64::from_ptr(address.cast()) })
    }
}

/// # Safety
/// A `T` can be read at `address`, which may have any alignment.
#[inline(always)]
unsafe fn read<T: Word>(address: *mut u8) -> T {
    // SAFETY: the caller vouches for the bytes, and an atomic wider than a byte is made only where it is aligned.
    T::from_bits(unsafe {
        match size_of::<T>() {
            size if !address.addr().is_multiple_of(size) => read_bytes(address, size),
            1 => AtomicU8::from_ptr(address).load(Relaxed).into(),
            2 => AtomicU16::from_ptr(address.cast()).load(Relaxed).into(),
            4 => AtomicU32::from_ptr(address.cast()).load(Relaxed).into(),
            _ => AtomicU64::from_ptr(address.cast()).load(Relaxed),
        }
    })
}

/// # Safety
/// A `T` can be written at `address`, which may have any alignment.
#[inline(always)]
unsafe fn write<T: Word>(address: *mut u8, value: T) {
    let bits: u64 = value.into();
    // SAFETY: the caller vouches for the bytes, and an atomic wider than a byte is made only where it is aligned.
    unsafe {
        match size_of::<T>() {
            size if !address.addr().is_multiple_of(size) => write_bytes(address, size, bits),
            1 => AtomicU8::from_ptr(address).store(bits as u8, Relaxed),
            2 => AtomicU16::from_ptr(address.cast()).store(bits as u16, Relaxed),
            4 => AtomicU32::from_ptr(address.cast()).store(bits as u32, Relaxed),
            _ => AtomicU64::from_ptr(address.cast()).store(bits, Relaxed),
        }
    }
}

/// # Safety
/// `size` bytes can be read at `address`.
#[cold]
unsafe fn read_bytes(address: *mut u8, size: usize) -> u64 {
    // SAFETY: each byte is one of those.
    let byte = |index| unsafe { AtomicU8::from_ptr(address.add(index)) }.load(Relaxed);
    (0..size).rev().fold(0, |bits, index| bits << 8 | u64::from(byte(index)))
}

/// # Safety
/// `size` bytes can be written at `address`.
#[cold]
unsafe fn write_bytes(address: *mut u8, size: usize, bits: u64) {
    for (index, &byte) in bits.to_le_bytes()[..size].iter().enumerate() {
        // SAFETY: each byte is one of those.
        unsafe { AtomicU8::from_ptr(address.add(index)) }.store(byte, Relaxed);
    }
}
