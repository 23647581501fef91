// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Structs.

#![allow(unused_imports)]
mod struct_cl_buffer_region;
mod struct_cl_device_integer_dot_product_acceleration_properties;
mod struct_cl_device_integer_dot_product_acceleration_properties_khr;
mod struct_cl_device_pci_bus_info_khr;
mod struct_cl_dx9_surface_info_khr;
mod struct_cl_image_desc;
mod struct_cl_image_format;
mod struct_cl_kernel_allocation_info_intel;
mod struct_cl_mem_android_native_buffer_host_ptr;
mod struct_cl_mem_ext_host_ptr;
mod struct_cl_mem_ion_host_ptr;
mod struct_cl_motion_estimation_desc_intel;
mod struct_cl_mutable_dispatch_arg_khr;
mod struct_cl_mutable_dispatch_config_khr;
mod struct_cl_mutable_dispatch_exec_info_khr;
mod struct_cl_name_version;
mod struct_cl_name_version_khr;
mod struct_cl_queue_family_properties_intel;
use core::mem::offset_of;
use crate::*;
pub use self::struct_cl_buffer_region::*;
pub use self::struct_cl_device_integer_dot_product_acceleration_properties::*;
pub use self::struct_cl_device_integer_dot_product_acceleration_properties_khr::*;
pub use self::struct_cl_device_pci_bus_info_khr::*;
pub use self::struct_cl_dx9_surface_info_khr::*;
pub use self::struct_cl_image_desc::*;
pub use self::struct_cl_image_format::*;
pub use self::struct_cl_kernel_allocation_info_intel::*;
pub use self::struct_cl_mem_android_native_buffer_host_ptr::*;
pub use self::struct_cl_mem_ext_host_ptr::*;
pub use self::struct_cl_mem_ion_host_ptr::*;
pub use self::struct_cl_motion_estimation_desc_intel::*;
pub use self::struct_cl_mutable_dispatch_arg_khr::*;
pub use self::struct_cl_mutable_dispatch_config_khr::*;
pub use self::struct_cl_mutable_dispatch_exec_info_khr::*;
pub use self::struct_cl_name_version::*;
pub use self::struct_cl_name_version_khr::*;
pub use self::struct_cl_queue_family_properties_intel::*;
