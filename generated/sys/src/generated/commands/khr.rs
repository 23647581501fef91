// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Functions: `khr`.

use super::*;

/// A pointer to the function of this name. Needs `cl_khr_command_buffer`. Experimental: it may change or go. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_command_buffer.html).
///
/// ```c
/// cl_int clCommandBarrierWithWaitListKHR(
///     cl_command_buffer_khr command_buffer,
///     cl_command_queue command_queue,
///     const cl_command_properties_khr* properties,
///     cl_uint num_sync_points_in_wait_list,
///     const cl_sync_point_khr* sync_point_wait_list,
///     cl_sync_point_khr* sync_point,
///     cl_mutable_command_khr* mutable_handle);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_COMMAND_BUFFER_KHR`
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
#[cfg(feature = "experimental")]
pub type clCommandBarrierWithWaitListKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_command_buffer`. Experimental: it may change or go. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_command_buffer.html).
///
/// ```c
/// cl_int clCommandCopyBufferKHR(
///     cl_command_buffer_khr command_buffer,
///     cl_command_queue command_queue,
///     const cl_command_properties_khr* properties,
///     cl_mem src_buffer,
///     cl_mem dst_buffer,
///     size_t src_offset,
///     size_t dst_offset,
///     size_t size,
///     cl_uint num_sync_points_in_wait_list,
///     const cl_sync_point_khr* sync_point_wait_list,
///     cl_sync_point_khr* sync_point,
///     cl_mutable_command_khr* mutable_handle);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_COMMAND_BUFFER_KHR`
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`
/// - `CL_INVALID_VALUE`
/// - `CL_MEM_COPY_OVERLAP`
/// - `CL_MEM_OBJECT_ALLOCATION_FAILURE`
/// - `CL_MISALIGNED_SUB_BUFFER_OFFSET`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
#[cfg(feature = "experimental")]
pub type clCommandCopyBufferKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    src_buffer: cl_mem,
    dst_buffer: cl_mem,
    src_offset: usize,
    dst_offset: usize,
    size: usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_command_buffer`. Experimental: it may change or go. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_command_buffer.html).
///
/// ```c
/// cl_int clCommandCopyBufferRectKHR(
///     cl_command_buffer_khr command_buffer,
///     cl_command_queue command_queue,
///     const cl_command_properties_khr* properties,
///     cl_mem src_buffer,
///     cl_mem dst_buffer,
///     const size_t* src_origin,
///     const size_t* dst_origin,
///     const size_t* region,
///     size_t src_row_pitch,
///     size_t src_slice_pitch,
///     size_t dst_row_pitch,
///     size_t dst_slice_pitch,
///     cl_uint num_sync_points_in_wait_list,
///     const cl_sync_point_khr* sync_point_wait_list,
///     cl_sync_point_khr* sync_point,
///     cl_mutable_command_khr* mutable_handle);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_COMMAND_BUFFER_KHR`
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`
/// - `CL_INVALID_VALUE`
/// - `CL_MEM_COPY_OVERLAP`
/// - `CL_MEM_OBJECT_ALLOCATION_FAILURE`
/// - `CL_MISALIGNED_SUB_BUFFER_OFFSET`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
#[cfg(feature = "experimental")]
pub type clCommandCopyBufferRectKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    src_buffer: cl_mem,
    dst_buffer: cl_mem,
    src_origin: *const usize,
    dst_origin: *const usize,
    region: *const usize,
    src_row_pitch: usize,
    src_slice_pitch: usize,
    dst_row_pitch: usize,
    dst_slice_pitch: usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_command_buffer`. Experimental: it may change or go. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_command_buffer.html).
///
/// ```c
/// cl_int clCommandCopyBufferToImageKHR(
///     cl_command_buffer_khr command_buffer,
///     cl_command_queue command_queue,
///     const cl_command_properties_khr* properties,
///     cl_mem src_buffer,
///     cl_mem dst_image,
///     size_t src_offset,
///     const size_t* dst_origin,
///     const size_t* region,
///     cl_uint num_sync_points_in_wait_list,
///     const cl_sync_point_khr* sync_point_wait_list,
///     cl_sync_point_khr* sync_point,
///     cl_mutable_command_khr* mutable_handle);
/// ```
///
/// # Errors
///
/// - `CL_IMAGE_FORMAT_NOT_SUPPORTED`
/// - `CL_INVALID_COMMAND_BUFFER_KHR`
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_IMAGE_SIZE`
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_MIP_LEVEL`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`
/// - `CL_INVALID_VALUE`
/// - `CL_MEM_OBJECT_ALLOCATION_FAILURE`
/// - `CL_MISALIGNED_SUB_BUFFER_OFFSET`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
#[cfg(feature = "experimental")]
pub type clCommandCopyBufferToImageKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    src_buffer: cl_mem,
    dst_image: cl_mem,
    src_offset: usize,
    dst_origin: *const usize,
    region: *const usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_command_buffer`. Experimental: it may change or go. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_command_buffer.html).
///
/// ```c
/// cl_int clCommandCopyImageKHR(
///     cl_command_buffer_khr command_buffer,
///     cl_command_queue command_queue,
///     const cl_command_properties_khr* properties,
///     cl_mem src_image,
///     cl_mem dst_image,
///     const size_t* src_origin,
///     const size_t* dst_origin,
///     const size_t* region,
///     cl_uint num_sync_points_in_wait_list,
///     const cl_sync_point_khr* sync_point_wait_list,
///     cl_sync_point_khr* sync_point,
///     cl_mutable_command_khr* mutable_handle);
/// ```
///
/// # Errors
///
/// - `CL_IMAGE_FORMAT_MISMATCH`
/// - `CL_IMAGE_FORMAT_NOT_SUPPORTED`
/// - `CL_INVALID_COMMAND_BUFFER_KHR`
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_IMAGE_SIZE`
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_MIP_LEVEL`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`
/// - `CL_INVALID_VALUE`
/// - `CL_MEM_COPY_OVERLAP`
/// - `CL_MEM_OBJECT_ALLOCATION_FAILURE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
#[cfg(feature = "experimental")]
pub type clCommandCopyImageKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    src_image: cl_mem,
    dst_image: cl_mem,
    src_origin: *const usize,
    dst_origin: *const usize,
    region: *const usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_command_buffer`. Experimental: it may change or go. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_command_buffer.html).
///
/// ```c
/// cl_int clCommandCopyImageToBufferKHR(
///     cl_command_buffer_khr command_buffer,
///     cl_command_queue command_queue,
///     const cl_command_properties_khr* properties,
///     cl_mem src_image,
///     cl_mem dst_buffer,
///     const size_t* src_origin,
///     const size_t* region,
///     size_t dst_offset,
///     cl_uint num_sync_points_in_wait_list,
///     const cl_sync_point_khr* sync_point_wait_list,
///     cl_sync_point_khr* sync_point,
///     cl_mutable_command_khr* mutable_handle);
/// ```
///
/// # Errors
///
/// - `CL_IMAGE_FORMAT_NOT_SUPPORTED`
/// - `CL_INVALID_COMMAND_BUFFER_KHR`
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_IMAGE_SIZE`
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_MIP_LEVEL`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`
/// - `CL_INVALID_VALUE`
/// - `CL_MEM_OBJECT_ALLOCATION_FAILURE`
/// - `CL_MISALIGNED_SUB_BUFFER_OFFSET`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
#[cfg(feature = "experimental")]
pub type clCommandCopyImageToBufferKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    src_image: cl_mem,
    dst_buffer: cl_mem,
    src_origin: *const usize,
    region: *const usize,
    dst_offset: usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_command_buffer`. Experimental: it may change or go. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_command_buffer.html).
