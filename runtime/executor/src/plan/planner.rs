//! Goes through a kernel's instructions, and gives each to a step or to the code generator.

use std::mem::take;

use clspec_compiler::ir::{BlockId, Exit, Instruction, Location, Op, Scope};
use clspec_compiler::optimize::batch::{Batched, SPAN};

use super::order::Timing;
use super::{Block, Facts, Leave, Plan, polling, rows, safe_reads};
use crate::steps::{self, Operation, Step};
use crate::{Kernel, native};

/// How many iterations to expect of a loop, when guessing whether a launch is worth more threads.
const ITERATIONS: usize = 32;

pub(super) struct Planner<'a> {
    plan: Plan,
    kernel: &'a Kernel,
    code: &'a Batched,
    facts: &'a Facts<'a>,
    timings: &'a [Timing],
    has_machine_code: bool,
    /// For each block of the plan, its instructions if it is to be machine code.
    translated: Vec<Option<Vec<Instruction>>>,
    /// The block that is being written. It has steps or instructions, but not both.
    steps: Vec<Step>,
    instructions: Vec<Instruction>,
}

impl<'a> Planner<'a> {
    pub fn new(
        plan: Plan,
        kernel: &'a Kernel,
        code: &'a Batched,
        facts: &'a Facts<'a>,
        timings: &'a [Timing],
        has_machine_code: bool,
    ) -> Self {
        let (translated, steps, instructions) = Default::default();
        Self {
            plan,
            kernel,
            code,
            facts,
            timings,
            has_machine_code,
            translated,
            steps,
            instructions,
        }
    }

    /// `None` if it was to have machine code and cannot. `safe_reads` is empty unless the kernel is checked.
    pub fn plan(mut self, safe_reads: &[bool]) -> Option<Plan> {
        let (function, settings) = (&self.code.function, self.kernel.settings());
        let uses = |is_wanted: fn(&Op) -> bool| function.instructions().any(|it| is_wanted(&it.op));
        // The work-items of a sub-group exchange values within one batch.
        let needs_sub_groups = uses(|op| {
            matches!(op, Op::Collective(Scope::SubGroup, _) | Op::Barrier(Scope::SubGroup))
        });
        self.plan.batch_size = match needs_sub_groups {
            false if settings.is_reference => 1,
            false if rows::walks_far_rows(self.code) => SPAN,
            _ => self.plan.lanes,
        };
        self.plan.counts_barriers = settings.is_checked || uses(|op| matches!(op, Op::Print(_)));

        let (polling, mut starts) = (polling::latches(self.code), Vec::new());
        let mut safe_reads = safe_reads.iter().copied();
        for id in function.block_ids() {
            starts.push(self.plan.blocks.len());
            let instructions = &function.block(id).instructions;
            for instruction in instructions {
                if let Some(is_safe_read) = safe_reads.next() {
                    self.add_watch(instruction, is_safe_read);
                }
                self.add(instruction);
            }
            let weight = ITERATIONS.saturating_pow(self.code.loops.around(id).count() as u32);
            self.plan.cost =
                self.plan.cost.saturating_add(weight.saturating_mul(instructions.len() + 1));
            self.leave(id, polling.contains(&id));
        }
        self.plan.blocks.iter_mut().for_each(|block| renumber(&mut block.leave, &starts));

        if self.has_machine_code {
            let retry = |access: &Instruction| {
                steps::step(&Operation::new(access, self.facts, self.kernel))
                    .expect("an access has a step")
            };
            self.plan.code =
                Some(native::generate(&self.plan, &self.translated, self.facts, retry)?);
        }
        Some(self.plan)
    }

    /// Only for a checked kernel.
    fn add_watch(&mut self, instruction: &Instruction, is_safe_read: bool) {
        if is_safe_read && safe_reads::is_aligned(instruction, self.facts) {
            return;
        }
        let operation = Operation::new(instruction, self.facts, self.kernel);
        if let Some(watch) = steps::watch(&operation, is_safe_read, &mut self.plan.sites) {
            self.add_step(watch);
        }
    }

