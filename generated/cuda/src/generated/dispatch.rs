// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The table of the library's functions.

use core::ffi::CStr;
use crate::*;

#[cfg(all(feature = "loading", not(any(target_os = "windows"))))]
pub(crate) const LIBRARY_FILES: &[&str] = &["libcuda.so.1", "libcuda.so"];

#[cfg(all(feature = "loading", target_os = "windows"))]
pub(crate) const LIBRARY_FILES: &[&str] = &["nvcuda.dll"];

#[cfg(feature = "loading")]
pub(crate) type Table = Functions;

/// The functions of a library or driver, in the order of the C struct if there is one.
///
/// Each slot has a method that calls it. An empty slot fails with `CUDA_ERROR_NOT_FOUND`.
#[repr(C)]
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Functions {
    /// The slot of [`type@cuArray3DCreate_v2`].
    pub cuArray3DCreate_v2: Option<cuArray3DCreate_v2>,
    /// The slot of [`type@cuArrayDestroy`].
    pub cuArrayDestroy: Option<cuArrayDestroy>,
    /// The slot of [`type@cuArrayGetSparseProperties`].
    pub cuArrayGetSparseProperties: Option<cuArrayGetSparseProperties>,
    /// The slot of [`type@cuCtxSetCurrent`].
    pub cuCtxSetCurrent: Option<cuCtxSetCurrent>,
    /// The slot of [`type@cuDeviceGet`].
    pub cuDeviceGet: Option<cuDeviceGet>,
    /// The slot of [`type@cuDevicePrimaryCtxRelease_v2`].
    pub cuDevicePrimaryCtxRelease_v2: Option<cuDevicePrimaryCtxRelease_v2>,
    /// The slot of [`type@cuDevicePrimaryCtxRetain`].
    pub cuDevicePrimaryCtxRetain: Option<cuDevicePrimaryCtxRetain>,
    /// The slot of [`type@cuInit`].
    pub cuInit: Option<cuInit>,
}

crate::support::table!(Functions);
const _: () = assert!(size_of:: < Functions > () == size_of:: < [usize; 8] > ());

impl Functions {
    /// A table with every slot empty.
    pub const EMPTY: Self = Self {
        cuArray3DCreate_v2: None,
        cuArrayDestroy: None,
        cuArrayGetSparseProperties: None,
        cuCtxSetCurrent: None,
        cuDeviceGet: None,
        cuDevicePrimaryCtxRelease_v2: None,
        cuDevicePrimaryCtxRetain: None,
        cuInit: None,
    };

    /// Fills each slot with what `resolve` returns for the function's name; null leaves it empty.
    ///
    /// # Safety
    ///
    /// Each other address must be that function's, and stay valid while the table is used.
    pub unsafe fn load(resolve: &mut dyn FnMut(&CStr) -> *const c_void) -> Self {
        use crate::support::function;
        unsafe {
            Self {
                cuArray3DCreate_v2: function(resolve(c"cuArray3DCreate_v2")),
                cuArrayDestroy: function(resolve(c"cuArrayDestroy")),
                cuArrayGetSparseProperties: function(
                    resolve(c"cuArrayGetSparseProperties"),
                ),
                cuCtxSetCurrent: function(resolve(c"cuCtxSetCurrent")),
                cuDeviceGet: function(resolve(c"cuDeviceGet")),
                cuDevicePrimaryCtxRelease_v2: function(
                    resolve(c"cuDevicePrimaryCtxRelease_v2"),
                ),
                cuDevicePrimaryCtxRetain: function(resolve(c"cuDevicePrimaryCtxRetain")),
                cuInit: function(resolve(c"cuInit")),
            }
        }
    }

    /// Calls [`type@cuArray3DCreate_v2`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn cuArray3DCreate_v2(
        &self,
        array: *mut CUarray,
        descriptor: *const CUDA_ARRAY3D_DESCRIPTOR,
    ) -> CUresult {
        match self.cuArray3DCreate_v2 {
            Some(function) => unsafe { function(array, descriptor) }
            None => CUDA_ERROR_NOT_FOUND,
        }
    }

    /// Calls [`type@cuArrayDestroy`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn cuArrayDestroy(&self, array: CUarray) -> CUresult {
        match self.cuArrayDestroy {
            Some(function) => unsafe { function(array) }
            None => CUDA_ERROR_NOT_FOUND,
        }
    }

    /// Calls [`type@cuArrayGetSparseProperties`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn cuArrayGetSparseProperties(
        &self,
        properties: *mut CUDA_ARRAY_SPARSE_PROPERTIES,
        array: CUarray,
    ) -> CUresult {
        match self.cuArrayGetSparseProperties {
            Some(function) => unsafe { function(properties, array) }
            None => CUDA_ERROR_NOT_FOUND,
        }
    }

    /// Calls [`type@cuCtxSetCurrent`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn cuCtxSetCurrent(&self, context: CUcontext) -> CUresult {
        match self.cuCtxSetCurrent {
            Some(function) => unsafe { function(context) }
            None => CUDA_ERROR_NOT_FOUND,
        }
    }

    /// Calls [`type@cuDeviceGet`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn cuDeviceGet(&self, device: *mut CUdevice, ordinal: i32) -> CUresult {
        match self.cuDeviceGet {
            Some(function) => unsafe { function(device, ordinal) }
            None => CUDA_ERROR_NOT_FOUND,
        }
    }

    /// Calls [`type@cuDevicePrimaryCtxRelease_v2`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn cuDevicePrimaryCtxRelease_v2(&self, device: CUdevice) -> CUresult {
        match self.cuDevicePrimaryCtxRelease_v2 {
            Some(function) => unsafe { function(device) }
            None => CUDA_ERROR_NOT_FOUND,
        }
    }

    /// Calls [`type@cuDevicePrimaryCtxRetain`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn cuDevicePrimaryCtxRetain(
        &self,
        context: *mut CUcontext,
        device: CUdevice,
    ) -> CUresult {
        match self.cuDevicePrimaryCtxRetain {
            Some(function) => unsafe { function(context, device) }
            None => CUDA_ERROR_NOT_FOUND,
        }
    }

    /// Calls [`type@cuInit`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn cuInit(&self, flags: u32) -> CUresult {
        match self.cuInit {
            Some(function) => unsafe { function(flags) }
            None => CUDA_ERROR_NOT_FOUND,
        }
    }
}
