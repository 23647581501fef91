// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Each C type under its own name, and the keys of each group by value.

#![allow(dead_code, unused_imports)]
use clspec_api as api;
use super::types;
use crate::{Key, Member, Type};
pub const CLeglDisplayKHR: Type = Type::Pointer(&types::void);
pub const CLeglImageKHR: Type = Type::Pointer(&types::void);
pub const CLeglSyncKHR: Type = Type::Pointer(&types::void);
pub const D3DFORMAT: Type = Type::Unsigned(4);
pub const DXGI_FORMAT: Type = Type::Unsigned(4);
pub const HANDLE: Type = Type::Pointer(&types::void);
pub const ID3D10Buffer: Type = Type::Opaque;
pub const ID3D10Resource: Type = Type::Opaque;
pub const ID3D10Texture2D: Type = Type::Opaque;
pub const ID3D10Texture3D: Type = Type::Opaque;
pub const ID3D11Buffer: Type = Type::Opaque;
pub const ID3D11Resource: Type = Type::Opaque;
pub const ID3D11Texture2D: Type = Type::Opaque;
pub const ID3D11Texture3D: Type = Type::Opaque;
pub const IDirect3DResource9: Type = Type::Opaque;
pub const IDirect3DSurface9: Type = Type::Opaque;
pub const UINT: Type = Type::Unsigned(4);
pub const VAImageFormat: Type = Type::Opaque;
pub const VASurfaceID: Type = Type::Unsigned(4);
pub const char: Type = Type::Char;
pub const cl_GLenum: Type = Type::Unsigned(4);
pub const cl_GLint: Type = Type::Signed(4);
pub const cl_GLsync: Type = Type::Handle("cl_GLsync");
pub const cl_GLuint: Type = Type::Unsigned(4);
pub const cl_accelerator_info_intel: Type = Type::named::<api::AcceleratorInfoIntel>();
pub const cl_accelerator_intel: Type = Type::Handle("cl_accelerator_intel");
pub const cl_accelerator_type_intel: Type = Type::named::<api::AcceleratorTypeIntel>();
pub const cl_addressing_mode: Type = Type::named::<api::AddressingMode>();
pub const cl_bitfield: Type = Type::Unsigned(8);
pub const cl_bool: Type = Type::Bool(4);
pub const cl_buffer_create_type: Type = Type::named::<api::BufferCreateType>();
pub const cl_buffer_region: Type = Type::Struct(
    if cfg!(target_pointer_width = "64") { 16 } else { 8 },
    &[
        Member {
            name: "origin",
            offset: 0,
            ty: &types::size_t,
        },
        Member {
            name: "size",
            offset: if cfg!(target_pointer_width = "64") { 8 } else { 4 },
            ty: &types::size_t,
        },
    ],
);
pub const cl_build_status: Type = Type::named::<api::BuildStatus>();
pub const cl_channel_order: Type = Type::named::<api::ChannelOrder>();
pub const cl_channel_type: Type = Type::named::<api::ChannelType>();
pub const cl_char: Type = Type::Signed(1);
pub const cl_char16: Type = Type::Opaque;
pub const cl_char2: Type = Type::Opaque;
pub const cl_char3: Type = Type::Opaque;
pub const cl_char4: Type = Type::Opaque;
pub const cl_char8: Type = Type::Opaque;
pub const cl_command_buffer_flags_khr: Type = Type::named::<
    api::CommandBufferFlagsKhr,
>();
pub const cl_command_buffer_info_khr: Type = Type::named::<api::CommandBufferInfoKhr>();
pub const cl_command_buffer_khr: Type = Type::Handle("cl_command_buffer_khr");
pub const cl_command_buffer_properties_khr: Type = Type::named::<
    api::CommandBufferPropertiesKhr,
>();
pub const cl_command_buffer_state_khr: Type = Type::named::<
    api::CommandBufferStateKhr,
>();
pub const cl_command_buffer_update_type_khr: Type = Type::named::<
    api::CommandBufferUpdateTypeKhr,
>();
pub const cl_command_properties_khr: Type = Type::named::<api::CommandPropertiesKhr>();
pub const cl_command_queue: Type = Type::Handle("cl_command_queue");
pub const cl_command_queue_capabilities_intel: Type = Type::named::<
    api::CommandQueueCapabilitiesIntel,
>();
pub const cl_command_queue_info: Type = Type::named::<api::CommandQueueInfo>();
pub const cl_command_queue_properties: Type = Type::named::<
    api::CommandQueueProperties,
>();
pub const cl_command_type: Type = Type::named::<api::CommandType>();
pub const cl_context: Type = Type::Handle("cl_context");
pub const cl_context_info: Type = Type::named::<api::ContextInfo>();
pub const cl_context_memory_initialize_khr: Type = Type::named::<
    api::ContextMemoryInitializeKhr,
>();
pub const cl_context_properties: Type = Type::named::<api::ContextProperties>();
pub const cl_context_safety_properties_img: Type = Type::named::<
    api::ContextSafetyPropertiesImg,
>();
pub const cl_d3d10_device_set_khr: Type = Type::named::<api::D3d10DeviceSetKhr>();
pub const cl_d3d10_device_source_khr: Type = Type::named::<api::D3d10DeviceSourceKhr>();
pub const cl_d3d11_device_set_khr: Type = Type::named::<api::D3d11DeviceSetKhr>();
pub const cl_d3d11_device_source_khr: Type = Type::named::<api::D3d11DeviceSourceKhr>();
pub const cl_device_affinity_domain: Type = Type::named::<api::DeviceAffinityDomain>();
pub const cl_device_atomic_capabilities: Type = Type::named::<
    api::DeviceAtomicCapabilities,
>();
pub const cl_device_command_buffer_capabilities_khr: Type = Type::named::<
    api::DeviceCommandBufferCapabilitiesKhr,
>();
pub const cl_device_controlled_termination_capabilities_arm: Type = Type::named::<
    api::DeviceControlledTerminationCapabilitiesArm,
>();
pub const cl_device_device_enqueue_capabilities: Type = Type::named::<
    api::DeviceDeviceEnqueueCapabilities,
>();
pub const cl_device_exec_capabilities: Type = Type::named::<
    api::DeviceExecCapabilities,
>();
pub const cl_device_feature_capabilities_intel: Type = Type::named::<
    api::DeviceFeatureCapabilitiesIntel,
>();
pub const cl_device_fp_atomic_capabilities_ext: Type = Type::named::<
    api::DeviceFpAtomicCapabilitiesExt,
