//! Arithmetic and comparisons of integers, truth values and pointers.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use clspec_compiler::ir::{BinaryOp, Comparison, Op, Type, UnaryOp, pointer};
use num_traits::{WrappingAdd, WrappingMul, WrappingNeg, WrappingShl, WrappingShr, WrappingSub};

use super::map::{map_with_shared, map1, map2};
use super::{Operation, divide};
use crate::isa::{Baseline, Isa, Step};
use crate::registers::Word;

/// An unsigned integer, with the signed one of its size.
trait Integer:
    Word
    + PartialOrd
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + WrappingAdd
    + WrappingSub
    + WrappingMul
    + WrappingNeg
    + WrappingShl
    + WrappingShr
{
    type Signed: bytemuck::Pod + PartialOrd + WrappingShr + Send + Sync;
}

impl Integer for u8 {
    type Signed = i8;
}

impl Integer for u16 {
    type Signed = i16;
}

impl Integer for u32 {
    type Signed = i32;
}

impl Integer for u64 {
    type Signed = i64;
}

pub(super) fn step(isa: impl Isa, it: &Operation<'_>) -> Step {
    match (it.op, it.operand_types[0]) {
        (Op::PointerAdd, _) => map2(isa, it, pointer::add),
        (Op::Unary(_), Type::Bool) => map1(isa, it, |a: u8| a ^ 1),
        (Op::Binary(BinaryOp::And), Type::Bool) => map2(isa, it, u8::bitand),
        (Op::Binary(BinaryOp::Or), Type::Bool) => map2(isa, it, u8::bitor),
        // C does arithmetic on small integers only in vectors, and the baseline's instructions cover 8 or 16 of those.
        (_, Type::Bool | Type::I8) => of_type::<u8>(Baseline, it),
        (_, Type::I16) => of_type::<u16>(Baseline, it),
        (_, Type::I32) => of_type::<u32>(isa, it),
        _ => of_type::<u64>(isa, it),
    }
}

fn of_type<T: Integer>(isa: impl Isa, it: &Operation<'_>) -> Step {
    match *it.op {
        Op::Unary(UnaryOp::Negate) => map1(isa, it, |a: T| a.wrapping_neg()),
        Op::Unary(UnaryOp::Not) => map1(isa, it, T::not),
        Op::Binary(op) => binary::<T>(isa, it, op),
        Op::Compare(Comparison::Equal) => map2(isa, it, |a: T, b| u8::from(a == b)),
        Op::Compare(Comparison::NotEqual) => map2(isa, it, |a: T, b| u8::from(a != b)),
        Op::Compare(Comparison::Less) => map2(isa, it, |a: T::Signed, b| u8::from(a < b)),
        Op::Compare(Comparison::LessOrEqual) => map2(isa, it, |a: T::Signed, b| u8::from(a <= b)),
        Op::Compare(Comparison::LessUnsigned) => map2(isa, it, |a: T, b| u8::from(a < b)),
        Op::Compare(Comparison::LessOrEqualUnsigned) => map2(isa, it, |a: T, b| u8::from(a <= b)),
        _ => unreachable!("{:?} is not arithmetic", it.op),
    }
}

fn binary<T: Integer>(isa: impl Isa, it: &Operation<'_>, op: BinaryOp) -> Step {
    let count = |bits: T| bits.into() as u32;
    match op {
        BinaryOp::Add => map2(isa, it, |a: T, b| a.wrapping_add(&b)),
        BinaryOp::Subtract => map2(isa, it, |a: T, b| a.wrapping_sub(&b)),
        BinaryOp::Multiply if it.constant(1).is_some_and(u64::is_power_of_two) => map_with_shared(
            isa,
            it,
            |b: T| b.into().trailing_zeros(),
            |a, count| a.wrapping_shl(count),
        ),
        BinaryOp::Multiply => map2(isa, it, |a: T, b| a.wrapping_mul(&b)),
        BinaryOp::And => map2(isa, it, T::bitand),
        BinaryOp::Or => map2(isa, it, T::bitor),
        BinaryOp::Xor => map2(isa, it, T::bitxor),
        BinaryOp::ShiftLeft => map2(isa, it, move |a: T, b| a.wrapping_shl(count(b))),
        BinaryOp::ShiftRightUnsigned => map2(isa, it, move |a: T, b| a.wrapping_shr(count(b))),
        BinaryOp::ShiftRight => {
            map2(isa, it, move |a: T::Signed, b| a.wrapping_shr(count(bytemuck::cast(b))))
        }
        BinaryOp::Divide
        | BinaryOp::DivideUnsigned
        | BinaryOp::Remainder
        | BinaryOp::RemainderUnsigned => divide::step(isa, it, op),
    }
}