    fn add(&mut self, instruction: &Instruction) {
        let timing =
            instruction.results.first().map_or(Timing::InPlace, |it| self.timings[it.index()]);
        if timing == Timing::InPlace
            && self.has_machine_code
            && native::can_translate(instruction, self.facts)
        {
            if !self.steps.is_empty() {
                self.end_block(Leave::Next);
            }
            return self.instructions.push(instruction.clone());
        }

        let operation = Operation::new(instruction, self.facts, self.kernel);
        self.plan.stage_bytes = self.plan.stage_bytes.max(operation.stage_bytes());
        let barrier = Leave::Barrier(instruction.location);
        if let Op::Collective(Scope::WorkGroup, _) = instruction.op {
            self.add_step(steps::contribute(operation.operands[0]));
            self.end_block(barrier);
        }
        match (steps::step(&operation), timing) {
            (None, _) => {}
            (Some(step), Timing::Once) => self.plan.prologue.push(step),
            (Some(step), Timing::EachBatch) => self.plan.batch_steps.push(step),
            (Some(step), Timing::EachShape) => self.plan.shape_steps.push(step),
            (Some(step), Timing::InPlace) => self.add_step(step),
        }
        if let Op::Barrier(Scope::WorkGroup)
        | Op::Collective(Scope::WorkGroup, _)
        | Op::WaitForCopies = instruction.op
        {
            self.end_block(barrier);
        }
    }

    fn add_step(&mut self, step: Step) {
        if !self.instructions.is_empty() {
            self.end_block(Leave::Next);
        }
        self.steps.push(step);
    }

    fn end_block(&mut self, leave: Leave) {
        self.plan.pauses |= matches!(leave, Leave::Barrier(_) | Leave::Poll(_));
        let is_translated = self.has_machine_code && self.steps.is_empty();
        self.translated.push(is_translated.then(|| take(&mut self.instructions)));
        self.plan.blocks.push(Block { steps: take(&mut self.steps), leave });
    }

    /// Ends a block of the kernel. Until all are planned, targets are numbered as the kernel numbers them.
    fn leave(&mut self, id: BlockId, may_be_polling: bool) {
        let exit = &self.code.function.block(id).exit;
        let mut last: Vec<Instruction> =
            exit.targets().flat_map(|target| self.moves(id, target)).collect();
        let leave = match *exit {
            Exit::Jump(target) if may_be_polling => Leave::Poll(target.index()),
            Exit::Jump(target) => Leave::Jump(target.index()),
            Exit::Branch { condition, then, otherwise } => {
                let (register, then, otherwise) =
                    (self.facts[condition].register, then.index(), otherwise.index());
                if register.is_varying() {
                    last.push(Instruction::new(Op::Test, &[condition], &[], Location::default()));
                    Leave::Split { then, otherwise }
                } else {
                    Leave::Choose { condition: register, then, otherwise }
                }
            }
            Exit::Return(_) => Leave::Return,
        };
        // The varying ones can join the block's last run.
        last.sort_by_key(|instruction| !self.facts.varies(instruction));
        last.iter().for_each(|instruction| self.add(instruction));
        self.end_block(leave);
    }

    /// Sets the phis of `target`. Lanes that go elsewhere set them too, but will again if they ever come there.
    fn moves(&self, source: BlockId, target: BlockId) -> impl Iterator<Item = Instruction> {
        // All the lanes that will read a loop's phis come by each of its edges together. Other phis may hold the
        // values of lanes that came earlier.
        let op = if self.code.loops.headed_by(target).is_some() { Op::Copy } else { Op::Retain };
        self.code.function.block(target).phis.iter().filter_map(move |phi| {
            let &(_, input) = phi.inputs.iter().find(|(from, _)| *from == source)?;
            let is_needed = self.facts[phi.result].register != self.facts[input].register;
            is_needed
                .then(|| Instruction::new(op.clone(), &[input], &[phi.result], Location::default()))
        })
    }
}

/// `starts` has the first block of the plan for each block of the kernel.
fn renumber(leave: &mut Leave, starts: &[usize]) {
    match leave {
        Leave::Jump(target) | Leave::Poll(target) => *target = starts[*target],
        Leave::Choose { then, otherwise, .. } | Leave::Split { then, otherwise } => {
            (*then, *otherwise) = (starts[*then], starts[*otherwise]);
        }
        Leave::Next | Leave::Barrier(_) | Leave::Return => {}
    }
}
