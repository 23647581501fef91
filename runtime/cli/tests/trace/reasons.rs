//! Why calls fail, and the warnings and leaks.

use anyhow::{Context, Result, ensure};
use clspec_tests::outside;
use libtest_mimic::Trial;

use crate::rig::{self, Driver, Run};

pub fn tests() -> Vec<Trial> {
    clspec_tests::tests![
        mistakes_with_memory_get_their_numbers,
        mistakes_with_kernels_get_their_numbers,
        wild_pointers_are_never_followed,
        what_drivers_let_pass_is_warned_of_once,
        leaks_are_listed_with_their_calls,
        a_release_after_main_is_no_leak,
        the_guides_pyopencl_program_is_diagnosed,
    ]
}

fn mistakes_with_memory_get_their_numbers() -> Result<()> {
    for driver in [Driver::Pocl, Driver::Embedded] {
        let run = Run::traced(driver, &["--failures"], "memory")?;
        let widest = run.number("widest")?;
        run.shows(&[
            "origin=[60, 0, 0], region=[8, 8, 1]",
            " = CL_INVALID_VALUE\n  reason: the region [8, 8, 1] at [60, 0, 0] is outside",
            "of size [64, 32, 1]\n",
            "reason: the region ends at byte 1100, but the object has 1024\n",
            " = CL_MEM_COPY_OVERLAP\n  reason: the source and destination share bytes\n",
            "reason: pattern_size must be a power of two up to 128, not 3\n",
            "is not a current mapping of this object\n",
            "reason: NULL is not a valid memory object\n",
            "reason: the flags CL_MEM_WRITE_ONLY | CL_MEM_READ_ONLY exclude each other\n",
            // The program gave no place for this status.
            " = NULL, CL_INVALID_HOST_PTR\n  reason: host_ptr goes with",
            "buffer_create_info=[4, 8]) = NULL, CL_MISALIGNED_SUB_BUFFER_OFFSET\n  reason: the origin 4",
            "reason: the answer has 8 bytes, but there is room for 2\n",
            &format!("to [{widest}, {widest}, 1], not [{}, 1, 1]", widest + 1),
            "reason: the memory object belongs to another context\n",
            "reason: the event's status has already been set\n",
        ])?;
        ensure!(run.log.lines().count() == 2 * 13, "{}", run.log);
    }
    Ok(())
}

fn mistakes_with_kernels_get_their_numbers() -> Result<()> {
    let run = Run::traced(Driver::Pocl, &["--failures"], "kernels")?;
    let most = run.number("most")?;
    run.shows(&[
        " = CL_BUILD_PROGRAM_FAILURE\n  build log for device1:\n  | ",
        ":1:28: use of undeclared identifier 'undeclared_thing'\n",
        r#"kernel_name="scael\n\u{1b}[2J\"") = NULL, CL_INVALID_KERNEL_NAME"#,
        "it has [scale, shift]\n",
        "reason: argument 0 is a handle of 8 bytes, not 4\n",
        "reason: argument 1 is a float of 4 bytes, not 8\n",
        "reason: scale has 2 arguments, so none at 2\n",
        "reason: argument 1 needs a Point, not null\n",
        "reason: the local size [7, 1, 1] does not divide the global size [256, 1, 1]\n",
        &format!("reason: a work-group has 1 to {most} items, not [{most}, 2, 1]\n"),
    ])?;
    ensure!(!run.log.contains('\x1b'));

    // PoCL can be given a limit that the embedded driver does not have.
    let mut limited = rig::trace(Driver::Pocl, &["--failures"])?;
    limited.env("POCL_MAX_WORK_GROUP_SIZE", "96").arg(rig::subject()?).arg("kernels");
    Run::of(&mut limited)?.shows(&["reason: a work-group has 1 to 96 items, not [96, 2, 1]\n"])
}

/// PoCL follows them itself.
fn wild_pointers_are_never_followed() -> Result<()> {
    let run = Run::traced(Driver::Embedded, &[], "wild")?;
    run.shows(&[
        "work_dim=1000",
        "global_work_size runs into memory that cannot be read",
        "kernel_name=0x",
    ])
}

fn what_drivers_let_pass_is_warned_of_once() -> Result<()> {
    let run = Run::traced(Driver::Pocl, &["--failures"], "careless")?;
    run.shows(&[
        "warning: #14 clEnqueueNDRangeKernel: argument 0 of the kernel \"scale\" is mem2, which is used after its \
         release by #13 clReleaseMemObject\n",
        "warning: #14 clEnqueueNDRangeKernel: argument 1 of the kernel \"scale\" has not been set\n",
        "warning: #15 clEnqueueReadBuffer: buffer is mem2, which is used after its release by #13",
        "warning: #19 clReleaseMemObject: mem3 is released while it is still mapped at 0x",
    ])?;
    ensure!(run.count("warning") == 4, "{}", run.log);
    Ok(())
}

fn leaks_are_listed_with_their_calls() -> Result<()> {
    let run = Run::traced(Driver::Pocl, &["--failures"], "leak")?;
    run.shows(&[
        "28 leaks:\n  mem2 with 2 references, made by #6 clCreateBuffer(flags=CL_MEM_WRITE_ONLY, size=777)\n",
        "  mem3, made by #8 clCreateImage(",
        "image_width=5, image_height=6",
        "  event1, made by #9 clCreateUserEvent()\n",
        "  the memory at 0x",
        " clSVMAlloc(flags=CL_MEM_READ_WRITE, size=555, alignment=0)\n",
        "  and 15 more made by clCreateUserEvent()\n",
    ])?;
    ensure!(run.count("leaks:") == 1, "the child of a fork reported too:\n{}", run.log);
    Ok(())
}

fn a_release_after_main_is_no_leak() -> Result<()> {
    let run = Run::traced(Driver::Embedded, &["--failures"], "late")?;
    ensure!(run.log.is_empty(), "{}", run.log);
    Ok(())
}

/// The page's program, its command and its output, in which `...` stands for any text. Then the program as it is fixed.
fn the_guides_pyopencl_program_is_diagnosed() -> Result<()> {
    let page = std::fs::read_to_string(outside::project_root().join("docs/trace.md"))?;
    let block = |language: &str| {
        let mut blocks =
            page.split("```").filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'));
        blocks.next().with_context(|| format!("the page has no {language} block"))
    };
    let (command, output) = block("console")?.split_once('\n').context("no output")?;
    ensure!(command == "$ clspec trace --failures -- python3 tile.py");

    outside::file("/usr/lib/python3/dist-packages/pyopencl", "python3-pyopencl")?;
    let run = |script: &str| {
        let mut command = rig::trace(Driver::Pocl, &["--failures"])?;
        Run::of(command.args(["/usr/bin/python3", "-c", script]).env("PYOPENCL_CTX", "0"))
    };
    let failed = run(block("python")?)?;
    failed.shows(&output.lines().flat_map(|line| line.split("...")).collect::<Vec<_>>())?;
    ensure!(failed.status == Some(1));

    let (wrong, right) = ("shape=pixels.shape[:2]", "shape=(640, 480)");
    ensure!(page.contains(&format!("`{right}`")));
    let fixed = run(&block("python")?.replace(wrong, right))?;
    ensure!(fixed.status == Some(0) && fixed.log.is_empty(), "{}", fixed.log);
    Ok(())
}
