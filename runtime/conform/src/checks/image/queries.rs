//! `image/clGetImageInfo/...`: an image reports how it was created.

use std::ptr::null_mut;

use clspec_api::sys::*;
use clspec_api::{ChannelOrder, ChannelType, ImageFormat, ImageInfo, MemInfo, MemObjectType};

use super::{Kind, Shape};
use crate::case::{Check, Link, Rule};
use crate::raw::{Device, Host};

fn rule(getter: &'static str, query: impl std::fmt::Display) -> Rule {
    let text = "An image reports how it was created, and 0 for what its type does not have.";
    Rule::new(format!("an image reports the wrong {query}"), text, Link::Command(getter))
}

/// An image without memory of the host's.
pub(super) fn plain(device: &Device, shape: &Shape) -> Check {
    let image = shape.create_over(device, 0, null_mut(), (0, 0))?;
    let Kind { size, dimensions, layered, .. } = *shape.kind;
    let parent = image.buffer.as_ref().map_or(0, |buffer| buffer.address());
    let getter = getter!(device.api, clGetImageInfo(image.memory.raw));
    let format = bytemuck::try_pod_read_unaligned(&getter.bytes(CL_IMAGE_FORMAT)?).ok().map(
        |[order, channel_type]: [u32; 2]| ImageFormat {
            order: ChannelOrder(order),
            channel_type: ChannelType(channel_type),
        },
    );
    rule(getter.command, ImageInfo::FORMAT).expect(shape, Some(shape.pixel.format), format)?;
    let (row, slice) = shape.pitches(&shape.layout);
    for (query, expected) in [
        (CL_IMAGE_ELEMENT_SIZE, shape.pixel.size),
        (CL_IMAGE_WIDTH, size[0]),
        (CL_IMAGE_HEIGHT, if dimensions > 1 { size[1] } else { 0 }),
        (CL_IMAGE_DEPTH, if dimensions > 2 { size[2] } else { 0 }),
        (CL_IMAGE_ARRAY_SIZE, if layered { size[dimensions] } else { 0 }),
        (CL_IMAGE_BUFFER, parent as usize),
        (CL_IMAGE_NUM_MIP_LEVELS, 0),
        (CL_IMAGE_NUM_SAMPLES, 0),
        (CL_IMAGE_ROW_PITCH, row),
        (CL_IMAGE_SLICE_PITCH, slice),
    ] {
        rule(getter.command, ImageInfo(query)).expect(
            shape,
            expected as u64,
            getter.number(query)?,
        )?;
    }
    Ok(())
}

/// An image over the host's memory, with gaps between its rows and slices.
pub(super) fn pitched(device: &Device, shape: &Shape) -> Check {
    let layout = shape.host_layout(shape.kind.size, true);
    let (host, (row, slice)) = (Host::blank(shape.span(&layout)), shape.pitches(&layout));
    let image = shape.create_over(device, CL_MEM_USE_HOST_PTR, host.pointer(), (row, slice))?;
    let getter = getter!(device.api, clGetImageInfo(image.memory.raw));
    let input = format!("{shape}, over host memory with the pitches {row} and {slice}");
    [(CL_IMAGE_ROW_PITCH, row), (CL_IMAGE_SLICE_PITCH, slice)].into_iter().try_for_each(
        |(query, expected)| {
            rule(getter.command, ImageInfo(query)).expect(
                &input,
                expected as u64,
                getter.number(query)?,
            )
        },
    )
}

/// What every memory object reports.
pub(super) fn as_memory(device: &Device, shape: &Shape) -> Check {
    let image = shape.create_over(device, 0, null_mut(), (0, 0))?;
    let getter = getter!(device.api, clGetMemObjectInfo(image.memory.raw));
    let image_type = MemObjectType(getter.number(CL_MEM_TYPE)? as u32);
    rule(getter.command, MemInfo::TYPE).expect(shape, shape.kind.image_type, image_type)?;
    for (query, expected) in [
        (CL_MEM_FLAGS, shape.access),
        (CL_MEM_CONTEXT, device.context.address()),
        (CL_MEM_HOST_PTR, 0),
        (CL_MEM_OFFSET, 0),
        (CL_MEM_ASSOCIATED_MEMOBJECT, image.buffer.as_ref().map_or(0, |buffer| buffer.address())),
    ] {
        rule(getter.command, MemInfo(query)).expect(shape, expected, getter.number(query)?)?;
    }
    let (least, size) = (shape.layout.byte_len() as u64, getter.number(CL_MEM_SIZE)?);
    if size >= least {
        Ok(())
    } else {
        Err(rule(getter.command, MemInfo::SIZE).broken(
            shape,
            format_args!("at least {least}"),
            size,
        ))
    }
}
