//! The error bounds of the floating-point operations.

use clspec_registry::model::{Bound, ErrorBound, Real};
use clspec_registry::{Model, Result};

use super::float;
use crate::Files;
use crate::api::kernel_types;

pub(super) fn emit(model: &Model, files: &mut Files) -> Result<()> {
    let mut rows = String::new();
    for ErrorBound { operation, ty, accuracies, bound, .. } in &model.builtins.bounds {
        let scalar = kernel_types::scalar(model, ty)?.to_string().replace(' ', "");
        for accuracy in accuracies {
            rows +=
                &format!("    ({operation:?}, {scalar}, {accuracy:?}, {}),\n", expression(bound));
        }
    }
    files.laid_out_rust(
        "opencl_c/bounds.rs",
        &format!(
            "//! Every error bound, sorted by its operation.\n\n\
             use crate::ScalarType;\nuse crate::opencl_c::{{Accuracy::*, Bound::*, BoundRow}};\n\n\
             pub static BOUNDS: &[BoundRow] = &[\n{rows}];\n"
        ),
    );
    Ok(())
}

fn expression(bound: &Bound) -> String {
    let number = |value: &Real| float(value.0);
    match bound {
        Bound::Exact => "Exact".to_owned(),
        Bound::CorrectlyRounded => "CorrectlyRounded".to_owned(),
        Bound::FusedOrUnfused => "FusedOrUnfused".to_owned(),
        Bound::ImplementationDefined => "ImplementationDefined".to_owned(),
        Bound::Unbounded => "Unbounded".to_owned(),
        Bound::Ulp { ulp } => format!("Ulp({})", number(ulp)),
        Bound::Absolute { error } => format!("Absolute({})", number(error)),
        Bound::UlpUnlessDerived { ulp } => format!("UlpUnlessDerived({})", number(ulp)),
        Bound::UlpByLanes { base, per_lane } => {
            let [base, per_lane] = [base, per_lane].map(number);
            format!("UlpByLanes {{ base: {base}, per_lane: {per_lane} }}")
        }
        Bound::AbsoluteByMagnitude { base, per_lane, epsilon } => {
            let [base, per_lane, epsilon] = [base, per_lane, epsilon].map(number);
            format!(
                "AbsoluteByMagnitude {{ base: {base}, per_lane: {per_lane}, epsilon: {epsilon} }}"
            )
        }
        Bound::UlpByArgument { base, scale } => {
            let [base, scale] = [base, scale].map(number);
            format!("UlpByArgument {{ base: {base}, scale: {scale} }}")
        }
        Bound::UlpWithin { ulp, low, high } => {
            let [ulp, low, high] = [ulp, low, high].map(number);
            format!("UlpWithin {{ ulp: {ulp}, low: {low}, high: {high} }}")
        }
        Bound::AbsoluteWithin { error, low, high, ulp_outside } => {
            let [error, low, high] = [error, low, high].map(number);
            let outside = ulp_outside
                .as_ref()
                .map_or("None".to_owned(), |ulp| format!("Some({})", number(ulp)));
            format!(
                "AbsoluteWithin {{ error: {error}, low: {low}, high: {high}, ulp_outside: {outside} }}"
            )
        }
    }
}
