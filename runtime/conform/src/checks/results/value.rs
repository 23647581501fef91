//! One number of any scalar type.

use std::fmt;
use std::ops::RangeInclusive;

use clspec::api::ScalarType;
use half::f16;

use super::format::{Format, Rounding};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Value {
    pub ty: ScalarType,
    /// Those above the type's width are 0.
    pub bits: u64,
}

pub(super) fn width_of(ty: ScalarType) -> u32 {
    8 * ty.size() as u32
}

/// The values of an integer type.
pub(super) fn range_of(ty: ScalarType) -> RangeInclusive<i128> {
    let count = 1 << width_of(ty);
    if ty.is_signed() { -count / 2..=count / 2 - 1 } else { 0..=count - 1 }
}

impl Value {
    /// The value that has the low bits of `number`.
    pub fn from_bits(ty: ScalarType, number: i128) -> Self {
        Self { ty, bits: number as u64 & (u64::MAX >> (64 - width_of(ty))) }
    }

    /// The nearest value of a floating-point type. Every NaN becomes a quiet one.
    pub fn from_real(ty: ScalarType, real: f64) -> Self {
        let real =
            if real.is_nan() { f64::NAN } else { Format::of(ty).round(real, Rounding::Nearest) };
        let bits = match ty {
            ScalarType::Half => f16::from_f64(real).to_bits().into(),
            ScalarType::Float => (real as f32).to_bits().into(),
            _ => real.to_bits(),
        };
        Self { ty, bits }
    }

    pub fn is_top_bit_set(self) -> bool {
        self.bits >> (width_of(self.ty) - 1) == 1
    }

    /// The number that a value of an integer type stands for.
    pub fn integer(self) -> i128 {
        let is_negative = self.ty.is_signed() && self.is_top_bit_set();
        i128::from(self.bits) - (i128::from(is_negative) << width_of(self.ty))
    }

    /// The number that it stands for. Only an integer of more than 53 bits is rounded.
    pub fn real(self) -> f64 {
        match self.ty {
            ScalarType::Half => f16::from_bits(self.bits as u16).to_f64(),
            ScalarType::Float => f32::from_bits(self.bits as u32).into(),
            ScalarType::Double => f64::from_bits(self.bits),
            _ => self.integer() as f64,
        }
    }

    pub fn is_denormal(self) -> bool {
        self.ty.is_float() && Format::of(self.ty).is_denormal(self.real())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (bits, digits) = (self.bits, 2 * self.ty.size());
        match self.ty {
            ScalarType::Half | ScalarType::Float => {
                write!(f, "{:?} [0x{bits:0digits$x}]", self.real() as f32)
            }
            ScalarType::Double => write!(f, "{:?} [0x{bits:0digits$x}]", self.real()),
            _ => write!(f, "{}", self.integer()),
        }
    }
}
