//! The values that come from outside the kernel's code: constants, arguments, and the work-item's place.

use clspec_compiler::ir::{Field, Lane, pointer};

use super::Operation;
use crate::isa::{Isa, Step};
use crate::mask::{Bits, STRIP};
use crate::memory::Place;

pub(super) fn constant(it: &Operation<'_>, bits: u64) -> Step {
    let result = it.results[0];
    Box::new(move |batch, _| batch.registers.set_bits(result, 0, bits))
}

pub(super) fn argument(it: &Operation<'_>, index: u32) -> Step {
    let result = it.results[0];
    Box::new(move |batch, context| {
        batch.registers.set_bits(result, 0, context.launch.arguments.values[index as usize])
    })
}

pub(super) fn argument_part(it: &Operation<'_>, index: u32, offset: u32) -> Step {
    let result = it.results[0];
    Box::new(move |batch, context| {
        let arguments = &context.launch.arguments;
        let bytes = match &arguments.allocations.0
            [pointer::allocation(arguments.values[index as usize])]
        .place
        {
            Place::Shared(region) => region.frozen(),
            _ => None,
        };
        let part = &bytes.expect("an argument by value is a copy of its bytes")[offset as usize..]
            [..result.size()];
        let mut bits = [0; 8];
        bits[..part.len()].copy_from_slice(part);
        batch.registers.set_bits(result, 0, u64::from_le_bytes(bits));
    })
}

pub(super) fn field(isa: impl Isa, it: &Operation<'_>, field: Field) -> Step {
    let result = it.results[0];
    isa.step(
        #[inline(always)]
        move |batch, context| {
            batch.registers.set_strip(
                result,
                0,
                [context.launch.geometry.field(field, &context.tile); STRIP],
            );
        },
    )
}

pub(super) fn lane(isa: impl Isa, it: &Operation<'_>, lane: Lane) -> Step {
    let result = it.results[0];
    isa.step(
        #[inline(always)]
        move |batch, context| {
            let (strips, _) = context.lanes.of(lane)[batch.first_item..].as_chunks();
            for strip in Bits(batch.strips) {
                batch.registers.set_strip(result, strip, strips[strip]);
            }
        },
    )
}
