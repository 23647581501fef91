//! The one interface through which the engine runs anything: transfers, and built-in, native and compiled kernels.

use clspec_api::driver::Result;

use crate::raw::{Turn, Use};
use crate::workers::with_default_float_mode;

/// The work of one command. It keeps alive the memory objects that it uses, and lets them go when it has run.
pub(crate) trait Task: Send {
    /// The allocations that it reads and writes.
    fn uses(&self) -> Vec<Use>;

    /// Whether it is certain to take less time than waking another thread for it would.
    fn is_brief(&self) -> bool {
        false
    }

    /// Does the work, while no other command conflicts with its uses.
    fn run(&mut self, turn: &mut Turn<'_>) -> Result<()>;

    /// Tells the application what the run produced. The turn is over, so this may block or call back.
    fn report(&mut self) {}
}

/// Waits for the task's turn, and runs it.
pub(crate) fn run_in_turn(task: &mut dyn Task) -> Result<()> {
    let mut uses = task.uses();
    // The turn ends before the task reports or is dropped, because both can enter the application's code.
    with_default_float_mode(|| task.run(&mut Turn::take(&mut uses)))?;
    task.report();
    Ok(())
}
