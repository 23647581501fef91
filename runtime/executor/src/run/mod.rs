//! Runs the batches of a tile, on one thread.

mod batch;
mod context;

use std::sync::Arc;

pub(crate) use self::batch::Batch;
use self::batch::State;
pub(crate) use self::context::Context;
use crate::Error;
use crate::check::{Checker, Problem};
use crate::geometry::Tile;
use crate::launch::Shared;
use crate::output::Journal;
use crate::plan::Plan;

pub(crate) struct Worker {
    plan: Arc<Plan>,
    context: Context,
    /// One batch if each can run to its end by itself, and else enough for a tile.
    batches: Vec<Batch>,
}

impl Worker {
    pub fn new(launch: Arc<Shared>) -> Result<Self, Error> {
        let plan = launch.plan.clone();
        let homes =
            if plan.pauses { launch.geometry.tile_items().div_ceil(plan.batch_size) } else { 1 };
        let mut context = Context::new(launch, homes)?;
        let batches = (0..homes)
            .map(|home| Batch::new(&plan, home, &mut context))
            .collect::<Result<_, _>>()?;
        Ok(Self { plan, context, batches })
    }

    pub fn into_journal(self) -> Journal {
        self.context.journal
    }

    pub fn run(&mut self, tile: Tile) {
        let Self { plan, context, batches } = self;
        context.start(tile);
        let items = tile.shape.items();
        let runs = (0..items)
            .step_by(plan.batch_size)
            .map(|first| first..items.min(first + plan.batch_size));
        if plan.pauses {
            batches
                .iter_mut()
                .zip(runs)
                .for_each(|(batch, items)| batch.start(items, plan, context));
            self.run_in_turns();
        } else {
            for items in runs {
                batches[0].start(items, plan, context);
                batches[0].run(plan, context);
            }
        }
    }

    /// Runs each batch until it pauses, and lets all past a barrier once none can do anything else.
    fn run_in_turns(&mut self) {
        let Self { plan, context, batches } = self;
        let homes = batches.len();
        while batches.iter().any(|batch| batch.state != State::Finished) {
            let mut index = 0;
            while let Some(batch) = batches.get_mut(index) {
                index += 1;
                if batch.state == State::Ready {
                    batch.run(plan, context);
                    // Work-items elsewhere in the code must not wait for these, since these may be waiting for them.
                    let others = batch.split_off_waiting();
                    batches.extend(others);
                }
            }
            if batches.iter().all(|batch| batch.state != State::Ready) {
                context.barriers_passed += 1;
                if context.checker.is_some() {
                    check_barrier(batches, context);
                }
                let stopped = batches.iter_mut().filter(|batch| batch.state != State::Finished);
                stopped.for_each(|batch| batch.state = State::Ready);
            }
        }
        batches.truncate(homes);
    }
}

/// Tells the checker that the group passes a barrier, and reports it unless all the work-items are at that one.
fn check_barrier(batches: &[Batch], context: &mut Context) {
    let waiting = batches.iter().filter_map(|batch| match batch.state {
        State::AtBarrier(location) => Some((batch, location)),
        _ => None,
    });
    let Some((first, location)) = waiting.clone().next() else { return };
    let here = waiting.filter(|(batch, _)| batch.block == first.block);
    let (arrived, items) =
        (here.clone().map(|(it, _)| it.mask.count()).sum(), context.tile.shape.items());
    if arrived != items {
        let mut is_here = vec![false; items];
        for (batch, _) in here {
            batch.mask.lanes().for_each(|lane| is_here[batch.first_item + lane] = true);
        }
        let missing = is_here.iter().position(|is_here| !is_here).unwrap_or(0);
        let missing = context.launch.geometry.global_id(&context.tile, missing);
        context.note(
            first,
            first.mask.first_lane(),
            location,
            Problem::Divergence { arrived, items, missing },
        );
    }
    context.checker.iter_mut().for_each(Checker::pass_barrier);
}
