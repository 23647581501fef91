//! Vector literals, swizzles and subscripts.

use super::Checker;
use crate::diagnostics::Result;
use crate::names::Symbol;
use crate::source::Position;
use crate::tree::{ExprId, ExprKind, Kind, Lanes, Picks, Type};

/// The lanes that a name such as `xyz`, `s01` or `hi` picks from a vector of `lanes` lanes.
fn picks_named(name: &str, lanes: u8) -> Option<Picks> {
    let padded = lanes.next_power_of_two();
    let spelled = |letters: &str, name: &str| -> Option<Picks> {
        let lane =
            |letter| letters.find(letter).map(|lane| lane as u8).filter(|&lane| lane < lanes);
        name.chars().map(lane).collect()
    };
    match name {
        "lo" => Some((0..padded / 2).collect()),
        "hi" => Some((padded / 2..padded).collect()),
        "even" => Some((0..padded).step_by(2).collect()),
        "odd" => Some((1..padded).step_by(2).collect()),
        _ => match name.strip_prefix(['s', 'S']) {
            Some(digits) => spelled("0123456789abcdef", &digits.to_ascii_lowercase()),
            None => spelled("xyzw", name).or_else(|| spelled("rgba", name)),
        },
    }
}

/// Whether there are vectors with this many lanes.
pub(super) fn is_vector_length(lanes: usize) -> bool {
    matches!(lanes, 2 | 3 | 4 | 8 | 16)
}

impl Checker<'_, '_> {
    pub(super) fn swizzle(
        &mut self,
        base: ExprId,
        name: Symbol,
        position: Position,
    ) -> Result<ExprId> {
        let name = &self.session.names[name];
        let message = match picks_named(name, self.ty(base).lanes()) {
            Some(picks) if picks.len() == 1 || is_vector_length(picks.len()) => {
                return Ok(self.pick_lanes(base, picks, position));
            }
            Some(picks) => {
                format!("'.{name}' picks {} components, and no vector has that many", picks.len())
            }
            None => format!("'{}' has no component '.{name}'", self.spell_type_of(base)),
        };
        Err(self.error(position, message))
    }

    pub(super) fn pick_lanes(
        &mut self,
        mut base: ExprId,
        mut picks: Picks,
        position: Position,
    ) -> ExprId {
        let ty = Type::from(Kind::Number(self.ty(base).element(), picks.len() as u8));
        let ty = ty.qualified(self.ty(base).qualifiers);
        if let ExprKind::Swizzle(inner, inner_picks) = &self.tree[base].kind {
            picks = picks
                .iter()
                .map(|&pick| inner_picks.get(usize::from(pick)).copied().unwrap_or(u8::MAX))
                .collect();
            base = *inner;
        }
        self.add(ExprKind::Swizzle(base, picks), ty, position)
    }

    /// `vector[index]`, which is an extension of clang's.
    pub(super) fn vector_subscript(
        &mut self,
        vector: ExprId,
        index: ExprId,
        position: Position,
    ) -> Result<ExprId> {
        let ty = self.ty(vector);
        if let Some(lane) =
            self.tree.integer(index).filter(|lane| (0..ty.lanes().into()).contains(lane))
        {
            return Ok(self.pick_lanes(vector, Picks::from_slice(&[lane as u8]), position));
        }
        let mut element = Type::from(ty.element()).qualified(ty.qualifiers);
        // Such a vector is subscripted in a copy, where a write would be lost.
        element.qualifiers.is_const |=
            !self.is_lvalue(vector) || matches!(self.tree[vector].kind, ExprKind::Swizzle(..));
        let first = self.pointer_to_place(vector, element, position);
        let address = self.offset(first, index, 1, position)?;
        self.dereference(address, position)
    }

    /// `(ty)(parts)` with several parts, or with `is_braced` an initializer, where `{ 0 }` fills all lanes.
    pub fn vector(
        &mut self,
        ty: Type,
        parts: &[ExprId],
        is_braced: bool,
        position: Position,
    ) -> Result<ExprId> {
        let mut converted = Vec::with_capacity(parts.len());
        let mut lanes = 0;
        for &part in parts {
            let part_lanes = self.ty(part).lanes().max(1);
            lanes += usize::from(part_lanes);
            let part_type = Kind::Number(ty.element(), part_lanes).into();
            converted.push(self.convert_implicitly(part, part_type, "a vector literal")?);
        }
        let is_zero = |part: &ExprId| {
            self.ty(*part).is_arithmetic() && self.known_truth(*part) == Some(false)
        };
        let is_filled_up = is_braced && converted.iter().all(is_zero);
        while is_filled_up && lanes < ty.lanes().into() {
            converted.push(self.integer(0, ty.element(), position));
            lanes += 1;
        }
        if lanes != ty.lanes().into() {
            let message =
                format!("'{}' has {} components, but is given {lanes}", self.spell(ty), ty.lanes());
            return Err(self.error(position, message));
        }
        let constants: Option<Vec<&Lanes>> =
            converted.iter().map(|&part| self.tree.constant(part)).collect();
        let folded = constants.map(|parts| parts.into_iter().flatten().copied().collect());
        Ok(self.add(
            folded.map_or(ExprKind::Vector(converted), ExprKind::Constant),
            ty.unqualified(),
            position,
        ))
    }
}
