//! Work-items that run in lock step.
//!
//! When a branch splits them, the batch goes on with those at the earliest block and the others wait. The blocks are
//! in such an order that this brings them together again as early as possible.

use std::ops::Range;

use clspec_compiler::ir::Location;

use super::Context;
use crate::Error;
use crate::geometry::Shape;
use crate::mask::Mask;
use crate::plan::{Leave, Plan};
use crate::registers::{Register, Registers};

/// How often a loop that polls memory may go round with the same work-items before the batch lets others run.
const PATIENCE: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    Ready,
    AtBarrier(Location),
    Finished,
}

#[derive(Clone)]
pub(crate) struct Batch {
    pub registers: Registers,
    /// The lanes that are running, and a bit for each strip that has one.
    pub mask: Mask,
    pub strips: u32,
    /// The lanes for which the last condition held. The bits of idle lanes mean nothing.
    pub taken: Mask,
    /// The place of lane 0 among the tile's work-items.
    pub first_item: usize,
    /// Which part of the thread's private memory is this batch's.
    pub home: usize,
    /// The shape of the tile that the last batch in these registers was from.
    shape: Shape,
    /// Whether a barrier can be passed at once when all the lanes reach it together.
    is_whole_tile: bool,
    pub(super) state: State,
    pub(super) block: usize,
    /// The lanes that wait at other blocks, with the earliest block last.
    waiting: Vec<(usize, Mask)>,
    /// The lanes that last went round a polling loop, and how often they have.
    polling: (Mask, u32),
}

impl Batch {
    pub(super) fn new(plan: &Plan, home: usize, context: &mut Context) -> Result<Self, Error> {
        let mut batch = Self {
            registers: Registers::new(plan.register_bytes)?,
            mask: Mask::first(1),
            strips: 1,
            taken: Mask::default(),
            first_item: 0,
            home,
            shape: Shape::default(),
            is_whole_tile: false,
            state: State::Finished,
            block: 0,
            waiting: Vec::new(),
            polling: (Mask::default(), 0),
        };
        plan.prologue.iter().for_each(|step| step(&mut batch, context));
        Ok(batch)
    }

    /// The lanes to compute `result` for: one is enough if it does not vary.
    #[inline(always)]
    pub fn lanes_of(&self, result: Register) -> Mask {
        if result.is_varying() { self.mask } else { self.one_lane() }
    }

    pub fn one_lane(&self) -> Mask {
        let (mut mask, strip) = (Mask::default(), self.strips.trailing_zeros() as usize);
        mask.0[strip] = 1 << self.mask.0[strip].trailing_zeros();
        mask
    }

    pub(super) fn start(&mut self, items: Range<usize>, plan: &Plan, context: &mut Context) {
        context.scratch.clear_private(self.home);
        self.set_mask(Mask::first(items.len()));
        (self.block, self.state) = (0, State::Ready);
        let shape = context.tile.shape;
        self.is_whole_tile = !plan.counts_barriers && items.len() == shape.items();
        if (self.shape, self.first_item) != (shape, items.start) {
            (self.shape, self.first_item) = (shape, items.start);
            plan.shape_steps.iter().for_each(|step| step(self, context));
        }
        plan.batch_steps.iter().for_each(|step| step(self, context));
    }

    /// The earliest block at which lanes wait.
    #[inline(always)]
    pub fn next_waiting(&self) -> Option<usize> {
        self.waiting.last().map(|&(block, _)| block)
    }

    /// Whether a barrier has nobody to wait for.
    #[inline(always)]
    pub fn is_alone(&self) -> bool {
        self.is_whole_tile && self.waiting.is_empty()
    }

    #[inline(always)]
    pub fn set_mask(&mut self, mask: Mask) {
        (self.mask, self.strips) = (mask, mask.strips());
    }

    /// Runs until all have returned, or some reach a barrier or poll in vain.
    pub(super) fn run(&mut self, plan: &Plan, context: &mut Context) {
        loop {
            match plan.code.as_ref().filter(|code| code.has(self.block)) {
                Some(code) => self.block = code.run(self.block, self, context),
                None => plan.blocks[self.block].steps.iter().for_each(|step| step(self, context)),
            }
            match plan.blocks[self.block].leave {
                Leave::Next => self.block += 1,
                Leave::Jump(target) => self.go_to(target),
                Leave::Choose { condition, then, otherwise } => {
                    self.go_to(if self.registers.bits(condition, 0) == 0 {
                        otherwise
                    } else {
                        then
                    });
                }
                Leave::Split { then, otherwise } => self.split(then, otherwise),
                Leave::Poll(target) => {
                    self.go_to(target);
                    let rounds = if self.polling.0 == self.mask { self.polling.1 + 1 } else { 0 };
                    self.polling = (self.mask, rounds % PATIENCE);
                    if rounds == PATIENCE {
                        return;
                    }
                }
                Leave::Barrier(_) if self.is_alone() => self.block += 1,
                Leave::Barrier(location) => {
                    (self.block, self.state) = (self.block + 1, State::AtBarrier(location));
                    return;
                }
                Leave::Return if self.resume() => {}
                Leave::Return => {
                    self.state = State::Finished;
                    return;
                }
            }
        }
    }

    /// Moves the running lanes to `target`, and goes on with whichever lanes are then earliest.
    #[inline(always)]
    fn go_to(&mut self, target: usize) {
        self.block = target;
        if self.next_waiting().is_some_and(|block| block <= target) {
            self.wait_at(target);
            self.resume();
        }
    }

    #[inline(always)]
    fn split(&mut self, then: usize, otherwise: usize) {
        let others = self.mask.without(&self.taken);
        let taken = self.mask.without(&others);
        if others.is_empty() || taken.is_empty() {
            return self.go_to(if others.is_empty() { then } else { otherwise });
        }
        let sides = [(then, taken), (otherwise, others)];
        let [earlier, later] = if then < otherwise { sides } else { [sides[1], sides[0]] };
        self.mask = later.1;
        self.wait_at(later.0);
        self.set_mask(earlier.1);
        self.go_to(earlier.0);
    }

    fn wait_at(&mut self, target: usize) {
        let place = self.waiting.iter().rposition(|&(block, _)| block >= target);
        match place.map(|place| &mut self.waiting[place]) {
            Some((block, mask)) if *block == target => mask.add(&self.mask),
            _ => self.waiting.insert(place.map_or(0, |place| place + 1), (target, self.mask)),
        }
    }

    /// Goes on with the earliest of the waiting lanes. Returns false if there are none.
    fn resume(&mut self) -> bool {
        let Some((block, mask)) = self.waiting.pop() else { return false };
        self.block = block;
        self.set_mask(mask);
        true
    }

    /// Gives the lanes that wait at other blocks a batch of their own.
    pub(super) fn split_off_waiting(&mut self) -> Option<Self> {
        self.waiting.last()?;
        self.is_whole_tile = false;
        let mut others = Self { state: State::Ready, ..self.clone() };
        self.waiting.clear();
        others.resume();
        Some(others)
    }
}
