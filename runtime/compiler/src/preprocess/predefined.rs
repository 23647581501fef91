//! The macros that a program has without defining them.

use std::rc::Rc;

use clspec_api::opencl_c;

use super::Preprocessor;
use super::define::{Definition, Macro};
use super::expand::escape;
use super::include::Search;
use super::lexer::tokenize;
use super::token::{Punct, Token, TokenKind};
use crate::diagnostics::Result;
use crate::gnu;
use crate::names::Symbol;
use crate::options::MacroOption;
use crate::source::FileId;

/// A macro whose value depends on where it is used.
#[derive(Clone, Copy)]
pub(super) enum Computed {
    File,
    Line,
    Counter,
    HasInclude,
    HasBuiltin,
    HasAttribute,
    /// A question about clang's own features, of which there are none.
    HasFeature,
}

impl Preprocessor<'_, '_> {
    pub(super) fn predefined(&mut self, symbol: Symbol) -> Definition {
        let name = self.session.names.shared(symbol);
        Definition::Computed(match &*name {
            "__FILE__" => Computed::File,
            "__LINE__" => Computed::Line,
            "__COUNTER__" => Computed::Counter,
            "__has_include" => Computed::HasInclude,
            "__has_builtin" => Computed::HasBuiltin,
            "__has_attribute" => Computed::HasAttribute,
            "__has_feature" | "__has_extension" | "__has_warning" | "__has_c_attribute" => {
                Computed::HasFeature
            }
            _ => {
                return self
                    .predefined_macro(&name)
                    .map_or(Definition::Undefined, Definition::Macro);
            }
        })
    }

    fn predefined_macro(&mut self, name: &str) -> Option<Rc<Macro>> {
        let line = self.tokenize_line(&format!("{name}{}", self.predefined_text(name)?));
        let parsed = self.parse_macro(line[0], &line[1..]).ok()?;
        Some(Rc::new(Macro { defined_at: None, ..parsed }))
    }

    /// What follows `name` in its definition.
    fn predefined_text(&self, name: &str) -> Option<String> {
        let dialect = &self.session.dialect;
        let text = match name {
            "__OPENCL_C_VERSION__" => return Some(format!(" {}", dialect.version_number())),
            "__OPENCL_VERSION__" => " 300",
            "__ENDIAN_LITTLE__" | "__IMAGE_SUPPORT__" | "__STDC__" | "__CLSPEC__" => " 1",
            "__STDC_VERSION__" => " 199901L",
            "__FAST_RELAXED_MATH__" if self.session.options.fast_relaxed_math => " 1",
            // A build gives the same program whenever it runs. C allows any valid date when none is available.
            "__DATE__" => " \"Jan  1 1970\"",
            "__TIME__" => " \"00:00:00\"",
            "NULL" => " ((void*)0)",
            "kernel_exec" | "__kernel_exec" => {
                "(X, typen) __kernel __attribute__((work_group_size_hint(X, 1, 1), vec_type_hint(typen)))"
            }
            "ATOMIC_VAR_INIT" if dialect.is_modern() => "(value) (value)",
            "ATOMIC_FLAG_INIT" if dialect.is_modern() => " 0",
            _ if dialect.has_extension(name) || dialect.has_feature(name) => " 1",
            _ if name.starts_with("__") => {
                return gnu::target_text(name).or_else(|| gnu::macro_text(name));
            }
            _ => {
                let constant = opencl_c::constant(name).filter(|constant| constant.is_macro())?;
                // Programs compare their version with later ones.
                let is_defined =
                    name.starts_with("CL_VERSION_") || dialect.compiler().defines(constant);
                return is_defined.then(|| format!(" {}", constant.text()));
            }
        };
        Some(text.into())
    }

    /// The tokens of text that is in no file. Their positions mean nothing.
    pub(super) fn tokenize_line(&mut self, text: &str) -> Vec<Token> {
        let mut tokens = tokenize(text, FileId::default(), &mut self.session.names);
        tokens.pop();
        tokens
    }

    /// Opens the `-D` and `-U` options as a file of directives, so that messages can point into them.
    pub(super) fn apply_macro_options(&mut self) -> Result<()> {
        for option in self.session.options.macros.iter().rev() {
            let directive = match option {
                MacroOption::Define { name, value } => format!("#define {name} {value}"),
                MacroOption::Undefine(name) => format!("#undef {name}"),
            };
            self.count_source(directive.len(), |_| FileId::default().start())?;
            self.open(
                "<options>".into(),
                directive.replace(['\n', '\r'], " ").as_bytes().into(),
                None,
            );
        }
        Ok(())
    }

    pub(super) fn number(&mut self, value: u32, at: Token) -> Token {
        Token { kind: TokenKind::Number, text: self.session.names.intern(&value.to_string()), ..at }
    }

    pub(super) fn compute(&mut self, computed: Computed, name: Token) -> Result<Token> {
        let place = self.session.sources.locate(self.session.sources.outermost(name.position));
        let value = match computed {
            Computed::File => {
                let text = self.session.names.intern(&format!("\"{}\"", escape(place.file)));
                return Ok(Token { kind: TokenKind::String, text, ..name });
            }
            Computed::Line => place.line,
            Computed::Counter => {
                self.counter += 1;
                self.counter - 1
            }
            _ => self.answer(computed, name)?.into(),
        };
        Ok(self.number(value, name))
    }

    /// Answers `__has_include` or one of its kin.
    fn answer(&mut self, question: Computed, name: Token) -> Result<bool> {
        if !self.in_condition {
            return Err(self
                .session
                .error(name.position, format!("'{}' belongs in an #if", self.spell(&[name]))));
        }
        let is_open = self.next_unexpanded()?.is(Punct::OpenParen);
        let mut operand = Vec::new();
        loop {
            let token = self.next_unexpanded()?;
            if !is_open || token.kind == TokenKind::End {
                return Err(self
                    .session
                    .error(name.position, "expected an operand in parentheses"));
            }
            if token.is(Punct::CloseParen) {
                break;
            }
            operand.push(token);
        }
        Ok(match question {
            Computed::HasInclude => {
                let header = self.header_name(name, &operand)?;
                !matches!(self.search(&header, name.position)?, Search::Missing)
            }
            Computed::HasBuiltin => gnu::has_builtin(&self.spell(&operand)),
            Computed::HasAttribute => gnu::attribute(&self.spell(&operand)).is_some(),
            _ => false,
        })
    }
}
