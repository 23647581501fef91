//! Tests that need something that a machine may lack.
//!
//! A test asks for what it needs with `?`. If that is [`Missing`], the test is reported as ignored
//! with the reason, or fails under `CLSPEC_REQUIRE_ALL=1`. Material that is [`Unpublished`] is
//! treated alike, but `CLSPEC_UNPUBLISHED_OPTIONAL=1` lets a full run pass without it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};
use libtest_mimic::{Arguments, Completion, Trial};

/// Something outside the project that is not on this machine.
#[derive(Clone, Debug, thiserror::Error)]
#[error("needs {0}")]
pub struct Missing(pub String);

/// An answer key, a recording or an older registry, which no package or command installs.
#[derive(Clone, Debug, thiserror::Error)]
#[error("needs {0} beside the folder that CLSPEC_SPEC_DIR names")]
pub struct Unpublished(String);

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| value == "1")
}

fn is_reason_to_ignore(error: &anyhow::Error) -> bool {
    let requires_all = is_set("CLSPEC_REQUIRE_ALL");
    if error.is::<Unpublished>() {
        !requires_all || is_set("CLSPEC_UNPUBLISHED_OPTIONAL")
    } else {
        !requires_all && error.is::<Missing>()
    }
}

/// A test that is ignored if `body` fails with [`Missing`] or [`Unpublished`].
pub fn test(name: impl Into<String>, body: impl FnOnce() -> Result<()> + Send + 'static) -> Trial {
    Trial::ignorable_test(name, move || match body() {
        Ok(()) => Ok(Completion::Completed),
        Err(error) if is_reason_to_ignore(&error) => {
            Ok(Completion::ignored_with(error.to_string()))
        }
        Err(error) => Err(format!("{error:#}").into()),
    })
}

/// The name of a test as libtest gives it: its path without the crate.
pub fn test_name(module_path: &str, function: &str) -> String {
    let module = module_path.split_once("::").map_or(module_path, |(_, module)| module);
    format!("{module}::{function}")
}

/// A [`test()`] for each listed function, named by its module and its own name.
#[macro_export]
macro_rules! tests {
    ($($function:ident),* $(,)?) => {
        vec![$($crate::outside::test(
            $crate::outside::test_name(module_path!(), stringify!($function)),
            $function,
        )),*]
    };
}

/// The `main` of a test binary with `harness = false`.
pub fn main(tests: impl IntoIterator<Item = Vec<Trial>>) -> ExitCode {
    libtest_mimic::run(&Arguments::from_args(), tests.into_iter().flatten().collect()).exit_code()
}

/// The checkout.
pub fn project_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .expect("the tests are in a folder of the checkout")
}

/// The spec folder: `CLSPEC_SPEC_DIR`, which may be relative to the checkout, or the fetched one.
pub fn spec() -> Result<PathBuf, Missing> {
    let folder =
        project_root().join(std::env::var_os("CLSPEC_SPEC_DIR").unwrap_or("registry/spec".into()));
    folder.canonicalize().map_err(|_| {
        Missing("the specification: run `cargo xtask fetch` or set CLSPEC_SPEC_DIR".into())
    })
}

/// A file or folder beside the spec folder, such as `keys/info_types.tsv`.
pub fn beside_spec(name: &str) -> Result<PathBuf, Unpublished> {
    let path = spec().ok().map(|spec| spec.with_file_name(name)).filter(|path| path.exists());
    path.ok_or_else(|| Unpublished(name.to_owned()))
}

/// The rows of a tab-separated file beside the spec folder, by the titles in its first line.
pub fn table_beside_spec(name: &str) -> Result<Vec<HashMap<String, String>>> {
    let text = std::fs::read_to_string(beside_spec(name)?)?;
    let mut lines = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let titles = lines.next().with_context(|| format!("{name} is empty"))?;
    Ok(lines.map(|cells| titles.clone().zip(cells).collect()).collect())
}

/// A program on the `PATH`.
pub fn program(name: &str) -> Result<Command, Missing> {
    which::which(name).map(Command::new).map_err(|_| Missing(format!("the program {name}")))
}

/// A file that a system package installs.
pub fn file(path: impl AsRef<Path>, package: &str) -> Result<PathBuf, Missing> {
    let path = path.as_ref();
    if path.exists() {
        Ok(path.to_owned())
    } else {
        Err(Missing(format!("{} from {package}", path.display())))
    }
}

/// Runs a command and returns its standard output. A failure is an error that shows all it printed.
pub fn run(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("starting {command:?}"))?;
    let out = String::from_utf8_lossy(&output.stdout);
    let err = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{command:?}: {}\n{out}\n{err}", output.status);
    Ok(out.into_owned())
}
