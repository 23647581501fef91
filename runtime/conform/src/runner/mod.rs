//! Lists the cases of a device, and shares them out among worker processes.

mod process;
pub(crate) mod protocol;

use std::fmt;
use std::num::NonZeroUsize;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use self::process::{Lost, Process};
use self::protocol::{Reply, Request};
use crate::case::{Link, Rule, skip};
use crate::checks::SECTIONS;
use crate::{CaseResult, Error, Report, Target};

/// How many times longer than a case a compiler, or a driver that is starting, may take.
const SLOW: u32 = 12;
/// After this many hangs in a row, the rest of a group is given up.
const MAX_HANGS: usize = 5;

/// How to start worker processes, how many, and how long to wait for them.
#[derive(Clone)]
pub struct Workers {
    command: Arc<dyn Fn() -> Command + Send + Sync>,
    timeout: Duration,
    jobs: usize,
}

impl fmt::Debug for Workers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Workers")
            .field("timeout", &self.timeout)
            .field("jobs", &self.jobs)
            .finish_non_exhaustive()
    }
}

impl Workers {
    /// Workers that are started by `command`, whose program must call [`serve`](crate::serve).
    pub fn new(command: impl Fn() -> Command + Send + Sync + 'static) -> Self {
        let jobs = std::thread::available_parallelism().map_or(1, |cores| cores.get().min(8));
        Self { command: Arc::new(command), timeout: Duration::from_secs(10), jobs }
    }

    /// The time after which a case has hung: 10 s by default. A compiler gets twelve times as long.
    #[must_use]
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// How many run at once: by default one for each core, up to eight.
    #[must_use]
    pub fn jobs(self, jobs: NonZeroUsize) -> Self {
        Self { jobs: jobs.get(), ..self }
    }

    /// The devices that a worker sees.
    pub fn targets(&self) -> Result<Vec<Target>, Error> {
        match self.start(&Request::Targets)? {
            (_, Reply::Targets(targets)) => Ok(targets),
            _ => Err(Error::Driver("the worker did not list its devices".into())),
        }
    }

    fn slow_timeout(&self) -> Duration {
        self.timeout.saturating_mul(SLOW)
    }

    fn start(&self, request: &Request) -> Result<(Process, Reply), Error> {
        let mut process = Process::start((self.command)()).map_err(Error::Spawn)?;
        process.send(request);
        let reply =
            process.receive(self.slow_timeout()).map_err(|lost| Error::Driver(lost.to_string()))?;
        Ok((process, reply))
    }

    fn open(&self, target: &Target) -> Result<Process, Error> {
        Ok(self.start(&Request::Open(target.clone()))?.0)
    }
}

#[derive(Clone, Debug)]
struct Group {
    section: usize,
    names: Vec<String>,
}

/// The cases of one device.
#[derive(Clone, Debug)]
pub struct Suite {
    workers: Workers,
    target: Target,
    groups: Vec<Group>,
    /// A failure for each section whose cases the driver did not survive being asked about.
    unlisted: Vec<CaseResult>,
}

impl Suite {
    /// Asks the device what it supports, and so which cases there are.
    pub fn open(workers: Workers, target: Target) -> Result<Self, Error> {
        let (mut groups, mut unlisted) = (Vec::new(), Vec::new());
        let mut process = workers.open(&target)?;
        for (section, about) in SECTIONS.iter().enumerate() {
            process.send(&Request::List { section });
            match process.receive(workers.slow_timeout()) {
                Ok(Reply::Groups(listed)) => {
                    groups.extend(listed.into_iter().map(|names| Group { section, names }))
                }
                Ok(_) => return Err(Error::Driver("the worker did not list its cases".into())),
                Err(lost) => {
                    unlisted.push(casualty(format!("listing/{}", about.name), &lost));
                    process = workers.open(&target)?;
                }
            }
        }
        Ok(Self { workers, target, groups, unlisted })
    }

    /// The device.
    pub fn target(&self) -> &Target {
        &self.target
    }

