//! The batches of the maths, common and relational functions.

use super::BatchFn;
use super::columns::batch;
use super::shortcuts;
use crate::lane::{common, elementary, exact, relational};
use crate::number::Float;

pub fn find<F: Float>(name: &str) -> Option<BatchFn> {
    // The forms that may be less accurate are the ordinary ones.
    let name = name.strip_prefix("native_").or(name.strip_prefix("half_")).unwrap_or(name);
    shortcuts::find::<F>(name)
        .or_else(|| find_approximate::<F>(name))
        .or_else(|| find_exact::<F>(name))
        .or_else(|| find_common::<F>(name))
        .or_else(|| find_relational::<F>(name))
}

fn find_approximate<F: Float>(name: &str) -> Option<BatchFn> {
    Some(match name {
        "acos" => batch!(F::IS_SINGLE, elementary::acos(x: F)),
        "acosh" => batch!(F::IS_SINGLE, elementary::acosh(x: F)),
        "acospi" => batch!(F::IS_SINGLE, elementary::acospi(x: F)),
        "asin" => batch!(F::IS_SINGLE, elementary::asin(x: F)),
        "asinh" => batch!(F::IS_SINGLE, elementary::asinh(x: F)),
        "asinpi" => batch!(F::IS_SINGLE, elementary::asinpi(x: F)),
        "atan" => batch!(F::IS_SINGLE, elementary::atan(x: F)),
        "atan2pi" => batch!(F::IS_SINGLE, elementary::atan2pi(y: F, x: F)),
        "atanh" => batch!(F::IS_SINGLE, elementary::atanh(x: F)),
        "atanpi" => batch!(F::IS_SINGLE, elementary::atanpi(x: F)),
        "cbrt" => batch!(F::IS_SINGLE, elementary::cbrt(x: F)),
        "cosh" => batch!(F::IS_SINGLE, elementary::cosh(x: F)),
        "cospi" => batch!(F::IS_SINGLE, elementary::cospi(x: F)),
        "erf" => batch!(F::IS_SINGLE, elementary::erf(x: F)),
        "erfc" => batch!(F::IS_SINGLE, elementary::erfc(x: F)),
        "exp10" => batch!(F::IS_SINGLE, elementary::exp10(x: F)),
        "expm1" => batch!(F::IS_SINGLE, elementary::expm1(x: F)),
        "hypot" => batch!(F::IS_SINGLE, elementary::hypot(x: F, y: F)),
        "log10" => batch!(F::IS_SINGLE, elementary::log10(x: F)),
        "log1p" => batch!(F::IS_SINGLE, elementary::log1p(x: F)),
        "pown" => batch!(F::IS_SINGLE, elementary::pown(x: F, n: i32)),
        "rootn" => batch!(F::IS_SINGLE, elementary::rootn(x: F, n: i32)),
        "rsqrt" => batch!(F::IS_SINGLE, elementary::rsqrt(x: F)),
        "sinh" => batch!(F::IS_SINGLE, elementary::sinh(x: F)),
        "sinpi" => batch!(F::IS_SINGLE, elementary::sinpi(x: F)),
        "tanh" => batch!(F::IS_SINGLE, elementary::tanh(x: F)),
        "tanpi" => batch!(F::IS_SINGLE, elementary::tanpi(x: F)),
        "lgamma" => batch!(false, elementary::lgamma(x: F)),
        "lgamma_r" => batch!(false, elementary::lgamma_r(x: F)),
        "tgamma" => batch!(false, elementary::tgamma(x: F)),
        _ => return None,
    })
}

