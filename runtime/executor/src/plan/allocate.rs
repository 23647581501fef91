//! Gives each value a register, reusing them so that a batch's values stay in the first-level cache.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use clspec_compiler::ir::{Instruction, Op, Value};
use clspec_compiler::optimize::batch::Batched;

use super::lifetimes::Lifetimes;
use crate::mask::{MAX_LANES, STRIP};
use crate::memory::WORD;
use crate::module::reserve;
use crate::registers::{LINE, Register};

/// A batch is made smaller until its varying registers fit in this, though not below [`MIN_LANES_FOR_CACHE`]. It is
/// more than the cache holds, since a kernel's inner loop uses only some of them.
const REGISTER_BYTES: usize = 48 << 10;
const MIN_LANES_FOR_CACHE: usize = 128;
/// It is also made smaller until its registers and private memory fit in this, down to one strip.
const BATCH_BYTES: usize = 1 << 20;

pub(super) struct Assignment {
    pub registers: Vec<Option<Register>>,
    /// Which values are the same throughout a launch. Each keeps its register to itself.
    pub is_fixed: Vec<bool>,
    pub lanes: usize,
    pub lines: usize,
}

/// What kind of register a value needs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Class {
    is_varying: bool,
    size: usize,
}

pub(super) fn allocate(code: &mut Batched, private_words: usize) -> Assignment {
    separate_phis(code);
    let is_fixed = find_fixed(code);
    let lifetimes = Lifetimes::of(code);
    let spans =
        lifetimes.spans.iter().enumerate().filter(|&(value, _)| lifetimes.shares[value].is_none());
    let mut values: Vec<_> =
        spans.filter_map(|(value, span)| Some((span.clone()?.into_inner(), value))).collect();
    values.sort_unstable();

    let mut classes: Vec<Class> = Vec::new();
    let mut slots = vec![None; is_fixed.len()];
    let mut free: BTreeMap<Class, Vec<usize>> = BTreeMap::new();
    let mut in_use: BinaryHeap<Reverse<(u32, usize)>> = BinaryHeap::new();
    for ((start, end), value) in values {
        while let Some(&Reverse((_, slot))) = in_use.peek().filter(|Reverse((end, _))| *end < start)
        {
            free.entry(classes[slot]).or_default().push(slot);
            in_use.pop();
        }
        let class =
            Class { is_varying: code.is_varying[value], size: code.function.types[value].size() };
        // The register that was freed last is the likeliest to be in the cache.
        let reused = free.get_mut(&class).filter(|_| !is_fixed[value]).and_then(Vec::pop);
        let slot = reused.unwrap_or_else(|| {
            classes.push(class);
            classes.len() - 1
        });
        slots[value] = Some(slot);
        if !is_fixed[value] {
            in_use.push(Reverse((end, slot)));
        }
    }

    let lanes = choose_lanes(&classes, private_words);
    let mut lines = 0;
    let places: Vec<Register> =
        classes.iter().map(|&class| place(class, lanes, &mut lines)).collect();
    let register =
        |value: usize| Some(places[slots[lifetimes.shares[value].map_or(value, Value::index)]?]);
    Assignment { registers: (0..slots.len()).map(register).collect(), is_fixed, lanes, lines }
}

fn choose_lanes(classes: &[Class], private_words: usize) -> usize {
    let per_lane: usize =
        classes.iter().filter(|class| class.is_varying).map(|class| class.size).sum();
    let for_cache = (REGISTER_BYTES / per_lane.max(1)).max(MIN_LANES_FOR_CACHE);
    let for_memory = BATCH_BYTES / (per_lane + private_words * WORD).max(1);
    1 << for_cache.min(for_memory).clamp(STRIP, MAX_LANES).ilog2()
}

fn place(Class { is_varying, size }: Class, lanes: usize, lines: &mut usize) -> Register {
    // A line between varying registers keeps their strips from competing for the same sets of the cache.
    let bytes = if is_varying { lanes * size + LINE } else { STRIP * size };
    Register::new(reserve(lines, bytes.div_ceil(LINE)), is_varying, size)
}

/// Copies each phi that another of the same loop takes as its next value, so that the moves can run in any order.
fn separate_phis(code: &mut Batched) {
    let Batched { function, loops, is_varying } = code;
    for it in function.block_ids().filter_map(|block| loops.headed_by(block)) {
        let mut phis = std::mem::take(&mut function.block_mut(it.header).phis);
        let mut results: Vec<Value> = phis.iter().map(|phi| phi.result).collect();
        results.sort_unstable();
        let inputs = phis.iter_mut().flat_map(|phi| &mut phi.inputs).map(|(_, input)| input);
        for input in inputs.filter(|input| results.binary_search(input).is_ok()) {
            let copy = function.new_value(function.type_of(*input));
            is_varying.push(is_varying[input.index()]);
            function.block_mut(it.latch).instructions.push(Instruction::copy(copy, *input));
            *input = copy;
        }
        function.block_mut(it.header).phis = phis;
    }
}

fn find_fixed(code: &Batched) -> Vec<bool> {
    let mut is_fixed = vec![false; code.function.types.len()];
    for Instruction { op, operands, results, .. } in code.function.instructions() {
        let is_fixed_op = match op {
            Op::Field(field) => field.is_fixed(),
            _ => op.is_pure(),
        };
        let has_fixed_operands = operands.iter().all(|operand| is_fixed[operand.index()]);
        for result in results {
            is_fixed[result.index()] =
                is_fixed_op && has_fixed_operands && !code.is_varying[result.index()];
        }
    }
    is_fixed
}
