//! The order of evaluation: which operands run, and when.

use smallvec::smallvec;

use super::places::{Address, Place};
use super::{Lowering, ir_type};
use crate::ir::{self, Comparison, Exit, Op, Value, Values};
use crate::tree::{Expr, ExprId, ExprKind, Kind, Statement};

/// What an expression has come to.
pub(super) enum Operand {
    /// One for each lane, and none for `void`.
    Values(Values),
    /// An `int` that is 1 or 0, kept as a `Bool` since it is most likely a condition.
    Truth(Value),
    /// A struct or union.
    Aggregate(Address),
}

impl Operand {
    pub fn nothing() -> Self {
        Self::Values(Values::new())
    }

    pub fn into_values(self, lowering: &mut Lowering) -> Values {
        match self {
            Self::Values(values) => values,
            Self::Truth(truth) => smallvec![lowering.convert(truth, ir::Type::I32, false)],
            Self::Aggregate(address) => smallvec![address.pointer],
        }
    }

    pub fn into_truth(self, lowering: &mut Lowering) -> Value {
        if let Self::Truth(truth) = self {
            return truth;
        }
        let value = self.into_values(lowering)[0];
        lowering.compare_with(Comparison::NotEqual, value, 0)
    }

    pub fn into_place(self, lowering: &mut Lowering) -> Place {
        match self {
            Self::Aggregate(address) => Place::Memory(address),
            other => Place::of_values(&other.into_values(lowering)),
        }
    }
}

