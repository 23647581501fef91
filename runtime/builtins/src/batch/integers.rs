//! The batches of the functions that take integers.

use clspec_api::ScalarType::{self, Char, Int, Short, UChar, UInt, ULong, UShort};
use half::f16;

use super::BatchFn;
use super::columns::batch;
use crate::lane::{common, exact, integer, relational};
use crate::number::Integer;

pub fn find<I: Integer>(name: &str) -> Option<BatchFn> {
    Some(match name {
        "abs" => batch!(true, integer::abs(x: I)),
        "clz" => batch!(true, integer::clz(x: I)),
        "popcount" => batch!(true, integer::popcount(x: I)),
        "mul_hi" => batch!(true, integer::mul_hi(x: I, y: I)),
        "rotate" => batch!(true, integer::rotate(x: I, count: I)),
        "max" => batch!(true, common::max(x: I, y: I)),
        "min" => batch!(true, common::min(x: I, y: I)),
        "clamp" => batch!(true, common::clamp(x: I, lowest: I, highest: I)),
        "mul24" if const { I::WIDTH == 32 } => batch!(true, integer::mul24(x: I, y: I)),
        "mad24" if const { I::WIDTH == 32 } => batch!(true, integer::mad24(x: I, y: I, z: I)),
        "add_sat" => batch!(false, integer::add_sat(x: I, y: I)),
        "sub_sat" => batch!(false, integer::sub_sat(x: I, y: I)),
        "bit_reverse" => batch!(false, integer::bit_reverse(x: I)),
        "ctz" => batch!(false, integer::ctz(x: I)),
        "abs_diff" => batch!(false, integer::abs_diff(x: I, y: I)),
        "hadd" => batch!(false, integer::hadd(x: I, y: I)),
        "rhadd" => batch!(false, integer::rhadd(x: I, y: I)),
        "mad_hi" => batch!(false, integer::mad_hi(x: I, y: I, z: I)),
        "mad_sat" => batch!(false, integer::mad_sat(x: I, y: I, z: I)),
        "bitselect" => batch!(false, relational::bitselect(x: I, y: I, mask: I)),
        "bitfield_insert" => {
            batch!(false, integer::bitfield_insert(base: I, insert: I, offset: u32, count: u32))
        }
        "bitfield_extract_signed" => {
            batch!(false, integer::bitfield_extract_signed(base: I, offset: u32, count: u32))
        }
        "bitfield_extract_unsigned" => {
            batch!(false, integer::bitfield_extract_unsigned(base: I, offset: u32, count: u32))
        }
        _ => return None,
    })
}

/// The functions whose result has another type for each type of their first argument.
pub fn find_resizing(name: &str, first: ScalarType) -> Option<BatchFn> {
    Some(match (name, first) {
        ("nan", UShort) => batch!(false, exact::nan::<f16>(code: u16)),
        ("nan", UInt) => batch!(false, exact::nan::<f32>(code: u32)),
        ("nan", ULong) => batch!(false, exact::nan::<f64>(code: u64)),
        ("upsample", Char | UChar) => upsample::<u8, u16>(),
        ("upsample", Short | UShort) => upsample::<u16, u32>(),
        ("upsample", Int | UInt) => upsample::<u32, u64>(),
        _ => return None,
    })
}

/// The result's bits are the same whether `high` is signed or not.
fn upsample<I: Integer, Doubled: Integer>() -> BatchFn {
    batch!(false, integer::upsample::<I, Doubled>(high: I, low: I::Bits))
}

/// The integer dot products, by the element types of their first two arguments.
pub fn find_dot(name: &str, first: ScalarType, second: ScalarType) -> Option<BatchFn> {
    if let Some((function, signs)) = name.split_once("_4x8packed_") {
        return match signs {
            "uu_uint" => packed_dot::<u8, u8, u32>(function),
            "ss_int" => packed_dot::<i8, i8, i32>(function),
            "us_int" => packed_dot::<u8, i8, i32>(function),
            "su_int" => packed_dot::<i8, u8, i32>(function),
            _ => None,
        };
    }
    match (first, second) {
        (UChar, UChar) => dot::<u8, u8, u32>(name),
        (Char, Char) => dot::<i8, i8, i32>(name),
        (UChar, Char) => dot::<u8, i8, i32>(name),
        (Char, UChar) => dot::<i8, u8, i32>(name),
        _ => None,
    }
}

fn dot<A: Integer, B: Integer, Sum: Integer>(name: &str) -> Option<BatchFn> {
    Some(match name {
        "dot" => batch!(true, integer::dot::<A, B, Sum>(a: [A; 4], b: [B; 4])),
        "dot_acc_sat" => batch!(false, integer::dot_acc_sat(a: [A; 4], b: [B; 4], sum: Sum)),
        _ => return None,
    })
}

fn packed_dot<A: Integer, B: Integer, Sum: Integer>(name: &str) -> Option<BatchFn> {
    Some(match name {
        "dot" => batch!(true, integer::dot_packed::<A, B, Sum>(a: u32, b: u32)),
        "dot_acc_sat" => {
            batch!(false, integer::dot_acc_sat_packed::<A, B, Sum>(a: u32, b: u32, sum: Sum))
        }
        _ => return None,
    })
}
