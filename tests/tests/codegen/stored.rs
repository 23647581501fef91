//! What users stored with a release opens whole. `tests/samples/README.md` says how the samples were made.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clspec_conform::{KnownFailures, Outcome, Report};
use clspec_registry::{CL_XML, Corrections, Model, Pin, Project, Released, SourceFile, Spec};
use clspec_tests::json::check_contains;
use clspec_tests::outside::{self, Missing};
use libtest_mimic::Trial;
use serde_json::Value;

const RELEASE: &str = "700b05e";

/// The parts of a model, as JSON pointers, whose records have only gained fields since the release.
const UNCHANGED_PARTS: [&str; 13] = [
    "/about/library",
    "/versions",
    "/extensions",
    "/types",
    "/constants",
    "/macros",
    "/commands",
    "/dispatch",
    "/groups",
    "/queries",
    "/pixel_layouts",
    "/images/minimum_tables",
    "/images/pairing_rules",
];

pub fn tests() -> Vec<Trial> {
    clspec_tests::tests![
        the_model_opens_whole,
        the_pin_opens_whole,
        the_released_names_open_whole,
        every_kind_of_correction_is_still_read,
        the_released_corrections_give_the_released_facts,
        every_name_of_the_release_is_recorded_as_released,
        the_report_opens_whole,
        the_known_failures_open_whole,
    ]
}

pub fn sample(name: &str) -> PathBuf {
    outside::project_root().join("tests/samples").join(RELEASE).join(name)
}

fn read_json(path: &Path) -> Result<Value> {
    Ok(serde_json::from_str(&fs::read_to_string(path)?)?)
}

/// The files of a model's folder as one object, read without the code under test.
pub fn stored_json(folder: &Path) -> Result<Value> {
    let mut parts = serde_json::Map::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let part = path.file_stem().context("a file has a name")?.to_string_lossy();
        parts.insert(part.into_owned(), read_json(&path)?);
    }
    Ok(parts.into())
}

fn check_unchanged_parts(model: &Value, stored: &Value) -> Result<()> {
    for part in UNCHANGED_PARTS {
        let found = model.pointer(part).with_context(|| format!("the model lost {part}"))?;
        let expected = stored.pointer(part).with_context(|| format!("the sample lacks {part}"))?;
        check_contains(found, expected).context(part)?;
    }
    Ok(())
}

/// The release's `registry/` folder, from the history of this checkout.
pub fn released_project() -> Result<(tempfile::TempDir, Project)> {
    let folder = tempfile::tempdir()?;
    let archive = folder.path().join("release.tar");
    let mut git = outside::program("git")?;
    git.current_dir(outside::project_root()).args(["archive", "--output"]).arg(&archive);
    outside::run(git.args([RELEASE, "registry"]))
        .map_err(|_| Missing(format!("the commit {RELEASE}: run `git fetch --unshallow`")))?;
    outside::run(outside::program("tar")?.current_dir(&folder).arg("-xf").arg(&archive))?;
    let project = Project::at(folder.path());
    Ok((folder, project))
}

fn the_model_opens_whole() -> Result<()> {
    let stored = stored_json(&sample("model"))?;
    let model = serde_json::to_value(Model::load(&sample("model"))?)?;
    check_unchanged_parts(&model, &stored)?;
    check_contains(&model["conflicts"], &stored["conflicts"])?;

    // OpenCL C is migrated to other records. The migration's own tests compare the overloads.
    let text = model.to_string();
    for part in ["/builtins/functions", "/images/builtins", "/images/constants"] {
        for record in stored.pointer(part).and_then(Value::as_array).context(part)? {
            let name = &record["name"];
            ensure!(text.contains(&format!("\"name\":{name}")), "the model lost {name} of {part}");
        }
    }
    Ok(())
}

fn the_pin_opens_whole() -> Result<()> {
    let pin = Pin::load(&sample("pin.toml"))?;
    assert_eq!(pin.to_toml()?, fs::read_to_string(sample("pin.toml"))?);
    Ok(())
}

fn the_released_names_open_whole() -> Result<()> {
    let written = Released::load(&sample("released.json"))?.to_json()?;
    check_contains(&serde_json::from_str(&written)?, &read_json(&sample("released.json"))?)
}

/// Each pass reads its entries even if nothing is there to correct, and refuses a key that it does not know.
fn every_kind_of_correction_is_still_read() -> Result<()> {
    let corrections = Corrections::load(&sample(""), "corrections/*.toml")?;
    let registry = SourceFile::new(CL_XML, "<registry/>");
    clspec_registry::build(&registry, &Spec::default(), &corrections)?;
    assert_eq!(corrections.of_unknown_kinds().collect::<Vec<_>>(), []);
    Ok(())
}

fn the_released_corrections_give_the_released_facts() -> Result<()> {
    let spec = Project::this().open_spec(&outside::spec()?)?;
    let (folder, release) = released_project()?;
    let registry = spec.file(CL_XML).context(CL_XML)?;
    let (model, _) = clspec_registry::build(registry, &spec, &release.corrections()?)?;
    // Newer sources state other facts, so with them the corrections only have to apply.
    if spec.digest() != release.pin()?.digest {
        return Ok(());
    }
    let stored = stored_json(&folder.path().join("registry/model/opencl"))?;
    check_unchanged_parts(&serde_json::to_value(model)?, &stored)
}

fn every_name_of_the_release_is_recorded_as_released() -> Result<()> {
    let (folder, _) = released_project()?;
    let model = stored_json(&folder.path().join("registry/model/opencl"))?;
    let recorded = read_json(&outside::project_root().join(clspec_registry::RELEASED))?;
    for part in ["extensions", "types", "constants", "macros", "commands"] {
        let recorded = recorded[part].as_array().context(part)?;
        for record in model[part].as_array().context(part)? {
            let is_recorded = recorded.iter().any(|other| other["name"] == record["name"]);
            ensure!(is_recorded || record["experimental"] == true, "{} is missing", record["name"]);
        }
    }
    Ok(())
}

fn sample_report() -> Result<Report> {
    Ok(Report::from_json(&fs::read_to_string(sample("report.json"))?)?)
}

fn the_report_opens_whole() -> Result<()> {
    let mut stored = read_json(&sample("report.json"))?;
    stored.as_object_mut().context("a report is an object")?.remove("format");
    check_contains(&serde_json::from_str(&sample_report()?.to_json())?, &stored)
}

fn the_known_failures_open_whole() -> Result<()> {
    let known: KnownFailures = fs::read_to_string(sample("known-failures.toml"))?.parse()?;
    let Report { mut target, results, .. } = sample_report()?;
    assert!(known.applies_to(&target));
    target.device = "another device".into();
    assert!(!known.applies_to(&target));

    let [_, mut varying, mut failing] = results.try_into().expect("the sample has three cases");
    assert_eq!((known.surprise(&varying), known.surprise(&failing)), (None, None));
    varying.outcome = Outcome::Fail;
    assert_eq!(known.surprise(&varying), None);
    failing.outcome = Outcome::Pass;
    assert!(known.surprise(&failing).is_some_and(|why| why.contains("4 bytes, not 8")));
    Ok(())
}
