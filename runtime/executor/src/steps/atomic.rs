//! Atomic operations, which the running lanes do in turn.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicU32, AtomicU64};

use clspec_compiler::ir::{AtomicOp, Type, pointer};

use super::Operation;
use crate::isa::Step;
use crate::memory::Place;
use crate::registers::Word;

pub(super) fn step(it: &Operation<'_>, op: AtomicOp) -> Step {
    match it.result_types[0] {
        Type::I64 => of_type::<u64>(it, op),
        _ => of_type::<u32>(it, op),
    }
}

fn of_type<T: Word>(it: &Operation<'_>, op: AtomicOp) -> Step {
    let (result, target, location) = (it.results[0], it.operands[0], it.location);
    // An operation with fewer operands ignores these.
    let [first, second] = [1, 2].map(|index| *it.operands.get(index).unwrap_or(&result));
    Box::new(move |batch, context| {
        for lane in batch.mask.lanes() {
            let pointer = batch.registers.lane::<u64>(target, lane);
            let [first, second] =
                [first, second].map(|operand| batch.registers.lane::<T>(operand, lane).into());
            let change = Change {
                op,
                ty: if size_of::<T>() == 8 { Type::I64 } else { Type::I32 },
                first,
                second,
            };
            let offset = pointer::offset(pointer).cast_unsigned();
            let atomically = match &context.launch.arguments.allocations.of(pointer).place {
                Place::Shared(region) if size_of::<T>() == 8 => {
                    region.view().atomic_64(offset).map(|it| change.on_64(it))
                }
                Place::Shared(region) => {
                    region.view().atomic_32(offset).map(|it| change.on_32(it).into())
                }
                _ => None,
            };
            // Only this thread sees local and private memory. Elsewhere this is a misaligned or refused access.
            let old = atomically.unwrap_or_else(|| {
                let old = context.load::<T>(batch, lane, pointer, location).into();
                if let Some(new) = change.apply(old) {
                    context.store(batch, lane, pointer, T::from_bits(new), location);
                }
                old
            });
            batch.registers.set_lane(result, lane, T::from_bits(old));
        }
    })
}

/// One lane's operation.
#[derive(Clone, Copy)]
struct Change {
    op: AtomicOp,
    ty: Type,
    first: u64,
    second: u64,
}

impl Change {
    /// What to write in place of `old`, if anything.
    #[inline(always)]
    fn apply(self, old: u64) -> Option<u64> {
        let Self { op, ty, first, second } = self;
        match op {
            AtomicOp::Load => None,
            AtomicOp::Exchange => Some(first),
            AtomicOp::Add => Some(old.wrapping_add(first)),
            AtomicOp::Subtract => Some(old.wrapping_sub(first)),
            AtomicOp::And => Some(old & first),
            AtomicOp::Or => Some(old | first),
            AtomicOp::Xor => Some(old ^ first),
            AtomicOp::Min => (ty.signed(first) < ty.signed(old)).then_some(first),
            AtomicOp::Max => (ty.signed(first) > ty.signed(old)).then_some(first),
            AtomicOp::MinUnsigned => (first < old).then_some(first),
            AtomicOp::MaxUnsigned => (first > old).then_some(first),
            AtomicOp::CompareExchange => (old == first).then_some(second),
        }
    }

    #[inline(always)]
    fn on_32(self, atomic: &AtomicU32) -> u32 {
        if self.op == AtomicOp::Add {
            return atomic.fetch_add(self.first as u32, SeqCst);
        }
        let outcome =
            atomic.fetch_update(SeqCst, SeqCst, |old| self.apply(old.into()).map(|new| new as u32));
        outcome.unwrap_or_else(|unchanged| unchanged)
    }

    #[inline(always)]
    fn on_64(self, atomic: &AtomicU64) -> u64 {
        if self.op == AtomicOp::Add {
            return atomic.fetch_add(self.first, SeqCst);
        }
        atomic
            .fetch_update(SeqCst, SeqCst, |old| self.apply(old))
            .unwrap_or_else(|unchanged| unchanged)
    }
}
