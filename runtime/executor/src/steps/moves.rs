//! Copying and choosing values, and turning a condition into a mask.

use super::map::{map1, map3};
use super::{Operation, Step};
use crate::mask::{Bits, STRIP};
use crate::registers::{Register, Word};

pub(super) fn copy(it: &Operation<'_>) -> Step {
    match it.results[0].size() {
        4 => map1(it, |bits: u32| bits),
        _ => map1(it, |bits: u64| bits),
    }
}

/// A copy after which the lanes that are not running keep what they held.
pub(super) fn retain(it: &Operation<'_>) -> Step {
    let (to, from) = (it.results[0], it.operands[0]);
    match to.size() {
        _ if !to.is_varying() => copy(it),
        4 => retain_words::<u32>(to, from),
        _ => retain_words::<u64>(to, from),
    }
}

fn retain_words<T: Word>(to: Register, from: Register) -> Step {
    Box::new(move |batch, _| {
        for strip in Bits(batch.strips) {
            let (new, running) = (batch.registers.strip::<T>(from, strip), batch.mask.strip(strip));
            let old = batch.registers.lanes_mut(to, strip * STRIP, STRIP);
            for lane in 0..STRIP {
                old[lane] = if running & 1 << lane != 0 { new[lane] } else { old[lane] };
            }
        }
    })
}

pub(super) fn select(it: &Operation<'_>) -> Step {
    fn choose<T>(condition: u32, a: T, b: T) -> T {
        if condition != 0 { a } else { b }
    }
    match it.results[0].size() {
        4 => map3(it, choose::<u32>),
        _ => map3(it, choose::<u64>),
    }
}

pub(super) fn test(it: &Operation<'_>) -> Step {
    let condition = it.operands[0];
    Box::new(move |batch, _| {
        for strip in Bits(batch.strips) {
            let truths = batch.registers.strip::<u32>(condition, strip);
            batch.taken.0[strip] = (0..STRIP).fold(0, |bits, lane| bits | truths[lane] & 1 << lane);
        }
    })
}
