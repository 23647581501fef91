//! Decides when each instruction runs, before values are given registers.

use std::mem::take;

use clspec_compiler::ir::{Instruction, Lane, Location, Op, Type, Value};
use clspec_compiler::optimize::batch::Batched;

/// When a value is computed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Timing {
    /// Once for each set of registers, since it is the same throughout a launch.
    Once,
    /// When a batch starts.
    EachBatch,
    /// When a batch starts, unless its work-items have the same places in their tile as those of the last one.
    EachShape,
    /// Where its instruction stands.
    InPlace,
}

pub(super) fn timings(code: &Batched) -> Vec<Timing> {
    let mut timings = vec![Timing::InPlace; code.function.types.len()];
    for Instruction { op, operands, results, .. } in code.function.instructions() {
        let is_fixed =
            op.is_pure() && operands.iter().all(|it| timings[it.index()] == Timing::Once);
        for result in results {
            timings[result.index()] = match op {
                Op::Lane(_) => Timing::EachShape,
                Op::Field(field) if !field.is_fixed() => Timing::EachBatch,
                _ if is_fixed && !code.is_varying[result.index()] => Timing::Once,
                _ => Timing::InPlace,
            };
        }
    }
    timings
}

/// Adds the value that says which of a batch's groups each lane is in.
pub(super) fn add_slot(code: &mut Batched, has_whole_spans: bool) -> Value {
    let slot = code.function.new_value(Type::I32);
    code.is_varying.push(true);
    code.strides.push(has_whole_spans.then_some(0));
    let instruction = Instruction::new(Op::Lane(Lane::Slot), &[], &[slot], Location::default());
    code.function.blocks[0].instructions.insert(0, instruction);
    slot
}

/// Moves uniform instructions as early in their blocks as they can go, so that the varying ones make long runs.
pub(super) fn uniform_first(code: &mut Batched) {
    for block in &mut code.function.blocks {
        let (mut varying, mut has_effect) = (Vec::new(), false);
        for instruction in take(&mut block.instructions) {
            let is_uniform =
                instruction.results.first().is_some_and(|it| !code.is_varying[it.index()]);
            if !is_uniform {
                has_effect |= instruction.op.has_effect();
                varying.push(instruction);
                continue;
            }
            if instruction.op.has_effect() || has_effect && !instruction.op.is_pure() {
                block.instructions.append(&mut varying);
                has_effect = false;
            }
            block.instructions.push(instruction);
        }
        block.instructions.append(&mut varying);
    }
}

/// Copies each phi that another of the same loop takes as its next value, so that the moves can run in any order.
pub(super) fn separate_phis(code: &mut Batched) {
    let Batched { function, loops, is_varying, strides } = code;
    for it in function.block_ids().filter_map(|block| loops.headed_by(block)) {
        let mut phis = std::mem::take(&mut function.block_mut(it.header).phis);
        let mut results: Vec<Value> = phis.iter().map(|phi| phi.result).collect();
        results.sort_unstable();
        let inputs = phis.iter_mut().flat_map(|phi| &mut phi.inputs).map(|(_, input)| input);
        for input in inputs.filter(|input| results.binary_search(input).is_ok()) {
            let copy = function.new_value(function.type_of(*input));
            is_varying.push(is_varying[input.index()]);
            strides.push(strides[input.index()]);
            function.block_mut(it.latch).instructions.push(Instruction::copy(copy, *input));
            *input = copy;
        }
        function.block_mut(it.header).phis = phis;
    }
}
