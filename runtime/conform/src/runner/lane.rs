//! Running groups of cases, through crashes and hangs.

use std::collections::BTreeMap;

use super::process::{Lost, Process};
use super::protocol::{Pace, Reply, Request};
use super::{Group, Suite};
use crate::CaseResult;
use crate::case::{Link, Rule, skip};

/// After this many hangs in a row, the rest of a group is given up.
const MAX_HANGS: usize = 5;

/// A succession of workers, each of which replaces one that was lost.
pub(super) struct Lane<'a> {
    suite: &'a Suite,
    process: Option<Process>,
    /// The programs on which the compiler crashed or hung, and how.
    fatal_builds: BTreeMap<String, String>,
}

impl<'a> Lane<'a> {
    pub fn new(suite: &'a Suite) -> Self {
        Self { suite, process: None, fatal_builds: BTreeMap::new() }
    }

    pub fn run(&mut self, group: &Group, observe: &dyn Fn(&CaseResult)) -> Vec<CaseResult> {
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
        let mut process = match self.process.take() {
            Some(process) => process,
            None => workers
                .open(&self.suite.target)
                .map_err(|error| Lost::Refused(error.to_string()))?,
        };
        if !asked {
            process.send(&Request::Run {
                section,
                names: names.to_vec(),
                fatal_builds: self.fatal_builds.clone(),
            });
        }
        // The first case of a request may also pay for planning the section.
        let (mut building, mut limit) =
            (None, workers.limit(Pace::Usual).saturating_mul(if asked { 1 } else { 2 }));
        loop {
            match process.receive(limit) {
                Ok(Reply::Done { result, retire }) => {
                    self.process = (!retire).then_some(process);
                    return Ok(result);
                }
                Ok(Reply::Building(program)) => {
                    (building, limit) = (Some(program), workers.limit(Pace::Slow))
                }
                Ok(Reply::Pace(pace)) => (building, limit) = (None, workers.limit(pace)),
                Ok(_) => return Err(Lost::Refused("the worker did not run its cases".into())),
                Err(lost) => {
                    // The fault may lie in another case's part of the program, so try again without it.
                    let Some(program) =
                        building.filter(|program| !self.fatal_builds.contains_key(program))
                    else {
                        return Err(lost);
                    };
                    drop(process);
                    self.fatal_builds.insert(program, lost.to_string());
                    return self.next(section, names, false);
                }
            }
        }
    }
}

/// The result of a case that took its worker with it.
pub(super) fn casualty(name: String, lost: &Lost) -> CaseResult {
    let cause = match lost {
        Lost::Hung(_) => "the driver hangs",
        Lost::Died { .. } => "the driver crashes",
        Lost::Refused(_) => "the driver no longer starts",
    };
    // Where the case is about one command, that names the cause and gives the link.
    let command = name.split('/').find_map(crate::case::command).map(|command| command.name);
    let link = command.map_or(Link::Api("valid-usage"), Link::Command);
    let subject = name.split('/').nth(1).unwrap_or(&name);
    let rule = Rule::new(
        format!("{cause} ({subject})"),
        "A call that is valid, or whose error is documented, returns to its caller.",
        link,
    );
    let stop = rule.broken(format_args!("the calls of {name}"), "every call returns", lost);
    CaseResult::new(name, Err(stop))
}
