// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Types other than structs: `arm`.

use super::*;

/// `typedef cl_bitfield cl_device_controlled_termination_capabilities_arm;` Needs `cl_arm_controlled_kernel_termination`.
pub type cl_device_controlled_termination_capabilities_arm = cl_bitfield;

/// `typedef cl_bitfield cl_device_scheduling_controls_capabilities_arm;` Needs `cl_arm_scheduling_controls`.
pub type cl_device_scheduling_controls_capabilities_arm = cl_bitfield;

/// `typedef cl_bitfield cl_device_svm_capabilities_arm;` Needs `cl_arm_shared_virtual_memory`.
pub type cl_device_svm_capabilities_arm = cl_bitfield;

/// `typedef intptr_t cl_import_properties_arm;` Needs `cl_arm_import_memory`.
pub type cl_import_properties_arm = isize;

/// `typedef cl_uint cl_kernel_exec_info_arm;` Needs `cl_arm_shared_virtual_memory`.
pub type cl_kernel_exec_info_arm = cl_uint;

/// `typedef cl_bitfield cl_svm_mem_flags_arm;` Needs `cl_arm_shared_virtual_memory`.
pub type cl_svm_mem_flags_arm = cl_bitfield;
