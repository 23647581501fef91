// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Constants and macros: `core_api`.

use super::*;

/// Part of no version or extension.
pub const CL_NV21: cl_channel_order = 0x40D0;

/// Part of no version or extension.
pub const CL_YV12: cl_channel_order = 0x40D1;

/// Part of no version or extension.
pub const CL_QUEUE_RESERVED_QCOM: cl_command_queue_properties = 1 << 30;

/// Part of no version or extension.
pub const CL_DEVICE_TYPE_RESERVED0_QCOM: cl_device_type = 1 << 32;

/// Since OpenCL 1.0.
pub const CL_HUGE_VAL: cl_double = f64::INFINITY;

/// Since OpenCL 1.0.
pub const CL_HUGE_VALF: cl_float = f32::INFINITY;

/// Since OpenCL 1.0.
pub const CL_INFINITY: cl_float = f32::INFINITY;

/// Since OpenCL 1.0.
pub const CL_NAN: cl_float = f32::NAN;

/// Since OpenCL 1.0.
pub const CL_LONG_MIN: cl_long = -9223372036854775808;

/// Since OpenCL 1.0.
pub const CL_LONG_MAX: cl_long = 0x7FFFFFFFFFFFFFFF;

/// Part of no version or extension.
pub const CL_MEM_RESERVED21_INTEL: cl_mem_flags = 1 << 21;

/// Part of no version or extension.
pub const CL_MEM_RESERVED22_INTEL: cl_mem_flags = 1 << 22;

/// Part of no version or extension.
pub const CL_MEM_RESERVED0_ARM: cl_mem_flags = 1 << 32;

/// Part of no version or extension.
pub const CL_MEM_RESERVED1_ARM: cl_mem_flags = 1 << 33;

/// Part of no version or extension.
pub const CL_MEM_RESERVED2_ARM: cl_mem_flags = 1 << 34;

/// Part of no version or extension.
pub const CL_MEM_RESERVED3_ARM: cl_mem_flags = 1 << 35;

/// Part of no version or extension.
pub const CL_MEM_RESERVED0_QCOM: cl_mem_flags = 1 << 37;

/// Part of no version or extension.
pub const CL_MEM_RESERVED1_QCOM: cl_mem_flags = 1 << 38;

/// Part of no version or extension.
pub const CL_MEM_RESERVED2_QCOM: cl_mem_flags = 1 << 39;

/// Part of no version or extension.
pub const CL_MEM_RESERVED3_QCOM: cl_mem_flags = 1 << 40;

/// Part of no version or extension.
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG: cl_queue_properties = 0x4225;

/// Part of no version or extension.
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG: cl_queue_properties = 0x4226;

/// Part of no version or extension.
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG: cl_queue_properties = 0x4227;

/// Part of no version or extension.
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG: cl_queue_properties = 0x4228;

/// Part of no version or extension.
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG: cl_queue_properties = 0x4229;

/// Part of no version or extension.
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG: cl_queue_properties = 0x422A;

/// Since OpenCL 3.0.
pub const CL_VERSION_MAJOR_BITS: cl_uint = 10;

/// Since OpenCL 3.0.
pub const CL_VERSION_MINOR_BITS: cl_uint = 10;

/// Since OpenCL 3.0.
pub const CL_VERSION_PATCH_BITS: cl_uint = 12;

/// Since OpenCL 3.0.
pub const CL_VERSION_MAJOR_MASK: cl_uint = 1023;

/// Since OpenCL 3.0.
pub const CL_VERSION_MINOR_MASK: cl_uint = 1023;

/// Since OpenCL 3.0.
pub const CL_VERSION_PATCH_MASK: cl_uint = 4095;

/// Part of no version or extension.
pub const CL_KERNEL_ARG_HOST_ACCESSIBLE_PIPE_INTEL: cl_uint = 0x4210;

/// Part of no version or extension.
pub const CL_DEVICE_MAX_HOST_READ_PIPES_INTEL: cl_uint = 0x4211;

/// Part of no version or extension.
pub const CL_DEVICE_MAX_HOST_WRITE_PIPES_INTEL: cl_uint = 0x4212;

/// Since OpenCL 1.0.
pub const CL_ULONG_MAX: cl_ulong = 0xFFFFFFFFFFFFFFFF;

/// Since OpenCL 1.0.
pub const CL_DBL_EPSILON: f64 = 2.220446049250313e-16;

/// Since OpenCL 1.0.
pub const CL_DBL_MAX: f64 = 1.7976931348623157e308;

/// Since OpenCL 1.0.
pub const CL_DBL_MIN: f64 = 2.2250738585072014e-308;

/// Since OpenCL 1.0.
pub const CL_M_1_PI: f64 = 0.3183098861837907;

/// Since OpenCL 1.0.
pub const CL_M_2_PI: f64 = 0.6366197723675814;

/// Since OpenCL 1.0.
pub const CL_M_2_SQRTPI: f64 = 1.1283791670955126;

/// Since OpenCL 1.0.
pub const CL_M_E: f64 = 2.718281828459045;

/// Since OpenCL 1.0.
pub const CL_M_LN10: f64 = 2.302585092994046;

/// Since OpenCL 1.0.
pub const CL_M_LN2: f64 = 0.6931471805599453;

/// Since OpenCL 1.0.
pub const CL_M_LOG10E: f64 = 0.4342944819032518;

/// Since OpenCL 1.0.
pub const CL_M_LOG2E: f64 = 1.4426950408889634;

/// Since OpenCL 1.0.
pub const CL_M_PI: f64 = 3.141592653589793;

/// Since OpenCL 1.0.
pub const CL_M_PI_2: f64 = 1.5707963267948966;

/// Since OpenCL 1.0.
pub const CL_M_PI_4: f64 = 0.7853981633974483;

/// Since OpenCL 1.0.
pub const CL_M_SQRT1_2: f64 = 0.7071067811865476;

/// Since OpenCL 1.0.
pub const CL_M_SQRT2: f64 = 1.4142135623730951;

/// Since OpenCL 1.0.
pub const CL_FLT_EPSILON: f32 = 1.1920929e-7;

/// Since OpenCL 1.0.
pub const CL_FLT_MAX: f32 = 3.4028235e38;

/// Since OpenCL 1.0.
pub const CL_FLT_MIN: f32 = 1.1754944e-38;

/// Part of no version or extension.
pub const CL_HALF_EPSILON: f32 = 0.0009765625;

/// Part of no version or extension.
pub const CL_HALF_MAX: f32 = 65504.0;

/// Part of no version or extension.
pub const CL_HALF_MIN: f32 = 6.1035156e-5;

/// Since OpenCL 1.0.
pub const CL_MAXFLOAT: f32 = 3.4028235e38;

/// Since OpenCL 1.0.
pub const CL_M_1_PI_F: f32 = 0.31830987;

/// Since OpenCL 1.0.
pub const CL_M_2_PI_F: f32 = 0.63661975;

/// Since OpenCL 1.0.
pub const CL_M_2_SQRTPI_F: f32 = 1.1283792;

/// Since OpenCL 1.0.
pub const CL_M_E_F: f32 = 2.7182817;

/// Since OpenCL 1.0.
pub const CL_M_LN10_F: f32 = 2.3025851;

/// Since OpenCL 1.0.
pub const CL_M_LN2_F: f32 = 0.6931472;

/// Since OpenCL 1.0.
pub const CL_M_LOG10E_F: f32 = 0.4342945;

/// Since OpenCL 1.0.
pub const CL_M_LOG2E_F: f32 = 1.442695;

/// Since OpenCL 1.0.
pub const CL_M_PI_2_F: f32 = 1.5707964;

/// Since OpenCL 1.0.
pub const CL_M_PI_4_F: f32 = 0.7853982;

/// Since OpenCL 1.0.
pub const CL_M_PI_F: f32 = 3.1415927;

/// Since OpenCL 1.0.
pub const CL_M_SQRT1_2_F: f32 = 0.70710677;

/// Since OpenCL 1.0.
pub const CL_M_SQRT2_F: f32 = 1.4142135;

/// Since OpenCL 1.0.
pub const CL_INT_MIN: i32 = -2147483648;

/// Since OpenCL 1.0.
pub const CL_SHRT_MIN: i32 = -32768;

/// Since OpenCL 1.0.
pub const CL_DBL_MIN_EXP: i32 = -1021;

/// Since OpenCL 1.0.
pub const CL_DBL_MIN_10_EXP: i32 = -307;

/// Since OpenCL 1.0.
pub const CL_CHAR_MIN: i32 = -128;

/// Since OpenCL 1.0.
pub const CL_SCHAR_MIN: i32 = -128;

/// Since OpenCL 1.0.
pub const CL_FLT_MIN_EXP: i32 = -125;

/// Since OpenCL 1.0.
pub const CL_FLT_MIN_10_EXP: i32 = -37;

