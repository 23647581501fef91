//! Expressions with operators, from the comma down to the postfix ones.

use super::Parser;
use super::keywords::Keyword;
use crate::diagnostics::Result;
use crate::preprocess::token::{Punct, TokenKind};
use crate::source::Position;
use crate::tree::{ExprId, Type};

/// The operator that a compound assignment applies.
fn compound_operator(punct: Punct) -> Option<Punct> {
    Some(match punct {
        Punct::PlusAssign => Punct::Plus,
        Punct::MinusAssign => Punct::Minus,
        Punct::StarAssign => Punct::Star,
        Punct::SlashAssign => Punct::Slash,
        Punct::PercentAssign => Punct::Percent,
        Punct::AmpersandAssign => Punct::Ampersand,
        Punct::PipeAssign => Punct::Pipe,
        Punct::CaretAssign => Punct::Caret,
        Punct::ShiftLeftAssign => Punct::ShiftLeft,
        Punct::ShiftRightAssign => Punct::ShiftRight,
        _ => return None,
    })
}

impl Parser<'_, '_> {
    fn punct(&self) -> Option<Punct> {
        let TokenKind::Punct(punct) = self.peek().kind else { return None };
        Some(punct)
    }

    pub(super) fn expression(&mut self) -> Result<ExprId> {
        let mut left = self.assignment()?;
        while self.is_at(Punct::Comma) {
            let position = self.advance().position;
            let right = self.assignment()?;
            left = self.check.comma(left, right, position);
        }
        Ok(left)
    }

    /// An integer constant expression. `what` says what it is for.
    pub(super) fn integer_constant(&mut self, what: &str) -> Result<i128> {
        let expression = self.conditional()?;
        self.check.integer_constant(expression, what)
    }

    /// One integer constant, or GNU C's `first ... last`.
    pub(super) fn integer_range(&mut self, what: &str) -> Result<(i128, i128)> {
        let first = self.integer_constant(what)?;
        Ok((first, if self.eat(Punct::Ellipsis) { self.integer_constant(what)? } else { first }))
    }

    pub(super) fn assignment(&mut self) -> Result<ExprId> {
        let target = self.conditional()?;
        let operator = self.punct().and_then(compound_operator);
        if operator.is_none() && !self.is_at(Punct::Assign) {
            return Ok(target);
        }
        let position = self.advance().position;
        let value = self.nested(Self::assignment)?;
        match operator {
            Some(operator) => self.check.compound_assign(operator, target, value, position),
            None => self.check.assign(target, value, position),
        }
    }

    /// A chain `a ? b : c ? d : e` is read in a loop, so it may be of any length.
    pub(super) fn conditional(&mut self) -> Result<ExprId> {
        let mut arms = Vec::new();
        let first = self.check.tree.expressions.len();
        let mut last = self.binary()?;
        while self.is_at(Punct::Question) {
            let position = self.advance().position;
            if self.eat(Punct::Colon) {
                let otherwise = self.nested(Self::conditional)?;
                last = self.check.first_unless_zero([last, otherwise], first, position)?;
                break;
            }
            arms.push((last, self.nested(Self::expression)?, position));
            self.expect(Punct::Colon)?;
            last = self.binary()?;
        }
        for (condition, then, position) in arms.into_iter().rev() {
            last = self.check.conditional([condition, then, last], position)?;
        }
        Ok(last)
    }

    /// Operators wait in a list until one that binds less tightly comes, so precedence takes no recursion.
    fn binary(&mut self) -> Result<ExprId> {
        let mut waiting: Vec<(ExprId, Punct, Position)> = Vec::new();
        loop {
            let mut right = self.unary()?;
            let next = self.punct().filter(|punct| punct.precedence().is_some());
            let precedence = next.and_then(Punct::precedence);
            while let Some((left, operator, position)) =
                waiting.pop_if(|waiting| waiting.1.precedence() >= precedence)
            {
                right = self.check.binary(operator, left, right, position)?;
            }
            let Some(operator) = next else { return Ok(right) };
            waiting.push((right, operator, self.advance().position));
        }
    }

    /// A unary expression or a cast.
    pub(super) fn unary(&mut self) -> Result<ExprId> {
        use Punct::*;
        while self.eat_keyword(Keyword::Extension) {}
        match (self.punct(), self.keyword()) {
            (
                Some(
                    punct
                    @ (Plus | Minus | Tilde | Bang | Star | Ampersand | Increment | Decrement),
                ),
                _,
            ) => self.prefix(punct),
            (_, Some(keyword @ (Keyword::SizeOf | Keyword::AlignOf | Keyword::VecStep))) => {
                self.type_query(keyword)
            }
            (Some(OpenParen), _) if self.is_at_parenthesized_type() => self.cast(),
            _ => {
                let primary = self.primary()?;
                self.postfix(primary)
            }
        }
    }

