// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! A trait for each function that does not work lane by lane, for use in generic code.

use crate::types::Gentype;

/// The overloads of [`all`](crate::all), by their parameter types.
pub trait All: Gentype {
    /// The type of the result.
    type Output: Gentype;

    #[doc(hidden)]
    fn call(x: Self) -> Self::Output;
}

/// The overloads of [`any`](crate::any), by their parameter types.
pub trait Any: Gentype {
    /// The type of the result.
    type Output: Gentype;

    #[doc(hidden)]
    fn call(x: Self) -> Self::Output;
}

/// The overloads of [`cross`](crate::cross), by their parameter types.
pub trait Cross<Y: Gentype>: Gentype {
    /// The type of the result.
    type Output: Gentype;

    #[doc(hidden)]
    fn call(x: Self, y: Y) -> Self::Output;
}

/// The overloads of [`distance`](crate::distance), by their parameter types.
pub trait Distance<Y: Gentype>: Gentype {
    /// The type of the result.
    type Output: Gentype;

    #[doc(hidden)]
    fn call(x: Self, y: Y) -> Self::Output;
}

/// The overloads of [`dot`](crate::dot), by their parameter types.
pub trait Dot<Y: Gentype>: Gentype {
    /// The type of the result.
    type Output: Gentype;

    #[doc(hidden)]
    fn call(x: Self, y: Y) -> Self::Output;
}

/// The overloads of [`dot_4x8packed_ss_int`](crate::dot_4x8packed_ss_int), by their parameter types.
pub trait Dot4x8packedSsInt<Y: Gentype>: Gentype {
    /// The type of the result.
    type Output: Gentype;

    #[doc(hidden)]
    fn call(x: Self, y: Y) -> Self::Output;
}

/// The overloads of [`dot_4x8packed_su_int`](crate::dot_4x8packed_su_int), by their parameter types.
pub trait Dot4x8packedSuInt<Y: Gentype>: Gentype {
    /// The type of the result.
    type Output: Gentype;

    #[doc(hidden)]
    fn call(x: Self, y: Y) -> Self::Output;
}

/// The overloads of [`dot_4x8packed_us_int`](crate::dot_4x8packed_us_int), by their parameter types.
pub trait Dot4x8packedUsInt<Y: Gentype>: Gentype {
    /// The type of the result.
    type Output: Gentype;

    #[doc(hidden)]
    fn call(x: Self, y: Y) -> Self::Output;
}

/// The overloads of [`dot_4x8packed_uu_uint`](crate::dot_4x8packed_uu_uint), by their parameter types.
pub trait Dot4x8packedUuUint<Y: Gentype>: Gentype {
    /// The type of the result.
    type Output: Gentype;

    #[doc(hidden)]
    fn call(x: Self, y: Y) -> Self::Output;
}

/// The overloads of [`dot_acc_sat`](crate::dot_acc_sat), by their parameter types.
pub trait DotAccSat<Y: Gentype, Z: Gentype>: Gentype {
    /// The type of the result.
    type Output: Gentype;

    #[doc(hidden)]
    fn call(x: Self, y: Y, z: Z) -> Self::Output;
}

/// The overloads of [`dot_acc_sat_4x8packed_ss_int`](crate::dot_acc_sat_4x8packed_ss_int), by their parameter types.
pub trait DotAccSat4x8packedSsInt<Y: Gentype, Z: Gentype>: Gentype {
    /// The type of the result.
    type Output: Gentype;

    #[doc(hidden)]
    fn call(x: Self, y: Y, z: Z) -> Self::Output;
}

/// The overloads of [`dot_acc_sat_4x8packed_su_int`](crate::dot_acc_sat_4x8packed_su_int), by their parameter types.
pub trait DotAccSat4x8packedSuInt<Y: Gentype, Z: Gentype>: Gentype {
    /// The type of the result.
    type Output: Gentype;