/// Part of no version or extension.
pub const CL_HALF_MIN_EXP: i32 = -13;

/// Part of no version or extension.
pub const CL_HALF_MIN_10_EXP: i32 = -4;

/// Since OpenCL 1.0.
pub const CL_DBL_RADIX: i32 = 2;

/// Since OpenCL 1.0.
pub const CL_FLT_RADIX: i32 = 2;

/// Part of no version or extension.
pub const CL_HALF_RADIX: i32 = 2;

/// Part of no version or extension.
pub const CL_HALF_DIG: i32 = 3;

/// Part of no version or extension.
pub const CL_HALF_MAX_10_EXP: i32 = 4;

/// Since OpenCL 1.0.
pub const CL_FLT_DIG: i32 = 6;

/// Since OpenCL 1.0.
pub const CL_CHAR_BIT: i32 = 8;

/// Part of no version or extension.
pub const CL_HALF_MANT_DIG: i32 = 11;

/// Since OpenCL 1.0.
pub const CL_DBL_DIG: i32 = 15;

/// Part of no version or extension.
pub const CL_HALF_MAX_EXP: i32 = 16;

/// Since OpenCL 1.0.
pub const CL_FLT_MANT_DIG: i32 = 24;

/// Since OpenCL 1.0.
pub const CL_FLT_MAX_10_EXP: i32 = 38;

/// Since OpenCL 1.0.
pub const CL_DBL_MANT_DIG: i32 = 53;

/// Since OpenCL 1.0.
pub const CL_CHAR_MAX: i32 = 127;

/// Since OpenCL 1.0.
pub const CL_SCHAR_MAX: i32 = 127;

/// Since OpenCL 1.0.
pub const CL_FLT_MAX_EXP: i32 = 128;

/// Since OpenCL 1.0.
pub const CL_UCHAR_MAX: i32 = 255;

/// Since OpenCL 1.0.
pub const CL_DBL_MAX_10_EXP: i32 = 308;

/// Since OpenCL 1.0.
pub const CL_DBL_MAX_EXP: i32 = 1024;

/// Since OpenCL 1.0.
pub const CL_SHRT_MAX: i32 = 32767;

/// Since OpenCL 1.0.
pub const CL_USHRT_MAX: i32 = 65535;

/// Since OpenCL 1.0.
pub const CL_INT_MAX: i32 = 2147483647;

/// Since OpenCL 3.1.
pub const CL_LUID_SIZE: usize = 8;

/// Since OpenCL 3.1.
pub const CL_UUID_SIZE: usize = 16;

/// Since OpenCL 3.0.
pub const CL_NAME_VERSION_MAX_NAME_SIZE: usize = 64;

/// Since OpenCL 1.0.
pub const CL_UINT_MAX: u32 = 0xFFFFFFFF;

/// Since OpenCL 1.0.
pub const CL_ADDRESS_NONE: cl_addressing_mode = 0x1130;

/// Since OpenCL 1.0.
pub const CL_ADDRESS_CLAMP_TO_EDGE: cl_addressing_mode = 0x1131;

/// Since OpenCL 1.0.
pub const CL_ADDRESS_CLAMP: cl_addressing_mode = 0x1132;

/// Since OpenCL 1.0.
pub const CL_ADDRESS_REPEAT: cl_addressing_mode = 0x1133;

/// Since OpenCL 1.1.
pub const CL_ADDRESS_MIRRORED_REPEAT: cl_addressing_mode = 0x1134;

/// Since OpenCL 1.0.
pub const CL_FALSE: cl_bool = 0;

/// Since OpenCL 1.2.
pub const CL_NON_BLOCKING: cl_bool = 0;

/// Since OpenCL 1.2.
pub const CL_BLOCKING: cl_bool = 1;

/// Since OpenCL 1.0.
pub const CL_TRUE: cl_bool = 1;

/// Since OpenCL 1.1.
pub const CL_BUFFER_CREATE_TYPE_REGION: cl_buffer_create_type = 0x1220;

/// Since OpenCL 1.0.
pub const CL_BUILD_IN_PROGRESS: cl_build_status = -3;

/// Since OpenCL 1.0.
pub const CL_BUILD_ERROR: cl_build_status = -2;

/// Since OpenCL 1.0.
pub const CL_BUILD_NONE: cl_build_status = -1;

/// Since OpenCL 1.0.
pub const CL_BUILD_SUCCESS: cl_build_status = 0;

/// Since OpenCL 1.0.
pub const CL_R: cl_channel_order = 0x10B0;

/// Since OpenCL 1.0.
pub const CL_A: cl_channel_order = 0x10B1;

/// Since OpenCL 1.0.
pub const CL_RG: cl_channel_order = 0x10B2;

/// Since OpenCL 1.0.
pub const CL_RA: cl_channel_order = 0x10B3;

/// Since OpenCL 1.0.
pub const CL_RGB: cl_channel_order = 0x10B4;

/// Since OpenCL 1.0.
pub const CL_RGBA: cl_channel_order = 0x10B5;

/// Since OpenCL 1.0.
pub const CL_BGRA: cl_channel_order = 0x10B6;

/// Since OpenCL 1.0.
pub const CL_ARGB: cl_channel_order = 0x10B7;

/// Since OpenCL 1.0.
pub const CL_INTENSITY: cl_channel_order = 0x10B8;

/// Since OpenCL 1.0.
pub const CL_LUMINANCE: cl_channel_order = 0x10B9;

/// Since OpenCL 1.1.
pub const CL_Rx: cl_channel_order = 0x10BA;

/// Since OpenCL 1.1.
pub const CL_RGx: cl_channel_order = 0x10BB;

/// Since OpenCL 1.1.
pub const CL_RGBx: cl_channel_order = 0x10BC;

/// Since OpenCL 2.0, or with `cl_khr_depth_images`.
pub const CL_DEPTH: cl_channel_order = 0x10BD;

/// Since OpenCL 2.0.
pub const CL_sRGB: cl_channel_order = 0x10BF;

/// Since OpenCL 2.0.
pub const CL_sRGBx: cl_channel_order = 0x10C0;

/// Since OpenCL 2.0.
pub const CL_sRGBA: cl_channel_order = 0x10C1;

/// Since OpenCL 2.0.
pub const CL_sBGRA: cl_channel_order = 0x10C2;

/// Since OpenCL 2.0.
pub const CL_ABGR: cl_channel_order = 0x10C3;

/// Since OpenCL 1.0.
pub const CL_SNORM_INT8: cl_channel_type = 0x10D0;

/// Since OpenCL 1.0.
pub const CL_SNORM_INT16: cl_channel_type = 0x10D1;

/// Since OpenCL 1.0.
pub const CL_UNORM_INT8: cl_channel_type = 0x10D2;

/// Since OpenCL 1.0.
pub const CL_UNORM_INT16: cl_channel_type = 0x10D3;

/// Since OpenCL 1.0.
pub const CL_UNORM_SHORT_565: cl_channel_type = 0x10D4;

/// Since OpenCL 1.0.
pub const CL_UNORM_SHORT_555: cl_channel_type = 0x10D5;

/// Since OpenCL 1.0.
pub const CL_UNORM_INT_101010: cl_channel_type = 0x10D6;

/// Since OpenCL 1.0.
pub const CL_SIGNED_INT8: cl_channel_type = 0x10D7;

/// Since OpenCL 1.0.
pub const CL_SIGNED_INT16: cl_channel_type = 0x10D8;

/// Since OpenCL 1.0.
pub const CL_SIGNED_INT32: cl_channel_type = 0x10D9;

/// Since OpenCL 1.0.
pub const CL_UNSIGNED_INT8: cl_channel_type = 0x10DA;

/// Since OpenCL 1.0.
pub const CL_UNSIGNED_INT16: cl_channel_type = 0x10DB;

/// Since OpenCL 1.0.
pub const CL_UNSIGNED_INT32: cl_channel_type = 0x10DC;

/// Since OpenCL 1.0.
pub const CL_HALF_FLOAT: cl_channel_type = 0x10DD;

/// Since OpenCL 1.0.
pub const CL_FLOAT: cl_channel_type = 0x10DE;

/// Since OpenCL 2.1.
pub const CL_UNORM_INT_101010_2: cl_channel_type = 0x10E0;

/// Since OpenCL 1.0.
pub const CL_QUEUE_CONTEXT: cl_command_queue_info = 0x1090;

/// Since OpenCL 1.0.
pub const CL_QUEUE_DEVICE: cl_command_queue_info = 0x1091;

/// Since OpenCL 1.0.
pub const CL_QUEUE_REFERENCE_COUNT: cl_command_queue_info = 0x1092;

/// Since OpenCL 2.1.
pub const CL_QUEUE_DEVICE_DEFAULT: cl_command_queue_info = 0x1095;

/// Since OpenCL 3.0.
pub const CL_QUEUE_PROPERTIES_ARRAY: cl_command_queue_info = 0x1098;

