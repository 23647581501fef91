// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The functions of each extension, as a table to load for a platform: `ext`.

use super::*;

/// The functions of `cl_ext_buffer_device_address`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_ext_buffer_device_address.html).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_ext_buffer_device_address {
    /// The slot of [`type@clSetKernelArgDevicePointerEXT`].
    pub clSetKernelArgDevicePointerEXT: Option<clSetKernelArgDevicePointerEXT>,
}

crate::support::table!(cl_ext_buffer_device_address);

impl Extension for cl_ext_buffer_device_address {
    const NAME: &'static str = "cl_ext_buffer_device_address";
    const REVISION: Option<[u32; 3]> = Some([1, 0, 2]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clSetKernelArgDevicePointerEXT: function(
                    resolve(c"clSetKernelArgDevicePointerEXT"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clSetKernelArgDevicePointerEXT",
                        table.clSetKernelArgDevicePointerEXT.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_ext_buffer_device_address {
    /// Calls [`type@clSetKernelArgDevicePointerEXT`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clSetKernelArgDevicePointerEXT(
        &self,
        kernel: cl_kernel,
        arg_index: cl_uint,
        arg_value: cl_mem_device_address_ext,
    ) -> cl_int {
        match self.clSetKernelArgDevicePointerEXT {
            Some(function) => unsafe { function(kernel, arg_index, arg_value) }
            None => CL_INVALID_OPERATION,
        }
    }
}

/// The functions of `cl_ext_device_fission`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_ext_device_fission.html).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_ext_device_fission {
    /// The slot of [`type@clReleaseDeviceEXT`].
    pub clReleaseDeviceEXT: Option<clReleaseDeviceEXT>,
    /// The slot of [`type@clRetainDeviceEXT`].
    pub clRetainDeviceEXT: Option<clRetainDeviceEXT>,
    /// The slot of [`type@clCreateSubDevicesEXT`].
    pub clCreateSubDevicesEXT: Option<clCreateSubDevicesEXT>,
}

crate::support::table!(cl_ext_device_fission);

impl Extension for cl_ext_device_fission {
    const NAME: &'static str = "cl_ext_device_fission";
    const REVISION: Option<[u32; 3]> = Some([1, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clReleaseDeviceEXT: function(resolve(c"clReleaseDeviceEXT")),
                clRetainDeviceEXT: function(resolve(c"clRetainDeviceEXT")),
                clCreateSubDevicesEXT: function(resolve(c"clCreateSubDevicesEXT")),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    ("clReleaseDeviceEXT", table.clReleaseDeviceEXT.is_some()),
                    ("clRetainDeviceEXT", table.clRetainDeviceEXT.is_some()),
                    ("clCreateSubDevicesEXT", table.clCreateSubDevicesEXT.is_some()),
                ],
            )
            .map(|()| table)
    }
}

impl cl_ext_device_fission {
    /// Calls [`type@clReleaseDeviceEXT`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clReleaseDeviceEXT(&self, device: cl_device_id) -> cl_int {
        match self.clReleaseDeviceEXT {
            Some(function) => unsafe { function(device) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clRetainDeviceEXT`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clRetainDeviceEXT(&self, device: cl_device_id) -> cl_int {
        match self.clRetainDeviceEXT {
            Some(function) => unsafe { function(device) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clCreateSubDevicesEXT`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateSubDevicesEXT(
        &self,
        in_device: cl_device_id,
        properties: *const cl_device_partition_property_ext,
        num_entries: cl_uint,
        out_devices: *mut cl_device_id,
        num_devices: *mut cl_uint,
    ) -> cl_int {
        match self.clCreateSubDevicesEXT {
            Some(function) => {
                unsafe {
                    function(
                        in_device,
                        properties,
                        num_entries,
                        out_devices,
                        num_devices,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }
}

/// The functions of `cl_ext_image_requirements_info`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_ext_image_requirements_info.html).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_ext_image_requirements_info {
    /// The slot of [`type@clGetImageRequirementsInfoEXT`].
    pub clGetImageRequirementsInfoEXT: Option<clGetImageRequirementsInfoEXT>,
}

crate::support::table!(cl_ext_image_requirements_info);

impl Extension for cl_ext_image_requirements_info {
    const NAME: &'static str = "cl_ext_image_requirements_info";
    const REVISION: Option<[u32; 3]> = Some([0, 5, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clGetImageRequirementsInfoEXT: function(
                    resolve(c"clGetImageRequirementsInfoEXT"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clGetImageRequirementsInfoEXT",
                        table.clGetImageRequirementsInfoEXT.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_ext_image_requirements_info {
    /// Calls [`type@clGetImageRequirementsInfoEXT`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetImageRequirementsInfoEXT(
        &self,
        context: cl_context,
        properties: *const cl_mem_properties,
        flags: cl_mem_flags,
        image_format: *const cl_image_format,
        image_desc: *const cl_image_desc,
        param_name: cl_image_requirements_info_ext,
        param_value_size: usize,
        param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetImageRequirementsInfoEXT {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        properties,
                        flags,
                        image_format,
                        image_desc,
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

/// The functions of `cl_ext_migrate_memobject`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_ext_migrate_memobject.html).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_ext_migrate_memobject {
    /// The slot of [`type@clEnqueueMigrateMemObjectEXT`].
    pub clEnqueueMigrateMemObjectEXT: Option<clEnqueueMigrateMemObjectEXT>,
}

crate::support::table!(cl_ext_migrate_memobject);

impl Extension for cl_ext_migrate_memobject {
    const NAME: &'static str = "cl_ext_migrate_memobject";
    const REVISION: Option<[u32; 3]> = Some([1, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clEnqueueMigrateMemObjectEXT: function(
                    resolve(c"clEnqueueMigrateMemObjectEXT"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clEnqueueMigrateMemObjectEXT",
                        table.clEnqueueMigrateMemObjectEXT.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_ext_migrate_memobject {
    /// Calls [`type@clEnqueueMigrateMemObjectEXT`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueMigrateMemObjectEXT(
        &self,
        command_queue: cl_command_queue,
        num_mem_objects: cl_uint,
        mem_objects: *const cl_mem,
        flags: cl_mem_migration_flags_ext,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueMigrateMemObjectEXT {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        num_mem_objects,
                        mem_objects,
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
}
