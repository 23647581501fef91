//! Arithmetic and comparisons of floats and doubles.

use clspec_compiler::ir::{BinaryOp, Comparison, Op, UnaryOp, Value};

use super::emitter::Emitter;
use super::x86::opcodes::{
    Pair, Predicate, VADDP, VCMPP, VDIVP, VFMADD231P, VMAXP, VMINP, VMULP, VPXOR, VROUNDP, VSQRTP,
    VSUBP,
};
use super::x86::{Operand, Vector};

impl Emitter<'_> {
    pub fn of_floats(&mut self, op: &Op, operands: &[Value]) -> Vector {
        let (size, a) = (self.size_of(operands[0]), self.read(operands[0]));
        match *op {
            Op::Unary(op) => self.of_one_float(op, size, a),
            Op::Binary(BinaryOp::Min) => self.extreme(VMINP, size, a, operands[1]),
            Op::Binary(BinaryOp::Max) => self.extreme(VMAXP, size, a, operands[1]),
            Op::Binary(op) => {
                let pair = match op {
                    BinaryOp::Add => VADDP,
                    BinaryOp::Subtract => VSUBP,
                    BinaryOp::Multiply => VMULP,
                    _ => VDIVP,
                };
                let b = self.operand(operands[1]);
                self.binary(pair[size / 8], size, a, b)
            }
            Op::Compare(op) => {
                let predicate = match op {
                    Comparison::Equal => Predicate::Equal,
                    Comparison::NotEqual => Predicate::NotEqual,
                    Comparison::Less => Predicate::Less,
                    _ => Predicate::LessOrEqual,
                };
                let b = self.operand(operands[1]);
                let truths = self.compare_floats(predicate, size, a, b);
                if size == 8 { self.low_halves(truths) } else { truths }
            }
            _ => {
                let (b, sum) = (self.operand(operands[1]), self.copy_of(operands[2]));
                self.asm.vex(VFMADD231P[size / 8], self.length(size), sum.0, a.0, b);
                sum
            }
        }
    }

    fn of_one_float(&mut self, op: UnaryOp, size: usize, a: Vector) -> Vector {
        /// Keeps rounding from raising the flag for an inexact result.
        const QUIETLY: u8 = 8;
        let mode = match op {
            UnaryOp::Negate | UnaryOp::Not => {
                return self.binary_with(VPXOR, size, a, 1 << (size * 8 - 1));
            }
            UnaryOp::SquareRoot => return self.unary(VSQRTP[size / 8], size, a),
            UnaryOp::RoundToEven => 0,
            UnaryOp::RoundDown => 1,
            UnaryOp::RoundUp => 2,
            UnaryOp::RoundToZero => 3,
        };
        let whole = self.unary(VROUNDP[size / 8], size, a);
        self.asm.bytes(&[mode | QUIETLY]);
        whole
    }

    /// The instructions give their second operand for a NaN and for two zeros, so only a NaN in `a` needs more.
    fn extreme(&mut self, pair: Pair, size: usize, a: Vector, b: Value) -> Vector {
        let b = self.read(b);
        let extreme = self.binary(pair[size / 8], size, b, a);
        let is_nan = self.compare_floats(Predicate::Unordered, size, a, a.into());
        self.blend(is_nan, b.into(), extreme, size)
    }

    /// All ones where the predicate holds.
    pub fn compare_floats(
        &mut self,
        predicate: Predicate,
        size: usize,
        a: Vector,
        b: Operand,
    ) -> Vector {
        let truths = self.binary(VCMPP[size / 8], size, a, b);
        self.asm.bytes(&[predicate as u8]);
        truths
    }
}
