//! Unrolls short loops with constant counts, above all so that the private arrays that they index can become values.
//!
//! A loop is not replaced but peeled: copies of it run first. Folding then finds that the last copy leaves at once.
//! So a wrong count would only waste time.

use rustc_hash::FxHashMap;

use super::fold::fold;
use super::{Loop, Loops};
use crate::ir::{BlockId, Exit, Function, Instruction, Op, Space, Value};

const MAX_ITERATIONS: usize = 64;
/// How many instructions a loop may grow to, if it uses private memory and if not.
const MAX_WITH_ARRAYS: usize = 4096;
const MAX_PLAIN: usize = 512;
/// A function this large is not made larger, which bounds the time to compile it.
const MAX_FUNCTION: usize = 30_000;

/// A loop, and how many copies of it to make.
pub(super) type Peeling = (Loop, usize);

/// Picks among the innermost loops of a structured function with single assignments.
pub(super) fn choose(function: &Function) -> Vec<Peeling> {
    let loops = Loops::of(function);
    let is_innermost = |it: &Loop| it.blocks().all(|block| loops.innermost(block) == Some(*it));
    let candidates: Vec<Loop> =
        function.block_ids().filter_map(|it| loops.headed_by(it)).filter(is_innermost).collect();
    let constants: FxHashMap<Value, u64> =
        function.blocks[0].instructions.iter().filter_map(as_constant).collect();
    let mut total = function.instructions().count();
    let mut peelings = Vec::new();
    for candidate in candidates {
        let Some(count) = count_iterations(function, candidate, &constants) else { continue };
        let body = || candidate.blocks().flat_map(|block| &function.block(block).instructions);
        let uses_arrays = body().any(|it| match it.op {
            Op::Load(access) | Op::Store(access) => {
                matches!(access.space, Space::Private | Space::Generic)
            }
            _ => false,
        });
        let size = body().count() * count;
        if count <= 1
            || size <= if uses_arrays { MAX_WITH_ARRAYS } else { MAX_PLAIN }
                && total + size <= MAX_FUNCTION
        {
            total += size;
            peelings.push((candidate, count + 1));
        }
    }
    peelings
}

fn as_constant(instruction: &Instruction) -> Option<(Value, u64)> {
    let Op::Constant(bits) = instruction.op else { return None };
    Some((instruction.results[0], bits))
}

/// Runs the loop on the values that are constant, and counts how often it goes back before it is sure to leave.
fn count_iterations(
    function: &Function,
    it: Loop,
    constants: &FxHashMap<Value, u64>,
) -> Option<usize> {
    let mut known: FxHashMap<Value, u64> = FxHashMap::default();
    let lookup =
        |known: &FxHashMap<Value, u64>, value| known.get(value).or(constants.get(value)).copied();
    for iteration in 0..=MAX_ITERATIONS {
        let source = if iteration == 0 { it.preheader() } else { it.latch };
        let inputs = function.block(it.header).phis.iter().filter_map(|phi| {
            let (_, input) = phi.inputs.iter().find(|(from, _)| *from == source)?;
            Some((phi.result, lookup(&known, input)?))
        });
        known = inputs.collect();
        let mut has_known_exit = false;
        for block in it.blocks().map(|block| function.block(block)) {
            for Instruction { op, operands, results, .. } in &block.instructions {
                let bits: Option<Vec<u64>> =
                    operands.iter().map(|operand| lookup(&known, operand)).collect();
                if let (Some(bits), Some(&first), &[result]) =
                    (bits, operands.first(), &results[..])
                {
                    let folded = fold(op, &bits, function.type_of(first), function.type_of(result));
                    known.extend(folded.map(|bits| (result, bits)));
                }
            }
            if let Exit::Branch { ref condition, then, otherwise } = block.exit
                && !(it.contains(then) && it.contains(otherwise))
                && let Some(bits) = lookup(&known, condition)
            {
                if !it.contains(if bits == 0 { otherwise } else { then }) {
                    // An exit that only some paths reach proves nothing, and the loop would be peeled in every round.
                    return is_always_reached(function, it, block.exit.operands()[0])
                        .then_some(iteration);
                }
                has_known_exit = true;
            }
        }
        if !has_known_exit {
            return None;
        }
    }
    None
}

/// Whether no edge within the loop jumps over the block that branches on `condition`.
fn is_always_reached(function: &Function, it: Loop, condition: Value) -> bool {
    let mut furthest = it.header;
    for block in it.blocks() {
        let exit = &function.block(block).exit;
        if exit.operands() == [condition] {
            return furthest <= block;
        }
        furthest =
            exit.targets().filter(|&target| it.contains(target)).fold(furthest, BlockId::max);
    }
    false
}

/// Makes the copies, in a function with assignable values, where they need no new names.
pub(super) fn peel(function: &mut Function, peelings: &[Peeling]) {
    for &(it, copies) in peelings {
        let mut entrance = it.preheader();
        for _ in 0..copies {
            let shift = function.blocks.len() as u32 - it.header.0;
            function.blocks.extend_from_within(it.header.index()..=it.latch.index());
            for block in it.blocks() {
                let targets = function.block_mut(BlockId(block.0 + shift)).exit.targets_mut();
                targets
                    .filter(|target| **target > block && it.contains(**target))
                    .for_each(|it| it.0 += shift);
            }
            function.block_mut(entrance).exit = Exit::Jump(BlockId(it.header.0 + shift));
            entrance = BlockId(it.latch.0 + shift);
        }
    }
}
