//! The steps that a checked kernel runs before its accesses and barriers.

mod images;
mod watcher;

use clspec_compiler::ir::{AtomicOp, Indexed, Misuse, Op, Scope, pointer};

use self::watcher::Watcher;
use super::address::Address;
use super::copy_memory::group_elements;
use super::{Operation, Step};
use crate::check::{Problem, Site, Sites, Target, Touch, fence_flags};
use crate::mask::Bits;

/// The step that checks an operation, if it needs one. A safe read is one that cannot race.
pub(crate) fn watch(it: &Operation<'_>, is_safe_read: bool, sites: &mut Sites) -> Option<Step> {
    Some(match *it.op {
        Op::Gather(form) | Op::Scatter(form) if form.access.is_shadow => return None,
        Op::Gather(form) | Op::Scatter(form) | Op::Update(form, _) => {
            access(it, form, is_safe_read, sites)
        }
        Op::CopyMemory { size: size @ 1.. } | Op::ZeroMemory { size: size @ 1.. } => {
            copy(it, size, sites)
        }
        Op::GroupCopy { element_size } => group_copy(it, element_size, sites),
        Op::ReadImage { has_sampler: true } => images::sample(it),
        Op::ReadImage { .. } | Op::WriteImage => images::access(it, sites),
        Op::Barrier(scope) => barrier(it, scope),
        Op::WaitForCopies => {
            Box::new(|_, context| context.checker().reach_barrier([true; 2], false))
        }
        Op::ReportUnset(misuse) => report_unset(it, misuse),
        _ => return None,
    })
}

fn access(it: &Operation<'_>, form: Indexed, is_safe_read: bool, sites: &mut Sites) -> Step {
    let (types, is_write, atomic) = match *it.op {
        Op::Scatter(_) => (&it.operand_types[Indexed::VALUES..], true, None),
        Op::Update(_, atomic) => (&it.result_types[..], atomic.op != AtomicOp::Load, Some(atomic)),
        _ => (&it.result_types[..], false, None),
    };
    let size = types.len() * types[0].size();
    let site = Site { location: it.location, is_write, is_atomic: atomic.is_some(), size };
    let mut watcher = Watcher::new(site, sites);
    if is_write && atomic.is_none() {
        watcher.set_values(&it.operands[Indexed::VALUES..]);
    }
    // A fence makes the relaxed atomics around it acquire and release.
    let has_fence = || it.kernel.prepared().code.uses(|op| *op == Op::Fence);
    let synchronizes = atomic.is_some_and(|atomic| atomic.is_ordered || has_fence());
    let (address, align) = (Address::new(it, form), form.access.align.max(1));

    Box::new(move |batch, context| {
        if synchronizes {
            context.synchronize();
        }
        let mut left = batch.mask;
        while !left.is_empty() {
            let origin = address.origin(&batch.registers, left.first_lane());
            let offset = |lane| origin.offset(&batch.registers, lane);
            let mut lanes = left;
            if !form.has_base {
                let is_elsewhere = |&lane: &usize| {
                    pointer::allocation(origin.pointer(offset(lane)))
                        != pointer::allocation(origin.allocation)
                };
                let others = left.lanes().skip(1).filter(is_elsewhere).collect();
                lanes = left.without(&others);
            }
            left = left.without(&lanes);

            let is_aligned = match address.index.is_varying() {
                true => origin.is_always_aligned(align.into()),
                false => offset(0).is_multiple_of(align.into()),
            };
            if !is_aligned {
                for lane in lanes.lanes().filter(|&lane| !offset(lane).is_multiple_of(align.into()))
                {
                    let touch = watcher.touch(origin.pointer(offset(lane)));
                    context.note(batch, lane, site.location, Problem::Misaligned { touch, align });
                }
            }
            if !is_safe_read {
                watcher.watch(origin.allocation, lanes, offset, batch, context);
            }
        }
    })
}

/// Watchers for the target of a copy and for its source.
fn copy_watchers(it: &Operation<'_>, size: usize, sites: &mut Sites) -> [Watcher; 2] {
    [true, false].map(|is_write| {
        Watcher::new(Site { location: it.location, is_write, is_atomic: false, size }, sites)
    })
}

fn copy(it: &Operation<'_>, size: u64, sites: &mut Sites) -> Step {
    let (watchers, pointers) = (copy_watchers(it, size as usize, sites), it.operands.clone());
    Box::new(move |batch, context| {
        for (watcher, &pointer) in watchers.iter().zip(&pointers) {
            for lane in batch.mask.lanes() {
                watcher.watch_one(batch.registers.bits(pointer, lane), lane, batch, context);
            }
        }
    })
}

fn group_copy(it: &Operation<'_>, element_size: u32, sites: &mut Sites) -> Step {
    let (watchers, operands) =
        (copy_watchers(it, element_size as usize, sites), it.operands.clone());
    Box::new(move |batch, context| {
        for pointers in group_elements(&operands, element_size, batch, context) {
            for (watcher, pointer) in watchers.iter().zip(pointers) {
                watcher.watch_one(pointer, 0, batch, context);
            }
        }
    })
}

fn barrier(it: &Operation<'_>, scope: Scope) -> Step {
    let kinds = fence_flags();
    let flags = it.operands[0];
    Box::new(move |batch, context| {
        let flags = batch.registers.bits(flags, batch.mask.first_lane());
        context
            .checker()
            .reach_barrier(kinds.map(|kind| flags & kind != 0), scope == Scope::SubGroup);
    })
}

fn report_unset(it: &Operation<'_>, misuse: Misuse) -> Step {
    let (is_unset, pointer, location) = (it.operands[0], it.operands.get(1).copied(), it.location);
    Box::new(move |batch, context| {
        let registers = &batch.registers;
        let has_any =
            |strip| registers.strip::<u32>(is_unset, strip).iter().fold(0, |any, it| any | it) != 0;
        if !Bits(batch.strips).any(has_any) {
            return;
        }
        for lane in batch.mask.lanes().filter(|&lane| registers.bits(is_unset, lane) != 0) {
            let touch = match (misuse, pointer) {
                (Misuse::Store { size }, Some(pointer)) => Some(Touch {
                    is_write: true,
                    pointer: registers.bits(pointer, lane),
                    target: Target::Bytes(size.into()),
                }),
                _ => None,
            };
            context.note(batch, lane, location, Problem::Unset(misuse, touch));
        }
    })
}
