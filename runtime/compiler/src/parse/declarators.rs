//! Declarators: a name with the `*`, `[]` and `()` around it.

use super::Parser;
use super::keywords::{Keyword, Specifier, TypeWord};
use crate::check::{Attributes, Declaration, Specifiers, Storage};
use crate::diagnostics::Result;
use crate::names::Symbol;
use crate::preprocess::token::{Punct, Token};
use crate::source::Position;
use crate::tree::{Qualifiers, Type};

/// One step from the type of the specifiers to the declared type.
enum Derivation {
    Pointer(Qualifiers),
    Array(Option<u64>),
    Function(Vec<Declaration>),
}

struct Declarator {
    name: Option<Token>,
    /// From the name outward.
    derivations: Vec<(Derivation, Position)>,
    attributes: Attributes,
}

impl Parser<'_, '_> {
    /// A type as a cast or `sizeof` has it.
    pub(super) fn type_name(&mut self) -> Result<Type> {
        let specifiers = self.type_specifiers()?;
        let declaration = self.declarator(&specifiers)?;
        if declaration.name.is_some() || declaration.parameters.is_some() {
            return Err(self.check.error(declaration.position, "expected only a type here"));
        }
        Ok(declaration.ty)
    }

    pub(super) fn named_declarator(
        &mut self,
        specifiers: &Specifiers,
    ) -> Result<(Symbol, Declaration)> {
        let start = self.next;
        let declaration = self.declarator(specifiers)?;
        match declaration.name {
            Some(name) => Ok((name, declaration)),
            None if self.next == start => Err(self.expected("a name")),
            None => Err(self.check.error(declaration.position, "this declaration has no name")),
        }
    }

    /// A declarator, whose name may be left out.
    fn declarator(&mut self, specifiers: &Specifiers) -> Result<Declaration> {
        let start = self.position();
        let mut declarator = Declarator {
            name: None,
            derivations: vec![],
            attributes: specifiers.attributes.clone(),
        };
        self.derivations(&mut declarator)?;
        self.derive(specifiers.ty, declarator, start)
    }

    fn derive(
        &mut self,
        base: Type,
        declarator: Declarator,
        start: Position,
    ) -> Result<Declaration> {
        let Declarator { name, derivations, attributes } = declarator;
        let position = name.map_or(start, |name| name.position);
        let mut ty = self.check.vectorize(base, &attributes, position)?;
        let mut parameters = None;
        for (derivation, at) in derivations.into_iter().rev() {
            match derivation {
                _ if parameters.is_some() => {
                    return Err(self.check.error(at, "OpenCL C has no pointers to functions"));
                }
                Derivation::Pointer(qualifiers) => {
                    ty = self.check.pointer_to(ty, at)?.qualified(qualifiers)
                }
                Derivation::Array(length) => ty = self.check.array_of(ty, length, at)?,
                Derivation::Function(list) => parameters = Some(list),
            }
        }
        Ok(Declaration { name: name.map(|name| name.text), position, ty, parameters, attributes })
    }

    fn derivations(&mut self, declarator: &mut Declarator) -> Result<()> {
        let mut pointers = Vec::new();
        self.attributes(&mut declarator.attributes)?;
        while self.is_at(Punct::Star) {
            let position = self.advance().position;
            pointers.push((
                Derivation::Pointer(self.qualifiers(&mut declarator.attributes)?),
                position,
            ));
        }
        if self.is_at(Punct::Caret) {
            return Err(self.check.error(self.position(), "blocks are not supported"));
        }
        let after_paren = self.peek_past_attributes(1);
        if self.is_at(Punct::OpenParen)
            && !after_paren.is(Punct::CloseParen)
            && !self.starts_type(after_paren)
        {
            self.parenthesized(|this| this.derivations(declarator))?;
        } else {
            declarator.name = self.eat_identifier();
        }
        while self.is_at(Punct::OpenParen) || self.is_at(Punct::OpenBracket) {
            let position = self.position();
            let derivation = match self.eat(Punct::OpenBracket) {
                true => Derivation::Array(self.nested(Self::array_length)?),
                false => {
                    Derivation::Function(self.parenthesized(|this| this.scoped(Self::parameters))?)
                }
            };
            declarator.derivations.push((derivation, position));
        }
        declarator.derivations.extend(pointers.into_iter().rev());
        self.attributes(&mut declarator.attributes)
    }

    fn qualifiers(&mut self, attributes: &mut Attributes) -> Result<Qualifiers> {
        let mut qualifiers = Qualifiers::default();
        loop {
            self.attributes(attributes)?;
            let Some(Keyword::Specifier(Specifier::Qualifier(qualifier))) = self.keyword() else {
                return Ok(qualifiers);
            };
            let token = self.advance();
            self.add_qualifier(qualifier, token, &mut qualifiers)?;
        }
    }

    /// What follows a `[`. A parameter may have `static` and qualifiers there, which are only promises.
    fn array_length(&mut self) -> Result<Option<u64>> {
        while let Some(Keyword::Specifier(
            Specifier::Qualifier(_) | Specifier::Storage(Storage::Static),
        )) = self.keyword()
        {
            self.advance();
        }
        if self.eat(Punct::CloseBracket) {
            return Ok(None);
        }
        let length = self.assignment().and_then(|length| self.check.array_length(length))?;
        self.expect(Punct::CloseBracket)?;
        Ok(Some(length))
    }

    fn parameters(&mut self) -> Result<Vec<Declaration>> {
        let mut parameters = Vec::new();
        if self.peek_at(1).is(Punct::CloseParen) {
            self.eat_keyword(Keyword::Specifier(Specifier::Type(TypeWord::Void)));
        }
        while !self.is_at(Punct::CloseParen) {
            if !parameters.is_empty() && !self.eat(Punct::Comma) {
                return Err(self.expected("',' or ')'"));
            }
            if self.is_at(Punct::Ellipsis) {
                return Err(self
                    .check
                    .error(self.position(), "OpenCL C has no variadic functions"));
            }
            let specifiers = self.type_specifiers()?;
            let mut parameter = self.declarator(&specifiers)?;
            self.check.adjust_parameter(&mut parameter)?;
            parameters.push(parameter);
        }
        Ok(parameters)
    }
}
