//! The error bounds, as a user of `clspec-api` sees them.

use anyhow::Result;
use clspec_api::ScalarType::{Double, Float, Half};
use clspec_api::opencl_c::Accuracy::{Embedded, EmbeddedRelaxed, Full, Relaxed};
use clspec_api::opencl_c::Bound::*;
use clspec_api::opencl_c::{builtins, error_bound};
use libtest_mimic::Trial;

pub fn tests() -> Vec<Trial> {
    clspec_tests::tests![each_form_of_bound_is_read, every_floating_point_overload_has_a_bound]
}

/// One row for each way in which the specification's tables write a bound.
fn each_form_of_bound_is_read() -> Result<()> {
    use std::f64::consts::PI;
    let two_to = |power| 2_f64.powi(power);
    let cases = [
        ("fabs", Float, Full, Exact),
        ("sqrt", Double, Full, CorrectlyRounded),
        ("sqrt", Float, Full, Ulp(3.0)),
        ("sqrt", Float, Embedded, Ulp(4.0)),
        ("sqrt", Float, EmbeddedRelaxed, Ulp(4.0)),
        ("sqrt", Half, Full, Ulp(1.5)),
        ("exp", Half, Embedded, Ulp(3.0)),
        ("pow", Float, Full, Ulp(16.0)),
        ("half_cos", Float, Full, Ulp(8192.0)),
        ("native_cos", Float, Full, ImplementationDefined),
        ("lgamma", Float, Full, Unbounded),
        ("mad", Float, Full, FusedOrUnfused),
        ("mad", Double, Full, Unbounded),
        ("mix", Float, Full, Absolute(1e-3)),
        ("length", Float, Full, UlpByLanes { base: 2.75, per_lane: 0.5 }),
        ("length", Double, Full, UlpByLanes { base: 5.5, per_lane: 1.0 }),
        ("distance", Half, Full, UlpByLanes { base: 0.0, per_lane: 2.0 }),
        (
            "cross",
            Half,
            Full,
            AbsoluteByMagnitude { base: 3.0, per_lane: 0.0, epsilon: two_to(-10) },
        ),
        (
            "dot",
            Float,
            Full,
            AbsoluteByMagnitude { base: -1.0, per_lane: 2.0, epsilon: two_to(-23) },
        ),
        ("exp", Float, Relaxed, UlpByArgument { base: 3.0, scale: 2.0 }),
        ("exp", Float, EmbeddedRelaxed, UlpByArgument { base: 4.0, scale: 2.0 }),
        ("x / y", Float, Relaxed, UlpWithin { ulp: 2.5, low: two_to(-62), high: two_to(62) }),
        ("pow", Float, Relaxed, UlpUnlessDerived(8192.0)),
        (
            "sin",
            Float,
            Relaxed,
            AbsoluteWithin { error: two_to(-11), low: -PI, high: PI, ulp_outside: None },
        ),
        (
            "log",
            Float,
            Relaxed,
            AbsoluteWithin { error: two_to(-21), low: 0.5, high: 2.0, ulp_outside: Some(3.0) },
        ),
    ];
    for (operation, scalar, accuracy, bound) in cases {
        let found = error_bound(operation, scalar, accuracy);
        assert_eq!(found, Some(bound), "{operation} of {scalar}, {accuracy:?}");
    }
    assert_eq!(error_bound("popcount", Float, Full), None);
    Ok(())
}

fn every_floating_point_overload_has_a_bound() -> Result<()> {
    let mut lacking = std::collections::BTreeSet::new();
    let is_inexact = |family| ["math", "common", "geometric"].contains(&family);
    for builtin in builtins().iter().filter(|builtin| is_inexact(builtin.family())) {
        let scalars = builtin.overloads().filter_map(|overload| overload.result_type().element());
        for scalar in scalars.filter(|scalar| scalar.is_float()) {
            if builtin.error_bound(scalar, Full).is_none() {
                lacking.insert(format!("{} of {scalar}", builtin.name()));
            }
        }
    }
    // The specification's tables have no rows for these.
    assert_eq!(
        Vec::from_iter(lacking),
        ["lgamma of double", "lgamma of half", "lgamma_r of double", "lgamma_r of half"]
    );
    Ok(())
}
