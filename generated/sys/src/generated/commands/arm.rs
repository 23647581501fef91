// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Functions: `arm`.

use super::*;

/// A pointer to the function of this name. Needs `cl_arm_shared_virtual_memory`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clEnqueueSVMFreeARM(
///     cl_command_queue command_queue,
///     cl_uint num_svm_pointers,
///     void** svm_pointers,
///     void (*pfn_free_func)(cl_command_queue queue, cl_uint num_svm_pointers, void** svm_pointers, void* user_data),
///     void* user_data,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
pub type clEnqueueSVMFreeARM = unsafe extern "system" fn(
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

/// A pointer to the function of this name. Needs `cl_arm_shared_virtual_memory`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clEnqueueSVMMapARM(
///     cl_command_queue command_queue,
///     cl_bool blocking_map,
///     cl_map_flags flags,
///     void* svm_ptr,
///     size_t size,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
pub type clEnqueueSVMMapARM = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    blocking_map: cl_bool,
    flags: cl_map_flags,
    svm_ptr: *mut c_void,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_arm_shared_virtual_memory`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clEnqueueSVMMemFillARM(
///     cl_command_queue command_queue,
///     void* svm_ptr,
///     const void* pattern,
///     size_t pattern_size,
///     size_t size,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
pub type clEnqueueSVMMemFillARM = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    svm_ptr: *mut c_void,
    pattern: *const c_void,
    pattern_size: usize,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_arm_shared_virtual_memory`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clEnqueueSVMMemcpyARM(
///     cl_command_queue command_queue,
///     cl_bool blocking_copy,
///     void* dst_ptr,
///     const void* src_ptr,
///     size_t size,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
pub type clEnqueueSVMMemcpyARM = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    blocking_copy: cl_bool,
    dst_ptr: *mut c_void,
    src_ptr: *const c_void,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_arm_shared_virtual_memory`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clEnqueueSVMUnmapARM(
///     cl_command_queue command_queue,
///     void* svm_ptr,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
pub type clEnqueueSVMUnmapARM = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    svm_ptr: *mut c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_arm_import_memory`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_mem clImportMemoryARM(
///     cl_context context,
///     cl_mem_flags flags,
///     const cl_import_properties_arm* properties,
///     void* memory,
///     size_t size,
///     cl_int* errcode_ret);
/// ```
pub type clImportMemoryARM = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    properties: *const cl_import_properties_arm,
    memory: *mut c_void,
    size: usize,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// A pointer to the function of this name. Needs `cl_arm_shared_virtual_memory`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// void* clSVMAllocARM(
///     cl_context context,
///     cl_svm_mem_flags_arm flags,
///     size_t size,
///     cl_uint alignment);
/// ```
pub type clSVMAllocARM = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_svm_mem_flags_arm,
    size: usize,
    alignment: cl_uint,
) -> *mut c_void;

/// A pointer to the function of this name. Needs `cl_arm_shared_virtual_memory`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// void clSVMFreeARM(
///     cl_context context,
///     void* svm_pointer);
/// ```
pub type clSVMFreeARM = unsafe extern "system" fn(
    context: cl_context,
    svm_pointer: *mut c_void,
);

/// A pointer to the function of this name. Needs `cl_arm_shared_virtual_memory`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clSetKernelArgSVMPointerARM(
///     cl_kernel kernel,
///     cl_uint arg_index,
///     const void* arg_value);
/// ```
pub type clSetKernelArgSVMPointerARM = unsafe extern "system" fn(
    kernel: cl_kernel,
    arg_index: cl_uint,
    arg_value: *const c_void,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_arm_shared_virtual_memory`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clSetKernelExecInfoARM(
///     cl_kernel kernel,
///     cl_kernel_exec_info_arm param_name,
///     size_t param_value_size,
///     const void* param_value);
/// ```
pub type clSetKernelExecInfoARM = unsafe extern "system" fn(
    kernel: cl_kernel,
    param_name: cl_kernel_exec_info_arm,
    param_value_size: usize,
    param_value: *const c_void,
) -> cl_int;
