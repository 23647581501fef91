//! Implicit conversions, casts and reinterpretation.

use clspec_api::{AddressSpace, ScalarType};

use super::Checker;
use crate::diagnostics::Result;
use crate::source::Position;
use crate::tree::{ExprId, ExprKind, Kind, Lanes, Type, number};

/// How well a value fits a type, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    Exact,
    AddsQualifiers,
    Promotion,
    Conversion,
    /// To or from a pointer to `void`, which also adds qualifiers.
    QualifiedConversion,
    /// A scalar that becomes a vector.
    Widening,
    // C forbids these two, but compilers only warn.
    DropsQualifiers,
    OtherPointee,
}

/// Whether every pointer into `inner` is also one into `outer`.
pub(super) fn encloses(outer: AddressSpace, inner: AddressSpace) -> bool {
    outer == inner || (outer == AddressSpace::Generic && inner != AddressSpace::Constant)
}

/// The type that a scalar has in arithmetic.
pub(super) fn promoted(ty: Type) -> ScalarType {
    if ty.is_integer() && ty.element().size() < 4 { ScalarType::Int } else { ty.element() }
}

impl Checker<'_, '_> {
    /// The expression as an operand: an array becomes a pointer, and a constant variable becomes its contents.
    pub fn value(&mut self, id: ExprId) -> ExprId {
        let (ty, position) = (self.ty(id), self.tree[id].position);
        if let Some(element) = self.tree.types.array_element(ty) {
            return self.pointer_to_place(id, element, position);
        }
        if ty.is_arithmetic() && ty.element() == ScalarType::Half && self.is_lvalue(id) {
            self.require_half_pragma(ty, position);
        }
        self.known_contents(id).map_or(id, |lanes| self.constant(lanes, ty, position))
    }

    /// Converts a value with no questions asked.
    pub(super) fn convert(&mut self, id: ExprId, to: impl Into<Type>) -> ExprId {
        let (from, to) = (self.ty(id), to.into());
        if self.tree.types.same(from, to) { id } else { self.convert_anew(id, to) }
    }

    /// Converts a value even to its own type, so that the result is no lvalue.
    pub(super) fn convert_anew(&mut self, mut id: ExprId, to: Type) -> ExprId {
        let position = self.tree[id].position;
        if self.ty(id).kind == Kind::Bool && to.is_vector() && !to.element().is_float() {
            // In a vector, true has all its bits set.
            let one = self.convert(id, to.element());
            id = self.negate(one, position);
        }
        let from = self.ty(id).element();
        let Some(lanes) = self.tree.constant(id).filter(|_| !to.is_void()) else {
            return self.add(ExprKind::Convert(id), to.unqualified(), position);
        };
        let convert = |&bits: &u64| match to.kind {
            Kind::Bool => u64::from(!number::is_zero(bits, from)),
            _ => number::convert(bits, from, to.element()),
        };
        let lanes = lanes.iter().map(convert).cycle().take(to.lanes().into()).collect();
        self.constant(lanes, to, position)
    }

    pub(super) fn is_null(&self, id: ExprId) -> bool {
        let ty = self.ty(id);
        let is_plain_void = |pointee: Type| {
            pointee.is_void() && pointee.space() == self.session.dialect.default_pointee_space()
        };
        self.tree.constant(id).is_some_and(|lanes| lanes[0] == 0)
            && (ty.is_integer() || self.tree.types.pointee(ty).is_some_and(is_plain_void))
    }

    /// How well the value `id` fits `to` without a cast, if it does.
    pub(super) fn fit(&self, id: ExprId, to: Type) -> Option<Fit> {
        let from = self.ty(id);
        match (from.kind, to.kind) {
            (Kind::Void | Kind::Atomic(_), _) => None,
            (a, b) if a == b => Some(Fit::Exact),
            (Kind::Number(..) | Kind::Bool, Kind::Number(..) | Kind::Bool) => {
                match (from.lanes(), to.lanes()) {
                    (1, 1) if to.kind == Kind::Number(promoted(from), 1) => Some(Fit::Promotion),
                    (1, 1)
                        if (from.element(), to.element())
                            == (ScalarType::Float, ScalarType::Double) =>
                    {
                        Some(Fit::Promotion)
                    }
                    (1, 1) => Some(Fit::Conversion),
                    (1, _) => Some(Fit::Widening),
                    _ => None,
                }
            }
            (_, Kind::Pointer(_) | Kind::Event) if self.is_null(id) => Some(Fit::Conversion),
            (Kind::Pointer(_), Kind::Bool) => Some(Fit::Conversion),
            (_, Kind::Sampler) if from.is_integer() => Some(Fit::Conversion),
            _ => self.pointee_fit(self.tree.types.pointee(from)?, self.tree.types.pointee(to)?),
        }
    }

