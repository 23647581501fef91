//! Spells out the operations that the executor has no step for.

use super::builder::Builder;
use crate::ir::{BinaryOp, Comparison, Instruction, Op, Type, UnaryOp, Value, Values};

pub(super) fn expand(builder: &mut Builder, instruction: &Instruction) -> Option<Values> {
    let Instruction { op, operands, results, .. } = instruction;
    let (from, to) = (builder.type_of(*operands.first()?), builder.type_of(*results.first()?));
    let result = match *op {
        // A float has more than twice a half's digits, so rounding twice is harmless.
        Op::Binary(_) | Op::Compare(_) if from == Type::F16 => {
            let wide = [operands[0], operands[1]]
                .map(|operand| builder.convert(operand, false, Type::F32));
            let result =
                builder.pure(op.clone(), &wide, if to == Type::F16 { Type::F32 } else { to });
            builder.convert(result, false, to)
        }
        Op::Unary(UnaryOp::Negate) if from == Type::F16 => {
            let bits = builder.reinterpret(operands[0], Type::I16);
            let sign = builder.constant(0x8000, Type::I16);
            let negated = in_32_bits(builder, &Op::Binary(BinaryOp::Xor), &[bits, sign], Type::I16);
            builder.reinterpret(negated, to)
        }
        Op::Unary(_) | Op::Binary(_) | Op::Compare(_) if is_small(from) => {
            in_32_bits(builder, op, operands, to)
        }
        Op::Convert { signed } if is_small(from) && to.is_float() => {
            let wide = builder.convert(operands[0], signed, Type::I32);
            builder.convert(wide, true, to)
        }
        Op::Convert { signed } if from.is_float() && is_small(to) => {
            let highest = to.all_ones() >> u32::from(signed);
            let wide = builder.convert(operands[0], true, Type::I32);
            let raised =
                builder.binary_with(BinaryOp::Max, wide, if signed { !highest } else { 0 });
            let inside = builder.binary_with(BinaryOp::Min, raised, highest);
            builder.convert(inside, false, to)
        }
        Op::Convert { signed } if from == Type::Bool && (signed || to.is_float()) => {
            let truth = match to {
                Type::F16 => 0x3C00,
                Type::F32 => 1f32.to_bits().into(),
                Type::F64 => 1f64.to_bits(),
                _ => to.all_ones(),
            };
            let [truth, zero] = [truth, 0].map(|bits| builder.constant(bits, to));
            builder.pure(Op::Select, &[operands[0], truth, zero], to)
        }
        _ => return None,
    };
    Some(Values::from_slice(&[result]))
}

fn is_small(ty: Type) -> bool {
    matches!(ty, Type::I8 | Type::I16)
}

/// Does an operation of small integers on wider ones.
fn in_32_bits(builder: &mut Builder, op: &Op, operands: &[Value], to: Type) -> Value {
    use BinaryOp::{Divide, Remainder, ShiftLeft, ShiftRight, ShiftRightUnsigned};
    let signed = matches!(
        op,
        Op::Binary(Divide | Remainder | ShiftRight)
            | Op::Compare(Comparison::Less | Comparison::LessOrEqual)
    );
    let mut wide: Values =
        operands.iter().map(|&it| builder.convert(it, signed, Type::I32)).collect();
    if let Op::Binary(ShiftLeft | ShiftRight | ShiftRightUnsigned) = op {
        wide[1] = builder.binary_with(BinaryOp::And, wide[1], u64::from(to.bits() - 1));
    }
    let result = builder.pure(op.clone(), &wide, if to == Type::Bool { to } else { Type::I32 });
    builder.convert(result, false, to)
}
