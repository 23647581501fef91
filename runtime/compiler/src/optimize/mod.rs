//! Turns a linked kernel into one function that the executor can run in batches.
//!
//! The passes go back and forth between two forms. Those that change the graph of blocks work on assignable values,
//! as the front end writes them. Those that reason about values work on single assignments, with the blocks in the
//! order that `structure` gives.

#![allow(missing_docs, reason = "the optimizer is private to the compiler and the executor")]

pub mod batch;
mod builder;
mod builtins;
mod dead;
mod divide;
mod dominators;
mod flatten;
mod fold;
mod hoist;
mod inline;
mod legalize;
mod loops;
mod promote;
mod rewrite;
mod roots;
mod rules;
mod ssa;
mod structure;
mod unroll;
mod unset;
mod words;
mod work_items;

use self::builder::Builder;
pub use self::loops::{Loop, Loops};
use self::rewrite::{Branches, rewrite};
pub use self::roots::Root;
use self::roots::Roots;
use crate::KernelSignature;
use crate::ir::{Function, Instruction, Op, Query, Routine, RoutineId, Space, Unit, Value, Values};

/// Each round can expose work for the next, such as the next loop of a nest to unroll. Real kernels need up to six.
const MAX_ROUNDS: usize = 10;

/// How hard to work on a kernel. The results are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Only what the executor cannot do without, as a reference for tests.
    None,
    /// Everything that keeps the kernel's branches, and keeps unset values apart from zeros.
    Checked,
    Full,
}

/// A kernel with its calls inlined and its values assigned once.
#[derive(Clone, Debug)]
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
    if effort != Effort::None {
        improve(&mut function, unit, signature, effort);
        let roots = Roots::of(&function);
        roots::infer_spaces(&mut function, &roots, unit, signature);
        roots::choose_offsets(&mut function, &roots);
    }
    let asks_about_groups = function.instructions().any(|it| is_about_groups(&it.op));
    Optimized { function, effort, asks_about_groups }
}

impl Optimized {
    /// The most instructions that a work-item can run. `None` if the kernel has a loop.
    pub fn most_instructions(&self) -> Option<usize> {
        let loops = Loops::of(&self.function);
        let has_no_loop = self.function.block_ids().all(|block| loops.innermost(block).is_none());
        has_no_loop.then(|| self.function.instructions().count())
    }

    /// The kernel as a graph of blocks, to see what it uses.
    pub fn function(&self) -> &Function {
        &self.function
    }

    /// Whether the kernel has an operation of which `is_wanted` holds.
    pub fn uses(&self, is_wanted: impl Fn(&Op) -> bool) -> bool {
        self.function.instructions().any(|it| is_wanted(&it.op))
    }

    /// A way to find the root of each pointer in [`function`](Self::function).
    pub fn roots(&self) -> impl Fn(Value) -> Option<Root> + use<> {
        let roots = Roots::of(&self.function);
        move |pointer| roots.get(pointer)
    }

    /// The kernel with code that reports the uses of unset values.
    ///
    /// `has_shadow` says whether an access to this space, with this root if that is known, may meet unset bytes.
    pub fn tracking_unset(&self, has_shadow: impl Fn(Option<Root>, Space) -> bool) -> Self {
        let mut tracking = self.clone();
        unset::track(&mut tracking.function, &has_shadow);
        tracking
    }

    /// The kernel in the operations that the executor has, or does best.
    fn spelled_out(&self) -> Function {
        let mut function = self.function.clone();
        rewrite(&mut function, Branches::Keep, |builder, it| {
            let needed = unset_as_zero(builder, it).or_else(|| work_items::expand(builder, it));
            needed.or_else(|| legalize::expand(builder, it))
        });
        if self.effort != Effort::None {
            rewrite(&mut function, Branches::Keep, |builder, it| {
                divide::expand(builder, it).or_else(|| words::expand(builder, it))
            });
        }
        dead::remove(&mut function);
        function
    }
}

fn improve(function: &mut Function, unit: &Unit, signature: &KernelSignature, effort: Effort) {
    let is_full = effort == Effort::Full;
    for _ in 0..MAX_ROUNDS {
        let mut changed = rewrite(function, Branches::Fold, |builder, it| {
            let simpler = promote::read_argument(builder, it, signature)
                .or_else(|| builtins::expand(builder, it));
            simpler.or_else(|| unset_as_zero(builder, it).filter(|_| is_full))
        });
        dead::remove(function);
        // Folding a branch can break a loop, so loops are looked at only in a round that folded none.
        let peelings = if changed { Vec::new() } else { unroll::choose(function) };
        let promotion = promote::choose(function, unit);
        changed |= is_full && peelings.is_empty() && flatten::flatten(function);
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

fn unset_as_zero(builder: &mut Builder, instruction: &Instruction) -> Option<Values> {
    let result = *instruction.results.first().filter(|_| instruction.op == Op::Unset)?;
    Some(Values::from_slice(&[builder.constant(0, builder.type_of(result))]))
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
