//! Structs, unions and enumerations.

use clspec_api::ScalarType;
use rustc_hash::FxHashMap;

use super::scopes::{Binding, Tag};
use super::{Attributes, Checker, Declaration};
use crate::diagnostics::Result;
use crate::names::Symbol;
use crate::source::Position;
use crate::tree::{Alias, Kind, Member, Record, RecordBody, Type, number};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TagKind {
    Struct,
    Union,
    Enum,
}

/// The first of `types` that holds every value from `least` to `greatest`.
fn first_holding(types: &[ScalarType], least: i128, greatest: i128) -> ScalarType {
    let holds = |ty, value| number::integer(number::wrap(value, ty), ty) == value;
    types
        .iter()
        .copied()
        .find(|&ty| holds(ty, least) && holds(ty, greatest))
        .unwrap_or(ScalarType::Long)
}

impl Checker<'_, '_> {
    /// The type that `struct name` stands for. With `is_here`, as in `struct name;`, outer scopes do not count.
    pub fn tagged_type(
        &mut self,
        kind: TagKind,
        name: Symbol,
        is_here: bool,
        position: Position,
    ) -> Result<Type> {
        let found = if is_here {
            self.tags.get_in_innermost(name).map(|it| it.meaning)
        } else {
            self.tags.get(name)
        };
        match found {
            Some(tag) if tag.kind == kind => Ok(tag.ty),
            Some(_) => Err(self.error(
                position,
                format!("'{}' is another kind of tag", &self.session.names[name]),
            )),
            None => {
                let ty = self.new_tagged_type(kind, Some(name));
                self.tags.insert(name, Tag { kind, ty, has_body: false }, position);
                Ok(ty)
            }
        }
    }

    fn new_tagged_type(&mut self, kind: TagKind, name: Option<Symbol>) -> Type {
        if kind == TagKind::Enum {
            return ScalarType::UInt.into();
        }
        let tag = name.map(|name| self.session.names.shared(name));
        Kind::Record(self.tree.types.add_record(Record {
            is_union: kind == TagKind::Union,
            tag,
            body: None,
        }))
        .into()
    }

    /// The type whose `{` has just been read.
    pub fn begin_tagged_type(
        &mut self,
        kind: TagKind,
        name: Option<Symbol>,
        position: Position,
    ) -> Result<Type> {
        let Some(name) = name else { return Ok(self.new_tagged_type(kind, None)) };
        if let Some(previous) =
            self.tags.get_in_innermost(name).filter(|previous| previous.meaning.has_body)
        {
            return Err(self.redefinition(name, position, previous.position));
        }
        let ty = self.tagged_type(kind, name, true, position)?;
        self.tags.insert(name, Tag { kind, ty, has_body: true }, position);
        Ok(ty)
    }

    pub fn declare_enumerator(
        &mut self,
        name: Symbol,
        value: i128,
        position: Position,
    ) -> Result<()> {
        let types = [ScalarType::Int, ScalarType::UInt, ScalarType::Long, ScalarType::ULong];
        self.bind(name, Binding::Enumerator(value, first_holding(&types, value, value)), position)
    }

    /// The type of an enumeration with these values. As with clang, it is unsigned if none is negative.
    pub fn finish_enum(
        &mut self,
        name: Option<Symbol>,
        values: &[i128],
        is_packed: bool,
        position: Position,
    ) -> Type {
        use ScalarType::*;
        let types = [UChar, Char, UShort, Short, UInt, Int, ULong, Long];
        let (least, greatest) =
            (values.iter().min().unwrap_or(&0), values.iter().max().unwrap_or(&0));
        let ty = first_holding(&types[if is_packed { 0 } else { 4 }..], *least, *greatest).into();
        let spelling =
            format!("enum {}", name.map_or("(unnamed)", |name| &self.session.names[name]));
        let alias = Alias { name: spelling.into(), align: None, is_address_sized: false };
        let ty = self.tree.types.with_alias(ty, alias);
        if let Some(name) = name {
            self.tags.insert(name, Tag { kind: TagKind::Enum, ty, has_body: true }, position);
        }
        ty
    }

