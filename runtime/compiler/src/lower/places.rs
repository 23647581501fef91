//! Places that hold values, and reading and writing them.

use clspec_api::{AddressSpace, ScalarType};
use smallvec::SmallVec;

use super::{Lowering, ir_space, ir_type};
use crate::ir::{self, Access, ObjectId, Op, Value, Values};
use crate::tree::{ExprId, ExprKind, Picks, Type, VariableId};

/// A pointer, with what is known about the memory there.
#[derive(Clone, Copy)]
pub(super) struct Address {
    pub pointer: Value,
    pub access: Access,
}

#[derive(Clone)]
pub(super) enum Place {
    /// A value for each lane. The undefined fourth lane of a three-lane vector has none.
    Values(SmallVec<[Option<Value>; 4]>),
    Memory(Address),
    /// Some lanes of a vector in memory that has `lanes` of them.
    Lanes {
        vector: Address,
        lanes: u8,
        picks: Picks,
    },
}

impl Place {
    pub fn of_values(values: &[Value]) -> Self {
        Self::Values(values.iter().copied().map(Some).collect())
    }
}

impl Lowering<'_, '_> {
    /// The address of the `ty` that `pointer` points to.
    pub(super) fn address_at(&self, pointer: Value, ty: Type) -> Address {
        let (space, is_volatile) = (ir_space(ty.space()), ty.qualifiers.is_volatile);
        let align = self.tree.types.align(ty);
        Address { pointer, access: Access { space, align, is_volatile, is_shadow: false } }
    }

    pub(super) fn address_of_object(&mut self, object: ObjectId, ty: Type) -> Address {
        let pointer = self.compute(Op::AddressOf(object), &[], ir::Type::I64);
        self.address_at(pointer, ty)
    }

    /// The address of a new private object.
    pub(super) fn temporary(&mut self, ty: Type) -> Address {
        let size = self.tree.types.size(ty).unwrap_or(0);
        let object =
            self.new_object("a temporary", AddressSpace::Private, size, self.routine.position);
        self.address_of_object(object, ty.unqualified())
    }

    pub(super) fn displaced(&mut self, mut address: Address, offset: u64) -> Address {
        if offset != 0 {
            let bytes = self.constant(offset, ir::Type::I64);
            address.pointer =
                self.compute(Op::PointerAdd, &[address.pointer, bytes], ir::Type::I64);
            address.access.align = address.access.align.min(1 << offset.trailing_zeros().min(31));
        }
        address
    }

    pub(super) fn variable(&mut self, id: VariableId) -> Place {
        if let Some(place) = self.routine.variables.get(&id) {
            return place.clone();
        }
        let variable = &self.tree[id];
        if variable.ty.space() != AddressSpace::Private
            || variable.ty.is_aggregate()
            || variable.is_address_taken
        {
            let object = self.object(id);
            return Place::Memory(self.address_of_object(object, variable.ty));
        }
        let place = Place::of_values(&self.new_values(variable.ty.representation()));
        self.routine.variables.insert(id, place.clone());
        place
    }

    /// Evaluates an expression to where its value is. This works for one that is no lvalue too.
    pub(super) fn place(&mut self, id: ExprId) -> Place {
        let expression = &self.tree[id];
        match expression.kind {
            ExprKind::Variable(variable) => self.variable(variable),
            ExprKind::CompoundLiteral(variable) => {
                if expression.ty.space() == AddressSpace::Private {
                    self.initialize(variable);
                }
                self.variable(variable)
            }
            ExprKind::Dereference(pointer) => {
                let pointer = self.scalar(pointer);
                Place::Memory(self.address_at(pointer, expression.ty))
            }
            ExprKind::Member(record, offset) => {
                let record = self.address(record);
                let mut member = self.displaced(record, offset);
                member.access.align = member.access.align.min(self.tree.types.align(expression.ty));
                member.access.is_volatile |= expression.ty.qualifiers.is_volatile;
                Place::Memory(member)
            }
            ExprKind::Swizzle(vector, ref picks) => self.swizzle(vector, picks),
            _ => self.evaluate(id).into_place(self),
        }
    }

