//! One run of a kernel over a range, which any number of threads can share.

#![allow(unsafe_code)]

use std::fmt;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use clspec_compiler::ir::Op;

use crate::arguments::{self, Bound};
use crate::geometry::Geometry;
use crate::module::lock;
use crate::output::Journal;
use crate::plan::Plan;
use crate::run::Worker;
use crate::{Argument, Error, Kernel, NdRange, Output, Settings};

/// Waking a thread takes about as long as running this many instructions for a batch.
const INSTRUCTIONS_WORTH_A_THREAD: usize = 3000;
/// A thread takes a small share of the tiles at a time, so that all finish together, but enough to stream memory.
const SHARES: usize = 256;
const MAX_TILES_AT_A_TIME: usize = 64;

/// A kernel with its arguments and its range.
pub struct Launch(Arc<Shared>);

pub(crate) struct Shared {
    pub kernel: Kernel,
    pub plan: Arc<Plan>,
    pub geometry: Geometry,
    pub arguments: Bound,
    /// How many bytes have been printed.
    pub printed: AtomicUsize,
    next_tile: AtomicUsize,
    journal: Mutex<Journal>,
}

impl Launch {
    /// Checks the arguments and the range. The first launch of a kernel also optimizes it.
    ///
    /// # Safety
    /// Until the launch is dropped, every [`Memory`](crate::Memory) in `arguments` is valid, nothing else uses the
    /// writable ones, and nothing else writes the others. The memory of a `read_only` image overlaps none that is
    /// writable. Other arguments may overlap.
    pub unsafe fn new(
        kernel: &Kernel,
        arguments: Vec<Argument>,
        range: NdRange,
    ) -> Result<Self, Error> {
        range.check(kernel.max_group_size())?;
        // SAFETY: the caller's promise, since the launch owns the result and no worker outlives `work`.
        let arguments = unsafe { arguments::bind(kernel, &arguments) }?;
        let code = &kernel.prepared().code;
        let Settings { is_reference, is_checked, .. } = kernel.settings();
        let needs_its_groups = code.asks_about_groups || arguments.local_bytes > 0 || is_reference;
        let range = if needs_its_groups { range } else { range.regrouped() };
        let is_for_whole_group = |op: &Op| matches!(op, Op::Collective(..) | Op::GroupCopy { .. });
        let may_pack =
            needs_its_groups && !is_reference && !is_checked && !code.uses(is_for_whole_group);
        let arrangement = range.arrangement(may_pack);
        let plan = kernel.plan(arrangement, arguments.needs());
        let geometry = Geometry::new(range, arrangement, plan.lanes, arguments.local_bytes);
        let (printed, next_tile, journal) = Default::default();
        Ok(Self(Arc::new(Shared {
            kernel: kernel.clone(),
            plan,
            geometry,
            arguments,
            printed,
            next_tile,
            journal,
        })))
    }

    /// How many threads it is worth calling [`work`](Self::work) on. It is at least 1.
    pub fn useful_threads(&self) -> usize {
        let Shared { plan, geometry, .. } = &*self.0;
        let batches =
            geometry.tile_count().saturating_mul(geometry.tile_items().div_ceil(plan.lanes));
        (batches.saturating_mul(plan.cost) / INSTRUCTIONS_WORTH_A_THREAD)
            .min(geometry.tile_count())
            .max(1)
    }

    /// Runs work-groups until none is left. The launch is done when every call has returned.
    pub fn work(&self) -> Result<(), Error> {
        let Shared { geometry, next_tile, journal, .. } = &*self.0;
        let count = geometry.tile_count();
        if next_tile.load(Relaxed) >= count {
            return Ok(());
        }
        let mut worker = Worker::new(self.0.clone())?;
        let share = (count / SHARES).clamp(1, MAX_TILES_AT_A_TIME);
        // Tiles are taken in order, so a group that waits for an earlier one waits for one that has started.
        let firsts = std::iter::repeat_with(|| next_tile.fetch_add(share, Relaxed));
        for first in firsts.take_while(|&first| first < count) {
            geometry.tiles(first).take(share.min(count - first)).for_each(|tile| worker.run(tile));
        }
        lock(journal).append(worker.into_journal());
        Ok(())
    }

    /// What the kernel printed and did wrong, once the launch is done.
    pub fn take_output(&self) -> Output {
        std::mem::take(&mut *lock(&self.0.journal)).into_output(&self.0)
    }
}

impl fmt::Debug for Launch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Launch").field("kernel", &self.0.kernel).finish_non_exhaustive()
    }
}
