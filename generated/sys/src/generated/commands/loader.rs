// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Functions: `loader`.

use super::*;

/// A pointer to the function of this name. Needs `cl_loader_layers`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_loader_layers.html).
///
/// ```c
/// cl_int clDeinitLayer(void);
/// ```
pub type clDeinitLayer = unsafe extern "system" fn() -> cl_int;

/// A pointer to the function of this name. Needs `cl_loader_info`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_loader_info.html).
///
/// ```c
/// cl_int clGetICDLoaderInfoOCLICD(
///     cl_icdl_info param_name,
///     size_t param_value_size,
///     void* param_value,
///     size_t* param_value_size_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_VALUE`
pub type clGetICDLoaderInfoOCLICD = unsafe extern "system" fn(
    param_name: cl_icdl_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_loader_layers`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_loader_layers.html).
///
/// ```c
/// cl_int clGetLayerInfo(
///     cl_layer_info param_name,
///     size_t param_value_size,
///     void* param_value,
///     size_t* param_value_size_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_VALUE`
pub type clGetLayerInfo = unsafe extern "system" fn(
    param_name: cl_layer_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_loader_layers`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_loader_layers.html).
///
/// ```c
/// cl_int clInitLayer(
///     cl_uint num_entries,
///     const cl_icd_dispatch* target_dispatch,
///     cl_uint* num_entries_ret,
///     const cl_icd_dispatch** layer_dispatch_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_VALUE`
pub type clInitLayer = unsafe extern "system" fn(
    num_entries: cl_uint,
    target_dispatch: *const cl_icd_dispatch,
    num_entries_ret: *mut cl_uint,
    layer_dispatch_ret: *mut *const cl_icd_dispatch,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_loader_layers`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_loader_layers.html).
///
/// ```c
/// cl_int clInitLayerWithProperties(
///     cl_uint num_entries,
///     const cl_icd_dispatch* target_dispatch,
///     cl_uint* num_entries_ret,
///     const cl_icd_dispatch** layer_dispatch_ret,
///     const cl_layer_properties* properties);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_PROPERTY`
/// - `CL_INVALID_VALUE`
pub type clInitLayerWithProperties = unsafe extern "system" fn(
    num_entries: cl_uint,
    target_dispatch: *const cl_icd_dispatch,
    num_entries_ret: *mut cl_uint,
    layer_dispatch_ret: *mut *const cl_icd_dispatch,
    properties: *const cl_layer_properties,
) -> cl_int;
