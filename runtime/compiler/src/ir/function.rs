//! Functions, as graphs of blocks of instructions.

use smallvec::SmallVec;

use super::{Location, Op, Type};

/// A scalar that each work-item has its own copy of. One that was never assigned reads as zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Value(pub u32);

/// The operands or results of an instruction.
pub type Values = SmallVec<[Value; 4]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BlockId(pub u32);

impl Value {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl BlockId {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The code of a function. It starts at block 0.
#[derive(Clone, Debug, Default)]
pub struct Function {
    /// The type of each value.
    pub types: Vec<Type>,
    /// The values that a call assigns its operands to. A kernel's entry has none: see [`Op::Argument`].
    pub parameters: Vec<Value>,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, Default)]
pub struct Block {
    /// Only the optimizer makes these.
    pub phis: Vec<Phi>,
    pub instructions: Vec<Instruction>,
    pub exit: Exit,
}

/// A value that depends on the block that control came from.
#[derive(Clone, Debug)]
pub struct Phi {
    pub result: Value,
    pub inputs: Vec<(BlockId, Value)>,
}

/// One operation. It reads all its operands before it assigns any result.
#[derive(Clone, Debug)]
pub struct Instruction {
    pub op: Op,
    pub operands: Values,
    pub results: Values,
    pub location: Location,
}

/// How a block ends.
#[derive(Clone, Debug)]
pub enum Exit {
    Jump(BlockId),
    /// `condition` is a `Bool`.
    Branch {
        condition: Value,
        then: BlockId,
        otherwise: BlockId,
    },
    /// A result that is left out reads as zero, as when control falls off the end of a function.
    Return(Values),
}

impl Default for Exit {
    fn default() -> Self {
        Self::Return(Values::new())
    }
}

impl Function {
    pub fn new_value(&mut self, ty: Type) -> Value {
        self.types.push(ty);
        Value(self.types.len() as u32 - 1)
    }

    /// Adds an empty block that returns.
    pub fn new_block(&mut self) -> BlockId {
        self.blocks.push(Block::default());
        BlockId(self.blocks.len() as u32 - 1)
    }

    pub fn type_of(&self, value: Value) -> Type {
        self.types[value.index()]
    }

    pub fn block(&self, id: BlockId) -> &Block {
        &self.blocks[id.index()]
    }

    pub fn block_mut(&mut self, id: BlockId) -> &mut Block {
        &mut self.blocks[id.index()]
    }

    pub fn block_ids(&self) -> impl DoubleEndedIterator<Item = BlockId> + use<> {
        (0..self.blocks.len() as u32).map(BlockId)
    }

    pub fn instructions(&self) -> impl Iterator<Item = &Instruction> {
        self.blocks.iter().flat_map(|block| &block.instructions)
    }

    /// For each block, the blocks that lead to it, in order.
    pub fn predecessors(&self) -> Vec<Vec<BlockId>> {
        let mut predecessors = vec![Vec::new(); self.blocks.len()];
        for id in self.block_ids() {
            for target in self.block(id).exit.targets() {
                predecessors[target.index()].push(id);
            }
        }
        predecessors
    }
}

impl Block {
    /// Every place in the block where a value is read, the inputs of phis included.
    pub fn uses_mut(&mut self) -> impl Iterator<Item = &mut Value> {
        let inputs = self.phis.iter_mut().flat_map(|phi| &mut phi.inputs).map(|(_, value)| value);
        let operands = self.instructions.iter_mut().flat_map(|it| &mut it.operands);
        inputs.chain(operands).chain(self.exit.operands_mut())
    }
}

impl Instruction {
    pub fn new(op: Op, operands: &[Value], results: &[Value], location: Location) -> Self {
        Self {
            op,
            operands: Values::from_slice(operands),
            results: Values::from_slice(results),
            location,
        }
    }

    /// `target = source`.
    pub fn copy(target: Value, source: Value) -> Self {
        Self::new(Op::Copy, &[source], &[target], Location::default())
    }
}

impl Exit {
    pub fn targets(&self) -> impl DoubleEndedIterator<Item = BlockId> + use<> {
        let targets = match *self {
            Self::Jump(target) => [Some(target), None],
            Self::Branch { then, otherwise, .. } => [Some(then), Some(otherwise)],
            Self::Return(_) => [None, None],
        };
        targets.into_iter().flatten()
    }

    pub fn targets_mut(&mut self) -> impl Iterator<Item = &mut BlockId> {
        let targets = match self {
            Self::Jump(target) => [Some(target), None],
            Self::Branch { then, otherwise, .. } => [Some(then), Some(otherwise)],
            Self::Return(_) => [None, None],
        };
        targets.into_iter().flatten()
    }

    pub fn operands(&self) -> &[Value] {
        match self {
            Self::Jump(_) => &[],
            Self::Branch { condition, .. } => std::slice::from_ref(condition),
            Self::Return(results) => results,
        }
    }

    pub fn operands_mut(&mut self) -> &mut [Value] {
        match self {
            Self::Jump(_) => &mut [],
            Self::Branch { condition, .. } => std::slice::from_mut(condition),
            Self::Return(results) => results,
        }
    }
}
