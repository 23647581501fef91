//! Spells out the division of 32-bit integers, which no instruction set has for vectors.

use super::builder::Builder;
use crate::ir::BinaryOp::{self, Add, Divide, Multiply, ShiftRight, ShiftRightUnsigned, Subtract};
use crate::ir::{Comparison, Instruction, Op, Type, UnaryOp, Value, Values};

pub(super) fn expand(builder: &mut Builder, instruction: &Instruction) -> Option<Values> {
    let (Op::Binary(op), &[a, b]) = (&instruction.op, &instruction.operands[..]) else {
        return None;
    };
    let (is_signed, is_remainder) = match op {
        _ if builder.type_of(a) != Type::I32 => return None,
        BinaryOp::Divide => (true, false),
        BinaryOp::DivideUnsigned => (false, false),
        BinaryOp::Remainder => (true, true),
        BinaryOp::RemainderUnsigned => (false, true),
        _ => return None,
    };
    let quotient = match builder.as_constant(b) {
        Some(divisor @ 2..0x8000_0000) if is_signed => signed_by_constant(builder, a, divisor),
        Some(divisor @ 2..0x8000_0000) => unsigned_by_constant(builder, a, divisor),
        _ => in_doubles(builder, a, b, is_signed),
    };
    if !is_remainder {
        return Some(Values::from_slice(&[quotient]));
    }
    let product = builder.binary(Multiply, quotient, b);
    let remainder = builder.binary(Subtract, a, product);
    let zero = builder.constant(0, Type::I32);
    let is_by_zero = builder.compare(Comparison::Equal, b, zero);
    Some(Values::from_slice(&[builder.select(is_by_zero, zero, remainder)]))
}

/// Multiplies by a reciprocal of 33 bits, as Granlund and Montgomery describe (1994).
fn unsigned_by_constant(builder: &mut Builder, a: Value, divisor: u64) -> Value {
    let bits = u64::from(divisor.next_power_of_two().ilog2());
    let reciprocal = (1 << (32 + bits)) / divisor + 1;
    let high = builder.binary_with(BinaryOp::MultiplyHighUnsigned, a, reciprocal);
    // This is `(a + high) >> bits`, without the overflow.
    let difference = builder.binary(Subtract, a, high);
    let half = builder.binary_with(ShiftRightUnsigned, difference, 1);
    let sum = builder.binary(Add, half, high);
    builder.binary_with(ShiftRightUnsigned, sum, bits - 1)
}

fn signed_by_constant(builder: &mut Builder, a: Value, divisor: u64) -> Value {
    let bits = u64::from(divisor.next_power_of_two().ilog2());
    let sign = builder.binary_with(ShiftRight, a, 31);
    if divisor.is_power_of_two() {
        // A shift rounds down, so a negative dividend is raised first.
        let raise = builder.binary_with(BinaryOp::And, sign, divisor - 1);
        let raised = builder.binary(Add, a, raise);
        return builder.binary_with(ShiftRight, raised, bits);
    }
    let reciprocal = (1 << (31 + bits)) / divisor + 1;
    let high = builder.binary_with(BinaryOp::MultiplyHigh, a, reciprocal);
    let sum = builder.binary(Add, a, high);
    let rounded_down = builder.binary_with(ShiftRight, sum, bits - 1);
    builder.binary(Subtract, rounded_down, sign)
}

/// Multiplies by a reciprocal, which leaves the loop if the divisor does not change in it.
fn in_doubles(builder: &mut Builder, a: Value, b: Value, is_signed: bool) -> Value {
    // This is more than rounding can take from a whole quotient, and less than any other lacks of the next whole one.
    const NUDGE: f64 = 1.0 + 1.0 / (1u64 << 40) as f64;
    // Adding this to a whole number leaves its two's complement in the low bits.
    const SHIFTER: f64 = (3u64 << 51) as f64;
    let [dividend, divisor] = [a, b].map(|it| builder.convert(it, is_signed, Type::F64));
    let [zero, nudge] = [0.0, NUDGE].map(|it: f64| builder.constant(it.to_bits(), Type::F64));
    let is_by_zero = builder.compare(Comparison::Equal, divisor, zero);
    let reciprocal = builder.binary(Divide, nudge, divisor);
    let reciprocal = builder.select(is_by_zero, zero, reciprocal);
    let product = builder.binary(Multiply, dividend, reciprocal);
    let whole = builder.unary(UnaryOp::RoundToZero, product);
    let shifted = builder.binary_with(Add, whole, SHIFTER.to_bits());
    let bits = builder.reinterpret(shifted, Type::I64);
    builder.convert(bits, false, Type::I32)
}
