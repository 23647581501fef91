//! Expressions without operators: names, literals, calls, and what stands in parentheses.

use super::Parser;
use super::keywords::Keyword;
use crate::diagnostics::Result;
use crate::gnu::Intrinsic;
use crate::preprocess::literal;
use crate::preprocess::token::{Punct, Token, TokenKind};
use crate::tree::{ExprId, Kind};

impl Parser<'_, '_> {
    pub(super) fn primary(&mut self) -> Result<ExprId> {
        if let Some(name) = self.eat_callee() {
            let arguments = self.arguments()?;
            return self.check.call(name.text, arguments, name.position);
        }
        match self.keyword() {
            None if self.is_at(Punct::OpenParen) && self.peek_at(1).is(Punct::OpenBrace) => {
                self.statement_expression()
            }
            None if self.is_at(Punct::OpenParen) => self.parenthesized(Self::expression),
            Some(Keyword::Generic) => self.generic_selection(),
            Some(Keyword::Intrinsic(intrinsic)) => self.intrinsic(intrinsic),
            _ => self.name_or_literal(),
        }
    }

    /// The name of a function that is being called. Programs put it in parentheses to avoid a macro.
    fn eat_callee(&mut self) -> Option<Token> {
        let parentheses =
            usize::from(self.is_at(Punct::OpenParen) && self.peek_at(2).is(Punct::CloseParen));
        let name = self.peek_at(parentheses);
        let is_call =
            self.peek_at(2 * parentheses + 1).is(Punct::OpenParen) && self.is_identifier(name);
        if !is_call || self.starts_type(name) {
            return None;
        }
        self.next += 2 * parentheses + 1;
        Some(name)
    }

    fn name_or_literal(&mut self) -> Result<ExprId> {
        let token = self.peek();
        let (text, position) = (self.check.session.names.shared(token.text), token.position);
        let expression = match (token.kind, self.keyword()) {
            (TokenKind::String, _) => {
                return self.string_literal().and_then(|bytes| self.check.string(bytes, position));
            }
            (TokenKind::Number, _) => self.check.number(&text, position),
            (TokenKind::Character, _) => self.check.character(&text, position),
            (_, Some(Keyword::Truth(truth))) => {
                Ok(self.check.integer(truth.into(), Kind::Bool, position))
            }
            (_, Some(Keyword::FunctionName)) => self.check.function_name(position),
            (TokenKind::Word, None) if !self.starts_type(token) => {
                self.check.identifier(token.text, position)
            }
            (TokenKind::Punct(Punct::Caret), _) => {
                Err(self.check.error(position, "blocks are not supported"))
            }
            _ => Err(self.expected("an expression")),
        }?;
        self.advance();
        Ok(expression)
    }

    /// The bytes of the string literals that come next, joined.
    pub(super) fn string_literal(&mut self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        while self.peek().kind == TokenKind::String {
            let token = self.advance();
            let part = literal::string(&self.check.session.names[token.text]);
            bytes.extend(part.map_err(|why| self.check.error(token.position, why))?);
            self.check.count_static_bytes(
                self.check.session.names[token.text].len() as u64,
                token.position,
            )?;
        }
        Ok(bytes)
    }

    fn statement_expression(&mut self) -> Result<ExprId> {
        let position = self.position();
        if !self.check.is_in_function() {
            return Err(self
                .check
                .error(position, "a statement expression must be inside a function"));
        }
        let first = self.check.tree.expressions.len();
        let mut statements = Vec::new();
        self.parenthesized(|this| {
            this.nested(|this| this.scoped(|this| this.block(&mut statements)))
        })?;
        Ok(self.check.statement_expression(statements, first, position))
    }

    fn generic_selection(&mut self) -> Result<ExprId> {
        let position = self.advance().position;
        let chosen = self.parenthesized(|this| {
            let subject = this.assignment().map(|subject| this.check.value(subject))?;
            let (mut matching, mut default) = (None, None);
            while this.eat(Punct::Comma) {
                let ty =
                    if this.eat_keyword(Keyword::Default) { None } else { Some(this.type_name()?) };
                this.expect(Punct::Colon)?;
                let value = this.assignment()?;
                match ty {
                    None => default = Some(value),
                    Some(ty) if this.check.tree.types.same(ty, this.check.ty(subject)) => {
                        matching = Some(value)
                    }
                    Some(_) => {}
                }
            }
            Ok(matching.or(default))
        })?;
        chosen.ok_or_else(|| {
            self.check
                .error(position, "no association of this _Generic has the type of its operand")
        })
    }

    fn intrinsic(&mut self, intrinsic: Intrinsic) -> Result<ExprId> {
        let position = self.advance().position;
        let (mut operands, mut types) = (Vec::new(), Vec::new());
        self.parenthesized(|this| {
            loop {
                if this.starts_type(this.peek()) {
                    types.push(this.type_name()?);
                } else {
                    operands.push(this.assignment()?);
                }
                if !this.eat(Punct::Comma) {
                    return Ok(());
                }
            }
        })?;
        self.check.intrinsic(intrinsic, &operands, &types, position)
    }
}
