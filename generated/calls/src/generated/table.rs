// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The list of the commands, and of their C functions.

use super::commands::*;
use crate::{Command, Interceptor, Pointer};

/// Every command, by name.
pub static COMMANDS: &[&Command] = &[
    &clBuildProgram::COMMAND,
    &clCancelCommandsIMG::COMMAND,
    &clCloneKernel::COMMAND,
    &clCommandBarrierWithWaitListKHR::COMMAND,
    &clCommandCopyBufferKHR::COMMAND,
    &clCommandCopyBufferRectKHR::COMMAND,
    &clCommandCopyBufferToImageKHR::COMMAND,
    &clCommandCopyImageKHR::COMMAND,
    &clCommandCopyImageToBufferKHR::COMMAND,
    &clCommandFillBufferKHR::COMMAND,
    &clCommandFillImageKHR::COMMAND,
    &clCommandNDRangeKernelKHR::COMMAND,
    &clCommandSVMMemFillKHR::COMMAND,
    &clCommandSVMMemcpyKHR::COMMAND,
    &clCompileProgram::COMMAND,
    &clCreateAcceleratorINTEL::COMMAND,
    &clCreateBuffer::COMMAND,
    &clCreateBufferWithProperties::COMMAND,
    &clCreateBufferWithPropertiesINTEL::COMMAND,
    &clCreateCommandBufferKHR::COMMAND,
    &clCreateCommandQueue::COMMAND,
    &clCreateCommandQueueWithProperties::COMMAND,
    &clCreateCommandQueueWithPropertiesKHR::COMMAND,
    &clCreateContext::COMMAND,
    &clCreateContextFromType::COMMAND,
    &clCreateEventFromEGLSyncKHR::COMMAND,
    &clCreateEventFromGLsyncKHR::COMMAND,
    &clCreateFromD3D10BufferKHR::COMMAND,
    &clCreateFromD3D10Texture2DKHR::COMMAND,
    &clCreateFromD3D10Texture3DKHR::COMMAND,
    &clCreateFromD3D11BufferKHR::COMMAND,
    &clCreateFromD3D11Texture2DKHR::COMMAND,
    &clCreateFromD3D11Texture3DKHR::COMMAND,
    &clCreateFromDX9MediaSurfaceINTEL::COMMAND,
    &clCreateFromDX9MediaSurfaceKHR::COMMAND,
    &clCreateFromEGLImageKHR::COMMAND,
    &clCreateFromGLBuffer::COMMAND,
    &clCreateFromGLRenderbuffer::COMMAND,
    &clCreateFromGLTexture::COMMAND,
    &clCreateFromGLTexture2D::COMMAND,
    &clCreateFromGLTexture3D::COMMAND,
    &clCreateFromVA_APIMediaSurfaceINTEL::COMMAND,
    &clCreateImage::COMMAND,
    &clCreateImage2D::COMMAND,
    &clCreateImage3D::COMMAND,
    &clCreateImageWithProperties::COMMAND,
    &clCreateKernel::COMMAND,
    &clCreateKernelsInProgram::COMMAND,
    &clCreatePipe::COMMAND,
    &clCreateProgramWithBinary::COMMAND,
    &clCreateProgramWithBuiltInKernels::COMMAND,
    &clCreateProgramWithIL::COMMAND,
    &clCreateProgramWithILKHR::COMMAND,
    &clCreateProgramWithSource::COMMAND,
    &clCreateSampler::COMMAND,
    &clCreateSamplerWithProperties::COMMAND,
    &clCreateSemaphoreWithPropertiesKHR::COMMAND,
    &clCreateSubBuffer::COMMAND,
    &clCreateSubDevices::COMMAND,
    &clCreateSubDevicesEXT::COMMAND,
    &clCreateUserEvent::COMMAND,
    &clDeinitLayer::COMMAND,
    &clDeviceMemAllocINTEL::COMMAND,
    &clEnqueueAcquireD3D10ObjectsKHR::COMMAND,
    &clEnqueueAcquireD3D11ObjectsKHR::COMMAND,
    &clEnqueueAcquireDX9MediaSurfacesKHR::COMMAND,
    &clEnqueueAcquireDX9ObjectsINTEL::COMMAND,
    &clEnqueueAcquireEGLObjectsKHR::COMMAND,
    &clEnqueueAcquireExternalMemObjectsKHR::COMMAND,
    &clEnqueueAcquireGLObjects::COMMAND,
    &clEnqueueAcquireGrallocObjectsIMG::COMMAND,
    &clEnqueueAcquireVA_APIMediaSurfacesINTEL::COMMAND,
    &clEnqueueBarrier::COMMAND,
    &clEnqueueBarrierWithWaitList::COMMAND,
    &clEnqueueCommandBufferKHR::COMMAND,
    &clEnqueueCopyBuffer::COMMAND,
    &clEnqueueCopyBufferRect::COMMAND,
    &clEnqueueCopyBufferToImage::COMMAND,
    &clEnqueueCopyImage::COMMAND,
    &clEnqueueCopyImageToBuffer::COMMAND,
    &clEnqueueFillBuffer::COMMAND,
    &clEnqueueFillImage::COMMAND,
    &clEnqueueGenerateMipmapIMG::COMMAND,
    &clEnqueueMapBuffer::COMMAND,
    &clEnqueueMapImage::COMMAND,
    &clEnqueueMarker::COMMAND,
    &clEnqueueMarkerWithWaitList::COMMAND,
    &clEnqueueMemAdviseINTEL::COMMAND,
    &clEnqueueMemFillINTEL::COMMAND,
    &clEnqueueMemcpyINTEL::COMMAND,
    &clEnqueueMemsetINTEL::COMMAND,
    &clEnqueueMigrateMemINTEL::COMMAND,
    &clEnqueueMigrateMemObjectEXT::COMMAND,
    &clEnqueueMigrateMemObjects::COMMAND,
    &clEnqueueNDRangeKernel::COMMAND,
    &clEnqueueNativeKernel::COMMAND,
    &clEnqueueReadBuffer::COMMAND,
    &clEnqueueReadBufferRect::COMMAND,
    &clEnqueueReadHostPipeINTEL::COMMAND,
    &clEnqueueReadImage::COMMAND,
    &clEnqueueReleaseD3D10ObjectsKHR::COMMAND,
    &clEnqueueReleaseD3D11ObjectsKHR::COMMAND,
    &clEnqueueReleaseDX9MediaSurfacesKHR::COMMAND,
    &clEnqueueReleaseDX9ObjectsINTEL::COMMAND,
    &clEnqueueReleaseEGLObjectsKHR::COMMAND,
    &clEnqueueReleaseExternalMemObjectsKHR::COMMAND,
    &clEnqueueReleaseGLObjects::COMMAND,
    &clEnqueueReleaseGrallocObjectsIMG::COMMAND,
    &clEnqueueReleaseVA_APIMediaSurfacesINTEL::COMMAND,
    &clEnqueueSVMFree::COMMAND,
    &clEnqueueSVMFreeARM::COMMAND,
    &clEnqueueSVMMap::COMMAND,
    &clEnqueueSVMMapARM::COMMAND,
    &clEnqueueSVMMemFill::COMMAND,
    &clEnqueueSVMMemFillARM::COMMAND,
    &clEnqueueSVMMemcpy::COMMAND,
    &clEnqueueSVMMemcpyARM::COMMAND,
    &clEnqueueSVMMigrateMem::COMMAND,
    &clEnqueueSVMUnmap::COMMAND,
    &clEnqueueSVMUnmapARM::COMMAND,
    &clEnqueueSignalSemaphoresKHR::COMMAND,
    &clEnqueueTask::COMMAND,
    &clEnqueueUnmapMemObject::COMMAND,
    &clEnqueueWaitForEvents::COMMAND,
    &clEnqueueWaitSemaphoresKHR::COMMAND,
    &clEnqueueWriteBuffer::COMMAND,
    &clEnqueueWriteBufferRect::COMMAND,
    &clEnqueueWriteHostPipeINTEL::COMMAND,
    &clEnqueueWriteImage::COMMAND,
    &clFinalizeCommandBufferKHR::COMMAND,
    &clFinish::COMMAND,
    &clFlush::COMMAND,
    &clGetAcceleratorInfoINTEL::COMMAND,
    &clGetCommandBufferInfoKHR::COMMAND,
    &clGetCommandQueueInfo::COMMAND,
    &clGetContextInfo::COMMAND,
    &clGetDeviceAndHostTimer::COMMAND,
    &clGetDeviceIDs::COMMAND,
    &clGetDeviceIDsFromD3D10KHR::COMMAND,
    &clGetDeviceIDsFromD3D11KHR::COMMAND,
    &clGetDeviceIDsFromDX9INTEL::COMMAND,
    &clGetDeviceIDsFromDX9MediaAdapterKHR::COMMAND,
    &clGetDeviceIDsFromVA_APIMediaAdapterINTEL::COMMAND,
    &clGetDeviceImageInfoQCOM::COMMAND,
    &clGetDeviceInfo::COMMAND,
    &clGetEventInfo::COMMAND,
    &clGetEventProfilingInfo::COMMAND,
    &clGetExtensionFunctionAddress::COMMAND,
    &clGetExtensionFunctionAddressForPlatform::COMMAND,
    &clGetGLContextInfoKHR::COMMAND,
    &clGetGLObjectInfo::COMMAND,
    &clGetGLTextureInfo::COMMAND,
    &clGetHostTimer::COMMAND,
    &clGetICDLoaderInfoOCLICD::COMMAND,
    &clGetImageInfo::COMMAND,
    &clGetImageRequirementsInfoEXT::COMMAND,
    &clGetKernelArgInfo::COMMAND,
    &clGetKernelInfo::COMMAND,
    &clGetKernelSubGroupInfo::COMMAND,
    &clGetKernelSubGroupInfoKHR::COMMAND,
    &clGetKernelSuggestedLocalWorkSize::COMMAND,
    &clGetKernelSuggestedLocalWorkSizeKHR::COMMAND,
    &clGetKernelWorkGroupInfo::COMMAND,
    &clGetLayerInfo::COMMAND,
    &clGetMemAllocInfoINTEL::COMMAND,
    &clGetMemObjectInfo::COMMAND,
    &clGetMutableCommandInfoKHR::COMMAND,
    &clGetPipeInfo::COMMAND,
    &clGetPlatformIDs::COMMAND,
    &clGetPlatformInfo::COMMAND,
    &clGetProgramBuildInfo::COMMAND,
    &clGetProgramInfo::COMMAND,
    &clGetSVMPointerInfoKHR::COMMAND,
    &clGetSVMSuggestedTypeIndexKHR::COMMAND,
    &clGetSamplerInfo::COMMAND,
    &clGetSemaphoreHandleForTypeKHR::COMMAND,
    &clGetSemaphoreInfoKHR::COMMAND,
    &clGetSupportedD3D10TextureFormatsINTEL::COMMAND,
    &clGetSupportedD3D11TextureFormatsINTEL::COMMAND,
    &clGetSupportedDX9MediaSurfaceFormatsINTEL::COMMAND,
    &clGetSupportedGLTextureFormatsINTEL::COMMAND,
    &clGetSupportedImageFormats::COMMAND,
    &clGetSupportedVA_APIMediaSurfaceFormatsINTEL::COMMAND,
    &clHostMemAllocINTEL::COMMAND,
    &clIcdGetFunctionAddressForPlatformKHR::COMMAND,
    &clIcdGetPlatformIDsKHR::COMMAND,
    &clIcdSetPlatformDispatchDataKHR::COMMAND,
    &clImportMemoryARM::COMMAND,
    &clInitLayer::COMMAND,
    &clInitLayerWithProperties::COMMAND,
    &clLinkProgram::COMMAND,
    &clLogMessagesToStderrAPPLE::COMMAND,
    &clLogMessagesToStdoutAPPLE::COMMAND,
    &clLogMessagesToSystemLogAPPLE::COMMAND,
    &clMemBlockingFreeINTEL::COMMAND,
    &clMemFreeINTEL::COMMAND,
    &clReImportSemaphoreSyncFdKHR::COMMAND,
    &clReleaseAcceleratorINTEL::COMMAND,
    &clReleaseCommandBufferKHR::COMMAND,
    &clReleaseCommandQueue::COMMAND,
    &clReleaseContext::COMMAND,
    &clReleaseDevice::COMMAND,
    &clReleaseDeviceEXT::COMMAND,
    &clReleaseEvent::COMMAND,
    &clReleaseKernel::COMMAND,
    &clReleaseMemObject::COMMAND,
    &clReleaseProgram::COMMAND,
    &clReleaseSampler::COMMAND,
    &clReleaseSemaphoreKHR::COMMAND,
    &clRemapCommandBufferKHR::COMMAND,
    &clRetainAcceleratorINTEL::COMMAND,
    &clRetainCommandBufferKHR::COMMAND,
    &clRetainCommandQueue::COMMAND,
    &clRetainContext::COMMAND,
    &clRetainDevice::COMMAND,
    &clRetainDeviceEXT::COMMAND,
    &clRetainEvent::COMMAND,
    &clRetainKernel::COMMAND,
    &clRetainMemObject::COMMAND,
    &clRetainProgram::COMMAND,
    &clRetainSampler::COMMAND,
    &clRetainSemaphoreKHR::COMMAND,
    &clSVMAlloc::COMMAND,
    &clSVMAllocARM::COMMAND,
    &clSVMAllocWithPropertiesKHR::COMMAND,
    &clSVMFree::COMMAND,
    &clSVMFreeARM::COMMAND,
    &clSVMFreeWithPropertiesKHR::COMMAND,
    &clSetCommandQueueProperty::COMMAND,
    &clSetContentSizeBufferPoCL::COMMAND,
    &clSetContextDestructorCallback::COMMAND,
    &clSetDefaultDeviceCommandQueue::COMMAND,
    &clSetEventCallback::COMMAND,
    &clSetKernelArg::COMMAND,
    &clSetKernelArgDevicePointerEXT::COMMAND,
    &clSetKernelArgMemPointerINTEL::COMMAND,
    &clSetKernelArgSVMPointer::COMMAND,
    &clSetKernelArgSVMPointerARM::COMMAND,
    &clSetKernelExecInfo::COMMAND,
    &clSetKernelExecInfoARM::COMMAND,
    &clSetMemObjectDestructorAPPLE::COMMAND,
    &clSetMemObjectDestructorCallback::COMMAND,
    &clSetPerfHintQCOM::COMMAND,
    &clSetProgramReleaseCallback::COMMAND,
    &clSetProgramSpecializationConstant::COMMAND,
    &clSetUserEventStatus::COMMAND,
    &clSharedMemAllocINTEL::COMMAND,
    &clTerminateContextKHR::COMMAND,
    &clUnloadCompiler::COMMAND,
    &clUnloadPlatformCompiler::COMMAND,
    &clUpdateMutableCommandsKHR::COMMAND,
    &clWaitForEvents::COMMAND,
];

