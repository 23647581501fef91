//! `clspec explain`. The expected facts are from the C headers and the specification's tables.

use std::process::Command;

/// The standard output of a run that succeeds, or the standard error of one that fails with 2.
fn explain(arguments: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_clspec"));
    let output = command.arg("explain").args(arguments.split(' ')).output().unwrap();
    match output.status.code() {
        Some(0) => Ok(String::from_utf8(output.stdout).unwrap()),
        Some(2) if output.stdout.is_empty() => Err(String::from_utf8(output.stderr).unwrap()),
        _ => panic!("{arguments}: {output:?}"),
    }
}

fn assert_says(arguments: &str, facts: &[&str]) {
    let text = explain(arguments).unwrap();
    for fact in facts {
        assert!(text.contains(fact), "{arguments}: no {fact:?} in\n{text}");
    }
}

#[test]
fn a_builtin_has_its_overloads_and_bounds() {
    let bounds = ["float: 6 ulp", "double: 6 ulp", "half: 2 ulp"];
    assert_says("atan2", &bounds);
    assert_says("atan2", &["float4 atan2(float4, float4)", "with cl_khr_fp64", "--all-widths"]);
    assert_says("log", &["float: 3 ulp", "float, embedded profile: 4 ulp", "float, relaxed maths"]);
    assert_says("atan2 --all-widths", &["half16 atan2(half16, half16)"]);
    assert_says("convert_uchar8_sat", &["uchar8 convert_uchar8_sat(float8)"]);
    assert_says("read_imagef", &["(read_only image2d_t, sampler_t, float2)"]);
    assert!(!explain("atan2").unwrap().contains("float8"));
}

#[test]
fn constants_and_types_of_both_languages() {
    assert_says("CLK_FILTER_LINEAR", &["= 32", "a macro of OpenCL C", "clk::CLK_FILTER_LINEAR"]);
    assert_says("FLT_EPSILON", &["= 1.1920929e-7", "float"]);
    assert_says("float3", &["16 bytes", "cl_float3", "vector::Float3"]);
    assert_says("memory_order", &["memory_order_relaxed"]);
    assert_says("cl_image_desc", &["72 bytes", "at  40: size_t image_row_pitch"]);
    assert_says("cl_map_flags", &["another name for cl_bitfield", "CL_MAP_READ", "api::MapFlags"]);
}

#[test]
fn rust_names_lead_to_c_names_and_back() {
    for (rust, c) in [
        ("clspec::api::ChannelOrder::RGBA", "CL_RGBA"),
        ("clspec::api::GetDeviceInfo::max_compute_units", "CL_DEVICE_MAX_COMPUTE_UNITS"),
        ("clspec::Queue::finish", "clFinish"),
        ("clspec::Buffer", "cl_mem"),
    ] {
        assert!(explain(rust).unwrap().starts_with(c), "{rust}");
        assert_says(c, &[rust]);
    }
    assert_says("MemFlags::READ_ONLY", &["CL_MEM_READ_ONLY = 4"]);
    assert_says("max_compute_units()", &["CL_DEVICE_MAX_COMPUTE_UNITS"]);
    assert_says("clspec_sys::clFlush", &["a function"]);
}

#[test]
fn a_typo_gets_the_name_that_was_meant_first() {
    for (typo, meant) in [
        ("clEnqueueRaedBuffer", "clEnqueueReadBuffer"),
        ("CL_INVALID_VALEU", "CL_INVALID_VALUE"),
        ("smoothsetp", "smoothstep"),
        ("CLK_FILTER_LINER", "CLK_FILTER_LINEAR"),
        ("Queue::finsh", "Queue::finish"),
    ] {
        let error = explain(typo).unwrap_err();
        assert!(error.contains(&format!("did you mean {meant}")), "{error}");
    }
    assert!(!explain("qqqqqqqq").unwrap_err().contains("did you mean"));
}

#[test]
fn a_code_and_a_function_give_the_reasons_of_the_embedded_driver() {
    let facts = ["a region that ends outside the image (origin)", "such as", "[7, 0, 0]"];
    assert_says("-30 clEnqueueReadImage", &facts);
    assert_eq!(explain("clCreateBuffer -61"), explain("INVALID_BUFFER_SIZE Buffer::new"));
    assert_says("clCreateBuffer -61", &["CL_DEVICE_MAX_MEM_ALLOC_SIZE", ", not 0"]);
    assert_says("-6 clFinish", &["run out of memory on the host"]);
    assert_says("-30 clFinish", &["not among the codes", "CL_INVALID_COMMAND_QUEUE"]);
    assert!(explain("CL_RGBA clFinish").unwrap_err().contains("not an error code and a function"));
}

#[cfg(feature = "compiler")]
#[test]
fn a_wrong_work_group_size_has_three_causes() {
    let reasons =
        ["does not divide the global size", "a work-group has 1 to", "the kernel requires"];
    assert_says("-54 clEnqueueNDRangeKernel", &reasons);
}