>();
pub const cl_device_fp_config: Type = Type::named::<api::DeviceFpConfig>();
pub const cl_device_id: Type = Type::Handle("cl_device_id");
pub const cl_device_info: Type = Type::named::<api::DeviceInfo>();
pub const cl_device_integer_dot_product_acceleration_properties: Type = Type::Struct(
    24,
    &[
        Member {
            name: "signed_accelerated",
            offset: 0,
            ty: &types::cl_bool,
        },
        Member {
            name: "unsigned_accelerated",
            offset: 4,
            ty: &types::cl_bool,
        },
        Member {
            name: "mixed_signedness_accelerated",
            offset: 8,
            ty: &types::cl_bool,
        },
        Member {
            name: "accumulating_saturating_signed_accelerated",
            offset: 12,
            ty: &types::cl_bool,
        },
        Member {
            name: "accumulating_saturating_unsigned_accelerated",
            offset: 16,
            ty: &types::cl_bool,
        },
        Member {
            name: "accumulating_saturating_mixed_signedness_accelerated",
            offset: 20,
            ty: &types::cl_bool,
        },
    ],
);
pub const cl_device_integer_dot_product_acceleration_properties_khr: Type = Type::Struct(
    24,
    &[
        Member {
            name: "signed_accelerated",
            offset: 0,
            ty: &types::cl_bool,
        },
        Member {
            name: "unsigned_accelerated",
            offset: 4,
            ty: &types::cl_bool,
        },
        Member {
            name: "mixed_signedness_accelerated",
            offset: 8,
            ty: &types::cl_bool,
        },
        Member {
            name: "accumulating_saturating_signed_accelerated",
            offset: 12,
            ty: &types::cl_bool,
        },
        Member {
            name: "accumulating_saturating_unsigned_accelerated",
            offset: 16,
            ty: &types::cl_bool,
        },
        Member {
            name: "accumulating_saturating_mixed_signedness_accelerated",
            offset: 20,
            ty: &types::cl_bool,
        },
    ],
);
pub const cl_device_integer_dot_product_capabilities: Type = Type::named::<
    api::DeviceIntegerDotProductCapabilities,
>();
pub const cl_device_integer_dot_product_capabilities_khr: Type = Type::named::<
    api::DeviceIntegerDotProductCapabilitiesKhr,
>();
pub const cl_device_kernel_clock_capabilities_khr: Type = Type::named::<
    api::DeviceKernelClockCapabilitiesKhr,
>();
pub const cl_device_local_mem_type: Type = Type::named::<api::DeviceLocalMemType>();
pub const cl_device_mem_cache_type: Type = Type::named::<api::DeviceMemCacheType>();
pub const cl_device_partition_property: Type = Type::named::<
    api::DevicePartitionProperty,
>();
pub const cl_device_partition_property_ext: Type = Type::named::<
    api::DevicePartitionPropertyExt,
>();
pub const cl_device_pci_bus_info_khr: Type = Type::Struct(
    16,
    &[
        Member {
            name: "pci_domain",
            offset: 0,
            ty: &types::cl_uint,
        },
        Member {
            name: "pci_bus",
            offset: 4,
            ty: &types::cl_uint,
        },
        Member {
            name: "pci_device",
            offset: 8,
            ty: &types::cl_uint,
        },
        Member {
            name: "pci_function",
            offset: 12,
            ty: &types::cl_uint,
        },
    ],
);
pub const cl_device_scheduling_controls_capabilities_arm: Type = Type::named::<
    api::DeviceSchedulingControlsCapabilitiesArm,
>();
pub const cl_device_scheduling_controls_capabilities_img: Type = Type::named::<
    api::DeviceSchedulingControlsCapabilitiesImg,
>();
pub const cl_device_svm_capabilities: Type = Type::named::<api::DeviceSvmCapabilities>();
pub const cl_device_svm_capabilities_arm: Type = Type::named::<
    api::DeviceSvmCapabilitiesArm,
>();
pub const cl_device_terminate_capability_khr: Type = Type::named::<
    api::DeviceTerminateCapabilityKhr,
>();
pub const cl_device_type: Type = Type::named::<api::DeviceType>();
pub const cl_device_unified_shared_memory_capabilities_intel: Type = Type::named::<
    api::DeviceUnifiedSharedMemoryCapabilitiesIntel,
>();
pub const cl_diagnostic_verbose_level_intel: Type = Type::named::<
    api::DiagnosticVerboseLevelIntel,
>();
pub const cl_double: Type = Type::Float(8);
pub const cl_double16: Type = Type::Opaque;
pub const cl_double2: Type = Type::Opaque;
pub const cl_double3: Type = Type::Opaque;
pub const cl_double4: Type = Type::Opaque;
pub const cl_double8: Type = Type::Opaque;
pub const cl_dx9_device_set_intel: Type = Type::named::<api::Dx9DeviceSetIntel>();
pub const cl_dx9_device_source_intel: Type = Type::named::<api::Dx9DeviceSourceIntel>();
pub const cl_dx9_media_adapter_set_khr: Type = Type::named::<
    api::Dx9MediaAdapterSetKhr,
>();
pub const cl_dx9_media_adapter_type_khr: Type = Type::named::<
    api::Dx9MediaAdapterTypeKhr,
>();
pub const cl_dx9_surface_info_khr: Type = Type::Struct(
    if cfg!(target_pointer_width = "64") { 16 } else { 8 },
    &[
        Member {
            name: "resource",
            offset: 0,
            ty: &Type::Pointer(&Type::Opaque),
        },
        Member {
            name: "shared_handle",
            offset: if cfg!(target_pointer_width = "64") { 8 } else { 4 },
            ty: &types::HANDLE,
        },
    ],
);
pub const cl_egl_image_properties_khr: Type = Type::named::<
    api::EglImagePropertiesKhr,
>();
pub const cl_event: Type = Type::Handle("cl_event");
pub const cl_event_info: Type = Type::named::<api::EventInfo>();
pub const cl_external_memory_handle_type_khr: Type = Type::named::<
    api::ExternalMemoryHandleTypeKhr,
>();
pub const cl_external_semaphore_handle_type_khr: Type = Type::named::<
    api::ExternalSemaphoreHandleTypeKhr,
>();
pub const cl_filter_mode: Type = Type::named::<api::FilterMode>();
pub const cl_float: Type = Type::Float(4);
pub const cl_float16: Type = Type::Opaque;
pub const cl_float2: Type = Type::Opaque;
pub const cl_float3: Type = Type::Opaque;
pub const cl_float4: Type = Type::Opaque;
pub const cl_float8: Type = Type::Opaque;
pub const cl_gl_context_info: Type = Type::named::<api::GlContextInfo>();
pub const cl_gl_object_type: Type = Type::named::<api::GlObjectType>();
pub const cl_gl_platform_info: Type = Type::Unsigned(4);
pub const cl_gl_texture_info: Type = Type::named::<api::GlTextureInfo>();
pub const cl_half: Type = Type::Unsigned(2);
pub const cl_half16: Type = Type::Opaque;
pub const cl_half2: Type = Type::Opaque;
pub const cl_half3: Type = Type::Opaque;
pub const cl_half4: Type = Type::Opaque;
pub const cl_half8: Type = Type::Opaque;
pub const cl_icd_dispatch: Type = Type::Opaque;
pub const cl_icdl_info: Type = Type::named::<api::IcdlInfo>();
pub const cl_image_desc: Type = Type::Struct(
    if cfg!(target_pointer_width = "64") { 72 } else { 40 },
    &[
        Member {
            name: "image_type",
            offset: 0,
            ty: &types::cl_mem_object_type,
        },
        Member {
            name: "image_width",
            offset: if cfg!(target_pointer_width = "64") { 8 } else { 4 },
            ty: &types::size_t,
        },
        Member {
            name: "image_height",
            offset: if cfg!(target_pointer_width = "64") { 16 } else { 8 },
            ty: &types::size_t,
        },
        Member {
            name: "image_depth",
            offset: if cfg!(target_pointer_width = "64") { 24 } else { 12 },
            ty: &types::size_t,
        },
        Member {
            name: "image_array_size",
            offset: if cfg!(target_pointer_width = "64") { 32 } else { 16 },
            ty: &types::size_t,
        },
        Member {
            name: "image_row_pitch",
            offset: if cfg!(target_pointer_width = "64") { 40 } else { 20 },
            ty: &types::size_t,
        },
        Member {
            name: "image_slice_pitch",
            offset: if cfg!(target_pointer_width = "64") { 48 } else { 24 },
            ty: &types::size_t,
        },
        Member {
            name: "num_mip_levels",
            offset: if cfg!(target_pointer_width = "64") { 56 } else { 28 },
            ty: &types::cl_uint,
        },
        Member {
            name: "num_samples",
            offset: if cfg!(target_pointer_width = "64") { 60 } else { 32 },
            ty: &types::cl_uint,
        },
        Member {
            name: "buffer",
            offset: if cfg!(target_pointer_width = "64") { 64 } else { 36 },
            ty: &types::cl_mem,
        },
    ],
);
pub const cl_image_format: Type = Type::Struct(
    8,
    &[
        Member {
            name: "image_channel_order",
            offset: 0,
            ty: &types::cl_channel_order,
        },
        Member {
            name: "image_channel_data_type",
            offset: 4,
            ty: &types::cl_channel_type,
        },
    ],
);
pub const cl_image_info: Type = Type::named::<api::ImageInfo>();
pub const cl_image_pitch_info_qcom: Type = Type::named::<api::ImagePitchInfoQcom>();
pub const cl_image_requirements_info_ext: Type = Type::named::<
    api::ImageRequirementsInfoExt,
