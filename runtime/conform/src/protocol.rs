//! What a runner and its worker say to each other, as one line of JSON each.

use std::collections::BTreeMap;
use std::io::Write;

use serde::{Deserialize, Serialize};

use crate::result::{CaseResult, Target};

/// Starts a reply, since a driver may print to the same stream. On the standard error, it starts a case.
pub(crate) const MARK: &str = "\u{1}clspec ";

#[derive(Serialize, Deserialize)]
pub(crate) enum Request {
    Targets,
    Open { target: Target, all_widths: bool },
    List { section: usize },
    Run { section: usize, names: Vec<String>, fatal_builds: BTreeMap<String, String> },
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Reply {
    Targets(Vec<Target>),
    Opened,
    Groups(Vec<Vec<String>>),
    /// What the running case gives to the driver.
    Input(String),
    /// Why a failure of the running case is no fault of the driver.
    NotRequired(String),
    /// The compiler is about to run on the program of this name, and needs more time than a case.
    Compiling(String),
    /// How long what comes next may take.
    Timeout(Timeout),
    /// With `retire`, the driver may be in a bad state, and the worker runs nothing more.
    Done {
        result: CaseResult,
        retire: bool,
    },
    Refused(String),
}

impl Reply {
    /// Sends the reply from a worker to its parent.
    pub fn send(&self) {
        let json = serde_json::to_string(self).expect("a reply is plain data");
        // A failed write means that the parent has gone, which the worker's reading thread acts on.
        _ = std::io::stdout().write_all(format!("{MARK}{json}\n").as_bytes());
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Timeout {
    /// For a call that should return at once, and in which drivers often hang.
    Short,
    Usual,
    /// For a call that may run a compiler.
    Long,
}
