//! A child process that runs out of address space, first for memory and then for threads.
#![cfg(target_os = "linux")]

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context as _, Result, ensure};
use clspec::ErrorKind::OutOfMemory;
use clspec::image::{self, kind::D2};
use clspec::prelude::*;

use crate::any_driver::refused;

const SIZE: [usize; 2] = [1024, 256];

/// Runs `action` with less than a thread's stack or a strip of colours to spare.
fn starved<T>(action: impl FnOnce() -> T) -> Result<T> {
    let status = std::fs::read_to_string("/proc/self/status")?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmSize:")).context("no VmSize")?;
    let used = line.trim().trim_end_matches(" kB").parse::<libc::rlim_t>()? << 10;
    let mut before = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: each call gets a whole `rlimit`.
    unsafe {
        ensure!(libc::getrlimit(libc::RLIMIT_AS, &mut before) == 0);
        let tight = libc::rlimit { rlim_cur: used + (1 << 20), ..before };
        ensure!(libc::setrlimit(libc::RLIMIT_AS, &tight) == 0);
        let result = action();
        ensure!(libc::setrlimit(libc::RLIMIT_AS, &before) == 0);
        Ok(result)
    }
}

/// Whether a large kernel ran on any thread but this one.
fn uses_other_threads() -> Result<bool> {
    let (caller, elsewhere) = (std::thread::current().id(), AtomicBool::new(false));
    image::for_each_item(10_000, |_| {
        elsewhere.fetch_or(std::thread::current().id() != caller, Relaxed);
    })?;
    Ok(elsewhere.into_inner())
}

pub fn main() -> Result<()> {
    let colors = vec![[0.25f32; 4]; SIZE[0] * SIZE[1]];
    let mut on_host = image::Image::<D2>::new(ImageFormat::R_UNORM_INT8, SIZE)?;
    starved(|| on_host.write_colors(&colors))??;
    ensure!(on_host.bytes().iter().all(|&byte| byte == 64));
    ensure!(!starved(uses_other_threads)?? && uses_other_threads()?);

    let queue = Queue::new(&Device::embedded()?)?;
    let mut on_device =
        Image2d::new(queue.context(), ImageFormat::RGBA_FLOAT, [SIZE[0] + 1, SIZE[1]])?;
    let with_gaps = || [0..SIZE[0], 0..SIZE[1]];
    let mut read = vec![[1f32; 4]; colors.len()];
    let written = starved(|| queue.write_colors(&mut on_device, with_gaps(), &colors))?;
    ensure!(refused(written, OutOfMemory, &[]).bytes_requested() == Some(2 << 20));
    refused(starved(|| queue.read_colors(&on_device, with_gaps(), &mut read))?, OutOfMemory, &[]);

    // A region without gaps is converted where it lies, which takes no memory.
    let mut whole = Image2d::new(queue.context(), ImageFormat::RGBA_FLOAT, SIZE)?;
    starved(|| queue.write_colors(&mut whole, .., &colors))??;
    starved(|| queue.read_colors(&whole, .., &mut read))??;
    ensure!(read == colors);

    read.fill([1.0; 4]);
    queue.write_colors(&mut on_device, with_gaps(), &colors)?;
    queue.read_colors(&on_device, with_gaps(), &mut read)?;
    ensure!(read == colors);
    println!("recovered");
    Ok(())
}
