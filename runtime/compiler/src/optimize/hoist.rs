//! Moves each pure instruction out of the loops in which its operands do not change.

use super::Loops;
use crate::ir::{BlockId, Function};

pub(super) fn hoist(function: &mut Function) {
    let loops = Loops::of(function);
    let mut homes = vec![BlockId(0); function.types.len()];
    for block in function.block_ids() {
        function.block(block).phis.iter().for_each(|phi| homes[phi.result.index()] = block);
        for instruction in std::mem::take(&mut function.block_mut(block).instructions) {
            let latest = instruction
                .operands
                .iter()
                .map(|operand| homes[operand.index()])
                .max()
                .unwrap_or(BlockId(0));
            let outermost =
                loops.between(block, latest).last().filter(|_| instruction.op.is_pure());
            let home = outermost.map_or(block, |it| it.preheader());
            instruction.results.iter().for_each(|result| homes[result.index()] = home);
            function.block_mut(home).instructions.push(instruction);
        }
    }
}
