//! The one device: what it reports, and its clock.

use std::ptr::null_mut;

use clspec_api::driver::{Reply, Result};
use clspec_api::sys::{cl_device_id, cl_ulong};
use clspec_api::{
    CommandQueueProperties, DeviceAtomicCapabilities as Atomics, DeviceExecCapabilities,
    DeviceFpConfig, DeviceInfo, DeviceLocalMemType, DeviceMemCacheType, DeviceType, NameVersion,
    Version,
};

use super::arguments::put;
use super::platform::{self, EXTENSIONS, first_versions};
use crate::engine::builtin::{self, Builtin};
use crate::engine::machine::{
    self, ALIGNMENT, MAX_IMAGE_SIDE, MAX_LAYERS, MAX_VOLUME_SIDE, MAX_WORK_GROUP_SIZE,
};
use crate::object::Object;

pub(crate) struct Device;

static DEVICE: Object<Device> = Object::unshared(Device);

pub(super) fn handle() -> cl_device_id {
    std::ptr::from_ref(&DEVICE).cast_mut().cast()
}

pub(super) fn check(device: cl_device_id) -> Result<()> {
    ensure!(device == handle(), INVALID_DEVICE, "{device:p} is not the clspec device");
    Ok(())
}

pub(super) fn check_all(devices: &[cl_device_id]) -> Result<()> {
    devices.iter().copied().try_for_each(check)
}

pub(super) use {check as retain_device, check as release_device};

