// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Functions: `intel`.

use super::*;

/// A pointer to the function of this name. Needs `cl_intel_accelerator`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_accelerator_intel clCreateAcceleratorINTEL(
///     cl_context context,
///     cl_accelerator_type_intel accelerator_type,
///     size_t descriptor_size,
///     const void* descriptor,
///     cl_int* errcode_ret);
/// ```
pub type clCreateAcceleratorINTEL = unsafe extern "system" fn(
    context: cl_context,
    accelerator_type: cl_accelerator_type_intel,
    descriptor_size: usize,
    descriptor: *const c_void,
    errcode_ret: *mut cl_int,
) -> cl_accelerator_intel;

/// A pointer to the function of this name. Needs `cl_intel_create_buffer_with_properties`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_mem clCreateBufferWithPropertiesINTEL(
///     cl_context context,
///     const cl_mem_properties_intel* properties,
///     cl_mem_flags flags,
///     size_t size,
///     void* host_ptr,
///     cl_int* errcode_ret);
/// ```
pub type clCreateBufferWithPropertiesINTEL = unsafe extern "system" fn(
    context: cl_context,
    properties: *const cl_mem_properties_intel,
    flags: cl_mem_flags,
    size: usize,
    host_ptr: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// A pointer to the function of this name. Needs `cl_intel_dx9_media_sharing`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_mem clCreateFromDX9MediaSurfaceINTEL(
///     cl_context context,
///     cl_mem_flags flags,
///     IDirect3DSurface9* resource,
///     HANDLE sharedHandle,
///     UINT plane,
///     cl_int* errcode_ret);
/// ```
pub type clCreateFromDX9MediaSurfaceINTEL = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut IDirect3DSurface9,
    sharedHandle: HANDLE,
    plane: UINT,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// A pointer to the function of this name. Needs `cl_intel_va_api_media_sharing`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_mem clCreateFromVA_APIMediaSurfaceINTEL(
///     cl_context context,
///     cl_mem_flags flags,
///     VASurfaceID* surface,
///     cl_uint plane,
///     cl_int* errcode_ret);
/// ```
pub type clCreateFromVA_APIMediaSurfaceINTEL = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    surface: *mut VASurfaceID,
    plane: cl_uint,
    errcode_ret: *mut cl_int,
) -> cl_mem;

/// A pointer to the function of this name. Needs `cl_intel_unified_shared_memory`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// void* clDeviceMemAllocINTEL(
///     cl_context context,
///     cl_device_id device,
///     const cl_mem_properties_intel* properties,
///     size_t size,
///     cl_uint alignment,
///     cl_int* errcode_ret);
/// ```
pub type clDeviceMemAllocINTEL = unsafe extern "system" fn(
    context: cl_context,
    device: cl_device_id,
    properties: *const cl_mem_properties_intel,
    size: usize,
    alignment: cl_uint,
    errcode_ret: *mut cl_int,
) -> *mut c_void;

