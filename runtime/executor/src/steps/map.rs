//! Turns a function of one work-item's values into a step.
//!
//! The loops are written out, and not with `array::from_fn`, so that they are sure to be inlined and vectorised.

use bytemuck::Pod;

use super::{Operation, Step};
use crate::mask::{Bits, STRIP};

/// What a step may capture.
pub(super) trait Captured: Send + Sync + 'static {}

impl<T: Send + Sync + 'static> Captured for T {}

pub(super) fn map1<A: Pod, R: Pod>(it: &Operation<'_>, f: impl Fn(A) -> R + Captured) -> Step {
    map(it, [0; 3], move |a, _: A, _: A| f(a))
}

pub(super) fn map2<A: Pod, R: Pod>(it: &Operation<'_>, f: impl Fn(A, A) -> R + Captured) -> Step {
    map(it, [0, 1, 1], move |a, b, _| f(a, b))
}

pub(super) fn map3<A: Pod, R: Pod>(
    it: &Operation<'_>,
    f: impl Fn(A, R, R) -> R + Captured,
) -> Step {
    map(it, [0, 1, 2], f)
}

/// `positions` says which operands `f` gets.
fn map<A: Pod, B: Pod, R: Pod>(
    it: &Operation<'_>,
    positions: [usize; 3],
    f: impl Fn(A, B, B) -> R + Captured,
) -> Step {
    let (result, [a, b, c]) = (it.results[0], positions.map(|position| it.operands[position]));
    Box::new(move |batch, _| {
        let registers = &mut batch.registers;
        if !result.is_varying() {
            let value = f(registers.lane(a, 0), registers.lane(b, 0), registers.lane(c, 0));
            return registers.set_lane(result, 0, value);
        }
        for strip in Bits(batch.strips) {
            let (a, b, c) =
                (registers.strip(a, strip), registers.strip(b, strip), registers.strip(c, strip));
            let mut values = [R::zeroed(); STRIP];
            for lane in 0..STRIP {
                values[lane] = f(a[lane], b[lane], c[lane]);
            }
            registers.set_strip(result, strip, values);
        }
    })
}

/// For what is slow and has no vector form: `f` sees the running lanes only.
pub(super) fn map_running<T: Pod>(it: &Operation<'_>, f: impl Fn(T, T) -> T + Captured) -> Step {
    let (result, a, b) = (it.results[0], it.operands[0], it.operands[1]);
    if !result.is_varying() {
        return map2(it, f);
    }
    Box::new(move |batch, _| {
        let registers = &mut batch.registers;
        for strip in Bits(batch.strips) {
            let (a, b) = (registers.strip(a, strip), registers.strip(b, strip));
            let mut values = [T::zeroed(); STRIP];
            for lane in Bits(batch.mask.strip(strip)) {
                values[lane] = f(a[lane], b[lane]);
            }
            registers.set_strip(result, strip, values);
        }
    })
}

/// A truth value as a register holds it.
#[inline(always)]
pub(super) fn truth(holds: bool) -> u32 {
    u32::from(holds).wrapping_neg()
}
