//! Macro expansion: collecting arguments, substituting them, and rescanning the result.

use super::Preprocessor;
use super::define::{Definition, Macro, Parameters, Role};
use super::lexer::first_token;
use super::token::{Punct, Token, TokenKind};
use crate::diagnostics::{Result, counted};
use crate::limits;
use crate::names::Symbol;
use crate::session::Session;
use crate::source::Position;

/// Tokens that are read before the rest of the file.
pub(super) struct Rescan {
    tokens: std::vec::IntoIter<Token>,
    /// The macro that produced them. Without one they are expanded in isolation, and the input ends with them.
    expansion_of: Option<Symbol>,
}

struct Argument {
    written: Vec<Token>,
    /// Made on first use, since an argument that is only pasted or stringified is never expanded.
    expanded: Option<Vec<Token>>,
}

impl Preprocessor<'_, '_> {
    /// The next token that is not the use of a macro.
    pub(super) fn next_expanded(&mut self) -> Result<Token> {
        loop {
            let token = self.next_unexpanded()?;
            if token.kind != TokenKind::Word || token.never_expands {
                return Ok(token);
            }
            match self.definition(token.text) {
                Definition::Macro(used)
                    if used.parameters.is_none() || self.is_before_open_paren() =>
                {
                    self.expand(token, &used)?;
                }
                Definition::Computed(computed) => return self.compute(computed, token),
                _ if self.in_condition && &self.session.names[token.text] == "defined" => {
                    return self.defined(token);
                }
                _ => return Ok(token),
            }
        }
    }

    pub(super) fn next_unexpanded(&mut self) -> Result<Token> {
        self.leave_finished_macros();
        let Some(rescan) = self.rescans.last_mut() else { return self.next_from_file() };
        let Some(mut token) = rescan.tokens.next() else {
            return Ok(Token::new(TokenKind::End, Symbol::EMPTY, Position::default()));
        };
        token.never_expands |=
            self.macros.get(token.text.index()).is_some_and(|slot| slot.is_active);
        Ok(token)
    }

    /// Expands `tokens` as if nothing came after them.
    pub(super) fn expand_in_isolation(&mut self, tokens: Vec<Token>) -> Result<Vec<Token>> {
        let Some(first) = tokens.first() else { return Ok(tokens) };
        if self.nesting == limits::NESTING {
            let message = format!("macro arguments nest more than {} deep", limits::NESTING);
            return Err(self.session.diagnostics.fatal(first.position, message));
        }
        let outer_rescans = self.rescans.len();
        let mut expanded = Vec::with_capacity(tokens.len());
        self.rescans.push(Rescan { tokens: tokens.into_iter(), expansion_of: None });
        self.nesting += 1;
        let result = loop {
            match self.next_expanded() {
                Ok(token) if token.kind != TokenKind::End => expanded.push(token),
                last => break last,
            }
        };
        self.nesting -= 1;
        while self.rescans.len() > outer_rescans {
            self.leave_rescan();
        }
        result.map(|_| expanded)
    }

    fn leave_finished_macros(&mut self) {
        while self
            .rescans
            .last()
            .is_some_and(|rescan| rescan.tokens.len() == 0 && rescan.expansion_of.is_some())
        {
            self.leave_rescan();
        }
    }

    fn leave_rescan(&mut self) {
        if let Some(name) = self.rescans.pop().and_then(|rescan| rescan.expansion_of) {
            self.slot(name).is_active = false;
        }
    }

    fn is_before_open_paren(&mut self) -> bool {
        self.leave_finished_macros();
        if let Some(rescan) = self.rescans.last() {
            return rescan
                .tokens
                .as_slice()
                .first()
                .is_some_and(|token| token.is(Punct::OpenParen));
        }
        let file = self.file();
        file.tokens[file.next].is(Punct::OpenParen)
    }

    /// Counts work towards the limit on expansion.
    pub(super) fn charge(&mut self, tokens: usize, position: Position) -> Result<()> {
        self.expanded_tokens += tokens;
        if self.expanded_tokens > limits::EXPANDED_TOKENS {
            let message = format!("macros expand to more than {} tokens", limits::EXPANDED_TOKENS);
            return Err(self.session.diagnostics.fatal(position, message));
        }
        Ok(())
    }

    fn expand(&mut self, name: Token, used: &Macro) -> Result<()> {
        let mut arguments = match used.parameters {
            Some(parameters) => self.collect_arguments(name, parameters, used.defined_at)?,
            None => Vec::new(),
        };
        self.charge(1 + used.body.len(), name.position)?;
        let mut tokens = self.substitute(name, used, &mut arguments)?;
        if let Some(first) = tokens.first_mut() {
            first.follows_space = name.follows_space;
        }
        self.slot(name.text).is_active = true;
        self.rescans.push(Rescan { tokens: tokens.into_iter(), expansion_of: Some(name.text) });
        Ok(())
    }

