//! Declarations, function definitions and initializers.

use clspec_api::AddressSpace;

use super::Parser;
use super::keywords::Keyword;
use crate::check::{Declaration, Designator, Initializer, Specifiers, Storage};
use crate::diagnostics::Result;
use crate::names::Symbol;
use crate::preprocess::token::{Punct, TokenKind};
use crate::tree::Statement;

impl Parser<'_, '_> {
    /// A declaration at any scope. What it does at run time is added to `statements`.
    pub(super) fn declaration(&mut self, statements: &mut Vec<Statement>) -> Result<()> {
        if self.eat(Punct::Semicolon) || self.skip_printf_prototype() {
            return Ok(());
        }
        if self.eat_keyword(Keyword::StaticAssert) {
            return self.static_assertion();
        }
        let specifiers = self.specifiers()?;
        if self.eat(Punct::Semicolon) {
            return Ok(());
        }
        loop {
            let (name, declaration) = self.named_declarator(&specifiers)?;
            if specifiers.storage == Some(Storage::Typedef) {
                self.check.declare_typedef(name, &declaration)?;
            } else if declaration.parameters.is_none() {
                self.variable(name, &specifiers, &declaration, statements)?;
            } else if self.is_at(Punct::OpenBrace) {
                return self.function_definition(name, &specifiers, &declaration);
            } else {
                self.check.declare_function(name, &specifiers, &declaration)?;
            }
            if !self.eat(Punct::Comma) {
                return self.expect(Punct::Semicolon);
            }
        }
    }

    /// Programs that were written for OpenCL C 1.1 declare `printf`, the one variadic function, themselves.
    fn skip_printf_prototype(&mut self) -> bool {
        let spelling = |ahead| self.peek_at(ahead).spelling(&self.check.session.names);
        let first = usize::from(spelling(0) == "extern");
        if spelling(first) != "int" || spelling(first + 1) != "printf" {
            return false;
        }
        let end = first + 2 + self.bracketed_length(self.next + first + 2).unwrap_or(0);
        let is_prototype =
            self.peek_at(end - 2).is(Punct::Ellipsis) && self.peek_at(end).is(Punct::Semicolon);
        self.next += if is_prototype { end + 1 } else { 0 };
        is_prototype
    }

    fn variable(
        &mut self,
        name: Symbol,
        specifiers: &Specifiers,
        declaration: &Declaration,
        statements: &mut Vec<Statement>,
    ) -> Result<()> {
        let has_initializer = self.eat(Punct::Assign);
        let variable =
            self.check.declare_variable(name, specifiers, declaration, has_initializer)?;
        if has_initializer {
            let initializer = self.initializer()?;
            self.check.initialize(variable, &initializer)?;
            if self.check.tree[variable].ty.space() == AddressSpace::Private {
                statements.push(Statement::Initialize(variable));
            }
        }
        Ok(())
    }

    fn function_definition(
        &mut self,
        name: Symbol,
        specifiers: &Specifiers,
        declaration: &Declaration,
    ) -> Result<()> {
        if self.check.is_in_function() {
            return Err(self
                .check
                .error(declaration.position, "a function cannot be defined inside another"));
        }
        let function = self.check.declare_function(name, specifiers, declaration)?;
        self.check.begin_body(name, function, declaration);
        let mut statements = Vec::new();
        let result = self.block(&mut statements);
        self.check.finish_body(function, statements);
        result
    }

    /// What follows `_Static_assert`.
    pub(super) fn static_assertion(&mut self) -> Result<()> {
        let position = self.peek_at(1).position;
        self.expect(Punct::OpenParen)?;
        let holds =
            self.nested(|this| this.integer_constant("the condition of a static assertion"))? != 0;
        let mut message = String::from("static assertion failed");
        if self.eat(Punct::Comma) {
            if self.peek().kind != TokenKind::String {
                return Err(self.expected("a string"));
            }
            message = format!("{message}: {}", String::from_utf8_lossy(&self.string_literal()?));
        }
        self.expect(Punct::CloseParen)?;
        if !holds {
            return Err(self.check.error(position, message));
        }
        self.expect(Punct::Semicolon)
    }

    pub(super) fn initializer(&mut self) -> Result<Initializer> {
        let position = self.position();
        if !self.eat(Punct::OpenBrace) {
            return self.assignment().map(Initializer::Value);
        }
        let mut items = Vec::new();
        while !self.is_at(Punct::CloseBrace) {
            items.push(self.nested(|this| Ok((this.designators()?, this.initializer()?)))?);
            if !self.eat(Punct::Comma) {
                break;
            }
        }
        self.expect(Punct::CloseBrace)?;
        Ok(Initializer::List(items, position))
    }

    fn designators(&mut self) -> Result<Vec<Designator>> {
        // Old GNU C writes `name: value`.
        if self.peek_at(1).is(Punct::Colon)
            && let Some(name) = self.eat_identifier()
        {
            self.advance();
            return Ok(vec![Designator::Member(name.text, name.position)]);
        }
        let mut designators = Vec::new();
        loop {
            let position = self.position();
            if self.eat(Punct::Dot) {
                designators.push(Designator::Member(self.identifier()?.text, position));
            } else if self.eat(Punct::OpenBracket) {
                let (first, last) = self.integer_range("a designator")?;
                designators.push(Designator::Indexes { first, last, position });
                self.expect(Punct::CloseBracket)?;
            } else if designators.is_empty() {
                return Ok(designators);
            } else {
                return self.expect(Punct::Assign).map(|()| designators);
            }
        }
    }
}
