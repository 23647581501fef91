//! The two programs that turn sources into HTML: mdBook and rustdoc.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use clspec_registry::{Error, Project, Result};
use walkdir::WalkDir;

use crate::Files;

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

/// Documents the workspace of these `files`, which stays in `target/` to make the next run quick.
pub(super) fn cargo_doc(project: &Project, files: &Files) -> Result<Rustdoc> {
    let workspace = project.root().join("target/docs-build");
    let lock = fs::create_dir_all(&workspace)
        .and_then(|()| File::create(workspace.join("lock")))
        .and_then(|lock| lock.lock().map(|()| lock))
        .map_err(|error| Error::about(&workspace, error))?;

    files.write(&workspace)?;

    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(&workspace).env_remove("CARGO_BUILD_TARGET");
    run(cargo.args(["doc", "--quiet", "--no-deps", "--target-dir", "target"]))?;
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