pub(super) fn get_device_info(device: cl_device_id, name: DeviceInfo) -> Result<Reply<DeviceInfo>> {
    check(device)?;
    answer!(name, device_info {
        TYPE => DeviceType::CPU,
        NAME => "clspec embedded CPU".into(),
        VENDOR => crate::PLATFORM_NAME.into(),
        // No PCI or Khronos vendor has made this device.
        VENDOR_ID => 0,
        PLATFORM => platform::handle(),
        PROFILE => platform::PROFILE.into(),
        VERSION => platform::VERSION.into(),
        NUMERIC_VERSION => platform::NUMERIC_VERSION,
        DRIVER_VERSION => env!("CARGO_PKG_VERSION").into(),
        LATEST_CONFORMANCE_VERSION_PASSED => "v0000-00-00-00".into(),
        EXTENSIONS => EXTENSIONS.join(" "),
        EXTENSIONS_WITH_VERSION => first_versions(EXTENSIONS),
        AVAILABLE | HOST_UNIFIED_MEMORY | IMAGE_SUPPORT | PREFERRED_INTEROP_USER_SYNC => true,
        REFERENCE_COUNT => 1,

        // The machine.
        MAX_COMPUTE_UNITS => *machine::CORES as u32,
        MAX_CLOCK_FREQUENCY => machine::clock_megahertz(),
        ADDRESS_BITS => usize::BITS,
        ENDIAN_LITTLE => cfg!(target_endian = "little"),
        ERROR_CORRECTION_SUPPORT => false,
        PROFILING_TIMER_RESOLUTION => 1,
        PREFERRED_VECTOR_WIDTH_CHAR | NATIVE_VECTOR_WIDTH_CHAR => machine::vector_bytes(),
        PREFERRED_VECTOR_WIDTH_SHORT | NATIVE_VECTOR_WIDTH_SHORT => machine::vector_bytes() / 2,
        PREFERRED_VECTOR_WIDTH_INT | NATIVE_VECTOR_WIDTH_INT => machine::vector_bytes() / 4,
        PREFERRED_VECTOR_WIDTH_FLOAT | NATIVE_VECTOR_WIDTH_FLOAT => machine::vector_bytes() / 4,
        SINGLE_FP_CONFIG => DeviceFpConfig::DENORM | DeviceFpConfig::INF_NAN | DeviceFpConfig::ROUND_TO_NEAREST,

        // Memory.
        GLOBAL_MEM_SIZE => *machine::MEMORY as u64,
        MAX_MEM_ALLOC_SIZE | MAX_CONSTANT_BUFFER_SIZE => machine::max_allocation() as u64,
        MEM_BASE_ADDR_ALIGN => ALIGNMENT as u32 * u8::BITS,
        MIN_DATA_TYPE_ALIGN_SIZE => ALIGNMENT as u32,
        GLOBAL_MEM_CACHE_TYPE => DeviceMemCacheType::READ_WRITE_CACHE,
        GLOBAL_MEM_CACHELINE_SIZE => machine::cache().line as u32,
        GLOBAL_MEM_CACHE_SIZE => machine::cache().size as u64,
        LOCAL_MEM_TYPE => DeviceLocalMemType::GLOBAL,

        // Images.
        IMAGE2D_MAX_WIDTH | IMAGE2D_MAX_HEIGHT => MAX_IMAGE_SIDE,
        IMAGE3D_MAX_WIDTH | IMAGE3D_MAX_HEIGHT | IMAGE3D_MAX_DEPTH => MAX_VOLUME_SIDE,
        IMAGE_MAX_ARRAY_SIZE => MAX_LAYERS,
        IMAGE_MAX_BUFFER_SIZE => machine::max_buffer_pixels(),
        IMAGE_PITCH_ALIGNMENT | IMAGE_BASE_ADDRESS_ALIGNMENT => 1,

        // Execution.
        QUEUE_ON_HOST_PROPERTIES => CommandQueueProperties::OUT_OF_ORDER_EXEC_MODE_ENABLE | CommandQueueProperties::PROFILING_ENABLE,
        EXECUTION_CAPABILITIES => DeviceExecCapabilities::KERNEL | DeviceExecCapabilities::NATIVE_KERNEL,
        BUILT_IN_KERNELS => builtin::names(&Builtin::ALL),
        BUILT_IN_KERNELS_WITH_VERSION => first_versions(Builtin::ALL.map(Builtin::name)),
        MAX_WORK_ITEM_DIMENSIONS => 3,
        MAX_WORK_ITEM_SIZES => vec![MAX_WORK_GROUP_SIZE; 3],
        MAX_WORK_GROUP_SIZE => MAX_WORK_GROUP_SIZE,
        PREFERRED_WORK_GROUP_SIZE_MULTIPLE => 1,

        // Limits on compiled kernels, which cannot run here: the least that OpenCL allows.
        COMPILER_AVAILABLE | LINKER_AVAILABLE => false,
        OPENCL_C_VERSION => "OpenCL C 1.2 ".into(),
        OPENCL_C_ALL_VERSIONS => (0..=2).map(|minor| NameVersion { name: "OpenCL C".into(), version: Version::new(1, minor, 0) }).collect(),
        OPENCL_C_FEATURES => Vec::new(),
        MAX_READ_IMAGE_ARGS => 128,
        MAX_WRITE_IMAGE_ARGS => 64,
        MAX_SAMPLERS => 16,
        MAX_CONSTANT_ARGS => 8,
        MAX_PARAMETER_SIZE => 1024,
        LOCAL_MEM_SIZE => 32 << 10,
        PRINTF_BUFFER_SIZE => 1 << 20,
        ATOMIC_MEMORY_CAPABILITIES => Atomics::ORDER_RELAXED | Atomics::SCOPE_WORK_GROUP,
        ATOMIC_FENCE_CAPABILITIES => Atomics::ORDER_RELAXED | Atomics::ORDER_ACQ_REL | Atomics::SCOPE_WORK_GROUP,
        PREFERRED_PLATFORM_ATOMIC_ALIGNMENT | PREFERRED_GLOBAL_ATOMIC_ALIGNMENT | PREFERRED_LOCAL_ATOMIC_ALIGNMENT => 0,

        // Optional features that it lacks. `HALF_FP_CONFIG` exists only with `cl_khr_fp16`.
        PREFERRED_VECTOR_WIDTH_LONG | NATIVE_VECTOR_WIDTH_LONG => 0,
        PREFERRED_VECTOR_WIDTH_HALF | NATIVE_VECTOR_WIDTH_HALF => 0,
        PREFERRED_VECTOR_WIDTH_DOUBLE | NATIVE_VECTOR_WIDTH_DOUBLE | DOUBLE_FP_CONFIG => Default::default(),
        PARENT_DEVICE => null_mut(),
        PARTITION_PROPERTIES => vec![clspec_api::DevicePartitionProperty(0)],
        PARTITION_MAX_SUB_DEVICES | PARTITION_AFFINITY_DOMAIN | PARTITION_TYPE => Default::default(),
        IL_VERSION | ILS_WITH_VERSION | SVM_CAPABILITIES | MAX_READ_WRITE_IMAGE_ARGS => Default::default(),
        DEVICE_ENQUEUE_CAPABILITIES | QUEUE_ON_DEVICE_PROPERTIES => Default::default(),
        QUEUE_ON_DEVICE_PREFERRED_SIZE | QUEUE_ON_DEVICE_MAX_SIZE | MAX_ON_DEVICE_QUEUES | MAX_ON_DEVICE_EVENTS => 0,
        MAX_PIPE_ARGS | PIPE_MAX_ACTIVE_RESERVATIONS | PIPE_MAX_PACKET_SIZE | MAX_NUM_SUB_GROUPS => 0,
        MAX_GLOBAL_VARIABLE_SIZE | GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE => 0,
        PIPE_SUPPORT | SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS | NON_UNIFORM_WORK_GROUP_SUPPORT => false,
        WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT | GENERIC_ADDRESS_SPACE_SUPPORT => false,
    })
}

pub(super) unsafe fn get_host_timer(device: cl_device_id, host: *mut cl_ulong) -> Result<()> {
    // SAFETY: the command's contract.
    unsafe { get_device_and_host_timer(device, host, host) }
}

pub(super) unsafe fn get_device_and_host_timer(
    device: cl_device_id,
    on_device: *mut cl_ulong,
    on_host: *mut cl_ulong,
) -> Result<()> {
    check(device)?;
    ensure!(
        !on_device.is_null() && !on_host.is_null(),
        INVALID_VALUE,
        "a timestamp's pointer is null"
    );
    let now = machine::now();
    // SAFETY: the command's contract.
    unsafe {
        put(on_device, now);
        put(on_host, now);
    }
    Ok(())
}
