// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Functions: `core_3_1`.

use super::*;

/// A pointer to the function of this name. Since OpenCL 3.1. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetKernelSuggestedLocalWorkSize.html).
///
/// ```c
/// cl_int clGetKernelSuggestedLocalWorkSize(
///     cl_command_queue command_queue,
///     cl_kernel kernel,
///     cl_uint work_dim,
///     const size_t* global_work_offset,
///     const size_t* global_work_size,
///     size_t* suggested_local_work_size);
/// ```
///
/// # Errors
///
/// - `CL_IMAGE_FORMAT_NOT_SUPPORTED`
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_GLOBAL_OFFSET`
/// - `CL_INVALID_GLOBAL_WORK_SIZE`
/// - `CL_INVALID_IMAGE_SIZE`
/// - `CL_INVALID_KERNEL`
/// - `CL_INVALID_KERNEL_ARGS`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_PROGRAM_EXECUTABLE`
/// - `CL_INVALID_VALUE`
/// - `CL_INVALID_WORK_DIMENSION`
/// - `CL_MISALIGNED_SUB_BUFFER_OFFSET`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clGetKernelSuggestedLocalWorkSize = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    kernel: cl_kernel,
    work_dim: cl_uint,
    global_work_offset: *const usize,
    global_work_size: *const usize,
    suggested_local_work_size: *mut usize,
) -> cl_int;

/// Calls [`type@clGetKernelSuggestedLocalWorkSize`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetKernelSuggestedLocalWorkSize(
    command_queue: cl_command_queue,
    kernel: cl_kernel,
    work_dim: cl_uint,
    global_work_offset: *const usize,
    global_work_size: *const usize,
    suggested_local_work_size: *mut usize,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clGetKernelSuggestedLocalWorkSize(
                        command_queue,
                        kernel,
                        work_dim,
                        global_work_offset,
                        global_work_size,
                        suggested_local_work_size,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}
