//! The crates that have rustdoc in the site, as a workspace of their own.

use std::fs;
use std::path::Path;

use clspec_registry::{Error, Model, Project, Result};
use toml::{Table, Value};
use walkdir::WalkDir;

use crate::Files;

/// The crates whose items get Khronos's descriptions, by their folder.
const DESCRIBED: [&str; 2] = ["generated/sys", "generated/api"];

/// The crates that have the builtins as functions. They are documented as the checkout has them.
const RUNTIME: [&str; 2] = ["runtime/builtins", "runtime/image"];

/// Features that add nothing to which the manual links, and that take long to build.
const LEFT_OUT: [&str; 4] = ["default", "image", "ndarray", "rayon"];

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).map_err(|error| Error::about(path, error))
}

/// The Rust files of the crates in `folders`, less those under a folder called `skipped`.
fn sources(project: &Project, folders: &[&str], skipped: Option<&str>) -> Result<Files> {
    let mut files = Vec::new();
    for folder in folders {
        let entries = WalkDir::new(project.root().join(folder).join("src")).into_iter();
        for entry in entries.filter_entry(|entry| entry.file_name().to_str() != skipped) {
            let path = entry.map_err(|error| Error::about(folder, error))?.into_path();
            if path.extension().is_some_and(|extension| extension == "rs") {
                let parts = path.strip_prefix(project.root()).map_err(Error::new)?.iter();
                let parts: Vec<_> = parts.map(|part| part.to_string_lossy()).collect();
                files.push((parts.join("/"), read(&path)?));
            }
        }
    }
    Ok(Files::from_iter(files))
}

/// The sources that get descriptions: the hand-written ones of `project`, and those that `model` gives.
pub(super) fn described_sources(project: &Project, model: &Model) -> Result<Files> {
    let generated = crate::opencl_crates(model)?;
    let generated = (generated.iter())
        .filter(|(path, _)| DESCRIBED.iter().any(|folder| Path::new(path).starts_with(folder)))
        .map(|(path, text)| (path.to_owned(), text.to_owned()));
    Files::merged(vec![sources(project, &DESCRIBED, Some("generated")), Ok(generated.collect())])
}

pub(super) fn runtime_sources(project: &Project) -> Result<Files> {
    sources(project, &RUNTIME, None)
}

/// The whole workspace around the `described` sources. Its default features are those to document.
pub(super) fn workspace(project: &Project, described: Files) -> Result<Files> {
    let copy = |path: String| read(&project.root().join(&path)).map(|text| (path, text));
    let manifest = |path: &str| {
        let text = read(&project.root().join(path))?;
        text.parse::<Table>().map_err(|error| Error::about(path, error))
    };
    let members = [DESCRIBED, RUNTIME].concat();
    let mut root = manifest("Cargo.toml")?;
    root.remove("profile");
    if let Some(Value::Table(table)) = root.get_mut("workspace") {
        table.remove("default-members");
        table.insert("members".into(), members.clone().into());
    }
    let mut files = vec![("Cargo.toml".into(), root.to_string()), copy("Cargo.lock".into())?];
    for folder in members {
        let path = format!("{folder}/Cargo.toml");
        let mut package = manifest(&path)?;
        package.retain(|key, _| !["dev-dependencies", "test", "bench", "example"].contains(&key));
        if let Some(Value::Table(features)) = package.get_mut("features") {
            let shown = features.keys().filter(|name| !LEFT_OUT.contains(&name.as_str()));
            let shown: Vec<String> = shown.cloned().collect();
            features.insert("default".into(), shown.into());
        }
        files.extend([(path, package.to_string()), copy(format!("{folder}/README.md"))?]);
    }
    Files::merged(vec![Ok(Files::from_iter(files)), Ok(described), runtime_sources(project)])
}
