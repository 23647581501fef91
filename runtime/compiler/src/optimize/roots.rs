//! Finds the argument or variable that each pointer was made from, where that is always the same one.

use clspec_api::KernelArgAddressQualifier;

use super::rewrite::{Branches, rewrite};
use crate::ir::{
    BinaryOp, Function, Instruction, Location, ObjectId, Op, Space, Type, Unit, Value,
};
use crate::{KernelSignature, ParameterKind};

/// The start of an allocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Root {
    Argument(u32),
    Object(ObjectId),
}

impl Root {
    fn op(self) -> Op {
        match self {
            Self::Argument(index) => Op::Argument(index),
            Self::Object(object) => Op::AddressOf(object),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    /// Nothing is known yet, or the value is unset.
    Pending,
    One(Root),
    Unknown,
}

impl Origin {
    fn or(self, other: Self) -> Self {
        match (self, other) {
            (Self::Pending, it) | (it, Self::Pending) => it,
            _ if self == other => self,
            _ => Self::Unknown,
        }
    }
}

pub(super) struct Roots(Vec<Origin>);

impl Roots {
    pub fn of(function: &Function) -> Self {
        let mut roots = Self(vec![Origin::Pending; function.types.len()]);
        while roots.spread(function) {}
        roots
    }

    pub fn get(&self, pointer: Value) -> Option<Root> {
        let Origin::One(root) = *self.0.get(pointer.index())? else { return None };
        Some(root)
    }

    /// One pass over the function. Returns whether it found anything new.
    fn spread(&mut self, function: &Function) -> bool {
        let mut has_changed = false;
        for block in &function.blocks {
            for phi in &block.phis {
                let inputs = phi.inputs.iter().map(|(_, input)| self.0[input.index()]);
                let origin = inputs.fold(Origin::Pending, Origin::or);
                has_changed |= std::mem::replace(&mut self.0[phi.result.index()], origin) != origin;
            }
            for Instruction { op, operands, results, .. } in &block.instructions {
                let operand = |index: usize| self.0[operands[index].index()];
                let origin = match *op {
                    Op::Argument(index) => Origin::One(Root::Argument(index)),
                    Op::AddressOf(object) => Origin::One(Root::Object(object)),
                    Op::PointerAdd => operand(0),
                    Op::Select => operand(1).or(operand(2)),
                    _ => Origin::Unknown,
                };
                results.iter().for_each(|result| self.0[result.index()] = origin);
            }
        }
        has_changed
    }
}

/// Gives each access through a generic pointer the address space of its root.
pub(super) fn infer_spaces(
    function: &mut Function,
    roots: &Roots,
    unit: &Unit,
    signature: &KernelSignature,
) {
    let space_of = |root| match root {
        Root::Object(object) => unit.objects[ObjectId::index(object)].space,
        Root::Argument(index) => match &signature.parameters[index as usize] {
            it if it.kind == ParameterKind::Local => Space::Local,
            it if it.address == KernelArgAddressQualifier::GLOBAL => Space::Global,
            _ => Space::Constant,
        },
    };
    for instruction in function.blocks.iter_mut().flat_map(|block| &mut block.instructions) {
        let space = match &mut instruction.op {
            Op::Load(access) | Op::Store(access) => &mut access.space,
            Op::Atomic(atomic) => &mut atomic.space,
            _ => continue,
        };
        *space = roots.get(instruction.operands[0]).map_or(*space, space_of);
    }
}

/// Makes the phis and selections of pointers with one root choose between offsets from that root.
///
/// An access then names its allocation for the whole launch, and moving a pointer in a loop is a plain addition.
pub(super) fn choose_offsets(function: &mut Function, roots: &Roots) {
    let mut has_changed = false;
    for id in function.block_ids() {
        let mut code = Vec::new();
        let mut phis = std::mem::take(&mut function.block_mut(id).phis);
        for phi in &mut phis {
            let Some(root) = roots.get(phi.result) else { continue };
            for (source, input) in &mut phi.inputs {
                let mut ending = Vec::new();
                *input = offset_of(*input, root, function, &mut ending);
                function.block_mut(*source).instructions.extend(ending);
            }
            phi.result = offset_for(phi.result, root, function, &mut code);
            has_changed = true;
        }
        for mut instruction in std::mem::take(&mut function.block_mut(id).instructions) {
            let mut after = Vec::new();
            if instruction.op == Op::Select
                && let Some(root) = roots.get(instruction.results[0])
            {
                for pointer in &mut instruction.operands[1..] {
                    *pointer = offset_of(*pointer, root, function, &mut code);
                }
                instruction.results[0] =
                    offset_for(instruction.results[0], root, function, &mut after);
                has_changed = true;
            }
            code.push(instruction);
            code.append(&mut after);
        }
        let block = function.block_mut(id);
        (block.phis, block.instructions) = (phis, code);
    }
    if has_changed {
        rewrite(function, Branches::Keep, |_, _| None);
    }
}

fn append(
    op: Op,
    operands: &[Value],
    function: &mut Function,
    code: &mut Vec<Instruction>,
) -> Value {
    let result = function.new_value(Type::I64);
    code.push(Instruction::new(op, operands, &[result], Location::default()));
    result
}

/// Appends code that finds the offset of `pointer`.
fn offset_of(
    pointer: Value,
    root: Root,
    function: &mut Function,
    code: &mut Vec<Instruction>,
) -> Value {
    let start = append(root.op(), &[], function, code);
    append(Op::Binary(BinaryOp::Subtract), &[pointer, start], function, code)
}

/// Appends code that makes `pointer` from an offset, and returns the new value that must hold that offset.
fn offset_for(
    pointer: Value,
    root: Root,
    function: &mut Function,
    code: &mut Vec<Instruction>,
) -> Value {
    let (start, offset) = (append(root.op(), &[], function, code), function.new_value(Type::I64));
    code.push(Instruction::new(Op::PointerAdd, &[start, offset], &[pointer], Location::default()));
    offset
}
