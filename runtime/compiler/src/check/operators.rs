//! Unary and binary operators.

use clspec_api::ScalarType;

use super::Checker;
use super::conversions::{encloses, promoted};
use crate::diagnostics::{Reported, Result};
use crate::preprocess::token::Punct;
use crate::source::Position;
use crate::tree::{ExprId, ExprKind, Kind, Lanes, Operator, Type, number};

/// The order of the usual arithmetic conversions: the operand of lower rank takes the type of the other.
pub(super) fn rank(scalar: ScalarType) -> (bool, usize, bool) {
    (scalar.is_float(), scalar.size(), !scalar.is_signed())
}

/// The type of a comparison of two values of type `ty`.
fn truth_type(ty: Type) -> Type {
    let signed = ScalarType::integer(ty.element().size(), true).filter(|_| ty.is_vector());
    Kind::Number(signed.unwrap_or(ScalarType::Int), ty.lanes()).into()
}

fn operator_of(punct: Punct) -> Operator {
    match punct {
        Punct::Plus => Operator::Add,
        Punct::Minus => Operator::Subtract,
        Punct::Star => Operator::Multiply,
        Punct::Slash => Operator::Divide,
        Punct::Percent => Operator::Remainder,
        Punct::Ampersand | Punct::And => Operator::And,
        Punct::Pipe | Punct::Or => Operator::Or,
        Punct::Caret => Operator::Xor,
        Punct::ShiftLeft => Operator::ShiftLeft,
        Punct::ShiftRight => Operator::ShiftRight,
        Punct::Equal => Operator::Equal,
        Punct::Less => Operator::Less,
        Punct::LessEqual => Operator::LessOrEqual,
        Punct::Greater => Operator::Greater,
        Punct::GreaterEqual => Operator::GreaterOrEqual,
        _ => Operator::NotEqual,
    }
}

/// A binary operator with its operands, which are values.
#[derive(Clone, Copy)]
struct Operation {
    punct: Punct,
    left: ExprId,
    right: ExprId,
    position: Position,
}

impl Checker<'_, '_> {
    /// `+`, `-`, `~` or `!`.
    pub fn unary(&mut self, punct: Punct, operand: ExprId, position: Position) -> Result<ExprId> {
        let operand = self.value(operand);
        let ty = self.ty(operand);
        let is_allowed = match ty.number() {
            Some((element, _)) => punct != Punct::Tilde || !element.is_float(),
            None => punct == Punct::Bang && ty.is_pointer(),
        };
        if !is_allowed {
            let message = format!(
                "invalid operand to unary '{}': '{}'",
                punct.spelling(),
                self.spell_type_of(operand)
            );
            return Err(self.error(position, message));
        }
        if punct == Punct::Bang {
            return Ok(self.compare_with_zero(Operator::Equal, operand, position));
        }
        let ty = Kind::Number(promoted(ty), ty.lanes()).into();
        if punct == Punct::Plus {
            return Ok(self.convert_anew(operand, ty));
        }
        let operand = self.convert(operand, ty);
        if punct == Punct::Minus {
            return Ok(self.negate(operand, position));
        }
        let folded = self.fold_lanes(operand, |bits| bits ^ number::wrap(-1, ty.element()));
        Ok(self.add(folded.unwrap_or(ExprKind::Complement(operand)), ty, position))
    }

    pub(super) fn negate(&mut self, operand: ExprId, position: Position) -> ExprId {
        let ty = self.ty(operand).unqualified();
        let folded = self.fold_lanes(operand, |bits| number::negate(bits, ty.element()));
        self.add(folded.unwrap_or(ExprKind::Negate(operand)), ty, position)
    }

    fn fold_lanes(&self, operand: ExprId, apply: impl Fn(u64) -> u64) -> Option<ExprKind> {
        Some(ExprKind::Constant(self.tree.constant(operand)?.iter().copied().map(apply).collect()))
    }

    fn compare_with_zero(
        &mut self,
        operator: Operator,
        operand: ExprId,
        position: Position,
    ) -> ExprId {
        let zero = self.integer(0, self.ty(operand), position);
        self.combine(operator, operand, zero, position)
    }

