//! Platforms with odd versions, old loaders and other window systems.

use std::ffi::{c_char, c_void};
use std::ptr::{null_mut, without_provenance_mut};

use clspec::ErrorKind::{Driver, Unsupported};
use clspec::prelude::*;
use clspec::{ErrorCode, GlContext, Result, Version, sys};

use crate::any_driver::{contents, refused};
use crate::mock::{self, answering};

#[test]
fn a_driver_whose_version_does_not_parse_is_listed_and_works() -> Result<()> {
    let queue = mock::queue(|cl| {
        cl.clGetPlatformInfo =
            answering!(clGetPlatformInfo(cl_platform_id): CL_PLATFORM_VERSION => b"beta\0");
        cl.clGetDeviceInfo = answering!(clGetDeviceInfo(cl_device_id): CL_DEVICE_VERSION => b"\0");
    });
    let (device, platform) = (queue.device(), queue.device().platform());
    assert_eq!(platform.version()?, "beta");
    refused(platform.stated_version(), Driver, &["clGetPlatformInfo"]);
    refused(device.stated_version(), Driver, &["clGetDeviceInfo"]);
    assert_eq!([platform.api_version(), device.api_version()], [Version::new(1, 2, 0); 2]);
    assert_eq!(contents(&queue, &Buffer::<u8>::new(queue.context(), 2)?)?, [0, 0]);
    assert_eq!(Platform::embedded().stated_version()?, Version::new(3, 0, 0));
    Ok(())
}

#[test]
fn a_loader_of_1_2_reaches_a_newer_driver() -> Result<()> {
    let device = mock::device(|cl| {
        cl.clCreateCommandQueueWithProperties = None;
        cl.clCreateProgramWithIL = None;
        cl.clSVMAlloc = None;
    });
    let (context, profiling) = (Context::new(&device)?, CommandQueueProperties::PROFILING_ENABLE);
    let queue = Queue::with_properties(&context, &device, profiling)?;
    assert_eq!((device.api_version(), queue.properties()?), (Version::new(3, 0, 0), profiling));
    assert_eq!(contents(&queue, &Buffer::<u8>::new(&context, 2)?)?, [0, 0]);
    refused(SvmBuffer::<u8>::new(&context, 4), Unsupported, &["loader has 1.2"]);
    Ok(())
}

#[test]
fn a_cgl_share_group_goes_under_the_property_that_the_driver_knows() {
    const SHARE_GROUP: usize = 0x5000;
    type Callback = unsafe extern "system" fn(*const c_char, *const c_void, usize, *mut c_void);

    /// Fails with the name of the property that holds the share group, negated.
    unsafe extern "system" fn create(
        properties: *const isize,
        _: u32,
        _: *const sys::cl_device_id,
        _: Option<Callback>,
        _: *mut c_void,
        status: *mut i32,
    ) -> sys::cl_context {
        // SAFETY: the list has the platform, at least one more pair and a zero, and the status is writable.
        unsafe {
            let [_, _, name, value, end] = properties.cast::<[isize; 5]>().read();
            *status = if (value as usize, end) == (SHARE_GROUP, 0) { -name as i32 } else { -1 };
        }
        null_mut()
    }
    let khronos: Option<sys::clGetDeviceInfo> =
        answering!(clGetDeviceInfo(cl_device_id): CL_DEVICE_EXTENSIONS => b"cl_khr_gl_sharing\0");
    let apple: Option<sys::clGetDeviceInfo> =
        answering!(clGetDeviceInfo(cl_device_id): CL_DEVICE_EXTENSIONS => b"cl_APPLE_gl_sharing\0");
    for (info, property) in [(khronos, 0x200C), (apple, 0x1000_0000)] {
        let device = mock::device(|cl| {
            cl.clGetDeviceInfo = info;
            cl.clCreateContext = Some(create);
        });
        let gl = GlContext::Cgl { share_group: without_provenance_mut(SHARE_GROUP) };
        // SAFETY: the mock only compares the handle.
        let made = unsafe { Context::with_gl(&device, gl) };
        assert_eq!(made.unwrap_err().code(), ErrorCode(-property));
    }
}
