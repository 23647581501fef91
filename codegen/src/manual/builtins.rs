//! What the page of a builtin of OpenCL C says besides its text: its Rust function, error bounds and overloads.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::PI;

use clspec_registry::Model;
use clspec_registry::model::{
    Accuracy, Bound, Builtin, BuiltinSignature, Builtins, ClType, OverloadGroup, Real,
};
use clspec_registry::prose::{Block, Inline, Page, Table};

use super::blocks::{heading, labelled, listed, sentence, table};
use super::catalog::Catalog;
use super::rust_names::RustItem;
use crate::api::image_builtins;

const ACCURACIES: [(Accuracy, &str); 4] = [
    (Accuracy::Full, "Full profile"),
    (Accuracy::Embedded, "Embedded profile"),
    (Accuracy::Relaxed, "Full profile, unsafe maths"),
    (Accuracy::EmbeddedRelaxed, "Embedded profile, unsafe maths"),
];

/// What stands above the text.
pub(super) fn summary(catalog: &Catalog, function: &Builtin) -> Vec<Block> {
    let mut blocks = Vec::new();
    match catalog.rust_functions.get(&function.name) {
        Some(rust) => {
            blocks.push(labelled("In Rust: ", vec![rust.item.link()]));
            blocks.push(Block::Lines(vec![Inline::text(&rust.signature)]));
        }
        None => blocks.push(sentence("Only a kernel can call it: it has no function in Rust.")),
    }
    if let Some(item) = signature_trait(catalog.model, function) {
        blocks.push(labelled("Its overloads as a trait: ", vec![item.link()]));
    }
    blocks.extend(error_bounds(&catalog.model.builtins, function));
    blocks
}

/// The trait of an image function.
pub(super) fn signature_trait(model: &Model, function: &Builtin) -> Option<RustItem> {
    let name = image_builtins::trait_name(model.builtins.image_overloads_of(function).first()?);
    Some(RustItem::with_page("clspec_api::builtins", "trait", &name.to_string()))
}

/// What stands below the text, and the pages that it quotes.
pub(super) fn details<'a>(
    catalog: &Catalog<'a>,
    function: &Builtin,
) -> (Vec<Block>, Vec<&'a Page>) {
    let mut blocks = Vec::new();
    let rows = catalog.builtin_texts.rows(function);
    if !rows.is_empty() {
        let body = rows.iter().map(|row| row.cells.to_vec()).collect();
        blocks.push(heading("In the current specification"));
        blocks.push(Block::Table(Table { head: Vec::new(), body }));
    }
    let pages = catalog.builtin_texts.page_names(function);
    let pages: Vec<_> = pages.into_iter().filter(|name| catalog.entry(name).is_some()).collect();
    if !pages.is_empty() {
        blocks.push(labelled("Described with its kin in ", listed(pages, Inline::page)));
    }
    blocks.push(heading("Every overload"));
    let mut groups: Vec<_> = catalog.model.builtins.overloads(function).iter().collect();
    groups.sort_by_key(|group| (group.needs.len(), group.since));
    for group in groups {
        let mut signatures: Vec<_> = group.signatures.iter().collect();
        signatures.sort_by_key(|signature| lanes(&catalog.model.builtins, signature));
        let prototypes = signatures.into_iter().map(|it| prototype(&function.name, it));
        blocks.extend([requirements(group), Block::Code(Vec::from_iter(prototypes).join("\n"))]);
    }
    (blocks, rows.iter().map(|row| row.page).collect())
}

/// An overload as OpenCL C declares it. The model names the parameters of image functions alone.
pub(super) fn prototype(name: &str, signature: &BuiltinSignature) -> String {
    let mut params = signature.params.clone();
    if let Some(image) = &signature.image {
        let names = ["image"].into_iter().chain(image.param_names.iter().map(String::as_str));
        for (param, name) in params.iter_mut().zip(names) {
            *param = format!("{param} {name}");
        }
    }
    format!("{} {name}({});", signature.returns, params.join(", "))
}

/// The most lanes that a type of an overload has.
fn lanes(builtins: &Builtins, signature: &BuiltinSignature) -> Option<u8> {
    let types = signature.params.iter().chain([&signature.returns]);
    let counts = types.filter_map(|name| match builtins.ty(name)? {
        ClType::Vector { lanes, .. } => Some(*lanes),
        _ => None,
    });
    counts.max()
}

fn requirements(group: &OverloadGroup) -> Block {
    let mut text = vec![Inline::text(format!("Since OpenCL C {}", group.since))];
    if !group.needs.is_empty() {
        text.push(Inline::text(", with "));
        text.extend(listed(&group.needs, Inline::code));
    }
    text.push(Inline::text(":"));
    Block::Paragraph(text)
}

