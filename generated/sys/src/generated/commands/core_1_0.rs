// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Functions: `core_1_0`.

use super::*;

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clBuildProgram.html).
///
/// ```c
/// cl_int clBuildProgram(
///     cl_program program,
///     cl_uint num_devices,
///     const cl_device_id* device_list,
///     const char* options,
///     void (*pfn_notify)(cl_program program, void* user_data),
///     void* user_data);
/// ```
///
/// # Errors
///
/// - `CL_BUILD_PROGRAM_FAILURE`
/// - `CL_COMPILER_NOT_AVAILABLE`
/// - `CL_INVALID_BINARY`
/// - `CL_INVALID_BUILD_OPTIONS`
/// - `CL_INVALID_DEVICE`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_PROGRAM`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clBuildProgram = unsafe extern "system" fn(
    program: cl_program,
    num_devices: cl_uint,
    device_list: *const cl_device_id,
    options: *const c_char,
    pfn_notify: Option<
        unsafe extern "system" fn(program: cl_program, user_data: *mut c_void),
    >,
    user_data: *mut c_void,
) -> cl_int;

/// Calls [`type@clBuildProgram`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clBuildProgram(
    program: cl_program,
    num_devices: cl_uint,
    device_list: *const cl_device_id,
    options: *const c_char,
    pfn_notify: Option<
        unsafe extern "system" fn(program: cl_program, user_data: *mut c_void),
    >,
    user_data: *mut c_void,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clBuildProgram(
                        program,
                        num_devices,
                        device_list,
                        options,
                        pfn_notify,
                        user_data,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateBuffer.html).
///
/// ```c
/// cl_mem clCreateBuffer(
///     cl_context context,
///     cl_mem_flags flags,
///     size_t size,
///     void* host_ptr,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_BUFFER_SIZE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_DEVICE`
/// - `CL_INVALID_HOST_PTR`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_PROPERTY`
/// - `CL_INVALID_VALUE`
/// - `CL_MEM_OBJECT_ALLOCATION_FAILURE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clCreateBuffer = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    size: usize,
    host_ptr: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// Calls [`type@clCreateBuffer`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateBuffer(
    context: cl_context,
    flags: cl_mem_flags,
    size: usize,
    host_ptr: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    match crate::library() {
        Ok(table) => {
            unsafe { table.clCreateBuffer(context, flags, size, host_ptr, errcode_ret) }
        }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. Deprecated by OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateCommandQueue.html).
///
/// ```c
/// cl_command_queue clCreateCommandQueue(
///     cl_context context,
///     cl_device_id device,
///     cl_command_queue_properties properties,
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
pub type clCreateCommandQueue = unsafe extern "system" fn(
    context: cl_context,
    device: cl_device_id,
    properties: cl_command_queue_properties,
    errcode_ret: *mut cl_int,
) -> cl_command_queue;

/// Calls [`type@clCreateCommandQueue`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateCommandQueue(
    context: cl_context,
    device: cl_device_id,
    properties: cl_command_queue_properties,
    errcode_ret: *mut cl_int,
) -> cl_command_queue {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table.clCreateCommandQueue(context, device, properties, errcode_ret)
            }
        }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateContext.html).
///
/// ```c
/// cl_context clCreateContext(
///     const cl_context_properties* properties,
///     cl_uint num_devices,
///     const cl_device_id* devices,
///     void (*pfn_notify)(const char* errinfo, const void* private_info, size_t cb, void* user_data),
///     void* user_data,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_DEVICE_NOT_AVAILABLE`
/// - `CL_INVALID_D3D10_DEVICE_KHR`
/// - `CL_INVALID_D3D11_DEVICE_KHR`
/// - `CL_INVALID_DEVICE`
/// - `CL_INVALID_DX9_MEDIA_ADAPTER_KHR`
/// - `CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_PLATFORM`
/// - `CL_INVALID_PROPERTY`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clCreateContext = unsafe extern "system" fn(
    properties: *const cl_context_properties,
    num_devices: cl_uint,
    devices: *const cl_device_id,
    pfn_notify: Option<
        unsafe extern "system" fn(
            errinfo: *const c_char,
            private_info: *const c_void,
            cb: usize,
            user_data: *mut c_void,
        ),
    >,
    user_data: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_context;

