//! Which blocks every path to a block passes through, for a function in [`structure`](super::structure)'s order.

use crate::ir::BlockId;

pub(super) struct Dominators {
    parents: Vec<BlockId>,
    /// Each block's place in a walk of the tree, and how many blocks its subtree has.
    spans: Vec<(u32, u32)>,
}

impl Dominators {
    pub fn new(predecessors: &[Vec<BlockId>]) -> Self {
        let count = predecessors.len();
        let mut parents = vec![BlockId(0); count];
        for block in 1..count {
            // Starting from the last predecessor keeps a long `else if` chain linear.
            let forward =
                predecessors[block].iter().rev().copied().filter(|from| from.index() < block);
            let common = forward.reduce(|mut a, mut b| {
                while a != b {
                    let later = if a > b { &mut a } else { &mut b };
                    *later = parents[later.index()];
                }
                a
            });
            parents[block] = common.unwrap_or(BlockId(0));
        }

        let mut spans = vec![(0, 1); count];
        for block in (1..count).rev() {
            spans[parents[block].index()].1 += spans[block].1;
        }
        let mut next_child = vec![1; count];
        for block in 1..count {
            let parent = parents[block].index();
            spans[block].0 = spans[parent].0 + next_child[parent];
            next_child[parent] += spans[block].1;
        }
        Self { parents, spans }
    }

    pub fn dominates(&self, above: BlockId, below: BlockId) -> bool {
        let (start, len) = self.spans[above.index()];
        self.spans[below.index()].0.wrapping_sub(start) < len
    }

    /// Every block, with each followed by all that it dominates.
    pub fn preorder(&self) -> Vec<BlockId> {
        let mut order = vec![BlockId(0); self.spans.len()];
        for (block, &(place, _)) in self.spans.iter().enumerate() {
            order[place as usize] = BlockId(block as u32);
        }
        order
    }

    /// For each block, the first blocks after it that can also be reached without it.
    pub fn frontiers(&self, predecessors: &[Vec<BlockId>]) -> Vec<Vec<BlockId>> {
        let mut frontiers = vec![Vec::new(); predecessors.len()];
        for (join, sources) in
            predecessors.iter().enumerate().filter(|(_, sources)| sources.len() > 1)
        {
            let join = BlockId(join as u32);
            for &source in sources {
                let mut block = source;
                while block != self.parents[join.index()]
                    && frontiers[block.index()].last() != Some(&join)
                {
                    frontiers[block.index()].push(join);
                    block = self.parents[block.index()];
                }
            }
        }
        frontiers
    }
}
