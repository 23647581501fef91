//! C programs of our own: the manual's, one for OpenGL, and one for valgrind and for exit.

use std::process::Command;

use anyhow::{Result, ensure};
use clspec_tests::outside;
use libtest_mimic::Trial;

use crate::icd;

const WORKLOAD: &str = include_str!("workload.c");

pub fn tests() -> Vec<Trial> {
    clspec_tests::tests![
        the_manuals_example_obeys_the_environment,
        sharing_works_with_mesa,
        valgrind_finds_nothing,
        exit_is_clean_with_work_pending,
        an_image_takes_its_own_size,
        a_failed_allocation_is_an_error,
        threads_start_after_the_system_refused_them,
    ]
}

fn the_manuals_example_obeys_the_environment() -> Result<()> {
    let program = icd::compile(icd::example("c")?, &[])?;
    let run = |variables: &[(&str, &str)]| -> Result<(String, String)> {
        let output =
            icd::using_driver(Command::new(&program))?.envs(variables.iter().copied()).output()?;
        Ok((String::from_utf8(output.stdout)?, String::from_utf8(output.stderr)?))
    };
    let (log, budget) = (("CLSPEC_LOG", "1"), "CLSPEC_MEMORY_BUDGET");
    // The image has 4,000,000 bytes.
    ensure!(run(&[log, (budget, "4 MB")])? == ("128 64 255 255\n".into(), String::new()));
    ensure!(run(&[(budget, "3999999")])? == Default::default());
    for (size, reason) in [
        (
            "3MiB",
            "clspec: clCreateImage: CL_MEM_OBJECT_ALLOCATION_FAILURE: 4000000 bytes do not fit",
        ),
        ("plenty", "clspec: clCreateContext: CL_INVALID_VALUE: CLSPEC_MEMORY_BUDGET is \"plenty\""),
    ] {
        let (_, explained) = run(&[log, (budget, size)])?;
        ensure!(explained.starts_with(reason), "{explained}");
    }
    Ok(())
}

fn sharing_works_with_mesa() -> Result<()> {
    outside::file("/usr/include/EGL/egl.h", "libegl-dev")?;
    icd::system_file("libOpenGL.so", "libopengl-dev")?;
    icd::system_file("dri/swrast_dri.so", "libgl1-mesa-dri")?;
    let program = icd::compile(include_str!("sharing.c"), &["-lEGL", "-lOpenGL"])?;
    outside::run(icd::using_driver(Command::new(&program))?.env("LIBGL_ALWAYS_SOFTWARE", "1"))
        .map(drop)
}

fn valgrind_finds_nothing() -> Result<()> {
    let (mut valgrind, program) =
        (icd::using_driver(outside::program("valgrind")?)?, icd::compile(WORKLOAD, &[])?);
    valgrind.args([
        "--quiet",
        "--leak-check=full",
        "--errors-for-leak-kinds=definite,indirect,possible",
        "--error-exitcode=9",
    ]);
    outside::run(valgrind.arg(&program).arg("tidy")).map(drop)
}

fn exit_is_clean_with_work_pending() -> Result<()> {
    let program = icd::compile(WORKLOAD, &[])?;
    for mode in ["abandon"; 10].into_iter().chain(["finish-at-exit", "stuck", "fork"]) {
        outside::run(
            icd::using_driver(outside::program("timeout")?)?.arg("60").arg(&program).arg(mode),
        )?;
    }
    Ok(())
}

fn an_image_takes_its_own_size() -> Result<()> {
    let program = icd::compile(WORKLOAD, &[])?;
    let printed = outside::run(icd::using_driver(Command::new(&program))?.arg("measure"))?;
    let ratio: f64 = printed.trim().parse()?;
    ensure!((0.98..1.03).contains(&ratio), "the process grew by {ratio} times the image's size");
    Ok(())
}

fn a_failed_allocation_is_an_error() -> Result<()> {
    let program = icd::compile(WORKLOAD, &[])?;
    outside::run(icd::using_driver(Command::new(&program))?.arg("starve")).map(drop)
}

fn threads_start_after_the_system_refused_them() -> Result<()> {
    let program = icd::compile(WORKLOAD, &[])?;
    let mut timeout = icd::using_driver(outside::program("timeout")?)?;
    outside::run(timeout.arg("60").arg(&program).arg("refuse-threads")).map(drop)
}
