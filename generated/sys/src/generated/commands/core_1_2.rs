// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Functions: `core_1_2`.

use super::*;

/// A pointer to the function of this name. Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCompileProgram.html).
///
/// ```c
/// cl_int clCompileProgram(
///     cl_program program,
///     cl_uint num_devices,
///     const cl_device_id* device_list,
///     const char* options,
///     cl_uint num_input_headers,
///     const cl_program* input_headers,
///     const char** header_include_names,
///     void (*pfn_notify)(cl_program program, void* user_data),
///     void* user_data);
/// ```
///
/// # Errors
///
/// - `CL_COMPILER_NOT_AVAILABLE`
/// - `CL_COMPILE_PROGRAM_FAILURE`
/// - `CL_INVALID_COMPILER_OPTIONS`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_DEVICE`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_PROGRAM`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clCompileProgram = unsafe extern "system" fn(
    program: cl_program,
    num_devices: cl_uint,
    device_list: *const cl_device_id,
    options: *const c_char,
    num_input_headers: cl_uint,
    input_headers: *const cl_program,
    header_include_names: *mut *const c_char,
    pfn_notify: Option<
        unsafe extern "system" fn(program: cl_program, user_data: *mut c_void),
    >,
    user_data: *mut c_void,
) -> cl_int;

/// Calls [`type@clCompileProgram`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCompileProgram(
    program: cl_program,
    num_devices: cl_uint,
    device_list: *const cl_device_id,
    options: *const c_char,
    num_input_headers: cl_uint,
    input_headers: *const cl_program,
    header_include_names: *mut *const c_char,
    pfn_notify: Option<
        unsafe extern "system" fn(program: cl_program, user_data: *mut c_void),
    >,
    user_data: *mut c_void,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clCompileProgram(
                        program,
                        num_devices,
                        device_list,
                        options,
                        num_input_headers,
                        input_headers,
                        header_include_names,
                        pfn_notify,
                        user_data,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage.html).
///
/// ```c
/// cl_mem clCreateImage(
///     cl_context context,
///     cl_mem_flags flags,
///     const cl_image_format* image_format,
///     const cl_image_desc* image_desc,
///     void* host_ptr,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_IMAGE_FORMAT_NOT_SUPPORTED`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_DEVICE`
/// - `CL_INVALID_HOST_PTR`
/// - `CL_INVALID_IMAGE_DESCRIPTOR`
/// - `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`
/// - `CL_INVALID_IMAGE_SIZE`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_PROPERTY`
/// - `CL_INVALID_VALUE`
/// - `CL_MEM_OBJECT_ALLOCATION_FAILURE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clCreateImage = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    image_format: *const cl_image_format,
    image_desc: *const cl_image_desc,
    host_ptr: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// Calls [`type@clCreateImage`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateImage(
    context: cl_context,
    flags: cl_mem_flags,
    image_format: *const cl_image_format,
    image_desc: *const cl_image_desc,
    host_ptr: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clCreateImage(
                        context,
                        flags,
                        image_format,
                        image_desc,
                        host_ptr,
                        errcode_ret,
                    )
            }
        }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateProgramWithBuiltInKernels.html).
///
/// ```c
/// cl_program clCreateProgramWithBuiltInKernels(
///     cl_context context,
///     cl_uint num_devices,
///     const cl_device_id* device_list,
///     const char* kernel_names,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_DEVICE`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clCreateProgramWithBuiltInKernels = unsafe extern "system" fn(
    context: cl_context,
    num_devices: cl_uint,
    device_list: *const cl_device_id,
    kernel_names: *const c_char,
    errcode_ret: *mut cl_int,
) -> cl_program;

/// Calls [`type@clCreateProgramWithBuiltInKernels`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateProgramWithBuiltInKernels(
    context: cl_context,
    num_devices: cl_uint,
    device_list: *const cl_device_id,
    kernel_names: *const c_char,
    errcode_ret: *mut cl_int,
) -> cl_program {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clCreateProgramWithBuiltInKernels(
                        context,
                        num_devices,
                        device_list,
                        kernel_names,
                        errcode_ret,
                    )
            }
        }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateSubDevices.html).
