//! What the steps of one thread share: the launch, the tile, and the thread's own memory.

use std::sync::Arc;

use clspec_compiler::ir::{Field, Lane, Location};

use super::Batch;
use crate::Error;
use crate::geometry::{LaneTables, Tile};
use crate::launch::Shared;
use crate::memory::{Item, Scratch};
use crate::output::{Fault, Journal, Target};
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
}

impl Context {
    pub(super) fn new(launch: Arc<Shared>, homes: usize) -> Result<Self, Error> {
        let Shared { kernel, plan, geometry, arguments, .. } = &*launch;
        let private_words = kernel.prepared().private_words;
        Ok(Self {
            tile: Tile::default(),
            lanes: LaneTables::default(),
            spare_lanes: Vec::new(),
            barriers_passed: 0,
            scratch: Scratch::new(
                arguments.local_bytes,
                geometry.slots,
                private_words,
                plan.lanes,
                homes,
            )?,
            stage: zeroed_lines(plan.stage_bytes)?,
            contributions: Vec::new(),
            journal: Journal::default(),
            launch,
        })
    }

    pub(super) fn start(&mut self, tile: Tile) {
        (self.tile, self.barriers_passed) = (tile, 0);
        self.scratch.clear_local();
        if self.lanes.shape != tile.shape {
            let spare = self.spare_lanes.iter().position(|tables| tables.shape == tile.shape);
            let tables = spare
                .map_or_else(|| LaneTables::new(tile.shape), |it| self.spare_lanes.swap_remove(it));
            self.spare_lanes.push(std::mem::replace(&mut self.lanes, tables));
        }
    }

    #[inline(always)]
    pub fn item(&self, batch: &Batch, lane: usize) -> Item {
        Item {
            home: batch.home,
            lane,
            slot: self.lanes.of(Lane::Slot)[batch.first_item + lane] as usize,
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
        let item = [(2, Lane::LocalId(2)), (1, Lane::LocalId(1)), (0, Lane::Column)].map(
            |(axis, distance)| {
                let origin = self.launch.geometry.field(Field::Origin(axis), &self.tile);
                origin + u64::from(self.lanes.of(distance)[batch.first_item + lane])
            },
        );
        self.journal.note(location, Fault { item, is_write, pointer, target });
    }
}
