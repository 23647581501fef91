//! The eight integer types.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use super::truncate::Truncate;
use super::{Number, Real, Sealed};
use crate::lane::convert::{self, Mode};

/// What the builtins need of an integer type. Most methods are the standard library's.
pub trait Integer:
    Number
    + Ord
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + Truncate<f32>
    + Truncate<f64>
{
    /// The signed integer of the same size.
    type SignedBits: Integer;
    /// An integer that holds any product plus any value.
    type Wide: Copy + Ord;

    const ZERO: Self;
    const ONE: Self;
    const WIDTH: u32;
    const LOWEST: i128;
    const HIGHEST: i128;

    /// The low bits of `value`.
    fn wrap(value: u64) -> Self;
    /// Extends the sign of a signed type.
    fn extend(self) -> u64;
    fn nearest_f32(self) -> f32;
    fn nearest_f64(self) -> f64;

    fn wrapping_add(self, other: Self) -> Self;
    fn wrapping_sub(self, other: Self) -> Self;
    fn wrapping_mul(self, other: Self) -> Self;
    fn saturating_add(self, other: Self) -> Self;
    fn saturating_sub(self, other: Self) -> Self;
    fn leading_zeros(self) -> u32;
    fn trailing_zeros(self) -> u32;
    fn count_ones(self) -> u32;
    fn rotate_left(self, count: u32) -> Self;
    fn reverse_bits(self) -> Self;

    /// `self * factor + addend`, exactly.
    fn wide_mul_add(self, factor: Self, addend: Self) -> Self::Wide;
    fn high_half(wide: Self::Wide) -> Self;
    fn saturate(wide: Self::Wide) -> Self;

    /// What `as` gives.
    #[inline(always)]
    fn cast<To: Integer>(self) -> To {
        To::wrap(self.extend())
    }
}

/// Implements methods by calling the type's own of the same name.
macro_rules! forward {
    ($(fn $name:ident(self $(, $parameter:ident: $type:ty)?) -> $result:ty;)*) => {$(
        #[inline(always)]
        fn $name(self $(, $parameter: $type)?) -> $result {
            self.$name($($parameter)?)
        }
    )*};
}
pub(super) use forward;

macro_rules! integer {
    ($type:ty, signed: $signed:ty, unsigned: $unsigned:ty, wide: $wide:ty) => {
        impl Sealed for $type {}

        impl Number for $type {
            type Bits = $unsigned;
            const DIGITS: u32 = Self::BITS;
            const IS_FLOAT: bool = false;

            #[inline(always)]
            fn bits(self) -> $unsigned {
                self as $unsigned
            }

            #[inline(always)]
            fn with_bits(bits: $unsigned) -> Self {
                bits as Self
            }

            #[inline(always)]
            fn convert<To: Number>(self, mode: Mode) -> To {
                To::convert_integer(self, mode)
            }

            #[inline(always)]
            fn convert_integer<From: Integer>(value: From, mode: Mode) -> Self {
                convert::integer_to_integer(value, mode.saturate)
            }

            #[inline(always)]
            fn convert_real<From: Real>(value: From, mode: Mode) -> Self {
                convert::real_to_integer(value, mode.rounding)
            }
        }

        impl Integer for $type {
            type SignedBits = $signed;
            type Wide = $wide;

            const ZERO: Self = 0;
            const ONE: Self = 1;
            const WIDTH: u32 = Self::BITS;
            const LOWEST: i128 = Self::MIN as i128;
            const HIGHEST: i128 = Self::MAX as i128;

            #[inline(always)]
            fn wrap(value: u64) -> Self {
                value as Self
            }

            #[inline(always)]
            fn extend(self) -> u64 {
                self as u64
            }

            #[inline(always)]
            fn nearest_f32(self) -> f32 {
                self as f32
            }

            #[inline(always)]
            fn nearest_f64(self) -> f64 {
                self as f64
            }

            forward! {
                fn wrapping_add(self, other: Self) -> Self;
                fn wrapping_sub(self, other: Self) -> Self;
                fn wrapping_mul(self, other: Self) -> Self;
                fn saturating_add(self, other: Self) -> Self;
                fn saturating_sub(self, other: Self) -> Self;
                fn leading_zeros(self) -> u32;
                fn trailing_zeros(self) -> u32;
                fn count_ones(self) -> u32;
                fn rotate_left(self, count: u32) -> Self;
                fn reverse_bits(self) -> Self;
            }

            #[inline(always)]
            fn wide_mul_add(self, factor: Self, addend: Self) -> $wide {
                (self as $wide).wrapping_mul(factor as $wide).wrapping_add(addend as $wide)
            }

            #[inline(always)]
            fn high_half(wide: $wide) -> Self {
                (wide >> Self::BITS) as Self
            }

            #[inline(always)]
            fn saturate(wide: $wide) -> Self {
                wide.max(Self::MIN as $wide).min(Self::MAX as $wide) as Self
            }
        }
    };
}

integer!(i8, signed: i8, unsigned: u8, wide: i16);
integer!(u8, signed: i8, unsigned: u8, wide: u16);
integer!(i16, signed: i16, unsigned: u16, wide: i32);
integer!(u16, signed: i16, unsigned: u16, wide: u32);
integer!(i32, signed: i32, unsigned: u32, wide: i64);
integer!(u32, signed: i32, unsigned: u32, wide: u64);
integer!(i64, signed: i64, unsigned: u64, wide: i128);
integer!(u64, signed: i64, unsigned: u64, wide: u128);
