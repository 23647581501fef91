//! What the plan knows about each value.

use std::ops::Index;

use clspec_compiler::ir::{Indexed, Instruction, Op, Space, Type, Value};
use clspec_compiler::optimize::batch::Batched;

use crate::registers::Register;

pub(crate) struct Fact<'a> {
    pub register: Register,
    pub ty: Type,
    /// The operation that makes it, unless a phi does.
    pub maker: Option<&'a Op>,
    /// By how much it grows from one lane of a span to the next, if that is known.
    pub stride: Option<u64>,
    pub uses: usize,
}

impl Fact<'_> {
    pub fn constant(&self) -> Option<u64> {
        let &Op::Constant(bits) = self.maker? else { return None };
        Some(bits)
    }

    pub fn is_zero(&self) -> bool {
        self.constant() == Some(0)
    }

    /// For the base of an access, whether it points to the first byte of its allocation.
    pub fn is_at_start(&self) -> bool {
        matches!(self.maker, Some(Op::Argument(_) | Op::AddressOf(_)))
    }
}

pub(crate) struct Facts<'a> {
    values: Vec<Fact<'a>>,
    /// If a batch may hold several groups, the value that says which each lane is in.
    pub slot: Option<Value>,
}

impl<'a> Facts<'a> {
    pub(super) fn new(
        code: &'a Batched,
        registers: &[Option<Register>],
        slot: Option<Value>,
    ) -> Self {
        let values = code.function.types.iter().zip(registers).zip(&code.strides);
        let values = values.map(|((&ty, register), &stride)| Fact {
            register: register.unwrap_or_default(),
            ty,
            maker: None,
            stride,
            uses: 0,
        });
        let mut values: Vec<Fact<'a>> = values.collect();
        for block in &code.function.blocks {
            for Instruction { op, results, .. } in &block.instructions {
                results.iter().for_each(|result| values[result.index()].maker = Some(op));
            }
            let inputs = block.phis.iter().flat_map(|phi| &phi.inputs).map(|(_, input)| input);
            let operands = block.instructions.iter().flat_map(|it| &it.operands);
            inputs
                .chain(operands)
                .chain(block.exit.operands())
                .for_each(|it| values[it.index()].uses += 1);
        }
        Self { values, slot }
    }

    /// Whether `instruction` must be done for each lane, and not just for one.
    pub fn varies(&self, instruction: &Instruction) -> bool {
        let Instruction { op, operands, results, .. } = instruction;
        let has_own_memory = match op {
            Op::Scatter(Indexed { access, .. }) => match access.space {
                Space::Global | Space::Constant => false,
                Space::Local => self.slot.is_some(),
                Space::Private | Space::Generic => true,
            },
            _ => false,
        };
        has_own_memory || operands.iter().chain(results).any(|&it| self[it].register.is_varying())
    }
}

impl<'a> Index<Value> for Facts<'a> {
    type Output = Fact<'a>;

    fn index(&self, value: Value) -> &Fact<'a> {
        &self.values[value.index()]
    }
}
