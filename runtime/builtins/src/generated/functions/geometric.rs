// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The functions of each family: `geometric`.

use super::*;

/// OpenCL C's `cross`. [`traits::Cross`] lists its overloads.
#[inline]
pub fn cross<X: traits::Cross<Y>, Y: Gentype>(x: X, y: Y) -> X::Output {
    X::call(x, y)
}

/// OpenCL C's `distance`. [`traits::Distance`] lists its overloads.
#[inline]
pub fn distance<X: traits::Distance<Y>, Y: Gentype>(x: X, y: Y) -> X::Output {
    X::call(x, y)
}

/// OpenCL C's `dot`. [`traits::Dot`] lists its overloads.
#[inline]
pub fn dot<X: traits::Dot<Y>, Y: Gentype>(x: X, y: Y) -> X::Output {
    X::call(x, y)
}

/// OpenCL C's `fast_distance`. [`traits::FastDistance`] lists its overloads.
#[inline]
pub fn fast_distance<X: traits::FastDistance<Y>, Y: Gentype>(x: X, y: Y) -> X::Output {
    X::call(x, y)
}

/// OpenCL C's `fast_length`. [`traits::FastLength`] lists its overloads.
#[inline]
pub fn fast_length<X: traits::FastLength>(x: X) -> X::Output {
    X::call(x)
}

/// OpenCL C's `fast_normalize`. [`traits::FastNormalize`] lists its overloads.
#[inline]
pub fn fast_normalize<X: traits::FastNormalize>(x: X) -> X::Output {
    X::call(x)
}

/// OpenCL C's `length`. [`traits::Length`] lists its overloads.
#[inline]
pub fn length<X: traits::Length>(x: X) -> X::Output {
    X::call(x)
}

/// OpenCL C's `normalize`. [`traits::Normalize`] lists its overloads.
#[inline]
pub fn normalize<X: traits::Normalize>(x: X) -> X::Output {
    X::call(x)
}