/// Calls [`type@clCreateContext`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateContext(
    properties: *const cl_context_properties,
    num_devices: cl_uint,
    devices: *const cl_device_id,
    pfn_notify: Option<
        unsafe extern "system" fn(
            errinfo: *const c_char,
            private_info: *const c_void,
            cb: usize,
            user_data: *mut c_void,
        ),
    >,
    user_data: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_context {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clCreateContext(
                        properties,
                        num_devices,
                        devices,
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

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateContextFromType.html).
///
/// ```c
/// cl_context clCreateContextFromType(
///     const cl_context_properties* properties,
///     cl_device_type device_type,
///     void (*pfn_notify)(const char* errinfo, const void* private_info, size_t cb, void* user_data),
///     void* user_data,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_DEVICE_NOT_AVAILABLE`
/// - `CL_DEVICE_NOT_FOUND`
/// - `CL_INVALID_D3D10_DEVICE_KHR`
/// - `CL_INVALID_D3D11_DEVICE_KHR`
/// - `CL_INVALID_DEVICE_TYPE`
/// - `CL_INVALID_DX9_MEDIA_ADAPTER_KHR`
/// - `CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_PLATFORM`
/// - `CL_INVALID_PROPERTY`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clCreateContextFromType = unsafe extern "system" fn(
    properties: *const cl_context_properties,
    device_type: cl_device_type,
    pfn_notify: Option<
        unsafe extern "system" fn(
            errinfo: *const c_char,
            private_info: *const c_void,
            cb: usize,
            user_data: *mut c_void,
        ),
    >,
    user_data: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_context;

/// Calls [`type@clCreateContextFromType`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateContextFromType(
    properties: *const cl_context_properties,
    device_type: cl_device_type,
    pfn_notify: Option<
        unsafe extern "system" fn(
            errinfo: *const c_char,
            private_info: *const c_void,
            cb: usize,
            user_data: *mut c_void,
        ),
    >,
    user_data: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_context {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clCreateContextFromType(
                        properties,
                        device_type,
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

/// A pointer to the function of this name. Since OpenCL 1.0. Deprecated by OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage2D.html).
///
/// ```c
/// cl_mem clCreateImage2D(
///     cl_context context,
///     cl_mem_flags flags,
///     const cl_image_format* image_format,
///     size_t image_width,
///     size_t image_height,
///     size_t image_row_pitch,
///     void* host_ptr,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_IMAGE_FORMAT_NOT_SUPPORTED`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_HOST_PTR`
/// - `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`
/// - `CL_INVALID_IMAGE_SIZE`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_MEM_OBJECT_ALLOCATION_FAILURE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clCreateImage2D = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    image_format: *const cl_image_format,
    image_width: usize,
    image_height: usize,
    image_row_pitch: usize,
    host_ptr: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// Calls [`type@clCreateImage2D`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateImage2D(
    context: cl_context,
    flags: cl_mem_flags,
    image_format: *const cl_image_format,
    image_width: usize,
    image_height: usize,
    image_row_pitch: usize,
    host_ptr: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clCreateImage2D(
                        context,
                        flags,
                        image_format,
                        image_width,
                        image_height,
                        image_row_pitch,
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

/// A pointer to the function of this name. Since OpenCL 1.0. Deprecated by OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage3D.html).
///
/// ```c
/// cl_mem clCreateImage3D(
///     cl_context context,
///     cl_mem_flags flags,
///     const cl_image_format* image_format,
///     size_t image_width,
///     size_t image_height,
///     size_t image_depth,
///     size_t image_row_pitch,
///     size_t image_slice_pitch,
///     void* host_ptr,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_IMAGE_FORMAT_NOT_SUPPORTED`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_HOST_PTR`
/// - `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`
/// - `CL_INVALID_IMAGE_SIZE`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_MEM_OBJECT_ALLOCATION_FAILURE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clCreateImage3D = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    image_format: *const cl_image_format,
    image_width: usize,
    image_height: usize,
    image_depth: usize,
    image_row_pitch: usize,
    image_slice_pitch: usize,
    host_ptr: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// Calls [`type@clCreateImage3D`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateImage3D(
    context: cl_context,
    flags: cl_mem_flags,
    image_format: *const cl_image_format,
    image_width: usize,
    image_height: usize,
    image_depth: usize,
    image_row_pitch: usize,
    image_slice_pitch: usize,
    host_ptr: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clCreateImage3D(
                        context,
                        flags,
                        image_format,
                        image_width,
                        image_height,
                        image_depth,
                        image_row_pitch,
                        image_slice_pitch,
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

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateKernel.html).
///
/// ```c
/// cl_kernel clCreateKernel(
///     cl_program program,
///     const char* kernel_name,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_KERNEL_DEFINITION`
/// - `CL_INVALID_KERNEL_NAME`
/// - `CL_INVALID_PROGRAM`
/// - `CL_INVALID_PROGRAM_EXECUTABLE`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clCreateKernel = unsafe extern "system" fn(
    program: cl_program,
    kernel_name: *const c_char,
    errcode_ret: *mut cl_int,
) -> cl_kernel;

/// Calls [`type@clCreateKernel`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateKernel(
    program: cl_program,
    kernel_name: *const c_char,
    errcode_ret: *mut cl_int,
) -> cl_kernel {
    match crate::library() {
        Ok(table) => unsafe { table.clCreateKernel(program, kernel_name, errcode_ret) }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateKernelsInProgram.html).
///
/// ```c
/// cl_int clCreateKernelsInProgram(
///     cl_program program,
///     cl_uint num_kernels,
///     cl_kernel* kernels,
///     cl_uint* num_kernels_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_PROGRAM`
/// - `CL_INVALID_PROGRAM_EXECUTABLE`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clCreateKernelsInProgram = unsafe extern "system" fn(
    program: cl_program,
    num_kernels: cl_uint,
    kernels: *mut cl_kernel,
    num_kernels_ret: *mut cl_uint,
) -> cl_int;

/// Calls [`type@clCreateKernelsInProgram`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateKernelsInProgram(
    program: cl_program,
    num_kernels: cl_uint,
    kernels: *mut cl_kernel,
    num_kernels_ret: *mut cl_uint,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clCreateKernelsInProgram(
                        program,
                        num_kernels,
                        kernels,
                        num_kernels_ret,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateProgramWithBinary.html).
///
/// ```c
/// cl_program clCreateProgramWithBinary(
///     cl_context context,
///     cl_uint num_devices,
///     const cl_device_id* device_list,
///     const size_t* lengths,
///     const unsigned char** binaries,
///     cl_int* binary_status,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_BINARY`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_DEVICE`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clCreateProgramWithBinary = unsafe extern "system" fn(
    context: cl_context,
    num_devices: cl_uint,
    device_list: *const cl_device_id,
    lengths: *const usize,
    binaries: *mut *const u8,
    binary_status: *mut cl_int,
    errcode_ret: *mut cl_int,
) -> cl_program;

/// Calls [`type@clCreateProgramWithBinary`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateProgramWithBinary(
    context: cl_context,
    num_devices: cl_uint,
    device_list: *const cl_device_id,
    lengths: *const usize,
    binaries: *mut *const u8,
    binary_status: *mut cl_int,
    errcode_ret: *mut cl_int,
) -> cl_program {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clCreateProgramWithBinary(
                        context,
                        num_devices,
                        device_list,
                        lengths,
                        binaries,
                        binary_status,
                        errcode_ret,
                    )
            }
        }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateProgramWithSource.html).
///
/// ```c
/// cl_program clCreateProgramWithSource(
///     cl_context context,
///     cl_uint count,
///     const char** strings,
///     const size_t* lengths,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clCreateProgramWithSource = unsafe extern "system" fn(
    context: cl_context,
    count: cl_uint,
    strings: *mut *const c_char,
    lengths: *const usize,
    errcode_ret: *mut cl_int,
) -> cl_program;

/// Calls [`type@clCreateProgramWithSource`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateProgramWithSource(
    context: cl_context,
    count: cl_uint,
    strings: *mut *const c_char,
    lengths: *const usize,
    errcode_ret: *mut cl_int,
) -> cl_program {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clCreateProgramWithSource(
                        context,
                        count,
                        strings,
                        lengths,
                        errcode_ret,
                    )
            }
        }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. Deprecated by OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateSampler.html).
