//! The `__builtin_*` functions that are neither macros nor other names for builtins of OpenCL C.

use clspec_api::ScalarType;

use super::Checker;
use super::vectors::is_vector_length;
use crate::diagnostics::Result;
use crate::gnu::Intrinsic;
use crate::source::Position;
use crate::tree::{ExprId, ExprKind, Kind, Picks, Type};

impl Checker<'_, '_> {
    /// Applies an intrinsic to its expressions and to the types that follow them.
    pub fn intrinsic(
        &mut self,
        intrinsic: Intrinsic,
        operands: &[ExprId],
        types: &[Type],
        position: Position,
    ) -> Result<ExprId> {
        let values: Vec<_> = operands.iter().map(|&operand| self.value(operand)).collect();
        match (intrinsic, &values[..], types) {
            (Intrinsic::AsType, &[value], &[ty]) => self.reinterpret(value, ty, position),
            (Intrinsic::ConvertVector, &[value], &[ty])
                if ty.is_vector() && ty.lanes() == self.ty(value).lanes() =>
            {
                Ok(self.convert_anew(value, ty))
            }
            (Intrinsic::TypesCompatible, [], &[a, b]) => {
                Ok(self.integer(self.tree.types.same(a, b).into(), ScalarType::Int, position))
            }
            (Intrinsic::IsConstant, &[value], []) => Ok(self.integer(
                self.tree.constant(value).is_some().into(),
                ScalarType::Int,
                position,
            )),
            (Intrinsic::ChooseExpression, &[condition, _, _], []) => Ok(operands
                [if self.integer_constant(condition, "the condition")? != 0 { 1 } else { 2 }]),
            (Intrinsic::ShuffleVector, &[a, b, ref indexes @ ..], [])
                if self.ty(a).is_vector()
                    && self.ty(a).kind == self.ty(b).kind
                    && is_vector_length(indexes.len()) =>
            {
                self.shuffle_vectors(a, b, indexes, position)
            }
            (Intrinsic::CopyMemory | Intrinsic::FillMemory, &[target, mut source, count], [])
                if self
                    .tree
                    .types
                    .pointee(self.ty(target))
                    .is_some_and(|pointee| !pointee.is_read_only())
                    && self.ty(source).is_pointer() == (intrinsic == Intrinsic::CopyMemory) =>
            {
                if intrinsic == Intrinsic::FillMemory {
                    source =
                        self.convert_implicitly(source, ScalarType::UChar.into(), "an argument")?;
                }
                let count =
                    self.convert_implicitly(count, ScalarType::ULong.into(), "an argument")?;
                Ok(self.add(
                    ExprKind::WriteBytes { target, source, count },
                    self.ty(target).unqualified(),
                    position,
                ))
            }
            _ => Err(self.error(position, "these arguments do not suit this builtin")),
        }
    }

    fn shuffle_vectors(
        &mut self,
        a: ExprId,
        b: ExprId,
        indexes: &[ExprId],
        position: Position,
    ) -> Result<ExprId> {
        let lanes = 2 * self.ty(a).lanes();
        let mut picks = Picks::new();
        for &index in indexes {
            // An index of -1 leaves the lane undefined.
            match self.integer_constant(index, "the index of a lane")? {
                lane if (-1..lanes.into()).contains(&lane) => picks.push(lane.max(0) as u8),
                lane => return Err(self.error_at(index, format!("there is no lane {lane}"))),
            }
        }
        let both = self.add(
            ExprKind::Vector(vec![a, b]),
            Kind::Number(self.ty(a).element(), lanes).into(),
            position,
        );
        Ok(self.pick_lanes(both, picks, position))
    }
}
