//! Operators and conversions, lane by lane, on operands that have been evaluated.

use clspec_api::ScalarType;
use smallvec::smallvec;

use super::emit::integer_like;
use super::expressions::Operand;
use super::{Lowering, ir_type};
use crate::ir::{self, BinaryOp, Comparison, Op, UnaryOp, Value, Values};
use crate::tree::{Expr, ExprKind, Kind, Operator, Type};

fn binary_op(operator: Operator, element: ScalarType) -> BinaryOp {
    match (operator, element.is_signed()) {
        (Operator::Add, _) => BinaryOp::Add,
        (Operator::Subtract, _) => BinaryOp::Subtract,
        (Operator::Multiply, _) => BinaryOp::Multiply,
        (Operator::Divide, true) => BinaryOp::Divide,
        (Operator::Divide, false) => BinaryOp::DivideUnsigned,
        (Operator::Remainder, true) => BinaryOp::Remainder,
        (Operator::Remainder, false) => BinaryOp::RemainderUnsigned,
        (Operator::And, _) => BinaryOp::And,
        (Operator::Or, _) => BinaryOp::Or,
        (Operator::ShiftLeft, _) => BinaryOp::ShiftLeft,
        (Operator::ShiftRight, true) => BinaryOp::ShiftRight,
        (Operator::ShiftRight, false) => BinaryOp::ShiftRightUnsigned,
        _ => BinaryOp::Xor,
    }
}

impl Lowering<'_, '_> {
    pub(super) fn comparison(
        &mut self,
        operator: Operator,
        a: Value,
        b: Value,
        element: ScalarType,
    ) -> Value {
        let comparison = match (operator, element.is_signed()) {
            (Operator::Equal, _) => Comparison::Equal,
            (Operator::Less | Operator::Greater, true) => Comparison::Less,
            (Operator::Less | Operator::Greater, false) => Comparison::LessUnsigned,
            (Operator::LessOrEqual | Operator::GreaterOrEqual, true) => Comparison::LessOrEqual,
            (Operator::LessOrEqual | Operator::GreaterOrEqual, false) => {
                Comparison::LessOrEqualUnsigned
            }
            _ => Comparison::NotEqual,
        };
        let is_reversed = matches!(operator, Operator::Greater | Operator::GreaterOrEqual);
        if is_reversed { self.compare(comparison, b, a) } else { self.compare(comparison, a, b) }
    }

    pub(super) fn binary_operation(
        &mut self,
        expression: &Expr,
        left: &[Value],
        right: &[Value],
    ) -> Operand {
        let ExprKind::Binary(operator, first, _) = expression.kind else {
            return Operand::Values(smallvec![self.compute(
                Op::PointerAdd,
                &[left[0], right[0]],
                ir::Type::I64
            )]);
        };
        let element = self.tree[first].ty.element();
        if operator.is_comparison() && left.len() == 1 {
            return Operand::Truth(self.comparison(operator, left[0], right[0], element));
        }
        let apply = |(&a, &b)| {
            if !operator.is_comparison() {
                return self.binary(binary_op(operator, element), a, b);
            }
            let truth = self.comparison(operator, a, b, element);
            self.convert(truth, ir_type(expression.ty.element()), true)
        };
        Operand::Values(left.iter().zip(right).map(apply).collect())
    }

    pub(super) fn unary_operation(&mut self, expression: &Expr, operand: Operand) -> Operand {
        let op = match expression.kind {
            ExprKind::Convert(inner) => {
                return self.cast(operand, self.tree[inner].ty, expression.ty);
            }
            ExprKind::Reinterpret(_) => {
                let values = operand.into_values(self);
                return Operand::Values(self.reinterpret(&values, expression.ty.representation()));
            }
            ExprKind::Negate(_) => UnaryOp::Negate,
            _ => UnaryOp::Not,
        };
        let values = operand.into_values(self);
        Operand::Values(
            values
                .iter()
                .map(|&value| self.compute(Op::Unary(op), &[value], self.type_of(value)))
                .collect(),
        )
    }

    fn cast(&mut self, operand: Operand, from: Type, to: Type) -> Operand {
        let values: Values = match (to.kind, operand) {
            (Kind::Void, _) => Values::new(),
            (Kind::Record(_), operand) => return operand,
            (Kind::Bool, operand) | (_, operand @ Operand::Truth(_)) => {
                let truth = operand.into_truth(self);
                smallvec![self.convert(truth, ir_type(to.element()), false)]
            }
            (_, operand) => {
                let values = operand.into_values(self);
                values
                    .iter()
                    .map(|&value| self.convert_number(value, from.element(), to.element()))
                    .collect()
            }
        };
        Operand::Values(values.iter().copied().cycle().take(to.lanes().into()).collect())
    }

    pub(super) fn convert_number(
        &mut self,
        value: Value,
        from: ScalarType,
        to: ScalarType,
    ) -> Value {
        self.convert(
            value,
            ir_type(to),
            if from.is_float() { to.is_signed() } else { from.is_signed() },
        )
    }

    /// The bytes of `values` as other lanes, the lowest first. Missing bytes are zero.
    pub(super) fn reinterpret(
        &mut self,
        values: &[Value],
        (element, lanes): (ScalarType, u8),
    ) -> Values {
        let (from, to) = (self.type_of(values[0]), ir_type(element));
        let mut results = Values::new();
        if from.size() == to.size() {
            results.extend(values.iter().copied());
        } else if from.size() > to.size() {
            for &value in values {
                let bits = self.bits_of(value);
                for shift in (0..from.bits()).step_by(to.bits() as usize) {
                    let shifted =
                        self.binary_with(BinaryOp::ShiftRightUnsigned, bits, shift.into());
                    results.push(self.convert(shifted, integer_like(to), false));
                }
            }
        } else {
            for parts in values.chunks(to.size() / from.size()) {
                results.push(self.pack(parts, integer_like(to)));
            }
        }
        results.resize_with(lanes.into(), || self.constant(0, to));
        results.iter().map(|&value| self.with_type(value, to)).collect()
    }

    fn pack(&mut self, parts: &[Value], ty: ir::Type) -> Value {
        let mut packed = self.constant(0, ty);
        for (&part, index) in parts.iter().zip(0..) {
            let bits = self.bits_of(part);
            let wide = self.convert(bits, ty, false);
            let shifted = self.binary_with(
                BinaryOp::ShiftLeft,
                wide,
                index * u64::from(self.type_of(part).bits()),
            );
            packed = self.binary(BinaryOp::Or, packed, shifted);
        }
        packed
    }

    /// Picks each lane by the highest bit of its mask.
    pub(super) fn select_lanes(
        &mut self,
        masks: &[Value],
        then: &[Value],
        otherwise: &[Value],
    ) -> Values {
        let pick = |(lane, &mask): (usize, &Value)| {
            let is_set = self.compare_with(Comparison::Less, mask, 0);
            self.select(is_set, then[lane], otherwise[lane])
        };
        masks.iter().enumerate().map(pick).collect()
    }
}
