//! The approximate functions of each type, against the reference and the specification's bounds.

use clspec_api::ScalarType::{self, Double, Float, Half, Int};
use clspec_api::opencl_c::{self, Accuracy};

use crate::reference::{UNARY, error_in_ulp};
use crate::support::*;

const SAMPLES: usize = 3000;

/// The most error that is allowed. Halves and floats promise 1 ulp, even where the specification allows more.
fn bound(name: &str, ty: ScalarType, lanes: usize) -> f64 {
    let bound = opencl_c::error_bound(name, ty, Accuracy::Full).and_then(|bound| bound.ulp(lanes));
    match (ty, bound) {
        (_, Some(0.5)) => 0.5,
        // The reference is itself rounded to a double.
        (Double, Some(bound)) => bound - 0.5,
        (Double, None) => panic!("{name} has no bound in ulp"),
        _ => bound.unwrap_or(1.0).min(1.0),
    }
}

fn samples(ty: ScalarType, seed: u64) -> Column {
    mixed(ty, SAMPLES, &mut fastrand::Rng::with_seed(seed))
}

/// Checks the overload with these parameter types. `exact` gives the reference's result for some arguments.
fn check(name: &str, types: &[ScalarType], exact: impl Fn(&[f64]) -> f64) {
    let names: Vec<_> = types.iter().map(|ty| ty.name()).collect();
    let (overload, ty) = (overload(name, &names), types[0]);
    let inputs: Vec<_> = (1..).zip(types).map(|(seed, &ty)| samples(ty, seed)).collect();
    let bound = bound(name, ty, 1);
    for (index, &result) in run(overload, &inputs)[0].iter().enumerate() {
        let x: Vec<_> =
            inputs.iter().zip(types).map(|(column, &ty)| value(column[index], ty)).collect();
        let (got, exact) = (value(result, ty), exact(&x));
        let error = error_in_ulp(got, exact, ty);
        assert!(
            error <= bound,
            "{} of {x:?} is {got:e}, not {exact:e}: {error} ulp",
            describe(overload)
        );
    }
}

#[test]
fn unary_functions_are_within_their_bounds() {
    for function in UNARY {
        // The specification gives `lgamma` no bound, and near its zeros the `double` form has large relative errors.
        for ty in FLOATS.into_iter().filter(|&ty| (function.name, ty) != ("lgamma", Double)) {
            check(function.name, &[ty], |x| (function.double)(x[0]));
        }
    }
}

/// C99 makes these powers 1 even if the other argument is a signalling NaN, which the reference does not.
fn power(x: f64, y: f64) -> f64 {
    if x == 1.0 || y == 0.0 { 1.0 } else { pxfm::f_pow(x, y) }
}

#[test]
fn binary_functions_are_within_their_bounds() {
    for ty in FLOATS {
        check("atan2", &[ty, ty], |x| pxfm::f_atan2(x[0], x[1]));
        check("atan2pi", &[ty, ty], |x| pxfm::f_atan2pi(x[0], x[1]));
        // C99 lets an infinity win over a NaN, which the reference does not.
        check("hypot", &[ty, ty], |x| {
            if x.iter().any(|x| x.is_infinite()) {
                f64::INFINITY
            } else {
                pxfm::f_hypot(x[0], x[1])
            }
        });
        check("pow", &[ty, ty], |x| power(x[0], x[1]));
        check("pown", &[ty, Int], |x| power(x[0], x[1]));
        // The specification defines its edge cases as those of `exp(y * log(x))`.
        check("powr", &[ty, ty], |x| {
            if (x[1] * x[0].ln()).is_nan() { f64::NAN } else { pxfm::f_pow(x[0].abs(), x[1]) }
        });
    }
}

#[test]
fn float_powers_are_within_one_ulp_up_to_overflow_and_underflow() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut inputs = [Column::new(), Column::new()];
    for _ in 0..20 * SAMPLES {
        // A base near 1 with a large exponent magnifies the error of its logarithm most.
        let x = 2_f32.powf((rng.f32() - 0.5) * 2_f32.powi(rng.i32(-12..8)));
        inputs[0].push(bits_of(x));
        inputs[1].push(bits_of((rng.f32() * 280.0 - 151.0) / x.log2()));
    }
    for (index, &got) in run(overload("pow", &["float", "float"]), &inputs)[0].iter().enumerate() {
        let [x, y] = [0, 1].map(|argument| value(inputs[argument][index], Float));
        let error = error_in_ulp(value(got, Float), pxfm::f_pow(x, y), Float);
        assert!(error <= 1.0, "pow({x:e}, {y:e}) is off by {error} ulp");
    }
}

