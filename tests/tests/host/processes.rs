//! What depends on a process's environment, and the examples. This binary runs itself as the child.

use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clspec::prelude::*;
use clspec_tests::outside::{self, Missing};
use clspec_tests::tests;

#[path = "../../../runtime/host/examples/command_buffer.rs"]
mod command_buffer;
#[path = "../../../runtime/host/examples/volume.rs"]
mod volume;
#[path = "../../../runtime/host/examples/volume_closure.rs"]
mod volume_closure;

pub const JOB: &str = "CLSPEC_TEST_JOB";

pub fn tests() -> Vec<libtest_mimic::Trial> {
    tests![
        the_volume_example_is_short_and_right,
        the_volume_example_needs_no_driver,
        the_closure_example_needs_no_driver,
        the_command_buffer_example_replays,
        lack_of_memory_or_threads_passes,
        an_installed_device_is_preferred_unless_the_variable_says_otherwise,
        with_no_driver_the_embedded_device_is_listed_at_once,
        the_versioned_library_is_enough_and_an_error_names_each_file,
    ]
}

pub fn run_if_child() -> Option<ExitCode> {
    match std::env::var(JOB).ok()?.as_str() {
        "volume" => volume::main().unwrap(),
        "volume_closure" => volume_closure::main().unwrap(),
        "command_buffer" => command_buffer::main().unwrap(),
        "random_kernel" => crate::random_kernels::print_output().unwrap(),
        #[cfg(target_os = "linux")]
        "starvation" => crate::starvation::main().unwrap(),
        _ => {
            let platforms: Vec<_> =
                Device::all().iter().map(|device| device.platform().name().unwrap()).collect();
            let preferred = Device::preferred().unwrap().platform().name().unwrap();
            println!(
                "listed {platforms:?}, prefers {preferred}, because {:?}",
                Platform::why_none_installed()
            );
        }
    }
    Some(ExitCode::SUCCESS)
}

fn child(job: &str) -> Result<Command> {
    let mut child = Command::new(std::env::current_exe()?);
    child.env(JOB, job).env_remove("CLSPEC_DEVICE");
    Ok(child)
}

fn says(child: &mut Command, words: &[&str]) -> Result<()> {
    let output = outside::run(child)?;
    ensure!(words.iter().all(|word| output.contains(word)), "{output:?} lacks one of {words:?}");
    Ok(())
}

const SIZES: &str = "50 x 100 x 25, 8 bytes a pixel";

fn the_volume_example_is_short_and_right() -> Result<()> {
    let source = include_str!("../../../runtime/host/examples/volume.rs");
    ensure!(source.lines().count() <= 40 && source.matches("unsafe {").count() == 1);
    crate::installed()?;
    says(child("volume")?.env("CLSPEC_DEVICE", crate::installed_name()), &[SIZES])
}

fn the_volume_example_needs_no_driver() -> Result<()> {
    let empty = tempfile::tempdir()?;
    says(
        child("volume")?.env("OCL_ICD_VENDORS", empty.path()).env_remove("OCL_ICD_FILENAMES"),
        &[SIZES],
    )
}

fn the_closure_example_needs_no_driver() -> Result<()> {
    says(child("volume_closure")?.env("CLSPEC_DEVICE", "clspec"), &[SIZES])
}

fn the_command_buffer_example_replays() -> Result<()> {
    if !crate::installed()?.has_extension("cl_khr_command_buffer") {
        return Err(Missing("a device with cl_khr_command_buffer".into()).into());
    }
    says(
        child("command_buffer")?.env("CLSPEC_DEVICE", crate::installed_name()),
        &["replayed twice"],
    )
}

fn lack_of_memory_or_threads_passes() -> Result<()> {
    if !cfg!(target_os = "linux") {
        return Err(Missing("Linux's limit on address space".into()).into());
    }
    // With more arenas, glibc would find room in one that it has already reserved.
    let mut child = child("starvation")?;
    says(child.env("MALLOC_ARENA_MAX", "1").env("RAYON_NUM_THREADS", "2"), &["recovered"])
}

fn an_installed_device_is_preferred_unless_the_variable_says_otherwise() -> Result<()> {
    crate::installed()?;
    ensure!(!outside::run(&mut child("list")?)?.contains("prefers clspec"));
    says(child("list")?.env("CLSPEC_DEVICE", "clspec"), &["prefers clspec, because None"])
}

/// <https://github.com/cogciprocate/ocl/issues/74>, which stalled for ten seconds.
fn with_no_driver_the_embedded_device_is_listed_at_once() -> Result<()> {
    crate::installed()?;
    let (empty, start) = (tempfile::tempdir()?, Instant::now());
    let words =
        ["listed [\"clspec\"], prefers clspec", "CL_PLATFORM_NOT_FOUND_KHR", "found no driver"];
    says(
        child("list")?.env("OCL_ICD_VENDORS", empty.path()).env_remove("OCL_ICD_FILENAMES"),
        &words,
    )?;
    ensure!(start.elapsed() < Duration::from_secs(9));
    Ok(())
}

/// <https://github.com/kenba/cl3/issues/41>
fn the_versioned_library_is_enough_and_an_error_names_each_file() -> Result<()> {
    crate::installed()?;
    if !cfg!(all(target_os = "linux", target_env = "gnu")) {
        return Err(Missing("glibc's LD_LIBRARY_PATH".into()).into());
    }
    // A file that is no library hides the system's one of its name.
    let hiding = tempfile::tempdir()?;
    let inherited = std::env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
    let path = std::env::join_paths(
        [hiding.path().into()].into_iter().chain(std::env::split_paths(&inherited)),
    )?;
    std::fs::write(hiding.path().join("libOpenCL.so"), "")?;
    says(child("list")?.env("LD_LIBRARY_PATH", &path), &["because None"])?;
    std::fs::write(hiding.path().join("libOpenCL.so.1"), "")?;
    says(
        child("list")?.env("LD_LIBRARY_PATH", &path),
        &["listed [\"clspec\"]", "tried libOpenCL.so.1 (", "tried libOpenCL.so ("],
    )
}