///
/// ```c
/// cl_sampler clCreateSampler(
///     cl_context context,
///     cl_bool normalized_coords,
///     cl_addressing_mode addressing_mode,
///     cl_filter_mode filter_mode,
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
pub type clCreateSampler = unsafe extern "system" fn(
    context: cl_context,
    normalized_coords: cl_bool,
    addressing_mode: cl_addressing_mode,
    filter_mode: cl_filter_mode,
    errcode_ret: *mut cl_int,
) -> cl_sampler;

/// Calls [`type@clCreateSampler`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateSampler(
    context: cl_context,
    normalized_coords: cl_bool,
    addressing_mode: cl_addressing_mode,
    filter_mode: cl_filter_mode,
    errcode_ret: *mut cl_int,
) -> cl_sampler {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clCreateSampler(
                        context,
                        normalized_coords,
                        addressing_mode,
                        filter_mode,
                        errcode_ret,
                    )
            }
        }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. Deprecated by OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueBarrier.html).
///
/// ```c
/// cl_int clEnqueueBarrier(cl_command_queue command_queue);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueBarrier = unsafe extern "system" fn(
    command_queue: cl_command_queue,
) -> cl_int;

/// Calls [`type@clEnqueueBarrier`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueBarrier(command_queue: cl_command_queue) -> cl_int {
    match crate::library() {
        Ok(table) => unsafe { table.clEnqueueBarrier(command_queue) }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueCopyBuffer.html).
///
/// ```c
/// cl_int clEnqueueCopyBuffer(
///     cl_command_queue command_queue,
///     cl_mem src_buffer,
///     cl_mem dst_buffer,
///     size_t src_offset,
///     size_t dst_offset,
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
/// - `CL_MEM_COPY_OVERLAP`
/// - `CL_MEM_OBJECT_ALLOCATION_FAILURE`
/// - `CL_MISALIGNED_SUB_BUFFER_OFFSET`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueCopyBuffer = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    src_buffer: cl_mem,
    dst_buffer: cl_mem,
    src_offset: usize,
    dst_offset: usize,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueCopyBuffer`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueCopyBuffer(
    command_queue: cl_command_queue,
    src_buffer: cl_mem,
    dst_buffer: cl_mem,
    src_offset: usize,
    dst_offset: usize,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueCopyBuffer(
                        command_queue,
                        src_buffer,
                        dst_buffer,
                        src_offset,
                        dst_offset,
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

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueCopyBufferToImage.html).
///
/// ```c
/// cl_int clEnqueueCopyBufferToImage(
///     cl_command_queue command_queue,
///     cl_mem src_buffer,
///     cl_mem dst_image,
///     size_t src_offset,
///     const size_t* dst_origin,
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
/// - `CL_MISALIGNED_SUB_BUFFER_OFFSET`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueCopyBufferToImage = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    src_buffer: cl_mem,
    dst_image: cl_mem,
    src_offset: usize,
    dst_origin: *const usize,
    region: *const usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueCopyBufferToImage`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueCopyBufferToImage(
    command_queue: cl_command_queue,
    src_buffer: cl_mem,
    dst_image: cl_mem,
    src_offset: usize,
    dst_origin: *const usize,
    region: *const usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueCopyBufferToImage(
                        command_queue,
                        src_buffer,
                        dst_image,
                        src_offset,
                        dst_origin,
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

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueCopyImage.html).
///
/// ```c
/// cl_int clEnqueueCopyImage(
///     cl_command_queue command_queue,
///     cl_mem src_image,
///     cl_mem dst_image,
///     const size_t* src_origin,
///     const size_t* dst_origin,
///     const size_t* region,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
///
/// # Errors
///
/// - `CL_IMAGE_FORMAT_MISMATCH`
/// - `CL_IMAGE_FORMAT_NOT_SUPPORTED`
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_EVENT_WAIT_LIST`
/// - `CL_INVALID_IMAGE_SIZE`
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_MIP_LEVEL`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_MEM_COPY_OVERLAP`
/// - `CL_MEM_OBJECT_ALLOCATION_FAILURE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueCopyImage = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    src_image: cl_mem,
    dst_image: cl_mem,
    src_origin: *const usize,
    dst_origin: *const usize,
    region: *const usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueCopyImage`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueCopyImage(
    command_queue: cl_command_queue,
    src_image: cl_mem,
    dst_image: cl_mem,
    src_origin: *const usize,
    dst_origin: *const usize,
    region: *const usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueCopyImage(
                        command_queue,
                        src_image,
                        dst_image,
                        src_origin,
                        dst_origin,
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

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueCopyImageToBuffer.html).
///
/// ```c
/// cl_int clEnqueueCopyImageToBuffer(
///     cl_command_queue command_queue,
///     cl_mem src_image,
///     cl_mem dst_buffer,
///     const size_t* src_origin,
///     const size_t* region,
///     size_t dst_offset,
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
/// - `CL_MISALIGNED_SUB_BUFFER_OFFSET`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueCopyImageToBuffer = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    src_image: cl_mem,
    dst_buffer: cl_mem,
    src_origin: *const usize,
    region: *const usize,
    dst_offset: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueCopyImageToBuffer`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueCopyImageToBuffer(
    command_queue: cl_command_queue,
    src_image: cl_mem,
    dst_buffer: cl_mem,
    src_origin: *const usize,
    region: *const usize,
    dst_offset: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueCopyImageToBuffer(
                        command_queue,
                        src_image,
                        dst_buffer,
                        src_origin,
                        region,
                        dst_offset,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueMapBuffer.html).
///
/// ```c
/// void* clEnqueueMapBuffer(
///     cl_command_queue command_queue,
///     cl_mem buffer,
///     cl_bool blocking_map,
///     cl_map_flags map_flags,
///     size_t offset,
///     size_t size,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event,
///     cl_int* errcode_ret);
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
/// - `CL_MAP_FAILURE`
/// - `CL_MEM_OBJECT_ALLOCATION_FAILURE`
/// - `CL_MISALIGNED_SUB_BUFFER_OFFSET`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueMapBuffer = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    buffer: cl_mem,
    blocking_map: cl_bool,
    map_flags: cl_map_flags,
    offset: usize,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
    errcode_ret: *mut cl_int,
) -> *mut c_void;

