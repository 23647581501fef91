//! Getting past an error, so that a log can list several.

use clspec_api::ScalarType;

use super::Parser;
use crate::diagnostics::Result;
use crate::preprocess::setting_at;
use crate::preprocess::token::{Punct, TokenKind};
use crate::tree::ExprId;

impl Parser<'_, '_> {
    /// Applies the rule for a statement or a declaration, and skips the rest of that if it has an error. This fails
    /// only when compilation has to stop.
    pub(super) fn recovering(&mut self, rule: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let start = self.next;
        self.check.is_half_enabled = setting_at(&self.input.half_switches, start);
        if rule(self).is_err() {
            self.check.session.diagnostics.proceed()?;
            self.skip_construct(start);
        }
        self.check.session.diagnostics.proceed()
    }

    fn skip_construct(&mut self, start: usize) {
        let failed_at = std::mem::replace(&mut self.next, start);
        let mut depth = 0_usize;
        // A body ends its construct, but the braces of an initializer or a struct do not.
        let mut is_body = true;
        let mut previous = self.peek();
        while self.peek().kind != TokenKind::End {
            if depth == 0
                && self.is_at(Punct::CloseBrace)
                && self.next > start
                && self.next >= failed_at
            {
                return;
            }
            let token = self.advance();
            match token.kind {
                TokenKind::Punct(Punct::OpenBrace) => {
                    is_body &=
                        depth > 0 || self.next == start + 1 || previous.is(Punct::CloseParen);
                    depth += 1;
                }
                TokenKind::Punct(Punct::CloseBrace) => depth = depth.saturating_sub(1),
                // Whatever this was about to declare is not worth another error.
                TokenKind::Word => self.check.mark_broken(token.text),
                _ => {}
            }
            let is_last = token.is(Punct::Semicolon) || (token.is(Punct::CloseBrace) && is_body);
            if is_last && depth == 0 && self.next >= failed_at {
                return;
            }
            previous = token;
        }
    }

    /// Reads the parenthesized head of `if`, `while`, `for` or `switch`. After an error in there, it gives `None` and
    /// the body can still be checked.
    pub(super) fn head<T>(
        &mut self,
        rule: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<Option<T>> {
        let start = self.next;
        let reported = match self.parenthesized(rule) {
            Ok(head) => return Ok(Some(head)),
            Err(reported) => reported,
        };
        self.check.session.diagnostics.proceed()?;
        let tokens = &self.input.tokens[start..];
        let length = self
            .bracketed_length(start)
            .filter(|_| tokens[0].is(Punct::OpenParen))
            .ok_or(reported)?;
        tokens[..length].iter().for_each(|token| self.check.mark_broken(token.text));
        self.next = self.next.max(start + length);
        Ok(None)
    }

    /// How many tokens there are from the `(` at `start` to its `)`, unless a `{` or the end comes first.
    pub(super) fn bracketed_length(&self, start: usize) -> Option<usize> {
        let mut depth = 0_isize;
        let mut tokens =
            self.input.tokens.get(start..)?.iter().take_while(|token| !token.is(Punct::OpenBrace));
        let last = tokens.position(|token| {
            depth +=
                isize::from(token.is(Punct::OpenParen)) - isize::from(token.is(Punct::CloseParen));
            depth <= 0
        })?;
        Some(last + 1)
    }

    /// Stands in for an expression that had an error.
    pub(super) fn placeholder(&mut self) -> ExprId {
        self.check.integer(0, ScalarType::Long, self.position())
    }
}