>();
pub const cl_import_properties_arm: Type = Type::named::<api::ImportPropertiesArm>();
pub const cl_int: Type = Type::Signed(4);
pub const cl_int16: Type = Type::Opaque;
pub const cl_int2: Type = Type::Opaque;
pub const cl_int3: Type = Type::Opaque;
pub const cl_int4: Type = Type::Opaque;
pub const cl_int8: Type = Type::Opaque;
pub const cl_kernel: Type = Type::Handle("cl_kernel");
pub const cl_kernel_allocation_info_intel: Type = Type::Struct(
    if cfg!(target_pointer_width = "64") { 24 } else { 16 },
    &[
        Member {
            name: "base",
            offset: 0,
            ty: &Type::Pointer(&Type::Opaque),
        },
        Member {
            name: "size",
            offset: if cfg!(target_pointer_width = "64") { 8 } else { 4 },
            ty: &types::size_t,
        },
        Member {
            name: "type",
            offset: if cfg!(target_pointer_width = "64") { 16 } else { 8 },
            ty: &types::cl_unified_shared_memory_type_intel,
        },
        Member {
            name: "arg_index",
            offset: if cfg!(target_pointer_width = "64") { 20 } else { 12 },
            ty: &types::cl_int,
        },
    ],
);
pub const cl_kernel_arg_access_qualifier: Type = Type::named::<
    api::KernelArgAccessQualifier,
>();
pub const cl_kernel_arg_address_qualifier: Type = Type::named::<
    api::KernelArgAddressQualifier,
>();
pub const cl_kernel_arg_info: Type = Type::named::<api::KernelArgInfo>();
pub const cl_kernel_arg_type_qualifier: Type = Type::named::<
    api::KernelArgTypeQualifier,
>();
pub const cl_kernel_exec_info: Type = Type::named::<api::KernelExecInfo>();
pub const cl_kernel_exec_info_arm: Type = Type::named::<api::KernelExecInfoArm>();
pub const cl_kernel_info: Type = Type::named::<api::KernelInfo>();
pub const cl_kernel_sub_group_info: Type = Type::named::<api::KernelSubGroupInfo>();
pub const cl_kernel_work_group_info: Type = Type::named::<api::KernelWorkGroupInfo>();
pub const cl_khronos_vendor_id: Type = Type::named::<api::KhronosVendorId>();
pub const cl_layer_api_version: Type = Type::Unsigned(4);
pub const cl_layer_info: Type = Type::named::<api::LayerInfo>();
pub const cl_layer_properties: Type = Type::Unsigned(8);
pub const cl_long: Type = Type::Signed(8);
pub const cl_long16: Type = Type::Opaque;
pub const cl_long2: Type = Type::Opaque;
pub const cl_long3: Type = Type::Opaque;
pub const cl_long4: Type = Type::Opaque;
pub const cl_long8: Type = Type::Opaque;
pub const cl_map_flags: Type = Type::named::<api::MapFlags>();
pub const cl_mem: Type = Type::Handle("cl_mem");
pub const cl_mem_advice_intel: Type = Type::Unsigned(4);
pub const cl_mem_alloc_flags_img: Type = Type::named::<api::MemAllocFlagsImg>();
pub const cl_mem_alloc_flags_intel: Type = Type::named::<api::MemAllocFlagsIntel>();
pub const cl_mem_android_native_buffer_host_ptr: Type = Type::Struct(
    if cfg!(target_pointer_width = "64") { 16 } else { 12 },
    &[
        Member {
            name: "ext_host_ptr",
            offset: 0,
            ty: &types::cl_mem_ext_host_ptr,
        },
        Member {
            name: "anb_ptr",
            offset: 8,
            ty: &Type::Pointer(&Type::Opaque),
        },
    ],
);
pub const cl_mem_device_address_ext: Type = Type::Unsigned(8);
pub const cl_mem_ext_host_ptr: Type = Type::Struct(
    8,
    &[
        Member {
            name: "allocation_type",
            offset: 0,
            ty: &types::cl_uint,
        },
        Member {
            name: "host_cache_policy",
            offset: 4,
            ty: &types::cl_uint,
        },
    ],
);
pub const cl_mem_flags: Type = Type::named::<api::MemFlags>();
pub const cl_mem_info: Type = Type::named::<api::MemInfo>();
pub const cl_mem_info_intel: Type = Type::named::<api::MemInfoIntel>();
pub const cl_mem_ion_host_ptr: Type = Type::Struct(
    if cfg!(target_pointer_width = "64") { 24 } else { 16 },
    &[
        Member {
            name: "ext_host_ptr",
            offset: 0,
            ty: &types::cl_mem_ext_host_ptr,
        },
        Member {
            name: "ion_filedesc",
            offset: 8,
            ty: &types::int,
        },
        Member {
            name: "ion_hostptr",
            offset: if cfg!(target_pointer_width = "64") { 16 } else { 12 },
            ty: &Type::Pointer(&Type::Opaque),
        },
    ],
);
pub const cl_mem_migration_flags: Type = Type::named::<api::MemMigrationFlags>();
pub const cl_mem_migration_flags_ext: Type = Type::named::<api::MemMigrationFlagsExt>();
pub const cl_mem_object_type: Type = Type::named::<api::MemObjectType>();
pub const cl_mem_properties: Type = Type::named::<api::MemProperties>();
pub const cl_mem_properties_intel: Type = Type::named::<api::MemPropertiesIntel>();
pub const cl_mipmap_filter_mode_img: Type = Type::named::<api::MipmapFilterModeImg>();
pub const cl_motion_estimation_desc_intel: Type = Type::Struct(
    16,
    &[
        Member {
            name: "mb_block_type",
            offset: 0,
            ty: &types::cl_uint,
        },
        Member {
            name: "subpixel_mode",
            offset: 4,
            ty: &types::cl_uint,
        },
        Member {
            name: "sad_adjust_mode",
            offset: 8,
            ty: &types::cl_uint,
        },
        Member {
            name: "search_path_type",
            offset: 12,
            ty: &types::cl_uint,
        },
    ],
);
pub const cl_mutable_command_info_khr: Type = Type::named::<
    api::MutableCommandInfoKhr,
