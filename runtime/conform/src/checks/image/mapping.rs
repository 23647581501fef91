//! A mapping of part of an image has the right pitches and pixels, and what is written to it reaches the image.

use std::ptr::{null, null_mut};

use clspec::sys::{CL_MAP_READ, CL_MAP_WRITE, CL_TRUE};
use clspec::{MemFlags, MemObjectType};

use super::kind::positions;
use super::setup::{Setup, host_pixels};
use super::shape::{HostPixels, Pitches, Shape};
use crate::device::Device;
use crate::rule::{Check, Link, Rule, UNWRITTEN, expect_pointer, expect_success};

const COMMAND: &str = "clEnqueueMapImage";
/// What a pitch holds before the call.
const NO_PITCH: usize = usize::MAX;
/// No pitch of these small images is this large, so one that is must not be followed.
const MAX_ROW_PITCH: usize = 1 << 24;
const MAX_SLICE_PITCH: usize = 1 << 28;

pub(super) fn of_device_memory(device: &Device, shape: &Shape) -> Check {
    check(device, shape, Setup::new(device, shape, COMMAND, false)?, None)
}

/// The image lies in padded host memory, which the mapping must point into.
pub(super) fn of_host_memory(device: &Device, shape: &Shape) -> Check {
    let created = shape.create(device, Some(host_pixels(shape, MemFlags::USE_HOST_PTR, true)))?;
    let setup = Setup::with_image(shape, COMMAND, created.adopt(device)?, false);
    check(device, shape, setup, created.host.as_ref())
}

fn check(device: &Device, shape: &Shape, mut setup: Setup<'_>, host: Option<&HostPixels>) -> Check {
    let queue = device.queue.as_raw();
    let image = setup.image.as_raw();
    let mut pitches = Pitches { row: NO_PITCH, slice: NO_PITCH };
    let mut status = UNWRITTEN;
    // SAFETY: the region lies in the image, and the pitches and the status outlive the call.
    let pointer = unsafe {
        device.api.clEnqueueMapImage(
            queue,
            image,
            CL_TRUE,
            CL_MAP_READ | CL_MAP_WRITE,
            setup.origin.as_ptr(),
            setup.region.as_ptr(),
            &raw mut pitches.row,
            &raw mut pitches.slice,
            0,
            null(),
            null_mut(),
            &raw mut status,
        )
    };
    expect_pointer(COMMAND, status, pointer)?;
    setup.pitches = pitches;

    let used = check_pitches(shape, &setup)
        .and_then(|()| {
            host.map_or(Ok(()), |host| check_lies_in_host(shape, &setup, host, pointer as usize))
        })
        // SAFETY: a blocking map of the region has given this pointer, and its pitches have been found possible.
        .and_then(|()| unsafe { read_and_write(shape, &mut setup, pointer.cast()) });
    // SAFETY: this is the pointer that the map returned, and it is not used again.
    let status =
        unsafe { device.api.clEnqueueUnmapMemObject(queue, image, pointer, 0, null(), null_mut()) };
    let unmapped = expect_success("clEnqueueUnmapMemObject", status)
        .and_then(|()| Ok(device.queue.finish()?));
    used.and(unmapped)?;
    setup.check_image(device)
}

fn rule() -> Rule {
    let text = "A mapping comes with the pitches of its memory, which is the host's own under CL_MEM_USE_HOST_PTR.";
    Rule::new("clEnqueueMapImage gives the wrong pitches or pointer", text, Link::Command(COMMAND))
}

fn check_pitches(shape: &Shape, setup: &Setup<'_>) -> Check {
    let Pitches { row, slice } = setup.pitches;
    let row_len = setup.region[0] * shape.pixel.size;
    // With one row to a slice, the row pitch leads nowhere, and need only be written.
    let least_row = if shape.kind.dimensions > 1 { row_len } else { 0 };
    let (slice_fits, wanted_slice) = if shape.kind.has_slices() {
        ((row_len..MAX_SLICE_PITCH).contains(&slice), "a slice pitch that holds a slice")
    } else {
        // Only for a buffer image does the specification leave the slice pitch open.
        (slice == 0 || shape.kind.image_type == MemObjectType::IMAGE1D_BUFFER, "a slice pitch of 0")
    };
    if slice_fits && (least_row..MAX_ROW_PITCH).contains(&row) {
        return Ok(());
    }
    let show = |pitch| if pitch == NO_PITCH { "nothing".into() } else { format!("{pitch}") };
    Err(rule().broken(
        format_args!("{shape}, mapped at {:?}", setup.origin),
        format_args!("a row pitch that holds {row_len} bytes, and {wanted_slice}"),
        format_args!("{} and {}", show(row), show(slice)),
    ))
}

fn check_lies_in_host(
    shape: &Shape,
    setup: &Setup<'_>,
    host: &HostPixels,
    address: usize,
) -> Check {
    let layout = shape.host_layout(shape.kind.size, true);
    let expected_offset = layout.offset(setup.origin).expect("the origin is inside").cast_signed();
    let offset = address.wrapping_sub(host.bytes.pointer() as usize).cast_signed();
    let mut pitches = setup.pitches;
    if shape.kind.dimensions == 1 {
        pitches.row = host.pitches.row;
    }
    let input = format!(
        "{shape}, mapped at {:?}: the offset in host memory, and the pitches",
        setup.origin
    );
    rule().expect(input, (expected_offset, host.pitches), (offset, pitches))
}

/// Compares the mapped pixels, and then replaces them.
///
/// # Safety
///
/// `start` is a mapping of the setup's region for reading and writing, at the setup's pitches.
unsafe fn read_and_write(shape: &Shape, setup: &mut Setup<'_>, start: *mut u8) -> Check {
    let Pitches { row, slice } = setup.pitches;
    // The layers of a 1D array are a slice apart.
    let y_step = if shape.kind.dimensions == 1 { slice } else { row };
    let row_len = setup.region[0] * shape.pixel.size;
    let rows: Vec<_> = positions([1, setup.region[1], setup.region[2]])
        .map(|[_, y, z]| start.wrapping_add(y * y_step + z * slice))
        .collect();
    let mut seen = Vec::new();
    for &row in &rows {
        // SAFETY: the row is one of the mapped region's.
        seen.extend_from_slice(unsafe { std::slice::from_raw_parts(row, row_len) });
    }
    setup.compare(&setup.outgoing(), &seen)?;
    for (row, pixels) in rows.into_iter().zip(setup.incoming().chunks(row_len)) {
        // SAFETY: the row is one of the mapped region's, and `pixels` is no longer than it.
        unsafe { row.copy_from(pixels.as_ptr(), pixels.len()) };
    }
    Ok(())
}
