//! Arithmetic and comparisons of floats and doubles. The optimizer has widened those of halves.

use bytemuck::Pod;
use clspec_compiler::ir::{BinaryOp, Comparison, Op, Type, UnaryOp};
use num_traits::Float;

use super::map::{map1, map2, map3, truth};
use super::{Operation, Step};

pub(super) fn step(it: &Operation<'_>) -> Step {
    match (it.op, it.operand_types[0]) {
        (Op::Unary(UnaryOp::RoundToEven), Type::F32) => map1(it, f32::round_ties_even),
        (Op::Unary(UnaryOp::RoundToEven), _) => map1(it, f64::round_ties_even),
        (_, Type::F32) => of_type::<f32>(it),
        _ => of_type::<f64>(it),
    }
}

fn of_type<T: Float + Pod>(it: &Operation<'_>) -> Step {
    match it.op {
        Op::Unary(UnaryOp::Negate) => map1(it, T::neg),
        Op::Unary(UnaryOp::SquareRoot) => map1(it, T::sqrt),
        Op::Unary(UnaryOp::RoundDown) => map1(it, T::floor),
        Op::Unary(UnaryOp::RoundUp) => map1(it, T::ceil),
        Op::Unary(UnaryOp::RoundToZero) => map1(it, T::trunc),
        Op::Binary(BinaryOp::Add) => map2(it, T::add),
        Op::Binary(BinaryOp::Subtract) => map2(it, T::sub),
        Op::Binary(BinaryOp::Multiply) => map2(it, T::mul),
        Op::Binary(BinaryOp::Divide) => map2(it, T::div),
        Op::Binary(BinaryOp::Min) => map2(it, |a: T, b| if b < a || a.is_nan() { b } else { a }),
        Op::Binary(BinaryOp::Max) => map2(it, |a: T, b| if b > a || a.is_nan() { b } else { a }),
        Op::MultiplyAdd => map3(it, T::mul_add),
        Op::Compare(Comparison::Equal) => map2(it, |a: T, b| truth(a == b)),
        Op::Compare(Comparison::NotEqual) => map2(it, |a: T, b| truth(a != b)),
        Op::Compare(Comparison::Less) => map2(it, |a: T, b| truth(a < b)),
        Op::Compare(Comparison::LessOrEqual) => map2(it, |a: T, b| truth(a <= b)),
        _ => unreachable!("floats have no {:?}", it.op),
    }
}
