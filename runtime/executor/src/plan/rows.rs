//! Finds the kernels that run faster in small batches.

use std::ops::Range;

use clspec_compiler::ir::{BinaryOp, Indexed, Instruction, Op, Space};
use clspec_compiler::optimize::batch::Batched;

/// The bytes between the rows of neighbouring work-items, for them to count as far apart.
const FAR_ROWS: Range<u64> = 512..1 << 31;

/// Whether each work-item walks along a row of its own, far from the others', with no barrier to wait at.
///
/// Then each needs a line of the cache for many iterations. Rows are often a power of two apart, which puts those lines
/// into a few sets, so a large batch would evict them before their next use.
pub(super) fn walks_far_rows(code: &Batched) -> bool {
    let Batched { function, loops, strides, .. } = code;
    let mut is_product = vec![false; function.types.len()];
    let mut homes = vec![None; function.types.len()];
    let mut found = false;
    for block in function.block_ids() {
        for Instruction { op, operands, results, .. } in &function.block(block).instructions {
            for result in results {
                is_product[result.index()] = *op == Op::Binary(BinaryOp::Multiply);
                homes[result.index()] = Some(block);
            }
            match (op, loops.innermost(block)) {
                (Op::Barrier(_), _) => return false,
                (Op::Gather(form), Some(it)) if form.access.space == Space::Global => {
                    let index = operands[Indexed::INDEX].index();
                    let is_far = match strides[index] {
                        Some(stride) => FAR_ROWS.contains(&stride.saturating_mul(form.scale)),
                        None => is_product[index],
                    };
                    found |= is_far && homes[index].is_some_and(|home| !it.contains(home));
                }
                _ => {}
            }
        }
    }
    found
}
