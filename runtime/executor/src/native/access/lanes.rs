//! The way that always works: one running lane at a time, between memory and the homes of the values.

use clspec_compiler::ir::Space;

use super::address::Extent;
use super::{Access, Pattern};
use crate::memory::WORD;
use crate::native::emitter::Emitter;
use crate::native::frame::{ITEM, LANE, MAIN, PAUSED, PENDING, RUNNING, SPARE};
use crate::native::runs::Kind;
use crate::native::x86::opcodes::{
    ADD_TO, Arithmetic, BLSR, LOCK_XADD, MOV, MOV_TO, MOV_TO_BYTE, MOV_TO_WORD, MOVZX_BYTE,
    MOVZX_WORD, TEST, TZCNT, XADD,
};
use crate::native::x86::{Address, Condition, Label, Section, Vector};

impl<'a> Emitter<'a> {
    /// For an access that has no other way. The results stay in their homes.
    pub(super) fn always_by_lanes(&mut self, access: &Access<'a>) {
        let (outside, done) = self.by_lanes(access);
        self.in_section(Section::Rare, |this| this.pause_for(access, outside, done));
    }

    /// For when another way has failed. The results are put where that would have left them, before the jump to `end`.
    pub(super) fn by_lanes_into(&mut self, access: &Access<'a>, results: &[Vector], end: Label) {
        let (outside, done) = self.by_lanes(access);
        access.values.iter().zip(results).for_each(|(&value, &result)| self.load(result, value));
        self.asm.jump(end);
        self.pause_for(access, outside, done);
    }

    /// Returns the label that the loop jumps to for a lane that it cannot do, and the one after the loop.
    fn by_lanes(&mut self, access: &Access<'_>) -> (Label, Label) {
        let [outside, done] = [(); 2].map(|()| self.asm.label());
        self.send_home_for_now(access.index);
        if access.is_write {
            access.values.iter().for_each(|&value| self.send_home_for_now(value));
        }
        self.find_running();
        self.asm.plain(MOV, 4, PENDING, RUNNING);
        if self.kind == Kind::Halves {
            self.asm.plain(TEST, 4, PENDING, PENDING);
            self.asm.jump_if(Condition::Zero, done);
        }

        let next_lane = self.asm.here();
        self.asm.plain(TZCNT, 4, ITEM, PENDING);
        self.asm.compute(Arithmetic::Add, 4, ITEM, LANE);
        self.asm.plain(MOV, self.size_of(access.index), MAIN, self.home(access.index, ITEM));
        self.checked_end(access, Extent::of(access, Pattern::OnePlace, 1), outside);
        if access.is_private() {
            let first = self.private_address(access, ITEM, outside);
            let words = access
                .values
                .iter()
                .flat_map(|&value| (0..access.size).step_by(WORD).map(move |it| (value, it)));
            for (row, (value, byte)) in words.enumerate() {
                let place = first.plus((row * self.row_bytes()) as i64);
                let home = self.home(value, ITEM).plus(byte as i64);
                self.move_one(access, place, home, access.size.min(WORD));
            }
        } else if access.is_atomic() {
            self.add_start(access, ITEM);
            self.add_atomically(access, outside);
        } else {
            self.add_start(access, ITEM);
            for (index, &value) in access.values.iter().enumerate() {
                let place = Address::at(MAIN, index * access.size).plus(-(access.bytes() as i64));
                self.move_one(access, place, self.home(value, ITEM), access.size);
            }
        }
        self.asm.vex(BLSR, 4, 1, PENDING.0, PENDING);
        self.asm.jump_if(Condition::NotZero, next_lane);
        self.asm.place(done);
        (outside, done)
    }

    /// Does one lane's atomic addition, to the value that ends at the address in [`MAIN`].
    fn add_atomically(&mut self, access: &Access<'_>, misaligned: Label) {
        let Access { size, values, instruction, .. } = *access;
        let (place, result) = (Address::at(MAIN, 0).plus(-(size as i64)), instruction.results[0]);
        let is_used = self.facts[result].uses > 0;
        // Only this thread sees local memory.
        let op = match access.form.access.space {
            Space::Local if is_used => XADD,
            Space::Local => ADD_TO,
            _ => {
                self.asm.test_bits(MAIN, size as u32 - 1);
                self.asm.jump_if(Condition::NotZero, misaligned);
                LOCK_XADD
            }
        };
        self.asm.plain(MOV, size, SPARE, self.home(values[0], ITEM));
        self.asm.plain(op, size, SPARE, place);
        if is_used {
            self.asm.plain(MOV_TO, size, SPARE, self.home(result, ITEM));
        }
    }

    /// Moves `size` bytes between `place` and one lane's part of a `home`.
    pub(super) fn move_one(
        &mut self,
        access: &Access<'_>,
        place: Address,
        home: Address,
        size: usize,
    ) {
        let width = size.max(WORD);
        let (load, store) = match size {
            1 => (MOVZX_BYTE, MOV_TO_BYTE),
            2 => (MOVZX_WORD, MOV_TO_WORD),
            _ => (MOV, MOV_TO),
        };
        if access.is_write {
            self.asm.plain(MOV, width, SPARE, home);
            self.asm.plain(store, width, SPARE, place);
        } else {
            self.asm.plain(load, width, SPARE, place);
            self.asm.plain(MOV_TO, width, SPARE, home);
        }
    }

    /// At `outside`, has Rust do the pending lanes, and goes on at `done`.
    fn pause_for(&mut self, access: &Access<'a>, outside: Label, done: Label) {
        self.asm.place(outside);
        if self.kind == Kind::Uniform {
            self.asm.load_constant(PENDING, 0);
        }
        self.asm.load_constant(MAIN, u64::from(PAUSED) | self.retries.len() as u64);
        self.asm.load_label(SPARE, done);
        self.asm.jump(self.pause);
        self.retries.push(access.instruction);
    }
}
