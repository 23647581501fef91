// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Functions: `core_3_0`.

use super::*;

/// A pointer to the function of this name. Since OpenCL 3.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateBufferWithProperties.html).
///
/// ```c
/// cl_mem clCreateBufferWithProperties(
///     cl_context context,
///     const cl_mem_properties* properties,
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
pub type clCreateBufferWithProperties = unsafe extern "system" fn(
    context: cl_context,
    properties: *const cl_mem_properties,
    flags: cl_mem_flags,
    size: usize,
    host_ptr: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// Calls [`type@clCreateBufferWithProperties`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateBufferWithProperties(
    context: cl_context,
    properties: *const cl_mem_properties,
    flags: cl_mem_flags,
    size: usize,
    host_ptr: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clCreateBufferWithProperties(
                        context,
                        properties,
                        flags,
                        size,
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

/// A pointer to the function of this name. Since OpenCL 3.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImageWithProperties.html).
///
/// ```c
/// cl_mem clCreateImageWithProperties(
///     cl_context context,
///     const cl_mem_properties* properties,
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
pub type clCreateImageWithProperties = unsafe extern "system" fn(
    context: cl_context,
    properties: *const cl_mem_properties,
    flags: cl_mem_flags,
    image_format: *const cl_image_format,
    image_desc: *const cl_image_desc,
    host_ptr: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// Calls [`type@clCreateImageWithProperties`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateImageWithProperties(
    context: cl_context,
    properties: *const cl_mem_properties,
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
                    .clCreateImageWithProperties(
                        context,
                        properties,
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

/// A pointer to the function of this name. Since OpenCL 3.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetContextDestructorCallback.html).
///
/// ```c
/// cl_int clSetContextDestructorCallback(
///     cl_context context,
///     void (*pfn_notify)(cl_context context, void* user_data),
///     void* user_data);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clSetContextDestructorCallback = unsafe extern "system" fn(
    context: cl_context,
    pfn_notify: Option<
        unsafe extern "system" fn(context: cl_context, user_data: *mut c_void),
    >,
    user_data: *mut c_void,
) -> cl_int;

/// Calls [`type@clSetContextDestructorCallback`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clSetContextDestructorCallback(
    context: cl_context,
    pfn_notify: Option<
        unsafe extern "system" fn(context: cl_context, user_data: *mut c_void),
    >,
    user_data: *mut c_void,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table.clSetContextDestructorCallback(context, pfn_notify, user_data)
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}