>();
pub const cl_mutable_command_khr: Type = Type::Handle("cl_mutable_command_khr");
pub const cl_mutable_dispatch_arg_khr: Type = Type::Struct(
    if cfg!(target_pointer_width = "64") { 24 } else { 12 },
    &[
        Member {
            name: "arg_index",
            offset: 0,
            ty: &types::cl_uint,
        },
        Member {
            name: "arg_size",
            offset: if cfg!(target_pointer_width = "64") { 8 } else { 4 },
            ty: &types::size_t,
        },
        Member {
            name: "arg_value",
            offset: if cfg!(target_pointer_width = "64") { 16 } else { 8 },
            ty: &Type::Pointer(&Type::Opaque),
        },
    ],
);
pub const cl_mutable_dispatch_asserts_khr: Type = Type::named::<
    api::MutableDispatchAssertsKhr,
>();
pub const cl_mutable_dispatch_config_khr: Type = Type::Struct(
    if cfg!(target_pointer_width = "64") { 72 } else { 44 },
    &[
        Member {
            name: "command",
            offset: 0,
            ty: &types::cl_mutable_command_khr,
        },
        Member {
            name: "num_args",
            offset: if cfg!(target_pointer_width = "64") { 8 } else { 4 },
            ty: &types::cl_uint,
        },
        Member {
            name: "num_svm_args",
            offset: if cfg!(target_pointer_width = "64") { 12 } else { 8 },
            ty: &types::cl_uint,
        },
        Member {
            name: "num_exec_infos",
            offset: if cfg!(target_pointer_width = "64") { 16 } else { 12 },
            ty: &types::cl_uint,
        },
        Member {
            name: "work_dim",
            offset: if cfg!(target_pointer_width = "64") { 20 } else { 16 },
            ty: &types::cl_uint,
        },
        Member {
            name: "arg_list",
            offset: if cfg!(target_pointer_width = "64") { 24 } else { 20 },
            ty: &Type::Pointer(&Type::Opaque),
        },
        Member {
            name: "arg_svm_list",
            offset: if cfg!(target_pointer_width = "64") { 32 } else { 24 },
            ty: &Type::Pointer(&Type::Opaque),
        },
        Member {
            name: "exec_info_list",
            offset: if cfg!(target_pointer_width = "64") { 40 } else { 28 },
            ty: &Type::Pointer(&Type::Opaque),
        },
        Member {
            name: "global_work_offset",
            offset: if cfg!(target_pointer_width = "64") { 48 } else { 32 },
            ty: &Type::Pointer(&Type::Opaque),
        },
        Member {
            name: "global_work_size",
            offset: if cfg!(target_pointer_width = "64") { 56 } else { 36 },
            ty: &Type::Pointer(&Type::Opaque),
        },
        Member {
            name: "local_work_size",
            offset: if cfg!(target_pointer_width = "64") { 64 } else { 40 },
            ty: &Type::Pointer(&Type::Opaque),
        },
    ],
);
pub const cl_mutable_dispatch_exec_info_khr: Type = Type::Struct(
    if cfg!(target_pointer_width = "64") { 24 } else { 12 },
    &[
        Member {
            name: "param_name",
            offset: 0,
            ty: &types::cl_uint,
        },
        Member {
            name: "param_value_size",
            offset: if cfg!(target_pointer_width = "64") { 8 } else { 4 },
            ty: &types::size_t,
        },
        Member {
            name: "param_value",
            offset: if cfg!(target_pointer_width = "64") { 16 } else { 8 },
            ty: &Type::Pointer(&Type::Opaque),
        },
    ],
);
pub const cl_mutable_dispatch_fields_khr: Type = Type::named::<
    api::MutableDispatchFieldsKhr,
>();
pub const cl_name_version: Type = Type::Struct(
    68,
    &[
        Member {
            name: "version",
            offset: 0,
            ty: &types::cl_version,
        },
        Member {
            name: "name",
            offset: 4,
            ty: &Type::Array(&types::char, 64),
        },
    ],
);
pub const cl_name_version_khr: Type = Type::Struct(
    68,
    &[
        Member {
            name: "version",
            offset: 0,
            ty: &types::cl_version_khr,
        },
        Member {
            name: "name",
            offset: 4,
            ty: &Type::Array(&types::char, 64),
        },
    ],
);
pub const cl_perf_hint_qcom: Type = Type::named::<api::PerfHintQcom>();
pub const cl_pipe_info: Type = Type::named::<api::PipeInfo>();
pub const cl_pipe_properties: Type = Type::Signed(
    if cfg!(target_pointer_width = "64") { 8 } else { 4 },
);
pub const cl_platform_command_buffer_capabilities_khr: Type = Type::named::<
    api::PlatformCommandBufferCapabilitiesKhr,
>();
pub const cl_platform_id: Type = Type::Handle("cl_platform_id");
pub const cl_platform_info: Type = Type::named::<api::PlatformInfo>();
pub const cl_profiling_info: Type = Type::named::<api::ProfilingInfo>();
pub const cl_program: Type = Type::Handle("cl_program");
pub const cl_program_binary_type: Type = Type::named::<api::ProgramBinaryType>();
pub const cl_program_build_info: Type = Type::named::<api::ProgramBuildInfo>();
pub const cl_program_info: Type = Type::named::<api::ProgramInfo>();
pub const cl_properties: Type = Type::Unsigned(8);
pub const cl_queue_family_properties_intel: Type = Type::Struct(
    if align_of::<u64>() == 4 { 84 } else { 88 },
    &[
        Member {
            name: "properties",
            offset: 0,
            ty: &types::cl_command_queue_properties,
        },
        Member {
            name: "capabilities",
            offset: 8,
            ty: &types::cl_command_queue_capabilities_intel,
        },
        Member {
            name: "count",
            offset: 16,
            ty: &types::cl_uint,
        },
        Member {
            name: "name",
            offset: 20,
            ty: &Type::Array(&types::char, 64),
        },
    ],
);
pub const cl_queue_priority_khr: Type = Type::named::<api::QueuePriorityKhr>();
pub const cl_queue_properties: Type = Type::named::<api::QueueProperties>();
pub const cl_queue_properties_khr: Type = Type::Unsigned(8);
pub const cl_queue_throttle_khr: Type = Type::named::<api::QueueThrottleKhr>();
pub const cl_sampler: Type = Type::Handle("cl_sampler");
pub const cl_sampler_info: Type = Type::named::<api::SamplerInfo>();
pub const cl_sampler_properties: Type = Type::named::<api::SamplerProperties>();
pub const cl_semaphore_info_khr: Type = Type::named::<api::SemaphoreInfoKhr>();
pub const cl_semaphore_khr: Type = Type::Handle("cl_semaphore_khr");
pub const cl_semaphore_payload_khr: Type = Type::Unsigned(8);
pub const cl_semaphore_properties_khr: Type = Type::named::<
    api::SemaphorePropertiesKhr,