/// A pointer to the function of this name. Needs `cl_intel_dx9_media_sharing`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clEnqueueAcquireDX9ObjectsINTEL(
///     cl_command_queue command_queue,
///     cl_uint num_objects,
///     const cl_mem* mem_objects,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
pub type clEnqueueAcquireDX9ObjectsINTEL = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_intel_va_api_media_sharing`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clEnqueueAcquireVA_APIMediaSurfacesINTEL(
///     cl_command_queue command_queue,
///     cl_uint num_objects,
///     const cl_mem* mem_objects,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
pub type clEnqueueAcquireVA_APIMediaSurfacesINTEL = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_intel_unified_shared_memory`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clEnqueueMemAdviseINTEL(
///     cl_command_queue command_queue,
///     const void* ptr,
///     size_t size,
///     cl_mem_advice_intel advice,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
pub type clEnqueueMemAdviseINTEL = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    ptr: *const c_void,
    size: usize,
    advice: cl_mem_advice_intel,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_intel_unified_shared_memory`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clEnqueueMemFillINTEL(
///     cl_command_queue command_queue,
///     void* dst_ptr,
///     const void* pattern,
///     size_t pattern_size,
///     size_t size,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
pub type clEnqueueMemFillINTEL = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    dst_ptr: *mut c_void,
    pattern: *const c_void,
    pattern_size: usize,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_intel_unified_shared_memory`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clEnqueueMemcpyINTEL(
///     cl_command_queue command_queue,
///     cl_bool blocking,
///     void* dst_ptr,
///     const void* src_ptr,
///     size_t size,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
pub type clEnqueueMemcpyINTEL = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    blocking: cl_bool,
    dst_ptr: *mut c_void,
    src_ptr: *const c_void,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_intel_unified_shared_memory`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clEnqueueMemsetINTEL(
///     cl_command_queue command_queue,
///     void* dst_ptr,
///     cl_int value,
///     size_t size,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
pub type clEnqueueMemsetINTEL = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    dst_ptr: *mut c_void,
    value: cl_int,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_intel_unified_shared_memory`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clEnqueueMigrateMemINTEL(
///     cl_command_queue command_queue,
///     const void* ptr,
///     size_t size,
///     cl_mem_migration_flags flags,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
pub type clEnqueueMigrateMemINTEL = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    ptr: *const c_void,
    size: usize,
    flags: cl_mem_migration_flags,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_intel_program_scope_host_pipe`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clEnqueueReadHostPipeINTEL(
///     cl_command_queue command_queue,
///     cl_program program,
///     const char* pipe_symbol,
///     cl_bool blocking_read,
///     void* ptr,
///     size_t size,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
pub type clEnqueueReadHostPipeINTEL = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    program: cl_program,
    pipe_symbol: *const c_char,
    blocking_read: cl_bool,
    ptr: *mut c_void,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_intel_dx9_media_sharing`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clEnqueueReleaseDX9ObjectsINTEL(
///     cl_command_queue command_queue,
///     cl_uint num_objects,
///     cl_mem* mem_objects,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
pub type clEnqueueReleaseDX9ObjectsINTEL = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *mut cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_intel_va_api_media_sharing`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clEnqueueReleaseVA_APIMediaSurfacesINTEL(
///     cl_command_queue command_queue,
///     cl_uint num_objects,
///     const cl_mem* mem_objects,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
pub type clEnqueueReleaseVA_APIMediaSurfacesINTEL = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_intel_program_scope_host_pipe`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clEnqueueWriteHostPipeINTEL(
///     cl_command_queue command_queue,
///     cl_program program,
///     const char* pipe_symbol,
///     cl_bool blocking_write,
///     const void* ptr,
///     size_t size,
///     cl_uint num_events_in_wait_list,
///     const cl_event* event_wait_list,
///     cl_event* event);
/// ```
pub type clEnqueueWriteHostPipeINTEL = unsafe extern "system" fn(
    command_queue: cl_command_queue,
    program: cl_program,
    pipe_symbol: *const c_char,
    blocking_write: cl_bool,
    ptr: *const c_void,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_intel_accelerator`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clGetAcceleratorInfoINTEL(
///     cl_accelerator_intel accelerator,
///     cl_accelerator_info_intel param_name,
///     size_t param_value_size,
///     void* param_value,
///     size_t* param_value_size_ret);
/// ```
pub type clGetAcceleratorInfoINTEL = unsafe extern "system" fn(
    accelerator: cl_accelerator_intel,
    param_name: cl_accelerator_info_intel,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_intel_dx9_media_sharing`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clGetDeviceIDsFromDX9INTEL(
///     cl_platform_id platform,
///     cl_dx9_device_source_intel dx9_device_source,
///     void* dx9_object,
///     cl_dx9_device_set_intel dx9_device_set,
///     cl_uint num_entries,
///     cl_device_id* devices,
///     cl_uint* num_devices);
/// ```
pub type clGetDeviceIDsFromDX9INTEL = unsafe extern "system" fn(
    platform: cl_platform_id,
    dx9_device_source: cl_dx9_device_source_intel,
    dx9_object: *mut c_void,
    dx9_device_set: cl_dx9_device_set_intel,
    num_entries: cl_uint,
    devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_intel_va_api_media_sharing`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clGetDeviceIDsFromVA_APIMediaAdapterINTEL(
///     cl_platform_id platform,
///     cl_va_api_device_source_intel media_adapter_type,
///     void* media_adapter,
///     cl_va_api_device_set_intel media_adapter_set,
///     cl_uint num_entries,
///     cl_device_id* devices,
///     cl_uint* num_devices);
/// ```
pub type clGetDeviceIDsFromVA_APIMediaAdapterINTEL = unsafe extern "system" fn(
    platform: cl_platform_id,
    media_adapter_type: cl_va_api_device_source_intel,
    media_adapter: *mut c_void,
    media_adapter_set: cl_va_api_device_set_intel,
    num_entries: cl_uint,
    devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_intel_unified_shared_memory`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clGetMemAllocInfoINTEL(
///     cl_context context,
///     const void* ptr,
///     cl_mem_info_intel param_name,
///     size_t param_value_size,
///     void* param_value,
///     size_t* param_value_size_ret);
/// ```
pub type clGetMemAllocInfoINTEL = unsafe extern "system" fn(
    context: cl_context,
    ptr: *const c_void,
    param_name: cl_mem_info_intel,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_intel_sharing_format_query_d3d10`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clGetSupportedD3D10TextureFormatsINTEL(
///     cl_context context,
///     cl_mem_flags flags,
///     cl_mem_object_type image_type,
///     cl_uint num_entries,
///     DXGI_FORMAT* d3d10_formats,
///     cl_uint* num_texture_formats);
/// ```
pub type clGetSupportedD3D10TextureFormatsINTEL = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    image_type: cl_mem_object_type,
    num_entries: cl_uint,
    d3d10_formats: *mut DXGI_FORMAT,
    num_texture_formats: *mut cl_uint,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_intel_sharing_format_query_d3d11`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clGetSupportedD3D11TextureFormatsINTEL(
///     cl_context context,
///     cl_mem_flags flags,
///     cl_mem_object_type image_type,
///     cl_uint plane,
///     cl_uint num_entries,
///     DXGI_FORMAT* d3d11_formats,
///     cl_uint* num_texture_formats);
/// ```
pub type clGetSupportedD3D11TextureFormatsINTEL = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    image_type: cl_mem_object_type,
    plane: cl_uint,
    num_entries: cl_uint,
    d3d11_formats: *mut DXGI_FORMAT,
    num_texture_formats: *mut cl_uint,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_intel_sharing_format_query_dx9`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clGetSupportedDX9MediaSurfaceFormatsINTEL(
///     cl_context context,
///     cl_mem_flags flags,
///     cl_mem_object_type image_type,
///     cl_uint plane,
///     cl_uint num_entries,
///     D3DFORMAT* dx9_formats,
///     cl_uint* num_surface_formats);
/// ```
pub type clGetSupportedDX9MediaSurfaceFormatsINTEL = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    image_type: cl_mem_object_type,
    plane: cl_uint,
    num_entries: cl_uint,
    dx9_formats: *mut D3DFORMAT,
    num_surface_formats: *mut cl_uint,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_intel_sharing_format_query_gl`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clGetSupportedGLTextureFormatsINTEL(
///     cl_context context,
///     cl_mem_flags flags,
///     cl_mem_object_type image_type,
///     cl_uint num_entries,
///     cl_GLenum* gl_formats,
///     cl_uint* num_texture_formats);
/// ```
pub type clGetSupportedGLTextureFormatsINTEL = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    image_type: cl_mem_object_type,
    num_entries: cl_uint,
    gl_formats: *mut cl_GLenum,
    num_texture_formats: *mut cl_uint,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_intel_sharing_format_query_va_api`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clGetSupportedVA_APIMediaSurfaceFormatsINTEL(
///     cl_context context,
///     cl_mem_flags flags,
///     cl_mem_object_type image_type,
///     cl_uint plane,
///     cl_uint num_entries,
///     VAImageFormat* va_api_formats,
///     cl_uint* num_surface_formats);
/// ```
pub type clGetSupportedVA_APIMediaSurfaceFormatsINTEL = unsafe extern "system" fn(
    context: cl_context,
    flags: cl_mem_flags,
    image_type: cl_mem_object_type,
    plane: cl_uint,
    num_entries: cl_uint,
    va_api_formats: *mut VAImageFormat,
    num_surface_formats: *mut cl_uint,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_intel_unified_shared_memory`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// void* clHostMemAllocINTEL(
///     cl_context context,
///     const cl_mem_properties_intel* properties,
///     size_t size,
///     cl_uint alignment,
///     cl_int* errcode_ret);
/// ```
pub type clHostMemAllocINTEL = unsafe extern "system" fn(
    context: cl_context,
    properties: *const cl_mem_properties_intel,
    size: usize,
    alignment: cl_uint,
    errcode_ret: *mut cl_int,
) -> *mut c_void;

/// A pointer to the function of this name. Needs `cl_intel_unified_shared_memory`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clMemBlockingFreeINTEL(
///     cl_context context,
///     void* ptr);
/// ```
pub type clMemBlockingFreeINTEL = unsafe extern "system" fn(
    context: cl_context,
    ptr: *mut c_void,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_intel_unified_shared_memory`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clMemFreeINTEL(
///     cl_context context,
///     void* ptr);
/// ```
pub type clMemFreeINTEL = unsafe extern "system" fn(
    context: cl_context,
    ptr: *mut c_void,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_intel_accelerator`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clReleaseAcceleratorINTEL(cl_accelerator_intel accelerator);
/// ```
pub type clReleaseAcceleratorINTEL = unsafe extern "system" fn(
    accelerator: cl_accelerator_intel,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_intel_accelerator`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clRetainAcceleratorINTEL(cl_accelerator_intel accelerator);
/// ```
pub type clRetainAcceleratorINTEL = unsafe extern "system" fn(
    accelerator: cl_accelerator_intel,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_intel_unified_shared_memory`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clSetKernelArgMemPointerINTEL(
///     cl_kernel kernel,
///     cl_uint arg_index,
///     const void* arg_value);
/// ```
pub type clSetKernelArgMemPointerINTEL = unsafe extern "system" fn(
    kernel: cl_kernel,
    arg_index: cl_uint,
    arg_value: *const c_void,
) -> cl_int;

/// A pointer to the function of this name. Needs `cl_intel_unified_shared_memory`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// void* clSharedMemAllocINTEL(
///     cl_context context,
///     cl_device_id device,
///     const cl_mem_properties_intel* properties,
///     size_t size,
///     cl_uint alignment,
///     cl_int* errcode_ret);
/// ```
pub type clSharedMemAllocINTEL = unsafe extern "system" fn(
    context: cl_context,
    device: cl_device_id,
    properties: *const cl_mem_properties_intel,
    size: usize,
    alignment: cl_uint,
    errcode_ret: *mut cl_int,
) -> *mut c_void;