    /// Lays out a struct or union. `pack` is the limit on alignment that `#pragma pack` has set.
    pub fn finish_record(
        &mut self,
        ty: Type,
        members: &[Declaration],
        attributes: &Attributes,
        pack: Option<u32>,
    ) -> Result<()> {
        let is_union = self.tree.types.is_union(ty);
        let mut body = RecordBody {
            members: Vec::with_capacity(members.len()),
            indexes: FxHashMap::default(),
            size: 0,
            align: attributes.aligned.unwrap_or(1),
            depth: 1,
            has_const_member: false,
            unportable_member: None,
        };
        for (index, member) in members.iter().enumerate() {
            let size =
                self.member_size(member, index + 1 == members.len() && index > 0 && !is_union)?;
            let natural = if attributes.is_packed || member.attributes.is_packed {
                1
            } else {
                self.tree.types.align(member.ty)
            };
            let align =
                natural.max(member.attributes.aligned.unwrap_or(1)).min(pack.unwrap_or(u32::MAX));
            let offset = if is_union { 0 } else { body.size.next_multiple_of(align.into()) };
            body.size = body.size.max(offset + size);
            body.align = body.align.max(align);
            self.limit_size(body.size, member.position)?;
            self.add_member(&mut body, member, offset)?;
        }
        body.size = body.size.next_multiple_of(body.align.into());
        if let Kind::Record(id) = ty.kind {
            self.tree.types.complete_record(id, body);
        }
        Ok(())
    }

    fn member_size(&mut self, member: &Declaration, may_be_flexible: bool) -> Result<u64> {
        let element = self.tree.types.innermost_element(member.ty);
        let message = match member.ty.kind {
            _ if member.parameters.is_some() => "a member cannot be a function".into(),
            _ if member.ty.qualifiers.space.is_some() => {
                "a member cannot have an address space of its own".into()
            }
            _ if element.is_image_or_sampler() || element.kind == Kind::Event => {
                format!("a member cannot be of type '{}'", self.spell(element))
            }
            Kind::Array(_, None) if may_be_flexible => return Ok(0),
            _ => return self.complete_size(member.ty, member.position),
        };
        Err(self.error(member.position, message))
    }

    fn add_member(
        &mut self,
        body: &mut RecordBody,
        member: &Declaration,
        offset: u64,
    ) -> Result<()> {
        self.limit_depth(member.ty, member.position)?;
        let types = &self.tree.types;
        let element = types.innermost_element(member.ty);
        let inner = types.body(element);
        body.depth = body.depth.max(1 + types.depth(member.ty));
        body.has_const_member |=
            element.is_read_only() || inner.is_some_and(|inner| inner.has_const_member);
        body.unportable_member = body.unportable_member.or(self.unportable_part(element));

        let names: Vec<Symbol> = match member.name {
            Some(name) => vec![name],
            None => inner.into_iter().flat_map(|inner| inner.indexes.keys().copied()).collect(),
        };
        for name in names {
            if body.indexes.insert(name, body.members.len()).is_some() {
                return Err(self.error(
                    member.position,
                    format!("duplicate member '{}'", &self.session.names[name]),
                ));
            }
        }
        body.members.push(Member { name: member.name, ty: member.ty, offset });
        Ok(())
    }

    /// The part of `ty` whose size a host cannot know, and which a kernel therefore cannot take by value.
    pub(super) fn unportable_part(&self, ty: Type) -> Option<Type> {
        let is_address_sized =
            self.tree.types.alias(ty).is_some_and(|alias| alias.is_address_sized);
        // From OpenCL C 2.0 on, a pointer in a struct can be one to shared virtual memory.
        let is_host_pointer = ty.is_pointer() && !self.session.dialect.is_modern();
        if is_address_sized || is_host_pointer || matches!(ty.kind, Kind::Bool | Kind::Event) {
            return Some(ty.unqualified());
        }
        self.tree.types.body(ty)?.unportable_member
    }
}