/// The number of slots in the dispatch table.
pub const SLOTS: usize = 150;

/// A dispatch table whose functions hand their calls to `I`. A slot whose command is not known is null.
pub fn table<I: Interceptor>() -> [Pointer; SLOTS] {
    let mut table = [core::ptr::null_mut(); SLOTS];
    table[30] = clBuildProgram::entry::<I, 0> as Pointer;
    table[137] = clCloneKernel::entry::<I, 0> as Pointer;
    table[98] = clCompileProgram::entry::<I, 0> as Pointer;
    table[14] = clCreateBuffer::entry::<I, 0> as Pointer;
    table[146] = clCreateBufferWithProperties::entry::<I, 0> as Pointer;
    table[9] = clCreateCommandQueue::entry::<I, 0> as Pointer;
    table[123] = clCreateCommandQueueWithProperties::entry::<I, 0> as Pointer;
    table[4] = clCreateContext::entry::<I, 0> as Pointer;
    table[5] = clCreateContextFromType::entry::<I, 0> as Pointer;
    table[122] = clCreateEventFromEGLSyncKHR::entry::<I, 0> as Pointer;
    table[92] = clCreateEventFromGLsyncKHR::entry::<I, 0> as Pointer;
    table[76] = clCreateFromD3D10BufferKHR::entry::<I, 0> as Pointer;
    table[77] = clCreateFromD3D10Texture2DKHR::entry::<I, 0> as Pointer;
    table[78] = clCreateFromD3D10Texture3DKHR::entry::<I, 0> as Pointer;
    table[110] = clCreateFromD3D11BufferKHR::entry::<I, 0> as Pointer;
    table[111] = clCreateFromD3D11Texture2DKHR::entry::<I, 0> as Pointer;
    table[112] = clCreateFromD3D11Texture3DKHR::entry::<I, 0> as Pointer;
    table[113] = clCreateFromDX9MediaSurfaceKHR::entry::<I, 0> as Pointer;
    table[119] = clCreateFromEGLImageKHR::entry::<I, 0> as Pointer;
    table[66] = clCreateFromGLBuffer::entry::<I, 0> as Pointer;
    table[69] = clCreateFromGLRenderbuffer::entry::<I, 0> as Pointer;
    table[108] = clCreateFromGLTexture::entry::<I, 0> as Pointer;
    table[67] = clCreateFromGLTexture2D::entry::<I, 0> as Pointer;
    table[68] = clCreateFromGLTexture3D::entry::<I, 0> as Pointer;
    table[96] = clCreateImage::entry::<I, 0> as Pointer;
    table[15] = clCreateImage2D::entry::<I, 0> as Pointer;
    table[16] = clCreateImage3D::entry::<I, 0> as Pointer;
    table[147] = clCreateImageWithProperties::entry::<I, 0> as Pointer;
    table[34] = clCreateKernel::entry::<I, 0> as Pointer;
    table[35] = clCreateKernelsInProgram::entry::<I, 0> as Pointer;
    table[124] = clCreatePipe::entry::<I, 0> as Pointer;
    table[27] = clCreateProgramWithBinary::entry::<I, 0> as Pointer;
    table[97] = clCreateProgramWithBuiltInKernels::entry::<I, 0> as Pointer;
    table[138] = clCreateProgramWithIL::entry::<I, 0> as Pointer;
    table[26] = clCreateProgramWithSource::entry::<I, 0> as Pointer;
    table[22] = clCreateSampler::entry::<I, 0> as Pointer;
    table[133] = clCreateSamplerWithProperties::entry::<I, 0> as Pointer;
    table[82] = clCreateSubBuffer::entry::<I, 0> as Pointer;
    table[93] = clCreateSubDevices::entry::<I, 0> as Pointer;
    table[89] = clCreateSubDevicesEXT::entry::<I, 0> as Pointer;
    table[84] = clCreateUserEvent::entry::<I, 0> as Pointer;
    table[79] = clEnqueueAcquireD3D10ObjectsKHR::entry::<I, 0> as Pointer;
    table[114] = clEnqueueAcquireD3D11ObjectsKHR::entry::<I, 0> as Pointer;
    table[117] = clEnqueueAcquireDX9MediaSurfacesKHR::entry::<I, 0> as Pointer;
    table[120] = clEnqueueAcquireEGLObjectsKHR::entry::<I, 0> as Pointer;
    table[72] = clEnqueueAcquireGLObjects::entry::<I, 0> as Pointer;
    table[64] = clEnqueueBarrier::entry::<I, 0> as Pointer;
    table[106] = clEnqueueBarrierWithWaitList::entry::<I, 0> as Pointer;
    table[50] = clEnqueueCopyBuffer::entry::<I, 0> as Pointer;
    table[88] = clEnqueueCopyBufferRect::entry::<I, 0> as Pointer;
    table[55] = clEnqueueCopyBufferToImage::entry::<I, 0> as Pointer;
    table[53] = clEnqueueCopyImage::entry::<I, 0> as Pointer;
    table[54] = clEnqueueCopyImageToBuffer::entry::<I, 0> as Pointer;
    table[102] = clEnqueueFillBuffer::entry::<I, 0> as Pointer;
    table[103] = clEnqueueFillImage::entry::<I, 0> as Pointer;
    table[56] = clEnqueueMapBuffer::entry::<I, 0> as Pointer;
    table[57] = clEnqueueMapImage::entry::<I, 0> as Pointer;
    table[62] = clEnqueueMarker::entry::<I, 0> as Pointer;
    table[105] = clEnqueueMarkerWithWaitList::entry::<I, 0> as Pointer;
    table[104] = clEnqueueMigrateMemObjects::entry::<I, 0> as Pointer;
    table[59] = clEnqueueNDRangeKernel::entry::<I, 0> as Pointer;
    table[61] = clEnqueueNativeKernel::entry::<I, 0> as Pointer;
    table[48] = clEnqueueReadBuffer::entry::<I, 0> as Pointer;
    table[86] = clEnqueueReadBufferRect::entry::<I, 0> as Pointer;
    table[51] = clEnqueueReadImage::entry::<I, 0> as Pointer;
    table[80] = clEnqueueReleaseD3D10ObjectsKHR::entry::<I, 0> as Pointer;
    table[115] = clEnqueueReleaseD3D11ObjectsKHR::entry::<I, 0> as Pointer;
    table[118] = clEnqueueReleaseDX9MediaSurfacesKHR::entry::<I, 0> as Pointer;
    table[121] = clEnqueueReleaseEGLObjectsKHR::entry::<I, 0> as Pointer;
    table[73] = clEnqueueReleaseGLObjects::entry::<I, 0> as Pointer;
    table[128] = clEnqueueSVMFree::entry::<I, 0> as Pointer;
    table[131] = clEnqueueSVMMap::entry::<I, 0> as Pointer;
    table[130] = clEnqueueSVMMemFill::entry::<I, 0> as Pointer;
    table[129] = clEnqueueSVMMemcpy::entry::<I, 0> as Pointer;
    table[139] = clEnqueueSVMMigrateMem::entry::<I, 0> as Pointer;
    table[132] = clEnqueueSVMUnmap::entry::<I, 0> as Pointer;
    table[60] = clEnqueueTask::entry::<I, 0> as Pointer;
    table[58] = clEnqueueUnmapMemObject::entry::<I, 0> as Pointer;
    table[63] = clEnqueueWaitForEvents::entry::<I, 0> as Pointer;
    table[49] = clEnqueueWriteBuffer::entry::<I, 0> as Pointer;
    table[87] = clEnqueueWriteBufferRect::entry::<I, 0> as Pointer;
    table[52] = clEnqueueWriteImage::entry::<I, 0> as Pointer;
    table[47] = clFinish::entry::<I, 0> as Pointer;
    table[46] = clFlush::entry::<I, 0> as Pointer;
    table[12] = clGetCommandQueueInfo::entry::<I, 0> as Pointer;
    table[8] = clGetContextInfo::entry::<I, 0> as Pointer;
    table[140] = clGetDeviceAndHostTimer::entry::<I, 0> as Pointer;
    table[2] = clGetDeviceIDs::entry::<I, 0> as Pointer;
    table[75] = clGetDeviceIDsFromD3D10KHR::entry::<I, 0> as Pointer;
    table[109] = clGetDeviceIDsFromD3D11KHR::entry::<I, 0> as Pointer;
    table[116] = clGetDeviceIDsFromDX9MediaAdapterKHR::entry::<I, 0> as Pointer;
    table[3] = clGetDeviceInfo::entry::<I, 0> as Pointer;
    table[42] = clGetEventInfo::entry::<I, 0> as Pointer;
    table[45] = clGetEventProfilingInfo::entry::<I, 0> as Pointer;
    table[65] = clGetExtensionFunctionAddress::entry::<I, 0> as Pointer;
    table[107] = clGetExtensionFunctionAddressForPlatform::entry::<I, 0> as Pointer;
    table[74] = clGetGLContextInfoKHR::entry::<I, 0> as Pointer;
    table[70] = clGetGLObjectInfo::entry::<I, 0> as Pointer;
    table[71] = clGetGLTextureInfo::entry::<I, 0> as Pointer;
    table[141] = clGetHostTimer::entry::<I, 0> as Pointer;
    table[21] = clGetImageInfo::entry::<I, 0> as Pointer;
    table[101] = clGetKernelArgInfo::entry::<I, 0> as Pointer;
    table[39] = clGetKernelInfo::entry::<I, 0> as Pointer;
    table[142] = clGetKernelSubGroupInfo::entry::<I, 0> as Pointer;
    table[136] = clGetKernelSubGroupInfoKHR::entry::<I, 0> as Pointer;
    table[149] = clGetKernelSuggestedLocalWorkSize::entry::<I, 0> as Pointer;
    table[40] = clGetKernelWorkGroupInfo::entry::<I, 0> as Pointer;
    table[20] = clGetMemObjectInfo::entry::<I, 0> as Pointer;
    table[125] = clGetPipeInfo::entry::<I, 0> as Pointer;
    table[0] = clGetPlatformIDs::entry::<I, 0> as Pointer;
    table[1] = clGetPlatformInfo::entry::<I, 0> as Pointer;
    table[33] = clGetProgramBuildInfo::entry::<I, 0> as Pointer;
    table[32] = clGetProgramInfo::entry::<I, 0> as Pointer;
    table[25] = clGetSamplerInfo::entry::<I, 0> as Pointer;
    table[19] = clGetSupportedImageFormats::entry::<I, 0> as Pointer;
    table[99] = clLinkProgram::entry::<I, 0> as Pointer;
    table[11] = clReleaseCommandQueue::entry::<I, 0> as Pointer;
    table[7] = clReleaseContext::entry::<I, 0> as Pointer;
    table[95] = clReleaseDevice::entry::<I, 0> as Pointer;
    table[91] = clReleaseDeviceEXT::entry::<I, 0> as Pointer;
    table[44] = clReleaseEvent::entry::<I, 0> as Pointer;
    table[37] = clReleaseKernel::entry::<I, 0> as Pointer;
    table[18] = clReleaseMemObject::entry::<I, 0> as Pointer;
    table[29] = clReleaseProgram::entry::<I, 0> as Pointer;
    table[24] = clReleaseSampler::entry::<I, 0> as Pointer;
    table[10] = clRetainCommandQueue::entry::<I, 0> as Pointer;
    table[6] = clRetainContext::entry::<I, 0> as Pointer;
    table[94] = clRetainDevice::entry::<I, 0> as Pointer;
    table[90] = clRetainDeviceEXT::entry::<I, 0> as Pointer;
    table[43] = clRetainEvent::entry::<I, 0> as Pointer;
    table[36] = clRetainKernel::entry::<I, 0> as Pointer;
    table[17] = clRetainMemObject::entry::<I, 0> as Pointer;
    table[28] = clRetainProgram::entry::<I, 0> as Pointer;
    table[23] = clRetainSampler::entry::<I, 0> as Pointer;
    table[126] = clSVMAlloc::entry::<I, 0> as Pointer;
    table[127] = clSVMFree::entry::<I, 0> as Pointer;
    table[13] = clSetCommandQueueProperty::entry::<I, 0> as Pointer;
    table[148] = clSetContextDestructorCallback::entry::<I, 0> as Pointer;
    table[143] = clSetDefaultDeviceCommandQueue::entry::<I, 0> as Pointer;
    table[81] = clSetEventCallback::entry::<I, 0> as Pointer;
    table[38] = clSetKernelArg::entry::<I, 0> as Pointer;
    table[134] = clSetKernelArgSVMPointer::entry::<I, 0> as Pointer;
    table[135] = clSetKernelExecInfo::entry::<I, 0> as Pointer;
    table[83] = clSetMemObjectDestructorCallback::entry::<I, 0> as Pointer;
    table[144] = clSetProgramReleaseCallback::entry::<I, 0> as Pointer;
    table[145] = clSetProgramSpecializationConstant::entry::<I, 0> as Pointer;
    table[85] = clSetUserEventStatus::entry::<I, 0> as Pointer;
    table[31] = clUnloadCompiler::entry::<I, 0> as Pointer;
    table[100] = clUnloadPlatformCompiler::entry::<I, 0> as Pointer;
    table[41] = clWaitForEvents::entry::<I, 0> as Pointer;
    table
}

