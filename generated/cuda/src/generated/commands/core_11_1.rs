// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Functions: `core_11_1`.

use super::*;

/// A pointer to the function of this name. Since CUDA 11.1.
///
/// ```c
/// CUresult cuArray3DCreate_v2(
///     CUarray* array,
///     const CUDA_ARRAY3D_DESCRIPTOR* descriptor);
/// ```
pub type cuArray3DCreate_v2 = unsafe extern "system" fn(
    array: *mut CUarray,
    descriptor: *const CUDA_ARRAY3D_DESCRIPTOR,
) -> CUresult;

/// Calls [`type@cuArray3DCreate_v2`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn cuArray3DCreate_v2(
    array: *mut CUarray,
    descriptor: *const CUDA_ARRAY3D_DESCRIPTOR,
) -> CUresult {
    match crate::library() {
        Ok(table) => unsafe { table.cuArray3DCreate_v2(array, descriptor) }
        Err(_) => CUDA_ERROR_SHARED_OBJECT_INIT_FAILED,
    }
}

/// A pointer to the function of this name. Since CUDA 11.1.
///
/// ```c
/// CUresult cuArrayDestroy(CUarray array);
/// ```
pub type cuArrayDestroy = unsafe extern "system" fn(array: CUarray) -> CUresult;

/// Calls [`type@cuArrayDestroy`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn cuArrayDestroy(array: CUarray) -> CUresult {
    match crate::library() {
        Ok(table) => unsafe { table.cuArrayDestroy(array) }
        Err(_) => CUDA_ERROR_SHARED_OBJECT_INIT_FAILED,
    }
}

/// A pointer to the function of this name. Since CUDA 11.1.
///
/// ```c
/// CUresult cuArrayGetSparseProperties(
///     CUDA_ARRAY_SPARSE_PROPERTIES* properties,
///     CUarray array);
/// ```
pub type cuArrayGetSparseProperties = unsafe extern "system" fn(
    properties: *mut CUDA_ARRAY_SPARSE_PROPERTIES,
    array: CUarray,
) -> CUresult;

/// Calls [`type@cuArrayGetSparseProperties`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn cuArrayGetSparseProperties(
    properties: *mut CUDA_ARRAY_SPARSE_PROPERTIES,
    array: CUarray,
) -> CUresult {
    match crate::library() {
        Ok(table) => unsafe { table.cuArrayGetSparseProperties(properties, array) }
        Err(_) => CUDA_ERROR_SHARED_OBJECT_INIT_FAILED,
    }
}

/// A pointer to the function of this name. Since CUDA 11.1.
///
/// ```c
/// CUresult cuCtxSetCurrent(CUcontext context);
/// ```
pub type cuCtxSetCurrent = unsafe extern "system" fn(context: CUcontext) -> CUresult;

/// Calls [`type@cuCtxSetCurrent`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn cuCtxSetCurrent(context: CUcontext) -> CUresult {
    match crate::library() {
        Ok(table) => unsafe { table.cuCtxSetCurrent(context) }
        Err(_) => CUDA_ERROR_SHARED_OBJECT_INIT_FAILED,
    }
}

/// A pointer to the function of this name. Since CUDA 11.1.
///
/// ```c
/// CUresult cuDeviceGet(
///     CUdevice* device,
///     int ordinal);
/// ```
pub type cuDeviceGet = unsafe extern "system" fn(
    device: *mut CUdevice,
    ordinal: i32,
) -> CUresult;

/// Calls [`type@cuDeviceGet`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn cuDeviceGet(device: *mut CUdevice, ordinal: i32) -> CUresult {
    match crate::library() {
        Ok(table) => unsafe { table.cuDeviceGet(device, ordinal) }
        Err(_) => CUDA_ERROR_SHARED_OBJECT_INIT_FAILED,
    }
}

/// A pointer to the function of this name. Since CUDA 11.1.
///
/// ```c
/// CUresult cuDevicePrimaryCtxRelease_v2(CUdevice device);
/// ```
pub type cuDevicePrimaryCtxRelease_v2 = unsafe extern "system" fn(
    device: CUdevice,
) -> CUresult;

/// Calls [`type@cuDevicePrimaryCtxRelease_v2`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn cuDevicePrimaryCtxRelease_v2(device: CUdevice) -> CUresult {
    match crate::library() {
        Ok(table) => unsafe { table.cuDevicePrimaryCtxRelease_v2(device) }
        Err(_) => CUDA_ERROR_SHARED_OBJECT_INIT_FAILED,
    }
}

/// A pointer to the function of this name. Since CUDA 11.1.
///
/// ```c
/// CUresult cuDevicePrimaryCtxRetain(
///     CUcontext* context,
///     CUdevice device);
/// ```
pub type cuDevicePrimaryCtxRetain = unsafe extern "system" fn(
    context: *mut CUcontext,
    device: CUdevice,
) -> CUresult;

/// Calls [`type@cuDevicePrimaryCtxRetain`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn cuDevicePrimaryCtxRetain(
    context: *mut CUcontext,
    device: CUdevice,
) -> CUresult {
    match crate::library() {
        Ok(table) => unsafe { table.cuDevicePrimaryCtxRetain(context, device) }
        Err(_) => CUDA_ERROR_SHARED_OBJECT_INIT_FAILED,
    }
}

/// A pointer to the function of this name. Since CUDA 11.1.
///
/// ```c
/// CUresult cuInit(unsigned int flags);
/// ```
pub type cuInit = unsafe extern "system" fn(flags: u32) -> CUresult;

/// Calls [`type@cuInit`] in the system's [`library`], and fails as C does if either is absent.
///
/// # Safety
///
/// The arguments must be valid for the C function.
#[cfg(feature = "loading")]
#[inline]
pub unsafe fn cuInit(flags: u32) -> CUresult {
    match crate::library() {
        Ok(table) => unsafe { table.cuInit(flags) }
        Err(_) => CUDA_ERROR_SHARED_OBJECT_INIT_FAILED,
    }
}
