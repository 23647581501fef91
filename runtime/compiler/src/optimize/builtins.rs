//! Spells out the builtins that are a few operations, so that they are optimized and run with the code around them.
//!
//! Each gives the result that `clspec-builtins` gives, apart from which NaN.

use clspec_api::ScalarType;

use super::builder::Builder;
use super::fold::float_bits;
use crate::ir::BinaryOp::{self, Add, And, Divide, Multiply, Or, Subtract};
use crate::ir::{Comparison, Instruction, Op, PureCall, Type, UnaryOp, Value, Values};

pub(super) fn expand(builder: &mut Builder, instruction: &Instruction) -> Option<Values> {
    let Op::Pure(PureCall { name, parameters }) = instruction.op else { return None };
    let (from, operands) = (parameters.first()?.element()?, &instruction.operands[..]);
    let to = builder.type_of(instruction.results[0]);
    let result = match from {
        _ if name.starts_with("convert_") => conversion(builder, name, from, to, operands[0]),
        ScalarType::Float | ScalarType::Double if name == "cross" => {
            return Some(cross(builder, operands));
        }
        ScalarType::Float | ScalarType::Double => of_floats(builder, name, to, operands),
        ScalarType::Int | ScalarType::UInt => {
            of_integers(builder, name, from.is_signed(), operands)
        }
        _ => None,
    };
    Some(Values::from_slice(&[result?]))
}

fn number(builder: &mut Builder, number: f64, ty: Type) -> Value {
    builder.constant(float_bits(number, ty).expect("the type is a float or a double"), ty)
}

/// The bits of a float that are set in `mask`, as an integer.
fn masked(builder: &mut Builder, value: Value, mask: u64) -> Value {
    let bits = builder.reinterpret(value, Type::integer(builder.type_of(value).size()));
    builder.binary_with(And, bits, mask)
}

fn of_floats(builder: &mut Builder, name: &str, to: Type, operands: &[Value]) -> Option<Value> {
    let ty = builder.type_of(operands[0]);
    let sign = 1 << (ty.bits() - 1);
    let name = name.strip_prefix("native_").or(name.strip_prefix("half_")).unwrap_or(name);
    Some(match (name, operands) {
        ("sqrt", &[x]) => square_root(builder, x),
        ("rint", &[x]) => builder.unary(UnaryOp::RoundToEven, x),
        ("floor", &[x]) => builder.unary(UnaryOp::RoundDown, x),
        ("ceil", &[x]) => builder.unary(UnaryOp::RoundUp, x),
        ("trunc", &[x]) => builder.unary(UnaryOp::RoundToZero, x),
        ("fma" | "mad", _) => builder.pure(Op::MultiplyAdd, operands, ty),
        ("fmin" | "min", &[x, y]) => builder.binary(BinaryOp::Min, x, y),
        ("fmax" | "max", &[x, y]) => builder.binary(BinaryOp::Max, x, y),
        ("clamp", &[x, lowest, highest]) => clamp(builder, true, x, lowest, highest),
        ("divide", &[x, y]) => builder.binary(Divide, x, y),
        ("recip", &[x]) => {
            let one = number(builder, 1.0, ty);
            builder.binary(Divide, one, x)
        }
        ("fabs", &[x]) => {
            let magnitude = masked(builder, x, !sign);
            builder.reinterpret(magnitude, ty)
        }
        ("copysign", &[x, y]) => {
            let (magnitude, sign) = (masked(builder, x, !sign), masked(builder, y, sign));
            let bits = builder.binary(Or, magnitude, sign);
            builder.reinterpret(bits, ty)
        }
        ("isnan", &[x]) => {
            let is_nan = builder.compare(Comparison::NotEqual, x, x);
            builder.convert(is_nan, false, to)
        }
        ("mix", &[x, y, share]) => {
            let distance = builder.binary(Subtract, y, x);
            let part = builder.binary(Multiply, distance, share);
            builder.binary(Add, x, part)
        }
        ("step", &[edge, x]) => {
            let is_below = builder.compare(Comparison::Less, x, edge);
            let [zero, one] = [0.0, 1.0].map(|it| number(builder, it, ty));
            builder.select(is_below, zero, one)
        }
        ("dot", _) => {
            let (a, b) = operands.split_at(operands.len() / 2);
            sum_of_products(builder, a, b)
        }
        ("fast_length", _) => {
            let squares = sum_of_products(builder, operands, operands);
            square_root(builder, squares)
        }
        _ => return None,
    })
}

