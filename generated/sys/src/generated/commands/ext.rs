// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Functions: `ext`.

use super::*;

/// A pointer to the function of this name. Needs `cl_ext_device_fission`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_ext_device_fission.html).
///
/// ```c
/// cl_int clCreateSubDevicesEXT(
///     cl_device_id in_device,
///     const cl_device_partition_property_ext* properties,
///     cl_uint num_entries,
///     cl_device_id* out_devices,
///     cl_uint* num_devices);
/// ```
pub type clCreateSubDevicesEXT = unsafe extern "system" fn(
    in_device: cl_device_id,
    properties: *const cl_device_partition_property_ext,
    num_entries: cl_uint,
    out_devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int;

/// Calls [`type@clCreateSubDevicesEXT`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateSubDevicesEXT(
    in_device: cl_device_id,
    properties: *const cl_device_partition_property_ext,
    num_entries: cl_uint,
    out_devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clCreateSubDevicesEXT(
                        in_device,
                        properties,
                        num_entries,
                        out_devices,
                        num_devices,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Needs `cl_ext_migrate_memobject`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_ext_migrate_memobject.html).
///
/// ```c
/// cl_int clEnqueueMigrateMemObjectEXT(
///     cl_command_queue command_queue,
///     cl_uint num_mem_objects,
///     const cl_mem* mem_objects,
///     cl_mem_migration_flags_ext flags,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
pub type clEnqueueMigrateMemObjectEXT = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_mem_objects: cl_uint,
    mem_objects: *const cl_mem,
    flags: cl_mem_migration_flags_ext,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_ext_image_requirements_info`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_ext_image_requirements_info.html).
///
/// ```c
/// cl_int clGetImageRequirementsInfoEXT(
///     cl_context context,
///     const cl_mem_properties* properties,
///     cl_mem_flags flags,
///     const cl_image_format* image_format,
///     const cl_image_desc* image_desc,
///     cl_image_requirements_info_ext param_name,
///     size_t param_value_size,
///     void* param_value,
///     size_t* param_value_size_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_IMAGE_DESCRIPTOR`
/// - `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`
/// - `CL_INVALID_PROPERTY`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clGetImageRequirementsInfoEXT = unsafe extern "system" fn(
    context: cl_context,
    properties: *const cl_mem_properties,
    flags: cl_mem_flags,
    image_format: *const cl_image_format,
    image_desc: *const cl_image_desc,
    param_name: cl_image_requirements_info_ext,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_ext_device_fission`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_ext_device_fission.html).
///
/// ```c
/// cl_int clReleaseDeviceEXT(cl_device_id device);
/// ```
pub type clReleaseDeviceEXT = unsafe extern "system" fn(device: cl_device_id) -> cl_int;

/// Calls [`type@clReleaseDeviceEXT`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clReleaseDeviceEXT(device: cl_device_id) -> cl_int {
    match crate::library() {
        Ok(table) => unsafe { table.clReleaseDeviceEXT(device) }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Needs `cl_ext_device_fission`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_ext_device_fission.html).
///
/// ```c
/// cl_int clRetainDeviceEXT(cl_device_id device);
/// ```
pub type clRetainDeviceEXT = unsafe extern "system" fn(device: cl_device_id) -> cl_int;

/// Calls [`type@clRetainDeviceEXT`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clRetainDeviceEXT(device: cl_device_id) -> cl_int {
    match crate::library() {
        Ok(table) => unsafe { table.clRetainDeviceEXT(device) }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Needs `cl_ext_buffer_device_address`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_ext_buffer_device_address.html).
///
/// ```c
/// cl_int clSetKernelArgDevicePointerEXT(
///     cl_kernel kernel,
///     cl_uint arg_index,
///     cl_mem_device_address_ext arg_value);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_ARG_INDEX`
/// - `CL_INVALID_KERNEL`
/// - `CL_INVALID_OPERATION`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clSetKernelArgDevicePointerEXT = unsafe extern "system" fn(
    kernel: cl_kernel,
    arg_index: cl_uint,
    arg_value: cl_mem_device_address_ext,
) -> cl_int;
