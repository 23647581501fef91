// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Types other than structs: `loader`.

use super::*;

/// `typedef cl_uint cl_icdl_info;` Needs `cl_loader_info`.
pub type cl_icdl_info = cl_uint;

/// `typedef cl_uint cl_layer_api_version;` Needs `cl_loader_layers`.
pub type cl_layer_api_version = cl_uint;

/// `typedef cl_uint cl_layer_info;` Needs `cl_loader_layers`.
pub type cl_layer_info = cl_uint;

/// `typedef cl_properties cl_layer_properties;` Needs `cl_loader_layers`.
pub type cl_layer_properties = cl_properties;
