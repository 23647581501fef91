//! Works out where each lane's load or store goes, and whether a span's lanes go to one run of memory.

use clspec_compiler::ir::{Indexed, Lane, Location, Op, Space, pointer};

use super::Operation;
use crate::isa::Step;
use crate::mask::{MAX_LANES, SPAN};
use crate::memory::{Allocation, Place};
use crate::registers::{Register, Word};
use crate::run::Batch;

/// Flipping this bit of a signed index makes it an unsigned one that is this much greater.
const SIGN: u32 = 1 << 31;

/// The address operands of a load or store.
#[derive(Clone, Copy)]
pub(super) struct Address {
    base: Register,
    pub index: Register,
    addend: Register,
    form: Indexed,
    /// By how much the index grows from one lane to the next if they access one run of memory, and else zero.
    run_step: u64,
    /// Whether it is known to grow by just that throughout the batch.
    pub is_linear: bool,
    is_packed: bool,
    pub location: Location,
}

/// What the lanes of one access share.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    /// The pointer to the first byte of the allocation that the lanes are expected to be in.
    pub allocation: u64,
    offset: u64,
    addend: u32,
    scale: u64,
    has_base: bool,
}

/// The type of an index: 32 bits if the optimizer could narrow it.
pub(super) trait Index: Word {
    /// The offset in the allocation.
    fn offset(self, origin: &Origin) -> u64;
}

impl Index for u32 {
    #[inline(always)]
    fn offset(self, origin: &Origin) -> u64 {
        u64::from(self.wrapping_add(origin.addend)).offset(origin)
    }
}

impl Index for u64 {
    #[inline(always)]
    fn offset(self, origin: &Origin) -> u64 {
        origin.offset.wrapping_add(self.wrapping_mul(origin.scale))
    }
}

impl Address {
    /// `size` is the bytes that one lane accesses.
    pub fn new(it: &Operation<'_>, form: Indexed, size: usize) -> Self {
        let size = size as u64;
        let run_step = if size.is_multiple_of(form.scale) { size / form.scale } else { 0 };
        let is_column = it.makers[1] == Some(&Op::Lane(Lane::Column)) && it.arrangement.is_row();
        Self {
            base: it.operands[0],
            index: it.operands[1],
            addend: it.operands[2],
            form,
            run_step,
            is_linear: is_column && run_step == 1,
            is_packed: it.arrangement.is_packed,
            location: it.location,
        }
    }

    #[inline(always)]
    pub fn origin<X: Index>(&self, batch: &Batch) -> Origin {
        let Indexed { has_base, is_signed, scale, displacement, offset, .. } = self.form;
        let base: u64 = match has_base {
            true => batch.registers.lane(self.base, 0),
            false => batch.registers.lane::<X>(self.index, batch.mask.first_lane()).into(),
        };
        let allocation = pointer::to_allocation(pointer::allocation(base));
        let offset = offset.wrapping_add(if has_base { base } else { 0 }).wrapping_sub(allocation);
        let bias = if is_signed { SIGN } else { 0 };
        let addend = batch.registers.lane::<u32>(self.addend, 0).wrapping_add(displacement) ^ bias;
        Origin {
            allocation,
            offset: offset.wrapping_sub(scale.wrapping_mul(bias.into())),
            addend,
            scale,
            has_base,
        }
    }

    /// Whether all lanes see the same bytes at an offset of `allocation`.
    #[inline(always)]
    pub fn is_common(&self, allocation: &Allocation) -> bool {
        !(self.is_packed && matches!(allocation.place, Place::Local(_)))
    }

    /// For a linear access of `size` bytes, the offset of lane 0, unless the index wraps within a batch.
    #[inline(always)]
    pub fn row<X: Index>(&self, origin: &Origin, batch: &Batch, size: usize) -> Option<u64> {
        let [first, last] =
            [0, MAX_LANES - 1].map(|lane| X::from_bits((batch.first_item + lane) as u64));
        origin.run(first, last, (MAX_LANES - 1) * size)
    }

    /// The offset at which a span's lanes access `size` bytes each, one after another, if they do.
    #[inline(always)]
    pub fn run<X: Index>(&self, origin: &Origin, indices: &[X; SPAN], size: usize) -> Option<u64> {
        let mut differences = 0;
        for (lane, &index) in indices.iter().enumerate() {
            let expected = X::from_bits(
                indices[0].into().wrapping_add(self.run_step.wrapping_mul(lane as u64)),
            );
            differences |= u32::from(index != expected) << lane;
        }
        origin.run(indices[0], indices[SPAN - 1], (SPAN - 1) * size).filter(|_| differences == 0)
    }
}

impl Origin {
    /// The offset for `first`, if that for `last` is `distance` further on. It is not if the index wraps between them.
    #[inline(always)]
    fn run<X: Index>(&self, first: X, last: X, distance: usize) -> Option<u64> {
        let start = first.offset(self);
        (last.offset(self).wrapping_sub(start) == distance as u64).then_some(start)
    }

    /// The origin of the component that is `bytes` further on.
    #[inline(always)]
    pub fn shifted(self, bytes: usize) -> Self {
        Self { offset: self.offset.wrapping_add(bytes as u64), ..self }
    }

    /// The whole pointer, for an access that has to be looked at by itself.
    #[inline(always)]
    pub fn pointer(&self, index: impl Index) -> u64 {
        let offset = index.offset(self);
        if self.has_base {
            pointer::add(self.allocation, offset)
        } else {
            self.allocation.wrapping_add(offset)
        }
    }
}

#[inline(always)]
pub(super) fn all_equal<X: Index>(indices: &[X; SPAN]) -> bool {
    let mut differences = 0;
    for (lane, &index) in indices.iter().enumerate() {
        differences |= u32::from(index != indices[0]) << lane;
    }
    differences == 0
}

pub(super) fn is_in_space(it: &Operation<'_>, space: Space) -> Step {
    let (result, pointer) = (it.results[0], it.operands[0]);
    Box::new(move |batch, context| {
        for lane in batch.lanes_of(result).lanes() {
            let allocation =
                context.launch.arguments.allocations.of(batch.registers.lane(pointer, lane));
            batch.registers.set_lane(result, lane, u8::from(allocation.space == space));
        }
    })
}
