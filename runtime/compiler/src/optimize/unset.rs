//! Makes a kernel keep track of which values and bytes are unset, and report where it depends on them.
//!
//! A value that may be unset gets a `Bool` beside it. An allocation that may hold unset bytes gets a shadow, in which
//! those bytes are not zero. Copying an unset value within private and local memory is harmless and is not reported,
//! since correct programs do so with padding and with the unused ends of arrays.

use std::mem::take;

use super::roots::{Root, Roots};
use crate::ir::{
    Access, AtomicOp, BinaryOp, Collective, Combine, Comparison, Exit, Function, Instruction,
    Location, Misuse, Op, Phi, Space, Type, Value, Values, pointer,
};

/// `has_shadow` says whether an access to this space, with this root if that is known, may meet unset bytes.
pub(super) fn track(function: &mut Function, has_shadow: &dyn Fn(Option<Root>, Space) -> bool) {
    let mut sums = vec![None; function.types.len()];
    for it in function.instructions().filter(|it| it.op == Op::PointerAdd) {
        sums[it.results[0].index()] = Some((it.operands[0], it.operands[1]));
    }
    let mut tracker = Tracker {
        roots: Roots::of(function),
        flags: vec![None; function.types.len()],
        locations: vec![None; function.types.len()],
        types: take(&mut function.types),
        sums,
        has_shadow,
        code: Vec::new(),
        location: Location::default(),
    };
    while tracker.spread(function) {}

    let always_set = tracker.constant(0, Type::Bool);
    for block in &mut function.blocks {
        let flags = block.phis.iter().filter_map(|phi| {
            let inputs = phi
                .inputs
                .iter()
                .map(|&(source, input)| (source, tracker.flag(input).unwrap_or(always_set)));
            Some(Phi { result: tracker.flag(phi.result)?, inputs: inputs.collect() })
        });
        block.phis.extend(flags.collect::<Vec<_>>());
        take(&mut block.instructions).into_iter().for_each(|instruction| tracker.add(instruction));
        if let Exit::Branch { condition, .. } = block.exit {
            tracker.location = tracker.locations[condition.index()].unwrap_or(tracker.location);
            tracker.report(Misuse::Branch, &[condition], None);
        }
        block.instructions = take(&mut tracker.code);
    }
    function.types = tracker.types;
}

struct Tracker<'a> {
    types: Vec<Type>,
    roots: Roots,
    /// The pointer and the bytes that each result of a `PointerAdd` is made of.
    sums: Vec<Option<(Value, Value)>>,
    has_shadow: &'a dyn Fn(Option<Root>, Space) -> bool,
    /// For each value that may be unset, the `Bool` that says whether it is.
    flags: Vec<Option<Value>>,
    locations: Vec<Option<Location>>,
    /// The block that is being written, and the place of the instruction that is being added to it.
    code: Vec<Instruction>,
    location: Location,
}