fn find_exact<F: Float>(name: &str) -> Option<BatchFn> {
    Some(match name {
        "ceil" => batch!(F::IS_NATIVE, exact::ceil(x: F)),
        "fabs" => batch!(F::IS_NATIVE, exact::fabs(x: F)),
        "floor" => batch!(F::IS_NATIVE, exact::floor(x: F)),
        "fract" => batch!(F::IS_NATIVE, exact::fract(x: F)),
        "modf" => batch!(F::IS_NATIVE, exact::modf(x: F)),
        "rint" => batch!(F::IS_NATIVE, exact::rint(x: F)),
        "round" => batch!(F::IS_NATIVE, exact::round(x: F)),
        "sqrt" => batch!(F::IS_NATIVE, exact::sqrt(x: F)),
        "trunc" => batch!(F::IS_NATIVE, exact::trunc(x: F)),
        "copysign" => batch!(F::IS_NATIVE, exact::copysign(x: F, y: F)),
        "fmax" => batch!(F::IS_NATIVE, exact::fmax(x: F, y: F)),
        "fmin" => batch!(F::IS_NATIVE, exact::fmin(x: F, y: F)),
        "fma" | "mad" => batch!(F::IS_NATIVE, exact::fma(x: F, y: F, z: F)),
        "recip" => batch!(F::IS_SINGLE, exact::recip(x: F)),
        "divide" => batch!(F::IS_SINGLE, exact::divide(x: F, y: F)),
        "frexp" => batch!(F::IS_SINGLE, exact::frexp(x: F)),
        "ilogb" => batch!(false, exact::ilogb(x: F)),
        "logb" => batch!(false, exact::logb(x: F)),
        "fdim" => batch!(false, exact::fdim(x: F, y: F)),
        "maxmag" => batch!(false, exact::maxmag(x: F, y: F)),
        "minmag" => batch!(false, exact::minmag(x: F, y: F)),
        "nextafter" => batch!(false, exact::nextafter(x: F, y: F)),
        "remainder" => batch!(false, exact::remainder(x: F, y: F)),
        "remquo" => batch!(false, exact::remquo(x: F, y: F)),
        "ldexp" => batch!(F::IS_SINGLE, exact::ldexp(x: F, exponent: i32)),
        _ => return None,
    })
}

fn find_common<F: Float>(name: &str) -> Option<BatchFn> {
    Some(match name {
        "max" => batch!(F::IS_NATIVE, common::max(x: F, y: F)),
        "min" => batch!(F::IS_NATIVE, common::min(x: F, y: F)),
        "clamp" => batch!(F::IS_NATIVE, common::clamp(x: F, lowest: F, highest: F)),
        "mix" => batch!(F::IS_NATIVE, common::mix(x: F, y: F, share: F)),
        "smoothstep" => batch!(F::IS_SINGLE, common::smoothstep(start: F, end: F, x: F)),
        "step" => batch!(false, common::step(edge: F, x: F)),
        "degrees" => batch!(false, common::degrees(x: F)),
        "radians" => batch!(false, common::radians(x: F)),
        "sign" => batch!(false, common::sign(x: F)),
        _ => return None,
    })
}

fn find_relational<F: Float>(name: &str) -> Option<BatchFn> {
    Some(match name {
        "isfinite" => batch!(false, relational::isfinite(x: F)),
        "isinf" => batch!(false, relational::isinf(x: F)),
        "isnan" => batch!(false, relational::isnan(x: F)),
        "isnormal" => batch!(false, relational::isnormal(x: F)),
        "signbit" => batch!(false, relational::signbit(x: F)),
        "isequal" => batch!(false, relational::isequal(x: F, y: F)),
        "isgreater" => batch!(false, relational::isgreater(x: F, y: F)),
        "isgreaterequal" => batch!(false, relational::isgreaterequal(x: F, y: F)),
        "isless" => batch!(false, relational::isless(x: F, y: F)),
        "islessequal" => batch!(false, relational::islessequal(x: F, y: F)),
        "islessgreater" => batch!(false, relational::islessgreater(x: F, y: F)),
        "isnotequal" => batch!(false, relational::isnotequal(x: F, y: F)),
        "isordered" => batch!(false, relational::isordered(x: F, y: F)),
        "isunordered" => batch!(false, relational::isunordered(x: F, y: F)),
        "bitselect" => batch!(false, relational::bitselect(x: F, y: F, mask: F)),
        _ => return None,
    })
}