/// Calls [`type@clEnqueueMapBuffer`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueMapBuffer(
    command_queue: cl_command_queue,
    buffer: cl_mem,
    blocking_map: cl_bool,
    map_flags: cl_map_flags,
    offset: usize,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
    errcode_ret: *mut cl_int,
) -> *mut c_void {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueMapBuffer(
                        command_queue,
                        buffer,
                        blocking_map,
                        map_flags,
                        offset,
                        size,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                        errcode_ret,
                    )
            }
        }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueMapImage.html).
///
/// ```c
/// void* clEnqueueMapImage(
///     cl_command_queue command_queue,
///     cl_mem image,
///     cl_bool blocking_map,
///     cl_map_flags map_flags,
///     const size_t* origin,
///     const size_t* region,
///     size_t* image_row_pitch,
///     size_t* image_slice_pitch,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`
/// - `CL_IMAGE_FORMAT_NOT_SUPPORTED`
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_EVENT_WAIT_LIST`
/// - `CL_INVALID_IMAGE_SIZE`
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_MIP_LEVEL`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_MAP_FAILURE`
/// - `CL_MEM_OBJECT_ALLOCATION_FAILURE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueMapImage = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    image: cl_mem,
    blocking_map: cl_bool,
    map_flags: cl_map_flags,
    origin: *const usize,
    region: *const usize,
    image_row_pitch: *mut usize,
    image_slice_pitch: *mut usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
    errcode_ret: *mut cl_int,
) -> *mut c_void;

/// Calls [`type@clEnqueueMapImage`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueMapImage(
    command_queue: cl_command_queue,
    image: cl_mem,
    blocking_map: cl_bool,
    map_flags: cl_map_flags,
    origin: *const usize,
    region: *const usize,
    image_row_pitch: *mut usize,
    image_slice_pitch: *mut usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
    errcode_ret: *mut cl_int,
) -> *mut c_void {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueMapImage(
                        command_queue,
                        image,
                        blocking_map,
                        map_flags,
                        origin,
                        region,
                        image_row_pitch,
                        image_slice_pitch,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                        errcode_ret,
                    )
            }
        }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. Deprecated by OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueMarker.html).
///
/// ```c
/// cl_int clEnqueueMarker(
///     cl_command_queue command_queue,
///     cl_event* event);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueMarker = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueMarker`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueMarker(
    command_queue: cl_command_queue,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => unsafe { table.clEnqueueMarker(command_queue, event) }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueNDRangeKernel.html).
///
/// ```c
/// cl_int clEnqueueNDRangeKernel(
///     cl_command_queue command_queue,
///     cl_kernel kernel,
///     cl_uint work_dim,
///     const size_t* global_work_offset,
///     const size_t* global_work_size,
///     const size_t* local_work_size,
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
/// - `CL_INVALID_GLOBAL_OFFSET`
/// - `CL_INVALID_GLOBAL_WORK_SIZE`
/// - `CL_INVALID_IMAGE_SIZE`
/// - `CL_INVALID_KERNEL`
/// - `CL_INVALID_KERNEL_ARGS`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_PROGRAM_EXECUTABLE`
/// - `CL_INVALID_WORK_DIMENSION`
/// - `CL_INVALID_WORK_GROUP_SIZE`
/// - `CL_INVALID_WORK_ITEM_SIZE`
/// - `CL_MEM_OBJECT_ALLOCATION_FAILURE`
/// - `CL_MISALIGNED_SUB_BUFFER_OFFSET`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueNDRangeKernel = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    kernel: cl_kernel,
    work_dim: cl_uint,
    global_work_offset: *const usize,
    global_work_size: *const usize,
    local_work_size: *const usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueNDRangeKernel`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueNDRangeKernel(
    command_queue: cl_command_queue,
    kernel: cl_kernel,
    work_dim: cl_uint,
    global_work_offset: *const usize,
    global_work_size: *const usize,
    local_work_size: *const usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueNDRangeKernel(
                        command_queue,
                        kernel,
                        work_dim,
                        global_work_offset,
                        global_work_size,
                        local_work_size,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueNativeKernel.html).
///
/// ```c
/// cl_int clEnqueueNativeKernel(
///     cl_command_queue command_queue,
///     void (*user_func)(void*),
///     void* args,
///     size_t cb_args,
///     cl_uint num_mem_objects,
///     const cl_mem* mem_list,
///     const void** args_mem_loc,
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
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueNativeKernel = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    user_func: Option<unsafe extern "system" fn(*mut c_void)>,
    args: *mut c_void,
    cb_args: usize,
    num_mem_objects: cl_uint,
    mem_list: *const cl_mem,
    args_mem_loc: *mut *const c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueNativeKernel`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueNativeKernel(
    command_queue: cl_command_queue,
    user_func: Option<unsafe extern "system" fn(*mut c_void)>,
    args: *mut c_void,
    cb_args: usize,
    num_mem_objects: cl_uint,
    mem_list: *const cl_mem,
    args_mem_loc: *mut *const c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueNativeKernel(
                        command_queue,
                        user_func,
                        args,
                        cb_args,
                        num_mem_objects,
                        mem_list,
                        args_mem_loc,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReadBuffer.html).
///
/// ```c
/// cl_int clEnqueueReadBuffer(
///     cl_command_queue command_queue,
///     cl_mem buffer,
///     cl_bool blocking_read,
///     size_t offset,
///     size_t size,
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
pub type clEnqueueReadBuffer = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    buffer: cl_mem,
    blocking_read: cl_bool,
    offset: usize,
    size: usize,
    ptr: *mut c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueReadBuffer`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueReadBuffer(
    command_queue: cl_command_queue,
    buffer: cl_mem,
    blocking_read: cl_bool,
    offset: usize,
    size: usize,
    ptr: *mut c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueReadBuffer(
                        command_queue,
                        buffer,
                        blocking_read,
                        offset,
                        size,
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

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReadImage.html).
///
/// ```c
/// cl_int clEnqueueReadImage(
///     cl_command_queue command_queue,
///     cl_mem image,
///     cl_bool blocking_read,
///     const size_t* origin,
///     const size_t* region,
///     size_t row_pitch,
///     size_t slice_pitch,
///     void* ptr,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
///
/// # Errors
///
/// - `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`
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
pub type clEnqueueReadImage = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    image: cl_mem,
    blocking_read: cl_bool,
    origin: *const usize,
    region: *const usize,
    row_pitch: usize,
    slice_pitch: usize,
    ptr: *mut c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueReadImage`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueReadImage(
    command_queue: cl_command_queue,
    image: cl_mem,
    blocking_read: cl_bool,
    origin: *const usize,
    region: *const usize,
    row_pitch: usize,
    slice_pitch: usize,
    ptr: *mut c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueReadImage(
                        command_queue,
                        image,
                        blocking_read,
                        origin,
                        region,
                        row_pitch,
                        slice_pitch,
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

/// A pointer to the function of this name. Since OpenCL 1.0. Deprecated by OpenCL 2.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueTask.html).
///
/// ```c
/// cl_int clEnqueueTask(
///     cl_command_queue command_queue,
///     cl_kernel kernel,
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
/// - `CL_INVALID_KERNEL`
/// - `CL_INVALID_KERNEL_ARGS`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_PROGRAM_EXECUTABLE`
/// - `CL_INVALID_WORK_GROUP_SIZE`
/// - `CL_MEM_OBJECT_ALLOCATION_FAILURE`
/// - `CL_MISALIGNED_SUB_BUFFER_OFFSET`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueTask = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    kernel: cl_kernel,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueTask`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueTask(
    command_queue: cl_command_queue,
    kernel: cl_kernel,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueTask(
                        command_queue,
                        kernel,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueUnmapMemObject.html).