>();
pub const cl_semaphore_reimport_properties_khr: Type = Type::Unsigned(8);
pub const cl_semaphore_type_khr: Type = Type::named::<api::SemaphoreTypeKhr>();
pub const cl_short: Type = Type::Signed(2);
pub const cl_short16: Type = Type::Opaque;
pub const cl_short2: Type = Type::Opaque;
pub const cl_short3: Type = Type::Opaque;
pub const cl_short4: Type = Type::Opaque;
pub const cl_short8: Type = Type::Opaque;
pub const cl_svm_alloc_access_flags_khr: Type = Type::named::<
    api::SvmAllocAccessFlagsKhr,
>();
pub const cl_svm_alloc_properties_khr: Type = Type::named::<
    api::SvmAllocPropertiesKhr,
>();
pub const cl_svm_capabilities_khr: Type = Type::named::<api::SvmCapabilitiesKhr>();
pub const cl_svm_free_flags_khr: Type = Type::named::<api::SvmFreeFlagsKhr>();
pub const cl_svm_free_properties_khr: Type = Type::Unsigned(8);
pub const cl_svm_mem_flags: Type = Type::named::<api::SvmMemFlags>();
pub const cl_svm_mem_flags_arm: Type = Type::named::<api::SvmMemFlagsArm>();
pub const cl_svm_pointer_info_khr: Type = Type::named::<api::SvmPointerInfoKhr>();
pub const cl_sync_point_khr: Type = Type::Unsigned(4);
pub const cl_uchar: Type = Type::Unsigned(1);
pub const cl_uchar16: Type = Type::Opaque;
pub const cl_uchar2: Type = Type::Opaque;
pub const cl_uchar3: Type = Type::Opaque;
pub const cl_uchar4: Type = Type::Opaque;
pub const cl_uchar8: Type = Type::Opaque;
pub const cl_uint: Type = Type::Unsigned(4);
pub const cl_uint16: Type = Type::Opaque;
pub const cl_uint2: Type = Type::Opaque;
pub const cl_uint3: Type = Type::Opaque;
pub const cl_uint4: Type = Type::Opaque;
pub const cl_uint8: Type = Type::Opaque;
pub const cl_ulong: Type = Type::Unsigned(8);
pub const cl_ulong16: Type = Type::Opaque;
pub const cl_ulong2: Type = Type::Opaque;
pub const cl_ulong3: Type = Type::Opaque;
pub const cl_ulong4: Type = Type::Opaque;
pub const cl_ulong8: Type = Type::Opaque;
pub const cl_unified_shared_memory_type_intel: Type = Type::named::<
    api::UnifiedSharedMemoryTypeIntel,
>();
pub const cl_ushort: Type = Type::Unsigned(2);
pub const cl_ushort16: Type = Type::Opaque;
pub const cl_ushort2: Type = Type::Opaque;
pub const cl_ushort3: Type = Type::Opaque;
pub const cl_ushort4: Type = Type::Opaque;
pub const cl_ushort8: Type = Type::Opaque;
pub const cl_va_api_device_set_intel: Type = Type::named::<api::VaApiDeviceSetIntel>();
pub const cl_va_api_device_source_intel: Type = Type::named::<
    api::VaApiDeviceSourceIntel,
>();
pub const cl_version: Type = Type::Version;
pub const cl_version_khr: Type = Type::Version;
pub const command_termination_reason_arm: Type = Type::named::<
    api::CommandTerminationReasonArm,
