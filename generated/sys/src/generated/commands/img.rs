// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Functions: `img`.

use super::*;

/// A pointer to the function of this name. Needs `cl_img_cancel_command`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clCancelCommandsIMG(
///     const cl_event* event_list,
///     size_t num_events_in_list);
/// ```
pub type clCancelCommandsIMG = unsafe extern "system" fn(
    event_list: *const cl_event,
    num_events_in_list: usize,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_img_use_gralloc_ptr`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clEnqueueAcquireGrallocObjectsIMG(
///     cl_command_queue command_queue,
///     cl_uint num_objects,
///     const cl_mem* mem_objects,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
pub type clEnqueueAcquireGrallocObjectsIMG = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_img_generate_mipmap`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clEnqueueGenerateMipmapIMG(
///     cl_command_queue command_queue,
///     cl_mem src_image,
///     cl_mem dst_image,
///     cl_mipmap_filter_mode_img mipmap_filter_mode,
///     const size_t* array_region,
///     const size_t* mip_region,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
pub type clEnqueueGenerateMipmapIMG = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    src_image: cl_mem,
    dst_image: cl_mem,
    mipmap_filter_mode: cl_mipmap_filter_mode_img,
    array_region: *const usize,
    mip_region: *const usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_img_use_gralloc_ptr`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clEnqueueReleaseGrallocObjectsIMG(
///     cl_command_queue command_queue,
///     cl_uint num_objects,
///     const cl_mem* mem_objects,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
pub type clEnqueueReleaseGrallocObjectsIMG = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;
