//! Spells out the operations that the executor has no step for.

use super::builder::Builder;
use crate::ir::{Instruction, Op, Type, Values};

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
