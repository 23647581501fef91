//! Turns a function of one work-item's values into a step.
//!
//! The loops are written out, and not with `array::from_fn`, so that they are sure to be inlined and vectorised.

use bytemuck::Pod;

use super::Operation;
use crate::isa::{Isa, Step};
use crate::mask::STRIP;

/// What a step may capture.
pub(super) trait Captured: Send + Sync + 'static {}

impl<T: Send + Sync + 'static> Captured for T {}

pub(super) fn map1<A: Pod, R: Pod>(
    isa: impl Isa,
    it: &Operation<'_>,
    f: impl Fn(A) -> R + Captured,
) -> Step {
    let (result, a) = (it.results[0], it.operands[0]);
    isa.step(
        #[inline(always)]
        move |batch, _| {
            for strip in batch.strips_of(result) {
                let a = batch.registers.strip(a, strip);
                let mut values = [R::zeroed(); STRIP];
                for lane in 0..STRIP {
                    values[lane] = f(a[lane]);
                }
                batch.registers.set_strip(result, strip, values);
            }
        },
    )
}

pub(super) fn map2<A: Pod, R: Pod>(
    isa: impl Isa,
    it: &Operation<'_>,
    f: impl Fn(A, A) -> R + Captured,
) -> Step {
    let (result, a, b) = (it.results[0], it.operands[0], it.operands[1]);
    isa.step(
        #[inline(always)]
        move |batch, _| {
            for strip in batch.strips_of(result) {
                let (a, b) = (batch.registers.strip(a, strip), batch.registers.strip(b, strip));
                let mut values = [R::zeroed(); STRIP];
                for lane in 0..STRIP {
                    values[lane] = f(a[lane], b[lane]);
                }
                batch.registers.set_strip(result, strip, values);
            }
        },
    )
}

pub(super) fn map3<A: Pod, R: Pod>(
    isa: impl Isa,
    it: &Operation<'_>,
    f: impl Fn(A, R, R) -> R + Captured,
) -> Step {
    let (result, a, b, c) = (it.results[0], it.operands[0], it.operands[1], it.operands[2]);
    isa.step(
        #[inline(always)]
        move |batch, _| {
            for strip in batch.strips_of(result) {
                let registers = &mut batch.registers;
                let (a, b, c) = (
                    registers.strip(a, strip),
                    registers.strip(b, strip),
                    registers.strip(c, strip),
                );
                let mut values = [R::zeroed(); STRIP];
                for lane in 0..STRIP {
                    values[lane] = f(a[lane], b[lane], c[lane]);
                }
                registers.set_strip(result, strip, values);
            }
        },
    )
}

/// For a second operand that does not vary: `prepare` sees it once, and `f` gets what that made of it.
pub(super) fn map_with_shared<A: Pod, P: Copy>(
    isa: impl Isa,
    it: &Operation<'_>,
    prepare: impl Fn(A) -> P + Captured,
    f: impl Fn(A, P) -> A + Captured,
) -> Step {
    let (result, a, b) = (it.results[0], it.operands[0], it.operands[1]);
    isa.step(
        #[inline(always)]
        move |batch, _| {
            let shared = prepare(batch.registers.lane(b, 0));
            for strip in batch.strips_of(result) {
                let mut values = batch.registers.strip(a, strip);
                for value in &mut values {
                    *value = f(*value, shared);
                }
                batch.registers.set_strip(result, strip, values);
            }
        },
    )
}

/// For what is slow and has no vector form: `f` sees the bits of the running lanes only.
pub(super) fn map_running(it: &Operation<'_>, f: impl Fn(u64, u64) -> u64 + Captured) -> Step {
    let (result, a, b) = (it.results[0], it.operands[0], it.operands[1]);
    Box::new(move |batch, _| {
        for lane in batch.lanes_of(result).lanes() {
            let bits = f(batch.registers.bits(a, lane), batch.registers.bits(b, lane));
            batch.registers.set_bits(result, lane, bits);
        }
    })
}
