//! `__attribute__((…))`.

use super::Parser;
use super::keywords::{Keyword, Specifier};
use crate::check::Attributes;
use crate::diagnostics::Result;
use crate::gnu::{self, Attribute};
use crate::limits;
use crate::preprocess::token::{Punct, Token, TokenKind};
use crate::tree::ExprId;

/// What `aligned` gives without an operand, as with clang on the usual processors.
const DEFAULT_ALIGNMENT: u32 = 16;

const ATTRIBUTE: Keyword = Keyword::Specifier(Specifier::Attribute);

impl Parser<'_, '_> {
    /// Reads any attributes that come next.
    pub(super) fn attributes(&mut self, attributes: &mut Attributes) -> Result<()> {
        while self.eat_keyword(ATTRIBUTE) {
            self.expect(Punct::OpenParen)?;
            self.parenthesized(|this| {
                loop {
                    if this.peek().kind == TokenKind::Word {
                        let name = this.advance();
                        this.attribute(name, attributes)?;
                    }
                    if !this.eat(Punct::Comma) {
                        return Ok(());
                    }
                }
            })?;
            self.expect(Punct::CloseParen)?;
        }
        Ok(())
    }

    /// The first token from `ahead` on that is no part of an attribute.
    pub(super) fn peek_past_attributes(&self, mut ahead: usize) -> Token {
        while self.keyword_of(self.peek_at(ahead)) == Some(ATTRIBUTE) {
            ahead += 1 + self.bracketed_length(self.next + ahead + 1).unwrap_or(0);
        }
        self.peek_at(ahead)
    }

    fn attribute(&mut self, name: Token, attributes: &mut Attributes) -> Result<()> {
        let spelling = self.check.session.names.shared(name.text);
        let has_operands = self.is_at(Punct::OpenParen);
        match gnu::attribute(&spelling) {
            Some(Attribute::Aligned) if has_operands => {
                let align = self.parenthesized(Self::conditional)?;
                self.request_alignment(align, attributes)?;
            }
            Some(Attribute::Aligned) => {
                attributes.aligned = attributes.aligned.max(Some(DEFAULT_ALIGNMENT))
            }
            Some(Attribute::Packed) => attributes.is_packed = true,
            Some(Attribute::Overloadable) => attributes.is_overloadable = true,
            Some(Attribute::Weak) => attributes.is_weak = true,
            Some(Attribute::VectorLanes) => {
                attributes.vector_lanes = Some(self.parenthesized(Self::positive)?)
            }
            Some(Attribute::VectorBytes) => {
                attributes.vector_bytes = Some(self.parenthesized(Self::positive)?)
            }
            Some(Attribute::UnrollHint) => {
                attributes.has_unroll_hint = true;
                if has_operands {
                    self.parenthesized(Self::positive)?;
                }
            }
            Some(which @ (Attribute::RequiredGroupSize | Attribute::GroupSizeHint)) => {
                let [x, y, z] = self.parenthesized(Self::group_size)?;
                attributes.kernel.spellings.push(format!("{spelling}({x},{y},{z})"));
                if which == Attribute::RequiredGroupSize {
                    attributes.kernel.required_group_size = Some([x, y, z]);
                }
            }
            Some(Attribute::VectorTypeHint) => {
                let ty = self.parenthesized(Self::type_name)?;
                if ty.number().is_none() {
                    return Err(self
                        .check
                        .error(name.position, "vec_type_hint takes a scalar or vector type"));
                }
                attributes
                    .kernel
                    .spellings
                    .push(format!("{spelling}({})", self.check.tree.types.bare_name(ty)));
            }
            // The host and the device are one machine, so `endian` changes nothing either.
            known => {
                if known.is_none() {
                    self.check.session.warning(
                        name.position,
                        format!("unknown attribute '{spelling}' is ignored"),
                    );
                }
                if has_operands {
                    self.next += self
                        .bracketed_length(self.next)
                        .ok_or_else(|| self.expected("operands that end"))?;
                }
            }
        }
        Ok(())
    }

    fn positive(&mut self) -> Result<u32> {
        let position = self.position();
        let value = u32::try_from(self.integer_constant("the operand of this attribute")?).ok();
        let value = value.filter(|&value| value > 0);
        value.ok_or_else(|| {
            self.check.error(position, "the operand of this attribute must be from 1 to 2^32 - 1")
        })
    }

    fn group_size(&mut self) -> Result<[usize; 3]> {
        let mut sizes = [0; 3];
        for (axis, size) in sizes.iter_mut().enumerate() {
            if axis > 0 {
                self.expect(Punct::Comma)?;
            }
            *size = self.positive()? as usize;
        }
        Ok(sizes)
    }

    pub(super) fn request_alignment(
        &mut self,
        align: ExprId,
        attributes: &mut Attributes,
    ) -> Result<()> {
        match u32::try_from(self.check.integer_constant(align, "an alignment")?) {
            Ok(align) if align.is_power_of_two() && align <= limits::ALIGNMENT => {
                attributes.aligned = attributes.aligned.max(Some(align));
                Ok(())
            }
            _ => {
                let message =
                    format!("an alignment must be a power of two, up to {}", limits::ALIGNMENT);
                Err(self.check.error(self.check.tree[align].position, message))
            }
        }
    }
}
