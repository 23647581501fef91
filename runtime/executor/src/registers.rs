//! Where a batch keeps its values: each is an array with an element for each lane, or one element if it is uniform.
//!
//! An element has 4 or 8 bytes. A smaller value has zeros above it, and a truth value has all 32 bits or none.

#![allow(unsafe_code)]

use bytemuck::{Pod, Zeroable};

use crate::Error;
use crate::mask::STRIP;

pub(crate) const LINE: usize = 64;
pub(crate) const TRUE: u32 = u32::MAX;

/// A cache line.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(crate) struct Line([u8; LINE]);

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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Register {
    /// Where it starts, in units of 8 bytes.
    start: u32,
    /// The bits of a lane's number that matter: all or none.
    spread: u8,
    /// The bytes in an element.
    size: u8,
}

impl Register {
    pub fn new(offset: usize, is_varying: bool, size: usize) -> Self {
        let start = u32::try_from(offset / 8).expect("the size of a kernel is limited");
        Self { start, spread: if is_varying { u8::MAX } else { 0 }, size: size as u8 }
    }

    #[inline(always)]
    pub fn is_varying(self) -> bool {
        self.spread != 0
    }

    #[inline(always)]
    pub fn size(self) -> usize {
        self.size.into()
    }

    /// Where it starts, in bytes.
    pub fn offset(self) -> usize {
        self.start as usize * 8
    }

    /// The position of a lane's element, if the whole file is taken as elements of type `T`.
    #[inline(always)]
    fn position<T>(self, lane: usize) -> usize {
        self.start as usize * (8 / size_of::<T>()) + (lane & usize::from(self.spread))
    }
}

#[derive(Clone)]
pub(crate) struct Registers(Vec<Line>);

impl Registers {
    pub fn new(bytes: usize) -> Result<Self, Error> {
        zeroed_lines(bytes).map(Self)
    }

    #[inline(always)]
    fn all<T: Pod>(&self) -> &[T] {
        bytemuck::cast_slice(&self.0)
    }

    #[inline(always)]
    pub fn all_mut<T: Pod>(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.0)
    }

    #[inline(always)]
    pub fn lane<T: Pod>(&self, register: Register, lane: usize) -> T {
        self.all()[register.position::<T>(lane)]
    }

    /// Sets one lane, or all if the register does not vary.
    #[inline(always)]
    pub fn set_lane<T: Pod>(&mut self, register: Register, lane: usize, value: T) {
        self.all_mut()[register.position::<T>(lane)] = value;
    }

    /// The elements of `count` lanes from `first` on, of a varying register.
    #[inline(always)]
    pub fn lanes<T: Pod>(&self, register: Register, first: usize, count: usize) -> &[T] {
        &self.all()[register.position::<T>(first)..][..count]
    }

    #[inline(always)]
    pub fn lanes_mut<T: Pod>(
        &mut self,
        register: Register,
        first: usize,
        count: usize,
    ) -> &mut [T] {
        &mut self.all_mut()[register.position::<T>(first)..][..count]
    }

    #[inline(always)]
    pub fn strip<T: Pod>(&self, register: Register, strip: usize) -> [T; STRIP] {
        let mut values = [self.lane(register, 0); STRIP];
        if register.is_varying() {
            values.copy_from_slice(self.lanes(register, strip * STRIP, STRIP));
        }
        values
    }

    #[inline(always)]
    pub fn set_strip<T: Pod>(&mut self, register: Register, strip: usize, values: [T; STRIP]) {
        match register.is_varying() {
            true => self.lanes_mut(register, strip * STRIP, STRIP).copy_from_slice(&values),
            false => self.set_lane(register, 0, values[0]),
        }
    }

    /// One lane of a register of either size.
    #[inline(always)]
    pub fn bits(&self, register: Register, lane: usize) -> u64 {
        match register.size {
            4 => self.lane::<u32>(register, lane).into(),
            _ => self.lane(register, lane),
        }
    }

    #[inline(always)]
    pub fn set_bits(&mut self, register: Register, lane: usize, bits: u64) {
        match register.size {
            4 => self.set_lane(register, lane, bits as u32),
            _ => self.set_lane(register, lane, bits),
        }
    }
}
