//! Statements. Each rule adds what it has read to a list, so a block needs no node of its own.

use super::Parser;
use super::keywords::{Keyword, Qualifier, Specifier};
use crate::check::Attributes;
use crate::diagnostics::Result;
use crate::preprocess::token::{Punct, TokenKind};
use crate::source::Position;
use crate::tree::{ExprId, Loop, LoopLabels, Statement};

impl Parser<'_, '_> {
    /// Statements in braces, in the current scope.
    pub(super) fn block(&mut self, statements: &mut Vec<Statement>) -> Result<()> {
        let opening = self.position();
        self.expect(Punct::OpenBrace)?;
        while !self.eat(Punct::CloseBrace) {
            if self.peek().kind == TokenKind::End {
                return Err(self
                    .check
                    .session
                    .diagnostics
                    .fatal(opening, "this '{' is never closed"));
            }
            self.recovering(|this| this.block_item(statements))?;
        }
        Ok(())
    }

    fn block_item(&mut self, statements: &mut Vec<Statement>) -> Result<()> {
        let start = self.next;
        self.labels(statements)?;
        if self.next > start && self.is_at(Punct::CloseBrace) {
            Ok(())
        } else if self.is_at_declaration()? {
            self.declaration(statements)
        } else {
            self.statement(statements)
        }
    }

    fn is_at_declaration(&mut self) -> Result<bool> {
        let skipped = usize::from(self.keyword() == Some(Keyword::Extension));
        let first = self.peek_past_attributes(skipped);
        if self.starts_type(first) || self.keyword_of(first) == Some(Keyword::StaticAssert) {
            return Ok(true);
        }
        if self.is_identifier(self.peek())
            && !self.check.is_declared(first.text)
            && self.is_identifier(self.peek_at(1))
        {
            return Err(self.unknown_type(first));
        }
        Ok(false)
    }

    fn labels(&mut self, statements: &mut Vec<Statement>) -> Result<()> {
        loop {
            let token = self.peek();
            let label = if self.eat_keyword(Keyword::Case) {
                let range = self.integer_range("a case label")?;
                self.check.case(Some(range), token.position)?
            } else if self.eat_keyword(Keyword::Default) {
                self.check.case(None, token.position)?
            } else if self.peek_at(1).is(Punct::Colon) && self.eat_identifier().is_some() {
                self.check.label(token.text, token.position)
            } else {
                return Ok(());
            };
            self.expect(Punct::Colon)?;
            statements.push(label);
        }
    }

    fn statement(&mut self, statements: &mut Vec<Statement>) -> Result<()> {
        self.labels(statements)?;
        let mut attributes = Attributes::default();
        self.attributes(&mut attributes)?;
        let is_loop = matches!(self.keyword(), Some(Keyword::While | Keyword::Do | Keyword::For));
        if attributes.has_unroll_hint && !is_loop {
            return Err(self.expected("a loop after 'opencl_unroll_hint'"));
        }
        match self.keyword() {
            _ if self.is_at(Punct::OpenBrace) => {
                self.nested(|this| this.scoped(|this| this.block(statements)))
            }
            Some(Keyword::If) => self.if_statement(statements),
            Some(Keyword::Switch) => self.switch_statement(statements),
            _ if is_loop => self.scoped(|this| this.loop_statement(statements)),
            _ => self.simple_statement(statements),
        }
    }

    /// The statement that `if`, `switch` or a loop governs. Its braces do not count as further nesting.
    fn body(&mut self) -> Result<Vec<Statement>> {
        let mut statements = Vec::new();
        self.nested(|this| match this.is_at(Punct::OpenBrace) {
            true => this.scoped(|this| this.block(&mut statements)),
            false => this.recovering(|this| this.statement(&mut statements)),
        })?;
        Ok(statements)
    }