/// Since OpenCL 1.0.
pub const CL_QUEUE_PROPERTIES: cl_command_queue_info = 0x1093;

/// Since OpenCL 2.0.
pub const CL_QUEUE_SIZE: cl_command_queue_info = 0x1094;

/// Since OpenCL 1.0.
pub const CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE: cl_command_queue_properties = 1 << 0;

/// Since OpenCL 1.0.
pub const CL_QUEUE_PROFILING_ENABLE: cl_command_queue_properties = 1 << 1;

/// Since OpenCL 2.0.
pub const CL_QUEUE_ON_DEVICE: cl_command_queue_properties = 1 << 2;

/// Since OpenCL 2.0.
pub const CL_QUEUE_ON_DEVICE_DEFAULT: cl_command_queue_properties = 1 << 3;

/// Since OpenCL 1.0.
pub const CL_COMMAND_NDRANGE_KERNEL: cl_command_type = 0x11F0;

/// Since OpenCL 1.0.
pub const CL_COMMAND_TASK: cl_command_type = 0x11F1;

/// Since OpenCL 1.0.
pub const CL_COMMAND_NATIVE_KERNEL: cl_command_type = 0x11F2;

/// Since OpenCL 1.0.
pub const CL_COMMAND_READ_BUFFER: cl_command_type = 0x11F3;

/// Since OpenCL 1.0.
pub const CL_COMMAND_WRITE_BUFFER: cl_command_type = 0x11F4;

/// Since OpenCL 1.0.
pub const CL_COMMAND_COPY_BUFFER: cl_command_type = 0x11F5;

/// Since OpenCL 1.0.
pub const CL_COMMAND_READ_IMAGE: cl_command_type = 0x11F6;

/// Since OpenCL 1.0.
pub const CL_COMMAND_WRITE_IMAGE: cl_command_type = 0x11F7;

/// Since OpenCL 1.0.
pub const CL_COMMAND_COPY_IMAGE: cl_command_type = 0x11F8;

/// Since OpenCL 1.0.
pub const CL_COMMAND_COPY_IMAGE_TO_BUFFER: cl_command_type = 0x11F9;

/// Since OpenCL 1.0.
pub const CL_COMMAND_COPY_BUFFER_TO_IMAGE: cl_command_type = 0x11FA;

/// Since OpenCL 1.0.
pub const CL_COMMAND_MAP_BUFFER: cl_command_type = 0x11FB;

/// Since OpenCL 1.0.
pub const CL_COMMAND_MAP_IMAGE: cl_command_type = 0x11FC;

/// Since OpenCL 1.0.
pub const CL_COMMAND_UNMAP_MEM_OBJECT: cl_command_type = 0x11FD;

/// Since OpenCL 1.0.
pub const CL_COMMAND_MARKER: cl_command_type = 0x11FE;

/// Since OpenCL 1.0.
pub const CL_COMMAND_ACQUIRE_GL_OBJECTS: cl_command_type = 0x11FF;

/// Since OpenCL 1.0.
pub const CL_COMMAND_RELEASE_GL_OBJECTS: cl_command_type = 0x1200;

/// Since OpenCL 1.1.
pub const CL_COMMAND_READ_BUFFER_RECT: cl_command_type = 0x1201;

/// Since OpenCL 1.1.
pub const CL_COMMAND_WRITE_BUFFER_RECT: cl_command_type = 0x1202;

/// Since OpenCL 1.1.
pub const CL_COMMAND_COPY_BUFFER_RECT: cl_command_type = 0x1203;

/// Since OpenCL 1.1.
pub const CL_COMMAND_USER: cl_command_type = 0x1204;

/// Since OpenCL 1.2.
pub const CL_COMMAND_BARRIER: cl_command_type = 0x1205;

/// Since OpenCL 1.2.
pub const CL_COMMAND_MIGRATE_MEM_OBJECTS: cl_command_type = 0x1206;

/// Since OpenCL 1.2.
pub const CL_COMMAND_FILL_BUFFER: cl_command_type = 0x1207;

/// Since OpenCL 1.2.
pub const CL_COMMAND_FILL_IMAGE: cl_command_type = 0x1208;

/// Since OpenCL 2.0.
pub const CL_COMMAND_SVM_FREE: cl_command_type = 0x1209;

/// Since OpenCL 2.0.
pub const CL_COMMAND_SVM_MEMCPY: cl_command_type = 0x120A;

/// Since OpenCL 2.0.
pub const CL_COMMAND_SVM_MEMFILL: cl_command_type = 0x120B;

/// Since OpenCL 2.0.
pub const CL_COMMAND_SVM_MAP: cl_command_type = 0x120C;

/// Since OpenCL 2.0.
pub const CL_COMMAND_SVM_UNMAP: cl_command_type = 0x120D;

/// Since OpenCL 3.0.
pub const CL_COMMAND_SVM_MIGRATE_MEM: cl_command_type = 0x120E;

/// Part of no version or extension.
pub const CL_COMMAND_ACQUIRE_D3D9_OBJECTS_INTEL: cl_command_type = 0x402A;

/// Part of no version or extension.
pub const CL_COMMAND_RELEASE_D3D9_OBJECTS_INTEL: cl_command_type = 0x402B;

/// Since OpenCL 1.0.
pub const CL_CONTEXT_REFERENCE_COUNT: cl_context_info = 0x1080;

/// Since OpenCL 1.0.
pub const CL_CONTEXT_DEVICES: cl_context_info = 0x1081;

/// Since OpenCL 1.0.
pub const CL_CONTEXT_PROPERTIES: cl_context_info = 0x1082;

/// Since OpenCL 1.1.
pub const CL_CONTEXT_NUM_DEVICES: cl_context_info = 0x1083;

/// Since OpenCL 1.0.
pub const CL_CONTEXT_PLATFORM: cl_context_properties = 0x1084;

/// Since OpenCL 1.2.
pub const CL_CONTEXT_INTEROP_USER_SYNC: cl_context_properties = 0x1085;

/// Since OpenCL 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_NUMA: cl_device_affinity_domain = 1 << 0;

/// Since OpenCL 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE: cl_device_affinity_domain = 1 << 1;

/// Since OpenCL 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE: cl_device_affinity_domain = 1 << 2;

/// Since OpenCL 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE: cl_device_affinity_domain = 1 << 3;

/// Since OpenCL 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE: cl_device_affinity_domain = 1 << 4;

/// Since OpenCL 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE: cl_device_affinity_domain = 1
    << 5;

/// Since OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_ORDER_RELAXED: cl_device_atomic_capabilities = 1 << 0;

/// Since OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_ORDER_ACQ_REL: cl_device_atomic_capabilities = 1 << 1;

/// Since OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_ORDER_SEQ_CST: cl_device_atomic_capabilities = 1 << 2;

/// Since OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM: cl_device_atomic_capabilities = 1 << 3;

/// Since OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP: cl_device_atomic_capabilities = 1 << 4;

/// Since OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_SCOPE_DEVICE: cl_device_atomic_capabilities = 1 << 5;

/// Since OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES: cl_device_atomic_capabilities = 1 << 6;

/// Since OpenCL 3.0.
pub const CL_DEVICE_QUEUE_SUPPORTED: cl_device_device_enqueue_capabilities = 1 << 0;

/// Since OpenCL 3.0.
pub const CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT: cl_device_device_enqueue_capabilities = 1
    << 1;

/// Since OpenCL 1.0.
pub const CL_EXEC_KERNEL: cl_device_exec_capabilities = 1 << 0;

/// Since OpenCL 1.0.
pub const CL_EXEC_NATIVE_KERNEL: cl_device_exec_capabilities = 1 << 1;

/// Since OpenCL 1.0.
pub const CL_FP_DENORM: cl_device_fp_config = 1 << 0;

/// Since OpenCL 1.0.
pub const CL_FP_INF_NAN: cl_device_fp_config = 1 << 1;

/// Since OpenCL 1.0.
pub const CL_FP_ROUND_TO_NEAREST: cl_device_fp_config = 1 << 2;

/// Since OpenCL 1.0.
pub const CL_FP_ROUND_TO_ZERO: cl_device_fp_config = 1 << 3;

/// Since OpenCL 1.0.
pub const CL_FP_ROUND_TO_INF: cl_device_fp_config = 1 << 4;

/// Since OpenCL 1.0.
pub const CL_FP_FMA: cl_device_fp_config = 1 << 5;

/// Since OpenCL 1.1.
pub const CL_FP_SOFT_FLOAT: cl_device_fp_config = 1 << 6;

/// Since OpenCL 1.2.
pub const CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT: cl_device_fp_config = 1 << 7;

/// Since OpenCL 1.0.
pub const CL_DEVICE_TYPE: cl_device_info = 0x1000;

/// Since OpenCL 1.0.
pub const CL_DEVICE_VENDOR_ID: cl_device_info = 0x1001;

