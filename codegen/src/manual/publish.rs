//! Replaces a site with a new one, and touches nothing else in its folder.

use std::fs;
use std::path::Path;

use clspec_registry::{Error, Result};

/// Lists what the last run put into the folder, a name to a line, after [`HEADER`].
const RECORD: &str = ".clspec-docs";
const HEADER: &str = "# format 1: the files and folders that `cargo xtask docs` replaces";

/// Has `build` fill an empty folder, and if it succeeds moves what it made into `out`.
///
/// # Errors
/// What `build` returns, or a file in the way that no earlier run made. `out` is then as it was.
pub fn publish<T>(out: &Path, build: impl FnOnce(&Path) -> Result<T>) -> Result<T> {
    let failed = |error| Error::about(out, error);
    fs::create_dir_all(out).map_err(failed)?;
    let staging =
        tempfile::tempdir_in(std::path::absolute(out).map_err(failed)?).map_err(failed)?;
    let new = staging.path().join("new");
    let old = staging.path().join("old");
    fs::create_dir(&new).and_then(|()| fs::create_dir(&old)).map_err(failed)?;
    let result = build(&new)?;

    let record = fs::read_to_string(out.join(RECORD)).unwrap_or_default();
    let (ours, others): (Vec<_>, Vec<_>) = names(out)
        .map_err(failed)?
        .into_iter()
        .partition(|name| record.lines().any(|line| line == name));
    let made = names(&new).map_err(failed)?;
    if let Some(name) = made.iter().find(|name| others.contains(name)) {
        let advice =
            "is in the manual's way, and `docs` did not write it; move it, or pass another --out";
        return Err(Error::about(out.join(name), advice));
    }
    // Both lists first, so that a run that is killed halfway leaves nothing that looks foreign.
    let note =
        |names: &[String]| fs::write(out.join(RECORD), format!("{HEADER}\n{}\n", names.join("\n")));
    note(&[&ours[..], &made].concat()).map_err(failed)?;
    for (names, from, to) in [(&ours, out, &*old), (&made, &*new, out)] {
        names
            .iter()
            .try_for_each(|name| fs::rename(from.join(name), to.join(name)))
            .map_err(failed)?;
    }
    note(&made).map_err(failed)?;
    Ok(result)
}

fn names(folder: &Path) -> std::io::Result<Vec<String>> {
    let names =
        folder.read_dir()?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
    let mut names = names.collect::<std::io::Result<Vec<_>>>()?;
    names.sort();
    Ok(names)
}
