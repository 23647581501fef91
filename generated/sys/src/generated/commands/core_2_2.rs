// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Functions: `core_2_2`.

use super::*;

/// A pointer to the function of this name. Since OpenCL 2.2. Deprecated by OpenCL 3.0. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetProgramReleaseCallback.html).
///
/// ```c
/// cl_int clSetProgramReleaseCallback(
///     cl_program program,
///     void (*pfn_notify)(cl_program program, void* user_data),
///     void* user_data);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_PROGRAM`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clSetProgramReleaseCallback = unsafe extern "system" fn(
    program: cl_program,
    pfn_notify: Option<
        unsafe extern "system" fn(program: cl_program, user_data: *mut c_void),
    >,
    user_data: *mut c_void,
) -> cl_int;

/// Calls [`type@clSetProgramReleaseCallback`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clSetProgramReleaseCallback(
    program: cl_program,
    pfn_notify: Option<
        unsafe extern "system" fn(program: cl_program, user_data: *mut c_void),
    >,
    user_data: *mut c_void,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe { table.clSetProgramReleaseCallback(program, pfn_notify, user_data) }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Since OpenCL 2.2. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetProgramSpecializationConstant.html).
///
/// ```c
/// cl_int clSetProgramSpecializationConstant(
///     cl_program program,
///     cl_uint spec_id,
///     size_t spec_size,
///     const void* spec_value);
/// ```
///
/// # Errors
///
/// - `CL_COMPILER_NOT_AVAILABLE`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_PROGRAM`
/// - `CL_INVALID_SPEC_ID`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clSetProgramSpecializationConstant = unsafe extern "system" fn(
    program: cl_program,
    spec_id: cl_uint,
    spec_size: usize,
    spec_value: *const c_void,
) -> cl_int;

/// Calls [`type@clSetProgramSpecializationConstant`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clSetProgramSpecializationConstant(
    program: cl_program,
    spec_id: cl_uint,
    spec_size: usize,
    spec_value: *const c_void,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clSetProgramSpecializationConstant(
                        program,
                        spec_id,
                        spec_size,
                        spec_value,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}
