// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The functions of each extension, as a table to load for a platform: `khr`.

use super::*;

/// The functions of `cl_khr_command_buffer`. Experimental: it may change or go. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_command_buffer.html).
#[cfg(feature = "experimental")]
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_khr_command_buffer {
    /// The slot of [`type@clCreateCommandBufferKHR`].
    pub clCreateCommandBufferKHR: Option<clCreateCommandBufferKHR>,
    /// The slot of [`type@clFinalizeCommandBufferKHR`].
    pub clFinalizeCommandBufferKHR: Option<clFinalizeCommandBufferKHR>,
    /// The slot of [`type@clRetainCommandBufferKHR`].
    pub clRetainCommandBufferKHR: Option<clRetainCommandBufferKHR>,
    /// The slot of [`type@clReleaseCommandBufferKHR`].
    pub clReleaseCommandBufferKHR: Option<clReleaseCommandBufferKHR>,
    /// The slot of [`type@clEnqueueCommandBufferKHR`].
    pub clEnqueueCommandBufferKHR: Option<clEnqueueCommandBufferKHR>,
    /// The slot of [`type@clCommandBarrierWithWaitListKHR`].
    pub clCommandBarrierWithWaitListKHR: Option<clCommandBarrierWithWaitListKHR>,
    /// The slot of [`type@clCommandCopyBufferKHR`].
    pub clCommandCopyBufferKHR: Option<clCommandCopyBufferKHR>,
    /// The slot of [`type@clCommandCopyBufferRectKHR`].
    pub clCommandCopyBufferRectKHR: Option<clCommandCopyBufferRectKHR>,
    /// The slot of [`type@clCommandCopyBufferToImageKHR`].
    pub clCommandCopyBufferToImageKHR: Option<clCommandCopyBufferToImageKHR>,
    /// The slot of [`type@clCommandCopyImageKHR`].
    pub clCommandCopyImageKHR: Option<clCommandCopyImageKHR>,
    /// The slot of [`type@clCommandCopyImageToBufferKHR`].
    pub clCommandCopyImageToBufferKHR: Option<clCommandCopyImageToBufferKHR>,
    /// The slot of [`type@clCommandFillBufferKHR`].
    pub clCommandFillBufferKHR: Option<clCommandFillBufferKHR>,
    /// The slot of [`type@clCommandFillImageKHR`].
    pub clCommandFillImageKHR: Option<clCommandFillImageKHR>,
    /// The slot of [`type@clCommandNDRangeKernelKHR`].
    pub clCommandNDRangeKernelKHR: Option<clCommandNDRangeKernelKHR>,
    /// The slot of [`type@clGetCommandBufferInfoKHR`].
    pub clGetCommandBufferInfoKHR: Option<clGetCommandBufferInfoKHR>,
    /// The slot of [`type@clCommandSVMMemcpyKHR`].
    pub clCommandSVMMemcpyKHR: Option<clCommandSVMMemcpyKHR>,
    /// The slot of [`type@clCommandSVMMemFillKHR`].
    pub clCommandSVMMemFillKHR: Option<clCommandSVMMemFillKHR>,
}

#[cfg(feature = "experimental")]
crate::support::table!(cl_khr_command_buffer);

