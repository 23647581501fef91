//! Takes each address apart into what the batch shares and one index for each work-item.
//!
//! The shared part is then computed once and not in 64-bit lanes, and the index often does not change in a loop.

use super::Arrangement;
use super::divergence::Divergence;
use crate::ir::BinaryOp::{self, Add, Multiply, Subtract};
use crate::ir::{
    Access, Atomic, Function, Indexed, Instruction, Op, Space, Type, Value, Values, Window,
};
use crate::optimize::Effort;
use crate::optimize::builder::Builder;
use crate::optimize::rewrite::{Branches, rewrite};
use crate::optimize::rules::as_extension;

/// How deep into an expression to look.
const DEPTH: u32 = 5;

pub(super) fn choose_addresses(function: &mut Function, arrangement: Arrangement, effort: Effort) {
    let mut is_varying = Divergence::of(function, arrangement).is_varying;
    rewrite(function, Branches::Keep, |builder, instruction| {
        let access = match instruction.op {
            Op::Load(access) | Op::Store(access) => access,
            Op::Atomic(Atomic { space, .. }) => {
                let align = builder.type_of(instruction.results[0]).size() as u32;
                Access { space, align, is_volatile: true, is_shadow: false }
            }
            _ => return None,
        };
        let form = Indexed {
            access,
            has_base: true,
            is_signed: false,
            scale: 1,
            displacement: 0,
            offset: 0,
        };
        let depth = if effort == Effort::None { 0 } else { DEPTH };
        let mut splitter = Splitter { builder, is_varying: &mut is_varying, form };
        let mut operands = Values::from_slice(&splitter.address(instruction.operands[0], depth));
        let op = match instruction.op {
            Op::Load(_) => Op::Gather(splitter.form),
            Op::Atomic(atomic) => Op::Update(splitter.form, atomic),
            _ => Op::Scatter(splitter.form),
        };
        let window = Window {
            is_write: !matches!(op, Op::Gather(_)),
            is_private: access.space == Space::Private,
        };
        operands.push(builder.pure(Op::Window(window), &[operands[Indexed::BASE]], Type::I64));
        operands.extend_from_slice(&instruction.operands[1..]);
        Some(builder.add(Instruction { op, operands, ..instruction.clone() }))
    });
}

/// An integer as `varying + shared + constant`.
#[derive(Clone, Copy, Default)]
struct Parts {
    varying: Option<Value>,
    shared: Option<Value>,
    constant: u64,
}

struct Splitter<'a> {
    builder: &'a mut Builder,
    is_varying: &'a mut Vec<bool>,
    form: Indexed,
}

