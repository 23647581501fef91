// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Functions: `qcom`.

use super::*;

/// A pointer to the function of this name. Needs `cl_qcom_ext_host_ptr`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clGetDeviceImageInfoQCOM(
///     cl_device_id device,
///     size_t image_width,
///     size_t image_height,
///     const cl_image_format* image_format,
///     cl_image_pitch_info_qcom param_name,
///     size_t param_value_size,
///     void* param_value,
///     size_t* param_value_size_ret);
/// ```
pub type clGetDeviceImageInfoQCOM = unsafe extern "system" fn(
    device: cl_device_id,
    image_width: usize,
    image_height: usize,
    image_format: *const cl_image_format,
    param_name: cl_image_pitch_info_qcom,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_qcom_perf_hint`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clSetPerfHintQCOM(
///     cl_context context,
///     cl_perf_hint_qcom perf_hint);
/// ```
pub type clSetPerfHintQCOM = unsafe extern "system" fn(
    context: cl_context,
    perf_hint: cl_perf_hint_qcom,
) -> cl_int;