    fn collect_arguments(
        &mut self,
        name: Token,
        parameters: Parameters,
        defined_at: Option<Position>,
    ) -> Result<Vec<Argument>> {
        self.next_unexpanded()?;
        let mut arguments = Vec::new();
        let mut written = Vec::new();
        let mut depth = 0_usize;
        loop {
            let token = self.next_unexpanded()?;
            let takes_commas =
                depth > 0 || (parameters.is_variadic && arguments.len() + 1 == parameters.count);
            match token.kind {
                TokenKind::End => {
                    let message = format!(
                        "the arguments of macro '{}' have no ')'",
                        &self.session.names[name.text]
                    );
                    return Err(self.session.error(name.position, message));
                }
                TokenKind::Punct(Punct::CloseParen) if depth == 0 => break,
                TokenKind::Punct(Punct::Comma) if !takes_commas => {
                    arguments.push(std::mem::take(&mut written));
                    continue;
                }
                TokenKind::Punct(Punct::OpenParen) => depth += 1,
                TokenKind::Punct(Punct::CloseParen) => depth -= 1,
                _ => {}
            }
            written.push(token);
        }
        if parameters.count > 0 || !arguments.is_empty() || !written.is_empty() {
            arguments.push(written);
        }
        if parameters.is_variadic && arguments.len() + 1 == parameters.count {
            arguments.push(Vec::new());
        }
        if arguments.len() != parameters.count {
            let (spelling, expected) = (&self.session.names[name.text], parameters.count);
            let message = format!(
                "macro '{spelling}' takes {}, but is given {}",
                counted(expected, "argument"),
                arguments.len()
            );
            self.session.error(name.position, message);
            return Err(self.session.diagnostics.note(defined_at, "the macro is defined here"));
        }
        self.charge(arguments.iter().map(Vec::len).sum(), name.position)?;
        Ok(arguments.into_iter().map(|written| Argument { written, expanded: None }).collect())
    }

    fn substitute(
        &mut self,
        name: Token,
        used: &Macro,
        arguments: &mut [Argument],
    ) -> Result<Vec<Token>> {
        let Session { sources, names, .. } = self.session;
        let expansion =
            used.defined_at.map(|_| sources.add_expansion(names.shared(name.text), name.position));
        let variable_arguments =
            used.parameters.filter(|list| list.is_variadic).map(|list| list.count - 1);
        let mut output: Vec<Token> = Vec::with_capacity(used.body.len());
        // Whether what stands before a `##` came to no tokens, in which case nothing is pasted.
        let mut left_is_empty = true;
        for (index, &(role, mut token)) in used.body.iter().enumerate() {
            token.position = expansion
                .map_or(name.position, |expansion| Position { expansion, ..token.position });
            let follows_paste = index > 0 && used.body[index - 1].0 == Role::Paste;
            let precedes_paste = used.body.get(index + 1).is_some_and(|next| next.0 == Role::Paste);
            let mut tokens = match role {
                Role::Paste => continue,
                Role::Itself => &[token],
                Role::Stringified(parameter) => {
                    &[self.stringify(&arguments[parameter].written, token)?]
                }
                Role::Parameter(parameter) if follows_paste || precedes_paste => {
                    &arguments[parameter].written[..]
                }
                Role::Parameter(parameter) => self.expand_argument(&mut arguments[parameter])?,
            };
            let is_empty = tokens.is_empty();
            if let Role::Parameter(_) = role {
                self.charge(tokens.len(), name.position)?;
            }
            let mut follows_space = token.follows_space;
            if follows_paste
                && !left_is_empty
                && let Some(left) = output.last_mut()
            {
                if left.is(Punct::Comma) && variable_arguments.map(Role::Parameter) == Some(role) {
                    // In GNU C, `, ## __VA_ARGS__` pastes nothing, and drops the comma if there are no arguments.
                    output.truncate(output.len() - usize::from(is_empty));
                } else if let Some((&right, rest)) = tokens.split_first() {
                    *left = self.paste(*left, right, token.position)?;
                    tokens = rest;
                }
                follows_space = tokens.first().is_some_and(|first| first.follows_space);
            }
            left_is_empty = is_empty && (left_is_empty || !follows_paste);
            if let Some((&first, rest)) = tokens.split_first() {
                output.push(Token { follows_space, ..first });
                output.extend_from_slice(rest);
            }
        }
        Ok(output)
    }

    fn expand_argument<'a>(&mut self, argument: &'a mut Argument) -> Result<&'a [Token]> {
        let expanded = match argument.expanded.take() {
            Some(expanded) => expanded,
            None => self.expand_in_isolation(argument.written.clone())?,
        };
        Ok(argument.expanded.insert(expanded))
    }

    fn stringify(&mut self, tokens: &[Token], hash: Token) -> Result<Token> {
        let mut text = String::from('"');
        for (index, token) in tokens.iter().enumerate() {
            if index > 0 && token.follows_space {
                text.push(' ');
            }
            let before = text.len();
            let spelling = token.spelling(&self.session.names);
            match token.kind {
                TokenKind::String | TokenKind::Character => text += &escape(spelling),
                _ => text += spelling,
            }
            self.charge(text.len() - before, hash.position)?;
        }
        text.push('"');
        Ok(Token { kind: TokenKind::String, text: self.session.names.intern(&text), ..hash })
    }

    fn paste(&mut self, left: Token, right: Token, position: Position) -> Result<Token> {
        let text =
            [left.spelling(&self.session.names), right.spelling(&self.session.names)].concat();
        self.charge(text.len(), position)?;
        let (token, length) = first_token(&text, position, &mut self.session.names);
        if length < text.len() {
            return Err(self
                .session
                .error(position, format!("pasting makes '{text}', which is not one token")));
        }
        Ok(Token { follows_space: left.follows_space, ..token })
    }
}

/// Spells `text` as the inside of a string literal.
pub(super) fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"")
}
