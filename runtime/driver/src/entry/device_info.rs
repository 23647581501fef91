//! What a device reports about itself.

use std::ptr::null_mut;

use clspec_api::driver::{Reply, Result};
use clspec_api::sys::cl_device_id;
use clspec_api::{
    CommandQueueProperties, DeviceAtomicCapabilities as Atomics, DeviceExecCapabilities,
    DeviceFpConfig, DeviceInfo, DeviceLocalMemType, DeviceMemCacheType, DevicePartitionProperty,
    DeviceType, NameVersion, Version,
};

use super::device::PARTITION_SCHEMES;
use super::platform::{self, first_versions};
use crate::engine::device::Device;
use crate::engine::{builtin, compiler};
use crate::machine::{
    self, ALIGNMENT, MAX_IMAGE_SIDE, MAX_LAYERS, MAX_VOLUME_SIDE, MAX_WORK_GROUP_SIZE,
};
use crate::object::Object;

type Answer = Option<Reply<DeviceInfo>>;

/// The last conformance test suite that the driver has passed. This date is the conventional way to say "none".
const NOT_CERTIFIED: &str = "v0000-01-01-00";

/// The lanes of the processor's vectors hold work-items, and a kernel's own vectors are split into scalars. So clients
/// that choose their types by this figure do best with scalars.
const VECTOR_WIDTH: u32 = 1;

pub(super) unsafe fn get_device_info(
    device: cl_device_id,
    name: DeviceInfo,
) -> Result<Reply<DeviceInfo>> {
    // SAFETY: the device handle is null or alive.
    let device = unsafe { Object::<Device>::get(device) }?;
    let topics = [identity, processor, memory, images, execution, language, absent_features];
    partition(&device, name)
        .or_else(|| topics.iter().find_map(|topic| topic(name)))
        .ok_or_else(|| super::arguments::unknown_query(name))
}

/// All that differs between the root device and a sub-device.
fn partition(device: &Object<Device>, name: DeviceInfo) -> Answer {
    let can_partition = !PARTITION_SCHEMES.is_empty();
    let schemes = if can_partition { PARTITION_SCHEMES } else { &[0] };
    lookup!(name, device_info {
        MAX_COMPUTE_UNITS => device.compute_units as u32,
        PARENT_DEVICE => device.parent.as_ref().map_or(null_mut(), Object::handle),
        REFERENCE_COUNT => if device.parent.is_some() { device.reference_count() } else { 1 },
        PARTITION_PROPERTIES => schemes.iter().copied().map(DevicePartitionProperty).collect(),
        PARTITION_MAX_SUB_DEVICES => if can_partition { device.compute_units as u32 } else { 0 },
        PARTITION_AFFINITY_DOMAIN => Default::default(),
        PARTITION_TYPE => device.partition.clone(),
    })
}

fn identity(name: DeviceInfo) -> Answer {
    lookup!(name, device_info {
        TYPE => platform::device_type().unwrap_or(DeviceType::CPU),
        NAME => "clspec embedded CPU".into(),
        VENDOR => crate::PLATFORM_NAME.into(),
        VENDOR_ID => *machine::PCI_VENDOR_ID,
        PLATFORM => platform::handle(),
        PROFILE => platform::PROFILE.into(),
        VERSION => platform::VERSION.into(),
        NUMERIC_VERSION => platform::NUMERIC_VERSION,
        DRIVER_VERSION => env!("CARGO_PKG_VERSION").into(),
        LATEST_CONFORMANCE_VERSION_PASSED => NOT_CERTIFIED.into(),
        EXTENSIONS => platform::extensions().join(" "),
        EXTENSIONS_WITH_VERSION => first_versions(platform::extensions()),
        AVAILABLE | PREFERRED_INTEROP_USER_SYNC => true,
    })
}

fn processor(name: DeviceInfo) -> Answer {
    lookup!(name, device_info {
        MAX_CLOCK_FREQUENCY => machine::clock_megahertz(),
        ADDRESS_BITS => usize::BITS,
        ENDIAN_LITTLE => cfg!(target_endian = "little"),
        ERROR_CORRECTION_SUPPORT => false,
        PROFILING_TIMER_RESOLUTION => 1,
        PREFERRED_VECTOR_WIDTH_CHAR | NATIVE_VECTOR_WIDTH_CHAR => VECTOR_WIDTH,
        PREFERRED_VECTOR_WIDTH_SHORT | NATIVE_VECTOR_WIDTH_SHORT => VECTOR_WIDTH,
        PREFERRED_VECTOR_WIDTH_INT | NATIVE_VECTOR_WIDTH_INT => VECTOR_WIDTH,
        PREFERRED_VECTOR_WIDTH_FLOAT | NATIVE_VECTOR_WIDTH_FLOAT => VECTOR_WIDTH,
    })
}