#[test]
fn roots_are_within_their_bounds() {
    for ty in [Half, Float] {
        check("rootn", &[ty, Int], |x| match (x[0], x[1]) {
            (_, 0.0) => f64::NAN,
            (x, n) if n % 2.0 != 0.0 => pxfm::f_pow(x.abs(), 1.0 / n).copysign(x),
            (x, _) if x < 0.0 || x.is_nan() => f64::NAN,
            (x, n) => pxfm::f_pow(x.abs(), 1.0 / n),
        });
    }
    // No reference has a double's root, but raising it again multiplies its relative error by `n`.
    let rootn = overload("rootn", &["double", "int"]);
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..SAMPLES {
        let (x, n) =
            (10_f64.powf(600.0 * rng.f64() - 300.0), rng.i32(2..40) * [1, -1][rng.usize(..2)]);
        let root = run(rootn, &[vec![bits_of(x)], vec![bits_of(n)]])[0][0];
        let again = pxfm::f_pow(value(root, Double), n.into());
        let error = (again / x - 1.0).abs() / f64::from(n.abs()) / (f64::EPSILON / 2.0);
        assert!(
            error <= bound("rootn", Double, 1),
            "rootn({x:e}, {n}) is off by up to {error} ulp"
        );
    }
}

#[test]
fn remainders_and_exponents_are_exact() {
    for ty in [Half, Float] {
        check("fmod", &[ty, ty], |x| x[0] % x[1]);
        check("ldexp", &[ty, Int], |x| x[0] * pxfm::f_exp2(x[1].clamp(-500.0, 500.0)));

        let inputs = [samples(ty, 1)];
        let parts = run(overload("frexp", &[ty.name(), "private int*"]), &inputs);
        for (index, &x) in inputs[0].iter().enumerate() {
            let (x, fraction) = (value(x, ty), value(parts[0][index], ty));
            if x.is_normal() {
                assert!((0.5..1.0).contains(&fraction.abs()), "frexp({x:e}) is {fraction}");
                assert_eq!(fraction * pxfm::f_exp2(value(parts[1][index], Int)), x);
            }
        }
    }
}

#[test]
fn the_short_float_remainder_is_exact_next_to_each_multiple() {
    let mut rng = fastrand::Rng::with_seed(1);
    let (mut inputs, mut expected) = ([Column::new(), Column::new()], Column::new());
    for _ in 0..SAMPLES {
        let y = (1.0 + rng.f32()) * 2_f32.powi(rng.i32(-8..4));
        let multiple = (rng.f32() * 1e6 / y).floor() * y;
        for x in [multiple.next_down(), multiple, -multiple.next_up()] {
            inputs[0].push(bits_of(x));
            inputs[1].push(bits_of(y));
            expected.push(bits_of(x % y));
        }
    }
    assert!(run(overload("fmod", &["float", "float"]), &inputs) == [expected]);
}

#[test]
fn angles_convert_within_their_bounds() {
    for ty in FLOATS {
        let bound = opencl_c::error_bound("degrees", ty, Accuracy::Full).unwrap().ulp(1).unwrap();
        // 180 / π and its inverse, each as the sum of two doubles.
        let factors = [
            ("degrees", 57.29577951308232, -1.9878495670576283e-15),
            ("radians", 0.017453292519943295, 2.9486522708701687e-19),
        ];
        for (name, high, low) in factors {
            let inputs = [ordinary(ty, SAMPLES, &mut fastrand::Rng::with_seed(1))];
            for (&x, &got) in inputs[0].iter().zip(&run(overload(name, &[ty.name()]), &inputs)[0]) {
                let x = value(x, ty);
                assert!(error_in_ulp(value(got, ty), x.mul_add(high, x * low), ty) <= bound - 0.5);
            }
        }
    }
}

#[test]
fn lengths_neither_overflow_nor_underflow() {
    for (ty, lanes) in FLOATS.into_iter().flat_map(|ty| (1..=4).map(move |lanes| (ty, lanes))) {
        let point = clspec_api::ClType::of(ty, lanes as u8).to_string();
        let inputs: Vec<_> = (0..lanes).map(|lane| samples(ty, lane as u64)).collect();
        let lengths = run(overload("length", &[&point]), &inputs);
        let normals = run(overload("normalize", &[&point]), &inputs);
        for (index, &length) in lengths[0].iter().enumerate() {
            let x: Vec<_> = inputs.iter().map(|column| value(column[index], ty)).collect();
            if !x.iter().all(|lane| lane.is_finite()) {
                continue;
            }
            let exact = x.iter().fold(0.0, |length, &lane| pxfm::f_hypot(length, lane));
            let error = error_in_ulp(value(length, ty), exact, ty);
            assert!(error <= bound("length", ty, lanes), "length({x:?}) is off by {error} ulp");
            for (lane, normal) in x.iter().zip(&normals).filter(|_| exact.is_normal()) {
                let error = error_in_ulp(value(normal[index], ty), lane / exact, ty);
                assert!(
                    error <= bound("normalize", ty, lanes),
                    "normalize({x:?}) is off by {error} ulp"
                );
            }
        }
    }
}

/// The run over every float trusts the quick form wherever it gives our bits.
#[test]
fn the_two_forms_of_the_reference_agree() {
    let mut differing = Vec::new();
    for function in UNARY {
        let inputs = samples(Float, 1).into_iter().map(|bits| f32::from_bits(bits as u32));
        let differs = |&x: &f32| {
            error_in_ulp((function.single)(x).into(), (function.double)(x.into()), Float) > 0.5
        };
        differing.extend(inputs.filter(differs).take(3).map(|x| (function.name, x)));
    }
    assert_eq!(differing, []);
}
