//! Saves the values that work-items take out of a loop while others stay in it.
//!
//! An instruction writes its result for idle work-items too, which is what makes it a plain vector loop. So the next
//! iteration would overwrite what those that have left still need.

use rustc_hash::{FxHashMap, FxHashSet};

use super::divergence::Divergence;
use crate::ir::{BlockId, Function, Instruction, Location, Op, Value};

pub(super) fn retain_across_loops(function: &mut Function, divergence: &Divergence) {
    let mut retained: FxHashMap<Value, Value> = FxHashMap::default();
    let saved = function.instructions().filter(|it| it.op == Op::Retain).map(|it| it.results[0]);
    let saved: FxHashSet<Value> = saved.collect();
    let Function { types, blocks, .. } = function;
    for (index, block) in blocks.iter_mut().enumerate() {
        let here = BlockId(index as u32);
        // A phi takes its input on the edge, before the source's loop goes on.
        let inputs = block
            .phis
            .iter_mut()
            .flat_map(|phi| &mut phi.inputs)
            .map(|(source, input)| (*source, input));
        let operands = block
            .instructions
            .iter_mut()
            .flat_map(|it| &mut it.operands)
            .chain(block.exit.operands_mut());
        for (user, value) in inputs.chain(operands.map(|operand| (here, operand))) {
            if divergence.is_stale_in(*value, user) && !saved.contains(value) {
                *value = *retained.entry(*value).or_insert_with(|| {
                    types.push(types[value.index()]);
                    Value(types.len() as u32 - 1)
                });
            }
        }
    }

    let mut retained: Vec<(Value, Value)> = retained.into_iter().collect();
    retained.sort_unstable();
    for (value, copy) in retained {
        let instruction = Instruction::new(Op::Retain, &[value], &[copy], Location::default());
        function.block_mut(divergence.homes[value.index()]).instructions.push(instruction);
    }
}