    /// Applies `operator` to two values of one type, and folds it if they are constants.
    pub(super) fn combine(
        &mut self,
        operator: Operator,
        left: ExprId,
        right: ExprId,
        position: Position,
    ) -> ExprId {
        let element = self.ty(left).element();
        let ty = if operator.is_comparison() {
            truth_type(self.ty(left))
        } else {
            Type::from(self.ty(left).kind)
        };
        let truth = number::wrap(if ty.is_vector() { -1 } else { 1 }, ty.element());
        let apply = |(&a, &b): (&u64, &u64)| match operator.is_comparison() {
            true => Some(u64::from(number::compare(operator, a, b, element)) * truth),
            false => number::apply(operator, a, b, element),
        };
        let constants = self.tree.constant(left).zip(self.tree.constant(right));
        let folded: Option<Lanes> =
            constants.and_then(|(left, right)| left.iter().zip(right).map(apply).collect());
        self.add(
            folded.map_or(ExprKind::Binary(operator, left, right), ExprKind::Constant),
            ty,
            position,
        )
    }

    pub fn comma(&mut self, left: ExprId, right: ExprId, position: Position) -> ExprId {
        let (left, right) = (self.value(left), self.value(right));
        if self.tree.constant(left).is_some() {
            return self.convert_anew(right, self.ty(right));
        }
        self.add(ExprKind::Comma(left, right), self.ty(right).unqualified(), position)
    }

    /// Any operator that has a [`Punct::precedence`].
    pub fn binary(
        &mut self,
        punct: Punct,
        left: ExprId,
        right: ExprId,
        position: Position,
    ) -> Result<ExprId> {
        let operation =
            Operation { punct, left: self.value(left), right: self.value(right), position };
        let (a, b) = (self.ty(operation.left), self.ty(operation.right));
        if matches!(punct, Punct::And | Punct::Or) && !a.is_vector() && !b.is_vector() {
            return self.logical(operation);
        }
        if a.is_pointer() || b.is_pointer() {
            return self.pointer_operation(operation);
        }
        let is_shift = matches!(punct, Punct::ShiftLeft | Punct::ShiftRight);
        let needs_integers = is_shift
            || matches!(punct, Punct::Percent | Punct::Ampersand | Punct::Pipe | Punct::Caret);
        let is_allowed = |ty: Type| {
            ty.number().is_some_and(|(element, _)| !(needs_integers && element.is_float()))
        };
        if !is_allowed(a) || !is_allowed(b) {
            return Err(self.invalid_operands(operation, ""));
        }
        let common = match is_shift {
            true if b.is_vector() && a.lanes() != b.lanes() => Err(": their lengths differ"),
            true => Ok(Kind::Number(promoted(a), a.lanes()).into()),
            false => common_type(a, b),
        };
        let common = common.map_err(|why| self.invalid_operands(operation, why))?;
        let mut operands =
            [operation.left, operation.right].map(|operand| self.convert(operand, common));
        if self.session.options.denormals_are_zero && common.element() == ScalarType::Float {
            operands = operands.map(|operand| self.flush_constant(operand));
        }
        if matches!(punct, Punct::And | Punct::Or) {
            operands = operands
                .map(|operand| self.compare_with_zero(Operator::NotEqual, operand, position));
        }
        Ok(self.combine(operator_of(punct), operands[0], operands[1], position))
    }

    /// Makes the denormal lanes of a `float` constant zero. `-cl-denorms-are-zero` asks for speed, and this is the part
    /// of flushing that costs nothing at run time.
    fn flush_constant(&mut self, operand: ExprId) -> ExprId {
        let sign = u64::from((-0.0_f32).to_bits());
        let flush =
            |bits| if f32::from_bits(bits as u32).is_subnormal() { bits & sign } else { bits };
        let (ty, position) = (self.ty(operand), self.tree[operand].position);
        self.fold_lanes(operand, flush).map_or(operand, |flushed| self.add(flushed, ty, position))
    }

    fn invalid_operands(&mut self, operation: Operation, why: &str) -> Reported {
        let Operation { punct, left, right, position } = operation;
        let (left, right) = (self.spell_type_of(left), self.spell_type_of(right));
        self.error(
            position,
            format!("invalid operands to '{}', '{left}' and '{right}'{why}", punct.spelling()),
        )
    }

