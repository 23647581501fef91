//! The two programs that turn sources into HTML: mdBook and rustdoc.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use clspec_registry::{Error, Model, Project, Result};
use toml::{Table, Value};
use walkdir::WalkDir;

use crate::Files;

/// The crates that get rustdoc, by their folder.
const CRATES: [&str; 2] = ["generated/sys", "generated/api"];

/// The sources of the crates that get rustdoc: the hand-written ones of `project`, and those that `model` gives.
pub(super) fn crate_sources(project: &Project, model: &Model) -> Result<Files> {
    let mut hand_written = Vec::new();
    for folder in CRATES {
        let entries = WalkDir::new(project.root().join(folder).join("src")).into_iter();
        for entry in entries.filter_entry(|entry| entry.file_name() != "generated") {
            let path = entry.map_err(|error| Error::about(folder, error))?.into_path();
            if path.extension().is_some_and(|extension| extension == "rs") {
                let text = fs::read_to_string(&path).map_err(|error| Error::about(&path, error))?;
                let parts = path.strip_prefix(project.root()).map_err(Error::new)?.iter();
                let parts: Vec<_> = parts.map(|part| part.to_string_lossy()).collect();
                hand_written.push((parts.join("/"), text));
            }
        }
    }
    Files::merged(vec![Ok(Files::from_iter(hand_written)), crate::opencl_crates(model)])
}

pub(super) fn require_mdbook() -> Result<()> {
    run(Command::new("mdbook").arg("--version")).map_err(|error| {
        let advice = "install it with `cargo install mdbook --locked`, or from conda-forge";
        Error::new(format!("the manual needs mdBook 0.5 on the PATH; {advice} ({error})"))
    })
}

/// Renders `book` into the folder `site`, which mdBook empties first.
pub(super) fn mdbook(book: &Files, site: &Path) -> Result<()> {
    let source = tempfile::tempdir().map_err(Error::new)?;
    book.write(source.path())?;
    run(Command::new("mdbook").arg("build").arg(source.path()).arg("--dest-dir").arg(site))
}

/// Rustdoc's output, which no other run changes while this exists.
pub(super) struct Rustdoc {
    folder: PathBuf,
    _lock: File,
}

/// Documents `sources` in a workspace of their own, which stays in `target/` to make the next run quick.
pub(super) fn cargo_doc(project: &Project, sources: &Files) -> Result<Rustdoc> {
    let workspace = project.root().join("target/docs-build");
    let lock = fs::create_dir_all(&workspace)
        .and_then(|()| File::create(workspace.join("lock")))
        .and_then(|lock| lock.lock().map(|()| lock))
        .map_err(|error| Error::about(&workspace, error))?;

    let read = |path: &str| {
        let path = project.root().join(path);
        fs::read_to_string(&path).map_err(|error| Error::about(&path, error))
    };
    let manifest =
        |path: &str| read(path)?.parse::<Table>().map_err(|error| Error::about(path, error));
    let mut root = manifest("Cargo.toml")?;
    root.remove("profile");
    if let Some(Value::Table(table)) = root.get_mut("workspace") {
        table.remove("default-members");
        table.insert("members".into(), CRATES.to_vec().into());
    }
    let mut files =
        vec![("Cargo.toml".into(), root.to_string()), ("Cargo.lock".into(), read("Cargo.lock")?)];
    for folder in CRATES {
        let (path, readme) = (format!("{folder}/Cargo.toml"), format!("{folder}/README.md"));
        let mut package = manifest(&path)?;
        package.retain(|key, _| !["dev-dependencies", "test", "bench", "example"].contains(&key));
        files.extend([(path, package.to_string()), (readme.clone(), read(&readme)?)]);
        let own = sources.iter().filter(|(path, _)| path.starts_with(&format!("{folder}/")));
        files.extend(own.map(|(path, text)| (path.to_owned(), text.to_owned())));
    }
    Files::from_iter(files).write(&workspace)?;

    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(&workspace).env_remove("CARGO_BUILD_TARGET");
    run(cargo.args(["doc", "--quiet", "--no-deps", "--all-features", "--target-dir", "target"]))?;
    Ok(Rustdoc { folder: workspace.join("target/doc"), _lock: lock })
}

impl Rustdoc {
    pub fn copy_to(self, folder: &Path) -> Result<()> {
        for entry in WalkDir::new(&self.folder) {
            let entry = entry.map_err(Error::new)?;
            let target = folder.join(entry.path().strip_prefix(&self.folder).map_err(Error::new)?);
            let copied = if entry.file_type().is_dir() {
                fs::create_dir_all(&target)
            } else {
                fs::copy(entry.path(), &target).map(drop)
            };
            copied.map_err(|error| Error::about(&target, error))?;
        }
        // Rustdoc's help and settings link to this page, but it does not write one.
        let index = folder.join("index.html");
        fs::write(&index, include_str!("templates/rustdoc.html"))
            .map_err(|error| Error::about(&index, error))
    }
}

fn run(command: &mut Command) -> Result<()> {
    let program = PathBuf::from(command.get_program());
    let output = command.output().map_err(|error| Error::about(&program, error))?;
    if output.status.success() {
        return Ok(());
    }
    Err(Error::about(
        program,
        format!("{}\n{}", output.status, String::from_utf8_lossy(&output.stderr)),
    ))
}
