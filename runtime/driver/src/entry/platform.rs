//! The one platform, and how a loader finds it.

use std::ffi::{CStr, c_char, c_void};
use std::ptr::null_mut;
use std::sync::LazyLock;

use clspec_api::driver::{Reply, Result};
use clspec_api::sys::{cl_device_id, cl_platform_id, cl_uint};
use clspec_api::{DeviceType, ErrorCode, NameVersion, PlatformInfo, Version};

use super::arguments::{put, put_list};
use super::{DISPATCH, device};
use crate::engine::{checks, compiler};
use crate::object::{Kind, Object, Ref};

struct Platform;

impl Kind for Platform {
    type Handle = cl_platform_id;
    const INVALID: ErrorCode = ErrorCode::INVALID_PLATFORM;
    const NOUN: &str = "platform";
}

static PLATFORM: LazyLock<Ref<Platform>> =
    LazyLock::new(|| Object::with_table(&DISPATCH, Platform));

pub(super) const PROFILE: &str =
    if compiler::AVAILABLE { "FULL_PROFILE" } else { "EMBEDDED_PROFILE" };
pub(super) const VERSION: &str = concat!("OpenCL 3.0 clspec ", env!("CARGO_PKG_VERSION"));
pub(super) const NUMERIC_VERSION: Version = Version::new(3, 0, 0);

/// The extensions that need no compiler.
const DRIVER_EXTENSIONS: [&str; 8] = [
    "cl_khr_icd",
    "cl_khr_3d_image_writes",
    "cl_khr_depth_images",
    "cl_khr_image2d_from_buffer",
    "cl_khr_srgb_image_writes",
    "cl_khr_gl_sharing",
    "cl_ext_image_unorm_int_2_101010",
    "cl_ext_image_unsigned_10x6_12x4_14x2",
];

/// The extensions of the platform and of its devices.
pub(super) fn extensions() -> Vec<&'static str> {
    // `cl_khr_subgroups` promises that sub-groups make progress independently, which those in lock step do not. Their
    // functions are there as a feature of OpenCL C 3.0.
    let is_new = |name: &&&str| !DRIVER_EXTENSIONS.contains(name) && **name != "cl_khr_subgroups";
    let of_language = compiler::EXTENSIONS.iter().filter(is_new);
    DRIVER_EXTENSIONS.iter().chain(of_language).copied().collect()
}

pub(super) fn first_versions<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<NameVersion> {
    names
        .into_iter()
        .map(|name| NameVersion { name: name.into(), version: Version::new(1, 0, 0) })
        .collect()
}

pub(super) fn handle() -> cl_platform_id {
    PLATFORM.handle()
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
    // SAFETY: `platforms` is null or has `room` places, and `count` is null or writable.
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
        EXTENSIONS => extensions().join(" "),
        EXTENSIONS_WITH_VERSION => first_versions(extensions()),
        HOST_TIMER_RESOLUTION => 1,
        ICD_SUFFIX_KHR => "CLSPEC".into(),
    })
}

const TYPE_VARIABLE: &str = "CLSPEC_DEVICE_TYPE";

/// What the device calls itself. Many programs ask for a GPU and take nothing else, so the environment can change it.
pub(super) fn device_type() -> Result<DeviceType> {
    static CHOICE: LazyLock<String> = LazyLock::new(|| {
        std::env::var_os(TYPE_VARIABLE).unwrap_or_default().to_string_lossy().into_owned()
    });
    Ok(match CHOICE.trim().to_ascii_lowercase().as_str() {
        // Under `clspec check` the device stands in for any.
        "" if checks::is_under_check() => {
            DeviceType::CPU | DeviceType::GPU | DeviceType::ACCELERATOR
        }
        "" | "cpu" => DeviceType::CPU,
        "gpu" => DeviceType::GPU,
        "accelerator" => DeviceType::ACCELERATOR,
        _ => {
            refuse!(INVALID_VALUE, "{TYPE_VARIABLE} is {:?}, not cpu, gpu or accelerator", *CHOICE)
        }
    })
}

/// Refuses a type that is not valid, or that the device does not have.
pub(super) fn match_device(wanted: DeviceType) -> Result<()> {
    let ours = device_type()?;
    let known = DeviceType::DEFAULT
        | DeviceType::CPU
        | DeviceType::GPU
        | DeviceType::ACCELERATOR
        | DeviceType::CUSTOM;
    let valid = wanted == DeviceType::ALL || (wanted.intersects(known) && known.contains(wanted));
    ensure!(valid, INVALID_DEVICE_TYPE, "{wanted:?} is not a valid device type");
    ensure!(
        wanted.intersects(ours | DeviceType::DEFAULT),
        DEVICE_NOT_FOUND,
        "the only device is of the type {ours:?}, not {wanted:?}; {TYPE_VARIABLE} changes that"
    );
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
    // The count is written on failure too, since many programs read it without looking at the status.
    // SAFETY: `devices` is null or has `room` places, and `count` is null or writable.
    unsafe {
        match_device(wanted).inspect_err(|_| put(count, 0))?;
        put_list(&[device::ROOT.handle()], room, devices, count)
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
    let table = &DISPATCH;
    let address = match name.to_bytes() {
        b"clIcdGetPlatformIDsKHR" => table.clGetPlatformIDs.map(|it| it as *mut c_void),
        b"clGetPlatformInfo" => table.clGetPlatformInfo.map(|it| it as *mut c_void),
        b"clGetGLContextInfoKHR" => table.clGetGLContextInfoKHR.map(|it| it as *mut c_void),
        b"clCreateFromGLBuffer" => table.clCreateFromGLBuffer.map(|it| it as *mut c_void),
        b"clCreateFromGLTexture" => table.clCreateFromGLTexture.map(|it| it as *mut c_void),
        b"clCreateFromGLTexture2D" => table.clCreateFromGLTexture2D.map(|it| it as *mut c_void),
        b"clCreateFromGLTexture3D" => table.clCreateFromGLTexture3D.map(|it| it as *mut c_void),
        b"clCreateFromGLRenderbuffer" => {
            table.clCreateFromGLRenderbuffer.map(|it| it as *mut c_void)
        }
        b"clGetGLObjectInfo" => table.clGetGLObjectInfo.map(|it| it as *mut c_void),
        b"clGetGLTextureInfo" => table.clGetGLTextureInfo.map(|it| it as *mut c_void),
        b"clEnqueueAcquireGLObjects" => table.clEnqueueAcquireGLObjects.map(|it| it as *mut c_void),
        b"clEnqueueReleaseGLObjects" => table.clEnqueueReleaseGLObjects.map(|it| it as *mut c_void),
        _ => None,
    };
    address.unwrap_or(null_mut())
}

pub(super) unsafe fn get_extension_function_address(name: *const c_char) -> Result<*mut c_void> {
    ensure!(!name.is_null(), INVALID_VALUE, "the name is null");
    // SAFETY: `name` is not null, so it is a C string.
    Ok(extension_function_address(unsafe { CStr::from_ptr(name) }))
}

pub(super) unsafe fn get_extension_function_address_for_platform(
    platform: cl_platform_id,
    name: *const c_char,
) -> Result<*mut c_void> {
    check(platform)?;
    // SAFETY: `name` is null or a C string.
    unsafe { get_extension_function_address(name) }
}
