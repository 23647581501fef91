//! Writes the loop for a run, and has the small helpers that each operation is written with.

use clspec_compiler::ir::{Instruction, Op, Value};

use super::access::Sharing;
use super::cache::Cache;
use super::code::Constant;
use super::frame::{self, CONSTANTS, LANE, MAIN, RUNNING, SPAN, SPAN_NUMBER, SPANS_LEFT, SPARE};
use super::runs::{Kind, Run};
use super::x86::opcodes::{
    Arithmetic, BLSR, LEA, MOV, MOV_TO_BYTE, MOVZX_BYTE, SHRX, Shift, TZCNT, VBLENDVP, VMOVD,
    VMOVMSKP, VPBROADCAST, VPMOVSXDQ, VPSHIFT, VPSLLV, Vex,
};
use super::x86::{Address, Assembler, Condition, Label, Operand, Section, VECTOR_BYTES, Vector};
use crate::plan::Facts;

pub(super) struct Emitter<'a> {
    pub asm: Assembler,
    pub facts: &'a Facts<'a>,
    /// The lanes in a batch.
    pub batch_lanes: usize,
    pub constants: Vec<Constant>,
    /// The accesses that may jump to `pause`.
    pub retries: Vec<&'a Instruction>,
    pub pause: Label,
    /// Whether the current block runs at most once in a batch.
    pub runs_once: bool,

    // The rest is about the current run.
    pub kind: Kind,
    pub cache: Cache,
    pub sharing: Sharing,
    /// Whether [`RUNNING`] has been set.
    has_running: bool,
    /// A register whose running lanes have their sign set.
    running_signs: Option<Vector>,
}

impl<'a> Emitter<'a> {
    pub fn new(asm: Assembler, facts: &'a Facts<'a>, batch_lanes: usize, pause: Label) -> Self {
        Self {
            asm,
            facts,
            batch_lanes,
            constants: Vec::new(),
            retries: Vec::new(),
            pause,
            runs_once: false,
            kind: Kind::Uniform,
            cache: Cache::default(),
            sharing: Sharing::default(),
            has_running: false,
            running_signs: None,
        }
    }

    pub fn run(&mut self, Run { kind, instructions }: Run<'a>) {
        (self.kind, self.has_running, self.running_signs) = (kind, false, None);
        self.cache = Cache::new(instructions);
        self.sharing = Sharing::new(instructions, self);
        if kind == Kind::Uniform {
            return instructions.iter().for_each(|it| self.instruction(it));
        }
        self.asm.plain(MOV, 4, SPANS_LEFT, frame::spans());
        let next_span = self.asm.here();
        self.asm.plain(TZCNT, 4, SPAN_NUMBER, SPANS_LEFT);
        self.asm.plain(LEA, 4, LANE, Address::scaled(SPAN_NUMBER, SPAN));
        let next_half = self.asm.here();
        instructions.iter().for_each(|it| self.instruction(it));
        // An idle half is not skipped, since a later run may take its first lane for that of the span.
        if kind == Kind::Halves {
            self.asm.compute_with(Arithmetic::Xor, 4, LANE, SPAN as i32 / 2);
            self.asm.test_bits(LANE, SPAN as u32 / 2);
            self.asm.jump_if(Condition::NotZero, next_half);
        }
        self.asm.vex(BLSR, 4, 1, SPANS_LEFT.0, SPANS_LEFT);
        self.asm.jump_if(Condition::NotZero, next_span);
    }

    fn instruction(&mut self, instruction: &'a Instruction) {
        let Instruction { op, operands, results, .. } = instruction;
        match *op {
            Op::Gather(_) | Op::Scatter(_) | Op::Update(..) => self.access(instruction),
            Op::Test => self.test(operands[0]),
            Op::Barrier(_) => {}
            _ => {
                let register = self.compute(op, operands, results[0]);
                self.define(results[0], register);
            }
        }
        self.cache.finish(instruction);
    }

    /// Returns a temporary register with the result.
    fn compute(&mut self, op: &Op, operands: &[Value], result: Value) -> Vector {
        let (from, to) = (self.facts[operands[0]].ty, self.facts[result].ty);
        match *op {
            Op::Retain if self.kind != Kind::Uniform => {
                let (running, new) = (self.running_signs(), self.operand(operands[0]));
                let old = self.temporary();
                self.load(old, result);
                self.choose(running, new, old, self.size_of(result))
            }
            Op::Copy | Op::Retain => self.copy_of(operands[0]),
            Op::Select => {
                let [condition, otherwise] = [operands[0], operands[2]].map(|it| self.read(it));
                let then = self.operand(operands[1]);
                self.choose(condition, then, otherwise, self.size_of(result))
            }
            Op::Convert { signed } => self.convert(operands[0], from, to, signed),
            _ if from.is_float() => self.of_floats(op, operands),
            _ => self.of_integers(op, operands),
        }
    }