/// Since OpenCL 1.0.
pub const CL_DEVICE_MAX_COMPUTE_UNITS: cl_device_info = 0x1002;

/// Since OpenCL 1.0.
pub const CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS: cl_device_info = 0x1003;

/// Since OpenCL 1.0.
pub const CL_DEVICE_MAX_WORK_GROUP_SIZE: cl_device_info = 0x1004;

/// Since OpenCL 3.1.
pub const CL_DEVICE_MAX_WORK_GROUP_SIZES: cl_device_info = 0x1005;

/// Since OpenCL 1.0. Deprecated by OpenCL 3.1.
pub const CL_DEVICE_MAX_WORK_ITEM_SIZES: cl_device_info = 0x1005;

/// Since OpenCL 1.0.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR: cl_device_info = 0x1006;

/// Since OpenCL 1.0.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT: cl_device_info = 0x1007;

/// Since OpenCL 1.0.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT: cl_device_info = 0x1008;

/// Since OpenCL 1.0.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG: cl_device_info = 0x1009;

/// Since OpenCL 1.0.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT: cl_device_info = 0x100A;

/// Since OpenCL 1.0.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE: cl_device_info = 0x100B;

/// Since OpenCL 1.0.
pub const CL_DEVICE_MAX_CLOCK_FREQUENCY: cl_device_info = 0x100C;

/// Since OpenCL 1.0.
pub const CL_DEVICE_ADDRESS_BITS: cl_device_info = 0x100D;

/// Since OpenCL 1.0.
pub const CL_DEVICE_MAX_READ_IMAGE_ARGS: cl_device_info = 0x100E;

/// Since OpenCL 1.0.
pub const CL_DEVICE_MAX_WRITE_IMAGE_ARGS: cl_device_info = 0x100F;

/// Since OpenCL 1.0.
pub const CL_DEVICE_MAX_MEM_ALLOC_SIZE: cl_device_info = 0x1010;

/// Since OpenCL 1.0.
pub const CL_DEVICE_IMAGE2D_MAX_WIDTH: cl_device_info = 0x1011;

/// Since OpenCL 1.0.
pub const CL_DEVICE_IMAGE2D_MAX_HEIGHT: cl_device_info = 0x1012;

/// Since OpenCL 1.0.
pub const CL_DEVICE_IMAGE3D_MAX_WIDTH: cl_device_info = 0x1013;

/// Since OpenCL 1.0.
pub const CL_DEVICE_IMAGE3D_MAX_HEIGHT: cl_device_info = 0x1014;

/// Since OpenCL 1.0.
pub const CL_DEVICE_IMAGE3D_MAX_DEPTH: cl_device_info = 0x1015;

/// Since OpenCL 1.0.
pub const CL_DEVICE_IMAGE_SUPPORT: cl_device_info = 0x1016;

/// Since OpenCL 1.0.
pub const CL_DEVICE_MAX_PARAMETER_SIZE: cl_device_info = 0x1017;

/// Since OpenCL 1.0.
pub const CL_DEVICE_MAX_SAMPLERS: cl_device_info = 0x1018;

/// Since OpenCL 1.0.
pub const CL_DEVICE_MEM_BASE_ADDR_ALIGN: cl_device_info = 0x1019;

/// Since OpenCL 1.0. Deprecated by OpenCL 1.2.
pub const CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE: cl_device_info = 0x101A;

/// Since OpenCL 1.0.
pub const CL_DEVICE_SINGLE_FP_CONFIG: cl_device_info = 0x101B;

/// Since OpenCL 1.0.
pub const CL_DEVICE_GLOBAL_MEM_CACHE_TYPE: cl_device_info = 0x101C;

/// Since OpenCL 1.0.
pub const CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE: cl_device_info = 0x101D;

/// Since OpenCL 1.0.
pub const CL_DEVICE_GLOBAL_MEM_CACHE_SIZE: cl_device_info = 0x101E;

/// Since OpenCL 1.0.
pub const CL_DEVICE_GLOBAL_MEM_SIZE: cl_device_info = 0x101F;

/// Since OpenCL 1.0.
pub const CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE: cl_device_info = 0x1020;

/// Since OpenCL 1.0.
pub const CL_DEVICE_MAX_CONSTANT_ARGS: cl_device_info = 0x1021;

/// Since OpenCL 1.0.
pub const CL_DEVICE_LOCAL_MEM_TYPE: cl_device_info = 0x1022;

/// Since OpenCL 1.0.
pub const CL_DEVICE_LOCAL_MEM_SIZE: cl_device_info = 0x1023;

/// Since OpenCL 1.0.
pub const CL_DEVICE_ERROR_CORRECTION_SUPPORT: cl_device_info = 0x1024;

/// Since OpenCL 1.0.
pub const CL_DEVICE_PROFILING_TIMER_RESOLUTION: cl_device_info = 0x1025;

/// Since OpenCL 1.0.
pub const CL_DEVICE_ENDIAN_LITTLE: cl_device_info = 0x1026;

/// Since OpenCL 1.0.
pub const CL_DEVICE_AVAILABLE: cl_device_info = 0x1027;

/// Since OpenCL 1.0.
pub const CL_DEVICE_COMPILER_AVAILABLE: cl_device_info = 0x1028;

/// Since OpenCL 1.0.
pub const CL_DEVICE_EXECUTION_CAPABILITIES: cl_device_info = 0x1029;

/// Since OpenCL 2.0.
pub const CL_DEVICE_QUEUE_ON_HOST_PROPERTIES: cl_device_info = 0x102A;

/// Since OpenCL 1.0. Deprecated by OpenCL 2.0.
pub const CL_DEVICE_QUEUE_PROPERTIES: cl_device_info = 0x102A;

/// Since OpenCL 1.0.
pub const CL_DEVICE_NAME: cl_device_info = 0x102B;

/// Since OpenCL 1.0.
pub const CL_DEVICE_VENDOR: cl_device_info = 0x102C;

/// Since OpenCL 1.0.
pub const CL_DRIVER_VERSION: cl_device_info = 0x102D;

/// Since OpenCL 1.0.
pub const CL_DEVICE_PROFILE: cl_device_info = 0x102E;

/// Since OpenCL 1.0.
pub const CL_DEVICE_VERSION: cl_device_info = 0x102F;

/// Since OpenCL 1.0.
pub const CL_DEVICE_EXTENSIONS: cl_device_info = 0x1030;

/// Since OpenCL 1.0.
pub const CL_DEVICE_PLATFORM: cl_device_info = 0x1031;

/// Since OpenCL 1.2, or with `cl_khr_fp64`.
pub const CL_DEVICE_DOUBLE_FP_CONFIG: cl_device_info = 0x1032;

/// Since OpenCL 1.1.
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF: cl_device_info = 0x1034;

/// Since OpenCL 1.1.
pub const CL_DEVICE_HOST_UNIFIED_MEMORY: cl_device_info = 0x1035;

/// Since OpenCL 1.1.
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR: cl_device_info = 0x1036;

/// Since OpenCL 1.1.
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT: cl_device_info = 0x1037;

/// Since OpenCL 1.1.
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_INT: cl_device_info = 0x1038;

/// Since OpenCL 1.1.
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG: cl_device_info = 0x1039;

/// Since OpenCL 1.1.
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT: cl_device_info = 0x103A;

/// Since OpenCL 1.1.
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE: cl_device_info = 0x103B;

/// Since OpenCL 1.1.
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF: cl_device_info = 0x103C;

/// Since OpenCL 1.1. Deprecated by OpenCL 3.0.
pub const CL_DEVICE_OPENCL_C_VERSION: cl_device_info = 0x103D;

/// Since OpenCL 1.2.
pub const CL_DEVICE_LINKER_AVAILABLE: cl_device_info = 0x103E;

/// Since OpenCL 1.2.
pub const CL_DEVICE_BUILT_IN_KERNELS: cl_device_info = 0x103F;

/// Since OpenCL 1.2.
pub const CL_DEVICE_IMAGE_MAX_BUFFER_SIZE: cl_device_info = 0x1040;

/// Since OpenCL 1.2.
pub const CL_DEVICE_IMAGE_MAX_ARRAY_SIZE: cl_device_info = 0x1041;

/// Since OpenCL 1.2.
pub const CL_DEVICE_PARENT_DEVICE: cl_device_info = 0x1042;

/// Since OpenCL 1.2.
pub const CL_DEVICE_PARTITION_MAX_SUB_DEVICES: cl_device_info = 0x1043;

/// Since OpenCL 1.2.
pub const CL_DEVICE_PARTITION_PROPERTIES: cl_device_info = 0x1044;

/// Since OpenCL 1.2.
pub const CL_DEVICE_PARTITION_AFFINITY_DOMAIN: cl_device_info = 0x1045;

