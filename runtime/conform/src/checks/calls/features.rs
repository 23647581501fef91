//! Which commands a device has.

use clspec::api::info::InfoGroup;
use clspec::api::{DeviceInfo, GetDeviceInfo, GetPlatformInfo};
use clspec::sys::*;
use clspec::{ErrorCode, Version};
use clspec_cases::Command;

use crate::device::Device;
use crate::rule::{Check, needs, skip};
use crate::under_test::created::dynamic_call;

/// The name of a command without what nearly all of them start with.
pub(crate) fn stem(command: &Command) -> &'static str {
    command.name.trim_start_matches("cl").trim_start_matches("Enqueue")
}

/// The optional feature that a command belongs to, if the device lacks it.
pub(crate) fn missing_feature(device: &Device, command: &Command) -> Option<&'static str> {
    let name = stem(command);
    let lacks = |query| device.limit(query) == 0;
    let (feature, missing) = match name {
        _ if name.contains("SVM") || name == "SetKernelExecInfo" => {
            ("shared virtual memory", lacks(CL_DEVICE_SVM_CAPABILITIES))
        }
        _ if name.contains("Pipe") => ("pipes", lacks(CL_DEVICE_MAX_PIPE_ARGS)),
        _ if name.contains("Image") || name.contains("Sampler") => ("images", !device.has_images),
        "NativeKernel" => (
            "native kernels",
            device.limit(CL_DEVICE_EXECUTION_CAPABILITIES) & CL_EXEC_NATIVE_KERNEL == 0,
        ),
        "GetKernelSubGroupInfo" => ("sub-groups", lacks(CL_DEVICE_MAX_NUM_SUB_GROUPS)),
        "SetDefaultDeviceCommandQueue" => {
            ("queues on the device", lacks(CL_DEVICE_MAX_ON_DEVICE_QUEUES))
        }
        "BuildProgram" | "CompileProgram" | "GetKernelArgInfo" => {
            ("an OpenCL C compiler", !device.has_compiler)
        }
        "LinkProgram" => ("a linker", lacks(CL_DEVICE_LINKER_AVAILABLE)),
        "GetHostTimer" | "GetDeviceAndHostTimer" => {
            ("a host timer", device.platform().host_timer_resolution().unwrap_or(0) == 0)
        }
        "CreateProgramWithIL" | "SetProgramSpecializationConstant" => (
            "an intermediate language",
            device.handle.il_version().unwrap_or_default().trim().is_empty(),
        ),
        "CreateSubDevices" => ("sub-devices", !can_partition_equally(device)),
        "SetProgramReleaseCallback" => {
            ("OpenCL 2.2 itself", (device.version.major(), device.version.minor()) != (2, 2))
        }
        "SetCommandQueueProperty" => ("OpenCL 1.0 itself", true),
        _ => return None,
    };
    missing.then_some(feature)
}

fn can_partition_equally(device: &Device) -> bool {
    let schemes = DeviceInfo::PARTITION_PROPERTIES.bytes(&device.handle).unwrap_or_default();
    let mut schemes = schemes.chunks(size_of::<isize>());
    schemes.any(|scheme| scheme == CL_DEVICE_PARTITION_EQUALLY.to_ne_bytes())
        && device.limit(CL_DEVICE_PARTITION_MAX_SUB_DEVICES) >= 2
}

/// Skips the case unless the device has this command.
pub(crate) fn needs_command(device: &Device, command: &Command) -> Check {
    device.needs_version(command.since.unwrap_or(Version::new(1, 0, 0)))?;
    if let Some(feature) = missing_feature(device, command) {
        return skip(format!("needs {feature}"));
    }
    let is_loaded = dynamic_call(command.name).is_some_and(|call| call.is_in(device.api));
    needs(is_loaded, format_args!("a loader that has {}", command.name))
}

/// What a command must return on a device that lacks its feature.
pub(super) fn code_without_feature(command: &Command) -> Option<ErrorCode> {
    let name = stem(command);
    let optional = [
        "SVM",
        "Pipe",
        "Timer",
        "NativeKernel",
        "SubGroup",
        "WithIL",
        "DefaultDevice",
        "CreateImage",
        "CreateSampler",
    ];
    let code = match name {
        "BuildProgram" | "CompileProgram" => ErrorCode::COMPILER_NOT_AVAILABLE,
        _ if optional.iter().any(|part| name.contains(part)) => ErrorCode::INVALID_OPERATION,
        _ => return None,
    };
    command.errors.contains(&code).then_some(code)
}
