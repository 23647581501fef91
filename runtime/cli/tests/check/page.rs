//! Follows `docs/checking.md` as a reader does, and compares what each command prints.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use clspec_tests::{outside, tests};

use crate::{CLSPEC, python_with_pyopencl};

pub fn tests() -> Vec<libtest_mimic::Trial> {
    tests![the_walk_from_fault_to_fix_goes_as_printed]
}

fn the_walk_from_fault_to_fix_goes_as_printed() -> Result<()> {
    python_with_pyopencl()?;
    let (root, folder) = (outside::project_root(), tempfile::tempdir()?);
    let kernel = folder.path().join("sums.cl");
    let page = fs::read_to_string(root.join("docs/checking.md"))?;
    for block in page.split("```").skip(1).step_by(2) {
        match block.split_once('\n').context("a block has one line")? {
            ("c", text) => fs::write(&kernel, text)?,
            ("python", text) => fs::write(folder.path().join("sums.py"), text)?,
            ("diff", text) => fs::write(&kernel, patched(&fs::read_to_string(&kernel)?, text)?)?,
            ("console", text) => run_as_printed(folder.path(), text)?,
            _ => {}
        }
    }
    // The page's Rust example is compiled with this file.
    ensure!(fs::read(kernel)? == fs::read(root.join("tests/kernels/sums.cl"))?);
    Ok(())
}

fn patched(text: &str, diff: &str) -> Result<String> {
    let side = |other: char| -> String {
        let lines = diff.split_inclusive('\n').filter(|line| !line.starts_with(other));
        lines.map(|line| &line[1..]).collect()
    };
    let (before, after) = (side('+'), side('-'));
    ensure!(text.matches(&before).count() == 1, "this does not fit:\n{diff}");
    Ok(text.replace(&before, &after))
}

fn run_as_printed(folder: &Path, block: &str) -> Result<()> {
    let (line, expected) = block.split_once('\n').context("there is no command")?;
    let mut shell = outside::program("sh")?;
    shell.arg("-c").arg(format!("{} 2>&1", line.trim_start_matches("$ ")));
    let path = std::env::join_paths([Path::new(CLSPEC).with_file_name(""), "/usr/bin".into()])?;
    shell.current_dir(folder).env("PATH", path).env("XDG_CACHE_HOME", folder);
    let printed = String::from_utf8(shell.output()?.stdout)?;
    ensure!(printed == expected, "{line} printed:\n{printed}");
    Ok(())
}
