//! The functions of integers, computed in 128 bits.

use clspec::api::ScalarType;

use crate::checks::results::call::Call;
use crate::checks::results::expected::Expected;
use crate::checks::results::value::{Value, range_of, width_of};

pub(super) fn expected(call: &Call, arguments: &[Value]) -> Option<Expected> {
    let ty = arguments[0].ty;
    let width = width_of(ty);
    let [x, y, z, w] =
        [0, 1, 2, 3].map(|at| arguments.get(at).map_or(0, |argument| argument.integer()));
    let bits = arguments[0].bits;
    let saturate = |number: i128| {
        let (least, greatest) = range_of(call.outputs[0].ty).into_inner();
        number.clamp(least, greatest)
    };
    let fits_24_bits = |number: i128| {
        if ty.is_signed() { -1 << 23..1 << 23 } else { 0..1 << 24 }.contains(&number)
    };
    let low_bits = |count: i128| (1_i128 << count) - 1;

    // A product of two `ulong`s may wrap around or saturate in 128 bits. Neither changes the bits that are kept.
    Some(Expected::Bits(match call.name() {
        "abs" => x.abs(),
        "abs_diff" => (x - y).abs(),
        "add_sat" => saturate(x + y),
        "bit_reverse" => (bits.reverse_bits() >> (64 - width)).into(),
        "bitfield_extract_signed" if z > 0 && x >> (y + z - 1) & 1 == 1 => x >> y | !low_bits(z),
        "bitfield_extract_signed" | "bitfield_extract_unsigned" => x >> y & low_bits(z),
        "bitfield_insert" => x & !(low_bits(w) << z) | (y & low_bits(w)) << z,
        "clamp" if y > z => return Some(Expected::Anything),
        "clamp" => x.clamp(y, z),
        "clz" => (bits.leading_zeros() - (64 - width)).into(),
        "ctz" => bits.trailing_zeros().min(width).into(),
        "hadd" => (x + y) >> 1,
        "mad24" | "mul24" if !fits_24_bits(x) || !fits_24_bits(y) => {
            return Some(Expected::Anything);
        }
        "mad24" | "mul24" => x * y + z,
        "mad_hi" | "mul_hi" => (x.wrapping_mul(y) >> width) + z,
        "mad_sat" => saturate(x.saturating_mul(y).saturating_add(z)),
        "max" => x.max(y),
        "min" => x.min(y),
        "popcount" => bits.count_ones().into(),
        "rhadd" => (x + y + 1) >> 1,
        "rotate" => {
            let shifted = i128::from(bits) << y.rem_euclid(width.into());
            shifted | shifted >> width
        }
        "sub_sat" => saturate(x - y),
        "upsample" => x << width | y,
        name if name.starts_with("dot") => saturate(dot_product(name, arguments)?),
        _ => return None,
    }))
}

/// The product of two vectors of four bytes, plus the accumulator if there is one.
fn dot_product(name: &str, arguments: &[Value]) -> Option<i128> {
    let values = match name.split_once("4x8packed_") {
        None => arguments.to_vec(),
        // The name goes on with `s` or `u` for the bytes of each vector.
        Some((_, signs)) => {
            let unpack = |(word, sign): (&Value, char)| {
                let ty = if sign == 's' { ScalarType::Char } else { ScalarType::UChar };
                [0, 8, 16, 24].map(|shift| Value::from_bits(ty, (word.bits >> shift).into()))
            };
            let bytes = arguments[..2].iter().zip(signs.chars()).flat_map(unpack);
            bytes.chain(arguments.get(2).copied()).collect()
        }
    };
    let products =
        values.get(..4)?.iter().zip(values.get(4..8)?).map(|(a, b)| a.integer() * b.integer());
    Some(products.sum::<i128>() + values.get(8).map_or(0, |accumulator| accumulator.integer()))
}