>();
pub const double: Type = Type::Float(8);
pub const error_code: Type = Type::named::<api::ErrorCode>();
pub const execution_status: Type = Type::named::<api::ExecutionStatus>();
pub const float: Type = Type::Float(4);
pub const int: Type = Type::Signed(4);
pub const int16_t: Type = Type::Signed(2);
pub const int32_t: Type = Type::Signed(4);
pub const int64_t: Type = Type::Signed(8);
pub const int8_t: Type = Type::Signed(1);
pub const intptr_t: Type = Type::Signed(
    if cfg!(target_pointer_width = "64") { 8 } else { 4 },
);
pub const size_t: Type = Type::Unsigned(
    if cfg!(target_pointer_width = "64") { 8 } else { 4 },
);
pub const uint16_t: Type = Type::Unsigned(2);
pub const uint32_t: Type = Type::Unsigned(4);
pub const uint64_t: Type = Type::Unsigned(8);
pub const uint8_t: Type = Type::Unsigned(1);
pub const unsigned_char: Type = Type::Unsigned(1);
pub const unsigned_int: Type = Type::Unsigned(4);
pub const void: Type = Type::Opaque;
pub const cl_accelerator_info_intel_keys: &[Key] = &[
    Key::new(16529, &types::cl_uint),
    Key::new(16530, &types::cl_context),
    Key::new(16531, &types::cl_uint),
];
pub const cl_command_buffer_info_khr_keys: &[Key] = &[
    Key::new(4756, &Type::List(&types::cl_command_queue)),
    Key::new(4757, &types::cl_uint),
    Key::new(4758, &types::cl_uint),
    Key::new(4759, &types::cl_command_buffer_state_khr),
    Key::new(4760, &Type::List(&types::cl_command_buffer_properties_khr)),
    Key::new(4761, &types::cl_context),
];
pub const cl_command_buffer_properties_khr_keys: &[Key] = &[];
pub const cl_command_properties_khr_keys: &[Key] = &[];
pub const cl_command_queue_info_keys: &[Key] = &[
    Key::new(4240, &types::cl_context),
    Key::new(4241, &types::cl_device_id),
    Key::new(4242, &types::cl_uint),
    Key::new(4243, &types::cl_command_queue_properties),
    Key::new(4244, &types::cl_uint),
    Key::new(4245, &types::cl_command_queue),
    Key::new(4248, &Type::List(&types::cl_queue_properties)),
];
pub const cl_context_info_keys: &[Key] = &[
    Key::new(4224, &types::cl_uint),
    Key::new(4225, &Type::List(&types::cl_device_id)),
    Key::new(4226, &Type::List(&types::cl_context_properties)),
    Key::new(4227, &types::cl_uint),
    Key::new(16428, &types::cl_bool),
    Key::new(16429, &types::cl_bool),
];
pub const cl_context_properties_keys: &[Key] = &[];
pub const cl_device_info_keys: &[Key] = &[
    Key::new(4096, &types::cl_device_type),
    Key::new(4097, &types::cl_uint),
    Key::new(4098, &types::cl_uint),
    Key::new(4099, &types::cl_uint),
    Key::new(4100, &types::size_t),
    Key::new(4101, &Type::List(&types::size_t)),
    Key::new(4102, &types::cl_uint),
    Key::new(4103, &types::cl_uint),
    Key::new(4104, &types::cl_uint),
    Key::new(4105, &types::cl_uint),
    Key::new(4106, &types::cl_uint),
    Key::new(4107, &types::cl_uint),
    Key::new(4108, &types::cl_uint),
    Key::new(4109, &types::cl_uint),
    Key::new(4110, &types::cl_uint),
    Key::new(4111, &types::cl_uint),
    Key::new(4112, &types::cl_ulong),
    Key::new(4113, &types::size_t),
    Key::new(4114, &types::size_t),
    Key::new(4115, &types::size_t),
    Key::new(4116, &types::size_t),
    Key::new(4117, &types::size_t),
    Key::new(4118, &types::cl_bool),
    Key::new(4119, &types::size_t),
    Key::new(4120, &types::cl_uint),
    Key::new(4121, &types::cl_uint),
    Key::new(4122, &types::cl_uint),
    Key::new(4123, &types::cl_device_fp_config),
    Key::new(4124, &types::cl_device_mem_cache_type),
    Key::new(4125, &types::cl_uint),
    Key::new(4126, &types::cl_ulong),
    Key::new(4127, &types::cl_ulong),
    Key::new(4128, &types::cl_ulong),
    Key::new(4129, &types::cl_uint),
    Key::new(4130, &types::cl_device_local_mem_type),
    Key::new(4131, &types::cl_ulong),
    Key::new(4132, &types::cl_bool),
    Key::new(4133, &types::size_t),
    Key::new(4134, &types::cl_bool),
    Key::new(4135, &types::cl_bool),
    Key::new(4136, &types::cl_bool),
    Key::new(4137, &types::cl_device_exec_capabilities),
    Key::new(4138, &types::cl_command_queue_properties),
    Key::new(4139, &Type::List(&types::char)),
    Key::new(4140, &Type::List(&types::char)),
    Key::new(4141, &Type::List(&types::char)),
    Key::new(4142, &Type::List(&types::char)),
    Key::new(4143, &Type::List(&types::char)),
    Key::new(4144, &Type::List(&types::char)),
    Key::new(4145, &types::cl_platform_id),
    Key::new(4146, &types::cl_device_fp_config),
    Key::new(4147, &types::cl_device_fp_config),
    Key::new(4148, &types::cl_uint),
    Key::new(4149, &types::cl_bool),
    Key::new(4150, &types::cl_uint),
    Key::new(4151, &types::cl_uint),
    Key::new(4152, &types::cl_uint),
    Key::new(4153, &types::cl_uint),
    Key::new(4154, &types::cl_uint),
    Key::new(4155, &types::cl_uint),
    Key::new(4156, &types::cl_uint),
    Key::new(4157, &Type::List(&types::char)),
    Key::new(4158, &types::cl_bool),
    Key::new(4159, &Type::List(&types::char)),
    Key::new(4160, &types::size_t),
    Key::new(4161, &types::size_t),
    Key::new(4162, &types::cl_device_id),
    Key::new(4163, &types::cl_uint),
    Key::new(4164, &Type::List(&types::cl_device_partition_property)),
    Key::new(4165, &types::cl_device_affinity_domain),
    Key::new(4166, &Type::List(&types::cl_device_partition_property)),
    Key::new(4167, &types::cl_uint),
    Key::new(4168, &types::cl_bool),
    Key::new(4169, &types::size_t),
    Key::new(4170, &types::cl_uint),
    Key::new(4171, &types::cl_uint),
    Key::new(4172, &types::cl_uint),
    Key::new(4173, &types::size_t),
    Key::new(4174, &types::cl_command_queue_properties),
    Key::new(4175, &types::cl_uint),
    Key::new(4176, &types::cl_uint),
    Key::new(4177, &types::cl_uint),
    Key::new(4178, &types::cl_uint),
    Key::new(4179, &types::cl_device_svm_capabilities),
    Key::new(4180, &types::size_t),
    Key::new(4181, &types::cl_uint),
    Key::new(4182, &types::cl_uint),
    Key::new(4183, &types::cl_uint),
    Key::new(4184, &types::cl_uint),
    Key::new(4185, &types::cl_uint),
    Key::new(4186, &types::cl_uint),
    Key::new(4187, &Type::List(&types::char)),
    Key::new(4188, &types::cl_uint),
    Key::new(4189, &types::cl_bool),
    Key::new(4190, &types::cl_version_khr),
    Key::new(4191, &types::cl_version_khr),
    Key::new(4192, &Type::List(&types::cl_name_version_khr)),
    Key::new(4193, &Type::List(&types::cl_name_version_khr)),
    Key::new(4194, &Type::List(&types::cl_name_version_khr)),
    Key::new(4195, &types::cl_device_atomic_capabilities),
    Key::new(4196, &types::cl_device_atomic_capabilities),
    Key::new(4197, &types::cl_bool),
    Key::new(4198, &Type::List(&types::cl_name_version)),
    Key::new(4199, &types::size_t),
    Key::new(4200, &types::cl_bool),
    Key::new(4201, &types::cl_bool),
    Key::new(4202, &Type::Array(&types::cl_uchar, 16)),
    Key::new(4203, &Type::Array(&types::cl_uchar, 16)),
    Key::new(4204, &types::cl_bool),
    Key::new(4205, &Type::Array(&types::cl_uchar, 8)),
    Key::new(4206, &types::cl_uint),
    Key::new(4207, &Type::List(&types::cl_name_version)),
    Key::new(4208, &types::cl_device_device_enqueue_capabilities),
    Key::new(4209, &types::cl_bool),
    Key::new(4210, &Type::List(&types::char)),
    Key::new(4211, &types::cl_device_integer_dot_product_capabilities_khr),
    Key::new(4212, &types::cl_device_integer_dot_product_acceleration_properties_khr),
    Key::new(4213, &types::cl_device_integer_dot_product_acceleration_properties_khr),
    Key::new(4214, &types::cl_device_kernel_clock_capabilities_khr),
    Key::new(4762, &types::cl_command_queue_properties),
    Key::new(4777, &types::cl_device_command_buffer_capabilities_khr),
    Key::new(4778, &types::cl_command_queue_properties),
    Key::new(4779, &types::cl_uint),
    Key::new(4780, &Type::List(&types::cl_device_id)),
    Key::new(4784, &types::cl_mutable_dispatch_fields_khr),
    Key::new(4793, &Type::List(&Type::Pointer(&types::char))),
    Key::new(4794, &Type::List(&Type::Pointer(&types::char))),
    Key::new(4795, &Type::List(&types::cl_uint)),
    Key::new(8241, &types::cl_device_terminate_capability_khr),
    Key::new(8245, &types::cl_uint),
    Key::new(8268, &Type::List(&types::cl_semaphore_type_khr)),
    Key::new(8269, &Type::List(&types::cl_external_semaphore_handle_type_khr)),
    Key::new(8270, &Type::List(&types::cl_external_semaphore_handle_type_khr)),
    Key::new(8271, &Type::List(&types::cl_external_memory_handle_type_khr)),
    Key::new(8274, &Type::List(&types::cl_external_memory_handle_type_khr)),
    Key::new(16384, &types::cl_uint),
    Key::new(16385, &types::cl_uint),
    Key::new(16386, &types::cl_uint),
    Key::new(16387, &types::cl_uint),
    Key::new(16388, &types::cl_bool),
    Key::new(16389, &types::cl_bool),
    Key::new(16390, &types::cl_bool),
    Key::new(16468, &types::cl_device_id),
    Key::new(16469, &Type::List(&types::cl_device_partition_property_ext)),
    Key::new(16470, &Type::List(&types::cl_device_partition_property_ext)),
    Key::new(16471, &types::cl_uint),
    Key::new(16472, &Type::List(&types::cl_device_partition_property_ext)),
    Key::new(16510, &types::cl_uint),
    Key::new(16575, &types::cl_ulong),
    Key::new(16600, &types::cl_mem_alloc_flags_img),
    Key::new(16602, &types::cl_device_svm_capabilities),
    Key::new(16603, &types::cl_device_device_enqueue_capabilities),
    Key::new(16604, &types::cl_ulong),
    Key::new(16608, &Type::List(&types::char)),
    Key::new(16644, &Type::List(&types::cl_uint)),
    Key::new(16645, &types::cl_uint),
    Key::new(16648, &Type::List(&types::size_t)),
    Key::new(16651, &types::cl_uint),
    Key::new(16652, &types::cl_bool),
    Key::new(16653, &types::cl_bool),
    Key::new(16655, &types::cl_device_pci_bus_info_khr),
    Key::new(16766, &types::size_t),
    Key::new(16767, &types::size_t),
    Key::new(16779, &Type::List(&types::cl_queue_family_properties_intel)),
    Key::new(16784, &types::cl_device_unified_shared_memory_capabilities_intel),
    Key::new(16785, &types::cl_device_unified_shared_memory_capabilities_intel),
    Key::new(16786, &types::cl_device_unified_shared_memory_capabilities_intel),
    Key::new(16787, &types::cl_device_unified_shared_memory_capabilities_intel),
    Key::new(16788, &types::cl_device_unified_shared_memory_capabilities_intel),
    Key::new(16864, &types::cl_uint),
    Key::new(16868, &types::cl_device_scheduling_controls_capabilities_arm),
    Key::new(16874, &types::cl_uint),
    Key::new(16875, &Type::List(&types::cl_int)),
    Key::new(16878, &types::cl_device_controlled_termination_capabilities_arm),
    Key::new(16944, &types::cl_version),
    Key::new(16945, &types::cl_device_fp_atomic_capabilities_ext),
    Key::new(16946, &types::cl_device_fp_atomic_capabilities_ext),
    Key::new(16947, &types::cl_device_fp_atomic_capabilities_ext),
    Key::new(16976, &types::cl_version),
    Key::new(16977, &types::cl_uint),
    Key::new(16978, &types::cl_uint),
    Key::new(16979, &types::cl_uint),
    Key::new(16980, &types::cl_uint),
    Key::new(16981, &types::cl_uint),
    Key::new(16982, &types::cl_device_feature_capabilities_intel),
];
pub const cl_device_partition_property_keys: &[Key] = &[
    Key {
        list_end: Some(0),
        ..Key::new(4231, &Type::Opaque)
    },
    Key {
        list_end: Some(18446744073709551615),
        ..Key::new(16466, &Type::Opaque)
    },
];
pub const cl_device_partition_property_ext_keys: &[Key] = &[
    Key {
        list_end: Some(0),
        ..Key::new(16465, &Type::Opaque)
    },
    Key {
        list_end: Some(18446744073709551615),
        ..Key::new(16466, &Type::Opaque)
    },
];
pub const cl_egl_image_properties_khr_keys: &[Key] = &[];
pub const cl_event_info_keys: &[Key] = &[
    Key::new(4560, &types::cl_command_queue),
    Key::new(4561, &types::cl_command_type),
    Key::new(4562, &types::cl_uint),
    Key::new(4563, &types::execution_status),
    Key::new(4564, &types::cl_context),
    Key::new(16877, &types::command_termination_reason_arm),
];
pub const cl_gl_context_info_keys: &[Key] = &[
    Key::new(8198, &types::cl_device_id),
    Key::new(8199, &Type::List(&types::cl_device_id)),
];
pub const cl_gl_texture_info_keys: &[Key] = &[
    Key::new(8196, &types::cl_GLenum),
    Key::new(8197, &types::cl_GLint),
    Key::new(8210, &types::cl_GLint),
];
pub const cl_icdl_info_keys: &[Key] = &[
    Key::new(1, &Type::List(&types::char)),
    Key::new(2, &Type::List(&types::char)),
    Key::new(3, &Type::List(&types::char)),
    Key::new(4, &Type::List(&types::char)),
];
pub const cl_image_info_keys: &[Key] = &[
    Key::new(4368, &types::cl_image_format),
    Key::new(4369, &types::size_t),
    Key::new(4370, &types::size_t),
    Key::new(4371, &types::size_t),
    Key::new(4372, &types::size_t),
    Key::new(4373, &types::size_t),
    Key::new(4374, &types::size_t),
    Key::new(4375, &types::size_t),
    Key::new(4376, &types::cl_mem),
    Key::new(4377, &types::cl_uint),
    Key::new(4378, &types::cl_uint),
    Key::new(8234, &types::cl_uint),
    Key::new(16406, &types::cl_uint),
    Key::new(16415, &types::cl_uint),
    Key::new(16501, &types::UINT),
    Key::new(16537, &types::cl_uint),
];
pub const cl_image_pitch_info_qcom_keys: &[Key] = &[
    Key::new(16546, &types::cl_uint),
    Key::new(16547, &types::cl_uint),
];
pub const cl_image_requirements_info_ext_keys: &[Key] = &[
    Key::new(4752, &types::size_t),
    Key::new(4753, &types::size_t),
    Key::new(4754, &types::size_t),
    Key::new(4786, &types::size_t),
    Key::new(4787, &types::cl_uint),
    Key::new(4788, &types::cl_uint),
    Key::new(4789, &types::cl_uint),
    Key::new(4790, &types::cl_uint),
];
pub const cl_import_properties_arm_keys: &[Key] = &[];
pub const cl_kernel_arg_info_keys: &[Key] = &[
    Key::new(4502, &types::cl_kernel_arg_address_qualifier),
    Key::new(4503, &types::cl_kernel_arg_access_qualifier),
    Key::new(4504, &Type::List(&types::char)),
    Key::new(4505, &types::cl_kernel_arg_type_qualifier),
    Key::new(4506, &Type::List(&types::char)),
];
pub const cl_kernel_info_keys: &[Key] = &[
    Key::new(4496, &Type::List(&types::char)),
    Key::new(4497, &types::cl_uint),
    Key::new(4498, &types::cl_uint),
    Key::new(4499, &types::cl_context),
    Key::new(4500, &types::cl_program),
    Key::new(4501, &Type::List(&types::char)),
    Key::new(16873, &types::cl_uint),
];
pub const cl_kernel_sub_group_info_keys: &[Key] = &[
    Key::new(4536, &Type::List(&types::size_t)),
    Key::new(4537, &types::size_t),
    Key::new(4538, &types::size_t),
    Key::new(8243, &types::size_t),
    Key::new(8244, &types::size_t),
    Key::new(16650, &types::size_t),
];
pub const cl_kernel_work_group_info_keys: &[Key] = &[
    Key::new(4528, &types::size_t),
    Key::new(4529, &Type::Array(&types::size_t, 3)),
    Key::new(4530, &types::cl_ulong),
    Key::new(4531, &types::size_t),
    Key::new(4532, &types::cl_ulong),
    Key::new(4533, &Type::Array(&types::size_t, 3)),
    Key::new(16649, &types::cl_ulong),
    Key::new(16986, &Type::List(&types::cl_kernel_allocation_info_intel)),
];
pub const cl_layer_info_keys: &[Key] = &[
    Key::new(16960, &types::cl_layer_api_version),
    Key::new(16961, &Type::List(&types::char)),
];
pub const cl_mem_info_keys: &[Key] = &[
    Key::new(4352, &types::cl_mem_object_type),
    Key::new(4353, &types::cl_mem_flags),
    Key::new(4354, &types::size_t),
    Key::new(4355, &Type::Pointer(&types::void)),
    Key::new(4356, &types::cl_uint),
    Key::new(4357, &types::cl_uint),
    Key::new(4358, &types::cl_context),
    Key::new(4359, &types::cl_mem),
    Key::new(4360, &types::size_t),
    Key::new(4361, &types::cl_bool),
    Key::new(4362, &Type::List(&types::cl_mem_properties)),
    Key::new(8232, &types::cl_dx9_media_adapter_type_khr),
    Key::new(8233, &types::cl_dx9_surface_info_khr),
    Key::new(16405, &Type::Pointer(&types::ID3D10Resource)),
    Key::new(16414, &Type::Pointer(&types::ID3D11Resource)),
    Key::new(16423, &Type::Pointer(&types::IDirect3DResource9)),
    Key::new(16500, &types::HANDLE),
    Key::new(16536, &Type::Pointer(&types::VASurfaceID)),
    Key::new(20481, &Type::List(&types::cl_mem_device_address_ext)),
];
pub const cl_mem_info_intel_keys: &[Key] = &[
    Key::new(16789, &types::cl_mem_alloc_flags_intel),
    Key::new(16794, &types::cl_unified_shared_memory_type_intel),
    Key::new(16795, &Type::Pointer(&types::void)),
    Key::new(16796, &types::size_t),
    Key::new(16797, &types::cl_device_id),
    Key::new(16798, &types::cl_uint),
];
pub const cl_mem_properties_keys: &[Key] = &[
    Key {
        list_end: Some(0),
        ..Key::new(8273, &Type::Opaque)
    },
];
pub const cl_mem_properties_intel_keys: &[Key] = &[
    Key::new(16789, &types::cl_mem_alloc_flags_intel),
    Key::new(16798, &types::cl_uint),
];
pub const cl_mutable_command_info_khr_keys: &[Key] = &[
    Key::new(4768, &types::cl_command_queue),
    Key::new(4769, &types::cl_command_buffer_khr),
    Key::new(4770, &Type::List(&types::cl_command_properties_khr)),
    Key::new(4771, &types::cl_kernel),
    Key::new(4772, &types::cl_uint),
    Key::new(4773, &Type::List(&types::size_t)),
    Key::new(4774, &Type::List(&types::size_t)),
    Key::new(4775, &Type::List(&types::size_t)),
    Key::new(4781, &types::cl_command_type),
];
pub const cl_pipe_info_keys: &[Key] = &[
    Key::new(4384, &types::cl_uint),
    Key::new(4385, &types::cl_uint),
    Key::new(4386, &Type::List(&types::cl_pipe_properties)),
];
pub const cl_platform_info_keys: &[Key] = &[
    Key::new(2304, &Type::List(&types::char)),
    Key::new(2305, &Type::List(&types::char)),
    Key::new(2306, &Type::List(&types::char)),
    Key::new(2307, &Type::List(&types::char)),
    Key::new(2308, &Type::List(&types::char)),
    Key::new(2309, &types::cl_ulong),
    Key::new(2310, &types::cl_version_khr),
    Key::new(2311, &Type::List(&types::cl_name_version_khr)),
    Key::new(2312, &types::cl_platform_command_buffer_capabilities_khr),
    Key::new(2336, &Type::List(&types::char)),
    Key::new(2337, &types::cl_bool),
    Key::new(8246, &Type::List(&types::cl_semaphore_type_khr)),
    Key::new(8247, &Type::List(&types::cl_external_semaphore_handle_type_khr)),
    Key::new(8248, &Type::List(&types::cl_external_semaphore_handle_type_khr)),
    Key::new(8260, &Type::List(&types::cl_external_memory_handle_type_khr)),
];
pub const cl_profiling_info_keys: &[Key] = &[
    Key::new(4736, &types::cl_ulong),
    Key::new(4737, &types::cl_ulong),
    Key::new(4738, &types::cl_ulong),
    Key::new(4739, &types::cl_ulong),
    Key::new(4740, &types::cl_ulong),
];
pub const cl_program_build_info_keys: &[Key] = &[
    Key::new(4481, &types::cl_build_status),
    Key::new(4482, &Type::List(&types::char)),
    Key::new(4483, &Type::List(&types::char)),
    Key::new(4484, &types::cl_program_binary_type),
    Key::new(4485, &types::size_t),
];
pub const cl_program_info_keys: &[Key] = &[
    Key::new(4448, &types::cl_uint),
    Key::new(4449, &types::cl_context),
    Key::new(4450, &types::cl_uint),
    Key::new(4451, &Type::List(&types::cl_device_id)),
    Key::new(4452, &Type::List(&types::char)),
    Key::new(4453, &Type::List(&types::size_t)),
    Key::new(4454, &Type::List(&Type::Pointer(&types::unsigned_char))),
    Key::new(4455, &types::size_t),
    Key::new(4456, &Type::List(&types::char)),
    Key::new(4458, &types::cl_bool),
    Key::new(4459, &types::cl_bool),
    Key::new(16918, &types::size_t),
    Key::new(16919, &Type::List(&types::char)),
];
pub const cl_queue_properties_keys: &[Key] = &[
    Key::new(4243, &types::cl_command_queue_properties),
    Key::new(4244, &types::cl_uint),
];
pub const cl_sampler_info_keys: &[Key] = &[
    Key::new(4432, &types::cl_uint),
    Key::new(4433, &types::cl_context),
    Key::new(4434, &types::cl_bool),
    Key::new(4435, &types::cl_addressing_mode),
    Key::new(4436, &types::cl_filter_mode),
    Key::new(4440, &Type::List(&types::cl_sampler_properties)),
];
pub const cl_sampler_properties_keys: &[Key] = &[
    Key::new(4434, &types::cl_bool),
    Key::new(4435, &types::cl_addressing_mode),
    Key::new(4436, &types::cl_filter_mode),
];
pub const cl_semaphore_info_khr_keys: &[Key] = &[
    Key::new(8249, &types::cl_context),
    Key::new(8250, &types::cl_uint),
    Key::new(8251, &Type::List(&types::cl_semaphore_properties_khr)),
    Key::new(8252, &types::cl_semaphore_payload_khr),
    Key::new(8253, &types::cl_semaphore_type_khr),
    Key::new(8255, &Type::List(&types::cl_external_semaphore_handle_type_khr)),
    Key::new(8275, &Type::List(&types::cl_device_id)),
    Key::new(8276, &Type::List(&types::cl_bool)),
];
pub const cl_semaphore_properties_khr_keys: &[Key] = &[
    Key::new(8253, &types::cl_semaphore_type_khr),
    Key {
        list_end: Some(0),
        ..Key::new(8255, &Type::Opaque)
    },
    Key {
        list_end: Some(0),
        ..Key::new(8275, &Type::Opaque)
    },
];
pub const cl_svm_alloc_properties_khr_keys: &[Key] = &[];
pub const cl_svm_pointer_info_khr_keys: &[Key] = &[];
