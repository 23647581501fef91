//! Lists the cases of a device, and shares them out among worker processes.

mod lane;
mod process;
pub(crate) mod protocol;
mod workers;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use self::lane::{Lane, casualty};
use self::protocol::{Pace, Reply, Request};
pub use self::workers::Workers;
use crate::checks::SECTIONS;
use crate::{CaseResult, Error, Report, Target};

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
            match process.receive(workers.limit(Pace::Slow)) {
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
            let mut lane = Lane::new(self);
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
