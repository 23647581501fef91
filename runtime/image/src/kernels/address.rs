//! Coordinates to pixel indices and weights. A lane is a sample in a batch, or an axis of a single
//! sample.

use crate::Sampler;
use crate::reference::sampling::FAR;
use crate::sampler::Wrap;
use crate::simd::Simd;

/// A pixel index along one axis.
#[derive(Clone, Copy)]
pub(super) struct Tap<V> {
    /// Always in `0..side`, whatever the coordinate was. Unchecked reads rely on this.
    pub index: V,
    /// All ones unless the index had to be clamped.
    pub inside: V,
}

#[inline(always)]
pub(super) fn nearest<S: Simd>(s: S, sampler: Sampler, coord: S::V, side: S::V) -> Tap<S::V> {
    tap(s, sampler.wrap, s.to_int(s.ffloor(unnormalized(s, sampler, coord, side))), side)
}

/// The two neighbours, and the weight of the second.
#[inline(always)]
pub(super) fn linear<S: Simd>(
    s: S,
    sampler: Sampler,
    coord: S::V,
    side: S::V,
) -> ([Tap<S::V>; 2], S::V) {
    let u = s.fsub(unnormalized(s, sampler, coord, side), s.fsplat(0.5));
    let floor = s.ffloor(u);
    let low = s.to_int(floor);
    (
        [tap(s, sampler.wrap, low, side), tap(s, sampler.wrap, s.add(low, s.splat(1)), side)],
        s.fsub(u, floor),
    )
}

/// The layer of an array, in `0..layers`.
#[inline(always)]
pub(super) fn layer<S: Simd>(s: S, coord: S::V, layers: S::V) -> S::V {
    tap(s, Wrap::Edge, s.to_int(finite(s, coord)), layers).index
}

#[inline(always)]
pub(super) fn mix<S: Simd>(s: S, low: S::V, high: S::V, weight: S::V) -> S::V {
    s.fadd(s.fmul(s.fsub(s.fsplat(1.0), weight), low), s.fmul(weight, high))
}

#[inline(always)]
fn unnormalized<S: Simd>(s: S, sampler: Sampler, coord: S::V, side: S::V) -> S::V {
    if !sampler.normalized {
        return finite(s, coord);
    }
    let wrapped = match sampler.wrap {
        Wrap::Repeat => s.fsub(coord, s.ffloor(coord)),
        Wrap::Mirror => {
            s.fabs(s.fsub(coord, s.fmul(s.fsplat(2.0), s.fround(s.fmul(s.fsplat(0.5), coord)))))
        }
        Wrap::Edge | Wrap::Border => coord,
    };
    finite(s, s.fmul(wrapped, s.to_float(side)))
}

#[inline(always)]
fn finite<S: Simd>(s: S, v: S::V) -> S::V {
    s.fmin(s.fsplat(FAR), s.fmax(s.fsplat(-FAR), s.zero_nans(v)))
}

#[inline(always)]
fn tap<S: Simd>(s: S, wrap: Wrap, mut index: S::V, side: S::V) -> Tap<S::V> {
    let (zero, last) = (s.splat(0), s.sub(side, s.splat(1)));
    if wrap == Wrap::Repeat {
        index = s.sub(
            s.add(index, s.and(s.greater(zero, index), side)),
            s.and(s.greater(index, last), side),
        );
    }
    let clamped = s.min(s.max(index, zero), last);
    Tap { index: clamped, inside: s.equal(clamped, index) }
}
