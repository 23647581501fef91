//! Assignment, compound assignment, increment and decrement.

use super::Checker;
use crate::diagnostics::Result;
use crate::preprocess::token::Punct;
use crate::source::Position;
use crate::tree::{ExprId, ExprKind, Kind, Type};

impl Checker<'_, '_> {
    pub fn assign(&mut self, target: ExprId, value: ExprId, position: Position) -> Result<ExprId> {
        let ty = self.assignable(target, position)?;
        let value = self.convert_implicitly(value, ty, "an assignment")?;
        Ok(self.add(ExprKind::Assign { target, value }, ty, position))
    }

    /// `target = target OPERATOR operand`, with `target` evaluated once.
    pub fn compound_assign(
        &mut self,
        operator: Punct,
        target: ExprId,
        operand: ExprId,
        position: Position,
    ) -> Result<ExprId> {
        self.update(operator, target, operand, false, position)
    }

    /// `++` or `--`. The specification excludes floats, but clang takes scalar ones and kernels rely on it.
    pub fn increment(
        &mut self,
        punct: Punct,
        target: ExprId,
        is_postfix: bool,
        position: Position,
    ) -> Result<ExprId> {
        let ty = self.ty(target);
        if ty.is_vector() && ty.element().is_float() {
            let message = format!(
                "invalid operand to '{}': '{}'",
                punct.spelling(),
                self.spell_type_of(target)
            );
            return Err(self.error(position, message));
        }
        let one = self.integer(1, ty.element(), position);
        let operator = if punct == Punct::Increment { Punct::Plus } else { Punct::Minus };
        self.update(operator, target, one, is_postfix, position)
    }

    fn update(
        &mut self,
        operator: Punct,
        target: ExprId,
        operand: ExprId,
        yields_old_value: bool,
        position: Position,
    ) -> Result<ExprId> {
        let ty = self.assignable(target, position)?;
        let operand = self.value(operand);
        let old = self.add(ExprKind::UpdatedValue, ty, position);
        let evaluated = self.add(ExprKind::UpdateOperand, self.ty(operand).unqualified(), position);
        let combined = self.binary(operator, old, evaluated, position)?;
        let combined = self.convert_implicitly(combined, ty, "an assignment")?;
        Ok(self.add(ExprKind::Update { target, operand, combined, yields_old_value }, ty, position))
    }

    /// The type of the values that `target` takes, if it can be assigned to.
    fn assignable(&mut self, target: ExprId, position: Position) -> Result<Type> {
        let ty = self.ty(target);
        self.require_half_pragma(ty, position);
        let repeats_a_lane = match &self.tree[target].kind {
            ExprKind::Swizzle(_, picks) => {
                (1..picks.len()).any(|index| picks[..index].contains(&picks[index]))
            }
            _ => false,
        };
        let problem = match ty.kind {
            _ if !self.is_lvalue(target) => "a value that is no lvalue",
            _ if repeats_a_lane => "a swizzle that repeats a component",
            _ if ty.is_read_only() => "something read-only",
            _ if self.tree.types.body(ty).is_some_and(|body| body.has_const_member) => {
                "something with a const member"
            }
            Kind::Array(..) => "an array",
            Kind::Image(..) | Kind::Sampler => "an image or a sampler",
            Kind::Atomic(_) => "an atomic variable, other than through the atomic functions",
            _ => return Ok(ty.unqualified()),
        };
        Err(self
            .error(position, format!("cannot assign to {problem}, of type '{}'", self.spell(ty))))
    }
}
