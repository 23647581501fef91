//! Spells out the work-item functions, as a part that a whole batch shares plus a small part for each work-item.

use super::builder::Builder;
use crate::ir::BinaryOp::{Add, DivideUnsigned, Multiply, RemainderUnsigned, Subtract};
use crate::ir::{
    Comparison, Field, Instruction, Lane, Op, Query, SUB_GROUP_SIZE, Type, Value, Values,
};

const SUB_GROUP: u64 = SUB_GROUP_SIZE as u64;

pub(super) fn expand(builder: &mut Builder, instruction: &Instruction) -> Option<Values> {
    let Op::WorkItem(query) = instruction.op else { return None };
    let value = match instruction.operands[..] {
        [dimension] => in_any_dimension(builder, query, dimension),
        _ => without_dimension(builder, query),
    };
    Some(Values::from_slice(&[builder.convert(
        value,
        false,
        builder.type_of(instruction.results[0]),
    )]))
}

fn field(builder: &mut Builder, field: Field) -> Value {
    builder.pure(Op::Field(field), &[], Type::I64)
}

fn lane(builder: &mut Builder, lane: Lane) -> Value {
    let narrow = builder.pure(Op::Lane(lane), &[], Type::I32);
    builder.convert(narrow, false, Type::I64)
}

fn sum(builder: &mut Builder, shared: Field, own: Lane) -> Value {
    let (shared, own) = (field(builder, shared), lane(builder, own));
    builder.binary(Add, shared, own)
}

fn in_any_dimension(builder: &mut Builder, query: Query, dimension: Value) -> Value {
    let is_size = matches!(
        query,
        Query::GlobalSize | Query::LocalSize | Query::EnqueuedLocalSize | Query::GroupCount
    );
    let mut result = builder.constant(u64::from(is_size), Type::I64);
    for axis in 0..3 {
        let number = builder.constant(axis.into(), builder.type_of(dimension));
        let is_asked =
            builder.pure(Op::Compare(Comparison::Equal), &[dimension, number], Type::Bool);
        let value = along(builder, query, axis);
        result = builder.pure(Op::Select, &[is_asked, value, result], Type::I64);
    }
    result
}

fn along(builder: &mut Builder, query: Query, axis: u8) -> Value {
    match query {
        Query::GlobalId if axis == 0 => sum(builder, Field::Origin(0), Lane::Column),
        Query::GlobalId => sum(builder, Field::Origin(axis), Lane::LocalId(axis)),
        Query::GroupId if axis == 0 => sum(builder, Field::Group(0), Lane::Slot),
        Query::GroupId => field(builder, Field::Group(axis)),
        Query::LocalId => lane(builder, Lane::LocalId(axis)),
        Query::GlobalSize => field(builder, Field::GlobalSize(axis)),
        Query::GlobalOffset => field(builder, Field::GlobalOffset(axis)),
        Query::LocalSize => field(builder, Field::LocalSize(axis)),
        Query::EnqueuedLocalSize => field(builder, Field::EnqueuedLocalSize(axis)),
        Query::GroupCount => field(builder, Field::GroupCount(axis)),
        _ => unreachable!("{query:?} takes no dimension"),
    }
}

fn without_dimension(builder: &mut Builder, query: Query) -> Value {
    let linear = lane(builder, Lane::LocalLinearId);
    match query {
        Query::Dimensions => field(builder, Field::Dimensions),
        Query::LocalLinearId => linear,
        Query::GlobalLinearId => {
            (0..3).rev().fold(builder.constant(0, Type::I64), |above, axis| {
                let [id, offset, size] = [Query::GlobalId, Query::GlobalOffset, Query::GlobalSize]
                    .map(|query| along(builder, query, axis));
                let (rows, within) =
                    (builder.binary(Multiply, above, size), builder.binary(Subtract, id, offset));
                builder.binary(Add, rows, within)
            })
        }
        Query::SubGroupId => builder.binary_with(DivideUnsigned, linear, SUB_GROUP),
        Query::SubGroupLocalId => builder.binary_with(RemainderUnsigned, linear, SUB_GROUP),
        Query::SubGroupCount => count_sub_groups(builder, Field::LocalSize),
        Query::EnqueuedSubGroupCount => count_sub_groups(builder, Field::EnqueuedLocalSize),
        Query::MaxSubGroupSize => {
            let items = group_size(builder, Field::EnqueuedLocalSize);
            at_most_a_sub_group(builder, items)
        }
        Query::SubGroupSize => {
            let id = builder.binary_with(DivideUnsigned, linear, SUB_GROUP);
            let (items, before) = (
                group_size(builder, Field::LocalSize),
                builder.binary_with(Multiply, id, SUB_GROUP),
            );
            let rest = builder.binary(Subtract, items, before);
            at_most_a_sub_group(builder, rest)
        }
        _ => unreachable!("{query:?} takes a dimension"),
    }
}

fn group_size(builder: &mut Builder, side: fn(u8) -> Field) -> Value {
    let [x, y, z] = [0, 1, 2].map(|axis| field(builder, side(axis)));
    let area = builder.binary(Multiply, x, y);
    builder.binary(Multiply, area, z)
}

fn count_sub_groups(builder: &mut Builder, side: fn(u8) -> Field) -> Value {
    let items = group_size(builder, side);
    let rounded_up = builder.binary_with(Add, items, SUB_GROUP - 1);
    builder.binary_with(DivideUnsigned, rounded_up, SUB_GROUP)
}

fn at_most_a_sub_group(builder: &mut Builder, items: Value) -> Value {
    let most = builder.constant(SUB_GROUP, Type::I64);
    let is_less = builder.pure(Op::Compare(Comparison::LessUnsigned), &[items, most], Type::Bool);
    builder.pure(Op::Select, &[is_less, items, most], Type::I64)
}
