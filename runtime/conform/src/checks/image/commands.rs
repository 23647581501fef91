//! Creations, reads, writes, copies and fills move the right pixels of an image, and no others.

use std::ptr::{null, null_mut};

use clspec::sys::CL_TRUE;
use clspec::{Buffer, Image, MemFlags};

use super::colors::{self, Color, ordinary_pixels};
use super::kind::positions;
use super::setup::{Place, Setup, expect_pixels, host_pixels, inner_region};
use super::shape::Shape;

use super::writes::{Conversion, check_writes};
use crate::device::Device;
use crate::progress::{announce_input, not_required};
use crate::rule::{Check, expect_success};
use crate::under_test::guarded::{BLANK, GuardedBytes};

pub(super) fn create(device: &Device, shape: &Shape, flag: MemFlags, padded: bool) -> Check {
    let host = host_pixels(shape, flag, padded);
    let input = format!("{shape}: host memory with pitches {:?}, read back", host.pitches);
    announce_input(&input);
    let created = shape.create(device, Some(host))?;
    let actual = shape.pixels_of(device, &created.adopt(device)?)?;
    expect_pixels(shape, "clCreateImage", input, &ordinary_pixels(shape, 0), &actual)
}

pub(super) fn read(device: &Device, shape: &Shape, padded: bool) -> Check {
    let setup = Setup::new(device, shape, "clEnqueueReadImage", padded)?;
    let expected = setup.outgoing();
    let host = GuardedBytes::blank(expected.len());
    // SAFETY: the region lies in the image, `host` has room for it at these pitches, and the call blocks.
    let status = unsafe {
        device.api.clEnqueueReadImage(
            device.queue.as_raw(),
            setup.image.as_raw(),
            CL_TRUE,
            setup.origin.as_ptr(),
            setup.region.as_ptr(),
            setup.pitches.row,
            setup.pitches.slice,
            host.pointer(),
            0,
            null(),
            null_mut(),
        )
    };
    expect_success(setup.command, status)?;
    setup.compare(&expected, &host.after(setup.command)?)
}

pub(super) fn write(device: &Device, shape: &Shape, padded: bool) -> Check {
    let mut setup = Setup::new(device, shape, "clEnqueueWriteImage", padded)?;
    let host = GuardedBytes::new(&setup.incoming());
    // SAFETY: the region lies in the image, `host` holds it at these pitches, and the call blocks.
    let status = unsafe {
        device.api.clEnqueueWriteImage(
            device.queue.as_raw(),
            setup.image.as_raw(),
            CL_TRUE,
            setup.origin.as_ptr(),
            setup.region.as_ptr(),
            setup.pitches.row,
            setup.pitches.slice,
            host.pointer(),
            0,
            null(),
            null_mut(),
        )
    };
    expect_success(setup.command, status)?;
    setup.check_image(device)
}

pub(super) fn copy(device: &Device, from: &Shape, to: &Shape) -> Check {
    let source_pixels = ordinary_pixels(from, 1);
    let source = from.image_of(device, &source_pixels)?;
    let mut target = Setup::new(device, to, "clEnqueueCopyImage", false)?;
    // Between types, only the axes that mean the same on both sides have more than one step.
    let shared_axes = if from.kind.name == to.kind.name {
        3
    } else {
        from.kind.dimensions.min(to.kind.dimensions)
    };
    for (axis, side) in target.region.iter_mut().enumerate() {
        *side = if axis < shared_axes { inner_region(from)[axis].min(*side) } else { 1 };
    }
    let origin: [usize; 3] = std::array::from_fn(|axis| from.kind.size[axis] - target.region[axis]);
    target.expect_part_to_become(Place { bytes: &source_pixels, layout: &from.layout, origin });
    announce_input(format_args!("{}, from {origin:?} of {from}", target.input()));
    // SAFETY: the region lies in both images, and no memory of the host is involved.
    let status = unsafe {
        device.api.clEnqueueCopyImage(
            device.queue.as_raw(),
            source.as_raw(),
            target.image.as_raw(),
            origin.as_ptr(),
            target.origin.as_ptr(),
            target.region.as_ptr(),
            0,
            null(),
            null_mut(),
        )
    };
    expect_success(target.command, status)?;
    target.check_image(device)
}

