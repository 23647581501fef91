//! Evaluates constant expressions by C's rules.

use super::Parsed;
use crate::model::{Expr, Scalar, ScalarClass};

/// A value with its C type.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Number {
    pub ty: String,
    scalar: Scalar,
    value: Value,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Value {
    Integer(i128),
    Float(f64),
}

/// What an expression can refer to.
pub(crate) trait Scope {
    /// Whether pointers have 64 bits, not 32.
    fn wide(&self) -> bool;
    fn constant(&self, name: &str) -> Parsed<Number>;
    fn scalar(&self, ty: &str) -> Option<Scalar>;
}

impl Number {
    /// The value in decimal, as type `ty`. An integer that the type cannot hold is an error.
    pub(crate) fn text_as(&self, ty: &str, scope: &impl Scope) -> Parsed<String> {
        let converted = convert(self.value, ty, scope)?;
        match (self.value, converted.value) {
            (_, Value::Float(float)) if converted.scalar.size.bits64 == 4 => {
                Ok(format!("{:?}", float as f32))
            }
            (_, Value::Float(float)) => Ok(format!("{float:?}")),
            (before, Value::Integer(integer)) if before == converted.value => {
                Ok(integer.to_string())
            }
            _ => Err(format!("the value does not fit its type, `{ty}`")),
        }
    }
}

pub(crate) fn evaluate(expr: &Expr, scope: &impl Scope) -> Parsed<Number> {
    match expr {
        Expr::Literal(text) => literal(text, scope),
        Expr::Name(name) if name == "SIZE_MAX" => convert(Value::Integer(-1), "size_t", scope),
        Expr::Name(name) => scope.constant(name),
        Expr::Cast(ty, inner) => convert(evaluate(inner, scope)?.value, ty, scope),
        Expr::Unary(operator, inner) => {
            let inner = evaluate(inner, scope)?;
            let value = match (operator.as_str(), inner.value) {
                ("+", value) => value,
                ("-", Value::Float(float)) => Value::Float(-float),
                ("-", Value::Integer(integer)) => Value::Integer(-integer),
                ("~", Value::Integer(integer)) => Value::Integer(!integer),
                _ => return Err(format!("`{operator}` needs an integer")),
            };
            convert(value, promoted(&inner), scope)
        }
        Expr::Binary(operator, left, right) => {
            binary(operator, &evaluate(left, scope)?, &evaluate(right, scope)?, scope)
        }
    }
}

fn binary(operator: &str, left: &Number, right: &Number, scope: &impl Scope) -> Parsed<Number> {
    if let ("<<" | ">>", Value::Integer(value), Value::Integer(shift)) =
        (operator, left.value, right.value)
    {
        if !(0..64).contains(&shift) {
            return Err(format!("a shift by {shift} is out of range"));
        }
        let exact = if operator == "<<" { value << shift } else { value >> shift };
        // Registries shift `int` past its sign bit and mean the plain number.
        return first_that_fits(exact, &[promoted(left), "unsigned int", "uint64_t"], scope);
    }
    let rank = |number: &Number| {
        let class = number.scalar.class;
        (class == ScalarClass::Float, bits(number.scalar, scope), class == ScalarClass::Unsigned)
    };
    let ty = promoted(if rank(right) > rank(left) { right } else { left });
    let value = match (
        operator,
        convert(left.value, ty, scope)?.value,
        convert(right.value, ty, scope)?.value,
    ) {
        ("|", Value::Integer(a), Value::Integer(b)) => Value::Integer(a | b),
        ("^", Value::Integer(a), Value::Integer(b)) => Value::Integer(a ^ b),
        ("&", Value::Integer(a), Value::Integer(b)) => Value::Integer(a & b),
        ("+", Value::Integer(a), Value::Integer(b)) => Value::Integer(a + b),
        ("-", Value::Integer(a), Value::Integer(b)) => Value::Integer(a - b),
        ("*", Value::Integer(a), Value::Integer(b)) => Value::Integer(a.wrapping_mul(b)),
        ("+", Value::Float(a), Value::Float(b)) => Value::Float(a + b),
        ("-", Value::Float(a), Value::Float(b)) => Value::Float(a - b),
        ("*", Value::Float(a), Value::Float(b)) => Value::Float(a * b),
        _ => return Err(format!("`{operator}` needs integers")),
    };
    convert(value, ty, scope)
}

fn promoted(number: &Number) -> &str {
    if number.scalar.size.bits64 < 4 { "int" } else { &number.ty }
}

fn bits(scalar: Scalar, scope: &impl Scope) -> usize {
    8 * if scope.wide() { scalar.size.bits64 } else { scalar.size.bits32 }
}

/// Converts as a cast does: integers wrap, floats round.
fn convert(value: Value, ty: &str, scope: &impl Scope) -> Parsed<Number> {
    let scalar = scope.scalar(ty).ok_or_else(|| format!("unknown type `{ty}`"))?;
    let (integer, float) = match value {
        Value::Integer(integer) => (integer, integer as f64),
        Value::Float(float) => (float as i128, float),
    };
    let spare = 128 - bits(scalar, scope);
    let value = match scalar.class {
        ScalarClass::Float if scalar.size.bits64 == 4 => Value::Float(f64::from(float as f32)),
        ScalarClass::Float => Value::Float(float),
        ScalarClass::Signed => Value::Integer(integer << spare >> spare),
        ScalarClass::Unsigned => Value::Integer(((integer as u128) << spare >> spare) as i128),
    };
    Ok(Number { ty: ty.to_owned(), scalar, value })
}

fn first_that_fits(value: i128, types: &[&str], scope: &impl Scope) -> Parsed<Number> {
    let value = Value::Integer(value);
    let fits = types
        .iter()
        .filter_map(|ty| convert(value, ty, scope).ok())
        .find(|number| number.value == value);
    fits.ok_or_else(|| "the value does not fit 64 bits".to_owned())
}

fn literal(text: &str, scope: &impl Scope) -> Parsed<Number> {
    let malformed = || format!("`{text}` is not a number that fits 64 bits");
    let lower = text.to_ascii_lowercase();
    let hex = lower.strip_prefix("0x");
    if hex.is_none() && lower.contains(['.', 'e']) {
        let (value, ty) = match lower.strip_suffix('f') {
            Some(digits) => (digits.parse::<f32>().map(f64::from), "float"),
            None => (lower.parse(), "double"),
        };
        return convert(Value::Float(value.map_err(|_| malformed())?), ty, scope);
    }
    let digits = hex.unwrap_or(&lower).trim_end_matches(['u', 'l']);
    let radix = if hex.is_some() {
        16
    } else if digits.starts_with('0') {
        8
    } else {
        10
    };
    let value = u64::from_str_radix(digits, radix).map_err(|_| malformed())?;
    let types: &[&str] = match (lower.contains('u'), lower.contains('l')) {
        (false, false) if radix == 10 => &["int", "int64_t", "uint64_t"],
        (false, false) => &["int", "unsigned int", "int64_t", "uint64_t"],
        (false, true) => &["int64_t", "uint64_t"],
        (true, false) => &["unsigned int", "uint64_t"],
        (true, true) => &["uint64_t"],
    };
    first_that_fits(value.into(), types, scope)
}
