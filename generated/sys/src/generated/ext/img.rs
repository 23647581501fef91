// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The functions of each extension, as a table to load for a platform: `img`.

use super::*;

/// The functions of `cl_img_cancel_command`. [Reference page](https://registry.khronos.org/OpenCL/).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_img_cancel_command {
    /// The slot of [`type@clCancelCommandsIMG`].
    pub clCancelCommandsIMG: Option<clCancelCommandsIMG>,
}

crate::support::table!(cl_img_cancel_command);

impl Extension for cl_img_cancel_command {
    const NAME: &'static str = "cl_img_cancel_command";
    const REVISION: Option<[u32; 3]> = Some([0, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clCancelCommandsIMG: function(resolve(c"clCancelCommandsIMG")),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[("clCancelCommandsIMG", table.clCancelCommandsIMG.is_some())],
            )
            .map(|()| table)
    }
}

impl cl_img_cancel_command {
    /// Calls [`type@clCancelCommandsIMG`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCancelCommandsIMG(
        &self,
        event_list: *const cl_event,
        num_events_in_list: usize,
    ) -> cl_int {
        match self.clCancelCommandsIMG {
            Some(function) => unsafe { function(event_list, num_events_in_list) }
            None => CL_INVALID_OPERATION,
        }
    }
}

/// The functions of `cl_img_generate_mipmap`. [Reference page](https://registry.khronos.org/OpenCL/).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_img_generate_mipmap {
    /// The slot of [`type@clEnqueueGenerateMipmapIMG`].
    pub clEnqueueGenerateMipmapIMG: Option<clEnqueueGenerateMipmapIMG>,
}

crate::support::table!(cl_img_generate_mipmap);

impl Extension for cl_img_generate_mipmap {
    const NAME: &'static str = "cl_img_generate_mipmap";
    const REVISION: Option<[u32; 3]> = Some([0, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clEnqueueGenerateMipmapIMG: function(
                    resolve(c"clEnqueueGenerateMipmapIMG"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clEnqueueGenerateMipmapIMG",
                        table.clEnqueueGenerateMipmapIMG.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_img_generate_mipmap {
    /// Calls [`type@clEnqueueGenerateMipmapIMG`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueGenerateMipmapIMG(
        &self,
        command_queue: cl_command_queue,
        src_image: cl_mem,
        dst_image: cl_mem,
        mipmap_filter_mode: cl_mipmap_filter_mode_img,
        array_region: *const usize,
        mip_region: *const usize,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueGenerateMipmapIMG {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        src_image,
                        dst_image,
                        mipmap_filter_mode,
                        array_region,
                        mip_region,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }
}

/// The functions of `cl_img_use_gralloc_ptr`. [Reference page](https://registry.khronos.org/OpenCL/).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_img_use_gralloc_ptr {
    /// The slot of [`type@clEnqueueAcquireGrallocObjectsIMG`].
    pub clEnqueueAcquireGrallocObjectsIMG: Option<clEnqueueAcquireGrallocObjectsIMG>,
    /// The slot of [`type@clEnqueueReleaseGrallocObjectsIMG`].
    pub clEnqueueReleaseGrallocObjectsIMG: Option<clEnqueueReleaseGrallocObjectsIMG>,
}

crate::support::table!(cl_img_use_gralloc_ptr);

impl Extension for cl_img_use_gralloc_ptr {
    const NAME: &'static str = "cl_img_use_gralloc_ptr";
    const REVISION: Option<[u32; 3]> = Some([0, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clEnqueueAcquireGrallocObjectsIMG: function(
                    resolve(c"clEnqueueAcquireGrallocObjectsIMG"),
                ),
                clEnqueueReleaseGrallocObjectsIMG: function(
                    resolve(c"clEnqueueReleaseGrallocObjectsIMG"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clEnqueueAcquireGrallocObjectsIMG",
                        table.clEnqueueAcquireGrallocObjectsIMG.is_some(),
                    ),
                    (
                        "clEnqueueReleaseGrallocObjectsIMG",
                        table.clEnqueueReleaseGrallocObjectsIMG.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_img_use_gralloc_ptr {
    /// Calls [`type@clEnqueueAcquireGrallocObjectsIMG`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueAcquireGrallocObjectsIMG(
        &self,
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueAcquireGrallocObjectsIMG {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        num_objects,
                        mem_objects,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clEnqueueReleaseGrallocObjectsIMG`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueReleaseGrallocObjectsIMG(
        &self,
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueReleaseGrallocObjectsIMG {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        num_objects,
                        mem_objects,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
