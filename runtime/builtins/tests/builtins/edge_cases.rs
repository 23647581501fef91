//! The results that the specification prescribes, from its list of edge cases and from C99's annex F.

use clspec_api::ScalarType;
use clspec_api::opencl_c::{self, Overload};

use crate::support::*;

/// `name arguments = results`. Where `±` appears, the case holds with each `±` as `+`, and with each as `-`. `∓` is
/// then the other sign. A name with `/` stands for several.
const CASES: &str = "
    acos/acospi/acosh/log/log2/log10/lgamma 1 = 0
    acos/acospi/asin/asinpi/atanh ±1.5 = nan
    acosh/log/log2/log10/log1p/sqrt/rsqrt -3 = nan
    acosh/log/log2/log10/log1p/sqrt/rsqrt/tgamma -inf = nan
    acosh/log/log2/log10/log1p/sqrt/tgamma/exp/exp2/exp10/expm1 inf = inf
    acospi -1 = 1
    asin/asinpi/asinh/atan/atanpi/atanh/cbrt/erf/expm1/log1p/sin/sinh/sinpi/sqrt/tan/tanh/tanpi ±0 = ±0
    asinh/cbrt/sinh/ceil/floor/rint/round/trunc ±inf = ±inf
    atanh ±1 = ±inf
    atanpi ±inf = ±0.5
    atan2/atan2pi ±0 0 = ±0
    atan2/atan2pi ±0 3 = ±0
    atan2/atan2pi ±3 inf = ±0
    atan2pi ±0 -0 = ±1
    atan2pi ±0 -3 = ±1
    atan2pi ±3 0 = ±0.5
    atan2pi ±3 -0 = ±0.5
    atan2pi ±3 -inf = ±1
    atan2pi ±inf -3 = ±0.5
    atan2pi ±inf -inf = ±0.75
    atan2pi ±inf inf = ±0.25
    ceil/rint/round/trunc -0.25 = -0
    rint ±0.5 = ±0
    rint ±2.5 = ±2
    round ±2.5 = ±3
    cos/cosh/cospi/exp/exp2/exp10 ±0 = 1
    cos/cospi/sin/sinpi/tan/tanpi ±inf = nan
    cosh/lgamma/logb/fabs ±inf = inf
    cospi ±0.5 = 0
    cospi ±1.5 = 0
    cospi ±3 = -1
    erf/tanh ±inf = ±1
    erfc inf = 0
    erfc -inf = 2
    exp/exp2/exp10 -inf = 0
    expm1 -inf = -1
    log/log2/log10/logb ±0 = -inf
    log1p -1 = -inf
    logb ±12 = 3
    lgamma 2 = 0
    lgamma ±0 = inf
    lgamma_r ±0 = inf 0
    lgamma_r -3 = inf 0
    lgamma_r 1 = 0 1
    tgamma/rsqrt ±0 = ±inf
    tgamma -2 = nan
    rsqrt inf = 0
    sinpi ±3 = ±0
    sinpi ±4 = ±0
    tanpi ±2 = ±0
    tanpi ±3 = ∓0
    tanpi ±0.5 = ±inf
    tanpi ±1.5 = ∓inf
    sincos ±0 = ±0 1
    copysign 3 ±0 = ±3
    fdim 3 nan = nan
    fdim nan 3 = nan
    fdim 2 3 = 0
    fdim inf inf = 0
    fdim 3 -2 = 5
    fma 0 inf 1 = nan
    fma/mad 3 -2 6 = 0
    fmax/fmin/maxmag/minmag nan ±3 = ±3
    fmax/fmin/maxmag/minmag ±3 nan = ±3
    fmax/fmin nan nan = nan
    fmax/max/minmag -3 2 = 2
    fmin/min/maxmag -3 2 = -3
    maxmag ±3 ∓3 = 3
    minmag ±3 ∓3 = -3
    fmod/remainder ±0 nan = nan
    fmod/remainder ±0 3 = ±0
    fmod/remainder ±6 3 = ±0
    fmod/remainder ±3 inf = ±3
    fmod/remainder 3 0 = nan
    fmod/remainder inf 3 = nan
    fmod ±7 2 = ±1
    remainder ±7 2 = ∓1
    remquo ±inf 3 = nan 0
    remquo 3 0 = nan 0
    remquo nan 3 = nan 0
    remquo ±5 2 = ±1 ±2
    remquo 1023 ±4 = -1 0
    remquo 1001 ±4 = 1 ±122
    frexp ±inf = ±inf 0
    frexp nan = nan 0
    frexp ±0 = ±0 0
    frexp ±12 = ±0.75 4
    fract ±0 = ±0 ±0
    fract ±inf = ±0 ±inf
    fract nan = nan nan
    fract -1.25 = 0.75 -2
    modf ±inf = ±0 ±inf
    modf ±3 = ±0 ±3
    modf ±1.25 = ±0.25 ±1
    hypot ±inf nan = inf
    hypot nan ±inf = inf
    hypot ±3 ±0 = 3
    ilogb ±0 = -2147483648
    ilogb ±inf = 2147483647
    ilogb nan = 2147483647
    ilogb 0.25 = -2
    ldexp ±3 2147483647 = ±inf
    ldexp ±3 -2147483648 = ±0
    ldexp ±3 -2 = ±0.75
    nextafter ±0 ∓0 = ∓0
    nextafter 1 nan = nan
    pow ±0 -inf = inf
    pow/pown ±0 -3 = ±inf
    pow/pown/powr ±0 -2 = inf
    pow/pown ±0 3 = ±0
    pow/pown/powr ±0 2 = 0
    pow/pown nan 0 = 1
    pow/pown ±inf 0 = 1
    pow/pown ±0 0 = 1
    pow/pown -inf -3 = -0
    pow/pown -inf 3 = -inf
    pow/pown ±3 3 = ±27
    pow -inf 0.5 = inf
    pow -1 ±inf = 1
    pow 1 nan = 1
    pow -3 0.5 = nan
    pow ±0.5 -inf = inf
    pow ±3 -inf = 0
    pow ±0.5 inf = 0
    powr 3 ±0 = 1
    powr ±0 -inf = inf
    powr ±0 -3 = inf
    powr ±0 3 = 0
    powr 1 ±3 = 1
    powr -3 2 = nan
    powr ±0 ±0 = nan
    powr inf ±0 = nan
    powr 1 ±inf = nan
    powr 1 nan = nan
    powr nan 0 = nan
    rootn ±0 -3 = ±inf
    rootn ±0 -2 = inf
    rootn ±0 2 = 0
    rootn ±0 3 = ±0
    rootn -4 2 = nan
    rootn 4 0 = nan
    sign ±0 = ±0
    sign ±3 = ±1
    sign nan = 0
    step 2 2 = 1
    step 2 1 = 0
    step 2 nan = 1
    smoothstep 1 3 1.5 = 0.15625
    smoothstep 1 3 -7 = 0
    smoothstep 1 3 7 = 1
    mix 2 6 0.25 = 3
    clamp nan 1 2 = 1
    clamp 3 1 2 = 2
    isequal/isgreaterequal/islessequal/isordered 0 -0 = 1
    isnotequal/isgreater/isless/islessgreater/isunordered 0 -0 = 0
    isnotequal/isless/islessequal/islessgreater/isordered 1 2 = 1
    isequal/isgreater/isgreaterequal/isunordered 1 2 = 0
    isgreater/isgreaterequal/islessgreater 2 1 = 1
    isequal/isgreater/isgreaterequal/isless/islessequal/islessgreater/isordered 1 nan = 0
    isnotequal/isunordered nan 1 = 1
    isfinite/isnan/isnormal ±inf = 0
    isfinite/isinf/isnormal nan = 0
    isinf/isnan/isnormal ±0 = 0
    isfinite/isnormal/signbit -3 = 1
    isinf ±inf = 1
    isnan nan = 1
    signbit -0 = 1
    signbit 0 = 0
    dot 1 2 3 4 5 6 = 32
    cross 1 2 3 9 4 5 6 9 = -3 6 -3 0
    distance 1 2 4 6 = 5
    normalize ±0 ∓0 = ±0 ∓0
    normalize nan 1 inf = nan nan nan
    normalize ±inf ∓3 = ±1 ∓0
