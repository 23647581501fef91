//! A test for each case, on the embedded driver and on each installed one that has a file in `known/`.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Once, OnceLock};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clspec_conform::{CaseResult, KnownFailures, Outcome, Suite, Target};
use clspec_tests::outside::{self, Missing};
use libtest_mimic::{Arguments, Completion, Trial};

use crate::workers;

/// The driver that `.ci/install` installs. The others are checked where they happen to be.
const REQUIRED: &str = "pocl-3.1";
/// A busy machine must not look like a hang.
const TIMEOUT: Duration = Duration::from_secs(20);

/// Each file of known failures, by its name.
pub fn known_failures() -> Result<Vec<(String, KnownFailures)>> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(outside::project_root().join("tests/tests/conformance/known"))? {
        let path = entry?.path();
        let known =
            std::fs::read_to_string(&path)?.parse().with_context(|| path.display().to_string())?;
        files.push((path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), known));
    }
    files.sort_by(|a, b| a.0.cmp(&b.0));
    Ok(files)
}

pub fn tests(arguments: &Arguments) -> Vec<Trial> {
    // nextest starts the program once for each test, so a driver that cannot be meant is left alone.
    let is_wanted = |label: &str| {
        !arguments.exact
            || arguments.filter.as_ref().is_none_or(|name| name.starts_with(&format!("{label}::")))
    };
    let mut tests = Vec::new();
    if is_wanted("embedded") {
        let workers = workers("embedded").timeout(TIMEOUT);
        let open = || {
            Ok(Suite::open(
                workers.clone(),
                workers.targets()?.pop().context("the embedded driver has no device")?,
            )?)
        };
        tests.extend(cases("embedded", open(), None, arguments));
    }
    let workers = workers("installed").timeout(TIMEOUT);
    // A driver that cannot even be listed is an unknown one.
    let installed = LazyLock::new(|| workers.targets().unwrap_or_default());
    let with_gpus = std::env::var_os("CLSPEC_TEST_GPU").is_some_and(|value| value == "1");
    match known_failures() {
        Err(error) => tests.push(outside::test("known_failures", || Err(error))),
        Ok(files) => {
            for (label, known) in files.into_iter().filter(|(label, _)| is_wanted(label)) {
                let is_meant =
                    |target: &&Target| known.applies_to(target) && (with_gpus || !target.gpu);
                let suite = match installed.iter().find(is_meant) {
                    Some(target) => {
                        Suite::open(workers.clone(), target.clone()).map_err(Into::into)
                    }
                    None if label == REQUIRED => {
                        Err(Missing("PoCL 3.1, from pocl-opencl-icd".into()).into())
                    }
                    None => continue,
                };
                tests.extend(cases(&label, suite, Some(known), arguments));
            }
        }
    }
    tests
}

/// The selected cases of one driver. The first test starts them all, so that they share compiled programs.
struct Run {
    suite: Suite,
    known: Option<KnownFailures>,
    started: Once,
    results: HashMap<String, OnceLock<Option<CaseResult>>>,
}

impl Run {
    fn result(self: &Arc<Self>, name: &str) -> Result<&CaseResult> {
        self.started.call_once(|| {
            let run = self.clone();
            std::thread::spawn(move || {
                let record =
                    |result: &CaseResult| _ = run.results[&result.name].set(Some(result.clone()));
                _ = std::thread::scope(|scope| scope.spawn(|| run.suite.run(record)).join());
                // Even after a panic, no test is left waiting.
                run.results.values().for_each(|result| _ = result.set(None));
            });
        });
        match self.results.get(name).map(OnceLock::wait) {
            Some(Some(result)) => Ok(result),
            _ => bail!("the case did not run"),
        }
    }

    fn judge(self: &Arc<Self>, name: &str) -> Result<Completion> {
        let result = self.result(name)?;
        match (self.known.as_ref().map(|known| known.surprise(result)), result.outcome) {
            (Some(Some(surprise)), _) => bail!(surprise),
            (None, Outcome::Fail) => bail!(result.message.clone()),
            (_, Outcome::Skip) => Ok(Completion::ignored_with(&result.message)),
            _ => Ok(Completion::Completed),
        }
    }
}

fn cases(
    label: &str,
    suite: Result<Suite>,
    known: Option<KnownFailures>,
    arguments: &Arguments,
) -> Vec<Trial> {
    let mut suite = match suite {
        Ok(suite) => suite,
        Err(error) => return vec![outside::test(format!("{label}::cases"), || Err(error))],
    };
    let names: Vec<_> = suite.names().map(str::to_owned).collect();
    suite.retain(|name| {
        !arguments.is_filtered_out(&Trial::test(format!("{label}::{name}"), || Ok(())))
    });
    let results = suite.names().map(|name| (name.to_owned(), OnceLock::new())).collect();
    let run = Arc::new(Run { suite, known, started: Once::new(), results });
    let test = |name: String| {
        let run = run.clone();
        Trial::ignorable_test(format!("{label}::{name}"), move || Ok(run.judge(&name)?))
    };
    names.into_iter().map(test).collect()
}
