// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `mem`.

use super::*;

/// The flags of a `cl_mem_alloc_flags_img`. Unknown bits are kept.
#[doc(alias = "cl_mem_alloc_flags_img")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct MemAllocFlagsImg(pub u64);

impl MemAllocFlagsImg {
    /// `CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG`. Needs `cl_img_mem_properties`.
    #[doc(alias = "CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG")]
    pub const RELAX_REQUIREMENTS_IMG: Self = Self(
        sys::CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG,
    );

    /// `CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG`. Needs `cl_img_mem_properties`.
    #[doc(alias = "CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG")]
    pub const GPU_WRITE_COMBINE_IMG: Self = Self(
        sys::CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG,
    );

    /// `CL_MEM_ALLOC_GPU_CACHED_IMG`. Needs `cl_img_mem_properties`.
    #[doc(alias = "CL_MEM_ALLOC_GPU_CACHED_IMG")]
    pub const GPU_CACHED_IMG: Self = Self(sys::CL_MEM_ALLOC_GPU_CACHED_IMG);

    /// `CL_MEM_ALLOC_CPU_LOCAL_IMG`. Needs `cl_img_mem_properties`.
    #[doc(alias = "CL_MEM_ALLOC_CPU_LOCAL_IMG")]
    pub const CPU_LOCAL_IMG: Self = Self(sys::CL_MEM_ALLOC_CPU_LOCAL_IMG);

    /// `CL_MEM_ALLOC_GPU_LOCAL_IMG`. Needs `cl_img_mem_properties`.
    #[doc(alias = "CL_MEM_ALLOC_GPU_LOCAL_IMG")]
    pub const GPU_LOCAL_IMG: Self = Self(sys::CL_MEM_ALLOC_GPU_LOCAL_IMG);

    /// `CL_MEM_ALLOC_GPU_PRIVATE_IMG`. Needs `cl_img_mem_properties`.
    #[doc(alias = "CL_MEM_ALLOC_GPU_PRIVATE_IMG")]
    pub const GPU_PRIVATE_IMG: Self = Self(sys::CL_MEM_ALLOC_GPU_PRIVATE_IMG);
}

impl Named for MemAllocFlagsImg {
    const C_TYPE: &'static str = "cl_mem_alloc_flags_img";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::RELAX_REQUIREMENTS_IMG, "CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG"),
        (Self::GPU_WRITE_COMBINE_IMG, "CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG"),
        (Self::GPU_CACHED_IMG, "CL_MEM_ALLOC_GPU_CACHED_IMG"),
        (Self::CPU_LOCAL_IMG, "CL_MEM_ALLOC_CPU_LOCAL_IMG"),
        (Self::GPU_LOCAL_IMG, "CL_MEM_ALLOC_GPU_LOCAL_IMG"),
        (Self::GPU_PRIVATE_IMG, "CL_MEM_ALLOC_GPU_PRIVATE_IMG"),
    ];
}

crate::named::flags!(MemAllocFlagsImg, u64);

/// The flags of a `cl_mem_alloc_flags_intel`. Unknown bits are kept. Needs `cl_intel_unified_shared_memory`.
#[doc(alias = "cl_mem_alloc_flags_intel")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct MemAllocFlagsIntel(pub u64);

impl MemAllocFlagsIntel {
    /// `CL_MEM_ALLOC_WRITE_COMBINED_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_MEM_ALLOC_WRITE_COMBINED_INTEL")]
    pub const WRITE_COMBINED_INTEL: Self = Self(sys::CL_MEM_ALLOC_WRITE_COMBINED_INTEL);

    /// `CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL")]
    pub const INITIAL_PLACEMENT_DEVICE_INTEL: Self = Self(
        sys::CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL,
    );

    /// `CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL")]
    pub const INITIAL_PLACEMENT_HOST_INTEL: Self = Self(
        sys::CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL,
    );
}

