//! OpenCL C's eleven scalar types as traits, so that each builtin is written once.

mod float;
mod half;
mod integer;
#[allow(unsafe_code)]
mod truncate;

pub use self::float::{Float, Real};
pub use self::integer::Integer;
use crate::lane::convert::Mode;

/// One of OpenCL C's scalar types: `i8` to `u64`, `f16`, `f32` or `f64`.
pub trait Number: bytemuck::Pod + PartialOrd + Sealed {
    /// The unsigned integer of the same size.
    #[doc(hidden)]
    type Bits: Integer;

    /// How many significant bits a value can have.
    #[doc(hidden)]
    const DIGITS: u32;

    #[doc(hidden)]
    const IS_FLOAT: bool;

    #[doc(hidden)]
    fn bits(self) -> Self::Bits;

    #[doc(hidden)]
    fn with_bits(bits: Self::Bits) -> Self;

    /// Calls whichever of the next two methods takes this type.
    #[doc(hidden)]
    fn convert<To: Number>(self, mode: Mode) -> To;

    #[doc(hidden)]
    fn convert_integer<From: Integer>(value: From, mode: Mode) -> Self;

    #[doc(hidden)]
    fn convert_real<From: Real>(value: From, mode: Mode) -> Self;
}

/// Keeps other crates from implementing [`Number`].
pub trait Sealed {}