fn memory(name: DeviceInfo) -> Answer {
    lookup!(name, device_info {
        HOST_UNIFIED_MEMORY => true,
        GLOBAL_MEM_SIZE => *machine::MEMORY as u64,
        MAX_MEM_ALLOC_SIZE | MAX_CONSTANT_BUFFER_SIZE => machine::max_allocation() as u64,
        MEM_BASE_ADDR_ALIGN => ALIGNMENT as u32 * u8::BITS,
        MIN_DATA_TYPE_ALIGN_SIZE => ALIGNMENT as u32,
        GLOBAL_MEM_CACHE_TYPE => DeviceMemCacheType::READ_WRITE_CACHE,
        GLOBAL_MEM_CACHELINE_SIZE => machine::cache().line as u32,
        GLOBAL_MEM_CACHE_SIZE => machine::cache().size as u64,
        LOCAL_MEM_TYPE => DeviceLocalMemType::GLOBAL,
        LOCAL_MEM_SIZE => compiler::LOCAL_MEMORY as u64,
    })
}

fn images(name: DeviceInfo) -> Answer {
    lookup!(name, device_info {
        IMAGE_SUPPORT => true,
        IMAGE2D_MAX_WIDTH | IMAGE2D_MAX_HEIGHT => MAX_IMAGE_SIDE,
        IMAGE3D_MAX_WIDTH | IMAGE3D_MAX_HEIGHT | IMAGE3D_MAX_DEPTH => MAX_VOLUME_SIDE,
        IMAGE_MAX_ARRAY_SIZE => MAX_LAYERS,
        IMAGE_MAX_BUFFER_SIZE => machine::max_buffer_pixels(),
        IMAGE_PITCH_ALIGNMENT | IMAGE_BASE_ADDRESS_ALIGNMENT => 1,
        MAX_READ_IMAGE_ARGS => 128,
        MAX_WRITE_IMAGE_ARGS => 64,
        MAX_SAMPLERS => 16,
    })
}

fn execution(name: DeviceInfo) -> Answer {
    use CommandQueueProperties as Queues;
    lookup!(name, device_info {
        QUEUE_ON_HOST_PROPERTIES => Queues::OUT_OF_ORDER_EXEC_MODE_ENABLE | Queues::PROFILING_ENABLE,
        EXECUTION_CAPABILITIES => DeviceExecCapabilities::KERNEL | DeviceExecCapabilities::NATIVE_KERNEL,
        BUILT_IN_KERNELS => builtin::NAMES.join(";"),
        BUILT_IN_KERNELS_WITH_VERSION => first_versions(builtin::NAMES),
        MAX_WORK_ITEM_DIMENSIONS => 3,
        MAX_WORK_ITEM_SIZES => vec![MAX_WORK_GROUP_SIZE; 3],
        MAX_WORK_GROUP_SIZE => MAX_WORK_GROUP_SIZE,
        COMPILER_AVAILABLE | LINKER_AVAILABLE => compiler::AVAILABLE,
        PRINTF_BUFFER_SIZE => compiler::PRINTF_BUFFER,
        // OpenCL 3.0 wants the newest version here that is fully compatible with 1.2.
        OPENCL_C_VERSION => "OpenCL C 1.2 ".into(),
        PREFERRED_PLATFORM_ATOMIC_ALIGNMENT | PREFERRED_GLOBAL_ATOMIC_ALIGNMENT => 0,
        PREFERRED_LOCAL_ATOMIC_ALIGNMENT => 0,
    })
}

fn opencl_c_versions(versions: &[[u32; 2]]) -> Vec<NameVersion> {
    let named = |&[major, minor]: &[u32; 2]| NameVersion {
        name: "OpenCL C".into(),
        version: Version::new(major, minor, 0),
    };
    versions.iter().map(named).collect()
}

