//! The atomic functions of both generations. Every one is sequentially consistent, so orders and scopes are unused.

use clspec_api::opencl_c;
use smallvec::smallvec;

use super::{Call, representation};
use crate::ir::{self, Atomic, AtomicOp, Comparison, Exit, Op, Value, Values};
use crate::lower::emit::integer_like;
use crate::lower::{Lowering, ir_type};

impl Lowering<'_, '_> {
    pub(super) fn atomic(&mut self, call: &Call) -> Values {
        let element = representation(call.pointee(0).0).0;
        let ty = integer_like(ir_type(element));
        let action = call.name.split_once('_').map_or("", |(_, action)| action);
        let action = action.trim_start_matches("fetch_").trim_end_matches("_explicit");
        let (op, constant) = match action {
            "compare_exchange_strong" | "compare_exchange_weak" => {
                return smallvec![self.compare_exchange(call)];
            }
            "load" => (AtomicOp::Load, None),
            "inc" => (AtomicOp::Add, Some(1)),
            "dec" => (AtomicOp::Subtract, Some(1)),
            "flag_test_and_set" => (AtomicOp::Exchange, Some(1)),
            "flag_clear" => (AtomicOp::Exchange, Some(0)),
            "add" => (AtomicOp::Add, None),
            "sub" => (AtomicOp::Subtract, None),
            "and" => (AtomicOp::And, None),
            "or" => (AtomicOp::Or, None),
            "xor" => (AtomicOp::Xor, None),
            "min" => {
                (if element.is_signed() { AtomicOp::Min } else { AtomicOp::MinUnsigned }, None)
            }
            "max" => {
                (if element.is_signed() { AtomicOp::Max } else { AtomicOp::MaxUnsigned }, None)
            }
            "cmpxchg" => (AtomicOp::CompareExchange, None),
            _ => (AtomicOp::Exchange, None),
        };
        let operands: Values = match (op, constant) {
            (_, Some(constant)) => smallvec![self.constant(constant, ty)],
            (AtomicOp::Load, _) => Values::new(),
            (AtomicOp::CompareExchange, _) => smallvec![call.scalar(1), call.scalar(2)],
            _ => smallvec![self.bits_of(call.scalar(1))],
        };
        let old = self.atomic_operation(call, op, &operands, ty);
        match call.result() {
            (_, 0) => Values::new(),
            _ if action == "flag_test_and_set" => {
                let was_set = self.compare_with(Comparison::NotEqual, old, 0);
                smallvec![self.convert(was_set, ir::Type::I8, false)]
            }
            (result, _) => smallvec![self.with_type(old, ir_type(result))],
        }
    }

    fn atomic_operation(
        &mut self,
        call: &Call,
        op: AtomicOp,
        operands: &[Value],
        ty: ir::Type,
    ) -> Value {
        let address = call.address(0);
        let operands: Values = [address.pointer].iter().chain(operands).copied().collect();
        let atomic = Atomic { op, space: address.access.space, is_ordered: self.is_ordered(call) };
        self.compute(Op::Atomic(atomic), &operands, ty)
    }

    /// OpenCL 1's atomics are relaxed. C11's are not, unless an argument says so.
    fn is_ordered(&self, call: &Call) -> bool {
        let is_c11 = call.pointee(0).0.element().is_none();
        let relaxed = opencl_c::constant("memory_order_relaxed").expect("the model has each order");
        let order = call.parameters.iter().position(|&it| it == relaxed.ty());
        let order = order.and_then(|index| self.tree.constant(call.expressions[index]));
        is_c11
            && order
                .is_none_or(|order| relaxed.value() != opencl_c::Value::Integer(order[0].into()))
    }

    /// C11's form, which compares bits and writes what it found to `*expected` only if it fails.
    fn compare_exchange(&mut self, call: &Call) -> Value {
        let expected = self.load_at(call.address(1), representation(call.pointee(1).0))[0];
        let (expected_bits, desired) = (self.bits_of(expected), self.bits_of(call.scalar(2)));
        let ty = self.type_of(desired);
        let old =
            self.atomic_operation(call, AtomicOp::CompareExchange, &[expected_bits, desired], ty);
        let has_succeeded = self.compare(Comparison::Equal, old, expected_bits);
        let (failure, end) = (self.new_block(), self.new_block());
        self.end_block(
            Exit::Branch { condition: has_succeeded, then: end, otherwise: failure },
            failure,
        );
        let found = self.with_type(old, self.type_of(expected));
        self.store_at(call.address(1), &[found]);
        self.fall_into(end);
        self.convert(has_succeeded, ir::Type::I8, false)
    }
}
