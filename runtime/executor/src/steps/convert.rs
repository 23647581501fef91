//! Casts. The common ones are written here, and the others are `convert_*` builtins.

use clspec_api::{ClType, ScalarType};
use clspec_compiler::ir::Type::{self, F16, F32, F64, I32, I64};

use super::map::map1;
use super::{Operation, Step, builtin};
use crate::registers::Word;

pub(super) fn step(it: &Operation<'_>, signed: bool) -> Step {
    let (from, to) = (it.operand_types[0], it.result_types[0]);
    match (from, to, signed) {
        _ if !from.is_float() && !to.is_float() => match (from.size(), to.size()) {
            (8, 8) => between_integers::<u64, u64>(it, signed),
            (8, _) => between_integers::<u64, u32>(it, signed),
            (_, 8) => between_integers::<u32, u64>(it, signed),
            _ => between_integers::<u32, u32>(it, signed),
        },
        (I32, F32, true) => map1(it, |a: i32| a as f32),
        (I32, F32, false) => map1(it, |a: u32| a as f32),
        (I32, F64, true) => map1::<i32, _>(it, f64::from),
        (I32, F64, false) => map1::<u32, _>(it, f64::from),
        (I64, F32, true) => map1(it, |a: i64| a as f32),
        (I64, F32, false) => map1(it, |a: u64| a as f32),
        (I64, F64, true) => map1(it, |a: i64| a as f64),
        (I64, F64, false) => map1(it, |a: u64| a as f64),
        (F32, I64, true) => map1(it, |a: f32| a as i64),
        (F32, I64, false) => map1(it, |a: f32| a as u64),
        (F32, I32, true) => map1(it, |a: f32| a as i32),
        (F32, F64, _) => map1::<f32, _>(it, f64::from),
        (F64, F32, _) => map1(it, |a: f64| a as f32),
        _ => {
            let saturation = if from.is_float() && !to.is_float() { "_sat" } else { "" };
            let name = format!("convert_{}{saturation}", scalar(to, signed).name());
            builtin::call(it, &name, &[ClType::Scalar(scalar(from, signed))])
        }
    }
}

fn between_integers<From: Word, To: Word>(it: &Operation<'_>, signed: bool) -> Step {
    let (from, kept) = (it.operand_types[0], it.result_types[0].all_ones());
    let (own, sign) = (from.all_ones(), u64::from(signed) << (from.bits() - 1));
    map1(it, move |a: From| To::from_bits((a.into() & own ^ sign).wrapping_sub(sign) & kept))
}

fn scalar(ty: Type, signed: bool) -> ScalarType {
    match ty {
        F16 => ScalarType::Half,
        F32 => ScalarType::Float,
        F64 => ScalarType::Double,
        _ => ScalarType::integer(ty.size(), signed).expect("there is an integer of each size"),
    }
}
