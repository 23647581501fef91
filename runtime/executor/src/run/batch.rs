//! Work-items that run in lock step.
//!
//! When a branch splits them, the batch goes on with those at the earliest block and the others wait. The blocks are
//! in such an order that this brings them together again as early as possible.

use std::ops::Range;

use super::Context;
use crate::Error;
use crate::mask::{Bits, Mask};
use crate::plan::{Edge, Leave, Plan};
use crate::registers::{Register, Registers};

/// How often a loop that polls memory may go round with the same work-items before the batch lets others run.
const PATIENCE: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    Ready,
    AtBarrier,
    Finished,
}

#[derive(Clone)]
pub(crate) struct Batch {
    pub registers: Registers,
    /// The lanes that are running, and a bit for each strip that has one.
    pub mask: Mask,
    pub strips: u32,
    /// The lanes for which the last condition held.
    pub taken: Mask,
    /// The place of lane 0 among the tile's work-items.
    pub first_item: usize,
    /// Which part of the thread's private memory is this batch's.
    pub home: usize,
    pub(super) state: State,
    block: usize,
    /// The lanes that wait at other blocks, with the earliest block last.
    waiting: Vec<(usize, Mask)>,
    /// The lanes that last went round a polling loop, and how often they have.
    polling: (Mask, u32),
}

impl Batch {
    pub(super) fn new(plan: &Plan, home: usize, context: &mut Context) -> Result<Self, Error> {
        let mut batch = Self {
            registers: Registers::new(plan.register_lines)?,
            mask: Mask::first(1),
            strips: 1,
            taken: Mask::default(),
            first_item: 0,
            home,
            state: State::Finished,
            block: 0,
            waiting: Vec::new(),
            polling: (Mask::default(), 0),
        };
        plan.prologue.iter().for_each(|step| step(&mut batch, context));
        Ok(batch)
    }

    /// The strips to compute `result` for.
    #[inline(always)]
    pub fn strips_of(&self, result: Register) -> Bits {
        Bits(if result.is_varying() { self.strips } else { 1 })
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

    pub(super) fn start(&mut self, items: Range<usize>, context: &mut Context) {
        context.scratch.clear_private(self.home);
        self.set_mask(Mask::first(items.len()));
        (self.first_item, self.block, self.state) = (items.start, 0, State::Ready);
    }

    #[inline(always)]
    fn set_mask(&mut self, mask: Mask) {
        (self.mask, self.strips) = (mask, mask.strips());
    }

    /// Runs until all have returned, or some reach a barrier or poll in vain.
    pub(super) fn run(&mut self, plan: &Plan, context: &mut Context) {
        loop {
            let block = &plan.blocks[self.block];
            block.steps.iter().for_each(|step| step(self, context));
            match &block.leave {
                Leave::Jump(edge) => self.follow(edge, context),
                &Leave::Choose { condition, ref then, ref otherwise } => {
                    self.follow(
                        if self.registers.lane::<u8>(condition, 0) == 0 { otherwise } else { then },
                        context,
                    );
                }
                Leave::Split { then, otherwise } => self.split(then, otherwise, context),
                Leave::Poll(edge) => {
                    self.follow(edge, context);
                    let rounds = if self.polling.0 == self.mask { self.polling.1 + 1 } else { 0 };
                    self.polling = (self.mask, rounds % PATIENCE);
                    if rounds == PATIENCE {
                        return;
                    }
                }
                Leave::Barrier => {
                    (self.block, self.state) = (self.block + 1, State::AtBarrier);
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

    /// Moves the running lanes along `edge`, and goes on with whichever lanes are then earliest.
    #[inline(always)]
    fn follow(&mut self, edge: &Edge, context: &mut Context) {
        edge.moves.iter().for_each(|step| step(self, context));
        self.block = edge.target;
        if self.waiting.last().is_some_and(|&(block, _)| block <= edge.target) {
            self.wait_at(edge.target);
            self.resume();
        }
    }

    #[inline(always)]
    fn split(&mut self, then: &Edge, otherwise: &Edge, context: &mut Context) {
        let (taken, others) = (self.taken, self.mask.without(&self.taken));
        if others.is_empty() || taken.is_empty() {
            return self.follow(if others.is_empty() { then } else { otherwise }, context);
        }
        let sides = [(then, taken), (otherwise, others)];
        let [earlier, later] =
            if then.target < otherwise.target { sides } else { [sides[1], sides[0]] };
        self.mask = later.1;
        if !later.0.moves.is_empty() {
            self.set_mask(later.1);
            later.0.moves.iter().for_each(|step| step(self, context));
        }
        self.wait_at(later.0.target);
        self.set_mask(earlier.1);
        self.follow(earlier.0, context);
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
        let mut others = Self { state: State::Ready, ..self.clone() };
        self.waiting.clear();
        others.resume();
        Some(others)
    }
}
