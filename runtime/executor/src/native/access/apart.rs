//! Lanes whose places lie apart. One check covers the whole vector, and then each lane moves with no branch.

use std::mem::offset_of;

use clspec_compiler::ir::Indexed;

use super::{Access, Vectors};
use crate::memory::{WORD, Window};
use crate::native::emitter::Emitter;
use crate::native::frame::{self, ITEM, LANE, MAIN, RUNNING, SPARE};
use crate::native::x86::opcodes::{
    Arithmetic, MOV, Shift, VEXTRACTI128, VMOVD, VMOVMSKP, VMOVUPS, VMOVUPS_TO, VPADD, VPAND,
    VPBLENDD, VPBROADCAST, VPBROADCASTB, VPBROADCASTW, VPCMPEQ, VPMINUD, VPMULLD, VPOR, VPSHIFT,
    VSHUFPS,
};
use crate::native::x86::{Address, Condition, Label, Section, VECTOR_BYTES, Vector};

/// The most values of one lane. Code for more would be long, and a loop over the lanes costs little beside them.
pub(super) const MAX_VALUES: usize = 4;
/// The greatest distance between lanes, and the greatest scale of an index.
pub(super) const MAX_DISTANCE: u64 = 1 << 20;
/// Offsets are compared in 32 bits. Any that would reach this is counted as outside the window.
const FAR: u64 = 1 << 31;

impl<'a> Emitter<'a> {
    /// Moves the values of each lane, whose address `place_of` gives. A store's values must be in their homes.
    pub(super) fn move_apart(
        &mut self,
        access: &Access<'_>,
        results: &[Vector],
        spare: Vector,
        place_of: impl Fn(&mut Self, usize) -> Address,
    ) {
        let Access { size, values, .. } = *access;
        let length = self.length(size.max(WORD));
        let broadcast = match size {
            1 => VPBROADCASTB,
            2 => VPBROADCASTW,
            _ => VPBROADCAST[size / 8],
        };
        for lane in 0..self.lanes() {
            let first = place_of(self, lane);
            for (index, &value) in values.iter().enumerate() {
                let place = first.plus((index * size) as i64);
                if access.is_write {
                    let step = usize::from(self.facts[value].register.is_varying());
                    let home = self.home(value, LANE).plus((step * lane * size.max(WORD)) as i64);
                    self.move_one(access, place, home, size);
                } else if lane == 0 {
                    self.asm.vex(broadcast, length, results[index].0, 0, place);
                } else {
                    self.asm.vex(broadcast, length, spare.0, 0, place);
                    self.asm.vex(VPBLENDD, length, results[index].0, results[index].0, spare);
                    self.asm.bytes(&[if size == 8 { 0b11 << (2 * lane) } else { 1 << lane }]);
                }
            }
        }
        for &result in results.iter().filter(|_| size < WORD) {
            let low_bits = self.splat(WORD, (1 << (8 * size)) - 1);
            self.update(VPAND, WORD, result, low_bits);
        }
    }

    /// Whether [`by_list`](Self::by_list) can do `access`.
    pub(super) fn has_list(&self, access: &Access<'_>) -> bool {
        let index = self.facts[access.index].register;
        index.is_varying()
            && self.length(index.size()) <= VECTOR_BYTES
            && access.values.len() <= MAX_VALUES
            && (1..=MAX_DISTANCE).contains(&access.form.scale)
    }

    /// For an access whose indices are not expected to have any pattern.
    pub(super) fn without_pattern(&mut self, access: &Access<'a>) {
        if !self.has_list(access) {
            return self.always_by_lanes(access);
        }
        let indices = self.read(access.index);
        let loaded = if access.is_write { &[][..] } else { access.values };
        let results: Vectors = loaded.iter().map(|_| self.temporary()).collect();
        let spares = [self.temporary(), self.temporary()];
        let [by_lanes, done] = [(); 2].map(|()| self.asm.label());
        self.find_running();
        self.require_all_for_a_store(access, by_lanes);
        self.by_list(access, indices, spares, &results, by_lanes);
        self.in_section(Section::Rare, |this| {
            this.asm.place(by_lanes);
            this.by_lanes_into(access, &results, done);
        });
        self.finish(access, &results, done);
    }

