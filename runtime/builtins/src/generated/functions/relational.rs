// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The functions of each family: `relational`.

use super::*;

/// OpenCL C's `all`. [`traits::All`] lists its overloads.
#[inline]
pub fn all<X: traits::All>(x: X) -> X::Output {
    X::call(x)
}

/// OpenCL C's `any`. [`traits::Any`] lists its overloads.
#[inline]
pub fn any<X: traits::Any>(x: X) -> X::Output {
    X::call(x)
}

/// OpenCL C's `bitselect`, for each lane.
#[inline]
pub fn bitselect<T: Gentype>(x: T, y: T, z: T) -> T {
    Gentype::from_lanes(|i| lane::bitselect(x.lane(i), y.lane(i), z.lane(i)))
}

/// OpenCL C's `isequal`, for each lane.
#[inline]
pub fn isequal<T: Gentype<Element: Float>>(x: T, y: T) -> T::Truth {
    forms::truth(|i| lane::isequal(x.lane(i), y.lane(i)))
}

/// OpenCL C's `isfinite`, for each lane.
#[inline]
pub fn isfinite<T: Gentype<Element: Float>>(x: T) -> T::Truth {
    forms::truth(|i| lane::isfinite(x.lane(i)))
}

/// OpenCL C's `isgreater`, for each lane.
#[inline]
pub fn isgreater<T: Gentype<Element: Float>>(x: T, y: T) -> T::Truth {
    forms::truth(|i| lane::isgreater(x.lane(i), y.lane(i)))
}

/// OpenCL C's `isgreaterequal`, for each lane.
#[inline]
pub fn isgreaterequal<T: Gentype<Element: Float>>(x: T, y: T) -> T::Truth {
    forms::truth(|i| lane::isgreaterequal(x.lane(i), y.lane(i)))
}

/// OpenCL C's `isinf`, for each lane.
#[inline]
pub fn isinf<T: Gentype<Element: Float>>(x: T) -> T::Truth {
    forms::truth(|i| lane::isinf(x.lane(i)))
}

/// OpenCL C's `isless`, for each lane.
#[inline]
pub fn isless<T: Gentype<Element: Float>>(x: T, y: T) -> T::Truth {
    forms::truth(|i| lane::isless(x.lane(i), y.lane(i)))
}

/// OpenCL C's `islessequal`, for each lane.
#[inline]
pub fn islessequal<T: Gentype<Element: Float>>(x: T, y: T) -> T::Truth {
    forms::truth(|i| lane::islessequal(x.lane(i), y.lane(i)))
}

/// OpenCL C's `islessgreater`, for each lane.
#[inline]
pub fn islessgreater<T: Gentype<Element: Float>>(x: T, y: T) -> T::Truth {
    forms::truth(|i| lane::islessgreater(x.lane(i), y.lane(i)))
}

/// OpenCL C's `isnan`, for each lane.
#[inline]
pub fn isnan<T: Gentype<Element: Float>>(x: T) -> T::Truth {
    forms::truth(|i| lane::isnan(x.lane(i)))
}

/// OpenCL C's `isnormal`, for each lane.
#[inline]
pub fn isnormal<T: Gentype<Element: Float>>(x: T) -> T::Truth {
    forms::truth(|i| lane::isnormal(x.lane(i)))
}

/// OpenCL C's `isnotequal`, for each lane.
#[inline]
pub fn isnotequal<T: Gentype<Element: Float>>(x: T, y: T) -> T::Truth {
    forms::truth(|i| lane::isnotequal(x.lane(i), y.lane(i)))
}

/// OpenCL C's `isordered`, for each lane.
#[inline]
pub fn isordered<T: Gentype<Element: Float>>(x: T, y: T) -> T::Truth {
    forms::truth(|i| lane::isordered(x.lane(i), y.lane(i)))
}

/// OpenCL C's `isunordered`, for each lane.
#[inline]
pub fn isunordered<T: Gentype<Element: Float>>(x: T, y: T) -> T::Truth {
    forms::truth(|i| lane::isunordered(x.lane(i), y.lane(i)))
}

/// OpenCL C's `select`. [`traits::Select`] lists its overloads.
#[inline]
pub fn select<X: traits::Select<Y, Z>, Y: Gentype, Z: Gentype>(
    x: X,
    y: Y,
    z: Z,
) -> X::Output {
    X::call(x, y, z)
}

/// OpenCL C's `signbit`, for each lane.
#[inline]
pub fn signbit<T: Gentype<Element: Float>>(x: T) -> T::Truth {
    forms::truth(|i| lane::signbit(x.lane(i)))
}
