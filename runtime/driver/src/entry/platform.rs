//! The one platform, and how a loader finds it.

use std::ffi::{CStr, c_char, c_void};
use std::ptr::null_mut;

use clspec_api::driver::{Reply, Result};
use clspec_api::sys::{cl_device_id, cl_platform_id, cl_uint};
use clspec_api::{DeviceType, NameVersion, PlatformInfo, Version};

use super::arguments::{put, put_list};
use super::{DISPATCH, device};
use crate::object::Object;

pub(crate) struct Platform;

static PLATFORM: Object<Platform> = Object::unshared(Platform);

pub(super) const PROFILE: &str = "EMBEDDED_PROFILE";
pub(super) const VERSION: &str = concat!("OpenCL 3.0 clspec ", env!("CARGO_PKG_VERSION"));
pub(super) const NUMERIC_VERSION: Version = Version::new(3, 0, 0);

/// Those of the platform and of its only device. The last five say what a compiler would accept, but every device
/// since OpenCL 1.1 must list them.
pub(super) const EXTENSIONS: [&str; 12] = [
    "cl_khr_icd",
    "cl_khr_3d_image_writes",
    "cl_khr_depth_images",
    "cl_khr_image2d_from_buffer",
    "cl_khr_gl_sharing",
    "cl_ext_image_unorm_int_2_101010",
    "cl_ext_image_unsigned_10x6_12x4_14x2",
    "cl_khr_byte_addressable_store",
    "cl_khr_global_int32_base_atomics",
    "cl_khr_global_int32_extended_atomics",
    "cl_khr_local_int32_base_atomics",
    "cl_khr_local_int32_extended_atomics",
];

pub(super) fn first_versions<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<NameVersion> {
    names
        .into_iter()
        .map(|name| NameVersion { name: name.into(), version: Version::new(1, 0, 0) })
        .collect()
}

pub(super) fn handle() -> cl_platform_id {
    std::ptr::from_ref(&PLATFORM).cast_mut().cast()
}

pub(super) fn check(platform: cl_platform_id) -> Result<()> {
    ensure!(platform == handle(), INVALID_PLATFORM, "{platform:p} is not the clspec platform");
    Ok(())
}

pub(super) unsafe fn get_platform_ids(
    room: cl_uint,
    platforms: *mut cl_platform_id,
    count: *mut cl_uint,
) -> Result<()> {
    ensure!(
        !platforms.is_null() || !count.is_null(),
        INVALID_VALUE,
        "both platforms and num_platforms are null"
    );
    // SAFETY: the command's contract.
    unsafe { put_list(&[handle()], room, platforms, count) }
}

pub(super) fn get_platform_info(
    platform: cl_platform_id,
    name: PlatformInfo,
) -> Result<Reply<PlatformInfo>> {
    if !platform.is_null() {
        check(platform)?;
    }
    answer!(name, platform_info {
        PROFILE => PROFILE.into(),
        VERSION => VERSION.into(),
        NUMERIC_VERSION => NUMERIC_VERSION,
        NAME | VENDOR => crate::PLATFORM_NAME.into(),
        EXTENSIONS => EXTENSIONS.join(" "),
        EXTENSIONS_WITH_VERSION => first_versions(EXTENSIONS),
        HOST_TIMER_RESOLUTION => 1,
        ICD_SUFFIX_KHR => "CLSPEC".into(),
    })
}

/// Refuses a type that is not valid, or that the device does not have.
pub(super) fn match_device(wanted: DeviceType) -> Result<()> {
    let ours = DeviceType::DEFAULT | DeviceType::CPU;
    let known = ours | DeviceType::GPU | DeviceType::ACCELERATOR | DeviceType::CUSTOM;
    let valid = wanted == DeviceType::ALL || (wanted.intersects(known) && known.contains(wanted));
    ensure!(valid, INVALID_DEVICE_TYPE, "{wanted:?} is not a valid device type");
    ensure!(wanted.intersects(ours), DEVICE_NOT_FOUND, "the only device is a CPU, not {wanted:?}");
    Ok(())
}

pub(super) unsafe fn get_device_ids(
    platform: cl_platform_id,
    wanted: DeviceType,
    room: cl_uint,
    devices: *mut cl_device_id,
    count: *mut cl_uint,
) -> Result<()> {
    if !platform.is_null() {
        check(platform)?;
    }
    ensure!(
        !devices.is_null() || !count.is_null(),
        INVALID_VALUE,
        "both devices and num_devices are null"
    );
    // SAFETY: the command's contract. Many programs read the count without looking at the status.
    unsafe {
        match_device(wanted).inspect_err(|_| put(count, 0))?;
        put_list(&[device::handle()], room, devices, count)
    }
}

pub(super) fn unload_compiler() -> Result<()> {
    Ok(())
}

pub(super) fn unload_platform_compiler(platform: cl_platform_id) -> Result<()> {
    check(platform)
}

/// What `clGetExtensionFunctionAddress` answers: the functions that a loader starts from and those of the driver's
/// extensions, or null.
///
/// A library that exports this under that name is an installable client driver, as `clspec-icd` is.
pub fn extension_function_address(name: &CStr) -> *mut c_void {
    macro_rules! slots {
        ($($alias:literal => $target:ident,)* $($slot:ident),*) => {
            match name.to_str() {
                $(Ok($alias) => DISPATCH.$target.map(|function| function as *mut c_void),)*
                $(Ok(stringify!($slot)) => DISPATCH.$slot.map(|function| function as *mut c_void),)*
                _ => None,
            }
        };
    }
    let address = slots! {
        "clIcdGetPlatformIDsKHR" => clGetPlatformIDs,
        clGetPlatformInfo, clGetGLContextInfoKHR, clCreateFromGLBuffer, clCreateFromGLTexture, clCreateFromGLTexture2D,
        clCreateFromGLTexture3D, clCreateFromGLRenderbuffer, clGetGLObjectInfo, clGetGLTextureInfo,
        clEnqueueAcquireGLObjects, clEnqueueReleaseGLObjects
    };
    address.unwrap_or(null_mut())
}

pub(super) unsafe fn get_extension_function_address(name: *const c_char) -> Result<*mut c_void> {
    ensure!(!name.is_null(), INVALID_VALUE, "the name is null");
    // SAFETY: the command's contract.
    Ok(extension_function_address(unsafe { CStr::from_ptr(name) }))
}

pub(super) unsafe fn get_extension_function_address_for_platform(
    platform: cl_platform_id,
    name: *const c_char,
) -> Result<*mut c_void> {
    check(platform)?;
    // SAFETY: the command's contract.
    unsafe { get_extension_function_address(name) }
}
