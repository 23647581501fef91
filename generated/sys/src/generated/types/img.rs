// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Types other than structs: `img`.

use super::*;

/// `typedef cl_bitfield cl_context_safety_properties_img;` Needs `cl_img_safety_mechanisms`.
pub type cl_context_safety_properties_img = cl_bitfield;

/// `typedef cl_bitfield cl_device_scheduling_controls_capabilities_img;` Needs `cl_img_scheduling_controls`.
pub type cl_device_scheduling_controls_capabilities_img = cl_bitfield;

/// `typedef cl_uint cl_mipmap_filter_mode_img;` Needs `cl_img_generate_mipmap`.
pub type cl_mipmap_filter_mode_img = cl_uint;
