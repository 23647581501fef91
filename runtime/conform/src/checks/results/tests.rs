//! The judge, on results that no driver made. The expected values are from IEEE 754 and the specification's lists.

use clspec::api::ScalarType::{self, Double, Float, Half, Int};
use clspec::api::opencl_c::Accuracy;
use clspec::sys::{CL_FP_DENORM, CL_FP_INF_NAN, CL_FP_ROUND_TO_NEAREST, CL_FP_ROUND_TO_ZERO};

use super::format::{Format, Rounding, Scaled};
use super::value::Value;
use super::*;
use crate::rule::Stop;

const IEEE: u64 = CL_FP_DENORM | CL_FP_INF_NAN | CL_FP_ROUND_TO_NEAREST;

fn call_named(name: &str) -> Call {
    let builtin = opencl_c::builtin(name.split('/').next().unwrap()).unwrap();
    let mut calls = builtin
        .overloads()
        .filter_map(|overload| Call::new(Family::named(builtin.family())?, overload));
    calls.find(|call| call.case_name() == format!("result/{name}")).unwrap()
}

fn number(ty: ScalarType, real: f64) -> Value {
    if ty.is_float() { Value::from_real(ty, real) } else { Value::from_bits(ty, real as i128) }
}

/// Judges one call of a scalar overload, on a device whose every type has the capabilities `config`.
fn verdict(
    name: &str,
    accuracy: Accuracy,
    config: u64,
    arguments: &[f64],
    results: &[f64],
) -> Check {
    let call = call_named(name);
    let operands = |operands: &[call::Operand], reals: &[f64]| {
        vec![
            operands
                .iter()
                .zip(reals)
                .map(|(operand, &real)| vec![number(operand.ty, real)])
                .collect(),
        ]
    };
    let arithmetic = Arithmetic::new(&call, accuracy, |_| config);
    judge::judge(
        &call,
        &arithmetic,
        &operands(&call.inputs, arguments),
        &operands(&call.outputs, results),
    )
}

fn passes(name: &str, arguments: &[f64], results: &[f64]) -> bool {
    verdict(name, Accuracy::Full, IEEE, arguments, results).is_ok()
}

fn ulps_above(ty: ScalarType, real: f64, count: u64) -> f64 {
    Value { ty, bits: Value::from_real(ty, real).bits + count }.real()
}

#[test]
fn every_pure_overload_has_a_case_and_a_reference() {
    let pure =
        opencl_c::builtins().iter().filter(|builtin| Family::named(builtin.family()).is_some());
    let calls = pure_calls();
    assert_eq!(calls.len(), pure.flat_map(|builtin| builtin.overloads()).count());
    assert_eq!(
        std::collections::BTreeSet::from_iter(calls.iter().map(|call| call.family)).len(),
        9
    );
    for call in calls {
        let count = |operand: &call::Operand| if call.is_lane_wise() { 1 } else { operand.lanes };
        let ones: Vec<_> = call
            .inputs
            .iter()
            .flat_map(|input| vec![number(input.ty, 1.0); count(input)])
            .collect();
        let expected =
            reference::expected(&call, &Arithmetic::new(&call, Accuracy::Full, |_| IEEE), &ones);
        let results: usize = call.outputs.iter().map(count).sum();
        assert_eq!(expected.map(|expected| expected.len()), Some(results), "{}", call.overload);
    }
}

#[test]
fn rounding_agrees_with_the_processor() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..20_000 {
        let real =
            f64::from(f32::from_bits(random.u32(..0x7f80_0000))) * (random.f64() * 4.0 - 2.0);
        assert_eq!(
            Format::FLOAT.round(real, Rounding::Nearest),
            f64::from(real as f32),
            "{real:e}"
        );
        let (down, up) =
            (Format::FLOAT.round(real, Rounding::Down), Format::FLOAT.round(real, Rounding::Up));
        assert!(
            down <= real && real <= up && (up == down || up as f32 == (down as f32).next_up()),
            "{real:e}"
        );

        let integer = random.i64(..) >> random.u32(..64);
        let rounded =
            Format::FLOAT.round_scaled(Scaled::of_integer(integer.into()), Rounding::Nearest);
        assert_eq!(rounded, f64::from(integer as f32));

        let [a, b, c] = [(); 3].map(|()| random.f32() * random.i32(-9..9) as f32);
        let fused = Format::FLOAT.multiply_add(a.into(), b.into(), c.into(), Rounding::Nearest);
        assert_eq!(fused, f64::from(a.mul_add(b, c)));
    }
}

