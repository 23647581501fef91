// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Functions: `pocl`.

use super::*;

/// A pointer to the function of this name. Needs `cl_pocl_content_size`. [Reference page](https://registry.khronos.org/OpenCL/).
///
/// ```c
/// cl_int clSetContentSizeBufferPoCL(
///     cl_mem buffer,
///     cl_mem content_size_buffer);
/// ```
pub type clSetContentSizeBufferPoCL = unsafe extern "system" fn(
    buffer: cl_mem,
    content_size_buffer: cl_mem,
) -> cl_int;
