//! The values that come from outside the kernel's code: constants, arguments, and the work-item's place.

use clspec_compiler::ir::{Field, Lane, Type};

use super::{Operation, Step};
use crate::memory::Place;
use crate::registers::TRUE;

pub(super) fn constant(it: &Operation<'_>, bits: u64) -> Step {
    let result = it.results[0];
    let bits = if it.result_types[0] == Type::Bool && bits != 0 { TRUE.into() } else { bits };
    Box::new(move |batch, _| batch.registers.set_bits(result, 0, bits))
}

pub(super) fn argument(it: &Operation<'_>, index: u32) -> Step {
    let result = it.results[0];
    Box::new(move |batch, context| {
        batch.registers.set_bits(result, 0, context.launch.arguments.values[index as usize])
    })
}

pub(super) fn argument_part(it: &Operation<'_>, index: u32, offset: u32) -> Step {
    let (result, size) = (it.results[0], it.result_types[0].size());
    Box::new(move |batch, context| {
        let arguments = &context.launch.arguments;
        let bytes = match &arguments.allocations.of(arguments.values[index as usize]).place {
            Place::Shared(region) => region.frozen(),
            _ => None,
        };
        let bytes = bytes.expect("an argument by value is a copy of its bytes");
        let mut bits = [0; 8];
        bits[..size].copy_from_slice(&bytes[offset as usize..][..size]);
        batch.registers.set_bits(result, 0, u64::from_le_bytes(bits));
    })
}

pub(super) fn field(it: &Operation<'_>, field: Field) -> Step {
    let result = it.results[0];
    Box::new(move |batch, context| {
        batch.registers.set_lane(result, 0, context.launch.geometry.field(field, &context.tile));
    })
}

pub(super) fn lane(it: &Operation<'_>, lane: Lane) -> Step {
    let result = it.results[0];
    Box::new(move |batch, context| {
        let count = batch.strips.count_ones() as usize * crate::mask::STRIP;
        let values = &context.lanes.of(lane)[batch.first_item..][..count];
        batch.registers.lanes_mut(result, 0, count).copy_from_slice(values);
    })
}
