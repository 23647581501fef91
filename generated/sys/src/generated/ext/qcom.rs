// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The functions of each extension, as a table to load for a platform: `qcom`.

use super::*;

/// The functions of `cl_qcom_ext_host_ptr`. [Reference page](https://registry.khronos.org/OpenCL/).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_qcom_ext_host_ptr {
    /// The slot of [`type@clGetDeviceImageInfoQCOM`].
    pub clGetDeviceImageInfoQCOM: Option<clGetDeviceImageInfoQCOM>,
}

crate::support::table!(cl_qcom_ext_host_ptr);

impl Extension for cl_qcom_ext_host_ptr {
    const NAME: &'static str = "cl_qcom_ext_host_ptr";
    const REVISION: Option<[u32; 3]> = Some([0, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clGetDeviceImageInfoQCOM: function(resolve(c"clGetDeviceImageInfoQCOM")),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[("clGetDeviceImageInfoQCOM", table.clGetDeviceImageInfoQCOM.is_some())],
            )
            .map(|()| table)
    }
}

impl cl_qcom_ext_host_ptr {
    /// Calls [`type@clGetDeviceImageInfoQCOM`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetDeviceImageInfoQCOM(
        &self,
        device: cl_device_id,
        image_width: usize,
        image_height: usize,
        image_format: *const cl_image_format,
        param_name: cl_image_pitch_info_qcom,
        param_value_size: usize,
        param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetDeviceImageInfoQCOM {
            Some(function) => {
                unsafe {
                    function(
                        device,
                        image_width,
                        image_height,
                        image_format,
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

/// The functions of `cl_qcom_perf_hint`. [Reference page](https://registry.khronos.org/OpenCL/).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_qcom_perf_hint {
    /// The slot of [`type@clSetPerfHintQCOM`].
    pub clSetPerfHintQCOM: Option<clSetPerfHintQCOM>,
}

crate::support::table!(cl_qcom_perf_hint);

impl Extension for cl_qcom_perf_hint {
    const NAME: &'static str = "cl_qcom_perf_hint";
    const REVISION: Option<[u32; 3]> = Some([1, 0, 5]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clSetPerfHintQCOM: function(resolve(c"clSetPerfHintQCOM")),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[("clSetPerfHintQCOM", table.clSetPerfHintQCOM.is_some())],
            )
            .map(|()| table)
    }
}

impl cl_qcom_perf_hint {
    /// Calls [`type@clSetPerfHintQCOM`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clSetPerfHintQCOM(
        &self,
        context: cl_context,
        perf_hint: cl_perf_hint_qcom,
    ) -> cl_int {
        match self.clSetPerfHintQCOM {
            Some(function) => unsafe { function(context, perf_hint) }
            None => CL_INVALID_OPERATION,
        }
    }
}
