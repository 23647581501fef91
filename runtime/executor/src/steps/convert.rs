//! Casts. The common ones are written here, and the others are `convert_*` builtins.

use clspec_api::{ClType, ScalarType};
use clspec_compiler::ir::Type::{self, Bool, F16, F32, F64, I8, I16, I32, I64};

use super::map::map1;
use super::{Operation, builtin};
use crate::isa::{Isa, Step, saturate_to_i32};

pub(super) fn step(isa: impl Isa, it: &Operation<'_>, signed: bool) -> Step {
    let (from, to) = (it.operand_types[0], it.result_types[0]);
    match (from, to, signed) {
        (I64, I32, _) => map1(isa, it, |a: u64| a as u32),
        (I32, I16, _) => map1(isa, it, |a: u32| a as u16),
        (I32, I8, _) => map1(isa, it, |a: u32| a as u8),
        (I32, I64, true) => map1::<i32, _>(isa, it, i64::from),
        (I32, I64, false) => map1::<u32, _>(isa, it, u64::from),
        (I16, I32, true) => map1::<i16, _>(isa, it, i32::from),
        (I16, I32, false) => map1::<u16, _>(isa, it, u32::from),
        (I8, I32, true) => map1::<i8, _>(isa, it, i32::from),
        (I8 | Bool, I32, false) => map1::<u8, _>(isa, it, u32::from),
        (I32, F32, true) => map1(isa, it, |a: i32| a as f32),
        (I32, F32, false) => map1(isa, it, |a: u32| a as f32),
        (I8, F32, false) => map1::<u8, _>(isa, it, f32::from),
        (I32, F64, true) => map1::<i32, _>(isa, it, f64::from),
        (F32, I32, true) => map1(isa, it, saturate_to_i32),
        (F32, F64, _) => map1::<f32, _>(isa, it, f64::from),
        (F64, F32, _) => map1(isa, it, |a: f64| a as f32),
        _ => {
            let saturation = if from.is_float() && !to.is_float() { "_sat" } else { "" };
            let name = format!("convert_{}{saturation}", scalar(to, signed).name());
            builtin::call(it, &name, &[ClType::Scalar(scalar(from, signed))])
        }
    }
}

fn scalar(ty: Type, signed: bool) -> ScalarType {
    match ty {
        F16 => ScalarType::Half,
        F32 => ScalarType::Float,
        F64 => ScalarType::Double,
        _ => ScalarType::integer(ty.size(), signed).expect("there is an integer of each size"),
    }
}