    fn test(&mut self, condition: Value) {
        let condition = self.read(condition);
        self.asm.vex(VMOVMSKP[0], VECTOR_BYTES, MAIN.0, 0, condition);
        self.asm.plain(MOV_TO_BYTE, 4, MAIN, frame::taken().indexed(SPAN_NUMBER, 1));
    }

    pub fn in_section(&mut self, section: Section, write: impl FnOnce(&mut Self)) {
        let earlier = (std::mem::replace(&mut self.asm.section, section), self.has_running);
        write(self);
        (self.asm.section, self.has_running) = earlier;
    }

    /// The lanes in a vector.
    pub fn lanes(&self) -> usize {
        if self.kind == Kind::Whole { SPAN } else { SPAN / 2 }
    }

    /// The bytes in a vector whose elements have this size.
    pub fn length(&self, size: usize) -> usize {
        self.lanes() * size
    }

    /// Sets [`RUNNING`]. In a uniform run the first lane stands for all.
    pub fn find_running(&mut self) {
        if std::mem::replace(&mut self.has_running, true) {
            return;
        }
        if self.kind == Kind::Uniform {
            self.asm.load_constant(LANE, 0);
            return self.asm.load_constant(RUNNING, 1);
        }
        self.asm.plain(MOVZX_BYTE, 4, RUNNING, frame::mask().indexed(SPAN_NUMBER, 1));
        if self.kind == Kind::Halves {
            self.asm.plain(MOV, 4, SPARE, LANE);
            self.asm.compute_with(Arithmetic::And, 4, SPARE, SPAN as i32 / 2);
            self.asm.vex(SHRX, 4, RUNNING.0, SPARE.0, RUNNING);
            self.asm.compute_with(Arithmetic::And, 4, RUNNING, 0xF);
        }
    }

    pub fn running_signs(&mut self) -> Vector {
        if let Some(signs) = self.running_signs {
            return signs;
        }
        self.find_running();
        let (signs, length) = (self.temporary(), self.length(4));
        let counts = self.constant(4, |lane| 31 - lane);
        self.asm.vex(VMOVD[0], 4, signs.0, 0, RUNNING);
        self.asm.vex(VPBROADCAST[0], length, signs.0, 0, signs);
        self.asm.vex(VPSLLV[0], length, signs.0, signs.0, counts);
        self.cache.keep(signs);
        *self.running_signs.insert(signs)
    }

    /// A vector in memory, with elements of `size` bytes that are a function of their position.
    pub fn constant(&mut self, size: usize, element: impl Fn(u64) -> u64) -> Address {
        let byte = |index: usize| element((index / size) as u64).to_le_bytes()[index % size];
        let constant = Constant(std::array::from_fn(byte));
        let known = self.constants.iter().rev().take(64).position(|it| *it == constant);
        if known.is_none() {
            self.constants.push(constant);
        }
        Address::at(CONSTANTS, (self.constants.len() - 1 - known.unwrap_or(0)) * VECTOR_BYTES)
    }

    /// The same with equal elements.
    pub fn splat(&mut self, size: usize, bits: u64) -> Address {
        self.constant(size, |_| bits)
    }

    /// `op(a)`, in a new register. As in the helpers that follow, `size` is that of the widest element.
    pub fn unary(&mut self, op: Vex, size: usize, a: impl Into<Operand>) -> Vector {
        self.binary(op, size, Vector(0), a)
    }

    pub fn binary(&mut self, op: Vex, size: usize, a: Vector, b: impl Into<Operand>) -> Vector {
        let result = self.temporary();
        self.asm.vex(op, self.length(size), result.0, a.0, b);
        result
    }

    pub fn binary_with(&mut self, op: Vex, size: usize, a: Vector, bits: u64) -> Vector {
        let constant = self.splat(size, bits);
        self.binary(op, size, a, constant)
    }

    /// `a = op(a, b)`, for a temporary register.
    pub fn update(&mut self, op: Vex, size: usize, a: Vector, b: impl Into<Operand>) -> Vector {
        self.asm.vex(op, self.length(size), a.0, a.0, b);
        a
    }

    pub fn shift(&mut self, shift: Shift, size: usize, a: Vector, count: u32) -> Vector {
        let result = self.temporary();
        self.asm.vex(VPSHIFT[size / 8], self.length(size), shift as u8, result.0, a);
        self.asm.bytes(&[count as u8]);
        result
    }

    /// Chooses by the signs of `condition`, whose elements have the same size as the others.
    pub fn blend(
        &mut self,
        condition: Vector,
        then: Operand,
        otherwise: Vector,
        size: usize,
    ) -> Vector {
        let result = self.binary(VBLENDVP[size / 8], size, otherwise, then);
        self.asm.bytes(&[condition.0 << 4]);
        result
    }

    /// The same for a condition with elements of 4 bytes, which is how truth values are kept.
    fn choose(
        &mut self,
        condition: Vector,
        then: Operand,
        otherwise: Vector,
        size: usize,
    ) -> Vector {
        let condition = if size == 8 { self.unary(VPMOVSXDQ, 8, condition) } else { condition };
        self.blend(condition, then, otherwise, size)
    }
}
