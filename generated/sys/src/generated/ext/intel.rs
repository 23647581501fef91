// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The functions of each extension, as a table to load for a platform: `intel`.

use super::*;

/// The functions of `cl_intel_accelerator`. [Reference page](https://registry.khronos.org/OpenCL/).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_intel_accelerator {
    /// The slot of [`type@clCreateAcceleratorINTEL`].
    pub clCreateAcceleratorINTEL: Option<clCreateAcceleratorINTEL>,
    /// The slot of [`type@clGetAcceleratorInfoINTEL`].
    pub clGetAcceleratorInfoINTEL: Option<clGetAcceleratorInfoINTEL>,
    /// The slot of [`type@clRetainAcceleratorINTEL`].
    pub clRetainAcceleratorINTEL: Option<clRetainAcceleratorINTEL>,
    /// The slot of [`type@clReleaseAcceleratorINTEL`].
    pub clReleaseAcceleratorINTEL: Option<clReleaseAcceleratorINTEL>,
}

crate::support::table!(cl_intel_accelerator);

impl Extension for cl_intel_accelerator {
    const NAME: &'static str = "cl_intel_accelerator";
    const REVISION: Option<[u32; 3]> = Some([0, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clCreateAcceleratorINTEL: function(resolve(c"clCreateAcceleratorINTEL")),
                clGetAcceleratorInfoINTEL: function(
                    resolve(c"clGetAcceleratorInfoINTEL"),
                ),
                clRetainAcceleratorINTEL: function(resolve(c"clRetainAcceleratorINTEL")),
                clReleaseAcceleratorINTEL: function(
                    resolve(c"clReleaseAcceleratorINTEL"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clCreateAcceleratorINTEL",
                        table.clCreateAcceleratorINTEL.is_some(),
                    ),
                    (
                        "clGetAcceleratorInfoINTEL",
                        table.clGetAcceleratorInfoINTEL.is_some(),
                    ),
                    (
                        "clRetainAcceleratorINTEL",
                        table.clRetainAcceleratorINTEL.is_some(),
                    ),
                    (
                        "clReleaseAcceleratorINTEL",
                        table.clReleaseAcceleratorINTEL.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_intel_accelerator {
    /// Calls [`type@clCreateAcceleratorINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateAcceleratorINTEL(
        &self,
        context: cl_context,
        accelerator_type: cl_accelerator_type_intel,
        descriptor_size: usize,
        descriptor: *const c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_accelerator_intel {
        match self.clCreateAcceleratorINTEL {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        accelerator_type,
                        descriptor_size,
                        descriptor,
                        errcode_ret,
                    )
                }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clGetAcceleratorInfoINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetAcceleratorInfoINTEL(
        &self,
        accelerator: cl_accelerator_intel,
        param_name: cl_accelerator_info_intel,
        param_value_size: usize,
        param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetAcceleratorInfoINTEL {
            Some(function) => {
                unsafe {
                    function(
                        accelerator,
                        param_name,
                        param_value_size,
                        param_value,
                        param_value_size_ret,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clRetainAcceleratorINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clRetainAcceleratorINTEL(
        &self,
        accelerator: cl_accelerator_intel,
    ) -> cl_int {
        match self.clRetainAcceleratorINTEL {
            Some(function) => unsafe { function(accelerator) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clReleaseAcceleratorINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clReleaseAcceleratorINTEL(
        &self,
        accelerator: cl_accelerator_intel,
    ) -> cl_int {
        match self.clReleaseAcceleratorINTEL {
            Some(function) => unsafe { function(accelerator) }
            None => CL_INVALID_OPERATION,
        }
    }
}

/// The functions of `cl_intel_create_buffer_with_properties`. [Reference page](https://registry.khronos.org/OpenCL/).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_intel_create_buffer_with_properties {
    /// The slot of [`type@clCreateBufferWithPropertiesINTEL`].
    pub clCreateBufferWithPropertiesINTEL: Option<clCreateBufferWithPropertiesINTEL>,
}

crate::support::table!(cl_intel_create_buffer_with_properties);

impl Extension for cl_intel_create_buffer_with_properties {
    const NAME: &'static str = "cl_intel_create_buffer_with_properties";
    const REVISION: Option<[u32; 3]> = Some([0, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clCreateBufferWithPropertiesINTEL: function(
                    resolve(c"clCreateBufferWithPropertiesINTEL"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clCreateBufferWithPropertiesINTEL",
                        table.clCreateBufferWithPropertiesINTEL.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_intel_create_buffer_with_properties {
    /// Calls [`type@clCreateBufferWithPropertiesINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateBufferWithPropertiesINTEL(
        &self,
        context: cl_context,
        properties: *const cl_mem_properties_intel,
        flags: cl_mem_flags,
        size: usize,
        host_ptr: *mut c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_mem {
        match self.clCreateBufferWithPropertiesINTEL {
            Some(function) => {
                unsafe {
                    function(context, properties, flags, size, host_ptr, errcode_ret)
                }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }
}

/// The functions of `cl_intel_dx9_media_sharing`. [Reference page](https://registry.khronos.org/OpenCL/).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_intel_dx9_media_sharing {
    /// The slot of [`type@clGetDeviceIDsFromDX9INTEL`].
    pub clGetDeviceIDsFromDX9INTEL: Option<clGetDeviceIDsFromDX9INTEL>,
    /// The slot of [`type@clCreateFromDX9MediaSurfaceINTEL`].
    pub clCreateFromDX9MediaSurfaceINTEL: Option<clCreateFromDX9MediaSurfaceINTEL>,
    /// The slot of [`type@clEnqueueAcquireDX9ObjectsINTEL`].
    pub clEnqueueAcquireDX9ObjectsINTEL: Option<clEnqueueAcquireDX9ObjectsINTEL>,
    /// The slot of [`type@clEnqueueReleaseDX9ObjectsINTEL`].
    pub clEnqueueReleaseDX9ObjectsINTEL: Option<clEnqueueReleaseDX9ObjectsINTEL>,
}

crate::support::table!(cl_intel_dx9_media_sharing);

impl Extension for cl_intel_dx9_media_sharing {
    const NAME: &'static str = "cl_intel_dx9_media_sharing";
    const REVISION: Option<[u32; 3]> = Some([0, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clGetDeviceIDsFromDX9INTEL: function(
                    resolve(c"clGetDeviceIDsFromDX9INTEL"),
                ),
                clCreateFromDX9MediaSurfaceINTEL: function(
                    resolve(c"clCreateFromDX9MediaSurfaceINTEL"),
                ),
                clEnqueueAcquireDX9ObjectsINTEL: function(
                    resolve(c"clEnqueueAcquireDX9ObjectsINTEL"),
                ),
                clEnqueueReleaseDX9ObjectsINTEL: function(
                    resolve(c"clEnqueueReleaseDX9ObjectsINTEL"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clGetDeviceIDsFromDX9INTEL",
                        table.clGetDeviceIDsFromDX9INTEL.is_some(),
                    ),
                    (
                        "clCreateFromDX9MediaSurfaceINTEL",
                        table.clCreateFromDX9MediaSurfaceINTEL.is_some(),
                    ),
                    (
                        "clEnqueueAcquireDX9ObjectsINTEL",
                        table.clEnqueueAcquireDX9ObjectsINTEL.is_some(),
                    ),
                    (
                        "clEnqueueReleaseDX9ObjectsINTEL",
                        table.clEnqueueReleaseDX9ObjectsINTEL.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_intel_dx9_media_sharing {
    /// Calls [`type@clGetDeviceIDsFromDX9INTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetDeviceIDsFromDX9INTEL(
        &self,
        platform: cl_platform_id,
        dx9_device_source: cl_dx9_device_source_intel,
        dx9_object: *mut c_void,
        dx9_device_set: cl_dx9_device_set_intel,
        num_entries: cl_uint,
        devices: *mut cl_device_id,
        num_devices: *mut cl_uint,
    ) -> cl_int {
        match self.clGetDeviceIDsFromDX9INTEL {
            Some(function) => {
                unsafe {
                    function(
                        platform,
                        dx9_device_source,
                        dx9_object,
                        dx9_device_set,
                        num_entries,
                        devices,
                        num_devices,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clCreateFromDX9MediaSurfaceINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateFromDX9MediaSurfaceINTEL(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        resource: *mut IDirect3DSurface9,
        sharedHandle: HANDLE,
        plane: UINT,
        errcode_ret: *mut cl_int,
    ) -> cl_mem {
        match self.clCreateFromDX9MediaSurfaceINTEL {
            Some(function) => {
                unsafe {
                    function(context, flags, resource, sharedHandle, plane, errcode_ret)
                }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clEnqueueAcquireDX9ObjectsINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueAcquireDX9ObjectsINTEL(
        &self,
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueAcquireDX9ObjectsINTEL {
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

    /// Calls [`type@clEnqueueReleaseDX9ObjectsINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueReleaseDX9ObjectsINTEL(
        &self,
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *mut cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueReleaseDX9ObjectsINTEL {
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

/// The functions of `cl_intel_program_scope_host_pipe`. [Reference page](https://registry.khronos.org/OpenCL/).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_intel_program_scope_host_pipe {
    /// The slot of [`type@clEnqueueReadHostPipeINTEL`].
    pub clEnqueueReadHostPipeINTEL: Option<clEnqueueReadHostPipeINTEL>,
    /// The slot of [`type@clEnqueueWriteHostPipeINTEL`].
    pub clEnqueueWriteHostPipeINTEL: Option<clEnqueueWriteHostPipeINTEL>,
}

crate::support::table!(cl_intel_program_scope_host_pipe);

impl Extension for cl_intel_program_scope_host_pipe {
    const NAME: &'static str = "cl_intel_program_scope_host_pipe";
    const REVISION: Option<[u32; 3]> = Some([0, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clEnqueueReadHostPipeINTEL: function(
                    resolve(c"clEnqueueReadHostPipeINTEL"),
                ),
                clEnqueueWriteHostPipeINTEL: function(
                    resolve(c"clEnqueueWriteHostPipeINTEL"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clEnqueueReadHostPipeINTEL",
                        table.clEnqueueReadHostPipeINTEL.is_some(),
                    ),
                    (
                        "clEnqueueWriteHostPipeINTEL",
                        table.clEnqueueWriteHostPipeINTEL.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_intel_program_scope_host_pipe {
    /// Calls [`type@clEnqueueReadHostPipeINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueReadHostPipeINTEL(
        &self,
        command_queue: cl_command_queue,
        program: cl_program,
        pipe_symbol: *const c_char,
        blocking_read: cl_bool,
        ptr: *mut c_void,
        size: usize,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueReadHostPipeINTEL {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        program,
                        pipe_symbol,
                        blocking_read,
                        ptr,
                        size,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clEnqueueWriteHostPipeINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueWriteHostPipeINTEL(
        &self,
        command_queue: cl_command_queue,
        program: cl_program,
        pipe_symbol: *const c_char,
        blocking_write: cl_bool,
        ptr: *const c_void,
        size: usize,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueWriteHostPipeINTEL {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        program,
                        pipe_symbol,
                        blocking_write,
                        ptr,
                        size,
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

/// The functions of `cl_intel_sharing_format_query_d3d10`. [Reference page](https://registry.khronos.org/OpenCL/).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_intel_sharing_format_query_d3d10 {
    /// The slot of [`type@clGetSupportedD3D10TextureFormatsINTEL`].
    pub clGetSupportedD3D10TextureFormatsINTEL: Option<
        clGetSupportedD3D10TextureFormatsINTEL,
    >,
}

crate::support::table!(cl_intel_sharing_format_query_d3d10);

impl Extension for cl_intel_sharing_format_query_d3d10 {
    const NAME: &'static str = "cl_intel_sharing_format_query_d3d10";
    const REVISION: Option<[u32; 3]> = Some([0, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clGetSupportedD3D10TextureFormatsINTEL: function(
                    resolve(c"clGetSupportedD3D10TextureFormatsINTEL"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clGetSupportedD3D10TextureFormatsINTEL",
                        table.clGetSupportedD3D10TextureFormatsINTEL.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_intel_sharing_format_query_d3d10 {
    /// Calls [`type@clGetSupportedD3D10TextureFormatsINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetSupportedD3D10TextureFormatsINTEL(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        image_type: cl_mem_object_type,
        num_entries: cl_uint,
        d3d10_formats: *mut DXGI_FORMAT,
        num_texture_formats: *mut cl_uint,
    ) -> cl_int {
        match self.clGetSupportedD3D10TextureFormatsINTEL {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        flags,
                        image_type,
                        num_entries,
                        d3d10_formats,
                        num_texture_formats,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }
}

/// The functions of `cl_intel_sharing_format_query_d3d11`. [Reference page](https://registry.khronos.org/OpenCL/).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_intel_sharing_format_query_d3d11 {
    /// The slot of [`type@clGetSupportedD3D11TextureFormatsINTEL`].
    pub clGetSupportedD3D11TextureFormatsINTEL: Option<
        clGetSupportedD3D11TextureFormatsINTEL,
    >,
}

crate::support::table!(cl_intel_sharing_format_query_d3d11);

impl Extension for cl_intel_sharing_format_query_d3d11 {
    const NAME: &'static str = "cl_intel_sharing_format_query_d3d11";
    const REVISION: Option<[u32; 3]> = Some([0, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clGetSupportedD3D11TextureFormatsINTEL: function(
                    resolve(c"clGetSupportedD3D11TextureFormatsINTEL"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clGetSupportedD3D11TextureFormatsINTEL",
                        table.clGetSupportedD3D11TextureFormatsINTEL.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_intel_sharing_format_query_d3d11 {
    /// Calls [`type@clGetSupportedD3D11TextureFormatsINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetSupportedD3D11TextureFormatsINTEL(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        image_type: cl_mem_object_type,
        plane: cl_uint,
        num_entries: cl_uint,
        d3d11_formats: *mut DXGI_FORMAT,
        num_texture_formats: *mut cl_uint,
    ) -> cl_int {
        match self.clGetSupportedD3D11TextureFormatsINTEL {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        flags,
                        image_type,
                        plane,
                        num_entries,
                        d3d11_formats,
                        num_texture_formats,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }
}

/// The functions of `cl_intel_sharing_format_query_dx9`. [Reference page](https://registry.khronos.org/OpenCL/).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_intel_sharing_format_query_dx9 {
    /// The slot of [`type@clGetSupportedDX9MediaSurfaceFormatsINTEL`].
    pub clGetSupportedDX9MediaSurfaceFormatsINTEL: Option<
        clGetSupportedDX9MediaSurfaceFormatsINTEL,
    >,
}

crate::support::table!(cl_intel_sharing_format_query_dx9);

impl Extension for cl_intel_sharing_format_query_dx9 {
    const NAME: &'static str = "cl_intel_sharing_format_query_dx9";
    const REVISION: Option<[u32; 3]> = Some([0, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clGetSupportedDX9MediaSurfaceFormatsINTEL: function(
                    resolve(c"clGetSupportedDX9MediaSurfaceFormatsINTEL"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clGetSupportedDX9MediaSurfaceFormatsINTEL",
                        table.clGetSupportedDX9MediaSurfaceFormatsINTEL.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_intel_sharing_format_query_dx9 {
    /// Calls [`type@clGetSupportedDX9MediaSurfaceFormatsINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetSupportedDX9MediaSurfaceFormatsINTEL(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        image_type: cl_mem_object_type,
        plane: cl_uint,
        num_entries: cl_uint,
        dx9_formats: *mut D3DFORMAT,
        num_surface_formats: *mut cl_uint,
    ) -> cl_int {
        match self.clGetSupportedDX9MediaSurfaceFormatsINTEL {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        flags,
                        image_type,
                        plane,
                        num_entries,
                        dx9_formats,
                        num_surface_formats,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }
}

/// The functions of `cl_intel_sharing_format_query_gl`. [Reference page](https://registry.khronos.org/OpenCL/).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_intel_sharing_format_query_gl {
    /// The slot of [`type@clGetSupportedGLTextureFormatsINTEL`].
    pub clGetSupportedGLTextureFormatsINTEL: Option<clGetSupportedGLTextureFormatsINTEL>,
}

crate::support::table!(cl_intel_sharing_format_query_gl);

impl Extension for cl_intel_sharing_format_query_gl {
    const NAME: &'static str = "cl_intel_sharing_format_query_gl";
    const REVISION: Option<[u32; 3]> = Some([0, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clGetSupportedGLTextureFormatsINTEL: function(
                    resolve(c"clGetSupportedGLTextureFormatsINTEL"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clGetSupportedGLTextureFormatsINTEL",
                        table.clGetSupportedGLTextureFormatsINTEL.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_intel_sharing_format_query_gl {
    /// Calls [`type@clGetSupportedGLTextureFormatsINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetSupportedGLTextureFormatsINTEL(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        image_type: cl_mem_object_type,
        num_entries: cl_uint,
        gl_formats: *mut cl_GLenum,
        num_texture_formats: *mut cl_uint,
    ) -> cl_int {
        match self.clGetSupportedGLTextureFormatsINTEL {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        flags,
                        image_type,
                        num_entries,
                        gl_formats,
                        num_texture_formats,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }
}

/// The functions of `cl_intel_sharing_format_query_va_api`. [Reference page](https://registry.khronos.org/OpenCL/).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_intel_sharing_format_query_va_api {
    /// The slot of [`type@clGetSupportedVA_APIMediaSurfaceFormatsINTEL`].
    pub clGetSupportedVA_APIMediaSurfaceFormatsINTEL: Option<
        clGetSupportedVA_APIMediaSurfaceFormatsINTEL,
    >,
}

crate::support::table!(cl_intel_sharing_format_query_va_api);

impl Extension for cl_intel_sharing_format_query_va_api {
    const NAME: &'static str = "cl_intel_sharing_format_query_va_api";
    const REVISION: Option<[u32; 3]> = Some([0, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clGetSupportedVA_APIMediaSurfaceFormatsINTEL: function(
                    resolve(c"clGetSupportedVA_APIMediaSurfaceFormatsINTEL"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clGetSupportedVA_APIMediaSurfaceFormatsINTEL",
                        table.clGetSupportedVA_APIMediaSurfaceFormatsINTEL.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_intel_sharing_format_query_va_api {
    /// Calls [`type@clGetSupportedVA_APIMediaSurfaceFormatsINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetSupportedVA_APIMediaSurfaceFormatsINTEL(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        image_type: cl_mem_object_type,
        plane: cl_uint,
        num_entries: cl_uint,
        va_api_formats: *mut VAImageFormat,
        num_surface_formats: *mut cl_uint,
    ) -> cl_int {
        match self.clGetSupportedVA_APIMediaSurfaceFormatsINTEL {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        flags,
                        image_type,
                        plane,
                        num_entries,
                        va_api_formats,
                        num_surface_formats,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }
}

/// The functions of `cl_intel_unified_shared_memory`. [Reference page](https://registry.khronos.org/OpenCL/).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_intel_unified_shared_memory {
    /// The slot of [`type@clHostMemAllocINTEL`].
    pub clHostMemAllocINTEL: Option<clHostMemAllocINTEL>,
    /// The slot of [`type@clDeviceMemAllocINTEL`].
    pub clDeviceMemAllocINTEL: Option<clDeviceMemAllocINTEL>,
    /// The slot of [`type@clSharedMemAllocINTEL`].
    pub clSharedMemAllocINTEL: Option<clSharedMemAllocINTEL>,
    /// The slot of [`type@clMemFreeINTEL`].
    pub clMemFreeINTEL: Option<clMemFreeINTEL>,
    /// The slot of [`type@clMemBlockingFreeINTEL`].
    pub clMemBlockingFreeINTEL: Option<clMemBlockingFreeINTEL>,
    /// The slot of [`type@clGetMemAllocInfoINTEL`].
    pub clGetMemAllocInfoINTEL: Option<clGetMemAllocInfoINTEL>,
    /// The slot of [`type@clSetKernelArgMemPointerINTEL`].
    pub clSetKernelArgMemPointerINTEL: Option<clSetKernelArgMemPointerINTEL>,
    /// The slot of [`type@clEnqueueMemFillINTEL`].
    pub clEnqueueMemFillINTEL: Option<clEnqueueMemFillINTEL>,
    /// The slot of [`type@clEnqueueMemcpyINTEL`].
    pub clEnqueueMemcpyINTEL: Option<clEnqueueMemcpyINTEL>,
    /// The slot of [`type@clEnqueueMemAdviseINTEL`].
    pub clEnqueueMemAdviseINTEL: Option<clEnqueueMemAdviseINTEL>,
    /// The slot of [`type@clEnqueueMigrateMemINTEL`].
    pub clEnqueueMigrateMemINTEL: Option<clEnqueueMigrateMemINTEL>,
    /// The slot of [`type@clEnqueueMemsetINTEL`].
    pub clEnqueueMemsetINTEL: Option<clEnqueueMemsetINTEL>,
}

crate::support::table!(cl_intel_unified_shared_memory);

impl Extension for cl_intel_unified_shared_memory {
    const NAME: &'static str = "cl_intel_unified_shared_memory";
    const REVISION: Option<[u32; 3]> = Some([1, 1, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clHostMemAllocINTEL: function(resolve(c"clHostMemAllocINTEL")),
                clDeviceMemAllocINTEL: function(resolve(c"clDeviceMemAllocINTEL")),
                clSharedMemAllocINTEL: function(resolve(c"clSharedMemAllocINTEL")),
                clMemFreeINTEL: function(resolve(c"clMemFreeINTEL")),
                clMemBlockingFreeINTEL: function(resolve(c"clMemBlockingFreeINTEL")),
                clGetMemAllocInfoINTEL: function(resolve(c"clGetMemAllocInfoINTEL")),
                clSetKernelArgMemPointerINTEL: function(
                    resolve(c"clSetKernelArgMemPointerINTEL"),
                ),
                clEnqueueMemFillINTEL: function(resolve(c"clEnqueueMemFillINTEL")),
                clEnqueueMemcpyINTEL: function(resolve(c"clEnqueueMemcpyINTEL")),
                clEnqueueMemAdviseINTEL: function(resolve(c"clEnqueueMemAdviseINTEL")),
                clEnqueueMigrateMemINTEL: function(resolve(c"clEnqueueMigrateMemINTEL")),
                clEnqueueMemsetINTEL: function(resolve(c"clEnqueueMemsetINTEL")),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    ("clHostMemAllocINTEL", table.clHostMemAllocINTEL.is_some()),
                    ("clDeviceMemAllocINTEL", table.clDeviceMemAllocINTEL.is_some()),
                    ("clSharedMemAllocINTEL", table.clSharedMemAllocINTEL.is_some()),
                    ("clMemFreeINTEL", table.clMemFreeINTEL.is_some()),
                    ("clMemBlockingFreeINTEL", table.clMemBlockingFreeINTEL.is_some()),
                    ("clGetMemAllocInfoINTEL", table.clGetMemAllocInfoINTEL.is_some()),
                    (
                        "clSetKernelArgMemPointerINTEL",
                        table.clSetKernelArgMemPointerINTEL.is_some(),
                    ),
                    ("clEnqueueMemFillINTEL", table.clEnqueueMemFillINTEL.is_some()),
                    ("clEnqueueMemcpyINTEL", table.clEnqueueMemcpyINTEL.is_some()),
                    ("clEnqueueMemAdviseINTEL", table.clEnqueueMemAdviseINTEL.is_some()),
                ],
            )
            .map(|()| table)
    }
}

impl cl_intel_unified_shared_memory {
    /// Calls [`type@clHostMemAllocINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clHostMemAllocINTEL(
        &self,
        context: cl_context,
        properties: *const cl_mem_properties_intel,
        size: usize,
        alignment: cl_uint,
        errcode_ret: *mut cl_int,
    ) -> *mut c_void {
        match self.clHostMemAllocINTEL {
            Some(function) => {
                unsafe { function(context, properties, size, alignment, errcode_ret) }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clDeviceMemAllocINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clDeviceMemAllocINTEL(
        &self,
        context: cl_context,
        device: cl_device_id,
        properties: *const cl_mem_properties_intel,
        size: usize,
        alignment: cl_uint,
        errcode_ret: *mut cl_int,
    ) -> *mut c_void {
        match self.clDeviceMemAllocINTEL {
            Some(function) => {
                unsafe {
                    function(context, device, properties, size, alignment, errcode_ret)
                }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clSharedMemAllocINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clSharedMemAllocINTEL(
        &self,
        context: cl_context,
        device: cl_device_id,
        properties: *const cl_mem_properties_intel,
        size: usize,
        alignment: cl_uint,
        errcode_ret: *mut cl_int,
    ) -> *mut c_void {
        match self.clSharedMemAllocINTEL {
            Some(function) => {
                unsafe {
                    function(context, device, properties, size, alignment, errcode_ret)
                }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clMemFreeINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clMemFreeINTEL(
        &self,
        context: cl_context,
        ptr: *mut c_void,
    ) -> cl_int {
        match self.clMemFreeINTEL {
            Some(function) => unsafe { function(context, ptr) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clMemBlockingFreeINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clMemBlockingFreeINTEL(
        &self,
        context: cl_context,
        ptr: *mut c_void,
    ) -> cl_int {
        match self.clMemBlockingFreeINTEL {
            Some(function) => unsafe { function(context, ptr) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clGetMemAllocInfoINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetMemAllocInfoINTEL(
        &self,
        context: cl_context,
        ptr: *const c_void,
        param_name: cl_mem_info_intel,
        param_value_size: usize,
        param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetMemAllocInfoINTEL {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        ptr,
                        param_name,
                        param_value_size,
                        param_value,
                        param_value_size_ret,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clSetKernelArgMemPointerINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clSetKernelArgMemPointerINTEL(
        &self,
        kernel: cl_kernel,
        arg_index: cl_uint,
        arg_value: *const c_void,
    ) -> cl_int {
        match self.clSetKernelArgMemPointerINTEL {
            Some(function) => unsafe { function(kernel, arg_index, arg_value) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clEnqueueMemFillINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueMemFillINTEL(
        &self,
        command_queue: cl_command_queue,
        dst_ptr: *mut c_void,
        pattern: *const c_void,
        pattern_size: usize,
        size: usize,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueMemFillINTEL {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        dst_ptr,
                        pattern,
                        pattern_size,
                        size,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clEnqueueMemcpyINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueMemcpyINTEL(
        &self,
        command_queue: cl_command_queue,
        blocking: cl_bool,
        dst_ptr: *mut c_void,
        src_ptr: *const c_void,
        size: usize,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueMemcpyINTEL {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        blocking,
                        dst_ptr,
                        src_ptr,
                        size,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clEnqueueMemAdviseINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueMemAdviseINTEL(
        &self,
        command_queue: cl_command_queue,
        ptr: *const c_void,
        size: usize,
        advice: cl_mem_advice_intel,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueMemAdviseINTEL {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        ptr,
                        size,
                        advice,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clEnqueueMigrateMemINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueMigrateMemINTEL(
        &self,
        command_queue: cl_command_queue,
        ptr: *const c_void,
        size: usize,
        flags: cl_mem_migration_flags,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueMigrateMemINTEL {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        ptr,
                        size,
                        flags,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clEnqueueMemsetINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueMemsetINTEL(
        &self,
        command_queue: cl_command_queue,
        dst_ptr: *mut c_void,
        value: cl_int,
        size: usize,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueMemsetINTEL {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        dst_ptr,
                        value,
                        size,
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

/// The functions of `cl_intel_va_api_media_sharing`. [Reference page](https://registry.khronos.org/OpenCL/).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_intel_va_api_media_sharing {
    /// The slot of [`type@clGetDeviceIDsFromVA_APIMediaAdapterINTEL`].
    pub clGetDeviceIDsFromVA_APIMediaAdapterINTEL: Option<
        clGetDeviceIDsFromVA_APIMediaAdapterINTEL,
    >,
    /// The slot of [`type@clCreateFromVA_APIMediaSurfaceINTEL`].
    pub clCreateFromVA_APIMediaSurfaceINTEL: Option<clCreateFromVA_APIMediaSurfaceINTEL>,
    /// The slot of [`type@clEnqueueAcquireVA_APIMediaSurfacesINTEL`].
    pub clEnqueueAcquireVA_APIMediaSurfacesINTEL: Option<
        clEnqueueAcquireVA_APIMediaSurfacesINTEL,
    >,
    /// The slot of [`type@clEnqueueReleaseVA_APIMediaSurfacesINTEL`].
    pub clEnqueueReleaseVA_APIMediaSurfacesINTEL: Option<
        clEnqueueReleaseVA_APIMediaSurfacesINTEL,
    >,
}

crate::support::table!(cl_intel_va_api_media_sharing);

impl Extension for cl_intel_va_api_media_sharing {
    const NAME: &'static str = "cl_intel_va_api_media_sharing";
    const REVISION: Option<[u32; 3]> = Some([0, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clGetDeviceIDsFromVA_APIMediaAdapterINTEL: function(
                    resolve(c"clGetDeviceIDsFromVA_APIMediaAdapterINTEL"),
                ),
                clCreateFromVA_APIMediaSurfaceINTEL: function(
                    resolve(c"clCreateFromVA_APIMediaSurfaceINTEL"),
                ),
                clEnqueueAcquireVA_APIMediaSurfacesINTEL: function(
                    resolve(c"clEnqueueAcquireVA_APIMediaSurfacesINTEL"),
                ),
                clEnqueueReleaseVA_APIMediaSurfacesINTEL: function(
                    resolve(c"clEnqueueReleaseVA_APIMediaSurfacesINTEL"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clGetDeviceIDsFromVA_APIMediaAdapterINTEL",
                        table.clGetDeviceIDsFromVA_APIMediaAdapterINTEL.is_some(),
                    ),
                    (
                        "clCreateFromVA_APIMediaSurfaceINTEL",
                        table.clCreateFromVA_APIMediaSurfaceINTEL.is_some(),
                    ),
                    (
                        "clEnqueueAcquireVA_APIMediaSurfacesINTEL",
                        table.clEnqueueAcquireVA_APIMediaSurfacesINTEL.is_some(),
                    ),
                    (
                        "clEnqueueReleaseVA_APIMediaSurfacesINTEL",
                        table.clEnqueueReleaseVA_APIMediaSurfacesINTEL.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_intel_va_api_media_sharing {
    /// Calls [`type@clGetDeviceIDsFromVA_APIMediaAdapterINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetDeviceIDsFromVA_APIMediaAdapterINTEL(
        &self,
        platform: cl_platform_id,
        media_adapter_type: cl_va_api_device_source_intel,
        media_adapter: *mut c_void,
        media_adapter_set: cl_va_api_device_set_intel,
        num_entries: cl_uint,
        devices: *mut cl_device_id,
        num_devices: *mut cl_uint,
    ) -> cl_int {
        match self.clGetDeviceIDsFromVA_APIMediaAdapterINTEL {
            Some(function) => {
                unsafe {
                    function(
                        platform,
                        media_adapter_type,
                        media_adapter,
                        media_adapter_set,
                        num_entries,
                        devices,
                        num_devices,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clCreateFromVA_APIMediaSurfaceINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateFromVA_APIMediaSurfaceINTEL(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        surface: *mut VASurfaceID,
        plane: cl_uint,
        errcode_ret: *mut cl_int,
    ) -> cl_mem {
        match self.clCreateFromVA_APIMediaSurfaceINTEL {
            Some(function) => {
                unsafe { function(context, flags, surface, plane, errcode_ret) }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clEnqueueAcquireVA_APIMediaSurfacesINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueAcquireVA_APIMediaSurfacesINTEL(
        &self,
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueAcquireVA_APIMediaSurfacesINTEL {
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

    /// Calls [`type@clEnqueueReleaseVA_APIMediaSurfacesINTEL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueReleaseVA_APIMediaSurfacesINTEL(
        &self,
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueReleaseVA_APIMediaSurfacesINTEL {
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
