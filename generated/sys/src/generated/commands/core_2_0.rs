// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Functions: `core_2_0`.

use super::*;

/// A pointer to the function of this name. Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateCommandQueueWithProperties.html).
///
/// ```c
/// cl_command_queue clCreateCommandQueueWithProperties(
///     cl_context context,
///     cl_device_id device,
///     const cl_queue_properties* properties,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_DEVICE`
/// - `CL_INVALID_QUEUE_PROPERTIES`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clCreateCommandQueueWithProperties = unsafe extern "system" fn(
    context: cl_context,
    device: cl_device_id,
    properties: *const cl_queue_properties,
    errcode_ret: *mut cl_int,
) -> cl_command_queue;

/// Calls [`type@clCreateCommandQueueWithProperties`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateCommandQueueWithProperties(
    context: cl_context,
    device: cl_device_id,
    properties: *const cl_queue_properties,
    errcode_ret: *mut cl_int,
) -> cl_command_queue {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clCreateCommandQueueWithProperties(
                        context,
                        device,
                        properties,
                        errcode_ret,
                    )
            }
        }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreatePipe.html).
///
/// ```c
/// cl_mem clCreatePipe(
///     cl_context context,
///     cl_mem_flags flags,
///     cl_uint pipe_packet_size,
///     cl_uint pipe_max_packets,
///     const cl_pipe_properties* properties,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_PIPE_SIZE`
/// - `CL_INVALID_VALUE`
/// - `CL_MEM_OBJECT_ALLOCATION_FAILURE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clCreatePipe = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    pipe_packet_size: cl_uint,
    pipe_max_packets: cl_uint,
    properties: *const cl_pipe_properties,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// Calls [`type@clCreatePipe`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreatePipe(
    context: cl_context,
    flags: cl_mem_flags,
    pipe_packet_size: cl_uint,
    pipe_max_packets: cl_uint,
    properties: *const cl_pipe_properties,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clCreatePipe(
                        context,
                        flags,
                        pipe_packet_size,
                        pipe_max_packets,
                        properties,
                        errcode_ret,
                    )
            }
        }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateSamplerWithProperties.html).
///
/// ```c
/// cl_sampler clCreateSamplerWithProperties(
///     cl_context context,
///     const cl_sampler_properties* sampler_properties,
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
pub type clCreateSamplerWithProperties = unsafe extern "system" fn(
    context: cl_context,
    sampler_properties: *const cl_sampler_properties,
    errcode_ret: *mut cl_int,
) -> cl_sampler;

/// Calls [`type@clCreateSamplerWithProperties`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateSamplerWithProperties(
    context: cl_context,
    sampler_properties: *const cl_sampler_properties,
    errcode_ret: *mut cl_int,
) -> cl_sampler {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clCreateSamplerWithProperties(
                        context,
                        sampler_properties,
                        errcode_ret,
                    )
            }
        }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueSVMFree.html).
///
/// ```c
/// cl_int clEnqueueSVMFree(
///     cl_command_queue command_queue,
///     cl_uint num_svm_pointers,
///     void** svm_pointers,
///     void (*pfn_free_func)(cl_command_queue queue, cl_uint num_svm_pointers, void** svm_pointers, void* user_data),
///     void* user_data,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_EVENT_WAIT_LIST`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueSVMFree = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_svm_pointers: cl_uint,
    svm_pointers: *mut *mut c_void,
    pfn_free_func: Option<
        unsafe extern "system" fn(
            queue: cl_command_queue,
            num_svm_pointers: cl_uint,
            svm_pointers: *mut *mut c_void,
            user_data: *mut c_void,
        ),
    >,
    user_data: *mut c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueSVMFree`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueSVMFree(
    command_queue: cl_command_queue,
    num_svm_pointers: cl_uint,
    svm_pointers: *mut *mut c_void,
    pfn_free_func: Option<
        unsafe extern "system" fn(
            queue: cl_command_queue,
            num_svm_pointers: cl_uint,
            svm_pointers: *mut *mut c_void,
            user_data: *mut c_void,
        ),
    >,
    user_data: *mut c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueSVMFree(
                        command_queue,
                        num_svm_pointers,
                        svm_pointers,
                        pfn_free_func,
                        user_data,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueSVMMap.html).
///
/// ```c
/// cl_int clEnqueueSVMMap(
///     cl_command_queue command_queue,
///     cl_bool blocking_map,
///     cl_map_flags flags,
///     void* svm_ptr,
///     size_t size,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
///
/// # Errors
///
/// - `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_EVENT_WAIT_LIST`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueSVMMap = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    blocking_map: cl_bool,
    flags: cl_map_flags,
    svm_ptr: *mut c_void,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueSVMMap`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueSVMMap(
    command_queue: cl_command_queue,
    blocking_map: cl_bool,
    flags: cl_map_flags,
    svm_ptr: *mut c_void,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueSVMMap(
                        command_queue,
                        blocking_map,
                        flags,
                        svm_ptr,
                        size,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueSVMMemFill.html).
///
/// ```c
/// cl_int clEnqueueSVMMemFill(
///     cl_command_queue command_queue,
///     void* svm_ptr,
///     const void* pattern,
///     size_t pattern_size,
///     size_t size,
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
pub type clEnqueueSVMMemFill = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    svm_ptr: *mut c_void,
    pattern: *const c_void,
    pattern_size: usize,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueSVMMemFill`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueSVMMemFill(
    command_queue: cl_command_queue,
    svm_ptr: *mut c_void,
    pattern: *const c_void,
    pattern_size: usize,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueSVMMemFill(
                        command_queue,
                        svm_ptr,
                        pattern,
                        pattern_size,
                        size,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueSVMMemcpy.html).
///
/// ```c
/// cl_int clEnqueueSVMMemcpy(
///     cl_command_queue command_queue,
///     cl_bool blocking_copy,
///     void* dst_ptr,
///     const void* src_ptr,
///     size_t size,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
///
/// # Errors
///
/// - `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_EVENT_WAIT_LIST`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_MEM_COPY_OVERLAP`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueSVMMemcpy = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    blocking_copy: cl_bool,
    dst_ptr: *mut c_void,
    src_ptr: *const c_void,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueSVMMemcpy`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueSVMMemcpy(
    command_queue: cl_command_queue,
    blocking_copy: cl_bool,
    dst_ptr: *mut c_void,
    src_ptr: *const c_void,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueSVMMemcpy(
                        command_queue,
                        blocking_copy,
                        dst_ptr,
                        src_ptr,
                        size,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueSVMUnmap.html).
///
/// ```c
/// cl_int clEnqueueSVMUnmap(
///     cl_command_queue command_queue,
///     void* svm_ptr,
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
pub type clEnqueueSVMUnmap = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    svm_ptr: *mut c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueSVMUnmap`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueSVMUnmap(
    command_queue: cl_command_queue,
    svm_ptr: *mut c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueSVMUnmap(
                        command_queue,
                        svm_ptr,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetPipeInfo.html).
///
/// ```c
/// cl_int clGetPipeInfo(
///     cl_mem pipe,
///     cl_pipe_info param_name,
///     size_t param_value_size,
///     void* param_value,
///     size_t* param_value_size_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clGetPipeInfo = unsafe extern "system" fn(
    pipe: cl_mem,
    param_name: cl_pipe_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// Calls [`type@clGetPipeInfo`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetPipeInfo(
    pipe: cl_mem,
    param_name: cl_pipe_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clGetPipeInfo(
                        pipe,
                        param_name,
                        param_value_size,
                        param_value,
                        param_value_size_ret,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSVMAlloc.html).