impl Named for MemAllocFlagsIntel {
    const C_TYPE: &'static str = "cl_mem_alloc_flags_intel";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::WRITE_COMBINED_INTEL, "CL_MEM_ALLOC_WRITE_COMBINED_INTEL"),
        (
            Self::INITIAL_PLACEMENT_DEVICE_INTEL,
            "CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL",
        ),
        (Self::INITIAL_PLACEMENT_HOST_INTEL, "CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL"),
    ];
}

crate::named::flags!(MemAllocFlagsIntel, u64);

/// The flags of a `cl_mem_flags`. Unknown bits are kept. Since OpenCL 1.0.
#[doc(alias = "cl_mem_flags")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct MemFlags(pub u64);

impl MemFlags {
    /// `CL_MEM_READ_WRITE`. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_READ_WRITE")]
    pub const READ_WRITE: Self = Self(sys::CL_MEM_READ_WRITE);

    /// `CL_MEM_WRITE_ONLY`. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_WRITE_ONLY")]
    pub const WRITE_ONLY: Self = Self(sys::CL_MEM_WRITE_ONLY);

    /// `CL_MEM_READ_ONLY`. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_READ_ONLY")]
    pub const READ_ONLY: Self = Self(sys::CL_MEM_READ_ONLY);

    /// `CL_MEM_USE_HOST_PTR`. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_USE_HOST_PTR")]
    pub const USE_HOST_PTR: Self = Self(sys::CL_MEM_USE_HOST_PTR);

    /// `CL_MEM_ALLOC_HOST_PTR`. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_ALLOC_HOST_PTR")]
    pub const ALLOC_HOST_PTR: Self = Self(sys::CL_MEM_ALLOC_HOST_PTR);

    /// `CL_MEM_COPY_HOST_PTR`. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_COPY_HOST_PTR")]
    pub const COPY_HOST_PTR: Self = Self(sys::CL_MEM_COPY_HOST_PTR);

    /// `CL_MEM_IMMUTABLE_EXT`. Needs `cl_ext_immutable_memory_objects`.
    #[doc(alias = "CL_MEM_IMMUTABLE_EXT")]
    pub const IMMUTABLE_EXT: Self = Self(sys::CL_MEM_IMMUTABLE_EXT);

    /// `CL_MEM_HOST_WRITE_ONLY`. Since OpenCL 1.2.
    #[doc(alias = "CL_MEM_HOST_WRITE_ONLY")]
    pub const HOST_WRITE_ONLY: Self = Self(sys::CL_MEM_HOST_WRITE_ONLY);

    /// `CL_MEM_HOST_READ_ONLY`. Since OpenCL 1.2.
    #[doc(alias = "CL_MEM_HOST_READ_ONLY")]
    pub const HOST_READ_ONLY: Self = Self(sys::CL_MEM_HOST_READ_ONLY);

    /// `CL_MEM_HOST_NO_ACCESS`. Since OpenCL 1.2.
    #[doc(alias = "CL_MEM_HOST_NO_ACCESS")]
    pub const HOST_NO_ACCESS: Self = Self(sys::CL_MEM_HOST_NO_ACCESS);

    /// `CL_MEM_SVM_FINE_GRAIN_BUFFER`. Since OpenCL 2.0.
    #[doc(alias = "CL_MEM_SVM_FINE_GRAIN_BUFFER")]
    pub const SVM_FINE_GRAIN_BUFFER: Self = Self(sys::CL_MEM_SVM_FINE_GRAIN_BUFFER);

    /// `CL_MEM_SVM_ATOMICS`. Since OpenCL 2.0.
    #[doc(alias = "CL_MEM_SVM_ATOMICS")]
    pub const SVM_ATOMICS: Self = Self(sys::CL_MEM_SVM_ATOMICS);

