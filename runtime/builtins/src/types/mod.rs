//! Scalars and vectors as traits, so that a function has one signature for every type and width.

pub(crate) mod implement;
mod swizzle;

use std::fmt::Debug;

use bytemuck::{Pod, Zeroable};
use clspec_api::HasClType;

pub use self::swizzle::{Halves, Indices};
use crate::functions::forms::truth;
use crate::number::{self, Number};

/// A scalar or a vector, as the specification's `gentype` is.
///
/// Its comparisons are OpenCL C's: a scalar gives the `int` 1 or 0, and a vector gives -1 or 0 in each lane.
pub trait Gentype: Pod + HasClType + Debug + Default + PartialEq {
    /// The type of a lane. A scalar is its own one lane.
    type Element: Scalar;
    /// The type with as many lanes of `E`.
    type With<E: Scalar>: Gentype<Element = E>;
    /// What a comparison gives.
    type Truth: Gentype<Element: Integer>;

    /// How many lanes there are, not counting padding.
    const LANE_COUNT: usize;

    /// The value that has `lane(index)` in each lane.
    fn from_lanes(lane: impl FnMut(usize) -> Self::Element) -> Self;

    /// Its lanes.
    fn lanes(&self) -> &[Self::Element];

    /// Its lanes, to change them.
    fn lanes_mut(&mut self) -> &mut [Self::Element];

    /// One lane. Panics if there is no such lane.
    #[inline]
    fn lane(self, index: usize) -> Self::Element {
        self.lanes()[index]
    }

    /// The value with `lane` in every lane.
    #[inline]
    fn splat(lane: Self::Element) -> Self {
        Self::from_lanes(|_| lane)
    }

    /// The lanes of `low` and then those of `high`, as `(float4)(v.xyz, w)` gives. Other counts do not build.
    #[inline]
    fn from_parts<Low: Of<Self::Element>, High: Of<Self::Element>>(low: Low, high: High) -> Self {
        const {
            assert!(Low::LANE_COUNT + High::LANE_COUNT == Self::LANE_COUNT, "the lanes must add up")
        };
        Self::from_lanes(|index| match index.checked_sub(Low::LANE_COUNT) {
            Some(index) => high.lane(index),
            None => low.lane(index),
        })
    }

    /// `self == other`.
    #[inline]
    fn cmp_eq(self, other: impl Operand<Self>) -> Self::Truth {
        compare(self, other, |a, b| a == b)
    }

    /// `self != other`.
    #[inline]
    fn cmp_ne(self, other: impl Operand<Self>) -> Self::Truth {
        compare(self, other, |a, b| a != b)
    }

    /// `self < other`.
    #[inline]
    fn cmp_lt(self, other: impl Operand<Self>) -> Self::Truth {
        compare(self, other, |a, b| a < b)
    }

    /// `self <= other`.
    #[inline]
    fn cmp_le(self, other: impl Operand<Self>) -> Self::Truth {
        compare(self, other, |a, b| a <= b)
    }

    /// `self > other`.
    #[inline]
    fn cmp_gt(self, other: impl Operand<Self>) -> Self::Truth {
        compare(self, other, |a, b| a > b)
    }

    /// `self >= other`.
    #[inline]
    fn cmp_ge(self, other: impl Operand<Self>) -> Self::Truth {
        compare(self, other, |a, b| a >= b)
    }

    /// `self && other`.
    #[inline]
    fn logical_and(self, other: impl Operand<Self>) -> Self::Truth {
        compare(self, other, |a, b| is_true(a) && is_true(b))
    }

    /// `self || other`.
    #[inline]
    fn logical_or(self, other: impl Operand<Self>) -> Self::Truth {
        compare(self, other, |a, b| is_true(a) || is_true(b))
    }

    /// `!self` in OpenCL C, where Rust's `!` is its `~`.
    #[inline]
    fn logical_not(self) -> Self::Truth {
        truth(|index| !is_true(self.lane(index)))
    }
}

#[inline]
fn compare<T: Gentype>(
    left: T,
    right: impl Operand<T>,
    holds: impl Fn(T::Element, T::Element) -> bool,
) -> T::Truth {
    let right = right.spread();
    truth(|index| holds(left.lane(index), right.lane(index)))
}

#[inline]
fn is_true<E: Scalar>(lane: E) -> bool {
    lane != Zeroable::zeroed()
}

/// One of the eleven scalar types: `i8` to `u64`, `f16`, `f32` or `f64`.
pub trait Scalar: Gentype<Element = Self> + Number<Bits = <Self as Scalar>::Unsigned> {
    /// The signed integer of the same size.
    type Signed: Integer;
    /// The unsigned integer of the same size.
    type Unsigned: Integer;
    /// Its vector of 2 lanes.
    type Vector2: Gentype<Element = Self>;
    /// Its vector of 3 lanes.
    type Vector3: Gentype<Element = Self>;
    /// Its vector of 4 lanes.
    type Vector4: Gentype<Element = Self>;
    /// Its vector of 8 lanes.
    type Vector8: Gentype<Element = Self>;
    /// Its vector of 16 lanes.
    type Vector16: Gentype<Element = Self>;
}

/// `f16`, `f32` or `f64`.
pub trait Float: Scalar + number::Float {}

/// One of `i8` to `u64`.
pub trait Integer: Scalar + number::Integer<SignedBits = <Self as Scalar>::Signed> {}

/// The signed integers with the size and the width of `T`.
pub type Signed<T> = <T as Gentype>::With<<<T as Gentype>::Element as Scalar>::Signed>;

/// The unsigned integers with the size and the width of `T`.
pub type Unsigned<T> = <T as Gentype>::With<<<T as Gentype>::Element as Scalar>::Unsigned>;

/// `E`, or a vector of it. Unlike a bound on [`Gentype::Element`], this tells Rust the type of a literal.
pub trait Of<E>: Gentype<Element = E> {}

/// A type of `N` lanes.
pub trait Lanes<const N: usize>: Gentype {}

/// A type of `N` bytes.
pub trait Bytes<const N: usize>: Gentype {}

/// A `T`, or a scalar that stands for each of its lanes.
pub trait Operand<T>: Gentype {
    /// The `T` that it stands for.
    fn spread(self) -> T;
}

impl<T: Gentype> Operand<T> for T {
    #[inline]
    fn spread(self) -> T {
        self
    }
}
