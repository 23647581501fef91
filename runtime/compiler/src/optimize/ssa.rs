//! Moves between assignable values and single assignments.

use std::mem::take;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::dominators::Dominators;
use crate::ir::{BlockId, Function, Instruction, Location, Op, Phi, Type, Value};

/// Renames the values of a structured function so that each is assigned once.
pub(super) fn enter(function: &mut Function) {
    let predecessors = function.predecessors();
    let dominators = Dominators::new(&predecessors);
    let merged = place_phis(function, &predecessors, &dominators);
    rename(function, &merged, &dominators);
}

/// Replaces each phi with assignments in the blocks that lead to it.
pub(super) fn leave(function: &mut Function) {
    for block in function.block_ids() {
        let mut arrivals = Vec::new();
        for Phi { result, inputs } in take(&mut function.block_mut(block).phis) {
            // The result itself may still be needed on the other edge of a predecessor, or by another phi.
            let carrier = function.new_value(function.type_of(result));
            for (source, input) in inputs {
                function.block_mut(source).instructions.push(Instruction::copy(carrier, input));
            }
            arrivals.push(Instruction::copy(result, carrier));
        }
        function.block_mut(block).instructions.splice(..0, arrivals);
    }
}

/// The blocks that assign to a value, and those that read it before assigning to it.
#[derive(Clone, Default)]
struct Mentions {
    writers: SmallVec<[BlockId; 2]>,
    readers: SmallVec<[BlockId; 2]>,
}

fn mentions(function: &Function) -> Vec<Mentions> {
    let mut all = vec![Mentions::default(); function.types.len()];
    for id in function.block_ids() {
        let block = function.block(id);
        let steps = block.instructions.iter().map(|it| (&it.operands[..], &it.results[..]));
        for (operands, results) in steps.chain([(block.exit.operands(), &[][..])]) {
            for operand in operands {
                let it = &mut all[operand.index()];
                if it.writers.last() != Some(&id) && it.readers.last() != Some(&id) {
                    it.readers.push(id);
                }
            }
            for result in results {
                let writers = &mut all[result.index()].writers;
                if writers.last() != Some(&id) {
                    writers.push(id);
                }
            }
        }
    }
    all
}

/// For each block, the values that need a phi there: those that are live, and that assignments reach by several paths.
fn place_phis(
    function: &Function,
    predecessors: &[Vec<BlockId>],
    dominators: &Dominators,
) -> Vec<Vec<Value>> {
    let frontiers = dominators.frontiers(predecessors);
    let mut merged = vec![Vec::new(); function.blocks.len()];
    // Each of these marks a block with the value that is being looked at, so that none has to be cleared.
    let [mut writes, mut is_live, mut is_seen] =
        [(); 3].map(|()| vec![None; function.blocks.len()]);
    for (index, Mentions { writers, readers }) in mentions(function).into_iter().enumerate() {
        let is_above_readers = |&writer: &BlockId| {
            readers.iter().all(|&reader| reader != writer && dominators.dominates(writer, reader))
        };
        if readers.is_empty() || writers.len() <= 1 && writers.iter().all(is_above_readers) {
            continue;
        }
        let value = Value(index as u32);
        writers.iter().for_each(|block| writes[block.index()] = Some(value));
        let mut pending = readers.to_vec();
        while let Some(block) = pending.pop() {
            if is_live[block.index()].replace(value) != Some(value) {
                pending.extend(
                    predecessors[block.index()]
                        .iter()
                        .filter(|it| writes[it.index()] != Some(value)),
                );
            }
        }
        pending.extend(writers);
        while let Some(block) = pending.pop() {
            for &join in &frontiers[block.index()] {
                if is_live[join.index()] == Some(value)
                    && is_seen[join.index()].replace(value) != Some(value)
                {
                    merged[join.index()].push(value);
                    pending.push(join);
                }
            }
        }
    }
    merged
}

/// The new name of each old value, at one point in a walk of the dominator tree.
struct Names {
    old_types: Vec<Type>,
    new_types: Vec<Type>,
    current: Vec<Option<Value>>,
    /// What each assignment replaced.
    history: Vec<(Value, Option<Value>)>,
    /// What an unassigned value of each type reads as.
    unset: FxHashMap<Type, Value>,
}

impl Names {
    fn fresh(&mut self, old: Value) -> Value {
        self.new_types.push(self.old_types[old.index()]);
        Value(self.new_types.len() as u32 - 1)
    }

    fn assign(&mut self, old: Value, new: Value) {
        self.history.push((old, self.current[old.index()].replace(new)));
    }

    fn read(&mut self, old: Value) -> Value {
        let ty = self.old_types[old.index()];
        self.current[old.index()].or_else(|| self.unset.get(&ty).copied()).unwrap_or_else(|| {
            let value = self.fresh(old);
            self.unset.insert(ty, value);
            value
        })
    }

    /// Renames an instruction's values. Returns false for a copy, which the new names make needless.
    fn rename(&mut self, instruction: &mut Instruction) -> bool {
        instruction.operands.iter_mut().for_each(|operand| *operand = self.read(*operand));
        if let (Op::Copy, &[source], &[target]) =
            (&instruction.op, &instruction.operands[..], &instruction.results[..])
            && self.new_types[source.index()] == self.old_types[target.index()]
        {
            self.assign(target, source);
            return false;
        }
        for result in &mut instruction.results {
            let new = self.fresh(*result);
            self.assign(std::mem::replace(result, new), new);
        }
        true
    }
}

fn rename(function: &mut Function, merged: &[Vec<Value>], dominators: &Dominators) {
    let mut names = Names {
        current: vec![None; function.types.len()],
        old_types: take(&mut function.types),
        new_types: Vec::new(),
        history: Vec::new(),
        unset: FxHashMap::default(),
    };
    for (block, values) in function.blocks.iter_mut().zip(merged) {
        block.phis = values
            .iter()
            .map(|&old| Phi { result: names.fresh(old), inputs: Vec::new() })
            .collect();
    }

    let mut scopes: Vec<(BlockId, usize)> = Vec::new();
    for id in dominators.preorder() {
        while let Some((_, length)) = scopes.pop_if(|(above, _)| !dominators.dominates(*above, id))
        {
            for (old, previous) in names.history.drain(length..).rev() {
                names.current[old.index()] = previous;
            }
        }
        scopes.push((id, names.history.len()));

        let block = function.block_mut(id);
        merged[id.index()]
            .iter()
            .zip(&block.phis)
            .for_each(|(&old, phi)| names.assign(old, phi.result));
        block.instructions.retain_mut(|instruction| names.rename(instruction));
        block.exit.operands_mut().iter_mut().for_each(|operand| *operand = names.read(*operand));
        for target in block.exit.targets() {
            for (&old, phi) in
                merged[target.index()].iter().zip(&mut function.block_mut(target).phis)
            {
                phi.inputs.push((id, names.read(old)));
            }
        }
    }

    let make = |&value: &Value| Instruction::new(Op::Unset, &[], &[value], Location::default());
    function.blocks[0].instructions.splice(..0, names.unset.values().map(make));
    function.types = names.new_types;
}