///
/// ```c
/// cl_int clCommandFillBufferKHR(
///     cl_command_buffer_khr command_buffer,
///     cl_command_queue command_queue,
///     const cl_command_properties_khr* properties,
///     cl_mem buffer,
///     const void* pattern,
///     size_t pattern_size,
///     size_t offset,
///     size_t size,
///     cl_uint num_sync_points_in_wait_list,
///     const cl_sync_point_khr* sync_point_wait_list,
///     cl_sync_point_khr* sync_point,
///     cl_mutable_command_khr* mutable_handle);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_COMMAND_BUFFER_KHR`
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`
/// - `CL_INVALID_VALUE`
/// - `CL_MEM_OBJECT_ALLOCATION_FAILURE`
/// - `CL_MISALIGNED_SUB_BUFFER_OFFSET`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
#[cfg(feature = "experimental")]
pub type clCommandFillBufferKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    buffer: cl_mem,
    pattern: *const c_void,
    pattern_size: usize,
    offset: usize,
    size: usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_command_buffer`. Experimental: it may change or go. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_command_buffer.html).
///
/// ```c
/// cl_int clCommandFillImageKHR(
///     cl_command_buffer_khr command_buffer,
///     cl_command_queue command_queue,
///     const cl_command_properties_khr* properties,
///     cl_mem image,
///     const void* fill_color,
///     const size_t* origin,
///     const size_t* region,
///     cl_uint num_sync_points_in_wait_list,
///     const cl_sync_point_khr* sync_point_wait_list,
///     cl_sync_point_khr* sync_point,
///     cl_mutable_command_khr* mutable_handle);
/// ```
///
/// # Errors
///
/// - `CL_IMAGE_FORMAT_NOT_SUPPORTED`
/// - `CL_INVALID_COMMAND_BUFFER_KHR`
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_IMAGE_SIZE`
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_MIP_LEVEL`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`
/// - `CL_INVALID_VALUE`
/// - `CL_MEM_OBJECT_ALLOCATION_FAILURE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
#[cfg(feature = "experimental")]
pub type clCommandFillImageKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    image: cl_mem,
    fill_color: *const c_void,
    origin: *const usize,
    region: *const usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_command_buffer`. Experimental: it may change or go. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_command_buffer.html).
///
/// ```c
/// cl_int clCommandNDRangeKernelKHR(
///     cl_command_buffer_khr command_buffer,
///     cl_command_queue command_queue,
///     const cl_command_properties_khr* properties,
///     cl_kernel kernel,
///     cl_uint work_dim,
///     const size_t* global_work_offset,
///     const size_t* global_work_size,
///     const size_t* local_work_size,
///     cl_uint num_sync_points_in_wait_list,
///     const cl_sync_point_khr* sync_point_wait_list,
///     cl_sync_point_khr* sync_point,
///     cl_mutable_command_khr* mutable_handle);
/// ```
///
/// # Errors
///
/// - `CL_IMAGE_FORMAT_NOT_SUPPORTED`
/// - `CL_INVALID_COMMAND_BUFFER_KHR`
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_GLOBAL_OFFSET`
/// - `CL_INVALID_GLOBAL_WORK_SIZE`
/// - `CL_INVALID_IMAGE_SIZE`
/// - `CL_INVALID_KERNEL`
/// - `CL_INVALID_KERNEL_ARGS`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_PROGRAM_EXECUTABLE`
/// - `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`
/// - `CL_INVALID_VALUE`
/// - `CL_INVALID_WORK_DIMENSION`
/// - `CL_INVALID_WORK_GROUP_SIZE`
/// - `CL_INVALID_WORK_ITEM_SIZE`
/// - `CL_MEM_OBJECT_ALLOCATION_FAILURE`
/// - `CL_MISALIGNED_SUB_BUFFER_OFFSET`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
#[cfg(feature = "experimental")]
pub type clCommandNDRangeKernelKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    kernel: cl_kernel,
    work_dim: cl_uint,
    global_work_offset: *const usize,
    global_work_size: *const usize,
    local_work_size: *const usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_command_buffer`. Experimental: it may change or go. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_command_buffer.html).
///
/// ```c
/// cl_int clCommandSVMMemFillKHR(
///     cl_command_buffer_khr command_buffer,
///     cl_command_queue command_queue,
///     const cl_command_properties_khr* properties,
///     void* svm_ptr,
///     const void* pattern,
///     size_t pattern_size,
///     size_t size,
///     cl_uint num_sync_points_in_wait_list,
///     const cl_sync_point_khr* sync_point_wait_list,
///     cl_sync_point_khr* sync_point,
///     cl_mutable_command_khr* mutable_handle);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_COMMAND_BUFFER_KHR`
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
#[cfg(feature = "experimental")]
pub type clCommandSVMMemFillKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    svm_ptr: *mut c_void,
    pattern: *const c_void,
    pattern_size: usize,
    size: usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_command_buffer`. Experimental: it may change or go. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_command_buffer.html).
///
/// ```c
/// cl_int clCommandSVMMemcpyKHR(
///     cl_command_buffer_khr command_buffer,
///     cl_command_queue command_queue,
///     const cl_command_properties_khr* properties,
///     void* dst_ptr,
///     const void* src_ptr,
///     size_t size,
///     cl_uint num_sync_points_in_wait_list,
///     const cl_sync_point_khr* sync_point_wait_list,
///     cl_sync_point_khr* sync_point,
///     cl_mutable_command_khr* mutable_handle);
/// ```
///
/// # Errors
///
/// - `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`
/// - `CL_INVALID_COMMAND_BUFFER_KHR`
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR`
/// - `CL_INVALID_VALUE`
/// - `CL_MEM_COPY_OVERLAP`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
#[cfg(feature = "experimental")]
pub type clCommandSVMMemcpyKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    command_queue: cl_command_queue,
    properties: *const cl_command_properties_khr,
    dst_ptr: *mut c_void,
    src_ptr: *const c_void,
    size: usize,
    num_sync_points_in_wait_list: cl_uint,
    sync_point_wait_list: *const cl_sync_point_khr,
    sync_point: *mut cl_sync_point_khr,
    mutable_handle: *mut cl_mutable_command_khr,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_command_buffer`. Experimental: it may change or go. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_command_buffer.html).
///
/// ```c
/// cl_command_buffer_khr clCreateCommandBufferKHR(
///     cl_uint num_queues,
///     const cl_command_queue* queues,
///     const cl_command_buffer_properties_khr* properties,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_INCOMPATIBLE_COMMAND_QUEUE_KHR`
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_PROPERTY`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
#[cfg(feature = "experimental")]
pub type clCreateCommandBufferKHR = unsafe extern "system" fn(
    num_queues: cl_uint,
    queues: *const cl_command_queue,
    properties: *const cl_command_buffer_properties_khr,
    errcode_ret: *mut cl_int,
) -> cl_command_buffer_khr;

/// A pointer to the function of this name. Needs `cl_khr_create_command_queue`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_create_command_queue.html).
///
/// ```c
/// cl_command_queue clCreateCommandQueueWithPropertiesKHR(
///     cl_context context,
///     cl_device_id device,
///     const cl_queue_properties_khr* properties,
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
pub type clCreateCommandQueueWithPropertiesKHR = unsafe extern "system" fn(
    context: cl_context,
    device: cl_device_id,
    properties: *const cl_queue_properties_khr,
    errcode_ret: *mut cl_int,
) -> cl_command_queue;

