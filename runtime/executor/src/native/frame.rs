//! What machine code and Rust tell each other, and what the general registers are for.

use std::mem::offset_of;

use super::x86::{Address, General, VECTOR_BYTES, VECTORS};
use crate::mask::{Bits, Mask};

/// The lanes that machine code takes at a time: a vector of 32-bit values, and one byte of a mask.
pub(super) const SPAN: usize = clspec_compiler::optimize::batch::SPAN;

#[derive(Default)]
#[repr(C, align(32))]
pub(crate) struct Frame {
    pub(super) mask: Mask,
    /// The lanes for which the last condition held. The bits of idle lanes mean nothing.
    pub(super) taken: Mask,
    /// Where each lane of an access goes, if they have no pattern.
    offsets: [u32; SPAN],
    /// The registers of code that has paused.
    pub(super) vectors: [[u8; VECTOR_BYTES]; VECTORS],
    pub(super) generals: [u64; 16],
    /// The earliest block at which lanes wait, or the greatest number if none do.
    pub(super) next_waiting: u32,
    /// Not zero if a barrier has nobody to wait for.
    pub(super) is_alone: u32,
    /// A bit for each span that has a running lane.
    pub(super) spans: u32,
}

/// Set in what the code returns if it has paused for an access to be retried. The other bits number the access, or
/// else the block whose work is done.
pub(super) const PAUSED: u32 = 1 << 31;

// The first four arguments, as the System V convention passes them.
pub(super) const REGISTERS: General = General(7);
pub(super) const FRAME: General = General(6);
pub(super) const THIRD_ARGUMENT: General = General(2);
pub(super) const FOURTH_ARGUMENT: General = General(1);

/// The return value, and the offset or address of an access.
pub(super) const MAIN: General = General(0);
pub(super) const SPARE: General = General(2);
pub(super) const CONSTANTS: General = General(3);
/// The first lane of the vector that is being worked on, and its span.
pub(super) const LANE: General = General(1);
pub(super) const SPAN_NUMBER: General = General(5);
/// A bit for each span that is still to do.
pub(super) const SPANS_LEFT: General = General(8);
/// A bit for each running lane of the vector.
pub(super) const RUNNING: General = General(9);
/// In an access that goes lane by lane: a bit for each lane that is still to do, and the lane that is being done.
pub(super) const PENDING: General = General(10);
pub(super) const ITEM: General = General(11);
/// Addresses that several accesses share.
pub(super) const POINTERS: [General; 4] = [General(12), General(13), General(14), General(15)];

/// Those of these that the caller expects to get back.
pub(super) const PRESERVED: [General; 6] =
    [CONSTANTS, SPAN_NUMBER, POINTERS[0], POINTERS[1], POINTERS[2], POINTERS[3]];

pub(super) fn mask() -> Address {
    Address::at(FRAME, offset_of!(Frame, mask))
}

pub(super) fn taken() -> Address {
    Address::at(FRAME, offset_of!(Frame, taken))
}

pub(super) fn offsets() -> Address {
    Address::at(FRAME, offset_of!(Frame, offsets))
}

pub(super) fn next_waiting() -> Address {
    Address::at(FRAME, offset_of!(Frame, next_waiting))
}

pub(super) fn is_alone() -> Address {
    Address::at(FRAME, offset_of!(Frame, is_alone))
}

pub(super) fn spans() -> Address {
    Address::at(FRAME, offset_of!(Frame, spans))
}

pub(super) fn saved_vector(number: u8) -> Address {
    Address::at(FRAME, offset_of!(Frame, vectors) + usize::from(number) * VECTOR_BYTES)
}

pub(super) fn saved(register: General) -> Address {
    Address::at(FRAME, offset_of!(Frame, generals) + usize::from(register.0) * size_of::<u64>())
}

impl Frame {
    /// The lanes that paused code has left for Rust to do. A uniform access names none, and means all.
    pub(super) fn pending(&self) -> Mask {
        let [first, bits] = [LANE, PENDING].map(|it| self.generals[usize::from(it.0)] as usize);
        let lanes: Mask = Bits(bits as u32).map(|lane| first + lane).collect();
        if lanes.is_empty() { self.mask } else { lanes }
    }
}