#[test]
fn one_ulp_past_the_bound_fails_in_every_type() {
    // The exact result is 3, so the error is a whole number of ulp.
    for (ty, bound) in [(Half, 2), (Float, 3), (Double, 3)] {
        let name = format!("log2/{ty}");
        assert!(passes(&name, &[8.0], &[ulps_above(ty, 3.0, bound)]), "{ty}");
        assert!(!passes(&name, &[8.0], &[ulps_above(ty, 3.0, bound + 1)]), "{ty}");
    }
}

#[test]
fn a_failure_shows_the_input_the_result_the_exact_value_the_error_and_the_bound() {
    let Err(Stop::Fail(failure)) =
        verdict("log2/float", Accuracy::Full, IEEE, &[8.0], &[ulps_above(Float, 3.0, 4)])
    else {
        panic!("it did not fail");
    };
    assert_eq!(failure.input, "float log2(float), given 8.0 [0x41000000]");
    assert_eq!(failure.expected, "3.0 within 3 ulp");
    assert_eq!(
        failure.actual,
        "3.000001 [0x40400004], an error of 4.00 ulp; 1 of 1 results are wrong"
    );
}

#[test]
fn edge_cases_get_no_tolerance() {
    let infinity = f64::INFINITY;
    let rows: [(&str, &[f64], f64, f64); 8] = [
        ("sin/float", &[-0.0], -0.0, 0.0),
        ("exp/double", &[0.0], 1.0, 1.0_f64.next_up()),
        ("tanpi/float", &[3.0], -0.0, 0.0),
        ("tanpi/float", &[-0.5], -infinity, infinity),
        ("powr/float/float", &[1.0, infinity], f64::NAN, 1.0),
        ("rootn/float/int", &[-0.0, -3.0], -infinity, infinity),
        ("atan2pi/half/half", &[infinity, -infinity], 0.75, 0.7505),
        ("ceil/float", &[-0.5], -0.0, 0.0),
    ];
    for (name, arguments, right, wrong) in rows {
        assert!(
            passes(name, arguments, &[right]) && !passes(name, arguments, &[wrong]),
            "{name} {arguments:?}"
        );
    }
}

#[test]
fn the_profile_chooses_the_bound() {
    let result = [ulps_above(Float, 3.0, 4)];
    assert!(verdict("log2/float", Accuracy::Embedded, IEEE, &[8.0], &result).is_ok());
    assert!(verdict("log2/float", Accuracy::Full, IEEE, &[8.0], &result).is_err());
}

#[test]
fn only_a_device_without_denormals_may_flush_them() {
    let rows: [(&str, f64, f64); 3] = [
        ("exp2/float", -140.0, 0.0),
        ("log/float", 1e-40, f64::NEG_INFINITY),
        ("ceil/float", 1e-40, 0.0),
    ];
    for (name, argument, result) in rows {
        assert!(
            verdict(name, Accuracy::Full, IEEE & !CL_FP_DENORM, &[argument], &[result]).is_ok(),
            "{name}"
        );
        assert!(!passes(name, &[argument], &[result]), "{name}");
    }
    assert!(
        verdict("exp2/float", Accuracy::Full, IEEE & !CL_FP_DENORM, &[-120.0], &[0.0]).is_err()
    );
}

#[test]
fn the_default_rounding_is_the_devices() {
    let (argument, toward_zero, nearest) = ([16_777_219.0], [16_777_218.0], [16_777_220.0]);
    let config = CL_FP_INF_NAN | CL_FP_ROUND_TO_ZERO;
    let name = format!("convert_float/{Int}");
    assert!(verdict(&name, Accuracy::Embedded, config, &argument, &toward_zero).is_ok());
    assert!(verdict(&name, Accuracy::Embedded, config, &argument, &nearest).is_err());
    assert!(passes(&name, &argument, &nearest) && !passes(&name, &argument, &toward_zero));
}
