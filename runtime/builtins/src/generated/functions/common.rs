// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The functions of each family: `common`.

use super::*;

/// OpenCL C's `clamp`, for each lane.
#[inline]
pub fn clamp<T: Gentype>(x: T, y: impl Operand<T>, z: impl Operand<T>) -> T {
    let y = y.spread();
    let z = z.spread();
    Gentype::from_lanes(|i| lane::clamp(x.lane(i), y.lane(i), z.lane(i)))
}

/// OpenCL C's `degrees`, for each lane.
#[inline]
pub fn degrees<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::degrees(x.lane(i)))
}

/// OpenCL C's `max`, for each lane.
#[inline]
pub fn max<T: Gentype>(x: T, y: impl Operand<T>) -> T {
    let y = y.spread();
    Gentype::from_lanes(|i| lane::max(x.lane(i), y.lane(i)))
}

/// OpenCL C's `min`, for each lane.
#[inline]
pub fn min<T: Gentype>(x: T, y: impl Operand<T>) -> T {
    let y = y.spread();
    Gentype::from_lanes(|i| lane::min(x.lane(i), y.lane(i)))
}

/// OpenCL C's `mix`, for each lane.
#[inline]
pub fn mix<T: Gentype<Element: Float>>(x: T, y: T, z: impl Operand<T>) -> T {
    let z = z.spread();
    Gentype::from_lanes(|i| lane::mix(x.lane(i), y.lane(i), z.lane(i)))
}

/// OpenCL C's `radians`, for each lane.
#[inline]
pub fn radians<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::radians(x.lane(i)))
}

/// OpenCL C's `sign`, for each lane.
#[inline]
pub fn sign<T: Gentype<Element: Float>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::sign(x.lane(i)))
}

/// OpenCL C's `smoothstep`, for each lane.
#[inline]
pub fn smoothstep<T: Gentype<Element: Float>>(
    x: impl Operand<T>,
    y: impl Operand<T>,
    z: T,
) -> T {
    let x = x.spread();
    let y = y.spread();
    Gentype::from_lanes(|i| lane::smoothstep(x.lane(i), y.lane(i), z.lane(i)))
}

/// OpenCL C's `step`, for each lane.
#[inline]
pub fn step<T: Gentype<Element: Float>>(x: impl Operand<T>, y: T) -> T {
    let x = x.spread();
    Gentype::from_lanes(|i| lane::step(x.lane(i), y.lane(i)))
}
