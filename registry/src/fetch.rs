//! Gets the pinned sources with git. Nothing else in the project uses the network.

use std::io::Write;
use std::path::Path;
use std::process::Command;

use crate::{Error, Pin, Project, Repository, Result, Spec};

impl Project {
    /// Checks out the pinned commits into [`Self::fetched_spec`], or with `update` the newest ones, moving the pin.
    ///
    /// The old folder and pin stay as they are unless every repository has arrived.
    pub fn fetch(&self, update: bool) -> Result<Pin> {
        let mut pin = self.pin()?;
        let target = self.fetched_spec();
        let work = self.root().join("target/fetch");
        let staged = work.join("new");
        let old = work.join("old");
        remove(&work)?;
        for (name, repository) in &mut pin.repository {
            repository.commit = check_out(&staged.join(name), repository, update)?;
        }

        let spec = Spec::open(&staged, &pin)?;
        if update {
            pin.describe(&spec);
        } else if let missing @ [_, ..] = &pin.missing_from(&spec)[..] {
            return Err(Error::about(
                self.pin_path(),
                format!("the pinned commits lack {}", missing.join(", ")),
            ));
        }
        if target.exists() {
            std::fs::rename(&target, &old).map_err(|error| Error::about(&target, error))?;
        }
        std::fs::rename(&staged, &target).map_err(|error| Error::about(&target, error))?;
        if update {
            replace(&self.pin_path(), &pin.to_toml()?)
                .map_err(|error| Error::about(self.pin_path(), error))?;
        }
        remove(&work)?;
        Ok(pin)
    }
}

/// Checks out only the files that are read, and returns the commit.
fn check_out(folder: &Path, repository: &Repository, newest: bool) -> Result<String> {
    std::fs::create_dir_all(folder).map_err(|error| Error::about(folder, error))?;
    let git = |args: &[&str]| {
        // A git hook's environment would point these commands at the project's own repository.
        let mut command = Command::new("git");
        command
            .current_dir(folder)
            .env_remove("GIT_DIR")
            .env_remove("GIT_WORK_TREE")
            .env_remove("GIT_INDEX_FILE");
        let output = command
            .args(args)
            .output()
            .map_err(|error| Error::new(format!("cannot run git: {error}")))?;
        if !output.status.success() {
            let reason = String::from_utf8_lossy(&output.stderr);
            return Err(Error::new(format!(
                "{}: git {} failed: {}",
                repository.url,
                args[0],
                reason.trim()
            )));
        }
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    };
    let patterns: Vec<_> = repository.files.keys().map(|pattern| format!("/{pattern}")).collect();
    let patterns: Vec<_> = patterns.iter().map(String::as_str).collect();
    git(&["init", "--quiet"])?;
    git(&["remote", "add", "--", "origin", &repository.url])?;
    git(&[&["sparse-checkout", "set", "--no-cone", "/LICENSE*"], &patterns[..]].concat())?;
    git(&[
        "fetch",
        "--quiet",
        "--depth=1",
        "--filter=blob:none",
        "--",
        "origin",
        if newest { "HEAD" } else { &repository.commit },
    ])?;
    git(&["checkout", "--quiet", "--detach", "FETCH_HEAD"])?;
    git(&["rev-parse", "HEAD"])
}

fn remove(folder: &Path) -> Result<()> {
    if folder.exists() {
        std::fs::remove_dir_all(folder).map_err(|error| Error::about(folder, error))
    } else {
        Ok(())
    }
}

fn replace(path: &Path, text: &str) -> std::io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    let mut file =
        tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
    file.write_all(text.as_bytes())?;
    Ok(file.into_temp_path().persist(path)?)
}