/// Since OpenCL 1.2.
pub const CL_DEVICE_PARTITION_TYPE: cl_device_info = 0x1046;

/// Since OpenCL 1.2.
pub const CL_DEVICE_REFERENCE_COUNT: cl_device_info = 0x1047;

/// Since OpenCL 1.2.
pub const CL_DEVICE_PREFERRED_INTEROP_USER_SYNC: cl_device_info = 0x1048;

/// Since OpenCL 1.2.
pub const CL_DEVICE_PRINTF_BUFFER_SIZE: cl_device_info = 0x1049;

/// Since OpenCL 2.0.
pub const CL_DEVICE_IMAGE_PITCH_ALIGNMENT: cl_device_info = 0x104A;

/// Since OpenCL 2.0.
pub const CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT: cl_device_info = 0x104B;

/// Since OpenCL 2.0.
pub const CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS: cl_device_info = 0x104C;

/// Since OpenCL 2.0.
pub const CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE: cl_device_info = 0x104D;

/// Since OpenCL 2.0.
pub const CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES: cl_device_info = 0x104E;

/// Since OpenCL 2.0.
pub const CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE: cl_device_info = 0x104F;

/// Since OpenCL 2.0.
pub const CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE: cl_device_info = 0x1050;

/// Since OpenCL 2.0.
pub const CL_DEVICE_MAX_ON_DEVICE_QUEUES: cl_device_info = 0x1051;

/// Since OpenCL 2.0.
pub const CL_DEVICE_MAX_ON_DEVICE_EVENTS: cl_device_info = 0x1052;

/// Since OpenCL 2.0.
pub const CL_DEVICE_SVM_CAPABILITIES: cl_device_info = 0x1053;

/// Since OpenCL 2.0.
pub const CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE: cl_device_info = 0x1054;

/// Since OpenCL 2.0.
pub const CL_DEVICE_MAX_PIPE_ARGS: cl_device_info = 0x1055;

/// Since OpenCL 2.0.
pub const CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS: cl_device_info = 0x1056;

/// Since OpenCL 2.0.
pub const CL_DEVICE_PIPE_MAX_PACKET_SIZE: cl_device_info = 0x1057;

/// Since OpenCL 2.0.
pub const CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT: cl_device_info = 0x1058;

/// Since OpenCL 2.0.
pub const CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT: cl_device_info = 0x1059;

/// Since OpenCL 2.0.
pub const CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT: cl_device_info = 0x105A;

/// Since OpenCL 2.1.
pub const CL_DEVICE_IL_VERSION: cl_device_info = 0x105B;

/// Since OpenCL 2.1.
pub const CL_DEVICE_MAX_NUM_SUB_GROUPS: cl_device_info = 0x105C;

/// Since OpenCL 2.1.
pub const CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS: cl_device_info = 0x105D;

/// Since OpenCL 3.0.
pub const CL_DEVICE_NUMERIC_VERSION: cl_device_info = 0x105E;

/// Since OpenCL 3.0.
pub const CL_DEVICE_EXTENSIONS_WITH_VERSION: cl_device_info = 0x1060;

/// Since OpenCL 3.0.
pub const CL_DEVICE_ILS_WITH_VERSION: cl_device_info = 0x1061;

/// Since OpenCL 3.0.
pub const CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION: cl_device_info = 0x1062;

/// Since OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES: cl_device_info = 0x1063;

/// Since OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_FENCE_CAPABILITIES: cl_device_info = 0x1064;

/// Since OpenCL 3.0.
pub const CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT: cl_device_info = 0x1065;

/// Since OpenCL 3.0.
pub const CL_DEVICE_OPENCL_C_ALL_VERSIONS: cl_device_info = 0x1066;

/// Since OpenCL 3.0.
pub const CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE: cl_device_info = 0x1067;

/// Since OpenCL 3.0.
pub const CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT: cl_device_info = 0x1068;

/// Since OpenCL 3.0.
pub const CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT: cl_device_info = 0x1069;

/// Since OpenCL 3.1.
pub const CL_DEVICE_UUID: cl_device_info = 0x106A;

/// Since OpenCL 3.1.
pub const CL_DRIVER_UUID: cl_device_info = 0x106B;

/// Since OpenCL 3.1.
pub const CL_DEVICE_LUID_VALID: cl_device_info = 0x106C;

/// Since OpenCL 3.1.
pub const CL_DEVICE_LUID: cl_device_info = 0x106D;

/// Since OpenCL 3.1.
pub const CL_DEVICE_NODE_MASK: cl_device_info = 0x106E;

/// Since OpenCL 3.0.
pub const CL_DEVICE_OPENCL_C_FEATURES: cl_device_info = 0x106F;

/// Since OpenCL 3.0.
pub const CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES: cl_device_info = 0x1070;

/// Since OpenCL 3.0.
pub const CL_DEVICE_PIPE_SUPPORT: cl_device_info = 0x1071;

/// Since OpenCL 3.0.
pub const CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED: cl_device_info = 0x1072;

/// Since OpenCL 3.1.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES: cl_device_info = 0x1073;

/// Since OpenCL 3.1.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT: cl_device_info = 0x1074;

/// Since OpenCL 3.1.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED: cl_device_info = 0x1075;

/// Since OpenCL 3.1.
pub const CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS: cl_device_info = 0x12B9;

/// Since OpenCL 3.1.
pub const CL_DEVICE_SPIRV_EXTENSIONS: cl_device_info = 0x12BA;

/// Since OpenCL 3.1.
pub const CL_DEVICE_SPIRV_CAPABILITIES: cl_device_info = 0x12BB;

/// Since OpenCL 3.1.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED: cl_device_integer_dot_product_capabilities = 1
    << 0;

/// Since OpenCL 3.1.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT: cl_device_integer_dot_product_capabilities = 1
    << 1;

/// Since OpenCL 1.0.
pub const CL_LOCAL: cl_device_local_mem_type = 0x1;

/// Since OpenCL 1.0.
pub const CL_GLOBAL: cl_device_local_mem_type = 0x2;

/// Since OpenCL 1.0.
pub const CL_NONE: cl_device_mem_cache_type = 0x0;

/// Since OpenCL 1.0.
pub const CL_READ_ONLY_CACHE: cl_device_mem_cache_type = 0x1;

/// Since OpenCL 1.0.
pub const CL_READ_WRITE_CACHE: cl_device_mem_cache_type = 0x2;

/// Since OpenCL 1.2.
pub const CL_DEVICE_PARTITION_BY_COUNTS_LIST_END: cl_device_partition_property = 0x0;

/// Since OpenCL 1.2.
pub const CL_DEVICE_PARTITION_EQUALLY: cl_device_partition_property = 0x1086;

/// Since OpenCL 1.2.
pub const CL_DEVICE_PARTITION_BY_COUNTS: cl_device_partition_property = 0x1087;

/// Since OpenCL 1.2.
pub const CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN: cl_device_partition_property = 0x1088;

/// Since OpenCL 2.0.
pub const CL_DEVICE_SVM_COARSE_GRAIN_BUFFER: cl_device_svm_capabilities = 1 << 0;

/// Since OpenCL 2.0.
pub const CL_DEVICE_SVM_FINE_GRAIN_BUFFER: cl_device_svm_capabilities = 1 << 1;

/// Since OpenCL 2.0.
pub const CL_DEVICE_SVM_FINE_GRAIN_SYSTEM: cl_device_svm_capabilities = 1 << 2;

/// Since OpenCL 2.0.
pub const CL_DEVICE_SVM_ATOMICS: cl_device_svm_capabilities = 1 << 3;

/// Since OpenCL 1.0.
pub const CL_DEVICE_TYPE_DEFAULT: cl_device_type = 1 << 0;

/// Since OpenCL 1.0.
pub const CL_DEVICE_TYPE_CPU: cl_device_type = 1 << 1;

/// Since OpenCL 1.0.
pub const CL_DEVICE_TYPE_GPU: cl_device_type = 1 << 2;

/// Since OpenCL 1.0.
pub const CL_DEVICE_TYPE_ACCELERATOR: cl_device_type = 1 << 3;

/// Since OpenCL 1.2.
pub const CL_DEVICE_TYPE_CUSTOM: cl_device_type = 1 << 4;

/// Since OpenCL 1.0.
pub const CL_DEVICE_TYPE_ALL: cl_device_type = 0xFFFFFFFF;

/// Since OpenCL 1.0.
pub const CL_EVENT_COMMAND_QUEUE: cl_event_info = 0x11D0;

/// Since OpenCL 1.0.
pub const CL_EVENT_COMMAND_TYPE: cl_event_info = 0x11D1;

/// Since OpenCL 1.0.
pub const CL_EVENT_REFERENCE_COUNT: cl_event_info = 0x11D2;

/// Since OpenCL 1.0.
pub const CL_EVENT_COMMAND_EXECUTION_STATUS: cl_event_info = 0x11D3;