/// The bytes of a buffer that lie around the pixels of a copy.
fn margin(shape: &Shape) -> Vec<u8> {
    vec![BLANK; 3 * shape.pixel.size]
}

pub(super) fn copy_to_buffer(device: &Device, shape: &Shape) -> Check {
    let setup = Setup::new(device, shape, "clEnqueueCopyImageToBuffer", false)?;
    let margin = margin(shape);
    let expected = [&margin[..], &setup.outgoing(), &margin].concat();
    let buffer = Buffer::from_slice(device.context(), &vec![BLANK; expected.len()])?;
    // SAFETY: the region lies in the image, and the buffer has room for it after the margin.
    let status = unsafe {
        device.api.clEnqueueCopyImageToBuffer(
            device.queue.as_raw(),
            setup.image.as_raw(),
            buffer.as_raw(),
            setup.origin.as_ptr(),
            setup.region.as_ptr(),
            margin.len(),
            0,
            null(),
            null_mut(),
        )
    };
    expect_success(setup.command, status)?;
    setup.compare(&expected, &device.contents(&buffer)?)
}

pub(super) fn copy_from_buffer(device: &Device, shape: &Shape) -> Check {
    let mut setup = Setup::new(device, shape, "clEnqueueCopyBufferToImage", false)?;
    let margin = margin(shape);
    let buffer = Buffer::from_slice(device.context(), &[&margin[..], &setup.incoming()].concat())?;
    // SAFETY: the region lies in the image, and the buffer holds it after the margin.
    let status = unsafe {
        device.api.clEnqueueCopyBufferToImage(
            device.queue.as_raw(),
            buffer.as_raw(),
            setup.image.as_raw(),
            margin.len(),
            setup.origin.as_ptr(),
            setup.region.as_ptr(),
            0,
            null(),
            null_mut(),
        )
    };
    expect_success(setup.command, status)?;
    setup.check_image(device)
}

fn fill(
    device: &Device,
    image: &Image,
    color: &Color,
    origin: [usize; 3],
    region: [usize; 3],
) -> Check {
    // SAFETY: a colour is 16 bytes, and the driver checks the region against the image.
    let status = unsafe {
        device.api.clEnqueueFillImage(
            device.queue.as_raw(),
            image.as_raw(),
            color.as_ptr().cast(),
            origin.as_ptr(),
            region.as_ptr(),
            0,
            null(),
            null_mut(),
        )
    };
    expect_success("clEnqueueFillImage", status)
}

/// Each colour becomes the right pixel.
pub(super) fn fill_colors(device: &Device, shape: &Shape, conversion: Conversion) -> Check {
    // Only the reference page of OpenCL 2.1 refers a fill to the rules for kernels.
    if conversion == Conversion::LikeWriteImage
        && (device.version.major(), device.version.minor()) != (2, 1)
    {
        not_required("the specification does not say how a fill rounds or saturates");
    }
    let image = shape.image_of(device, &ordinary_pixels(shape, 0))?;
    let colors: Vec<_> =
        (0..colors::WRITTEN).map(|index| colors::to_write(shape.pixel, index)).collect();
    announce_input(format_args!(
        "{shape}: a fill of one pixel with each of {} colours",
        colors.len()
    ));
    for (color, origin) in colors.iter().zip(positions(shape.kind.size)) {
        fill(device, &image, color, origin, [1; 3])?;
    }
    let stored = shape.pixels_of(device, &image)?;
    check_writes("clEnqueueFillImage", shape.pixel, conversion, &colors, &stored)
}

/// The region is filled, and nothing else. The colour is zero, which no conversion gets wrong.
pub(super) fn fill_region(device: &Device, shape: &Shape) -> Check {
    let mut setup = Setup::new(device, shape, "clEnqueueFillImage", false)?;
    let layout = setup.host_layout;
    setup.expect_part_to_become(Place {
        bytes: &vec![0; layout.byte_len()],
        layout: &layout,
        origin: [0; 3],
    });
    fill(device, &setup.image, &[0; 4], setup.origin, setup.region)?;
    setup.check_image(device)
}
