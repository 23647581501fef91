//! The checks of image functions.

use clspec_compiler::ir::{Op, Type};
use clspec_image::{AddressingMode, MemObjectType};

use super::watcher::Watcher;
use crate::check::{Site, Sites, Target};
use crate::steps::image::{decode_sampler, offset_of, position, shared_operand};
use crate::steps::{Operation, RegisterList, Step};

/// A write, or a read with no sampler.
pub(super) fn access(it: &Operation<'_>, sites: &mut Sites) -> Step {
    let (image, is_write) = (it.operands[0], *it.op == Op::WriteImage);
    let components = if is_write { 4 } else { 0 };
    let coordinates = RegisterList::from_slice(&it.operands[1..it.operands.len() - components]);
    // A pixel is accessed whole, so its first byte can stand for it.
    let watcher =
        Watcher::new(Site { location: it.location, is_write, is_atomic: false, size: 1 }, sites);
    Box::new(move |batch, context| {
        let handle = shared_operand(batch, image);
        let Some(&layout) = context.launch.arguments.allocations.of(handle).image.as_deref() else {
            return;
        };
        let offset = |lane| {
            offset_of(&layout, position(&batch.registers, &coordinates, lane)).unwrap_or(u64::MAX)
        };
        watcher.watch(handle, batch.mask, offset, batch, context);
    })
}

/// A sampler with no addressing mode promises that the coordinates are inside the image.
pub(super) fn sample(it: &Operation<'_>) -> Step {
    let (image, sampler, location) = (it.operands[0], it.operands[1], it.location);
    let (coordinates, is_integer) =
        (RegisterList::from_slice(&it.operands[2..]), it.operand_types[2] == Type::I32);
    Box::new(move |batch, context| {
        let (handle, sampler) = (
            shared_operand(batch, image),
            decode_sampler(shared_operand(batch, sampler), is_integer),
        );
        let layout = context.launch.arguments.allocations.of(handle).image.as_deref();
        let Some(&layout) = layout.filter(|_| sampler.addressing_mode() == AddressingMode::NONE)
        else {
            return;
        };
        // An array's layer is always clamped.
        let is_array = [MemObjectType::IMAGE1D_ARRAY, MemObjectType::IMAGE2D_ARRAY]
            .contains(&layout.image_type());
        let axes = &coordinates[..coordinates.len() - usize::from(is_array)];
        for lane in batch.mask.lanes() {
            let mut pixel = position(&batch.registers, axes, lane);
            for (index, side) in pixel.iter_mut().zip(layout.size()).filter(|_| !is_integer) {
                let scale = if sampler.normalized_coords() { side as f32 } else { 1.0 };
                *index = (f32::from_bits(index.cast_unsigned()) * scale).floor() as i32;
            }
            if offset_of(&layout, pixel).is_none() {
                context.report(batch, lane, location, false, handle, Target::Pixel(pixel));
            }
        }
    })
}
