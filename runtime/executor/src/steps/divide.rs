//! Integer division, which no instruction set has for vectors. Doubles hold 32-bit integers, and do have it.

use bytemuck::Pod;
use clspec_compiler::ir::{BinaryOp, Type};

use super::Operation;
use super::map::{map_running, map_with_shared, map2};
use crate::isa::{Isa, Step};

pub(super) fn step(isa: impl Isa, it: &Operation<'_>, op: BinaryOp) -> Step {
    let ty = it.result_types[0];
    match op {
        _ if ty != Type::I32 || !it.results[0].is_varying() => one_at_a_time(it, op, ty),
        BinaryOp::Divide => in_doubles::<i32, false>(isa, it),
        BinaryOp::Remainder => in_doubles::<i32, true>(isa, it),
        BinaryOp::DivideUnsigned => in_doubles::<u32, false>(isa, it),
        _ => in_doubles::<u32, true>(isa, it),
    }
}

fn one_at_a_time(it: &Operation<'_>, op: BinaryOp, ty: Type) -> Step {
    map_running(it, move |a, b| match op {
        _ if b == 0 => 0,
        BinaryOp::Divide => ty.signed(a).wrapping_div(ty.signed(b)).cast_unsigned(),
        BinaryOp::Remainder => ty.signed(a).wrapping_rem(ty.signed(b)).cast_unsigned(),
        BinaryOp::DivideUnsigned => a / b,
        _ => a % b,
    })
}

fn in_doubles<T: Pod + Into<f64>, const IS_REMAINDER: bool>(
    isa: impl Isa,
    it: &Operation<'_>,
) -> Step {
    if it.operands[1].is_varying() {
        return map2(isa, it, |a: T, b| finish::<T, IS_REMAINDER>(a, b, a.into() / b.into()));
    }
    // With a half added to it, the dividend is at least 0.5 / b from giving a whole quotient, which is far more than
    // the error of multiplying by a reciprocal.
    let prepare = |b: T| (b, 1.0 / b.into());
    map_with_shared(isa, it, prepare, |a, (b, reciprocal)| {
        finish::<T, IS_REMAINDER>(a, b, (a.into() + 0.5f64.copysign(a.into())) * reciprocal)
    })
}

#[inline(always)]
fn finish<T: Pod, const IS_REMAINDER: bool>(a: T, b: T, quotient: f64) -> T {
    // Adding this leaves a whole number's two's complement in the low bits.
    const SHIFTER: f64 = (3u64 << 51) as f64;
    let (a, b): (u32, u32) = (bytemuck::cast(a), bytemuck::cast(b));
    let quotient = (quotient.trunc() + SHIFTER).to_bits() as u32;
    let result = if IS_REMAINDER { a.wrapping_sub(quotient.wrapping_mul(b)) } else { quotient };
    bytemuck::cast(if b == 0 { 0 } else { result })
}
