//! Finds the values that can differ between the work-items of a batch. The others are computed once.
//!
//! A value varies if it depends on one that does; if it is a phi where the two sides of a varying branch meet; or if
//! it is used after a loop that work-items leave in different iterations.

use std::collections::BTreeMap;

use super::Arrangement;
use crate::ir::{BlockId, Exit, Function, Indexed, Instruction, Op, Space, Value};
use crate::optimize::{Loop, Loops};

pub(super) struct Divergence {
    pub loops: Loops,
    pub is_varying: Vec<bool>,
    /// The block that makes each value.
    pub homes: Vec<BlockId>,
    /// By block: whether its branch varies, whether split work-items meet in it, and whether it is the header of a
    /// loop that they leave at different times.
    splits: Vec<bool>,
    is_meeting: Vec<bool>,
    is_left_apart: Vec<bool>,
}

impl Divergence {
    pub fn of(function: &Function, arrangement: Arrangement) -> Self {
        let mut homes = vec![BlockId(0); function.types.len()];
        for id in function.block_ids() {
            let block = function.block(id);
            let results = block.instructions.iter().flat_map(|it| &it.results);
            results
                .chain(block.phis.iter().map(|phi| &phi.result))
                .for_each(|value| homes[value.index()] = id);
        }
        let by_block = vec![false; function.blocks.len()];
        let mut divergence = Self {
            loops: Loops::of(function),
            is_varying: vec![false; function.types.len()],
            homes,
            splits: by_block.clone(),
            is_meeting: by_block.clone(),
            is_left_apart: by_block,
        };
        while divergence.spread(function, arrangement) {}
        divergence
    }

    /// Whether `value` comes from a loop that work-items leave at different times before they reach `user`.
    pub fn is_stale_in(&self, value: Value, user: BlockId) -> bool {
        self.loops
            .between(self.homes[value.index()], user)
            .any(|it| self.is_left_apart[it.header.index()])
    }

    fn varies_in(&self, value: Value, user: BlockId) -> bool {
        self.is_varying[value.index()] || self.is_stale_in(value, user)
    }

    fn mark(&mut self, value: Value) -> bool {
        !std::mem::replace(&mut self.is_varying[value.index()], true)
    }

    /// One pass over the function. Returns whether it found anything new.
    fn spread(&mut self, function: &Function, arrangement: Arrangement) -> bool {
        let mut has_changed = false;
        for id in function.block_ids() {
            let block = function.block(id);
            for phi in &block.phis {
                if self.is_meeting[id.index()]
                    || phi.inputs.iter().any(|&(_, input)| self.varies_in(input, id))
                {
                    has_changed |= self.mark(phi.result);
                }
            }
            for Instruction { op, operands, results, .. } in &block.instructions {
                if always_varies(op, arrangement)
                    || operands.iter().any(|&operand| self.varies_in(operand, id))
                {
                    results.iter().for_each(|&result| has_changed |= self.mark(result));
                }
            }
            if let Exit::Branch { condition, .. } = block.exit
                && !self.splits[id.index()]
                && self.varies_in(condition, id)
            {
                self.splits[id.index()] = true;
                self.follow_split(function, id);
                has_changed = true;
            }
        }
        has_changed
    }

    /// Follows the two sides of a varying branch, in the order in which they run, until they are one again.
    fn follow_split(&mut self, function: &Function, branch: BlockId) {
        // Where work-items wait, and the last block in which they were split or met. The same origin means no meeting.
        let mut waiting = BTreeMap::new();
        for target in function.block(branch).exit.targets() {
            self.arrive(function, &mut waiting, target, target);
        }
        while waiting.len() > 1 {
            let Some((block, origin)) = waiting.pop_first() else { break };
            match self.loops.innermost(block).filter(|it| it.latch == block) {
                // Some go round again while others wait outside. The same can then happen at any exit.
                Some(it) if it.contains(branch) => {
                    self.is_left_apart[it.header.index()] = true;
                    for exit in exits(function, it) {
                        self.is_meeting[exit.index()] = true;
                        self.arrive(function, &mut waiting, exit, exit);
                    }
                }
                Some(_) => {}
                None => {
                    for target in function.block(block).exit.targets() {
                        self.arrive(function, &mut waiting, target, origin);
                    }
                }
            }
        }
    }

    fn arrive(
        &mut self,
        function: &Function,
        waiting: &mut BTreeMap<BlockId, BlockId>,
        block: BlockId,
        origin: BlockId,
    ) {
        // Work-items that just return never meet the others again.
        if function.block(block).instructions.is_empty()
            && matches!(function.block(block).exit, Exit::Return(_))
        {
            return;
        }
        let earlier = waiting.entry(block).or_insert(origin);
        if *earlier != origin {
            *earlier = block;
            self.is_meeting[block.index()] = true;
        }
    }
}

fn exits(function: &Function, it: Loop) -> impl Iterator<Item = BlockId> {
    it.blocks()
        .flat_map(|block| function.block(block).exit.targets())
        .filter(move |&target| !it.contains(target))
}

/// Whether `op` can give different results for the same operands.
pub(super) fn always_varies(op: &Op, arrangement: Arrangement) -> bool {
    match op {
        Op::Lane(_) | Op::Retain | Op::Collective(..) | Op::Print(_) => true,
        Op::Atomic(_) | Op::Update(..) => true,
        Op::Load(access) | Op::Gather(Indexed { access, .. }) => match access.space {
            Space::Global | Space::Constant => false,
            Space::Local => arrangement.is_packed,
            Space::Private | Space::Generic => true,
        },
        _ => false,
    }
}
