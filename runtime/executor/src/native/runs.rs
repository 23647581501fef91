//! Cuts a block into runs, each of which becomes one loop over the batch.

use clspec_compiler::ir::{BinaryOp, Indexed, Instruction, Op, UnaryOp, Value};

use crate::plan::Facts;

/// The CPU overlaps the work on one span with that on the next, but only while both fit in its queues. So a run ends
/// when it has this many instructions, or a chain of them that takes this many cycles.
const MAX_INSTRUCTIONS: usize = 128;
const MAX_CYCLES: u32 = 72;
/// This many instructions pay for a loop of their own, if that lets them take twice the lanes.
const WORTH_A_LOOP: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Its values are the same for all lanes, so it needs no loop.
    Uniform,
    /// It takes a span at a time.
    Whole,
    /// It has 64-bit values, and so takes half a span at a time.
    Halves,
}

#[derive(Clone, Copy)]
pub(super) struct Run<'a> {
    pub kind: Kind,
    pub instructions: &'a [Instruction],
}

pub(super) fn cut<'a>(
    mut rest: &'a [Instruction],
    facts: &Facts<'_>,
) -> impl Iterator<Item = Run<'a>> {
    std::iter::from_fn(move || {
        let (kind, len) = measure(rest.first()?, rest, facts);
        let instructions = rest.split_off(..len)?;
        Some(Run { kind, instructions })
    })
}

/// The kind and the length of the run that starts `code`.
fn measure(first: &Instruction, code: &[Instruction], facts: &Facts<'_>) -> (Kind, usize) {
    let mut kind = kind_of(first, facts);
    let mut ready: Vec<(Value, u32)> = Vec::new();
    for (len, instruction) in code.iter().enumerate() {
        let is_ready_at =
            |operand| ready.iter().rfind(|(value, _)| value == operand).map(|it| it.1);
        let start = instruction.operands.iter().filter_map(is_ready_at).max().unwrap_or(0);
        let all_are_whole = || {
            let next = code.get(len..len + WORTH_A_LOOP);
            next.is_some_and(|next| next.iter().all(|it| kind_of(it, facts) == Kind::Whole))
        };
        let has_changed = match (kind, kind_of(instruction, facts)) {
            (Kind::Whole, Kind::Halves) => {
                len >= WORTH_A_LOOP || code[..len].iter().any(|it| it.op == Op::Test)
            }
            (Kind::Halves, Kind::Whole) => instruction.op == Op::Test || all_are_whole(),
            (kind, next) => kind != next,
        };
        let is_long = len == MAX_INSTRUCTIONS || start > MAX_CYCLES;
        if len > 0 && (has_changed || is_long || keeps_step(instruction) || keeps_step(first)) {
            return (kind, len);
        }
        if kind_of(instruction, facts) == Kind::Halves {
            kind = Kind::Halves;
        }
        let end = start + cycles(instruction, facts);
        ready.extend(instruction.results.iter().map(|&result| (result, end)));
    }
    (kind, code.len())
}

fn kind_of(instruction: &Instruction, facts: &Facts<'_>) -> Kind {
    let Instruction { op, operands, results, .. } = instruction;
    let (index, others) = match op {
        // An address is worked out in general registers, unless its indices must be compared.
        Op::Gather(_) | Op::Scatter(_) | Op::Update(..) => {
            let index = Some(&operands[Indexed::INDEX]).filter(|&&it| facts[it].stride.is_none());
            (index, &operands[Indexed::VALUES..])
        }
        _ => (None, &operands[..]),
    };
    let mut in_vectors = index.into_iter().chain(others).chain(results);
    if !facts.varies(instruction) {
        Kind::Uniform
    } else if in_vectors.any(|&value| facts[value].ty.size() == 8) {
        Kind::Halves
    } else {
        Kind::Whole
    }
}

/// Whether all lanes must get to `instruction` before any does it, and do it before any goes on.
///
/// Older kernels count on that for `volatile` accesses within a sub-group, as they could on GPUs.
fn keeps_step(instruction: &Instruction) -> bool {
    match instruction.op {
        Op::Gather(form) | Op::Scatter(form) => form.access.is_volatile,
        Op::Barrier(_) => true,
        _ => false,
    }
}

/// About how long the results take.
fn cycles(instruction: &Instruction, facts: &Facts<'_>) -> u32 {
    let is_of_floats = instruction.results.iter().any(|&result| facts[result].ty.is_float());
    match instruction.op {
        Op::Binary(BinaryOp::Divide) | Op::Unary(UnaryOp::SquareRoot) | Op::Gather(_) => 12,
        Op::Binary(
            BinaryOp::Multiply | BinaryOp::MultiplyHigh | BinaryOp::MultiplyHighUnsigned,
        ) => 5,
        Op::Copy => 0,
        _ if is_of_floats => 4,
        _ => 1,
    }
}
