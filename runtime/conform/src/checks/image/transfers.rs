//! `image/COMMAND/...`: commands move the right pixels of an image, and no others.

use std::ptr::{null, null_mut};

use clspec_api::sys::*;
use clspec_api::{ImageFormat, MemObjectType};

use super::colors::{self, tame_pixels};
use super::setup::{Setup, copy_region};
use super::{KINDS, Kind, Shape, positions, queries, tolerance};
use crate::case::{Check, Link, Plan, Rule};
use crate::raw::{self, Device, Host};

type Operation = fn(&Device, &Shape) -> Check;

/// A command, the end of the case's name, and the check.
const OPERATIONS: &[(&str, &str, Operation)] = &[
    ("clGetImageInfo", "", queries::plain),
    ("clGetImageInfo", "/pitches", queries::pitched),
    ("clGetMemObjectInfo", "", queries::as_memory),
    ("clCreateImage", "", |device, shape| create(device, shape, CL_MEM_COPY_HOST_PTR, false)),
    ("clCreateImage", "/pitches/CL_MEM_COPY_HOST_PTR", |device, shape| {
        create(device, shape, CL_MEM_COPY_HOST_PTR, true)
    }),
    ("clCreateImage", "/pitches/CL_MEM_USE_HOST_PTR", |device, shape| {
        create(device, shape, CL_MEM_USE_HOST_PTR, true)
    }),
    ("clEnqueueReadImage", "", |device, shape| read(device, shape, false)),
    ("clEnqueueReadImage", "/pitches", |device, shape| read(device, shape, true)),
    ("clEnqueueWriteImage", "", |device, shape| write(device, shape, false)),
    ("clEnqueueWriteImage", "/pitches", |device, shape| write(device, shape, true)),
    ("clEnqueueCopyImage", "", |device, shape| copy(device, shape, shape)),
    ("clEnqueueCopyImageToBuffer", "", copy_to_buffer),
    ("clEnqueueCopyBufferToImage", "", copy_from_buffer),
    ("clEnqueueFillImage", "", fill_colors),
    ("clEnqueueFillImage", "/region", fill_region),
    ("clEnqueueMapImage", "", |device, shape| map(device, shape, false)),
    ("clEnqueueMapImage", "/pitches", |device, shape| map(device, shape, true)),
];

pub(crate) fn plan(device: &Device, plan: &mut Plan) {
    for kind in &KINDS {
        let mut formats: Vec<_> = kind
            .formats(device, CL_MEM_READ_ONLY)
            .into_iter()
            .map(|format| (format, CL_MEM_READ_ONLY))
            .collect();
        for format in kind.formats(device, CL_MEM_WRITE_ONLY) {
            if !formats.contains(&(format, CL_MEM_READ_ONLY)) {
                formats.push((format, CL_MEM_WRITE_ONLY));
            }
        }
        for &(command, variant, check) in OPERATIONS {
            // An image that is made from a buffer has no pitch of its own.
            if kind.image_type == MemObjectType::IMAGE1D_BUFFER && variant.starts_with("/pitches") {
                continue;
            }
            plan.start_group();
            for &(format, access) in &formats {
                let name = format!("image/{command}/{}/{format}{variant}", kind.name);
                plan.add(name, move |device| {
                    let shape = Shape::new(kind, format, access)?;
                    check(device, &shape).map_err(|stop| stop.about(shape))
                });
            }
        }
        let format = ImageFormat::RGBA_UNORM_INT8;
        let has_format = |kind: &&Kind| kind.formats(device, CL_MEM_READ_ONLY).contains(&format);
        for other in KINDS
            .iter()
            .filter(has_format)
            .filter(|other| other.name != kind.name && has_format(&kind))
        {
            plan.add(
                format!("image/clEnqueueCopyImage/{}/{format}/to/{}", kind.name, other.name),
                move |device| {
                    copy(
                        device,
                        &Shape::new(kind, format, CL_MEM_READ_ONLY)?,
                        &Shape::new(other, format, CL_MEM_READ_ONLY)?,
                    )
                },
            );
        }
    }
}

fn create(device: &Device, shape: &Shape, storage: cl_mem_flags, padded: bool) -> Check {
    let (pixels, layout) = (tame_pixels(shape, 0), shape.host_layout(shape.kind.size, padded));
    let (host, pitches) = (
        Host::new(&shape.spread(&pixels, [0; 3], &layout)),
        if padded { shape.pitches(&layout) } else { (0, 0) },
    );
    let image = shape.create_over(device, storage, host.pointer(), pitches)?;
    shape.compare(
        "clCreateImage",
        format_args!("host memory with pitches {pitches:?}, read back"),
        &pixels,
        &shape.read(device, &image)?,
    )
}

