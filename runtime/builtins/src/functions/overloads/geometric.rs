//! The geometric functions, and the integer dot products.

use crate::lane::{geometric, integer};
use crate::traits::*;
use crate::*;

/// Implements a function's trait for one list of parameter types.
macro_rules! overload {
    ($trait:ident($first:ident: $type:ty $(, $other:ident: $other_type:ty)*) -> $output:ty = $body:expr) => {
        impl $trait<$($other_type),*> for $type {
            type Output = $output;

            #[inline]
            #[doc(hidden)]
            fn call($first: Self $(, $other: $other_type)*) -> $output {
                $body
            }
        }
    };
}

#[inline]
fn array<T: Lanes<N>, const N: usize>(point: T) -> [T::Element; N] {
    std::array::from_fn(|index| point.lane(index))
}

#[inline]
fn point<T: Lanes<N>, const N: usize>(lanes: [T::Element; N]) -> T {
    T::from_lanes(|index| lanes[index])
}

macro_rules! points {
    ($scalar:ty: $($point:ty),*) => {$(
        overload!(Dot(x: $point, y: $point) -> $scalar = geometric::dot(array(x), array(y)));
        overload!(Length(x: $point) -> $scalar = geometric::length(array(x)));
        overload!(Distance(x: $point, y: $point) -> $scalar = geometric::distance(array(x), array(y)));
        overload!(Normalize(x: $point) -> $point = point(geometric::normalize(array(x))));
    )*};
}

points!(f16: f16, Half2, Half3, Half4);
points!(f32: f32, Float2, Float3, Float4);
points!(f64: f64, Double2, Double3, Double4);

macro_rules! fast_points {
    ($($point:ty),*) => {$(
        overload!(FastLength(x: $point) -> f32 = geometric::fast_length(array(x)));
        overload!(FastDistance(x: $point, y: $point) -> f32 = geometric::fast_distance(array(x), array(y)));
        overload!(FastNormalize(x: $point) -> $point = point(geometric::fast_normalize(array(x))));
    )*};
}

fast_points!(f32, Float2, Float3, Float4);

macro_rules! cross_products {
    ($($point:ty),*) => {$(
        overload!(Cross(x: $point, y: $point) -> $point = point(geometric::cross(array(x), array(y))));
    )*};
}

cross_products!(Half3, Half4, Float3, Float4, Double3, Double4);

/// The four dot products of two vectors of bytes. The two traits are those of the packed forms.
macro_rules! byte_products {
    ($left:ty, $right:ty => $sum:ty, $packed:ident, $packed_sum:ident) => {
        overload!(Dot(x: $left, y: $right) -> $sum = integer::dot(*x, *y));
        overload!(DotAccSat(x: $left, y: $right, sum: $sum) -> $sum = integer::dot_acc_sat(*x, *y, sum));
        overload!($packed(x: u32, y: u32) -> $sum = dot(unpack::<$left>(x), unpack::<$right>(y)));
        overload!($packed_sum(x: u32, y: u32, sum: $sum) -> $sum = {
            dot_acc_sat(unpack::<$left>(x), unpack::<$right>(y), sum)
        });
    };
}

#[inline]
fn unpack<T: Lanes<4, Element: Integer>>(packed: u32) -> T {
    point(integer::unpack(packed))
}

byte_products!(Uchar4, Uchar4 => u32, Dot4x8packedUuUint, DotAccSat4x8packedUuUint);
byte_products!(Char4, Char4 => i32, Dot4x8packedSsInt, DotAccSat4x8packedSsInt);
byte_products!(Uchar4, Char4 => i32, Dot4x8packedUsInt, DotAccSat4x8packedUsInt);
byte_products!(Char4, Uchar4 => i32, Dot4x8packedSuInt, DotAccSat4x8packedSuInt);
