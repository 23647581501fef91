//! The arguments that an overload is tried with: special values in every combination, boundaries, and random values.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, LN_2, LOG10_2, PI};

use clspec::api::ScalarType;
use fastrand::Rng;

use super::call::{Call, Family};
use super::format::{Format, power_of_two};
use super::value::{Value, range_of, width_of};

/// The lanes of each operand of one call.
pub(super) type Operands = Vec<Vec<Value>>;

/// Every run tries the same values, so that its results can be compared with another's.
const SEED: u64 = 0x636c_7370_6563;
/// How many random values a function with an error bound gets, and how many an exact one gets.
const RANDOM_VALUES_IF_INEXACT: usize = 2048;
const RANDOM_VALUES_IF_EXACT: usize = 256;
/// A function of three arguments gets every combination of this many special values.
const FEW_SPECIAL_VALUES: usize = 9;
/// This many random values in a row are of one kind, so that the lanes of a vector have similar sizes.
const RUN: usize = 16;
const KINDS_OF_RANDOM_VALUE: usize = 8;

/// The arguments of each call.
pub(super) fn arguments(call: &Call) -> Vec<Operands> {
    let mut random = Rng::with_seed(SEED);
    let rows = rows(call, &mut random);
    let lanes = call.lanes();
    let mut calls = Vec::new();
    for rows in rows.chunks_exact(lanes) {
        let mut operands = Operands::new();
        for (column, operand) in call.inputs.iter().enumerate() {
            let mut values: Vec<_> = rows.iter().map(|row| row[column]).collect();
            values.resize_with(operand.lanes, || random_value(operand.ty, 0, &mut random));
            operands.push(values);
        }
        fit_to_function(call, &mut operands);
        calls.push(operands);
    }
    calls
}

/// Rows of one value for each input. A call of a vector function takes a row for each lane.
fn rows(call: &Call, random: &mut Rng) -> Vec<Vec<Value>> {
    let types: Vec<_> = call.inputs.iter().map(|operand| operand.ty).collect();
    // Only one input of a load or a store is data. The others are an offset, and memory that is to be overwritten.
    let data_columns = match call.window {
        Some(_) if call.name().starts_with("vload") => 1..2,
        Some(_) => 0..1,
        None => 0..types.len().min(3),
    };
    let mut random_row = |kind: usize| -> Vec<Value> {
        let is_mixed = random.usize(..4) == 0;
        let kind_of =
            |column: usize| if is_mixed { kind + column } else { kind } % KINDS_OF_RANDOM_VALUE;
        types
            .iter()
            .enumerate()
            .map(|(column, &ty)| random_value(ty, kind_of(column), random))
            .collect()
    };

    let most = if data_columns.len() == 3 { FEW_SPECIAL_VALUES } else { usize::MAX };
    let mut rows = vec![random_row(0)];
    for column in data_columns.clone() {
        let values = special_values(types[column]);
        let with = |row: &Vec<Value>, value: Value| {
            [&row[..column], &[value], &row[column + 1..]].concat()
        };
        rows = rows
            .iter()
            .flat_map(|row| values.iter().take(most).map(|&value| with(row, value)))
            .collect();
    }
    for column in data_columns.take(2) {
        for value in boundaries(types[column]) {
            let mut row = random_row(rows.len());
            row[column] = value;
            rows.push(row);
        }
    }
    let is_inexact = matches!(call.family, Family::Math | Family::Common | Family::Geometric)
        && types[0].is_float();
    let count = if is_inexact { RANDOM_VALUES_IF_INEXACT } else { RANDOM_VALUES_IF_EXACT };
    for _ in 0..count {
        rows.push(random_row(rows.len() / RUN));
    }
    rows
}

/// Brings arguments into a domain that chance would seldom hit, or that keeps the kernel inside its memory.
fn fit_to_function(call: &Call, operands: &mut Operands) {
    if let (Some(window), [.., offset, memory]) = (call.window, operands.as_mut_slice()) {
        offset[0].bits %= 2;
        memory.rotate_right(window.start(offset[0].bits as usize));
    }
    if let (true, [base, .., offset, count]) =
        (call.name().starts_with("bitfield_"), operands.as_mut_slice())
    {
        let width = u64::from(width_of(base[0].ty));
        offset[0].bits %= width + 1;
        count[0].bits %= width + 1 - offset[0].bits;
    }
}

