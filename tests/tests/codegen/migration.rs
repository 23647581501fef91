//! OpenCL C in a model of format 1: the migration keeps every fact, and `diff` compares it with format 2.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};
use clspec_api::opencl_c;
use clspec_registry::model::{AddressSpace, ClType};
use clspec_registry::{ChangeKind, Diff, Model, Project};
use clspec_tests::json::check_contains;
use libtest_mimic::Trial;
use serde_json::{Value, json};

use crate::stored::{released_project, sample, stored_json};

pub fn tests() -> Vec<Trial> {
    clspec_tests::tests![
        the_sample_keeps_every_fact,
        the_whole_released_model_keeps_every_fact,
        every_released_overload_is_found_by_its_released_spelling,
        diff_compares_the_two_formats,
        an_unknown_type_is_an_error_that_names_its_function,
    ]
}

/// One overload as format 1 has it.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Row {
    name: String,
    family: String,
    /// As `result(parameter, parameter)`.
    signature: String,
    since: String,
    needs: Vec<String>,
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn text(value: &Value) -> String {
    value.as_str().expect("the field is a string").to_owned()
}

fn stored_rows(stored: &Value) -> Vec<Row> {
    let functions = list(&stored["builtins"]["functions"]);
    let mut rows = Vec::new();
    for function in functions {
        let holder = functions.iter().find(|other| other["name"] == function["same_as"]);
        for group in list(&holder.unwrap_or(function)["overloads"]) {
            rows.extend(list(&group["signatures"]).iter().map(|signature| Row {
                name: text(&function["name"]),
                family: text(&function["family"]),
                signature: text(signature),
                since: text(&group["since"]),
                needs: list(&group["needs"]).iter().map(text).collect(),
            }));
        }
    }
    rows
}

fn loaded_rows(model: &Model) -> BTreeSet<Row> {
    let mut rows = BTreeSet::new();
    for function in &model.builtins.functions {
        for group in model.builtins.overloads(function) {
            rows.extend(group.signatures.iter().map(|signature| Row {
                name: function.name.clone(),
                family: function.family.clone(),
                signature: format!("{}({})", signature.returns, signature.params.join(", ")),
                since: group.since.to_string(),
                needs: group.needs.clone(),
            }));
        }
    }
    rows
}

/// The image functions and constants of `model`, as the records of format 1.
fn image_records(model: &Model) -> (Vec<Value>, Vec<Value>) {
    let functions = model.builtins.image_overloads().into_iter().map(|overload| {
        let params = overload.params.iter().zip(&overload.facts.param_names);
        let params: Vec<_> = params.map(|(ty, name)| json!({"type": ty, "name": name})).collect();
        json!({
            "name": overload.name, "returns": overload.returns, "access": overload.access, "image": overload.image,
            "params": params, "since": overload.since, "needs": overload.facts.needs,
            "channel_types": overload.facts.channel_types, "sources": overload.facts.sources,
        })
    });
    let constants = model.builtins.constants.iter().map(|constant| {
        json!({
            "name": constant.name, "api": constant.api, "value": constant.integer(),
            "sampler_field": constant.sampler_field, "sources": constant.sources,
        })
    });
    (functions.collect(), constants.collect())
}

fn check_every_fact_is_kept(folder: &Path) -> Result<Model> {
    let stored = stored_json(folder)?;
    let model = Model::load(folder)?;
    let loaded = loaded_rows(&model);
    let rows = stored_rows(&stored);
    assert!(rows.len() > 100);
    for mut row in rows {
        // A `const` on a parameter itself is no part of its type.
        row.signature = row.signature.replace("const ndrange_t", "ndrange_t");
        assert!(loaded.contains(&row), "the migration lost {row:?}");
    }
    let (functions, constants) = image_records(&model);
    for (part, records) in [("builtins", functions), ("constants", constants)] {
        for expected in list(&stored["images"][part]) {
            let mut namesakes = records.iter().filter(|record| record["name"] == expected["name"]);
            let is_kept = namesakes.any(|record| check_contains(record, expected).is_ok());
            assert!(is_kept, "the migration lost {expected}");
        }
    }
    Ok(model)
}

