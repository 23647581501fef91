//! Finds the loops that may be waiting for another work-item, such as a spin lock's.
//!
//! In lock step the work-item that holds a lock waits for those that want it. So such a loop must be able to pause.

use std::collections::BTreeSet;

use clspec_compiler::ir::{BlockId, Indexed, Op};
use clspec_compiler::optimize::batch::Batched;

/// The latches of the loops in which a branch depends on an atomic or volatile read.
pub(super) fn latches(code: &Batched) -> BTreeSet<BlockId> {
    let is_poll = |op: &Op| match op {
        Op::Gather(Indexed { access, .. }) => access.is_volatile,
        _ => matches!(op, Op::Update(..)),
    };
    let mut latches = BTreeSet::new();
    if !code.function.instructions().any(|it| is_poll(&it.op)) {
        return latches;
    }
    // For each value, the last block with a read that it depends on.
    let mut polls: Vec<Option<BlockId>> = vec![None; code.function.types.len()];
    // The second pass follows what the first carried round a loop.
    for id in code.function.block_ids().chain(code.function.block_ids()) {
        let block = code.function.block(id);
        for phi in &block.phis {
            polls[phi.result.index()] =
                phi.inputs.iter().filter_map(|(_, input)| polls[input.index()]).max();
        }
        for instruction in &block.instructions {
            let inherited =
                instruction.operands.iter().filter_map(|operand| polls[operand.index()]);
            let poll = inherited.chain(is_poll(&instruction.op).then_some(id)).max();
            instruction.results.iter().for_each(|result| polls[result.index()] = poll);
        }
        for poll in block.exit.operands().iter().filter_map(|condition| polls[condition.index()]) {
            latches.extend(code.loops.around(id).find(|it| it.contains(poll)).map(|it| it.latch));
        }
    }
    latches
}
