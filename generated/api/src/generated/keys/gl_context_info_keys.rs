// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Info keys, which carry the type of their answer: `gl_context_info_keys`.

use super::*;

/// The typed keys of `clGetGLContextInfoKHR`.
pub mod gl_context_info {
    use super::*;

    /// `CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR`, a `cl_device_id` in C. Needs `cl_khr_gl_sharing`.
    #[doc(alias = "CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR")]
    pub const CURRENT_DEVICE_FOR_GL_CONTEXT_KHR: Key<GlContextInfo, sys::cl_device_id> = Key::new(
        GlContextInfo::CURRENT_DEVICE_FOR_GL_CONTEXT_KHR,
    );

    /// `CL_DEVICES_FOR_GL_CONTEXT_KHR`, a `cl_device_id[]` in C. Needs `cl_khr_gl_sharing`.
    #[doc(alias = "CL_DEVICES_FOR_GL_CONTEXT_KHR")]
    pub const DEVICES_FOR_GL_CONTEXT_KHR: Key<GlContextInfo, Vec<sys::cl_device_id>> = Key::new(
        GlContextInfo::DEVICES_FOR_GL_CONTEXT_KHR,
    );
}
