//! What the environment asks of the layer. `docs/trace.md` lists the variables.

use std::env::var_os;
use std::path::PathBuf;

pub struct Settings {
    /// The file that lines are appended to, in place of standard error.
    pub output: Option<PathBuf>,
    /// The file that the timeline is appended to.
    pub timeline: Option<PathBuf>,
    /// The folder through which `clspec trace` learns that the layer was loaded, and which calls never returned.
    pub folder: Option<PathBuf>,
    /// The names of the commands to show, if not all.
    pub calls: Option<Vec<String>>,
    pub only_failures: bool,
    /// Whether commands are timed on the device.
    pub times: bool,
}

impl Settings {
    pub fn from_environment() -> Self {
        let path = |name| var_os(name).filter(|path| !path.is_empty()).map(PathBuf::from);
        let is_on = |name| var_os(name).is_some_and(|value| !value.is_empty() && value != "0");
        let calls = var_os("CLSPEC_TRACE_CALLS").map(|names| {
            names.to_string_lossy().split(',').map(|name| name.trim().to_owned()).collect()
        });
        let timeline = path("CLSPEC_TRACE_TIMELINE");
        let only_failures = is_on("CLSPEC_TRACE_FAILURES");
        Self {
            output: path("CLSPEC_TRACE_OUTPUT"),
            folder: path("CLSPEC_TRACE_FOLDER"),
            times: !only_failures || timeline.is_some() || is_on("CLSPEC_TRACE_TIMES"),
            timeline,
            calls,
            only_failures,
        }
    }

    pub fn shows(&self, command: &str) -> bool {
        self.calls.as_ref().is_none_or(|names| names.iter().any(|name| name == command))
    }
}