#[cfg(feature = "compiler")]
fn language(name: DeviceInfo) -> Answer {
    use DeviceFpConfig as Float;
    let ieee = Float::DENORM
        | Float::INF_NAN
        | Float::FMA
        | Float::ROUND_TO_NEAREST
        | Float::ROUND_TO_ZERO
        | Float::ROUND_TO_INF;
    let orders = Atomics::ORDER_RELAXED | Atomics::ORDER_ACQ_REL | Atomics::ORDER_SEQ_CST;
    let atomics =
        orders | Atomics::SCOPE_WORK_GROUP | Atomics::SCOPE_DEVICE | Atomics::SCOPE_ALL_DEVICES;
    let feature = |&name: &&str| NameVersion { name: name.into(), version: Version::new(3, 0, 0) };
    let sub_group = clspec_executor::SUB_GROUP_SIZE;
    lookup!(name, device_info {
        OPENCL_C_ALL_VERSIONS => opencl_c_versions(&[[1, 0], [1, 1], [1, 2], [3, 0]]),
        OPENCL_C_FEATURES => compiler::FEATURES.iter().map(feature).collect(),
        MAX_CONSTANT_ARGS => 128,
        MAX_PARAMETER_SIZE => 4096,
        PREFERRED_WORK_GROUP_SIZE_MULTIPLE => sub_group,
        SINGLE_FP_CONFIG => ieee | Float::CORRECTLY_ROUNDED_DIVIDE_SQRT,
        DOUBLE_FP_CONFIG | HALF_FP_CONFIG => ieee,
        ATOMIC_MEMORY_CAPABILITIES => atomics,
        ATOMIC_FENCE_CAPABILITIES => atomics | Atomics::SCOPE_WORK_ITEM,
        PREFERRED_VECTOR_WIDTH_LONG | NATIVE_VECTOR_WIDTH_LONG => VECTOR_WIDTH,
        PREFERRED_VECTOR_WIDTH_HALF | NATIVE_VECTOR_WIDTH_HALF => VECTOR_WIDTH,
        PREFERRED_VECTOR_WIDTH_DOUBLE | NATIVE_VECTOR_WIDTH_DOUBLE => VECTOR_WIDTH,
        MAX_READ_WRITE_IMAGE_ARGS => 64,
        MAX_NUM_SUB_GROUPS => (MAX_WORK_GROUP_SIZE / sub_group) as u32,
        MAX_GLOBAL_VARIABLE_SIZE | GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE => compiler::MAX_VARIABLE_SIZE,
        NON_UNIFORM_WORK_GROUP_SUPPORT | WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT => true,
        GENERIC_ADDRESS_SPACE_SUPPORT => true,
    })
}

/// With no compiler, the least that OpenCL allows. `HALF_FP_CONFIG` exists only with `cl_khr_fp16`.
#[cfg(not(feature = "compiler"))]
fn language(name: DeviceInfo) -> Answer {
    lookup!(name, device_info {
        OPENCL_C_ALL_VERSIONS => opencl_c_versions(&[[1, 0], [1, 1], [1, 2]]),
        OPENCL_C_FEATURES => Vec::new(),
        MAX_CONSTANT_ARGS => 8,
        MAX_PARAMETER_SIZE => 1024,
        PREFERRED_WORK_GROUP_SIZE_MULTIPLE => 1,
        SINGLE_FP_CONFIG => DeviceFpConfig::DENORM | DeviceFpConfig::INF_NAN | DeviceFpConfig::ROUND_TO_NEAREST,
        ATOMIC_MEMORY_CAPABILITIES => Atomics::ORDER_RELAXED | Atomics::SCOPE_WORK_GROUP,
        ATOMIC_FENCE_CAPABILITIES => Atomics::ORDER_RELAXED | Atomics::ORDER_ACQ_REL | Atomics::SCOPE_WORK_GROUP,
        PREFERRED_VECTOR_WIDTH_LONG | NATIVE_VECTOR_WIDTH_LONG => 0,
        PREFERRED_VECTOR_WIDTH_HALF | NATIVE_VECTOR_WIDTH_HALF => 0,
        PREFERRED_VECTOR_WIDTH_DOUBLE | NATIVE_VECTOR_WIDTH_DOUBLE | DOUBLE_FP_CONFIG => Default::default(),
        MAX_READ_WRITE_IMAGE_ARGS | MAX_NUM_SUB_GROUPS => 0,
        MAX_GLOBAL_VARIABLE_SIZE | GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE => 0,
        NON_UNIFORM_WORK_GROUP_SUPPORT | WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT => false,
        GENERIC_ADDRESS_SPACE_SUPPORT => false,
    })
}

fn absent_features(name: DeviceInfo) -> Answer {
    lookup!(name, device_info {
        IL_VERSION | ILS_WITH_VERSION | SVM_CAPABILITIES => Default::default(),
        DEVICE_ENQUEUE_CAPABILITIES | QUEUE_ON_DEVICE_PROPERTIES => Default::default(),
        QUEUE_ON_DEVICE_PREFERRED_SIZE | QUEUE_ON_DEVICE_MAX_SIZE => 0,
        MAX_ON_DEVICE_QUEUES | MAX_ON_DEVICE_EVENTS => 0,
        MAX_PIPE_ARGS | PIPE_MAX_ACTIVE_RESERVATIONS | PIPE_MAX_PACKET_SIZE => 0,
        PIPE_SUPPORT | SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS => false,
    })
}
