//! Arithmetic and comparisons of integers, truth values and pointers. The optimizer has widened those of small ones.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use clspec_compiler::ir::{BinaryOp, Comparison, Op, Type, UnaryOp, pointer};
use num_traits::{WrappingAdd, WrappingMul, WrappingNeg, WrappingShl, WrappingShr, WrappingSub};

use super::map::{map_running, map1, map2, truth};
use super::{Operation, Step};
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

impl Integer for u32 {
    type Signed = i32;
}

impl Integer for u64 {
    type Signed = i64;
}

pub(super) fn step(it: &Operation<'_>) -> Step {
    use BinaryOp::*;
    match *it.op {
        Op::PointerAdd => map2(it, pointer::add),
        Op::Binary(Min) => map2(it, i32::min),
        Op::Binary(Max) => map2(it, i32::max),
        Op::Binary(MinUnsigned) => map2(it, u32::min),
        Op::Binary(MaxUnsigned) => map2(it, u32::max),
        Op::Binary(RotateLeft) => map2(it, u32::rotate_left),
        Op::Binary(MultiplyHigh) => {
            map2(it, |a: i32, b| ((i64::from(a) * i64::from(b)) >> 32) as i32)
        }
        Op::Binary(MultiplyHighUnsigned) => {
            map2(it, |a: u32, b| ((u64::from(a) * u64::from(b)) >> 32) as u32)
        }
        _ if it.operand_types[0] == Type::I64 => of_type::<u64>(it),
        _ => of_type::<u32>(it),
    }
}

fn of_type<T: Integer>(it: &Operation<'_>) -> Step {
    use BinaryOp::{Divide, DivideUnsigned, Remainder, RemainderUnsigned};
    let count = |bits: T| bits.into() as u32;
    match *it.op {
        Op::Unary(UnaryOp::Negate) => map1(it, |a: T| a.wrapping_neg()),
        Op::Unary(UnaryOp::Not) => map1(it, T::not),
        Op::Binary(BinaryOp::Add) => map2(it, |a: T, b| a.wrapping_add(&b)),
        Op::Binary(BinaryOp::Subtract) => map2(it, |a: T, b| a.wrapping_sub(&b)),
        Op::Binary(BinaryOp::Multiply) => map2(it, |a: T, b| a.wrapping_mul(&b)),
        Op::Binary(op @ (Divide | DivideUnsigned | Remainder | RemainderUnsigned)) => {
            divide::<T>(it, op)
        }
        Op::Binary(BinaryOp::And) => map2(it, T::bitand),
        Op::Binary(BinaryOp::Or) => map2(it, T::bitor),
        Op::Binary(BinaryOp::Xor) => map2(it, T::bitxor),
        Op::Binary(BinaryOp::ShiftLeft) => map2(it, move |a: T, b| a.wrapping_shl(count(b))),
        Op::Binary(BinaryOp::ShiftRightUnsigned) => {
            map2(it, move |a: T, b| a.wrapping_shr(count(b)))
        }
        Op::Binary(BinaryOp::ShiftRight) => {
            map2(it, move |a: T::Signed, b| a.wrapping_shr(count(bytemuck::cast(b))))
        }
        Op::Compare(Comparison::Equal) => map2(it, |a: T, b| truth(a == b)),
        Op::Compare(Comparison::NotEqual) => map2(it, |a: T, b| truth(a != b)),
        Op::Compare(Comparison::Less) => map2(it, |a: T::Signed, b| truth(a < b)),
        Op::Compare(Comparison::LessOrEqual) => map2(it, |a: T::Signed, b| truth(a <= b)),
        Op::Compare(Comparison::LessUnsigned) => map2(it, |a: T, b| truth(a < b)),
        Op::Compare(Comparison::LessOrEqualUnsigned) => map2(it, |a: T, b| truth(a <= b)),
        _ => unreachable!("{:?} is not arithmetic", it.op),
    }
}

/// Dividing by zero gives zero.
fn divide<T: Integer>(it: &Operation<'_>, op: BinaryOp) -> Step {
    let ty = it.result_types[0];
    let signed = move |value: T| ty.signed(value.into());
    let unsigned = |value: T| -> u64 { value.into() };
    match op {
        BinaryOp::Divide => map_running(it, move |a, b| match signed(b) {
            0 => T::zeroed(),
            b => T::from_bits(signed(a).wrapping_div(b).cast_unsigned()),
        }),
        BinaryOp::Remainder => map_running(it, move |a, b| {
            T::from_bits(signed(a).checked_rem(signed(b)).unwrap_or(0).cast_unsigned())
        }),
        BinaryOp::DivideUnsigned => map_running(it, move |a, b| {
            T::from_bits(unsigned(a).checked_div(unsigned(b)).unwrap_or(0))
        }),
        _ => map_running(it, move |a, b| {
            T::from_bits(unsigned(a).checked_rem(unsigned(b)).unwrap_or(0))
        }),
    }
}
