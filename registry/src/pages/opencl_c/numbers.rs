//! The values of constants: evaluated from C, rounded to their type, and written as C again.

use std::collections::BTreeMap;

use crate::c;
use crate::model::{Builtins, ClType, Scalar, ScalarClass};

/// The type of a small integer that nothing gives another.
pub(super) const INT: &str = "int";

/// The suffix of a floating-point literal and the bits of its significand, by its size in bytes.
const FLOATS: [(usize, &str, i32); 3] = [(2, "h", 11), (4, "f", 24), (8, "", 53)];

/// A value, with the size of its type in bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Number {
    Integer { value: i128, size: usize, is_signed: bool },
    Float { value: f64, size: usize },
}

impl Number {
    /// Evaluates a hexadecimal floating-point literal, or an integer expression that may use the `known` names.
    pub fn evaluate(expression: &str, known: &Known) -> Result<Self, String> {
        if expression.starts_with("0x") && expression.contains('p') {
            let literal = FLOATS
                .iter()
                .find_map(|&(size, suffix, _)| Some((expression.strip_suffix(suffix)?, size)));
            let (digits, size) = literal.unwrap_or((expression, 8));
            let value =
                hexf_parse::parse_hexf64(digits, false).map_err(|error| error.to_string())?;
            return Ok(Self::Float { value, size });
        }
        let number = c::evaluate(&c::parse_expression(expression)?, known)?;
        let scalar = Scalar::named(&number.ty).ok_or("its type is unknown")?;
        Self::parse(&number.text_as(&number.ty, known)?, scalar)
    }

    /// A value as the model writes it, of a type of the API.
    pub fn parse(value: &str, scalar: Scalar) -> Result<Self, String> {
        let size = scalar.size.bits64;
        let is_signed = scalar.class == ScalarClass::Signed;
        let number = match scalar.class {
            ScalarClass::Float => value.parse().ok().map(|value| Self::float(value, size)),
            _ => value.parse().ok().map(|value| Self::Integer { value, size, is_signed }),
        };
        number.ok_or_else(|| format!("`{value}` is not a number"))
    }

    /// The nearest floating-point number of `size` bytes, for a value in that type's normal range.
    fn float(value: f64, size: usize) -> Self {
        let bits = FLOATS
            .iter()
            .find(|float| float.0 == size)
            .map_or(f64::MANTISSA_DIGITS as i32, |float| float.2);
        if !value.is_normal() || size == size_of::<f64>() {
            return Self::Float { value, size };
        }
        let exponent_only = f64::from_bits(value.to_bits() & f64::INFINITY.to_bits());
        let last_place = exponent_only / f64::from(1 << (bits - 1));
        Self::Float { value: (value / last_place).round_ties_even() * last_place, size }
    }

    /// The same value in the type `name`, which must be able to hold an integer.
    pub fn convert(self, name: &str, builtins: &Builtins) -> Result<Self, String> {
        let scalar = match builtins.ty(name) {
            Some(ClType::Enum { scalar }) => builtins.ty(scalar),
            other => other,
        };
        match (self, scalar) {
            (Self::Float { value, .. }, Some(&ClType::Scalar { size, is_float: true, .. })) => {
                Ok(Self::float(value, size))
            }
            (
                Self::Integer { value, .. },
                Some(&ClType::Scalar { size: size @ 1..=8, is_float: false, is_signed }),
            ) => {
                let count = 1_i128 << (8 * size);
                let range = if is_signed { -count / 2..count / 2 } else { 0..count };
                let number =
                    range.contains(&value).then_some(Self::Integer { value, size, is_signed });
                number.ok_or_else(|| format!("{value} does not fit `{name}`"))
            }
            _ => Err(format!("it is no value of the type `{name}`")),
        }
    }

    /// The name of its type.
    pub fn type_name(self, builtins: &Builtins) -> Option<&str> {
        let own = match self {
            Self::Integer { size, is_signed, .. } => {
                ClType::Scalar { size, is_float: false, is_signed }
            }
            Self::Float { size, .. } => ClType::Scalar { size, is_float: true, is_signed: true },
        };
        builtins.types.iter().find(|ty| ty.definition == own).map(|ty| ty.name.as_str())
    }

    /// The value as the model writes it.
    pub fn value(self) -> String {
        match self {
            Self::Integer { value, .. } => value.to_string(),
            Self::Float { value, .. } => format!("{value:?}"),
        }
    }

    /// An expression of OpenCL C with its value and its type.
    pub fn text(self) -> String {
        match self {
            Self::Integer { value, size, is_signed } => {
                let suffix =
                    [if is_signed { "" } else { "U" }, if size == 8 { "L" } else { "" }].concat();
                match value {
                    0.. => format!("{value}{suffix}"),
                    // C has no negative literals, and the magnitude of the least value would have a wider type.
                    _ if value == -(1 << (8 * size - 1)) => format!("({}{suffix} - 1)", value + 1),
                    _ => format!("({value}{suffix})"),
                }
            }
            Self::Float { value, size } => {
                let suffix =
                    FLOATS.iter().find(|float| float.0 == size).map_or("", |float| float.1);
                match value {
                    _ if value.is_nan() => format!("(0.0{suffix} / 0.0{suffix})"),
                    _ if value.is_infinite() => {
                        format!("({:?}{suffix} / 0.0{suffix})", value.signum())
                    }
                    ..0.0 => format!("({value:?}{suffix})"),
                    _ => format!("{value:?}{suffix}"),
                }
            }
        }
    }
}

/// The constants that have been evaluated, which the expressions of others may use.
#[derive(Default)]
pub(super) struct Known(pub BTreeMap<String, Number>);

impl c::Scope for Known {
    fn wide(&self) -> bool {
        true
    }

    fn constant(&self, name: &str) -> Result<c::Number, String> {
        let number = self.0.get(name).ok_or_else(|| format!("`{name}` is not known"))?;
        c::evaluate(&c::parse_expression(&number.text())?, self)
    }

    fn scalar(&self, ty: &str) -> Option<Scalar> {
        Scalar::named(ty)
    }
}