/// Since OpenCL 1.1.
pub const CL_EVENT_CONTEXT: cl_event_info = 0x11D4;

/// Since OpenCL 1.0.
pub const CL_FILTER_NEAREST: cl_filter_mode = 0x1140;

/// Since OpenCL 1.0.
pub const CL_FILTER_LINEAR: cl_filter_mode = 0x1141;

/// Since OpenCL 1.0.
pub const CL_IMAGE_FORMAT: cl_image_info = 0x1110;

/// Since OpenCL 1.0.
pub const CL_IMAGE_ELEMENT_SIZE: cl_image_info = 0x1111;

/// Since OpenCL 1.0.
pub const CL_IMAGE_ROW_PITCH: cl_image_info = 0x1112;

/// Since OpenCL 1.0.
pub const CL_IMAGE_SLICE_PITCH: cl_image_info = 0x1113;

/// Since OpenCL 1.0.
pub const CL_IMAGE_WIDTH: cl_image_info = 0x1114;

/// Since OpenCL 1.0.
pub const CL_IMAGE_HEIGHT: cl_image_info = 0x1115;

/// Since OpenCL 1.0.
pub const CL_IMAGE_DEPTH: cl_image_info = 0x1116;

/// Since OpenCL 1.2.
pub const CL_IMAGE_ARRAY_SIZE: cl_image_info = 0x1117;

/// Since OpenCL 1.2. Deprecated by OpenCL 2.0.
pub const CL_IMAGE_BUFFER: cl_image_info = 0x1118;

/// Since OpenCL 1.2.
pub const CL_IMAGE_NUM_MIP_LEVELS: cl_image_info = 0x1119;

/// Since OpenCL 1.2.
pub const CL_IMAGE_NUM_SAMPLES: cl_image_info = 0x111A;

/// Since OpenCL 1.2.
pub const CL_KERNEL_ARG_ACCESS_READ_ONLY: cl_kernel_arg_access_qualifier = 0x11A0;

/// Since OpenCL 1.2.
pub const CL_KERNEL_ARG_ACCESS_WRITE_ONLY: cl_kernel_arg_access_qualifier = 0x11A1;

/// Since OpenCL 1.2.
pub const CL_KERNEL_ARG_ACCESS_READ_WRITE: cl_kernel_arg_access_qualifier = 0x11A2;

/// Since OpenCL 1.2.
pub const CL_KERNEL_ARG_ACCESS_NONE: cl_kernel_arg_access_qualifier = 0x11A3;

/// Since OpenCL 1.2.
pub const CL_KERNEL_ARG_ADDRESS_GLOBAL: cl_kernel_arg_address_qualifier = 0x119B;

/// Since OpenCL 1.2.
pub const CL_KERNEL_ARG_ADDRESS_LOCAL: cl_kernel_arg_address_qualifier = 0x119C;

/// Since OpenCL 1.2.
pub const CL_KERNEL_ARG_ADDRESS_CONSTANT: cl_kernel_arg_address_qualifier = 0x119D;

/// Since OpenCL 1.2.
pub const CL_KERNEL_ARG_ADDRESS_PRIVATE: cl_kernel_arg_address_qualifier = 0x119E;

/// Since OpenCL 1.2.
pub const CL_KERNEL_ARG_ADDRESS_QUALIFIER: cl_kernel_arg_info = 0x1196;

/// Since OpenCL 1.2.
pub const CL_KERNEL_ARG_ACCESS_QUALIFIER: cl_kernel_arg_info = 0x1197;

/// Since OpenCL 1.2.
pub const CL_KERNEL_ARG_TYPE_NAME: cl_kernel_arg_info = 0x1198;

/// Since OpenCL 1.2.
pub const CL_KERNEL_ARG_TYPE_QUALIFIER: cl_kernel_arg_info = 0x1199;

/// Since OpenCL 1.2.
pub const CL_KERNEL_ARG_NAME: cl_kernel_arg_info = 0x119A;

/// Since OpenCL 1.2.
pub const CL_KERNEL_ARG_TYPE_NONE: cl_kernel_arg_type_qualifier = 0;

/// Since OpenCL 1.2.
pub const CL_KERNEL_ARG_TYPE_CONST: cl_kernel_arg_type_qualifier = 1 << 0;

/// Since OpenCL 1.2.
pub const CL_KERNEL_ARG_TYPE_RESTRICT: cl_kernel_arg_type_qualifier = 1 << 1;

/// Since OpenCL 1.2.
pub const CL_KERNEL_ARG_TYPE_VOLATILE: cl_kernel_arg_type_qualifier = 1 << 2;

/// Since OpenCL 2.0.
pub const CL_KERNEL_ARG_TYPE_PIPE: cl_kernel_arg_type_qualifier = 1 << 3;

/// Since OpenCL 2.0.
pub const CL_KERNEL_EXEC_INFO_SVM_PTRS: cl_kernel_exec_info = 0x11B6;

/// Since OpenCL 2.0.
pub const CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM: cl_kernel_exec_info = 0x11B7;

/// Since OpenCL 1.0.
pub const CL_KERNEL_FUNCTION_NAME: cl_kernel_info = 0x1190;

/// Since OpenCL 1.0.
pub const CL_KERNEL_NUM_ARGS: cl_kernel_info = 0x1191;

/// Since OpenCL 1.0.
pub const CL_KERNEL_REFERENCE_COUNT: cl_kernel_info = 0x1192;

/// Since OpenCL 1.0.
pub const CL_KERNEL_CONTEXT: cl_kernel_info = 0x1193;

/// Since OpenCL 1.0.
pub const CL_KERNEL_PROGRAM: cl_kernel_info = 0x1194;

/// Since OpenCL 1.2.
pub const CL_KERNEL_ATTRIBUTES: cl_kernel_info = 0x1195;

/// Since OpenCL 2.1.
pub const CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT: cl_kernel_sub_group_info = 0x11B8;

/// Since OpenCL 2.1.
pub const CL_KERNEL_MAX_NUM_SUB_GROUPS: cl_kernel_sub_group_info = 0x11B9;

/// Since OpenCL 2.1.
pub const CL_KERNEL_COMPILE_NUM_SUB_GROUPS: cl_kernel_sub_group_info = 0x11BA;

/// Since OpenCL 2.1.
pub const CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE: cl_kernel_sub_group_info = 0x2033;

/// Since OpenCL 2.1.
pub const CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE: cl_kernel_sub_group_info = 0x2034;

/// Since OpenCL 1.0.
pub const CL_KERNEL_WORK_GROUP_SIZE: cl_kernel_work_group_info = 0x11B0;

/// Since OpenCL 1.0.
pub const CL_KERNEL_COMPILE_WORK_GROUP_SIZE: cl_kernel_work_group_info = 0x11B1;

/// Since OpenCL 1.0.
pub const CL_KERNEL_LOCAL_MEM_SIZE: cl_kernel_work_group_info = 0x11B2;

/// Since OpenCL 1.0.
pub const CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE: cl_kernel_work_group_info = 0x11B3;

/// Since OpenCL 1.0.
pub const CL_KERNEL_PRIVATE_MEM_SIZE: cl_kernel_work_group_info = 0x11B4;

/// Since OpenCL 1.2.
pub const CL_KERNEL_GLOBAL_WORK_SIZE: cl_kernel_work_group_info = 0x11B5;

/// Since OpenCL 1.0.
pub const CL_KHRONOS_VENDOR_ID_CODEPLAY: cl_khronos_vendor_id = 0x10004;

/// Since OpenCL 1.0.
pub const CL_KHRONOS_VENDOR_ID_POCL: cl_khronos_vendor_id = 0x10006;

/// Since OpenCL 1.0.
pub const CL_MAP_READ: cl_map_flags = 1 << 0;

/// Since OpenCL 1.0.
pub const CL_MAP_WRITE: cl_map_flags = 1 << 1;

/// Since OpenCL 1.2.
pub const CL_MAP_WRITE_INVALIDATE_REGION: cl_map_flags = 1 << 2;

/// Since OpenCL 1.0.
pub const CL_MEM_READ_WRITE: cl_mem_flags = 1 << 0;

/// Since OpenCL 1.0.
pub const CL_MEM_WRITE_ONLY: cl_mem_flags = 1 << 1;

/// Since OpenCL 1.0.
pub const CL_MEM_READ_ONLY: cl_mem_flags = 1 << 2;

/// Since OpenCL 1.0.
pub const CL_MEM_USE_HOST_PTR: cl_mem_flags = 1 << 3;

/// Since OpenCL 1.0.
pub const CL_MEM_ALLOC_HOST_PTR: cl_mem_flags = 1 << 4;

/// Since OpenCL 1.0.
pub const CL_MEM_COPY_HOST_PTR: cl_mem_flags = 1 << 5;

/// Since OpenCL 1.2.
pub const CL_MEM_HOST_WRITE_ONLY: cl_mem_flags = 1 << 7;

