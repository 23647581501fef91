// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Types other than structs: `khr`.

use super::*;

/// `typedef void* CLeglDisplayKHR;` Needs `cl_khr_egl_event`, `cl_khr_egl_image`.
pub type CLeglDisplayKHR = *mut c_void;

/// `typedef void* CLeglImageKHR;` Needs `cl_khr_egl_image`.
pub type CLeglImageKHR = *mut c_void;

/// `typedef void* CLeglSyncKHR;` Needs `cl_khr_egl_event`.
pub type CLeglSyncKHR = *mut c_void;

/// `typedef unsigned int cl_GLenum;` Needs `cl_khr_gl_sharing`.
pub type cl_GLenum = u32;

/// `typedef int cl_GLint;` Needs `cl_khr_gl_sharing`.
pub type cl_GLint = i32;

/// `typedef unsigned int cl_GLuint;` Needs `cl_khr_gl_sharing`.
pub type cl_GLuint = u32;

/// `typedef cl_bitfield cl_command_buffer_flags_khr;` Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub type cl_command_buffer_flags_khr = cl_bitfield;

/// `typedef cl_uint cl_command_buffer_info_khr;` Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub type cl_command_buffer_info_khr = cl_uint;

/// `typedef cl_properties cl_command_buffer_properties_khr;` Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub type cl_command_buffer_properties_khr = cl_properties;

/// `typedef cl_uint cl_command_buffer_state_khr;` Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub type cl_command_buffer_state_khr = cl_uint;

/// `typedef cl_uint cl_command_buffer_update_type_khr;` Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub type cl_command_buffer_update_type_khr = cl_uint;

/// `typedef cl_properties cl_command_properties_khr;` Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub type cl_command_properties_khr = cl_properties;

/// `typedef cl_bitfield cl_context_memory_initialize_khr;` Needs `cl_khr_initialize_memory`.
pub type cl_context_memory_initialize_khr = cl_bitfield;

/// `typedef cl_uint cl_d3d10_device_set_khr;` Needs `cl_khr_d3d10_sharing`.
pub type cl_d3d10_device_set_khr = cl_uint;

/// `typedef cl_uint cl_d3d10_device_source_khr;` Needs `cl_khr_d3d10_sharing`.
pub type cl_d3d10_device_source_khr = cl_uint;

/// `typedef cl_uint cl_d3d11_device_set_khr;` Needs `cl_khr_d3d11_sharing`.
pub type cl_d3d11_device_set_khr = cl_uint;

/// `typedef cl_uint cl_d3d11_device_source_khr;` Needs `cl_khr_d3d11_sharing`.
pub type cl_d3d11_device_source_khr = cl_uint;

/// `typedef cl_bitfield cl_device_command_buffer_capabilities_khr;` Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub type cl_device_command_buffer_capabilities_khr = cl_bitfield;

/// `typedef cl_bitfield cl_device_integer_dot_product_capabilities_khr;` Needs `cl_khr_integer_dot_product`.
pub type cl_device_integer_dot_product_capabilities_khr = cl_bitfield;

/// `typedef cl_bitfield cl_device_kernel_clock_capabilities_khr;` Needs `cl_khr_kernel_clock`.
pub type cl_device_kernel_clock_capabilities_khr = cl_bitfield;

/// `typedef cl_bitfield cl_device_terminate_capability_khr;` Needs `cl_khr_terminate_context`.
pub type cl_device_terminate_capability_khr = cl_bitfield;

/// `typedef cl_uint cl_dx9_media_adapter_set_khr;` Needs `cl_khr_dx9_media_sharing`.
pub type cl_dx9_media_adapter_set_khr = cl_uint;

/// `typedef cl_uint cl_dx9_media_adapter_type_khr;` Needs `cl_khr_dx9_media_sharing`.
pub type cl_dx9_media_adapter_type_khr = cl_uint;

/// `typedef intptr_t cl_egl_image_properties_khr;` Needs `cl_khr_egl_image`.
pub type cl_egl_image_properties_khr = isize;

/// `typedef cl_uint cl_external_memory_handle_type_khr;` Needs `cl_khr_external_memory`.
pub type cl_external_memory_handle_type_khr = cl_uint;

