//! Replaces memory with values: kernel parameters, and private objects that are only accessed at constant offsets.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::builder::Builder;
use crate::ir::{Function, Instruction, ObjectId, Op, Space, Type, Unit, Value, Values};
use crate::{KernelSignature, ParameterKind};

/// An object with more scalars than this stays in memory, where it needs no registers.
const MAX_PARTS: usize = 512;

/// Turns a load from the bytes of a kernel's parameter into values that are known when the launch starts.
pub(super) fn read_argument(
    builder: &mut Builder,
    load: &Instruction,
    signature: &KernelSignature,
) -> Option<Values> {
    let (Op::Load(_), &[pointer]) = (&load.op, &load.operands[..]) else { return None };
    let (root, start) = builder.as_with_constant(pointer, &Op::PointerAdd).unwrap_or((pointer, 0));
    let (Op::Argument(index), _) = builder.definition(root)? else { return None };
    let ParameterKind::Value { size } = signature.parameters[index as usize].kind else {
        return None;
    };
    let ty = builder.type_of(load.results[0]);
    if start.checked_add((load.results.len() * ty.size()) as u64)? > size as u64 {
        return None;
    }
    let offsets = (start as u32..).step_by(ty.size()).take(load.results.len());
    Some(offsets.map(|offset| builder.pure(Op::ArgumentPart { index, offset }, &[], ty)).collect())
}

/// The objects to promote, and the pointers into them.
pub(super) struct Promotion {
    pointers: FxHashMap<Value, (ObjectId, u64)>,
    /// The scalars of each object, by offset.
    parts: BTreeMap<ObjectId, BTreeMap<u64, Type>>,
}

pub(super) fn choose(function: &Function, unit: &Unit) -> Promotion {
    let mut promotion = Promotion { pointers: FxHashMap::default(), parts: BTreeMap::new() };
    let mut constants = FxHashMap::default();
    let mut escaped: Vec<Value> = Vec::new();
    for instruction in function.instructions() {
        let Instruction { op, operands, results, .. } = instruction;
        let place = operands.first().and_then(|pointer| promotion.pointers.get(pointer)).copied();
        let is_understood = match (op, place) {
            (&Op::Constant(bits), _) => constants.insert(results[0], bits).is_none(),
            (&Op::AddressOf(object), _) if unit.objects[object.index()].space == Space::Private => {
                promotion.parts.entry(object).or_default();
                promotion.pointers.insert(results[0], (object, 0)).is_none()
            }
            (Op::PointerAdd, Some((object, offset))) => {
                constants.get(&operands[1]).is_some_and(|&bytes| {
                    promotion
                        .pointers
                        .insert(results[0], (object, offset.wrapping_add(bytes)))
                        .is_none()
                })
            }
            (Op::Load(_) | Op::Store(_), Some((object, offset))) => {
                let values = accessed(instruction);
                let ty = function.type_of(values[0]);
                let end = offset.checked_add((values.len() * ty.size()) as u64);
                let parts = promotion.parts.entry(object).or_default();
                end.filter(|&end| end <= unit.objects[object.index()].size).is_some_and(|end| {
                    (offset..end).step_by(ty.size()).all(|at| add_part(parts, at, ty))
                })
            }
            (&Op::ZeroMemory { size }, Some((object, offset))) => {
                offset == 0 && size == unit.objects[object.index()].size
            }
            _ => false,
        };
        let others = operands.iter().skip(usize::from(is_understood));
        escaped.extend(others.filter(|operand| promotion.pointers.contains_key(operand)));
    }

    let merged = function.blocks.iter().flat_map(|block| &block.phis).flat_map(|phi| &phi.inputs);
    for pointer in escaped.iter().chain(merged.map(|(_, input)| input)) {
        if let Some((object, _)) = promotion.pointers.get(pointer) {
            promotion.parts.remove(object);
        }
    }
    promotion
}

fn accessed(instruction: &Instruction) -> &[Value] {
    if instruction.results.is_empty() { &instruction.operands[1..] } else { &instruction.results }
}

/// Notes a scalar. Returns false if it overlaps another in part, as in a union of different sizes.
fn add_part(parts: &mut BTreeMap<u64, Type>, offset: u64, ty: Type) -> bool {
    match parts.range(..offset + ty.size() as u64).next_back() {
        Some((&start, other)) if start + other.size() as u64 > offset => {
            start == offset && other.size() == ty.size()
        }
        _ => {
            parts.insert(offset, ty);
            parts.len() <= MAX_PARTS
        }
    }
}

impl Promotion {
    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    /// Turns the loads and stores into copies, of values that are then assigned more than once.
    pub fn apply(self, function: &mut Function) {
        let mut variables: FxHashMap<ObjectId, BTreeMap<u64, Value>> = FxHashMap::default();
        for (object, parts) in self.parts {
            variables.insert(
                object,
                parts.into_iter().map(|(at, ty)| (at, function.new_value(ty))).collect(),
            );
        }
        let Function { types, blocks, .. } = function;
        for block in blocks {
            for instruction in std::mem::take(&mut block.instructions) {
                let place =
                    instruction.operands.first().and_then(|pointer| self.pointers.get(pointer));
                let Some((parts, offset)) =
                    place.and_then(|(object, offset)| Some((variables.get(object)?, *offset)))
                else {
                    block.instructions.push(instruction);
                    continue;
                };
                let pairs = || {
                    let part = |index: usize, value: Value| {
                        parts[&(offset + (index * types[value.index()].size()) as u64)]
                    };
                    accessed(&instruction)
                        .iter()
                        .enumerate()
                        .map(move |(index, &value)| (value, part(index, value)))
                };
                let zero = |&part: &Value| {
                    Instruction::new(Op::Constant(0), &[], &[part], instruction.location)
                };
                match instruction.op {
                    Op::Load(_) => block
                        .instructions
                        .extend(pairs().map(|(to, part)| Instruction::copy(to, part))),
                    Op::Store(_) => block
                        .instructions
                        .extend(pairs().map(|(from, part)| Instruction::copy(part, from))),
                    Op::ZeroMemory { .. } => block.instructions.extend(parts.values().map(zero)),
                    _ => block.instructions.push(instruction),
                }
            }
        }
    }
}