fn error_bounds(builtins: &Builtins, function: &Builtin) -> Vec<Block> {
    let mut by_type = BTreeMap::<&str, BTreeMap<Accuracy, Bound>>::new();
    for record in builtins.bounds.iter().filter(|record| record.operation == function.name) {
        let bounds = record.accuracies.iter().map(|&accuracy| (accuracy, record.bound));
        by_type.entry(&record.ty).or_default().extend(bounds);
    }
    if by_type.is_empty() {
        let mut signatures = builtins.overloads(function).iter().flat_map(|it| &it.signatures);
        let gives_floats = signatures.any(|signature| is_float(builtins, &signature.returns));
        let none = sentence("Error bound: the specification's tables of accuracy list none.");
        return Vec::from_iter(gives_floats.then_some(none));
    }
    let stated: BTreeSet<_> = by_type.values().flat_map(BTreeMap::keys).collect();
    let titles = by_type.keys().map(|ty| ty.to_string());
    let rows = ACCURACIES.iter().filter(|(accuracy, _)| stated.contains(accuracy));
    let rows = rows.map(|(accuracy, title)| {
        let bounds = by_type.values().map(|bounds| bounds.get(accuracy).copied());
        let cells = bounds.map(|bound| bound.map_or("not stated".to_owned(), in_words));
        let cells = [title.to_string()].into_iter().chain(cells);
        Vec::from_iter(cells.map(|text| vec![Inline::text(text)]))
    });
    vec![table(["Error bound".to_owned()].into_iter().chain(titles), rows)]
}

fn is_float(builtins: &Builtins, ty: &str) -> bool {
    match builtins.ty(ty) {
        Some(ClType::Scalar { is_float, .. }) => *is_float,
        Some(ClType::Vector { element, .. }) => is_float(builtins, element),
        _ => false,
    }
}

fn in_words(bound: Bound) -> String {
    match bound {
        Bound::Exact => "0 ulp".into(),
        Bound::CorrectlyRounded => "correctly rounded".into(),
        Bound::Ulp { ulp } => format!("≤ {} ulp", ulp.0),
        Bound::UlpByLanes { base, per_lane } => {
            format!("≤ {} ulp, for n lanes", by_lanes(base, per_lane))
        }
        Bound::Absolute { error } => format!("absolute error ≤ {}", number(error)),
        Bound::AbsoluteByMagnitude { base, per_lane, epsilon } => format!(
            "absolute error ≤ max² × ({}) × {}, for n lanes whose largest magnitude is max",
            by_lanes(base, per_lane),
            number(epsilon),
        ),
        Bound::FusedOrUnfused => "a product and a sum, rounded once or twice".into(),
        Bound::ImplementationDefined => "implementation-defined".into(),
        Bound::Unbounded => "any value".into(),
        Bound::UlpByArgument { base, scale } => {
            format!("≤ {} + floor(|{} × x|) ulp", base.0, scale.0)
        }
        Bound::UlpWithin { ulp, low, high } => {
            format!("≤ {} ulp, for magnitudes from {} to {}", ulp.0, number(low), number(high))
        }
        Bound::AbsoluteWithin { error, low, high, ulp_outside } => format!(
            "absolute error ≤ {} from {} to {}{}",
            number(error),
            number(low),
            number(high),
            ulp_outside.map(|ulp| format!(", and ≤ {} ulp elsewhere", ulp.0)).unwrap_or_default(),
        ),
        Bound::UlpUnlessDerived { ulp } => {
            format!("≤ {} ulp, unless it is derived from other functions", ulp.0)
        }
    }
}

fn by_lanes(Real(base): Real, Real(per_lane): Real) -> String {
    match (base, per_lane) {
        (_, 0.0) => base.to_string(),
        (0.0, _) => format!("{per_lane} × n"),
        (..0.0, _) => format!("{per_lane} × n − {}", -base),
        _ => format!("{base} + {per_lane} × n"),
    }
}

/// A number as the specification would write it: π, a far power of two, or else in decimal.
fn number(Real(value): Real) -> String {
    let sign = if value < 0.0 { "−" } else { "" };
    let exponent = value.abs().log2();
    if value.abs() == PI {
        format!("{sign}π")
    } else if exponent.fract() == 0.0 && exponent.abs() > 4.0 {
        format!("{sign}2^{exponent}")
    } else {
        format!("{sign}{}", value.abs())
    }
}
