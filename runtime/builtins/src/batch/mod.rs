//! The builtins over a structure of arrays, found by name at run time. This is the kernel executor's interface, and no
//! part of the public one.

mod columns;
pub(crate) mod conversions;
pub(crate) mod floats;
mod geometric;
mod integers;
mod shortcuts;

use clspec_api::{ClType, ScalarType};
use half::f16;

use crate::lane::convert::Mode;
use crate::number::Number;

/// Computes a builtin for many items at once.
///
/// `inputs` has a slice for each scalar component of each argument that is passed by value. `outputs` has one for each
/// component of the result, and then for each of what the function stores through a pointer. All hold the same number
/// of elements, and are aligned for their type. Given that, it never panics.
pub type BatchFn = fn(inputs: &[&[u8]], outputs: &mut [&mut [u8]]);

/// Evaluates `$body` with `$type` as the Rust type of a scalar, if that is a floating-point one.
macro_rules! with_float {
    ($scalar:expr, |$type:ident| $body:expr) => {
        with_type!($scalar, |$type| $body, Half: f16, Float: f32, Double: f64)
    };
}

/// The same for an integer.
macro_rules! with_integer {
    ($scalar:expr, |$type:ident| $body:expr) => {
        with_type!($scalar, |$type| $body,
            Char: i8, UChar: u8, Short: i16, UShort: u16, Int: i32, UInt: u32, Long: i64, ULong: u64)
    };
}

macro_rules! with_type {
    ($scalar:expr, |$type:ident| $body:expr, $($variant:ident: $rust:ty),*) => {
        match $scalar {
            $(ScalarType::$variant => {
                type $type = $rust;
                $body
            })*
            _ => None,
        }
    };
}

/// The function for an overload in the table of builtins, which `name` and `parameters` must match exactly.
///
/// Functions that work lane by lane have only their scalar overloads here, and relational ones give 1 or 0. The
/// geometric functions and the integer dot products have every width. What only moves values is left out: `select`,
/// `any`, `all`, `shuffle`, `as_*`, `vload*` and `vstore*`.
pub fn find(name: &str, parameters: &[ClType]) -> Option<BatchFn> {
    let first = *parameters.first()?;
    let (scalar, lanes) = (first.element()?, first.lanes()?);
    let found = with_float!(scalar, |F| geometric::find::<F>(name, lanes))
        .or_else(|| geometric::find_fast(name, lanes))
        .or_else(|| integers::find_dot(name, scalar, parameters.get(1)?.element()?));
    if found.is_some() || lanes > 1 {
        return found;
    }
    if let Some((to, mode)) = conversions::parse(name) {
        return with_float!(scalar, |From| conversion::<From>(to, mode))
            .or_else(|| with_integer!(scalar, |From| conversion::<From>(to, mode)));
    }
    with_float!(scalar, |F| floats::find::<F>(name))
        .or_else(|| with_integer!(scalar, |I| integers::find::<I>(name)))
        .or_else(|| integers::find_resizing(name, scalar))
}

fn conversion<From: Number>(to: ScalarType, mode: Mode) -> Option<BatchFn> {
    with_float!(to, |To| Some(conversions::find::<From, To>(mode)))
        .or_else(|| with_integer!(to, |To| Some(conversions::find::<From, To>(mode))))
}