impl<'a> Lowering<'a, '_> {
    pub(super) fn values(&mut self, id: ExprId) -> Values {
        self.evaluate(id).into_values(self)
    }

    pub(super) fn scalar(&mut self, id: ExprId) -> Value {
        self.values(id)[0]
    }

    pub(super) fn truth(&mut self, id: ExprId) -> Value {
        self.evaluate(id).into_truth(self)
    }

    /// Evaluates an expression of any type, and stores the result.
    pub(super) fn evaluate_into(&mut self, target: Address, id: ExprId) {
        let operand = self.evaluate(id);
        self.store_operand(&Place::Memory(target), operand, &self.tree[id]);
    }

    fn store_operand(&mut self, target: &Place, operand: Operand, expression: &Expr) -> Operand {
        match (target, operand) {
            (&Place::Memory(target), Operand::Aggregate(source)) => {
                self.copy_aggregate(target, source, expression.ty);
                Operand::Aggregate(target)
            }
            (_, operand) => {
                let values = operand.into_values(self);
                Operand::Values(if values.is_empty() { values } else { self.store(target, values) })
            }
        }
    }

    pub(super) fn evaluate(&mut self, id: ExprId) -> Operand {
        let outer_position = self.routine.position;
        let mut waiting = Vec::new();
        let mut innermost = id;
        while let Some(first) = self.tree[innermost].kind.first_operand() {
            waiting.push(&self.tree[innermost]);
            innermost = first;
        }
        self.routine.position = self.tree[innermost].position;
        let mut operand = self.evaluate_alone(innermost);
        while let Some(expression) = waiting.pop() {
            self.routine.position = expression.position;
            operand = self.continue_with(operand, expression);
        }
        self.routine.position = outer_position;
        operand
    }

    /// Evaluates the rest of an expression whose first operand has come to `first`.
    fn continue_with(&mut self, first: Operand, expression: &'a Expr) -> Operand {
        match expression.kind {
            ExprKind::Comma(_, right) => self.evaluate(right),
            ExprKind::Logical { is_and, right, .. } => self.logical(first, is_and, right),
            ExprKind::Binary(_, _, right) | ExprKind::Offset(_, right) => {
                let left = first.into_values(self);
                let right = self.values(right);
                self.binary_operation(expression, &left, &right)
            }
            _ => self.unary_operation(expression, first),
        }
    }

    /// Evaluates an expression that has no first operand.
    fn evaluate_alone(&mut self, id: ExprId) -> Operand {
        let expression = &self.tree[id];
        match expression.kind {
            ExprKind::Constant(ref lanes) => self.constants(lanes, expression),
            ExprKind::AddressOf(place) => Operand::Values(smallvec![self.address(place).pointer]),
            ExprKind::Conditional { .. } => self.conditional(expression),
            ExprKind::Vector(ref parts) => self.join(parts),
            ExprKind::Assign { target, value } => self.assign(target, value),
            ExprKind::Update { target, operand, combined, yields_old_value } => {
                self.update(target, operand, combined, yields_old_value)
            }
            ExprKind::UpdatedValue => Operand::Values(self.routine.update[0].clone()),
            ExprKind::UpdateOperand => Operand::Values(self.routine.update[1].clone()),
            ExprKind::Call(function, ref arguments) => self.call(function, arguments),
            ExprKind::Builtin(overload, ref arguments) => self.call_builtin(overload, arguments),
            ExprKind::WriteBytes { target, source, count } => {
                self.write_bytes(target, source, count)
            }
            ExprKind::Statements(ref statements, result) => {
                self.statement_expression(statements, result)
            }
            _ => self.read(id),
        }
    }

    fn constants(&mut self, lanes: &[u64], expression: &Expr) -> Operand {
        Operand::Values(
            lanes
                .iter()
                .map(|&bits| self.constant(bits, ir_type(expression.ty.element())))
                .collect(),
        )
    }

    fn read(&mut self, id: ExprId) -> Operand {
        let ty = self.tree[id].ty;
        match self.place(id) {
            Place::Memory(address) if ty.is_aggregate() => Operand::Aggregate(address),
            place => Operand::Values(self.load(&place, ty)),
        }
    }

    fn join(&mut self, parts: &[ExprId]) -> Operand {
        let mut values = Values::new();
        for &part in parts {
            values.extend(self.values(part));
        }
        Operand::Values(values)
    }

    fn statement_expression(
        &mut self,
        statements: &'a [Statement],
        result: Option<ExprId>,
    ) -> Operand {
        self.statements(statements);
        let Some(result) = result else { return Operand::nothing() };
        // The result is often a variable that the next use of the same macro changes.
        match self.evaluate(result) {
            Operand::Values(values) => Operand::Values(self.snapshot(&values)),
            Operand::Aggregate(address) => {
                Operand::Aggregate(self.duplicate(address, self.tree[result].ty))
            }
            truth => truth,
        }
    }

    fn assign(&mut self, target: ExprId, value: ExprId) -> Operand {
        let operand = self.evaluate(value);
        let place = self.place(target);
        self.routine.position = self.tree[target].position;
        self.store_operand(&place, operand, &self.tree[target])
    }

    fn update(
        &mut self,
        target: ExprId,
        operand: ExprId,
        combined: ExprId,
        yields_old_value: bool,
    ) -> Operand {
        // A call in the operand may change the target, so the target is read afterwards.
        let operand = self.values(operand);
        let place = self.place(target);
        self.routine.position = self.tree[target].position;
        let mut old = self.load(&place, self.tree[target].ty);
        if yields_old_value {
            old = self.snapshot(&old);
        }
        self.routine.update = [old.clone(), operand];
        let new = self.values(combined);
        let new = self.store(&place, new);
        Operand::Values(if yields_old_value { old } else { new })
    }

    fn logical(&mut self, left: Operand, is_and: bool, right: ExprId) -> Operand {
        let left = left.into_truth(self);
        let result = self.compute(Op::Copy, &[left], ir::Type::Bool);
        let (undecided, end) = (self.new_block(), self.new_block());
        let (then, otherwise) = if is_and { (undecided, end) } else { (end, undecided) };
        self.end_block(Exit::Branch { condition: left, then, otherwise }, undecided);
        let right = self.truth(right);
        self.assign_values(&[result], &[right]);
        self.fall_into(end);
        Operand::Truth(result)
    }

    fn conditional(&mut self, whole: &'a Expr) -> Operand {
        if let ExprKind::Conditional { condition, then, otherwise } = whole.kind
            && self.tree[condition].ty.is_vector()
        {
            let (masks, then, otherwise) =
                (self.values(condition), self.values(then), self.values(otherwise));
            return Operand::Values(self.select_lanes(&masks, &then, &otherwise));
        }
        let result = match whole.ty.kind {
            Kind::Record(_) => Operand::Aggregate(self.temporary(whole.ty)),
            _ => Operand::Values(self.new_values(whole.ty.representation())),
        };
        let target = match &result {
            &Operand::Aggregate(address) => Place::Memory(address),
            Operand::Values(values) => Place::of_values(values),
            &Operand::Truth(truth) => Place::of_values(&[truth]),
        };
        let end = self.new_block();
        let (mut rest, mut last) = (whole, None);
        while let ExprKind::Conditional { condition, then, otherwise } = rest.kind
            && !self.tree[condition].ty.is_vector()
        {
            let condition = self.truth(condition);
            let next = self.branch(condition);
            self.arm(&target, then);
            self.end_block(Exit::Jump(end), next);
            (rest, last) = (&self.tree[otherwise], Some(otherwise));
        }
        last.into_iter().for_each(|last| self.arm(&target, last));
        self.fall_into(end);
        result
    }

    fn arm(&mut self, target: &Place, arm: ExprId) {
        let operand = self.evaluate(arm);
        self.store_operand(target, operand, &self.tree[arm]);
    }
}
