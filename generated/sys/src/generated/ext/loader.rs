// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The functions of each extension, as a table to load for a platform: `loader`.

use super::*;

/// The functions of `cl_loader_info`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_loader_info.html).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_loader_info {
    /// The slot of [`type@clGetICDLoaderInfoOCLICD`].
    pub clGetICDLoaderInfoOCLICD: Option<clGetICDLoaderInfoOCLICD>,
}

crate::support::table!(cl_loader_info);

impl Extension for cl_loader_info {
    const NAME: &'static str = "cl_loader_info";
    const REVISION: Option<[u32; 3]> = Some([1, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clGetICDLoaderInfoOCLICD: function(resolve(c"clGetICDLoaderInfoOCLICD")),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[("clGetICDLoaderInfoOCLICD", table.clGetICDLoaderInfoOCLICD.is_some())],
            )
            .map(|()| table)
    }
}

impl cl_loader_info {
    /// Calls [`type@clGetICDLoaderInfoOCLICD`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetICDLoaderInfoOCLICD(
        &self,
        param_name: cl_icdl_info,
        param_value_size: usize,
        param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetICDLoaderInfoOCLICD {
            Some(function) => {
                unsafe {
                    function(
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

/// The functions of `cl_loader_layers`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_loader_layers.html).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_loader_layers {
    /// The slot of [`type@clGetLayerInfo`].
    pub clGetLayerInfo: Option<clGetLayerInfo>,
    /// The slot of [`type@clInitLayer`].
    pub clInitLayer: Option<clInitLayer>,
    /// The slot of [`type@clInitLayerWithProperties`].
    pub clInitLayerWithProperties: Option<clInitLayerWithProperties>,
    /// The slot of [`type@clDeinitLayer`].
    pub clDeinitLayer: Option<clDeinitLayer>,
}

crate::support::table!(cl_loader_layers);

impl Extension for cl_loader_layers {
    const NAME: &'static str = "cl_loader_layers";
    const REVISION: Option<[u32; 3]> = Some([1, 0, 1]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clGetLayerInfo: function(resolve(c"clGetLayerInfo")),
                clInitLayer: function(resolve(c"clInitLayer")),
                clInitLayerWithProperties: function(
                    resolve(c"clInitLayerWithProperties"),
                ),
                clDeinitLayer: function(resolve(c"clDeinitLayer")),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    ("clGetLayerInfo", table.clGetLayerInfo.is_some()),
                    ("clInitLayer", table.clInitLayer.is_some()),
                    (
                        "clInitLayerWithProperties",
                        table.clInitLayerWithProperties.is_some(),
                    ),
                    ("clDeinitLayer", table.clDeinitLayer.is_some()),
                ],
            )
            .map(|()| table)
    }
}

impl cl_loader_layers {
    /// Calls [`type@clGetLayerInfo`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetLayerInfo(
        &self,
        param_name: cl_layer_info,
        param_value_size: usize,
        param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetLayerInfo {
            Some(function) => {
                unsafe {
                    function(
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

    /// Calls [`type@clInitLayer`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clInitLayer(
        &self,
        num_entries: cl_uint,
        target_dispatch: *const cl_icd_dispatch,
        num_entries_ret: *mut cl_uint,
        layer_dispatch_ret: *mut *const cl_icd_dispatch,
    ) -> cl_int {
        match self.clInitLayer {
            Some(function) => {
                unsafe {
                    function(
                        num_entries,
                        target_dispatch,
                        num_entries_ret,
                        layer_dispatch_ret,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clInitLayerWithProperties`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clInitLayerWithProperties(
        &self,
        num_entries: cl_uint,
        target_dispatch: *const cl_icd_dispatch,
        num_entries_ret: *mut cl_uint,
        layer_dispatch_ret: *mut *const cl_icd_dispatch,
        properties: *const cl_layer_properties,
    ) -> cl_int {
        match self.clInitLayerWithProperties {
            Some(function) => {
                unsafe {
                    function(
                        num_entries,
                        target_dispatch,
                        num_entries_ret,
                        layer_dispatch_ret,
                        properties,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clDeinitLayer`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clDeinitLayer(&self) -> cl_int {
        match self.clDeinitLayer {
            Some(function) => unsafe { function() }
            None => CL_INVALID_OPERATION,
        }
    }
}