/// CPUs differ in the NaN that they give for a negative number, so that is replaced.
fn square_root(builder: &mut Builder, x: Value) -> Value {
    let ty = builder.type_of(x);
    let nan = if ty == Type::F32 { 0x7FC0_0000 } else { 0x7FF8 << 48 };
    let [zero, nan] = [0, nan].map(|bits| builder.constant(bits, ty));
    let has_root = builder.compare(Comparison::LessOrEqual, zero, x);
    let root = builder.unary(UnaryOp::SquareRoot, x);
    builder.select(has_root, root, nan)
}

fn sum_of_products(builder: &mut Builder, a: &[Value], b: &[Value]) -> Value {
    let mut sum = builder.binary(Multiply, a[0], b[0]);
    for (&a, &b) in a.iter().zip(b).skip(1) {
        let product = builder.binary(Multiply, a, b);
        sum = builder.binary(Add, sum, product);
    }
    sum
}

fn cross(builder: &mut Builder, operands: &[Value]) -> Values {
    let (a, b) = operands.split_at(operands.len() / 2);
    let mut product = Values::from_elem(builder.constant(0, builder.type_of(a[0])), a.len());
    for (component, i, j) in [(0, 1, 2), (1, 2, 0), (2, 0, 1)] {
        let (forward, backward) =
            (builder.binary(Multiply, a[i], b[j]), builder.binary(Multiply, a[j], b[i]));
        product[component] = builder.binary(Subtract, forward, backward);
    }
    product
}

fn extremes(is_signed: bool) -> (BinaryOp, BinaryOp) {
    if is_signed {
        (BinaryOp::Min, BinaryOp::Max)
    } else {
        (BinaryOp::MinUnsigned, BinaryOp::MaxUnsigned)
    }
}

fn clamp(builder: &mut Builder, is_signed: bool, x: Value, lowest: Value, highest: Value) -> Value {
    let (min, max) = extremes(is_signed);
    let raised = builder.binary(max, x, lowest);
    builder.binary(min, raised, highest)
}

fn of_integers(
    builder: &mut Builder,
    name: &str,
    is_signed: bool,
    operands: &[Value],
) -> Option<Value> {
    let (min, max) = extremes(is_signed);
    Some(match (name, operands) {
        ("min", &[x, y]) => builder.binary(min, x, y),
        ("max", &[x, y]) => builder.binary(max, x, y),
        ("clamp", &[x, lowest, highest]) => clamp(builder, is_signed, x, lowest, highest),
        ("rotate", &[x, count]) => builder.binary(BinaryOp::RotateLeft, x, count),
        ("mul_hi", &[x, y]) if is_signed => builder.binary(BinaryOp::MultiplyHigh, x, y),
        ("mul_hi", &[x, y]) => builder.binary(BinaryOp::MultiplyHighUnsigned, x, y),
        ("mul24", &[x, y]) => builder.binary(Multiply, x, y),
        ("mad24", &[x, y, z]) => {
            let product = builder.binary(Multiply, x, y);
            builder.binary(Add, product, z)
        }
        ("abs", &[x]) if is_signed => {
            let negated = builder.unary(UnaryOp::Negate, x);
            builder.binary(max, x, negated)
        }
        ("abs_diff", &[x, y]) => {
            let (greater, lesser) = (builder.binary(max, x, y), builder.binary(min, x, y));
            builder.binary(Subtract, greater, lesser)
        }
        _ => return None,
    })
}

/// To an integer: from a float with a rounding mode, or from an `int` to a smaller one with saturation.
fn conversion(
    builder: &mut Builder,
    name: &str,
    from: ScalarType,
    to: Type,
    x: Value,
) -> Option<Value> {
    let is_signed = !name.starts_with("convert_u");
    match from {
        _ if to.is_float() => None,
        ScalarType::Float | ScalarType::Double => {
            let rounding = match name.rsplit('_').next()? {
                "rte" => UnaryOp::RoundToEven,
                "rtn" => UnaryOp::RoundDown,
                "rtp" => UnaryOp::RoundUp,
                _ => return None,
            };
            let whole = builder.unary(rounding, x);
            Some(builder.convert(whole, is_signed, to))
        }
        ScalarType::Int if to.size() < 4 && name.contains("_sat") => {
            let highest = to.all_ones() >> u32::from(is_signed);
            let limits = [if is_signed { !highest } else { 0 }, highest];
            let [lowest, highest] = limits.map(|bits| builder.constant(bits, Type::I32));
            let inside = clamp(builder, true, x, lowest, highest);
            Some(builder.convert(inside, false, to))
        }
        _ => None,
    }
}
