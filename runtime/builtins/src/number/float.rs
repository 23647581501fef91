//! The three floating-point types.

use std::ops::{Add, Div, Mul, Neg, Sub};

use half::f16;

use super::integer::forward;
use super::truncate::Truncate;
use super::{Integer, Number, Sealed};
use crate::lane::convert::{self, Mode};

/// `f16`, `f32` or `f64`.
pub trait Float: Number {
    /// The type that arithmetic is done in: `f32` for a half, and otherwise the type itself.
    type Work: Real;

    const SIGN_BIT: Self::Bits;
    const INFINITY: Self;
    const MIN_NORMAL: Self;
    /// The largest number below 1.
    const BELOW_ONE: Self;
    /// The positive, quiet NaN with no payload.
    const QUIET_NAN: Self;
    const IS_SINGLE: bool = size_of::<Self>() == 4;
    const IS_DOUBLE: bool = size_of::<Self>() == 8;
    /// Whether the CPU computes in this type.
    const IS_NATIVE: bool = Self::IS_SINGLE || Self::IS_DOUBLE;

    fn widen(self) -> Self::Work;
    /// Rounds to nearest even, as `of` does.
    fn narrow(value: Self::Work) -> Self;
    fn double(self) -> f64;
    fn of(value: f64) -> Self;

    /// Rounds a computed result. Which NaN an operation gives depends on the CPU and on the order in which the
    /// compiler puts the operands, so every NaN becomes the same one.
    #[inline(always)]
    fn result(value: Self::Work) -> Self {
        Self::narrow(if value.is_nan() { Self::Work::QUIET_NAN } else { value })
    }

    /// The same for a result computed in `f64`.
    #[inline(always)]
    fn result_of(value: f64) -> Self {
        Self::result(Self::of(value).widen())
    }

    #[inline(always)]
    fn has_sign(self) -> bool {
        self.bits() & Self::SIGN_BIT == Self::SIGN_BIT
    }
}

/// A type that the CPU computes with: `f32` or `f64`. Most methods are the standard library's.
pub trait Real:
    Float<Work = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
{
    const ZERO: Self;
    const ONE: Self;

    fn is_nan(self) -> bool;
    fn abs(self) -> Self;
    fn copysign(self, sign: Self) -> Self;
    fn sqrt(self) -> Self;
    fn floor(self) -> Self;
    fn ceil(self) -> Self;
    fn trunc(self) -> Self;
    fn round(self) -> Self;
    fn round_ties_even(self) -> Self;
    fn fused(self, factor: Self, addend: Self) -> Self;

    /// What `as` gives.
    fn to_integer<To: Integer>(self) -> To;
    /// What `as` gives.
    fn of_integer<From: Integer>(value: From) -> Self;
}

macro_rules! number {
    ($type:ty, $bits:ty) => {
        impl Sealed for $type {}

        impl Number for $type {
            type Bits = $bits;
            const DIGITS: u32 = Self::MANTISSA_DIGITS;
            const IS_FLOAT: bool = true;

            #[inline(always)]
            fn bits(self) -> $bits {
                self.to_bits()
            }

            #[inline(always)]
            fn with_bits(bits: $bits) -> Self {
                Self::from_bits(bits)
            }

            #[inline(always)]
            fn convert<To: Number>(self, mode: Mode) -> To {
                To::convert_real(self.widen(), mode)
            }

            #[inline(always)]
            fn convert_integer<From: Integer>(value: From, mode: Mode) -> Self {
                convert::integer_to_float(value, mode.rounding)
            }

            #[inline(always)]
            fn convert_real<From: Real>(value: From, mode: Mode) -> Self {
                convert::real_to_float(value, mode.rounding)
            }
        }
    };
}

number!(f16, u16);
number!(f32, u32);
number!(f64, u64);

macro_rules! real {
    ($type:ty, nan: $nan:literal, $nearest:ident) => {
        impl Float for $type {
            type Work = Self;

            const SIGN_BIT: Self::Bits = Self::to_bits(-0.0);
            const INFINITY: Self = Self::INFINITY;
            const MIN_NORMAL: Self = Self::MIN_POSITIVE;
            const BELOW_ONE: Self = Self::next_down(1.0);
            const QUIET_NAN: Self = Self::from_bits($nan);

            #[inline(always)]
            fn widen(self) -> Self {
                self
            }

            #[inline(always)]
            fn narrow(value: Self) -> Self {
                value
            }

            #[inline(always)]
            fn double(self) -> f64 {
                self as f64
            }

            #[inline(always)]
            fn of(value: f64) -> Self {
                value as Self
            }
        }

        impl Real for $type {
            const ZERO: Self = 0.0;
            const ONE: Self = 1.0;

            forward! {
                fn is_nan(self) -> bool;
                fn abs(self) -> Self;
                fn copysign(self, sign: Self) -> Self;
                fn sqrt(self) -> Self;
                fn floor(self) -> Self;
                fn ceil(self) -> Self;
                fn trunc(self) -> Self;
                fn round(self) -> Self;
                fn round_ties_even(self) -> Self;
            }

            #[inline(always)]
            fn fused(self, factor: Self, addend: Self) -> Self {
                self.mul_add(factor, addend)
            }

            #[inline(always)]
            fn to_integer<To: Integer>(self) -> To {
                <To as Truncate<Self>>::truncate(self)
            }

            #[inline(always)]
            fn of_integer<From: Integer>(value: From) -> Self {
                value.$nearest()
            }
        }
    };
}

real!(f32, nan: 0x7FC0_0000, nearest_f32);
real!(f64, nan: 0x7FF8_0000_0000_0000, nearest_f64);
