//! `buffer/COMMAND/...`: commands move the right bytes of a buffer or a sub-buffer, and no others.

use std::ptr::{null, null_mut};

use clspec_api::sys::*;

use crate::case::{Check, Link, Plan, Rule};
use crate::raw::{self, Device, Host, Memory};

const LEN: usize = 2048;
const PART: std::ops::Range<usize> = 256..768;

/// A rectangle's size, and its origin and pitches on each side.
const REGION: [usize; 3] = [5, 3, 2];
const NEAR: Side = Side { origin: [3, 2, 1], row: 16, slice: 128 };
const FAR: Side = Side { origin: [1, 4, 2], row: 24, slice: 240 };

struct Side {
    origin: [usize; 3],
    row: usize,
    slice: usize,
}

impl Side {
    fn rows(&self) -> impl Iterator<Item = std::ops::Range<usize>> {
        let [x, y, z] = self.origin;
        let starts = (z..z + REGION[2])
            .flat_map(move |z| (y..y + REGION[1]).map(move |y| x + y * self.row + z * self.slice));
        starts.map(|start| start..start + REGION[0])
    }
}

fn copy_rect(target: &mut [u8], to: &Side, source: &[u8], from: &Side) {
    to.rows().zip(from.rows()).for_each(|(to, from)| target[to].copy_from_slice(&source[from]));
}

fn noise(seed: u64, len: usize) -> Vec<u8> {
    let mut bytes = vec![0; len];
    fastrand::Rng::with_seed(seed).fill(&mut bytes);
    bytes
}

/// Runs a command on the buffer, and makes the same change to `bytes`, which starts as its contents.
type Step = fn(&Device, &Memory, &mut [u8]) -> Check;

