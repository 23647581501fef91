//! Conversions between any two scalar types, each rounded once.

use crate::number::{Float, Integer, Number, Real};

/// Which neighbour stands in for a value that the destination lacks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rounding {
    NearestEven,
    TowardZero,
    Up,
    Down,
}

/// What the suffixes of a `convert_*` name ask for.
#[derive(Clone, Copy)]
pub struct Mode {
    pub rounding: Rounding,
    /// Matters only between integers, since a float that does not fit saturates either way.
    pub saturate: bool,
}

impl Mode {
    /// The mode for the end of a name, such as `_sat_rte`.
    #[inline(always)]
    pub fn named(suffixes: &str, is_to_float: bool) -> Option<Self> {
        let after_sat = suffixes.strip_prefix("_sat");
        let rounding = match after_sat.unwrap_or(suffixes) {
            "" if is_to_float => Rounding::NearestEven,
            "" | "_rtz" => Rounding::TowardZero,
            "_rte" => Rounding::NearestEven,
            "_rtp" => Rounding::Up,
            "_rtn" => Rounding::Down,
            _ => return None,
        };
        Some(Self { rounding, saturate: after_sat.is_some() })
    }
}

#[inline(always)]
pub fn integer_to_integer<From: Integer, To: Integer>(value: From, saturate: bool) -> To {
    let lowest = const { if From::LOWEST > To::LOWEST { From::LOWEST } else { To::LOWEST } };
    let highest = const { if From::HIGHEST < To::HIGHEST { From::HIGHEST } else { To::HIGHEST } };
    let clamped = value.max(From::wrap(lowest as u64)).min(From::wrap(highest as u64));
    if saturate { clamped } else { value }.cast()
}

#[inline(always)]
pub fn real_to_integer<From: Real, To: Integer>(value: From, rounding: Rounding) -> To {
    let whole = match rounding {
        Rounding::NearestEven => value.round_ties_even(),
        Rounding::TowardZero => value,
        Rounding::Up => value.ceil(),
        Rounding::Down => value.floor(),
    };
    whole.to_integer()
}

#[inline(always)]
pub fn real_to_float<From: Real, To: Float>(value: From, rounding: Rounding) -> To {
    let nearest = if From::IS_DOUBLE { To::of(value.double()) } else { narrow_single(value) };
    let (rounded, exact) = (From::of(nearest.double()).abs(), value.abs());
    redirect(nearest, rounded > exact, rounded < exact, rounding)
}

/// Skips the care that `Float::of` takes over rounding twice, which a float does not need.
#[inline(always)]
fn narrow_single<From: Real, To: Float>(value: From) -> To {
    To::narrow(To::Work::of(value.double()))
}

#[inline(always)]
pub fn integer_to_float<From: Integer, To: Float>(value: From, rounding: Rounding) -> To {
    let nearest = To::Work::of_integer(value);
    if const { To::DIGITS < To::Work::DIGITS } {
        // An integer that a float lacks is far beyond the halves, so the first rounding changes nothing.
        return real_to_float(nearest, rounding);
    }
    if const { From::DIGITS <= To::DIGITS } {
        return To::narrow(nearest);
    }
    let back: From = nearest.to_integer();
    let overflowed = nearest >= To::Work::of(const { (From::HIGHEST + 1) as f64 });
    let (is_above, is_below) = ((back > value) | overflowed, back < value);
    let (too_large, too_small) =
        if value < From::ZERO { (is_below, is_above) } else { (is_above, is_below) };
    redirect(To::narrow(nearest), too_large, too_small, rounding)
}

/// Moves the nearest value to its neighbour if its magnitude errs on the wrong side. Neighbours have consecutive bits,
/// from zero up to infinity.
#[inline(always)]
fn redirect<F: Float>(nearest: F, too_large: bool, too_small: bool, rounding: Rounding) -> F {
    let away_from_zero = match rounding {
        Rounding::NearestEven => return nearest,
        Rounding::TowardZero => false,
        Rounding::Up => !nearest.has_sign(),
        Rounding::Down => nearest.has_sign(),
    };
    let grow = F::Bits::wrap((away_from_zero & too_small).into());
    let shrink = F::Bits::wrap((!away_from_zero & too_large).into());
    F::with_bits(nearest.bits().wrapping_add(grow).wrapping_sub(shrink))
}
