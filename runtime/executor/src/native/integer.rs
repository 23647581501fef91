//! Arithmetic and comparisons of integers, truth values and pointers.

use clspec_compiler::ir::{BinaryOp, Comparison, Op, UnaryOp, Value, pointer};

use super::emitter::Emitter;
use super::x86::Vector;
use super::x86::opcodes::{
    Shift, VMOVUPS, VPADD, VPAND, VPBLENDD, VPCMPEQ, VPCMPGT, VPMAXSD, VPMAXUD, VPMINSD, VPMINUD,
    VPMULDQ, VPMULLD, VPMULUDQ, VPOR, VPSLLV, VPSRAVD, VPSRLV, VPSUB, VPXOR, VSHUFPS, Vex,
};

impl Emitter<'_> {
    pub fn of_integers(&mut self, op: &Op, operands: &[Value]) -> Vector {
        let (size, a) = (self.size_of(operands[0]), self.read(operands[0]));
        match *op {
            Op::Unary(UnaryOp::Not) => self.binary_with(VPXOR, size, a, u64::MAX),
            Op::Unary(_) => {
                let zero = self.filled(size, 0);
                self.update(VPSUB[size / 8], size, zero, a)
            }
            Op::Binary(op) => self.arithmetic(op, size, a, operands[1]),
            Op::Compare(op) => {
                let b = self.read(operands[1]);
                let truths = self.compare(op, size, a, b);
                if size == 8 { self.low_halves(truths) } else { truths }
            }
            _ => self.pointer_add(a, operands[1]),
        }
    }

    /// A temporary register with `bits` in each element.
    pub fn filled(&mut self, size: usize, bits: u64) -> Vector {
        let constant = self.splat(size, bits);
        self.unary(VMOVUPS, size, constant)
    }

    fn arithmetic(&mut self, op: BinaryOp, size: usize, a: Vector, b: Value) -> Vector {
        let op = match (op, self.facts[b].constant()) {
            (BinaryOp::Add, _) => VPADD[size / 8],
            (BinaryOp::Subtract, _) => VPSUB[size / 8],
            (BinaryOp::And, _) => VPAND,
            (BinaryOp::Or, _) => VPOR,
            (BinaryOp::Xor, _) => VPXOR,
            (BinaryOp::Min, _) => VPMINSD,
            (BinaryOp::Max, _) => VPMAXSD,
            (BinaryOp::MinUnsigned, _) => VPMINUD,
            (BinaryOp::MaxUnsigned, _) => VPMAXUD,
            (BinaryOp::Multiply, Some(factor)) if factor.is_power_of_two() => {
                return self.shift(Shift::Left, size, a, factor.ilog2());
            }
            (BinaryOp::Multiply, _) if size == 4 => VPMULLD,
            (BinaryOp::Multiply, _) => return self.multiply_64(a, b),
            (BinaryOp::MultiplyHigh, _) => return self.multiply_high(VPMULDQ, a, b),
            (BinaryOp::MultiplyHighUnsigned, _) => return self.multiply_high(VPMULUDQ, a, b),
            (BinaryOp::RotateLeft, _) => return self.rotate(a, b),
            (BinaryOp::ShiftLeft, _) => return self.shift_by(Shift::Left, size, a, b),
            (BinaryOp::ShiftRightUnsigned, _) => return self.shift_by(Shift::Right, size, a, b),
            (BinaryOp::ShiftRight, _) => return self.shift_by(Shift::RightSigned, size, a, b),
            _ => unreachable!("{op:?} is a step"),
        };
        let b = self.operand(b);
        self.binary(op, size, a, b)
    }

    fn multiply_64(&mut self, a: Vector, b: Value) -> Vector {
        let b = self.read(b);
        let [a_high, b_high] = [a, b].map(|it| self.shift(Shift::Right, 8, it, 32));
        self.update(VPMULUDQ, 8, a_high, b);
        self.update(VPMULUDQ, 8, b_high, a);
        let middle = self.update(VPADD[1], 8, a_high, b_high);
        let (high, low) = (self.shift(Shift::Left, 8, middle, 32), self.binary(VPMULUDQ, 8, a, b));
        self.update(VPADD[1], 8, low, high)
    }

    /// `multiply` gives whole products of the even elements, so the odd ones are moved down for a second go.
    fn multiply_high(&mut self, multiply: Vex, a: Vector, b: Value) -> Vector {
        let b = self.read(b);
        let [a_odd, b_odd] = [a, b].map(|it| self.odd_elements(it));
        let (odd, even) = (self.update(multiply, 4, a_odd, b_odd), self.binary(multiply, 4, a, b));
        let even = self.odd_elements(even);
        self.update(VPBLENDD, 4, even, odd);
        self.asm.bytes(&[0b1010_1010]);
        even
    }

    /// Moves each odd element of 4 bytes to the even place before it.
    fn odd_elements(&mut self, a: Vector) -> Vector {
        let moved = self.binary(VSHUFPS, 4, a, a);
        self.asm.bytes(&[0b11_11_01_01]);
        moved
    }

    fn rotate(&mut self, a: Vector, count: Value) -> Vector {
        let left = self.shift_by(Shift::Left, 4, a, count);
        let right = match self.facts[count].constant() {
            Some(count) => self.shift(Shift::Right, 4, a, 32 - count as u32 % 32),
            None => {
                let (count, rest) = (self.read(count), self.filled(4, 0));
                self.update(VPSUB[0], 4, rest, count);
                let rest = self.binary_with(VPAND, 4, rest, 31);
                self.binary(VPSRLV[0], 4, a, rest)
            }
        };
        self.update(VPOR, 4, left, right)
    }

    fn shift_by(&mut self, shift: Shift, size: usize, a: Vector, count: Value) -> Vector {
        if shift == Shift::RightSigned && size == 8 {
            // The complement of a negative number can be shifted without a sign.
            let zero = self.filled(8, 0);
            let signs = self.update(VPCMPGT[1], 8, zero, a);
            let positive = self.binary(VPXOR, 8, a, signs);
            let shifted = self.shift_by(Shift::Right, 8, positive, count);
            return self.update(VPXOR, 8, shifted, signs);
        }
        let greatest = size as u64 * 8 - 1;
        if let Some(count) = self.facts[count].constant() {
            return self.shift(shift, size, a, (count & greatest) as u32);
        }
        let count = self.read(count);
        let count = self.binary_with(VPAND, size, count, greatest);
        let op = match shift {
            Shift::Left => VPSLLV[size / 8],
            Shift::Right => VPSRLV[size / 8],
            Shift::RightSigned => VPSRAVD,
        };
        self.binary(op, size, a, count)
    }

    /// All ones where the comparison holds. The CPU has only `==` and `>`, with a sign.
    fn compare(&mut self, op: Comparison, size: usize, a: Vector, b: Vector) -> Vector {
        let (equal, greater) = (VPCMPEQ[size / 8], VPCMPGT[size / 8]);
        let opposite = match op {
            Comparison::Equal => return self.binary(equal, size, a, b),
            Comparison::Less => return self.binary(greater, size, b, a),
            Comparison::NotEqual => self.binary(equal, size, a, b),
            Comparison::LessOrEqual => self.binary(greater, size, a, b),
            Comparison::LessUnsigned | Comparison::LessOrEqualUnsigned => {
                let [a, b] =
                    [a, b].map(|it| self.binary_with(VPXOR, size, it, 1 << (size * 8 - 1)));
                let is_strict = op == Comparison::LessUnsigned;
                let signed = if is_strict { Comparison::Less } else { Comparison::LessOrEqual };
                return self.compare(signed, size, a, b);
            }
        };
        let ones = self.splat(size, u64::MAX);
        self.update(VPXOR, size, opposite, ones)
    }

    /// See [`pointer::add`].
    fn pointer_add(&mut self, start: Vector, bytes: Value) -> Vector {
        let bytes = self.operand(bytes);
        let moved = self.binary(VPADD[1], 8, start, bytes);
        let changed = self.binary(VPXOR, 8, moved, start);
        let (names, zero) =
            (self.shift(Shift::Right, 8, changed, pointer::OFFSET_BITS), self.splat(8, 0));
        let is_same = self.update(VPCMPEQ[1], 8, names, zero);
        let outside = self.binary_with(VPOR, 8, start, pointer::OFFSET_MASK);
        self.blend(is_same, moved.into(), outside, 8)
    }
}
