// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The functions of each family: `vector`.

use super::*;

/// OpenCL C's `shuffle`. [`traits::Shuffle`] lists its overloads.
#[inline]
pub fn shuffle<X: traits::Shuffle<Y>, Y: Gentype>(x: X, y: Y) -> X::Output {
    X::call(x, y)
}

/// OpenCL C's `shuffle2`. [`traits::Shuffle2`] lists its overloads.
#[inline]
pub fn shuffle2<X: traits::Shuffle2<Y, Z>, Y: Gentype, Z: Gentype>(
    x: X,
    y: Y,
    z: Z,
) -> X::Output {
    X::call(x, y, z)
}

/// OpenCL C's `vec_step`. [`traits::VecStep`] lists its overloads.
#[inline]
pub fn vec_step<X: traits::VecStep>(x: X) -> X::Output {
    X::call(x)
}
