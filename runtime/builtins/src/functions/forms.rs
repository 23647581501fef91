//! The bodies that many generated functions share. `suffixes` is the end of a function's name, such as `_sat_rte`.

use std::ops::Range;

use half::f16;

use crate::lane::convert::Mode;
use crate::number::{Integer as _, Number};
use crate::types::{Gentype, Integer, Scalar};

/// 1 or 0 for a scalar, and -1 or 0 in each lane of a vector.
#[inline]
pub fn truth<T: Gentype<Element: Integer>>(holds: impl Fn(usize) -> bool) -> T {
    let yes = if T::LANE_COUNT == 1 { T::Element::ONE } else { !T::Element::ZERO };
    T::from_lanes(|index| if holds(index) { yes } else { T::Element::ZERO })
}

/// Returns the first result of each lane, and stores the second.
#[inline]
pub fn split<T: Gentype, Stored: Gentype>(
    stored: &mut Stored,
    lane: impl Fn(usize) -> (T::Element, Stored::Element),
) -> T {
    T::from_lanes(|index| {
        let (first, second) = lane(index);
        stored.lanes_mut()[index] = second;
        first
    })
}

#[inline(always)]
pub fn mode<To: Scalar>(suffixes: &str) -> Mode {
    Mode::named(suffixes, To::IS_FLOAT).expect("the table has no other suffixes")
}

#[inline(always)]
pub fn convert<From: Gentype, To: Gentype>(x: From, suffixes: &str) -> To {
    let mode = mode::<To::Element>(suffixes);
    To::from_lanes(|index| x.lane(index).convert(mode))
}

/// Where the lanes of `T` lie in a slice of `len` elements, if each offset moves on by `stride`.
#[inline]
#[track_caller]
fn place<T: Gentype>(offset: usize, stride: usize, len: usize) -> Range<usize> {
    let start = offset.saturating_mul(stride);
    let end = start.saturating_add(T::LANE_COUNT);
    assert!(
        end <= len,
        "the {} at offset {offset} lies outside a slice of {len} elements",
        T::CL_TYPE
    );
    start..end
}

/// The stride of the aligned forms, in which three lanes take the room of four.
const fn aligned<T: Gentype>() -> usize {
    T::LANE_COUNT.next_power_of_two()
}

#[inline]
#[track_caller]
fn load<E: Scalar, T: Gentype>(
    offset: usize,
    stride: usize,
    p: &[E],
    widen: fn(E) -> T::Element,
) -> T {
    let lanes = &p[place::<T>(offset, stride, p.len())];
    T::from_lanes(|index| widen(lanes[index]))
}

#[inline]
#[track_caller]
fn store_halves<T: Gentype>(data: T, offset: usize, stride: usize, p: &mut [f16], suffixes: &str) {
    let (place, mode) = (place::<T>(offset, stride, p.len()), mode::<f16>(suffixes));
    for (slot, lane) in p[place].iter_mut().zip(data.lanes()) {
        *slot = lane.convert(mode);
    }
}

#[inline]
#[track_caller]
pub fn vload<T: Gentype>(offset: usize, p: &[T::Element]) -> T {
    load(offset, T::LANE_COUNT, p, |lane| lane)
}

#[inline]
#[track_caller]
pub fn vload_half<T: Gentype<Element = f32>>(offset: usize, p: &[f16]) -> T {
    load(offset, T::LANE_COUNT, p, crate::number::Float::widen)
}

#[inline]
#[track_caller]
pub fn vloada_half<T: Gentype<Element = f32>>(offset: usize, p: &[f16]) -> T {
    load(offset, aligned::<T>(), p, crate::number::Float::widen)
}

#[inline]
#[track_caller]
pub fn vstore<T: Gentype>(data: T, offset: usize, p: &mut [T::Element]) {
    let place = place::<T>(offset, T::LANE_COUNT, p.len());
    p[place].copy_from_slice(data.lanes());
}

#[inline]
#[track_caller]
pub fn vstore_half<T: Gentype>(data: T, offset: usize, p: &mut [f16], suffixes: &str) {
    store_halves(data, offset, T::LANE_COUNT, p, suffixes);
}

#[inline]
#[track_caller]
pub fn vstorea_half<T: Gentype>(data: T, offset: usize, p: &mut [f16], suffixes: &str) {
    store_halves(data, offset, aligned::<T>(), p, suffixes);
}