/// A function that hands its calls to `I`, for a command that has no slot in the table.
///
/// Each driver has its own address for such a command. `ROUTE` tells the interceptor which one is meant.
pub fn extension_function<I: Interceptor, const ROUTE: usize>(
    command: &Command,
) -> Option<Pointer> {
    match command.index {
        1 => Some(clCancelCommandsIMG::entry::<I, ROUTE> as Pointer),
        3 => Some(clCommandBarrierWithWaitListKHR::entry::<I, ROUTE> as Pointer),
        4 => Some(clCommandCopyBufferKHR::entry::<I, ROUTE> as Pointer),
        5 => Some(clCommandCopyBufferRectKHR::entry::<I, ROUTE> as Pointer),
        6 => Some(clCommandCopyBufferToImageKHR::entry::<I, ROUTE> as Pointer),
        7 => Some(clCommandCopyImageKHR::entry::<I, ROUTE> as Pointer),
        8 => Some(clCommandCopyImageToBufferKHR::entry::<I, ROUTE> as Pointer),
        9 => Some(clCommandFillBufferKHR::entry::<I, ROUTE> as Pointer),
        10 => Some(clCommandFillImageKHR::entry::<I, ROUTE> as Pointer),
        11 => Some(clCommandNDRangeKernelKHR::entry::<I, ROUTE> as Pointer),
        12 => Some(clCommandSVMMemFillKHR::entry::<I, ROUTE> as Pointer),
        13 => Some(clCommandSVMMemcpyKHR::entry::<I, ROUTE> as Pointer),
        15 => Some(clCreateAcceleratorINTEL::entry::<I, ROUTE> as Pointer),
        18 => Some(clCreateBufferWithPropertiesINTEL::entry::<I, ROUTE> as Pointer),
        19 => Some(clCreateCommandBufferKHR::entry::<I, ROUTE> as Pointer),
        22 => Some(clCreateCommandQueueWithPropertiesKHR::entry::<I, ROUTE> as Pointer),
        33 => Some(clCreateFromDX9MediaSurfaceINTEL::entry::<I, ROUTE> as Pointer),
        41 => Some(clCreateFromVA_APIMediaSurfaceINTEL::entry::<I, ROUTE> as Pointer),
        52 => Some(clCreateProgramWithILKHR::entry::<I, ROUTE> as Pointer),
        56 => Some(clCreateSemaphoreWithPropertiesKHR::entry::<I, ROUTE> as Pointer),
        61 => Some(clDeinitLayer::entry::<I, ROUTE> as Pointer),
        62 => Some(clDeviceMemAllocINTEL::entry::<I, ROUTE> as Pointer),
        66 => Some(clEnqueueAcquireDX9ObjectsINTEL::entry::<I, ROUTE> as Pointer),
        68 => Some(clEnqueueAcquireExternalMemObjectsKHR::entry::<I, ROUTE> as Pointer),
        70 => Some(clEnqueueAcquireGrallocObjectsIMG::entry::<I, ROUTE> as Pointer),
        71 => {
            Some(clEnqueueAcquireVA_APIMediaSurfacesINTEL::entry::<I, ROUTE> as Pointer)
        }
        74 => Some(clEnqueueCommandBufferKHR::entry::<I, ROUTE> as Pointer),
        82 => Some(clEnqueueGenerateMipmapIMG::entry::<I, ROUTE> as Pointer),
        87 => Some(clEnqueueMemAdviseINTEL::entry::<I, ROUTE> as Pointer),
        88 => Some(clEnqueueMemFillINTEL::entry::<I, ROUTE> as Pointer),
        89 => Some(clEnqueueMemcpyINTEL::entry::<I, ROUTE> as Pointer),
        90 => Some(clEnqueueMemsetINTEL::entry::<I, ROUTE> as Pointer),
        91 => Some(clEnqueueMigrateMemINTEL::entry::<I, ROUTE> as Pointer),
        92 => Some(clEnqueueMigrateMemObjectEXT::entry::<I, ROUTE> as Pointer),
        98 => Some(clEnqueueReadHostPipeINTEL::entry::<I, ROUTE> as Pointer),
        103 => Some(clEnqueueReleaseDX9ObjectsINTEL::entry::<I, ROUTE> as Pointer),
        105 => Some(clEnqueueReleaseExternalMemObjectsKHR::entry::<I, ROUTE> as Pointer),
        107 => Some(clEnqueueReleaseGrallocObjectsIMG::entry::<I, ROUTE> as Pointer),
        108 => {
            Some(clEnqueueReleaseVA_APIMediaSurfacesINTEL::entry::<I, ROUTE> as Pointer)
        }
        110 => Some(clEnqueueSVMFreeARM::entry::<I, ROUTE> as Pointer),
        112 => Some(clEnqueueSVMMapARM::entry::<I, ROUTE> as Pointer),
        114 => Some(clEnqueueSVMMemFillARM::entry::<I, ROUTE> as Pointer),
        116 => Some(clEnqueueSVMMemcpyARM::entry::<I, ROUTE> as Pointer),
        119 => Some(clEnqueueSVMUnmapARM::entry::<I, ROUTE> as Pointer),
        120 => Some(clEnqueueSignalSemaphoresKHR::entry::<I, ROUTE> as Pointer),
        124 => Some(clEnqueueWaitSemaphoresKHR::entry::<I, ROUTE> as Pointer),
        127 => Some(clEnqueueWriteHostPipeINTEL::entry::<I, ROUTE> as Pointer),
        129 => Some(clFinalizeCommandBufferKHR::entry::<I, ROUTE> as Pointer),
        132 => Some(clGetAcceleratorInfoINTEL::entry::<I, ROUTE> as Pointer),
        133 => Some(clGetCommandBufferInfoKHR::entry::<I, ROUTE> as Pointer),
        140 => Some(clGetDeviceIDsFromDX9INTEL::entry::<I, ROUTE> as Pointer),
        142 => {
            Some(clGetDeviceIDsFromVA_APIMediaAdapterINTEL::entry::<I, ROUTE> as Pointer)
        }
        143 => Some(clGetDeviceImageInfoQCOM::entry::<I, ROUTE> as Pointer),
        153 => Some(clGetICDLoaderInfoOCLICD::entry::<I, ROUTE> as Pointer),
        155 => Some(clGetImageRequirementsInfoEXT::entry::<I, ROUTE> as Pointer),
        161 => Some(clGetKernelSuggestedLocalWorkSizeKHR::entry::<I, ROUTE> as Pointer),
        163 => Some(clGetLayerInfo::entry::<I, ROUTE> as Pointer),
        164 => Some(clGetMemAllocInfoINTEL::entry::<I, ROUTE> as Pointer),
        166 => Some(clGetMutableCommandInfoKHR::entry::<I, ROUTE> as Pointer),
        172 => Some(clGetSVMPointerInfoKHR::entry::<I, ROUTE> as Pointer),
        173 => Some(clGetSVMSuggestedTypeIndexKHR::entry::<I, ROUTE> as Pointer),
        175 => Some(clGetSemaphoreHandleForTypeKHR::entry::<I, ROUTE> as Pointer),
        176 => Some(clGetSemaphoreInfoKHR::entry::<I, ROUTE> as Pointer),
        177 => Some(clGetSupportedD3D10TextureFormatsINTEL::entry::<I, ROUTE> as Pointer),
        178 => Some(clGetSupportedD3D11TextureFormatsINTEL::entry::<I, ROUTE> as Pointer),
        179 => {
            Some(clGetSupportedDX9MediaSurfaceFormatsINTEL::entry::<I, ROUTE> as Pointer)
        }
        180 => Some(clGetSupportedGLTextureFormatsINTEL::entry::<I, ROUTE> as Pointer),
        182 => {
            Some(
                clGetSupportedVA_APIMediaSurfaceFormatsINTEL::entry::<I, ROUTE>
                    as Pointer,
            )
        }
        183 => Some(clHostMemAllocINTEL::entry::<I, ROUTE> as Pointer),
        184 => Some(clIcdGetFunctionAddressForPlatformKHR::entry::<I, ROUTE> as Pointer),
        185 => Some(clIcdGetPlatformIDsKHR::entry::<I, ROUTE> as Pointer),
        186 => Some(clIcdSetPlatformDispatchDataKHR::entry::<I, ROUTE> as Pointer),
        187 => Some(clImportMemoryARM::entry::<I, ROUTE> as Pointer),
        188 => Some(clInitLayer::entry::<I, ROUTE> as Pointer),
        189 => Some(clInitLayerWithProperties::entry::<I, ROUTE> as Pointer),
        191 => Some(clLogMessagesToStderrAPPLE::entry::<I, ROUTE> as Pointer),
        192 => Some(clLogMessagesToStdoutAPPLE::entry::<I, ROUTE> as Pointer),
        193 => Some(clLogMessagesToSystemLogAPPLE::entry::<I, ROUTE> as Pointer),
        194 => Some(clMemBlockingFreeINTEL::entry::<I, ROUTE> as Pointer),
        195 => Some(clMemFreeINTEL::entry::<I, ROUTE> as Pointer),
        196 => Some(clReImportSemaphoreSyncFdKHR::entry::<I, ROUTE> as Pointer),
        197 => Some(clReleaseAcceleratorINTEL::entry::<I, ROUTE> as Pointer),
        198 => Some(clReleaseCommandBufferKHR::entry::<I, ROUTE> as Pointer),
        208 => Some(clReleaseSemaphoreKHR::entry::<I, ROUTE> as Pointer),
        209 => Some(clRemapCommandBufferKHR::entry::<I, ROUTE> as Pointer),
        210 => Some(clRetainAcceleratorINTEL::entry::<I, ROUTE> as Pointer),
        211 => Some(clRetainCommandBufferKHR::entry::<I, ROUTE> as Pointer),
        221 => Some(clRetainSemaphoreKHR::entry::<I, ROUTE> as Pointer),
        223 => Some(clSVMAllocARM::entry::<I, ROUTE> as Pointer),
        224 => Some(clSVMAllocWithPropertiesKHR::entry::<I, ROUTE> as Pointer),
        226 => Some(clSVMFreeARM::entry::<I, ROUTE> as Pointer),
        227 => Some(clSVMFreeWithPropertiesKHR::entry::<I, ROUTE> as Pointer),
        229 => Some(clSetContentSizeBufferPoCL::entry::<I, ROUTE> as Pointer),
        234 => Some(clSetKernelArgDevicePointerEXT::entry::<I, ROUTE> as Pointer),
        235 => Some(clSetKernelArgMemPointerINTEL::entry::<I, ROUTE> as Pointer),
        237 => Some(clSetKernelArgSVMPointerARM::entry::<I, ROUTE> as Pointer),
        239 => Some(clSetKernelExecInfoARM::entry::<I, ROUTE> as Pointer),
        240 => Some(clSetMemObjectDestructorAPPLE::entry::<I, ROUTE> as Pointer),
        242 => Some(clSetPerfHintQCOM::entry::<I, ROUTE> as Pointer),
        246 => Some(clSharedMemAllocINTEL::entry::<I, ROUTE> as Pointer),
        247 => Some(clTerminateContextKHR::entry::<I, ROUTE> as Pointer),
        250 => Some(clUpdateMutableCommandsKHR::entry::<I, ROUTE> as Pointer),
        _ => None,
    }
}
