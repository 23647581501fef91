//! Loads and stores, one running lane at a time.

use clspec_compiler::ir::{Indexed, Op};

use super::address::{Address, Origin};
use super::{Operation, RegisterList, Step};
use crate::mask::Mask;
use crate::memory::View;
use crate::registers::{Register, Registers, Word};
use crate::run::{Batch, Context};

pub(super) fn step(it: &Operation<'_>, form: Indexed) -> Step {
    let is_write = matches!(it.op, Op::Scatter(_));
    let (values, types) = match is_write {
        true => (&it.operands[Indexed::VALUES..], &it.operand_types[Indexed::VALUES..]),
        false => (&it.results[..], &it.result_types[..]),
    };
    let access = Access {
        address: Address::new(it, form),
        values: values.into(),
        is_write,
        varies: it.varies,
    };
    match types[0].size() {
        1 => Box::new(move |batch, context| access.run::<u8>(batch, context)),
        2 => Box::new(move |batch, context| access.run::<u16>(batch, context)),
        4 => Box::new(move |batch, context| access.run::<u32>(batch, context)),
        _ => Box::new(move |batch, context| access.run::<u64>(batch, context)),
    }
}

struct Access {
    address: Address,
    values: RegisterList,
    is_write: bool,
    varies: bool,
}

impl Access {
    fn run<T: Word>(&self, batch: &mut Batch, context: &mut Context) {
        let origin = self.address.origin(&batch.registers, batch.mask.first_lane());
        let allocation = context.launch.arguments.allocations.of(origin.allocation);
        let mut left = batch.mask;
        if let Some(view) = context.scratch.common_view(allocation) {
            let lanes = if self.varies { batch.mask } else { batch.one_lane() };
            let mut outside = Mask::default();
            for (&value, bytes) in self.values.iter().zip((0..).step_by(size_of::<T>())) {
                let origin = origin.shifted(bytes);
                outside.add(&self.within::<T>(view, origin, value, lanes, &mut batch.registers));
            }
            if self.varies || outside.is_empty() {
                left = outside;
            }
        }
        if !left.is_empty() {
            self.anywhere::<T>(&origin, left, batch, context);
        }
    }

    /// Does one value for the lanes that are within `view`, and returns the others.
    fn within<T: Word>(
        &self,
        view: View<'_>,
        origin: Origin,
        value: Register,
        lanes: Mask,
        registers: &mut Registers,
    ) -> Mask {
        let mut outside = Mask::default();
        for lane in lanes.lanes() {
            let offset = origin.offset(registers, lane);
            let done = match self.is_write {
                true => view.write(offset, T::from_bits(registers.bits(value, lane))),
                false => {
                    view.read::<T>(offset).map(|bits| registers.set_bits(value, lane, bits.into()))
                }
            };
            if done.is_none() {
                outside.set(lane, true);
            }
        }
        outside
    }

    /// The way that always works, and that reports what is outside its allocation.
    #[inline(never)]
    fn anywhere<T: Word>(
        &self,
        origin: &Origin,
        lanes: Mask,
        batch: &mut Batch,
        context: &mut Context,
    ) {
        let location = self.address.location;
        for lane in lanes.lanes() {
            let offsets = (0..).step_by(size_of::<T>());
            let first = origin.offset(&batch.registers, lane);
            for (&value, bytes) in self.values.iter().zip(offsets) {
                let pointer = origin.pointer(first.wrapping_add(bytes));
                if self.is_write {
                    let bits = T::from_bits(batch.registers.bits(value, lane));
                    context.store(batch, lane, pointer, bits, location);
                } else {
                    let bits = context.load::<T>(batch, lane, pointer, location);
                    batch.registers.set_bits(value, lane, bits.into());
                }
            }
        }
    }
}
