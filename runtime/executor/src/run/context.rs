//! What the steps of one thread share: the launch, the tile, and the thread's own memory.

use std::sync::Arc;

use clspec_compiler::ir::{Lane, Location, pointer};

use super::Batch;
use crate::Error;
use crate::check::{Checker, Fault, Problem, Target, Touch};
use crate::geometry::{LaneTables, Tile};
use crate::launch::Shared;
use crate::memory::{Item, Scratch, Sizes};
use crate::native::Frame;
use crate::output::Journal;
use crate::registers::{Line, Word, zeroed_lines};

pub(crate) struct Context {
    pub launch: Arc<Shared>,
    pub tile: Tile,
    pub lanes: LaneTables,
    /// The tables of the other shapes so far. There are few, since only the last tile along an axis can differ.
    spare_lanes: Vec<LaneTables>,
    pub barriers_passed: usize,
    pub scratch: Scratch,
    /// Room for a step to lay out operands and results.
    pub stage: Vec<Line>,
    /// What each work-item of the tile brings to a collective function.
    pub contributions: Vec<u64>,
    pub journal: Journal,
    pub frame: Frame,
    pub checker: Option<Checker>,
}

impl Context {
    pub(super) fn new(launch: Arc<Shared>, homes: usize) -> Result<Self, Error> {
        let Shared { kernel, plan, geometry, arguments, .. } = &*launch;
        let sizes = Sizes {
            local_bytes: arguments.local_bytes,
            slots: geometry.slots,
            private_words: kernel.prepared().private_words,
            lanes: plan.lanes,
            homes,
            has_shadows: arguments.guards.is_some(),
        };
        let checker =
            |guards| Checker::new(guards, &arguments.allocations.real, geometry.tile_count());
        Ok(Self {
            tile: Tile::default(),
            lanes: LaneTables::default(),
            spare_lanes: Vec::new(),
            barriers_passed: 0,
            scratch: Scratch::new(sizes)?,
            stage: zeroed_lines(plan.stage_bytes)?,
            contributions: Vec::new(),
            journal: Journal::default(),
            frame: Frame::default(),
            checker: arguments.guards.as_ref().map(checker),
            launch,
        })
    }

    pub(super) fn start(&mut self, tile: Tile) {
        (self.tile, self.barriers_passed) = (tile, 0);
        self.scratch.clear_local();
        self.checker.iter_mut().for_each(|checker| checker.start(tile.number));
        if self.lanes.shape != tile.shape {
            let spare = self.spare_lanes.iter().position(|tables| tables.shape == tile.shape);
            let tables = spare
                .map_or_else(|| LaneTables::new(tile.shape), |it| self.spare_lanes.swap_remove(it));
            self.spare_lanes.push(std::mem::replace(&mut self.lanes, tables));
        }
    }

    #[inline(always)]
    pub fn item(&self, batch: &Batch, lane: usize) -> Item {
        let is_packed = self.launch.geometry.slots > 1;
        let slot = if is_packed { self.lanes.of(Lane::Slot)[batch.first_item + lane] } else { 0 };
        Item { home: batch.home, lane, slot: slot as usize }
    }

    /// Only for the steps of a checked kernel.
    pub fn checker(&mut self) -> &mut Checker {
        self.checker.as_mut().expect("the launch is checked")
    }

    /// Tells the checker of an atomic operation that may acquire or release.
    pub fn synchronize(&mut self) {
        if let (Some(checker), Some(guards)) = (&mut self.checker, &self.launch.arguments.guards) {
            checker.synchronize(guards);
        }
    }

    /// One work-item's load through any pointer. Outside its allocation it reads zero, and is reported.
    pub fn load<T: Word>(
        &mut self,
        batch: &Batch,
        lane: usize,
        pointer: u64,
        location: Location,
    ) -> T {
        let item = self.item(batch, lane);
        self.scratch.load(&self.launch.arguments.allocations, item, pointer).unwrap_or_else(|| {
            self.report(
                batch,
                lane,
                location,
                false,
                pointer,
                Target::Bytes(size_of::<T>() as u64),
            );
            T::zeroed()
        })
    }

    /// One work-item's store through any pointer. Outside its allocation it does nothing, and is reported.
    pub fn store<T: Word>(
        &mut self,
        batch: &Batch,
        lane: usize,
        pointer: u64,
        value: T,
        location: Location,
    ) {
        let item = self.item(batch, lane);
        if self.scratch.store(&self.launch.arguments.allocations, item, pointer, value).is_none() {
            self.report(batch, lane, location, true, pointer, Target::Bytes(size_of::<T>() as u64));
        }
    }

    /// Reports an access that was refused.
    #[cold]
    pub fn report(
        &mut self,
        batch: &Batch,
        lane: usize,
        location: Location,
        is_write: bool,
        pointer: u64,
        target: Target,
    ) {
        // The access to a shadow goes wherever the real one does, and that is reported.
        let is_shadow = self.checker.is_some()
            && pointer::allocation(pointer ^ pointer::SHADOW)
                < self.launch.arguments.allocations.real.len();
        if !is_shadow {
            self.note(batch, lane, location, Problem::Refused(Touch { is_write, pointer, target }));
        }
    }

    #[cold]
    pub fn note(&mut self, batch: &Batch, lane: usize, location: Location, problem: Problem) {
        let work_item = self.launch.geometry.global_id(&self.tile, batch.first_item + lane);
        self.journal.note(Fault { problem, location, work_item, count: 1 });
    }
}
