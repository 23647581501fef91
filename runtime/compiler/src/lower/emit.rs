//! Adding instructions and blocks to the routine that is being written.

use clspec_api::ScalarType;

use super::{Lowering, ir_type};
use crate::ir::{BinaryOp, BlockId, Comparison, Exit, Instruction, Op, Type, Value, Values};
use crate::limits;

impl Lowering<'_, '_> {
    pub(super) fn type_of(&self, value: Value) -> Type {
        self.routine.function.type_of(value)
    }

    pub(super) fn new_value(&mut self, ty: Type) -> Value {
        self.routine.function.new_value(ty)
    }

    pub(super) fn new_values(&mut self, (element, lanes): (ScalarType, u8)) -> Values {
        (0..lanes).map(|_| self.new_value(ir_type(element))).collect()
    }

    pub(super) fn is_past_limit(&self) -> bool {
        self.instructions > limits::INSTRUCTIONS
    }

    pub(super) fn emit(&mut self, op: Op, operands: &[Value], results: &[Value]) {
        self.instructions += 1;
        if self.is_past_limit() {
            let limit = limits::INSTRUCTIONS;
            if self.instructions == limit + 1 {
                let message = format!("the source comes to more than {limit} instructions");
                self.session.diagnostics.fatal(self.routine.position, message);
            }
            return;
        }
        let instruction =
            Instruction::new(op, operands, results, self.location(self.routine.position));
        self.routine.function.block_mut(self.routine.block).instructions.push(instruction);
    }

    /// Adds an instruction with one new result.
    pub(super) fn compute(&mut self, op: Op, operands: &[Value], ty: Type) -> Value {
        let result = self.new_value(ty);
        self.emit(op, operands, &[result]);
        result
    }

    pub(super) fn constant(&mut self, bits: u64, ty: Type) -> Value {
        self.compute(Op::Constant(bits & ty.all_ones()), &[], ty)
    }

    pub(super) fn binary(&mut self, op: BinaryOp, a: Value, b: Value) -> Value {
        self.compute(Op::Binary(op), &[a, b], self.type_of(a))
    }

    pub(super) fn binary_with(&mut self, op: BinaryOp, a: Value, constant: u64) -> Value {
        let b = self.constant(constant, self.type_of(a));
        self.binary(op, a, b)
    }

    pub(super) fn compare(&mut self, comparison: Comparison, a: Value, b: Value) -> Value {
        self.compute(Op::Compare(comparison), &[a, b], Type::Bool)
    }

    pub(super) fn compare_with(
        &mut self,
        comparison: Comparison,
        a: Value,
        constant: u64,
    ) -> Value {
        let b = self.constant(constant, self.type_of(a));
        self.compare(comparison, a, b)
    }

    pub(super) fn select(&mut self, condition: Value, then: Value, otherwise: Value) -> Value {
        self.compute(Op::Select, &[condition, then, otherwise], self.type_of(then))
    }

    /// See [`Op::Convert`] for `signed`.
    pub(super) fn convert(&mut self, value: Value, to: Type, signed: bool) -> Value {
        if self.type_of(value) == to {
            value
        } else {
            self.compute(Op::Convert { signed }, &[value], to)
        }
    }

    /// The same bits as another type of the same size.
    pub(super) fn with_type(&mut self, value: Value, to: Type) -> Value {
        if self.type_of(value) == to { value } else { self.compute(Op::Copy, &[value], to) }
    }

    /// The same bits as an integer.
    pub(super) fn bits_of(&mut self, value: Value) -> Value {
        self.with_type(value, integer_like(self.type_of(value)))
    }

    /// New values that keep what `values` hold now.
    pub(super) fn snapshot(&mut self, values: &[Value]) -> Values {
        values.iter().map(|&value| self.compute(Op::Copy, &[value], self.type_of(value))).collect()
    }

    pub(super) fn assign_values(&mut self, targets: &[Value], sources: &[Value]) {
        for (&target, &source) in targets.iter().zip(sources) {
            self.emit(Op::Copy, &[source], &[target]);
        }
    }

    pub(super) fn new_block(&mut self) -> BlockId {
        self.routine.function.new_block()
    }

    /// Ends the current block, and goes on in `next`.
    pub(super) fn end_block(&mut self, exit: Exit, next: BlockId) {
        self.routine.function.block_mut(self.routine.block).exit = exit;
        self.routine.block = next;
    }

    /// Ends the current block. What follows is unreachable until the next label.
    pub(super) fn leave(&mut self, exit: Exit) {
        let next = self.new_block();
        self.end_block(exit, next);
    }

    pub(super) fn fall_into(&mut self, next: BlockId) {
        self.end_block(Exit::Jump(next), next);
    }

    /// Goes on in a block that runs if `condition` holds, and returns the block that runs otherwise.
    pub(super) fn branch(&mut self, condition: Value) -> BlockId {
        let (then, otherwise) = (self.new_block(), self.new_block());
        self.end_block(Exit::Branch { condition, then, otherwise }, then);
        otherwise
    }
}

/// The integer type of the same size.
pub(super) fn integer_like(ty: Type) -> Type {
    match ty {
        Type::F16 => Type::I16,
        Type::F32 => Type::I32,
        Type::F64 => Type::I64,
        integer => integer,
    }
}
