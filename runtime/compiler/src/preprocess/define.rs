//! Macro definitions, and the table that holds them.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Preprocessor;
use super::predefined::Computed;
use super::token::{Punct, Token, TokenKind};
use crate::diagnostics::Result;
use crate::names::Symbol;
use crate::source::Position;

/// What a token of a macro's body stands for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Itself,
    Parameter(usize),
    /// `#` together with the parameter after it.
    Stringified(usize),
    Paste,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Parameters {
    /// This counts the variable arguments as one.
    pub count: usize,
    pub is_variadic: bool,
}

pub(super) struct Macro {
    pub parameters: Option<Parameters>,
    pub body: Vec<(Role, Token)>,
    /// A predefined macro has none.
    pub defined_at: Option<Position>,
}

impl Macro {
    fn means_the_same(&self, other: &Self) -> bool {
        let meaning = |&(role, token): &(Role, Token)| {
            (role, (role == Role::Itself).then_some((token.kind, token.text)))
        };
        self.parameters == other.parameters
            && self.body.iter().map(meaning).eq(other.body.iter().map(meaning))
    }
}

#[derive(Clone, Default)]
pub(super) enum Definition {
    /// The name has not been looked up among the predefined macros yet.
    #[default]
    Unknown,
    Undefined,
    Macro(Rc<Macro>),
    Computed(Computed),
}

/// What the preprocessor knows of a name.
#[derive(Clone, Default)]
pub(super) struct MacroSlot {
    pub definition: Definition,
    /// Whether the macro's expansion is being rescanned.
    pub is_active: bool,
    /// What `#pragma push_macro` has put aside.
    pub saved: Vec<Definition>,
}

impl Preprocessor<'_, '_> {
    pub(super) fn slot(&mut self, name: Symbol) -> &mut MacroSlot {
        if name.index() >= self.macros.len() {
            self.macros.resize_with(name.index() + 1, MacroSlot::default);
        }
        &mut self.macros[name.index()]
    }

    /// What `name` is defined as. Predefined macros are made on first use, so a build pays for none of the others.
    pub(super) fn definition(&mut self, name: Symbol) -> Definition {
        if matches!(self.slot(name).definition, Definition::Unknown) {
            self.slot(name).definition = self.predefined(name);
        }
        self.slot(name).definition.clone()
    }

    pub(super) fn is_defined(&mut self, name: Symbol) -> bool {
        !matches!(self.definition(name), Definition::Undefined)
    }

    /// The name that `line` starts with, for the directive at `directive`.
    pub(super) fn macro_name(&mut self, directive: Token, line: &[Token]) -> Result<Token> {
        match line.first() {
            Some(&name)
                if name.kind == TokenKind::Word && &self.session.names[name.text] != "defined" =>
            {
                Ok(name)
            }
            other => Err(self
                .session
                .error(other.unwrap_or(&directive).position, "expected the name of a macro")),
        }
    }

    pub(super) fn define(&mut self, directive: Token, line: &[Token]) -> Result<()> {
        let name = self.macro_name(directive, line)?;
        let new = self.parse_macro(name, &line[1..])?;
        // Programs often define `M_PI` or `NULL` for compilers that lack them, so that earns no warning.
        if let Definition::Macro(old) = self.definition(name.text)
            && old.defined_at.is_some()
            && !old.means_the_same(&new)
        {
            self.session.warning(
                name.position,
                format!("macro '{}' is redefined", &self.session.names[name.text]),
            );
            self.session.diagnostics.note(old.defined_at, "the previous definition is here");
        }
        self.slot(name.text).definition = Definition::Macro(Rc::new(new));
        Ok(())
    }

    /// Reads what follows the name in a definition.
    pub(super) fn parse_macro(&mut self, name: Token, mut rest: &[Token]) -> Result<Macro> {
        let mut indexes = FxHashMap::default();
        let mut parameters = None;
        if rest.first().is_some_and(|open| open.is(Punct::OpenParen) && !open.follows_space) {
            let Some(close) = rest.iter().position(|token| token.is(Punct::CloseParen)) else {
                return Err(self
                    .session
                    .error(rest[0].position, "the macro's parameter list has no ')'"));
            };
            parameters = Some(self.parse_parameters(name, &rest[1..close], &mut indexes)?);
            rest = &rest[close + 1..];
        }

        let mut body = Vec::with_capacity(rest.len());
        let mut tokens = rest.iter();
        while let Some(&token) = tokens.next() {
            let role = if token.is(Punct::HashHash) {
                if body.is_empty() || tokens.len() == 0 {
                    return Err(self
                        .session
                        .error(token.position, "'##' cannot be at either end of a macro"));
                }
                Role::Paste
            } else if token.is(Punct::Hash) && parameters.is_some() {
                match tokens.next().and_then(|operand| indexes.get(&operand.text)) {
                    Some(&index) => Role::Stringified(index),
                    None => {
                        return Err(self
                            .session
                            .error(token.position, "'#' must be followed by a parameter"));
                    }
                }
            } else {
                indexes.get(&token.text).map_or(Role::Itself, |&index| Role::Parameter(index))
            };
            body.push((role, token));
        }
        Ok(Macro { parameters, body, defined_at: Some(name.position) })
    }

    fn parse_parameters(
        &mut self,
        name: Token,
        list: &[Token],
        indexes: &mut FxHashMap<Symbol, usize>,
    ) -> Result<Parameters> {
        let mut is_variadic = false;
        for parameter in list.split(|token| token.is(Punct::Comma)).filter(|_| !list.is_empty()) {
            let position = parameter.first().unwrap_or(&name).position;
            if is_variadic {
                return Err(self
                    .session
                    .error(position, "'...' must be the last parameter of a macro"));
            }
            is_variadic = parameter.last().is_some_and(|last| last.is(Punct::Ellipsis));
            let symbol = match &parameter[..parameter.len() - usize::from(is_variadic)] {
                [] if is_variadic => self.session.names.intern("__VA_ARGS__"),
                [word] if word.kind == TokenKind::Word => word.text,
                _ => {
                    return Err(self
                        .session
                        .error(position, "expected the name of a macro parameter"));
                }
            };
            if indexes.insert(symbol, indexes.len()).is_some() {
                return Err(self
                    .session
                    .error(position, "the macro already has a parameter of this name"));
            }
        }
        Ok(Parameters { count: indexes.len(), is_variadic })
    }
}
