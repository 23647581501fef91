//! The parser: recursive descent over the preprocessor's tokens, calling the checker for each construct.
//!
//! An error abandons the statement or declaration that it is in, and parsing goes on with the next.

mod attributes;
mod declarations;
mod declarators;
mod expressions;
mod keywords;
mod primaries;
mod recovery;
mod specifiers;
mod statements;
mod tags;

use self::keywords::Keyword;
use crate::check::Checker;
use crate::diagnostics::{Reported, Result};
use crate::limits;
use crate::preprocess::Preprocessed;
use crate::preprocess::token::{Punct, Token, TokenKind};
use crate::session::Session;
use crate::source::Position;
use crate::tree::Tree;

struct Parser<'a, 'options> {
    check: Checker<'a, 'options>,
    input: &'a Preprocessed,
    /// The index of the next token.
    next: usize,
    /// Indexed by symbol.
    keywords: Vec<Option<Keyword>>,
    nesting: usize,
}

/// Parses and checks a translation unit. This fails if the log has any error, the preprocessor's included.
pub(crate) fn parse<'a>(session: &'a mut Session, input: &'a Preprocessed) -> Result<Tree> {
    let keywords =
        session.names.spellings().map(|word| keywords::keyword(word, &session.dialect)).collect();
    let mut parser = Parser { check: Checker::new(session), input, next: 0, keywords, nesting: 0 };
    while parser.peek().kind != TokenKind::End {
        parser.recovering(|parser| parser.declaration(&mut Vec::new()))?;
    }
    if parser.check.session.diagnostics.has_errors() {
        Err(Reported)
    } else {
        Ok(parser.check.tree)
    }
}

impl Parser<'_, '_> {
    fn peek(&self) -> Token {
        self.peek_at(0)
    }

    fn peek_at(&self, ahead: usize) -> Token {
        let tokens = &self.input.tokens;
        tokens[(self.next + ahead).min(tokens.len() - 1)]
    }

    fn position(&self) -> Position {
        self.peek().position
    }

    /// Takes the next token. The end of the input is never passed.
    fn advance(&mut self) -> Token {
        let token = self.peek();
        self.next += usize::from(token.kind != TokenKind::End);
        token
    }

    fn is_at(&self, punct: Punct) -> bool {
        self.peek().is(punct)
    }

    fn eat(&mut self, punct: Punct) -> bool {
        let is_there = self.is_at(punct);
        self.next += usize::from(is_there);
        is_there
    }

    fn expect(&mut self, punct: Punct) -> Result<()> {
        if self.eat(punct) {
            return Ok(());
        }
        if punct != Punct::Semicolon || self.peek().kind == TokenKind::Stray {
            return Err(self.expected(&format!("'{}'", punct.spelling())));
        }
        // A missing semicolon is noticed on the next line, but belongs at the end of this one.
        let previous = self.input.tokens[self.next.saturating_sub(1)];
        let length = previous.spelling(&self.check.session.names).len();
        let position = self.check.session.sources.after(previous.position, length);
        Err(self.check.error(position, format!("expected ';' before {}", self.describe_next())))
    }

    /// Reports that the next token is not `what`.
    fn expected(&mut self, what: &str) -> Reported {
        let token = self.peek();
        let message = match token.spelling(&self.check.session.names) {
            _ if token.kind != TokenKind::Stray => {
                format!("expected {what}, not {}", self.describe_next())
            }
            "/*" => "this comment is never closed".into(),
            text if text.contains(['"', '\'']) => "this literal is never closed".into(),
            text => format!("stray '{}' in the program", text.escape_debug()),
        };
        self.check.error(token.position, message)
    }

    fn describe_next(&self) -> String {
        match self.peek() {
            Token { kind: TokenKind::End, .. } => "the end of the source".into(),
            Token { kind: TokenKind::String, .. } => "a string".into(),
            token => format!("'{}'", token.spelling(&self.check.session.names)),
        }
    }

    fn keyword_of(&self, token: Token) -> Option<Keyword> {
        self.keywords[token.text.index()]
    }

    fn keyword(&self) -> Option<Keyword> {
        self.keyword_of(self.peek())
    }

    fn eat_keyword(&mut self, keyword: Keyword) -> bool {
        let is_there = self.keyword() == Some(keyword);
        self.next += usize::from(is_there);
        is_there
    }

    fn is_identifier(&self, token: Token) -> bool {
        token.kind == TokenKind::Word && self.keyword_of(token).is_none()
    }

    fn eat_identifier(&mut self) -> Option<Token> {
        self.is_identifier(self.peek()).then(|| self.advance())
    }

    fn identifier(&mut self) -> Result<Token> {
        self.eat_identifier().ok_or_else(|| self.expected("a name"))
    }

    /// Applies a rule that may lead back to itself. Every cycle of the grammar passes through here.
    fn nested<T>(&mut self, rule: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.nesting == limits::NESTING {
            return Err(self.too_deep());
        }
        self.nesting += 1;
        let result = rule(self);
        self.nesting -= 1;
        result
    }

    fn too_deep(&mut self) -> Reported {
        let position = self.position();
        self.check
            .session
            .diagnostics
            .fatal(position, format!("the source nests more than {} deep", limits::NESTING))
    }

    fn parenthesized<T>(&mut self, rule: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.expect(Punct::OpenParen)?;
        let result = self.nested(rule)?;
        self.expect(Punct::CloseParen)?;
        Ok(result)
    }

    /// Applies a rule in a scope of its own.
    fn scoped<T>(&mut self, rule: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.check.enter_scope();
        let result = rule(self);
        self.check.leave_scope();
        result
    }
}
