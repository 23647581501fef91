// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Constants and macros: `qcom`.

use super::*;

/// Needs `cl_qcom_ext_host_ptr`.
pub const CL_MEM_HOST_UNCACHED_QCOM: cl_uint = 0x40A4;

/// Needs `cl_qcom_ext_host_ptr`.
pub const CL_MEM_HOST_WRITEBACK_QCOM: cl_uint = 0x40A5;

/// Needs `cl_qcom_ext_host_ptr`.
pub const CL_MEM_HOST_WRITETHROUGH_QCOM: cl_uint = 0x40A6;

/// Needs `cl_qcom_ext_host_ptr`.
pub const CL_MEM_HOST_WRITE_COMBINING_QCOM: cl_uint = 0x40A7;

/// Needs `cl_qcom_ion_host_ptr`.
pub const CL_MEM_ION_HOST_PTR_QCOM: cl_uint = 0x40A8;

/// Needs `cl_qcom_ext_host_ptr_iocoherent`.
pub const CL_MEM_HOST_IOCOHERENT_QCOM: cl_uint = 0x40A9;

/// Needs `cl_qcom_android_native_buffer_host_ptr`.
pub const CL_MEM_ANDROID_NATIVE_BUFFER_HOST_PTR_QCOM: cl_uint = 0x40C6;

/// Needs `cl_qcom_perf_hint`.
pub const CL_CONTEXT_PERF_HINT_QCOM: cl_context_properties = 0x40C2;

/// Needs `cl_qcom_ext_host_ptr`.
pub const CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM: cl_device_info = 0x40A0;

/// Needs `cl_qcom_ext_host_ptr`.
pub const CL_DEVICE_PAGE_SIZE_QCOM: cl_device_info = 0x40A1;

/// Needs `cl_qcom_ext_host_ptr`.
pub const CL_IMAGE_ROW_ALIGNMENT_QCOM: cl_image_pitch_info_qcom = 0x40A2;

/// Needs `cl_qcom_ext_host_ptr`.
pub const CL_IMAGE_SLICE_ALIGNMENT_QCOM: cl_image_pitch_info_qcom = 0x40A3;

/// Needs `cl_qcom_ext_host_ptr`.
pub const CL_MEM_EXT_HOST_PTR_QCOM: cl_mem_flags = 1 << 29;

/// Needs `cl_qcom_perf_hint`.
pub const CL_PERF_HINT_HIGH_QCOM: cl_perf_hint_qcom = 0x40C3;

/// Needs `cl_qcom_perf_hint`.
pub const CL_PERF_HINT_NORMAL_QCOM: cl_perf_hint_qcom = 0x40C4;

/// Needs `cl_qcom_perf_hint`.
pub const CL_PERF_HINT_LOW_QCOM: cl_perf_hint_qcom = 0x40C5;
