//! `buffer/COMMAND/...`: commands move the right bytes of a buffer or a sub-buffer, and no others.

use std::ops::Range;
use std::ptr::{null, null_mut};

use clspec::Buffer;
use clspec::sys::*;

use crate::device::Device;
use crate::plan::Plan;
use crate::progress::announce_input;
use crate::rule::{Check, Link, Rule, UNWRITTEN, expect_pointer, expect_success};
use crate::under_test::guarded::{BLANK, GuardedBytes};

/// The size of every buffer that a command is given, and of the host's side of a rectangle.
const LEN: usize = 2048;
/// The bytes that a command works on, unless it takes a rectangle.
const PART: Range<usize> = 256..768;
/// Where a copy puts `PART`.
const COPY_TARGET: usize = 1001;

/// The size of every rectangle.
const REGION: [usize; 3] = [5, 3, 2];
/// Where the rectangle lies in the buffer under test.
const IN_BUFFER: Placement = Placement { origin: [3, 2, 1], row_pitch: 16, slice_pitch: 128 };
/// Where it lies in the host's memory, or in the source of a copy.
const ELSEWHERE: Placement = Placement { origin: [1, 4, 2], row_pitch: 24, slice_pitch: 240 };

#[derive(Debug)]
struct Placement {
    origin: [usize; 3],
    row_pitch: usize,
    slice_pitch: usize,
}

impl Placement {
    fn rows(&self) -> Vec<Range<usize>> {
        let [x, first_row, first_slice] = self.origin;
        let mut rows = Vec::new();
        for z in first_slice..first_slice + REGION[2] {
            for y in first_row..first_row + REGION[1] {
                let start = x + y * self.row_pitch + z * self.slice_pitch;
                rows.push(start..start + REGION[0]);
            }
        }
        rows
    }
}

fn copy_rectangle(target: &mut [u8], to: &Placement, source: &[u8], from: &Placement) {
    for (to, from) in to.rows().into_iter().zip(from.rows()) {
        target[to].copy_from_slice(&source[from]);
    }
}

fn random_bytes(seed: u64, len: usize) -> Vec<u8> {
    let mut bytes = vec![0; len];
    fastrand::Rng::with_seed(seed).fill(&mut bytes);
    bytes
}

/// A command under test, and the buffer of `LEN` bytes that it is given.
struct Trial<'a> {
    device: &'a Device,
    command: &'static str,
    queue: cl_command_queue,
    buffer: cl_mem,
    /// What the buffer holds at first. A step makes the same change here as its command should.
    expected: &'a mut [u8],
}

