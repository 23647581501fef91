//! Makes each known mistake that leads to one error, to hear what a driver says about it.

use std::collections::BTreeMap;

use clspec::ErrorCode;

use super::process::{Lost, Process};
use super::workers::Workers;
use crate::checks::{SECTIONS, mistakes};
use crate::error::Error;
use crate::protocol::{Reply, Request, Timeout};
use crate::result::{Outcome, Target};
use crate::rule;

/// A mistake in a call, and what a driver said about it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Provoked {
    /// What is wrong with the call, such as "a null buffer".
    pub mistake: &'static str,
    /// The parameter that it is in.
    pub parameter: &'static str,
    /// What the worker printed to its standard error, if the driver refused the call as it must.
    pub printed: Option<String>,
}

impl Workers {
    /// Calls `command` with each mistake that the suite knows to lead to `code`.
    #[doc(hidden)]
    pub fn provoke(
        &self,
        target: &Target,
        command: &str,
        code: ErrorCode,
    ) -> Result<Vec<Provoked>, Error> {
        let Some(command) = rule::command(command) else { return Ok(Vec::new()) };
        let mut provoked = Vec::new();
        for mistake in mistakes(command, code) {
            // A mistake may leave the driver in a state that the next must not see.
            let mut process = self.open(target, false)?;
            let outcome = self.run_error_case(&mut process, mistake.case);
            let printed = matches!(outcome, Ok(Outcome::Pass)).then(|| process.printed());
            provoked.push(Provoked { mistake: mistake.what, parameter: mistake.param, printed });
        }
        Ok(provoked)
    }

    fn run_error_case(&self, process: &mut Process, name: String) -> Result<Outcome, Lost> {
        let section = SECTIONS.iter().position(|section| section.name == "errors");
        let section = section.expect("the error cases have a section");
        process.send(&Request::Run { section, names: vec![name], fatal_builds: BTreeMap::new() });
        loop {
            if let Reply::Done { result, .. } = process.receive(self.limit(Timeout::Long))? {
                return Ok(result.outcome);
            }
        }
    }
}
