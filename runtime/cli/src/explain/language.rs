//! The functions, constants and types of OpenCL C.

use std::collections::BTreeMap;

use clspec::api::opencl_c::Accuracy::{self, Embedded, EmbeddedRelaxed, Full, Relaxed};
use clspec::api::opencl_c::{self, Builtin, Constant, Overload, Value};
use clspec::api::{ClType, ScalarType, Version};

use super::entry::{Entry, LANGUAGE_SPECIFICATION, major_and_minor};

/// This many overloads are always listed in full.
const FEW_OVERLOADS: usize = 12;

/// Each table of bounds, how a line names it, and the tables that it amends.
const TABLES: [(Accuracy, &str, &[Accuracy]); 4] = [
    (Full, "", &[]),
    (Embedded, ", embedded profile", &[Full]),
    (Relaxed, ", relaxed maths", &[Full]),
    (EmbeddedRelaxed, ", embedded profile, relaxed maths", &[Embedded, Relaxed]),
];

pub fn builtin(builtin: &Builtin, all_widths: bool) -> String {
    let mut entry = Entry::new(builtin.name());
    entry.fact("is", format_args!("a builtin of OpenCL C, of the family `{}`", builtin.family()));
    entry.lines("error bound", bounds(builtin));

    let mut shown: Vec<_> = builtin.overloads().collect();
    let count = shown.len();
    if !all_widths && shown.iter().any(has_usual_width) && count > FEW_OVERLOADS {
        shown.retain(has_usual_width);
    }
    let left_out = count - shown.len();
    let mut by_support = BTreeMap::<_, Vec<_>>::new();
    for overload in shown {
        by_support.entry((overload.since(), overload.needs())).or_default().push(overload);
    }
    for ((since, needs), overloads) in by_support {
        entry.fact("overloads", support(since, needs));
        entry.lines("", overloads.iter().map(|overload| format!("  {overload}")));
    }
    if left_out > 0 {
        entry.fact("", format_args!("and {left_out} of other widths, which --all-widths lists"));
    }
    entry.end(&format!("{LANGUAGE_SPECIFICATION}#built-in-functions"))
}

/// Whether it takes and gives only scalars and vectors of four. Coordinates in an image may have any width.
fn has_usual_width(overload: &Overload) -> bool {
    let parameters = overload.parameter_types();
    let types = parameters.iter().copied().chain([overload.result_type()]);
    parameters.iter().any(|ty| matches!(ty, ClType::Image(..)))
        || types.filter_map(ClType::lanes).all(|lanes| lanes == 1 || lanes == 4)
}

/// A line for each type, and one more for each table that says something else.
fn bounds(builtin: &Builtin) -> Vec<String> {
    let mut lines = Vec::new();
    for ty in [ScalarType::Float, ScalarType::Double, ScalarType::Half] {
        let bound = |accuracy| builtin.error_bound(ty, accuracy);
        for (table, name, amended) in TABLES {
            if amended.iter().all(|&other| bound(other) != bound(table)) {
                lines.extend(bound(table).map(|bound| format!("{ty}{name}: {bound}")));
            }
        }
    }
    lines
}

fn support(since: Version, needs: &[&str]) -> String {
    let version = format!("from OpenCL C {}", major_and_minor(since));
    if needs.is_empty() { version } else { format!("{version}, with {}", needs.join(" and ")) }
}

pub fn constant(constant: &Constant) -> String {
    let value = match constant.value() {
        Value::Integer(value) if value > 9 => format!("{value} ({value:#X})"),
        Value::Integer(value) => value.to_string(),
        Value::Float(value) if constant.ty().element() == Some(ScalarType::Double) => {
            format!("{value:?}")
        }
        Value::Float(value) => format!("{:?}", value as f32),
        _ => constant.text().to_owned(),
    };
    let mut entry = Entry::new(format_args!("{} = {value}", constant.name()));
    let kind = if constant.is_macro() { "a macro" } else { "an enumerator" };
    entry.fact("is", format_args!("{kind} of OpenCL C"));
    entry.fact("type", constant.ty());
    entry.fact("available", support(constant.since(), constant.needs()));
    entry.rust_names(constant.name());
    entry.end(LANGUAGE_SPECIFICATION)
}

pub fn named_type(name: &str, ty: ClType) -> String {
    let mut entry = Entry::new(name);
    entry.fact("is", "a type of OpenCL C");
    if let Some(size) = ty.size() {
        entry.fact("size", format_args!("{size} bytes, which is also its alignment"));
    }
    let values = opencl_c::constants().iter();
    let enumerators = values.filter(|constant| !constant.is_macro() && constant.ty() == ty);
    entry.list("values", enumerators.map(Constant::name));
    if ty.element().is_some() {
        let host_name = format!("cl_{name}");
        entry.fact("on the host", &host_name);
        entry.rust_names(&host_name);
    }
    entry.end(&format!("{LANGUAGE_SPECIFICATION}#supported-data-types"))
}
