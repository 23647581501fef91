//! Arithmetic and comparisons of floats and doubles. The optimizer has widened those of halves.

use bytemuck::Pod;
use clspec_compiler::ir::{BinaryOp, Comparison, Op, Type};
use num_traits::Float;

use super::Operation;
use super::map::{map1, map2};
use crate::isa::{Isa, Step};

pub(super) fn step(isa: impl Isa, it: &Operation<'_>) -> Step {
    match it.operand_types[0] {
        Type::F16 => map1(isa, it, |bits: u16| bits ^ 0x8000),
        Type::F32 => of_type::<f32>(isa, it),
        _ => of_type::<f64>(isa, it),
    }
}

fn of_type<T: Float + Pod>(isa: impl Isa, it: &Operation<'_>) -> Step {
    match it.op {
        Op::Unary(_) => map1(isa, it, T::neg),
        Op::Binary(BinaryOp::Add) => map2(isa, it, T::add),
        Op::Binary(BinaryOp::Subtract) => map2(isa, it, T::sub),
        Op::Binary(BinaryOp::Multiply) => map2(isa, it, T::mul),
        Op::Binary(BinaryOp::Divide) => map2(isa, it, T::div),
        Op::Compare(Comparison::Equal) => map2(isa, it, |a: T, b| u8::from(a == b)),
        Op::Compare(Comparison::NotEqual) => map2(isa, it, |a: T, b| u8::from(a != b)),
        Op::Compare(Comparison::Less) => map2(isa, it, |a: T, b| u8::from(a < b)),
        Op::Compare(Comparison::LessOrEqual) => map2(isa, it, |a: T, b| u8::from(a <= b)),
        _ => unreachable!("floats have no {:?}", it.op),
    }
}
