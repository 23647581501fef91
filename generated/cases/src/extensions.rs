// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Every extension, sorted by name.

#![allow(unused_imports, reason = "which are needed depends on the model")]
use clspec_api::{ChannelType, ErrorCode, Version, sys};
use crate::Extension;

/// Every extension, sorted by name.
pub static EXTENSIONS: &[Extension] = &[
    Extension {
        name: "cl_APPLE_ContextLoggingFunctions",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[
            "clLogMessagesToSystemLogAPPLE",
            "clLogMessagesToStdoutAPPLE",
            "clLogMessagesToStderrAPPLE",
        ],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_APPLE_ContextLoggingFunctions.html",
        ),
    },
    Extension {
        name: "cl_APPLE_SetMemObjectDestructor",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &["clSetMemObjectDestructorAPPLE"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_APPLE_SetMemObjectDestructor.html",
        ),
    },
    Extension {
        name: "cl_amd_device_attribute_query",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_amd_device_attribute_query.html",
        ),
    },
    Extension {
        name: "cl_arm_controlled_kernel_termination",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_arm_controlled_kernel_termination.html",
        ),
    },
    Extension {
        name: "cl_arm_core_id",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_arm_core_id.html",
        ),
    },
    Extension {
        name: "cl_arm_import_memory",
        revision: Some(Version::new(1, 1, 0)),
        experimental: false,
        commands: &["clImportMemoryARM"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_arm_import_memory.html",
        ),
    },
    Extension {
        name: "cl_arm_import_memory_android_hardware_buffer",
        revision: Some(Version::new(1, 1, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_arm_import_memory_android_hardware_buffer.html",
        ),
    },
    Extension {
        name: "cl_arm_import_memory_dma_buf",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_arm_import_memory_dma_buf.html",
        ),
    },
    Extension {
        name: "cl_arm_import_memory_host",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_arm_import_memory_host.html",
        ),
    },
    Extension {
        name: "cl_arm_import_memory_protected",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_arm_import_memory_protected.html",
        ),
    },
    Extension {
        name: "cl_arm_integer_dot_product_accumulate_int16",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_arm_integer_dot_product_accumulate_int16.html",
        ),
    },
    Extension {
        name: "cl_arm_integer_dot_product_accumulate_int8",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_arm_integer_dot_product_accumulate_int8.html",
        ),
    },
    Extension {
        name: "cl_arm_integer_dot_product_accumulate_saturate_int8",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_arm_integer_dot_product_accumulate_saturate_int8.html",
        ),
    },
    Extension {
        name: "cl_arm_integer_dot_product_int8",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_arm_integer_dot_product_int8.html",
        ),
    },
    Extension {
        name: "cl_arm_job_slot_selection",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_arm_job_slot_selection.html",
        ),
    },
    Extension {
        name: "cl_arm_non_uniform_work_group_size",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_arm_non_uniform_work_group_size.html",
        ),
    },
    Extension {
        name: "cl_arm_printf",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_arm_printf.html",
        ),
    },
    Extension {
        name: "cl_arm_protected_memory_allocation",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_arm_protected_memory_allocation.html",
        ),
    },
    Extension {
        name: "cl_arm_scheduling_controls",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_arm_scheduling_controls.html",
        ),
    },
    Extension {
        name: "cl_arm_shared_virtual_memory",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[
            "clSVMAllocARM",
            "clSVMFreeARM",
            "clEnqueueSVMFreeARM",
            "clEnqueueSVMMemcpyARM",
            "clEnqueueSVMMemFillARM",
            "clEnqueueSVMMapARM",
            "clEnqueueSVMUnmapARM",
            "clSetKernelArgSVMPointerARM",
            "clSetKernelExecInfoARM",
        ],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_arm_shared_virtual_memory.html",
        ),
    },
    Extension {
        name: "cl_ext_buffer_device_address",
        revision: Some(Version::new(1, 0, 2)),
        experimental: false,
        commands: &["clSetKernelArgDevicePointerEXT"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_ext_buffer_device_address.html",
        ),
    },
    Extension {
        name: "cl_ext_cxx_for_opencl",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_ext_cxx_for_opencl.html",
        ),
    },
    Extension {
        name: "cl_ext_device_fission",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &["clReleaseDeviceEXT", "clRetainDeviceEXT", "clCreateSubDevicesEXT"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_ext_device_fission.html",
        ),
    },
    Extension {
        name: "cl_ext_float_atomics",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_ext_float_atomics.html",
        ),
    },
    Extension {
        name: "cl_ext_image_from_buffer",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_ext_image_from_buffer.html",
        ),
    },
    Extension {
        name: "cl_ext_image_raw10_raw12",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_ext_image_raw10_raw12.html",
        ),
    },
    Extension {
        name: "cl_ext_image_requirements_info",
        revision: Some(Version::new(0, 5, 0)),
        experimental: false,
        commands: &["clGetImageRequirementsInfoEXT"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_ext_image_requirements_info.html",
        ),
    },
    Extension {
        name: "cl_ext_image_unorm_int_2_101010",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_ext_image_unorm_int_2_101010.html",
        ),
    },
    Extension {
        name: "cl_ext_image_unsigned_10x6_12x4_14x2",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_ext_image_unsigned_10x6_12x4_14x2.html",
        ),
    },
    Extension {
        name: "cl_ext_immutable_memory_objects",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_ext_immutable_memory_objects.html",
        ),
    },
    Extension {
        name: "cl_ext_migrate_memobject",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &["clEnqueueMigrateMemObjectEXT"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_ext_migrate_memobject.html",
        ),
    },
    Extension {
        name: "cl_img_cached_allocations",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_img_cached_allocations.html",
        ),
    },
    Extension {
        name: "cl_img_cancel_command",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &["clCancelCommandsIMG"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_img_cancel_command.html",
        ),
    },
    Extension {
        name: "cl_img_generate_mipmap",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &["clEnqueueGenerateMipmapIMG"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_img_generate_mipmap.html",
        ),
    },
    Extension {
        name: "cl_img_mem_properties",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_img_mem_properties.html",
        ),
    },
    Extension {
        name: "cl_img_safety_mechanisms",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_img_safety_mechanisms.html",
        ),
    },
    Extension {
        name: "cl_img_scheduling_controls",
        revision: Some(Version::new(0, 3, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_img_scheduling_controls.html",
        ),
    },
    Extension {
        name: "cl_img_unified_svm_external_memory_dma_buf",
        revision: Some(Version::new(1, 1, 0)),
        experimental: true,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_img_unified_svm_external_memory_dma_buf.html",
        ),
    },
    Extension {
        name: "cl_img_use_gralloc_ptr",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[
            "clEnqueueAcquireGrallocObjectsIMG",
            "clEnqueueReleaseGrallocObjectsIMG",
        ],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_img_use_gralloc_ptr.html",
        ),
    },
    Extension {
        name: "cl_img_yuv_image",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_img_yuv_image.html",
        ),
    },
    Extension {
        name: "cl_intel_accelerator",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[
            "clCreateAcceleratorINTEL",
            "clGetAcceleratorInfoINTEL",
            "clRetainAcceleratorINTEL",
            "clReleaseAcceleratorINTEL",
        ],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_accelerator.html",
        ),
    },
    Extension {
        name: "cl_intel_advanced_motion_estimation",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_advanced_motion_estimation.html",
        ),
    },
    Extension {
        name: "cl_intel_command_queue_families",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_command_queue_families.html",
        ),
    },
    Extension {
        name: "cl_intel_create_buffer_with_properties",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &["clCreateBufferWithPropertiesINTEL"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_create_buffer_with_properties.html",
        ),
    },
    Extension {
        name: "cl_intel_create_mem_object_properties",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_create_mem_object_properties.html",
        ),
    },
    Extension {
        name: "cl_intel_device_attribute_query",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_device_attribute_query.html",
        ),
    },
    Extension {
        name: "cl_intel_device_partition_by_names",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_device_partition_by_names.html",
        ),
    },
    Extension {
        name: "cl_intel_device_side_avc_motion_estimation",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_device_side_avc_motion_estimation.html",
        ),
    },
    Extension {
        name: "cl_intel_driver_diagnostics",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_driver_diagnostics.html",
        ),
    },
    Extension {
        name: "cl_intel_dx9_media_sharing",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[
            "clGetDeviceIDsFromDX9INTEL",
            "clCreateFromDX9MediaSurfaceINTEL",
            "clEnqueueAcquireDX9ObjectsINTEL",
            "clEnqueueReleaseDX9ObjectsINTEL",
        ],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_dx9_media_sharing.html",
        ),
    },
    Extension {
        name: "cl_intel_egl_image_yuv",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_egl_image_yuv.html",
        ),
    },
    Extension {
        name: "cl_intel_exec_by_local_thread",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_exec_by_local_thread.html",
        ),
    },
    Extension {
        name: "cl_intel_kernel_allocations_info",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_kernel_allocations_info.html",
        ),
    },
    Extension {
        name: "cl_intel_mem_alloc_buffer_location",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_mem_alloc_buffer_location.html",
        ),
    },
    Extension {
        name: "cl_intel_mem_channel_property",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_mem_channel_property.html",
        ),
    },
    Extension {
        name: "cl_intel_mem_force_host_memory",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_mem_force_host_memory.html",
        ),
    },
    Extension {
        name: "cl_intel_motion_estimation",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_motion_estimation.html",
        ),
    },
    Extension {
        name: "cl_intel_packed_yuv",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_packed_yuv.html",
        ),
    },
    Extension {
        name: "cl_intel_planar_yuv",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_planar_yuv.html",
        ),
    },
    Extension {
        name: "cl_intel_program_scope_host_pipe",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &["clEnqueueReadHostPipeINTEL", "clEnqueueWriteHostPipeINTEL"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_program_scope_host_pipe.html",
        ),
    },
    Extension {
        name: "cl_intel_queue_no_sync_operations",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_queue_no_sync_operations.html",
        ),
    },
    Extension {
        name: "cl_intel_required_subgroup_size",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_required_subgroup_size.html",
        ),
    },
    Extension {
        name: "cl_intel_sharing_format_query",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_sharing_format_query.html",
        ),
    },
    Extension {
        name: "cl_intel_sharing_format_query_d3d10",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &["clGetSupportedD3D10TextureFormatsINTEL"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_sharing_format_query_d3d10.html",
        ),
    },
    Extension {
        name: "cl_intel_sharing_format_query_d3d11",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &["clGetSupportedD3D11TextureFormatsINTEL"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_sharing_format_query_d3d11.html",
        ),
    },
    Extension {
        name: "cl_intel_sharing_format_query_dx9",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &["clGetSupportedDX9MediaSurfaceFormatsINTEL"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_sharing_format_query_dx9.html",
        ),
    },
    Extension {
        name: "cl_intel_sharing_format_query_gl",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &["clGetSupportedGLTextureFormatsINTEL"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_sharing_format_query_gl.html",
        ),
    },
    Extension {
        name: "cl_intel_sharing_format_query_va_api",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &["clGetSupportedVA_APIMediaSurfaceFormatsINTEL"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_sharing_format_query_va_api.html",
        ),
    },
    Extension {
        name: "cl_intel_simultaneous_sharing",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_simultaneous_sharing.html",
        ),
    },
    Extension {
        name: "cl_intel_unified_shared_memory",
        revision: Some(Version::new(1, 1, 0)),
        experimental: false,
        commands: &[
            "clHostMemAllocINTEL",
            "clDeviceMemAllocINTEL",
            "clSharedMemAllocINTEL",
            "clMemFreeINTEL",
            "clMemBlockingFreeINTEL",
            "clGetMemAllocInfoINTEL",
            "clSetKernelArgMemPointerINTEL",
            "clEnqueueMemFillINTEL",
            "clEnqueueMemcpyINTEL",
            "clEnqueueMemAdviseINTEL",
        ],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_unified_shared_memory.html",
        ),
    },
    Extension {
        name: "cl_intel_va_api_media_sharing",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[
            "clGetDeviceIDsFromVA_APIMediaAdapterINTEL",
            "clCreateFromVA_APIMediaSurfaceINTEL",
            "clEnqueueAcquireVA_APIMediaSurfacesINTEL",
            "clEnqueueReleaseVA_APIMediaSurfacesINTEL",
        ],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_intel_va_api_media_sharing.html",
        ),
    },
    Extension {
        name: "cl_khr_3d_image_writes",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_3d_image_writes.html",
        ),
    },
    Extension {
        name: "cl_khr_async_work_group_copy_fence",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_async_work_group_copy_fence.html",
        ),
    },
    Extension {
        name: "cl_khr_byte_addressable_store",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_byte_addressable_store.html",
        ),
    },
    Extension {
        name: "cl_khr_command_buffer",
        revision: Some(Version::new(0, 9, 8)),
        experimental: true,
        commands: &[
            "clCreateCommandBufferKHR",
            "clFinalizeCommandBufferKHR",
            "clRetainCommandBufferKHR",
            "clReleaseCommandBufferKHR",
            "clEnqueueCommandBufferKHR",
            "clCommandBarrierWithWaitListKHR",
            "clCommandCopyBufferKHR",
            "clCommandCopyBufferRectKHR",
            "clCommandCopyBufferToImageKHR",
            "clCommandCopyImageKHR",
            "clCommandCopyImageToBufferKHR",
            "clCommandFillBufferKHR",
            "clCommandFillImageKHR",
            "clCommandNDRangeKernelKHR",
            "clGetCommandBufferInfoKHR",
        ],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_command_buffer.html",
        ),
    },
    Extension {
        name: "cl_khr_command_buffer_multi_device",
        revision: Some(Version::new(0, 9, 2)),
        experimental: true,
        commands: &["clRemapCommandBufferKHR"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_command_buffer_multi_device.html",
        ),
    },
    Extension {
        name: "cl_khr_command_buffer_mutable_dispatch",
        revision: Some(Version::new(0, 9, 5)),
        experimental: true,
        commands: &["clUpdateMutableCommandsKHR", "clGetMutableCommandInfoKHR"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_command_buffer_mutable_dispatch.html",
        ),
    },
    Extension {
        name: "cl_khr_create_command_queue",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &["clCreateCommandQueueWithPropertiesKHR"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_create_command_queue.html",
        ),
    },
    Extension {
        name: "cl_khr_d3d10_sharing",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[
            "clGetDeviceIDsFromD3D10KHR",
            "clCreateFromD3D10BufferKHR",
            "clCreateFromD3D10Texture2DKHR",
            "clCreateFromD3D10Texture3DKHR",
            "clEnqueueAcquireD3D10ObjectsKHR",
            "clEnqueueReleaseD3D10ObjectsKHR",
        ],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_d3d10_sharing.html",
        ),
    },
    Extension {
        name: "cl_khr_d3d11_sharing",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[
            "clGetDeviceIDsFromD3D11KHR",
            "clCreateFromD3D11BufferKHR",
            "clCreateFromD3D11Texture2DKHR",
            "clCreateFromD3D11Texture3DKHR",
            "clEnqueueAcquireD3D11ObjectsKHR",
            "clEnqueueReleaseD3D11ObjectsKHR",
        ],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_d3d11_sharing.html",
        ),
    },
    Extension {
        name: "cl_khr_depth_images",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_depth_images.html",
        ),
    },
    Extension {
        name: "cl_khr_device_enqueue_local_arg_types",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_device_enqueue_local_arg_types.html",
        ),
    },
    Extension {
        name: "cl_khr_device_uuid",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_device_uuid.html",
        ),
    },
    Extension {
        name: "cl_khr_dx9_media_sharing",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[
            "clGetDeviceIDsFromDX9MediaAdapterKHR",
            "clCreateFromDX9MediaSurfaceKHR",
            "clEnqueueAcquireDX9MediaSurfacesKHR",
            "clEnqueueReleaseDX9MediaSurfacesKHR",
        ],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_dx9_media_sharing.html",
        ),
    },
    Extension {
        name: "cl_khr_egl_event",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &["clCreateEventFromEGLSyncKHR"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_egl_event.html",
        ),
    },
    Extension {
        name: "cl_khr_egl_image",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[
            "clCreateFromEGLImageKHR",
            "clEnqueueAcquireEGLObjectsKHR",
            "clEnqueueReleaseEGLObjectsKHR",
        ],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_egl_image.html",
        ),
    },
    Extension {
        name: "cl_khr_expect_assume",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_expect_assume.html",
        ),
    },
    Extension {
        name: "cl_khr_extended_async_copies",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_extended_async_copies.html",
        ),
    },
    Extension {
        name: "cl_khr_extended_bit_ops",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_extended_bit_ops.html",
        ),
    },
    Extension {
        name: "cl_khr_extended_versioning",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_extended_versioning.html",
        ),
    },
    Extension {
        name: "cl_khr_external_memory",
        revision: Some(Version::new(1, 0, 1)),
        experimental: false,
        commands: &[
            "clEnqueueAcquireExternalMemObjectsKHR",
            "clEnqueueReleaseExternalMemObjectsKHR",
        ],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_external_memory.html",
        ),
    },
    Extension {
        name: "cl_khr_external_memory_android_hardware_buffer",
        revision: Some(Version::new(0, 9, 2)),
        experimental: true,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_external_memory_android_hardware_buffer.html",
        ),
    },
    Extension {
        name: "cl_khr_external_memory_dma_buf",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_external_memory_dma_buf.html",
        ),
    },
    Extension {
        name: "cl_khr_external_memory_opaque_fd",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_external_memory_opaque_fd.html",
        ),
    },
    Extension {
        name: "cl_khr_external_memory_win32",
        revision: Some(Version::new(1, 1, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_external_memory_win32.html",
        ),
    },
    Extension {
        name: "cl_khr_external_semaphore",
        revision: Some(Version::new(1, 0, 1)),
        experimental: false,
        commands: &["clGetSemaphoreHandleForTypeKHR"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_external_semaphore.html",
        ),
    },
    Extension {
        name: "cl_khr_external_semaphore_dx_fence",
        revision: Some(Version::new(0, 9, 0)),
        experimental: true,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_external_semaphore_dx_fence.html",
        ),
    },
    Extension {
        name: "cl_khr_external_semaphore_opaque_fd",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_external_semaphore_opaque_fd.html",
        ),
    },
    Extension {
        name: "cl_khr_external_semaphore_sync_fd",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &["clReImportSemaphoreSyncFdKHR"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_external_semaphore_sync_fd.html",
        ),
    },
    Extension {
        name: "cl_khr_external_semaphore_win32",
        revision: Some(Version::new(0, 9, 1)),
        experimental: true,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_external_semaphore_win32.html",
        ),
    },
    Extension {
        name: "cl_khr_fp16",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_fp16.html",
        ),
    },
    Extension {
        name: "cl_khr_fp64",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_fp64.html",
        ),
    },
    Extension {
        name: "cl_khr_gl_depth_images",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_gl_depth_images.html",
        ),
    },
    Extension {
        name: "cl_khr_gl_event",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &["clCreateEventFromGLsyncKHR"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_gl_event.html",
        ),
    },
    Extension {
        name: "cl_khr_gl_msaa_sharing",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_gl_msaa_sharing.html",
        ),
    },
    Extension {
        name: "cl_khr_gl_sharing",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[
            "clGetGLContextInfoKHR",
            "clCreateFromGLBuffer",
            "clCreateFromGLRenderbuffer",
            "clGetGLObjectInfo",
            "clGetGLTextureInfo",
            "clEnqueueAcquireGLObjects",
            "clEnqueueReleaseGLObjects",
        ],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_gl_sharing.html",
        ),
    },
    Extension {
        name: "cl_khr_global_int32_base_atomics",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_global_int32_base_atomics.html",
        ),
    },
    Extension {
        name: "cl_khr_global_int32_extended_atomics",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_global_int32_extended_atomics.html",
        ),
    },
    Extension {
        name: "cl_khr_icd",
        revision: Some(Version::new(2, 0, 1)),
        experimental: false,
        commands: &[
            "clIcdGetPlatformIDsKHR",
            "clIcdGetFunctionAddressForPlatformKHR",
            "clIcdSetPlatformDispatchDataKHR",
        ],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_icd.html",
        ),
    },
    Extension {
        name: "cl_khr_icd_unloadable",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_icd_unloadable.html",
        ),
    },
    Extension {
        name: "cl_khr_il_program",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &["clCreateProgramWithILKHR"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_il_program.html",
        ),
    },
    Extension {
        name: "cl_khr_image2d_from_buffer",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_image2d_from_buffer.html",
        ),
    },
    Extension {
        name: "cl_khr_initialize_memory",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_initialize_memory.html",
        ),
    },
    Extension {
        name: "cl_khr_int64_base_atomics",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_int64_base_atomics.html",
        ),
    },
    Extension {
        name: "cl_khr_int64_extended_atomics",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_int64_extended_atomics.html",
        ),
    },
    Extension {
        name: "cl_khr_integer_dot_product",
        revision: Some(Version::new(2, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_integer_dot_product.html",
        ),
    },
    Extension {
        name: "cl_khr_kernel_clock",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_kernel_clock.html",
        ),
    },
    Extension {
        name: "cl_khr_local_int32_base_atomics",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_local_int32_base_atomics.html",
        ),
    },
    Extension {
        name: "cl_khr_local_int32_extended_atomics",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_local_int32_extended_atomics.html",
        ),
    },
    Extension {
        name: "cl_khr_mipmap_image",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_mipmap_image.html",
        ),
    },
    Extension {
        name: "cl_khr_mipmap_image_writes",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_mipmap_image_writes.html",
        ),
    },
    Extension {
        name: "cl_khr_pci_bus_info",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_pci_bus_info.html",
        ),
    },
    Extension {
        name: "cl_khr_priority_hints",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_priority_hints.html",
        ),
    },
    Extension {
        name: "cl_khr_select_fprounding_mode",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_select_fprounding_mode.html",
        ),
    },
    Extension {
        name: "cl_khr_semaphore",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[
            "clCreateSemaphoreWithPropertiesKHR",
            "clEnqueueWaitSemaphoresKHR",
            "clEnqueueSignalSemaphoresKHR",
            "clGetSemaphoreInfoKHR",
            "clReleaseSemaphoreKHR",
            "clRetainSemaphoreKHR",
        ],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_semaphore.html",
        ),
    },
    Extension {
        name: "cl_khr_spir",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_spir.html",
        ),
    },
    Extension {
        name: "cl_khr_spirv_extended_debug_info",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_spirv_extended_debug_info.html",
        ),
    },
    Extension {
        name: "cl_khr_spirv_linkonce_odr",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_spirv_linkonce_odr.html",
        ),
    },
    Extension {
        name: "cl_khr_spirv_no_integer_wrap_decoration",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_spirv_no_integer_wrap_decoration.html",
        ),
    },
    Extension {
        name: "cl_khr_spirv_queries",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_spirv_queries.html",
        ),
    },
    Extension {
        name: "cl_khr_srgb_image_writes",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_srgb_image_writes.html",
        ),
    },
    Extension {
        name: "cl_khr_subgroup_ballot",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_subgroup_ballot.html",
        ),
    },
    Extension {
        name: "cl_khr_subgroup_clustered_reduce",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_subgroup_clustered_reduce.html",
        ),
    },
    Extension {
        name: "cl_khr_subgroup_extended_types",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_subgroup_extended_types.html",
        ),
    },
    Extension {
        name: "cl_khr_subgroup_named_barrier",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_subgroup_named_barrier.html",
        ),
    },
    Extension {
        name: "cl_khr_subgroup_non_uniform_arithmetic",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_subgroup_non_uniform_arithmetic.html",
        ),
    },
    Extension {
        name: "cl_khr_subgroup_non_uniform_vote",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_subgroup_non_uniform_vote.html",
        ),
    },
    Extension {
        name: "cl_khr_subgroup_rotate",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_subgroup_rotate.html",
        ),
    },
    Extension {
        name: "cl_khr_subgroup_shuffle",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_subgroup_shuffle.html",
        ),
    },
    Extension {
        name: "cl_khr_subgroup_shuffle_relative",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_subgroup_shuffle_relative.html",
        ),
    },
    Extension {
        name: "cl_khr_subgroups",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &["clGetKernelSubGroupInfoKHR"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_subgroups.html",
        ),
    },
    Extension {
        name: "cl_khr_suggested_local_work_size",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &["clGetKernelSuggestedLocalWorkSizeKHR"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_suggested_local_work_size.html",
        ),
    },
    Extension {
        name: "cl_khr_terminate_context",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &["clTerminateContextKHR"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_terminate_context.html",
        ),
    },
    Extension {
        name: "cl_khr_throttle_hints",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_throttle_hints.html",
        ),
    },
    Extension {
        name: "cl_khr_unified_svm",
        revision: Some(Version::new(0, 9, 0)),
        experimental: true,
        commands: &[
            "clSVMAllocWithPropertiesKHR",
            "clSVMFreeWithPropertiesKHR",
            "clGetSVMPointerInfoKHR",
            "clGetSVMSuggestedTypeIndexKHR",
        ],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_unified_svm.html",
        ),
    },
    Extension {
        name: "cl_khr_work_group_uniform_arithmetic",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_work_group_uniform_arithmetic.html",
        ),
    },
    Extension {
        name: "cl_loader_info",
        revision: Some(Version::new(1, 0, 0)),
        experimental: false,
        commands: &["clGetICDLoaderInfoOCLICD"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_loader_info.html",
        ),
    },
    Extension {
        name: "cl_loader_layers",
        revision: Some(Version::new(1, 0, 1)),
        experimental: false,
        commands: &[
            "clGetLayerInfo",
            "clInitLayer",
            "clInitLayerWithProperties",
            "clDeinitLayer",
        ],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_loader_layers.html",
        ),
    },
    Extension {
        name: "cl_nv_device_attribute_query",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_nv_device_attribute_query.html",
        ),
    },
    Extension {
        name: "cl_pocl_content_size",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &["clSetContentSizeBufferPoCL"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_pocl_content_size.html",
        ),
    },
    Extension {
        name: "cl_qcom_android_native_buffer_host_ptr",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_qcom_android_native_buffer_host_ptr.html",
        ),
    },
    Extension {
        name: "cl_qcom_ext_host_ptr",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &["clGetDeviceImageInfoQCOM"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_qcom_ext_host_ptr.html",
        ),
    },
    Extension {
        name: "cl_qcom_ext_host_ptr_iocoherent",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_qcom_ext_host_ptr_iocoherent.html",
        ),
    },
    Extension {
        name: "cl_qcom_ion_host_ptr",
        revision: Some(Version::new(0, 0, 0)),
        experimental: false,
        commands: &[],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_qcom_ion_host_ptr.html",
        ),
    },
    Extension {
        name: "cl_qcom_perf_hint",
        revision: Some(Version::new(1, 0, 5)),
        experimental: false,
        commands: &["clSetPerfHintQCOM"],
        link: Some(
            "https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_qcom_perf_hint.html",
        ),
    },
];
