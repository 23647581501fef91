//! Turns a kernel into blocks of steps or of machine code, with a register for each value.

mod allocate;
mod facts;
mod lifetimes;
mod order;
mod planner;
mod polling;
mod rows;
mod safe_reads;

use clspec_compiler::ir::Location;
use clspec_compiler::optimize::Optimized;
use clspec_compiler::optimize::batch::Arrangement;

pub(crate) use self::facts::Facts;
use self::planner::Planner;
use crate::Kernel;
use crate::check::Sites;
use crate::native::Code;
use crate::registers::Register;
use crate::steps::Step;

/// A kernel, ready to run in batches of one arrangement.
#[derive(Default)]
pub(crate) struct Plan {
    /// The steps for the values that are not made in the blocks. See [`order::Timing`].
    pub prologue: Vec<Step>,
    pub batch_steps: Vec<Step>,
    pub shape_steps: Vec<Step>,
    pub blocks: Vec<Block>,
    /// Does the work of the blocks that it has, which then have no steps.
    pub code: Option<Code>,
    /// How many lanes a register has, and how many of them a batch uses.
    pub lanes: usize,
    pub batch_size: usize,
    pub register_bytes: usize,
    pub stage_bytes: usize,
    /// Whether a batch may have to let others of its group run.
    pub pauses: bool,
    /// Whether something needs to know of each barrier that is passed.
    pub counts_barriers: bool,
    /// A guess at the instructions that one batch runs.
    pub cost: usize,
    /// The accesses that a checked kernel watches.
    pub sites: Sites,
}

pub(crate) struct Block {
    pub steps: Vec<Step>,
    pub leave: Leave,
}

/// How a block ends. The numbers are those of blocks.
#[derive(Clone, Copy)]
pub(crate) enum Leave {
    /// Goes on in the next block, which is a later part of the same block of the kernel.
    Next,
    Jump(usize),
    /// A branch that all lanes take the same way.
    Choose {
        condition: Register,
        then: usize,
        otherwise: usize,
    },
    /// A branch by [`Batch::taken`](crate::run::Batch::taken).
    Split {
        then: usize,
        otherwise: usize,
    },
    /// The way back in a loop that may be waiting for another work-item.
    Poll(usize),
    /// Waits for the group, and goes on in the next block.
    Barrier(Location),
    Return,
}

impl Plan {
    /// `unwatched` has the arguments whose reads a checked kernel need not watch.
    pub fn new(
        kernel: &Kernel,
        optimized: &Optimized,
        arrangement: Arrangement,
        unwatched: &[u32],
    ) -> Self {
        let mut code = optimized.for_batches(arrangement);
        let slot =
            arrangement.is_packed.then(|| order::add_slot(&mut code, arrangement.has_whole_spans));
        order::separate_phis(&mut code);
        order::uniform_first(&mut code);
        let timings = order::timings(&code);
        let assignment = allocate::allocate(&code, &timings, kernel.prepared().private_words);
        let facts = Facts::new(&code, &assignment.registers, slot);
        let settings = kernel.settings();
        let safe_reads = match settings.is_checked {
            true => safe_reads::find(&code.function, &facts, unwatched),
            false => Vec::new(),
        };

        let plan = |has_machine_code| {
            let empty = Self {
                lanes: assignment.lanes,
                register_bytes: assignment.bytes,
                ..Self::default()
            };
            Planner::new(empty, kernel, &code, &facts, &timings, has_machine_code).plan(&safe_reads)
        };
        let has_machine_code = settings.instructions.has_machine_code() && !settings.is_reference;
        // Some systems let no process run code that it has written.
        has_machine_code
            .then(|| plan(true))
            .flatten()
            .or_else(|| plan(false))
            .expect("steps can always run")
    }
}
