//! Private memory, which has a row of lanes for each word. At an offset that all lanes share, a value is a vector.

use super::address::Extent;
use super::{Access, Pattern, Vectors};
use crate::memory::WORD;
use crate::native::emitter::Emitter;
use crate::native::frame::{LANE, MAIN, SPARE};
use crate::native::x86::opcodes::{Arithmetic, MOV, VBLENDVP, VMOVUPS, VMOVUPS_TO};
use crate::native::x86::{Address, Condition, General, Label, Section};

/// The most values of one access that go by rows.
const MAX_ROWS: usize = 4;

impl<'a> Emitter<'a> {
    pub(super) fn row_bytes(&self) -> usize {
        self.batch_lanes * WORD
    }

    pub(super) fn has_private_rows(&self, access: &Access<'_>) -> bool {
        access.is_private() && access.size == WORD && access.values.len() <= MAX_ROWS
    }

    /// Turns the offset in [`MAIN`], at which the access ends, into the address of its first byte for the lane whose
    /// number is in `lane`. Jumps to `misaligned` if a value would not be within one word, or start one.
    pub(super) fn private_address(
        &mut self,
        access: &Access<'_>,
        lane: General,
        misaligned: Label,
    ) -> Address {
        self.asm.compute_with(Arithmetic::Subtract, 8, MAIN, access.bytes() as i32);
        self.asm.test_bits(MAIN, access.size.min(WORD) as u32 - 1);
        self.asm.jump_if(Condition::NotZero, misaligned);
        if access.size < WORD {
            self.asm.plain(MOV, 4, SPARE, MAIN);
            self.asm.compute_with(Arithmetic::And, 4, SPARE, WORD as i32 - 1);
            self.asm.compute(Arithmetic::Subtract, 8, MAIN, SPARE);
        }
        self.asm.shift_left(8, MAIN, self.batch_lanes.ilog2());
        if access.size < WORD {
            self.asm.compute(Arithmetic::Add, 8, MAIN, SPARE);
        }
        self.add_start(access, lane);
        Address::at(MAIN, 0).indexed(lane, WORD)
    }

    pub(super) fn private_rows(&mut self, access: &Access<'a>) {
        let mut register_for =
            |&value| if access.is_write { self.read(value) } else { self.temporary() };
        let vectors: Vectors = access.values.iter().map(&mut register_for).collect();
        let merging = access.is_write.then(|| (self.running_signs(), self.temporary()));
        let [by_lanes, done] = [(); 2].map(|()| self.asm.label());

        self.read_first(MAIN, access.index);
        self.checked_end(access, Extent::of(access, Pattern::OnePlace, 1), by_lanes);
        let (first, length) = (self.private_address(access, LANE, by_lanes), self.length(WORD));
        for (row, &vector) in vectors.iter().enumerate() {
            let place = first.plus((row * self.row_bytes()) as i64);
            let Some((running, merged)) = merging else {
                self.asm.vex(VMOVUPS, length, vector.0, 0, place);
                continue;
            };
            self.asm.vex(VMOVUPS, length, merged.0, 0, place);
            self.update(VBLENDVP[0], WORD, merged, vector);
            self.asm.bytes(&[running.0 << 4]);
            self.asm.vex(VMOVUPS_TO, length, merged.0, 0, place);
        }

        let results = if access.is_write { &[][..] } else { &vectors };
        self.in_section(Section::Rare, |this| {
            this.asm.place(by_lanes);
            this.by_lanes_into(access, results, done);
        });
        self.finish(access, results, done);
    }
}
