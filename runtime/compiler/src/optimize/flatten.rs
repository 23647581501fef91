//! Replaces short branches with selections, since running both sides costs a batch less than splitting it.

use std::mem::take;

use crate::ir::{
    BinaryOp, BlockId, Exit, Function, Instruction, Location, Op, Type, UnaryOp, Value,
};

/// How many instructions a side may have.
const MAX_SIDE: usize = 8;

/// Returns whether anything changed. The function must then be structured again.
pub(super) fn flatten(function: &mut Function) -> bool {
    let entrances = function.predecessors().iter().map(Vec::len).collect();
    let mut flattener = Flattener { function, entrances };
    let mut has_changed = false;
    // Going backwards does the inner branches of a nest first.
    for block in flattener.function.block_ids().rev() {
        while flattener.join_conditions(block) || flattener.select(block) {
            has_changed = true;
        }
    }
    has_changed
}

struct Flattener<'a> {
    function: &'a mut Function,
    /// How many edges lead to each block.
    entrances: Vec<usize>,
}

impl Flattener<'_> {
    /// Whether `side`, which one branch leads to, is cheap and harmless to run for every work-item.
    fn can_always_run(&self, side: BlockId) -> bool {
        let is_cheap = |op: &Op| match op {
            Op::Pure(_) => false,
            Op::Binary(op) => !matches!(
                op,
                BinaryOp::Divide
                    | BinaryOp::DivideUnsigned
                    | BinaryOp::Remainder
                    | BinaryOp::RemainderUnsigned
            ),
            _ => op.is_pure(),
        };
        let block = self.function.block(side);
        self.entrances[side.index()] == 1
            && block.phis.is_empty()
            && block.instructions.len() <= MAX_SIDE
            && block.instructions.iter().all(|it| is_cheap(&it.op))
    }

    fn append(&mut self, block: BlockId, op: Op, operands: &[Value], ty: Type) -> Value {
        let result = self.function.new_value(ty);
        let instruction = Instruction::new(op, operands, &[result], Location::default());
        self.function.block_mut(block).instructions.push(instruction);
        result
    }

    /// Moves the code of `source` to the end of `block`, and returns its exit.
    fn absorb(&mut self, block: BlockId, source: BlockId) -> Exit {
        let source = take(self.function.block_mut(source));
        let arrivals = source.phis.iter().map(|phi| Instruction::copy(phi.result, phi.inputs[0].1));
        self.function.block_mut(block).instructions.extend(arrivals.chain(source.instructions));
        source.exit
    }

    /// Makes the phis of `target` take from `block` what they took from `source`.
    fn inherit_edge(&mut self, block: BlockId, source: BlockId, target: BlockId) {
        let inputs =
            self.function.block_mut(target).phis.iter_mut().flat_map(|phi| &mut phi.inputs);
        inputs.filter(|(from, _)| *from == source).for_each(|(from, _)| *from = block);
    }

    /// Makes the phis of `target` take one input from `block`, chosen between those from two `sources`.
    fn merge_edges(
        &mut self,
        block: BlockId,
        condition: Value,
        sources: [BlockId; 2],
        target: BlockId,
    ) {
        let mut phis = take(&mut self.function.block_mut(target).phis);
        for phi in &mut phis {
            let [a, b] = sources.map(|source| {
                let place = phi.inputs.iter().position(|&(from, _)| from == source);
                phi.inputs.swap_remove(place.expect("a phi has an input for each edge")).1
            });
            phi.inputs.push((
                block,
                self.append(block, Op::Select, &[condition, a, b], self.function.type_of(a)),
            ));
        }
        self.function.block_mut(target).phis = phis;
        self.entrances[target.index()] -= 1;
    }

    /// `if (c) x = a; else x = b;` and the same with one side.
    fn select(&mut self, block: BlockId) -> bool {
        let Exit::Branch { condition, then, otherwise } = self.function.block(block).exit else {
            return false;
        };
        let follow = |side: BlockId| match self.function.block(side).exit {
            Exit::Jump(next) if next > side && self.can_always_run(side) => (side, next),
            _ => (block, side),
        };
        let ((first, join), (second, other_join)) = (follow(then), follow(otherwise));
        if join != other_join || first == second {
            return false;
        }
        for side in [first, second].into_iter().filter(|&side| side != block) {
            self.absorb(block, side);
        }
        self.merge_edges(block, condition, [first, second], join);
        self.function.block_mut(block).exit = Exit::Jump(join);
        // Only a small join is taken in, so that a long run of branches is not moved again and again.
        if self.entrances[join.index()] == 1
            && self.function.block(join).instructions.len() <= MAX_SIDE
        {
            let exit = self.absorb(block, join);
            exit.targets().for_each(|target| self.inherit_edge(block, join, target));
            self.function.block_mut(block).exit = exit;
        }
        true
    }

    /// `if (a && b)` and `if (a || b)`.
    fn join_conditions(&mut self, block: BlockId) -> bool {
        let Exit::Branch { condition, then, otherwise } = self.function.block(block).exit else {
            return false;
        };
        for (side, shared) in [(then, otherwise), (otherwise, then)] {
            let Exit::Branch { condition: second, then: second_then, otherwise: second_otherwise } =
                self.function.block(side).exit
            else {
                continue;
            };
            if !self.can_always_run(side) || (shared == second_then) == (shared == second_otherwise)
            {
                continue;
            }
            let beyond = if shared == second_then { second_otherwise } else { second_then };
            self.absorb(block, side);
            let mut holds = |condition: Value, is_as_written: bool| match is_as_written {
                true => condition,
                false => self.append(block, Op::Unary(UnaryOp::Not), &[condition], Type::Bool),
            };
            let (enters_side, goes_beyond) =
                (holds(condition, side == then), holds(second, beyond == second_then));
            let both = self.append(
                block,
                Op::Binary(BinaryOp::And),
                &[enters_side, goes_beyond],
                Type::Bool,
            );
            self.merge_edges(block, enters_side, [side, block], shared);
            self.inherit_edge(block, side, beyond);
            self.function.block_mut(block).exit =
                Exit::Branch { condition: both, then: beyond, otherwise: shared };
            return true;
        }
        false
    }
}
