//! clinfo and pyopencl, and what a loader sees of the library.

use anyhow::{Result, ensure};
use clspec_tests::outside;
use libtest_mimic::Trial;

use crate::icd;

pub fn tests() -> Vec<Trial> {
    clspec_tests::tests![
        clinfo_prints_everything,
        the_environment_chooses_the_device_type,
        pyopencl_runs_the_manuals_example,
        one_symbol_is_exported,
        the_loader_loads_the_example_driver,
    ]
}

fn clinfo_prints_everything() -> Result<()> {
    let report = outside::run(&mut icd::using_driver(outside::program("clinfo")?)?)?;
    // clinfo puts every kind of failure in angle brackets.
    let failures: Vec<_> = report.lines().filter(|line| line.contains('<')).collect();
    ensure!(failures.is_empty(), "{failures:#?}");
    for fact in
        ["FULL_PROFILE", "2048x2048x2048", "convert_image;sample_image", "cl_khr_gl_sharing"]
    {
        ensure!(report.contains(fact), "no {fact} in:\n{report}");
    }
    Ok(())
}

fn the_environment_chooses_the_device_type() -> Result<()> {
    let script = "import pyopencl as cl
types = cl.device_type
platform = cl.get_platforms()[0]
print([[types.to_string(it.type) for it in platform.get_devices(kind)] for kind in (types.CPU, types.GPU)])";
    let run = |choice: &str| -> Result<String> {
        let mut python = icd::pyopencl()?;
        python.envs([("CLSPEC_DEVICE_TYPE", choice), ("CLSPEC_LOG", "1")]);
        let output = python.args(["-c", script]).output()?;
        Ok(String::from_utf8([output.stdout, output.stderr].concat())?)
    };
    let printed = run("GPU")?;
    ensure!(printed.starts_with("[[], ['") && printed.contains("GPU']]"), "{printed}");
    let printed = run("abacus")?;
    ensure!(printed.contains(r#"CLSPEC_DEVICE_TYPE is "abacus", not cpu, gpu"#), "{printed}");
    Ok(())
}

fn pyopencl_runs_the_manuals_example() -> Result<()> {
    let round_trip = "
back = np.empty_like(pixels)
cl.enqueue_copy(queue, back, floats, origin=(0, 0, 0), region=size)
print(context.devices[0].platform.name, np.array_equal(back, pixels))";
    let script = icd::example("python")?.to_owned() + round_trip;
    let printed =
        outside::run(icd::pyopencl()?.env("PYOPENCL_NO_CACHE", "1").args(["-c", &script]))?;
    ensure!(printed == "clspec True\n", "{printed}");
    Ok(())
}

fn one_symbol_is_exported() -> Result<()> {
    icd::system_file("libc.so.6", "libc6")?;
    let mut nm = outside::program("nm")?;
    let symbols = outside::run(
        nm.args(["--dynamic", "--defined-only", "--format=just-symbols"]).arg(icd::library()?),
    )?;
    ensure!(symbols == "clGetExtensionFunctionAddress\n", "{symbols}");
    Ok(())
}

fn the_loader_loads_the_example_driver() -> Result<()> {
    let mut clinfo = outside::program("clinfo")?;
    clinfo.env("OCL_ICD_VENDORS", icd::library_of("tiny_driver")?).arg("--list");
    let list = outside::run(&mut clinfo)?;
    ensure!(list == "Platform #0: Tiny\n `-- Device #0: Tiny device\n", "{list}");
    Ok(())
}
