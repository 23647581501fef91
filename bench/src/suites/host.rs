//! The safe API beside opencl3, the raw calls, and converting colours before writing them.
#![allow(unsafe_code)]

use std::hint::black_box;
use std::ptr::{null, null_mut};
use std::time::Instant;

use anyhow::{Result, ensure};
use clspec::ErrorCode;
use clspec::image::Image as Pixels;
use clspec::image::kind::D3;
use clspec::prelude::*;
use clspec::sys::{CL_FALSE, CL_TRUE};

use crate::harness::{Bench, Job};
use crate::peers::instant;
use crate::peers::opencl::platform_name;
use crate::table::{Table, Unit};

/// How many nanoseconds an enqueue may add to the raw call.
const ALLOWANCE: f64 = 100.0;

/// A driver that returns at once from transfers, and cannot launch.
const INSTANT: &str = "instant driver";

pub fn run(bench: &Bench) -> Result<Vec<Table>> {
    let mut uploads = Table::new("Colour upload", Unit::Rate("Mpixel/s"));
    let mut getters = Table::new("Getters", Unit::Time("ns"));
    let mut enqueues = Table::new("Enqueues", Unit::Time("ns"));
    for device in Device::all() {
        let platform = device.platform();
        let queue = Queue::new(&device)?;
        let driver = platform_name(platform.dispatch(), platform.as_raw());
        upload(bench, &driver, &queue, &mut uploads)?;
        if *platform != Platform::embedded() {
            get(bench, &driver, &device, &mut getters)?;
        }
        enqueue(bench, &driver, &queue, &mut enqueues)?;
    }
    enqueue(bench, INSTANT, &Queue::new(&instant::device()?)?, &mut enqueues)?;
    Ok(vec![uploads, getters, enqueues])
}

fn upload(bench: &Bench, driver: &str, queue: &Queue, table: &mut Table) -> Result<()> {
    for (name, format, size) in [
        ("half, 100×200×50", ImageFormat::RGBA_HALF_FLOAT, [100, 200, 50]),
        ("half, 256³", ImageFormat::RGBA_HALF_FLOAT, [256; 3]),
        ("RGBA8, 256³", ImageFormat::RGBA_UNORM_INT8, [256; 3]),
    ] {
        let case = format!("{driver}: upload {name}");
        if !bench.wants(&case) {
            continue;
        }
        let mut random = fastrand::Rng::with_seed(1);
        let colors: Vec<_> =
            (0..size.iter().product()).map(|_| [(); 4].map(|()| random.f32())).collect();
        let new = || Image3d::new(queue.context(), format, size);
        let mut images = [new()?, new()?, new()?];
        let ([ours, fresh, reused], mut staging) = (&mut images, Pixels::<D3>::new(format, size)?);
        let seconds = bench.race(&mut [
            Box::new(|| Ok(queue.write_colors(ours, .., &colors)?)) as Job<'_>,
            Box::new(|| {
                Ok(queue.write(
                    fresh,
                    ..,
                    Pixels::<D3>::from_colors(format, size, &colors)?.bytes(),
                )?)
            }),
            Box::new(|| {
                staging.write_colors(&colors)?;
                Ok(queue.write(reused, .., staging.bytes())?)
            }),
        ])?;
        for image in &images {
            let held = queue.start_read(image, .., vec![0u8; staging.bytes().len()])?.wait()?;
            ensure!(held == staging.bytes(), "{case}: the pixels differ");
        }
        let rate = |index: usize| colors.len() as f64 / seconds[index] / 1e6;
        table.row(case, rate(0)).peer("convert, then write", rate(1), Some(1.0)).peer(
            "the same, reusing the copy",
            rate(2),
            Some(1.0),
        );
    }
    Ok(())
}

fn get(bench: &Bench, driver: &str, device: &Device, table: &mut Table) -> Result<()> {
    let peer = opencl3::device::Device::new(device.as_raw().cast());
    let case = |getter: &str| format!("{driver}: getter `{getter}`");
    race_getters(
        bench,
        table,
        case("max_compute_units"),
        || Ok(black_box(device).max_compute_units()?),
        || Ok(black_box(&peer).max_compute_units()?),
    )?;
    race_getters(
        bench,
        table,
        case("name"),
        || Ok(black_box(device).name()?),
        || Ok(black_box(&peer).name()?),
    )?;
    race_getters(
        bench,
        table,
        case("max_work_item_sizes"),
        || Ok(black_box(device).max_work_item_sizes()?),
        || Ok(black_box(&peer).max_work_item_sizes()?),
    )
}

/// Adds a row for one of our getters beside opencl3's, which must give the same answer.
fn race_getters<T: PartialEq>(
    bench: &Bench,
    table: &mut Table,
    case: String,
    ours: impl Fn() -> Result<T>,
    theirs: impl Fn() -> Result<T>,
) -> Result<()> {
    if !bench.wants(&case) {
        return Ok(());
    }
    ensure!(ours()? == theirs()?, "{case}: the answers differ");
    let seconds = bench.race(&mut [
        Box::new(|| ours().map(|answer| _ = black_box(answer))) as Job<'_>,
        Box::new(|| theirs().map(|answer| _ = black_box(answer))),
    ])?;
    table.row(case, seconds[0] * 1e9).peer("opencl3", seconds[1] * 1e9, Some(1.0));
    Ok(())
}

