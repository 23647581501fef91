//! Turns a kernel into steps, with a register for each value.

mod allocate;
mod lifetimes;
mod polling;

use clspec_compiler::ir::{BlockId, Exit, Instruction, Op, Scope, Value};
use clspec_compiler::optimize::batch::{Arrangement, Batched};

use self::allocate::Assignment;
use crate::Kernel;
use crate::isa::{Choice, Isa, Step};
use crate::registers::Register;
use crate::steps::{self, Operation};

/// How many iterations to expect of a loop, when guessing whether a launch is worth more threads.
const ITERATIONS: usize = 32;

/// A kernel, ready to run in batches of one arrangement.
pub(crate) struct Plan {
    /// Computes the values that are the same throughout a launch. It runs once for each set of registers.
    pub prologue: Vec<Step>,
    pub blocks: Vec<Block>,
    /// How many lanes a register has, and how many of them a batch uses.
    pub lanes: usize,
    pub batch_size: usize,
    pub register_lines: usize,
    pub stage_bytes: usize,
    /// Whether a batch may have to let others of its group run.
    pub pauses: bool,
    /// A guess at the steps that one batch runs.
    pub cost: usize,
}

pub(crate) struct Block {
    pub steps: Vec<Step>,
    pub leave: Leave,
}

pub(crate) enum Leave {
    Jump(Edge),
    /// A branch that all lanes take the same way.
    Choose {
        condition: Register,
        then: Edge,
        otherwise: Edge,
    },
    /// A branch by [`Batch::taken`](crate::run::Batch::taken).
    Split {
        then: Edge,
        otherwise: Edge,
    },
    /// The way back in a loop that may be waiting for another work-item.
    Poll(Edge),
    /// Waits for the group, and goes on in the next block.
    Barrier,
    Return,
}

pub(crate) struct Edge {
    /// Sets the target's phis.
    pub moves: Vec<Step>,
    pub target: usize,
}

impl Plan {
    pub fn new(kernel: &Kernel, arrangement: Arrangement) -> Self {
        let mut code = kernel.prepared().code.for_batches(arrangement);
        let assignment = allocate::allocate(&mut code, kernel.prepared().private_words);
        match kernel.settings().instructions.0 {
            Choice::Baseline(isa) => {
                Planner::new(isa, kernel, arrangement, &code, &assignment).plan()
            }
            #[cfg(target_arch = "x86_64")]
            Choice::Avx2(isa) => Planner::new(isa, kernel, arrangement, &code, &assignment).plan(),
            #[cfg(target_arch = "x86_64")]
            Choice::Avx512(isa) => {
                Planner::new(isa, kernel, arrangement, &code, &assignment).plan()
            }
        }
    }
}

/// How many barriers an operation needs. Each ends a block of the plan.
fn barriers(op: &Op) -> usize {
    match op {
        Op::Barrier(Scope::WorkGroup) | Op::WaitForCopies => 1,
        Op::Collective(Scope::WorkGroup, _) => 2,
        _ => 0,
    }
}

struct Planner<'a, I> {
    isa: I,
    kernel: &'a Kernel,
    arrangement: Arrangement,
    code: &'a Batched,
    assignment: &'a Assignment,
    /// The operation that makes each value.
    makers: Vec<Option<&'a Op>>,
    /// The first block of the plan for each block of the code.
    starts: Vec<usize>,
    plan: Plan,
    steps: Vec<Step>,
}

impl<'a, I: Isa> Planner<'a, I> {
    fn new(
        isa: I,
        kernel: &'a Kernel,
        arrangement: Arrangement,
        code: &'a Batched,
        assignment: &'a Assignment,
    ) -> Self {
        let mut makers = vec![None; code.function.types.len()];
        for instruction in code.function.instructions() {
            instruction
                .results
                .iter()
                .for_each(|result| makers[result.index()] = Some(&instruction.op));
        }
        let mut count = 0;
        let starts = code.function.blocks.iter().map(|block| {
            let pieces = 1 + block.instructions.iter().map(|it| barriers(&it.op)).sum::<usize>();
            crate::module::reserve(&mut count, pieces)
        });
        // The work-items of a sub-group exchange values within one batch.
        let needs_sub_groups = code.function.instructions().any(|it| {
            matches!(it.op, Op::Collective(Scope::SubGroup, _) | Op::Barrier(Scope::SubGroup))
        });
        let plan = Plan {
            prologue: Vec::new(),
            blocks: Vec::new(),
            lanes: assignment.lanes,
            batch_size: if kernel.settings().is_reference && !needs_sub_groups {
                1
            } else {
                assignment.lanes
            },
            register_lines: assignment.lines,
            stage_bytes: 0,
            pauses: false,
            cost: 0,
        };
        Self {
            isa,
            kernel,
            arrangement,
            code,
            assignment,
            makers,
            starts: starts.collect(),
            plan,
            steps: Vec::new(),
        }
    }