///
/// ```c
/// cl_int clEnqueueUnmapMemObject(
///     cl_command_queue command_queue,
///     cl_mem memobj,
///     void* mapped_ptr,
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
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueUnmapMemObject = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    memobj: cl_mem,
    mapped_ptr: *mut c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueUnmapMemObject`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueUnmapMemObject(
    command_queue: cl_command_queue,
    memobj: cl_mem,
    mapped_ptr: *mut c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueUnmapMemObject(
                        command_queue,
                        memobj,
                        mapped_ptr,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. Deprecated by OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueWaitForEvents.html).
///
/// ```c
/// cl_int clEnqueueWaitForEvents(
///     cl_command_queue command_queue,
///     cl_uint num_events,
///     const cl_event* event_list);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_EVENT`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueWaitForEvents = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_events: cl_uint,
    event_list: *const cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueWaitForEvents`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueWaitForEvents(
    command_queue: cl_command_queue,
    num_events: cl_uint,
    event_list: *const cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table.clEnqueueWaitForEvents(command_queue, num_events, event_list)
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueWriteBuffer.html).
///
/// ```c
/// cl_int clEnqueueWriteBuffer(
///     cl_command_queue command_queue,
///     cl_mem buffer,
///     cl_bool blocking_write,
///     size_t offset,
///     size_t size,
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
pub type clEnqueueWriteBuffer = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    buffer: cl_mem,
    blocking_write: cl_bool,
    offset: usize,
    size: usize,
    ptr: *const c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueWriteBuffer`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueWriteBuffer(
    command_queue: cl_command_queue,
    buffer: cl_mem,
    blocking_write: cl_bool,
    offset: usize,
    size: usize,
    ptr: *const c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueWriteBuffer(
                        command_queue,
                        buffer,
                        blocking_write,
                        offset,
                        size,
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

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueWriteImage.html).
///
/// ```c
/// cl_int clEnqueueWriteImage(
///     cl_command_queue command_queue,
///     cl_mem image,
///     cl_bool blocking_write,
///     const size_t* origin,
///     const size_t* region,
///     size_t input_row_pitch,
///     size_t input_slice_pitch,
///     const void* ptr,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
///
/// # Errors
///
/// - `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`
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
pub type clEnqueueWriteImage = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    image: cl_mem,
    blocking_write: cl_bool,
    origin: *const usize,
    region: *const usize,
    input_row_pitch: usize,
    input_slice_pitch: usize,
    ptr: *const c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueWriteImage`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueWriteImage(
    command_queue: cl_command_queue,
    image: cl_mem,
    blocking_write: cl_bool,
    origin: *const usize,
    region: *const usize,
    input_row_pitch: usize,
    input_slice_pitch: usize,
    ptr: *const c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueWriteImage(
                        command_queue,
                        image,
                        blocking_write,
                        origin,
                        region,
                        input_row_pitch,
                        input_slice_pitch,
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

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clFinish.html).
///
/// ```c
/// cl_int clFinish(cl_command_queue command_queue);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clFinish = unsafe extern "system" fn(command_queue: cl_command_queue) -> cl_int;

/// Calls [`type@clFinish`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clFinish(command_queue: cl_command_queue) -> cl_int {
    match crate::library() {
        Ok(table) => unsafe { table.clFinish(command_queue) }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clFlush.html).
///
/// ```c
/// cl_int clFlush(cl_command_queue command_queue);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clFlush = unsafe extern "system" fn(command_queue: cl_command_queue) -> cl_int;

/// Calls [`type@clFlush`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clFlush(command_queue: cl_command_queue) -> cl_int {
    match crate::library() {
        Ok(table) => unsafe { table.clFlush(command_queue) }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetCommandQueueInfo.html).
///
/// ```c
/// cl_int clGetCommandQueueInfo(
///     cl_command_queue command_queue,
///     cl_command_queue_info param_name,
///     size_t param_value_size,
///     void* param_value,
///     size_t* param_value_size_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clGetCommandQueueInfo = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    param_name: cl_command_queue_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// Calls [`type@clGetCommandQueueInfo`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetCommandQueueInfo(
    command_queue: cl_command_queue,
    param_name: cl_command_queue_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clGetCommandQueueInfo(
                        command_queue,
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

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetContextInfo.html).
///
/// ```c
/// cl_int clGetContextInfo(
///     cl_context context,
///     cl_context_info param_name,
///     size_t param_value_size,
///     void* param_value,
///     size_t* param_value_size_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clGetContextInfo = unsafe extern "system" fn(
    context: cl_context,
    param_name: cl_context_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// Calls [`type@clGetContextInfo`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetContextInfo(
    context: cl_context,
    param_name: cl_context_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clGetContextInfo(
                        context,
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

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetDeviceIDs.html).
///
/// ```c
/// cl_int clGetDeviceIDs(
///     cl_platform_id platform,
///     cl_device_type device_type,
///     cl_uint num_entries,
///     cl_device_id* devices,
///     cl_uint* num_devices);
/// ```
///
/// # Errors
///
/// - `CL_DEVICE_NOT_FOUND`
/// - `CL_INVALID_DEVICE_TYPE`
/// - `CL_INVALID_PLATFORM`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clGetDeviceIDs = unsafe extern "system" fn(
    platform: cl_platform_id,
    device_type: cl_device_type,
    num_entries: cl_uint,
    devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int;

