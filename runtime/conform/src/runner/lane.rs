//! Running groups of cases, through crashes and hangs.

use std::collections::BTreeMap;

use super::process::{Lost, Process};
use super::workers::Workers;
use crate::protocol::{Reply, Request, Timeout};
use crate::result::{CaseResult, Target};
use crate::rule::{self, Link, Rule};

/// After this many hangs in a row, the rest of a group is given up.
const MAX_HANGS: usize = 5;

/// Cases of one section that one worker runs in order.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub section: usize,
    pub names: Vec<String>,
}

/// A succession of workers, each of which replaces one that was lost.
pub(super) struct Lane<'a> {
    workers: &'a Workers,
    target: &'a Target,
    all_widths: bool,
    process: Option<Process>,
    /// Whether the worker has been asked for the rest of the current group.
    has_request: bool,
    /// The programs on which the compiler crashed or hung, and how.
    fatal_builds: BTreeMap<String, String>,
}

/// What a worker has said about the case that it is running.
#[derive(Default)]
struct Notes {
    input: Option<String>,
    not_required: Option<String>,
    /// The program that is being compiled.
    compiling: Option<String>,
}

impl<'a> Lane<'a> {
    pub fn new(workers: &'a Workers, target: &'a Target, all_widths: bool) -> Self {
        Self {
            workers,
            target,
            all_widths,
            process: None,
            has_request: false,
            fatal_builds: BTreeMap::new(),
        }
    }

    pub fn run(&mut self, group: &Group, observe: &dyn Fn(&CaseResult)) -> Vec<CaseResult> {
        self.has_request = false;
        let mut results = Vec::new();
        let mut hangs = 0;
        for (index, name) in group.names.iter().enumerate() {
            let result = if hangs == MAX_HANGS {
                CaseResult::skipped(
                    name.clone(),
                    &format!("not run, after {MAX_HANGS} hangs in a row"),
                )
            } else {
                let (end, notes) = self.run_first(group.section, &group.names[index..]);
                hangs = if matches!(end, Err(Lost::Hung(_))) { hangs + 1 } else { 0 };
                notes.conclude(name, end)
            };
            observe(&result);
            results.push(result);
        }
        results
    }

    /// Runs the first of `names`. If the compiler takes the worker with it, the fault may lie in another case's part of
    /// the program, so the case is tried again without that program.
    fn run_first(&mut self, section: usize, names: &[String]) -> (Result<CaseResult, Lost>, Notes) {
        loop {
            let mut notes = Notes::default();
            let end = self.attempt(section, names, &mut notes);
            match (&end, notes.compiling.take()) {
                (Err(lost), Some(program)) if !self.fatal_builds.contains_key(&program) => {
                    self.fatal_builds.insert(program, lost.to_string());
                }
                _ => return (end, notes),
            }
        }
    }

    /// Waits for the result of the first of `names`. The worker is given all of them, so that it never waits for us.
    fn attempt(
        &mut self,
        section: usize,
        names: &[String],
        notes: &mut Notes,
    ) -> Result<CaseResult, Lost> {
        let mut process = match self.process.take() {
            Some(process) => process,
            None => {
                self.has_request = false;
                let started = self.workers.open(self.target, self.all_widths);
                started.map_err(|error| Lost::Refused(error.to_string()))?
            }
        };
        let mut limit = self.workers.limit(Timeout::Usual);
        if !self.has_request {
            let fatal_builds = self.fatal_builds.clone();
            process.send(&Request::Run { section, names: names.to_vec(), fatal_builds });
            self.has_request = true;
            // The first case of a request may also pay for planning the section.
            limit = limit.saturating_mul(2);
        }
        loop {
            match process.receive(limit)? {
                Reply::Done { result, retire } => {
                    self.process = (!retire).then_some(process);
                    return Ok(result);
                }
                Reply::Input(input) => notes.input = Some(input),
                Reply::NotRequired(reason) => notes.not_required = Some(reason),
                Reply::Compiling(program) => {
                    notes.compiling = Some(program);
                    limit = self.workers.limit(Timeout::Long);
                }
                Reply::Timeout(timeout) => {
                    notes.compiling = None;
                    limit = self.workers.limit(timeout);
                }
                _ => return Err(Lost::Refused("the worker did not run its cases".into())),
            }
        }
    }
}

impl Notes {
    fn conclude(self, name: &str, end: Result<CaseResult, Lost>) -> CaseResult {
        let input = self.input.as_deref().unwrap_or("the calls that set the case up");
        let result = end.unwrap_or_else(|lost| lost_case(name.to_owned(), input, &lost));
        match self.not_required {
            Some(reason) => result.excused(&reason),
            None => result,
        }
    }
}

/// The result of a case that took its worker with it.
pub(super) fn lost_case(name: String, input: &str, lost: &Lost) -> CaseResult {
    let cause = match lost {
        Lost::Hung(_) => "the driver hangs",
        Lost::Died { .. } => "the driver crashes",
        Lost::Refused(_) => "the driver no longer starts",
    };
    // Where the case is about one command, that names the cause and gives the link.
    let command = name.split('/').find_map(rule::command).map(|command| command.name);
    let link = command.map_or(Link::Api("valid-usage"), Link::Command);
    let subject = name.split('/').nth(1).unwrap_or(&name);
    let text = "A call that is valid, or whose error is documented, returns to its caller.";
    let rule = Rule::new(format!("{cause} ({subject})"), text, link);
    rule.broken(input, "every call returns", lost).into_result(name)
}
