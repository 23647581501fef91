//! Prints some properties of each installed device through the generated getters.
#![allow(unsafe_code)]

use std::ffi::c_void;
use std::ptr::null_mut;

use clspec_api::{DeviceInfo, DeviceType, ErrorCode, GetDeviceInfo, InfoError, InfoSource, sys};

struct Device(sys::cl_device_id);

// SAFETY: the handle comes from the driver, and the call goes straight to the driver's getter.
unsafe impl InfoSource<DeviceInfo> for Device {
    type Error = InfoError;

    unsafe fn get_info(
        &self,
        name: DeviceInfo,
        size: usize,
        value: *mut c_void,
        size_ret: *mut usize,
    ) -> i32 {
        // SAFETY: the caller vouches for the pointers, and a root device is never released.
        unsafe { sys::clGetDeviceInfo(self.0, name.0, size, value, size_ret) }
    }
}

/// The handles that a listing function gives. Having none is an error to OpenCL, and an empty list here.
fn list<T>(call: impl Fn(u32, *mut *mut T, &mut u32) -> i32) -> Result<Vec<*mut T>, ErrorCode> {
    let mut count = 0;
    match ErrorCode::check(call(0, null_mut(), &mut count)) {
        Err(ErrorCode::PLATFORM_NOT_FOUND_KHR | ErrorCode::DEVICE_NOT_FOUND) => {
            return Ok(Vec::new());
        }
        other => other?,
    }
    let mut handles = vec![null_mut(); count as usize];
    ErrorCode::check(call(count, handles.as_mut_ptr(), &mut count)).map(|()| handles)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // SAFETY: `list` passes room for `len` handles.
    let platforms =
        list(|len, handles, count| unsafe { sys::clGetPlatformIDs(len, handles, count) })?;
    println!("Platforms: {}", platforms.len());
    for platform in platforms {
        // SAFETY: as above, and the platform comes from the loader.
        let devices = list(|len, handles, count| unsafe {
            sys::clGetDeviceIDs(platform, DeviceType::ALL.0, len, handles, count)
        })?;
        for device in devices.into_iter().map(Device) {
            println!("{} ({})", device.name()?, device.version()?);
            println!("  type             {}", device.device_type()?);
            println!("  compute units    {}", device.max_compute_units()?);
            println!("  memory           {} MiB", device.global_mem_size()? >> 20);
            println!("  cache            {}", device.global_mem_cache_type()?);
            println!("  work-item sizes  {:?}", device.max_work_item_sizes()?);
            println!("  images           {}", device.image_support()?);
            println!("  floats           {}", device.single_fp_config()?);
        }
    }
    Ok(())
}
