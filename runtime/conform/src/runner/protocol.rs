//! What a runner and its worker say to each other, as one line of JSON each.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{CaseResult, Target};

/// Starts a reply, since a driver may print to the same stream. On the standard error, it starts a case.
pub(crate) const MARK: &str = "\u{1}clspec ";

#[derive(Serialize, Deserialize)]
pub(crate) enum Request {
    Targets,
    Open(Target),
    List { section: usize },
    Run { section: usize, names: Vec<String>, fatal_builds: BTreeMap<String, String> },
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Reply {
    Targets(Vec<Target>),
    Opened,
    Groups(Vec<Vec<String>>),
    /// The compiler is about to run on the program of this name, and needs more time than a case.
    Building(String),
    /// How long what comes next may take.
    Pace(Pace),
    /// With `retire`, the driver may be in a bad state, and the worker runs nothing more.
    Done {
        result: CaseResult,
        retire: bool,
    },
    Refused(String),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Pace {
    /// It should return at once, and drivers often hang in it.
    Prompt,
    Usual,
    /// It may run a compiler.
    Slow,
}
