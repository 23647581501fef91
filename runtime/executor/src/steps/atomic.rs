//! Atomic operations, which the running lanes do in turn.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicU32, AtomicU64};

use clspec_compiler::ir::{AtomicOp, Indexed, Type, pointer};

use super::address::{Address, Origin};
use super::{Operation, Step};
use crate::mask::Mask;
use crate::memory::{Place, View};
use crate::registers::{Register, Registers, Word};
use crate::run::{Batch, Context};

pub(super) fn step(it: &Operation<'_>, form: Indexed, op: AtomicOp) -> Step {
    let result = it.results[0];
    // An operation with fewer operands ignores these.
    let given = [0, 1].map(|index| *it.operands.get(Indexed::VALUES + index).unwrap_or(&result));
    let update = Update { address: Address::new(it, form), op, given, result, is_used: it.is_used };
    match result.size() {
        4 => Box::new(move |batch, context| update.run::<u32>(batch, context)),
        _ => Box::new(move |batch, context| update.run::<u64>(batch, context)),
    }
}

struct Update {
    address: Address,
    op: AtomicOp,
    given: [Register; 2],
    result: Register,
    is_used: bool,
}

impl Update {
    fn run<T: Word>(&self, batch: &mut Batch, context: &mut Context) {
        let origin = self.address.origin(&batch.registers, batch.mask.first_lane());
        let allocation = context.launch.arguments.allocations.of(origin.allocation);
        let (lanes, registers) = (batch.mask, &mut batch.registers);
        let is_sum = self.op == AtomicOp::Add;
        let left = match (&allocation.place, context.scratch.common_view(allocation)) {
            (Place::Shared(_), Some(view)) if is_sum && !self.address.index.is_varying() => {
                self.add_at_once::<T>(view, &origin, lanes, registers)
            }
            (Place::Shared(_), Some(view)) => {
                self.each::<T>(&origin, lanes, registers, |offset, change| {
                    change.atomically(view, offset)
                })
            }
            // Only this thread sees local memory. Counting is so common that it has a loop of its own.
            (_, Some(view)) if is_sum => {
                self.each::<T>(&origin, lanes, registers, |offset, change| {
                    Change { op: AtomicOp::Add, ..change }.plainly::<T>(view, offset)
                })
            }
            (_, Some(view)) => self.each::<T>(&origin, lanes, registers, |offset, change| {
                change.plainly::<T>(view, offset)
            }),
            _ => lanes,
        };
        left.lanes().for_each(|lane| self.anywhere::<T>(&origin, lane, batch, context));
    }

    #[inline(always)]
    fn change<T: Word>(&self, registers: &Registers, lane: usize) -> Change {
        let [first, second] = self.given.map(|operand| registers.lane::<T>(operand, lane).into());
        Change { op: self.op, ty: Type::integer(size_of::<T>()), first, second }
    }

    /// Returns the lanes that `apply` could not do.
    #[inline(always)]
    fn each<T: Word>(
        &self,
        origin: &Origin,
        lanes: Mask,
        registers: &mut Registers,
        apply: impl Fn(u64, Change) -> Option<u64>,
    ) -> Mask {
        let mut left = Mask::default();
        for lane in lanes.lanes() {
            match apply(origin.offset(registers, lane), self.change::<T>(registers, lane)) {
                Some(old) if self.is_used => {
                    registers.set_lane(self.result, lane, T::from_bits(old))
                }
                Some(_) => {}
                None => left.set(lane, true),
            }
        }
        left
    }

    /// Lanes that add to one counter take it from other threads only once. Returns the lanes that were not done.
    fn add_at_once<T: Word>(
        &self,
        view: View<'_>,
        origin: &Origin,
        lanes: Mask,
        registers: &mut Registers,
    ) -> Mask {
        let addend = |registers: &Registers, lane| registers.bits(self.given[0], lane);
        let total =
            lanes.lanes().fold(0, |total: u64, lane| total.wrapping_add(addend(registers, lane)));
        let change = Change { first: total, ..self.change::<T>(registers, 0) };
        let Some(mut sum) = change.atomically(view, origin.offset(registers, 0)) else {
            return lanes;
        };
        for lane in lanes.lanes().take_while(|_| self.is_used) {
            registers.set_bits(self.result, lane, sum);
            sum = sum.wrapping_add(addend(registers, lane));
        }
        Mask::default()
    }

    /// The way that always works, and that reports what is outside its allocation.
    fn anywhere<T: Word>(
        &self,
        origin: &Origin,
        lane: usize,
        batch: &mut Batch,
        context: &mut Context,
    ) {
        let pointer = origin.pointer(origin.offset(&batch.registers, lane));
        let (change, location) = (self.change::<T>(&batch.registers, lane), self.address.location);
        let atomically = match &context.launch.arguments.allocations.of(pointer).place {
            Place::Shared(region) => {
                change.atomically(region.view(), pointer::offset(pointer).cast_unsigned())
            }
            _ => None,
        };
        // In shared memory this is a misaligned or refused access.
        let old = atomically.unwrap_or_else(|| {
            let old = context.load::<T>(batch, lane, pointer, location).into();
            if let Some(new) = change.apply(old) {
                context.store(batch, lane, pointer, T::from_bits(new), location);
            }
            old
        });
        batch.registers.set_bits(self.result, lane, old);
    }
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

    /// Returns the old value, or `None` if it is not in `view`.
    #[inline(always)]
    fn plainly<T: Word>(self, view: View<'_>, offset: u64) -> Option<u64> {
        let old = view.read::<T>(offset)?.into();
        self.apply(old).map_or(Some(()), |new| view.write(offset, T::from_bits(new)))?;
        Some(old)
    }

    /// The same for memory that other threads use. It must also be aligned and writable.
    #[inline(always)]
    fn atomically(self, view: View<'_>, offset: u64) -> Option<u64> {
        match self.ty {
            Type::I64 => view.atomic_64(offset).map(|it| self.on_64(it)),
            _ => view.atomic_32(offset).map(|it| self.on_32(it).into()),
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
