// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The functions of each extension, as a table to load for a platform: `pocl`.

use super::*;

/// The functions of `cl_pocl_content_size`. [Reference page](https://registry.khronos.org/OpenCL/).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_pocl_content_size {
    /// The slot of [`type@clSetContentSizeBufferPoCL`].
    pub clSetContentSizeBufferPoCL: Option<clSetContentSizeBufferPoCL>,
}

crate::support::table!(cl_pocl_content_size);

impl Extension for cl_pocl_content_size {
    const NAME: &'static str = "cl_pocl_content_size";
    const REVISION: Option<[u32; 3]> = Some([0, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clSetContentSizeBufferPoCL: function(
                    resolve(c"clSetContentSizeBufferPoCL"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clSetContentSizeBufferPoCL",
                        table.clSetContentSizeBufferPoCL.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_pocl_content_size {
    /// Calls [`type@clSetContentSizeBufferPoCL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clSetContentSizeBufferPoCL(
        &self,
        buffer: cl_mem,
        content_size_buffer: cl_mem,
    ) -> cl_int {
        match self.clSetContentSizeBufferPoCL {
            Some(function) => unsafe { function(buffer, content_size_buffer) }
            None => CL_INVALID_OPERATION,
        }
    }
}
