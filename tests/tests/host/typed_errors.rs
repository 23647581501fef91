//! What the Rust compiler says to a user's crate that has `include_kernels!`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clspec_tests::{outside, tests};
use tempfile::TempDir;

use crate::compile_errors::libraries;

pub fn tests() -> Vec<libtest_mimic::Trial> {
    tests![each_mistake_stops_the_build]
}

const KERNEL: &str = "#include \"real.h\"
kernel void scale(global real* values, real N) {
    values[get_global_id(0)] *= N;
}";

/// It renames the crate, forbids `unsafe`, and has a constant with the name of a parameter.
const LIBRARY: &str = r#"//! A user's crate.
#![forbid(unsafe_code)]
#![deny(warnings, missing_docs)]

cl::include_kernels!("src/scale.cl");

const N: f32 = 2.0;

/// Doubles each value.
pub fn double<'a>(kernels: &'a Kernels, values: &'a mut cl::Buffer<f32>) -> cl::KernelCall<'a> {
    kernels.scale(values, N)
}"#;

const HEADER: &str = "typedef float real;
typedef struct { char tag; real value; } Pair;
kernel void take(Pair pair) {}";

struct UserCrate {
    root: TempDir,
    dependencies: PathBuf,
}

impl UserCrate {
    fn file(&self, name: &str) -> PathBuf {
        self.root.path().join("src").join(name)
    }

    /// Checks the crate as Cargo would, and returns the list of files that Cargo watches.
    fn check(&self, library: &Path) -> Result<String> {
        let mut rustc = outside::program("rustc")?;
        rustc.current_dir(&self.root).env("CARGO_MANIFEST_DIR", self.root.path());
        rustc.args([
            "src/lib.rs",
            "--edition=2021",
            "--crate-type=lib",
            "--emit=metadata,dep-info",
        ]);
        rustc.arg("-L").arg(&self.dependencies).arg(format!("--extern=cl={}", library.display()));
        outside::run(&mut rustc)?;
        Ok(fs::read_to_string(self.root.path().join("lib.d"))?)
    }
}

/// A file, a text in it, what replaces that, and what the error must say.
const MISTAKES: [(&str, &str, &str, &[&str]); 7] = [
    ("scale.cl", "*= N", "*= M", &["src/scale.cl:3:33: error", "src/lib.rs:5"]),
    ("real.h", "char", "chr", &["src/real.h:2:18: error"]),
    ("real.h", "float", "int", &["E0308", "expected `i32`, found `f32`"]),
    ("lib.rs", "(values, N)", "(values)", &["E0061"]),
    ("lib.rs", "&'a mut cl", "&'a cl", &["E0308", "types differ in mutability"]),
    ("lib.rs", "scale.cl", "scales.cl", &["there is no file src/scales.cl"]),
    ("lib.rs", ".cl\"", ".cl\", options = \"-fast\"", &["unknown option '-fast'"]),
];

fn each_mistake_stops_the_build() -> Result<()> {
    let (dependencies, libraries) = libraries()?;
    let user = UserCrate { root: tempfile::tempdir()?, dependencies };
    fs::create_dir(user.file(""))?;
    for (name, text) in [("lib.rs", LIBRARY), ("scale.cl", KERNEL), ("real.h", HEADER)] {
        fs::write(user.file(name), text)?;
    }
    // A build of `clspec` by itself, which may be newer than this test's, lacks the feature.
    let has_the_macro = |library: &&PathBuf| {
        !user.check(library).is_err_and(|error| error.to_string().contains("E0433"))
    };
    let library = libraries.iter().rfind(has_the_macro).context("no build has the macro")?;
    let watched = user.check(library)?;
    ensure!(watched.contains("src/scale.cl") && watched.contains("src/real.h"), "{watched}");

    for (name, right, wrong, words) in MISTAKES {
        let original = fs::read_to_string(user.file(name))?;
        fs::write(user.file(name), original.replace(right, wrong))?;
        let said = user.check(library).err().map(|error| error.to_string()).unwrap_or_default();
        ensure!(words.iter().all(|word| said.contains(word)), "{words:?} is expected in: {said}");
        fs::write(user.file(name), original)?;
    }
    Ok(())
}
