//! Pointers, arrays, qualifiers and the vector attributes.

use clspec_api::types::Access;
use clspec_api::{AddressSpace, ScalarType};

use super::vectors::is_vector_length;
use super::{Attributes, Checker};
use crate::diagnostics::Result;
use crate::limits;
use crate::source::Position;
use crate::tree::{ExprId, Kind, Qualifiers, Type};

impl Checker<'_, '_> {
    /// The size of a type that has to be complete.
    pub(super) fn complete_size(&mut self, ty: Type, position: Position) -> Result<u64> {
        let size = self.tree.types.size(ty);
        size.ok_or_else(|| {
            self.error(
                position,
                format!("the type '{}' is incomplete", self.spell(ty.unqualified())),
            )
        })
    }

    /// Refuses to build on a type that is already as deep as types may be.
    pub(super) fn limit_depth(&mut self, ty: Type, position: Position) -> Result<()> {
        if self.tree.types.depth(ty) >= limits::NESTING {
            let message = format!("this type nests more than {} deep", limits::NESTING);
            return Err(self.session.diagnostics.fatal(position, message));
        }
        Ok(())
    }

    pub(super) fn limit_size(&mut self, size: u64, position: Position) -> Result<()> {
        if size > limits::OBJECT_BYTES {
            return Err(self.error(
                position,
                format!("this type is larger than {} MiB", limits::OBJECT_BYTES >> 20),
            ));
        }
        Ok(())
    }

    /// Without its pragma, `half` is only something to point to. One error says so for the whole source.
    pub(super) fn require_half_pragma(&mut self, ty: Type, position: Position) {
        if self.is_half_enabled || self.has_refused_half {
            return;
        }
        if self.tree.types.innermost_element(ty).kind == Kind::Number(ScalarType::Half, 1) {
            self.has_refused_half = true;
            self.error(
                position,
                "a value of type 'half' needs '#pragma OPENCL EXTENSION cl_khr_fp16 : enable'",
            );
            self.session.diagnostics.note(None, "vload_half and vstore_half need no extension");
        }
    }

    pub fn pointer_to(&mut self, pointee: Type, position: Position) -> Result<Type> {
        if pointee.is_image_or_sampler() {
            return Err(
                self.error(position, format!("there are no pointers to '{}'", self.spell(pointee)))
            );
        }
        self.limit_depth(pointee, position)?;
        let space =
            pointee.qualifiers.space.unwrap_or(self.session.dialect.default_pointee_space());
        Ok(self.tree.types.pointer_to(pointee.in_space(space)))
    }

    pub fn array_length(&mut self, length: ExprId) -> Result<u64> {
        let length = self.value(length);
        let message = match self.tree.integer(length).map(u64::try_from) {
            Some(Ok(length)) => return Ok(length),
            Some(Err(_)) => "the length of an array cannot be negative",
            None => {
                "the length of an array must be an integer constant: OpenCL C has no variable length arrays"
            }
        };
        Err(self.error_at(length, message))
    }

    pub fn array_of(
        &mut self,
        element: Type,
        length: Option<u64>,
        position: Position,
    ) -> Result<Type> {
        if element.is_image_or_sampler() {
            return Err(
                self.error(position, format!("there are no arrays of '{}'", self.spell(element)))
            );
        }
        self.limit_depth(element, position)?;
        let element_size = self.complete_size(element, position)?;
        self.limit_size(element_size.max(1).saturating_mul(length.unwrap_or(0)), position)?;
        Ok(self.tree.types.array_of(element, length.map(|length| length as u32)))
    }

    /// Adds qualifiers that the source spells out.
    pub fn qualify(&mut self, ty: Type, more: Qualifiers, position: Position) -> Result<Type> {
        if ty.qualifiers.space.zip(more.space).is_some_and(|(old, new)| old != new) {
            return Err(self.error(position, "a type can be in only one address space"));
        }
        if more.is_restrict && !self.tree.types.innermost_element(ty).is_pointer() {
            return Err(self.error(
                position,
                format!("'restrict' is for pointers, not for '{}'", self.spell(ty)),
            ));
        }
        Ok(ty.qualified(more))
    }

    pub fn with_access(&mut self, ty: Type, access: Access, position: Position) -> Result<Type> {
        let message = match ty.kind {
            Kind::Image(..) if access == Access::ReadWrite && !self.session.dialect.is_modern() => {
                "'read_write' images need -cl-std=CL3.0".into()
            }
            Kind::Image(image, _) => return Ok(Type { kind: Kind::Image(image, access), ..ty }),
            _ => format!("'{access}' is for images, not for '{}'", self.spell(ty)),
        };
        Err(self.error(position, message))
    }

    /// `_Atomic(ty)`.
    pub fn atomic_of(&mut self, ty: Type, position: Position) -> Result<Type> {
        match ty.kind {
            Kind::Number(scalar, 1) if scalar.size() >= 4 && self.session.dialect.is_modern() => {
                Ok(Kind::Atomic(scalar).into())
            }
            _ => Err(self.error(
                position,
                format!("there is no atomic '{}' in this version", self.spell(ty)),
            )),
        }
    }

    /// `typeof(expression)`. An address space that no one would have written is left out.
    pub fn type_of(&self, id: ExprId) -> Type {
        let mut ty = self.ty(id);
        ty.qualifiers
            .space
            .take_if(|space| matches!(space, AddressSpace::Private | AddressSpace::Generic));
        ty
    }

    /// Applies `ext_vector_type` or `vector_size`, if `attributes` has one.
    pub fn vectorize(
        &mut self,
        ty: Type,
        attributes: &Attributes,
        position: Position,
    ) -> Result<Type> {
        let element: ScalarType = ty.element();
        let from_bytes = |bytes: u32| {
            if (bytes as usize).is_multiple_of(element.size()) {
                bytes / element.size() as u32
            } else {
                0
            }
        };
        let Some(lanes) = attributes.vector_lanes.or(attributes.vector_bytes.map(from_bytes))
        else {
            return Ok(ty);
        };
        if ty.kind != Kind::Number(element, 1) || !is_vector_length(lanes as usize) {
            return Err(self.error(position, "a vector has 2, 3, 4, 8 or 16 integers or floats"));
        }
        Ok(Type::from(Kind::Number(element, lanes as u8)).qualified(ty.qualifiers))
    }
}