fn the_sample_keeps_every_fact() -> Result<()> {
    let model = check_every_fact_is_kept(&sample("model"))?;
    let vector = ClType::Vector { element: "float".into(), lanes: 3 };
    assert_eq!(model.builtins.ty("float3"), Some(&vector));

    // Written again it is of format 2, and opens as the same model.
    let folder = tempfile::tempdir()?;
    for (name, text) in model.to_files()? {
        std::fs::write(folder.path().join(name), text)?;
    }
    assert_eq!(stored_json(folder.path())?["about"]["format"], 2);
    assert_eq!(Model::load(folder.path())?.builtins, model.builtins);
    Ok(())
}

fn the_whole_released_model_keeps_every_fact() -> Result<()> {
    let (folder, _) = released_project()?;
    let model = check_every_fact_is_kept(&folder.path().join("registry/model/opencl"))?;
    assert_eq!(loaded_rows(&model).len(), 14_505);
    let to = "half".into();
    let space = AddressSpace::Global;
    let pointer = ClType::Pointer { to, space, is_const: true, is_volatile: false };
    assert_eq!(model.builtins.ty("const global half*"), Some(&pointer));
    Ok(())
}

fn every_released_overload_is_found_by_its_released_spelling() -> Result<()> {
    let (folder, _) = released_project()?;
    let rows = stored_rows(&stored_json(&folder.path().join("registry/model/opencl"))?);
    for of_function in rows.chunk_by(|a, b| a.name == b.name) {
        let Row { name, family, .. } = &of_function[0];
        let builtin = opencl_c::builtin(name).context(name.clone())?;
        assert_eq!(builtin.family(), family);
        let spelt: BTreeSet<String> = builtin
            .overloads()
            .map(|overload| {
                format!(
                    "{}({})",
                    overload.returns(),
                    Vec::from_iter(overload.parameters()).join(", ")
                )
            })
            .collect();
        for row in of_function {
            assert!(spelt.contains(&row.signature), "{row:?} is gone");
        }
    }
    Ok(())
}

fn diff_compares_the_two_formats() -> Result<()> {
    let (folder, _) = released_project()?;
    let project = Project::this();
    let old = project.model_at(&folder.path().join("registry/model"))?;
    let new = project.committed_model()?;
    let released = project.released()?;
    let subjects = |diff: &Diff, kind| -> Vec<String> {
        let changes = diff.changes.iter().filter(|change| change.kind == kind);
        changes.map(|change| change.subject.clone()).collect()
    };

    let forward = Diff::between(&old, &new, &released);
    assert!(!forward.breaks(), "{forward}");
    assert_eq!(subjects(&forward, ChangeKind::Removed), [""; 0]);
    let added = subjects(&forward, ChangeKind::Added);
    for subject in [
        "builtin sub_group_ballot",
        "kernel constant M_PI_F",
        "overloads of builtin get_image_depth: 2",
    ] {
        assert!(added.iter().any(|added| added == subject), "{subject} is not in {added:?}");
    }

    let removed = subjects(&Diff::between(&new, &old, &released), ChangeKind::Removed);
    assert!(removed.iter().any(|subject| subject == "builtin dot(char4, char4)"), "{removed:?}");
    Ok(())
}

fn an_unknown_type_is_an_error_that_names_its_function() -> Result<()> {
    let folder = tempfile::tempdir()?;
    for entry in sample("model").read_dir()? {
        let entry = entry?;
        let text =
            std::fs::read_to_string(entry.path())?.replace("float3(float3)", "float5(float5)");
        std::fs::write(folder.path().join(entry.file_name()), text)?;
    }
    let error = Model::load(folder.path()).map(drop).unwrap_err().to_string();
    assert!(error.contains("builtins.json: `acos`") && error.contains("`float5`"), "{error}");
    Ok(())
}
