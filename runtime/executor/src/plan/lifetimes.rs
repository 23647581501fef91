//! From where to where, in the order of the blocks, each value needs its register.

use std::ops::RangeInclusive;

use clspec_compiler::ir::{BlockId, Function, Instruction, Op, Value};
use clspec_compiler::optimize::Loop;
use clspec_compiler::optimize::batch::Batched;

/// Each instruction has two points: one where it reads and one where it writes. So has each block's exit.
pub(super) type Point = u32;

pub(super) struct Lifetimes {
    /// `None` for a value that no instruction or phi makes.
    pub spans: Vec<Option<RangeInclusive<Point>>>,
    /// The phi whose register a value shares, so that going round the loop needs no move.
    pub shares: Vec<Option<Value>>,
    /// Where each block starts, and then where the last ends.
    starts: Vec<Point>,
    homes: Vec<BlockId>,
    /// For a loop's phi, the last use within the loop.
    last_in_loop: Vec<Point>,
}

/// Whether the step for `op` reads each strip of its operands before it writes that of its result.
fn can_work_in_place(op: &Op) -> bool {
    matches!(
        op,
        Op::Copy
            | Op::Unary(_)
            | Op::Binary(_)
            | Op::MultiplyAdd
            | Op::Select
            | Op::PointerAdd
            | Op::Pure(_)
    )
}

impl Lifetimes {
    /// A value that `is_fixed` shares its register with no phi.
    pub fn of(code: &Batched, is_fixed: &[bool]) -> Self {
        let function = &code.function;
        let mut end = 0;
        let sizes =
            function.blocks.iter().map(|block| 2 * (block.instructions.len() + 1)).chain([0]);
        let count = function.types.len();
        let mut lifetimes = Self {
            spans: vec![None; count],
            shares: vec![None; count],
            starts: sizes.map(|size| crate::module::reserve(&mut end, size) as Point).collect(),
            homes: vec![BlockId(0); count],
            last_in_loop: vec![0; count],
        };
        lifetimes.note_definitions(code);
        lifetimes.note_uses(code);
        for it in function.block_ids().filter_map(|block| code.loops.headed_by(block)) {
            lifetimes.share_with_phis(code, it, is_fixed);
        }
        lifetimes
    }

    fn start(&self, block: BlockId) -> Point {
        self.starts[block.index()]
    }

    /// Where a block's exit reads, and where its edges write.
    fn end(&self, block: BlockId) -> Point {
        self.starts[block.index() + 1] - 1
    }

    fn cover(&mut self, value: Value, point: Point) {
        let span = self.spans[value.index()].get_or_insert(point..=point);
        *span = point.min(*span.start())..=point.max(*span.end());
    }

    fn instructions<'a>(
        &self,
        function: &'a Function,
        block: BlockId,
    ) -> impl Iterator<Item = (Point, &'a Instruction)> + use<'a> {
        (self.start(block)..).step_by(2).zip(&function.block(block).instructions)
    }

    fn note_definitions(&mut self, code: &Batched) {
        for block in code.function.block_ids() {
            for phi in &code.function.block(block).phis {
                self.homes[phi.result.index()] = block;
                self.cover(phi.result, self.start(block));
                for &(source, _) in &phi.inputs {
                    self.cover(phi.result, self.end(source));
                    // Lanes that left a loop keep their value here while the others go round.
                    if let Some(left) = code.loops.between(source, block).last() {
                        self.cover(phi.result, self.start(left.header));
                    }
                }
            }
            for (point, instruction) in self.instructions(&code.function, block) {
                for &result in &instruction.results {
                    self.homes[result.index()] = block;
                    self.cover(result, point + Point::from(can_work_in_place(&instruction.op)));
                    self.cover(result, point + 1);
                }
            }
        }
    }

    fn note_uses(&mut self, code: &Batched) {
        let function = &code.function;
        let retained =
            function.instructions().filter(|it| it.op == Op::Retain).map(|it| it.results[0]);
        let mut is_retained = vec![false; function.types.len()];
        retained.for_each(|value| is_retained[value.index()] = true);

        for block in function.block_ids() {
            let inputs = function.block(block).phis.iter().flat_map(|phi| &phi.inputs);
            let mut uses: Vec<_> =
                inputs.map(|&(source, input)| (input, source, self.end(source))).collect();
            for (point, instruction) in self.instructions(function, block) {
                uses.extend(instruction.operands.iter().map(|&operand| (operand, block, point)));
            }
            uses.extend(
                function
                    .block(block)
                    .exit
                    .operands()
                    .iter()
                    .map(|&it| (it, block, self.end(block))),
            );

            for (value, user, point) in uses {
                let home = self.homes[value.index()];
                // A value from outside a loop is needed again in the next iteration.
                let point = code
                    .loops
                    .between(user, home)
                    .last()
                    .map_or(point, |entered| self.end(entered.latch));
                self.cover(value, point);
                match code.loops.between(home, user).last() {
                    Some(left) if is_retained[value.index()] => {
                        self.cover(value, self.start(left.header))
                    }
                    Some(_) => {}
                    None => {
                        self.last_in_loop[value.index()] =
                            self.last_in_loop[value.index()].max(point)
                    }
                }
            }
        }
    }

    /// Lets the next value of each of a loop's phis overwrite the phi, where nothing needs the old one any more.
    fn share_with_phis(&mut self, code: &Batched, it: Loop, is_fixed: &[bool]) {
        let function = &code.function;
        let is_exit = |block: &BlockId| {
            function.block(*block).exit.targets().any(|target| !it.contains(target))
        };
        let last_exit = it.blocks().filter(is_exit).last().map_or(0, |block| self.end(block));
        for phi in &function.block(it.header).phis {
            let Some(&(_, next)) = phi.inputs.iter().find(|(source, _)| *source == it.latch) else {
                continue;
            };
            let (old, new) = (phi.result.index(), next.index());
            let (Some(old_span), Some(new_span)) =
                (self.spans[old].clone(), self.spans[new].clone())
            else {
                continue;
            };
            let is_used_afterwards = *old_span.end() > self.end(it.latch);
            let last_needed =
                self.last_in_loop[old].max(if is_used_afterwards { last_exit } else { 0 });
            if code.loops.innermost(self.homes[new]) == Some(it)
                && *new_span.start() > last_needed.max(self.start(it.header))
                && *new_span.end() <= self.end(it.latch)
                && code.is_varying[old] == code.is_varying[new]
                && self.shares[new].is_none()
                && !is_fixed[new]
            {
                self.shares[new] = Some(phi.result);
            }
        }
    }
}
