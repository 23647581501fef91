//! Passes a whole function through the [`Builder`], which simplifies it.

use std::mem::take;

use super::builder::Builder;
use crate::ir::{Block, BlockId, Exit, Function, Instruction, Op, Phi, UnaryOp, Value, Values};

/// What to do with a branch whose condition is constant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Branches {
    /// Make it a jump. The function must then be structured again.
    Fold,
    Keep,
}

/// Rewrites each instruction in order. `replace` sees it first, and may build something else and return its results.
///
/// Returns whether a branch was folded.
pub(super) fn rewrite(
    function: &mut Function,
    branches: Branches,
    mut replace: impl FnMut(&mut Builder, &Instruction) -> Option<Values>,
) -> bool {
    let predecessors = function.predecessors();
    let mut builder = Builder::new(function, &predecessors);
    let mut renames = Renames((0..function.types.len() as u32).map(Value).collect());
    let mut final_memory = vec![0; function.blocks.len()];
    let mut has_folded = false;

    for id in function.block_ids() {
        let mut block = take(function.block_mut(id));
        // A block that cannot be reached is left as a bare return, so it no longer leads anywhere.
        let leads_here = |source: BlockId| source >= id || leads_to(function.block(source), id);
        if id.0 > 0
            && !predecessors[id.index()].iter().any(|&source| source < id && leads_here(source))
        {
            continue;
        }
        block.phis.iter_mut().for_each(|phi| phi.inputs.retain(|&(source, _)| leads_here(source)));
        block.phis.retain_mut(|phi| renames.is_needed(phi));

        builder.block = id;
        match predecessors[id.index()][..] {
            [only] => builder.memory = final_memory[only.index()],
            _ => builder.forget_memory(),
        }
        for mut instruction in take(&mut block.instructions) {
            instruction.operands.iter_mut().for_each(|operand| *operand = renames.of(*operand));
            builder.location = instruction.location;
            let old_results = instruction.results.clone();
            let new_results =
                replace(&mut builder, &instruction).unwrap_or_else(|| builder.add(instruction));
            old_results.iter().zip(new_results).for_each(|(old, new)| renames.0[old.index()] = new);
        }
        block.instructions = take(&mut builder.output);
        final_memory[id.index()] = builder.memory;
        has_folded |= simplify_exit(&mut block.exit, &renames, &builder, branches);
        *function.block_mut(id) = block;
    }

    has_folded |= finish_loop_phis(function, &mut renames) && branches == Branches::Fold;
    function.blocks[0].instructions.splice(..0, builder.prologue);
    function.types = builder.types;
    has_folded
}

fn leads_to(block: &Block, target: BlockId) -> bool {
    block.exit.targets().any(|it| it == target)
}

/// What each old value has become.
struct Renames(Vec<Value>);

impl Renames {
    fn of(&self, mut value: Value) -> Value {
        while let Some(&next) = self.0.get(value.index()).filter(|&&next| next != value) {
            value = next;
        }
        value
    }

    /// Renames a phi's inputs. If they are all one value, that replaces the phi.
    fn is_needed(&mut self, phi: &mut Phi) -> bool {
        phi.inputs.iter_mut().for_each(|(_, input)| *input = self.of(*input));
        let mut others =
            phi.inputs.iter().map(|&(_, input)| input).filter(|&input| input != phi.result);
        match others.next() {
            Some(first) if others.all(|input| input == first) => {
                self.0[phi.result.index()] = first;
                false
            }
            _ => true,
        }
    }
}

fn simplify_exit(
    exit: &mut Exit,
    renames: &Renames,
    builder: &Builder,
    branches: Branches,
) -> bool {
    let Exit::Branch { condition, then, otherwise } = exit else { return false };
    *condition = renames.of(*condition);
    if let Some((Op::Unary(UnaryOp::Not), operands)) = builder.definition(*condition) {
        *condition = operands[0];
        std::mem::swap(then, otherwise);
    }
    match builder.as_constant(*condition) {
        Some(bits) if branches == Branches::Fold => {
            *exit = Exit::Jump(if bits == 0 { *otherwise } else { *then });
            true
        }
        _ => false,
    }
}

/// Renames the inputs that come by a loop's back edge, now that they are known. Returns whether a phi went.
fn finish_loop_phis(function: &mut Function, renames: &mut Renames) -> bool {
    let mut has_removed = false;
    for id in function.block_ids().rev() {
        let mut phis = take(&mut function.block_mut(id).phis);
        let count = phis.len();
        phis.iter_mut()
            .for_each(|phi| phi.inputs.retain(|&(source, _)| leads_to(function.block(source), id)));
        phis.retain_mut(|phi| renames.is_needed(phi));
        has_removed |= phis.len() < count;
        function.block_mut(id).phis = phis;
    }
    if has_removed {
        function
            .blocks
            .iter_mut()
            .flat_map(Block::uses_mut)
            .for_each(|value| *value = renames.of(*value));
    }
    has_removed
}
