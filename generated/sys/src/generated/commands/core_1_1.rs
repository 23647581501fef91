// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Functions: `core_1_1`.

use super::*;

/// A pointer to the function of this name. Since OpenCL 1.1. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateSubBuffer.html).
///
/// ```c
/// cl_mem clCreateSubBuffer(
///     cl_mem buffer,
///     cl_mem_flags flags,
///     cl_buffer_create_type buffer_create_type,
///     const void* buffer_create_info,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_BUFFER_SIZE`
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_VALUE`
/// - `CL_MEM_OBJECT_ALLOCATION_FAILURE`
/// - `CL_MISALIGNED_SUB_BUFFER_OFFSET`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clCreateSubBuffer = unsafe extern "system" fn(
    buffer: cl_mem,
    flags: cl_mem_flags,
    buffer_create_type: cl_buffer_create_type,
    buffer_create_info: *const c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// Calls [`type@clCreateSubBuffer`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateSubBuffer(
    buffer: cl_mem,
    flags: cl_mem_flags,
    buffer_create_type: cl_buffer_create_type,
    buffer_create_info: *const c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clCreateSubBuffer(
                        buffer,
                        flags,
                        buffer_create_type,
                        buffer_create_info,
                        errcode_ret,
                    )
            }
        }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Since OpenCL 1.1. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateUserEvent.html).
///
/// ```c
/// cl_event clCreateUserEvent(
///     cl_context context,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_CONTEXT`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clCreateUserEvent = unsafe extern "system" fn(
    context: cl_context,
    errcode_ret: *mut cl_int,
) -> cl_event;

