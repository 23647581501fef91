//! `image/COMMAND/...`: the cases for each command on images, for each format that the device lists.

use clspec::{ImageFormat, MemFlags, MemObjectType};

use super::kind::{KINDS, Kind};
use super::shape::Shape;
use super::writes::Conversion;
use super::{commands, mapping, queries};
use crate::device::Device;
use crate::plan::Plan;
use crate::progress::announce_input;
use crate::rule::Check;

type Operation = fn(&Device, &Shape) -> Check;

/// A command, the end of the case's name, and the check.
const OPERATIONS: &[(&str, &str, Operation)] = &[
    ("clGetImageInfo", "", queries::without_host_memory),
    ("clGetImageInfo", "/pitches", queries::with_pitches),
    ("clGetMemObjectInfo", "", queries::as_memory_object),
    ("clCreateImage", "", |device, shape| {
        commands::create(device, shape, MemFlags::COPY_HOST_PTR, false)
    }),
    ("clCreateImage", "/pitches/CL_MEM_COPY_HOST_PTR", |device, shape| {
        commands::create(device, shape, MemFlags::COPY_HOST_PTR, true)
    }),
    ("clCreateImage", "/pitches/CL_MEM_USE_HOST_PTR", |device, shape| {
        commands::create(device, shape, MemFlags::USE_HOST_PTR, true)
    }),
    ("clEnqueueReadImage", "", |device, shape| commands::read(device, shape, false)),
    ("clEnqueueReadImage", "/pitches", |device, shape| commands::read(device, shape, true)),
    ("clEnqueueWriteImage", "", |device, shape| commands::write(device, shape, false)),
    ("clEnqueueWriteImage", "/pitches", |device, shape| commands::write(device, shape, true)),
    ("clEnqueueCopyImage", "", |device, shape| commands::copy(device, shape, shape)),
    ("clEnqueueCopyImageToBuffer", "", commands::copy_to_buffer),
    ("clEnqueueCopyBufferToImage", "", commands::copy_from_buffer),
    ("clEnqueueFillImage", "", |device, shape| {
        commands::fill_colors(device, shape, Conversion::ToANeighbour)
    }),
    ("clEnqueueFillImage", "/like_write_image", |device, shape| {
        commands::fill_colors(device, shape, Conversion::LikeWriteImage)
    }),
    ("clEnqueueFillImage", "/region", commands::fill_region),
    ("clEnqueueMapImage", "", mapping::of_device_memory),
    ("clEnqueueMapImage", "/pitches", mapping::of_host_memory),
];

pub(crate) fn plan(device: &Device, plan: &mut Plan) {
    for kind in KINDS.iter() {
        let formats = formats_with_access(device, kind);
        for &(command, variant, check) in OPERATIONS {
            // An image that is made from a buffer has no pitch of its own.
            if kind.image_type == MemObjectType::IMAGE1D_BUFFER && variant.starts_with("/pitches") {
                continue;
            }
            plan.start_group();
            for &(format, access) in &formats {
                plan.add(
                    format!("image/{command}/{}/{format}{variant}", kind.name),
                    move |device| {
                        let shape = Shape::new(kind, format, access)?;
                        announce_input(shape);
                        check(device, &shape).map_err(|stop| stop.about(shape))
                    },
                );
            }
        }
        plan_copies_to_other_kinds(device, plan, kind);
    }
}

/// Each format that the device lists for reading or writing, with an access that it is listed for.
fn formats_with_access(device: &Device, kind: &Kind) -> Vec<(ImageFormat, MemFlags)> {
    let mut formats = Vec::new();
    for access in [MemFlags::READ_ONLY, MemFlags::WRITE_ONLY] {
        for format in kind.formats(device, access) {
            if formats.iter().all(|(listed, _)| *listed != format) {
                formats.push((format, access));
            }
        }
    }
    formats
}

fn plan_copies_to_other_kinds(device: &Device, plan: &mut Plan, kind: &'static Kind) {
    const FORMAT: ImageFormat = ImageFormat::RGBA_UNORM_INT8;
    let has_format = |kind: &Kind| kind.formats(device, MemFlags::READ_ONLY).contains(&FORMAT);
    if !has_format(kind) {
        return;
    }
    for other in KINDS.iter().filter(|other| other.name != kind.name && has_format(other)) {
        plan.add(
            format!("image/clEnqueueCopyImage/{}/{FORMAT}/to/{}", kind.name, other.name),
            move |device| {
                let source = Shape::new(kind, FORMAT, MemFlags::READ_ONLY)?;
                commands::copy(device, &source, &Shape::new(other, FORMAT, MemFlags::READ_ONLY)?)
            },
        );
    }
}
