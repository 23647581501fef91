//! How functions take arguments and give results.
//!
//! A struct or union travels as a pointer to a private copy that the caller makes. If one is returned, the pointer to
//! where it goes comes before the arguments.

use clspec_api::ScalarType;
use smallvec::smallvec;

use super::Lowering;
use super::expressions::Operand;
use super::places::Place;
use crate::ir::{self, BinaryOp, Comparison, Exit, Op, RoutineId, Value, Values};
use crate::tree::{ExprId, FunctionId, Kind, Type, VariableId};

impl Lowering<'_, '_> {
    fn receive_pointer(&mut self) -> Value {
        let pointer = self.new_value(ir::Type::I64);
        self.routine.function.parameters.push(pointer);
        pointer
    }

    pub(super) fn receive_parameters(&mut self, result: Type, parameters: &[VariableId]) {
        if result.is_aggregate() {
            let pointer = self.receive_pointer();
            self.routine.result = Some(self.address_at(pointer, result));
        }
        for &parameter in parameters {
            let ty = self.tree[parameter].ty;
            if ty.is_aggregate() {
                let pointer = self.receive_pointer();
                self.routine
                    .variables
                    .insert(parameter, Place::Memory(self.address_at(pointer, ty)));
            } else {
                let values = self.new_values(ty.representation());
                self.routine.function.parameters.extend(&values);
                let place = self.variable(parameter);
                self.store(&place, values);
            }
        }
    }

    pub(super) fn return_from_function(&mut self, value: Option<ExprId>) {
        let mut results = Values::new();
        match (value, self.routine.result) {
            (Some(value), Some(target)) => self.evaluate_into(target, value),
            (Some(value), None) => results = self.values(value),
            (None, _) => {}
        }
        self.leave(Exit::Return(results));
    }

    pub(super) fn call(&mut self, id: FunctionId, arguments: &[ExprId]) -> Operand {
        let function = &self.tree[id];
        if let (None, Some(overload)) = (&function.body, function.builtin) {
            return self.call_builtin(overload, arguments);
        }
        let target = function.result.is_aggregate().then(|| self.temporary(function.result));
        let mut operands: Values = target.iter().map(|target| target.pointer).collect();
        for &argument in arguments {
            match self.evaluate(argument) {
                Operand::Aggregate(source) => {
                    operands.push(self.duplicate(source, self.tree[argument].ty).pointer)
                }
                operand => operands.extend(operand.into_values(self)),
            }
        }
        let results = self.new_values(function.result.representation());
        self.emit(Op::Call(RoutineId(id.0)), &operands, &results);
        target.map_or(Operand::Values(results), Operand::Aggregate)
    }

    /// `memcpy` or `memset`.
    pub(super) fn write_bytes(&mut self, target: ExprId, source: ExprId, count: ExprId) -> Operand {
        let [to, from, length] = [target, source, count].map(|operand| self.scalar(operand));
        let pointee = |id: ExprId| self.tree.types.pointee(self.tree[id].ty);
        let byte_like = |pointee: Type| Type::from(ScalarType::UChar).qualified(pointee.qualifiers);
        let (target_byte, source_byte) =
            (pointee(target).map_or(Kind::Void.into(), byte_like), pointee(source).map(byte_like));
        let known_size = self.tree.integer(count).map(|size| size as u64);
        match (known_size, self.tree.integer(source)) {
            (Some(size), _) if source_byte.is_some() => {
                self.emit(Op::CopyMemory { size }, &[to, from], &[])
            }
            (Some(size), Some(0)) => self.emit(Op::ZeroMemory { size }, &[to], &[]),
            _ => self.repeat(length, |this, index| {
                let mut at = |pointer, byte| {
                    let pointer = this.compute(Op::PointerAdd, &[pointer, index], ir::Type::I64);
                    this.address_at(pointer, byte)
                };
                let (target, source) =
                    (at(to, target_byte), source_byte.map(|byte| at(from, byte)));
                let byte =
                    source.map_or(from, |source| this.load_at(source, (ScalarType::UChar, 1))[0]);
                this.store_at(target, &[byte]);
            }),
        }
        Operand::Values(smallvec![to])
    }

    /// A loop that runs `body` with each index below `count`.
    fn repeat(&mut self, count: Value, body: impl FnOnce(&mut Self, Value)) {
        let index = self.constant(0, ir::Type::I64);
        let test = self.new_block();
        self.fall_into(test);
        let is_below = self.compare(Comparison::LessUnsigned, index, count);
        let end = self.branch(is_below);
        body(self, index);
        let next = self.binary_with(BinaryOp::Add, index, 1);
        self.assign_values(&[index], &[next]);
        self.end_block(Exit::Jump(test), end);
    }
}
