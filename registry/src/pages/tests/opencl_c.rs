//! What the specification of OpenCL C says in its tables and listings.

use super::{edited, error, fixtures, resolve};
use crate::model::{AddressSpace, Bound, ClType, Real};

const FILE: &str = "OpenCL_C.txt";

#[test]
fn a_table_of_functions_gives_typed_overloads() {
    let builtins = resolve(&fixtures()).unwrap().0.builtins;
    let [group] = builtins.overloads(builtins.function("sharpen").unwrap()) else { panic!() };
    assert_eq!(group.since.to_string(), "3.0");
    let params: Vec<_> =
        group.signatures.iter().map(|signature| signature.params.join(", ")).collect();
    assert_eq!(params, ["float, global int*", "float2, global int*"]);
    let to = "int".into();
    let space = AddressSpace::Global;
    let pointer = ClType::Pointer { to, space, is_const: false, is_volatile: false };
    assert_eq!(builtins.ty("global int*"), Some(&pointer));
}

#[test]
fn a_type_that_nothing_defines_is_an_error_with_its_line() {
    let message = error(&edited(FILE, "{global} int *_steps_", "{global} stride *_steps_"));
    assert!(
        message.contains("OpenCL_C.txt:44: no [[kernel-types]] has the type `stride`"),
        "{message}"
    );
}

#[test]
fn macros_are_evaluated_in_any_order() {
    let constants = resolve(&fixtures()).unwrap().0.builtins.constants;
    let defined = constants.iter().filter(|constant| constant.api.is_none());
    let found: Vec<_> = defined.map(|it| format!("{} {} = {}", it.ty, it.name, it.text)).collect();
    let expected = [
        "int SHARP_LEAST = (-2147483647 - 1)",
        "int SHARP_MOST = 2147483647",
        "float SHARP_STEP = 0.125f",
    ];
    assert_eq!(found, expected);
}

#[test]
fn bounds_are_read_with_their_sources() {
    let bounds = resolve(&fixtures()).unwrap().0.builtins.bounds;
    let found: Vec<_> = bounds.iter().map(|row| (row.operation.as_str(), row.bound)).collect();
    let by_lanes = Bound::UlpByLanes { base: Real(1.5), per_lane: Real(2.0) };
    assert_eq!(found, [("blur", Bound::Absolute { error: Real(0.0625) }), ("sharpen", by_lanes)]);
    assert_eq!(bounds[0].sources[0].to_string(), "asciidoc:OpenCL_C.txt");
}

#[test]
fn what_cannot_be_read_is_skipped_with_a_warning() {
    for (from, to, warning) in [
        ("tolerance of 2^-4^", "tolerance of a little", "a bound of `blur` that cannot be read"),
        ("0x1.0p-3f", "(1 / 0)", "skipped `SHARP_STEP`"),
        ("SHARP_MOST 2147483647", "SHARP_MOST SHARP_LEAST", "skipped `SHARP_MOST`"),
        ("[[table-sharpen]]", "[[table-new]]", "no [[builtin-family]] has its table"),
    ] {
        let warnings = format!("{:?}", resolve(&edited(FILE, from, to)).unwrap().1.warnings);
        assert!(warnings.contains(warning), "{warnings}");
    }
}
