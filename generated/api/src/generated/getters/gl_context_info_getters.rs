// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The getter traits, with a method per query: `gl_context_info_getters`.

use super::*;

/// A method per query of `clGetGLContextInfoKHR`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetGLContextInfoKHR.html).
#[doc(alias = "clGetGLContextInfoKHR")]
pub trait GetGlContextInfoKhr: InfoSource<GlContextInfo> {
    /// `CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR`, a `cl_device_id` in C. Needs `cl_khr_gl_sharing`.
    #[doc(alias = "CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR")]
    fn current_device_for_gl_context_khr(
        &self,
    ) -> Result<sys::cl_device_id, Self::Error> {
        gl_context_info::CURRENT_DEVICE_FOR_GL_CONTEXT_KHR.get(self)
    }

    /// `CL_DEVICES_FOR_GL_CONTEXT_KHR`, a `cl_device_id[]` in C. Needs `cl_khr_gl_sharing`.
    #[doc(alias = "CL_DEVICES_FOR_GL_CONTEXT_KHR")]
    fn devices_for_gl_context_khr(&self) -> Result<Vec<sys::cl_device_id>, Self::Error> {
        gl_context_info::DEVICES_FOR_GL_CONTEXT_KHR.get(self)
    }
}

impl<S: InfoSource<GlContextInfo> + ?Sized> GetGlContextInfoKhr for S {}
