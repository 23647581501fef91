//! Copying and clearing blocks of memory: large structs and arrays, and the group's asynchronous copies.

use clspec_compiler::ir::{Location, pointer};

use super::{Operation, Step};
use crate::memory::{Place, WORD};
use crate::registers::{Register, Word};
use crate::run::{Batch, Context};

/// Copies `size` bytes for each running lane, or clears them if there is no source.
pub(super) fn for_each_item(it: &Operation<'_>, size: u64) -> Step {
    let (target, source, location) = (it.operands[0], it.operands.get(1).copied(), it.location);
    Box::new(move |batch, context| {
        let pointer = batch.registers.lane(target, 0);
        let allocation = context.launch.arguments.allocations.of(pointer);
        let offset = pointer::offset(pointer).cast_unsigned();
        if source.is_none()
            && !target.is_varying()
            && context.scratch.zero_private(allocation, offset, size, batch.home, batch.mask)
        {
            return;
        }
        for lane in batch.mask.lanes() {
            let (to, from) = (
                batch.registers.lane(target, lane),
                source.map(|it| batch.registers.lane(it, lane)),
            );
            Copier { batch, context, lane, location }.copy(to, from, size);
        }
    })
}

/// The group's first work-item makes the copy at once. It runs first, so the copy is done before any other goes on.
pub(super) fn for_the_group(it: &Operation<'_>, element_size: u32) -> Step {
    let (operands, location) = (it.operands.clone(), it.location);
    Box::new(move |batch, context| {
        for [to, from] in group_elements(&operands, element_size, batch, context) {
            Copier { batch, context, lane: 0, location }.copy(to, Some(from), element_size.into());
        }
    })
}

/// The target and the source of each element that this batch must copy for its group.
pub(super) fn group_elements(
    operands: &[Register],
    element_size: u32,
    batch: &Batch,
    context: &Context,
) -> impl Iterator<Item = [u64; 2]> + use<> {
    let [to, from, count, to_stride, from_stride] =
        std::array::from_fn(|it| batch.registers.bits(operands[it], 0));
    let count = if batch.first_item + batch.mask.first_lane() == 0 { count } else { 0 };
    // One side is local memory with no gaps, so more elements than fit there cannot all be inside it.
    let sides = [to, from].map(|pointer| context.launch.arguments.allocations.of(pointer));
    let room =
        sides.iter().find(|it| matches!(it.place, Place::Local(_))).map_or(0, |it| it.len as u64);
    let size = u64::from(element_size);
    (0..count.min(room / size + 1)).map(move |element| {
        let at = |start, stride: u64| {
            pointer::add(start, element.wrapping_mul(stride).wrapping_mul(size))
        };
        [at(to, to_stride), at(from, from_stride)]
    })
}

struct Copier<'a> {
    batch: &'a Batch,
    context: &'a mut Context,
    lane: usize,
    location: Location,
}

impl Copier<'_> {
    fn copy(&mut self, to: u64, from: Option<u64>, size: u64) {
        let in_words = size - size % WORD as u64;
        (0..in_words).step_by(WORD).for_each(|offset| self.copy_one::<u32>(to, from, offset));
        (in_words..size).for_each(|offset| self.copy_one::<u8>(to, from, offset));
    }

    fn copy_one<T: Word>(&mut self, to: u64, from: Option<u64>, offset: u64) {
        let Self { batch, ref mut context, lane, location } = *self;
        let value = from.map_or(T::zeroed(), |from| {
            context.load(batch, lane, pointer::add(from, offset), location)
        });
        context.store(batch, lane, pointer::add(to, offset), value, location);
    }
}