    fn plan(mut self) -> Plan {
        let polling = polling::latches(self.code);
        for id in self.code.function.block_ids() {
            let block = self.code.function.block(id);
            block.instructions.iter().for_each(|instruction| self.add(instruction));
            let weight = ITERATIONS.saturating_pow(self.code.loops.around(id).count() as u32);
            self.plan.cost =
                self.plan.cost.saturating_add(weight.saturating_mul(block.instructions.len() + 1));
            let leave = match block.exit {
                Exit::Jump(target) if polling.contains(&id) => Leave::Poll(self.edge(id, target)),
                Exit::Jump(target) => Leave::Jump(self.edge(id, target)),
                Exit::Branch { condition, then, otherwise } => {
                    let (then, otherwise) = (self.edge(id, then), self.edge(id, otherwise));
                    let condition = self.register(condition);
                    if condition.is_varying() {
                        self.steps.push(steps::test(self.isa, condition));
                        Leave::Split { then, otherwise }
                    } else {
                        Leave::Choose { condition, then, otherwise }
                    }
                }
                Exit::Return(_) => Leave::Return,
            };
            self.end_block(leave);
        }
        self.plan
    }

    fn register(&self, value: Value) -> Register {
        self.assignment.registers[value.index()].expect("every value that is used has a register")
    }

    fn end_block(&mut self, leave: Leave) {
        self.plan.pauses |= matches!(leave, Leave::Barrier | Leave::Poll(_));
        self.plan.blocks.push(Block { steps: std::mem::take(&mut self.steps), leave });
    }

    fn add(&mut self, instruction: &'a Instruction) {
        let Instruction { op, operands, results, location } = instruction;
        let types = |values: &[Value]| {
            values.iter().map(|&value| self.code.function.type_of(value)).collect()
        };
        let operation = Operation {
            op,
            operands: operands.iter().map(|&value| self.register(value)).collect(),
            results: results.iter().map(|&value| self.register(value)).collect(),
            operand_types: types(operands),
            result_types: types(results),
            makers: operands.iter().map(|operand| self.makers[operand.index()]).collect(),
            location: *location,
            kernel: self.kernel,
            arrangement: self.arrangement,
        };
        self.plan.stage_bytes = self.plan.stage_bytes.max(operation.stage_bytes());
        if let Op::Collective(Scope::WorkGroup, _) = op {
            self.steps.push(steps::contribute(operation.operands[0]));
            self.end_block(Leave::Barrier);
        }
        let is_fixed =
            results.first().is_some_and(|result| self.assignment.is_fixed[result.index()]);
        let steps = if is_fixed { &mut self.plan.prologue } else { &mut self.steps };
        steps.extend(steps::step(self.isa, &operation));
        if barriers(op) > 0 {
            self.end_block(Leave::Barrier);
        }
    }

    fn edge(&self, source: BlockId, target: BlockId) -> Edge {
        // All the lanes that will read a loop's phis come by each of its edges together. Other phis may hold the
        // values of lanes that came earlier.
        let is_masked = self.code.loops.headed_by(target).is_none();
        let moves = self.code.function.block(target).phis.iter().filter_map(|phi| {
            let &(_, input) = phi.inputs.iter().find(|(from, _)| *from == source)?;
            let (to, from) = (self.register(phi.result), self.register(input));
            (to != from).then(|| steps::copy(self.isa, to, from, is_masked))
        });
        Edge { moves: moves.collect(), target: self.starts[target.index()] }
    }
}
