//! Arithmetic on the bits of constants, with the results that the same operations have at run time.

use clspec_api::ScalarType;

use super::Operator;

/// The bits of the integer `value`, wrapped to `ty`.
pub(crate) fn wrap(value: i128, ty: ScalarType) -> u64 {
    value as u64 & u64::MAX >> (64 - 8 * ty.size())
}

/// The value of the bits of an integer.
pub(crate) fn integer(bits: u64, ty: ScalarType) -> i128 {
    let unused = 128 - 8 * ty.size();
    if ty.is_signed() { i128::from(bits) << unused >> unused } else { bits.into() }
}

/// The value of the bits of a float.
pub(crate) fn float(bits: u64, ty: ScalarType) -> f64 {
    match ty {
        ScalarType::Double => f64::from_bits(bits),
        ScalarType::Float => f32::from_bits(bits as u32).into(),
        _ => {
            let fraction = (bits & 0x3FF) as f64;
            let magnitude = match bits >> 10 & 0x1F {
                0 => fraction / f64::from(1 << 24),
                0x1F if fraction == 0.0 => f64::INFINITY,
                0x1F => f64::NAN,
                exponent => (1024.0 + fraction) * f64::from(1_u32 << exponent) / f64::from(1 << 25),
            };
            if bits & 0x8000 == 0 { magnitude } else { -magnitude }
        }
    }
}

/// The bits of `mantissa * 2^exponent` as a float of type `ty`, rounded to nearest even.
pub(crate) fn round(mantissa: u64, exponent: i64, ty: ScalarType) -> u64 {
    let (fraction_bits, bias): (i64, i64) = match ty {
        ScalarType::Double => (52, 1023),
        ScalarType::Float => (23, 127),
        _ => (10, 15),
    };
    let Some(top_bit) = mantissa.checked_ilog2() else { return 0 };
    let infinity = (2 * bias as u64 + 1) << fraction_bits;
    let magnitude = (exponent + i64::from(top_bit)).max(1 - bias);
    if magnitude > bias {
        return infinity;
    }
    let dropped_bits = magnitude - fraction_bits - exponent;
    let significand = if dropped_bits <= 0 {
        mantissa << -dropped_bits
    } else {
        let (wide, dropped_bits) = (u128::from(mantissa), dropped_bits.min(100));
        let is_odd = wide >> dropped_bits & 1;
        ((wide + (1 << (dropped_bits - 1)) - 1 + is_odd) >> dropped_bits) as u64
    };
    // The significand's leading one adds one to the exponent field, and a carry out of it adds another.
    (((magnitude + bias - 1) as u64) << fraction_bits) + significand
}

/// The bits of `value` as a float of type `ty`. Every NaN becomes the positive quiet one, whatever the host makes.
pub(crate) fn from_float(value: f64, ty: ScalarType) -> u64 {
    match ty {
        ScalarType::Double if value.is_nan() => 0x7FF8 << 48,
        ScalarType::Double => value.to_bits(),
        ScalarType::Float if value.is_nan() => 0x7FC0 << 16,
        ScalarType::Float => (value as f32).to_bits().into(),
        _ if value.is_nan() => 0x7E00,
        _ => {
            let bits = value.to_bits();
            // A denormal is read as if it were normal, and still rounds to zero.
            let (mantissa, exponent) =
                (bits & ((1 << 52) - 1) | 1 << 52, (bits >> 52 & 0x7FF) as i64 - 1075);
            bits >> 63 << 15 | round(mantissa, exponent, ty)
        }
    }
}

pub(crate) fn is_zero(bits: u64, ty: ScalarType) -> bool {
    if ty.is_float() { float(bits, ty) == 0.0 } else { bits == 0 }
}

fn sign_bit(ty: ScalarType) -> u64 {
    1 << (8 * ty.size() - 1)
}

pub(crate) fn has_sign_bit(bits: u64, ty: ScalarType) -> bool {
    bits & sign_bit(ty) != 0
}

pub(crate) fn negate(bits: u64, ty: ScalarType) -> u64 {
    if ty.is_float() { bits ^ sign_bit(ty) } else { wrap(-integer(bits, ty), ty) }
}

pub(crate) fn convert(bits: u64, from: ScalarType, to: ScalarType) -> u64 {
    match (from.is_float(), to.is_float()) {
        _ if from == to => bits,
        (false, false) => wrap(integer(bits, from), to),
        (true, true) => from_float(float(bits, from), to),
        (false, true) => {
            let value = integer(bits, from);
            round(value.unsigned_abs() as u64, 0, to) | if value < 0 { sign_bit(to) } else { 0 }
        }
        (true, false) => {
            let least = if to.is_signed() { integer(sign_bit(to), to) } else { 0 };
            let greatest = least + i128::from(wrap(-1, to));
            wrap((float(bits, from) as i128).clamp(least, greatest), to)
        }
    }
}

pub(crate) fn compare(operator: Operator, a: u64, b: u64, ty: ScalarType) -> bool {
    let order = if ty.is_float() {
        float(a, ty).partial_cmp(&float(b, ty))
    } else {
        integer(a, ty).partial_cmp(&integer(b, ty))
    };
    order.map_or(operator == Operator::NotEqual, |order| match operator {
        Operator::Equal => order.is_eq(),
        Operator::Less => order.is_lt(),
        Operator::LessOrEqual => order.is_le(),
        Operator::Greater => order.is_gt(),
        Operator::GreaterOrEqual => order.is_ge(),
        _ => order.is_ne(),
    })
}

/// Applies an operator that is no comparison. An integer division by zero has no result.
pub(crate) fn apply(operator: Operator, a: u64, b: u64, ty: ScalarType) -> Option<u64> {
    if ty.is_float() {
        // A `double` has more than twice the digits of the smaller floats, so rounding twice does no harm.
        let (a, b) = (float(a, ty), float(b, ty));
        let result = match operator {
            Operator::Add => a + b,
            Operator::Subtract => a - b,
            Operator::Multiply => a * b,
            _ => a / b,
        };
        return Some(from_float(result, ty));
    }
    let count = b % (8 * ty.size() as u64);
    let (a, b) = (integer(a, ty), integer(b, ty));
    let result = match operator {
        Operator::Add => a + b,
        Operator::Subtract => a - b,
        Operator::Multiply => a.wrapping_mul(b),
        Operator::Divide => a.checked_div(b)?,
        Operator::Remainder => a.checked_rem(b)?,
        Operator::And => a & b,
        Operator::Or => a | b,
        Operator::ShiftLeft => a << count,
        Operator::ShiftRight => a >> count,
        _ => a ^ b,
    };
    Some(wrap(result, ty))
}

/// The bytes of lanes of type `ty`, as they lie in memory.
pub(crate) fn to_bytes(lanes: &[u64], ty: ScalarType) -> impl Iterator<Item = u8> {
    lanes.iter().flat_map(move |lane| lane.to_le_bytes().into_iter().take(ty.size()))
}

/// Reads `lanes` lanes of type `ty`. Bytes past the end of `bytes` are zero.
pub(crate) fn from_bytes(bytes: &[u8], ty: ScalarType, lanes: u8) -> super::Lanes {
    let byte = |index: usize| u64::from(bytes.get(index).copied().unwrap_or(0));
    let lane = |lane: usize| {
        (0..ty.size()).map(|index| byte(lane * ty.size() + index) << (8 * index)).sum()
    };
    (0..lanes.into()).map(lane).collect()
}
