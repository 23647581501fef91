//! The `double` functions that OpenCL C has and `libm` lacks, made from those that it has.

use std::f64::consts::PI;

/// `libm` gives a number for some negative arguments.
pub fn acosh(x: f64) -> f64 {
    if x < 1.0 { f64::NAN } else { libm::acosh(x) }
}

pub fn acospi(x: f64) -> f64 {
    libm::acos(x) / PI
}

pub fn asinpi(x: f64) -> f64 {
    libm::asin(x) / PI
}

pub fn atanpi(x: f64) -> f64 {
    libm::atan(x) / PI
}

pub fn atan2pi(y: f64, x: f64) -> f64 {
    libm::atan2(y, x) / PI
}

/// `pow` is within 1 ulp, which `libm::exp10` is not.
pub fn exp10(x: f64) -> f64 {
    libm::pow(10.0, x)
}

pub fn rsqrt(x: f64) -> f64 {
    1.0 / x.sqrt()
}

pub fn powr(x: f64, y: f64) -> f64 {
    // These are the cases in which `y * log(x)` is zero times infinity.
    let is_indeterminate = (x == 0.0 || x.is_infinite()) && y == 0.0 || x == 1.0 && y.is_infinite();
    if x >= 0.0 && !y.is_nan() && !is_indeterminate { libm::pow(x.abs(), y) } else { f64::NAN }
}

pub fn rootn(x: f64, n: i32) -> f64 {
    let is_odd = n % 2 != 0;
    if n == 0 || x < 0.0 && !is_odd {
        return f64::NAN;
    }
    let (magnitude, n) = (x.abs(), f64::from(n));
    let inverse = 1.0 / n;
    let mut root = libm::pow(magnitude, inverse);
    if root.is_normal() {
        // The rounding of `1 / n` alone can cost hundreds of ulp, so the part that it lost is put back.
        let lost = (-inverse).mul_add(n, 1.0) / n;
        root = root.mul_add(lost * libm::log(magnitude), root);
    }
    if is_odd { root.copysign(x) } else { root }
}

/// Splits `|x|` exactly into a number of quarter turns, from 0 to 3, and an angle of at most an eighth of a turn.
fn quarter_turns(x: f64) -> (u8, f64) {
    let half_turns = x.abs() - 2.0 * (0.5 * x.abs()).trunc();
    let quarters = (2.0 * half_turns).round_ties_even();
    (quarters as u8 % 4, PI * (half_turns - 0.5 * quarters))
}

/// The sine of that many quarter turns plus `angle`. Subtracting from zero keeps an exact zero positive.
fn turned_sine(quarters: u8, angle: f64) -> f64 {
    match quarters % 4 {
        0 => libm::sin(angle),
        1 => libm::cos(angle),
        2 => 0.0 - libm::sin(angle),
        _ => 0.0 - libm::cos(angle),
    }
}

pub fn sinpi(x: f64) -> f64 {
    let (quarters, angle) = quarter_turns(x);
    turned_sine(quarters, angle) * x.signum()
}

pub fn cospi(x: f64) -> f64 {
    let (quarters, angle) = quarter_turns(x);
    turned_sine(quarters + 1, angle)
}

pub fn tanpi(x: f64) -> f64 {
    let (quarters, angle) = quarter_turns(x);
    let tangent = if angle == 0.0 {
        [0.0, f64::INFINITY, -0.0, f64::NEG_INFINITY][usize::from(quarters)]
    } else if quarters % 2 == 0 {
        libm::tan(angle)
    } else {
        -1.0 / libm::tan(angle)
    };
    tangent * x.signum()
}
