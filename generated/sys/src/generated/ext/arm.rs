// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The functions of each extension, as a table to load for a platform: `arm`.

use super::*;

/// The functions of `cl_arm_import_memory`. [Reference page](https://registry.khronos.org/OpenCL/).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_arm_import_memory {
    /// The slot of [`type@clImportMemoryARM`].
    pub clImportMemoryARM: Option<clImportMemoryARM>,
}

crate::support::table!(cl_arm_import_memory);

impl Extension for cl_arm_import_memory {
    const NAME: &'static str = "cl_arm_import_memory";
    const REVISION: Option<[u32; 3]> = Some([1, 1, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clImportMemoryARM: function(resolve(c"clImportMemoryARM")),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[("clImportMemoryARM", table.clImportMemoryARM.is_some())],
            )
            .map(|()| table)
    }
}

impl cl_arm_import_memory {
    /// Calls [`type@clImportMemoryARM`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clImportMemoryARM(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        properties: *const cl_import_properties_arm,
        memory: *mut c_void,
        size: usize,
        errcode_ret: *mut cl_int,
    ) -> cl_mem {
        match self.clImportMemoryARM {
            Some(function) => {
                unsafe {
                    function(context, flags, properties, memory, size, errcode_ret)
                }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }
}

/// The functions of `cl_arm_shared_virtual_memory`. [Reference page](https://registry.khronos.org/OpenCL/).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_arm_shared_virtual_memory {
    /// The slot of [`type@clSVMAllocARM`].
    pub clSVMAllocARM: Option<clSVMAllocARM>,
    /// The slot of [`type@clSVMFreeARM`].
    pub clSVMFreeARM: Option<clSVMFreeARM>,
    /// The slot of [`type@clEnqueueSVMFreeARM`].
    pub clEnqueueSVMFreeARM: Option<clEnqueueSVMFreeARM>,
    /// The slot of [`type@clEnqueueSVMMemcpyARM`].
    pub clEnqueueSVMMemcpyARM: Option<clEnqueueSVMMemcpyARM>,
    /// The slot of [`type@clEnqueueSVMMemFillARM`].
    pub clEnqueueSVMMemFillARM: Option<clEnqueueSVMMemFillARM>,
    /// The slot of [`type@clEnqueueSVMMapARM`].
    pub clEnqueueSVMMapARM: Option<clEnqueueSVMMapARM>,
    /// The slot of [`type@clEnqueueSVMUnmapARM`].
    pub clEnqueueSVMUnmapARM: Option<clEnqueueSVMUnmapARM>,
    /// The slot of [`type@clSetKernelArgSVMPointerARM`].
    pub clSetKernelArgSVMPointerARM: Option<clSetKernelArgSVMPointerARM>,
    /// The slot of [`type@clSetKernelExecInfoARM`].
    pub clSetKernelExecInfoARM: Option<clSetKernelExecInfoARM>,
}

crate::support::table!(cl_arm_shared_virtual_memory);

impl Extension for cl_arm_shared_virtual_memory {
    const NAME: &'static str = "cl_arm_shared_virtual_memory";
    const REVISION: Option<[u32; 3]> = Some([0, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clSVMAllocARM: function(resolve(c"clSVMAllocARM")),
                clSVMFreeARM: function(resolve(c"clSVMFreeARM")),
                clEnqueueSVMFreeARM: function(resolve(c"clEnqueueSVMFreeARM")),
                clEnqueueSVMMemcpyARM: function(resolve(c"clEnqueueSVMMemcpyARM")),
                clEnqueueSVMMemFillARM: function(resolve(c"clEnqueueSVMMemFillARM")),
                clEnqueueSVMMapARM: function(resolve(c"clEnqueueSVMMapARM")),
                clEnqueueSVMUnmapARM: function(resolve(c"clEnqueueSVMUnmapARM")),
                clSetKernelArgSVMPointerARM: function(
                    resolve(c"clSetKernelArgSVMPointerARM"),
                ),
                clSetKernelExecInfoARM: function(resolve(c"clSetKernelExecInfoARM")),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    ("clSVMAllocARM", table.clSVMAllocARM.is_some()),
                    ("clSVMFreeARM", table.clSVMFreeARM.is_some()),
                    ("clEnqueueSVMFreeARM", table.clEnqueueSVMFreeARM.is_some()),
                    ("clEnqueueSVMMemcpyARM", table.clEnqueueSVMMemcpyARM.is_some()),
                    ("clEnqueueSVMMemFillARM", table.clEnqueueSVMMemFillARM.is_some()),
                    ("clEnqueueSVMMapARM", table.clEnqueueSVMMapARM.is_some()),
                    ("clEnqueueSVMUnmapARM", table.clEnqueueSVMUnmapARM.is_some()),
                    (
                        "clSetKernelArgSVMPointerARM",
                        table.clSetKernelArgSVMPointerARM.is_some(),
                    ),
                    ("clSetKernelExecInfoARM", table.clSetKernelExecInfoARM.is_some()),
                ],
            )
            .map(|()| table)
    }
}