///
/// ```c
/// void* clSVMAlloc(
///     cl_context context,
///     cl_svm_mem_flags flags,
///     size_t size,
///     cl_uint alignment);
/// ```
pub type clSVMAlloc = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_svm_mem_flags,
    size: usize,
    alignment: cl_uint,
) -> *mut c_void;

/// Calls [`type@clSVMAlloc`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clSVMAlloc(
    context: cl_context,
    flags: cl_svm_mem_flags,
    size: usize,
    alignment: cl_uint,
) -> *mut c_void {
    match crate::library() {
        Ok(table) => unsafe { table.clSVMAlloc(context, flags, size, alignment) }
        Err(_) => Default::default(),
    }
}

/// A pointer to the function of this name. Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSVMFree.html).
///
/// ```c
/// void clSVMFree(
///     cl_context context,
///     void* svm_pointer);
/// ```
pub type clSVMFree = unsafe extern "system" fn(
    context: cl_context,
    svm_pointer: *mut c_void,
);

/// Calls [`type@clSVMFree`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clSVMFree(context: cl_context, svm_pointer: *mut c_void) {
    match crate::library() {
        Ok(table) => unsafe { table.clSVMFree(context, svm_pointer) }
        Err(_) => {}
    }
}

/// A pointer to the function of this name. Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetKernelArgSVMPointer.html).
///
/// ```c
/// cl_int clSetKernelArgSVMPointer(
///     cl_kernel kernel,
///     cl_uint arg_index,
///     const void* arg_value);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_ARG_INDEX`
/// - `CL_INVALID_ARG_VALUE`
/// - `CL_INVALID_KERNEL`
/// - `CL_INVALID_OPERATION`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clSetKernelArgSVMPointer = unsafe extern "system" fn(
    kernel: cl_kernel,
    arg_index: cl_uint,
    arg_value: *const c_void,
) -> cl_int;

/// Calls [`type@clSetKernelArgSVMPointer`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clSetKernelArgSVMPointer(
    kernel: cl_kernel,
    arg_index: cl_uint,
    arg_value: *const c_void,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe { table.clSetKernelArgSVMPointer(kernel, arg_index, arg_value) }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetKernelExecInfo.html).
///
/// ```c
/// cl_int clSetKernelExecInfo(
///     cl_kernel kernel,
///     cl_kernel_exec_info param_name,
///     size_t param_value_size,
///     const void* param_value);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_KERNEL`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clSetKernelExecInfo = unsafe extern "system" fn(
    kernel: cl_kernel,
    param_name: cl_kernel_exec_info,
    param_value_size: usize,
    param_value: *const c_void,
) -> cl_int;

/// Calls [`type@clSetKernelExecInfo`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clSetKernelExecInfo(
    kernel: cl_kernel,
    param_name: cl_kernel_exec_info,
    param_value_size: usize,
    param_value: *const c_void,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clSetKernelExecInfo(
                        kernel,
                        param_name,
                        param_value_size,
                        param_value,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}