";

/// The first overload for this type that takes so many numbers.
fn overload_for(name: &str, ty: ScalarType, inputs: usize) -> Overload {
    let fits = |&overload: &Overload| {
        let types = input_types(overload);
        types[0] == ty && types.len() == inputs
    };
    opencl_c::builtin(name).unwrap().overloads().find(fits).unwrap()
}

fn check(case: &str, ty: ScalarType) {
    let (call, results) = case.split_once(" = ").unwrap();
    let (names, arguments) = call.split_once(' ').unwrap();
    let numbers =
        |text: &str| text.split(' ').map(|word| word.parse().unwrap()).collect::<Vec<f64>>();
    let (arguments, results) = (numbers(arguments), numbers(results));
    for name in names.split('/') {
        let overload = overload_for(name, ty, arguments.len());
        let inputs = arguments.iter().zip(input_types(overload)).map(|(&x, ty)| vec![bits(x, ty)]);
        let got = run(overload, &inputs.collect::<Vec<_>>()).concat();
        let expected = results.iter().zip(output_types(overload)).map(|(&x, ty)| bits(x, ty));
        assert_eq!(got, expected.collect::<Vec<_>>(), "{}: {case}", describe(overload));
    }
}

#[test]
fn each_prescribed_result_is_exact_in_every_type() {
    for case in CASES.trim().lines().map(str::trim) {
        for ty in FLOATS {
            check(&case.replace('±', "+").replace('∓', "-"), ty);
            check(&case.replace('±', "-").replace('∓', "+"), ty);
        }
    }
}

#[test]
fn results_next_to_zero_and_one_are_those_of_each_type() {
    for ty in FLOATS {
        let (smallest, below_one) = (value(1, ty), value(bits(1.0, ty) - 1, ty));
        let largest = value(bits(f64::INFINITY, ty) - 1, ty);
        check(&format!("nextafter -0 1 = {smallest:e}"), ty);
        check(&format!("nextafter 0 -1 = -{smallest:e}"), ty);
        check(&format!("nextafter -{smallest:e} 1 = -0"), ty);
        check(&format!("nextafter 1 0 = {below_one:e}"), ty);
        check(&format!("nextafter -inf 0 = -{largest:e}"), ty);
        check(&format!("fract -{smallest:e} = {below_one:e} -1"), ty);
        check(&format!("ldexp {:e} -1 = {:e}", 3.0 * smallest, 2.0 * smallest), ty);
        check(&format!("isnormal {smallest:e} = 0"), ty);
        check(&format!("normalize 0 {smallest:e} = 0 1"), ty);
        check(&format!("normalize {largest:e} 0 = 1 0"), ty);
        check(&format!("distance {largest:e} 0 0 0 = {largest:e}"), ty);
    }
}

#[test]
fn a_half_fma_rounds_once() {
    // The product is a tie between two halves. Through a float, the smallest half would be too little to break it.
    check(&format!("fma 683 3 {:e} = 2050", 2_f64.powi(-24)), ScalarType::Half);
    check("fma 683 3 0 = 2048", ScalarType::Half);
}