    fn simple_statement(&mut self, statements: &mut Vec<Statement>) -> Result<()> {
        let position = self.position();
        if self.eat_keyword(Keyword::Break) {
            statements.push(self.check.break_statement(position)?);
        } else if self.eat_keyword(Keyword::Continue) {
            statements.push(self.check.continue_statement(position)?);
        } else if self.eat_keyword(Keyword::Goto) {
            let label = self.identifier()?;
            statements.push(self.check.goto(label.text, label.position));
        } else if self.eat_keyword(Keyword::Return) {
            let value = self.optional_expression(Punct::Semicolon)?;
            statements.push(self.check.return_statement(value, position)?);
        } else if self.eat_keyword(Keyword::Assembly) {
            self.empty_assembly(position)?;
        } else {
            statements
                .extend(self.optional_expression(Punct::Semicolon)?.map(Statement::Expression));
        }
        self.expect(Punct::Semicolon)
    }

    /// What follows `__asm__`. Kernels use it without instructions, to hold back another compiler's optimizer.
    fn empty_assembly(&mut self, position: Position) -> Result<()> {
        self.eat_keyword(Keyword::Specifier(Specifier::Qualifier(Qualifier::Volatile)));
        let code = self.peek_at(1).spelling(&self.check.session.names);
        match self.bracketed_length(self.next) {
            Some(length)
                if code == "\"\""
                    && self.peek_at(2).kind != TokenKind::String
                    && self.is_at(Punct::OpenParen) =>
            {
                self.next += length;
                Ok(())
            }
            _ => Err(self.check.error(position, "inline assembly is not supported")),
        }
    }

    fn optional_expression(&mut self, closing: Punct) -> Result<Option<ExprId>> {
        if self.is_at(closing) { Ok(None) } else { self.expression().map(Some) }
    }

    fn condition(&mut self) -> Result<ExprId> {
        let condition =
            self.head(|this| this.expression().and_then(|value| this.check.condition(value)))?;
        Ok(condition.unwrap_or_else(|| self.placeholder()))
    }

    fn if_statement(&mut self, statements: &mut Vec<Statement>) -> Result<()> {
        let mut arms = Vec::new();
        let mut has_else = true;
        while has_else && self.eat_keyword(Keyword::If) {
            arms.push((self.condition()?, self.body()?));
            has_else = self.eat_keyword(Keyword::Else);
        }
        let otherwise = if has_else { self.body()? } else { Vec::new() };
        statements.push(Statement::If { arms, otherwise });
        Ok(())
    }

    fn switch_statement(&mut self, statements: &mut Vec<Statement>) -> Result<()> {
        self.advance();
        let value =
            self.head(|this| this.expression().and_then(|value| this.check.switch_value(value)))?;
        let value = value.unwrap_or_else(|| self.placeholder());
        let end = self.check.begin_switch(value);
        let body = self.body();
        statements.push(self.check.finish_switch(value, end));
        statements.extend(body?);
        statements.push(Statement::Label(end));
        Ok(())
    }

    fn loop_statement(&mut self, statements: &mut Vec<Statement>) -> Result<()> {
        let keyword = self.keyword();
        self.advance();
        let (mut condition, step) = match keyword {
            Some(Keyword::For) => {
                self.head(|this| this.for_clauses(statements))?.unwrap_or_default()
            }
            Some(Keyword::While) => (Some(self.condition()?), None),
            _ => (None, None),
        };
        let labels: LoopLabels = self.check.begin_loop();
        let body = self.body();
        self.check.finish_loop();
        let (body, tests_first) = (body?, keyword != Some(Keyword::Do));
        if !tests_first {
            if !self.eat_keyword(Keyword::While) {
                return Err(self.expected("'while'"));
            }
            condition = Some(self.condition()?);
            self.expect(Punct::Semicolon)?;
        }
        statements.push(Statement::Loop(Loop { condition, tests_first, body, step, labels }));
        Ok(())
    }

    /// Adds the first clause to `statements`, and returns the condition and the step.
    fn for_clauses(
        &mut self,
        statements: &mut Vec<Statement>,
    ) -> Result<(Option<ExprId>, Option<ExprId>)> {
        if self.is_at_declaration()? {
            self.declaration(statements)?;
        } else {
            statements
                .extend(self.optional_expression(Punct::Semicolon)?.map(Statement::Expression));
            self.expect(Punct::Semicolon)?;
        }
        let condition = self.optional_expression(Punct::Semicolon)?;
        let condition = condition.map(|value| self.check.condition(value)).transpose()?;
        self.expect(Punct::Semicolon)?;
        Ok((condition, self.optional_expression(Punct::CloseParen)?))
    }
}
