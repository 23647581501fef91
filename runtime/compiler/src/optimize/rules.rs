//! Identities that make an operation cheaper or needless. None changes a bit of any result.

use smallvec::SmallVec;

use super::builder::Builder;
use super::fold;
use crate::ir::{BinaryOp, Comparison, Op, Type, UnaryOp, Value};

/// Puts a constant second where order does not matter, so that the rules and the search for twins see one form.
pub(super) fn order_operands(builder: &Builder, op: &Op, operands: &mut [Value]) {
    let commutes = match op {
        Op::Binary(op) => op.commutes(),
        Op::Compare(op) => matches!(op, Comparison::Equal | Comparison::NotEqual),
        _ => false,
    };
    if commutes {
        operands.sort_unstable_by_key(|&operand| (builder.as_constant(operand).is_some(), operand));
    }
}

/// A simpler way to get the result of a pure operation, if there is one.
pub(super) fn simplify(
    builder: &mut Builder,
    op: &Op,
    operands: &[Value],
    ty: Type,
) -> Option<Value> {
    let constants: Option<SmallVec<[u64; 4]>> =
        operands.iter().map(|&it| builder.as_constant(it)).collect();
    if let (Some(constants), Some(&first)) = (constants, operands.first())
        && let Some(bits) = fold::fold(op, &constants, builder.type_of(first), ty)
    {
        return Some(builder.constant(bits, ty));
    }
    match (op, operands) {
        (&Op::Constant(bits), _) => Some(builder.constant(bits, ty)),
        (Op::Copy, &[a]) if builder.type_of(a) == ty => Some(a),
        (Op::Copy, &[a]) => {
            operand_of(builder, a, op).map(|inner| builder.pure(Op::Copy, &[inner], ty))
        }
        (Op::Unary(UnaryOp::Negate | UnaryOp::Not), &[a]) => operand_of(builder, a, op),
        (&Op::Binary(op), &[a, b]) if ty.is_float() => on_floats(builder, op, a, b),
        (&Op::Binary(op), &[a, b]) => match builder.as_constant(b) {
            Some(bits) => with_constant(builder, op, a, bits),
            None => on_integers(builder, op, a, b),
        },
        (&Op::Compare(op), &[a, b]) => compare(builder, op, a, b),
        (Op::Select, &[condition, a, b]) => select(builder, condition, a, b),
        (&Op::Convert { signed }, &[a]) => convert(builder, a, signed, ty),
        (Op::PointerAdd, &[pointer, bytes]) => pointer_add(builder, pointer, bytes),
        _ => None,
    }
}

fn operand_of(builder: &Builder, value: Value, op: &Op) -> Option<Value> {
    builder.definition(value).filter(|(it, _)| it == op).map(|(_, operands)| operands[0])
}

/// The narrower integer that `value` extends, and whether it does so with the sign.
pub(super) fn as_extension(builder: &Builder, value: Value) -> Option<(Value, bool)> {
    let (Op::Convert { signed }, operands) = builder.definition(value)? else { return None };
    let (from, to) = (builder.type_of(operands[0]), builder.type_of(value));
    (!from.is_float() && !to.is_float() && from.bits() < to.bits()).then_some((operands[0], signed))
}

/// Dividing by a power of two is multiplying by its exact reciprocal.
fn on_floats(builder: &mut Builder, op: BinaryOp, a: Value, b: Value) -> Option<Value> {
    let ty = builder.type_of(a);
    let divisor = fold::float(builder.as_constant(b).filter(|_| op == BinaryOp::Divide)?, ty)?;
    let has_no_fraction = divisor.to_bits() << 12 == 0;
    let is_moderate = (1e-30..1e30).contains(&divisor.abs());
    let reciprocal =
        fold::float_bits(1.0 / divisor, ty).filter(|_| has_no_fraction && is_moderate)?;
    Some(builder.binary_with(BinaryOp::Multiply, a, reciprocal))
}

