//! Broadcasts, reductions and scans, over a group or a sub-group. Values are combined in the order of their ids.

use clspec_compiler::ir::{Collective, Combine, Scope, Type};
use half::f16;

use super::{Operation, Step};
use crate::SUB_GROUP_SIZE;
use crate::mask::{Bits, STRIP};
use crate::registers::Register;

const _: () = assert!(SUB_GROUP_SIZE == STRIP, "a sub-group is a strip");

/// The first half of a collective of the whole group. A barrier comes between it and the second.
pub(crate) fn contribute(value: Register) -> Step {
    Box::new(move |batch, context| {
        context.contributions.resize(context.tile.shape.items(), 0);
        for lane in batch.mask.lanes() {
            context.contributions[batch.first_item + lane] = batch.registers.bits(value, lane);
        }
    })
}

pub(super) fn step(it: &Operation<'_>, scope: Scope, collective: Collective) -> Step {
    let (result, value, ty) = (it.results[0], it.operands[0], it.result_types[0]);
    // Only a broadcast has a second operand, and only it looks at this.
    let source = it.operands[it.operands.len() - 1];
    match scope {
        Scope::WorkGroup => Box::new(move |batch, context| {
            let outcomes =
                outcomes(collective, ty, context.contributions.iter().copied().map(Some));
            for lane in batch.mask.lanes() {
                let wanted = wanted(
                    collective,
                    batch.first_item + lane,
                    batch.registers.bits(source, lane),
                    &outcomes,
                );
                batch.registers.set_bits(result, lane, wanted);
            }
        }),
        Scope::SubGroup => Box::new(move |batch, _| {
            for strip in Bits(batch.strips) {
                let (first, running) = (strip * STRIP, batch.mask.strip(strip));
                let values = (0..STRIP).map(|id| {
                    (running >> id & 1 != 0).then(|| batch.registers.bits(value, first + id))
                });
                let outcomes = outcomes(collective, ty, values);
                for id in Bits(running) {
                    let wanted =
                        wanted(collective, id, batch.registers.bits(source, first + id), &outcomes);
                    batch.registers.set_bits(result, first + id, wanted);
                }
            }
        }),
    }
}

/// For a broadcast, each work-item's value. Otherwise, what the values before each combine to, and then all of them.
fn outcomes(
    collective: Collective,
    ty: Type,
    values: impl Iterator<Item = Option<u64>>,
) -> Vec<u64> {
    let (Collective::Reduce(op) | Collective::InclusiveScan(op) | Collective::ExclusiveScan(op)) =
        collective
    else {
        return values.map(Option::unwrap_or_default).collect();
    };
    let mut total = None;
    let mut totals = vec![identity(op, ty)];
    for value in values {
        total = total.into_iter().chain(value).reduce(|a, b| combine(op, ty, a, b));
        totals.push(total.unwrap_or(totals[0]));
    }
    totals
}

/// The result for the work-item with this `id`.
fn wanted(collective: Collective, id: usize, source: u64, outcomes: &[u64]) -> u64 {
    let index = match collective {
        Collective::Broadcast => source as usize,
        Collective::Reduce(_) => outcomes.len() - 1,
        Collective::InclusiveScan(_) => id + 1,
        Collective::ExclusiveScan(_) => id,
    };
    outcomes.get(index).copied().unwrap_or(0)
}

fn identity(op: Combine, ty: Type) -> u64 {
    match op {
        Combine::Add | Combine::MaxUnsigned => 0,
        Combine::Min if ty.is_float() => from_double(f64::INFINITY, ty),
        Combine::Max if ty.is_float() => from_double(f64::NEG_INFINITY, ty),
        Combine::Min => ty.all_ones() >> 1,
        Combine::Max => 1 << (ty.bits() - 1),
        Combine::MinUnsigned => ty.all_ones(),
    }
}

fn combine(op: Combine, ty: Type, a: u64, b: u64) -> u64 {
    if ty.is_float() {
        let (a, b) = (to_double(a, ty), to_double(b, ty));
        let combined = match op {
            Combine::Add => a + b,
            Combine::Min | Combine::MinUnsigned if b < a || a.is_nan() => b,
            Combine::Max | Combine::MaxUnsigned if b > a || a.is_nan() => b,
            _ => a,
        };
        return from_double(combined, ty);
    }
    match op {
        Combine::Add => a.wrapping_add(b) & ty.all_ones(),
        Combine::Min => std::cmp::min_by_key(a, b, |&bits| ty.signed(bits)),
        Combine::Max => std::cmp::max_by_key(a, b, |&bits| ty.signed(bits)),
        Combine::MinUnsigned => a.min(b),
        Combine::MaxUnsigned => a.max(b),
    }
}

pub(super) fn to_double(bits: u64, ty: Type) -> f64 {
    match ty {
        Type::F16 => f16::from_bits(bits as u16).into(),
        Type::F32 => f32::from_bits(bits as u32).into(),
        _ => f64::from_bits(bits),
    }
}

/// Only for a sum of two values of `ty`, which loses nothing by being rounded twice.
fn from_double(number: f64, ty: Type) -> u64 {
    match ty {
        Type::F16 => f16::from_f32(number as f32).to_bits().into(),
        Type::F32 => (number as f32).to_bits().into(),
        _ => number.to_bits(),
    }
}
