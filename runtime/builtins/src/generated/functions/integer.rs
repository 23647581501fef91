// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The functions of each family: `integer`.

use super::*;

/// OpenCL C's `abs`, for each lane.
#[inline]
pub fn abs<T: Gentype<Element: Integer>>(x: T) -> Unsigned<T> {
    Gentype::from_lanes(|i| lane::abs(x.lane(i)))
}

/// OpenCL C's `abs_diff`, for each lane.
#[inline]
pub fn abs_diff<T: Gentype<Element: Integer>>(x: T, y: T) -> Unsigned<T> {
    Gentype::from_lanes(|i| lane::abs_diff(x.lane(i), y.lane(i)))
}

/// OpenCL C's `add_sat`, for each lane.
#[inline]
pub fn add_sat<T: Gentype<Element: Integer>>(x: T, y: T) -> T {
    Gentype::from_lanes(|i| lane::add_sat(x.lane(i), y.lane(i)))
}

/// OpenCL C's `bit_reverse`, for each lane.
#[inline]
pub fn bit_reverse<T: Gentype<Element: Integer>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::bit_reverse(x.lane(i)))
}

/// OpenCL C's `bitfield_extract_signed`, for each lane.
#[inline]
pub fn bitfield_extract_signed<T: Gentype<Element: Integer>>(
    x: T,
    y: u32,
    z: u32,
) -> Signed<T> {
    Gentype::from_lanes(|i| lane::bitfield_extract_signed(x.lane(i), y, z))
}

/// OpenCL C's `bitfield_extract_unsigned`, for each lane.
#[inline]
pub fn bitfield_extract_unsigned<T: Gentype<Element: Integer>>(
    x: T,
    y: u32,
    z: u32,
) -> Unsigned<T> {
    Gentype::from_lanes(|i| lane::bitfield_extract_unsigned(x.lane(i), y, z))
}

/// OpenCL C's `bitfield_insert`, for each lane.
#[inline]
pub fn bitfield_insert<T: Gentype<Element: Integer>>(x: T, y: T, z: u32, w: u32) -> T {
    Gentype::from_lanes(|i| lane::bitfield_insert(x.lane(i), y.lane(i), z, w))
}

/// OpenCL C's `clz`, for each lane.
#[inline]
pub fn clz<T: Gentype<Element: Integer>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::clz(x.lane(i)))
}

/// OpenCL C's `ctz`, for each lane.
#[inline]
pub fn ctz<T: Gentype<Element: Integer>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::ctz(x.lane(i)))
}

/// OpenCL C's `dot_4x8packed_ss_int`. [`traits::Dot4x8packedSsInt`] lists its overloads.
#[inline]
pub fn dot_4x8packed_ss_int<X: traits::Dot4x8packedSsInt<Y>, Y: Gentype>(
    x: X,
    y: Y,
) -> X::Output {
    X::call(x, y)
}

/// OpenCL C's `dot_4x8packed_su_int`. [`traits::Dot4x8packedSuInt`] lists its overloads.
#[inline]
pub fn dot_4x8packed_su_int<X: traits::Dot4x8packedSuInt<Y>, Y: Gentype>(
    x: X,
    y: Y,
) -> X::Output {
    X::call(x, y)
}

/// OpenCL C's `dot_4x8packed_us_int`. [`traits::Dot4x8packedUsInt`] lists its overloads.
#[inline]
pub fn dot_4x8packed_us_int<X: traits::Dot4x8packedUsInt<Y>, Y: Gentype>(
    x: X,
    y: Y,
) -> X::Output {
    X::call(x, y)
}

/// OpenCL C's `dot_4x8packed_uu_uint`. [`traits::Dot4x8packedUuUint`] lists its overloads.
#[inline]
pub fn dot_4x8packed_uu_uint<X: traits::Dot4x8packedUuUint<Y>, Y: Gentype>(
    x: X,
    y: Y,
) -> X::Output {
    X::call(x, y)
}

/// OpenCL C's `dot_acc_sat`. [`traits::DotAccSat`] lists its overloads.
#[inline]
pub fn dot_acc_sat<X: traits::DotAccSat<Y, Z>, Y: Gentype, Z: Gentype>(
    x: X,
    y: Y,
    z: Z,
) -> X::Output {
    X::call(x, y, z)
}

/// OpenCL C's `dot_acc_sat_4x8packed_ss_int`. [`traits::DotAccSat4x8packedSsInt`] lists its overloads.
#[inline]
pub fn dot_acc_sat_4x8packed_ss_int<
    X: traits::DotAccSat4x8packedSsInt<Y, Z>,
    Y: Gentype,
    Z: Gentype,
