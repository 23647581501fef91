//! The integer functions and the conversions, against the specification's formulas in wider arithmetic.

use clspec_api::ScalarType;
use clspec_api::opencl_c::{self, Overload};

use crate::reference::format_of;
use crate::support::*;

fn range(ty: ScalarType) -> (i128, i128) {
    let span = i128::from(mask(ty));
    if ty.is_signed() { (-span / 2 - 1, span / 2) } else { (0, span) }
}

/// The result before it is cut to its type, or `None` for a function that is not listed.
fn formula(name: &str, ty: ScalarType, x: &[i128]) -> Option<i128> {
    let (width, (lowest, highest)) = (8 * ty.size() as i128, range(ty));
    let bit = |value: i128, index: i128| value >> index & 1;
    let from_bits =
        |bit: &dyn Fn(i128) -> i128| (0..width).map(|index| bit(index) << index).sum::<i128>();
    let high_product = || x[0].wrapping_mul(x[1]) >> width;
    // A field is cut to the part of it that lies inside the type.
    let field = |offset: i128, count: i128| offset..(offset + count).min(width);
    let extract = |is_signed: bool| {
        let field = field(x[1], x[2]);
        let fill = if is_signed && !field.is_empty() { bit(x[0], field.end - 1) } else { 0 };
        from_bits(&|index| {
            if field.contains(&(x[1] + index)) { bit(x[0], x[1] + index) } else { fill }
        })
    };
    Some(match name {
        "abs" => x[0].abs(),
        "abs_diff" => (x[0] - x[1]).abs(),
        "add_sat" => (x[0] + x[1]).clamp(lowest, highest),
        "sub_sat" => (x[0] - x[1]).clamp(lowest, highest),
        "hadd" => (x[0] + x[1]) >> 1,
        "rhadd" => (x[0] + x[1] + 1) >> 1,
        "max" => x[0].max(x[1]),
        "min" => x[0].min(x[1]),
        "clamp" => x[0].max(x[1]).min(x[2]),
        "clz" => (0..width).rev().take_while(|&index| bit(x[0], index) == 0).count() as i128,
        "ctz" => (0..width).take_while(|&index| bit(x[0], index) == 0).count() as i128,
        "popcount" => (0..width).map(|index| bit(x[0], index)).sum(),
        "rotate" => from_bits(&|index| bit(x[0], (index - x[1]).rem_euclid(width))),
        "mul_hi" => high_product(),
        "mad_hi" => high_product() + x[2],
        "mad_sat" => x[0].saturating_mul(x[1]).saturating_add(x[2]).clamp(lowest, highest),
        "mul24" => x[0] * x[1],
        "mad24" => x[0] * x[1] + x[2],
        "upsample" => x[0] << width | x[1],
        "bitselect" => from_bits(&|index| bit(x[bit(x[2], index) as usize], index)),
        "bit_reverse" => from_bits(&|index| bit(x[0], width - 1 - index)),
        "bitfield_extract_signed" => extract(true),
        "bitfield_extract_unsigned" => extract(false),
        "bitfield_insert" => from_bits(&|index| {
            if field(x[2], x[3]).contains(&index) {
                bit(x[1], index - x[2])
            } else {
                bit(x[0], index)
            }
        }),
        _ => return None,
    })
}

fn scalar_overloads(family: &str) -> impl Iterator<Item = Overload> {
    let builtins = opencl_c::builtins().iter().filter(move |builtin| builtin.family() == family);
    let is_scalar =
        |overload: &Overload| overload.parameter_types().iter().all(|ty| ty.lanes() == Some(1));
    builtins.flat_map(|builtin| builtin.overloads()).filter(is_scalar)
}

#[test]
fn integer_functions_follow_their_formulas() {
    let mut rng = fastrand::Rng::with_seed(1);
    for overload in ["integer", "common", "relational"].into_iter().flat_map(scalar_overloads) {
        let (name, types) = (overload.name(), input_types(overload));
        if types[0].is_float()
            || name.starts_with("dot")
            || ["select", "any", "all"].contains(&name)
        {
            continue;
        }
        let inputs: Vec<_> = types.iter().map(|&ty| mixed(ty, 400, &mut rng)).collect();
        for (index, &got) in run(overload, &inputs)[0].iter().enumerate() {
            let x: Vec<_> =
                inputs.iter().zip(&types).map(|(column, &ty)| integer(column[index], ty)).collect();
            let expected =
                formula(name, types[0], &x).unwrap_or_else(|| panic!("{name} needs a formula"));
            let expected = expected as u64 & mask(output_types(overload)[0]);
            assert_eq!(got, expected, "{} of {x:?}", describe(overload));
        }
    }
}

/// A finite number as `±significand * 2^exponent`.
#[derive(Clone, Copy)]
struct Exact {
    is_negative: bool,
    significand: u128,
    exponent: i32,
}