impl cl_arm_shared_virtual_memory {
    /// Calls [`type@clSVMAllocARM`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clSVMAllocARM(
        &self,
        context: cl_context,
        flags: cl_svm_mem_flags_arm,
        size: usize,
        alignment: cl_uint,
    ) -> *mut c_void {
        match self.clSVMAllocARM {
            Some(function) => unsafe { function(context, flags, size, alignment) }
            None => Default::default(),
        }
    }

    /// Calls [`type@clSVMFreeARM`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clSVMFreeARM(&self, context: cl_context, svm_pointer: *mut c_void) {
        match self.clSVMFreeARM {
            Some(function) => unsafe { function(context, svm_pointer) }
            None => {}
        }
    }

    /// Calls [`type@clEnqueueSVMFreeARM`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueSVMFreeARM(
        &self,
        command_queue: cl_command_queue,
        num_svm_pointers: cl_uint,
        svm_pointers: *mut *mut c_void,
        pfn_free_func: Option<
            unsafe extern "system" fn(
                queue: cl_command_queue,
                num_svm_pointers: cl_uint,
                svm_pointers: *mut *mut c_void,
                user_data: *mut c_void,
            ),
        >,
        user_data: *mut c_void,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueSVMFreeARM {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        num_svm_pointers,
                        svm_pointers,
                        pfn_free_func,
                        user_data,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clEnqueueSVMMemcpyARM`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueSVMMemcpyARM(
        &self,
        command_queue: cl_command_queue,
        blocking_copy: cl_bool,
        dst_ptr: *mut c_void,
        src_ptr: *const c_void,
        size: usize,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueSVMMemcpyARM {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        blocking_copy,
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

    /// Calls [`type@clEnqueueSVMMemFillARM`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueSVMMemFillARM(
        &self,
        command_queue: cl_command_queue,
        svm_ptr: *mut c_void,
        pattern: *const c_void,
        pattern_size: usize,
        size: usize,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueSVMMemFillARM {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        svm_ptr,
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

    /// Calls [`type@clEnqueueSVMMapARM`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueSVMMapARM(
        &self,
        command_queue: cl_command_queue,
        blocking_map: cl_bool,
        flags: cl_map_flags,
        svm_ptr: *mut c_void,
        size: usize,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueSVMMapARM {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        blocking_map,
                        flags,
                        svm_ptr,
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

    /// Calls [`type@clEnqueueSVMUnmapARM`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueSVMUnmapARM(
        &self,
        command_queue: cl_command_queue,
        svm_ptr: *mut c_void,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueSVMUnmapARM {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        svm_ptr,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clSetKernelArgSVMPointerARM`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clSetKernelArgSVMPointerARM(
        &self,
        kernel: cl_kernel,
        arg_index: cl_uint,
        arg_value: *const c_void,
    ) -> cl_int {
        match self.clSetKernelArgSVMPointerARM {
            Some(function) => unsafe { function(kernel, arg_index, arg_value) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clSetKernelExecInfoARM`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clSetKernelExecInfoARM(
        &self,
        kernel: cl_kernel,
        param_name: cl_kernel_exec_info_arm,
        param_value_size: usize,
        param_value: *const c_void,
    ) -> cl_int {
        match self.clSetKernelExecInfoARM {
            Some(function) => {
                unsafe { function(kernel, param_name, param_value_size, param_value) }
            }
            None => CL_INVALID_OPERATION,
        }
    }
}