/// The values that have rules of their own, with those that matter most first.
fn special_values(ty: ScalarType) -> Vec<Value> {
    if !ty.is_float() {
        let (least, greatest) = range_of(ty).into_inner();
        let middle = greatest / 2 + 1;
        let integers = [
            0,
            1,
            -1,
            2,
            least,
            greatest,
            greatest - 1,
            middle,
            -2,
            3,
            -3,
            4,
            least + 1,
            middle - 1,
        ];
        return integers.map(|integer| Value::from_bits(ty, integer)).to_vec();
    }
    let format = Format::of(ty);
    let mut reals = vec![f64::NAN];
    let (least_denormal, greatest) = (format.ulp(0.0), format.greatest());
    for magnitude in [
        0.0,
        f64::INFINITY,
        1.0,
        greatest,
        least_denormal,
        format.least_normal(),
        0.5,
        1.5,
        2.0,
        3.0,
    ] {
        reals.extend([magnitude, -magnitude]);
    }
    reals.into_iter().map(|real| Value::from_real(ty, real)).collect()
}

/// The values at which a result overflows, underflows, or rounds the other way, with their neighbours.
fn boundaries(ty: ScalarType) -> Vec<Value> {
    let mut values = Vec::new();
    if ty.is_float() {
        let format = Format::of(ty);
        for magnitude in real_boundaries(format) {
            let middle = Value::from_real(ty, magnitude).real();
            for near in [format.next_down(middle), middle, format.next_up(middle)] {
                values.extend([Value::from_real(ty, near), Value::from_real(ty, -near)]);
            }
        }
    } else {
        for magnitude in
            integer_boundaries().into_iter().filter(|magnitude| *magnitude < 1 << width_of(ty))
        {
            for near in magnitude - 1..=magnitude + 1 {
                values.extend([Value::from_bits(ty, near), Value::from_bits(ty, -near)]);
            }
        }
    }
    values
}

fn real_boundaries(format: Format) -> Vec<f64> {
    let mut reals = vec![0.25, 0.5, 1.0, 2.5, FRAC_PI_4, FRAC_PI_2, PI, 2.0 * PI];
    // Where integers of each size end, and where a fraction no longer fits.
    for exponent in [7, 8, 15, 16, 31, 32, 63, 64, format.precision - 2, format.precision - 1] {
        reals.extend([power_of_two(exponent), power_of_two(exponent) - 0.5]);
    }
    // Where the exponential functions overflow, turn denormal, and reach zero.
    for exponent in [
        format.max_exponent + 1,
        format.max_exponent - 1,
        format.max_exponent + format.precision - 1,
    ] {
        reals.extend([1.0, LN_2, LOG10_2].map(|factor| factor * exponent as f64));
    }
    // Where squares overflow and underflow.
    reals.extend([format.greatest().sqrt(), format.least_normal().sqrt(), format.least_normal()]);
    // The ends of each narrower format, and the ties in rounding to it.
    for narrower in
        [Format::HALF, Format::FLOAT].into_iter().filter(|other| other.precision < format.precision)
    {
        for number in [
            0.0,
            narrower.ulp(0.0),
            narrower.least_normal(),
            1.0,
            narrower.next_up(1.0),
            narrower.greatest(),
        ] {
            reals.extend([number, number + narrower.ulp(number) / 2.0]);
        }
    }
    reals
}

fn integer_boundaries() -> Vec<i128> {
    let mut integers =
        Vec::from([5, 7, 8, 10, 15, 16, 23, 24, 31, 32, 63].map(|exponent| 1 << exponent));
    // The ties in rounding to each floating-point format, at the bottom of their range and at the top.
    for precision in [Format::HALF.precision, Format::FLOAT.precision, Format::DOUBLE.precision] {
        for top in [precision, 15, 30, 31, 62, 63].into_iter().filter(|top| *top >= precision) {
            integers.extend([1, 3].map(|halves| (1 << top) + (halves << (top - precision))));
        }
    }
    // Where a half overflows.
    integers.extend([65504, 65520]);
    integers
}

/// `kind` is less than [`KINDS_OF_RANDOM_VALUE`]. Kind 0 is any bits.
fn random_value(ty: ScalarType, kind: usize, random: &mut Rng) -> Value {
    let any = Value::from_bits(ty, random.u64(..).into());
    if !ty.is_float() {
        return match kind % 4 {
            0 | 1 => any,
            2 => Value::from_bits(ty, any.integer() >> random.u32(..width_of(ty))),
            _ => Value::from_bits(ty, random.i128(-40..=40)),
        };
    }
    let signed = 2.0 * random.f64() - 1.0;
    let real = match kind {
        0 => any.real(),
        1 => signed,
        2 => signed.abs(),
        3 => 8.0 * signed,
        4 => Format::of(ty).max_exponent as f64 * signed,
        5 => signed * power_of_two(random.i64(-30..=66)),
        6 => 1.0 + signed * power_of_two(random.i64(-24..=0)),
        _ => (160.0 * signed).round() / 4.0,
    };
    Value::from_real(ty, real)
}