>(x: X, y: Y, z: Z) -> X::Output {
    X::call(x, y, z)
}

/// OpenCL C's `dot_acc_sat_4x8packed_su_int`. [`traits::DotAccSat4x8packedSuInt`] lists its overloads.
#[inline]
pub fn dot_acc_sat_4x8packed_su_int<
    X: traits::DotAccSat4x8packedSuInt<Y, Z>,
    Y: Gentype,
    Z: Gentype,
>(x: X, y: Y, z: Z) -> X::Output {
    X::call(x, y, z)
}

/// OpenCL C's `dot_acc_sat_4x8packed_us_int`. [`traits::DotAccSat4x8packedUsInt`] lists its overloads.
#[inline]
pub fn dot_acc_sat_4x8packed_us_int<
    X: traits::DotAccSat4x8packedUsInt<Y, Z>,
    Y: Gentype,
    Z: Gentype,
>(x: X, y: Y, z: Z) -> X::Output {
    X::call(x, y, z)
}

/// OpenCL C's `dot_acc_sat_4x8packed_uu_uint`. [`traits::DotAccSat4x8packedUuUint`] lists its overloads.
#[inline]
pub fn dot_acc_sat_4x8packed_uu_uint<
    X: traits::DotAccSat4x8packedUuUint<Y, Z>,
    Y: Gentype,
    Z: Gentype,
>(x: X, y: Y, z: Z) -> X::Output {
    X::call(x, y, z)
}

/// OpenCL C's `hadd`, for each lane.
#[inline]
pub fn hadd<T: Gentype<Element: Integer>>(x: T, y: T) -> T {
    Gentype::from_lanes(|i| lane::hadd(x.lane(i), y.lane(i)))
}

/// OpenCL C's `mad24`, for each lane.
#[inline]
pub fn mad24<T: Gentype<Element: Integer<Unsigned = u32>>>(x: T, y: T, z: T) -> T {
    Gentype::from_lanes(|i| lane::mad24(x.lane(i), y.lane(i), z.lane(i)))
}

/// OpenCL C's `mad_hi`, for each lane.
#[inline]
pub fn mad_hi<T: Gentype<Element: Integer>>(x: T, y: T, z: T) -> T {
    Gentype::from_lanes(|i| lane::mad_hi(x.lane(i), y.lane(i), z.lane(i)))
}

/// OpenCL C's `mad_sat`, for each lane.
#[inline]
pub fn mad_sat<T: Gentype<Element: Integer>>(x: T, y: T, z: T) -> T {
    Gentype::from_lanes(|i| lane::mad_sat(x.lane(i), y.lane(i), z.lane(i)))
}

/// OpenCL C's `mul24`, for each lane.
#[inline]
pub fn mul24<T: Gentype<Element: Integer<Unsigned = u32>>>(x: T, y: T) -> T {
    Gentype::from_lanes(|i| lane::mul24(x.lane(i), y.lane(i)))
}

/// OpenCL C's `mul_hi`, for each lane.
#[inline]
pub fn mul_hi<T: Gentype<Element: Integer>>(x: T, y: T) -> T {
    Gentype::from_lanes(|i| lane::mul_hi(x.lane(i), y.lane(i)))
}

/// OpenCL C's `popcount`, for each lane.
#[inline]
pub fn popcount<T: Gentype<Element: Integer>>(x: T) -> T {
    Gentype::from_lanes(|i| lane::popcount(x.lane(i)))
}

/// OpenCL C's `rhadd`, for each lane.
#[inline]
pub fn rhadd<T: Gentype<Element: Integer>>(x: T, y: T) -> T {
    Gentype::from_lanes(|i| lane::rhadd(x.lane(i), y.lane(i)))
}

/// OpenCL C's `rotate`, for each lane.
#[inline]
pub fn rotate<T: Gentype<Element: Integer>>(x: T, y: T) -> T {
    Gentype::from_lanes(|i| lane::rotate(x.lane(i), y.lane(i)))
}

/// OpenCL C's `sub_sat`, for each lane.
#[inline]
pub fn sub_sat<T: Gentype<Element: Integer>>(x: T, y: T) -> T {
    Gentype::from_lanes(|i| lane::sub_sat(x.lane(i), y.lane(i)))
}

/// OpenCL C's `upsample`. [`traits::Upsample`] lists its overloads.
#[inline]
pub fn upsample<X: traits::Upsample<Y>, Y: Gentype>(x: X, y: Y) -> X::Output {
    X::call(x, y)
}