impl Splitter<'_> {
    fn varies(&mut self, value: Value) -> bool {
        // The builder numbers new values after their operands, and all that it makes are pure.
        while self.is_varying.len() <= value.index() {
            let definition = self.builder.definition(Value(self.is_varying.len() as u32));
            let varies = definition.is_none_or(|(op, operands)| {
                matches!(op, Op::Lane(_))
                    || operands.iter().any(|operand| self.is_varying[operand.index()])
            });
            self.is_varying.push(varies);
        }
        self.is_varying[value.index()]
    }

    /// The base, index, addend and distance for `pointer`. The rest goes into `form`.
    fn address(&mut self, pointer: Value, depth: u32) -> [Value; 4] {
        let (mut root, mut bytes) = (pointer, Parts::default());
        for _ in 0..depth {
            let Some((inner, added)) = self.builder.as_pair(root, &Op::PointerAdd) else { break };
            let added = self.split(added, depth);
            (root, bytes) = (inner, self.combine(Add, bytes, added));
        }
        let zero = self.builder.constant(0, Type::I64);
        if self.varies(root) {
            let (inner, offset) =
                self.builder.as_with_constant(pointer, &Op::PointerAdd).unwrap_or((pointer, 0));
            (self.form.has_base, self.form.offset) = (false, offset);
            return [zero, inner, zero, zero];
        }

        self.form.offset = bytes.constant;
        let (index, shared) = match bytes {
            Parts { varying: Some(varying), shared, .. } => (varying, shared),
            Parts { shared, .. } => (shared.unwrap_or(zero), None),
        };
        let distance = shared.unwrap_or(zero);
        let (index, scale) =
            self.builder.as_with_constant(index, &Op::Binary(Multiply)).unwrap_or((index, 1));
        self.form.scale = scale;
        match as_extension(self.builder, index) {
            Some((narrow, is_signed)) if self.builder.type_of(narrow).bits() <= 32 => {
                self.form.is_signed = is_signed;
                let narrow = self.builder.convert(narrow, is_signed, Type::I32);
                let Parts { varying, shared, constant } = self.split(narrow, depth);
                self.form.displacement = constant as u32;
                let zero = self.builder.constant(0, Type::I32);
                [root, varying.unwrap_or(zero), shared.unwrap_or(zero), distance]
            }
            _ => [root, index, zero, distance],
        }
    }

    /// Sums and products wrap, so they can be regrouped freely within one type.
    fn split(&mut self, value: Value, depth: u32) -> Parts {
        let whole = match self.varies(value) {
            true => Parts { varying: Some(value), ..Parts::default() },
            false => Parts { shared: Some(value), ..Parts::default() },
        };
        match self.builder.definition(value) {
            Some((Op::Constant(constant), _)) => Parts { constant, ..Parts::default() },
            Some((Op::Binary(op @ (Add | Subtract)), operands)) if depth > 0 => {
                let [a, b] =
                    [operands[0], operands[1]].map(|operand| self.split(operand, depth - 1));
                self.combine(op, a, b)
            }
            Some((Op::Binary(Multiply), operands)) if depth > 0 => {
                let (a, b) = (operands[0], operands[1]);
                match (self.builder.as_constant(b), self.varies(a), self.varies(b)) {
                    (Some(_), ..) | (_, true, false) => self.scaled(a, b, depth),
                    (_, false, true) => self.scaled(b, a, depth),
                    _ => whole,
                }
            }
            _ => whole,
        }
    }

    /// `value * factor`, where the factor is shared.
    fn scaled(&mut self, value: Value, factor: Value, depth: u32) -> Parts {
        let mut parts = self.split(value, depth - 1);
        if let Some(factor) = self.builder.as_constant(factor) {
            parts.constant = parts.constant.wrapping_mul(factor);
        } else if parts.constant != 0 {
            let constant = self
                .builder
                .constant(std::mem::take(&mut parts.constant), self.builder.type_of(value));
            parts.shared = self.join(Add, parts.shared, Some(constant));
        }
        let mut times =
            |part: Option<Value>| part.map(|part| self.builder.binary(Multiply, part, factor));
        Parts {
            varying: times(parts.varying),
            shared: times(parts.shared),
            constant: parts.constant,
        }
    }

    fn combine(&mut self, op: BinaryOp, a: Parts, b: Parts) -> Parts {
        let constant =
            a.constant.wrapping_add(if op == Add { b.constant } else { b.constant.wrapping_neg() });
        Parts {
            varying: self.join(op, a.varying, b.varying),
            shared: self.join(op, a.shared, b.shared),
            constant,
        }
    }

    fn join(&mut self, op: BinaryOp, a: Option<Value>, b: Option<Value>) -> Option<Value> {
        let Some(b) = b else { return a };
        let Some(a) = a else {
            return Some(if op == Add {
                b
            } else {
                self.builder.binary_with(Multiply, b, u64::MAX)
            });
        };
        // A common factor is kept outside, where it can become the scale.
        let [(a_rest, a_factor), (b_rest, b_factor)] = [a, b]
            .map(|it| self.builder.as_with_constant(it, &Op::Binary(Multiply)).unwrap_or((it, 1)));
        let common = 1 << (a_factor | b_factor).trailing_zeros();
        let a = self.builder.binary_with(Multiply, a_rest, a_factor / common);
        let b = self.builder.binary_with(Multiply, b_rest, b_factor / common);
        let sum = self.builder.binary(op, a, b);
        Some(self.builder.binary_with(Multiply, sum, common))
    }
}
