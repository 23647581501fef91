//! Fits an optimized kernel to one arrangement of work-items in a batch.

mod address;
mod divergence;
mod induction;
mod retain;
mod strides;

use self::divergence::Divergence;
use super::rewrite::{Branches, rewrite};
use super::{Effort, Loops, Optimized, dead, hoist};
use crate::ir::{Function, Lane, Op, Type, Values};

/// How the work-items of a batch lie in the range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Arrangement {
    /// Along which axes a group has more than one work-item.
    pub is_extended: [bool; 3],
    /// Whether a batch may hold several groups.
    pub is_packed: bool,
    /// Whether the width of every group is a multiple of [`SPAN`].
    pub has_whole_spans: bool,
}

/// Strides hold within each aligned run of this many lanes.
pub const SPAN: usize = 8;

impl Arrangement {
    /// Whether each work-item's [`Lane::Column`] is one more than that of the one before it.
    pub fn is_row(self) -> bool {
        !self.is_extended[1] && !self.is_extended[2]
    }

    /// The fact that has the same value as `lane` and that the executor knows most about, or `None` if it is zero.
    fn simplest(self, lane: Lane) -> Option<Lane> {
        match lane {
            Lane::Slot if !self.is_packed => None,
            Lane::Column if !self.is_packed && !self.is_extended[0] => None,
            Lane::LocalId(axis) if !self.is_extended[usize::from(axis)] => None,
            Lane::LocalId(0) if !self.is_packed => Some(Lane::Column),
            Lane::LocalLinearId if self.is_row() => self.simplest(Lane::LocalId(0)),
            _ => Some(lane),
        }
    }
}

/// What the executor turns into steps. Its accesses are all [`Op::Gather`], [`Op::Scatter`] and [`Op::Update`].
#[derive(Debug)]
pub struct Batched {
    pub function: Function,
    pub loops: Loops,
    /// For each value, whether it can differ between the work-items that run an instruction together.
    pub is_varying: Vec<bool>,
    /// For each value, by how much it grows from one work-item to the next, if that is known.
    pub strides: Vec<Option<u64>>,
}

impl Optimized {
    pub fn for_batches(&self, arrangement: Arrangement) -> Batched {
        let mut function = self.spelled_out();
        rewrite(&mut function, Branches::Keep, |builder, instruction| {
            let Op::Lane(lane) = instruction.op else { return None };
            let op = arrangement.simplest(lane).map_or(Op::Constant(0), Op::Lane);
            Some(Values::from_slice(&[builder.pure(op, &[], Type::I32)]))
        });
        if self.effort != Effort::None {
            let divergence = Divergence::of(&function, arrangement);
            induction::split_counters(&mut function, &divergence);
        }
        dead::remove(&mut function);

        // After this, a value is varying or not wherever it is used, which choosing addresses relies on.
        let divergence = Divergence::of(&function, arrangement);
        retain::retain_across_loops(&mut function, &divergence);
        address::choose_addresses(&mut function, arrangement, self.effort);
        dead::remove(&mut function);
        if self.effort != Effort::None {
            hoist::hoist(&mut function);
            // Twins from different branches may now be in one block.
            rewrite(&mut function, Branches::Keep, |_, _| None);
            dead::remove(&mut function);
        }
        // Simplifying may have removed a phi that carried a value out of its loop.
        let divergence = Divergence::of(&function, arrangement);
        retain::retain_across_loops(&mut function, &divergence);
        let Divergence { loops, mut is_varying, .. } = divergence;
        is_varying.resize(function.types.len(), true);
        let strides = strides::find(&function, &is_varying, arrangement);
        Batched { function, loops, is_varying, strides }
    }
}
