//! New memory that does not fit in the process, under a limit on its address space.

use anyhow::{Result, ensure};
use clspec::ErrorKind::OutOfMemory;
use clspec::prelude::*;
use clspec_tests::outside::{self, Missing};
use clspec_tests::tests;

use crate::any_driver::contents;

const IN_CHILD: &str = "CLSPEC_TEST_LIMITED";

pub fn tests() -> Vec<libtest_mimic::Trial> {
    tests![memory_that_does_not_fit_is_an_error]
}

fn memory_that_does_not_fit_is_an_error() -> Result<()> {
    let device = crate::installed()?;
    if !cfg!(target_os = "linux") || !device.device_type()?.contains(clspec::DeviceType::CPU) {
        return Err(Missing("a CPU device on Linux".into()).into());
    }
    if std::env::var_os(IN_CHILD).is_some() {
        return allocate_under_limit(&device);
    }
    let mut child = std::process::Command::new(std::env::current_exe()?);
    child.arg("memory_that_does_not_fit_is_an_error").env(IN_CHILD, "1");
    ensure!(outside::run(&mut child)?.contains("1 passed"));
    Ok(())
}

fn allocate_under_limit(device: &Device) -> Result<()> {
    const TOO_MUCH: usize = 256 << 20;
    let queue = Queue::new(device)?;
    let context = queue.context();
    // The driver's threads must have started before the limit is set.
    contents(&queue, &Buffer::<u8>::new(context, 4)?)?;
    let pages = std::fs::read_to_string("/proc/self/statm")?;
    let used = pages.split(' ').next().unwrap_or_default().parse::<usize>()? * 4096;
    let limit = [format!("--pid={}", std::process::id()), format!("--as={}", used + TOO_MUCH / 2)];
    outside::run(outside::program("prlimit")?.args(limit))?;

    let errors = [
        Buffer::<u8>::new(context, TOO_MUCH).err(),
        Image2d::new(context, ImageFormat::RGBA_FLOAT, [4096, 4096]).err(),
        clspec::PinnedSlice::<u8>::new(context, TOO_MUCH).err(),
    ];
    for error in errors {
        let found = error.map(|error| (error.kind(), error.bytes_requested()));
        ensure!(found == Some((OutOfMemory, Some(TOO_MUCH))), "{found:?}");
    }
    ensure!(contents(&queue, &Buffer::<u8>::new(context, 4)?)? == [0; 4]);
    Ok(())
}
