//! Where a batch keeps its values: each is an array with an element for each lane.
//!
//! A value that is the same for all lanes takes one strip, which stands for every strip. So each operation needs only
//! one loop, whichever of its operands vary.

#![allow(unsafe_code)]

use bytemuck::{Pod, Zeroable};

use crate::Error;
use crate::mask::{MAX_LANES, MAX_STRIPS, SPAN, STRIP};

/// A cache line, which is also the widest vector.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(crate) struct Line([u8; LINE]);

pub(crate) const LINE: usize = 64;

// SAFETY: a line is 64 bytes with no padding, and any bytes will do.
unsafe impl Zeroable for Line {}
// SAFETY: as for `Zeroable`.
unsafe impl Pod for Line {}

/// Zeroed lines that hold at least `bytes`.
pub(crate) fn zeroed_lines(bytes: usize) -> Result<Vec<Line>, Error> {
    bytemuck::try_zeroed_vec(bytes.div_ceil(LINE)).map_err(|()| Error::OutOfMemory)
}

/// The bits of a value, as an unsigned integer of its size.
pub(crate) trait Word: Pod + PartialEq + Send + Sync + Into<u64> {
    /// The low bits.
    fn from_bits(bits: u64) -> Self;
}

impl Word for u8 {
    #[inline(always)]
    fn from_bits(bits: u64) -> Self {
        bits as Self
    }
}

impl Word for u16 {
    #[inline(always)]
    fn from_bits(bits: u64) -> Self {
        bits as Self
    }
}

impl Word for u32 {
    #[inline(always)]
    fn from_bits(bits: u64) -> Self {
        bits as Self
    }
}

impl Word for u64 {
    #[inline(always)]
    fn from_bits(bits: u64) -> Self {
        bits
    }
}

/// The place of one value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Register {
    line: u32,
    /// The bits of a strip's number that matter: all or none.
    spread: u8,
    /// The bytes in an element.
    size: u8,
}

impl Register {
    pub fn new(line: usize, is_varying: bool, size: usize) -> Self {
        Self { line: line as u32, spread: if is_varying { u8::MAX } else { 0 }, size: size as u8 }
    }

    #[inline(always)]
    pub fn is_varying(self) -> bool {
        self.spread != 0
    }

    #[inline(always)]
    pub fn size(self) -> usize {
        self.size.into()
    }

    /// The strip of this register that stands for `strip` of the batch.
    #[inline(always)]
    fn own_strip(self, strip: usize) -> usize {
        strip & usize::from(self.spread) & (MAX_STRIPS - 1)
    }
}

/// The room for the largest register. The file has this much after its last line, so checking where a register starts
/// is enough to keep any access inside the file.
const WIDEST: usize = MAX_LANES * size_of::<u64>();

#[derive(Clone)]
pub(crate) struct Registers {
    lines: Vec<Line>,
    /// How many lines a register may start at.
    starts: usize,
}

impl Registers {
    pub fn new(lines: usize) -> Result<Self, Error> {
        Ok(Self { lines: zeroed_lines(lines * LINE + WIDEST)?, starts: lines })
    }

    /// The position in bytes of element `lane` of `register`, whose elements are `T`. It is aligned for `T`, and the
    /// rest of that lane's strip is in the file too.
    #[inline(always)]
    fn place<T>(&self, register: Register, strip: usize, lane: usize) -> usize {
        const { assert!(size_of::<T>() <= size_of::<u64>()) };
        assert!((register.line as usize) < self.starts);
        let element = register.own_strip(strip).wrapping_mul(STRIP) | (lane % STRIP);
        (register.line as usize)
            .wrapping_mul(LINE)
            .wrapping_add(element.wrapping_mul(size_of::<T>()))
    }