    /// `CL_MEM_KERNEL_READ_AND_WRITE`. Since OpenCL 2.0.
    #[doc(alias = "CL_MEM_KERNEL_READ_AND_WRITE")]
    pub const KERNEL_READ_AND_WRITE: Self = Self(sys::CL_MEM_KERNEL_READ_AND_WRITE);

    /// `CL_MEM_FORCE_HOST_MEMORY_INTEL`. Needs `cl_intel_mem_force_host_memory`.
    #[doc(alias = "CL_MEM_FORCE_HOST_MEMORY_INTEL")]
    pub const FORCE_HOST_MEMORY_INTEL: Self = Self(sys::CL_MEM_FORCE_HOST_MEMORY_INTEL);

    /// `CL_MEM_NO_ACCESS_INTEL`. Needs `cl_intel_planar_yuv`.
    #[doc(alias = "CL_MEM_NO_ACCESS_INTEL")]
    pub const NO_ACCESS_INTEL: Self = Self(sys::CL_MEM_NO_ACCESS_INTEL);

    /// `CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL`. Needs `cl_intel_planar_yuv`.
    #[doc(alias = "CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL")]
    pub const ACCESS_FLAGS_UNRESTRICTED_INTEL: Self = Self(
        sys::CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL,
    );

    /// `CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG`. Needs `cl_img_cached_allocations`.
    #[doc(alias = "CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG")]
    pub const USE_UNCACHED_CPU_MEMORY_IMG: Self = Self(
        sys::CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG,
    );

    /// `CL_MEM_USE_CACHED_CPU_MEMORY_IMG`. Needs `cl_img_cached_allocations`.
    #[doc(alias = "CL_MEM_USE_CACHED_CPU_MEMORY_IMG")]
    pub const USE_CACHED_CPU_MEMORY_IMG: Self = Self(
        sys::CL_MEM_USE_CACHED_CPU_MEMORY_IMG,
    );

    /// `CL_MEM_USE_GRALLOC_PTR_IMG`. Needs `cl_img_use_gralloc_ptr`.
    #[doc(alias = "CL_MEM_USE_GRALLOC_PTR_IMG")]
    pub const USE_GRALLOC_PTR_IMG: Self = Self(sys::CL_MEM_USE_GRALLOC_PTR_IMG);

    /// `CL_MEM_EXT_HOST_PTR_QCOM`. Needs `cl_qcom_ext_host_ptr`.
    #[doc(alias = "CL_MEM_EXT_HOST_PTR_QCOM")]
    pub const EXT_HOST_PTR_QCOM: Self = Self(sys::CL_MEM_EXT_HOST_PTR_QCOM);

    /// `CL_MEM_PROTECTED_ALLOC_ARM`. Needs `cl_arm_protected_memory_allocation`.
    #[doc(alias = "CL_MEM_PROTECTED_ALLOC_ARM")]
    pub const PROTECTED_ALLOC_ARM: Self = Self(sys::CL_MEM_PROTECTED_ALLOC_ARM);
}

