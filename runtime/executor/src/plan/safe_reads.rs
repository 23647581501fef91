//! Finds the reads that cannot race, so that a checked kernel need not watch them.
//!
//! A read is safe if nothing writes its buffer. One of local memory is also safe if its *interval* has no write.
//! Barriers that order local memory cut a kernel into intervals: work-items can be in two pieces of code at once only
//! if some path joins those, forwards or backwards, with no such barrier.

use clspec_compiler::ir::{Function, Indexed, Instruction, Op, Scope, Space};

use super::Facts;
use crate::check::fence_flags;

/// For each instruction of the function in order, whether it is such a read.
pub(super) fn find(function: &Function, facts: &Facts<'_>, unwatched: &[u32]) -> Vec<bool> {
    let [local_fence, _] = fence_flags();
    let cuts = |it: &Instruction| {
        it.op == Op::Barrier(Scope::WorkGroup)
            && facts[it.operands[0]].constant().is_some_and(|flags| flags & local_fence != 0)
    };
    // Each block starts a piece, which has the block's number, and each barrier starts another.
    let mut neighbours = vec![Vec::new(); function.blocks.len()];
    let (mut piece_of, mut written) = (Vec::new(), Vec::new());
    for (mut piece, block) in function.blocks.iter().enumerate() {
        for instruction in &block.instructions {
            if cuts(instruction) {
                piece = neighbours.len();
                neighbours.push(Vec::new());
            }
            if may_write_local(&instruction.op) {
                written.push(piece);
            }
            piece_of.push(piece);
        }
        for target in block.exit.targets() {
            neighbours[piece].push(target.index());
            neighbours[target.index()].push(piece);
        }
    }

    let mut is_written = vec![false; neighbours.len()];
    while let Some(piece) = written.pop() {
        if !std::mem::replace(&mut is_written[piece], true) {
            written.extend(&neighbours[piece]);
        }
    }
    let is_safe = |(instruction, piece): (&Instruction, usize)| {
        let Op::Gather(form) = instruction.op else { return false };
        let base = facts[instruction.operands[Indexed::BASE]].maker;
        matches!(base, Some(Op::Argument(index)) if unwatched.contains(index))
            || form.access.space == Space::Local && !is_written[piece]
    };
    function.instructions().zip(piece_of).map(is_safe).collect()
}

/// Whether `read` is aligned whatever its index is.
pub(super) fn is_aligned(read: &Instruction, facts: &Facts<'_>) -> bool {
    let Op::Gather(form @ Indexed { access, offset, .. }) = read.op else { return false };
    let part = |position: usize| &facts[read.operands[position]];
    let has_no_index =
        part(Indexed::INDEX).is_zero() && part(Indexed::ADDEND).is_zero() && form.displacement == 0;
    let scale = if has_no_index { 0 } else { form.scale };
    part(Indexed::BASE).is_at_start()
        && part(Indexed::DISTANCE).is_zero()
        && (offset | scale).is_multiple_of(access.align.max(1).into())
}

fn may_write_local(op: &Op) -> bool {
    match op {
        Op::Scatter(form) | Op::Update(form, _) => {
            matches!(form.access.space, Space::Local | Space::Generic)
        }
        _ => matches!(op, Op::CopyMemory { .. } | Op::ZeroMemory { .. } | Op::GroupCopy { .. }),
    }
}
