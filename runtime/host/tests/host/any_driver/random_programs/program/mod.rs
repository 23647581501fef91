//! One random program: its steps, each made on the device and on the model.

mod commands;
mod mappings;
mod objects;

use clspec::prelude::*;
use clspec::{Pending, Result};
use fastrand::Rng;

use super::memory::{OpenMap, Place, View};
use super::model::{Gates, ModelQueue, Record, Use};
use crate::any_driver::alignment;

const QUEUES: usize = 3;
/// A buffer has this many places where a sub-buffer can start.
const BLOCKS: usize = 4;
const IMAGE_SIDE: usize = 6;

/// How often the programs have reached the cases that matter.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    pub checked_values: u64,
    pub waits_beside_closed_gates: u64,
    pub refusals: u64,
}

pub struct RandomProgram<'a> {
    random: Rng,
    counts: &'a mut Counts,
    context: Context,
    /// The elements between the places where a sub-buffer can start.
    block: usize,
    /// What each allocation holds, if all steps so far ran one after another.
    contents: Vec<Vec<u32>>,
    records: Vec<Record>,
    queues: Vec<ModelQueue>,
    views: Vec<View>,
    maps: Vec<Map>,
    reads: Vec<Read>,
    closed_gates: Vec<(UserEvent, Gates)>,
    gates_made: u32,
}

struct Map {
    open: OpenMap,
    used: Use,
    indices: Vec<usize>,
    gates: Gates,
    /// The slot of its queue, until that is replaced.
    slot: Option<usize>,
    /// The gates that its queue had when it was replaced.
    gates_of_old_queue: Gates,
}

struct Read {
    pending: Pending<Vec<u32>>,
    expected: Vec<u32>,
    gates: Gates,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Block,
    Start,
    Submit,
}

/// Where and how a command is enqueued, and what it may then wait for.
struct Plan {
    slot: usize,
    wait_list: Vec<Event>,
    gates: Gates,
    form: Form,
}

impl<'a> RandomProgram<'a> {
    pub fn new(device: &Device, seed: u64, counts: &'a mut Counts) -> Result<Self> {
        let first = Queue::new(device)?;
        let mut program = Self {
            random: Rng::with_seed(seed),
            counts,
            context: first.context().clone(),
            block: alignment(&first)?.div_ceil(4).max(4),
            contents: Vec::new(),
            records: Vec::new(),
            queues: vec![ModelQueue { queue: first, in_order: true, gates: 0 }],
            views: Vec::new(),
            maps: Vec::new(),
            reads: Vec::new(),
            closed_gates: Vec::new(),
            gates_made: 0,
        };
        while program.queues.len() < QUEUES {
            let queue = program.new_queue()?;
            program.queues.push(queue);
        }
        program.add_buffer()?;
        Ok(program)
    }

    pub fn step(&mut self) -> Result<()> {
        match self.random.u8(..100) {
            0..10 => self.write(),
            10..17 => self.fill(),
            17..25 => self.copy(),
            25..33 => self.read(),
            33..47 => self.map(),
            47..60 => self.use_map(),
            60..73 => self.unmap(),
            73..79 => self.check_read(),
            79..83 => self.hold_up_queue(),
            83..88 => self.open_gate(),
            88..94 => self.add_view(),
            94..97 => self.drop_view(),
            97..99 => self.replace_queue(),
            _ => self.finish_queue(),
        }
    }

    /// Opens the gates, and checks all that is left.
    pub fn end(mut self) -> Result<()> {
        self.closed_gates.clear();
        while !self.maps.is_empty() {
            self.use_map()?;
            self.unmap()?;
        }
        for view in self.views.clone() {
            let (columns, rows) = (0..view.width, 0..view.footprint.len() / view.width);
            self.map_place(&Place { view, columns, rows }, false, false)?;
            self.use_map()?;
            self.unmap()?;
        }
        while let Some(read) = self.reads.pop() {
            assert_eq!(read.pending.wait()?, read.expected);
        }
        self.queues.iter().try_for_each(|slot| slot.queue.finish())
    }

    fn is_held_up(&self, gates: Gates) -> bool {
        self.closed_gates.iter().any(|(_, gate)| gates & gate != 0)
    }

    fn count_wait(&mut self) {
        self.counts.waits_beside_closed_gates += u64::from(!self.closed_gates.is_empty());
    }

    fn values(&self, allocation: usize, indices: &[usize]) -> Vec<u32> {
        indices.iter().map(|&index| self.contents[allocation][index]).collect()
    }

    fn store(&mut self, allocation: usize, indices: &[usize], values: &[u32]) {
        for (&index, &value) in indices.iter().zip(values) {
            self.contents[allocation][index] = value;
        }
    }

    fn random_values(&mut self, len: usize) -> Vec<u32> {
        (0..len).map(|_| self.random.u32(..)).collect()
    }

    fn random_place(&mut self) -> Place {
        self.views[self.random.usize(..self.views.len())].random_place(&mut self.random)
    }
}
