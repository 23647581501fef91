// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The functions of each family: `load_and_store`.

use super::*;

/// Reads from `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vload16<E: Scalar>(offset: usize, p: &[E]) -> E::Vector16 {
    forms::vload(offset, p)
}

/// Reads from `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vload2<E: Scalar>(offset: usize, p: &[E]) -> E::Vector2 {
    forms::vload(offset, p)
}

/// Reads from `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vload3<E: Scalar>(offset: usize, p: &[E]) -> E::Vector3 {
    forms::vload(offset, p)
}

/// Reads from `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vload4<E: Scalar>(offset: usize, p: &[E]) -> E::Vector4 {
    forms::vload(offset, p)
}

/// Reads from `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vload8<E: Scalar>(offset: usize, p: &[E]) -> E::Vector8 {
    forms::vload(offset, p)
}

/// Reads from `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vload_half(offset: usize, p: &[f16]) -> f32 {
    forms::vload_half(offset, p)
}

/// Reads from `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vload_half16(offset: usize, p: &[f16]) -> Float16 {
    forms::vload_half(offset, p)
}

/// Reads from `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vload_half2(offset: usize, p: &[f16]) -> Float2 {
    forms::vload_half(offset, p)
}

/// Reads from `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vload_half3(offset: usize, p: &[f16]) -> Float3 {
    forms::vload_half(offset, p)
}

/// Reads from `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vload_half4(offset: usize, p: &[f16]) -> Float4 {
    forms::vload_half(offset, p)
}

/// Reads from `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vload_half8(offset: usize, p: &[f16]) -> Float8 {
    forms::vload_half(offset, p)
}

/// Reads from `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vloada_half16(offset: usize, p: &[f16]) -> Float16 {
    forms::vloada_half(offset, p)
}

/// Reads from `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vloada_half2(offset: usize, p: &[f16]) -> Float2 {
    forms::vloada_half(offset, p)
}

/// Reads from `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vloada_half3(offset: usize, p: &[f16]) -> Float3 {
    forms::vloada_half(offset, p)
}

/// Reads from `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vloada_half4(offset: usize, p: &[f16]) -> Float4 {
    forms::vloada_half(offset, p)
}

/// Reads from `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vloada_half8(offset: usize, p: &[f16]) -> Float8 {
    forms::vloada_half(offset, p)
}

/// Writes `data` to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore16<T: Lanes<16>>(data: T, offset: usize, p: &mut [T::Element]) {
    forms::vstore(data, offset, p)
}

/// Writes `data` to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore2<T: Lanes<2>>(data: T, offset: usize, p: &mut [T::Element]) {
    forms::vstore(data, offset, p)
}

/// Writes `data` to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore3<T: Lanes<3>>(data: T, offset: usize, p: &mut [T::Element]) {
    forms::vstore(data, offset, p)
}

/// Writes `data` to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore4<T: Lanes<4>>(data: T, offset: usize, p: &mut [T::Element]) {
    forms::vstore(data, offset, p)
}