/// Calls [`type@clGetDeviceIDs`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetDeviceIDs(
    platform: cl_platform_id,
    device_type: cl_device_type,
    num_entries: cl_uint,
    devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clGetDeviceIDs(
                        platform,
                        device_type,
                        num_entries,
                        devices,
                        num_devices,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetDeviceInfo.html).
///
/// ```c
/// cl_int clGetDeviceInfo(
///     cl_device_id device,
///     cl_device_info param_name,
///     size_t param_value_size,
///     void* param_value,
///     size_t* param_value_size_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_DEVICE`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clGetDeviceInfo = unsafe extern "system" fn(
    device: cl_device_id,
    param_name: cl_device_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// Calls [`type@clGetDeviceInfo`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetDeviceInfo(
    device: cl_device_id,
    param_name: cl_device_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clGetDeviceInfo(
                        device,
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

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetEventInfo.html).
///
/// ```c
/// cl_int clGetEventInfo(
///     cl_event event,
///     cl_event_info param_name,
///     size_t param_value_size,
///     void* param_value,
///     size_t* param_value_size_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_EVENT`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clGetEventInfo = unsafe extern "system" fn(
    event: cl_event,
    param_name: cl_event_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// Calls [`type@clGetEventInfo`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetEventInfo(
    event: cl_event,
    param_name: cl_event_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clGetEventInfo(
                        event,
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

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetEventProfilingInfo.html).
///
/// ```c
/// cl_int clGetEventProfilingInfo(
///     cl_event event,
///     cl_profiling_info param_name,
///     size_t param_value_size,
///     void* param_value,
///     size_t* param_value_size_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_EVENT`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
/// - `CL_PROFILING_INFO_NOT_AVAILABLE`
pub type clGetEventProfilingInfo = unsafe extern "system" fn(
    event: cl_event,
    param_name: cl_profiling_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// Calls [`type@clGetEventProfilingInfo`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetEventProfilingInfo(
    event: cl_event,
    param_name: cl_profiling_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clGetEventProfilingInfo(
                        event,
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

/// A pointer to the function of this name. Since OpenCL 1.0. Deprecated by OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetExtensionFunctionAddress.html).
///
/// ```c
/// void* clGetExtensionFunctionAddress(const char* func_name);
/// ```
pub type clGetExtensionFunctionAddress = unsafe extern "system" fn(
    func_name: *const c_char,
) -> *mut c_void;

/// Calls [`type@clGetExtensionFunctionAddress`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetExtensionFunctionAddress(func_name: *const c_char) -> *mut c_void {
    match crate::library() {
        Ok(table) => unsafe { table.clGetExtensionFunctionAddress(func_name) }
        Err(_) => Default::default(),
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetImageInfo.html).
///
/// ```c
/// cl_int clGetImageInfo(
///     cl_mem image,
///     cl_image_info param_name,
///     size_t param_value_size,
///     void* param_value,
///     size_t* param_value_size_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_D3D10_RESOURCE_KHR`
/// - `CL_INVALID_D3D11_RESOURCE_KHR`
/// - `CL_INVALID_DX9_MEDIA_SURFACE_KHR`
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clGetImageInfo = unsafe extern "system" fn(
    image: cl_mem,
    param_name: cl_image_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// Calls [`type@clGetImageInfo`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetImageInfo(
    image: cl_mem,
    param_name: cl_image_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clGetImageInfo(
                        image,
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

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetKernelInfo.html).
///
/// ```c
/// cl_int clGetKernelInfo(
///     cl_kernel kernel,
///     cl_kernel_info param_name,
///     size_t param_value_size,
///     void* param_value,
///     size_t* param_value_size_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_KERNEL`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clGetKernelInfo = unsafe extern "system" fn(
    kernel: cl_kernel,
    param_name: cl_kernel_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// Calls [`type@clGetKernelInfo`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetKernelInfo(
    kernel: cl_kernel,
    param_name: cl_kernel_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clGetKernelInfo(
                        kernel,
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

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetKernelWorkGroupInfo.html).
///
/// ```c
/// cl_int clGetKernelWorkGroupInfo(
///     cl_kernel kernel,
///     cl_device_id device,
///     cl_kernel_work_group_info param_name,
///     size_t param_value_size,
///     void* param_value,
///     size_t* param_value_size_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_DEVICE`
/// - `CL_INVALID_KERNEL`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clGetKernelWorkGroupInfo = unsafe extern "system" fn(
    kernel: cl_kernel,
    device: cl_device_id,
    param_name: cl_kernel_work_group_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// Calls [`type@clGetKernelWorkGroupInfo`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetKernelWorkGroupInfo(
    kernel: cl_kernel,
    device: cl_device_id,
    param_name: cl_kernel_work_group_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clGetKernelWorkGroupInfo(
                        kernel,
                        device,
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

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetMemObjectInfo.html).
///
/// ```c
/// cl_int clGetMemObjectInfo(
///     cl_mem memobj,
///     cl_mem_info param_name,
///     size_t param_value_size,
///     void* param_value,
///     size_t* param_value_size_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_D3D10_RESOURCE_KHR`
/// - `CL_INVALID_D3D11_RESOURCE_KHR`
/// - `CL_INVALID_DX9_MEDIA_SURFACE_KHR`
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clGetMemObjectInfo = unsafe extern "system" fn(
    memobj: cl_mem,
    param_name: cl_mem_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// Calls [`type@clGetMemObjectInfo`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetMemObjectInfo(
    memobj: cl_mem,
    param_name: cl_mem_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clGetMemObjectInfo(
                        memobj,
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

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetPlatformIDs.html).
///
/// ```c
/// cl_int clGetPlatformIDs(
///     cl_uint num_entries,
///     cl_platform_id* platforms,
///     cl_uint* num_platforms);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_PLATFORM_NOT_FOUND_KHR`
pub type clGetPlatformIDs = unsafe extern "system" fn(
    num_entries: cl_uint,
    platforms: *mut cl_platform_id,
    num_platforms: *mut cl_uint,
) -> cl_int;

/// Calls [`type@clGetPlatformIDs`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetPlatformIDs(
    num_entries: cl_uint,
    platforms: *mut cl_platform_id,
    num_platforms: *mut cl_uint,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe { table.clGetPlatformIDs(num_entries, platforms, num_platforms) }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetPlatformInfo.html).
///
/// ```c
/// cl_int clGetPlatformInfo(
///     cl_platform_id platform,
///     cl_platform_info param_name,
///     size_t param_value_size,
///     void* param_value,
///     size_t* param_value_size_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_PLATFORM`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
pub type clGetPlatformInfo = unsafe extern "system" fn(
    platform: cl_platform_id,
    param_name: cl_platform_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// Calls [`type@clGetPlatformInfo`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetPlatformInfo(
    platform: cl_platform_id,
    param_name: cl_platform_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clGetPlatformInfo(
                        platform,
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

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetProgramBuildInfo.html).
///
/// ```c
/// cl_int clGetProgramBuildInfo(
///     cl_program program,
///     cl_device_id device,
///     cl_program_build_info param_name,
///     size_t param_value_size,
///     void* param_value,
///     size_t* param_value_size_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_DEVICE`
/// - `CL_INVALID_PROGRAM`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clGetProgramBuildInfo = unsafe extern "system" fn(
    program: cl_program,
    device: cl_device_id,
    param_name: cl_program_build_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// Calls [`type@clGetProgramBuildInfo`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetProgramBuildInfo(
    program: cl_program,
    device: cl_device_id,
    param_name: cl_program_build_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clGetProgramBuildInfo(
                        program,
                        device,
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

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetProgramInfo.html).
///
/// ```c
/// cl_int clGetProgramInfo(
///     cl_program program,
///     cl_program_info param_name,
///     size_t param_value_size,
///     void* param_value,
///     size_t* param_value_size_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_PROGRAM`
/// - `CL_INVALID_PROGRAM_EXECUTABLE`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clGetProgramInfo = unsafe extern "system" fn(
    program: cl_program,
    param_name: cl_program_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// Calls [`type@clGetProgramInfo`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetProgramInfo(
    program: cl_program,
    param_name: cl_program_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clGetProgramInfo(
                        program,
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

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetSamplerInfo.html).
///
/// ```c
/// cl_int clGetSamplerInfo(
///     cl_sampler sampler,
///     cl_sampler_info param_name,
///     size_t param_value_size,
///     void* param_value,
///     size_t* param_value_size_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_SAMPLER`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clGetSamplerInfo = unsafe extern "system" fn(
    sampler: cl_sampler,
    param_name: cl_sampler_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// Calls [`type@clGetSamplerInfo`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetSamplerInfo(
    sampler: cl_sampler,
    param_name: cl_sampler_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clGetSamplerInfo(
                        sampler,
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

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetSupportedImageFormats.html).
///
/// ```c
/// cl_int clGetSupportedImageFormats(
///     cl_context context,
///     cl_mem_flags flags,
///     cl_mem_object_type image_type,
///     cl_uint num_entries,
///     cl_image_format* image_formats,
///     cl_uint* num_image_formats);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clGetSupportedImageFormats = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    image_type: cl_mem_object_type,
    num_entries: cl_uint,
    image_formats: *mut cl_image_format,
    num_image_formats: *mut cl_uint,
) -> cl_int;

/// Calls [`type@clGetSupportedImageFormats`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetSupportedImageFormats(
    context: cl_context,
    flags: cl_mem_flags,
    image_type: cl_mem_object_type,
    num_entries: cl_uint,
    image_formats: *mut cl_image_format,
    num_image_formats: *mut cl_uint,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clGetSupportedImageFormats(
                        context,
                        flags,
                        image_type,
                        num_entries,
                        image_formats,
                        num_image_formats,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReleaseCommandQueue.html).
///
/// ```c
/// cl_int clReleaseCommandQueue(cl_command_queue command_queue);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clReleaseCommandQueue = unsafe extern "system" fn(
    command_queue: cl_command_queue,
) -> cl_int;

/// Calls [`type@clReleaseCommandQueue`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clReleaseCommandQueue(command_queue: cl_command_queue) -> cl_int {
    match crate::library() {
        Ok(table) => unsafe { table.clReleaseCommandQueue(command_queue) }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReleaseContext.html).
///
/// ```c
/// cl_int clReleaseContext(cl_context context);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_CONTEXT`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clReleaseContext = unsafe extern "system" fn(context: cl_context) -> cl_int;

/// Calls [`type@clReleaseContext`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clReleaseContext(context: cl_context) -> cl_int {
    match crate::library() {
        Ok(table) => unsafe { table.clReleaseContext(context) }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReleaseEvent.html).
///
/// ```c
/// cl_int clReleaseEvent(cl_event event);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_EVENT`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clReleaseEvent = unsafe extern "system" fn(event: cl_event) -> cl_int;

/// Calls [`type@clReleaseEvent`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clReleaseEvent(event: cl_event) -> cl_int {
    match crate::library() {
        Ok(table) => unsafe { table.clReleaseEvent(event) }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReleaseKernel.html).
///
/// ```c
/// cl_int clReleaseKernel(cl_kernel kernel);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_KERNEL`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clReleaseKernel = unsafe extern "system" fn(kernel: cl_kernel) -> cl_int;

/// Calls [`type@clReleaseKernel`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clReleaseKernel(kernel: cl_kernel) -> cl_int {
    match crate::library() {
        Ok(table) => unsafe { table.clReleaseKernel(kernel) }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReleaseMemObject.html).
///
/// ```c
/// cl_int clReleaseMemObject(cl_mem memobj);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clReleaseMemObject = unsafe extern "system" fn(memobj: cl_mem) -> cl_int;

/// Calls [`type@clReleaseMemObject`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clReleaseMemObject(memobj: cl_mem) -> cl_int {
    match crate::library() {
        Ok(table) => unsafe { table.clReleaseMemObject(memobj) }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReleaseProgram.html).
///
/// ```c
/// cl_int clReleaseProgram(cl_program program);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_PROGRAM`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clReleaseProgram = unsafe extern "system" fn(program: cl_program) -> cl_int;

/// Calls [`type@clReleaseProgram`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clReleaseProgram(program: cl_program) -> cl_int {
    match crate::library() {
        Ok(table) => unsafe { table.clReleaseProgram(program) }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReleaseSampler.html).
///
/// ```c
/// cl_int clReleaseSampler(cl_sampler sampler);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_SAMPLER`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clReleaseSampler = unsafe extern "system" fn(sampler: cl_sampler) -> cl_int;

/// Calls [`type@clReleaseSampler`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clReleaseSampler(sampler: cl_sampler) -> cl_int {
    match crate::library() {
        Ok(table) => unsafe { table.clReleaseSampler(sampler) }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clRetainCommandQueue.html).
///
/// ```c
/// cl_int clRetainCommandQueue(cl_command_queue command_queue);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clRetainCommandQueue = unsafe extern "system" fn(
    command_queue: cl_command_queue,
) -> cl_int;

/// Calls [`type@clRetainCommandQueue`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clRetainCommandQueue(command_queue: cl_command_queue) -> cl_int {
    match crate::library() {
        Ok(table) => unsafe { table.clRetainCommandQueue(command_queue) }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clRetainContext.html).
///
/// ```c
/// cl_int clRetainContext(cl_context context);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_CONTEXT`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clRetainContext = unsafe extern "system" fn(context: cl_context) -> cl_int;

/// Calls [`type@clRetainContext`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clRetainContext(context: cl_context) -> cl_int {
    match crate::library() {
        Ok(table) => unsafe { table.clRetainContext(context) }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clRetainEvent.html).
///
/// ```c
/// cl_int clRetainEvent(cl_event event);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_EVENT`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clRetainEvent = unsafe extern "system" fn(event: cl_event) -> cl_int;

/// Calls [`type@clRetainEvent`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clRetainEvent(event: cl_event) -> cl_int {
    match crate::library() {
        Ok(table) => unsafe { table.clRetainEvent(event) }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clRetainKernel.html).
///
/// ```c
/// cl_int clRetainKernel(cl_kernel kernel);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_KERNEL`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clRetainKernel = unsafe extern "system" fn(kernel: cl_kernel) -> cl_int;

/// Calls [`type@clRetainKernel`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clRetainKernel(kernel: cl_kernel) -> cl_int {
    match crate::library() {
        Ok(table) => unsafe { table.clRetainKernel(kernel) }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clRetainMemObject.html).
///
/// ```c
/// cl_int clRetainMemObject(cl_mem memobj);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clRetainMemObject = unsafe extern "system" fn(memobj: cl_mem) -> cl_int;

/// Calls [`type@clRetainMemObject`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clRetainMemObject(memobj: cl_mem) -> cl_int {
    match crate::library() {
        Ok(table) => unsafe { table.clRetainMemObject(memobj) }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clRetainProgram.html).
///
/// ```c
/// cl_int clRetainProgram(cl_program program);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_PROGRAM`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clRetainProgram = unsafe extern "system" fn(program: cl_program) -> cl_int;

/// Calls [`type@clRetainProgram`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clRetainProgram(program: cl_program) -> cl_int {
    match crate::library() {
        Ok(table) => unsafe { table.clRetainProgram(program) }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clRetainSampler.html).
///
/// ```c
/// cl_int clRetainSampler(cl_sampler sampler);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_SAMPLER`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clRetainSampler = unsafe extern "system" fn(sampler: cl_sampler) -> cl_int;

/// Calls [`type@clRetainSampler`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clRetainSampler(sampler: cl_sampler) -> cl_int {
    match crate::library() {
        Ok(table) => unsafe { table.clRetainSampler(sampler) }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. Deprecated by OpenCL 1.1. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetCommandQueueProperty.html).
///
/// ```c
/// cl_int clSetCommandQueueProperty(
///     cl_command_queue command_queue,
///     cl_command_queue_properties properties,
///     cl_bool enable,
///     cl_command_queue_properties* old_properties);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_QUEUE_PROPERTIES`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clSetCommandQueueProperty = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    properties: cl_command_queue_properties,
    enable: cl_bool,
    old_properties: *mut cl_command_queue_properties,
) -> cl_int;

