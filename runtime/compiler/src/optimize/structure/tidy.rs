//! Removes blocks that are unreachable, empty, or just the second half of another.

use std::mem::take;

use crate::ir::{BlockId, Exit, Function};

pub(super) fn tidy(function: &mut Function) {
    skip_empty_blocks(function);
    keep_in_order(function, &reachable(function));
    join_straight_lines(function);
    keep_in_order(function, &reachable(function));
}

/// Renumbers the blocks as `order` lists them, and drops the others.
pub(super) fn keep_in_order(function: &mut Function, order: &[BlockId]) {
    let mut renumbered = vec![BlockId(0); function.blocks.len()];
    for (place, block) in order.iter().enumerate() {
        renumbered[block.index()] = BlockId(place as u32);
    }
    function.blocks = order.iter().map(|&block| take(function.block_mut(block))).collect();
    for block in &mut function.blocks {
        block.exit.targets_mut().for_each(|target| *target = renumbered[target.index()]);
    }
}

fn reachable(function: &Function) -> Vec<BlockId> {
    let mut is_reached = vec![false; function.blocks.len()];
    let mut pending = vec![BlockId(0)];
    while let Some(block) = pending.pop() {
        if !std::mem::replace(&mut is_reached[block.index()], true) {
            pending.extend(function.block(block).exit.targets());
        }
    }
    function.block_ids().filter(|block| is_reached[block.index()]).collect()
}

fn skip_empty_blocks(function: &mut Function) {
    let mut destinations: Vec<Option<BlockId>> = vec![None; function.blocks.len()];
    let mut path = Vec::new();
    for start in function.block_ids() {
        let mut block = start;
        while destinations[block.index()].is_none() {
            // Until the path is resolved each block on it leads to itself, which ends an empty endless loop.
            destinations[block.index()] = Some(block);
            path.push(block);
            match function.block(block) {
                it if !it.instructions.is_empty() => break,
                it => match it.exit {
                    Exit::Jump(next) => block = next,
                    _ => break,
                },
            }
        }
        let end = destinations[block.index()];
        path.drain(..).for_each(|block| destinations[block.index()] = end);
    }
    for block in &mut function.blocks {
        block
            .exit
            .targets_mut()
            .for_each(|target| *target = destinations[target.index()].unwrap_or(*target));
        if let Exit::Branch { then, otherwise, .. } = block.exit
            && then == otherwise
        {
            block.exit = Exit::Jump(then);
        }
    }
}

fn join_straight_lines(function: &mut Function) {
    let predecessors = function.predecessors();
    let continuation = |function: &Function, block: BlockId| match function.block(block).exit {
        Exit::Jump(next) if predecessors[next.index()].len() == 1 => Some(next),
        _ => None,
    };
    let mut starts_a_line = vec![true; function.blocks.len()];
    for next in function.block_ids().filter_map(|block| continuation(function, block)) {
        starts_a_line[next.index()] = false;
    }
    for block in function.block_ids().filter(|block| starts_a_line[block.index()]) {
        while let Some(next) = continuation(function, block) {
            let mut next = take(function.block_mut(next));
            let block = function.block_mut(block);
            block.instructions.append(&mut next.instructions);
            block.exit = next.exit;
        }
    }
}
