//! A stable rustdoc takes any error for a `compile_fail` example, so this holds each of the safe API's to its code.
//!
//! It calls `rustc` on the library that is already built. `trybuild` would check every dependency of this
//! package again in a folder of its own, and its snapshots of messages change with the compiler.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clspec_tests::{outside, tests};
use regex::Regex;

pub fn tests() -> Vec<libtest_mimic::Trial> {
    tests![each_example_fails_with_the_code_that_it_names]
}

/// The folder of this test's dependencies, and the builds of the safe API in it, oldest first.
pub fn libraries() -> Result<(PathBuf, Vec<PathBuf>)> {
    let folder = std::env::current_exe()?.with_file_name("");
    let is_library = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with("libclspec-") && name.ends_with(".rlib")
    };
    let builds = folder.read_dir()?.flatten().map(|entry| entry.path()).filter(is_library);
    let mut builds: Vec<_> = builds.collect();
    builds.sort_by_key(|path| path.metadata().and_then(|file| file.modified()).ok());
    Ok((folder, builds))
}

fn each_example_fails_with_the_code_that_it_names() -> Result<()> {
    let ((folder, libraries), scratch) = (libraries()?, tempfile::tempdir()?);
    let library = libraries.last().context("no build of clspec is beside the test")?;
    let example = Regex::new(r"(?s)```compile_fail,?(\w*)\r?\n(.*?)```")?;
    let (margin, error) =
        (Regex::new(r"(?m)^\s*///( #)?")?, Regex::new(r"error(?:\[(\w+)\]|: [^a])")?);
    let (source, mut count) = (scratch.path().join("example.rs"), 0);
    for file in walkdir::WalkDir::new(outside::project_root().join("runtime/host/src")) {
        let file = file?.into_path();
        let text = if file.is_file() { std::fs::read_to_string(&file)? } else { continue };
        for (_, [code, lines]) in example.captures_iter(&text).map(|found| found.extract()) {
            std::fs::write(&source, margin.replace_all(lines, "").as_bytes())?;
            let mut rustc = outside::program("rustc")?;
            rustc
                .args(["--edition=2024", "--crate-type=lib", "--emit=metadata", "-Awarnings", "-L"])
                .arg(&folder);
            rustc.arg(format!("--extern=clspec={}", library.display()));
            let output = rustc.arg("--out-dir").arg(scratch.path()).arg(&source).output()?;
            let said = String::from_utf8_lossy(&output.stderr);
            let codes: Vec<_> = error
                .captures_iter(&said)
                .map(|found| found.get(1).map(|code| code.as_str()))
                .collect();
            ensure!(
                !codes.is_empty() && codes.iter().all(|found| *found == Some(code)),
                "{}: {code} alone is expected of\n{lines}\n{said}",
                file.display()
            );
            count += 1;
        }
    }
    ensure!(count >= 12, "only {count} examples were found");
    Ok(())
}
