//! Any number, held exactly, and rounded once to any type.

use std::cmp::Ordering;

use crate::sealed::Sealed;

#[derive(Clone, Copy)]
pub(crate) enum Rounding {
    NearestEven,
    TowardZero,
    Up,
    Down,
}

impl Rounding {
    #[inline]
    pub fn to_integer(self, value: f64) -> f64 {
        match self {
            Self::NearestEven => value.round_ties_even(),
            Self::TowardZero => value.trunc(),
            Self::Up => value.ceil(),
            Self::Down => value.floor(),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Exact {
    Integer(i128),
    Float(f64),
}

impl Exact {
    /// An integer that this would round is far beyond the halves.
    #[inline]
    pub(super) fn to_half(self, rounding: Rounding) -> u16 {
        match self {
            Self::Integer(value) => crate::float16::round(value as f64, rounding),
            Self::Float(value) => crate::float16::round(value, rounding),
        }
    }
}

/// A number of one of OpenCL C's scalar types, or an array of them.
pub trait Numbers: Copy + Sealed {
    /// The same shape with elements of type `T`.
    type As<T>;

    #[doc(hidden)]
    const COUNT: usize;

    #[doc(hidden)]
    fn map_exact<T>(self, function: impl FnMut(Exact) -> T) -> Self::As<T>;
}

pub trait Scalar: Copy {
    fn exact(self) -> Exact;
}

impl<S: Scalar, const N: usize> Numbers for [S; N] {
    type As<T> = [T; N];
    const COUNT: usize = N;

    #[inline]
    fn map_exact<T>(self, mut function: impl FnMut(Exact) -> T) -> [T; N] {
        self.map(|scalar| function(scalar.exact()))
    }
}

macro_rules! scalars {
    ($variant:ident: $($type:ty),*) => {$(
        impl Scalar for $type {
            #[inline]
            fn exact(self) -> Exact {
                Exact::$variant(self.into())
            }
        }

        impl Numbers for $type {
            type As<T> = T;
            const COUNT: usize = 1;

            #[inline]
            fn map_exact<T>(self, mut function: impl FnMut(Exact) -> T) -> T {
                function(self.exact())
            }
        }

        impl Sealed for $type {}
    )*};
}

scalars!(Integer: i8, u8, i16, u16, i32, u32, i64, u64);
scalars!(Float: f32, f64);
#[cfg(feature = "half")]
scalars!(Float: half::f16);

pub(super) trait Target {
    fn from_exact(exact: Exact, saturate: bool, rounding: Rounding) -> Self;
}

macro_rules! integer_targets {
    ($($type:ty),*) => {$(
        impl Target for $type {
            #[inline]
            fn from_exact(exact: Exact, saturate: bool, rounding: Rounding) -> Self {
                match exact {
                    Exact::Integer(value) if saturate => value.clamp(Self::MIN.into(), Self::MAX.into()) as Self,
                    Exact::Integer(value) => value as Self,
                    Exact::Float(value) => rounding.to_integer(value) as Self,
                }
            }
        }
    )*};
}

macro_rules! float_targets {
    ($($type:ty),*) => {$(
        impl Target for $type {
            #[inline]
            fn from_exact(exact: Exact, _: bool, rounding: Rounding) -> Self {
                let (nearest, error) = match exact {
                    Exact::Integer(value) => (value as Self, (value as Self as i128).partial_cmp(&value)),
                    Exact::Float(value) => (value as Self, f64::from(value as Self).partial_cmp(&value)),
                };
                match (rounding, error) {
                    (Rounding::Up, Some(Ordering::Less)) => nearest.next_up(),
                    (Rounding::Down, Some(Ordering::Greater)) => nearest.next_down(),
                    (Rounding::TowardZero, Some(Ordering::Less)) if nearest < 0.0 => nearest.next_up(),
                    (Rounding::TowardZero, Some(Ordering::Greater)) if nearest > 0.0 => nearest.next_down(),
                    _ => nearest,
                }
            }
        }
    )*};
}

integer_targets!(i8, u8, i16, u16, i32, u32, i64, u64);
float_targets!(f32, f64);

#[cfg(feature = "half")]
impl Target for half::f16 {
    #[inline]
    fn from_exact(exact: Exact, _: bool, rounding: Rounding) -> Self {
        Self::from_bits(exact.to_half(rounding))
    }
}
