//! Gives each value a register, reusing them so that a batch's values stay in the first-level cache.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use clspec_compiler::ir::{Op, Value};
use clspec_compiler::optimize::batch::Batched;

use super::lifetimes::Lifetimes;
use super::order::Timing;
use crate::mask::{MAX_LANES, STRIP};
use crate::memory::{WORD, Window};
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
    pub lanes: usize,
    pub bytes: usize,
}

/// What kind of register a value needs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Class {
    is_varying: bool,
    size: usize,
}

/// A value that is not made in the kernel's blocks keeps its register to itself.
pub(super) fn allocate(code: &Batched, timings: &[Timing], private_words: usize) -> Assignment {
    let mut sizes: Vec<usize> = code.function.types.iter().map(|ty| ty.size().max(WORD)).collect();
    for window in code.function.instructions().filter(|it| matches!(it.op, Op::Window(_))) {
        sizes[window.results[0].index()] = size_of::<Window>();
    }
    let is_fixed: Vec<bool> = timings.iter().map(|&timing| timing != Timing::InPlace).collect();
    let lifetimes = Lifetimes::of(code, &is_fixed);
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
        let class = Class { is_varying: code.is_varying[value], size: sizes[value] };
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
    let (places, bytes) = place(&classes, lanes);
    let register =
        |value: usize| Some(places[slots[lifetimes.shares[value].map_or(value, Value::index)]?]);
    Assignment { registers: (0..slots.len()).map(register).collect(), lanes, bytes }
}

fn choose_lanes(classes: &[Class], private_words: usize) -> usize {
    let per_lane: usize =
        classes.iter().filter(|class| class.is_varying).map(|class| class.size).sum();
    let for_cache = (REGISTER_BYTES / per_lane.max(1)).max(MIN_LANES_FOR_CACHE);
    let for_memory = BATCH_BYTES / (per_lane + private_words * WORD).max(1);
    1 << for_cache.min(for_memory).clamp(STRIP, MAX_LANES).ilog2()
}

/// A register of each class, and the bytes that they take. The uniform ones come first, close together.
fn place(classes: &[Class], lanes: usize) -> (Vec<Register>, usize) {
    let room = |class: &Class| class.size.next_multiple_of(size_of::<u64>());
    let uniform_bytes: usize = classes.iter().filter(|class| !class.is_varying).map(room).sum();
    let (mut uniform_end, mut end) = (0, uniform_bytes.next_multiple_of(LINE));
    let registers = classes.iter().map(|class| {
        let offset = match class.is_varying {
            // A line between registers keeps their lanes from competing for the same sets of the cache.
            true => reserve(&mut end, lanes * class.size + LINE),
            false => reserve(&mut uniform_end, room(class)),
        };
        Register::new(offset, class.is_varying, class.size)
    });
    (registers.collect(), end)
}
