// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Constants and macros: `loader`.

use super::*;

/// Needs `cl_loader_layers`.
pub const CL_LAYER_PROPERTIES_LIST_END: cl_layer_properties = 0;

/// Needs `cl_loader_layers`.
pub const CL_LAYER_API_VERSION_100: cl_uint = 100;

/// Needs `cl_loader_info`.
pub const CL_ICDL_OCL_VERSION: cl_icdl_info = 1;

/// Needs `cl_loader_info`.
pub const CL_ICDL_VERSION: cl_icdl_info = 2;

/// Needs `cl_loader_info`.
pub const CL_ICDL_NAME: cl_icdl_info = 3;

/// Needs `cl_loader_info`.
pub const CL_ICDL_VENDOR: cl_icdl_info = 4;

/// Needs `cl_loader_layers`.
pub const CL_LAYER_API_VERSION: cl_layer_info = 0x4240;

/// Needs `cl_loader_layers`.
pub const CL_LAYER_NAME: cl_layer_info = 0x4241;
