//! Copying and choosing values, and turning a condition into a mask.

use super::Operation;
use super::map::map3;
use crate::isa::{Isa, Step};
use crate::mask::{Bits, Mask, STRIP};
use crate::registers::{Register, Word};

/// With `is_masked`, the lanes that are not running keep what `to` held.
pub(crate) fn copy(isa: impl Isa, to: Register, from: Register, is_masked: bool) -> Step {
    let is_masked = is_masked && to.is_varying();
    match to.size() {
        1 => copy_words::<u8>(isa, to, from, is_masked),
        2 => copy_words::<u16>(isa, to, from, is_masked),
        4 => copy_words::<u32>(isa, to, from, is_masked),
        _ => copy_words::<u64>(isa, to, from, is_masked),
    }
}

fn copy_words<T: Word>(isa: impl Isa, to: Register, from: Register, is_masked: bool) -> Step {
    if !is_masked {
        return isa.step(
            #[inline(always)]
            move |batch, _| {
                for strip in batch.strips_of(to) {
                    let values = batch.registers.strip::<T>(from, strip);
                    batch.registers.set_strip(to, strip, values);
                }
            },
        );
    }
    isa.step(
        #[inline(always)]
        move |batch, _| {
            for strip in Bits(batch.strips) {
                let (old, new) =
                    (batch.registers.strip::<T>(to, strip), batch.registers.strip(from, strip));
                batch.registers.set_strip(to, strip, blend(batch.mask.strip(strip), new, old));
            }
        },
    )
}

/// `new` in the lanes whose bit is set, and `old` in the others.
#[inline(always)]
pub(super) fn blend<T: Copy>(lanes: u32, new: [T; STRIP], mut old: [T; STRIP]) -> [T; STRIP] {
    for lane in 0..STRIP {
        old[lane] = if lanes & 1 << lane != 0 { new[lane] } else { old[lane] };
    }
    old
}

pub(super) fn select(isa: impl Isa, it: &Operation<'_>) -> Step {
    fn choose<T>(condition: u8, a: T, b: T) -> T {
        if condition != 0 { a } else { b }
    }
    match it.results[0].size() {
        1 => map3(isa, it, choose::<u8>),
        2 => map3(isa, it, choose::<u16>),
        4 => map3(isa, it, choose::<u32>),
        _ => map3(isa, it, choose::<u64>),
    }
}

/// Notes the running lanes for which `condition` holds, for the branch that follows.
pub(crate) fn test(isa: impl Isa, condition: Register) -> Step {
    isa.step(
        #[inline(always)]
        move |batch, _| {
            let mut taken = Mask::default();
            for (strip, lanes) in taken.0.iter_mut().enumerate() {
                // An idle strip holds anything, and is cheaper to mask out than to skip.
                *lanes =
                    isa.pack(batch.registers.strip(condition, strip)) & batch.mask.strip(strip);
            }
            batch.taken = taken;
        },
    )
}
