//! The code around the runs: the way in, the way out, and the jumps from block to block.

use clspec_compiler::ir::Instruction;

use super::code::{Code, executable};
use super::emitter::Emitter;
use super::frame::{
    self, CONSTANTS, FOURTH_ARGUMENT, LANE, MAIN, PENDING, POINTERS, PRESERVED, RUNNING,
    SPAN_NUMBER, SPANS_LEFT, SPARE, THIRD_ARGUMENT,
};
use super::runs;
use super::x86::opcodes::{
    Arithmetic, MOV, MOV_TO, VMOVUPS, VMOVUPS_TO, VPCMPEQB, VPMOVMSKB, VPTEST, VPXOR,
};
use super::x86::{Assembler, Condition, Label, Section, VECTOR_BYTES, VECTORS, Vector};
use crate::plan::{Facts, Leave, Plan};
use crate::steps::Step;

/// Translates the blocks of `plan` that have `instructions`. `retry` makes the step for an access.
pub(crate) fn generate(
    plan: &Plan,
    instructions: &[Option<Vec<Instruction>>],
    facts: &Facts<'_>,
    retry: impl Fn(&Instruction) -> Step,
) -> Option<Code> {
    let mut asm = Assembler::default();
    enter(&mut asm);
    let exit = exit(&mut asm);
    let (pause, resume) = (pause(&mut asm, exit), resume(&mut asm));
    let starts: Vec<_> = instructions.iter().map(|it| it.is_some().then(|| asm.label())).collect();

    let is_repeated = repeated_blocks(plan);
    let mut emitter = Emitter::new(asm, facts, plan.lanes, pause);
    for (block, instructions) in instructions.iter().enumerate() {
        let (Some(instructions), Some(start)) = (instructions, starts[block]) else { continue };
        emitter.asm.place(start);
        emitter.runs_once = !is_repeated[block];
        runs::cut(instructions, facts).for_each(|run| emitter.run(run));
        let done = emitter.asm.label();
        Leaving { asm: &mut emitter.asm, starts: &starts, block, done }
            .leave(plan.blocks[block].leave);
        emitter.in_section(Section::Rare, |Emitter { asm, .. }| {
            asm.place(done);
            asm.load_constant(MAIN, block as u64);
            asm.jump(exit);
        });
    }

    let Emitter { asm, constants, retries, .. } = emitter;
    Some(Code {
        memory: executable(&asm.finish()?)?,
        constants,
        starts: starts.into_iter().map(|label| Some(asm.offset_of(label?))).collect(),
        resume: asm.offset_of(resume),
        retries: retries.into_iter().map(retry).collect(),
        register_bytes: plan.register_bytes,
    })
}

/// For each block, whether it is in a loop. Those are the blocks that a jump backwards passes over.
fn repeated_blocks(plan: &Plan) -> Vec<bool> {
    let mut earliest_target = usize::MAX;
    let mut is_repeated = vec![false; plan.blocks.len()];
    for (number, block) in plan.blocks.iter().enumerate().rev() {
        if let Leave::Jump(target) | Leave::Poll(target) = block.leave {
            earliest_target = earliest_target.min(target);
        }
        is_repeated[number] = earliest_target <= number;
    }
    is_repeated
}

/// Finds the spans that have a running lane, and jumps to where the caller said.
fn enter(asm: &mut Assembler) {
    const HALF: usize = VECTOR_BYTES / 2;
    PRESERVED.into_iter().for_each(|register| asm.push(register));
    asm.plain(MOV, 8, CONSTANTS, THIRD_ARGUMENT);
    // Rust has just written the mask in halves, and a wider read would wait for both to reach the cache.
    let (zero, idle) = (Vector(0), Vector(1));
    asm.vex(VPXOR, HALF, zero.0, zero.0, zero);
    for (bits, offset) in [(MAIN, 0), (SPARE, HALF)] {
        asm.vex(VPCMPEQB, HALF, idle.0, zero.0, frame::mask().plus(offset as i64));
        asm.vex(VPMOVMSKB, HALF, bits.0, 0, idle);
    }
    asm.shift_left(4, SPARE, HALF as u32);
    asm.compute(Arithmetic::Or, 4, MAIN, SPARE);
    asm.compute_with(Arithmetic::Xor, 4, MAIN, -1);
    asm.plain(MOV_TO, 4, MAIN, frame::spans());
    asm.jump_through(FOURTH_ARGUMENT);
}

