// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The table of the library's functions.

use core::ffi::CStr;
use crate::*;

#[cfg(all(feature = "loading", target_os = "android"))]
pub(crate) const LIBRARY_FILES: &[&str] = &[
    "libOpenCL.so",
    "libGLES_mali.so",
    "libmali.so",
    "libPVROCL.so",
    "/system/vendor/lib64/libOpenCL.so",
    "/system/vendor/lib/libOpenCL.so",
    "/system/vendor/lib64/egl/libGLES_mali.so",
    "/system/vendor/lib/egl/libGLES_mali.so",
    "/system/vendor/lib64/libPVROCL.so",
    "/system/vendor/lib/libPVROCL.so",
];

#[cfg(all(feature = "loading", target_os = "macos"))]
pub(crate) const LIBRARY_FILES: &[&str] = &[
    "/System/Library/Frameworks/OpenCL.framework/OpenCL",
];

#[cfg(
    all(
        feature = "loading",
        not(any(target_os = "android", target_os = "macos", target_os = "windows"))
    )
)]
pub(crate) const LIBRARY_FILES: &[&str] = &["libOpenCL.so.1", "libOpenCL.so"];

#[cfg(all(feature = "loading", target_os = "windows"))]
pub(crate) const LIBRARY_FILES: &[&str] = &["OpenCL.dll"];

#[cfg(feature = "loading")]
pub(crate) type Table = cl_icd_dispatch;