fn on_integers(builder: &mut Builder, op: BinaryOp, a: Value, b: Value) -> Option<Value> {
    match op {
        BinaryOp::Subtract | BinaryOp::Xor if a == b => {
            Some(builder.constant(0, builder.type_of(a)))
        }
        BinaryOp::And | BinaryOp::Or if a == b => Some(a),
        // The distance from a pointer to one that was made from it.
        BinaryOp::Subtract => {
            let (inner, bytes) = builder.as_pair(a, &Op::PointerAdd)?;
            let is_near = |builder: &Builder| {
                let chain = std::iter::successors(Some(inner), |&it| {
                    Some(builder.as_pair(it, &Op::PointerAdd)?.0)
                });
                chain.take(8).any(|it| it == b)
            };
            let rest = is_near(builder).then(|| builder.binary(op, inner, b))?;
            Some(builder.binary(BinaryOp::Add, rest, bytes))
        }
        _ => None,
    }
}

fn with_constant(builder: &mut Builder, op: BinaryOp, a: Value, bits: u64) -> Option<Value> {
    use BinaryOp::*;
    let ty = builder.type_of(a);
    let width = u64::from(ty.bits());
    let power = bits.is_power_of_two().then(|| u64::from(bits.trailing_zeros()));
    Some(match (op, bits) {
        (Add | Subtract | Or | Xor | ShiftLeft | ShiftRight | ShiftRightUnsigned, 0) => a,
        (Multiply | Divide | DivideUnsigned, 1) => a,
        (Multiply | And, 0) | (Remainder, 1) => builder.constant(0, ty),
        (And, _) if bits == ty.all_ones() => a,
        (Or, _) if bits == ty.all_ones() => builder.constant(bits, ty),
        (Xor, _) if bits == ty.all_ones() => builder.pure(Op::Unary(UnaryOp::Not), &[a], ty),
        (Subtract, _) => builder.binary_with(Add, a, bits.wrapping_neg()),
        // Addresses are easier to take apart as products. The executor shifts again.
        (ShiftLeft, _) => builder.binary_with(Multiply, a, 1 << (bits % width)),
        (DivideUnsigned, _) => builder.binary_with(ShiftRightUnsigned, a, power?),
        (RemainderUnsigned, _) => builder.binary_with(And, a, power.map(|_| bits - 1)?),
        (Add | Multiply | And | Or | Xor, _) => {
            let (inner, earlier) = builder.as_with_constant(a, &Op::Binary(op))?;
            builder.binary_with(op, inner, fold::fold(&Op::Binary(op), &[earlier, bits], ty, ty)?)
        }
        _ => return None,
    })
}

/// Compares before widening: a truth value that C made an `int`, or two integers of one type.
fn compare(builder: &mut Builder, op: Comparison, a: Value, b: Value) -> Option<Value> {
    let (narrow, signed) = as_extension(builder, a)
        .or_else(|| (builder.type_of(a) == Type::Bool).then_some((a, false)))?;
    let ty = builder.type_of(narrow);
    if ty == Type::Bool {
        let (if_true, other) =
            (if signed { builder.type_of(a).all_ones() } else { 1 }, builder.as_constant(b)?);
        let outcome =
            |bits| fold::fold(&Op::Compare(op), &[bits, other], builder.type_of(a), Type::Bool);
        return Some(match (outcome(0)?, outcome(if_true)?) {
            (0, 1) => narrow,
            (1, 0) => builder.pure(Op::Unary(UnaryOp::Not), &[narrow], ty),
            (always, _) => builder.constant(always, ty),
        });
    }
    // The executor compares no smaller integers.
    if ty != Type::I32 {
        return None;
    }
    let narrow_b = match builder.as_constant(b) {
        Some(bits) if bits <= ty.all_ones() >> u32::from(signed) => builder.constant(bits, ty),
        _ => {
            as_extension(builder, b)
                .filter(|&(it, has_sign)| has_sign == signed && builder.type_of(it) == ty)?
                .0
        }
    };
    let op = match op {
        Comparison::Less if !signed => Comparison::LessUnsigned,
        Comparison::LessOrEqual if !signed => Comparison::LessOrEqualUnsigned,
        _ => op,
    };
    Some(builder.pure(Op::Compare(op), &[narrow, narrow_b], Type::Bool))
}

