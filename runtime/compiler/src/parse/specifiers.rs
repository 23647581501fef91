//! The words before a declarator: its type, qualifiers, storage class and attributes.

use clspec_api::types::Access;
use clspec_api::{ClType, ScalarType};
use smallvec::SmallVec;

use super::Parser;
use super::keywords::{Keyword, Qualifier, Specifier, TypeWord};
use crate::check::{Attributes, Specifiers, Storage};
use crate::diagnostics::{Reported, Result};
use crate::preprocess::token::{Punct, Token, TokenKind};
use crate::source::Position;
use crate::tree::{Kind, Qualifiers, Type};

/// The specifiers that have been read so far.
#[derive(Default)]
struct Collected {
    words: SmallVec<[TypeWord; 4]>,
    /// A type that is not made of [`TypeWord`]s.
    named: Option<Type>,
    qualifiers: Qualifiers,
    access: Option<Access>,
    storage: Option<Storage>,
    is_inline: bool,
    is_kernel: bool,
    is_atomic: bool,
    attributes: Attributes,
}

/// The type that `words` spell in any order.
fn type_of_words(words: &mut [TypeWord]) -> Option<Type> {
    use TypeWord::*;
    words.sort();
    let (is_signed, rest) = match &*words {
        [Void] => return Some(Kind::Void.into()),
        [Bool] => return Some(Kind::Bool.into()),
        [Half] => return Some(ScalarType::Half.into()),
        [Float] => return Some(ScalarType::Float.into()),
        [Double] => return Some(ScalarType::Double.into()),
        [Unsigned, rest @ ..] => (false, rest),
        [Signed, rest @ ..] | rest => (true, rest),
    };
    let size = match rest {
        [Char] => 1,
        [Short] | [Short, Int] => 2,
        [] | [Int] => 4,
        // The specification reserves `long long` for 128 bits, but every program that has it means 64.
        [Long] | [Long, Int] | [Long, Long] | [Long, Long, Int] => 8,
        _ => return None,
    };
    ScalarType::integer(size, is_signed).map(Type::from)
}

impl Parser<'_, '_> {
    /// Whether `token` starts a type or a declaration.
    pub(super) fn starts_type(&mut self, token: Token) -> bool {
        match self.keyword_of(token) {
            Some(keyword) => matches!(keyword, Keyword::Specifier(_)),
            None => token.kind == TokenKind::Word && self.check.type_named(token.text).is_some(),
        }
    }

    /// Whether a `(` and a type come next.
    pub(super) fn is_at_parenthesized_type(&mut self) -> bool {
        self.is_at(Punct::OpenParen) && self.starts_type(self.peek_at(1))
    }

    pub(super) fn specifiers(&mut self) -> Result<Specifiers> {
        let (start, position) = (self.next, self.position());
        let mut collected = Collected::default();
        loop {
            let token = self.peek();
            let has_type = collected.named.is_some() || !collected.words.is_empty();
            match self.keyword() {
                Some(Keyword::Specifier(specifier)) => self.specifier(specifier, &mut collected)?,
                Some(Keyword::Extension) => self.next += 1,
                None if token.kind == TokenKind::Word && !has_type => {
                    collected.named = self.check.type_named(token.text);
                    if collected.named.is_none() {
                        break;
                    }
                    self.next += 1;
                }
                _ => break,
            }
        }
        if collected.named.is_none() && collected.words.is_empty() {
            self.missing_type(self.next > start)?;
        }
        self.combine_specifiers(collected, position)
    }

    /// Reports a declaration without a type. Old C takes it for `int`, and so does clang.
    fn missing_type(&mut self, has_other_specifiers: bool) -> Result<()> {
        let (token, after) = (self.peek(), self.peek_at(1));
        let ends_declarator = [Punct::OpenParen, Punct::Assign, Punct::Semicolon]
            .iter()
            .any(|&punct| after.is(punct));
        if !self.is_identifier(token) {
            Err(self.expected("a type"))
        } else if has_other_specifiers && ends_declarator {
            self.check
                .session
                .warning(token.position, "this declaration has no type, so it is taken as 'int'");
            Ok(())
        } else {
            Err(self.unknown_type(token))
        }
    }

    pub(super) fn unknown_type(&mut self, name: Token) -> Reported {
        let spelling = &self.check.session.names[name.text];
        let why = match ClType::named(spelling) {
            None => "",
            Some(_) if spelling.starts_with("atomic_") || spelling.starts_with("memory_") => {
                ": it needs -cl-std=CL3.0"
            }
            Some(_) => ": pipes, device-side enqueue and multisample images are not supported",
        };
        let why = if self.check.is_declared(name.text) { "" } else { why };
        self.check.report_name(
            name.text,
            name.position,
            format!("unknown type name '{spelling}'{why}"),
        )
    }

