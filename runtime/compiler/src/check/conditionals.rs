//! Conditions, and the operator `?:`.

use clspec_api::{AddressSpace, ScalarType};

use super::Checker;
use super::conversions::encloses;
use super::operators::{common_type, rank};
use crate::diagnostics::{Reported, Result};
use crate::source::Position;
use crate::tree::{ExprId, ExprKind, Kind, Statement, Type, number};

impl Checker<'_, '_> {
    /// The condition of a statement.
    pub fn condition(&mut self, id: ExprId) -> Result<ExprId> {
        let id = self.value(id);
        let ty = self.ty(id);
        if !ty.is_arithmetic() && !ty.is_pointer() {
            let hint = if ty.is_vector() { ": use any() or all()" } else { "" };
            let message =
                format!("a condition must be a scalar, not '{}'{hint}", self.spell_type_of(id));
            return Err(self.error_at(id, message));
        }
        Ok(id)
    }

    pub fn conditional(&mut self, operands: [ExprId; 3], position: Position) -> Result<ExprId> {
        let [condition, then, otherwise] = operands.map(|operand| self.value(operand));
        let selector = self.ty(condition);
        if selector.element().is_float() {
            return Err(
                self.error_at(condition, "the condition of '?:' cannot be a floating-point value")
            );
        }
        let ty = if selector.is_vector() {
            self.selected_type(selector, then, otherwise, position)?
        } else {
            self.condition(condition)?;
            self.type_of_arms(then, otherwise, position)?
        };
        let [then, otherwise] = [then, otherwise].map(|arm| self.convert(arm, ty));
        match [condition, then, otherwise].map(|operand| self.tree.constant(operand)) {
            [Some(lanes), _, _] if !selector.is_vector() => {
                Ok(self.convert_anew(if lanes[0] != 0 { then } else { otherwise }, ty))
            }
            [Some(masks), Some(then), Some(otherwise)] => {
                let arm = |mask| {
                    if number::has_sign_bit(mask, selector.element()) { then } else { otherwise }
                };
                let lanes = masks.iter().enumerate().map(|(lane, &mask)| arm(mask)[lane]).collect();
                Ok(self.constant(lanes, ty, position))
            }
            _ => Ok(self.add(ExprKind::Conditional { condition, then, otherwise }, ty, position)),
        }
    }

    /// GNU C's `a ?: b`, which evaluates `a` once. Its expressions start at number `first`.
    pub fn first_unless_zero(
        &mut self,
        [a, b]: [ExprId; 2],
        first: usize,
        position: Position,
    ) -> Result<ExprId> {
        let a = self.value(a);
        if self.tree.constant(a).is_some() {
            return self.conditional([a, a, b], position);
        }
        let ty = self.ty(a).unqualified().in_space(AddressSpace::Private);
        let variable = self.add_variable("a temporary".into(), ty, position);
        let saved = self.add(ExprKind::Variable(variable), ty, position);
        let statements =
            [self.assign(saved, a, position)?, self.conditional([saved, saved, b], position)?];
        Ok(self.statement_expression(statements.map(Statement::Expression).into(), first, position))
    }

    fn mismatched_arms(
        &mut self,
        then: ExprId,
        otherwise: ExprId,
        position: Position,
        why: &str,
    ) -> Reported {
        let (then, otherwise) = (self.spell_type_of(then), self.spell_type_of(otherwise));
        self.error(position, format!("invalid operands to '?:', '{then}' and '{otherwise}'{why}"))
    }

    /// The result of `?:` whose condition is a vector.
    fn selected_type(
        &mut self,
        selector: Type,
        then: ExprId,
        otherwise: ExprId,
        position: Position,
    ) -> Result<Type> {
        let (a, b) = (self.ty(then), self.ty(otherwise));
        let ty = if a.is_arithmetic() && b.is_arithmetic() {
            // Here scalars are not promoted.
            let element: ScalarType =
                std::cmp::max_by_key(a.element(), b.element(), |&scalar| rank(scalar));
            Kind::Number(element, selector.lanes()).into()
        } else {
            self.type_of_arms(then, otherwise, position)?
        };
        if ty.lanes() != selector.lanes() || ty.element().size() != selector.element().size() {
            let why = format!(
                ": the condition's type '{}' has other lanes",
                self.spell(selector.unqualified())
            );
            return Err(self.mismatched_arms(then, otherwise, position, &why));
        }
        Ok(ty)
    }

    fn type_of_arms(
        &mut self,
        then: ExprId,
        otherwise: ExprId,
        position: Position,
    ) -> Result<Type> {
        let (a, b) = (self.ty(then).unqualified(), self.ty(otherwise).unqualified());
        if a.number().is_some() && b.number().is_some() {
            return common_type(a, b)
                .map_err(|why| self.mismatched_arms(then, otherwise, position, why));
        }
        match (self.tree.types.pointee(a), self.tree.types.pointee(b)) {
            _ if a.is_void() || b.is_void() => Ok(Kind::Void.into()),
            _ if a.is_image_or_sampler() => {
                Err(self.mismatched_arms(then, otherwise, position, ""))
            }
            _ if a.kind == b.kind => Ok(a),
            (Some(_), _) if self.is_null(otherwise) => Ok(a),
            (_, Some(_)) if self.is_null(then) => Ok(b),
            (Some(a), Some(b)) => {
                let (outer, inner) = if encloses(a.space(), b.space()) { (a, b) } else { (b, a) };
                if !encloses(outer.space(), inner.space()) {
                    return Err(self.mismatched_arms(
                        then,
                        otherwise,
                        position,
                        ": the address spaces differ",
                    ));
                }
                let is_same = self.tree.types.same(a, b);
                if !is_same && !a.is_void() && !b.is_void() {
                    self.session.warning(position, "the arms of '?:' point to different types");
                }
                let pointee = if is_same { a } else { Kind::Void.into() };
                Ok(self
                    .tree
                    .types
                    .pointer_to(pointee.qualified(inner.qualifiers).qualified(outer.qualifiers)))
            }
            _ => Err(self.mismatched_arms(then, otherwise, position, "")),
        }
    }
}
