//! Numbers, characters and strings, and the operators that give a constant of a type.

use std::sync::Arc;

use clspec_api::{AddressSpace, ScalarType};
use smallvec::smallvec;

use super::Checker;
use crate::diagnostics::Result;
use crate::preprocess::literal;
use crate::source::Position;
use crate::tree::{Content, ExprId, ExprKind, Type, Write, number};

impl Checker<'_, '_> {
    pub fn number(&mut self, text: &str, position: Position) -> Result<ExprId> {
        let parsed = if literal::is_floating(text) {
            let is_single = self.session.options.single_precision_constants;
            let unsuffixed = if is_single { ScalarType::Float } else { ScalarType::Double };
            floating(text, unsuffixed).ok_or_else(|| format!("'{text}' is not a valid number"))
        } else {
            literal::integer(text).map(|integer| (integer.value, integer_type(&integer)))
        };
        let (bits, ty) = parsed.map_err(|why| self.error(position, why))?;
        self.require_half_pragma(ty.into(), position);
        if ty.is_float() && number::float(bits, ty).is_infinite() {
            self.session.warning(position, format!("'{text}' is too large for '{ty}'"));
        }
        Ok(self.constant(smallvec![bits], ty.into(), position))
    }

    pub fn character(&mut self, text: &str, position: Position) -> Result<ExprId> {
        let value = literal::character(text).map_err(|why| self.error(position, why))?;
        Ok(self.integer(value.into(), ScalarType::Int, position))
    }

    /// A string literal with these bytes, to which the terminating zero is added.
    pub fn string(&mut self, mut bytes: Vec<u8>, position: Position) -> Result<ExprId> {
        bytes.push(0);
        let bytes: Arc<[u8]> = bytes.into();
        let variable = match self.strings.get(&bytes) {
            Some(&variable) => variable,
            None => {
                let character = Type::from(ScalarType::Char).in_space(AddressSpace::Constant);
                let ty = self.array_of(character, Some(bytes.len() as u64), position)?;
                let variable = self.add_variable("a string literal".into(), ty, position);
                self.set_initializer(
                    variable,
                    vec![Write { offset: 0, content: Content::Bytes(bytes.clone()) }],
                )?;
                self.strings.insert(bytes, variable);
                variable
            }
        };
        Ok(self.add(ExprKind::Variable(variable), self.tree[variable].ty, position))
    }

    /// The bytes of a string literal, with its terminating zero.
    pub fn string_bytes(&self, id: ExprId) -> Option<Arc<[u8]>> {
        let ExprKind::Variable(variable) = self.tree[id].kind else { return None };
        let [Write { content: Content::Bytes(bytes), .. }] =
            self.tree[variable].initializer.as_deref()?
        else {
            return None;
        };
        (self.strings.get(bytes) == Some(&variable)).then(|| bytes.clone())
    }

    pub fn size_of(&mut self, ty: Type, position: Position) -> Result<ExprId> {
        let size = self.complete_size(ty, position)?;
        Ok(self.integer(size as i64, ScalarType::ULong, position))
    }

    pub fn align_of(&mut self, ty: Type, position: Position) -> Result<ExprId> {
        self.complete_size(ty, position)?;
        Ok(self.integer(self.tree.types.align(ty).into(), ScalarType::ULong, position))
    }

    pub fn vec_step(&mut self, ty: Type, position: Position) -> Result<ExprId> {
        let Some((_, lanes)) = ty.number() else {
            return Err(self.error(
                position,
                format!("vec_step takes a scalar or a vector, not '{}'", self.spell(ty)),
            ));
        };
        Ok(self.integer(lanes.next_power_of_two().into(), ScalarType::Int, position))
    }

    /// The value of an integer constant expression. `what` says what it is for.
    pub fn integer_constant(&mut self, id: ExprId, what: &str) -> Result<i128> {
        let id = self.value(id);
        self.tree
            .integer(id)
            .ok_or_else(|| self.error_at(id, format!("{what} must be an integer constant")))
    }
}

/// The first type that can hold the literal, among those that its form allows.
fn integer_type(integer: &literal::IntegerLiteral) -> ScalarType {
    let may_be_signed = !integer.has_unsigned_suffix;
    let may_be_unsigned = integer.has_unsigned_suffix || !integer.is_decimal;
    if !integer.has_long_suffix && may_be_signed && i32::try_from(integer.value).is_ok() {
        ScalarType::Int
    } else if !integer.has_long_suffix && may_be_unsigned && u32::try_from(integer.value).is_ok() {
        ScalarType::UInt
    } else if may_be_signed && i64::try_from(integer.value).is_ok() {
        ScalarType::Long
    } else {
        ScalarType::ULong
    }
}

fn floating(text: &str, unsuffixed: ScalarType) -> Option<(u64, ScalarType)> {
    let text = text.to_ascii_lowercase();
    let suffixes = [('f', ScalarType::Float), ('h', ScalarType::Half), ('l', ScalarType::Double)];
    let suffixed =
        suffixes.into_iter().find_map(|(suffix, ty)| Some((text.strip_suffix(suffix)?, ty)));
    let (digits, ty) = suffixed.unwrap_or((&text, unsuffixed));
    let bits = match digits.strip_prefix("0x") {
        Some(digits) => hexadecimal(digits, ty)?,
        None if ty == ScalarType::Float => digits.parse::<f32>().ok()?.to_bits().into(),
        None => number::from_float(digits.parse().ok()?, ty),
    };
    Some((bits, ty))
}

/// Reads digits such as `1.8p-3`.
fn hexadecimal(text: &str, ty: ScalarType) -> Option<u64> {
    let (digits, exponent) = text.split_once('p')?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    if whole.is_empty() && fraction.is_empty() {
        return None;
    }
    let mut exponent = i64::from(exponent.parse::<i32>().ok()?) - 4 * fraction.len() as i64;
    let mut mantissa = 0_u64;
    for digit in whole.chars().chain(fraction.chars()) {
        let digit = u64::from(digit.to_digit(16)?);
        if mantissa >> 60 == 0 {
            mantissa = mantissa << 4 | digit;
        } else {
            // A digit that no longer fits can only break a tie.
            mantissa |= u64::from(digit != 0);
            exponent += 4;
        }
    }
    Some(number::round(mantissa, exponent, ty))
}