    fn specifier(&mut self, specifier: Specifier, collected: &mut Collected) -> Result<()> {
        if specifier == Specifier::Attribute {
            return self.attributes(&mut collected.attributes);
        }
        let token = self.advance();
        let is_repeated = match specifier {
            Specifier::Type(word) => {
                collected.words.push(word);
                collected.named.is_some() || type_of_words(&mut collected.words).is_none()
            }
            Specifier::Atomic if !self.is_at(Punct::OpenParen) => {
                std::mem::replace(&mut collected.is_atomic, true)
            }
            Specifier::Tag(_) | Specifier::TypeOf | Specifier::Atomic => {
                let ty = self.compound_specifier(specifier, token.position)?;
                collected.named.replace(ty).is_some() || !collected.words.is_empty()
            }
            Specifier::Access(access) => {
                collected.access.replace(access).is_some_and(|earlier| earlier != access)
            }
            Specifier::Storage(storage) => {
                collected.storage.replace(storage).is_some_and(|earlier| earlier != storage)
            }
            _ => return self.simple_specifier(specifier, token, collected),
        };
        if is_repeated {
            return Err(self.misplaced(token, "does not go with the specifiers before it"));
        }
        Ok(())
    }

    fn misplaced(&mut self, token: Token, problem: &str) -> Reported {
        self.check
            .error(token.position, format!("'{}' {problem}", &self.check.session.names[token.text]))
    }

    fn compound_specifier(&mut self, specifier: Specifier, position: Position) -> Result<Type> {
        match specifier {
            Specifier::Tag(kind) => self.nested(|this| this.tagged_type(kind, position)),
            Specifier::Atomic => self
                .parenthesized(Self::type_name)
                .and_then(|ty| self.check.atomic_of(ty, position)),
            _ if self.is_at_parenthesized_type() => self.parenthesized(Self::type_name),
            _ => self
                .parenthesized(Self::expression)
                .map(|expression| self.check.type_of(expression)),
        }
    }

    fn simple_specifier(
        &mut self,
        specifier: Specifier,
        token: Token,
        collected: &mut Collected,
    ) -> Result<()> {
        match specifier {
            Specifier::Qualifier(qualifier) => {
                self.add_qualifier(qualifier, token, &mut collected.qualifiers)?
            }
            Specifier::Inline => collected.is_inline = true,
            Specifier::Kernel => collected.is_kernel = true,
            Specifier::AlignAs => {
                let align = if self.is_at_parenthesized_type() {
                    self.parenthesized(Self::type_name)
                        .and_then(|ty| self.check.align_of(ty, token.position))?
                } else {
                    self.parenthesized(Self::conditional)?
                };
                self.request_alignment(align, &mut collected.attributes)?;
            }
            Specifier::Unsupported => return Err(self.misplaced(token, "is not supported")),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn add_qualifier(
        &mut self,
        qualifier: Qualifier,
        token: Token,
        into: &mut Qualifiers,
    ) -> Result<()> {
        match qualifier {
            Qualifier::Const => into.is_const = true,
            Qualifier::Volatile => into.is_volatile = true,
            Qualifier::Restrict => into.is_restrict = true,
            Qualifier::Space(space) => {
                if into.space.replace(space).is_some_and(|earlier| earlier != space) {
                    return Err(self
                        .check
                        .error(token.position, "a type can be in only one address space"));
                }
            }
        }
        Ok(())
    }

    fn combine_specifiers(
        &mut self,
        mut collected: Collected,
        position: Position,
    ) -> Result<Specifiers> {
        let mut ty =
            collected.named.or_else(|| type_of_words(&mut collected.words)).ok_or(Reported)?;
        if collected.is_atomic {
            ty = self.check.atomic_of(ty, position)?;
        }
        if let Some(access) = collected.access {
            ty = self.check.with_access(ty, access, position)?;
        }
        if matches!(ty.kind, Kind::Image(..)) && collected.qualifiers.space.is_some() {
            return Err(self.check.error(position, "an image cannot have an address space"));
        }
        let Collected { storage, is_inline, is_kernel, attributes, qualifiers, .. } = collected;
        Ok(Specifiers {
            ty: self.check.qualify(ty, qualifiers, position)?,
            storage,
            is_inline,
            is_kernel,
            attributes,
        })
    }

    /// Specifiers where only a type and its qualifiers may be.
    pub(super) fn type_specifiers(&mut self) -> Result<Specifiers> {
        let position = self.position();
        let specifiers = self.specifiers()?;
        if specifiers.storage.is_some() || specifiers.is_inline || specifiers.is_kernel {
            return Err(self
                .check
                .error(position, "a storage class, 'inline' or 'kernel' cannot be used here"));
        }
        Ok(specifiers)
    }
}