/// Since OpenCL 1.2.
pub const CL_MEM_HOST_READ_ONLY: cl_mem_flags = 1 << 8;

/// Since OpenCL 1.2.
pub const CL_MEM_HOST_NO_ACCESS: cl_mem_flags = 1 << 9;

/// Since OpenCL 2.0.
pub const CL_MEM_SVM_FINE_GRAIN_BUFFER: cl_mem_flags = 1 << 10;

/// Since OpenCL 2.0.
pub const CL_MEM_SVM_ATOMICS: cl_mem_flags = 1 << 11;

/// Since OpenCL 2.0.
pub const CL_MEM_KERNEL_READ_AND_WRITE: cl_mem_flags = 1 << 12;

/// Since OpenCL 1.0.
pub const CL_MEM_TYPE: cl_mem_info = 0x1100;

/// Since OpenCL 1.0.
pub const CL_MEM_FLAGS: cl_mem_info = 0x1101;

/// Since OpenCL 1.0.
pub const CL_MEM_SIZE: cl_mem_info = 0x1102;

/// Since OpenCL 1.0.
pub const CL_MEM_HOST_PTR: cl_mem_info = 0x1103;

/// Since OpenCL 1.0.
pub const CL_MEM_MAP_COUNT: cl_mem_info = 0x1104;

/// Since OpenCL 1.0.
pub const CL_MEM_REFERENCE_COUNT: cl_mem_info = 0x1105;

/// Since OpenCL 1.0.
pub const CL_MEM_CONTEXT: cl_mem_info = 0x1106;

/// Since OpenCL 1.1.
pub const CL_MEM_ASSOCIATED_MEMOBJECT: cl_mem_info = 0x1107;

/// Since OpenCL 1.1.
pub const CL_MEM_OFFSET: cl_mem_info = 0x1108;

/// Since OpenCL 2.0.
pub const CL_MEM_USES_SVM_POINTER: cl_mem_info = 0x1109;

/// Since OpenCL 3.0.
pub const CL_MEM_PROPERTIES: cl_mem_info = 0x110A;

/// Since OpenCL 1.2.
pub const CL_MIGRATE_MEM_OBJECT_HOST: cl_mem_migration_flags = 1 << 0;

/// Since OpenCL 1.2.
pub const CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED: cl_mem_migration_flags = 1 << 1;

/// Since OpenCL 1.0.
pub const CL_MEM_OBJECT_BUFFER: cl_mem_object_type = 0x10F0;

/// Since OpenCL 1.0.
pub const CL_MEM_OBJECT_IMAGE2D: cl_mem_object_type = 0x10F1;

/// Since OpenCL 1.0.
pub const CL_MEM_OBJECT_IMAGE3D: cl_mem_object_type = 0x10F2;

/// Since OpenCL 1.2.
pub const CL_MEM_OBJECT_IMAGE2D_ARRAY: cl_mem_object_type = 0x10F3;

/// Since OpenCL 1.2.
pub const CL_MEM_OBJECT_IMAGE1D: cl_mem_object_type = 0x10F4;

/// Since OpenCL 1.2.
pub const CL_MEM_OBJECT_IMAGE1D_ARRAY: cl_mem_object_type = 0x10F5;

/// Since OpenCL 1.2.
pub const CL_MEM_OBJECT_IMAGE1D_BUFFER: cl_mem_object_type = 0x10F6;

/// Since OpenCL 2.0.
pub const CL_MEM_OBJECT_PIPE: cl_mem_object_type = 0x10F7;

/// Since OpenCL 2.0.
pub const CL_PIPE_PACKET_SIZE: cl_pipe_info = 0x1120;

/// Since OpenCL 2.0.
pub const CL_PIPE_MAX_PACKETS: cl_pipe_info = 0x1121;

/// Since OpenCL 3.0.
pub const CL_PIPE_PROPERTIES: cl_pipe_info = 0x1122;

/// Since OpenCL 1.0.
pub const CL_PLATFORM_PROFILE: cl_platform_info = 0x900;

/// Since OpenCL 1.0.
pub const CL_PLATFORM_VERSION: cl_platform_info = 0x901;

/// Since OpenCL 1.0.
pub const CL_PLATFORM_NAME: cl_platform_info = 0x902;

/// Since OpenCL 1.0.
pub const CL_PLATFORM_VENDOR: cl_platform_info = 0x903;

/// Since OpenCL 1.0.
pub const CL_PLATFORM_EXTENSIONS: cl_platform_info = 0x904;

/// Since OpenCL 2.1.
pub const CL_PLATFORM_HOST_TIMER_RESOLUTION: cl_platform_info = 0x905;

/// Since OpenCL 3.0.
pub const CL_PLATFORM_NUMERIC_VERSION: cl_platform_info = 0x906;

/// Since OpenCL 3.0.
pub const CL_PLATFORM_EXTENSIONS_WITH_VERSION: cl_platform_info = 0x907;

/// Since OpenCL 1.0.
pub const CL_PROFILING_COMMAND_QUEUED: cl_profiling_info = 0x1280;

/// Since OpenCL 1.0.
pub const CL_PROFILING_COMMAND_SUBMIT: cl_profiling_info = 0x1281;

/// Since OpenCL 1.0.
pub const CL_PROFILING_COMMAND_START: cl_profiling_info = 0x1282;

/// Since OpenCL 1.0.
pub const CL_PROFILING_COMMAND_END: cl_profiling_info = 0x1283;

/// Since OpenCL 2.0.
pub const CL_PROFILING_COMMAND_COMPLETE: cl_profiling_info = 0x1284;

/// Since OpenCL 1.2.
pub const CL_PROGRAM_BINARY_TYPE_NONE: cl_program_binary_type = 0x0;

/// Since OpenCL 1.2.
pub const CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT: cl_program_binary_type = 0x1;

/// Since OpenCL 1.2.
pub const CL_PROGRAM_BINARY_TYPE_LIBRARY: cl_program_binary_type = 0x2;

/// Since OpenCL 1.2.
pub const CL_PROGRAM_BINARY_TYPE_EXECUTABLE: cl_program_binary_type = 0x4;

/// Since OpenCL 1.0.
pub const CL_PROGRAM_BUILD_STATUS: cl_program_build_info = 0x1181;

/// Since OpenCL 1.0.
pub const CL_PROGRAM_BUILD_OPTIONS: cl_program_build_info = 0x1182;

/// Since OpenCL 1.0.
pub const CL_PROGRAM_BUILD_LOG: cl_program_build_info = 0x1183;

/// Since OpenCL 1.2.
pub const CL_PROGRAM_BINARY_TYPE: cl_program_build_info = 0x1184;

/// Since OpenCL 2.0.
pub const CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE: cl_program_build_info = 0x1185;

/// Since OpenCL 1.0.
pub const CL_PROGRAM_REFERENCE_COUNT: cl_program_info = 0x1160;

/// Since OpenCL 1.0.
pub const CL_PROGRAM_CONTEXT: cl_program_info = 0x1161;

/// Since OpenCL 1.0.
pub const CL_PROGRAM_NUM_DEVICES: cl_program_info = 0x1162;

/// Since OpenCL 1.0.
pub const CL_PROGRAM_DEVICES: cl_program_info = 0x1163;

/// Since OpenCL 1.0.
pub const CL_PROGRAM_SOURCE: cl_program_info = 0x1164;

/// Since OpenCL 1.0.
pub const CL_PROGRAM_BINARY_SIZES: cl_program_info = 0x1165;

/// Since OpenCL 1.0.
pub const CL_PROGRAM_BINARIES: cl_program_info = 0x1166;

/// Since OpenCL 1.2.
pub const CL_PROGRAM_NUM_KERNELS: cl_program_info = 0x1167;

/// Since OpenCL 1.2.
pub const CL_PROGRAM_KERNEL_NAMES: cl_program_info = 0x1168;

/// Since OpenCL 2.1.
pub const CL_PROGRAM_IL: cl_program_info = 0x1169;

/// Since OpenCL 2.2. Deprecated by OpenCL 3.0.
pub const CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT: cl_program_info = 0x116A;

/// Since OpenCL 2.2. Deprecated by OpenCL 3.0.
pub const CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT: cl_program_info = 0x116B;

/// Since OpenCL 1.0.
pub const CL_SAMPLER_REFERENCE_COUNT: cl_sampler_info = 0x1150;

/// Since OpenCL 1.0.
pub const CL_SAMPLER_CONTEXT: cl_sampler_info = 0x1151;

/// Since OpenCL 3.0.
pub const CL_SAMPLER_PROPERTIES: cl_sampler_info = 0x1158;

/// Since OpenCL 1.0.
pub const CL_SAMPLER_NORMALIZED_COORDS: cl_sampler_info = 0x1152;

/// Since OpenCL 1.0.
pub const CL_SAMPLER_ADDRESSING_MODE: cl_sampler_info = 0x1153;