impl Named for MemFlags {
    const C_TYPE: &'static str = "cl_mem_flags";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::READ_WRITE, "CL_MEM_READ_WRITE"),
        (Self::WRITE_ONLY, "CL_MEM_WRITE_ONLY"),
        (Self::READ_ONLY, "CL_MEM_READ_ONLY"),
        (Self::USE_HOST_PTR, "CL_MEM_USE_HOST_PTR"),
        (Self::ALLOC_HOST_PTR, "CL_MEM_ALLOC_HOST_PTR"),
        (Self::COPY_HOST_PTR, "CL_MEM_COPY_HOST_PTR"),
        (Self::IMMUTABLE_EXT, "CL_MEM_IMMUTABLE_EXT"),
        (Self::HOST_WRITE_ONLY, "CL_MEM_HOST_WRITE_ONLY"),
        (Self::HOST_READ_ONLY, "CL_MEM_HOST_READ_ONLY"),
        (Self::HOST_NO_ACCESS, "CL_MEM_HOST_NO_ACCESS"),
        (Self::SVM_FINE_GRAIN_BUFFER, "CL_MEM_SVM_FINE_GRAIN_BUFFER"),
        (Self::SVM_ATOMICS, "CL_MEM_SVM_ATOMICS"),
        (Self::KERNEL_READ_AND_WRITE, "CL_MEM_KERNEL_READ_AND_WRITE"),
        (Self::FORCE_HOST_MEMORY_INTEL, "CL_MEM_FORCE_HOST_MEMORY_INTEL"),
        (Self::NO_ACCESS_INTEL, "CL_MEM_NO_ACCESS_INTEL"),
        (
            Self::ACCESS_FLAGS_UNRESTRICTED_INTEL,
            "CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL",
        ),
        (Self::USE_UNCACHED_CPU_MEMORY_IMG, "CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG"),
        (Self::USE_CACHED_CPU_MEMORY_IMG, "CL_MEM_USE_CACHED_CPU_MEMORY_IMG"),
        (Self::USE_GRALLOC_PTR_IMG, "CL_MEM_USE_GRALLOC_PTR_IMG"),
        (Self::EXT_HOST_PTR_QCOM, "CL_MEM_EXT_HOST_PTR_QCOM"),
        (Self::PROTECTED_ALLOC_ARM, "CL_MEM_PROTECTED_ALLOC_ARM"),
    ];
}

crate::named::flags!(MemFlags, u64);

/// The flags of a `cl_mem_migration_flags`. Unknown bits are kept. Since OpenCL 1.2.
#[doc(alias = "cl_mem_migration_flags")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct MemMigrationFlags(pub u64);

impl MemMigrationFlags {
    /// `CL_MIGRATE_MEM_OBJECT_HOST`. Since OpenCL 1.2.
    #[doc(alias = "CL_MIGRATE_MEM_OBJECT_HOST")]
    pub const HOST: Self = Self(sys::CL_MIGRATE_MEM_OBJECT_HOST);

    /// `CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED`. Since OpenCL 1.2.
    #[doc(alias = "CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED")]
    pub const CONTENT_UNDEFINED: Self = Self(
        sys::CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED,
    );
}

impl Named for MemMigrationFlags {
    const C_TYPE: &'static str = "cl_mem_migration_flags";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::HOST, "CL_MIGRATE_MEM_OBJECT_HOST"),
        (Self::CONTENT_UNDEFINED, "CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED"),
    ];
}

crate::named::flags!(MemMigrationFlags, u64);

/// The flags of a `cl_mem_migration_flags_ext`. Unknown bits are kept. Needs `cl_ext_migrate_memobject`.
#[doc(alias = "cl_mem_migration_flags_ext")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct MemMigrationFlagsExt(pub u64);

impl MemMigrationFlagsExt {
    /// `CL_MIGRATE_MEM_OBJECT_HOST_EXT`. Needs `cl_ext_migrate_memobject`.
    #[doc(alias = "CL_MIGRATE_MEM_OBJECT_HOST_EXT")]
    pub const HOST_EXT: Self = Self(sys::CL_MIGRATE_MEM_OBJECT_HOST_EXT);
}

impl Named for MemMigrationFlagsExt {
    const C_TYPE: &'static str = "cl_mem_migration_flags_ext";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::HOST_EXT, "CL_MIGRATE_MEM_OBJECT_HOST_EXT"),
    ];
}

crate::named::flags!(MemMigrationFlagsExt, u64);

/// A `cl_mem_object_type`, which may hold values not named here. Since OpenCL 1.0.
#[doc(alias = "cl_mem_object_type")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct MemObjectType(pub u32);

impl MemObjectType {
    /// `CL_MEM_OBJECT_BUFFER`. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_OBJECT_BUFFER")]
    pub const BUFFER: Self = Self(sys::CL_MEM_OBJECT_BUFFER);

