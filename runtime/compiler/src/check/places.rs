//! Expressions that name a place in memory: variables, members, subscripts and `*`, and their addresses.

use clspec_api::{AddressSpace, opencl_c};
use smallvec::smallvec;

use super::Checker;
use super::scopes::Binding;
use crate::diagnostics::Result;
use crate::names::Symbol;
use crate::source::Position;
use crate::tree::{ExprId, ExprKind, Type, number};

impl Checker<'_, '_> {
    /// A name that is not being called.
    pub fn identifier(&mut self, name: Symbol, position: Position) -> Result<ExprId> {
        let binding = self.names.get(name);
        if let Some(Binding::Variable(variable)) = binding {
            return Ok(self.add(ExprKind::Variable(variable), self.tree[variable].ty, position));
        }
        let spelling = self.session.names.shared(name);
        let constant = opencl_c::constant(&spelling).filter(|constant| !constant.is_macro());
        let constant =
            constant.filter(|constant| self.session.dialect.compiler().defines(constant));
        let constant = constant
            .and_then(|constant| Some((constant.value(), self.type_from_table(constant.ty())?)));
        let (value, ty) = match (binding, constant) {
            (Some(Binding::Enumerator(value, ty)), _) => (value, ty.into()),
            (Some(Binding::Typedef(_)), _) => {
                return Err(self.error(
                    position,
                    format!("expected an expression, but '{spelling}' is a type"),
                ));
            }
            (None, Some((opencl_c::Value::Integer(value), ty))) => (value, ty),
            _ if binding.is_some() || opencl_c::builtin(&spelling).is_some() => {
                let message = format!(
                    "the function '{spelling}' can only be called: there are no pointers to functions"
                );
                return Err(self.report_name(name, position, message));
            }
            _ => {
                return Err(self.report_name(
                    name,
                    position,
                    format!("use of undeclared identifier '{spelling}'"),
                ));
            }
        };
        Ok(self.constant(smallvec![number::wrap(value, ty.element())], ty, position))
    }

    /// What a chain of members and swizzles starts from.
    fn root(&self, mut id: ExprId) -> &ExprKind {
        while let ExprKind::Member(inner, _) | ExprKind::Swizzle(inner, _) = self.tree[id].kind {
            id = inner;
        }
        &self.tree[id].kind
    }

    pub(super) fn is_lvalue(&self, id: ExprId) -> bool {
        matches!(
            self.root(id),
            ExprKind::Variable(_) | ExprKind::CompoundLiteral(_) | ExprKind::Dereference(_)
        )
    }

    pub fn address_of(&mut self, place: ExprId, position: Position) -> Result<ExprId> {
        let problem = match self.tree[place].kind {
            ExprKind::Swizzle(..) => "a vector's components",
            _ if self.ty(place).is_image_or_sampler() => "an image or a sampler",
            _ if !self.is_lvalue(place) => "a value that is no lvalue",
            _ => {
                self.limit_depth(self.ty(place), position)?;
                return Ok(self.pointer_to_place(place, self.ty(place), position));
            }
        };
        Err(self.error(position, format!("cannot take the address of {problem}")))
    }

    /// The address of `place`, as a pointer to `pointee`. Anything that is no lvalue is first put into memory.
    pub(super) fn pointer_to_place(
        &mut self,
        place: ExprId,
        pointee: Type,
        position: Position,
    ) -> ExprId {
        if let ExprKind::Variable(variable) | ExprKind::CompoundLiteral(variable) =
            *self.root(place)
        {
            self.tree[variable].is_address_taken = true;
        }
        let space = match self.tree[place].kind {
            ExprKind::Swizzle(..) => AddressSpace::Private,
            _ => pointee.space(),
        };
        let ty = self.tree.types.pointer_to(pointee.in_space(space));
        match self.constant_address(place, true) {
            // This is how `offsetof` is written.
            Some((None, offset)) => self.constant(smallvec![offset as u64], ty, position),
            _ => self.add(ExprKind::AddressOf(place), ty, position),
        }
    }

    pub fn dereference(&mut self, pointer: ExprId, position: Position) -> Result<ExprId> {
        let pointer = self.value(pointer);
        let Some(pointee) = self.tree.types.pointee(self.ty(pointer)) else {
            return Err(self.error(
                position,
                format!("expected a pointer, not '{}'", self.spell_type_of(pointer)),
            ));
        };
        Ok(self.add(ExprKind::Dereference(pointer), pointee, position))
    }

    pub fn subscript(&mut self, base: ExprId, index: ExprId, position: Position) -> Result<ExprId> {
        let index = self.value(index);
        if self.ty(base).is_vector() && self.ty(index).is_integer() {
            return self.vector_subscript(base, index, position);
        }
        let base = self.value(base);
        let (pointer, index) =
            if self.ty(index).is_pointer() { (index, base) } else { (base, index) };
        if !self.ty(pointer).is_pointer() {
            return Err(self.error(
                position,
                format!("'{}' cannot be subscripted", self.spell_type_of(pointer)),
            ));
        }
        if !self.ty(index).is_integer() {
            let message =
                format!("a subscript must be an integer, not '{}'", self.spell_type_of(index));
            return Err(self.error_at(index, message));
        }
        let address = self.offset(pointer, index, 1, position)?;
        self.dereference(address, position)
    }

    /// `base.name`.
    pub fn member(&mut self, base: ExprId, name: Symbol, position: Position) -> Result<ExprId> {
        let mut ty = self.ty(base);
        if ty.is_vector() {
            return self.swizzle(base, name, position);
        }
        let mut offset = 0;
        while let Some(body) = self.tree.types.body(ty)
            && let Some(&index) = body.indexes.get(&name)
        {
            let member = &body.members[index];
            (ty, offset) = (member.ty.qualified(ty.qualifiers), offset + member.offset);
            if member.name.is_some() {
                return Ok(self.add(ExprKind::Member(base, offset), ty, position));
            }
        }
        let hint = if ty.is_pointer() { ": it is a pointer, so use '->'" } else { "" };
        let message = format!(
            "'{}' has no member '{}'{hint}",
            self.spell_type_of(base),
            &self.session.names[name]
        );
        Err(self.error(position, message))
    }
}
