//! Turns a linked kernel into one function that the executor can run in batches.
//!
//! The passes go back and forth between two forms. Those that change the graph of blocks work on assignable values,
//! as the front end writes them. Those that reason about values work on single assignments, with the blocks in the
//! order that [`structure`] gives.

#![allow(missing_docs, reason = "the optimizer is private to the compiler and the executor")]

pub mod batch;
mod builder;
mod dead;
mod dominators;
mod flatten;
mod fold;
mod hoist;
mod inline;
mod legalize;
mod loops;
mod promote;
mod rewrite;
mod rules;
mod ssa;
mod structure;
mod unroll;
mod work_items;

pub use self::loops::{Loop, Loops};
use self::rewrite::Branches;
use crate::KernelSignature;
use crate::ir::{Function, Op, Query, Routine, RoutineId, Unit};

/// Each round can expose work for the next, such as the next loop of a nest to unroll. Real kernels need up to six.
const MAX_ROUNDS: usize = 10;

/// How hard to work on a kernel. The results are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Only what the executor cannot do without, as a reference for tests.
    None,
    Full,
}

/// A kernel with its calls inlined and its values assigned once.
#[derive(Debug)]
pub struct Optimized {
    function: Function,
    effort: Effort,
    /// Whether it asks about its group. If not, its work-items can be grouped in any way.
    pub asks_about_groups: bool,
}

/// Optimizes the kernel whose entry is `kernel`, in a unit that the linker has checked.
pub fn optimize(unit: &Unit, kernel: RoutineId, effort: Effort) -> Optimized {
    let Routine { kernel: Some(signature), .. } = &unit.routines[kernel.index()] else {
        unreachable!("only kernels are optimized");
    };
    let mut function = inline::inline(unit, kernel);
    structure::structure(&mut function);
    ssa::enter(&mut function);
    if effort == Effort::Full {
        improve(&mut function, unit, signature);
    }
    let asks_about_groups = function.instructions().any(|it| is_about_groups(&it.op));
    rewrite::rewrite(&mut function, Branches::Keep, |builder, instruction| {
        work_items::expand(builder, instruction).or_else(|| legalize::expand(builder, instruction))
    });
    dead::remove(&mut function);
    Optimized { function, effort, asks_about_groups }
}

impl Optimized {
    /// The most instructions that a work-item can run. `None` if the kernel has a loop.
    pub fn most_instructions(&self) -> Option<usize> {
        let loops = Loops::of(&self.function);
        let has_no_loop = self.function.block_ids().all(|block| loops.innermost(block).is_none());
        has_no_loop.then(|| self.function.instructions().count())
    }

    /// Whether the kernel has an operation of which `is_wanted` holds.
    pub fn uses(&self, is_wanted: impl Fn(&Op) -> bool) -> bool {
        self.function.instructions().any(|it| is_wanted(&it.op))
    }
}

fn improve(function: &mut Function, unit: &Unit, signature: &KernelSignature) {
    for _ in 0..MAX_ROUNDS {
        let mut changed = rewrite::rewrite(function, Branches::Fold, |builder, instruction| {
            promote::read_argument(builder, instruction, signature)
        });
        dead::remove(function);
        // Folding a branch can break a loop, so loops are looked at only in a round that folded none.
        let peelings = if changed { Vec::new() } else { unroll::choose(function) };
        let promotion = promote::choose(function, unit);
        changed |= peelings.is_empty() && flatten::flatten(function);
        if !changed && peelings.is_empty() && promotion.is_empty() {
            return;
        }
        promotion.apply(function);
        ssa::leave(function);
        unroll::peel(function, &peelings);
        structure::structure(function);
        ssa::enter(function);
    }
}

fn is_about_groups(op: &Op) -> bool {
    use Query::{Dimensions, GlobalId, GlobalLinearId, GlobalOffset, GlobalSize};
    match op {
        Op::WorkItem(query) => {
            !matches!(query, GlobalId | GlobalSize | GlobalOffset | GlobalLinearId | Dimensions)
        }
        Op::Barrier(_) | Op::Collective(..) | Op::GroupCopy { .. } | Op::WaitForCopies => true,
        _ => false,
    }
}
