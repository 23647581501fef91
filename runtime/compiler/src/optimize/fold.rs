//! Works out operations on constants. Halves and NaNs are left to the executor.

use crate::ir::{BinaryOp, Comparison, Op, Type, UnaryOp, pointer};

/// The bits of `op`'s result, where `from` is the type of its first operand and `to` that of the result.
pub(super) fn fold(op: &Op, operands: &[u64], from: Type, to: Type) -> Option<u64> {
    let bits = match (op, operands) {
        (Op::Copy, &[a]) => a,
        (Op::PointerAdd, &[a, b]) => pointer::add(a, b),
        (Op::Unary(UnaryOp::Not), &[a]) => !a,
        (Op::Unary(UnaryOp::Negate), &[a]) if to.is_float() => a ^ 1 << (to.bits() - 1),
        (Op::Unary(UnaryOp::Negate), &[a]) => a.wrapping_neg(),
        (&Op::Binary(op), &[a, b]) if to.is_float() => {
            float_bits(on_floats(op, float(a, to)?, float(b, to)?)?, to)?
        }
        (&Op::Binary(op), &[a, b]) => on_integers(op, a, b, to),
        (&Op::Compare(op), &[a, b]) if from.is_float() => {
            compare(op, float(a, from)?, float(b, from)?)
        }
        (&Op::Compare(op @ (Comparison::Less | Comparison::LessOrEqual)), &[a, b]) => {
            compare(op, from.signed(a), from.signed(b))
        }
        (&Op::Compare(op), &[a, b]) => compare(op, a, b),
        (&Op::Convert { signed }, &[a]) => convert(a, signed, from, to)?,
        _ => return None,
    };
    Some(bits & to.all_ones())
}

fn on_integers(op: BinaryOp, a: u64, b: u64, ty: Type) -> u64 {
    let count = b % u64::from(ty.bits());
    let (signed_a, signed_b) = (ty.signed(a), ty.signed(b));
    match op {
        BinaryOp::Add => a.wrapping_add(b),
        BinaryOp::Subtract => a.wrapping_sub(b),
        BinaryOp::Multiply => a.wrapping_mul(b),
        BinaryOp::Divide | BinaryOp::Remainder if b == 0 => 0,
        BinaryOp::Divide => signed_a.wrapping_div(signed_b).cast_unsigned(),
        BinaryOp::Remainder => signed_a.wrapping_rem(signed_b).cast_unsigned(),
        BinaryOp::DivideUnsigned => a.checked_div(b).unwrap_or(0),
        BinaryOp::RemainderUnsigned => a.checked_rem(b).unwrap_or(0),
        BinaryOp::And => a & b,
        BinaryOp::Or => a | b,
        BinaryOp::Xor => a ^ b,
        BinaryOp::ShiftLeft => a << count,
        BinaryOp::ShiftRight => (signed_a >> count).cast_unsigned(),
        BinaryOp::ShiftRightUnsigned => a >> count,
        BinaryOp::Min => signed_a.min(signed_b).cast_unsigned(),
        BinaryOp::Max => signed_a.max(signed_b).cast_unsigned(),
        BinaryOp::MinUnsigned => a.min(b),
        BinaryOp::MaxUnsigned => a.max(b),
        BinaryOp::MultiplyHigh => ((signed_a * signed_b) >> 32).cast_unsigned(),
        BinaryOp::MultiplyHighUnsigned => (a * b) >> 32,
        BinaryOp::RotateLeft => (a as u32).rotate_left(count as u32).into(),
    }
}

/// A double has more than twice a float's digits, so rounding this result to a float rounds correctly.
fn on_floats(op: BinaryOp, a: f64, b: f64) -> Option<f64> {
    match op {
        BinaryOp::Add => Some(a + b),
        BinaryOp::Subtract => Some(a - b),
        BinaryOp::Multiply => Some(a * b),
        BinaryOp::Divide => Some(a / b),
        _ => None,
    }
}

fn compare<T: PartialOrd>(op: Comparison, a: T, b: T) -> u64 {
    u64::from(match op {
        Comparison::Equal => a == b,
        Comparison::NotEqual => a != b,
        Comparison::Less | Comparison::LessUnsigned => a < b,
        Comparison::LessOrEqual | Comparison::LessOrEqualUnsigned => a <= b,
    })
}

fn convert(bits: u64, signed: bool, from: Type, to: Type) -> Option<u64> {
    if from.is_float() {
        let number = float(bits, from)?;
        if to.is_float() {
            return float_bits(number, to);
        }
        let largest = i128::from(to.all_ones() >> u32::from(signed));
        let smallest = if signed { -largest - 1 } else { 0 };
        return Some((number as i128).clamp(smallest, largest) as u64);
    }
    let has_sign = signed && !(from == Type::Bool && to.is_float());
    let number = if has_sign { i128::from(from.signed(bits)) } else { i128::from(bits) };
    match to {
        Type::F16 => None,
        Type::F32 => Some((number as f32).to_bits().into()),
        Type::F64 => Some((number as f64).to_bits()),
        _ => Some(number as u64),
    }
}

pub(super) fn float(bits: u64, ty: Type) -> Option<f64> {
    match ty {
        Type::F32 => Some(f32::from_bits(bits as u32).into()),
        Type::F64 => Some(f64::from_bits(bits)),
        _ => None,
    }
}

pub(super) fn float_bits(number: f64, ty: Type) -> Option<u64> {
    match ty {
        _ if number.is_nan() => None,
        Type::F32 => Some((number as f32).to_bits().into()),
        Type::F64 => Some(number.to_bits()),
        _ => None,
    }
}