fn read(device: &Device, shape: &Shape, padded: bool) -> Check {
    let (command, setup) = ("clEnqueueReadImage", Setup::new(device, shape, padded)?);
    let (expected, (image, origin, region), (row, slice)) =
        (setup.outgoing(), setup.arguments(), setup.pitches);
    let host = Host::blank(expected.len());
    enqueue!(
        device.api,
        clEnqueueReadImage(
            device.queue.raw,
            image,
            CL_TRUE,
            origin,
            region,
            row,
            slice,
            host.pointer()
        )
    )?;
    setup.compare(command, &expected, &host.after(command)?)
}

fn write(device: &Device, shape: &Shape, padded: bool) -> Check {
    let mut setup = Setup::new(device, shape, padded)?;
    let (host, (image, origin, region), (row, slice)) =
        (Host::new(&setup.incoming()), setup.arguments(), setup.pitches);
    enqueue!(
        device.api,
        clEnqueueWriteImage(
            device.queue.raw,
            image,
            CL_TRUE,
            origin,
            region,
            row,
            slice,
            host.pointer()
        )
    )?;
    setup.check_image(device, "clEnqueueWriteImage")
}

fn copy(device: &Device, from: &Shape, to: &Shape) -> Check {
    let (mut target, source_pixels) = (Setup::new(device, to, false)?, tame_pixels(from, 1));
    let source = from.create(device, &source_pixels)?;
    // Between types, only the axes that mean the same on both sides have more than one step.
    let shared = if from.kind.name == to.kind.name {
        3
    } else {
        from.kind.dimensions.min(to.kind.dimensions)
    };
    target.region = std::array::from_fn(|axis| {
        if axis < shared { target.region[axis].min(from.part().1[axis]) } else { 1 }
    });
    let from_origin: [usize; 3] =
        std::array::from_fn(|axis| from.kind.size[axis] - target.region[axis]);
    copy_region(
        (&mut target.pixels, &to.layout, target.origin),
        (&source_pixels, &from.layout, from_origin),
        target.region,
    );
    let (image, origin, region) = target.arguments();
    enqueue!(
        device.api,
        clEnqueueCopyImage(
            device.queue.raw,
            source.memory.raw,
            image,
            from_origin.as_ptr(),
            origin,
            region
        )
    )?;
    target.check_image(device, "clEnqueueCopyImage")
}

fn copy_to_buffer(device: &Device, shape: &Shape) -> Check {
    let (setup, margin) =
        (Setup::new(device, shape, false)?, vec![Host::BLANK; 3 * shape.pixel.size]);
    let (expected, (image, origin, region)) =
        ([&margin[..], &setup.outgoing(), &margin].concat(), setup.arguments());
    let buffer = device.buffer(&vec![Host::BLANK; expected.len()])?;
    enqueue!(
        device.api,
        clEnqueueCopyImageToBuffer(
            device.queue.raw,
            image,
            buffer.raw,
            origin,
            region,
            margin.len()
        )
    )?;
    setup.compare(
        "clEnqueueCopyImageToBuffer",
        &expected,
        &device.read(buffer.raw, expected.len())?,
    )
}

fn copy_from_buffer(device: &Device, shape: &Shape) -> Check {
    let (mut setup, margin) =
        (Setup::new(device, shape, false)?, vec![Host::BLANK; 3 * shape.pixel.size]);
    let buffer = device.buffer(&[&margin[..], &setup.incoming()].concat())?;
    let (image, origin, region) = setup.arguments();
    enqueue!(
        device.api,
        clEnqueueCopyBufferToImage(
            device.queue.raw,
            buffer.raw,
            image,
            margin.len(),
            origin,
            region
        )
    )?;
    setup.check_image(device, "clEnqueueCopyBufferToImage")
}

/// Each colour becomes the right pixel.
fn fill_colors(device: &Device, shape: &Shape) -> Check {
    let image = shape.create(device, &tame_pixels(shape, 0))?;
    let colors: Vec<_> =
        (0..colors::WRITTEN).map(|index| colors::to_write(shape.pixel, index)).collect();
    for (color, origin) in colors.iter().zip(positions(shape.kind.size)) {
        let (color, region) = (color.as_ptr().cast(), [1usize; 3]);
        enqueue!(
            device.api,
            clEnqueueFillImage(
                device.queue.raw,
                image.memory.raw,
                color,
                origin.as_ptr(),
                region.as_ptr()
            )
        )?;
    }
    let stored = shape.read(device, &image)?;
    tolerance::check_writes(
        "clEnqueueFillImage",
        shape.pixel,
        false,
        colors.into_iter().zip(stored.chunks(shape.pixel.size)),
    )
}

