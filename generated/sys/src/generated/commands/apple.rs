// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Functions: `apple`.

use super::*;

/// A pointer to the function of this name. Needs `cl_APPLE_ContextLoggingFunctions`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// void clLogMessagesToStderrAPPLE(
///     const char* errstr,
///     const void* private_info,
///     size_t cb,
///     void* user_data);
/// ```
pub type clLogMessagesToStderrAPPLE = unsafe extern "system" fn(
    errstr: *const c_char,
    private_info: *const c_void,
    cb: usize,
    user_data: *mut c_void,
);

/// A pointer to the function of this name. Needs `cl_APPLE_ContextLoggingFunctions`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// void clLogMessagesToStdoutAPPLE(
///     const char* errstr,
///     const void* private_info,
///     size_t cb,
///     void* user_data);
/// ```
pub type clLogMessagesToStdoutAPPLE = unsafe extern "system" fn(
    errstr: *const c_char,
    private_info: *const c_void,
    cb: usize,
    user_data: *mut c_void,
);

/// A pointer to the function of this name. Needs `cl_APPLE_ContextLoggingFunctions`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// void clLogMessagesToSystemLogAPPLE(
///     const char* errstr,
///     const void* private_info,
///     size_t cb,
///     void* user_data);
/// ```
pub type clLogMessagesToSystemLogAPPLE = unsafe extern "system" fn(
    errstr: *const c_char,
    private_info: *const c_void,
    cb: usize,
    user_data: *mut c_void,
);

/// A pointer to the function of this name. Needs `cl_APPLE_SetMemObjectDestructor`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clSetMemObjectDestructorAPPLE(
///     cl_mem memobj,
///     void (*pfn_notify)(cl_mem memobj, void* user_data),
///     void* user_data);
/// ```
pub type clSetMemObjectDestructorAPPLE = unsafe extern "system" fn(
    memobj: cl_mem,
    pfn_notify: Option<
        unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void),
    >,
    user_data: *mut c_void,
) -> cl_int;