    fn prefix(&mut self, punct: Punct) -> Result<ExprId> {
        let position = self.advance().position;
        let operand = self.nested(Self::unary)?;
        match punct {
            Punct::Star => self.check.dereference(operand, position),
            Punct::Ampersand => self.check.address_of(operand, position),
            Punct::Increment | Punct::Decrement => {
                self.check.increment(punct, operand, false, position)
            }
            _ => self.check.unary(punct, operand, position),
        }
    }

    /// `sizeof`, `_Alignof` or `vec_step`.
    fn type_query(&mut self, keyword: Keyword) -> Result<ExprId> {
        let position = self.advance().position;
        let ty = if self.is_at_parenthesized_type() {
            let ty = self.parenthesized(Self::type_name)?;
            if self.is_at(Punct::OpenBrace) || self.is_at(Punct::OpenParen) {
                self.after_type(ty, position).map(|operand| self.check.ty(operand))?
            } else {
                ty
            }
        } else {
            self.nested(Self::unary).map(|operand| self.check.ty(operand))?
        };
        match keyword {
            Keyword::SizeOf => self.check.size_of(ty, position),
            Keyword::AlignOf => self.check.align_of(ty, position),
            _ => self.check.vec_step(ty, position),
        }
    }

    fn cast(&mut self) -> Result<ExprId> {
        let position = self.position();
        let ty = self.parenthesized(Self::type_name)?;
        self.after_type(ty, position)
    }

    /// What follows a type in parentheses: a compound literal, a vector literal, or the operand of a cast.
    fn after_type(&mut self, ty: Type, position: Position) -> Result<ExprId> {
        let literal = if self.is_at(Punct::OpenBrace) {
            let first = self.check.tree.expressions.len();
            let list = self.initializer()?;
            self.check.compound_literal(ty, &list, first, position)?
        } else if ty.is_vector() && self.is_at_vector_parts() {
            self.vector_literal(ty, position)?
        } else {
            let operand = self.nested(Self::unary)?;
            return self.check.cast(ty, operand, position);
        };
        self.postfix(literal)
    }

    fn is_at_vector_parts(&mut self) -> bool {
        self.is_at(Punct::OpenParen)
            && !self.peek_at(1).is(Punct::OpenBrace)
            && !self.is_at_parenthesized_type()
    }

    fn vector_literal(&mut self, ty: Type, position: Position) -> Result<ExprId> {
        let parts = self.arguments()?;
        let [mut operand] = parts[..] else {
            return self.check.vector(ty, &parts, false, position);
        };
        // `(float4)(p)[i]` is no vector literal, but a cast of `p[i]`.
        if !self.check.ty(operand).is_arithmetic() && self.check.ty(operand).kind != ty.kind {
            operand = self.postfix(operand)?;
        }
        self.check.cast(ty, operand, position)
    }

    /// Expressions between commas, in parentheses.
    pub(super) fn arguments(&mut self) -> Result<Vec<ExprId>> {
        self.parenthesized(|this| {
            let mut arguments = Vec::new();
            while if arguments.is_empty() {
                !this.is_at(Punct::CloseParen)
            } else {
                this.eat(Punct::Comma)
            } {
                arguments.push(this.assignment()?);
            }
            Ok(arguments)
        })
    }

    fn postfix(&mut self, mut operand: ExprId) -> Result<ExprId> {
        use Punct::*;
        while let Some(punct @ (OpenBracket | OpenParen | Dot | Arrow | Increment | Decrement)) =
            self.punct()
        {
            self.check.session.diagnostics.proceed()?;
            let position = self.advance().position;
            operand = match punct {
                OpenBracket => {
                    let index = self.nested(Self::expression)?;
                    self.expect(CloseBracket)?;
                    self.check.subscript(operand, index, position)
                }
                Dot | Arrow => self.member(operand, punct, position),
                OpenParen => {
                    Err(self.check.error(position, "only a function can be called, by its name"))
                }
                _ => self.check.increment(punct, operand, true, position),
            }?;
        }
        Ok(operand)
    }

    fn member(&mut self, mut base: ExprId, punct: Punct, position: Position) -> Result<ExprId> {
        if punct == Punct::Arrow {
            base = self.check.dereference(base, position)?;
        }
        let name = self.identifier()?;
        self.check.member(base, name.text, name.position)
    }
}