///
/// ```c
/// cl_int clCreateSubDevices(
///     cl_device_id in_device,
///     const cl_device_partition_property* properties,
///     cl_uint num_devices,
///     cl_device_id* out_devices,
///     cl_uint* num_devices_ret);
/// ```
///
/// # Errors
///
/// - `CL_DEVICE_PARTITION_FAILED`
/// - `CL_INVALID_DEVICE`
/// - `CL_INVALID_DEVICE_PARTITION_COUNT`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clCreateSubDevices = unsafe extern "system" fn(
    in_device: cl_device_id,
    properties: *const cl_device_partition_property,
    num_devices: cl_uint,
    out_devices: *mut cl_device_id,
    num_devices_ret: *mut cl_uint,
) -> cl_int;

/// Calls [`type@clCreateSubDevices`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateSubDevices(
    in_device: cl_device_id,
    properties: *const cl_device_partition_property,
    num_devices: cl_uint,
    out_devices: *mut cl_device_id,
    num_devices_ret: *mut cl_uint,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clCreateSubDevices(
                        in_device,
                        properties,
                        num_devices,
                        out_devices,
                        num_devices_ret,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueBarrierWithWaitList.html).
///
/// ```c
/// cl_int clEnqueueBarrierWithWaitList(
///     cl_command_queue command_queue,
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
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueBarrierWithWaitList = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueBarrierWithWaitList`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueBarrierWithWaitList(
    command_queue: cl_command_queue,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueBarrierWithWaitList(
                        command_queue,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueFillBuffer.html).
///
/// ```c
/// cl_int clEnqueueFillBuffer(
///     cl_command_queue command_queue,
///     cl_mem buffer,
///     const void* pattern,
///     size_t pattern_size,
///     size_t offset,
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
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_MEM_OBJECT_ALLOCATION_FAILURE`
/// - `CL_MISALIGNED_SUB_BUFFER_OFFSET`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueFillBuffer = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    buffer: cl_mem,
    pattern: *const c_void,
    pattern_size: usize,
    offset: usize,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueFillBuffer`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueFillBuffer(
    command_queue: cl_command_queue,
    buffer: cl_mem,
    pattern: *const c_void,
    pattern_size: usize,
    offset: usize,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueFillBuffer(
                        command_queue,
                        buffer,
                        pattern,
                        pattern_size,
                        offset,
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

/// A pointer to the function of this name. Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueFillImage.html).
///
/// ```c
/// cl_int clEnqueueFillImage(
///     cl_command_queue command_queue,
///     cl_mem image,
///     const void* fill_color,
///     const size_t* origin,
///     const size_t* region,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
///
/// # Errors
///
/// - `CL_IMAGE_FORMAT_NOT_SUPPORTED`
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_EVENT_WAIT_LIST`
/// - `CL_INVALID_IMAGE_SIZE`
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_MIP_LEVEL`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_MEM_OBJECT_ALLOCATION_FAILURE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueFillImage = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    image: cl_mem,
    fill_color: *const c_void,
    origin: *const usize,
    region: *const usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueFillImage`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueFillImage(
    command_queue: cl_command_queue,
    image: cl_mem,
    fill_color: *const c_void,
    origin: *const usize,
    region: *const usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueFillImage(
                        command_queue,
                        image,
                        fill_color,
                        origin,
                        region,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueMarkerWithWaitList.html).
///
/// ```c
/// cl_int clEnqueueMarkerWithWaitList(
///     cl_command_queue command_queue,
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
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueMarkerWithWaitList = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueMarkerWithWaitList`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueMarkerWithWaitList(
    command_queue: cl_command_queue,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueMarkerWithWaitList(
                        command_queue,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueMigrateMemObjects.html).
///
/// ```c
/// cl_int clEnqueueMigrateMemObjects(
///     cl_command_queue command_queue,
///     cl_uint num_mem_objects,
///     const cl_mem* mem_objects,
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
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_VALUE`
/// - `CL_MEM_OBJECT_ALLOCATION_FAILURE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueMigrateMemObjects = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_mem_objects: cl_uint,
    mem_objects: *const cl_mem,
    flags: cl_mem_migration_flags,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueMigrateMemObjects`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueMigrateMemObjects(
    command_queue: cl_command_queue,
    num_mem_objects: cl_uint,
    mem_objects: *const cl_mem,
    flags: cl_mem_migration_flags,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueMigrateMemObjects(
                        command_queue,
                        num_mem_objects,
                        mem_objects,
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

/// A pointer to the function of this name. Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetExtensionFunctionAddressForPlatform.html).
///
/// ```c
/// void* clGetExtensionFunctionAddressForPlatform(
///     cl_platform_id platform,
///     const char* func_name);
/// ```
pub type clGetExtensionFunctionAddressForPlatform = unsafe extern "system" fn(
    platform: cl_platform_id,
    func_name: *const c_char,
) -> *mut c_void;

/// Calls [`type@clGetExtensionFunctionAddressForPlatform`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetExtensionFunctionAddressForPlatform(
    platform: cl_platform_id,
    func_name: *const c_char,
) -> *mut c_void {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table.clGetExtensionFunctionAddressForPlatform(platform, func_name)
            }
        }
        Err(_) => Default::default(),
    }
}