/// The functions of a library or driver, in the order of the C struct if there is one.
///
/// Each slot has a method that calls it. An empty slot fails with `CL_INVALID_OPERATION`.
#[repr(C)]
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_icd_dispatch {
    /// The slot of [`type@clGetPlatformIDs`].
    pub clGetPlatformIDs: Option<clGetPlatformIDs>,
    /// The slot of [`type@clGetPlatformInfo`].
    pub clGetPlatformInfo: Option<clGetPlatformInfo>,
    /// The slot of [`type@clGetDeviceIDs`].
    pub clGetDeviceIDs: Option<clGetDeviceIDs>,
    /// The slot of [`type@clGetDeviceInfo`].
    pub clGetDeviceInfo: Option<clGetDeviceInfo>,
    /// The slot of [`type@clCreateContext`].
    pub clCreateContext: Option<clCreateContext>,
    /// The slot of [`type@clCreateContextFromType`].
    pub clCreateContextFromType: Option<clCreateContextFromType>,
    /// The slot of [`type@clRetainContext`].
    pub clRetainContext: Option<clRetainContext>,
    /// The slot of [`type@clReleaseContext`].
    pub clReleaseContext: Option<clReleaseContext>,
    /// The slot of [`type@clGetContextInfo`].
    pub clGetContextInfo: Option<clGetContextInfo>,
    /// The slot of [`type@clCreateCommandQueue`].
    pub clCreateCommandQueue: Option<clCreateCommandQueue>,
    /// The slot of [`type@clRetainCommandQueue`].
    pub clRetainCommandQueue: Option<clRetainCommandQueue>,
    /// The slot of [`type@clReleaseCommandQueue`].
    pub clReleaseCommandQueue: Option<clReleaseCommandQueue>,
    /// The slot of [`type@clGetCommandQueueInfo`].
    pub clGetCommandQueueInfo: Option<clGetCommandQueueInfo>,
    /// The slot of [`type@clSetCommandQueueProperty`].
    pub clSetCommandQueueProperty: Option<clSetCommandQueueProperty>,
    /// The slot of [`type@clCreateBuffer`].
    pub clCreateBuffer: Option<clCreateBuffer>,
    /// The slot of [`type@clCreateImage2D`].
    pub clCreateImage2D: Option<clCreateImage2D>,
    /// The slot of [`type@clCreateImage3D`].
    pub clCreateImage3D: Option<clCreateImage3D>,
    /// The slot of [`type@clRetainMemObject`].
    pub clRetainMemObject: Option<clRetainMemObject>,
    /// The slot of [`type@clReleaseMemObject`].
    pub clReleaseMemObject: Option<clReleaseMemObject>,
    /// The slot of [`type@clGetSupportedImageFormats`].
    pub clGetSupportedImageFormats: Option<clGetSupportedImageFormats>,
    /// The slot of [`type@clGetMemObjectInfo`].
    pub clGetMemObjectInfo: Option<clGetMemObjectInfo>,
    /// The slot of [`type@clGetImageInfo`].
    pub clGetImageInfo: Option<clGetImageInfo>,
    /// The slot of [`type@clCreateSampler`].
    pub clCreateSampler: Option<clCreateSampler>,
    /// The slot of [`type@clRetainSampler`].
    pub clRetainSampler: Option<clRetainSampler>,
    /// The slot of [`type@clReleaseSampler`].
    pub clReleaseSampler: Option<clReleaseSampler>,
    /// The slot of [`type@clGetSamplerInfo`].
    pub clGetSamplerInfo: Option<clGetSamplerInfo>,
    /// The slot of [`type@clCreateProgramWithSource`].
    pub clCreateProgramWithSource: Option<clCreateProgramWithSource>,
    /// The slot of [`type@clCreateProgramWithBinary`].
    pub clCreateProgramWithBinary: Option<clCreateProgramWithBinary>,
    /// The slot of [`type@clRetainProgram`].
    pub clRetainProgram: Option<clRetainProgram>,
    /// The slot of [`type@clReleaseProgram`].
    pub clReleaseProgram: Option<clReleaseProgram>,
    /// The slot of [`type@clBuildProgram`].
    pub clBuildProgram: Option<clBuildProgram>,
    /// The slot of [`type@clUnloadCompiler`].
    pub clUnloadCompiler: Option<clUnloadCompiler>,
    /// The slot of [`type@clGetProgramInfo`].
    pub clGetProgramInfo: Option<clGetProgramInfo>,
    /// The slot of [`type@clGetProgramBuildInfo`].
    pub clGetProgramBuildInfo: Option<clGetProgramBuildInfo>,
    /// The slot of [`type@clCreateKernel`].
    pub clCreateKernel: Option<clCreateKernel>,
    /// The slot of [`type@clCreateKernelsInProgram`].
    pub clCreateKernelsInProgram: Option<clCreateKernelsInProgram>,
    /// The slot of [`type@clRetainKernel`].
    pub clRetainKernel: Option<clRetainKernel>,
    /// The slot of [`type@clReleaseKernel`].
    pub clReleaseKernel: Option<clReleaseKernel>,
    /// The slot of [`type@clSetKernelArg`].
    pub clSetKernelArg: Option<clSetKernelArg>,
    /// The slot of [`type@clGetKernelInfo`].
    pub clGetKernelInfo: Option<clGetKernelInfo>,
    /// The slot of [`type@clGetKernelWorkGroupInfo`].
    pub clGetKernelWorkGroupInfo: Option<clGetKernelWorkGroupInfo>,
    /// The slot of [`type@clWaitForEvents`].
    pub clWaitForEvents: Option<clWaitForEvents>,
    /// The slot of [`type@clGetEventInfo`].
    pub clGetEventInfo: Option<clGetEventInfo>,
    /// The slot of [`type@clRetainEvent`].
    pub clRetainEvent: Option<clRetainEvent>,
    /// The slot of [`type@clReleaseEvent`].
    pub clReleaseEvent: Option<clReleaseEvent>,
    /// The slot of [`type@clGetEventProfilingInfo`].
    pub clGetEventProfilingInfo: Option<clGetEventProfilingInfo>,
    /// The slot of [`type@clFlush`].
    pub clFlush: Option<clFlush>,
    /// The slot of [`type@clFinish`].
    pub clFinish: Option<clFinish>,
    /// The slot of [`type@clEnqueueReadBuffer`].
    pub clEnqueueReadBuffer: Option<clEnqueueReadBuffer>,
    /// The slot of [`type@clEnqueueWriteBuffer`].
    pub clEnqueueWriteBuffer: Option<clEnqueueWriteBuffer>,
    /// The slot of [`type@clEnqueueCopyBuffer`].
    pub clEnqueueCopyBuffer: Option<clEnqueueCopyBuffer>,
    /// The slot of [`type@clEnqueueReadImage`].
    pub clEnqueueReadImage: Option<clEnqueueReadImage>,
    /// The slot of [`type@clEnqueueWriteImage`].
    pub clEnqueueWriteImage: Option<clEnqueueWriteImage>,
    /// The slot of [`type@clEnqueueCopyImage`].
    pub clEnqueueCopyImage: Option<clEnqueueCopyImage>,
    /// The slot of [`type@clEnqueueCopyImageToBuffer`].
    pub clEnqueueCopyImageToBuffer: Option<clEnqueueCopyImageToBuffer>,
    /// The slot of [`type@clEnqueueCopyBufferToImage`].
    pub clEnqueueCopyBufferToImage: Option<clEnqueueCopyBufferToImage>,
    /// The slot of [`type@clEnqueueMapBuffer`].
    pub clEnqueueMapBuffer: Option<clEnqueueMapBuffer>,
    /// The slot of [`type@clEnqueueMapImage`].
    pub clEnqueueMapImage: Option<clEnqueueMapImage>,
    /// The slot of [`type@clEnqueueUnmapMemObject`].
    pub clEnqueueUnmapMemObject: Option<clEnqueueUnmapMemObject>,
    /// The slot of [`type@clEnqueueNDRangeKernel`].
    pub clEnqueueNDRangeKernel: Option<clEnqueueNDRangeKernel>,
    /// The slot of [`type@clEnqueueTask`].
    pub clEnqueueTask: Option<clEnqueueTask>,
    /// The slot of [`type@clEnqueueNativeKernel`].
    pub clEnqueueNativeKernel: Option<clEnqueueNativeKernel>,
    /// The slot of [`type@clEnqueueMarker`].
    pub clEnqueueMarker: Option<clEnqueueMarker>,
    /// The slot of [`type@clEnqueueWaitForEvents`].
    pub clEnqueueWaitForEvents: Option<clEnqueueWaitForEvents>,
    /// The slot of [`type@clEnqueueBarrier`].
    pub clEnqueueBarrier: Option<clEnqueueBarrier>,
    /// The slot of [`type@clGetExtensionFunctionAddress`].
    pub clGetExtensionFunctionAddress: Option<clGetExtensionFunctionAddress>,
    /// The slot of [`type@clCreateFromGLBuffer`].
    pub clCreateFromGLBuffer: Option<clCreateFromGLBuffer>,
    /// The slot of [`type@clCreateFromGLTexture2D`].
    pub clCreateFromGLTexture2D: Option<clCreateFromGLTexture2D>,
    /// The slot of [`type@clCreateFromGLTexture3D`].
    pub clCreateFromGLTexture3D: Option<clCreateFromGLTexture3D>,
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
    /// The slot of [`type@clGetGLContextInfoKHR`].
    pub clGetGLContextInfoKHR: Option<clGetGLContextInfoKHR>,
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
    /// The slot of [`type@clSetEventCallback`].
    pub clSetEventCallback: Option<clSetEventCallback>,
    /// The slot of [`type@clCreateSubBuffer`].
    pub clCreateSubBuffer: Option<clCreateSubBuffer>,
    /// The slot of [`type@clSetMemObjectDestructorCallback`].
    pub clSetMemObjectDestructorCallback: Option<clSetMemObjectDestructorCallback>,
    /// The slot of [`type@clCreateUserEvent`].
    pub clCreateUserEvent: Option<clCreateUserEvent>,
    /// The slot of [`type@clSetUserEventStatus`].
    pub clSetUserEventStatus: Option<clSetUserEventStatus>,
    /// The slot of [`type@clEnqueueReadBufferRect`].
    pub clEnqueueReadBufferRect: Option<clEnqueueReadBufferRect>,
    /// The slot of [`type@clEnqueueWriteBufferRect`].
    pub clEnqueueWriteBufferRect: Option<clEnqueueWriteBufferRect>,
    /// The slot of [`type@clEnqueueCopyBufferRect`].
    pub clEnqueueCopyBufferRect: Option<clEnqueueCopyBufferRect>,
    /// The slot of [`type@clCreateSubDevicesEXT`].
    pub clCreateSubDevicesEXT: Option<clCreateSubDevicesEXT>,
    /// The slot of [`type@clRetainDeviceEXT`].
    pub clRetainDeviceEXT: Option<clRetainDeviceEXT>,
    /// The slot of [`type@clReleaseDeviceEXT`].
    pub clReleaseDeviceEXT: Option<clReleaseDeviceEXT>,
    /// The slot of [`type@clCreateEventFromGLsyncKHR`].
    pub clCreateEventFromGLsyncKHR: Option<clCreateEventFromGLsyncKHR>,
    /// The slot of [`type@clCreateSubDevices`].
    pub clCreateSubDevices: Option<clCreateSubDevices>,
    /// The slot of [`type@clRetainDevice`].
    pub clRetainDevice: Option<clRetainDevice>,
    /// The slot of [`type@clReleaseDevice`].
    pub clReleaseDevice: Option<clReleaseDevice>,
    /// The slot of [`type@clCreateImage`].
    pub clCreateImage: Option<clCreateImage>,
    /// The slot of [`type@clCreateProgramWithBuiltInKernels`].
    pub clCreateProgramWithBuiltInKernels: Option<clCreateProgramWithBuiltInKernels>,
    /// The slot of [`type@clCompileProgram`].
    pub clCompileProgram: Option<clCompileProgram>,
    /// The slot of [`type@clLinkProgram`].
    pub clLinkProgram: Option<clLinkProgram>,
    /// The slot of [`type@clUnloadPlatformCompiler`].
    pub clUnloadPlatformCompiler: Option<clUnloadPlatformCompiler>,
    /// The slot of [`type@clGetKernelArgInfo`].
    pub clGetKernelArgInfo: Option<clGetKernelArgInfo>,
    /// The slot of [`type@clEnqueueFillBuffer`].
    pub clEnqueueFillBuffer: Option<clEnqueueFillBuffer>,
    /// The slot of [`type@clEnqueueFillImage`].
    pub clEnqueueFillImage: Option<clEnqueueFillImage>,
    /// The slot of [`type@clEnqueueMigrateMemObjects`].
    pub clEnqueueMigrateMemObjects: Option<clEnqueueMigrateMemObjects>,
    /// The slot of [`type@clEnqueueMarkerWithWaitList`].
    pub clEnqueueMarkerWithWaitList: Option<clEnqueueMarkerWithWaitList>,
    /// The slot of [`type@clEnqueueBarrierWithWaitList`].
    pub clEnqueueBarrierWithWaitList: Option<clEnqueueBarrierWithWaitList>,
    /// The slot of [`type@clGetExtensionFunctionAddressForPlatform`].
    pub clGetExtensionFunctionAddressForPlatform: Option<
        clGetExtensionFunctionAddressForPlatform,
    >,
    /// The slot of [`type@clCreateFromGLTexture`].
    pub clCreateFromGLTexture: Option<clCreateFromGLTexture>,
    /// The slot of [`type@clGetDeviceIDsFromD3D11KHR`].
    pub clGetDeviceIDsFromD3D11KHR: Option<clGetDeviceIDsFromD3D11KHR>,
    /// The slot of [`type@clCreateFromD3D11BufferKHR`].
    pub clCreateFromD3D11BufferKHR: Option<clCreateFromD3D11BufferKHR>,
    /// The slot of [`type@clCreateFromD3D11Texture2DKHR`].
    pub clCreateFromD3D11Texture2DKHR: Option<clCreateFromD3D11Texture2DKHR>,
    /// The slot of [`type@clCreateFromD3D11Texture3DKHR`].
    pub clCreateFromD3D11Texture3DKHR: Option<clCreateFromD3D11Texture3DKHR>,
    /// The slot of [`type@clCreateFromDX9MediaSurfaceKHR`].
    pub clCreateFromDX9MediaSurfaceKHR: Option<clCreateFromDX9MediaSurfaceKHR>,
    /// The slot of [`type@clEnqueueAcquireD3D11ObjectsKHR`].
    pub clEnqueueAcquireD3D11ObjectsKHR: Option<clEnqueueAcquireD3D11ObjectsKHR>,
    /// The slot of [`type@clEnqueueReleaseD3D11ObjectsKHR`].
    pub clEnqueueReleaseD3D11ObjectsKHR: Option<clEnqueueReleaseD3D11ObjectsKHR>,
    /// The slot of [`type@clGetDeviceIDsFromDX9MediaAdapterKHR`].
    pub clGetDeviceIDsFromDX9MediaAdapterKHR: Option<
        clGetDeviceIDsFromDX9MediaAdapterKHR,
    >,
    /// The slot of [`type@clEnqueueAcquireDX9MediaSurfacesKHR`].
    pub clEnqueueAcquireDX9MediaSurfacesKHR: Option<clEnqueueAcquireDX9MediaSurfacesKHR>,
    /// The slot of [`type@clEnqueueReleaseDX9MediaSurfacesKHR`].
    pub clEnqueueReleaseDX9MediaSurfacesKHR: Option<clEnqueueReleaseDX9MediaSurfacesKHR>,
    /// The slot of [`type@clCreateFromEGLImageKHR`].
    pub clCreateFromEGLImageKHR: Option<clCreateFromEGLImageKHR>,
    /// The slot of [`type@clEnqueueAcquireEGLObjectsKHR`].
    pub clEnqueueAcquireEGLObjectsKHR: Option<clEnqueueAcquireEGLObjectsKHR>,
    /// The slot of [`type@clEnqueueReleaseEGLObjectsKHR`].
    pub clEnqueueReleaseEGLObjectsKHR: Option<clEnqueueReleaseEGLObjectsKHR>,
    /// The slot of [`type@clCreateEventFromEGLSyncKHR`].
    pub clCreateEventFromEGLSyncKHR: Option<clCreateEventFromEGLSyncKHR>,
    /// The slot of [`type@clCreateCommandQueueWithProperties`].
    pub clCreateCommandQueueWithProperties: Option<clCreateCommandQueueWithProperties>,
    /// The slot of [`type@clCreatePipe`].
    pub clCreatePipe: Option<clCreatePipe>,
    /// The slot of [`type@clGetPipeInfo`].
    pub clGetPipeInfo: Option<clGetPipeInfo>,
    /// The slot of [`type@clSVMAlloc`].
    pub clSVMAlloc: Option<clSVMAlloc>,
    /// The slot of [`type@clSVMFree`].
    pub clSVMFree: Option<clSVMFree>,
    /// The slot of [`type@clEnqueueSVMFree`].
    pub clEnqueueSVMFree: Option<clEnqueueSVMFree>,
    /// The slot of [`type@clEnqueueSVMMemcpy`].
    pub clEnqueueSVMMemcpy: Option<clEnqueueSVMMemcpy>,
    /// The slot of [`type@clEnqueueSVMMemFill`].
    pub clEnqueueSVMMemFill: Option<clEnqueueSVMMemFill>,
    /// The slot of [`type@clEnqueueSVMMap`].
    pub clEnqueueSVMMap: Option<clEnqueueSVMMap>,
    /// The slot of [`type@clEnqueueSVMUnmap`].
    pub clEnqueueSVMUnmap: Option<clEnqueueSVMUnmap>,
    /// The slot of [`type@clCreateSamplerWithProperties`].
    pub clCreateSamplerWithProperties: Option<clCreateSamplerWithProperties>,
    /// The slot of [`type@clSetKernelArgSVMPointer`].
    pub clSetKernelArgSVMPointer: Option<clSetKernelArgSVMPointer>,
    /// The slot of [`type@clSetKernelExecInfo`].
    pub clSetKernelExecInfo: Option<clSetKernelExecInfo>,
    /// The slot of [`type@clGetKernelSubGroupInfoKHR`].
    pub clGetKernelSubGroupInfoKHR: Option<clGetKernelSubGroupInfoKHR>,
    /// The slot of [`type@clCloneKernel`].
    pub clCloneKernel: Option<clCloneKernel>,
    /// The slot of [`type@clCreateProgramWithIL`].
    pub clCreateProgramWithIL: Option<clCreateProgramWithIL>,
    /// The slot of [`type@clEnqueueSVMMigrateMem`].
    pub clEnqueueSVMMigrateMem: Option<clEnqueueSVMMigrateMem>,
    /// The slot of [`type@clGetDeviceAndHostTimer`].
    pub clGetDeviceAndHostTimer: Option<clGetDeviceAndHostTimer>,
    /// The slot of [`type@clGetHostTimer`].
    pub clGetHostTimer: Option<clGetHostTimer>,
    /// The slot of [`type@clGetKernelSubGroupInfo`].
    pub clGetKernelSubGroupInfo: Option<clGetKernelSubGroupInfo>,
    /// The slot of [`type@clSetDefaultDeviceCommandQueue`].
    pub clSetDefaultDeviceCommandQueue: Option<clSetDefaultDeviceCommandQueue>,
    /// The slot of [`type@clSetProgramReleaseCallback`].
    pub clSetProgramReleaseCallback: Option<clSetProgramReleaseCallback>,
    /// The slot of [`type@clSetProgramSpecializationConstant`].
    pub clSetProgramSpecializationConstant: Option<clSetProgramSpecializationConstant>,
    /// The slot of [`type@clCreateBufferWithProperties`].
    pub clCreateBufferWithProperties: Option<clCreateBufferWithProperties>,
    /// The slot of [`type@clCreateImageWithProperties`].
    pub clCreateImageWithProperties: Option<clCreateImageWithProperties>,
    /// The slot of [`type@clSetContextDestructorCallback`].
    pub clSetContextDestructorCallback: Option<clSetContextDestructorCallback>,
    /// The slot of [`type@clGetKernelSuggestedLocalWorkSize`].
    pub clGetKernelSuggestedLocalWorkSize: Option<clGetKernelSuggestedLocalWorkSize>,
}