fn exit(asm: &mut Assembler) -> Label {
    let label = asm.here();
    PRESERVED.into_iter().rev().for_each(|register| asm.pop(register));
    asm.leave();
    label
}

/// The registers that a pause keeps. [`SPARE`] holds the address to go on at.
fn kept() -> impl Iterator<Item = super::x86::General> {
    [SPARE, LANE, SPAN_NUMBER, SPANS_LEFT, RUNNING, PENDING].into_iter().chain(POINTERS)
}

fn pause(asm: &mut Assembler, exit: Label) -> Label {
    let label = asm.here();
    kept().for_each(|register| asm.plain(MOV_TO, 8, register, frame::saved(register)));
    for number in 0..VECTORS as u8 {
        asm.vex(VMOVUPS_TO, VECTOR_BYTES, number, 0, frame::saved_vector(number));
    }
    asm.jump(exit);
    label
}

fn resume(asm: &mut Assembler) -> Label {
    let label = asm.here();
    kept().for_each(|register| asm.plain(MOV, 8, register, frame::saved(register)));
    for number in 0..VECTORS as u8 {
        asm.vex(VMOVUPS, VECTOR_BYTES, number, 0, frame::saved_vector(number));
    }
    asm.jump_through(SPARE);
    label
}

/// The end of a block. The code goes on by itself only where Rust would keep the same lanes running.
struct Leaving<'a> {
    asm: &'a mut Assembler,
    starts: &'a [Option<Label>],
    block: usize,
    /// Returns to Rust, which then leaves the block.
    done: Label,
}

impl Leaving<'_> {
    fn leave(&mut self, leave: Leave) {
        let (then, otherwise) = match leave {
            Leave::Jump(target) => return self.go_to(target),
            Leave::Barrier(_) => {
                self.asm.compute_with(Arithmetic::Compare, 4, frame::is_alone(), 0);
                self.asm.jump_if(Condition::Zero, self.done);
                return self.go_to(self.block + 1);
            }
            Leave::Next | Leave::Poll(_) | Leave::Return => return self.asm.jump(self.done),
            Leave::Choose { condition, then, otherwise } => {
                self.asm.compute_with(Arithmetic::Compare, 4, super::cache::start_of(condition), 0);
                (then, otherwise)
            }
            Leave::Split { then, otherwise } => {
                // This sets the zero flag if no lane takes the branch, and the carry flag if all do.
                self.asm.vex(VMOVUPS, VECTOR_BYTES, 0, 0, frame::taken());
                self.asm.vex(VPTEST, VECTOR_BYTES, 0, 0, frame::mask());
                self.asm.jump_if(Condition::Above, self.done);
                (then, otherwise)
            }
        };
        let is_taken = self.asm.label();
        self.asm.jump_if(Condition::NotZero, is_taken);
        self.check_and_jump(otherwise);
        self.asm.place(is_taken);
        self.go_to(then);
    }

    /// Ends the block's code.
    fn go_to(&mut self, target: usize) {
        if target == self.block + 1 && self.starts[target].is_some() {
            self.check(target);
        } else {
            self.check_and_jump(target);
        }
    }

    fn check(&mut self, target: usize) {
        self.asm.compute_with(Arithmetic::Compare, 4, frame::next_waiting(), target as i32);
        self.asm.jump_if(Condition::BelowOrEqual, self.done);
    }

    fn check_and_jump(&mut self, target: usize) {
        let Some(start) = self.starts[target] else { return self.asm.jump(self.done) };
        self.check(target);
        self.asm.jump(start);
    }
}
