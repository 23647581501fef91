//! The digits of `%f`, `%e`, `%g` and `%a`.

/// A double has no more decimal digits than this, on either side of the point. Any beyond are zeros.
const MOST_DIGITS: usize = 1100;
const FRACTION_BITS: u32 = 52;
const HEX_DIGITS: usize = 13;

/// A number as its digits up to the exponent, and the exponent.
type Pieces = (String, String);

/// `value` is not negative, and `style` is in lower case. The alternative form always has a point.
pub(super) fn digits(
    value: f64,
    style: u8,
    precision: Option<usize>,
    is_alternative: bool,
) -> String {
    if !value.is_finite() {
        return if value.is_nan() { "nan" } else { "inf" }.to_owned();
    }
    let (mut number, exponent) = match style {
        b'f' => fixed(value, precision.unwrap_or(6)),
        b'e' => scientific(value, precision.unwrap_or(6)).0,
        b'g' => shortest(value, precision.unwrap_or(6).max(1), is_alternative),
        _ => hexadecimal(value, precision),
    };
    if is_alternative && !number.contains('.') {
        number.push('.');
    }
    number + &exponent
}

fn zeros_beyond(precision: usize) -> String {
    "0".repeat(precision.saturating_sub(MOST_DIGITS))
}

fn fixed(value: f64, precision: usize) -> Pieces {
    (format!("{value:.*}", precision.min(MOST_DIGITS)) + &zeros_beyond(precision), String::new())
}

fn scientific(value: f64, precision: usize) -> (Pieces, i64) {
    let text = format!("{value:.*e}", precision.min(MOST_DIGITS));
    let (number, exponent) = text.split_once('e').unwrap_or_default();
    let exponent: i64 = exponent.parse().unwrap_or_default();
    ((number.to_owned() + &zeros_beyond(precision), format!("e{exponent:+03}")), exponent)
}

fn shortest(value: f64, significant: usize, keeps_zeros: bool) -> Pieces {
    let (mut pieces, exponent) = scientific(value, significant - 1);
    if (-4..significant as i64).contains(&exponent) {
        pieces = fixed(value, (significant as i64 - 1 - exponent) as usize);
    }
    if !keeps_zeros {
        trim_fraction(&mut pieces.0);
    }
    pieces
}

fn trim_fraction(number: &mut String) {
    if number.contains('.') {
        number.truncate(number.trim_end_matches('0').trim_end_matches('.').len());
    }
}

fn hexadecimal(value: f64, precision: Option<usize>) -> Pieces {
    let (biased, fraction) =
        (value.to_bits() >> FRACTION_BITS, value.to_bits() % (1 << FRACTION_BITS));
    let significand = u64::from(biased != 0) << FRACTION_BITS | fraction;
    let exponent = if value == 0.0 { 0 } else { biased.max(1).cast_signed() - 1023 };
    let kept = precision.unwrap_or(HEX_DIGITS).min(HEX_DIGITS);
    let unit = 1u64 << (4 * (HEX_DIGITS - kept));
    // The significand fits in a double, so this rounds once, to even.
    let rounded = (significand as f64 / unit as f64).round_ties_even() as u64;
    let mut number = format!("{rounded:0width$x}", width = kept + 1);
    match precision {
        Some(0) => {}
        Some(precision) => {
            number.insert(1, '.');
            number += &"0".repeat(precision - kept);
        }
        None => {
            number.insert(1, '.');
            trim_fraction(&mut number);
        }
    }
    (number, format!("p{exponent:+}"))
}
