//! The one interface through which the engine runs anything: transfers, and built-in, native and compiled kernels.

use clspec_api::driver::Result;

use crate::raw::{Turn, Use};

/// The work of one command. It keeps alive the memory objects that it uses, and lets them go when it has run.
pub(crate) trait Task: Send {
    /// The allocations that it reads and writes.
    fn uses(&self) -> Vec<Use>;

    /// Does the work, while no other command conflicts with its uses.
    fn run(&self, turn: &mut Turn<'_>) -> Result<()>;
}

/// Waits for the task's turn, and runs it.
pub(crate) fn run_in_turn(task: &dyn Task) -> Result<()> {
    // The turn ends before the task is dropped, because that can enter the application's destructor callbacks.
    task.run(&mut Turn::take(&mut task.uses()))
}
