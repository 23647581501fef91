//! A cache of format 1 opens whole. The sample's driver is a mock, so that its key is the same everywhere.

use std::ffi::{c_char, c_void};

use anyhow::Result;
use clspec::ErrorKind::InvalidArgument;
use clspec::prelude::*;
use clspec::{ProgramCache, sys};
use clspec_tests::{outside, tests};

use crate::any_driver::{contents, refused};
use crate::mock::{self, answering};

pub fn tests() -> Vec<libtest_mimic::Trial> {
    tests![the_sample_of_format_1_loads_with_its_types]
}

/// Takes the sample's binary for the built-in kernel `sample_image`, and refuses any other.
unsafe extern "system" fn create_with_binary(
    context: sys::cl_context,
    count: u32,
    devices: *const sys::cl_device_id,
    lengths: *const usize,
    binaries: *mut *const u8,
    _: *mut i32,
    status: *mut i32,
) -> sys::cl_program {
    // SAFETY: the call's contract gives one binary of that length for the one device.
    unsafe {
        let is_whole = std::slice::from_raw_parts(*binaries, *lengths) == b"sample\0binary\n";
        let name = if is_whole { c"sample_image" } else { c"damaged" }.as_ptr();
        mock::real().clCreateProgramWithBuiltInKernels(context, count, devices, name, status)
    }
}

unsafe extern "system" fn build(
    _: sys::cl_program,
    _: u32,
    _: *const sys::cl_device_id,
    _: *const c_char,
    _: Option<unsafe extern "system" fn(sys::cl_program, *mut c_void)>,
    _: *mut c_void,
) -> i32 {
    sys::CL_SUCCESS
}

fn the_sample_of_format_1_loads_with_its_types() -> Result<()> {
    let queue = mock::queue(|cl| {
        cl.clGetPlatformInfo = answering!(clGetPlatformInfo(cl_platform_id):
            CL_PLATFORM_NAME => b"Sample\0",
            CL_PLATFORM_VERSION => b"OpenCL 3.0 sample\0",
        );
        cl.clGetDeviceInfo = answering!(clGetDeviceInfo(cl_device_id):
            CL_DEVICE_NAME => b"Sample device\0",
            CL_DEVICE_VERSION => b"OpenCL 3.0 sample\0",
            CL_DRIVER_VERSION => b"1.0\0",
            CL_DEVICE_EXTENSIONS => b"cl_sample\0",
            CL_DEVICE_ADDRESS_BITS => 64u32.to_ne_bytes(),
        );
        cl.clCreateProgramWithSource = None;
        cl.clCreateProgramWithBinary = Some(create_with_binary);
        cl.clBuildProgram = Some(build);
    });
    let context = queue.context();
    // SAFETY: the mock never runs the sample's binary. With no source to build, nothing is written.
    let cache = unsafe {
        ProgramCache::open(outside::project_root().join("tests/samples/program-cache-1"))
    }?;
    let kernel =
        cache.build_source(context, "the sample's source", "-D SAMPLE")?.kernel("sample_image")?;
    assert_eq!(cache.counts().loaded, 1);

    let image = Image2d::from_slice(context, ImageFormat::R_FLOAT, [1, 1], &[7f32])?;
    let sampler = DeviceSampler::new(context, Sampler::NEAREST_CLAMP)?;
    let (places, found) = (Buffer::<f32>::new(context, 4)?, Buffer::<f32>::new(context, 4)?);
    let integers = Buffer::<i32>::new(context, 4)?;
    // SAFETY: there is one coordinate, and room for one colour.
    unsafe {
        let wrong = queue.launch(&kernel, 1, (&image, &sampler, &integers, &found));
        refused(wrong, InvalidArgument, &["`places`", "place is float4"]);
        // Only a parameter that is known to be `const` may be mapped meanwhile.
        let _mapped = queue.map(&places, ..)?;
        queue.launch(&kernel, 1, (&image, &sampler, &places, &found))?;
    }
    assert_eq!(contents(&queue, &found)?, [7.0, 0.0, 0.0, 1.0]);
    Ok(())
}