/// `typedef cl_uint cl_external_semaphore_handle_type_khr;` Needs `cl_khr_external_semaphore`.
pub type cl_external_semaphore_handle_type_khr = cl_uint;

/// `typedef cl_uint cl_gl_context_info;` Needs `cl_khr_gl_sharing`.
pub type cl_gl_context_info = cl_uint;

/// `typedef cl_uint cl_gl_object_type;` Needs `cl_khr_gl_sharing`.
pub type cl_gl_object_type = cl_uint;

/// `typedef cl_uint cl_gl_platform_info;` Needs `cl_khr_gl_sharing`.
pub type cl_gl_platform_info = cl_uint;

/// `typedef cl_uint cl_gl_texture_info;` Needs `cl_khr_gl_sharing`.
pub type cl_gl_texture_info = cl_uint;

/// `typedef cl_uint cl_mutable_command_info_khr;` Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub type cl_mutable_command_info_khr = cl_uint;

/// `typedef cl_bitfield cl_mutable_dispatch_asserts_khr;` Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub type cl_mutable_dispatch_asserts_khr = cl_bitfield;

/// `typedef cl_bitfield cl_mutable_dispatch_fields_khr;` Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub type cl_mutable_dispatch_fields_khr = cl_bitfield;

/// `typedef cl_bitfield cl_platform_command_buffer_capabilities_khr;` Needs `cl_khr_command_buffer_multi_device`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub type cl_platform_command_buffer_capabilities_khr = cl_bitfield;

/// `typedef cl_uint cl_queue_priority_khr;` Needs `cl_khr_priority_hints`.
pub type cl_queue_priority_khr = cl_uint;

/// `typedef cl_properties cl_queue_properties_khr;` Needs `cl_khr_create_command_queue`.
pub type cl_queue_properties_khr = cl_properties;

/// `typedef cl_uint cl_queue_throttle_khr;` Needs `cl_khr_throttle_hints`.
pub type cl_queue_throttle_khr = cl_uint;

/// `typedef cl_uint cl_semaphore_info_khr;` Needs `cl_khr_semaphore`.
pub type cl_semaphore_info_khr = cl_uint;

/// `typedef cl_ulong cl_semaphore_payload_khr;` Needs `cl_khr_semaphore`.
pub type cl_semaphore_payload_khr = cl_ulong;

/// `typedef cl_properties cl_semaphore_properties_khr;` Needs `cl_khr_semaphore`.
pub type cl_semaphore_properties_khr = cl_properties;

/// `typedef cl_properties cl_semaphore_reimport_properties_khr;` Needs `cl_khr_external_semaphore_sync_fd`.
pub type cl_semaphore_reimport_properties_khr = cl_properties;

/// `typedef cl_uint cl_semaphore_type_khr;` Needs `cl_khr_semaphore`.
pub type cl_semaphore_type_khr = cl_uint;

/// `typedef cl_bitfield cl_svm_alloc_access_flags_khr;` Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub type cl_svm_alloc_access_flags_khr = cl_bitfield;

/// `typedef cl_properties cl_svm_alloc_properties_khr;` Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub type cl_svm_alloc_properties_khr = cl_properties;

/// `typedef cl_bitfield cl_svm_capabilities_khr;` Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub type cl_svm_capabilities_khr = cl_bitfield;

/// `typedef cl_bitfield cl_svm_free_flags_khr;` Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub type cl_svm_free_flags_khr = cl_bitfield;

/// `typedef cl_properties cl_svm_free_properties_khr;` Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub type cl_svm_free_properties_khr = cl_properties;

/// `typedef cl_uint cl_svm_pointer_info_khr;` Needs `cl_khr_unified_svm`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub type cl_svm_pointer_info_khr = cl_uint;

/// `typedef cl_uint cl_sync_point_khr;` Needs `cl_khr_command_buffer`. Experimental: it may change or go.
#[cfg(feature = "experimental")]
pub type cl_sync_point_khr = cl_uint;

/// `typedef cl_uint cl_version_khr;` Needs `cl_khr_extended_versioning`.
pub type cl_version_khr = cl_uint;
