#![doc = include_str!("../README.md")]

#[doc(hidden)]
pub mod batch;
pub mod slice;

#[allow(unsafe_code)]
mod instructions;
mod lane;
mod number;

pub use self::instructions::InstructionSet;