    /// Reads `N` elements from the start of a strip or, if `N` is a span, from its middle.
    #[inline(always)]
    fn load<T: Pod, const N: usize>(
        &self,
        register: Register,
        strip: usize,
        lane: usize,
    ) -> [T; N] {
        assert!(lane <= STRIP - N);
        let place = self.place::<T>(register, strip, lane);
        // SAFETY: `place` says that these elements are aligned and in the file, and any bytes are a valid `T`.
        unsafe { *self.lines.as_ptr().byte_add(place).cast() }
    }

    #[inline(always)]
    fn store<T: Pod, const N: usize>(
        &mut self,
        register: Register,
        strip: usize,
        lane: usize,
        values: [T; N],
    ) {
        assert!(lane <= STRIP - N);
        let place = self.place::<T>(register, strip, lane);
        // SAFETY: `place` says that these elements are aligned and in the file, and a `T` has no padding.
        unsafe { *self.lines.as_mut_ptr().byte_add(place).cast() = values }
    }

    #[inline(always)]
    pub fn strip<T: Pod>(&self, register: Register, strip: usize) -> [T; STRIP] {
        self.load(register, strip, 0)
    }

    #[inline(always)]
    pub fn set_strip<T: Pod>(&mut self, register: Register, strip: usize, values: [T; STRIP]) {
        self.store(register, strip, 0, values);
    }

    #[inline(always)]
    pub fn span<T: Pod>(&self, register: Register, span: usize) -> [T; SPAN] {
        self.load(register, span / 2, span % 2 * SPAN)
    }

    #[inline(always)]
    pub fn set_span<T: Pod>(&mut self, register: Register, span: usize, values: [T; SPAN]) {
        self.store(register, span / 2, span % 2 * SPAN, values);
    }

    #[inline(always)]
    pub fn span_mut<T: Pod>(&mut self, register: Register, span: usize) -> &mut [T; SPAN] {
        let place = self.place::<T>(register, span / 2, span % 2 * SPAN);
        // SAFETY: `place` says that these elements are aligned and in the file, which is borrowed exclusively.
        unsafe { &mut *self.lines.as_mut_ptr().byte_add(place).cast() }
    }

    #[inline(always)]
    pub fn lane<T: Pod>(&self, register: Register, lane: usize) -> T {
        self.load::<T, 1>(register, lane / STRIP, lane % STRIP)[0]
    }

    /// Sets one lane, or all if the register does not vary.
    #[inline(always)]
    pub fn set_lane<T: Pod>(&mut self, register: Register, lane: usize, value: T) {
        if register.is_varying() {
            self.store(register, lane / STRIP, lane % STRIP, [value]);
        } else {
            self.set_strip(register, 0, [value; STRIP]);
        }
    }

    /// One lane of a register of any size.
    pub fn bits(&self, register: Register, lane: usize) -> u64 {
        match register.size {
            1 => self.lane::<u8>(register, lane).into(),
            2 => self.lane::<u16>(register, lane).into(),
            4 => self.lane::<u32>(register, lane).into(),
            _ => self.lane(register, lane),
        }
    }

    pub fn set_bits(&mut self, register: Register, lane: usize, bits: u64) {
        match register.size {
            1 => self.set_lane(register, lane, bits as u8),
            2 => self.set_lane(register, lane, bits as u16),
            4 => self.set_lane(register, lane, bits as u32),
            _ => self.set_lane(register, lane, bits),
        }
    }

    /// The bytes of some lanes of a varying register.
    pub fn bytes(&self, register: Register, lanes: &std::ops::Range<usize>) -> &[u8] {
        let bytes: &[u8] = bytemuck::cast_slice(&self.lines[register.line as usize..]);
        &bytes[lanes.start * register.size()..lanes.end * register.size()]
    }

    pub fn bytes_mut(&mut self, register: Register, lanes: &std::ops::Range<usize>) -> &mut [u8] {
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(&mut self.lines[register.line as usize..]);
        &mut bytes[lanes.start * register.size()..lanes.end * register.size()]
    }
}