/// One enqueue, which stores its argument in the buffer.
type Store<'a> = &'a mut dyn FnMut(u32) -> Result<()>;

fn enqueue(bench: &Bench, driver: &str, queue: &Queue, table: &mut Table) -> Result<()> {
    let buffer = Buffer::<u32>::new(queue.context(), 1)?;
    let cl = queue.device().platform().dispatch();
    let raw = queue.as_raw();
    let memory = buffer.as_raw();
    let target = &mut buffer.clone();
    let mut race = |name: &str, blocks: bool, stores: [Store<'_>; 2]| -> Result<()> {
        let case = format!("{driver}: enqueue `{name}`");
        if bench.wants(&case) {
            let [ours, raw] = time_calls(bench, queue, &buffer, blocks, stores)?;
            table.row(case, ours).peer(
                "raw call",
                raw,
                Some((raw / (raw + ALLOWANCE) * 1e3).ceil() / 1e3),
            );
        }
        Ok(())
    };
    let checked = |status| Ok(ErrorCode::check(status)?);
    // SAFETY: the buffer has four bytes, and the driver copies the pattern.
    let fill = |value: u32, event| unsafe {
        cl.clEnqueueFillBuffer(raw, memory, (&raw const value).cast(), 4, 0, 4, 0, null(), event)
    };
    let sources: Vec<u32> = (0..BATCH).collect();
    // SAFETY: the buffer and the source have four bytes, and the source outlives the commands.
    let write = |value: u32, blocking, event| unsafe {
        let source = std::ptr::from_ref(&sources[value as usize]).cast();
        cl.clEnqueueWriteBuffer(raw, memory, blocking, 0, 4, source, 0, null(), event)
    };

    race(
        "submit_fill",
        false,
        [&mut |value| Ok(queue.submit_fill(target, .., value)?), &mut |value| {
            checked(fill(value, null_mut()))
        }],
    )?;
    let mut fill_with_event = |value| {
        let mut event = null_mut();
        checked(fill(value, &raw mut event))?;
        // SAFETY: the fill has just made it.
        checked(unsafe { cl.clReleaseEvent(event) })
    };
    race(
        "start_fill",
        false,
        [&mut |value| Ok(queue.start_fill(target, .., value).map(drop)?), &mut fill_with_event],
    )?;
    race(
        "submit_write",
        false,
        [&mut |value| Ok(queue.submit_write(target, .., [value])?), &mut |value| {
            checked(write(value, CL_FALSE, null_mut()))
        }],
    )?;
    // Before OpenCL 3.0, a write that blocks may return before it has completed.
    let mut write_and_wait = |value| {
        let mut event = null_mut();
        checked(write(value, CL_TRUE, &raw mut event))?;
        // SAFETY: the write has just made it.
        unsafe { checked(cl.clWaitForEvents(1, &event)).and(checked(cl.clReleaseEvent(event))) }
    };
    race(
        "write",
        true,
        [&mut |value| Ok(queue.write(target, .., &[value])?), &mut write_and_wait],
    )?;

    if driver == INSTANT || !queue.device().compiler_available()? {
        return Ok(());
    }
    let program = Program::from_source(
        queue.context(),
        "kernel void store(global uint* out, uint value) { *out = value; }",
        "",
    )?;
    let ours = program.kernel("store")?;
    let theirs = program.kernel("store")?;
    // SAFETY: the kernel writes one value.
    let mut launch = |value| Ok(unsafe { queue.submit_launch(&ours, 1, (&*target, value)) }?);
    // SAFETY: as above, and each argument has its parameter's size.
    let mut raw_launch = |value: u32| unsafe {
        let kernel = theirs.as_raw();
        checked(cl.clSetKernelArg(kernel, 0, size_of_val(&memory), (&raw const memory).cast()))?;
        checked(cl.clSetKernelArg(kernel, 1, 4, (&raw const value).cast()))?;
        checked(cl.clEnqueueNDRangeKernel(
            raw,
            kernel,
            1,
            null(),
            &1,
            null(),
            0,
            null(),
            null_mut(),
        ))
    };
    race("submit_launch", false, [&mut launch, &mut raw_launch])
}

const BATCH: u32 = 64;

/// The best nanoseconds of a call. Unless the calls block, they are held back, so that no command runs meanwhile.
fn time_calls(
    bench: &Bench,
    queue: &Queue,
    buffer: &Buffer<u32>,
    blocks: bool,
    mut stores: [Store<'_>; 2],
) -> Result<[f64; 2]> {
    let mut best = [f64::INFINITY; 2];
    for _ in 0..bench.rounds * 20 {
        // Each goes first as often as the other.
        for index in [0, 1, 1, 0] {
            let store = &mut stores[index];
            let best = &mut best[index];
            queue.write(&mut buffer.clone(), .., &[0])?;
            let gate = UserEvent::new(queue.context())?;
            if !blocks {
                queue.after([&gate]).barrier()?;
            }
            let start = Instant::now();
            (0..BATCH).try_for_each(&mut **store)?;
            *best = best.min(start.elapsed().as_secs_f64() * 1e9 / f64::from(BATCH));
            gate.complete()?;
            let stored = queue.submit_read(buffer, .., [0])?.finish()?;
            ensure!(stored == [BATCH - 1], "the last command stored {stored:?}");
        }
    }
    Ok(best)
}
