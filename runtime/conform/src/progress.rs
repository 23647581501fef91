//! What a running case tells the runner. It is sent at once, so the runner still has it if the driver crashes.

use std::fmt::Display;

use crate::protocol::{Reply, Timeout};

/// Says what the driver is about to be given. A crash or a hang is reported with this as its input.
pub(crate) fn announce_input(input: impl Display) {
    Reply::Input(input.to_string()).send();
}

/// Says that the specification does not ask the rest of this case of this device. `reason` follows "since".
///
/// The case still runs and may pass, but a failure, a crash or a hang becomes a skip.
pub(crate) fn not_required(reason: &str) {
    Reply::NotRequired(reason.to_owned()).send();
}

/// Shortens the time that the rest of the case may take, so that a common hang does not slow a run.
pub(crate) fn use_short_timeout() {
    Reply::Timeout(Timeout::Short).send();
}

/// Gives `work` as much time as a compiler gets.
pub(crate) fn with_long_timeout<T>(work: impl FnOnce() -> T) -> T {
    Reply::Timeout(Timeout::Long).send();
    let result = work();
    Reply::Timeout(Timeout::Usual).send();
    result
}

/// Like [`with_long_timeout`], and blames a crash or a hang during `work` on the program of this name.
pub(crate) fn while_compiling<T>(program: &str, work: impl FnOnce() -> T) -> T {
    Reply::Compiling(program.to_owned()).send();
    let result = work();
    Reply::Timeout(Timeout::Usual).send();
    result
}