/// Writes `data` to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore8<T: Lanes<8>>(data: T, offset: usize, p: &mut [T::Element]) {
    forms::vstore(data, offset, p)
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half<T: Lanes<1, Element: Float>>(data: T, offset: usize, p: &mut [f16]) {
    forms::vstore_half(data, offset, p, "")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half16<T: Lanes<16, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstore_half(data, offset, p, "")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half16_rte<T: Lanes<16, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstore_half(data, offset, p, "_rte")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half16_rtn<T: Lanes<16, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstore_half(data, offset, p, "_rtn")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half16_rtp<T: Lanes<16, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstore_half(data, offset, p, "_rtp")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half16_rtz<T: Lanes<16, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstore_half(data, offset, p, "_rtz")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half2<T: Lanes<2, Element: Float>>(data: T, offset: usize, p: &mut [f16]) {
    forms::vstore_half(data, offset, p, "")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half2_rte<T: Lanes<2, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstore_half(data, offset, p, "_rte")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half2_rtn<T: Lanes<2, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstore_half(data, offset, p, "_rtn")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half2_rtp<T: Lanes<2, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstore_half(data, offset, p, "_rtp")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half2_rtz<T: Lanes<2, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstore_half(data, offset, p, "_rtz")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half3<T: Lanes<3, Element: Float>>(data: T, offset: usize, p: &mut [f16]) {
    forms::vstore_half(data, offset, p, "")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half3_rte<T: Lanes<3, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstore_half(data, offset, p, "_rte")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half3_rtn<T: Lanes<3, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstore_half(data, offset, p, "_rtn")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half3_rtp<T: Lanes<3, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstore_half(data, offset, p, "_rtp")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half3_rtz<T: Lanes<3, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstore_half(data, offset, p, "_rtz")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half4<T: Lanes<4, Element: Float>>(data: T, offset: usize, p: &mut [f16]) {
    forms::vstore_half(data, offset, p, "")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half4_rte<T: Lanes<4, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstore_half(data, offset, p, "_rte")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half4_rtn<T: Lanes<4, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstore_half(data, offset, p, "_rtn")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half4_rtp<T: Lanes<4, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstore_half(data, offset, p, "_rtp")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half4_rtz<T: Lanes<4, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstore_half(data, offset, p, "_rtz")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half8<T: Lanes<8, Element: Float>>(data: T, offset: usize, p: &mut [f16]) {
    forms::vstore_half(data, offset, p, "")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half8_rte<T: Lanes<8, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstore_half(data, offset, p, "_rte")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half8_rtn<T: Lanes<8, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstore_half(data, offset, p, "_rtn")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half8_rtp<T: Lanes<8, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstore_half(data, offset, p, "_rtp")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half8_rtz<T: Lanes<8, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstore_half(data, offset, p, "_rtz")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half_rte<T: Lanes<1, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstore_half(data, offset, p, "_rte")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half_rtn<T: Lanes<1, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstore_half(data, offset, p, "_rtn")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half_rtp<T: Lanes<1, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstore_half(data, offset, p, "_rtp")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstore_half_rtz<T: Lanes<1, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstore_half(data, offset, p, "_rtz")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstorea_half16<T: Lanes<16, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstorea_half(data, offset, p, "")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstorea_half16_rte<T: Lanes<16, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstorea_half(data, offset, p, "_rte")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstorea_half16_rtn<T: Lanes<16, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstorea_half(data, offset, p, "_rtn")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstorea_half16_rtp<T: Lanes<16, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstorea_half(data, offset, p, "_rtp")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstorea_half16_rtz<T: Lanes<16, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstorea_half(data, offset, p, "_rtz")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstorea_half2<T: Lanes<2, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstorea_half(data, offset, p, "")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstorea_half2_rte<T: Lanes<2, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstorea_half(data, offset, p, "_rte")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstorea_half2_rtn<T: Lanes<2, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstorea_half(data, offset, p, "_rtn")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstorea_half2_rtp<T: Lanes<2, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstorea_half(data, offset, p, "_rtp")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstorea_half2_rtz<T: Lanes<2, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstorea_half(data, offset, p, "_rtz")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstorea_half3<T: Lanes<3, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstorea_half(data, offset, p, "")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstorea_half3_rte<T: Lanes<3, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstorea_half(data, offset, p, "_rte")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstorea_half3_rtn<T: Lanes<3, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstorea_half(data, offset, p, "_rtn")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstorea_half3_rtp<T: Lanes<3, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstorea_half(data, offset, p, "_rtp")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstorea_half3_rtz<T: Lanes<3, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstorea_half(data, offset, p, "_rtz")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstorea_half4<T: Lanes<4, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstorea_half(data, offset, p, "")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstorea_half4_rte<T: Lanes<4, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstorea_half(data, offset, p, "_rte")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstorea_half4_rtn<T: Lanes<4, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstorea_half(data, offset, p, "_rtn")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstorea_half4_rtp<T: Lanes<4, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstorea_half(data, offset, p, "_rtp")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstorea_half4_rtz<T: Lanes<4, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstorea_half(data, offset, p, "_rtz")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstorea_half8<T: Lanes<8, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstorea_half(data, offset, p, "")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstorea_half8_rte<T: Lanes<8, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstorea_half(data, offset, p, "_rte")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstorea_half8_rtn<T: Lanes<8, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstorea_half(data, offset, p, "_rtn")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstorea_half8_rtp<T: Lanes<8, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstorea_half(data, offset, p, "_rtp")
}

/// Rounds `data` and writes it to `p`, where `offset` counts whole values. Panics outside the slice.
#[inline]
#[track_caller]
pub fn vstorea_half8_rtz<T: Lanes<8, Element: Float>>(
    data: T,
    offset: usize,
    p: &mut [f16],
) {
    forms::vstorea_half(data, offset, p, "_rtz")
}
