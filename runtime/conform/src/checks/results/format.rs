//! The binary floating-point formats: rounding to them, and the size of an ulp. An `f64` holds a number of any of them.

use clspec::api::ScalarType;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rounding {
    Nearest,
    TowardZero,
    Up,
    Down,
}

impl Rounding {
    /// The mode that a function's name ends in.
    pub fn named_by(function: &str) -> Option<Self> {
        match function.rsplit_once('_')?.1 {
            "rte" => Some(Self::Nearest),
            "rtz" => Some(Self::TowardZero),
            "rtp" => Some(Self::Up),
            "rtn" => Some(Self::Down),
            _ => None,
        }
    }

    pub fn to_integer(self, real: f64) -> f64 {
        match self {
            Self::Nearest => real.round_ties_even(),
            Self::TowardZero => real.trunc(),
            Self::Up => real.ceil(),
            Self::Down => real.floor(),
        }
    }
}

/// A finite number with an exponent of any size: `±significand × 2^exponent`.
#[derive(Clone, Copy)]
pub(super) struct Scaled {
    pub is_negative: bool,
    pub significand: u64,
    pub exponent: i64,
}

impl Scaled {
    pub fn of_real(real: f64) -> Self {
        let (field, fraction) = (real.to_bits() >> 52 & 0x7ff, real.to_bits() & ((1 << 52) - 1));
        let significand = if field == 0 { fraction } else { fraction | 1 << 52 };
        Self {
            is_negative: real.is_sign_negative(),
            significand,
            exponent: field.max(1) as i64 - 1075,
        }
    }

    pub fn of_integer(integer: i128) -> Self {
        Self { is_negative: integer < 0, significand: integer.unsigned_abs() as u64, exponent: 0 }
    }

    /// The exponent of the leading bit. That of zero is lower than that of any other number.
    pub fn leading_exponent(self) -> i64 {
        self.significand
            .checked_ilog2()
            .map_or(i32::MIN.into(), |bit| self.exponent + i64::from(bit))
    }
}

/// Exact from 2^-1074 to 2^1023.
pub(super) fn power_of_two(exponent: i64) -> f64 {
    f64::from_bits(if exponent >= -1022 {
        ((exponent + 1023) as u64) << 52
    } else {
        1 << (exponent + 1074)
    })
}

/// `real × 2^exponent`, rounded once.
pub(super) fn scale(real: f64, exponent: i64) -> f64 {
    Format::DOUBLE.scale(real, exponent, Rounding::Nearest)
}

/// A rounded sum, and what the rounding lost.
pub(super) fn exact_sum(a: f64, b: f64) -> (f64, f64) {
    let (large, small) = if a.abs() >= b.abs() { (a, b) } else { (b, a) };
    let sum = large + small;
    (sum, small - (sum - large))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Format {
    /// The bits of the significand, with the leading one.
    pub precision: i64,
    /// The exponent of the greatest finite number. That of the least normal one is `1 - max_exponent`.
    pub max_exponent: i64,
}

impl Format {
    pub const HALF: Self = Self { precision: 11, max_exponent: 15 };
    pub const FLOAT: Self = Self { precision: 24, max_exponent: 127 };
    pub const DOUBLE: Self = Self { precision: 53, max_exponent: 1023 };

    pub fn of(ty: ScalarType) -> Self {
        match ty {
            ScalarType::Half => Self::HALF,
            ScalarType::Float => Self::FLOAT,
            _ => Self::DOUBLE,
        }
    }

    pub fn greatest(self) -> f64 {
        (2.0 - self.ulp(1.0)) * power_of_two(self.max_exponent)
    }

    pub fn least_normal(self) -> f64 {
        power_of_two(1 - self.max_exponent)
    }

    pub fn is_denormal(self, real: f64) -> bool {
        real != 0.0 && real.abs() < self.least_normal()
    }

    /// The exponent of the last place of a number whose leading bit has this exponent.
    fn last_place(self, leading_exponent: i64) -> i64 {
        leading_exponent.clamp(1 - self.max_exponent, self.max_exponent) - (self.precision - 1)
    }

    /// The gap between the numbers around `real`. At a power of two it is the wider gap, since a reference that is a
    /// power of two may stand for a value just above it.
    pub fn ulp(self, real: f64) -> f64 {
        power_of_two(self.last_place(Scaled::of_real(real).leading_exponent()))
    }

    /// How far `actual` is from `exact`. An infinity counts as the number that would follow the greatest.
    pub fn error_in_ulp(self, exact: f64, actual: f64) -> f64 {
        let has_overflowed =
            actual.is_infinite() && actual.is_sign_negative() == exact.is_sign_negative();
        if exact.is_nan() || actual.is_nan() {
            if exact.is_nan() == actual.is_nan() { 0.0 } else { f64::INFINITY }
        } else if has_overflowed {
            ((self.greatest() - exact.abs()) / self.ulp(exact) + 1.0).max(0.0)
        } else {
            (actual - exact).abs() / self.ulp(exact)
        }
    }

    pub fn round(self, real: f64, rounding: Rounding) -> f64 {
        self.scale(real, 0, rounding)
    }

    /// `real × 2^exponent`, rounded once.
    pub fn scale(self, real: f64, exponent: i64, rounding: Rounding) -> f64 {
        if !real.is_finite() {
            return real;
        }
        let number = Scaled::of_real(real);
        self.round_scaled(Scaled { exponent: number.exponent + exponent, ..number }, rounding)
    }

    pub fn round_scaled(self, number: Scaled, rounding: Rounding) -> f64 {
        let away_from_zero = if number.is_negative { Rounding::Down } else { Rounding::Up };
        let last_place = self.last_place(number.leading_exponent());
        let magnitude = if number.significand == 0 {
            0.0
        } else if number.leading_exponent() > self.max_exponent {
            f64::INFINITY
        } else if number.exponent >= last_place {
            number.significand as f64 * power_of_two(number.exponent)
        } else {
            // Dropping more bits than this rounds no differently.
            let unit = 1_u128 << (last_place - number.exponent).min(100);
            let (kept, dropped) =
                (u128::from(number.significand) / unit, u128::from(number.significand) % unit);
            let rounds_away = match rounding {
                Rounding::Nearest => 2 * dropped > unit || (2 * dropped == unit && kept % 2 == 1),
                _ => rounding == away_from_zero && dropped != 0,
            };
            (kept + u128::from(rounds_away)) as f64 * power_of_two(last_place)
        };
        let magnitude = match magnitude > self.greatest() {
            true if rounding == Rounding::Nearest || rounding == away_from_zero => f64::INFINITY,
            true => self.greatest(),
            false => magnitude,
        };
        if number.is_negative { -magnitude } else { magnitude }
    }

    /// `a × b + c`, rounded once. A `double` is always rounded to nearest.
    pub fn multiply_add(self, a: f64, b: f64, c: f64, rounding: Rounding) -> f64 {
        if self == Self::DOUBLE {
            return a.mul_add(b, c);
        }
        // The product of two narrower numbers is exact. An inexact sum is made odd, so that it rounds as if exact.
        let (sum, lost) = exact_sum(a * b, c);
        let odd = match sum.is_finite() && sum.to_bits().is_multiple_of(2) {
            true if lost > 0.0 => sum.next_up(),
            true if lost < 0.0 => sum.next_down(),
            _ => sum,
        };
        self.round(odd, rounding)
    }

    /// The next number of this format above `real`, which is one.
    pub fn next_up(self, real: f64) -> f64 {
        self.round(real.next_up(), Rounding::Up)
    }

    pub fn next_down(self, real: f64) -> f64 {
        -self.next_up(-real)
    }
}
