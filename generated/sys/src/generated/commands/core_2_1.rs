// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Functions: `core_2_1`.

use super::*;

/// A pointer to the function of this name. Since OpenCL 2.1. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCloneKernel.html).
///
/// ```c
/// cl_kernel clCloneKernel(
///     cl_kernel source_kernel,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_KERNEL`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clCloneKernel = unsafe extern "system" fn(
    source_kernel: cl_kernel,
    errcode_ret: *mut cl_int,
) -> cl_kernel;

/// Calls [`type@clCloneKernel`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCloneKernel(
    source_kernel: cl_kernel,
    errcode_ret: *mut cl_int,
) -> cl_kernel {
    match crate::library() {
        Ok(table) => unsafe { table.clCloneKernel(source_kernel, errcode_ret) }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Since OpenCL 2.1. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateProgramWithIL.html).
///
/// ```c
/// cl_program clCreateProgramWithIL(
///     cl_context context,
///     const void* il,
///     size_t length,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clCreateProgramWithIL = unsafe extern "system" fn(
    context: cl_context,
    il: *const c_void,
    length: usize,
    errcode_ret: *mut cl_int,
) -> cl_program;

/// Calls [`type@clCreateProgramWithIL`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateProgramWithIL(
    context: cl_context,
    il: *const c_void,
    length: usize,
    errcode_ret: *mut cl_int,
) -> cl_program {
    match crate::library() {
        Ok(table) => {
            unsafe { table.clCreateProgramWithIL(context, il, length, errcode_ret) }
        }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Since OpenCL 2.1. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueSVMMigrateMem.html).
///
/// ```c
/// cl_int clEnqueueSVMMigrateMem(
///     cl_command_queue command_queue,
///     cl_uint num_svm_pointers,
///     const void** svm_pointers,
///     const size_t* sizes,
///     cl_mem_migration_flags flags,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_EVENT_WAIT_LIST`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueSVMMigrateMem = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_svm_pointers: cl_uint,
    svm_pointers: *mut *const c_void,
    sizes: *const usize,
    flags: cl_mem_migration_flags,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueSVMMigrateMem`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueSVMMigrateMem(
    command_queue: cl_command_queue,
    num_svm_pointers: cl_uint,
    svm_pointers: *mut *const c_void,
    sizes: *const usize,
    flags: cl_mem_migration_flags,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueSVMMigrateMem(
                        command_queue,
                        num_svm_pointers,
                        svm_pointers,
                        sizes,
                        flags,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 2.1. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetDeviceAndHostTimer.html).
///
/// ```c
/// cl_int clGetDeviceAndHostTimer(
///     cl_device_id device,
///     cl_ulong* device_timestamp,
///     cl_ulong* host_timestamp);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_DEVICE`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clGetDeviceAndHostTimer = unsafe extern "system" fn(
    device: cl_device_id,
    device_timestamp: *mut cl_ulong,
    host_timestamp: *mut cl_ulong,
) -> cl_int;

/// Calls [`type@clGetDeviceAndHostTimer`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetDeviceAndHostTimer(
    device: cl_device_id,
    device_timestamp: *mut cl_ulong,
    host_timestamp: *mut cl_ulong,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table.clGetDeviceAndHostTimer(device, device_timestamp, host_timestamp)
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 2.1. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetHostTimer.html).
///
/// ```c
/// cl_int clGetHostTimer(
///     cl_device_id device,
///     cl_ulong* host_timestamp);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_DEVICE`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clGetHostTimer = unsafe extern "system" fn(
    device: cl_device_id,
    host_timestamp: *mut cl_ulong,
) -> cl_int;

/// Calls [`type@clGetHostTimer`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetHostTimer(
    device: cl_device_id,
    host_timestamp: *mut cl_ulong,
) -> cl_int {
    match crate::library() {
        Ok(table) => unsafe { table.clGetHostTimer(device, host_timestamp) }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 2.1. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetKernelSubGroupInfo.html).
///
/// ```c
/// cl_int clGetKernelSubGroupInfo(
///     cl_kernel kernel,
///     cl_device_id device,
///     cl_kernel_sub_group_info param_name,
///     size_t input_value_size,
///     const void* input_value,
///     size_t param_value_size,
///     void* param_value,
///     size_t* param_value_size_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_DEVICE`
/// - `CL_INVALID_KERNEL`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clGetKernelSubGroupInfo = unsafe extern "system" fn(
    kernel: cl_kernel,
    device: cl_device_id,
    param_name: cl_kernel_sub_group_info,
    input_value_size: usize,
    input_value: *const c_void,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// Calls [`type@clGetKernelSubGroupInfo`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetKernelSubGroupInfo(
    kernel: cl_kernel,
    device: cl_device_id,
    param_name: cl_kernel_sub_group_info,
    input_value_size: usize,
    input_value: *const c_void,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clGetKernelSubGroupInfo(
                        kernel,
                        device,
                        param_name,
                        input_value_size,
                        input_value,
                        param_value_size,
                        param_value,
                        param_value_size_ret,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 2.1. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetDefaultDeviceCommandQueue.html).
///
/// ```c
/// cl_int clSetDefaultDeviceCommandQueue(
///     cl_context context,
///     cl_device_id device,
///     cl_command_queue command_queue);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_DEVICE`
/// - `CL_INVALID_OPERATION`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clSetDefaultDeviceCommandQueue = unsafe extern "system" fn(
    context: cl_context,
    device: cl_device_id,
    command_queue: cl_command_queue,
) -> cl_int;

/// Calls [`type@clSetDefaultDeviceCommandQueue`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clSetDefaultDeviceCommandQueue(
    context: cl_context,
    device: cl_device_id,
    command_queue: cl_command_queue,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table.clSetDefaultDeviceCommandQueue(context, device, command_queue)
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}
