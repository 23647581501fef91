//! Statements, as blocks and the jumps between them.

use clspec_api::ScalarType;

use super::Lowering;
use crate::ir::{BlockId, Exit, Value};
use crate::tree::{Case, ExprId, LabelId, Loop, Operator, Statement};

/// Up to this many cases are tried one after another.
const LINEAR_CASES: usize = 3;

impl<'a> Lowering<'a, '_> {
    pub(super) fn statements(&mut self, statements: &'a [Statement]) {
        for statement in statements {
            if self.is_past_limit() {
                return;
            }
            match *statement {
                Statement::Expression(expression) => drop(self.evaluate(expression)),
                Statement::Initialize(variable) => self.initialize(variable),
                Statement::If { ref arms, ref otherwise } => self.if_statement(arms, otherwise),
                Statement::Loop(ref repeated) => self.loop_statement(repeated),
                Statement::Switch { value, ref cases, otherwise } => {
                    self.switch(value, cases, otherwise)
                }
                Statement::Label(label) => {
                    let block = self.label(label);
                    self.fall_into(block);
                }
                Statement::Jump(label) => {
                    let block = self.label(label);
                    self.leave(Exit::Jump(block));
                }
                Statement::Return(value) => self.return_from_function(value),
            }
        }
    }

    fn label(&mut self, label: LabelId) -> BlockId {
        *self.routine.labels.entry(label).or_insert_with(|| self.routine.function.new_block())
    }

    fn condition(&mut self, condition: ExprId) -> Value {
        self.routine.position = self.tree[condition].position;
        self.truth(condition)
    }

    fn if_statement(&mut self, arms: &'a [(ExprId, Vec<Statement>)], otherwise: &'a [Statement]) {
        let end = self.new_block();
        for (condition, statements) in arms {
            let condition = self.condition(*condition);
            let next = self.branch(condition);
            self.statements(statements);
            self.end_block(Exit::Jump(end), next);
        }
        self.statements(otherwise);
        self.fall_into(end);
    }

    fn loop_statement(&mut self, repeated: &'a Loop) {
        let (top, step, end) = (
            self.new_block(),
            self.label(repeated.labels.on_continue),
            self.label(repeated.labels.on_break),
        );
        let test = |this: &mut Self, is_due: bool| {
            if let Some(condition) = repeated.condition.filter(|_| is_due) {
                let (condition, then) = (this.condition(condition), this.new_block());
                this.end_block(Exit::Branch { condition, then, otherwise: end }, then);
            }
        };
        self.fall_into(top);
        test(self, repeated.tests_first);
        self.statements(&repeated.body);
        self.fall_into(step);
        if let Some(step) = repeated.step {
            self.evaluate(step);
        }
        test(self, !repeated.tests_first);
        self.end_block(Exit::Jump(top), end);
    }

    fn switch(&mut self, value: ExprId, cases: &[Case], otherwise: LabelId) {
        self.routine.position = self.tree[value].position;
        let (ty, value, otherwise) =
            (self.tree[value].ty.element(), self.scalar(value), self.label(otherwise));
        self.search(value, ty, cases, otherwise);
    }

    /// Jumps to the case that holds `value`, by binary search.
    fn search(&mut self, value: Value, ty: ScalarType, cases: &[Case], otherwise: BlockId) {
        let test = |this: &mut Self, operator, bound: i128| {
            let bound = this.constant(bound as u64, this.type_of(value));
            this.comparison(operator, value, bound, ty)
        };
        if cases.len() > LINEAR_CASES {
            let (lower, upper) = cases.split_at(cases.len() / 2);
            let is_lower = test(self, Operator::Less, upper[0].first);
            let upper_block = self.branch(is_lower);
            self.search(value, ty, lower, otherwise);
            self.routine.block = upper_block;
            return self.search(value, ty, upper, otherwise);
        }
        for case in cases {
            let condition = if case.first == case.last {
                test(self, Operator::Equal, case.first)
            } else {
                let from_first = test(self, Operator::GreaterOrEqual, case.first);
                let up_to_last = test(self, Operator::LessOrEqual, case.last);
                self.binary(crate::ir::BinaryOp::And, from_first, up_to_last)
            };
            let (then, next) = (self.label(case.label), self.new_block());
            self.end_block(Exit::Branch { condition, then, otherwise: next }, next);
        }
        self.leave(Exit::Jump(otherwise));
    }
}