/// A pointer to the function of this name. Needs `cl_khr_egl_event`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_egl_event.html).
///
/// ```c
/// cl_event clCreateEventFromEGLSyncKHR(
///     cl_context context,
///     CLeglSyncKHR sync,
///     CLeglDisplayKHR display,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_EGL_OBJECT_KHR`
pub type clCreateEventFromEGLSyncKHR = unsafe extern "system" fn(
    context: cl_context,
    sync: CLeglSyncKHR,
    display: CLeglDisplayKHR,
    errcode_ret: *mut cl_int,
) -> cl_event;

/// Calls [`type@clCreateEventFromEGLSyncKHR`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateEventFromEGLSyncKHR(
    context: cl_context,
    sync: CLeglSyncKHR,
    display: CLeglDisplayKHR,
    errcode_ret: *mut cl_int,
) -> cl_event {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table.clCreateEventFromEGLSyncKHR(context, sync, display, errcode_ret)
            }
        }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Needs `cl_khr_gl_event`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_gl_event.html).
///
/// ```c
/// cl_event clCreateEventFromGLsyncKHR(
///     cl_context context,
///     cl_GLsync sync,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_GL_OBJECT`
pub type clCreateEventFromGLsyncKHR = unsafe extern "system" fn(
    context: cl_context,
    sync: cl_GLsync,
    errcode_ret: *mut cl_int,
) -> cl_event;

/// Calls [`type@clCreateEventFromGLsyncKHR`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateEventFromGLsyncKHR(
    context: cl_context,
    sync: cl_GLsync,
    errcode_ret: *mut cl_int,
) -> cl_event {
    match crate::library() {
        Ok(table) => {
            unsafe { table.clCreateEventFromGLsyncKHR(context, sync, errcode_ret) }
        }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Needs `cl_khr_d3d10_sharing`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_d3d10_sharing.html).
///
/// ```c
/// cl_mem clCreateFromD3D10BufferKHR(
///     cl_context context,
///     cl_mem_flags flags,
///     ID3D10Buffer* resource,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_D3D10_RESOURCE_KHR`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
pub type clCreateFromD3D10BufferKHR = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut ID3D10Buffer,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// Calls [`type@clCreateFromD3D10BufferKHR`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateFromD3D10BufferKHR(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut ID3D10Buffer,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table.clCreateFromD3D10BufferKHR(context, flags, resource, errcode_ret)
            }
        }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Needs `cl_khr_d3d10_sharing`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_d3d10_sharing.html).
///
/// ```c
/// cl_mem clCreateFromD3D10Texture2DKHR(
///     cl_context context,
///     cl_mem_flags flags,
///     ID3D10Texture2D* resource,
///     UINT subresource,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_D3D10_RESOURCE_KHR`
/// - `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
pub type clCreateFromD3D10Texture2DKHR = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut ID3D10Texture2D,
    subresource: UINT,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// Calls [`type@clCreateFromD3D10Texture2DKHR`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateFromD3D10Texture2DKHR(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut ID3D10Texture2D,
    subresource: UINT,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clCreateFromD3D10Texture2DKHR(
                        context,
                        flags,
                        resource,
                        subresource,
                        errcode_ret,
                    )
            }
        }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Needs `cl_khr_d3d10_sharing`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_d3d10_sharing.html).
///
/// ```c
/// cl_mem clCreateFromD3D10Texture3DKHR(
///     cl_context context,
///     cl_mem_flags flags,
///     ID3D10Texture3D* resource,
///     UINT subresource,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_D3D10_RESOURCE_KHR`
/// - `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
pub type clCreateFromD3D10Texture3DKHR = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut ID3D10Texture3D,
    subresource: UINT,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// Calls [`type@clCreateFromD3D10Texture3DKHR`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateFromD3D10Texture3DKHR(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut ID3D10Texture3D,
    subresource: UINT,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clCreateFromD3D10Texture3DKHR(
                        context,
                        flags,
                        resource,
                        subresource,
                        errcode_ret,
                    )
            }
        }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Needs `cl_khr_d3d11_sharing`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_d3d11_sharing.html).
///
/// ```c
/// cl_mem clCreateFromD3D11BufferKHR(
///     cl_context context,
///     cl_mem_flags flags,
///     ID3D11Buffer* resource,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_D3D11_RESOURCE_KHR`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
pub type clCreateFromD3D11BufferKHR = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut ID3D11Buffer,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// Calls [`type@clCreateFromD3D11BufferKHR`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateFromD3D11BufferKHR(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut ID3D11Buffer,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table.clCreateFromD3D11BufferKHR(context, flags, resource, errcode_ret)
            }
        }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Needs `cl_khr_d3d11_sharing`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_d3d11_sharing.html).
///
/// ```c
/// cl_mem clCreateFromD3D11Texture2DKHR(
///     cl_context context,
///     cl_mem_flags flags,
///     ID3D11Texture2D* resource,
///     UINT subresource,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_D3D11_RESOURCE_KHR`
/// - `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
pub type clCreateFromD3D11Texture2DKHR = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut ID3D11Texture2D,
    subresource: UINT,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// Calls [`type@clCreateFromD3D11Texture2DKHR`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateFromD3D11Texture2DKHR(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut ID3D11Texture2D,
    subresource: UINT,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clCreateFromD3D11Texture2DKHR(
                        context,
                        flags,
                        resource,
                        subresource,
                        errcode_ret,
                    )
            }
        }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Needs `cl_khr_d3d11_sharing`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_d3d11_sharing.html).
///
/// ```c
/// cl_mem clCreateFromD3D11Texture3DKHR(
///     cl_context context,
///     cl_mem_flags flags,
///     ID3D11Texture3D* resource,
///     UINT subresource,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_D3D11_RESOURCE_KHR`
/// - `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
pub type clCreateFromD3D11Texture3DKHR = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut ID3D11Texture3D,
    subresource: UINT,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// Calls [`type@clCreateFromD3D11Texture3DKHR`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateFromD3D11Texture3DKHR(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut ID3D11Texture3D,
    subresource: UINT,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clCreateFromD3D11Texture3DKHR(
                        context,
                        flags,
                        resource,
                        subresource,
                        errcode_ret,
                    )
            }
        }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Needs `cl_khr_dx9_media_sharing`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_dx9_media_sharing.html).
///
/// ```c
/// cl_mem clCreateFromDX9MediaSurfaceKHR(
///     cl_context context,
///     cl_mem_flags flags,
///     cl_dx9_media_adapter_type_khr adapter_type,
///     void* surface_info,
///     cl_uint plane,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_DX9_MEDIA_SURFACE_KHR`
/// - `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clCreateFromDX9MediaSurfaceKHR = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    adapter_type: cl_dx9_media_adapter_type_khr,
    surface_info: *mut c_void,
    plane: cl_uint,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// Calls [`type@clCreateFromDX9MediaSurfaceKHR`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateFromDX9MediaSurfaceKHR(
    context: cl_context,
    flags: cl_mem_flags,
    adapter_type: cl_dx9_media_adapter_type_khr,
    surface_info: *mut c_void,
    plane: cl_uint,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clCreateFromDX9MediaSurfaceKHR(
                        context,
                        flags,
                        adapter_type,
                        surface_info,
                        plane,
                        errcode_ret,
                    )
            }
        }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Needs `cl_khr_egl_image`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_egl_image.html).