fn select(builder: &mut Builder, condition: Value, a: Value, b: Value) -> Option<Value> {
    let ty = builder.type_of(a);
    let not = Op::Unary(UnaryOp::Not);
    if let Some(bits) = builder.as_constant(condition) {
        return Some(if bits == 0 { b } else { a });
    }
    if let Some(opposite) = operand_of(builder, condition, &not) {
        return Some(builder.pure(Op::Select, &[opposite, b, a], ty));
    }
    match (builder.as_constant(a), builder.as_constant(b)) {
        _ if a == b => Some(a),
        _ if b == condition => Some(builder.binary(BinaryOp::And, condition, a)),
        _ if a == condition => Some(builder.binary(BinaryOp::Or, condition, b)),
        (_, Some(0)) if ty == Type::Bool => Some(builder.binary(BinaryOp::And, condition, a)),
        (Some(1), _) if ty == Type::Bool => Some(builder.binary(BinaryOp::Or, condition, b)),
        _ if ty.is_float() || ty == Type::Bool => None,
        // `&&` and `||` choose between truth values that were widened to `int`.
        _ if is_truth(builder, a) && is_truth(builder, b) => {
            let zero = builder.constant(0, ty);
            let [a, b] = [a, b]
                .map(|it| builder.pure(Op::Compare(Comparison::NotEqual), &[it, zero], Type::Bool));
            let chosen = builder.pure(Op::Select, &[condition, a, b], Type::Bool);
            Some(builder.convert(chosen, false, ty))
        }
        _ => None,
    }
}

fn is_truth(builder: &Builder, value: Value) -> bool {
    let is_widened =
        |(narrow, signed): (Value, bool)| !signed && builder.type_of(narrow) == Type::Bool;
    builder.as_constant(value).is_some_and(|bits| bits <= 1)
        || as_extension(builder, value).is_some_and(is_widened)
}

fn convert(builder: &mut Builder, a: Value, signed: bool, to: Type) -> Option<Value> {
    let from = builder.type_of(a);
    if from == to {
        return Some(a);
    }
    if from.is_float() || to.is_float() {
        return None;
    }
    let narrows = to.bits() < from.bits();
    if let Some((inner, was_signed)) = as_extension(builder, a)
        && (narrows || signed || !was_signed)
    {
        return Some(builder.convert(inner, was_signed, to));
    }
    if !narrows {
        return None;
    }
    // The low bits of a sum or product need only the low bits of its parts, so `int i = get_global_id(0)` never
    // needs 64-bit lanes.
    if from == Type::I64 && to == Type::I32 && is_cheap_to_narrow(builder, a, 3) {
        let (op, operands) = builder.definition(a).filter(|(op, _)| matches!(op, Op::Binary(_)))?;
        let operands =
            [operands[0], operands[1]].map(|operand| builder.convert(operand, false, to));
        return Some(builder.pure(op, &operands, to));
    }
    signed.then(|| builder.convert(a, false, to))
}

fn is_cheap_to_narrow(builder: &Builder, value: Value, depth: u32) -> bool {
    use BinaryOp::{Add, And, Multiply, Or, Subtract, Xor};
    match builder.definition(value) {
        Some((Op::Constant(_) | Op::Field(_) | Op::ArgumentPart { .. }, _)) => true,
        Some((Op::Binary(Add | Subtract | Multiply | And | Or | Xor), operands)) => {
            depth > 0
                && operands.iter().all(|&operand| is_cheap_to_narrow(builder, operand, depth - 1))
        }
        _ => as_extension(builder, value).is_some(),
    }
}

fn pointer_add(builder: &mut Builder, pointer: Value, bytes: Value) -> Option<Value> {
    let bytes = builder.as_constant(bytes)?;
    if bytes == 0 {
        return Some(pointer);
    }
    let (root, earlier) = builder.as_with_constant(pointer, &Op::PointerAdd)?;
    let total = builder.constant(earlier.wrapping_add(bytes), Type::I64);
    Some(builder.pure(Op::PointerAdd, &[root, total], Type::I64))
}