    fn logical(&mut self, operation: Operation) -> Result<ExprId> {
        let Operation { punct, left, right, position } = operation;
        if ![left, right]
            .iter()
            .all(|&operand| self.ty(operand).is_arithmetic() || self.ty(operand).is_pointer())
        {
            return Err(self.invalid_operands(operation, ""));
        }
        let is_and = punct == Punct::And;
        Ok(match self.known_truth(left) {
            Some(truth) if truth == is_and => {
                self.compare_with_zero(Operator::NotEqual, right, position)
            }
            Some(truth) => self.integer(truth.into(), ScalarType::Int, position),
            None => self.add(
                ExprKind::Logical { is_and, left, right },
                ScalarType::Int.into(),
                position,
            ),
        })
    }

    /// Whether a scalar constant is true.
    pub(super) fn known_truth(&self, id: ExprId) -> Option<bool> {
        self.tree.constant(id).map(|lanes| !number::is_zero(lanes[0], self.ty(id).element()))
    }

    fn pointer_operation(&mut self, operation: Operation) -> Result<ExprId> {
        let Operation { punct, left, right, position } = operation;
        let operator = operator_of(punct);
        let (a, b) = (self.ty(left), self.ty(right));
        match (punct, self.tree.types.pointee(a), self.tree.types.pointee(b)) {
            (Punct::Plus, _, _) if a.is_integer() => return self.offset(right, left, 1, position),
            (Punct::Plus, _, _) if b.is_integer() => return self.offset(left, right, 1, position),
            (Punct::Minus, _, _) if b.is_integer() => {
                return self.offset(left, right, -1, position);
            }
            _ if operator.is_comparison() && (self.is_null(left) || self.is_null(right)) => {}
            (_, Some(a), Some(b))
                if !encloses(a.space(), b.space()) && !encloses(b.space(), a.space()) =>
            {
                return Err(self.invalid_operands(operation, ": the address spaces differ"));
            }
            (Punct::Minus, Some(a), Some(b)) if self.tree.types.same(a, b) => {
                let stride = self.stride(a, position)?;
                let [left, right] =
                    [left, right].map(|pointer| self.convert(pointer, ScalarType::Long));
                let bytes = self.combine(Operator::Subtract, left, right, position);
                let stride = self.integer(stride, ScalarType::Long, position);
                return Ok(self.combine(Operator::Divide, bytes, stride, position));
            }
            (_, Some(a), Some(b)) if operator.is_comparison() => {
                if !self.tree.types.same(a, b) && !a.is_void() && !b.is_void() {
                    self.session.warning(position, "this compares pointers to different types");
                }
            }
            _ if operator.is_comparison() && (a.is_integer() || b.is_integer()) => {
                self.session.warning(position, "this compares a pointer with an integer");
            }
            _ => return Err(self.invalid_operands(operation, "")),
        }
        let [left, right] = [left, right].map(|pointer| self.convert(pointer, ScalarType::ULong));
        Ok(self.combine(operator, left, right, position))
    }

    /// How far apart two of `pointee` are. As in GNU C, a pointer to `void` moves by bytes.
    fn stride(&mut self, pointee: Type, position: Position) -> Result<i64> {
        if pointee.is_void() {
            Ok(1)
        } else {
            self.complete_size(pointee, position).map(|size| size as i64)
        }
    }

    /// `pointer + sign * index`.
    pub(super) fn offset(
        &mut self,
        pointer: ExprId,
        index: ExprId,
        sign: i64,
        position: Position,
    ) -> Result<ExprId> {
        let ty = self.ty(pointer).unqualified();
        let stride = sign
            * self.stride(self.tree.types.pointee(ty).unwrap_or(Kind::Void.into()), position)?;
        let mut bytes = self.convert(index, ScalarType::Long);
        if stride != 1 {
            let stride = self.integer(stride, ScalarType::Long, position);
            bytes = self.combine(Operator::Multiply, bytes, stride, position);
        }
        Ok(self.add(ExprKind::Offset(pointer, bytes), ty, position))
    }
}

/// The usual arithmetic conversions of two scalars or vectors. The error continues a sentence about them.
pub(super) fn common_type(a: Type, b: Type) -> std::result::Result<Type, &'static str> {
    let (vector, other) = if a.is_vector() { (a, b) } else { (b, a) };
    if !vector.is_vector() {
        Ok(std::cmp::max_by_key(promoted(a), promoted(b), |&scalar| rank(scalar)).into())
    } else if other.is_vector() && other.kind != vector.kind {
        Err(": a vector is never converted implicitly")
    } else if other.kind != Kind::Bool && rank(other.element()) > rank(vector.element()) {
        Err(": the scalar has a greater rank than the vector's elements")
    } else {
        Ok(vector.kind.into())
    }
}
