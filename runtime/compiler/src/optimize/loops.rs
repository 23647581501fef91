//! The loops of a function whose blocks are in [`structure`](super::structure)'s order.

use crate::ir::{BlockId, Function};

/// The blocks from `header` to `latch`. Only the latch jumps back, and only the block before the header enters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loop {
    pub header: BlockId,
    pub latch: BlockId,
}

impl Loop {
    pub fn contains(self, block: BlockId) -> bool {
        (self.header..=self.latch).contains(&block)
    }

    pub fn preheader(self) -> BlockId {
        BlockId(self.header.0 - 1)
    }

    pub fn blocks(self) -> impl Iterator<Item = BlockId> + use<> {
        (self.header.0..=self.latch.0).map(BlockId)
    }
}

#[derive(Debug)]
pub struct Loops {
    innermost: Vec<Option<Loop>>,
}

impl Loops {
    pub fn of(function: &Function) -> Self {
        let mut innermost = vec![None; function.blocks.len()];
        let mut open: Vec<Loop> = Vec::new();
        for block in function.block_ids().rev() {
            if let Some(header) =
                function.block(block).exit.targets().find(|&target| target <= block)
            {
                open.push(Loop { header, latch: block });
            }
            innermost[block.index()] = open.last().copied();
            open.pop_if(|it| it.header == block);
        }
        Self { innermost }
    }

    pub fn innermost(&self, block: BlockId) -> Option<Loop> {
        self.innermost[block.index()]
    }

    /// The loop that `block` is the header of.
    pub fn headed_by(&self, block: BlockId) -> Option<Loop> {
        self.innermost(block).filter(|it| it.header == block)
    }

    /// The loops that contain `block`, from the innermost out.
    pub fn around(&self, block: BlockId) -> impl Iterator<Item = Loop> {
        std::iter::successors(self.innermost(block), |it| self.innermost(it.preheader()))
    }

    /// The loops that contain `inside` but not `outside`, from the innermost out.
    pub fn between(&self, inside: BlockId, outside: BlockId) -> impl Iterator<Item = Loop> {
        self.around(inside).take_while(move |it| !it.contains(outside))
    }
}