pub(super) fn plan(_: &Device, plan: &mut Plan) {
    let steps: [(&str, Step); 7] = [
        ("clEnqueueReadBuffer", read),
        ("clEnqueueWriteBuffer", write),
        ("clEnqueueCopyBuffer", copy),
        ("clEnqueueReadBufferRect", read_rect),
        ("clEnqueueWriteBufferRect", write_rect),
        ("clEnqueueCopyBufferRect", copy_rectangle),
        ("clEnqueueMapBuffer", map),
    ];
    for (kind, sub) in [("buffer", false), ("sub_buffer", true)] {
        for (command, step) in steps {
            plan.add(format!("buffer/{command}/{kind}"), move |device| {
                check(device, command, sub, step)
            });
        }
        for size in (0..8).map(|power| 1 << power) {
            plan.add(format!("buffer/clEnqueueFillBuffer/{kind}/pattern_{size}"), move |device| {
                check(device, "clEnqueueFillBuffer", sub, |device, buffer, bytes| {
                    fill(device, buffer, bytes, size)
                })
            });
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
    sub: bool,
    step: impl Fn(&Device, &Memory, &mut [u8]) -> Check,
) -> Check {
    let origin = if sub { device.alignment() } else { 0 };
    let mut bytes = noise(1, LEN + 2 * origin);
    let whole = device.buffer(&bytes)?;
    let part = sub.then(|| device.sub_buffer(whole.raw, 0, origin, LEN)).transpose()?;
    step(device, part.as_ref().unwrap_or(&whole), &mut bytes[origin..origin + LEN])?;
    device.finish()?;
    let input = format_args!("{LEN} bytes that start at {origin} in their buffer");
    rule(command).expect_bytes(input, &bytes, &device.read(whole.raw, bytes.len())?)
}

fn read(device: &Device, buffer: &Memory, bytes: &mut [u8]) -> Check {
    let (command, host) = ("clEnqueueReadBuffer", Host::blank(PART.len()));
    enqueue!(
        device.api,
        clEnqueueReadBuffer(
            device.queue.raw,
            buffer.raw,
            CL_TRUE,
            PART.start,
            PART.len(),
            host.pointer()
        )
    )?;
    rule(command).expect_bytes(format_args!("bytes {PART:?}"), &bytes[PART], &host.after(command)?)
}

fn write(device: &Device, buffer: &Memory, bytes: &mut [u8]) -> Check {
    bytes[PART].copy_from_slice(&noise(2, PART.len()));
    let host = Host::new(&bytes[PART]);
    enqueue!(
        device.api,
        clEnqueueWriteBuffer(
            device.queue.raw,
            buffer.raw,
            CL_TRUE,
            PART.start,
            PART.len(),
            host.pointer()
        )
    )
}

fn copy(device: &Device, buffer: &Memory, bytes: &mut [u8]) -> Check {
    bytes.copy_within(PART, 1001);
    enqueue!(
        device.api,
        clEnqueueCopyBuffer(device.queue.raw, buffer.raw, buffer.raw, PART.start, 1001, PART.len())
    )
}

fn fill(device: &Device, buffer: &Memory, bytes: &mut [u8], size: usize) -> Check {
    let pattern = noise(3, size);
    bytes[PART].chunks_mut(size).for_each(|chunk| chunk.copy_from_slice(&pattern));
    let host = Host::new(&pattern);
    enqueue!(
        device.api,
        clEnqueueFillBuffer(
            device.queue.raw,
            buffer.raw,
            host.pointer(),
            size,
            PART.start,
            PART.len()
        )
    )?;
    device.finish()
}

fn read_rect(device: &Device, buffer: &Memory, bytes: &mut [u8]) -> Check {
    let (command, host, mut expected) =
        ("clEnqueueReadBufferRect", Host::blank(LEN), vec![Host::BLANK; LEN]);
    let (queue, near, far, region) =
        (device.queue.raw, NEAR.origin.as_ptr(), FAR.origin.as_ptr(), REGION.as_ptr());
    enqueue!(
        device.api,
        clEnqueueReadBufferRect(
            queue,
            buffer.raw,
            CL_TRUE,
            near,
            far,
            region,
            NEAR.row,
            NEAR.slice,
            FAR.row,
            FAR.slice,
            host.pointer()
        )
    )?;
    copy_rect(&mut expected, &FAR, bytes, &NEAR);
    rule(command).expect_bytes(
        format_args!("{REGION:?} bytes from {:?}", NEAR.origin),
        &expected,
        &host.after(command)?,
    )
}

fn write_rect(device: &Device, buffer: &Memory, bytes: &mut [u8]) -> Check {
    let source = noise(4, LEN);
    copy_rect(bytes, &NEAR, &source, &FAR);
    let host = Host::new(&source);
    let (queue, near, far, region) =
        (device.queue.raw, NEAR.origin.as_ptr(), FAR.origin.as_ptr(), REGION.as_ptr());
    enqueue!(
        device.api,
        clEnqueueWriteBufferRect(
            queue,
            buffer.raw,
            CL_TRUE,
            near,
            far,
            region,
            NEAR.row,
            NEAR.slice,
            FAR.row,
            FAR.slice,
            host.pointer()
        )
    )
}

fn copy_rectangle(device: &Device, buffer: &Memory, bytes: &mut [u8]) -> Check {
    let source = noise(5, LEN);
    copy_rect(bytes, &NEAR, &source, &FAR);
    let source = device.buffer(&source)?;
    let (queue, near, far, region) =
        (device.queue.raw, NEAR.origin.as_ptr(), FAR.origin.as_ptr(), REGION.as_ptr());
    enqueue!(
        device.api,
        clEnqueueCopyBufferRect(
            queue, source.raw, buffer.raw, far, near, region, FAR.row, FAR.slice, NEAR.row,
            NEAR.slice
        )
    )
}

fn map(device: &Device, buffer: &Memory, bytes: &mut [u8]) -> Check {
    let (queue, flags) = (device.queue.raw, CL_MAP_READ | CL_MAP_WRITE);
    let pointer = get!(
        device.api,
        clEnqueueMapBuffer(
            queue,
            buffer.raw,
            CL_TRUE,
            flags,
            PART.start,
            PART.len(),
            0,
            null(),
            null_mut()
        )
    )?;
    let seen = raw::peek(pointer.cast(), PART.len());
    rule("clEnqueueMapBuffer").expect_bytes(format_args!("bytes {PART:?}"), &bytes[PART], &seen)?;
    bytes[PART].copy_from_slice(&noise(6, PART.len()));
    raw::poke(pointer.cast(), &bytes[PART]);
    enqueue!(device.api, clEnqueueUnmapMemObject(queue, buffer.raw, pointer))
}