/// A pointer to the function of this name. Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetKernelArgInfo.html).
///
/// ```c
/// cl_int clGetKernelArgInfo(
///     cl_kernel kernel,
///     cl_uint arg_index,
///     cl_kernel_arg_info param_name,
///     size_t param_value_size,
///     void* param_value,
///     size_t* param_value_size_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_ARG_INDEX`
/// - `CL_INVALID_KERNEL`
/// - `CL_INVALID_VALUE`
/// - `CL_KERNEL_ARG_INFO_NOT_AVAILABLE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clGetKernelArgInfo = unsafe extern "system" fn(
    kernel: cl_kernel,
    arg_index: cl_uint,
    param_name: cl_kernel_arg_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// Calls [`type@clGetKernelArgInfo`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetKernelArgInfo(
    kernel: cl_kernel,
    arg_index: cl_uint,
    param_name: cl_kernel_arg_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clGetKernelArgInfo(
                        kernel,
                        arg_index,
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

/// A pointer to the function of this name. Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clLinkProgram.html).
///
/// ```c
/// cl_program clLinkProgram(
///     cl_context context,
///     cl_uint num_devices,
///     const cl_device_id* device_list,
///     const char* options,
///     cl_uint num_input_programs,
///     const cl_program* input_programs,
///     void (*pfn_notify)(cl_program program, void* user_data),
///     void* user_data,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_DEVICE`
/// - `CL_INVALID_LINKER_OPTIONS`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_PROGRAM`
/// - `CL_INVALID_VALUE`
/// - `CL_LINKER_NOT_AVAILABLE`
/// - `CL_LINK_PROGRAM_FAILURE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clLinkProgram = unsafe extern "system" fn(
    context: cl_context,
    num_devices: cl_uint,
    device_list: *const cl_device_id,
    options: *const c_char,
    num_input_programs: cl_uint,
    input_programs: *const cl_program,
    pfn_notify: Option<
        unsafe extern "system" fn(program: cl_program, user_data: *mut c_void),
    >,
    user_data: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_program;

/// Calls [`type@clLinkProgram`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clLinkProgram(
    context: cl_context,
    num_devices: cl_uint,
    device_list: *const cl_device_id,
    options: *const c_char,
    num_input_programs: cl_uint,
    input_programs: *const cl_program,
    pfn_notify: Option<
        unsafe extern "system" fn(program: cl_program, user_data: *mut c_void),
    >,
    user_data: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_program {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clLinkProgram(
                        context,
                        num_devices,
                        device_list,
                        options,
                        num_input_programs,
                        input_programs,
                        pfn_notify,
                        user_data,
                        errcode_ret,
                    )
            }
        }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReleaseDevice.html).
///
/// ```c
/// cl_int clReleaseDevice(cl_device_id device);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_DEVICE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clReleaseDevice = unsafe extern "system" fn(device: cl_device_id) -> cl_int;

/// Calls [`type@clReleaseDevice`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clReleaseDevice(device: cl_device_id) -> cl_int {
    match crate::library() {
        Ok(table) => unsafe { table.clReleaseDevice(device) }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clRetainDevice.html).
///
/// ```c
/// cl_int clRetainDevice(cl_device_id device);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_DEVICE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clRetainDevice = unsafe extern "system" fn(device: cl_device_id) -> cl_int;

/// Calls [`type@clRetainDevice`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clRetainDevice(device: cl_device_id) -> cl_int {
    match crate::library() {
        Ok(table) => unsafe { table.clRetainDevice(device) }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clUnloadPlatformCompiler.html).
///
/// ```c
/// cl_int clUnloadPlatformCompiler(cl_platform_id platform);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_PLATFORM`
pub type clUnloadPlatformCompiler = unsafe extern "system" fn(
    platform: cl_platform_id,
) -> cl_int;

/// Calls [`type@clUnloadPlatformCompiler`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clUnloadPlatformCompiler(platform: cl_platform_id) -> cl_int {
    match crate::library() {
        Ok(table) => unsafe { table.clUnloadPlatformCompiler(platform) }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}
