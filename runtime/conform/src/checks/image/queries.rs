//! `image/clGetImageInfo/...` and `image/clGetMemObjectInfo/...`: an image reports how it was created.

use std::fmt::Display;

use clspec::api::{ChannelOrder, ChannelType, ImageInfo, MemInfo};
use clspec::sys::*;
use clspec::{ImageFormat, MemFlags, MemObjectType, Version};

use super::setup::host_pixels;
use super::shape::{Pitches, Shape};
use crate::device::Device;
use crate::progress::announce_input;
use crate::rule::{Check, Link, Rule};
use crate::under_test::getter::Getter;

fn rule(getter: &Getter<'_>, query: impl Display) -> Rule {
    let text = "An image reports how it was created, and 0 for what its type does not have.";
    Rule::new(format!("an image reports the wrong {query}"), text, Link::Command(getter.command))
}

pub(super) fn without_host_memory(device: &Device, shape: &Shape) -> Check {
    let created = shape.create(device, None)?;
    // SAFETY: the object is an image.
    let getter = unsafe { Getter::of("clGetImageInfo", &created.image) };
    let format = bytemuck::try_pod_read_unaligned(&getter.bytes(CL_IMAGE_FORMAT)?).ok();
    let format = format.map(|[order, channel_type]: [u32; 2]| ImageFormat {
        order: ChannelOrder(order),
        channel_type: ChannelType(channel_type),
    });
    rule(&getter, ImageInfo::FORMAT).expect(shape, Some(shape.pixel.format), format)?;
    let [height, depth, layers] = shape.kind.height_depth_and_layers();
    for (query, expected) in [
        (CL_IMAGE_ELEMENT_SIZE, shape.pixel.size),
        (CL_IMAGE_WIDTH, shape.kind.size[0]),
        (CL_IMAGE_HEIGHT, height),
        (CL_IMAGE_DEPTH, depth),
        (CL_IMAGE_ARRAY_SIZE, layers),
        (CL_IMAGE_BUFFER, created.buffer_address() as usize),
        (CL_IMAGE_NUM_MIP_LEVELS, 0),
        (CL_IMAGE_NUM_SAMPLES, 0),
    ] {
        rule(&getter, ImageInfo(query)).expect(shape, expected as u64, getter.number(query)?)?;
    }
    check_pitches(device, shape, &getter, shape, shape.pitches(&shape.layout))
}

/// An image over the host's memory, with gaps between its rows and slices.
pub(super) fn with_pitches(device: &Device, shape: &Shape) -> Check {
    let host = host_pixels(shape, MemFlags::USE_HOST_PTR, true);
    let pitches = host.pitches;
    let input =
        format!("{shape}, over host memory with the pitches {} and {}", pitches.row, pitches.slice);
    announce_input(&input);
    let created = shape.create(device, Some(host))?;
    // SAFETY: the object is an image.
    let getter = unsafe { Getter::of("clGetImageInfo", &created.image) };
    check_pitches(device, shape, &getter, input, pitches)
}

/// The current specification fixes each pitch. The pages up to 2.1 only call it the size of a row or a slice, which a
/// driver may pad, so there it need only hold the pixels.
fn check_pitches(
    device: &Device,
    shape: &Shape,
    getter: &Getter<'_>,
    input: impl Display,
    exact: Pitches,
) -> Check {
    let packed = shape.pitches(&shape.layout);
    let may_be_padded = device.version < Version::new(2, 2, 0);
    for (query, exact, least) in [
        (CL_IMAGE_ROW_PITCH, exact.row, packed.row),
        (CL_IMAGE_SLICE_PITCH, exact.slice, packed.slice),
    ] {
        let rule = rule(getter, ImageInfo(query));
        let actual = getter.number(query)?;
        if !may_be_padded || least == 0 {
            rule.expect(&input, exact as u64, actual)?;
        } else if actual < least as u64 {
            return Err(rule.broken(&input, format_args!("at least {least}"), actual));
        }
    }
    Ok(())
}

/// What every memory object reports.
pub(super) fn as_memory_object(device: &Device, shape: &Shape) -> Check {
    let created = shape.create(device, None)?;
    // SAFETY: an image is a memory object.
    let getter = unsafe { Getter::of("clGetMemObjectInfo", &created.image) };
    let image_type = MemObjectType(getter.number(CL_MEM_TYPE)? as u32);
    rule(&getter, MemInfo::TYPE).expect(shape, shape.kind.image_type, image_type)?;
    for (query, expected) in [
        (CL_MEM_FLAGS, shape.access.0),
        (CL_MEM_CONTEXT, device.context().as_raw() as u64),
        (CL_MEM_HOST_PTR, 0),
        (CL_MEM_OFFSET, 0),
        (CL_MEM_ASSOCIATED_MEMOBJECT, created.buffer_address()),
    ] {
        rule(&getter, MemInfo(query)).expect(shape, expected, getter.number(query)?)?;
    }
    let least = shape.layout.byte_len() as u64;
    match getter.number(CL_MEM_SIZE)? {
        size if size >= least => Ok(()),
        size => {
            Err(rule(&getter, MemInfo::SIZE).broken(shape, format_args!("at least {least}"), size))
        }
    }
}