/// The region is filled, and nothing else. The colour is zero, which no conversion gets wrong.
fn fill_region(device: &Device, shape: &Shape) -> Check {
    let (mut setup, color) = (Setup::new(device, shape, false)?, [0u32; 4]);
    let zeros = vec![0; setup.host.byte_len()];
    copy_region(
        (&mut setup.pixels, &shape.layout, setup.origin),
        (&zeros, &setup.host, [0; 3]),
        setup.region,
    );
    let (image, origin, region) = setup.arguments();
    enqueue!(
        device.api,
        clEnqueueFillImage(device.queue.raw, image, color.as_ptr().cast(), origin, region)
    )?;
    setup.check_image(device, "clEnqueueFillImage")
}

/// With `over_host`, the image lies in padded host memory, which the mapping must point into.
fn map(device: &Device, shape: &Shape, over_host: bool) -> Check {
    let (command, whole) = ("clEnqueueMapImage", shape.host_layout(shape.kind.size, true));
    let host = Host::new(&shape.spread(&tame_pixels(shape, 0), [0; 3], &whole));
    let mut setup = Setup::new(device, shape, false)?;
    if over_host {
        setup.image = shape.create_over(
            device,
            CL_MEM_USE_HOST_PTR,
            host.pointer(),
            shape.pitches(&whole),
        )?;
    }
    let ((image, origin, region), queue, flags) =
        (setup.arguments(), device.queue.raw, CL_MAP_READ | CL_MAP_WRITE);
    let (mut row, mut slice) = (usize::MAX, usize::MAX);
    let pointer = get!(
        device.api,
        clEnqueueMapImage(
            queue,
            image,
            CL_TRUE,
            flags,
            origin,
            region,
            &raw mut row,
            &raw mut slice,
            0,
            null(),
            null_mut()
        )
    )?;
    setup.pitches = (row, slice);

    let text = "A mapping comes with the pitches of its memory, which is the host's own under CL_MEM_USE_HOST_PTR.";
    let rule = Rule::new(
        "clEnqueueMapImage gives the wrong pitches or pointer",
        text,
        Link::Command(command),
    );
    let input = format!("{shape}, mapped at {:?}", setup.origin);
    let mut use_mapping = || {
        // Each row's offset in the mapping. The layers of a 1D array are a slice apart.
        let step = if shape.kind.dimensions == 1 { slice } else { row };
        let len = setup.region[0] * shape.pixel.size;
        // Only for a buffer image does the specification leave the slice pitch open.
        let no_slice = slice == 0 || shape.kind.image_type == MemObjectType::IMAGE1D_BUFFER;
        // With one row to a slice, the row pitch leads nowhere, and need only be written.
        let has_rows = shape.kind.dimensions > 1;
        let possible = (if has_rows { len } else { 0 }..1 << 24).contains(&row)
            && if shape.kind.has_slices() { (len..1 << 28).contains(&slice) } else { no_slice };
        if !possible {
            let show =
                |pitch| if pitch == usize::MAX { "nothing".into() } else { format!("{pitch}") };
            let slices = if shape.kind.has_slices() {
                "a slice pitch that holds a slice"
            } else {
                "a slice pitch of 0"
            };
            return Err(rule.broken(
                &input,
                format_args!("a row pitch that holds {len} bytes, and {slices}"),
                format_args!("{} and {}", show(row), show(slice)),
            ));
        }
        if over_host {
            let offset = (pointer as isize).wrapping_sub(host.pointer() as isize);
            let expected =
                (whole.offset(setup.origin).map(usize::cast_signed), shape.pitches(&whole));
            rule.expect(
                format_args!("{input}: the offset in host memory, and the pitches"),
                expected,
                (Some(offset), (if has_rows { row } else { whole.row_pitch() }, slice)),
            )?;
        }
        let rows: Vec<_> = positions([1, setup.region[1], setup.region[2]])
            .map(|[_, y, z]| pointer.cast::<u8>().wrapping_add(y * step + z * slice))
            .collect();
        let seen: Vec<_> = rows.iter().flat_map(|&row| raw::peek(row, len)).collect();
        setup.compare(command, &setup.outgoing(), &seen)?;
        rows.iter()
            .zip(setup.incoming().chunks(len))
            .for_each(|(&row, bytes)| raw::poke(row, bytes));
        Ok(())
    };
    let used = use_mapping();
    let unmapped = enqueue!(device.api, clEnqueueUnmapMemObject(queue, image, pointer))
        .and_then(|()| device.finish());
    used.and(unmapped)?;
    setup.check_image(device, command)
}