    /// Does the access for any `indices`, or jumps to `outside` before it has moved anything.
    pub(super) fn by_list(
        &mut self,
        access: &Access<'_>,
        indices: Vector,
        [offsets, spare]: [Vector; 2],
        results: &[Vector],
        outside: Label,
    ) {
        let length = self.length(WORD);
        self.find_offsets(access, indices, offsets, spare);
        self.asm.vex(VMOVUPS_TO, length, offsets.0, 0, frame::offsets());

        // An offset of zero must be inside, and the others may go as far as there is room after that.
        let bytes = access.bytes();
        self.asm.load_constant(MAIN, access.form.offset.wrapping_add(bytes as u64));
        self.check_in_window(access, bytes, true, outside);
        self.asm.plain(MOV, 8, SPARE, self.window_field(access, offset_of!(Window, len)));
        self.asm.compute(Arithmetic::Subtract, 8, SPARE, MAIN);
        self.asm.compute_with(Arithmetic::And, 4, SPARE, (FAR - 1) as i32);
        self.asm.vex(VMOVD[0], 4, spare.0, 0, SPARE);
        self.asm.vex(VPBROADCAST[0], length, spare.0, 0, spare);
        self.update(VPMINUD, WORD, spare, offsets);
        self.update(VPCMPEQ[0], WORD, spare, offsets);
        self.asm.vex(VMOVMSKP[0], length, SPARE.0, 0, spare);
        self.asm.compute_with(Arithmetic::Compare, 4, SPARE, (1 << self.lanes()) - 1);
        self.asm.jump_if(Condition::NotZero, outside);

        self.add_start(access, LANE);
        if access.is_write {
            access.values.iter().for_each(|&value| self.send_home_for_now(value));
        }
        self.move_apart(access, results, spare, |this, lane| {
            this.asm.plain(MOV, 4, ITEM, frame::offsets().plus((lane * WORD) as i64));
            Address::at(MAIN, 0).indexed(ITEM, 1).plus(-(bytes as i64))
        });
    }

    /// The bytes that each lane's index stands for. That is at least [`FAR`] for a negative one, and zero if the lane
    /// is idle.
    fn find_offsets(
        &mut self,
        access: &Access<'_>,
        indices: Vector,
        offsets: Vector,
        spare: Vector,
    ) {
        let (Indexed { scale, displacement, .. }, length) = (access.form, self.length(WORD));
        let addend = access.part(Indexed::ADDEND);
        if self.size_of(access.index) > WORD {
            self.narrow(indices, offsets, spare);
        } else if self.facts[addend].is_zero() {
            self.asm.vex(VMOVUPS, length, offsets.0, 0, indices);
        } else {
            self.load(offsets, addend);
            self.update(VPADD[0], WORD, offsets, indices);
        }
        if displacement != 0 {
            let displacement = self.splat(WORD, displacement.into());
            self.update(VPADD[0], WORD, offsets, displacement);
        }
        let far = self.splat(WORD, FAR.div_ceil(scale));
        self.update(VPMINUD, WORD, offsets, far);
        if scale.is_power_of_two() {
            self.asm.vex(VPSHIFT[0], length, Shift::Left as u8, offsets.0, offsets);
            self.asm.bytes(&[scale.ilog2() as u8]);
        } else {
            let scale = self.splat(WORD, scale);
            self.update(VPMULLD, WORD, offsets, scale);
        }
        if !access.is_write {
            self.asm.vex(VMOVD[0], 4, spare.0, 0, RUNNING);
            self.asm.vex(VPBROADCAST[0], length, spare.0, 0, spare);
            let bits = self.constant(WORD, |lane| 1 << lane);
            self.update(VPAND, WORD, spare, bits);
            self.update(VPCMPEQ[0], WORD, spare, bits);
            self.update(VPAND, WORD, offsets, spare);
        }
    }

    /// Turns four indices of 64 bits into those of 32. One that does not fit becomes at least [`FAR`].
    fn narrow(&mut self, indices: Vector, low: Vector, high: Vector) {
        const HALF: usize = VECTOR_BYTES / 2;
        self.asm.vex(VEXTRACTI128, VECTOR_BYTES, indices.0, 0, high);
        self.asm.bytes(&[1]);
        for (target, choice) in [(low, 0b10_00_10_00), (high, 0b11_01_11_01)] {
            self.asm.vex(VSHUFPS, HALF, target.0, indices.0, high);
            self.asm.bytes(&[choice]);
        }
        let one = self.splat(WORD, 1);
        self.update(VPMINUD, WORD, high, one);
        self.asm.vex(VPSHIFT[0], HALF, Shift::Left as u8, high.0, high);
        self.asm.bytes(&[FAR.ilog2() as u8]);
        self.update(VPOR, WORD, low, high);
    }
}