///
/// ```c
/// cl_mem clCreateFromEGLImageKHR(
///     cl_context context,
///     CLeglDisplayKHR egldisplay,
///     CLeglImageKHR eglimage,
///     cl_mem_flags flags,
///     const cl_egl_image_properties_khr* properties,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_IMAGE_FORMAT_NOT_SUPPORTED`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_EGL_OBJECT_KHR`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clCreateFromEGLImageKHR = unsafe extern "system" fn(
    context: cl_context,
    egldisplay: CLeglDisplayKHR,
    eglimage: CLeglImageKHR,
    flags: cl_mem_flags,
    properties: *const cl_egl_image_properties_khr,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// Calls [`type@clCreateFromEGLImageKHR`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateFromEGLImageKHR(
    context: cl_context,
    egldisplay: CLeglDisplayKHR,
    eglimage: CLeglImageKHR,
    flags: cl_mem_flags,
    properties: *const cl_egl_image_properties_khr,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clCreateFromEGLImageKHR(
                        context,
                        egldisplay,
                        eglimage,
                        flags,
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

/// A pointer to the function of this name. Needs `cl_khr_gl_sharing`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_gl_sharing.html).
///
/// ```c
/// cl_mem clCreateFromGLBuffer(
///     cl_context context,
///     cl_mem_flags flags,
///     cl_GLuint bufobj,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_GL_OBJECT`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clCreateFromGLBuffer = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    bufobj: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// Calls [`type@clCreateFromGLBuffer`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateFromGLBuffer(
    context: cl_context,
    flags: cl_mem_flags,
    bufobj: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    match crate::library() {
        Ok(table) => {
            unsafe { table.clCreateFromGLBuffer(context, flags, bufobj, errcode_ret) }
        }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Needs `cl_khr_gl_sharing`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_gl_sharing.html).
///
/// ```c
/// cl_mem clCreateFromGLRenderbuffer(
///     cl_context context,
///     cl_mem_flags flags,
///     cl_GLuint renderbuffer,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_GL_OBJECT`
/// - `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clCreateFromGLRenderbuffer = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    renderbuffer: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// Calls [`type@clCreateFromGLRenderbuffer`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateFromGLRenderbuffer(
    context: cl_context,
    flags: cl_mem_flags,
    renderbuffer: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clCreateFromGLRenderbuffer(
                        context,
                        flags,
                        renderbuffer,
                        errcode_ret,
                    )
            }
        }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Needs `cl_khr_gl_sharing`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_gl_sharing.html).
///
/// ```c
/// cl_mem clCreateFromGLTexture(
///     cl_context context,
///     cl_mem_flags flags,
///     cl_GLenum target,
///     cl_GLint miplevel,
///     cl_GLuint texture,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_GL_OBJECT`
/// - `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`
/// - `CL_INVALID_MIP_LEVEL`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clCreateFromGLTexture = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    target: cl_GLenum,
    miplevel: cl_GLint,
    texture: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// Calls [`type@clCreateFromGLTexture`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateFromGLTexture(
    context: cl_context,
    flags: cl_mem_flags,
    target: cl_GLenum,
    miplevel: cl_GLint,
    texture: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clCreateFromGLTexture(
                        context,
                        flags,
                        target,
                        miplevel,
                        texture,
                        errcode_ret,
                    )
            }
        }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Needs `cl_khr_gl_sharing`. Deprecated by OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_gl_sharing.html).
///
/// ```c
/// cl_mem clCreateFromGLTexture2D(
///     cl_context context,
///     cl_mem_flags flags,
///     cl_GLenum target,
///     cl_GLint miplevel,
///     cl_GLuint texture,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_GL_OBJECT`
/// - `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`
/// - `CL_INVALID_MIP_LEVEL`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clCreateFromGLTexture2D = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    target: cl_GLenum,
    miplevel: cl_GLint,
    texture: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// Calls [`type@clCreateFromGLTexture2D`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateFromGLTexture2D(
    context: cl_context,
    flags: cl_mem_flags,
    target: cl_GLenum,
    miplevel: cl_GLint,
    texture: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clCreateFromGLTexture2D(
                        context,
                        flags,
                        target,
                        miplevel,
                        texture,
                        errcode_ret,
                    )
            }
        }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Needs `cl_khr_gl_sharing`. Deprecated by OpenCL 1.2. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_gl_sharing.html).
///
/// ```c
/// cl_mem clCreateFromGLTexture3D(
///     cl_context context,
///     cl_mem_flags flags,
///     cl_GLenum target,
///     cl_GLint miplevel,
///     cl_GLuint texture,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_GL_OBJECT`
/// - `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR`
/// - `CL_INVALID_MIP_LEVEL`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clCreateFromGLTexture3D = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    target: cl_GLenum,
    miplevel: cl_GLint,
    texture: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// Calls [`type@clCreateFromGLTexture3D`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clCreateFromGLTexture3D(
    context: cl_context,
    flags: cl_mem_flags,
    target: cl_GLenum,
    miplevel: cl_GLint,
    texture: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clCreateFromGLTexture3D(
                        context,
                        flags,
                        target,
                        miplevel,
                        texture,
                        errcode_ret,
                    )
            }
        }
        Err(_) => {
            unsafe { crate::support::refuse(errcode_ret, CL_PLATFORM_NOT_FOUND_KHR) }
        }
    }
}

/// A pointer to the function of this name. Needs `cl_khr_il_program`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_il_program.html).
///
/// ```c
/// cl_program clCreateProgramWithILKHR(
///     cl_context context,
///     const void* il,
///     size_t length,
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
pub type clCreateProgramWithILKHR = unsafe extern "system" fn(
    context: cl_context,
    il: *const c_void,
    length: usize,
    errcode_ret: *mut cl_int,
) -> cl_program;

/// A pointer to the function of this name. Needs `cl_khr_semaphore`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_semaphore.html).
///
/// ```c
/// cl_semaphore_khr clCreateSemaphoreWithPropertiesKHR(
///     cl_context context,
///     const cl_semaphore_properties_khr* sema_props,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_DEVICE`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_PROPERTY`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clCreateSemaphoreWithPropertiesKHR = unsafe extern "system" fn(
    context: cl_context,
    sema_props: *const cl_semaphore_properties_khr,
    errcode_ret: *mut cl_int,
) -> cl_semaphore_khr;