    fn pointee_fit(&self, from: Type, to: Type) -> Option<Fit> {
        // Through the result, a pointer into one space could be stored where one into another is expected.
        let inner_spaces = [from, to].map(|ty| self.tree.types.pointee(ty).map(Type::space));
        if matches!(inner_spaces, [Some(a), Some(b)] if a != b) {
            return None;
        }
        let is_same = self.tree.types.same(from, to);
        let drops_qualifiers = (from.qualifiers.is_const && !to.is_read_only())
            || (from.qualifiers.is_volatile && !to.qualifiers.is_volatile);
        encloses(to.space(), from.space()).then_some(
            if !is_same && !from.is_void() && !to.is_void() {
                Fit::OtherPointee
            } else if drops_qualifiers {
                Fit::DropsQualifiers
            } else if !is_same && from.qualifiers.is_const != to.qualifiers.is_const {
                Fit::QualifiedConversion
            } else if !is_same {
                Fit::Conversion
            } else if from.space() != to.space() {
                Fit::Promotion
            } else if from.qualifiers != to.qualifiers {
                Fit::AddsQualifiers
            } else {
                Fit::Exact
            },
        )
    }

    /// Converts as if by assignment. `context` finishes the sentence "… in".
    pub(super) fn convert_implicitly(
        &mut self,
        id: ExprId,
        to: Type,
        context: &str,
    ) -> Result<ExprId> {
        let id = self.value(id);
        let fit = self.fit(id, to);
        if fit.is_none_or(|fit| fit >= Fit::DropsQualifiers) {
            let types = format!(
                "'{}' to '{}' in {context}",
                self.spell_type_of(id),
                self.spell(to.unqualified())
            );
            let message = match fit {
                Some(Fit::DropsQualifiers) => format!("converting {types} drops qualifiers"),
                Some(_) => format!("converting {types} changes the type that is pointed to"),
                None => {
                    return Err(self
                        .error_at(id, format!("cannot convert {types}{}", hint(self.ty(id), to))));
                }
            };
            self.session.warning(self.tree[id].position, message);
        }
        if to.is_aggregate() {
            self.complete_size(to, self.tree[id].position)?;
        }
        Ok(self.convert(id, to))
    }

    pub fn cast(&mut self, to: Type, id: ExprId, position: Position) -> Result<ExprId> {
        let id = self.value(id);
        let from = self.ty(id);
        let is_allowed = match (self.tree.types.pointee(from), self.tree.types.pointee(to)) {
            _ if to.is_void() || self.fit(id, to).is_some() => true,
            (Some(from), Some(to)) => {
                encloses(from.space(), to.space()) || encloses(to.space(), from.space())
            }
            (Some(_), None) => to.is_integer(),
            (None, Some(_)) => from.is_integer(),
            (None, None) => false,
        };
        if !is_allowed {
            let message = format!(
                "cannot cast '{}' to '{}'{}",
                self.spell_type_of(id),
                self.spell(to),
                hint(from, to)
            );
            return Err(self.error(position, message));
        }
        self.require_half_pragma(to, position);
        Ok(self.convert_anew(id, to))
    }

    /// `as_type`.
    pub(super) fn reinterpret(
        &mut self,
        id: ExprId,
        to: Type,
        position: Position,
    ) -> Result<ExprId> {
        let id = self.value(id);
        let from = self.ty(id);
        let has_bits =
            |ty: Type| matches!(ty.kind, Kind::Number(..) | Kind::Pointer(_) | Kind::Sampler);
        if !has_bits(from)
            || !has_bits(to)
            || self.tree.types.size(from) != self.tree.types.size(to)
        {
            let types = format!("'{}' as '{}'", self.spell_type_of(id), self.spell(to));
            return Err(self.error(
                position,
                format!("cannot reinterpret {types}: it takes numbers of the same size"),
            ));
        }
        let folded: Option<Lanes> = self.tree.constant(id).map(|lanes| {
            let bytes: Vec<u8> = number::to_bytes(lanes, from.element()).collect();
            number::from_bytes(&bytes, to.element(), to.lanes())
        });
        Ok(self.add(
            folded.map_or(ExprKind::Reinterpret(id), ExprKind::Constant),
            to.unqualified(),
            position,
        ))
    }
}

/// Why a conversion that looks plausible is refused.
fn hint(from: Type, to: Type) -> String {
    match to.kind {
        Kind::Pointer(_) if from.is_pointer() => ": the address spaces differ".into(),
        Kind::Number(element, lanes) if from.is_vector() && from.lanes() == lanes => {
            format!(": use convert_{element}{lanes}")
        }
        _ => String::new(),
    }
}
