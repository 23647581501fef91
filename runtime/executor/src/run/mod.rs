//! Runs the batches of a tile, on one thread.

mod batch;
mod context;

use std::sync::Arc;

pub(crate) use self::batch::Batch;
use self::batch::State;
pub(crate) use self::context::Context;
use crate::Error;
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
            batches.iter_mut().zip(runs).for_each(|(batch, items)| batch.start(items, context));
            self.run_in_turns();
        } else {
            for items in runs {
                batches[0].start(items, context);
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
                let stopped = batches.iter_mut().filter(|batch| batch.state == State::AtBarrier);
                stopped.for_each(|batch| batch.state = State::Ready);
            }
        }
        batches.truncate(homes);
    }
}
