//! The cases of one device: listing them, choosing among them and running them.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use super::lane::{Group, Lane, lost_case};
use super::workers::Workers;
use crate::checks::SECTIONS;
use crate::error::Error;
use crate::filter::Filter;
use crate::protocol::{Reply, Request, Timeout};
use crate::report::{Report, Selection};
use crate::result::{CaseResult, Target};

/// The cases of one device.
#[derive(Clone, Debug)]
pub struct Suite {
    workers: Workers,
    target: Target,
    selection: Selection,
    groups: Vec<Group>,
    /// A failure for each section whose cases the driver did not survive being asked about.
    unlisted: Vec<CaseResult>,
}

impl Suite {
    /// Asks the device what it supports, and so which cases there are.
    ///
    /// The results of builtins are checked for scalars and for vectors of four.
    pub fn open(workers: Workers, target: Target) -> Result<Self, Error> {
        Self::list(workers, target, false)
    }

    /// Like [`open`](Self::open), and checks the results of builtins at every vector width.
    pub fn open_with_all_widths(workers: Workers, target: Target) -> Result<Self, Error> {
        Self::list(workers, target, true)
    }

    fn list(workers: Workers, target: Target, all_widths: bool) -> Result<Self, Error> {
        let mut groups = Vec::new();
        let mut unlisted = Vec::new();
        let mut process = workers.open(&target, all_widths)?;
        for (section, about) in SECTIONS.iter().enumerate() {
            process.send(&Request::List { section });
            match process.receive(workers.limit(Timeout::Long)) {
                Ok(Reply::Groups(listed)) => {
                    groups.extend(listed.into_iter().map(|names| Group { section, names }));
                }
                Ok(_) => return Err(Error::Driver("the worker did not list its cases".into())),
                Err(lost) => {
                    let input = "the queries about the device and its image formats from which cases are planned";
                    unlisted.push(lost_case(format!("listing/{}", about.name), input, &lost));
                    process = workers.open(&target, all_widths)?;
                }
            }
        }
        let selection = Selection { all_widths, ..Selection::default() };
        Ok(Self { workers, target, selection, groups, unlisted })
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
        let before = self.names().count();
        for group in &mut self.groups {
            group.names.retain(|name| keep(name));
        }
        self.groups.retain(|group| !group.names.is_empty());
        self.selection.left_out += before - self.names().count();
    }

    /// Keeps only the cases that `filter` selects. The report then names its patterns.
    ///
    /// # Errors
    ///
    /// [`Error::NoMatch`] if some pattern selects no case. The suite is then unchanged.
    pub fn select(&mut self, filter: &Filter) -> Result<(), Error> {
        let unmatched = filter.unmatched(&self.names().collect::<Vec<_>>());
        // Where some cases could not be listed, a pattern may be meant for those, and the run reports why.
        if !unmatched.is_empty() && self.unlisted.is_empty() {
            return Err(Error::NoMatch(unmatched));
        }
        self.retain(|name| filter.matches(name));
        self.selection.filters.extend(filter.texts());
        Ok(())
    }

    /// Runs the cases. `observe` sees each result as it comes, on any thread.
    pub fn run(&self, observe: impl Fn(&CaseResult) + Sync) -> Report {
        let start = Instant::now();
        let next_group = AtomicUsize::new(0);
        let run_groups = || {
            let mut lane = Lane::new(&self.workers, &self.target, self.selection.all_widths);
            let mut results = Vec::new();
            while let Some(group) = self.groups.get(next_group.fetch_add(1, Ordering::Relaxed)) {
                results.extend(lane.run(group, &observe));
            }
            results
        };
        let mut results = self.unlisted.clone();
        results.iter().for_each(&observe);
        std::thread::scope(|scope| {
            let jobs = self.workers.jobs.min(self.groups.len());
            let threads: Vec<_> = (0..jobs).map(|_| scope.spawn(run_groups)).collect();
            for thread in threads {
                results
                    .extend(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
        });
        Report::new(self.target.clone(), self.selection.clone(), start.elapsed(), results)
    }
}
