//! Finds the integers that grow by a known amount from each work-item to the next.
//!
//! That holds within each aligned run of [`SPAN`](super::SPAN) lanes, and for idle lanes too, since arithmetic is
//! done for those as well. A stride wraps in the type of its value.

use super::Arrangement;
use crate::ir::BinaryOp::{
    Add, Divide, DivideUnsigned, Multiply, Remainder, RemainderUnsigned, Subtract,
};
use crate::ir::{Function, Instruction, Lane, Op, Type};

pub(super) fn find(
    function: &Function,
    is_varying: &[bool],
    arrangement: Arrangement,
) -> Vec<Option<u64>> {
    let mut strides: Vec<Option<u64>> =
        is_varying.iter().map(|&varies| (!varies).then_some(0)).collect();
    let mut makers = vec![None; strides.len()];
    for Instruction { op, operands, results, .. } in function.instructions() {
        let &[result] = &results[..] else { continue };
        makers[result.index()] = Some(op);
        let ty = function.type_of(result);
        if !is_varying[result.index()] || ty.is_float() {
            continue;
        }
        let stride = |index: usize| strides[operands[index].index()];
        let maker = |index: usize| makers[operands[index].index()];
        let is_flat = (0..operands.len()).all(|index| stride(index) == Some(0));
        let found = match *op {
            Op::Lane(lane) => of_lane(lane, arrangement),
            Op::Binary(Add) => stride(0).zip(stride(1)).map(|(a, b)| a.wrapping_add(b)),
            Op::Binary(Subtract) => stride(0).zip(stride(1)).map(|(a, b)| a.wrapping_sub(b)),
            // Division skips idle lanes.
            Op::Binary(Divide | DivideUnsigned | Remainder | RemainderUnsigned) => None,
            Op::Binary(_) | Op::Unary(_) | Op::Compare(_) | Op::Select if is_flat => Some(0),
            Op::Binary(Multiply) => match maker(1) {
                Some(&Op::Constant(factor)) => stride(0).map(|stride| stride.wrapping_mul(factor)),
                _ => None,
            },
            Op::Convert { .. } => {
                let from = function.type_of(operands[0]);
                // Widening keeps a stride only if the narrow value cannot wrap.
                let is_kept =
                    is_flat || ty.bits() < from.bits() || matches!(maker(0), Some(Op::Lane(_)));
                stride(0).filter(|_| is_kept && from.size() >= 4 && !from.is_float())
            }
            _ => None,
        };
        strides[result.index()] =
            found.filter(|_| matches!(ty, Type::I32 | Type::I64 | Type::Bool));
    }
    strides
}

fn of_lane(lane: Lane, arrangement: Arrangement) -> Option<u64> {
    match lane {
        Lane::Column if arrangement.is_row() => Some(1),
        Lane::LocalLinearId if !arrangement.is_packed => Some(1),
        _ if !arrangement.has_whole_spans => None,
        Lane::Column | Lane::LocalId(0) | Lane::LocalLinearId => Some(1),
        Lane::LocalId(_) | Lane::Slot => Some(0),
    }
}
