//! `struct`, `union` and `enum`.

use super::Parser;
use super::keywords::Keyword;
use crate::check::{Attributes, Declaration, TagKind};
use crate::diagnostics::Result;
use crate::preprocess::setting_at;
use crate::preprocess::token::{Punct, TokenKind};
use crate::source::Position;
use crate::tree::{Kind, Type};

impl Parser<'_, '_> {
    /// What follows the keyword.
    pub(super) fn tagged_type(&mut self, kind: TagKind, position: Position) -> Result<Type> {
        let mut attributes = Attributes::default();
        self.attributes(&mut attributes)?;
        let tag = self.eat_identifier();
        let (name, position) = (tag.map(|tag| tag.text), tag.map_or(position, |tag| tag.position));
        if !self.eat(Punct::OpenBrace) {
            let Some(name) = name else { return Err(self.expected("a name or '{'")) };
            return self.check.tagged_type(kind, name, self.is_at(Punct::Semicolon), position);
        }
        let ty = self.check.begin_tagged_type(kind, name, position)?;
        if kind == TagKind::Enum {
            let values = self.enumerators()?;
            self.attributes(&mut attributes)?;
            return Ok(self.check.finish_enum(name, &values, attributes.is_packed, position));
        }
        let pack = setting_at(&self.input.packing, self.next - 1);
        let mut members = Vec::new();
        while !self.is_at(Punct::CloseBrace) && self.peek().kind != TokenKind::End {
            self.recovering(|this| this.members(&mut members))?;
        }
        self.expect(Punct::CloseBrace)?;
        self.attributes(&mut attributes)?;
        self.check.finish_record(ty, &members, &attributes, pack)?;
        Ok(ty)
    }

    /// One declaration inside a struct or union.
    fn members(&mut self, members: &mut Vec<Declaration>) -> Result<()> {
        if self.eat(Punct::Semicolon) {
            return Ok(());
        }
        if self.eat_keyword(Keyword::StaticAssert) {
            return self.static_assertion();
        }
        let position = self.position();
        let specifiers = self.type_specifiers()?;
        if self.eat(Punct::Semicolon) {
            let ty = specifiers.ty;
            let has_no_tag = matches!(ty.kind, Kind::Record(id) if self.check.tree.types.record(id).tag.is_none());
            if has_no_tag && ty.alias.is_none() {
                members.push(Declaration {
                    name: None,
                    position,
                    ty,
                    parameters: None,
                    attributes: specifiers.attributes,
                });
            }
            return Ok(());
        }
        loop {
            let (_, member) = self.named_declarator(&specifiers)?;
            members.push(member);
            if self.is_at(Punct::Colon) {
                return Err(self.check.error(self.position(), "OpenCL C has no bit-fields"));
            }
            if self.is_at(Punct::CloseBrace) {
                let position = self.position();
                self.check.session.warning(position, "the last member has no ';'");
                return Ok(());
            }
            if !self.eat(Punct::Comma) {
                return self.expect(Punct::Semicolon);
            }
        }
    }

    /// Declares the enumerators up to the `}`, and returns their values.
    fn enumerators(&mut self) -> Result<Vec<i128>> {
        let mut values: Vec<i128> = Vec::new();
        loop {
            let name = self.identifier()?;
            self.attributes(&mut Attributes::default())?;
            let following = values.last().map_or(0, |last| last + 1);
            let value = if self.eat(Punct::Assign) {
                self.integer_constant("an enumerator")?
            } else {
                following
            };
            self.check.declare_enumerator(name.text, value, name.position)?;
            values.push(value);
            if !self.eat(Punct::Comma) || self.is_at(Punct::CloseBrace) {
                return self.expect(Punct::CloseBrace).map(|()| values);
            }
        }
    }
}