impl Tracker<'_> {
    fn flag(&self, value: Value) -> Option<Value> {
        self.flags[value.index()]
    }

    fn is_shadowed(&self, pointer: Value, space: Space) -> bool {
        (self.has_shadow)(self.roots.get(pointer), space)
    }

    /// One pass that gives flags to the values that need them. Returns whether it found any.
    fn spread(&mut self, function: &Function) -> bool {
        let count = self.types.len();
        for block in &function.blocks {
            for phi in &block.phis {
                if phi.inputs.iter().any(|&(_, input)| self.flag(input).is_some()) {
                    self.give_flag(phi.result);
                }
            }
            for Instruction { op, operands, results, .. } in &block.instructions {
                let may_be_unset = match op {
                    Op::Unset => true,
                    Op::Load(access) => self.is_shadowed(operands[0], access.space),
                    Op::Atomic(atomic) => self.is_shadowed(operands[0], atomic.space),
                    Op::ReadImage { .. } | Op::Print(_) => false,
                    _ => operands.iter().any(|&operand| self.flag(operand).is_some()),
                };
                results.iter().filter(|_| may_be_unset).for_each(|&result| self.give_flag(result));
            }
        }
        self.types.len() > count
    }

    fn give_flag(&mut self, value: Value) {
        if self.flag(value).is_none() {
            self.flags[value.index()] = Some(self.new_value(Type::Bool));
        }
    }

    fn new_value(&mut self, ty: Type) -> Value {
        self.types.push(ty);
        Value(self.types.len() as u32 - 1)
    }

    fn emit(&mut self, op: Op, operands: &[Value], results: &[Value]) {
        self.code.push(Instruction::new(op, operands, results, self.location));
    }

    fn compute(&mut self, op: Op, operands: &[Value], ty: Type) -> Value {
        let result = self.new_value(ty);
        self.emit(op, operands, &[result]);
        result
    }

    fn constant(&mut self, bits: u64, ty: Type) -> Value {
        self.compute(Op::Constant(bits), &[], ty)
    }

    /// Whether any of `values` is unset.
    fn any_unset(&mut self, values: &[Value]) -> Value {
        let flags: Values = values.iter().filter_map(|&value| self.flag(value)).collect();
        let none = self.constant(0, Type::Bool);
        flags.into_iter().fold(none, |any, flag| {
            self.compute(Op::Binary(BinaryOp::Or), &[any, flag], Type::Bool)
        })
    }

    fn report(&mut self, misuse: Misuse, values: &[Value], pointer: Option<Value>) {
        if values.iter().any(|&value| self.flag(value).is_some()) {
            let operands: Values = std::iter::once(self.any_unset(values)).chain(pointer).collect();
            self.emit(Op::ReportUnset(misuse), &operands, &[]);
        }
    }

    fn add(&mut self, instruction: Instruction) {
        let Instruction { op, operands, results, location } = &instruction;
        if *location != Location::default() {
            self.location = *location;
        }
        results.iter().for_each(|result| self.locations[result.index()] = Some(self.location));
        match *op {
            Op::Load(access) => {
                self.report(Misuse::Address, operands, None);
                self.load_flags(operands[0], access.space, results);
            }
            Op::Store(access) => {
                self.report(Misuse::Address, &operands[..1], None);
                self.store_flags(operands[0], access.space, &operands[1..]);
            }
            Op::Atomic(atomic) => self.atomic(operands, results[0], atomic.op, atomic.space),
            Op::CopyMemory { .. } | Op::ZeroMemory { .. } | Op::GroupCopy { .. } => {
                self.report(Misuse::Address, operands, None);
                let mut operands = operands.clone();
                operands.iter_mut().take(2).for_each(|pointer| *pointer = self.shadow_of(*pointer));
                self.emit(op.clone(), &operands, &[]);
            }
            Op::ReadImage { .. } | Op::WriteImage => self.report(Misuse::Image, operands, None),
            Op::Print(_) => self.report(Misuse::Print, operands, None),
            _ if results.first().is_some_and(|&result| self.flag(result).is_some()) => {
                let is_unset = self.flag_of_result(op, operands);
                results.iter().for_each(|&result| self.set_flag(result, is_unset));
            }
            _ => {}
        }
        self.code.push(instruction);
    }

    fn set_flag(&mut self, value: Value, is_unset: Value) {
        let flag = self.flag(value).expect("every value that may be unset has a flag");
        self.emit(Op::Copy, &[is_unset], &[flag]);
    }

    fn flag_of_result(&mut self, op: &Op, operands: &[Value]) -> Value {
        let or = Op::Binary(BinaryOp::Or);
        match *op {
            Op::Unset => self.constant(1, Type::Bool),
            Op::Select => {
                let [condition, a, b] =
                    [0, 1, 2].map(|index| self.any_unset(&operands[index..=index]));
                let chosen = self.compute(Op::Select, &[operands[0], a, b], Type::Bool);
                self.compute(or, &[condition, chosen], Type::Bool)
            }
            // One operand can decide the result by itself, as in `is_inside && value > 0`.
            Op::Binary(op @ (BinaryOp::And | BinaryOp::Or)) => {
                let ty = self.types[operands[0].index()];
                let decisive =
                    self.constant(if op == BinaryOp::And { 0 } else { ty.all_ones() }, ty);
                let mut is_unset = self.any_unset(operands);
                for &operand in operands {
                    let is_open = self.compute(
                        Op::Compare(Comparison::NotEqual),
                        &[operand, decisive],
                        Type::Bool,
                    );
                    let own = self.any_unset(&[operand]);
                    let leaves_it_open = self.compute(or.clone(), &[is_open, own], Type::Bool);
                    is_unset = self.compute(
                        Op::Binary(BinaryOp::And),
                        &[is_unset, leaves_it_open],
                        Type::Bool,
                    );
                }
                is_unset
            }
            Op::Collective(scope, collective) => {
                let collective = match collective {
                    Collective::Broadcast => Collective::Broadcast,
                    Collective::Reduce(_) => Collective::Reduce(Combine::MaxUnsigned),
                    Collective::InclusiveScan(_) => Collective::InclusiveScan(Combine::MaxUnsigned),
                    Collective::ExclusiveScan(_) => Collective::ExclusiveScan(Combine::MaxUnsigned),
                };
                let (own, mut operands) = (self.any_unset(operands), Values::from_slice(operands));
                operands[0] = self.compute(Op::Convert { signed: false }, &[own], Type::I32);
                let combined =
                    self.compute(Op::Collective(scope, collective), &operands, Type::I32);
                self.is_not_zero(combined)
            }
            _ => self.any_unset(operands),
        }
    }

    fn is_not_zero(&mut self, bits: Value) -> Value {
        let zero = self.constant(0, self.types[bits.index()]);
        self.compute(Op::Compare(Comparison::NotEqual), &[bits, zero], Type::Bool)
    }

    /// The pointer into the shadow, made by the same additions, so that its address is as simple.
    fn shadow_of(&mut self, pointer: Value) -> Value {
        let (mut start, mut added) = (pointer, Values::new());
        while let Some((inner, bytes)) = self.sums[start.index()].filter(|_| added.len() < 8) {
            added.push(bytes);
            start = inner;
        }
        let bit = self.constant(pointer::SHADOW, Type::I64);
        let start = self.compute(Op::Binary(BinaryOp::Or), &[start, bit], Type::I64);
        added
            .into_iter()
            .rev()
            .fold(start, |sum, bytes| self.compute(Op::PointerAdd, &[sum, bytes], Type::I64))
    }

    fn shadow_type(&self, value: Value) -> Type {
        Type::integer(self.types[value.index()].size())
    }

    fn load_flags(&mut self, pointer: Value, space: Space, values: &[Value]) {
        if self.is_shadowed(pointer, space) {
            let shadow = self.shadow_of(pointer);
            let bits: Values =
                values.iter().map(|&value| self.new_value(self.shadow_type(value))).collect();
            self.emit(Op::Load(shadow_access(space)), &[shadow], &bits);
            for (&value, bits) in values.iter().zip(bits) {
                let is_unset = self.is_not_zero(bits);
                self.set_flag(value, is_unset);
            }
        }
    }

    fn store_flags(&mut self, pointer: Value, space: Space, values: &[Value]) {
        let ty = self.shadow_type(values[0]);
        // What has been reported counts as set from here on, so that one mistake gives one finding.
        let is_reported = space == Space::Global;
        if is_reported {
            self.report(
                Misuse::Store { size: (values.len() * ty.size()) as u32 },
                values,
                Some(pointer),
            );
        }
        if self.is_shadowed(pointer, space) {
            let mut operands = Values::from_slice(&[self.shadow_of(pointer)]);
            for &value in values {
                let is_unset =
                    if is_reported { self.any_unset(&[]) } else { self.any_unset(&[value]) };
                operands.push(self.compute(Op::Convert { signed: true }, &[is_unset], ty));
            }
            self.emit(Op::Store(shadow_access(space)), &operands, &[]);
        }
    }

    fn atomic(&mut self, operands: &[Value], old: Value, op: AtomicOp, space: Space) {
        let (pointer, given) = (operands[0], &operands[1..]);
        self.report(Misuse::Address, &[pointer], None);
        self.load_flags(pointer, space, &[old]);
        if op == AtomicOp::Exchange {
            return self.store_flags(pointer, space, given);
        }
        // The others leave unset bytes unset. In local memory that shows when the result is used.
        let old = (space == Space::Global && op != AtomicOp::Load).then_some(old);
        let written: Values = given.iter().copied().chain(old).collect();
        if let Some(first) = written.first() {
            let size = self.types[first.index()].size() as u32;
            self.report(Misuse::Store { size }, &written, Some(pointer));
        }
    }
}

fn shadow_access(space: Space) -> Access {
    Access { space, align: 1, is_volatile: false, is_shadow: true }
}
