//! Works out an address, and checks it against its window. The safety of all machine code rests on this file,
//! and on the check of a list of offsets in [`apart`](super::apart).

use std::mem::offset_of;

use clspec_compiler::ir::Indexed;

use super::{Access, Pattern};
use crate::memory::Window;
use crate::native::emitter::Emitter;
use crate::native::frame::{LANE, MAIN, SPARE};
use crate::native::x86::opcodes::{Arithmetic, IMUL, LEA, MOV, MOVSXD};
use crate::native::x86::{Address, Condition, General, Label};

/// The bytes that are checked at once, relative to the index of the first lane.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    /// These take the place of those in the access's form.
    pub displacement: u32,
    pub offset: u64,
    pub bytes: usize,
    /// By how much the greatest index exceeds the first. It must not wrap on the way.
    pub reach: u32,
}

impl Extent {
    pub fn of(access: &Access<'_>, pattern: Pattern, lanes: usize) -> Self {
        let (bytes, reach) = match pattern {
            Pattern::OnePlace => (access.bytes(), 0),
            Pattern::Run { period, step } => {
                (lanes * period * access.size, (lanes as u32 - 1) * step as u32)
            }
            Pattern::Apart { distance, step } => {
                ((lanes - 1) * distance + access.bytes(), (lanes as u32 - 1) * step as u32)
            }
        };
        Self { displacement: access.form.displacement, offset: access.form.offset, bytes, reach }
    }
}

impl Emitter<'_> {
    pub(super) fn window_field(&self, access: &Access<'_>, field: usize) -> Address {
        self.home(access.part(Indexed::WINDOW), LANE).plus(field as i64)
    }

    /// The address of `extent` for the vector's first lane. Jumps to `outside` if it is not all in the window.
    pub(super) fn checked_address(
        &mut self,
        access: &Access<'_>,
        extent: Extent,
        outside: Label,
    ) -> Address {
        self.read_first(MAIN, access.index);
        self.checked_end(access, extent, outside);
        self.add_start(access, LANE);
        Address::at(MAIN, 0).plus(-(extent.bytes as i64))
    }

    /// Turns the index in [`MAIN`] into the offset at which `extent` ends, or jumps to `outside`.
    pub(super) fn checked_end(&mut self, access: &Access<'_>, extent: Extent, outside: Label) {
        let Indexed { is_signed, scale, .. } = access.form;
        let has_addend = !self.facts[access.part(Indexed::ADDEND)].is_zero();
        let has_distance = !self.facts[access.part(Indexed::DISTANCE)].is_zero();
        let is_at_start = self.facts[access.part(Indexed::BASE)].is_at_start();
        let is_narrow = self.size_of(access.index) == 4;
        // If nothing can be negative or overflow, the end is sure to be past the first byte.
        let is_small = scale.max(extent.offset) < 1 << 30;
        let may_go_back = has_distance || !is_at_start || is_signed && extent.offset != 0;
        let only_adds = is_narrow && is_small && !may_go_back;

        if is_narrow {
            if has_addend {
                self.asm.compute(
                    Arithmetic::Add,
                    4,
                    MAIN,
                    self.home(access.part(Indexed::ADDEND), LANE),
                );
            }
            if extent.displacement != 0 {
                self.asm.compute_with(Arithmetic::Add, 4, MAIN, extent.displacement.cast_signed());
            }
            if extent.reach > 0 || is_signed && only_adds {
                let greatest = (u32::MAX >> u32::from(is_signed)) - extent.reach;
                let keeps_sign = is_signed && !only_adds;
                self.asm.compute_with(Arithmetic::Compare, 4, MAIN, greatest.cast_signed());
                self.asm.jump_if(
                    if keeps_sign { Condition::Greater } else { Condition::Above },
                    outside,
                );
            }
            if is_signed && !only_adds {
                self.asm.plain(MOVSXD, 8, MAIN, MAIN);
            }
        }
        self.multiply_add(scale, extent.offset.wrapping_add(extent.bytes as u64));
        self.check_in_window(access, extent.bytes, !only_adds, outside);
    }

    /// Adds what the lanes share to the end in [`MAIN`], and jumps to `outside` unless the `bytes` before that end are
    /// in the window.
    pub(super) fn check_in_window(
        &mut self,
        access: &Access<'_>,
        bytes: usize,
        may_start_before: bool,
        outside: Label,
    ) {
        if !self.facts[access.part(Indexed::DISTANCE)].is_zero() {
            self.asm.compute(
                Arithmetic::Add,
                8,
                MAIN,
                self.home(access.part(Indexed::DISTANCE), LANE),
            );
        }
        if !self.facts[access.part(Indexed::BASE)].is_at_start() {
            self.asm.compute(
                Arithmetic::Add,
                8,
                MAIN,
                self.window_field(access, offset_of!(Window, offset)),
            );
        }
        if may_start_before {
            self.asm.compute_with(Arithmetic::Compare, 8, MAIN, bytes as i32);
            self.asm.jump_if(Condition::Below, outside);
        }
        self.asm.compute(
            Arithmetic::Compare,
            8,
            MAIN,
            self.window_field(access, offset_of!(Window, len)),
        );
        self.asm.jump_if(Condition::Above, outside);
    }

    /// `MAIN = MAIN * factor + addend`.
    fn multiply_add(&mut self, factor: u64, addend: u64) {
        let product = if matches!(factor, 2 | 4 | 8) {
            Address::scaled(MAIN, factor as usize)
        } else if factor.is_power_of_two() {
            self.asm.shift_left(8, MAIN, factor.ilog2());
            Address::at(MAIN, 0)
        } else {
            self.asm.load_constant(SPARE, factor);
            self.asm.plain(IMUL, 8, MAIN, SPARE);
            Address::at(MAIN, 0)
        };
        let short = i32::try_from(addend.cast_signed());
        self.asm.plain(LEA, 8, MAIN, product.plus(short.unwrap_or(0).into()));
        if short.is_err() {
            self.asm.load_constant(SPARE, addend);
            self.asm.compute(Arithmetic::Add, 8, MAIN, SPARE);
        }
    }

    /// Turns the offset in [`MAIN`] into an address, for the lane whose number is in `lane`.
    pub(super) fn add_start(&mut self, access: &Access<'_>, lane: General) {
        self.asm.compute(
            Arithmetic::Add,
            8,
            MAIN,
            self.window_field(access, offset_of!(Window, start)),
        );
        if let Some(slot) = self.slot_of(access) {
            self.asm.plain(MOV, 4, SPARE, self.home(slot, lane));
            self.asm.plain(
                IMUL,
                8,
                SPARE,
                self.window_field(access, offset_of!(Window, slot_stride)),
            );
            self.asm.compute(Arithmetic::Add, 8, MAIN, SPARE);
        }
    }
}
