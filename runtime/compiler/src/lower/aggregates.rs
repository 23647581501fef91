//! Copying, zeroing and initializing structs, unions and arrays.

use clspec_api::{AddressSpace, ScalarType};

use super::places::{Address, Place};
use super::{Lowering, ir_type};
use crate::ir::{self, Op, Values};
use crate::tree::{Content, Kind, Type, VariableId, Write};

/// Up to this many scalars are moved one by one, so that the optimizer can keep them in values.
const MOST_SCALARS: usize = 64;

/// A scalar or vector inside an aggregate.
#[derive(Clone, Copy)]
struct Leaf {
    offset: u64,
    representation: (ScalarType, u8),
}

impl Lowering<'_, '_> {
    /// The scalars and vectors that `ty` is made of, unless there are too many.
    fn leaves(&self, ty: Type) -> Option<Vec<Leaf>> {
        let mut leaves = Vec::new();
        self.collect_leaves(ty, 0, &mut leaves)?;
        (leaves.iter().map(|leaf| usize::from(leaf.representation.1)).sum::<usize>()
            <= MOST_SCALARS)
            .then_some(leaves)
    }

    fn collect_leaves(&self, ty: Type, offset: u64, leaves: &mut Vec<Leaf>) -> Option<()> {
        let types = &self.tree.types;
        let size = types.size(ty).unwrap_or(0);
        let (part, part_size) = match (types.array_element(ty), types.body(ty)) {
            _ if size == 0 => return Some(()),
            (Some(element), _) => (element, types.size(element)?),
            // No member of a union need cover all its bytes, so it is moved in words.
            (_, Some(_)) if types.is_union(ty) => {
                let word = ScalarType::integer(
                    1 << size.trailing_zeros().min(types.align(ty).ilog2()).min(3),
                    false,
                )?;
                (word.into(), word.size() as u64)
            }
            (_, Some(body)) => {
                let mut members = body.members.iter();
                return members.try_for_each(|member| {
                    self.collect_leaves(member.ty, offset + member.offset, leaves)
                });
            }
            _ => {
                leaves.push(Leaf { offset, representation: ty.representation() });
                return (leaves.len() <= MOST_SCALARS).then_some(());
            }
        };
        (0..size / part_size)
            .try_for_each(|index| self.collect_leaves(part, offset + index * part_size, leaves))
    }

    fn leaf_address(&mut self, whole: Address, leaf: Leaf) -> Address {
        let mut address = self.displaced(whole, leaf.offset);
        let (element, lanes) = leaf.representation;
        address.access.align =
            address.access.align.min(self.tree.types.align(Kind::Number(element, lanes).into()));
        address
    }

    pub(super) fn copy_aggregate(&mut self, target: Address, source: Address, ty: Type) {
        let Some(leaves) = self.leaves(ty) else {
            let size = self.tree.types.size(ty).unwrap_or(0);
            return self.emit(Op::CopyMemory { size }, &[target.pointer, source.pointer], &[]);
        };
        let mut loaded = Vec::with_capacity(leaves.len());
        for &leaf in &leaves {
            let address = self.leaf_address(source, leaf);
            loaded.push(self.load_at(address, leaf.representation));
        }
        for (leaf, values) in leaves.into_iter().zip(loaded) {
            let address = self.leaf_address(target, leaf);
            self.store_at(address, &values);
        }
    }

    /// Copies an aggregate into a new temporary.
    pub(super) fn duplicate(&mut self, source: Address, ty: Type) -> Address {
        let temporary = self.temporary(ty);
        self.copy_aggregate(temporary, source, ty);
        temporary
    }

    fn zero_aggregate(&mut self, target: Address, ty: Type) {
        let Some(leaves) = self.leaves(ty) else {
            let size = self.tree.types.size(ty).unwrap_or(0);
            return self.emit(Op::ZeroMemory { size }, &[target.pointer], &[]);
        };
        for leaf in leaves {
            let (element, lanes) = leaf.representation;
            let (zero, address) =
                (self.constant(0, ir_type(element)), self.leaf_address(target, leaf));
            self.store_at(address, &Values::from_elem(zero, lanes.into()));
        }
    }

    /// Runs the initializer of a private variable.
    pub(super) fn initialize(&mut self, id: VariableId) {
        let variable = &self.tree[id];
        let (ty, writes) = (variable.ty, variable.initializer.as_deref().unwrap_or_default());
        self.routine.position = variable.position;
        let place = self.variable(id);
        let target = match (place, writes) {
            (Place::Memory(target), _) if ty.is_aggregate() => target,
            (place, &[Write { content: Content::Value(value), .. }]) => {
                let values = self.values(value);
                self.store(&place, values);
                return;
            }
            _ => return,
        };
        let size = self.tree.types.size(ty).unwrap_or(0);
        if let Some(data) = variable
            .data
            .as_ref()
            .filter(|data| self.count_scalars(writes) > MOST_SCALARS && !data.bytes.is_empty())
        {
            let object =
                self.new_object(&variable.name, AddressSpace::Constant, size, variable.position);
            self.unfilled.push((object, data));
            let source = self.address_of_object(object, ty.in_space(AddressSpace::Constant));
            return self.copy_aggregate(target, source, ty);
        }
        if !matches!(writes, &[Write { content: Content::Value(value), .. }] if self.tree[value].ty.kind == ty.kind)
        {
            self.zero_aggregate(target, ty);
        }
        writes.iter().for_each(|write| self.write(target, write));
    }

    fn count_scalars(&self, writes: &[Write]) -> usize {
        let count = |write: &Write| match &write.content {
            &Content::Value(value) => self.tree[value].ty.lanes().into(),
            Content::Bytes(bytes) => bytes.len(),
            Content::Zeros(_) => 0,
        };
        writes.iter().map(count).sum()
    }

    fn write(&mut self, whole: Address, write: &Write) {
        let mut target = self.displaced(whole, write.offset);
        match write.content {
            Content::Zeros(size) => self.emit(Op::ZeroMemory { size }, &[target.pointer], &[]),
            Content::Bytes(ref bytes) => {
                for (run, offset) in bytes.chunks(16).zip((0..).step_by(16)) {
                    let values: Values =
                        run.iter().map(|&byte| self.constant(byte.into(), ir::Type::I8)).collect();
                    let address = self.displaced(target, offset);
                    self.store_at(address, &values);
                }
            }
            Content::Value(value) => {
                let ty = self.tree[value].ty;
                target.access.align = target.access.align.min(self.tree.types.align(ty));
                self.evaluate_into(target, value);
            }
        }
    }
}