    fn swizzle(&mut self, vector: ExprId, picks: &Picks) -> Place {
        let ty = self.tree[vector].ty;
        let values = match self.place(vector) {
            Place::Memory(vector) => {
                return Place::Lanes { vector, lanes: ty.lanes(), picks: picks.clone() };
            }
            Place::Values(values) => values,
            lanes => self.load(&lanes, ty).into_iter().map(Some).collect(),
        };
        Place::Values(
            picks.iter().map(|&pick| values.get(usize::from(pick)).copied().flatten()).collect(),
        )
    }

    /// Evaluates an expression to an address. A value that has none is put into a temporary.
    pub(super) fn address(&mut self, id: ExprId) -> Address {
        let place = self.place(id);
        if let Place::Memory(address) = place {
            return address;
        }
        let ty = self.tree[id].ty;
        let (values, temporary) = (self.load(&place, ty), self.temporary(ty));
        self.store_at(temporary, &values);
        temporary
    }

    pub(super) fn load_at(&mut self, address: Address, representation: (ScalarType, u8)) -> Values {
        let values = self.new_values(representation);
        if !values.is_empty() {
            self.emit(Op::Load(address.access), &[address.pointer], &values);
        }
        values
    }

    pub(super) fn store_at(&mut self, address: Address, values: &[Value]) {
        let operands: Values = [address.pointer].iter().chain(values).copied().collect();
        self.emit(Op::Store(address.access), &operands, &[]);
    }

    /// The values in a place. Those of a variable are the variable itself, and change with it.
    pub(super) fn load(&mut self, place: &Place, ty: Type) -> Values {
        let element = ty.element();
        let lanes: SmallVec<[Option<Value>; 4]> = match *place {
            Place::Memory(address) => return self.load_at(address, ty.representation()),
            Place::Values(ref values) => values.clone(),
            Place::Lanes { vector, lanes, ref picks } if picks.len() == 1 && picks[0] < lanes => {
                let lane = self.displaced(vector, u64::from(picks[0]) * element.size() as u64);
                return self.load_at(lane, (element, 1));
            }
            Place::Lanes { vector, lanes, ref picks } => {
                let all = self.load_at(vector, (element, lanes));
                picks.iter().map(|&pick| all.get(usize::from(pick)).copied()).collect()
            }
        };
        lanes
            .into_iter()
            .map(|lane| lane.unwrap_or_else(|| self.constant(0, ir_type(element))))
            .collect()
    }

    /// Writes `values`, and returns values that hold what was written.
    pub(super) fn store(&mut self, place: &Place, mut values: Values) -> Values {
        match *place {
            Place::Memory(address) => self.store_at(address, &values),
            Place::Values(ref targets) => {
                // In `v = v.yx`, a lane is written before it has been read.
                if values.len() > 1 && values.iter().any(|&value| targets.contains(&Some(value))) {
                    values = self.snapshot(&values);
                }
                for (target, &value) in targets.iter().zip(&values) {
                    self.assign_values(target.as_slice(), &[value]);
                }
            }
            // Other work-items may be writing the other lanes, so these are stored on their own.
            Place::Lanes { vector, lanes, ref picks } => {
                let size = self.type_of(values[0]).size() as u64;
                let stored: Vec<_> = picks
                    .iter()
                    .copied()
                    .zip(values.clone())
                    .filter(|&(pick, _)| pick < lanes)
                    .collect();
                for run in stored.chunk_by(|a, b| a.0 + 1 == b.0) {
                    let address = self.displaced(vector, u64::from(run[0].0) * size);
                    self.store_at(
                        address,
                        &run.iter().map(|&(_, value)| value).collect::<Values>(),
                    );
                }
            }
        }
        values
    }
}
