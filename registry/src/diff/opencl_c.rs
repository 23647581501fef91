//! What changed in OpenCL C between two models.

use std::collections::{BTreeMap, BTreeSet};

use super::{ChangeKind, Diff};
use crate::model::{Builtin, Builtins};

/// The result of each overload and the support that it needs, by the types of its parameters.
type Overloads<'a> = BTreeMap<&'a [String], (&'a str, String)>;

impl Diff {
    /// A model that was made without the pages knows no function, and so is not compared.
    pub(super) fn compare_opencl_c(&mut self, old: &Builtins, new: &Builtins) {
        if old.functions.is_empty() || new.functions.is_empty() {
            return;
        }
        let names: BTreeSet<&str> =
            old.functions.iter().chain(&new.functions).map(|function| &*function.name).collect();
        for name in names {
            match (old.function(name), new.function(name)) {
                (Some(before), Some(after)) => {
                    self.compare_overloads(name, &overloads(old, before), &overloads(new, after))
                }
                // An image function has a trait in `clspec-api`. The others are only rows of a table.
                (Some(before), None) => {
                    let has_trait = !old.image_overloads_of(before).is_empty();
                    self.note(ChangeKind::Removed, format!("builtin {name}"), has_trait)
                }
                (None, _) => self.note(ChangeKind::Added, format!("builtin {name}"), false),
            }
        }
        self.compare_kernel_constants(old, new);
        self.compare_bounds(old, new);
    }

    fn compare_overloads(&mut self, name: &str, old: &Overloads, new: &Overloads) {
        for (params, (returns, support)) in old {
            let subject = format!("builtin {name}({})", params.join(", "));
            match new.get(params) {
                None => self.note(ChangeKind::Removed, subject, false),
                Some((now, _)) if now != returns => {
                    self.note(ChangeKind::Retyped, format!("{subject}: {returns} -> {now}"), false)
                }
                Some((_, now)) if now != support => {
                    self.note(ChangeKind::Revalued, format!("{subject}: {support} -> {now}"), false)
                }
                Some(_) => {}
            }
        }
        let added = new.keys().filter(|params| !old.contains_key(*params)).count();
        if added > 0 {
            self.note(ChangeKind::Added, format!("overloads of builtin {name}: {added}"), false);
        }
    }

    fn compare_kernel_constants(&mut self, old: &Builtins, new: &Builtins) {
        let mut added: BTreeMap<&str, _> =
            new.constants.iter().map(|constant| (&*constant.name, constant)).collect();
        for before in &old.constants {
            let subject = format!("kernel constant {}", before.name);
            match added.remove(&*before.name) {
                // Only those that stand for a constant of the API are items of `clspec_api::clk`.
                None => self.note(ChangeKind::Removed, subject, before.api.is_some()),
                Some(after) if after.ty != before.ty => self.note(
                    ChangeKind::Retyped,
                    format!("{subject}: {} -> {}", before.ty, after.ty),
                    false,
                ),
                Some(after) if after.value != before.value => self.note(
                    ChangeKind::Revalued,
                    format!("{subject}: {} -> {}", before.value, after.value),
                    false,
                ),
                Some(_) => {}
            }
        }
        for name in added.into_keys() {
            self.note(ChangeKind::Added, format!("kernel constant {name}"), false);
        }
    }

    /// Bounds are compared only where both models have some, since format 1 has none.
    fn compare_bounds(&mut self, old: &Builtins, new: &Builtins) {
        if old.bounds.is_empty() || new.bounds.is_empty() {
            return;
        }
        let mut added = bounds(new);
        for (subject, before) in bounds(old) {
            match added.remove(&subject) {
                None => self.note(ChangeKind::Removed, subject, false),
                Some(after) if after != before => self.note(
                    ChangeKind::Revalued,
                    format!("{subject}: {before} -> {after}"),
                    false,
                ),
                Some(_) => {}
            }
        }
        for subject in added.into_keys() {
            self.note(ChangeKind::Added, subject, false);
        }
    }
}

fn overloads<'a>(builtins: &'a Builtins, function: &'a Builtin) -> Overloads<'a> {
    let mut overloads = Overloads::new();
    for group in builtins.overloads(function) {
        let needs: String = group.needs.iter().flat_map(|need| [" + ", need]).collect();
        for signature in &group.signatures {
            overloads
                .insert(&signature.params, (&signature.returns, format!("{}{needs}", group.since)));
        }
    }
    overloads
}

/// Each bound as the model stores it, by what it is the bound of.
fn bounds(builtins: &Builtins) -> BTreeMap<String, String> {
    let mut bounds = BTreeMap::new();
    for bound in &builtins.bounds {
        let stored = serde_json::to_string(&bound.bound).unwrap_or_default();
        for accuracy in &bound.accuracies {
            bounds.insert(
                format!("bound of {} ({}, {accuracy:?})", bound.operation, bound.ty),
                stored.clone(),
            );
        }
    }
    bounds
}