#[cfg(feature = "experimental")]
impl Extension for cl_khr_command_buffer {
    const NAME: &'static str = "cl_khr_command_buffer";
    const REVISION: Option<[u32; 3]> = Some([0, 9, 8]);
    const EXPERIMENTAL: bool = true;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clCreateCommandBufferKHR: function(resolve(c"clCreateCommandBufferKHR")),
                clFinalizeCommandBufferKHR: function(
                    resolve(c"clFinalizeCommandBufferKHR"),
                ),
                clRetainCommandBufferKHR: function(resolve(c"clRetainCommandBufferKHR")),
                clReleaseCommandBufferKHR: function(
                    resolve(c"clReleaseCommandBufferKHR"),
                ),
                clEnqueueCommandBufferKHR: function(
                    resolve(c"clEnqueueCommandBufferKHR"),
                ),
                clCommandBarrierWithWaitListKHR: function(
                    resolve(c"clCommandBarrierWithWaitListKHR"),
                ),
                clCommandCopyBufferKHR: function(resolve(c"clCommandCopyBufferKHR")),
                clCommandCopyBufferRectKHR: function(
                    resolve(c"clCommandCopyBufferRectKHR"),
                ),
                clCommandCopyBufferToImageKHR: function(
                    resolve(c"clCommandCopyBufferToImageKHR"),
                ),
                clCommandCopyImageKHR: function(resolve(c"clCommandCopyImageKHR")),
                clCommandCopyImageToBufferKHR: function(
                    resolve(c"clCommandCopyImageToBufferKHR"),
                ),
                clCommandFillBufferKHR: function(resolve(c"clCommandFillBufferKHR")),
                clCommandFillImageKHR: function(resolve(c"clCommandFillImageKHR")),
                clCommandNDRangeKernelKHR: function(
                    resolve(c"clCommandNDRangeKernelKHR"),
                ),
                clGetCommandBufferInfoKHR: function(
                    resolve(c"clGetCommandBufferInfoKHR"),
                ),
                clCommandSVMMemcpyKHR: function(resolve(c"clCommandSVMMemcpyKHR")),
                clCommandSVMMemFillKHR: function(resolve(c"clCommandSVMMemFillKHR")),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clCreateCommandBufferKHR",
                        table.clCreateCommandBufferKHR.is_some(),
                    ),
                    (
                        "clFinalizeCommandBufferKHR",
                        table.clFinalizeCommandBufferKHR.is_some(),
                    ),
                    (
                        "clRetainCommandBufferKHR",
                        table.clRetainCommandBufferKHR.is_some(),
                    ),
                    (
                        "clReleaseCommandBufferKHR",
                        table.clReleaseCommandBufferKHR.is_some(),
                    ),
                    (
                        "clEnqueueCommandBufferKHR",
                        table.clEnqueueCommandBufferKHR.is_some(),
                    ),
                    (
                        "clCommandBarrierWithWaitListKHR",
                        table.clCommandBarrierWithWaitListKHR.is_some(),
                    ),
                    ("clCommandCopyBufferKHR", table.clCommandCopyBufferKHR.is_some()),
                    (
                        "clCommandCopyBufferRectKHR",
                        table.clCommandCopyBufferRectKHR.is_some(),
                    ),
                    (
                        "clCommandCopyBufferToImageKHR",
                        table.clCommandCopyBufferToImageKHR.is_some(),
                    ),
                    ("clCommandCopyImageKHR", table.clCommandCopyImageKHR.is_some()),
                    (
                        "clCommandCopyImageToBufferKHR",
                        table.clCommandCopyImageToBufferKHR.is_some(),
                    ),
                    ("clCommandFillBufferKHR", table.clCommandFillBufferKHR.is_some()),
                    ("clCommandFillImageKHR", table.clCommandFillImageKHR.is_some()),
                    (
                        "clCommandNDRangeKernelKHR",
                        table.clCommandNDRangeKernelKHR.is_some(),
                    ),
                    (
                        "clGetCommandBufferInfoKHR",
                        table.clGetCommandBufferInfoKHR.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

#[cfg(feature = "experimental")]
impl cl_khr_command_buffer {
    /// Calls [`type@clCreateCommandBufferKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[cfg(feature = "experimental")]
    #[inline]
    pub unsafe fn clCreateCommandBufferKHR(
        &self,
        num_queues: cl_uint,
        queues: *const cl_command_queue,
        properties: *const cl_command_buffer_properties_khr,
        errcode_ret: *mut cl_int,
    ) -> cl_command_buffer_khr {
        match self.clCreateCommandBufferKHR {
            Some(function) => {
                unsafe { function(num_queues, queues, properties, errcode_ret) }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clFinalizeCommandBufferKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[cfg(feature = "experimental")]
    #[inline]
    pub unsafe fn clFinalizeCommandBufferKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
    ) -> cl_int {
        match self.clFinalizeCommandBufferKHR {
            Some(function) => unsafe { function(command_buffer) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clRetainCommandBufferKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[cfg(feature = "experimental")]
    #[inline]
    pub unsafe fn clRetainCommandBufferKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
    ) -> cl_int {
        match self.clRetainCommandBufferKHR {
            Some(function) => unsafe { function(command_buffer) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clReleaseCommandBufferKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[cfg(feature = "experimental")]
    #[inline]
    pub unsafe fn clReleaseCommandBufferKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
    ) -> cl_int {
        match self.clReleaseCommandBufferKHR {
            Some(function) => unsafe { function(command_buffer) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clEnqueueCommandBufferKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[cfg(feature = "experimental")]
    #[inline]
    pub unsafe fn clEnqueueCommandBufferKHR(
        &self,
        num_queues: cl_uint,
        queues: *mut cl_command_queue,
        command_buffer: cl_command_buffer_khr,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueCommandBufferKHR {
            Some(function) => {
                unsafe {
                    function(
                        num_queues,
                        queues,
                        command_buffer,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clCommandBarrierWithWaitListKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[cfg(feature = "experimental")]
    #[inline]
    pub unsafe fn clCommandBarrierWithWaitListKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr,
        num_sync_points_in_wait_list: cl_uint,
        sync_point_wait_list: *const cl_sync_point_khr,
        sync_point: *mut cl_sync_point_khr,
        mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_int {
        match self.clCommandBarrierWithWaitListKHR {
            Some(function) => {
                unsafe {
                    function(
                        command_buffer,
                        command_queue,
                        properties,
                        num_sync_points_in_wait_list,
                        sync_point_wait_list,
                        sync_point,
                        mutable_handle,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clCommandCopyBufferKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[cfg(feature = "experimental")]
    #[inline]
    pub unsafe fn clCommandCopyBufferKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr,
        src_buffer: cl_mem,
        dst_buffer: cl_mem,
        src_offset: usize,
        dst_offset: usize,
        size: usize,
        num_sync_points_in_wait_list: cl_uint,
        sync_point_wait_list: *const cl_sync_point_khr,
        sync_point: *mut cl_sync_point_khr,
        mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_int {
        match self.clCommandCopyBufferKHR {
            Some(function) => {
                unsafe {
                    function(
                        command_buffer,
                        command_queue,
                        properties,
                        src_buffer,
                        dst_buffer,
                        src_offset,
                        dst_offset,
                        size,
                        num_sync_points_in_wait_list,
                        sync_point_wait_list,
                        sync_point,
                        mutable_handle,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clCommandCopyBufferRectKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[cfg(feature = "experimental")]
    #[inline]
    pub unsafe fn clCommandCopyBufferRectKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr,
        src_buffer: cl_mem,
        dst_buffer: cl_mem,
        src_origin: *const usize,
        dst_origin: *const usize,
        region: *const usize,
        src_row_pitch: usize,
        src_slice_pitch: usize,
        dst_row_pitch: usize,
        dst_slice_pitch: usize,
        num_sync_points_in_wait_list: cl_uint,
        sync_point_wait_list: *const cl_sync_point_khr,
        sync_point: *mut cl_sync_point_khr,
        mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_int {
        match self.clCommandCopyBufferRectKHR {
            Some(function) => {
                unsafe {
                    function(
                        command_buffer,
                        command_queue,
                        properties,
                        src_buffer,
                        dst_buffer,
                        src_origin,
                        dst_origin,
                        region,
                        src_row_pitch,
                        src_slice_pitch,
                        dst_row_pitch,
                        dst_slice_pitch,
                        num_sync_points_in_wait_list,
                        sync_point_wait_list,
                        sync_point,
                        mutable_handle,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clCommandCopyBufferToImageKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[cfg(feature = "experimental")]
    #[inline]
    pub unsafe fn clCommandCopyBufferToImageKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr,
        src_buffer: cl_mem,
        dst_image: cl_mem,
        src_offset: usize,
        dst_origin: *const usize,
        region: *const usize,
        num_sync_points_in_wait_list: cl_uint,
        sync_point_wait_list: *const cl_sync_point_khr,
        sync_point: *mut cl_sync_point_khr,
        mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_int {
        match self.clCommandCopyBufferToImageKHR {
            Some(function) => {
                unsafe {
                    function(
                        command_buffer,
                        command_queue,
                        properties,
                        src_buffer,
                        dst_image,
                        src_offset,
                        dst_origin,
                        region,
                        num_sync_points_in_wait_list,
                        sync_point_wait_list,
                        sync_point,
                        mutable_handle,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clCommandCopyImageKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[cfg(feature = "experimental")]
    #[inline]
    pub unsafe fn clCommandCopyImageKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr,
        src_image: cl_mem,
        dst_image: cl_mem,
        src_origin: *const usize,
        dst_origin: *const usize,
        region: *const usize,
        num_sync_points_in_wait_list: cl_uint,
        sync_point_wait_list: *const cl_sync_point_khr,
        sync_point: *mut cl_sync_point_khr,
        mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_int {
        match self.clCommandCopyImageKHR {
            Some(function) => {
                unsafe {
                    function(
                        command_buffer,
                        command_queue,
                        properties,
                        src_image,
                        dst_image,
                        src_origin,
                        dst_origin,
                        region,
                        num_sync_points_in_wait_list,
                        sync_point_wait_list,
                        sync_point,
                        mutable_handle,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clCommandCopyImageToBufferKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[cfg(feature = "experimental")]
    #[inline]
    pub unsafe fn clCommandCopyImageToBufferKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr,
        src_image: cl_mem,
        dst_buffer: cl_mem,
        src_origin: *const usize,
        region: *const usize,
        dst_offset: usize,
        num_sync_points_in_wait_list: cl_uint,
        sync_point_wait_list: *const cl_sync_point_khr,
        sync_point: *mut cl_sync_point_khr,
        mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_int {
        match self.clCommandCopyImageToBufferKHR {
            Some(function) => {
                unsafe {
                    function(
                        command_buffer,
                        command_queue,
                        properties,
                        src_image,
                        dst_buffer,
                        src_origin,
                        region,
                        dst_offset,
                        num_sync_points_in_wait_list,
                        sync_point_wait_list,
                        sync_point,
                        mutable_handle,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clCommandFillBufferKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[cfg(feature = "experimental")]
    #[inline]
    pub unsafe fn clCommandFillBufferKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr,
        buffer: cl_mem,
        pattern: *const c_void,
        pattern_size: usize,
        offset: usize,
        size: usize,
        num_sync_points_in_wait_list: cl_uint,
        sync_point_wait_list: *const cl_sync_point_khr,
        sync_point: *mut cl_sync_point_khr,
        mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_int {
        match self.clCommandFillBufferKHR {
            Some(function) => {
                unsafe {
                    function(
                        command_buffer,
                        command_queue,
                        properties,
                        buffer,
                        pattern,
                        pattern_size,
                        offset,
                        size,
                        num_sync_points_in_wait_list,
                        sync_point_wait_list,
                        sync_point,
                        mutable_handle,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clCommandFillImageKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[cfg(feature = "experimental")]
    #[inline]
    pub unsafe fn clCommandFillImageKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr,
        image: cl_mem,
        fill_color: *const c_void,
        origin: *const usize,
        region: *const usize,
        num_sync_points_in_wait_list: cl_uint,
        sync_point_wait_list: *const cl_sync_point_khr,
        sync_point: *mut cl_sync_point_khr,
        mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_int {
        match self.clCommandFillImageKHR {
            Some(function) => {
                unsafe {
                    function(
                        command_buffer,
                        command_queue,
                        properties,
                        image,
                        fill_color,
                        origin,
                        region,
                        num_sync_points_in_wait_list,
                        sync_point_wait_list,
                        sync_point,
                        mutable_handle,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clCommandNDRangeKernelKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[cfg(feature = "experimental")]
    #[inline]
    pub unsafe fn clCommandNDRangeKernelKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr,
        kernel: cl_kernel,
        work_dim: cl_uint,
        global_work_offset: *const usize,
        global_work_size: *const usize,
        local_work_size: *const usize,
        num_sync_points_in_wait_list: cl_uint,
        sync_point_wait_list: *const cl_sync_point_khr,
        sync_point: *mut cl_sync_point_khr,
        mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_int {
        match self.clCommandNDRangeKernelKHR {
            Some(function) => {
                unsafe {
                    function(
                        command_buffer,
                        command_queue,
                        properties,
                        kernel,
                        work_dim,
                        global_work_offset,
                        global_work_size,
                        local_work_size,
                        num_sync_points_in_wait_list,
                        sync_point_wait_list,
                        sync_point,
                        mutable_handle,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clGetCommandBufferInfoKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[cfg(feature = "experimental")]
    #[inline]
    pub unsafe fn clGetCommandBufferInfoKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
        param_name: cl_command_buffer_info_khr,
        param_value_size: usize,
        param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetCommandBufferInfoKHR {
            Some(function) => {
                unsafe {
                    function(
                        command_buffer,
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

    /// Calls [`type@clCommandSVMMemcpyKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[cfg(feature = "experimental")]
    #[inline]
    pub unsafe fn clCommandSVMMemcpyKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr,
        dst_ptr: *mut c_void,
        src_ptr: *const c_void,
        size: usize,
        num_sync_points_in_wait_list: cl_uint,
        sync_point_wait_list: *const cl_sync_point_khr,
        sync_point: *mut cl_sync_point_khr,
        mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_int {
        match self.clCommandSVMMemcpyKHR {
            Some(function) => {
                unsafe {
                    function(
                        command_buffer,
                        command_queue,
                        properties,
                        dst_ptr,
                        src_ptr,
                        size,
                        num_sync_points_in_wait_list,
                        sync_point_wait_list,
                        sync_point,
                        mutable_handle,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clCommandSVMMemFillKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[cfg(feature = "experimental")]
    #[inline]
    pub unsafe fn clCommandSVMMemFillKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
        command_queue: cl_command_queue,
        properties: *const cl_command_properties_khr,
        svm_ptr: *mut c_void,
        pattern: *const c_void,
        pattern_size: usize,
        size: usize,
        num_sync_points_in_wait_list: cl_uint,
        sync_point_wait_list: *const cl_sync_point_khr,
        sync_point: *mut cl_sync_point_khr,
        mutable_handle: *mut cl_mutable_command_khr,
    ) -> cl_int {
        match self.clCommandSVMMemFillKHR {
            Some(function) => {
                unsafe {
                    function(
                        command_buffer,
                        command_queue,
                        properties,
                        svm_ptr,
                        pattern,
                        pattern_size,
                        size,
                        num_sync_points_in_wait_list,
                        sync_point_wait_list,
                        sync_point,
                        mutable_handle,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }
}

/// The functions of `cl_khr_command_buffer_multi_device`. Experimental: it may change or go. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_command_buffer_multi_device.html).
#[cfg(feature = "experimental")]
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_khr_command_buffer_multi_device {
    /// The slot of [`type@clRemapCommandBufferKHR`].
    pub clRemapCommandBufferKHR: Option<clRemapCommandBufferKHR>,
}

#[cfg(feature = "experimental")]
crate::support::table!(cl_khr_command_buffer_multi_device);

#[cfg(feature = "experimental")]
impl Extension for cl_khr_command_buffer_multi_device {
    const NAME: &'static str = "cl_khr_command_buffer_multi_device";
    const REVISION: Option<[u32; 3]> = Some([0, 9, 2]);
    const EXPERIMENTAL: bool = true;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clRemapCommandBufferKHR: function(resolve(c"clRemapCommandBufferKHR")),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[("clRemapCommandBufferKHR", table.clRemapCommandBufferKHR.is_some())],
            )
            .map(|()| table)
    }
}

#[cfg(feature = "experimental")]
impl cl_khr_command_buffer_multi_device {
    /// Calls [`type@clRemapCommandBufferKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[cfg(feature = "experimental")]
    #[inline]
    pub unsafe fn clRemapCommandBufferKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
        automatic: cl_bool,
        num_queues: cl_uint,
        queues: *const cl_command_queue,
        num_handles: cl_uint,
        handles: *const cl_mutable_command_khr,
        handles_ret: *mut cl_mutable_command_khr,
        errcode_ret: *mut cl_int,
    ) -> cl_command_buffer_khr {
        match self.clRemapCommandBufferKHR {
            Some(function) => {
                unsafe {
                    function(
                        command_buffer,
                        automatic,
                        num_queues,
                        queues,
                        num_handles,
                        handles,
                        handles_ret,
                        errcode_ret,
                    )
                }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }
}

/// The functions of `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_command_buffer_mutable_dispatch.html).
#[cfg(feature = "experimental")]
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_khr_command_buffer_mutable_dispatch {
    /// The slot of [`type@clUpdateMutableCommandsKHR`].
    pub clUpdateMutableCommandsKHR: Option<clUpdateMutableCommandsKHR>,
    /// The slot of [`type@clGetMutableCommandInfoKHR`].
    pub clGetMutableCommandInfoKHR: Option<clGetMutableCommandInfoKHR>,
}

#[cfg(feature = "experimental")]
crate::support::table!(cl_khr_command_buffer_mutable_dispatch);

#[cfg(feature = "experimental")]
impl Extension for cl_khr_command_buffer_mutable_dispatch {
    const NAME: &'static str = "cl_khr_command_buffer_mutable_dispatch";
    const REVISION: Option<[u32; 3]> = Some([0, 9, 5]);
    const EXPERIMENTAL: bool = true;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clUpdateMutableCommandsKHR: function(
                    resolve(c"clUpdateMutableCommandsKHR"),
                ),
                clGetMutableCommandInfoKHR: function(
                    resolve(c"clGetMutableCommandInfoKHR"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clUpdateMutableCommandsKHR",
                        table.clUpdateMutableCommandsKHR.is_some(),
                    ),
                    (
                        "clGetMutableCommandInfoKHR",
                        table.clGetMutableCommandInfoKHR.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

#[cfg(feature = "experimental")]
impl cl_khr_command_buffer_mutable_dispatch {
    /// Calls [`type@clUpdateMutableCommandsKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[cfg(feature = "experimental")]
    #[inline]
    pub unsafe fn clUpdateMutableCommandsKHR(
        &self,
        command_buffer: cl_command_buffer_khr,
        num_configs: cl_uint,
        config_types: *const cl_command_buffer_update_type_khr,
        configs: *mut *const c_void,
    ) -> cl_int {
        match self.clUpdateMutableCommandsKHR {
            Some(function) => {
                unsafe { function(command_buffer, num_configs, config_types, configs) }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clGetMutableCommandInfoKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[cfg(feature = "experimental")]
    #[inline]
    pub unsafe fn clGetMutableCommandInfoKHR(
        &self,
        command: cl_mutable_command_khr,
        param_name: cl_mutable_command_info_khr,
        param_value_size: usize,
        param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetMutableCommandInfoKHR {
            Some(function) => {
                unsafe {
                    function(
                        command,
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
}

/// The functions of `cl_khr_create_command_queue`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_create_command_queue.html).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_khr_create_command_queue {
    /// The slot of [`type@clCreateCommandQueueWithPropertiesKHR`].
    pub clCreateCommandQueueWithPropertiesKHR: Option<
        clCreateCommandQueueWithPropertiesKHR,
    >,
}

crate::support::table!(cl_khr_create_command_queue);

impl Extension for cl_khr_create_command_queue {
    const NAME: &'static str = "cl_khr_create_command_queue";
    const REVISION: Option<[u32; 3]> = Some([1, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clCreateCommandQueueWithPropertiesKHR: function(
                    resolve(c"clCreateCommandQueueWithPropertiesKHR"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clCreateCommandQueueWithPropertiesKHR",
                        table.clCreateCommandQueueWithPropertiesKHR.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_khr_create_command_queue {
    /// Calls [`type@clCreateCommandQueueWithPropertiesKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateCommandQueueWithPropertiesKHR(
        &self,
        context: cl_context,
        device: cl_device_id,
        properties: *const cl_queue_properties_khr,
        errcode_ret: *mut cl_int,
    ) -> cl_command_queue {
        match self.clCreateCommandQueueWithPropertiesKHR {
            Some(function) => {
                unsafe { function(context, device, properties, errcode_ret) }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }
}

/// The functions of `cl_khr_d3d10_sharing`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_d3d10_sharing.html).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_khr_d3d10_sharing {
    /// The slot of [`type@clGetDeviceIDsFromD3D10KHR`].
    pub clGetDeviceIDsFromD3D10KHR: Option<clGetDeviceIDsFromD3D10KHR>,
    /// The slot of [`type@clCreateFromD3D10BufferKHR`].
    pub clCreateFromD3D10BufferKHR: Option<clCreateFromD3D10BufferKHR>,
    /// The slot of [`type@clCreateFromD3D10Texture2DKHR`].
    pub clCreateFromD3D10Texture2DKHR: Option<clCreateFromD3D10Texture2DKHR>,
    /// The slot of [`type@clCreateFromD3D10Texture3DKHR`].
    pub clCreateFromD3D10Texture3DKHR: Option<clCreateFromD3D10Texture3DKHR>,
    /// The slot of [`type@clEnqueueAcquireD3D10ObjectsKHR`].
    pub clEnqueueAcquireD3D10ObjectsKHR: Option<clEnqueueAcquireD3D10ObjectsKHR>,
    /// The slot of [`type@clEnqueueReleaseD3D10ObjectsKHR`].
    pub clEnqueueReleaseD3D10ObjectsKHR: Option<clEnqueueReleaseD3D10ObjectsKHR>,
}

crate::support::table!(cl_khr_d3d10_sharing);

impl Extension for cl_khr_d3d10_sharing {
    const NAME: &'static str = "cl_khr_d3d10_sharing";
    const REVISION: Option<[u32; 3]> = Some([1, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clGetDeviceIDsFromD3D10KHR: function(
                    resolve(c"clGetDeviceIDsFromD3D10KHR"),
                ),
                clCreateFromD3D10BufferKHR: function(
                    resolve(c"clCreateFromD3D10BufferKHR"),
                ),
                clCreateFromD3D10Texture2DKHR: function(
                    resolve(c"clCreateFromD3D10Texture2DKHR"),
                ),
                clCreateFromD3D10Texture3DKHR: function(
                    resolve(c"clCreateFromD3D10Texture3DKHR"),
                ),
                clEnqueueAcquireD3D10ObjectsKHR: function(
                    resolve(c"clEnqueueAcquireD3D10ObjectsKHR"),
                ),
                clEnqueueReleaseD3D10ObjectsKHR: function(
                    resolve(c"clEnqueueReleaseD3D10ObjectsKHR"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clGetDeviceIDsFromD3D10KHR",
                        table.clGetDeviceIDsFromD3D10KHR.is_some(),
                    ),
                    (
                        "clCreateFromD3D10BufferKHR",
                        table.clCreateFromD3D10BufferKHR.is_some(),
                    ),
                    (
                        "clCreateFromD3D10Texture2DKHR",
                        table.clCreateFromD3D10Texture2DKHR.is_some(),
                    ),
                    (
                        "clCreateFromD3D10Texture3DKHR",
                        table.clCreateFromD3D10Texture3DKHR.is_some(),
                    ),
                    (
                        "clEnqueueAcquireD3D10ObjectsKHR",
                        table.clEnqueueAcquireD3D10ObjectsKHR.is_some(),
                    ),
                    (
                        "clEnqueueReleaseD3D10ObjectsKHR",
                        table.clEnqueueReleaseD3D10ObjectsKHR.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_khr_d3d10_sharing {
    /// Calls [`type@clGetDeviceIDsFromD3D10KHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetDeviceIDsFromD3D10KHR(
        &self,
        platform: cl_platform_id,
        d3d_device_source: cl_d3d10_device_source_khr,
        d3d_object: *mut c_void,
        d3d_device_set: cl_d3d10_device_set_khr,
        num_entries: cl_uint,
        devices: *mut cl_device_id,
        num_devices: *mut cl_uint,
    ) -> cl_int {
        match self.clGetDeviceIDsFromD3D10KHR {
            Some(function) => {
                unsafe {
                    function(
                        platform,
                        d3d_device_source,
                        d3d_object,
                        d3d_device_set,
                        num_entries,
                        devices,
                        num_devices,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clCreateFromD3D10BufferKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateFromD3D10BufferKHR(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        resource: *mut ID3D10Buffer,
        errcode_ret: *mut cl_int,
    ) -> cl_mem {
        match self.clCreateFromD3D10BufferKHR {
            Some(function) => unsafe { function(context, flags, resource, errcode_ret) }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clCreateFromD3D10Texture2DKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateFromD3D10Texture2DKHR(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        resource: *mut ID3D10Texture2D,
        subresource: UINT,
        errcode_ret: *mut cl_int,
    ) -> cl_mem {
        match self.clCreateFromD3D10Texture2DKHR {
            Some(function) => {
                unsafe { function(context, flags, resource, subresource, errcode_ret) }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clCreateFromD3D10Texture3DKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateFromD3D10Texture3DKHR(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        resource: *mut ID3D10Texture3D,
        subresource: UINT,
        errcode_ret: *mut cl_int,
    ) -> cl_mem {
        match self.clCreateFromD3D10Texture3DKHR {
            Some(function) => {
                unsafe { function(context, flags, resource, subresource, errcode_ret) }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clEnqueueAcquireD3D10ObjectsKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueAcquireD3D10ObjectsKHR(
        &self,
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueAcquireD3D10ObjectsKHR {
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

    /// Calls [`type@clEnqueueReleaseD3D10ObjectsKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueReleaseD3D10ObjectsKHR(
        &self,
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueReleaseD3D10ObjectsKHR {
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

/// The functions of `cl_khr_d3d11_sharing`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_d3d11_sharing.html).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_khr_d3d11_sharing {
    /// The slot of [`type@clGetDeviceIDsFromD3D11KHR`].
    pub clGetDeviceIDsFromD3D11KHR: Option<clGetDeviceIDsFromD3D11KHR>,
    /// The slot of [`type@clCreateFromD3D11BufferKHR`].
    pub clCreateFromD3D11BufferKHR: Option<clCreateFromD3D11BufferKHR>,
    /// The slot of [`type@clCreateFromD3D11Texture2DKHR`].
    pub clCreateFromD3D11Texture2DKHR: Option<clCreateFromD3D11Texture2DKHR>,
    /// The slot of [`type@clCreateFromD3D11Texture3DKHR`].
    pub clCreateFromD3D11Texture3DKHR: Option<clCreateFromD3D11Texture3DKHR>,
    /// The slot of [`type@clEnqueueAcquireD3D11ObjectsKHR`].
    pub clEnqueueAcquireD3D11ObjectsKHR: Option<clEnqueueAcquireD3D11ObjectsKHR>,
    /// The slot of [`type@clEnqueueReleaseD3D11ObjectsKHR`].
    pub clEnqueueReleaseD3D11ObjectsKHR: Option<clEnqueueReleaseD3D11ObjectsKHR>,
}

crate::support::table!(cl_khr_d3d11_sharing);

impl Extension for cl_khr_d3d11_sharing {
    const NAME: &'static str = "cl_khr_d3d11_sharing";
    const REVISION: Option<[u32; 3]> = Some([1, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clGetDeviceIDsFromD3D11KHR: function(
                    resolve(c"clGetDeviceIDsFromD3D11KHR"),
                ),
                clCreateFromD3D11BufferKHR: function(
                    resolve(c"clCreateFromD3D11BufferKHR"),
                ),
                clCreateFromD3D11Texture2DKHR: function(
                    resolve(c"clCreateFromD3D11Texture2DKHR"),
                ),
                clCreateFromD3D11Texture3DKHR: function(
                    resolve(c"clCreateFromD3D11Texture3DKHR"),
                ),
                clEnqueueAcquireD3D11ObjectsKHR: function(
                    resolve(c"clEnqueueAcquireD3D11ObjectsKHR"),
                ),
                clEnqueueReleaseD3D11ObjectsKHR: function(
                    resolve(c"clEnqueueReleaseD3D11ObjectsKHR"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clGetDeviceIDsFromD3D11KHR",
                        table.clGetDeviceIDsFromD3D11KHR.is_some(),
                    ),
                    (
                        "clCreateFromD3D11BufferKHR",
                        table.clCreateFromD3D11BufferKHR.is_some(),
                    ),
                    (
                        "clCreateFromD3D11Texture2DKHR",
                        table.clCreateFromD3D11Texture2DKHR.is_some(),
                    ),
                    (
                        "clCreateFromD3D11Texture3DKHR",
                        table.clCreateFromD3D11Texture3DKHR.is_some(),
                    ),
                    (
                        "clEnqueueAcquireD3D11ObjectsKHR",
                        table.clEnqueueAcquireD3D11ObjectsKHR.is_some(),
                    ),
                    (
                        "clEnqueueReleaseD3D11ObjectsKHR",
                        table.clEnqueueReleaseD3D11ObjectsKHR.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_khr_d3d11_sharing {
    /// Calls [`type@clGetDeviceIDsFromD3D11KHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetDeviceIDsFromD3D11KHR(
        &self,
        platform: cl_platform_id,
        d3d_device_source: cl_d3d11_device_source_khr,
        d3d_object: *mut c_void,
        d3d_device_set: cl_d3d11_device_set_khr,
        num_entries: cl_uint,
        devices: *mut cl_device_id,
        num_devices: *mut cl_uint,
    ) -> cl_int {
        match self.clGetDeviceIDsFromD3D11KHR {
            Some(function) => {
                unsafe {
                    function(
                        platform,
                        d3d_device_source,
                        d3d_object,
                        d3d_device_set,
                        num_entries,
                        devices,
                        num_devices,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clCreateFromD3D11BufferKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateFromD3D11BufferKHR(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        resource: *mut ID3D11Buffer,
        errcode_ret: *mut cl_int,
    ) -> cl_mem {
        match self.clCreateFromD3D11BufferKHR {
            Some(function) => unsafe { function(context, flags, resource, errcode_ret) }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clCreateFromD3D11Texture2DKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateFromD3D11Texture2DKHR(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        resource: *mut ID3D11Texture2D,
        subresource: UINT,
        errcode_ret: *mut cl_int,
    ) -> cl_mem {
        match self.clCreateFromD3D11Texture2DKHR {
            Some(function) => {
                unsafe { function(context, flags, resource, subresource, errcode_ret) }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clCreateFromD3D11Texture3DKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateFromD3D11Texture3DKHR(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        resource: *mut ID3D11Texture3D,
        subresource: UINT,
        errcode_ret: *mut cl_int,
    ) -> cl_mem {
        match self.clCreateFromD3D11Texture3DKHR {
            Some(function) => {
                unsafe { function(context, flags, resource, subresource, errcode_ret) }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clEnqueueAcquireD3D11ObjectsKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueAcquireD3D11ObjectsKHR(
        &self,
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueAcquireD3D11ObjectsKHR {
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

    /// Calls [`type@clEnqueueReleaseD3D11ObjectsKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueReleaseD3D11ObjectsKHR(
        &self,
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueReleaseD3D11ObjectsKHR {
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

/// The functions of `cl_khr_dx9_media_sharing`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_dx9_media_sharing.html).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_khr_dx9_media_sharing {
    /// The slot of [`type@clGetDeviceIDsFromDX9MediaAdapterKHR`].
    pub clGetDeviceIDsFromDX9MediaAdapterKHR: Option<
        clGetDeviceIDsFromDX9MediaAdapterKHR,
    >,
    /// The slot of [`type@clCreateFromDX9MediaSurfaceKHR`].
    pub clCreateFromDX9MediaSurfaceKHR: Option<clCreateFromDX9MediaSurfaceKHR>,
    /// The slot of [`type@clEnqueueAcquireDX9MediaSurfacesKHR`].
    pub clEnqueueAcquireDX9MediaSurfacesKHR: Option<clEnqueueAcquireDX9MediaSurfacesKHR>,
    /// The slot of [`type@clEnqueueReleaseDX9MediaSurfacesKHR`].
    pub clEnqueueReleaseDX9MediaSurfacesKHR: Option<clEnqueueReleaseDX9MediaSurfacesKHR>,
}

crate::support::table!(cl_khr_dx9_media_sharing);

impl Extension for cl_khr_dx9_media_sharing {
    const NAME: &'static str = "cl_khr_dx9_media_sharing";
    const REVISION: Option<[u32; 3]> = Some([1, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clGetDeviceIDsFromDX9MediaAdapterKHR: function(
                    resolve(c"clGetDeviceIDsFromDX9MediaAdapterKHR"),
                ),
                clCreateFromDX9MediaSurfaceKHR: function(
                    resolve(c"clCreateFromDX9MediaSurfaceKHR"),
                ),
                clEnqueueAcquireDX9MediaSurfacesKHR: function(
                    resolve(c"clEnqueueAcquireDX9MediaSurfacesKHR"),
                ),
                clEnqueueReleaseDX9MediaSurfacesKHR: function(
                    resolve(c"clEnqueueReleaseDX9MediaSurfacesKHR"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clGetDeviceIDsFromDX9MediaAdapterKHR",
                        table.clGetDeviceIDsFromDX9MediaAdapterKHR.is_some(),
                    ),
                    (
                        "clCreateFromDX9MediaSurfaceKHR",
                        table.clCreateFromDX9MediaSurfaceKHR.is_some(),
                    ),
                    (
                        "clEnqueueAcquireDX9MediaSurfacesKHR",
                        table.clEnqueueAcquireDX9MediaSurfacesKHR.is_some(),
                    ),
                    (
                        "clEnqueueReleaseDX9MediaSurfacesKHR",
                        table.clEnqueueReleaseDX9MediaSurfacesKHR.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_khr_dx9_media_sharing {
    /// Calls [`type@clGetDeviceIDsFromDX9MediaAdapterKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetDeviceIDsFromDX9MediaAdapterKHR(
        &self,
        platform: cl_platform_id,
        num_media_adapters: cl_uint,
        media_adapter_type: *mut cl_dx9_media_adapter_type_khr,
        media_adapters: *mut c_void,
        media_adapter_set: cl_dx9_media_adapter_set_khr,
        num_entries: cl_uint,
        devices: *mut cl_device_id,
        num_devices: *mut cl_uint,
    ) -> cl_int {
        match self.clGetDeviceIDsFromDX9MediaAdapterKHR {
            Some(function) => {
                unsafe {
                    function(
                        platform,
                        num_media_adapters,
                        media_adapter_type,
                        media_adapters,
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

    /// Calls [`type@clCreateFromDX9MediaSurfaceKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateFromDX9MediaSurfaceKHR(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        adapter_type: cl_dx9_media_adapter_type_khr,
        surface_info: *mut c_void,
        plane: cl_uint,
        errcode_ret: *mut cl_int,
    ) -> cl_mem {
        match self.clCreateFromDX9MediaSurfaceKHR {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        flags,
                        adapter_type,
                        surface_info,
                        plane,
                        errcode_ret,
                    )
                }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clEnqueueAcquireDX9MediaSurfacesKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueAcquireDX9MediaSurfacesKHR(
        &self,
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueAcquireDX9MediaSurfacesKHR {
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

    /// Calls [`type@clEnqueueReleaseDX9MediaSurfacesKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueReleaseDX9MediaSurfacesKHR(
        &self,
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueReleaseDX9MediaSurfacesKHR {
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

/// The functions of `cl_khr_egl_event`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_egl_event.html).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_khr_egl_event {
    /// The slot of [`type@clCreateEventFromEGLSyncKHR`].
    pub clCreateEventFromEGLSyncKHR: Option<clCreateEventFromEGLSyncKHR>,
}

crate::support::table!(cl_khr_egl_event);

impl Extension for cl_khr_egl_event {
    const NAME: &'static str = "cl_khr_egl_event";
    const REVISION: Option<[u32; 3]> = Some([1, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clCreateEventFromEGLSyncKHR: function(
                    resolve(c"clCreateEventFromEGLSyncKHR"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clCreateEventFromEGLSyncKHR",
                        table.clCreateEventFromEGLSyncKHR.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_khr_egl_event {
    /// Calls [`type@clCreateEventFromEGLSyncKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateEventFromEGLSyncKHR(
        &self,
        context: cl_context,
        sync: CLeglSyncKHR,
        display: CLeglDisplayKHR,
        errcode_ret: *mut cl_int,
    ) -> cl_event {
        match self.clCreateEventFromEGLSyncKHR {
            Some(function) => unsafe { function(context, sync, display, errcode_ret) }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }
}

/// The functions of `cl_khr_egl_image`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_egl_image.html).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_khr_egl_image {
    /// The slot of [`type@clCreateFromEGLImageKHR`].
    pub clCreateFromEGLImageKHR: Option<clCreateFromEGLImageKHR>,
    /// The slot of [`type@clEnqueueAcquireEGLObjectsKHR`].
    pub clEnqueueAcquireEGLObjectsKHR: Option<clEnqueueAcquireEGLObjectsKHR>,
    /// The slot of [`type@clEnqueueReleaseEGLObjectsKHR`].
    pub clEnqueueReleaseEGLObjectsKHR: Option<clEnqueueReleaseEGLObjectsKHR>,
}

crate::support::table!(cl_khr_egl_image);

impl Extension for cl_khr_egl_image {
    const NAME: &'static str = "cl_khr_egl_image";
    const REVISION: Option<[u32; 3]> = Some([1, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clCreateFromEGLImageKHR: function(resolve(c"clCreateFromEGLImageKHR")),
                clEnqueueAcquireEGLObjectsKHR: function(
                    resolve(c"clEnqueueAcquireEGLObjectsKHR"),
                ),
                clEnqueueReleaseEGLObjectsKHR: function(
                    resolve(c"clEnqueueReleaseEGLObjectsKHR"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    ("clCreateFromEGLImageKHR", table.clCreateFromEGLImageKHR.is_some()),
                    (
                        "clEnqueueAcquireEGLObjectsKHR",
                        table.clEnqueueAcquireEGLObjectsKHR.is_some(),
                    ),
                    (
                        "clEnqueueReleaseEGLObjectsKHR",
                        table.clEnqueueReleaseEGLObjectsKHR.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_khr_egl_image {
    /// Calls [`type@clCreateFromEGLImageKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateFromEGLImageKHR(
        &self,
        context: cl_context,
        egldisplay: CLeglDisplayKHR,
        eglimage: CLeglImageKHR,
        flags: cl_mem_flags,
        properties: *const cl_egl_image_properties_khr,
        errcode_ret: *mut cl_int,
    ) -> cl_mem {
        match self.clCreateFromEGLImageKHR {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        egldisplay,
                        eglimage,
                        flags,
                        properties,
                        errcode_ret,
                    )
                }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clEnqueueAcquireEGLObjectsKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueAcquireEGLObjectsKHR(
        &self,
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueAcquireEGLObjectsKHR {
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

    /// Calls [`type@clEnqueueReleaseEGLObjectsKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueReleaseEGLObjectsKHR(
        &self,
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueReleaseEGLObjectsKHR {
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

/// The functions of `cl_khr_external_memory`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_external_memory.html).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_khr_external_memory {
    /// The slot of [`type@clEnqueueAcquireExternalMemObjectsKHR`].
    pub clEnqueueAcquireExternalMemObjectsKHR: Option<
        clEnqueueAcquireExternalMemObjectsKHR,
    >,
    /// The slot of [`type@clEnqueueReleaseExternalMemObjectsKHR`].
    pub clEnqueueReleaseExternalMemObjectsKHR: Option<
        clEnqueueReleaseExternalMemObjectsKHR,
    >,
}

crate::support::table!(cl_khr_external_memory);

impl Extension for cl_khr_external_memory {
    const NAME: &'static str = "cl_khr_external_memory";
    const REVISION: Option<[u32; 3]> = Some([1, 0, 1]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clEnqueueAcquireExternalMemObjectsKHR: function(
                    resolve(c"clEnqueueAcquireExternalMemObjectsKHR"),
                ),
                clEnqueueReleaseExternalMemObjectsKHR: function(
                    resolve(c"clEnqueueReleaseExternalMemObjectsKHR"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clEnqueueAcquireExternalMemObjectsKHR",
                        table.clEnqueueAcquireExternalMemObjectsKHR.is_some(),
                    ),
                    (
                        "clEnqueueReleaseExternalMemObjectsKHR",
                        table.clEnqueueReleaseExternalMemObjectsKHR.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_khr_external_memory {
    /// Calls [`type@clEnqueueAcquireExternalMemObjectsKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueAcquireExternalMemObjectsKHR(
        &self,
        command_queue: cl_command_queue,
        num_mem_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueAcquireExternalMemObjectsKHR {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        num_mem_objects,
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

    /// Calls [`type@clEnqueueReleaseExternalMemObjectsKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueReleaseExternalMemObjectsKHR(
        &self,
        command_queue: cl_command_queue,
        num_mem_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueReleaseExternalMemObjectsKHR {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        num_mem_objects,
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

/// The functions of `cl_khr_external_semaphore`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_external_semaphore.html).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_khr_external_semaphore {
    /// The slot of [`type@clGetSemaphoreHandleForTypeKHR`].
    pub clGetSemaphoreHandleForTypeKHR: Option<clGetSemaphoreHandleForTypeKHR>,
}

crate::support::table!(cl_khr_external_semaphore);

impl Extension for cl_khr_external_semaphore {
    const NAME: &'static str = "cl_khr_external_semaphore";
    const REVISION: Option<[u32; 3]> = Some([1, 0, 1]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clGetSemaphoreHandleForTypeKHR: function(
                    resolve(c"clGetSemaphoreHandleForTypeKHR"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clGetSemaphoreHandleForTypeKHR",
                        table.clGetSemaphoreHandleForTypeKHR.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_khr_external_semaphore {
    /// Calls [`type@clGetSemaphoreHandleForTypeKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetSemaphoreHandleForTypeKHR(
        &self,
        sema_object: cl_semaphore_khr,
        device: cl_device_id,
        handle_type: cl_external_semaphore_handle_type_khr,
        handle_size: usize,
        handle_ptr: *mut c_void,
        handle_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetSemaphoreHandleForTypeKHR {
            Some(function) => {
                unsafe {
                    function(
                        sema_object,
                        device,
                        handle_type,
                        handle_size,
                        handle_ptr,
                        handle_size_ret,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }
}

/// The functions of `cl_khr_external_semaphore_sync_fd`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_external_semaphore_sync_fd.html).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_khr_external_semaphore_sync_fd {
    /// The slot of [`type@clReImportSemaphoreSyncFdKHR`].
    pub clReImportSemaphoreSyncFdKHR: Option<clReImportSemaphoreSyncFdKHR>,
}

crate::support::table!(cl_khr_external_semaphore_sync_fd);

impl Extension for cl_khr_external_semaphore_sync_fd {
    const NAME: &'static str = "cl_khr_external_semaphore_sync_fd";
    const REVISION: Option<[u32; 3]> = Some([1, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clReImportSemaphoreSyncFdKHR: function(
                    resolve(c"clReImportSemaphoreSyncFdKHR"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clReImportSemaphoreSyncFdKHR",
                        table.clReImportSemaphoreSyncFdKHR.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_khr_external_semaphore_sync_fd {
    /// Calls [`type@clReImportSemaphoreSyncFdKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clReImportSemaphoreSyncFdKHR(
        &self,
        sema_object: cl_semaphore_khr,
        reimport_props: *mut cl_semaphore_reimport_properties_khr,
        fd: i32,
    ) -> cl_int {
        match self.clReImportSemaphoreSyncFdKHR {
            Some(function) => unsafe { function(sema_object, reimport_props, fd) }
            None => CL_INVALID_OPERATION,
        }
    }
}

/// The functions of `cl_khr_gl_event`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_gl_event.html).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_khr_gl_event {
    /// The slot of [`type@clCreateEventFromGLsyncKHR`].
    pub clCreateEventFromGLsyncKHR: Option<clCreateEventFromGLsyncKHR>,
}

crate::support::table!(cl_khr_gl_event);

impl Extension for cl_khr_gl_event {
    const NAME: &'static str = "cl_khr_gl_event";
    const REVISION: Option<[u32; 3]> = Some([1, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clCreateEventFromGLsyncKHR: function(
                    resolve(c"clCreateEventFromGLsyncKHR"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clCreateEventFromGLsyncKHR",
                        table.clCreateEventFromGLsyncKHR.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_khr_gl_event {
    /// Calls [`type@clCreateEventFromGLsyncKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateEventFromGLsyncKHR(
        &self,
        context: cl_context,
        sync: cl_GLsync,
        errcode_ret: *mut cl_int,
    ) -> cl_event {
        match self.clCreateEventFromGLsyncKHR {
            Some(function) => unsafe { function(context, sync, errcode_ret) }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }
}

/// The functions of `cl_khr_gl_sharing`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_gl_sharing.html).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_khr_gl_sharing {
    /// The slot of [`type@clGetGLContextInfoKHR`].
    pub clGetGLContextInfoKHR: Option<clGetGLContextInfoKHR>,
    /// The slot of [`type@clCreateFromGLBuffer`].
    pub clCreateFromGLBuffer: Option<clCreateFromGLBuffer>,
    /// The slot of [`type@clCreateFromGLRenderbuffer`].
    pub clCreateFromGLRenderbuffer: Option<clCreateFromGLRenderbuffer>,
    /// The slot of [`type@clGetGLObjectInfo`].
    pub clGetGLObjectInfo: Option<clGetGLObjectInfo>,
    /// The slot of [`type@clGetGLTextureInfo`].
    pub clGetGLTextureInfo: Option<clGetGLTextureInfo>,
    /// The slot of [`type@clEnqueueAcquireGLObjects`].
    pub clEnqueueAcquireGLObjects: Option<clEnqueueAcquireGLObjects>,
    /// The slot of [`type@clEnqueueReleaseGLObjects`].
    pub clEnqueueReleaseGLObjects: Option<clEnqueueReleaseGLObjects>,
    /// The slot of [`type@clCreateFromGLTexture`].
    pub clCreateFromGLTexture: Option<clCreateFromGLTexture>,
    /// The slot of [`type@clCreateFromGLTexture2D`].
    pub clCreateFromGLTexture2D: Option<clCreateFromGLTexture2D>,
    /// The slot of [`type@clCreateFromGLTexture3D`].
    pub clCreateFromGLTexture3D: Option<clCreateFromGLTexture3D>,
}

crate::support::table!(cl_khr_gl_sharing);

impl Extension for cl_khr_gl_sharing {
    const NAME: &'static str = "cl_khr_gl_sharing";
    const REVISION: Option<[u32; 3]> = Some([1, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clGetGLContextInfoKHR: function(resolve(c"clGetGLContextInfoKHR")),
                clCreateFromGLBuffer: function(resolve(c"clCreateFromGLBuffer")),
                clCreateFromGLRenderbuffer: function(
                    resolve(c"clCreateFromGLRenderbuffer"),
                ),
                clGetGLObjectInfo: function(resolve(c"clGetGLObjectInfo")),
                clGetGLTextureInfo: function(resolve(c"clGetGLTextureInfo")),
                clEnqueueAcquireGLObjects: function(
                    resolve(c"clEnqueueAcquireGLObjects"),
                ),
                clEnqueueReleaseGLObjects: function(
                    resolve(c"clEnqueueReleaseGLObjects"),
                ),
                clCreateFromGLTexture: function(resolve(c"clCreateFromGLTexture")),
                clCreateFromGLTexture2D: function(resolve(c"clCreateFromGLTexture2D")),
                clCreateFromGLTexture3D: function(resolve(c"clCreateFromGLTexture3D")),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    ("clGetGLContextInfoKHR", table.clGetGLContextInfoKHR.is_some()),
                    ("clCreateFromGLBuffer", table.clCreateFromGLBuffer.is_some()),
                    (
                        "clCreateFromGLRenderbuffer",
                        table.clCreateFromGLRenderbuffer.is_some(),
                    ),
                    ("clGetGLObjectInfo", table.clGetGLObjectInfo.is_some()),
                    ("clGetGLTextureInfo", table.clGetGLTextureInfo.is_some()),
                    (
                        "clEnqueueAcquireGLObjects",
                        table.clEnqueueAcquireGLObjects.is_some(),
                    ),
                    (
                        "clEnqueueReleaseGLObjects",
                        table.clEnqueueReleaseGLObjects.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_khr_gl_sharing {
    /// Calls [`type@clGetGLContextInfoKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetGLContextInfoKHR(
        &self,
        properties: *const cl_context_properties,
        param_name: cl_gl_context_info,
        param_value_size: usize,
        param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetGLContextInfoKHR {
            Some(function) => {
                unsafe {
                    function(
                        properties,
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

    /// Calls [`type@clCreateFromGLBuffer`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateFromGLBuffer(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        bufobj: cl_GLuint,
        errcode_ret: *mut cl_int,
    ) -> cl_mem {
        match self.clCreateFromGLBuffer {
            Some(function) => unsafe { function(context, flags, bufobj, errcode_ret) }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clCreateFromGLRenderbuffer`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateFromGLRenderbuffer(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        renderbuffer: cl_GLuint,
        errcode_ret: *mut cl_int,
    ) -> cl_mem {
        match self.clCreateFromGLRenderbuffer {
            Some(function) => {
                unsafe { function(context, flags, renderbuffer, errcode_ret) }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clGetGLObjectInfo`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetGLObjectInfo(
        &self,
        memobj: cl_mem,
        gl_object_type: *mut cl_gl_object_type,
        gl_object_name: *mut cl_GLuint,
    ) -> cl_int {
        match self.clGetGLObjectInfo {
            Some(function) => unsafe { function(memobj, gl_object_type, gl_object_name) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clGetGLTextureInfo`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetGLTextureInfo(
        &self,
        memobj: cl_mem,
        param_name: cl_gl_texture_info,
        param_value_size: usize,
        param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetGLTextureInfo {
            Some(function) => {
                unsafe {
                    function(
                        memobj,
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

    /// Calls [`type@clEnqueueAcquireGLObjects`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueAcquireGLObjects(
        &self,
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueAcquireGLObjects {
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

    /// Calls [`type@clEnqueueReleaseGLObjects`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueReleaseGLObjects(
        &self,
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueReleaseGLObjects {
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

    /// Calls [`type@clCreateFromGLTexture`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateFromGLTexture(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        target: cl_GLenum,
        miplevel: cl_GLint,
        texture: cl_GLuint,
        errcode_ret: *mut cl_int,
    ) -> cl_mem {
        match self.clCreateFromGLTexture {
            Some(function) => {
                unsafe {
                    function(context, flags, target, miplevel, texture, errcode_ret)
                }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clCreateFromGLTexture2D`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateFromGLTexture2D(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        target: cl_GLenum,
        miplevel: cl_GLint,
        texture: cl_GLuint,
        errcode_ret: *mut cl_int,
    ) -> cl_mem {
        match self.clCreateFromGLTexture2D {
            Some(function) => {
                unsafe {
                    function(context, flags, target, miplevel, texture, errcode_ret)
                }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clCreateFromGLTexture3D`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateFromGLTexture3D(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        target: cl_GLenum,
        miplevel: cl_GLint,
        texture: cl_GLuint,
        errcode_ret: *mut cl_int,
    ) -> cl_mem {
        match self.clCreateFromGLTexture3D {
            Some(function) => {
                unsafe {
                    function(context, flags, target, miplevel, texture, errcode_ret)
                }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }
}

/// The functions of `cl_khr_icd`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_icd.html).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_khr_icd {
    /// The slot of [`type@clIcdGetPlatformIDsKHR`].
    pub clIcdGetPlatformIDsKHR: Option<clIcdGetPlatformIDsKHR>,
    /// The slot of [`type@clIcdGetFunctionAddressForPlatformKHR`].
    pub clIcdGetFunctionAddressForPlatformKHR: Option<
        clIcdGetFunctionAddressForPlatformKHR,
    >,
    /// The slot of [`type@clIcdSetPlatformDispatchDataKHR`].
    pub clIcdSetPlatformDispatchDataKHR: Option<clIcdSetPlatformDispatchDataKHR>,
}

crate::support::table!(cl_khr_icd);

impl Extension for cl_khr_icd {
    const NAME: &'static str = "cl_khr_icd";
    const REVISION: Option<[u32; 3]> = Some([2, 0, 1]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clIcdGetPlatformIDsKHR: function(resolve(c"clIcdGetPlatformIDsKHR")),
                clIcdGetFunctionAddressForPlatformKHR: function(
                    resolve(c"clIcdGetFunctionAddressForPlatformKHR"),
                ),
                clIcdSetPlatformDispatchDataKHR: function(
                    resolve(c"clIcdSetPlatformDispatchDataKHR"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    ("clIcdGetPlatformIDsKHR", table.clIcdGetPlatformIDsKHR.is_some()),
                    (
                        "clIcdGetFunctionAddressForPlatformKHR",
                        table.clIcdGetFunctionAddressForPlatformKHR.is_some(),
                    ),
                    (
                        "clIcdSetPlatformDispatchDataKHR",
                        table.clIcdSetPlatformDispatchDataKHR.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_khr_icd {
    /// Calls [`type@clIcdGetPlatformIDsKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clIcdGetPlatformIDsKHR(
        &self,
        num_entries: cl_uint,
        platforms: *mut cl_platform_id,
        num_platforms: *mut cl_uint,
    ) -> cl_int {
        match self.clIcdGetPlatformIDsKHR {
            Some(function) => unsafe { function(num_entries, platforms, num_platforms) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clIcdGetFunctionAddressForPlatformKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clIcdGetFunctionAddressForPlatformKHR(
        &self,
        platform: cl_platform_id,
        func_name: *const c_char,
    ) -> *mut c_void {
        match self.clIcdGetFunctionAddressForPlatformKHR {
            Some(function) => unsafe { function(platform, func_name) }
            None => Default::default(),
        }
    }

    /// Calls [`type@clIcdSetPlatformDispatchDataKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clIcdSetPlatformDispatchDataKHR(
        &self,
        platform: cl_platform_id,
        dispatch_data: *mut c_void,
    ) -> cl_int {
        match self.clIcdSetPlatformDispatchDataKHR {
            Some(function) => unsafe { function(platform, dispatch_data) }
            None => CL_INVALID_OPERATION,
        }
    }
}

/// The functions of `cl_khr_il_program`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_il_program.html).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_khr_il_program {
    /// The slot of [`type@clCreateProgramWithILKHR`].
    pub clCreateProgramWithILKHR: Option<clCreateProgramWithILKHR>,
}

crate::support::table!(cl_khr_il_program);

impl Extension for cl_khr_il_program {
    const NAME: &'static str = "cl_khr_il_program";
    const REVISION: Option<[u32; 3]> = Some([1, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clCreateProgramWithILKHR: function(resolve(c"clCreateProgramWithILKHR")),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[("clCreateProgramWithILKHR", table.clCreateProgramWithILKHR.is_some())],
            )
            .map(|()| table)
    }
}

impl cl_khr_il_program {
    /// Calls [`type@clCreateProgramWithILKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateProgramWithILKHR(
        &self,
        context: cl_context,
        il: *const c_void,
        length: usize,
        errcode_ret: *mut cl_int,
    ) -> cl_program {
        match self.clCreateProgramWithILKHR {
            Some(function) => unsafe { function(context, il, length, errcode_ret) }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }
}

/// The functions of `cl_khr_semaphore`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_semaphore.html).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_khr_semaphore {
    /// The slot of [`type@clCreateSemaphoreWithPropertiesKHR`].
    pub clCreateSemaphoreWithPropertiesKHR: Option<clCreateSemaphoreWithPropertiesKHR>,
    /// The slot of [`type@clEnqueueWaitSemaphoresKHR`].
    pub clEnqueueWaitSemaphoresKHR: Option<clEnqueueWaitSemaphoresKHR>,
    /// The slot of [`type@clEnqueueSignalSemaphoresKHR`].
    pub clEnqueueSignalSemaphoresKHR: Option<clEnqueueSignalSemaphoresKHR>,
    /// The slot of [`type@clGetSemaphoreInfoKHR`].
    pub clGetSemaphoreInfoKHR: Option<clGetSemaphoreInfoKHR>,
    /// The slot of [`type@clReleaseSemaphoreKHR`].
    pub clReleaseSemaphoreKHR: Option<clReleaseSemaphoreKHR>,
    /// The slot of [`type@clRetainSemaphoreKHR`].
    pub clRetainSemaphoreKHR: Option<clRetainSemaphoreKHR>,
}

crate::support::table!(cl_khr_semaphore);

impl Extension for cl_khr_semaphore {
    const NAME: &'static str = "cl_khr_semaphore";
    const REVISION: Option<[u32; 3]> = Some([1, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clCreateSemaphoreWithPropertiesKHR: function(
                    resolve(c"clCreateSemaphoreWithPropertiesKHR"),
                ),
                clEnqueueWaitSemaphoresKHR: function(
                    resolve(c"clEnqueueWaitSemaphoresKHR"),
                ),
                clEnqueueSignalSemaphoresKHR: function(
                    resolve(c"clEnqueueSignalSemaphoresKHR"),
                ),
                clGetSemaphoreInfoKHR: function(resolve(c"clGetSemaphoreInfoKHR")),
                clReleaseSemaphoreKHR: function(resolve(c"clReleaseSemaphoreKHR")),
                clRetainSemaphoreKHR: function(resolve(c"clRetainSemaphoreKHR")),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clCreateSemaphoreWithPropertiesKHR",
                        table.clCreateSemaphoreWithPropertiesKHR.is_some(),
                    ),
                    (
                        "clEnqueueWaitSemaphoresKHR",
                        table.clEnqueueWaitSemaphoresKHR.is_some(),
                    ),
                    (
                        "clEnqueueSignalSemaphoresKHR",
                        table.clEnqueueSignalSemaphoresKHR.is_some(),
                    ),
                    ("clGetSemaphoreInfoKHR", table.clGetSemaphoreInfoKHR.is_some()),
                    ("clReleaseSemaphoreKHR", table.clReleaseSemaphoreKHR.is_some()),
                    ("clRetainSemaphoreKHR", table.clRetainSemaphoreKHR.is_some()),
                ],
            )
            .map(|()| table)
    }
}

impl cl_khr_semaphore {
    /// Calls [`type@clCreateSemaphoreWithPropertiesKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateSemaphoreWithPropertiesKHR(
        &self,
        context: cl_context,
        sema_props: *const cl_semaphore_properties_khr,
        errcode_ret: *mut cl_int,
    ) -> cl_semaphore_khr {
        match self.clCreateSemaphoreWithPropertiesKHR {
            Some(function) => unsafe { function(context, sema_props, errcode_ret) }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clEnqueueWaitSemaphoresKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueWaitSemaphoresKHR(
        &self,
        command_queue: cl_command_queue,
        num_sema_objects: cl_uint,
        sema_objects: *const cl_semaphore_khr,
        sema_payload_list: *const cl_semaphore_payload_khr,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueWaitSemaphoresKHR {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        num_sema_objects,
                        sema_objects,
                        sema_payload_list,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clEnqueueSignalSemaphoresKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueSignalSemaphoresKHR(
        &self,
        command_queue: cl_command_queue,
        num_sema_objects: cl_uint,
        sema_objects: *const cl_semaphore_khr,
        sema_payload_list: *const cl_semaphore_payload_khr,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueSignalSemaphoresKHR {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        num_sema_objects,
                        sema_objects,
                        sema_payload_list,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clGetSemaphoreInfoKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetSemaphoreInfoKHR(
        &self,
        sema_object: cl_semaphore_khr,
        param_name: cl_semaphore_info_khr,
        param_value_size: usize,
        param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetSemaphoreInfoKHR {
            Some(function) => {
                unsafe {
                    function(
                        sema_object,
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

    /// Calls [`type@clReleaseSemaphoreKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clReleaseSemaphoreKHR(&self, sema_object: cl_semaphore_khr) -> cl_int {
        match self.clReleaseSemaphoreKHR {
            Some(function) => unsafe { function(sema_object) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clRetainSemaphoreKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clRetainSemaphoreKHR(&self, sema_object: cl_semaphore_khr) -> cl_int {
        match self.clRetainSemaphoreKHR {
            Some(function) => unsafe { function(sema_object) }
            None => CL_INVALID_OPERATION,
        }
    }
}

/// The functions of `cl_khr_subgroups`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_subgroups.html).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_khr_subgroups {
    /// The slot of [`type@clGetKernelSubGroupInfoKHR`].
    pub clGetKernelSubGroupInfoKHR: Option<clGetKernelSubGroupInfoKHR>,
}

crate::support::table!(cl_khr_subgroups);

impl Extension for cl_khr_subgroups {
    const NAME: &'static str = "cl_khr_subgroups";
    const REVISION: Option<[u32; 3]> = Some([1, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clGetKernelSubGroupInfoKHR: function(
                    resolve(c"clGetKernelSubGroupInfoKHR"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clGetKernelSubGroupInfoKHR",
                        table.clGetKernelSubGroupInfoKHR.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_khr_subgroups {
    /// Calls [`type@clGetKernelSubGroupInfoKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetKernelSubGroupInfoKHR(
        &self,
        in_kernel: cl_kernel,
        in_device: cl_device_id,
        param_name: cl_kernel_sub_group_info,
        input_value_size: usize,
        input_value: *const c_void,
        param_value_size: usize,
        param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetKernelSubGroupInfoKHR {
            Some(function) => {
                unsafe {
                    function(
                        in_kernel,
                        in_device,
                        param_name,
                        input_value_size,
                        input_value,
                        param_value_size,
                        param_value,
                        param_value_size_ret,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }
}

/// The functions of `cl_khr_suggested_local_work_size`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_suggested_local_work_size.html).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_khr_suggested_local_work_size {
    /// The slot of [`type@clGetKernelSuggestedLocalWorkSizeKHR`].
    pub clGetKernelSuggestedLocalWorkSizeKHR: Option<
        clGetKernelSuggestedLocalWorkSizeKHR,
    >,
}

crate::support::table!(cl_khr_suggested_local_work_size);

impl Extension for cl_khr_suggested_local_work_size {
    const NAME: &'static str = "cl_khr_suggested_local_work_size";
    const REVISION: Option<[u32; 3]> = Some([1, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clGetKernelSuggestedLocalWorkSizeKHR: function(
                    resolve(c"clGetKernelSuggestedLocalWorkSizeKHR"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clGetKernelSuggestedLocalWorkSizeKHR",
                        table.clGetKernelSuggestedLocalWorkSizeKHR.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_khr_suggested_local_work_size {
    /// Calls [`type@clGetKernelSuggestedLocalWorkSizeKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetKernelSuggestedLocalWorkSizeKHR(
        &self,
        command_queue: cl_command_queue,
        kernel: cl_kernel,
        work_dim: cl_uint,
        global_work_offset: *const usize,
        global_work_size: *const usize,
        suggested_local_work_size: *mut usize,
    ) -> cl_int {
        match self.clGetKernelSuggestedLocalWorkSizeKHR {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        kernel,
                        work_dim,
                        global_work_offset,
                        global_work_size,
                        suggested_local_work_size,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }
}

/// The functions of `cl_khr_terminate_context`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_terminate_context.html).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_khr_terminate_context {
    /// The slot of [`type@clTerminateContextKHR`].
    pub clTerminateContextKHR: Option<clTerminateContextKHR>,
}

crate::support::table!(cl_khr_terminate_context);

impl Extension for cl_khr_terminate_context {
    const NAME: &'static str = "cl_khr_terminate_context";
    const REVISION: Option<[u32; 3]> = Some([1, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clTerminateContextKHR: function(resolve(c"clTerminateContextKHR")),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[("clTerminateContextKHR", table.clTerminateContextKHR.is_some())],
            )
            .map(|()| table)
    }
}

impl cl_khr_terminate_context {
    /// Calls [`type@clTerminateContextKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clTerminateContextKHR(&self, context: cl_context) -> cl_int {
        match self.clTerminateContextKHR {
            Some(function) => unsafe { function(context) }
            None => CL_INVALID_OPERATION,
        }
    }
}

/// The functions of `cl_khr_unified_svm`. Experimental: it may change or go. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_unified_svm.html).
#[cfg(feature = "experimental")]
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_khr_unified_svm {
    /// The slot of [`type@clSVMAllocWithPropertiesKHR`].
    pub clSVMAllocWithPropertiesKHR: Option<clSVMAllocWithPropertiesKHR>,
    /// The slot of [`type@clSVMFreeWithPropertiesKHR`].
    pub clSVMFreeWithPropertiesKHR: Option<clSVMFreeWithPropertiesKHR>,
    /// The slot of [`type@clGetSVMPointerInfoKHR`].
    pub clGetSVMPointerInfoKHR: Option<clGetSVMPointerInfoKHR>,
    /// The slot of [`type@clGetSVMSuggestedTypeIndexKHR`].
    pub clGetSVMSuggestedTypeIndexKHR: Option<clGetSVMSuggestedTypeIndexKHR>,
}

#[cfg(feature = "experimental")]
crate::support::table!(cl_khr_unified_svm);

#[cfg(feature = "experimental")]
impl Extension for cl_khr_unified_svm {
    const NAME: &'static str = "cl_khr_unified_svm";
    const REVISION: Option<[u32; 3]> = Some([0, 9, 0]);
    const EXPERIMENTAL: bool = true;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clSVMAllocWithPropertiesKHR: function(
                    resolve(c"clSVMAllocWithPropertiesKHR"),
                ),
                clSVMFreeWithPropertiesKHR: function(
                    resolve(c"clSVMFreeWithPropertiesKHR"),
                ),
                clGetSVMPointerInfoKHR: function(resolve(c"clGetSVMPointerInfoKHR")),
                clGetSVMSuggestedTypeIndexKHR: function(
                    resolve(c"clGetSVMSuggestedTypeIndexKHR"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clSVMAllocWithPropertiesKHR",
                        table.clSVMAllocWithPropertiesKHR.is_some(),
                    ),
                    (
                        "clSVMFreeWithPropertiesKHR",
                        table.clSVMFreeWithPropertiesKHR.is_some(),
                    ),
                    ("clGetSVMPointerInfoKHR", table.clGetSVMPointerInfoKHR.is_some()),
                    (
                        "clGetSVMSuggestedTypeIndexKHR",
                        table.clGetSVMSuggestedTypeIndexKHR.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

#[cfg(feature = "experimental")]
impl cl_khr_unified_svm {
    /// Calls [`type@clSVMAllocWithPropertiesKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[cfg(feature = "experimental")]
    #[inline]
    pub unsafe fn clSVMAllocWithPropertiesKHR(
        &self,
        context: cl_context,
        properties: *const cl_svm_alloc_properties_khr,
        svm_type_index: cl_uint,
        size: usize,
        errcode_ret: *mut cl_int,
    ) -> *mut c_void {
        match self.clSVMAllocWithPropertiesKHR {
            Some(function) => {
                unsafe {
                    function(context, properties, svm_type_index, size, errcode_ret)
                }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clSVMFreeWithPropertiesKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[cfg(feature = "experimental")]
    #[inline]
    pub unsafe fn clSVMFreeWithPropertiesKHR(
        &self,
        context: cl_context,
        properties: *const cl_svm_free_properties_khr,
        flags: cl_svm_free_flags_khr,
        ptr: *mut c_void,
    ) -> cl_int {
        match self.clSVMFreeWithPropertiesKHR {
            Some(function) => unsafe { function(context, properties, flags, ptr) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clGetSVMPointerInfoKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[cfg(feature = "experimental")]
    #[inline]
    pub unsafe fn clGetSVMPointerInfoKHR(
        &self,
        context: cl_context,
        device: cl_device_id,
        ptr: *const c_void,
        param_name: cl_svm_pointer_info_khr,
        param_value_size: usize,
        param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetSVMPointerInfoKHR {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        device,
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

    /// Calls [`type@clGetSVMSuggestedTypeIndexKHR`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[cfg(feature = "experimental")]
    #[inline]
    pub unsafe fn clGetSVMSuggestedTypeIndexKHR(
        &self,
        context: cl_context,
        required_capabilities: cl_svm_capabilities_khr,
        desired_capabilities: cl_svm_capabilities_khr,
        properties: *const cl_svm_alloc_properties_khr,
        size: usize,
        suggested_svm_type_index: *mut cl_uint,
    ) -> cl_int {
        match self.clGetSVMSuggestedTypeIndexKHR {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        required_capabilities,
                        desired_capabilities,
                        properties,
                        size,
                        suggested_svm_type_index,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
