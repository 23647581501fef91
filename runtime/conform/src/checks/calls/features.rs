//! Which commands a device has.

use clspec_api::sys::*;
use clspec_api::{ErrorCode, Version};
use clspec_cases::{CALLS, Call, Command};

use crate::case::{Check, needs};
use crate::raw::Device;

/// The name of a command without what nearly all of them start with.
pub(crate) fn stem(command: &Command) -> &'static str {
    command.name.trim_start_matches("cl").trim_start_matches("Enqueue")
}

/// The way to call a command, which only core commands have.
pub(crate) fn call_of(command: &Command) -> Option<&'static Call> {
    CALLS.iter().find(|call| call.command == command.name)
}

/// The optional feature that a command belongs to, if the device lacks it.
pub(crate) fn missing_feature(device: &Device, command: &Command) -> Option<&'static str> {
    let (name, lacks) = (stem(command), |query| device.limit(query) == 0);
    let (feature, missing) = match name {
        _ if name.contains("SVM") || name == "SetKernelExecInfo" => {
            ("shared virtual memory", lacks(CL_DEVICE_SVM_CAPABILITIES))
        }
        _ if name.contains("Pipe") => ("pipes", lacks(CL_DEVICE_MAX_PIPE_ARGS)),
        _ if name.contains("Image") || name.contains("Sampler") => ("images", !device.images),
        "NativeKernel" => (
            "native kernels",
            device.limit(CL_DEVICE_EXECUTION_CAPABILITIES) & CL_EXEC_NATIVE_KERNEL == 0,
        ),
        "GetKernelSubGroupInfo" => ("sub-groups", lacks(CL_DEVICE_MAX_NUM_SUB_GROUPS)),
        "SetDefaultDeviceCommandQueue" => {
            ("queues on the device", lacks(CL_DEVICE_MAX_ON_DEVICE_QUEUES))
        }
        "BuildProgram" | "CompileProgram" | "GetKernelArgInfo" => {
            ("an OpenCL C compiler", !device.compiler)
        }
        "LinkProgram" => ("a linker", lacks(CL_DEVICE_LINKER_AVAILABLE)),
        "GetHostTimer" | "GetDeviceAndHostTimer" => (
            "a host timer",
            device.platform_info().number(CL_PLATFORM_HOST_TIMER_RESOLUTION).unwrap_or(0) == 0,
        ),
        "CreateProgramWithIL" | "SetProgramSpecializationConstant" => (
            "an intermediate language",
            device.info().text(CL_DEVICE_IL_VERSION).unwrap_or_default().trim().is_empty(),
        ),
        "CreateSubDevices" => {
            let schemes = device.info().bytes(CL_DEVICE_PARTITION_PROPERTIES).unwrap_or_default();
            let equally = schemes
                .chunks(size_of::<isize>())
                .any(|scheme| scheme == CL_DEVICE_PARTITION_EQUALLY.to_ne_bytes());
            ("sub-devices", !equally || device.limit(CL_DEVICE_PARTITION_MAX_SUB_DEVICES) < 2)
        }
        "SetProgramReleaseCallback" => {
            ("OpenCL 2.2 itself", (device.version.major(), device.version.minor()) != (2, 2))
        }
        "SetCommandQueueProperty" => ("OpenCL 1.0 itself", true),
        _ => return None,
    };
    missing.then_some(feature)
}

/// Skips the case unless the device has this command.
pub(crate) fn needs_command(device: &Device, command: &Command) -> Check {
    device.needs_version(command.since.unwrap_or(Version::new(1, 0, 0)))?;
    missing_feature(device, command).map_or(Ok(()), |feature| needs(false, feature))?;
    let is_loaded = call_of(command).is_some_and(|call| call.is_in(device.api));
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