    /// `CL_MEM_OBJECT_IMAGE2D`. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_OBJECT_IMAGE2D")]
    pub const IMAGE2D: Self = Self(sys::CL_MEM_OBJECT_IMAGE2D);

    /// `CL_MEM_OBJECT_IMAGE3D`. Since OpenCL 1.0.
    #[doc(alias = "CL_MEM_OBJECT_IMAGE3D")]
    pub const IMAGE3D: Self = Self(sys::CL_MEM_OBJECT_IMAGE3D);

    /// `CL_MEM_OBJECT_IMAGE2D_ARRAY`. Since OpenCL 1.2.
    #[doc(alias = "CL_MEM_OBJECT_IMAGE2D_ARRAY")]
    pub const IMAGE2D_ARRAY: Self = Self(sys::CL_MEM_OBJECT_IMAGE2D_ARRAY);

    /// `CL_MEM_OBJECT_IMAGE1D`. Since OpenCL 1.2.
    #[doc(alias = "CL_MEM_OBJECT_IMAGE1D")]
    pub const IMAGE1D: Self = Self(sys::CL_MEM_OBJECT_IMAGE1D);

    /// `CL_MEM_OBJECT_IMAGE1D_ARRAY`. Since OpenCL 1.2.
    #[doc(alias = "CL_MEM_OBJECT_IMAGE1D_ARRAY")]
    pub const IMAGE1D_ARRAY: Self = Self(sys::CL_MEM_OBJECT_IMAGE1D_ARRAY);

    /// `CL_MEM_OBJECT_IMAGE1D_BUFFER`. Since OpenCL 1.2.
    #[doc(alias = "CL_MEM_OBJECT_IMAGE1D_BUFFER")]
    pub const IMAGE1D_BUFFER: Self = Self(sys::CL_MEM_OBJECT_IMAGE1D_BUFFER);

    /// `CL_MEM_OBJECT_PIPE`. Since OpenCL 2.0.
    #[doc(alias = "CL_MEM_OBJECT_PIPE")]
    pub const PIPE: Self = Self(sys::CL_MEM_OBJECT_PIPE);
}

impl Named for MemObjectType {
    const C_TYPE: &'static str = "cl_mem_object_type";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::BUFFER, "CL_MEM_OBJECT_BUFFER"),
        (Self::IMAGE2D, "CL_MEM_OBJECT_IMAGE2D"),
        (Self::IMAGE3D, "CL_MEM_OBJECT_IMAGE3D"),
        (Self::IMAGE2D_ARRAY, "CL_MEM_OBJECT_IMAGE2D_ARRAY"),
        (Self::IMAGE1D, "CL_MEM_OBJECT_IMAGE1D"),
        (Self::IMAGE1D_ARRAY, "CL_MEM_OBJECT_IMAGE1D_ARRAY"),
        (Self::IMAGE1D_BUFFER, "CL_MEM_OBJECT_IMAGE1D_BUFFER"),
        (Self::PIPE, "CL_MEM_OBJECT_PIPE"),
    ];
}

crate::named::choices!(MemObjectType, u32);

/// A `cl_mem_properties`, which may hold values not named here. Since OpenCL 3.0.
#[doc(alias = "cl_mem_properties")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct MemProperties(pub u64);

impl MemProperties {
    /// `CL_MEM_DEVICE_HANDLE_LIST_END_KHR`. Needs `cl_khr_external_memory`.
    #[doc(alias = "CL_MEM_DEVICE_HANDLE_LIST_END_KHR")]
    pub const DEVICE_HANDLE_LIST_END_KHR: Self = Self(
        sys::CL_MEM_DEVICE_HANDLE_LIST_END_KHR,
    );

    /// `CL_MEM_DEVICE_HANDLE_LIST_KHR`. Needs `cl_khr_external_memory`.
    #[doc(alias = "CL_MEM_DEVICE_HANDLE_LIST_KHR")]
    pub const DEVICE_HANDLE_LIST_KHR: Self = Self(sys::CL_MEM_DEVICE_HANDLE_LIST_KHR);

