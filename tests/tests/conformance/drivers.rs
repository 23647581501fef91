//! A test for each case, on the embedded driver and on each installed one that has a file in `known/`.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, LazyLock, Once, OnceLock};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clspec_conform::{CaseResult, KnownFailures, Outcome, Suite, Target, Workers};
use clspec_tests::outside::{self, Missing};
use libtest_mimic::{Arguments, Completion, Trial};

use crate::passing::{self, Passing};
use crate::workers::{only_device, workers};

/// The driver that `.ci/install` installs. The others are checked where they happen to be.
const REQUIRED: &str = "pocl-3.1";

/// Each file of known failures, by its name.
fn known_failures() -> Result<BTreeMap<String, KnownFailures>> {
    let mut files = BTreeMap::new();
    for entry in std::fs::read_dir(outside::project_root().join("tests/tests/conformance/known"))? {
        let path = entry?.path();
        if let Some(label) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".toml"))
        {
            let known = std::fs::read_to_string(&path)?.parse();
            files.insert(label.to_owned(), known.with_context(|| path.display().to_string())?);
        }
    }
    Ok(files)
}

/// The cases of the installed device that `known` is about, if there is one.
fn installed(known: &KnownFailures) -> Option<Result<Suite>> {
    static WORKERS: LazyLock<Workers> =
        LazyLock::new(|| workers("installed").timeout(Duration::from_secs(20)));
    // A driver that cannot even be listed is an unknown one.
    static TARGETS: LazyLock<Vec<Target>> = LazyLock::new(|| WORKERS.targets().unwrap_or_default());
    let with_gpus = std::env::var_os("CLSPEC_TEST_GPU").is_some_and(|value| value == "1");
    let target =
        TARGETS.iter().find(|target| known.applies_to(target) && (with_gpus || !target.gpu))?;
    Some(Suite::open(WORKERS.clone(), target.clone()).map_err(Into::into))
}

fn lacks_required() -> Result<Suite> {
    Err(Missing("PoCL 3.1, from Debian's pocl-opencl-icd".into()).into())
}

/// The cases of PoCL 3.1.
pub fn required() -> Result<Suite> {
    installed(&known_failures()?[REQUIRED]).unwrap_or_else(lacks_required)
}

pub fn tests(arguments: &Arguments) -> Vec<Trial> {
    // nextest starts the program once for each test, so a driver that cannot be meant is left alone.
    let is_wanted = |label: &str| {
        !arguments.exact
            || arguments.filter.as_ref().is_none_or(|name| name.starts_with(&format!("{label}::")))
    };
    let mut tests = passing::tests();
    if is_wanted("embedded") {
        // Nothing hangs there, so a long limit costs nothing, and a busy machine does not reach it.
        let suite = only_device(workers("embedded").timeout(Duration::from_secs(60)));
        match Passing::read() {
            Ok(passing) => {
                tests.extend(cases("embedded", suite, Standard::Embedded(passing), arguments))
            }
            Err(error) => tests.push(outside::test("embedded::cases", || Err(error))),
        }
    }
    match known_failures() {
        Err(error) => tests.push(outside::test("known_failures", || Err(error))),
        Ok(files) => {
            for (label, known) in files.into_iter().filter(|(label, _)| is_wanted(label)) {
                if let Some(suite) =
                    installed(&known).or_else(|| (label == REQUIRED).then(lacks_required))
                {
                    tests.extend(cases(&label, suite, Standard::Known(Box::new(known)), arguments));
                }
            }
        }
    }
    tests
}

/// What a driver's results are held to.
enum Standard {
    /// No case fails, and none that has passed before is skipped.
    Embedded(Passing),
    Known(Box<KnownFailures>),
}

impl Standard {
    /// What is wrong with a result, if anything is.
    fn objection(&self, result: &CaseResult) -> Option<String> {
        match self {
            Self::Embedded(_) if result.outcome == Outcome::Fail => Some(result.message.clone()),
            Self::Embedded(passing) => passing.objection(result),
            Self::Known(known) => known.surprise(result),
        }
    }
}

/// The selected cases of one driver. The first test starts them all, so that they share compiled programs.
struct Run {
    suite: Suite,
    standard: Standard,
    started: Once,
    results: HashMap<String, OnceLock<Option<CaseResult>>>,
}

impl Run {
    /// Another's driver has races that are not ours to fix, so a surprise there counts only if it comes twice.
    fn run_all(&self) {
        let record = |result: &CaseResult| _ = self.results[&result.name].set(Some(result.clone()));
        self.suite.run(|result| {
            if matches!(self.standard, Standard::Embedded(_))
                || self.standard.objection(result).is_none()
            {
                record(result);
            }
        });
        let mut again = self.suite.clone();
        again.retain(|name| self.results[name].get().is_none());
        again.run(record);
    }

    fn result(self: &Arc<Self>, name: &str) -> Result<&CaseResult> {
        self.started.call_once(|| {
            let run = self.clone();
            std::thread::spawn(move || {
                _ = std::thread::scope(|scope| scope.spawn(|| run.run_all()).join());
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
        match (self.standard.objection(result), result.outcome) {
            (Some(objection), _) => bail!(objection),
            (_, Outcome::Skip) => Ok(Completion::ignored_with(&result.message)),
            _ => Ok(Completion::Completed),
        }
    }
}

fn cases(
    label: &str,
    suite: Result<Suite>,
    standard: Standard,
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
    let run = Arc::new(Run { suite, standard, started: Once::new(), results });
    let test = |name: String| {
        let run = run.clone();
        Trial::ignorable_test(format!("{label}::{name}"), move || Ok(run.judge(&name)?))
    };
    names.into_iter().map(test).collect()
}