    #[doc(hidden)]
    fn call(x: Self, y: Y, z: Z) -> Self::Output;
}

/// The overloads of [`dot_acc_sat_4x8packed_us_int`](crate::dot_acc_sat_4x8packed_us_int), by their parameter types.
pub trait DotAccSat4x8packedUsInt<Y: Gentype, Z: Gentype>: Gentype {
    /// The type of the result.
    type Output: Gentype;

    #[doc(hidden)]
    fn call(x: Self, y: Y, z: Z) -> Self::Output;
}

/// The overloads of [`dot_acc_sat_4x8packed_uu_uint`](crate::dot_acc_sat_4x8packed_uu_uint), by their parameter types.
pub trait DotAccSat4x8packedUuUint<Y: Gentype, Z: Gentype>: Gentype {
    /// The type of the result.
    type Output: Gentype;

    #[doc(hidden)]
    fn call(x: Self, y: Y, z: Z) -> Self::Output;
}

/// The overloads of [`fast_distance`](crate::fast_distance), by their parameter types.
pub trait FastDistance<Y: Gentype>: Gentype {
    /// The type of the result.
    type Output: Gentype;

    #[doc(hidden)]
    fn call(x: Self, y: Y) -> Self::Output;
}

/// The overloads of [`fast_length`](crate::fast_length), by their parameter types.
pub trait FastLength: Gentype {
    /// The type of the result.
    type Output: Gentype;

    #[doc(hidden)]
    fn call(x: Self) -> Self::Output;
}

/// The overloads of [`fast_normalize`](crate::fast_normalize), by their parameter types.
pub trait FastNormalize: Gentype {
    /// The type of the result.
    type Output: Gentype;

    #[doc(hidden)]
    fn call(x: Self) -> Self::Output;
}

/// The overloads of [`length`](crate::length), by their parameter types.
pub trait Length: Gentype {
    /// The type of the result.
    type Output: Gentype;

    #[doc(hidden)]
    fn call(x: Self) -> Self::Output;
}

/// The overloads of [`nan`](crate::nan), by their parameter types.
pub trait Nan: Gentype {
    /// The type of the result.
    type Output: Gentype;

    #[doc(hidden)]
    fn call(x: Self) -> Self::Output;
}

/// The overloads of [`normalize`](crate::normalize), by their parameter types.
pub trait Normalize: Gentype {
    /// The type of the result.
    type Output: Gentype;

    #[doc(hidden)]
    fn call(x: Self) -> Self::Output;
}

/// The overloads of [`select`](crate::select), by their parameter types.
pub trait Select<Y: Gentype, Z: Gentype>: Gentype {
    /// The type of the result.
    type Output: Gentype;

    #[doc(hidden)]
    fn call(x: Self, y: Y, z: Z) -> Self::Output;
}

/// The overloads of [`shuffle`](crate::shuffle), by their parameter types.
pub trait Shuffle<Y: Gentype>: Gentype {
    /// The type of the result.
    type Output: Gentype;

    #[doc(hidden)]
    fn call(x: Self, y: Y) -> Self::Output;
}

/// The overloads of [`shuffle2`](crate::shuffle2), by their parameter types.
pub trait Shuffle2<Y: Gentype, Z: Gentype>: Gentype {
    /// The type of the result.
    type Output: Gentype;

    #[doc(hidden)]
    fn call(x: Self, y: Y, z: Z) -> Self::Output;
}

/// The overloads of [`upsample`](crate::upsample), by their parameter types.
pub trait Upsample<Y: Gentype>: Gentype {
    /// The type of the result.
    type Output: Gentype;

    #[doc(hidden)]
    fn call(x: Self, y: Y) -> Self::Output;
}

/// The overloads of [`vec_step`](crate::vec_step), by their parameter types.
pub trait VecStep: Gentype {
    /// The type of the result.
    type Output: Gentype;

    #[doc(hidden)]
    fn call(x: Self) -> Self::Output;
}