    /// `CL_MEM_ALLOC_FLAGS_IMG`. Needs `cl_img_mem_properties`.
    #[doc(alias = "CL_MEM_ALLOC_FLAGS_IMG")]
    pub const ALLOC_FLAGS_IMG: Self = Self(sys::CL_MEM_ALLOC_FLAGS_IMG);

    /// `CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL`. Needs `cl_intel_create_mem_object_properties`.
    #[doc(alias = "CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL")]
    pub const LOCALLY_UNCACHED_RESOURCE_INTEL: Self = Self(
        sys::CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL,
    );

    /// `CL_MEM_DEVICE_ID_INTEL`. Needs `cl_intel_create_mem_object_properties`.
    #[doc(alias = "CL_MEM_DEVICE_ID_INTEL")]
    pub const DEVICE_ID_INTEL: Self = Self(sys::CL_MEM_DEVICE_ID_INTEL);

    /// `CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT`. Needs `cl_ext_buffer_device_address`.
    #[doc(alias = "CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT")]
    pub const DEVICE_PRIVATE_ADDRESS_EXT: Self = Self(
        sys::CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT,
    );
}

impl Named for MemProperties {
    const C_TYPE: &'static str = "cl_mem_properties";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::DEVICE_HANDLE_LIST_END_KHR, "CL_MEM_DEVICE_HANDLE_LIST_END_KHR"),
        (Self::DEVICE_HANDLE_LIST_KHR, "CL_MEM_DEVICE_HANDLE_LIST_KHR"),
        (Self::ALLOC_FLAGS_IMG, "CL_MEM_ALLOC_FLAGS_IMG"),
        (
            Self::LOCALLY_UNCACHED_RESOURCE_INTEL,
            "CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL",
        ),
        (Self::DEVICE_ID_INTEL, "CL_MEM_DEVICE_ID_INTEL"),
        (Self::DEVICE_PRIVATE_ADDRESS_EXT, "CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT"),
    ];
}

crate::named::choices!(MemProperties, u64);

/// A `cl_mem_properties_intel`, which may hold values not named here. Needs `cl_intel_create_buffer_with_properties`, `cl_intel_unified_shared_memory`.
#[doc(alias = "cl_mem_properties_intel")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct MemPropertiesIntel(pub u64);

impl MemPropertiesIntel {
    /// `CL_MEM_ALLOC_FLAGS_INTEL`. Needs `cl_intel_unified_shared_memory`.
    #[doc(alias = "CL_MEM_ALLOC_FLAGS_INTEL")]
    pub const ALLOC_FLAGS_INTEL: Self = Self(sys::CL_MEM_ALLOC_FLAGS_INTEL);

    /// `CL_MEM_ALLOC_BUFFER_LOCATION_INTEL`. Needs `cl_intel_mem_alloc_buffer_location`.
    #[doc(alias = "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL")]
    pub const ALLOC_BUFFER_LOCATION_INTEL: Self = Self(
        sys::CL_MEM_ALLOC_BUFFER_LOCATION_INTEL,
    );

    /// `CL_MEM_CHANNEL_INTEL`. Needs `cl_intel_mem_channel_property`.
    #[doc(alias = "CL_MEM_CHANNEL_INTEL")]
    pub const CHANNEL_INTEL: Self = Self(sys::CL_MEM_CHANNEL_INTEL);
}

impl Named for MemPropertiesIntel {
    const C_TYPE: &'static str = "cl_mem_properties_intel";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::ALLOC_FLAGS_INTEL, "CL_MEM_ALLOC_FLAGS_INTEL"),
        (Self::ALLOC_BUFFER_LOCATION_INTEL, "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL"),
        (Self::CHANNEL_INTEL, "CL_MEM_CHANNEL_INTEL"),
    ];
}

crate::named::choices!(MemPropertiesIntel, u64);