impl Exact {
    fn of(bits: u64, ty: ScalarType) -> Self {
        if !ty.is_float() {
            let value = integer(bits, ty);
            return Self { is_negative: value < 0, significand: value.unsigned_abs(), exponent: 0 };
        }
        let bits = value(bits, ty).to_bits();
        let (biased, fraction) = ((bits >> 52 & 0x7FF) as i32, bits & ((1 << 52) - 1));
        let significand = u128::from(fraction | u64::from(biased > 0) << 52);
        Self { is_negative: bits >> 63 == 1, significand, exponent: biased.max(1) - 1075 }
    }

    fn rounds_away(self, suffix: &str) -> bool {
        suffix == if self.is_negative { "rtn" } else { "rtp" }
    }

    /// The magnitude in whole units of `2^unit`. One that is far beyond 64 bits is only kept beyond them.
    fn units(self, unit: i32, suffix: &str) -> u128 {
        if self.exponent >= unit {
            return self.significand << (self.exponent - unit).min(60);
        }
        let shift = (unit - self.exponent).min(100);
        let (whole, rest, half) =
            (self.significand >> shift, self.significand % (1 << shift), 1 << (shift - 1));
        let is_nearer_above = rest > half || rest == half && whole % 2 == 1;
        whole
            + u128::from(if suffix == "rte" {
                is_nearer_above
            } else {
                rest > 0 && self.rounds_away(suffix)
            })
    }

    fn to_integer(self, suffix: &str) -> i128 {
        self.units(0, suffix) as i128 * if self.is_negative { -1 } else { 1 }
    }

    fn to_float(self, ty: ScalarType, suffix: &str) -> f64 {
        let (digits, lowest, overflow) = format_of(ty);
        let leading = self.exponent + 127 - self.significand.leading_zeros() as i32;
        let unit = leading.max(lowest) - (digits - 1);
        let rounded =
            self.units(unit, suffix) as f64 * 2_f64.powi(unit / 2) * 2_f64.powi(unit - unit / 2);
        let magnitude = match suffix {
            _ if rounded < 2_f64.powi(overflow) => rounded,
            _ if suffix == "rte" || self.rounds_away(suffix) => f64::INFINITY,
            _ => value(bits(f64::INFINITY, ty) - 1, ty),
        };
        if self.is_negative { -magnitude } else { magnitude }
    }
}

/// Values around each power of two, and around the ties that each narrower type has there.
fn near_ties(ty: ScalarType) -> Column {
    let mut column = Vec::new();
    for exponent in
        [-150, -149, -126, -25, -24, -14, -1, 0, 7, 8, 11, 15, 16, 24, 31, 32, 53, 63, 64, 128]
    {
        let power = 2_f64.powi(exponent);
        let mut values = vec![power, power - 0.5, power + 0.5];
        for step in [11, 24].map(|digits| power / 2_f64.powi(digits)) {
            values.extend([power + step, power + 3.0 * step, power - step / 2.0]);
        }
        for around in values.into_iter().flat_map(|value| [bits(value, ty), bits(-value, ty)]) {
            column.extend(
                [around.wrapping_sub(1), around, around.wrapping_add(1)]
                    .map(|near| near & mask(ty)),
            );
        }
    }
    column.extend(mixed(ty, 200, &mut fastrand::Rng::with_seed(1)));
    column.extend(special(ty));
    column.sort();
    column.dedup();
    column
}

#[test]
fn every_conversion_rounds_once_and_saturates_as_its_name_says() {
    let samples = ScalarType::ALL.map(|ty| (ty, [near_ties(ty)]));
    for overload in scalar_overloads("conversion") {
        let (name, from, to) =
            (overload.name(), input_types(overload)[0], output_types(overload)[0]);
        let default = if to.is_float() { "rte" } else { "rtz" };
        let suffix =
            name.rsplit('_').next().filter(|word| word.starts_with("rt")).unwrap_or(default);
        let saturates = name.contains("_sat") || from.is_float();
        let inputs = &samples.iter().find(|sample| sample.0 == from).unwrap().1;
        for (&input, &got) in inputs[0].iter().zip(&run(overload, inputs)[0]) {
            let (x, exact) = (value(input, from), Exact::of(input, from));
            let is_right = if to.is_float() && x.is_nan() {
                value(got, to).is_nan()
            } else if to.is_float() {
                got == bits(if x.is_finite() { exact.to_float(to, suffix) } else { x }, to)
            } else {
                let whole = if x.is_nan() { 0 } else { exact.to_integer(suffix) };
                let fitted = if saturates { whole.clamp(range(to).0, range(to).1) } else { whole };
                got == fitted as u64 & mask(to)
            };
            assert!(is_right, "{} of {x:e} ({input:#x}) is {got:#x}", describe(overload));
        }
    }
}