/// A pointer to the function of this name. Needs `cl_khr_d3d10_sharing`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_d3d10_sharing.html).
///
/// ```c
/// cl_int clEnqueueAcquireD3D10ObjectsKHR(
///     cl_command_queue command_queue,
///     cl_uint num_objects,
///     const cl_mem* mem_objects,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
///
/// # Errors
///
/// - `CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR`
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_EVENT_WAIT_LIST`
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
pub type clEnqueueAcquireD3D10ObjectsKHR = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueAcquireD3D10ObjectsKHR`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueAcquireD3D10ObjectsKHR(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueAcquireD3D10ObjectsKHR(
                        command_queue,
                        num_objects,
                        mem_objects,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Needs `cl_khr_d3d11_sharing`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_d3d11_sharing.html).
///
/// ```c
/// cl_int clEnqueueAcquireD3D11ObjectsKHR(
///     cl_command_queue command_queue,
///     cl_uint num_objects,
///     const cl_mem* mem_objects,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
///
/// # Errors
///
/// - `CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR`
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_EVENT_WAIT_LIST`
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
pub type clEnqueueAcquireD3D11ObjectsKHR = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueAcquireD3D11ObjectsKHR`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueAcquireD3D11ObjectsKHR(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueAcquireD3D11ObjectsKHR(
                        command_queue,
                        num_objects,
                        mem_objects,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Needs `cl_khr_dx9_media_sharing`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_dx9_media_sharing.html).
///
/// ```c
/// cl_int clEnqueueAcquireDX9MediaSurfacesKHR(
///     cl_command_queue command_queue,
///     cl_uint num_objects,
///     const cl_mem* mem_objects,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
///
/// # Errors
///
/// - `CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR`
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_EVENT_WAIT_LIST`
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
pub type clEnqueueAcquireDX9MediaSurfacesKHR = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueAcquireDX9MediaSurfacesKHR`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueAcquireDX9MediaSurfacesKHR(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueAcquireDX9MediaSurfacesKHR(
                        command_queue,
                        num_objects,
                        mem_objects,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Needs `cl_khr_egl_image`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_egl_image.html).
///
/// ```c
/// cl_int clEnqueueAcquireEGLObjectsKHR(
///     cl_command_queue command_queue,
///     cl_uint num_objects,
///     const cl_mem* mem_objects,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_EGL_OBJECT_KHR`
/// - `CL_INVALID_EVENT_WAIT_LIST`
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueAcquireEGLObjectsKHR = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueAcquireEGLObjectsKHR`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueAcquireEGLObjectsKHR(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueAcquireEGLObjectsKHR(
                        command_queue,
                        num_objects,
                        mem_objects,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Needs `cl_khr_external_memory`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_external_memory.html).
///
/// ```c
/// cl_int clEnqueueAcquireExternalMemObjectsKHR(
///     cl_command_queue command_queue,
///     cl_uint num_mem_objects,
///     const cl_mem* mem_objects,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
///
/// # Errors
///
/// - `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_EVENT_WAIT_LIST`
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueAcquireExternalMemObjectsKHR = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_mem_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_gl_sharing`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_gl_sharing.html).
///
/// ```c
/// cl_int clEnqueueAcquireGLObjects(
///     cl_command_queue command_queue,
///     cl_uint num_objects,
///     const cl_mem* mem_objects,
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
/// - `CL_INVALID_GL_OBJECT`
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueAcquireGLObjects = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueAcquireGLObjects`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueAcquireGLObjects(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueAcquireGLObjects(
                        command_queue,
                        num_objects,
                        mem_objects,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Needs `cl_khr_command_buffer`. Experimental: it may change or go. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_command_buffer.html).
///
/// ```c
/// cl_int clEnqueueCommandBufferKHR(
///     cl_uint num_queues,
///     cl_command_queue* queues,
///     cl_command_buffer_khr command_buffer,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
///
/// # Errors
///
/// - `CL_INCOMPATIBLE_COMMAND_QUEUE_KHR`
/// - `CL_INVALID_COMMAND_BUFFER_KHR`
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_DEVICE`
/// - `CL_INVALID_EVENT_WAIT_LIST`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
#[cfg(feature = "experimental")]
pub type clEnqueueCommandBufferKHR = unsafe extern "system" fn(
    num_queues: cl_uint,
    queues: *mut cl_command_queue,
    command_buffer: cl_command_buffer_khr,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_d3d10_sharing`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_d3d10_sharing.html).
///
/// ```c
/// cl_int clEnqueueReleaseD3D10ObjectsKHR(
///     cl_command_queue command_queue,
///     cl_uint num_objects,
///     const cl_mem* mem_objects,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
///
/// # Errors
///
/// - `CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR`
/// - `CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR`
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_EVENT_WAIT_LIST`
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
pub type clEnqueueReleaseD3D10ObjectsKHR = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueReleaseD3D10ObjectsKHR`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueReleaseD3D10ObjectsKHR(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueReleaseD3D10ObjectsKHR(
                        command_queue,
                        num_objects,
                        mem_objects,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Needs `cl_khr_d3d11_sharing`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_d3d11_sharing.html).
///
/// ```c
/// cl_int clEnqueueReleaseD3D11ObjectsKHR(
///     cl_command_queue command_queue,
///     cl_uint num_objects,
///     const cl_mem* mem_objects,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
///
/// # Errors
///
/// - `CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR`
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_EVENT_WAIT_LIST`
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
pub type clEnqueueReleaseD3D11ObjectsKHR = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueReleaseD3D11ObjectsKHR`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueReleaseD3D11ObjectsKHR(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueReleaseD3D11ObjectsKHR(
                        command_queue,
                        num_objects,
                        mem_objects,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Needs `cl_khr_dx9_media_sharing`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_dx9_media_sharing.html).
///
/// ```c
/// cl_int clEnqueueReleaseDX9MediaSurfacesKHR(
///     cl_command_queue command_queue,
///     cl_uint num_objects,
///     const cl_mem* mem_objects,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
///
/// # Errors
///
/// - `CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR`
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_EVENT_WAIT_LIST`
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
pub type clEnqueueReleaseDX9MediaSurfacesKHR = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueReleaseDX9MediaSurfacesKHR`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueReleaseDX9MediaSurfacesKHR(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueReleaseDX9MediaSurfacesKHR(
                        command_queue,
                        num_objects,
                        mem_objects,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Needs `cl_khr_egl_image`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_egl_image.html).
///
/// ```c
/// cl_int clEnqueueReleaseEGLObjectsKHR(
///     cl_command_queue command_queue,
///     cl_uint num_objects,
///     const cl_mem* mem_objects,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_EGL_OBJECT_KHR`
/// - `CL_INVALID_EVENT_WAIT_LIST`
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueReleaseEGLObjectsKHR = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueReleaseEGLObjectsKHR`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueReleaseEGLObjectsKHR(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueReleaseEGLObjectsKHR(
                        command_queue,
                        num_objects,
                        mem_objects,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Needs `cl_khr_external_memory`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_external_memory.html).
///
/// ```c
/// cl_int clEnqueueReleaseExternalMemObjectsKHR(
///     cl_command_queue command_queue,
///     cl_uint num_mem_objects,
///     const cl_mem* mem_objects,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
///
/// # Errors
///
/// - `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST`
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_EVENT_WAIT_LIST`
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueReleaseExternalMemObjectsKHR = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_mem_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_gl_sharing`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_gl_sharing.html).
///
/// ```c
/// cl_int clEnqueueReleaseGLObjects(
///     cl_command_queue command_queue,
///     cl_uint num_objects,
///     const cl_mem* mem_objects,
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
/// - `CL_INVALID_GL_OBJECT`
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueReleaseGLObjects = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// Calls [`type@clEnqueueReleaseGLObjects`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clEnqueueReleaseGLObjects(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clEnqueueReleaseGLObjects(
                        command_queue,
                        num_objects,
                        mem_objects,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Needs `cl_khr_semaphore`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_semaphore.html).
///
/// ```c
/// cl_int clEnqueueSignalSemaphoresKHR(
///     cl_command_queue command_queue,
///     cl_uint num_sema_objects,
///     const cl_semaphore_khr* sema_objects,
///     const cl_semaphore_payload_khr* sema_payload_list,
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
/// - `CL_INVALID_SEMAPHORE_KHR`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueSignalSemaphoresKHR = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_sema_objects: cl_uint,
    sema_objects: *const cl_semaphore_khr,
    sema_payload_list: *const cl_semaphore_payload_khr,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_semaphore`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_semaphore.html).
///
/// ```c
/// cl_int clEnqueueWaitSemaphoresKHR(
///     cl_command_queue command_queue,
///     cl_uint num_sema_objects,
///     const cl_semaphore_khr* sema_objects,
///     const cl_semaphore_payload_khr* sema_payload_list,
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
/// - `CL_INVALID_SEMAPHORE_KHR`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clEnqueueWaitSemaphoresKHR = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_sema_objects: cl_uint,
    sema_objects: *const cl_semaphore_khr,
    sema_payload_list: *const cl_semaphore_payload_khr,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_command_buffer`. Experimental: it may change or go. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_command_buffer.html).
///
/// ```c
/// cl_int clFinalizeCommandBufferKHR(cl_command_buffer_khr command_buffer);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_COMMAND_BUFFER_KHR`
/// - `CL_INVALID_OPERATION`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
#[cfg(feature = "experimental")]
pub type clFinalizeCommandBufferKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_command_buffer`. Experimental: it may change or go. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_command_buffer.html).
///
/// ```c
/// cl_int clGetCommandBufferInfoKHR(
///     cl_command_buffer_khr command_buffer,
///     cl_command_buffer_info_khr param_name,
///     size_t param_value_size,
///     void* param_value,
///     size_t* param_value_size_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_COMMAND_BUFFER_KHR`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
#[cfg(feature = "experimental")]
pub type clGetCommandBufferInfoKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    param_name: cl_command_buffer_info_khr,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_d3d10_sharing`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_d3d10_sharing.html).
///
/// ```c
/// cl_int clGetDeviceIDsFromD3D10KHR(
///     cl_platform_id platform,
///     cl_d3d10_device_source_khr d3d_device_source,
///     void* d3d_object,
///     cl_d3d10_device_set_khr d3d_device_set,
///     cl_uint num_entries,
///     cl_device_id* devices,
///     cl_uint* num_devices);
/// ```
///
/// # Errors
///
/// - `CL_DEVICE_NOT_FOUND`
/// - `CL_INVALID_PLATFORM`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clGetDeviceIDsFromD3D10KHR = unsafe extern "system" fn(
    platform: cl_platform_id,
    d3d_device_source: cl_d3d10_device_source_khr,
    d3d_object: *mut c_void,
    d3d_device_set: cl_d3d10_device_set_khr,
    num_entries: cl_uint,
    devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int;

/// Calls [`type@clGetDeviceIDsFromD3D10KHR`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetDeviceIDsFromD3D10KHR(
    platform: cl_platform_id,
    d3d_device_source: cl_d3d10_device_source_khr,
    d3d_object: *mut c_void,
    d3d_device_set: cl_d3d10_device_set_khr,
    num_entries: cl_uint,
    devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clGetDeviceIDsFromD3D10KHR(
                        platform,
                        d3d_device_source,
                        d3d_object,
                        d3d_device_set,
                        num_entries,
                        devices,
                        num_devices,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Needs `cl_khr_d3d11_sharing`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_d3d11_sharing.html).
///
/// ```c
/// cl_int clGetDeviceIDsFromD3D11KHR(
///     cl_platform_id platform,
///     cl_d3d11_device_source_khr d3d_device_source,
///     void* d3d_object,
///     cl_d3d11_device_set_khr d3d_device_set,
///     cl_uint num_entries,
///     cl_device_id* devices,
///     cl_uint* num_devices);
/// ```
///
/// # Errors
///
/// - `CL_DEVICE_NOT_FOUND`
/// - `CL_INVALID_PLATFORM`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clGetDeviceIDsFromD3D11KHR = unsafe extern "system" fn(
    platform: cl_platform_id,
    d3d_device_source: cl_d3d11_device_source_khr,
    d3d_object: *mut c_void,
    d3d_device_set: cl_d3d11_device_set_khr,
    num_entries: cl_uint,
    devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int;

/// Calls [`type@clGetDeviceIDsFromD3D11KHR`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetDeviceIDsFromD3D11KHR(
    platform: cl_platform_id,
    d3d_device_source: cl_d3d11_device_source_khr,
    d3d_object: *mut c_void,
    d3d_device_set: cl_d3d11_device_set_khr,
    num_entries: cl_uint,
    devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clGetDeviceIDsFromD3D11KHR(
                        platform,
                        d3d_device_source,
                        d3d_object,
                        d3d_device_set,
                        num_entries,
                        devices,
                        num_devices,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Needs `cl_khr_dx9_media_sharing`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_dx9_media_sharing.html).
///
/// ```c
/// cl_int clGetDeviceIDsFromDX9MediaAdapterKHR(
///     cl_platform_id platform,
///     cl_uint num_media_adapters,
///     cl_dx9_media_adapter_type_khr* media_adapter_type,
///     void* media_adapters,
///     cl_dx9_media_adapter_set_khr media_adapter_set,
///     cl_uint num_entries,
///     cl_device_id* devices,
///     cl_uint* num_devices);
/// ```
///
/// # Errors
///
/// - `CL_DEVICE_NOT_FOUND`
/// - `CL_INVALID_PLATFORM`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clGetDeviceIDsFromDX9MediaAdapterKHR = unsafe extern "system" fn(
    platform: cl_platform_id,
    num_media_adapters: cl_uint,
    media_adapter_type: *mut cl_dx9_media_adapter_type_khr,
    media_adapters: *mut c_void,
    media_adapter_set: cl_dx9_media_adapter_set_khr,
    num_entries: cl_uint,
    devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int;

/// Calls [`type@clGetDeviceIDsFromDX9MediaAdapterKHR`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetDeviceIDsFromDX9MediaAdapterKHR(
    platform: cl_platform_id,
    num_media_adapters: cl_uint,
    media_adapter_type: *mut cl_dx9_media_adapter_type_khr,
    media_adapters: *mut c_void,
    media_adapter_set: cl_dx9_media_adapter_set_khr,
    num_entries: cl_uint,
    devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clGetDeviceIDsFromDX9MediaAdapterKHR(
                        platform,
                        num_media_adapters,
                        media_adapter_type,
                        media_adapters,
                        media_adapter_set,
                        num_entries,
                        devices,
                        num_devices,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Needs `cl_khr_gl_sharing`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_gl_sharing.html).
///
/// ```c
/// cl_int clGetGLContextInfoKHR(
///     const cl_context_properties* properties,
///     cl_gl_context_info param_name,
///     size_t param_value_size,
///     void* param_value,
///     size_t* param_value_size_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clGetGLContextInfoKHR = unsafe extern "system" fn(
    properties: *const cl_context_properties,
    param_name: cl_gl_context_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// Calls [`type@clGetGLContextInfoKHR`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetGLContextInfoKHR(
    properties: *const cl_context_properties,
    param_name: cl_gl_context_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clGetGLContextInfoKHR(
                        properties,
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

/// A pointer to the function of this name. Needs `cl_khr_gl_sharing`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_gl_sharing.html).
///
/// ```c
/// cl_int clGetGLObjectInfo(
///     cl_mem memobj,
///     cl_gl_object_type* gl_object_type,
///     cl_GLuint* gl_object_name);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_GL_OBJECT`
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clGetGLObjectInfo = unsafe extern "system" fn(
    memobj: cl_mem,
    gl_object_type: *mut cl_gl_object_type,
    gl_object_name: *mut cl_GLuint,
) -> cl_int;

/// Calls [`type@clGetGLObjectInfo`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetGLObjectInfo(
    memobj: cl_mem,
    gl_object_type: *mut cl_gl_object_type,
    gl_object_name: *mut cl_GLuint,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe { table.clGetGLObjectInfo(memobj, gl_object_type, gl_object_name) }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Needs `cl_khr_gl_sharing`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_gl_sharing.html).
///
/// ```c
/// cl_int clGetGLTextureInfo(
///     cl_mem memobj,
///     cl_gl_texture_info param_name,
///     size_t param_value_size,
///     void* param_value,
///     size_t* param_value_size_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_GL_OBJECT`
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clGetGLTextureInfo = unsafe extern "system" fn(
    memobj: cl_mem,
    param_name: cl_gl_texture_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// Calls [`type@clGetGLTextureInfo`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetGLTextureInfo(
    memobj: cl_mem,
    param_name: cl_gl_texture_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clGetGLTextureInfo(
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

/// A pointer to the function of this name. Needs `cl_khr_subgroups`. Deprecated by OpenCL 2.1. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_subgroups.html).
///
/// ```c
/// cl_int clGetKernelSubGroupInfoKHR(
///     cl_kernel in_kernel,
///     cl_device_id in_device,
///     cl_kernel_sub_group_info param_name,
///     size_t input_value_size,
///     const void* input_value,
///     size_t param_value_size,
///     void* param_value,
///     size_t* param_value_size_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_DEVICE`
/// - `CL_INVALID_KERNEL`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clGetKernelSubGroupInfoKHR = unsafe extern "system" fn(
    in_kernel: cl_kernel,
    in_device: cl_device_id,
    param_name: cl_kernel_sub_group_info,
    input_value_size: usize,
    input_value: *const c_void,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// Calls [`type@clGetKernelSubGroupInfoKHR`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn clGetKernelSubGroupInfoKHR(
    in_kernel: cl_kernel,
    in_device: cl_device_id,
    param_name: cl_kernel_sub_group_info,
    input_value_size: usize,
    input_value: *const c_void,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    match crate::library() {
        Ok(table) => {
            unsafe {
                table
                    .clGetKernelSubGroupInfoKHR(
                        in_kernel,
                        in_device,
                        param_name,
                        input_value_size,
                        input_value,
                        param_value_size,
                        param_value,
                        param_value_size_ret,
                    )
            }
        }
        Err(_) => CL_PLATFORM_NOT_FOUND_KHR,
    }
}

/// A pointer to the function of this name. Needs `cl_khr_suggested_local_work_size`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_suggested_local_work_size.html).
///
/// ```c
/// cl_int clGetKernelSuggestedLocalWorkSizeKHR(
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
pub type clGetKernelSuggestedLocalWorkSizeKHR = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    kernel: cl_kernel,
    work_dim: cl_uint,
    global_work_offset: *const usize,
    global_work_size: *const usize,
    suggested_local_work_size: *mut usize,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_command_buffer_mutable_dispatch.html).
///
/// ```c
/// cl_int clGetMutableCommandInfoKHR(
///     cl_mutable_command_khr command,
///     cl_mutable_command_info_khr param_name,
///     size_t param_value_size,
///     void* param_value,
///     size_t* param_value_size_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_MUTABLE_COMMAND_KHR`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
#[cfg(feature = "experimental")]
pub type clGetMutableCommandInfoKHR = unsafe extern "system" fn(
    command: cl_mutable_command_khr,
    param_name: cl_mutable_command_info_khr,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_unified_svm`. Experimental: it may change or go. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_unified_svm.html).
///
/// ```c
/// cl_int clGetSVMPointerInfoKHR(
///     cl_context context,
///     cl_device_id device,
///     const void* ptr,
///     cl_svm_pointer_info_khr param_name,
///     size_t param_value_size,
///     void* param_value,
///     size_t* param_value_size_ret);
/// ```
#[cfg(feature = "experimental")]
pub type clGetSVMPointerInfoKHR = unsafe extern "system" fn(
    context: cl_context,
    device: cl_device_id,
    ptr: *const c_void,
    param_name: cl_svm_pointer_info_khr,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_unified_svm`. Experimental: it may change or go. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_unified_svm.html).
///
/// ```c
/// cl_int clGetSVMSuggestedTypeIndexKHR(
///     cl_context context,
///     cl_svm_capabilities_khr required_capabilities,
///     cl_svm_capabilities_khr desired_capabilities,
///     const cl_svm_alloc_properties_khr* properties,
///     size_t size,
///     cl_uint* suggested_svm_type_index);
/// ```
#[cfg(feature = "experimental")]
pub type clGetSVMSuggestedTypeIndexKHR = unsafe extern "system" fn(
    context: cl_context,
    required_capabilities: cl_svm_capabilities_khr,
    desired_capabilities: cl_svm_capabilities_khr,
    properties: *const cl_svm_alloc_properties_khr,
    size: usize,
    suggested_svm_type_index: *mut cl_uint,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_external_semaphore`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_external_semaphore.html).
///
/// ```c
/// cl_int clGetSemaphoreHandleForTypeKHR(
///     cl_semaphore_khr sema_object,
///     cl_device_id device,
///     cl_external_semaphore_handle_type_khr handle_type,
///     size_t handle_size,
///     void* handle_ptr,
///     size_t* handle_size_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_DEVICE`
/// - `CL_INVALID_SEMAPHORE_KHR`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clGetSemaphoreHandleForTypeKHR = unsafe extern "system" fn(
    sema_object: cl_semaphore_khr,
    device: cl_device_id,
    handle_type: cl_external_semaphore_handle_type_khr,
    handle_size: usize,
    handle_ptr: *mut c_void,
    handle_size_ret: *mut usize,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_semaphore`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_semaphore.html).
///
/// ```c
/// cl_int clGetSemaphoreInfoKHR(
///     cl_semaphore_khr sema_object,
///     cl_semaphore_info_khr param_name,
///     size_t param_value_size,
///     void* param_value,
///     size_t* param_value_size_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_SEMAPHORE_KHR`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clGetSemaphoreInfoKHR = unsafe extern "system" fn(
    sema_object: cl_semaphore_khr,
    param_name: cl_semaphore_info_khr,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_icd`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_icd.html).
///
/// ```c
/// void* clIcdGetFunctionAddressForPlatformKHR(
///     cl_platform_id platform,
///     const char* func_name);
/// ```
pub type clIcdGetFunctionAddressForPlatformKHR = unsafe extern "system" fn(
    platform: cl_platform_id,
    func_name: *const c_char,
) -> *mut c_void;

/// A pointer to the function of this name. Needs `cl_khr_icd`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_icd.html).
///
/// ```c
/// cl_int clIcdGetPlatformIDsKHR(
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
pub type clIcdGetPlatformIDsKHR = unsafe extern "system" fn(
    num_entries: cl_uint,
    platforms: *mut cl_platform_id,
    num_platforms: *mut cl_uint,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_icd`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_icd.html).
///
/// ```c
/// cl_int clIcdSetPlatformDispatchDataKHR(
///     cl_platform_id platform,
///     void* dispatch_data);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_PLATFORM`
/// - `CL_OUT_OF_HOST_MEMORY`
pub type clIcdSetPlatformDispatchDataKHR = unsafe extern "system" fn(
    platform: cl_platform_id,
    dispatch_data: *mut c_void,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_external_semaphore_sync_fd`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_external_semaphore_sync_fd.html).
///
/// ```c
/// cl_int clReImportSemaphoreSyncFdKHR(
///     cl_semaphore_khr sema_object,
///     cl_semaphore_reimport_properties_khr* reimport_props,
///     int fd);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_SEMAPHORE_KHR`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clReImportSemaphoreSyncFdKHR = unsafe extern "system" fn(
    sema_object: cl_semaphore_khr,
    reimport_props: *mut cl_semaphore_reimport_properties_khr,
    fd: i32,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_command_buffer`. Experimental: it may change or go. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_command_buffer.html).
///
/// ```c
/// cl_int clReleaseCommandBufferKHR(cl_command_buffer_khr command_buffer);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_COMMAND_BUFFER_KHR`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
#[cfg(feature = "experimental")]
pub type clReleaseCommandBufferKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_semaphore`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_semaphore.html).
///
/// ```c
/// cl_int clReleaseSemaphoreKHR(cl_semaphore_khr sema_object);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_SEMAPHORE_KHR`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clReleaseSemaphoreKHR = unsafe extern "system" fn(
    sema_object: cl_semaphore_khr,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_command_buffer_multi_device`. Experimental: it may change or go. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_command_buffer_multi_device.html).
///
/// ```c
/// cl_command_buffer_khr clRemapCommandBufferKHR(
///     cl_command_buffer_khr command_buffer,
///     cl_bool automatic,
///     cl_uint num_queues,
///     const cl_command_queue* queues,
///     cl_uint num_handles,
///     const cl_mutable_command_khr* handles,
///     cl_mutable_command_khr* handles_ret,
///     cl_int* errcode_ret);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_COMMAND_BUFFER_KHR`
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_VALUE`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
#[cfg(feature = "experimental")]
pub type clRemapCommandBufferKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    automatic: cl_bool,
    num_queues: cl_uint,
    queues: *const cl_command_queue,
    num_handles: cl_uint,
    handles: *const cl_mutable_command_khr,
    handles_ret: *mut cl_mutable_command_khr,
    errcode_ret: *mut cl_int,
) -> cl_command_buffer_khr;

/// A pointer to the function of this name. Needs `cl_khr_command_buffer`. Experimental: it may change or go. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_command_buffer.html).
///
/// ```c
/// cl_int clRetainCommandBufferKHR(cl_command_buffer_khr command_buffer);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_COMMAND_BUFFER_KHR`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
#[cfg(feature = "experimental")]
pub type clRetainCommandBufferKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_semaphore`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_semaphore.html).
///
/// ```c
/// cl_int clRetainSemaphoreKHR(cl_semaphore_khr sema_object);
/// ```
///
/// # Errors
///
/// - `CL_INVALID_SEMAPHORE_KHR`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clRetainSemaphoreKHR = unsafe extern "system" fn(
    sema_object: cl_semaphore_khr,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_unified_svm`. Experimental: it may change or go. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_unified_svm.html).
///
/// ```c
/// void* clSVMAllocWithPropertiesKHR(
///     cl_context context,
///     const cl_svm_alloc_properties_khr* properties,
///     cl_uint svm_type_index,
///     size_t size,
///     cl_int* errcode_ret);
/// ```
#[cfg(feature = "experimental")]
pub type clSVMAllocWithPropertiesKHR = unsafe extern "system" fn(
    context: cl_context,
    properties: *const cl_svm_alloc_properties_khr,
    svm_type_index: cl_uint,
    size: usize,
    errcode_ret: *mut cl_int,
) -> *mut c_void;

/// A pointer to the function of this name. Needs `cl_khr_unified_svm`. Experimental: it may change or go. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_unified_svm.html).
///
/// ```c
/// cl_int clSVMFreeWithPropertiesKHR(
///     cl_context context,
///     const cl_svm_free_properties_khr* properties,
///     cl_svm_free_flags_khr flags,
///     void* ptr);
/// ```
#[cfg(feature = "experimental")]
pub type clSVMFreeWithPropertiesKHR = unsafe extern "system" fn(
    context: cl_context,
    properties: *const cl_svm_free_properties_khr,
    flags: cl_svm_free_flags_khr,
    ptr: *mut c_void,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_terminate_context`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_terminate_context.html).
///
/// ```c
/// cl_int clTerminateContextKHR(cl_context context);
/// ```
///
/// # Errors
///
/// - `CL_CONTEXT_TERMINATED_KHR`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_OPERATION`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
pub type clTerminateContextKHR = unsafe extern "system" fn(
    context: cl_context,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_command_buffer_mutable_dispatch.html).
///
/// ```c
/// cl_int clUpdateMutableCommandsKHR(
///     cl_command_buffer_khr command_buffer,
///     cl_uint num_configs,
///     const cl_command_buffer_update_type_khr* config_types,
///     const void** configs);
/// ```
///
/// # Errors
///
/// - `CL_IMAGE_FORMAT_NOT_SUPPORTED`
/// - `CL_INVALID_ARG_INDEX`
/// - `CL_INVALID_ARG_SIZE`
/// - `CL_INVALID_ARG_VALUE`
/// - `CL_INVALID_COMMAND_BUFFER_KHR`
/// - `CL_INVALID_COMMAND_QUEUE`
/// - `CL_INVALID_CONTEXT`
/// - `CL_INVALID_DEVICE_QUEUE`
/// - `CL_INVALID_EVENT_WAIT_LIST`
/// - `CL_INVALID_GLOBAL_OFFSET`
/// - `CL_INVALID_GLOBAL_WORK_SIZE`
/// - `CL_INVALID_IMAGE_SIZE`
/// - `CL_INVALID_KERNEL`
/// - `CL_INVALID_KERNEL_ARGS`
/// - `CL_INVALID_MEM_OBJECT`
/// - `CL_INVALID_MUTABLE_COMMAND_KHR`
/// - `CL_INVALID_OPERATION`
/// - `CL_INVALID_PROGRAM_EXECUTABLE`
/// - `CL_INVALID_SAMPLER`
/// - `CL_INVALID_VALUE`
/// - `CL_INVALID_WORK_DIMENSION`
/// - `CL_INVALID_WORK_GROUP_SIZE`
/// - `CL_INVALID_WORK_ITEM_SIZE`
/// - `CL_MAX_SIZE_RESTRICTION_EXCEEDED`
/// - `CL_MEM_OBJECT_ALLOCATION_FAILURE`
/// - `CL_MISALIGNED_SUB_BUFFER_OFFSET`
/// - `CL_OUT_OF_HOST_MEMORY`
/// - `CL_OUT_OF_RESOURCES`
#[cfg(feature = "experimental")]
pub type clUpdateMutableCommandsKHR = unsafe extern "system" fn(
    command_buffer: cl_command_buffer_khr,
    num_configs: cl_uint,
    config_types: *const cl_command_buffer_update_type_khr,
    configs: *mut *const c_void,
) -> cl_int;
