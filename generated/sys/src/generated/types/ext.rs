// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Types other than structs: `ext`.

use super::*;

/// `typedef cl_bitfield cl_device_fp_atomic_capabilities_ext;` Needs `cl_ext_float_atomics`.
pub type cl_device_fp_atomic_capabilities_ext = cl_bitfield;

/// `typedef cl_ulong cl_device_partition_property_ext;` Needs `cl_ext_device_fission`.
pub type cl_device_partition_property_ext = cl_ulong;

/// `typedef cl_uint cl_image_requirements_info_ext;` Needs `cl_ext_image_requirements_info`.
pub type cl_image_requirements_info_ext = cl_uint;

/// `typedef cl_ulong cl_mem_device_address_ext;` Needs `cl_ext_buffer_device_address`.
pub type cl_mem_device_address_ext = cl_ulong;

/// `typedef cl_bitfield cl_mem_migration_flags_ext;` Needs `cl_ext_migrate_memobject`.
pub type cl_mem_migration_flags_ext = cl_bitfield;