type Step = fn(&mut Trial<'_>) -> Check;

const STEPS: [(&str, Step); 7] = [
    ("clEnqueueReadBuffer", read),
    ("clEnqueueWriteBuffer", write),
    ("clEnqueueCopyBuffer", copy),
    ("clEnqueueReadBufferRect", read_rect),
    ("clEnqueueWriteBufferRect", write_rect),
    ("clEnqueueCopyBufferRect", copy_rect),
    ("clEnqueueMapBuffer", map),
];

pub(super) fn plan(_: &Device, plan: &mut Plan) {
    for (kind, is_sub_buffer) in [("buffer", false), ("sub_buffer", true)] {
        for (command, step) in STEPS {
            plan.add(format!("buffer/{command}/{kind}"), move |device| {
                check(device, command, is_sub_buffer, step)
            });
        }
        for pattern_size in (0..8).map(|power| 1 << power) {
            plan.add(
                format!("buffer/clEnqueueFillBuffer/{kind}/pattern_{pattern_size}"),
                move |device| {
                    check(device, "clEnqueueFillBuffer", is_sub_buffer, |trial| {
                        fill(trial, pattern_size)
                    })
                },
            );
        }
    }
}

fn rule(command: &'static str) -> Rule {
    let text = "A command moves the bytes that its arguments describe, and leaves the rest.";
    Rule::new(format!("{command} moves the wrong bytes"), text, Link::Command(command))
}

fn check(
    device: &Device,
    command: &'static str,
    is_sub_buffer: bool,
    step: impl Fn(&mut Trial<'_>) -> Check,
) -> Check {
    let origin = if is_sub_buffer { device.alignment() } else { 0 };
    let input = format!("{LEN} bytes that start at {origin} in their buffer");
    if command.ends_with("Rect") {
        announce_input(format_args!(
            "{command} on {input}: {REGION:?} bytes, {IN_BUFFER:?} and {ELSEWHERE:?}"
        ));
    } else {
        announce_input(format_args!("{command} on {input}: bytes {PART:?}"));
    }
    let mut bytes = random_bytes(1, LEN + 2 * origin);
    let whole = Buffer::from_slice(device.context(), &bytes)?;
    let part = if is_sub_buffer { whole.sub_buffer(origin..origin + LEN)? } else { whole.clone() };
    let expected = &mut bytes[origin..origin + LEN];
    step(&mut Trial {
        device,
        command,
        queue: device.queue.as_raw(),
        buffer: part.as_raw(),
        expected,
    })?;
    device.queue.finish()?;
    rule(command).expect_bytes(input, &bytes, &device.contents(&whole)?)
}

fn read(trial: &mut Trial<'_>) -> Check {
    let Trial { device, command, queue, buffer, .. } = *trial;
    let host = GuardedBytes::blank(PART.len());
    // SAFETY: `host` has room for the part, and the call blocks.
    let status = unsafe {
        device.api.clEnqueueReadBuffer(
            queue,
            buffer,
            CL_TRUE,
            PART.start,
            PART.len(),
            host.pointer(),
            0,
            null(),
            null_mut(),
        )
    };
    expect_success(command, status)?;
    rule(command).expect_bytes(
        format_args!("bytes {PART:?}"),
        &trial.expected[PART],
        &host.after(command)?,
    )
}

fn write(trial: &mut Trial<'_>) -> Check {
    let Trial { device, command, queue, buffer, .. } = *trial;
    trial.expected[PART].copy_from_slice(&random_bytes(2, PART.len()));
    let host = GuardedBytes::new(&trial.expected[PART]);
    // SAFETY: `host` holds the part, and the call blocks.
    let status = unsafe {
        device.api.clEnqueueWriteBuffer(
            queue,
            buffer,
            CL_TRUE,
            PART.start,
            PART.len(),
            host.pointer(),
            0,
            null(),
            null_mut(),
        )
    };
    expect_success(command, status)
}

fn copy(trial: &mut Trial<'_>) -> Check {
    let Trial { device, command, queue, buffer, .. } = *trial;
    trial.expected.copy_within(PART, COPY_TARGET);
    // SAFETY: both ranges lie in the buffer, and no memory of the host is involved.
    let status = unsafe {
        device.api.clEnqueueCopyBuffer(
            queue,
            buffer,
            buffer,
            PART.start,
            COPY_TARGET,
            PART.len(),
            0,
            null(),
            null_mut(),
        )
    };
    expect_success(command, status)
}

fn fill(trial: &mut Trial<'_>, pattern_size: usize) -> Check {
    let Trial { device, command, queue, buffer, .. } = *trial;
    let pattern = random_bytes(3, pattern_size);
    for chunk in trial.expected[PART].chunks_mut(pattern_size) {
        chunk.copy_from_slice(&pattern);
    }
    let host = GuardedBytes::new(&pattern);
    // SAFETY: `host` holds the pattern, and lives until the queue is finished.
    let status = unsafe {
        device.api.clEnqueueFillBuffer(
            queue,
            buffer,
            host.pointer(),
            pattern_size,
            PART.start,
            PART.len(),
            0,
            null(),
            null_mut(),
        )
    };
    expect_success(command, status)?;
    Ok(device.queue.finish()?)
}

fn read_rect(trial: &mut Trial<'_>) -> Check {
    let Trial { device, command, queue, buffer, .. } = *trial;
    let host = GuardedBytes::blank(LEN);
    // SAFETY: the rectangle lies within `LEN` bytes on both sides, and the call blocks.
    let status = unsafe {
        device.api.clEnqueueReadBufferRect(
            queue,
            buffer,
            CL_TRUE,
            IN_BUFFER.origin.as_ptr(),
            ELSEWHERE.origin.as_ptr(),
            REGION.as_ptr(),
            IN_BUFFER.row_pitch,
            IN_BUFFER.slice_pitch,
            ELSEWHERE.row_pitch,
            ELSEWHERE.slice_pitch,
            host.pointer(),
            0,
            null(),
            null_mut(),
        )
    };
    expect_success(command, status)?;
    let mut expected = vec![BLANK; LEN];
    copy_rectangle(&mut expected, &ELSEWHERE, trial.expected, &IN_BUFFER);
    let input = format_args!("{REGION:?} bytes from {:?}", IN_BUFFER.origin);
    rule(command).expect_bytes(input, &expected, &host.after(command)?)
}

fn write_rect(trial: &mut Trial<'_>) -> Check {
    let Trial { device, command, queue, buffer, .. } = *trial;
    let source = random_bytes(4, LEN);
    copy_rectangle(trial.expected, &IN_BUFFER, &source, &ELSEWHERE);
    let host = GuardedBytes::new(&source);
    // SAFETY: the rectangle lies within `LEN` bytes on both sides, and the call blocks.
    let status = unsafe {
        device.api.clEnqueueWriteBufferRect(
            queue,
            buffer,
            CL_TRUE,
            IN_BUFFER.origin.as_ptr(),
            ELSEWHERE.origin.as_ptr(),
            REGION.as_ptr(),
            IN_BUFFER.row_pitch,
            IN_BUFFER.slice_pitch,
            ELSEWHERE.row_pitch,
            ELSEWHERE.slice_pitch,
            host.pointer(),
            0,
            null(),
            null_mut(),
        )
    };
    expect_success(command, status)
}

fn copy_rect(trial: &mut Trial<'_>) -> Check {
    let Trial { device, command, queue, buffer, .. } = *trial;
    let source = random_bytes(5, LEN);
    copy_rectangle(trial.expected, &IN_BUFFER, &source, &ELSEWHERE);
    let source = Buffer::from_slice(device.context(), &source)?;
    // SAFETY: the rectangle lies within both buffers, and the driver keeps the source until the copy has ended.
    let status = unsafe {
        device.api.clEnqueueCopyBufferRect(
            queue,
            source.as_raw(),
            buffer,
            ELSEWHERE.origin.as_ptr(),
            IN_BUFFER.origin.as_ptr(),
            REGION.as_ptr(),
            ELSEWHERE.row_pitch,
            ELSEWHERE.slice_pitch,
            IN_BUFFER.row_pitch,
            IN_BUFFER.slice_pitch,
            0,
            null(),
            null_mut(),
        )
    };
    expect_success(command, status)
}

fn map(trial: &mut Trial<'_>) -> Check {
    let Trial { device, command, queue, buffer, .. } = *trial;
    let flags = CL_MAP_READ | CL_MAP_WRITE;
    let mut status = UNWRITTEN;
    // SAFETY: the part lies in the buffer, and `status` outlives the call.
    let pointer = unsafe {
        device.api.clEnqueueMapBuffer(
            queue,
            buffer,
            CL_TRUE,
            flags,
            PART.start,
            PART.len(),
            0,
            null(),
            null_mut(),
            &raw mut status,
        )
    };
    expect_pointer(command, status, pointer)?;
    // SAFETY: a blocking map of the part has succeeded, for reading and writing, and nothing else uses the buffer.
    let mapped = unsafe { std::slice::from_raw_parts_mut(pointer.cast::<u8>(), PART.len()) };
    rule(command).expect_bytes(format_args!("bytes {PART:?}"), &trial.expected[PART], mapped)?;
    trial.expected[PART].copy_from_slice(&random_bytes(6, PART.len()));
    mapped.copy_from_slice(&trial.expected[PART]);
    // SAFETY: this is the pointer that the map returned, and `mapped` is not used again.
    let status = unsafe {
        device.api.clEnqueueUnmapMemObject(queue, buffer, pointer, 0, null(), null_mut())
    };
    expect_success("clEnqueueUnmapMemObject", status)
}