crate::support::table!(cl_icd_dispatch);
const _: () = assert!(size_of:: < cl_icd_dispatch > () == size_of:: < [usize; 150] > ());

impl cl_icd_dispatch {
    /// A table with every slot empty.
    pub const EMPTY: Self = Self {
        clGetPlatformIDs: None,
        clGetPlatformInfo: None,
        clGetDeviceIDs: None,
        clGetDeviceInfo: None,
        clCreateContext: None,
        clCreateContextFromType: None,
        clRetainContext: None,
        clReleaseContext: None,
        clGetContextInfo: None,
        clCreateCommandQueue: None,
        clRetainCommandQueue: None,
        clReleaseCommandQueue: None,
        clGetCommandQueueInfo: None,
        clSetCommandQueueProperty: None,
        clCreateBuffer: None,
        clCreateImage2D: None,
        clCreateImage3D: None,
        clRetainMemObject: None,
        clReleaseMemObject: None,
        clGetSupportedImageFormats: None,
        clGetMemObjectInfo: None,
        clGetImageInfo: None,
        clCreateSampler: None,
        clRetainSampler: None,
        clReleaseSampler: None,
        clGetSamplerInfo: None,
        clCreateProgramWithSource: None,
        clCreateProgramWithBinary: None,
        clRetainProgram: None,
        clReleaseProgram: None,
        clBuildProgram: None,
        clUnloadCompiler: None,
        clGetProgramInfo: None,
        clGetProgramBuildInfo: None,
        clCreateKernel: None,
        clCreateKernelsInProgram: None,
        clRetainKernel: None,
        clReleaseKernel: None,
        clSetKernelArg: None,
        clGetKernelInfo: None,
        clGetKernelWorkGroupInfo: None,
        clWaitForEvents: None,
        clGetEventInfo: None,
        clRetainEvent: None,
        clReleaseEvent: None,
        clGetEventProfilingInfo: None,
        clFlush: None,
        clFinish: None,
        clEnqueueReadBuffer: None,
        clEnqueueWriteBuffer: None,
        clEnqueueCopyBuffer: None,
        clEnqueueReadImage: None,
        clEnqueueWriteImage: None,
        clEnqueueCopyImage: None,
        clEnqueueCopyImageToBuffer: None,
        clEnqueueCopyBufferToImage: None,
        clEnqueueMapBuffer: None,
        clEnqueueMapImage: None,
        clEnqueueUnmapMemObject: None,
        clEnqueueNDRangeKernel: None,
        clEnqueueTask: None,
        clEnqueueNativeKernel: None,
        clEnqueueMarker: None,
        clEnqueueWaitForEvents: None,
        clEnqueueBarrier: None,
        clGetExtensionFunctionAddress: None,
        clCreateFromGLBuffer: None,
        clCreateFromGLTexture2D: None,
        clCreateFromGLTexture3D: None,
        clCreateFromGLRenderbuffer: None,
        clGetGLObjectInfo: None,
        clGetGLTextureInfo: None,
        clEnqueueAcquireGLObjects: None,
        clEnqueueReleaseGLObjects: None,
        clGetGLContextInfoKHR: None,
        clGetDeviceIDsFromD3D10KHR: None,
        clCreateFromD3D10BufferKHR: None,
        clCreateFromD3D10Texture2DKHR: None,
        clCreateFromD3D10Texture3DKHR: None,
        clEnqueueAcquireD3D10ObjectsKHR: None,
        clEnqueueReleaseD3D10ObjectsKHR: None,
        clSetEventCallback: None,
        clCreateSubBuffer: None,
        clSetMemObjectDestructorCallback: None,
        clCreateUserEvent: None,
        clSetUserEventStatus: None,
        clEnqueueReadBufferRect: None,
        clEnqueueWriteBufferRect: None,
        clEnqueueCopyBufferRect: None,
        clCreateSubDevicesEXT: None,
        clRetainDeviceEXT: None,
        clReleaseDeviceEXT: None,
        clCreateEventFromGLsyncKHR: None,
        clCreateSubDevices: None,
        clRetainDevice: None,
        clReleaseDevice: None,
        clCreateImage: None,
        clCreateProgramWithBuiltInKernels: None,
        clCompileProgram: None,
        clLinkProgram: None,
        clUnloadPlatformCompiler: None,
        clGetKernelArgInfo: None,
        clEnqueueFillBuffer: None,
        clEnqueueFillImage: None,
        clEnqueueMigrateMemObjects: None,
        clEnqueueMarkerWithWaitList: None,
        clEnqueueBarrierWithWaitList: None,
        clGetExtensionFunctionAddressForPlatform: None,
        clCreateFromGLTexture: None,
        clGetDeviceIDsFromD3D11KHR: None,
        clCreateFromD3D11BufferKHR: None,
        clCreateFromD3D11Texture2DKHR: None,
        clCreateFromD3D11Texture3DKHR: None,
        clCreateFromDX9MediaSurfaceKHR: None,
        clEnqueueAcquireD3D11ObjectsKHR: None,
        clEnqueueReleaseD3D11ObjectsKHR: None,
        clGetDeviceIDsFromDX9MediaAdapterKHR: None,
        clEnqueueAcquireDX9MediaSurfacesKHR: None,
        clEnqueueReleaseDX9MediaSurfacesKHR: None,
        clCreateFromEGLImageKHR: None,
        clEnqueueAcquireEGLObjectsKHR: None,
        clEnqueueReleaseEGLObjectsKHR: None,
        clCreateEventFromEGLSyncKHR: None,
        clCreateCommandQueueWithProperties: None,
        clCreatePipe: None,
        clGetPipeInfo: None,
        clSVMAlloc: None,
        clSVMFree: None,
        clEnqueueSVMFree: None,
        clEnqueueSVMMemcpy: None,
        clEnqueueSVMMemFill: None,
        clEnqueueSVMMap: None,
        clEnqueueSVMUnmap: None,
        clCreateSamplerWithProperties: None,
        clSetKernelArgSVMPointer: None,
        clSetKernelExecInfo: None,
        clGetKernelSubGroupInfoKHR: None,
        clCloneKernel: None,
        clCreateProgramWithIL: None,
        clEnqueueSVMMigrateMem: None,
        clGetDeviceAndHostTimer: None,
        clGetHostTimer: None,
        clGetKernelSubGroupInfo: None,
        clSetDefaultDeviceCommandQueue: None,
        clSetProgramReleaseCallback: None,
        clSetProgramSpecializationConstant: None,
        clCreateBufferWithProperties: None,
        clCreateImageWithProperties: None,
        clSetContextDestructorCallback: None,
        clGetKernelSuggestedLocalWorkSize: None,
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
                clGetPlatformIDs: function(resolve(c"clGetPlatformIDs")),
                clGetPlatformInfo: function(resolve(c"clGetPlatformInfo")),
                clGetDeviceIDs: function(resolve(c"clGetDeviceIDs")),
                clGetDeviceInfo: function(resolve(c"clGetDeviceInfo")),
                clCreateContext: function(resolve(c"clCreateContext")),
                clCreateContextFromType: function(resolve(c"clCreateContextFromType")),
                clRetainContext: function(resolve(c"clRetainContext")),
                clReleaseContext: function(resolve(c"clReleaseContext")),
                clGetContextInfo: function(resolve(c"clGetContextInfo")),
                clCreateCommandQueue: function(resolve(c"clCreateCommandQueue")),
                clRetainCommandQueue: function(resolve(c"clRetainCommandQueue")),
                clReleaseCommandQueue: function(resolve(c"clReleaseCommandQueue")),
                clGetCommandQueueInfo: function(resolve(c"clGetCommandQueueInfo")),
                clSetCommandQueueProperty: function(
                    resolve(c"clSetCommandQueueProperty"),
                ),
                clCreateBuffer: function(resolve(c"clCreateBuffer")),
                clCreateImage2D: function(resolve(c"clCreateImage2D")),
                clCreateImage3D: function(resolve(c"clCreateImage3D")),
                clRetainMemObject: function(resolve(c"clRetainMemObject")),
                clReleaseMemObject: function(resolve(c"clReleaseMemObject")),
                clGetSupportedImageFormats: function(
                    resolve(c"clGetSupportedImageFormats"),
                ),
                clGetMemObjectInfo: function(resolve(c"clGetMemObjectInfo")),
                clGetImageInfo: function(resolve(c"clGetImageInfo")),
                clCreateSampler: function(resolve(c"clCreateSampler")),
                clRetainSampler: function(resolve(c"clRetainSampler")),
                clReleaseSampler: function(resolve(c"clReleaseSampler")),
                clGetSamplerInfo: function(resolve(c"clGetSamplerInfo")),
                clCreateProgramWithSource: function(
                    resolve(c"clCreateProgramWithSource"),
                ),
                clCreateProgramWithBinary: function(
                    resolve(c"clCreateProgramWithBinary"),
                ),
                clRetainProgram: function(resolve(c"clRetainProgram")),
                clReleaseProgram: function(resolve(c"clReleaseProgram")),
                clBuildProgram: function(resolve(c"clBuildProgram")),
                clUnloadCompiler: function(resolve(c"clUnloadCompiler")),
                clGetProgramInfo: function(resolve(c"clGetProgramInfo")),
                clGetProgramBuildInfo: function(resolve(c"clGetProgramBuildInfo")),
                clCreateKernel: function(resolve(c"clCreateKernel")),
                clCreateKernelsInProgram: function(resolve(c"clCreateKernelsInProgram")),
                clRetainKernel: function(resolve(c"clRetainKernel")),
                clReleaseKernel: function(resolve(c"clReleaseKernel")),
                clSetKernelArg: function(resolve(c"clSetKernelArg")),
                clGetKernelInfo: function(resolve(c"clGetKernelInfo")),
                clGetKernelWorkGroupInfo: function(resolve(c"clGetKernelWorkGroupInfo")),
                clWaitForEvents: function(resolve(c"clWaitForEvents")),
                clGetEventInfo: function(resolve(c"clGetEventInfo")),
                clRetainEvent: function(resolve(c"clRetainEvent")),
                clReleaseEvent: function(resolve(c"clReleaseEvent")),
                clGetEventProfilingInfo: function(resolve(c"clGetEventProfilingInfo")),
                clFlush: function(resolve(c"clFlush")),
                clFinish: function(resolve(c"clFinish")),
                clEnqueueReadBuffer: function(resolve(c"clEnqueueReadBuffer")),
                clEnqueueWriteBuffer: function(resolve(c"clEnqueueWriteBuffer")),
                clEnqueueCopyBuffer: function(resolve(c"clEnqueueCopyBuffer")),
                clEnqueueReadImage: function(resolve(c"clEnqueueReadImage")),
                clEnqueueWriteImage: function(resolve(c"clEnqueueWriteImage")),
                clEnqueueCopyImage: function(resolve(c"clEnqueueCopyImage")),
                clEnqueueCopyImageToBuffer: function(
                    resolve(c"clEnqueueCopyImageToBuffer"),
                ),
                clEnqueueCopyBufferToImage: function(
                    resolve(c"clEnqueueCopyBufferToImage"),
                ),
                clEnqueueMapBuffer: function(resolve(c"clEnqueueMapBuffer")),
                clEnqueueMapImage: function(resolve(c"clEnqueueMapImage")),
                clEnqueueUnmapMemObject: function(resolve(c"clEnqueueUnmapMemObject")),
                clEnqueueNDRangeKernel: function(resolve(c"clEnqueueNDRangeKernel")),
                clEnqueueTask: function(resolve(c"clEnqueueTask")),
                clEnqueueNativeKernel: function(resolve(c"clEnqueueNativeKernel")),
                clEnqueueMarker: function(resolve(c"clEnqueueMarker")),
                clEnqueueWaitForEvents: function(resolve(c"clEnqueueWaitForEvents")),
                clEnqueueBarrier: function(resolve(c"clEnqueueBarrier")),
                clGetExtensionFunctionAddress: function(
                    resolve(c"clGetExtensionFunctionAddress"),
                ),
                clCreateFromGLBuffer: function(resolve(c"clCreateFromGLBuffer")),
                clCreateFromGLTexture2D: function(resolve(c"clCreateFromGLTexture2D")),
                clCreateFromGLTexture3D: function(resolve(c"clCreateFromGLTexture3D")),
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
                clGetGLContextInfoKHR: function(resolve(c"clGetGLContextInfoKHR")),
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
                clSetEventCallback: function(resolve(c"clSetEventCallback")),
                clCreateSubBuffer: function(resolve(c"clCreateSubBuffer")),
                clSetMemObjectDestructorCallback: function(
                    resolve(c"clSetMemObjectDestructorCallback"),
                ),
                clCreateUserEvent: function(resolve(c"clCreateUserEvent")),
                clSetUserEventStatus: function(resolve(c"clSetUserEventStatus")),
                clEnqueueReadBufferRect: function(resolve(c"clEnqueueReadBufferRect")),
                clEnqueueWriteBufferRect: function(resolve(c"clEnqueueWriteBufferRect")),
                clEnqueueCopyBufferRect: function(resolve(c"clEnqueueCopyBufferRect")),
                clCreateSubDevicesEXT: function(resolve(c"clCreateSubDevicesEXT")),
                clRetainDeviceEXT: function(resolve(c"clRetainDeviceEXT")),
                clReleaseDeviceEXT: function(resolve(c"clReleaseDeviceEXT")),
                clCreateEventFromGLsyncKHR: function(
                    resolve(c"clCreateEventFromGLsyncKHR"),
                ),
                clCreateSubDevices: function(resolve(c"clCreateSubDevices")),
                clRetainDevice: function(resolve(c"clRetainDevice")),
                clReleaseDevice: function(resolve(c"clReleaseDevice")),
                clCreateImage: function(resolve(c"clCreateImage")),
                clCreateProgramWithBuiltInKernels: function(
                    resolve(c"clCreateProgramWithBuiltInKernels"),
                ),
                clCompileProgram: function(resolve(c"clCompileProgram")),
                clLinkProgram: function(resolve(c"clLinkProgram")),
                clUnloadPlatformCompiler: function(resolve(c"clUnloadPlatformCompiler")),
                clGetKernelArgInfo: function(resolve(c"clGetKernelArgInfo")),
                clEnqueueFillBuffer: function(resolve(c"clEnqueueFillBuffer")),
                clEnqueueFillImage: function(resolve(c"clEnqueueFillImage")),
                clEnqueueMigrateMemObjects: function(
                    resolve(c"clEnqueueMigrateMemObjects"),
                ),
                clEnqueueMarkerWithWaitList: function(
                    resolve(c"clEnqueueMarkerWithWaitList"),
                ),
                clEnqueueBarrierWithWaitList: function(
                    resolve(c"clEnqueueBarrierWithWaitList"),
                ),
                clGetExtensionFunctionAddressForPlatform: function(
                    resolve(c"clGetExtensionFunctionAddressForPlatform"),
                ),
                clCreateFromGLTexture: function(resolve(c"clCreateFromGLTexture")),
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
                clCreateFromDX9MediaSurfaceKHR: function(
                    resolve(c"clCreateFromDX9MediaSurfaceKHR"),
                ),
                clEnqueueAcquireD3D11ObjectsKHR: function(
                    resolve(c"clEnqueueAcquireD3D11ObjectsKHR"),
                ),
                clEnqueueReleaseD3D11ObjectsKHR: function(
                    resolve(c"clEnqueueReleaseD3D11ObjectsKHR"),
                ),
                clGetDeviceIDsFromDX9MediaAdapterKHR: function(
                    resolve(c"clGetDeviceIDsFromDX9MediaAdapterKHR"),
                ),
                clEnqueueAcquireDX9MediaSurfacesKHR: function(
                    resolve(c"clEnqueueAcquireDX9MediaSurfacesKHR"),
                ),
                clEnqueueReleaseDX9MediaSurfacesKHR: function(
                    resolve(c"clEnqueueReleaseDX9MediaSurfacesKHR"),
                ),
                clCreateFromEGLImageKHR: function(resolve(c"clCreateFromEGLImageKHR")),
                clEnqueueAcquireEGLObjectsKHR: function(
                    resolve(c"clEnqueueAcquireEGLObjectsKHR"),
                ),
                clEnqueueReleaseEGLObjectsKHR: function(
                    resolve(c"clEnqueueReleaseEGLObjectsKHR"),
                ),
                clCreateEventFromEGLSyncKHR: function(
                    resolve(c"clCreateEventFromEGLSyncKHR"),
                ),
                clCreateCommandQueueWithProperties: function(
                    resolve(c"clCreateCommandQueueWithProperties"),
                ),
                clCreatePipe: function(resolve(c"clCreatePipe")),
                clGetPipeInfo: function(resolve(c"clGetPipeInfo")),
                clSVMAlloc: function(resolve(c"clSVMAlloc")),
                clSVMFree: function(resolve(c"clSVMFree")),
                clEnqueueSVMFree: function(resolve(c"clEnqueueSVMFree")),
                clEnqueueSVMMemcpy: function(resolve(c"clEnqueueSVMMemcpy")),
                clEnqueueSVMMemFill: function(resolve(c"clEnqueueSVMMemFill")),
                clEnqueueSVMMap: function(resolve(c"clEnqueueSVMMap")),
                clEnqueueSVMUnmap: function(resolve(c"clEnqueueSVMUnmap")),
                clCreateSamplerWithProperties: function(
                    resolve(c"clCreateSamplerWithProperties"),
                ),
                clSetKernelArgSVMPointer: function(resolve(c"clSetKernelArgSVMPointer")),
                clSetKernelExecInfo: function(resolve(c"clSetKernelExecInfo")),
                clGetKernelSubGroupInfoKHR: function(
                    resolve(c"clGetKernelSubGroupInfoKHR"),
                ),
                clCloneKernel: function(resolve(c"clCloneKernel")),
                clCreateProgramWithIL: function(resolve(c"clCreateProgramWithIL")),
                clEnqueueSVMMigrateMem: function(resolve(c"clEnqueueSVMMigrateMem")),
                clGetDeviceAndHostTimer: function(resolve(c"clGetDeviceAndHostTimer")),
                clGetHostTimer: function(resolve(c"clGetHostTimer")),
                clGetKernelSubGroupInfo: function(resolve(c"clGetKernelSubGroupInfo")),
                clSetDefaultDeviceCommandQueue: function(
                    resolve(c"clSetDefaultDeviceCommandQueue"),
                ),
                clSetProgramReleaseCallback: function(
                    resolve(c"clSetProgramReleaseCallback"),
                ),
                clSetProgramSpecializationConstant: function(
                    resolve(c"clSetProgramSpecializationConstant"),
                ),
                clCreateBufferWithProperties: function(
                    resolve(c"clCreateBufferWithProperties"),
                ),
                clCreateImageWithProperties: function(
                    resolve(c"clCreateImageWithProperties"),
                ),
                clSetContextDestructorCallback: function(
                    resolve(c"clSetContextDestructorCallback"),
                ),
                clGetKernelSuggestedLocalWorkSize: function(
                    resolve(c"clGetKernelSuggestedLocalWorkSize"),
                ),
            }
        }
    }

    /// Loads an extension's functions for one platform. They may be used with no other.
    ///
    /// This does not check that the platform or its devices advertise the extension, which a
    /// loader may not know, nor that its revision is [`Extension::REVISION`].
    ///
    /// # Safety
    ///
    /// `platform` must be one of this table's.
    pub unsafe fn extension<E: Extension>(
        &self,
        platform: cl_platform_id,
    ) -> Result<E, MissingFunction> {
        unsafe {
            E::load(
                &mut |name| {
                    self
                        .clGetExtensionFunctionAddressForPlatform(
                            platform,
                            name.as_ptr(),
                        )
                },
            )
        }
    }

    /// Calls [`type@clGetPlatformIDs`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetPlatformIDs(
        &self,
        num_entries: cl_uint,
        platforms: *mut cl_platform_id,
        num_platforms: *mut cl_uint,
    ) -> cl_int {
        match self.clGetPlatformIDs {
            Some(function) => unsafe { function(num_entries, platforms, num_platforms) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clGetPlatformInfo`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetPlatformInfo(
        &self,
        platform: cl_platform_id,
        param_name: cl_platform_info,
        param_value_size: usize,
        param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetPlatformInfo {
            Some(function) => {
                unsafe {
                    function(
                        platform,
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

    /// Calls [`type@clGetDeviceIDs`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetDeviceIDs(
        &self,
        platform: cl_platform_id,
        device_type: cl_device_type,
        num_entries: cl_uint,
        devices: *mut cl_device_id,
        num_devices: *mut cl_uint,
    ) -> cl_int {
        match self.clGetDeviceIDs {
            Some(function) => {
                unsafe {
                    function(platform, device_type, num_entries, devices, num_devices)
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clGetDeviceInfo`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetDeviceInfo(
        &self,
        device: cl_device_id,
        param_name: cl_device_info,
        param_value_size: usize,
        param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetDeviceInfo {
            Some(function) => {
                unsafe {
                    function(
                        device,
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

    /// Calls [`type@clCreateContext`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateContext(
        &self,
        properties: *const cl_context_properties,
        num_devices: cl_uint,
        devices: *const cl_device_id,
        pfn_notify: Option<
            unsafe extern "system" fn(
                errinfo: *const c_char,
                private_info: *const c_void,
                cb: usize,
                user_data: *mut c_void,
            ),
        >,
        user_data: *mut c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_context {
        match self.clCreateContext {
            Some(function) => {
                unsafe {
                    function(
                        properties,
                        num_devices,
                        devices,
                        pfn_notify,
                        user_data,
                        errcode_ret,
                    )
                }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clCreateContextFromType`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateContextFromType(
        &self,
        properties: *const cl_context_properties,
        device_type: cl_device_type,
        pfn_notify: Option<
            unsafe extern "system" fn(
                errinfo: *const c_char,
                private_info: *const c_void,
                cb: usize,
                user_data: *mut c_void,
            ),
        >,
        user_data: *mut c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_context {
        match self.clCreateContextFromType {
            Some(function) => {
                unsafe {
                    function(properties, device_type, pfn_notify, user_data, errcode_ret)
                }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clRetainContext`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clRetainContext(&self, context: cl_context) -> cl_int {
        match self.clRetainContext {
            Some(function) => unsafe { function(context) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clReleaseContext`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clReleaseContext(&self, context: cl_context) -> cl_int {
        match self.clReleaseContext {
            Some(function) => unsafe { function(context) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clGetContextInfo`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetContextInfo(
        &self,
        context: cl_context,
        param_name: cl_context_info,
        param_value_size: usize,
        param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetContextInfo {
            Some(function) => {
                unsafe {
                    function(
                        context,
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

    /// Calls [`type@clCreateCommandQueue`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateCommandQueue(
        &self,
        context: cl_context,
        device: cl_device_id,
        properties: cl_command_queue_properties,
        errcode_ret: *mut cl_int,
    ) -> cl_command_queue {
        match self.clCreateCommandQueue {
            Some(function) => {
                unsafe { function(context, device, properties, errcode_ret) }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clRetainCommandQueue`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clRetainCommandQueue(
        &self,
        command_queue: cl_command_queue,
    ) -> cl_int {
        match self.clRetainCommandQueue {
            Some(function) => unsafe { function(command_queue) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clReleaseCommandQueue`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clReleaseCommandQueue(
        &self,
        command_queue: cl_command_queue,
    ) -> cl_int {
        match self.clReleaseCommandQueue {
            Some(function) => unsafe { function(command_queue) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clGetCommandQueueInfo`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetCommandQueueInfo(
        &self,
        command_queue: cl_command_queue,
        param_name: cl_command_queue_info,
        param_value_size: usize,
        param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetCommandQueueInfo {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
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

    /// Calls [`type@clSetCommandQueueProperty`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clSetCommandQueueProperty(
        &self,
        command_queue: cl_command_queue,
        properties: cl_command_queue_properties,
        enable: cl_bool,
        old_properties: *mut cl_command_queue_properties,
    ) -> cl_int {
        match self.clSetCommandQueueProperty {
            Some(function) => {
                unsafe { function(command_queue, properties, enable, old_properties) }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clCreateBuffer`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateBuffer(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        size: usize,
        host_ptr: *mut c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_mem {
        match self.clCreateBuffer {
            Some(function) => {
                unsafe { function(context, flags, size, host_ptr, errcode_ret) }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clCreateImage2D`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateImage2D(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        image_format: *const cl_image_format,
        image_width: usize,
        image_height: usize,
        image_row_pitch: usize,
        host_ptr: *mut c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_mem {
        match self.clCreateImage2D {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        flags,
                        image_format,
                        image_width,
                        image_height,
                        image_row_pitch,
                        host_ptr,
                        errcode_ret,
                    )
                }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clCreateImage3D`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateImage3D(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        image_format: *const cl_image_format,
        image_width: usize,
        image_height: usize,
        image_depth: usize,
        image_row_pitch: usize,
        image_slice_pitch: usize,
        host_ptr: *mut c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_mem {
        match self.clCreateImage3D {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        flags,
                        image_format,
                        image_width,
                        image_height,
                        image_depth,
                        image_row_pitch,
                        image_slice_pitch,
                        host_ptr,
                        errcode_ret,
                    )
                }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clRetainMemObject`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clRetainMemObject(&self, memobj: cl_mem) -> cl_int {
        match self.clRetainMemObject {
            Some(function) => unsafe { function(memobj) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clReleaseMemObject`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clReleaseMemObject(&self, memobj: cl_mem) -> cl_int {
        match self.clReleaseMemObject {
            Some(function) => unsafe { function(memobj) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clGetSupportedImageFormats`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetSupportedImageFormats(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        image_type: cl_mem_object_type,
        num_entries: cl_uint,
        image_formats: *mut cl_image_format,
        num_image_formats: *mut cl_uint,
    ) -> cl_int {
        match self.clGetSupportedImageFormats {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        flags,
                        image_type,
                        num_entries,
                        image_formats,
                        num_image_formats,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clGetMemObjectInfo`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetMemObjectInfo(
        &self,
        memobj: cl_mem,
        param_name: cl_mem_info,
        param_value_size: usize,
        param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetMemObjectInfo {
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

    /// Calls [`type@clGetImageInfo`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetImageInfo(
        &self,
        image: cl_mem,
        param_name: cl_image_info,
        param_value_size: usize,
        param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetImageInfo {
            Some(function) => {
                unsafe {
                    function(
                        image,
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

    /// Calls [`type@clCreateSampler`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateSampler(
        &self,
        context: cl_context,
        normalized_coords: cl_bool,
        addressing_mode: cl_addressing_mode,
        filter_mode: cl_filter_mode,
        errcode_ret: *mut cl_int,
    ) -> cl_sampler {
        match self.clCreateSampler {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        normalized_coords,
                        addressing_mode,
                        filter_mode,
                        errcode_ret,
                    )
                }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clRetainSampler`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clRetainSampler(&self, sampler: cl_sampler) -> cl_int {
        match self.clRetainSampler {
            Some(function) => unsafe { function(sampler) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clReleaseSampler`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clReleaseSampler(&self, sampler: cl_sampler) -> cl_int {
        match self.clReleaseSampler {
            Some(function) => unsafe { function(sampler) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clGetSamplerInfo`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetSamplerInfo(
        &self,
        sampler: cl_sampler,
        param_name: cl_sampler_info,
        param_value_size: usize,
        param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetSamplerInfo {
            Some(function) => {
                unsafe {
                    function(
                        sampler,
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

    /// Calls [`type@clCreateProgramWithSource`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateProgramWithSource(
        &self,
        context: cl_context,
        count: cl_uint,
        strings: *mut *const c_char,
        lengths: *const usize,
        errcode_ret: *mut cl_int,
    ) -> cl_program {
        match self.clCreateProgramWithSource {
            Some(function) => {
                unsafe { function(context, count, strings, lengths, errcode_ret) }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clCreateProgramWithBinary`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateProgramWithBinary(
        &self,
        context: cl_context,
        num_devices: cl_uint,
        device_list: *const cl_device_id,
        lengths: *const usize,
        binaries: *mut *const u8,
        binary_status: *mut cl_int,
        errcode_ret: *mut cl_int,
    ) -> cl_program {
        match self.clCreateProgramWithBinary {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        num_devices,
                        device_list,
                        lengths,
                        binaries,
                        binary_status,
                        errcode_ret,
                    )
                }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clRetainProgram`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clRetainProgram(&self, program: cl_program) -> cl_int {
        match self.clRetainProgram {
            Some(function) => unsafe { function(program) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clReleaseProgram`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clReleaseProgram(&self, program: cl_program) -> cl_int {
        match self.clReleaseProgram {
            Some(function) => unsafe { function(program) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clBuildProgram`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clBuildProgram(
        &self,
        program: cl_program,
        num_devices: cl_uint,
        device_list: *const cl_device_id,
        options: *const c_char,
        pfn_notify: Option<
            unsafe extern "system" fn(program: cl_program, user_data: *mut c_void),
        >,
        user_data: *mut c_void,
    ) -> cl_int {
        match self.clBuildProgram {
            Some(function) => {
                unsafe {
                    function(
                        program,
                        num_devices,
                        device_list,
                        options,
                        pfn_notify,
                        user_data,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clUnloadCompiler`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clUnloadCompiler(&self) -> cl_int {
        match self.clUnloadCompiler {
            Some(function) => unsafe { function() }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clGetProgramInfo`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetProgramInfo(
        &self,
        program: cl_program,
        param_name: cl_program_info,
        param_value_size: usize,
        param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetProgramInfo {
            Some(function) => {
                unsafe {
                    function(
                        program,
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

    /// Calls [`type@clGetProgramBuildInfo`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetProgramBuildInfo(
        &self,
        program: cl_program,
        device: cl_device_id,
        param_name: cl_program_build_info,
        param_value_size: usize,
        param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetProgramBuildInfo {
            Some(function) => {
                unsafe {
                    function(
                        program,
                        device,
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

    /// Calls [`type@clCreateKernel`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateKernel(
        &self,
        program: cl_program,
        kernel_name: *const c_char,
        errcode_ret: *mut cl_int,
    ) -> cl_kernel {
        match self.clCreateKernel {
            Some(function) => unsafe { function(program, kernel_name, errcode_ret) }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clCreateKernelsInProgram`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateKernelsInProgram(
        &self,
        program: cl_program,
        num_kernels: cl_uint,
        kernels: *mut cl_kernel,
        num_kernels_ret: *mut cl_uint,
    ) -> cl_int {
        match self.clCreateKernelsInProgram {
            Some(function) => {
                unsafe { function(program, num_kernels, kernels, num_kernels_ret) }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clRetainKernel`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clRetainKernel(&self, kernel: cl_kernel) -> cl_int {
        match self.clRetainKernel {
            Some(function) => unsafe { function(kernel) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clReleaseKernel`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clReleaseKernel(&self, kernel: cl_kernel) -> cl_int {
        match self.clReleaseKernel {
            Some(function) => unsafe { function(kernel) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clSetKernelArg`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clSetKernelArg(
        &self,
        kernel: cl_kernel,
        arg_index: cl_uint,
        arg_size: usize,
        arg_value: *const c_void,
    ) -> cl_int {
        match self.clSetKernelArg {
            Some(function) => unsafe { function(kernel, arg_index, arg_size, arg_value) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clGetKernelInfo`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetKernelInfo(
        &self,
        kernel: cl_kernel,
        param_name: cl_kernel_info,
        param_value_size: usize,
        param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetKernelInfo {
            Some(function) => {
                unsafe {
                    function(
                        kernel,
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

    /// Calls [`type@clGetKernelWorkGroupInfo`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetKernelWorkGroupInfo(
        &self,
        kernel: cl_kernel,
        device: cl_device_id,
        param_name: cl_kernel_work_group_info,
        param_value_size: usize,
        param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetKernelWorkGroupInfo {
            Some(function) => {
                unsafe {
                    function(
                        kernel,
                        device,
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

    /// Calls [`type@clWaitForEvents`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clWaitForEvents(
        &self,
        num_events: cl_uint,
        event_list: *const cl_event,
    ) -> cl_int {
        match self.clWaitForEvents {
            Some(function) => unsafe { function(num_events, event_list) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clGetEventInfo`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetEventInfo(
        &self,
        event: cl_event,
        param_name: cl_event_info,
        param_value_size: usize,
        param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetEventInfo {
            Some(function) => {
                unsafe {
                    function(
                        event,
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

    /// Calls [`type@clRetainEvent`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clRetainEvent(&self, event: cl_event) -> cl_int {
        match self.clRetainEvent {
            Some(function) => unsafe { function(event) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clReleaseEvent`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clReleaseEvent(&self, event: cl_event) -> cl_int {
        match self.clReleaseEvent {
            Some(function) => unsafe { function(event) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clGetEventProfilingInfo`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetEventProfilingInfo(
        &self,
        event: cl_event,
        param_name: cl_profiling_info,
        param_value_size: usize,
        param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetEventProfilingInfo {
            Some(function) => {
                unsafe {
                    function(
                        event,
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

    /// Calls [`type@clFlush`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clFlush(&self, command_queue: cl_command_queue) -> cl_int {
        match self.clFlush {
            Some(function) => unsafe { function(command_queue) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clFinish`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clFinish(&self, command_queue: cl_command_queue) -> cl_int {
        match self.clFinish {
            Some(function) => unsafe { function(command_queue) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clEnqueueReadBuffer`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueReadBuffer(
        &self,
        command_queue: cl_command_queue,
        buffer: cl_mem,
        blocking_read: cl_bool,
        offset: usize,
        size: usize,
        ptr: *mut c_void,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueReadBuffer {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        buffer,
                        blocking_read,
                        offset,
                        size,
                        ptr,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clEnqueueWriteBuffer`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueWriteBuffer(
        &self,
        command_queue: cl_command_queue,
        buffer: cl_mem,
        blocking_write: cl_bool,
        offset: usize,
        size: usize,
        ptr: *const c_void,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueWriteBuffer {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        buffer,
                        blocking_write,
                        offset,
                        size,
                        ptr,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clEnqueueCopyBuffer`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueCopyBuffer(
        &self,
        command_queue: cl_command_queue,
        src_buffer: cl_mem,
        dst_buffer: cl_mem,
        src_offset: usize,
        dst_offset: usize,
        size: usize,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueCopyBuffer {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        src_buffer,
                        dst_buffer,
                        src_offset,
                        dst_offset,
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

    /// Calls [`type@clEnqueueReadImage`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueReadImage(
        &self,
        command_queue: cl_command_queue,
        image: cl_mem,
        blocking_read: cl_bool,
        origin: *const usize,
        region: *const usize,
        row_pitch: usize,
        slice_pitch: usize,
        ptr: *mut c_void,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueReadImage {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        image,
                        blocking_read,
                        origin,
                        region,
                        row_pitch,
                        slice_pitch,
                        ptr,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clEnqueueWriteImage`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueWriteImage(
        &self,
        command_queue: cl_command_queue,
        image: cl_mem,
        blocking_write: cl_bool,
        origin: *const usize,
        region: *const usize,
        input_row_pitch: usize,
        input_slice_pitch: usize,
        ptr: *const c_void,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueWriteImage {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        image,
                        blocking_write,
                        origin,
                        region,
                        input_row_pitch,
                        input_slice_pitch,
                        ptr,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clEnqueueCopyImage`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueCopyImage(
        &self,
        command_queue: cl_command_queue,
        src_image: cl_mem,
        dst_image: cl_mem,
        src_origin: *const usize,
        dst_origin: *const usize,
        region: *const usize,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueCopyImage {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        src_image,
                        dst_image,
                        src_origin,
                        dst_origin,
                        region,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clEnqueueCopyImageToBuffer`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueCopyImageToBuffer(
        &self,
        command_queue: cl_command_queue,
        src_image: cl_mem,
        dst_buffer: cl_mem,
        src_origin: *const usize,
        region: *const usize,
        dst_offset: usize,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueCopyImageToBuffer {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        src_image,
                        dst_buffer,
                        src_origin,
                        region,
                        dst_offset,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clEnqueueCopyBufferToImage`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueCopyBufferToImage(
        &self,
        command_queue: cl_command_queue,
        src_buffer: cl_mem,
        dst_image: cl_mem,
        src_offset: usize,
        dst_origin: *const usize,
        region: *const usize,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueCopyBufferToImage {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        src_buffer,
                        dst_image,
                        src_offset,
                        dst_origin,
                        region,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clEnqueueMapBuffer`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueMapBuffer(
        &self,
        command_queue: cl_command_queue,
        buffer: cl_mem,
        blocking_map: cl_bool,
        map_flags: cl_map_flags,
        offset: usize,
        size: usize,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
        errcode_ret: *mut cl_int,
    ) -> *mut c_void {
        match self.clEnqueueMapBuffer {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        buffer,
                        blocking_map,
                        map_flags,
                        offset,
                        size,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                        errcode_ret,
                    )
                }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clEnqueueMapImage`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueMapImage(
        &self,
        command_queue: cl_command_queue,
        image: cl_mem,
        blocking_map: cl_bool,
        map_flags: cl_map_flags,
        origin: *const usize,
        region: *const usize,
        image_row_pitch: *mut usize,
        image_slice_pitch: *mut usize,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
        errcode_ret: *mut cl_int,
    ) -> *mut c_void {
        match self.clEnqueueMapImage {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        image,
                        blocking_map,
                        map_flags,
                        origin,
                        region,
                        image_row_pitch,
                        image_slice_pitch,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                        errcode_ret,
                    )
                }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clEnqueueUnmapMemObject`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueUnmapMemObject(
        &self,
        command_queue: cl_command_queue,
        memobj: cl_mem,
        mapped_ptr: *mut c_void,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueUnmapMemObject {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        memobj,
                        mapped_ptr,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clEnqueueNDRangeKernel`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueNDRangeKernel(
        &self,
        command_queue: cl_command_queue,
        kernel: cl_kernel,
        work_dim: cl_uint,
        global_work_offset: *const usize,
        global_work_size: *const usize,
        local_work_size: *const usize,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueNDRangeKernel {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        kernel,
                        work_dim,
                        global_work_offset,
                        global_work_size,
                        local_work_size,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clEnqueueTask`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueTask(
        &self,
        command_queue: cl_command_queue,
        kernel: cl_kernel,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueTask {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        kernel,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clEnqueueNativeKernel`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueNativeKernel(
        &self,
        command_queue: cl_command_queue,
        user_func: Option<unsafe extern "system" fn(*mut c_void)>,
        args: *mut c_void,
        cb_args: usize,
        num_mem_objects: cl_uint,
        mem_list: *const cl_mem,
        args_mem_loc: *mut *const c_void,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueNativeKernel {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        user_func,
                        args,
                        cb_args,
                        num_mem_objects,
                        mem_list,
                        args_mem_loc,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clEnqueueMarker`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueMarker(
        &self,
        command_queue: cl_command_queue,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueMarker {
            Some(function) => unsafe { function(command_queue, event) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clEnqueueWaitForEvents`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueWaitForEvents(
        &self,
        command_queue: cl_command_queue,
        num_events: cl_uint,
        event_list: *const cl_event,
    ) -> cl_int {
        match self.clEnqueueWaitForEvents {
            Some(function) => unsafe { function(command_queue, num_events, event_list) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clEnqueueBarrier`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueBarrier(&self, command_queue: cl_command_queue) -> cl_int {
        match self.clEnqueueBarrier {
            Some(function) => unsafe { function(command_queue) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clGetExtensionFunctionAddress`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetExtensionFunctionAddress(
        &self,
        func_name: *const c_char,
    ) -> *mut c_void {
        match self.clGetExtensionFunctionAddress {
            Some(function) => unsafe { function(func_name) }
            None => Default::default(),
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

    /// Calls [`type@clSetEventCallback`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clSetEventCallback(
        &self,
        event: cl_event,
        command_exec_callback_type: cl_int,
        pfn_notify: Option<
            unsafe extern "system" fn(
                event: cl_event,
                event_command_status: cl_int,
                user_data: *mut c_void,
            ),
        >,
        user_data: *mut c_void,
    ) -> cl_int {
        match self.clSetEventCallback {
            Some(function) => {
                unsafe {
                    function(event, command_exec_callback_type, pfn_notify, user_data)
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clCreateSubBuffer`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateSubBuffer(
        &self,
        buffer: cl_mem,
        flags: cl_mem_flags,
        buffer_create_type: cl_buffer_create_type,
        buffer_create_info: *const c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_mem {
        match self.clCreateSubBuffer {
            Some(function) => {
                unsafe {
                    function(
                        buffer,
                        flags,
                        buffer_create_type,
                        buffer_create_info,
                        errcode_ret,
                    )
                }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clSetMemObjectDestructorCallback`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clSetMemObjectDestructorCallback(
        &self,
        memobj: cl_mem,
        pfn_notify: Option<
            unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void),
        >,
        user_data: *mut c_void,
    ) -> cl_int {
        match self.clSetMemObjectDestructorCallback {
            Some(function) => unsafe { function(memobj, pfn_notify, user_data) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clCreateUserEvent`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateUserEvent(
        &self,
        context: cl_context,
        errcode_ret: *mut cl_int,
    ) -> cl_event {
        match self.clCreateUserEvent {
            Some(function) => unsafe { function(context, errcode_ret) }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clSetUserEventStatus`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clSetUserEventStatus(
        &self,
        event: cl_event,
        execution_status: cl_int,
    ) -> cl_int {
        match self.clSetUserEventStatus {
            Some(function) => unsafe { function(event, execution_status) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clEnqueueReadBufferRect`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueReadBufferRect(
        &self,
        command_queue: cl_command_queue,
        buffer: cl_mem,
        blocking_read: cl_bool,
        buffer_origin: *const usize,
        host_origin: *const usize,
        region: *const usize,
        buffer_row_pitch: usize,
        buffer_slice_pitch: usize,
        host_row_pitch: usize,
        host_slice_pitch: usize,
        ptr: *mut c_void,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueReadBufferRect {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        buffer,
                        blocking_read,
                        buffer_origin,
                        host_origin,
                        region,
                        buffer_row_pitch,
                        buffer_slice_pitch,
                        host_row_pitch,
                        host_slice_pitch,
                        ptr,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clEnqueueWriteBufferRect`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueWriteBufferRect(
        &self,
        command_queue: cl_command_queue,
        buffer: cl_mem,
        blocking_write: cl_bool,
        buffer_origin: *const usize,
        host_origin: *const usize,
        region: *const usize,
        buffer_row_pitch: usize,
        buffer_slice_pitch: usize,
        host_row_pitch: usize,
        host_slice_pitch: usize,
        ptr: *const c_void,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueWriteBufferRect {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        buffer,
                        blocking_write,
                        buffer_origin,
                        host_origin,
                        region,
                        buffer_row_pitch,
                        buffer_slice_pitch,
                        host_row_pitch,
                        host_slice_pitch,
                        ptr,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clEnqueueCopyBufferRect`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueCopyBufferRect(
        &self,
        command_queue: cl_command_queue,
        src_buffer: cl_mem,
        dst_buffer: cl_mem,
        src_origin: *const usize,
        dst_origin: *const usize,
        region: *const usize,
        src_row_pitch: usize,
        src_slice_pitch: usize,
        dst_row_pitch: usize,
        dst_slice_pitch: usize,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueCopyBufferRect {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        src_buffer,
                        dst_buffer,
                        src_origin,
                        dst_origin,
                        region,
                        src_row_pitch,
                        src_slice_pitch,
                        dst_row_pitch,
                        dst_slice_pitch,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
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

    /// Calls [`type@clCreateSubDevices`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateSubDevices(
        &self,
        in_device: cl_device_id,
        properties: *const cl_device_partition_property,
        num_devices: cl_uint,
        out_devices: *mut cl_device_id,
        num_devices_ret: *mut cl_uint,
    ) -> cl_int {
        match self.clCreateSubDevices {
            Some(function) => {
                unsafe {
                    function(
                        in_device,
                        properties,
                        num_devices,
                        out_devices,
                        num_devices_ret,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clRetainDevice`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clRetainDevice(&self, device: cl_device_id) -> cl_int {
        match self.clRetainDevice {
            Some(function) => unsafe { function(device) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clReleaseDevice`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clReleaseDevice(&self, device: cl_device_id) -> cl_int {
        match self.clReleaseDevice {
            Some(function) => unsafe { function(device) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clCreateImage`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateImage(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        image_format: *const cl_image_format,
        image_desc: *const cl_image_desc,
        host_ptr: *mut c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_mem {
        match self.clCreateImage {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        flags,
                        image_format,
                        image_desc,
                        host_ptr,
                        errcode_ret,
                    )
                }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clCreateProgramWithBuiltInKernels`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateProgramWithBuiltInKernels(
        &self,
        context: cl_context,
        num_devices: cl_uint,
        device_list: *const cl_device_id,
        kernel_names: *const c_char,
        errcode_ret: *mut cl_int,
    ) -> cl_program {
        match self.clCreateProgramWithBuiltInKernels {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        num_devices,
                        device_list,
                        kernel_names,
                        errcode_ret,
                    )
                }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clCompileProgram`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCompileProgram(
        &self,
        program: cl_program,
        num_devices: cl_uint,
        device_list: *const cl_device_id,
        options: *const c_char,
        num_input_headers: cl_uint,
        input_headers: *const cl_program,
        header_include_names: *mut *const c_char,
        pfn_notify: Option<
            unsafe extern "system" fn(program: cl_program, user_data: *mut c_void),
        >,
        user_data: *mut c_void,
    ) -> cl_int {
        match self.clCompileProgram {
            Some(function) => {
                unsafe {
                    function(
                        program,
                        num_devices,
                        device_list,
                        options,
                        num_input_headers,
                        input_headers,
                        header_include_names,
                        pfn_notify,
                        user_data,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clLinkProgram`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clLinkProgram(
        &self,
        context: cl_context,
        num_devices: cl_uint,
        device_list: *const cl_device_id,
        options: *const c_char,
        num_input_programs: cl_uint,
        input_programs: *const cl_program,
        pfn_notify: Option<
            unsafe extern "system" fn(program: cl_program, user_data: *mut c_void),
        >,
        user_data: *mut c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_program {
        match self.clLinkProgram {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        num_devices,
                        device_list,
                        options,
                        num_input_programs,
                        input_programs,
                        pfn_notify,
                        user_data,
                        errcode_ret,
                    )
                }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clUnloadPlatformCompiler`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clUnloadPlatformCompiler(&self, platform: cl_platform_id) -> cl_int {
        match self.clUnloadPlatformCompiler {
            Some(function) => unsafe { function(platform) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clGetKernelArgInfo`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetKernelArgInfo(
        &self,
        kernel: cl_kernel,
        arg_index: cl_uint,
        param_name: cl_kernel_arg_info,
        param_value_size: usize,
        param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetKernelArgInfo {
            Some(function) => {
                unsafe {
                    function(
                        kernel,
                        arg_index,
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

    /// Calls [`type@clEnqueueFillBuffer`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueFillBuffer(
        &self,
        command_queue: cl_command_queue,
        buffer: cl_mem,
        pattern: *const c_void,
        pattern_size: usize,
        offset: usize,
        size: usize,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueFillBuffer {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        buffer,
                        pattern,
                        pattern_size,
                        offset,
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

    /// Calls [`type@clEnqueueFillImage`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueFillImage(
        &self,
        command_queue: cl_command_queue,
        image: cl_mem,
        fill_color: *const c_void,
        origin: *const usize,
        region: *const usize,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueFillImage {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        image,
                        fill_color,
                        origin,
                        region,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clEnqueueMigrateMemObjects`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueMigrateMemObjects(
        &self,
        command_queue: cl_command_queue,
        num_mem_objects: cl_uint,
        mem_objects: *const cl_mem,
        flags: cl_mem_migration_flags,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueMigrateMemObjects {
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

    /// Calls [`type@clEnqueueMarkerWithWaitList`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueMarkerWithWaitList(
        &self,
        command_queue: cl_command_queue,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueMarkerWithWaitList {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clEnqueueBarrierWithWaitList`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueBarrierWithWaitList(
        &self,
        command_queue: cl_command_queue,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueBarrierWithWaitList {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        num_events_in_wait_list,
                        event_wait_list,
                        event,
                    )
                }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clGetExtensionFunctionAddressForPlatform`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetExtensionFunctionAddressForPlatform(
        &self,
        platform: cl_platform_id,
        func_name: *const c_char,
    ) -> *mut c_void {
        match self.clGetExtensionFunctionAddressForPlatform {
            Some(function) => unsafe { function(platform, func_name) }
            None => Default::default(),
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

    /// Calls [`type@clCreateCommandQueueWithProperties`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateCommandQueueWithProperties(
        &self,
        context: cl_context,
        device: cl_device_id,
        properties: *const cl_queue_properties,
        errcode_ret: *mut cl_int,
    ) -> cl_command_queue {
        match self.clCreateCommandQueueWithProperties {
            Some(function) => {
                unsafe { function(context, device, properties, errcode_ret) }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clCreatePipe`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreatePipe(
        &self,
        context: cl_context,
        flags: cl_mem_flags,
        pipe_packet_size: cl_uint,
        pipe_max_packets: cl_uint,
        properties: *const cl_pipe_properties,
        errcode_ret: *mut cl_int,
    ) -> cl_mem {
        match self.clCreatePipe {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        flags,
                        pipe_packet_size,
                        pipe_max_packets,
                        properties,
                        errcode_ret,
                    )
                }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clGetPipeInfo`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetPipeInfo(
        &self,
        pipe: cl_mem,
        param_name: cl_pipe_info,
        param_value_size: usize,
        param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetPipeInfo {
            Some(function) => {
                unsafe {
                    function(
                        pipe,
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

    /// Calls [`type@clSVMAlloc`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clSVMAlloc(
        &self,
        context: cl_context,
        flags: cl_svm_mem_flags,
        size: usize,
        alignment: cl_uint,
    ) -> *mut c_void {
        match self.clSVMAlloc {
            Some(function) => unsafe { function(context, flags, size, alignment) }
            None => Default::default(),
        }
    }

    /// Calls [`type@clSVMFree`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clSVMFree(&self, context: cl_context, svm_pointer: *mut c_void) {
        match self.clSVMFree {
            Some(function) => unsafe { function(context, svm_pointer) }
            None => {}
        }
    }

    /// Calls [`type@clEnqueueSVMFree`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueSVMFree(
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
        match self.clEnqueueSVMFree {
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

    /// Calls [`type@clEnqueueSVMMemcpy`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueSVMMemcpy(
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
        match self.clEnqueueSVMMemcpy {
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

    /// Calls [`type@clEnqueueSVMMemFill`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueSVMMemFill(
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
        match self.clEnqueueSVMMemFill {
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

    /// Calls [`type@clEnqueueSVMMap`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueSVMMap(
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
        match self.clEnqueueSVMMap {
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

    /// Calls [`type@clEnqueueSVMUnmap`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueSVMUnmap(
        &self,
        command_queue: cl_command_queue,
        svm_ptr: *mut c_void,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueSVMUnmap {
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

    /// Calls [`type@clCreateSamplerWithProperties`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateSamplerWithProperties(
        &self,
        context: cl_context,
        sampler_properties: *const cl_sampler_properties,
        errcode_ret: *mut cl_int,
    ) -> cl_sampler {
        match self.clCreateSamplerWithProperties {
            Some(function) => {
                unsafe { function(context, sampler_properties, errcode_ret) }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clSetKernelArgSVMPointer`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clSetKernelArgSVMPointer(
        &self,
        kernel: cl_kernel,
        arg_index: cl_uint,
        arg_value: *const c_void,
    ) -> cl_int {
        match self.clSetKernelArgSVMPointer {
            Some(function) => unsafe { function(kernel, arg_index, arg_value) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clSetKernelExecInfo`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clSetKernelExecInfo(
        &self,
        kernel: cl_kernel,
        param_name: cl_kernel_exec_info,
        param_value_size: usize,
        param_value: *const c_void,
    ) -> cl_int {
        match self.clSetKernelExecInfo {
            Some(function) => {
                unsafe { function(kernel, param_name, param_value_size, param_value) }
            }
            None => CL_INVALID_OPERATION,
        }
    }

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

    /// Calls [`type@clCloneKernel`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCloneKernel(
        &self,
        source_kernel: cl_kernel,
        errcode_ret: *mut cl_int,
    ) -> cl_kernel {
        match self.clCloneKernel {
            Some(function) => unsafe { function(source_kernel, errcode_ret) }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clCreateProgramWithIL`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateProgramWithIL(
        &self,
        context: cl_context,
        il: *const c_void,
        length: usize,
        errcode_ret: *mut cl_int,
    ) -> cl_program {
        match self.clCreateProgramWithIL {
            Some(function) => unsafe { function(context, il, length, errcode_ret) }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clEnqueueSVMMigrateMem`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clEnqueueSVMMigrateMem(
        &self,
        command_queue: cl_command_queue,
        num_svm_pointers: cl_uint,
        svm_pointers: *mut *const c_void,
        sizes: *const usize,
        flags: cl_mem_migration_flags,
        num_events_in_wait_list: cl_uint,
        event_wait_list: *const cl_event,
        event: *mut cl_event,
    ) -> cl_int {
        match self.clEnqueueSVMMigrateMem {
            Some(function) => {
                unsafe {
                    function(
                        command_queue,
                        num_svm_pointers,
                        svm_pointers,
                        sizes,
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

    /// Calls [`type@clGetDeviceAndHostTimer`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetDeviceAndHostTimer(
        &self,
        device: cl_device_id,
        device_timestamp: *mut cl_ulong,
        host_timestamp: *mut cl_ulong,
    ) -> cl_int {
        match self.clGetDeviceAndHostTimer {
            Some(function) => {
                unsafe { function(device, device_timestamp, host_timestamp) }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clGetHostTimer`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetHostTimer(
        &self,
        device: cl_device_id,
        host_timestamp: *mut cl_ulong,
    ) -> cl_int {
        match self.clGetHostTimer {
            Some(function) => unsafe { function(device, host_timestamp) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clGetKernelSubGroupInfo`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetKernelSubGroupInfo(
        &self,
        kernel: cl_kernel,
        device: cl_device_id,
        param_name: cl_kernel_sub_group_info,
        input_value_size: usize,
        input_value: *const c_void,
        param_value_size: usize,
        param_value: *mut c_void,
        param_value_size_ret: *mut usize,
    ) -> cl_int {
        match self.clGetKernelSubGroupInfo {
            Some(function) => {
                unsafe {
                    function(
                        kernel,
                        device,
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

    /// Calls [`type@clSetDefaultDeviceCommandQueue`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clSetDefaultDeviceCommandQueue(
        &self,
        context: cl_context,
        device: cl_device_id,
        command_queue: cl_command_queue,
    ) -> cl_int {
        match self.clSetDefaultDeviceCommandQueue {
            Some(function) => unsafe { function(context, device, command_queue) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clSetProgramReleaseCallback`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clSetProgramReleaseCallback(
        &self,
        program: cl_program,
        pfn_notify: Option<
            unsafe extern "system" fn(program: cl_program, user_data: *mut c_void),
        >,
        user_data: *mut c_void,
    ) -> cl_int {
        match self.clSetProgramReleaseCallback {
            Some(function) => unsafe { function(program, pfn_notify, user_data) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clSetProgramSpecializationConstant`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clSetProgramSpecializationConstant(
        &self,
        program: cl_program,
        spec_id: cl_uint,
        spec_size: usize,
        spec_value: *const c_void,
    ) -> cl_int {
        match self.clSetProgramSpecializationConstant {
            Some(function) => {
                unsafe { function(program, spec_id, spec_size, spec_value) }
            }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clCreateBufferWithProperties`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateBufferWithProperties(
        &self,
        context: cl_context,
        properties: *const cl_mem_properties,
        flags: cl_mem_flags,
        size: usize,
        host_ptr: *mut c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_mem {
        match self.clCreateBufferWithProperties {
            Some(function) => {
                unsafe {
                    function(context, properties, flags, size, host_ptr, errcode_ret)
                }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clCreateImageWithProperties`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clCreateImageWithProperties(
        &self,
        context: cl_context,
        properties: *const cl_mem_properties,
        flags: cl_mem_flags,
        image_format: *const cl_image_format,
        image_desc: *const cl_image_desc,
        host_ptr: *mut c_void,
        errcode_ret: *mut cl_int,
    ) -> cl_mem {
        match self.clCreateImageWithProperties {
            Some(function) => {
                unsafe {
                    function(
                        context,
                        properties,
                        flags,
                        image_format,
                        image_desc,
                        host_ptr,
                        errcode_ret,
                    )
                }
            }
            None => unsafe { crate::support::refuse(errcode_ret, CL_INVALID_OPERATION) }
        }
    }

    /// Calls [`type@clSetContextDestructorCallback`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clSetContextDestructorCallback(
        &self,
        context: cl_context,
        pfn_notify: Option<
            unsafe extern "system" fn(context: cl_context, user_data: *mut c_void),
        >,
        user_data: *mut c_void,
    ) -> cl_int {
        match self.clSetContextDestructorCallback {
            Some(function) => unsafe { function(context, pfn_notify, user_data) }
            None => CL_INVALID_OPERATION,
        }
    }

    /// Calls [`type@clGetKernelSuggestedLocalWorkSize`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clGetKernelSuggestedLocalWorkSize(
        &self,
        command_queue: cl_command_queue,
        kernel: cl_kernel,
        work_dim: cl_uint,
        global_work_offset: *const usize,
        global_work_size: *const usize,
        suggested_local_work_size: *mut usize,
    ) -> cl_int {
        match self.clGetKernelSuggestedLocalWorkSize {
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
