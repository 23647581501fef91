//! Works out where each lane's access goes.

use clspec_compiler::ir::{self, Indexed, Location, Space, pointer};

use super::map::truth;
use super::{Operation, Step};
use crate::registers::{Register, Registers};

/// The address operands of a load, a store or an atomic operation.
#[derive(Clone, Copy)]
pub(super) struct Address {
    base: Register,
    pub index: Register,
    addend: Register,
    distance: Register,
    form: Indexed,
    pub location: Location,
}

/// What the lanes of one access share.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    /// The pointer to the first byte of the allocation that the lanes are expected to be in.
    pub allocation: u64,
    /// The offset in it for an index of zero.
    offset: u64,
    index: Register,
    addend: u32,
    /// Flipping this bit of a signed index makes it an unsigned one that is this much greater.
    sign: u32,
    scale: u64,
    has_base: bool,
}

impl Address {
    pub fn new(it: &Operation<'_>, form: Indexed) -> Self {
        Self {
            base: it.operands[Indexed::BASE],
            index: it.operands[Indexed::INDEX],
            addend: it.operands[Indexed::ADDEND],
            distance: it.operands[Indexed::DISTANCE],
            form,
            location: it.location,
        }
    }

    /// Without a base, the allocation is that of `lane`.
    #[inline(always)]
    pub fn origin(&self, registers: &Registers, lane: usize) -> Origin {
        let Indexed { has_base, is_signed, scale, displacement, offset, .. } = self.form;
        let base = registers.bits(if has_base { self.base } else { self.index }, lane);
        let allocation = pointer::to_allocation(pointer::allocation(base));
        let start =
            if has_base { base.wrapping_add(registers.bits(self.distance, lane)) } else { 0 };
        Origin {
            allocation,
            offset: start.wrapping_add(offset).wrapping_sub(allocation),
            index: self.index,
            addend: (registers.bits(self.addend, lane) as u32).wrapping_add(displacement),
            sign: u32::from(is_signed) << 31,
            scale,
            has_base,
        }
    }
}

impl Origin {
    /// The offset in the allocation for one lane.
    #[inline(always)]
    pub fn offset(&self, registers: &Registers, lane: usize) -> u64 {
        let index = if self.index.size() == 4 {
            let narrow = registers.lane::<u32>(self.index, lane).wrapping_add(self.addend);
            u64::from(narrow ^ self.sign).wrapping_sub(self.sign.into())
        } else {
            registers.lane(self.index, lane)
        };
        self.offset.wrapping_add(index.wrapping_mul(self.scale))
    }

    /// Whether the offset is a multiple of `align`, a power of two, whatever the index is.
    pub fn is_always_aligned(&self, align: u64) -> bool {
        (self.offset | self.scale).is_multiple_of(align)
    }

    /// The origin of the value that is `bytes` further on.
    #[inline(always)]
    pub fn shifted(self, bytes: u64) -> Self {
        Self { offset: self.offset.wrapping_add(bytes), ..self }
    }

    /// The whole pointer for `offset`, for an access that has to be looked at by itself.
    #[inline(always)]
    pub fn pointer(&self, offset: u64) -> u64 {
        if self.has_base {
            pointer::add(self.allocation, offset)
        } else {
            self.allocation.wrapping_add(offset)
        }
    }
}

pub(super) fn is_in_space(it: &Operation<'_>, space: Space) -> Step {
    let (result, pointer) = (it.results[0], it.operands[0]);
    Box::new(move |batch, context| {
        for lane in batch.lanes_of(result).lanes() {
            let allocation =
                context.launch.arguments.allocations.of(batch.registers.lane(pointer, lane));
            batch.registers.set_lane(result, lane, truth(allocation.space == space));
        }
    })
}

pub(super) fn window(it: &Operation<'_>, kind: ir::Window) -> Step {
    let (result, base) = (it.results[0], it.operands[0]);
    Box::new(move |batch, context| {
        let allocations = &context.launch.arguments.allocations;
        let window =
            context.scratch.window(allocations, batch.registers.bits(base, 0), kind, batch.home);
        batch.registers.lanes_mut(result, 0, window.words().len()).copy_from_slice(&window.words());
    })
}
