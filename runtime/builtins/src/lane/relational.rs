//! The relational functions, as `bool`. The callers turn that into a scalar's 1 or a vector's -1.

use super::exact::fabs;
use crate::number::{Float, Number, Real};

#[inline(always)]
pub fn isequal<F: Float>(x: F, y: F) -> bool {
    x == y
}

#[inline(always)]
pub fn isnotequal<F: Float>(x: F, y: F) -> bool {
    x != y
}

#[inline(always)]
pub fn isgreater<F: Float>(x: F, y: F) -> bool {
    x > y
}

#[inline(always)]
pub fn isgreaterequal<F: Float>(x: F, y: F) -> bool {
    x >= y
}

#[inline(always)]
pub fn isless<F: Float>(x: F, y: F) -> bool {
    x < y
}

#[inline(always)]
pub fn islessequal<F: Float>(x: F, y: F) -> bool {
    x <= y
}

#[inline(always)]
pub fn islessgreater<F: Float>(x: F, y: F) -> bool {
    (x < y) | (x > y)
}

#[inline(always)]
pub fn isordered<F: Float>(x: F, y: F) -> bool {
    !isunordered(x, y)
}

#[inline(always)]
pub fn isunordered<F: Float>(x: F, y: F) -> bool {
    isnan(x) | isnan(y)
}

#[inline(always)]
pub fn isfinite<F: Float>(x: F) -> bool {
    fabs(x) < F::INFINITY
}

#[inline(always)]
pub fn isinf<F: Float>(x: F) -> bool {
    fabs(x) == F::INFINITY
}

#[inline(always)]
pub fn isnan<F: Float>(x: F) -> bool {
    x.widen().is_nan()
}

#[inline(always)]
pub fn isnormal<F: Float>(x: F) -> bool {
    isfinite(x) & (fabs(x) >= F::MIN_NORMAL)
}

#[inline(always)]
pub fn signbit<F: Float>(x: F) -> bool {
    x.has_sign()
}

#[inline(always)]
pub fn bitselect<N: Number>(if_clear: N, if_set: N, mask: N) -> N {
    N::with_bits(if_clear.bits() & !mask.bits() | if_set.bits() & mask.bits())
}
