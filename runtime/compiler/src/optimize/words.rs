//! Loads and stores a vector of small integers, such as a `uchar4`, as whole words.

use super::builder::Builder;
use crate::ir::BinaryOp::{Or, ShiftLeft, ShiftRightUnsigned};
use crate::ir::{Instruction, Op, Type, Value, Values};

const WORD: usize = 4;

pub(super) fn expand(builder: &mut Builder, access: &Instruction) -> Option<Values> {
    let values = match access.op {
        Op::Load(_) => &access.results[..],
        Op::Store(_) => &access.operands[1..],
        _ => return None,
    };
    let ty = builder.type_of(values[0]);
    if ty.size() >= WORD || !(values.len() * ty.size()).is_multiple_of(WORD) {
        return None;
    }
    let (groups, pointer) = (values.chunks(WORD / ty.size()), access.operands[0]);
    if access.results.is_empty() {
        let words = groups.map(|parts| join(builder, parts));
        let operands = std::iter::once(pointer).chain(words).collect();
        return Some(builder.add(Instruction { operands, ..access.clone() }));
    }
    let results = groups.map(|_| builder.new_value(Type::I32)).collect();
    let mut parts = Values::new();
    for word in builder.add(Instruction { results, ..access.clone() }) {
        for shift in (0..32).step_by(ty.bits() as usize) {
            let shifted = builder.binary_with(ShiftRightUnsigned, word, shift);
            let bits = builder.convert(shifted, false, Type::integer(ty.size()));
            parts.push(builder.reinterpret(bits, ty));
        }
    }
    Some(parts)
}

fn join(builder: &mut Builder, parts: &[Value]) -> Value {
    let ty = Type::integer(builder.type_of(parts[0]).size());
    let mut word = builder.constant(0, Type::I32);
    for (&part, shift) in parts.iter().zip((0..).step_by(ty.bits() as usize)) {
        let bits = builder.reinterpret(part, ty);
        let wide = builder.convert(bits, false, Type::I32);
        let shifted = builder.binary_with(ShiftLeft, wide, shift);
        word = builder.binary(Or, word, shifted);
    }
    word
}
