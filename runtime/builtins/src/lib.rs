//! OpenCL C's pure builtins on the CPU.
//!
#![cfg_attr(feature = "functions", doc = include_str!("../README.md"))]

#[doc(hidden)]
pub mod batch;
#[cfg(feature = "functions")]
mod functions;
#[cfg(feature = "functions")]
#[rustfmt::skip]
mod generated;
#[allow(unsafe_code)]
mod instructions;
mod lane;
mod number;
#[cfg(feature = "functions")]
pub mod slice;
#[cfg(feature = "functions")]
mod types;

#[cfg(feature = "functions")]
#[doc(no_inline)]
pub use half::f16;

#[cfg(feature = "functions")]
pub use self::generated::{functions::*, swizzles::*, traits, types::*};
pub use self::instructions::InstructionSet;
#[cfg(feature = "functions")]
pub use self::types::{
    Bytes, Float, Gentype, Halves, Indices, Integer, Lanes, Of, Operand, Scalar, Signed, Unsigned,
};