/// Since OpenCL 1.0.
pub const CL_SAMPLER_FILTER_MODE: cl_sampler_info = 0x1154;

/// Since OpenCL 2.0.
pub const CL_SAMPLER_MIP_FILTER_MODE: cl_sampler_info = 0x1155;

/// Since OpenCL 2.0.
pub const CL_SAMPLER_LOD_MIN: cl_sampler_info = 0x1156;

/// Since OpenCL 2.0.
pub const CL_SAMPLER_LOD_MAX: cl_sampler_info = 0x1157;

/// Part of no version or extension.
pub const CL_ERROR_RESERVED3_IMG: cl_int = -1125;

/// Part of no version or extension.
pub const CL_ERROR_RESERVED2_IMG: cl_int = -1124;

/// Part of no version or extension.
pub const CL_ERROR_RESERVED1_IMG: cl_int = -1123;

/// Part of no version or extension.
pub const CL_ERROR_RESERVED0_IMG: cl_int = -1122;

/// Part of no version or extension.
pub const CL_PIPE_EMPTY_INTEL: cl_int = -1107;

/// Part of no version or extension.
pub const CL_PIPE_FULL_INTEL: cl_int = -1106;

/// Since OpenCL 2.2.
pub const CL_MAX_SIZE_RESTRICTION_EXCEEDED: cl_int = -72;

/// Since OpenCL 2.2.
pub const CL_INVALID_SPEC_ID: cl_int = -71;

/// Since OpenCL 2.0.
pub const CL_INVALID_DEVICE_QUEUE: cl_int = -70;

/// Since OpenCL 2.0.
pub const CL_INVALID_PIPE_SIZE: cl_int = -69;

/// Since OpenCL 1.2.
pub const CL_INVALID_DEVICE_PARTITION_COUNT: cl_int = -68;

/// Since OpenCL 1.2.
pub const CL_INVALID_LINKER_OPTIONS: cl_int = -67;

/// Since OpenCL 1.2.
pub const CL_INVALID_COMPILER_OPTIONS: cl_int = -66;

/// Since OpenCL 1.2.
pub const CL_INVALID_IMAGE_DESCRIPTOR: cl_int = -65;

/// Since OpenCL 1.1.
pub const CL_INVALID_PROPERTY: cl_int = -64;

/// Since OpenCL 1.0.
pub const CL_INVALID_GLOBAL_WORK_SIZE: cl_int = -63;

/// Since OpenCL 1.0.
pub const CL_INVALID_MIP_LEVEL: cl_int = -62;

/// Since OpenCL 1.0.
pub const CL_INVALID_BUFFER_SIZE: cl_int = -61;

/// Since OpenCL 1.0.
pub const CL_INVALID_GL_OBJECT: cl_int = -60;

/// Since OpenCL 1.0.
pub const CL_INVALID_OPERATION: cl_int = -59;

/// Since OpenCL 1.0.
pub const CL_INVALID_EVENT: cl_int = -58;

/// Since OpenCL 1.0.
pub const CL_INVALID_EVENT_WAIT_LIST: cl_int = -57;

/// Since OpenCL 1.0.
pub const CL_INVALID_GLOBAL_OFFSET: cl_int = -56;

/// Since OpenCL 1.0.
pub const CL_INVALID_WORK_ITEM_SIZE: cl_int = -55;

/// Since OpenCL 1.0.
pub const CL_INVALID_WORK_GROUP_SIZE: cl_int = -54;

/// Since OpenCL 1.0.
pub const CL_INVALID_WORK_DIMENSION: cl_int = -53;

/// Since OpenCL 1.0.
pub const CL_INVALID_KERNEL_ARGS: cl_int = -52;

/// Since OpenCL 1.0.
pub const CL_INVALID_ARG_SIZE: cl_int = -51;

/// Since OpenCL 1.0.
pub const CL_INVALID_ARG_VALUE: cl_int = -50;

/// Since OpenCL 1.0.
pub const CL_INVALID_ARG_INDEX: cl_int = -49;

/// Since OpenCL 1.0.
pub const CL_INVALID_KERNEL: cl_int = -48;

/// Since OpenCL 1.0.
pub const CL_INVALID_KERNEL_DEFINITION: cl_int = -47;

/// Since OpenCL 1.0.
pub const CL_INVALID_KERNEL_NAME: cl_int = -46;

/// Since OpenCL 1.0.
pub const CL_INVALID_PROGRAM_EXECUTABLE: cl_int = -45;

/// Since OpenCL 1.0.
pub const CL_INVALID_PROGRAM: cl_int = -44;

/// Since OpenCL 1.0.
pub const CL_INVALID_BUILD_OPTIONS: cl_int = -43;

/// Since OpenCL 1.0.
pub const CL_INVALID_BINARY: cl_int = -42;

/// Since OpenCL 1.0.
pub const CL_INVALID_SAMPLER: cl_int = -41;

/// Since OpenCL 1.0.
pub const CL_INVALID_IMAGE_SIZE: cl_int = -40;

/// Since OpenCL 1.0.
pub const CL_INVALID_IMAGE_FORMAT_DESCRIPTOR: cl_int = -39;

/// Since OpenCL 1.0.
pub const CL_INVALID_MEM_OBJECT: cl_int = -38;

/// Since OpenCL 1.0.
pub const CL_INVALID_HOST_PTR: cl_int = -37;

/// Since OpenCL 1.0.
pub const CL_INVALID_COMMAND_QUEUE: cl_int = -36;

/// Since OpenCL 1.0.
pub const CL_INVALID_QUEUE_PROPERTIES: cl_int = -35;

/// Since OpenCL 1.0.
pub const CL_INVALID_CONTEXT: cl_int = -34;

/// Since OpenCL 1.0.
pub const CL_INVALID_DEVICE: cl_int = -33;

/// Since OpenCL 1.0.
pub const CL_INVALID_PLATFORM: cl_int = -32;

/// Since OpenCL 1.0.
pub const CL_INVALID_DEVICE_TYPE: cl_int = -31;

/// Since OpenCL 1.0.
pub const CL_INVALID_VALUE: cl_int = -30;

/// Since OpenCL 1.2.
pub const CL_KERNEL_ARG_INFO_NOT_AVAILABLE: cl_int = -19;

/// Since OpenCL 1.2.
pub const CL_DEVICE_PARTITION_FAILED: cl_int = -18;

/// Since OpenCL 1.2.
pub const CL_LINK_PROGRAM_FAILURE: cl_int = -17;

/// Since OpenCL 1.2.
pub const CL_LINKER_NOT_AVAILABLE: cl_int = -16;

/// Since OpenCL 1.2.
pub const CL_COMPILE_PROGRAM_FAILURE: cl_int = -15;

/// Since OpenCL 1.1.
pub const CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST: cl_int = -14;

/// Since OpenCL 1.1.
pub const CL_MISALIGNED_SUB_BUFFER_OFFSET: cl_int = -13;

/// Since OpenCL 1.0.
pub const CL_MAP_FAILURE: cl_int = -12;

/// Since OpenCL 1.0.
pub const CL_BUILD_PROGRAM_FAILURE: cl_int = -11;

/// Since OpenCL 1.0.
pub const CL_IMAGE_FORMAT_NOT_SUPPORTED: cl_int = -10;

/// Since OpenCL 1.0.
pub const CL_IMAGE_FORMAT_MISMATCH: cl_int = -9;

/// Since OpenCL 1.0.
pub const CL_MEM_COPY_OVERLAP: cl_int = -8;

/// Since OpenCL 1.0.
pub const CL_PROFILING_INFO_NOT_AVAILABLE: cl_int = -7;

/// Since OpenCL 1.0.
pub const CL_OUT_OF_HOST_MEMORY: cl_int = -6;

/// Since OpenCL 1.0.
pub const CL_OUT_OF_RESOURCES: cl_int = -5;

/// Since OpenCL 1.0.
pub const CL_MEM_OBJECT_ALLOCATION_FAILURE: cl_int = -4;

/// Since OpenCL 1.0.
pub const CL_COMPILER_NOT_AVAILABLE: cl_int = -3;

/// Since OpenCL 1.0.
pub const CL_DEVICE_NOT_AVAILABLE: cl_int = -2;

/// Since OpenCL 1.0.
pub const CL_DEVICE_NOT_FOUND: cl_int = -1;

/// Since OpenCL 1.0.
pub const CL_SUCCESS: cl_int = 0;

/// Since OpenCL 1.0.
pub const CL_COMPLETE: cl_int = 0x0;

/// Since OpenCL 1.0.
pub const CL_RUNNING: cl_int = 0x1;

/// Since OpenCL 1.0.
pub const CL_SUBMITTED: cl_int = 0x2;

/// Since OpenCL 1.0.
pub const CL_QUEUED: cl_int = 0x3;
