//! The smallest driver that an OpenCL loader accepts: one platform, with one device that only describes itself.
//!
//! Every call that is not written here fails with `CL_INVALID_OPERATION`. Add methods of [`Driver`] to do more.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_void};

use clspec_api::driver::{Driver, Refusal, Reply, Result, dispatch};
use clspec_api::sys::{cl_device_id, cl_icd_dispatch, cl_platform_id, cl_uint};
use clspec_api::{DeviceInfo, DeviceType, ErrorCode, PlatformInfo, device_info, platform_info};

struct Tiny;

static TABLE: cl_icd_dispatch = dispatch::<Tiny>();

/// What a handle points to. The loader reads the table from the start of every object.
#[repr(C)]
struct Object {
    table: &'static cl_icd_dispatch,
    name: &'static str,
}

static PLATFORM: Object = Object { table: &TABLE, name: "Tiny" };
static DEVICE: Object = Object { table: &TABLE, name: "Tiny device" };

const VERSION: &str = "OpenCL 1.2 Tiny";

impl Object {
    fn handle<T>(&'static self) -> *mut T {
        std::ptr::from_ref(self).cast_mut().cast()
    }

    /// Gives this object as the only item of a list.
    ///
    /// # Safety
    /// `list` is null or has `room` places, and `count` is null or writable.
    unsafe fn list<T>(
        &'static self,
        room: cl_uint,
        list: *mut *mut T,
        count: *mut cl_uint,
    ) -> Result<()> {
        // SAFETY: each pointer is null or writable, and a list with no room is not looked at.
        let (first, count) =
            unsafe { (if room > 0 { list.as_mut() } else { None }, count.as_mut()) };
        if first.is_none() && (!list.is_null() || count.is_none()) {
            return Err(Refusal::new(ErrorCode::INVALID_VALUE, "there is no room for the answer"));
        }
        if let Some(first) = first {
            *first = self.handle();
        }
        if let Some(count) = count {
            *count = 1;
        }
        Ok(())
    }
}

fn unknown_query() -> Refusal {
    Refusal::new(ErrorCode::INVALID_VALUE, "this driver does not answer that query")
}

impl Driver for Tiny {
    unsafe fn get_platform_ids(
        room: cl_uint,
        list: *mut cl_platform_id,
        count: *mut cl_uint,
    ) -> Result<()> {
        // SAFETY: `clGetPlatformIDs` asks of its caller what `list` does.
        unsafe { PLATFORM.list(room, list, count) }
    }

    unsafe fn get_platform_info(
        _: cl_platform_id,
        name: PlatformInfo,
    ) -> Result<Reply<PlatformInfo>> {
        Ok(match name {
            PlatformInfo::NAME => Reply::new(platform_info::NAME, PLATFORM.name.into()),
            PlatformInfo::VENDOR => Reply::new(platform_info::VENDOR, "An example".into()),
            PlatformInfo::VERSION => Reply::new(platform_info::VERSION, VERSION.into()),
            PlatformInfo::PROFILE => Reply::new(platform_info::PROFILE, "EMBEDDED_PROFILE".into()),
            // The loader passes over a platform that does not answer these two.
            PlatformInfo::EXTENSIONS => Reply::new(platform_info::EXTENSIONS, "cl_khr_icd".into()),
            PlatformInfo::ICD_SUFFIX_KHR => {
                Reply::new(platform_info::ICD_SUFFIX_KHR, "TINY".into())
            }
            _ => return Err(unknown_query()),
        })
    }

    unsafe fn get_device_ids(
        _: cl_platform_id,
        wanted: DeviceType,
        room: cl_uint,
        list: *mut cl_device_id,
        count: *mut cl_uint,
    ) -> Result<()> {
        if !wanted.intersects(DeviceType::ACCELERATOR | DeviceType::DEFAULT) {
            return Err(Refusal::new(
                ErrorCode::DEVICE_NOT_FOUND,
                "the only device is an accelerator",
            ));
        }
        // SAFETY: `clGetDeviceIDs` asks of its caller what `list` does.
        unsafe { DEVICE.list(room, list, count) }
    }

    unsafe fn get_device_info(device: cl_device_id, name: DeviceInfo) -> Result<Reply<DeviceInfo>> {
        if device != DEVICE.handle() {
            return Err(Refusal::new(ErrorCode::INVALID_DEVICE, "this is not the driver's device"));
        }
        Ok(match name {
            DeviceInfo::NAME => Reply::new(device_info::NAME, DEVICE.name.into()),
            DeviceInfo::TYPE => Reply::new(device_info::TYPE, DeviceType::ACCELERATOR),
            DeviceInfo::VERSION => Reply::new(device_info::VERSION, VERSION.into()),
            DeviceInfo::PLATFORM => Reply::new(device_info::PLATFORM, PLATFORM.handle()),
            _ => return Err(unknown_query()),
        })
    }
}

/// The one export, through which the loader finds the platform.
///
/// # Safety
/// `name` is null or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn clGetExtensionFunctionAddress(name: *const c_char) -> *mut c_void {
    // SAFETY: a name that is not null is a C string.
    let name = if name.is_null() { c"" } else { unsafe { CStr::from_ptr(name) } };
    let address = match name.to_bytes() {
        b"clIcdGetPlatformIDsKHR" => TABLE.clGetPlatformIDs.map(|it| it as *mut c_void),
        b"clGetPlatformInfo" => TABLE.clGetPlatformInfo.map(|it| it as *mut c_void),
        _ => None,
    };
    address.unwrap_or(std::ptr::null_mut())
}