/// Calls [`type@clCreateUserEvent`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateUserEvent(
    context: cl_context,
    errcode_ret: *mut cl_int,
) -> cl_event {
    match crate::library() {
        Ok(table) => unsafe { table.clCreateUserEvent(context, errcode_ret) }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Since OpenCL 1.1. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueCopyBufferRect.html).
///
/// ```c
/// cl_int clEnqueueCopyBufferRect(
///     cl_command_queue command_queue,
///     cl_mem src_buffer,
///     cl_mem dst_buffer,
///     const size_t* src_origin,
///     const size_t* dst_origin,
///     const size_t* region,
///     size_t src_row_pitch,
///     size_t src_slice_pitch,
///     size_t dst_row_pitch,
///     size_t dst_slice_pitch,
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
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_MEM_COPY_OVERLAP`
/// - `CL_MEM_OBJECT_ALLOCATION_FAILURE`
/// - `CL_MISALIGNED_SUB_BUFFER_OFFSET`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueCopyBufferRect = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    src_buffer: cl_mem,
    dst_buffer: cl_mem,
    src_origin: *const usize,
    dst_origin: *const usize,
    region: *const usize,
    src_row_pitch: usize,
    src_slice_pitch: usize,
    dst_row_pitch: usize,
    dst_slice_pitch: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueCopyBufferRect`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueCopyBufferRect(
    command_queue: cl_command_queue,
    src_buffer: cl_mem,
    dst_buffer: cl_mem,
    src_origin: *const usize,
    dst_origin: *const usize,
    region: *const usize,
    src_row_pitch: usize,
    src_slice_pitch: usize,
    dst_row_pitch: usize,
    dst_slice_pitch: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueCopyBufferRect(
                        command_queue,
                        src_buffer,
                        dst_buffer,
                        src_origin,
                        dst_origin,
                        region,
                        src_row_pitch,
                        src_slice_pitch,
                        dst_row_pitch,
                        dst_slice_pitch,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.1. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReadBufferRect.html).
///
/// ```c
/// cl_int clEnqueueReadBufferRect(
///     cl_command_queue command_queue,
///     cl_mem buffer,
///     cl_bool blocking_read,
///     const size_t* buffer_origin,
///     const size_t* host_origin,
///     const size_t* region,
///     size_t buffer_row_pitch,
///     size_t buffer_slice_pitch,
///     size_t host_row_pitch,
///     size_t host_slice_pitch,
///     void* ptr,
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
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_MEM_OBJECT_ALLOCATION_FAILURE`
/// - `CL_MISALIGNED_SUB_BUFFER_OFFSET`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueReadBufferRect = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    buffer: cl_mem,
    blocking_read: cl_bool,
    buffer_origin: *const usize,
    host_origin: *const usize,
    region: *const usize,
    buffer_row_pitch: usize,
    buffer_slice_pitch: usize,
    host_row_pitch: usize,
    host_slice_pitch: usize,
    ptr: *mut c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueReadBufferRect`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueReadBufferRect(
    command_queue: cl_command_queue,
    buffer: cl_mem,
    blocking_read: cl_bool,
    buffer_origin: *const usize,
    host_origin: *const usize,
    region: *const usize,
    buffer_row_pitch: usize,
    buffer_slice_pitch: usize,
    host_row_pitch: usize,
    host_slice_pitch: usize,
    ptr: *mut c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueReadBufferRect(
                        command_queue,
                        buffer,
                        blocking_read,
                        buffer_origin,
                        host_origin,
                        region,
                        buffer_row_pitch,
                        buffer_slice_pitch,
                        host_row_pitch,
                        host_slice_pitch,
                        ptr,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.1. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueWriteBufferRect.html).
///
/// ```c
/// cl_int clEnqueueWriteBufferRect(
///     cl_command_queue command_queue,
///     cl_mem buffer,
///     cl_bool blocking_write,
///     const size_t* buffer_origin,
///     const size_t* host_origin,
///     const size_t* region,
///     size_t buffer_row_pitch,
///     size_t buffer_slice_pitch,
///     size_t host_row_pitch,
///     size_t host_slice_pitch,
///     const void* ptr,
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
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_MEM_OBJECT_ALLOCATION_FAILURE`
/// - `CL_MISALIGNED_SUB_BUFFER_OFFSET`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueWriteBufferRect = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    buffer: cl_mem,
    blocking_write: cl_bool,
    buffer_origin: *const usize,
    host_origin: *const usize,
    region: *const usize,
    buffer_row_pitch: usize,
    buffer_slice_pitch: usize,
    host_row_pitch: usize,
    host_slice_pitch: usize,
    ptr: *const c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueWriteBufferRect`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueWriteBufferRect(
    command_queue: cl_command_queue,
    buffer: cl_mem,
    blocking_write: cl_bool,
    buffer_origin: *const usize,
    host_origin: *const usize,
    region: *const usize,
    buffer_row_pitch: usize,
    buffer_slice_pitch: usize,
    host_row_pitch: usize,
    host_slice_pitch: usize,
    ptr: *const c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueWriteBufferRect(
                        command_queue,
                        buffer,
                        blocking_write,
                        buffer_origin,
                        host_origin,
                        region,
                        buffer_row_pitch,
                        buffer_slice_pitch,
                        host_row_pitch,
                        host_slice_pitch,
                        ptr,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.1. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetEventCallback.html).
///
/// ```c
/// cl_int clSetEventCallback(
///     cl_event event,
///     cl_int command_exec_callback_type,
///     void (*pfn_notify)(cl_event event, cl_int event_command_status, void* user_data),
///     void* user_data);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_EVENT`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clSetEventCallback = unsafe extern "system" fn(
    event: cl_event,
    command_exec_callback_type: cl_int,
    pfn_notify: Option<
        unsafe extern "system" fn(
            event: cl_event,
            event_command_status: cl_int,
            user_data: *mut c_void,
        ),
    >,
    user_data: *mut c_void,
) -> cl_int;

/// Calls [`type@clSetEventCallback`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clSetEventCallback(
    event: cl_event,
    command_exec_callback_type: cl_int,
    pfn_notify: Option<
        unsafe extern "system" fn(
            event: cl_event,
            event_command_status: cl_int,
            user_data: *mut c_void,
        ),
    >,
    user_data: *mut c_void,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clSetEventCallback(
                        event,
                        command_exec_callback_type,
                        pfn_notify,
                        user_data,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.1. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetMemObjectDestructorCallback.html).
///
/// ```c
/// cl_int clSetMemObjectDestructorCallback(
///     cl_mem memobj,
///     void (*pfn_notify)(cl_mem memobj, void* user_data),
///     void* user_data);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clSetMemObjectDestructorCallback = unsafe extern "system" fn(
    memobj: cl_mem,
    pfn_notify: Option<
        unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void),
    >,
    user_data: *mut c_void,
) -> cl_int;

/// Calls [`type@clSetMemObjectDestructorCallback`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clSetMemObjectDestructorCallback(
    memobj: cl_mem,
    pfn_notify: Option<
        unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void),
    >,
    user_data: *mut c_void,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table.clSetMemObjectDestructorCallback(memobj, pfn_notify, user_data)
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.1. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetUserEventStatus.html).
///
/// ```c
/// cl_int clSetUserEventStatus(
///     cl_event event,
///     cl_int execution_status);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_EVENT`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clSetUserEventStatus = unsafe extern "system" fn(
    event: cl_event,
    execution_status: cl_int,
) -> cl_int;

/// Calls [`type@clSetUserEventStatus`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clSetUserEventStatus(event: cl_event, execution_status: cl_int) -> cl_int {
    match crate::library() {
        Ok(table) => unsafe { table.clSetUserEventStatus(event, execution_status) }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}