    /// The name of each case.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let listed = self.groups.iter().flat_map(|group| &group.names);
        self.unlisted.iter().map(|result| &result.name).chain(listed).map(String::as_str)
    }

    /// Keeps only the cases whose names `keep` accepts. A failure to list some cases always stays.
    pub fn retain(&mut self, mut keep: impl FnMut(&str) -> bool) {
        self.groups.iter_mut().for_each(|group| group.names.retain(|name| keep(name)));
        self.groups.retain(|group| !group.names.is_empty());
    }

    /// Runs the cases. `observe` sees each result as it comes, on any thread.
    pub fn run(&self, observe: impl Fn(&CaseResult) + Sync) -> Report {
        let (start, next) = (Instant::now(), AtomicUsize::new(0));
        self.unlisted.iter().for_each(&observe);
        let work = || {
            let mut lane = Lane { suite: self, process: None, fatal_builds: Vec::new() };
            let groups =
                std::iter::from_fn(|| self.groups.get(next.fetch_add(1, Ordering::Relaxed)));
            groups.flat_map(|group| lane.run(group, &observe)).collect::<Vec<_>>()
        };
        let mut results = self.unlisted.clone();
        std::thread::scope(|scope| {
            let lanes: Vec<_> =
                (0..self.workers.jobs.min(self.groups.len())).map(|_| scope.spawn(work)).collect();
            for lane in lanes {
                results
                    .extend(lane.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
        });
        Report::new(self.target.clone(), start.elapsed(), results)
    }
}

/// A succession of workers, each of which replaces one that was lost.
struct Lane<'a> {
    suite: &'a Suite,
    process: Option<Process>,
    /// The programs on which the compiler crashed or hung.
    fatal_builds: Vec<String>,
}

impl Lane<'_> {
    fn run(&mut self, group: &Group, observe: &dyn Fn(&CaseResult)) -> Vec<CaseResult> {
        let (mut results, mut hangs) = (Vec::new(), 0);
        let mut asked = false;
        while let rest @ [name, ..] = &group.names[results.len()..] {
            let result = if hangs == MAX_HANGS {
                CaseResult::new(
                    name.clone(),
                    skip(format!("not run, after {MAX_HANGS} hangs in a row")),
                )
            } else {
                let next = self.next(group.section, rest, asked);
                asked = self.process.is_some();
                hangs = if matches!(next, Err(Lost::Hung(_))) { hangs + 1 } else { 0 };
                next.unwrap_or_else(|lost| casualty(name.clone(), &lost))
            };
            observe(&result);
            results.push(result);
        }
        results
    }

    /// The result of the first of `names`. The worker is given all of them, so that it never waits for us.
    fn next(&mut self, section: usize, names: &[String], asked: bool) -> Result<CaseResult, Lost> {
        let workers = &self.suite.workers;
        let (mut process, mut limit) = match self.process.take() {
            Some(process) => (process, workers.timeout),
            None => {
                let opened = workers.open(&self.suite.target);
                // Its first case also pays for planning the section.
                (
                    opened.map_err(|error| Lost::Refused(error.to_string()))?,
                    workers.timeout.saturating_mul(2),
                )
            }
        };
        if !asked {
            process.send(&Request::Run {
                section,
                names: names.to_vec(),
                fatal_builds: self.fatal_builds.clone(),
            });
        }
        let mut building = None;
        loop {
            match process.receive(limit) {
                Ok(Reply::Done { result, retire }) => {
                    self.process = (!retire).then_some(process);
                    return Ok(result);
                }
                Ok(Reply::Building(program)) => {
                    (building, limit) = (Some(program), workers.slow_timeout())
                }
                Ok(Reply::Prompt) => limit = (workers.timeout / 10).max(Duration::from_secs(1)),
                Ok(_) => (building, limit) = (None, workers.timeout),
                Err(lost) => {
                    // The fault may lie in another case's part of the program, so try again without it.
                    let Some(program) =
                        building.filter(|program| !self.fatal_builds.contains(program))
                    else {
                        return Err(lost);
                    };
                    drop(process);
                    self.fatal_builds.push(program);
                    return self.next(section, names, false);
                }
            }
        }
    }
}

/// The result of a case that took its worker with it.
fn casualty(name: String, lost: &Lost) -> CaseResult {
    let cause = match lost {
        Lost::Hung(_) => "the driver hangs",
        Lost::Died { .. } => "the driver crashes",
        Lost::Refused(_) => "the driver no longer starts",
    };
    // Where the case is about one command, that names the cause and gives the link.
    let command = name.split('/').find_map(crate::case::command).map(|command| command.name);
    let link = command.map_or(Link::Api("_valid_usage_and_undefined_behavior"), Link::Command);
    let subject = name.split('/').nth(1).unwrap_or(&name);
    let rule = Rule::new(
        format!("{cause} ({subject})"),
        "A call that is valid, or whose error is documented, returns to its caller.",
        link,
    );
    let stop = rule.broken(format_args!("the calls of {name}"), "every call returns", lost);
    CaseResult::new(name, Err(stop))
}