/// Calls [`type@clSetCommandQueueProperty`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clSetCommandQueueProperty(
    command_queue: cl_command_queue,
    properties: cl_command_queue_properties,
    enable: cl_bool,
    old_properties: *mut cl_command_queue_properties,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clSetCommandQueueProperty(
                        command_queue,
                        properties,
                        enable,
                        old_properties,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetKernelArg.html).
///
/// ```c
/// cl_int clSetKernelArg(
///     cl_kernel kernel,
///     cl_uint arg_index,
///     size_t arg_size,
///     const void* arg_value);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_ARG_INDEX`
/// - `CL_INVALID_ARG_SIZE`
/// - `CL_INVALID_ARG_VALUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_DEVICE_QUEUE`
/// - `CL_INVALID_KERNEL`
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_SAMPLER`
/// - `CL_MAX_SIZE_RESTRICTION_EXCEEDED`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clSetKernelArg = unsafe extern "system" fn(
    kernel: cl_kernel,
    arg_index: cl_uint,
    arg_size: usize,
    arg_value: *const c_void,
) -> cl_int;

/// Calls [`type@clSetKernelArg`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clSetKernelArg(
    kernel: cl_kernel,
    arg_index: cl_uint,
    arg_size: usize,
    arg_value: *const c_void,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe { table.clSetKernelArg(kernel, arg_index, arg_size, arg_value) }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. Deprecated by OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clUnloadCompiler.html).
///
/// ```c
/// cl_int clUnloadCompiler(void);
/// ```
pub type clUnloadCompiler = unsafe extern "system" fn() -> cl_int;

/// Calls [`type@clUnloadCompiler`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clUnloadCompiler() -> cl_int {
    match crate::library() {
        Ok(table) => unsafe { table.clUnloadCompiler() }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 1.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clWaitForEvents.html).
///
/// ```c
/// cl_int clWaitForEvents(
///     cl_uint num_events,
///     const cl_event* event_list);
/// ```
///
/// # Errors
///
/// - `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_EVENT`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clWaitForEvents = unsafe extern "system" fn(
    num_events: cl_uint,
    event_list: *const cl_event,
) -> cl_int;

/// Calls [`type@clWaitForEvents`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clWaitForEvents(
    num_events: cl_uint,
    event_list: *const cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => unsafe { table.clWaitForEvents(num_events, event_list) }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}
