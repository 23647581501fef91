// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The trait that a driver implements.

#![allow(
    unused_variables,
    clippy::missing_safety_doc,
    reason = "the trait's own docs say it for all methods"
)]
use core::ffi::*;
use crate::driver::{Events, Refusal, Reply, Result};
use crate::{sys::*, *};

/// The handle that a call begins with, as the application gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Subject {
    /// The call does not begin with a handle.
    None,
    /// A `cl_command_queue`.
    CommandQueue(cl_command_queue),
    /// A `cl_context`.
    Context(cl_context),
    /// A `cl_device_id`.
    DeviceId(cl_device_id),
    /// A `cl_event`.
    Event(cl_event),
    /// A `cl_kernel`.
    Kernel(cl_kernel),
    /// A `cl_mem`.
    Mem(cl_mem),
    /// A `cl_platform_id`.
    PlatformId(cl_platform_id),
    /// A `cl_program`.
    Program(cl_program),
    /// A `cl_sampler`.
    Sampler(cl_sampler),
}

/// A driver: one method for each entry point, which refuses with `CL_INVALID_OPERATION` unless overridden.
///
/// # Safety
///
/// The caller of a method must keep the contract of its C function.
pub trait Driver {
    /// Checks the handle given to a method that is not overridden, so that a bad one gets its own error.
    unsafe fn check(subject: Subject) -> Result<()> {
        Ok(())
    }

    /// Hears of each call that is refused or panics, just before it returns.
    unsafe fn refused(call: &'static str, subject: Subject, refusal: &Refusal) {}

    /// [`clGetPlatformIDs`](type@clGetPlatformIDs). Since OpenCL 1.0.
    #[doc(alias = "clGetPlatformIDs")]
    unsafe fn get_platform_ids(
        num_entries: cl_uint,
        platforms: *mut cl_platform_id,
        num_platforms: *mut cl_uint,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::None) }
    }

    /// [`clGetPlatformInfo`](type@clGetPlatformInfo). Since OpenCL 1.0.
    #[doc(alias = "clGetPlatformInfo")]
    unsafe fn get_platform_info(
        platform: cl_platform_id,
        param_name: PlatformInfo,
    ) -> Result<Reply<PlatformInfo>> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::PlatformId(platform)) }
    }

    /// [`clGetDeviceIDs`](type@clGetDeviceIDs). Since OpenCL 1.0.
    #[doc(alias = "clGetDeviceIDs")]
    unsafe fn get_device_ids(
        platform: cl_platform_id,
        device_type: DeviceType,
        num_entries: cl_uint,
        devices: *mut cl_device_id,
        num_devices: *mut cl_uint,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::PlatformId(platform)) }
    }

    /// [`clGetDeviceInfo`](type@clGetDeviceInfo). Since OpenCL 1.0.
    #[doc(alias = "clGetDeviceInfo")]
    unsafe fn get_device_info(
        device: cl_device_id,
        param_name: DeviceInfo,
    ) -> Result<Reply<DeviceInfo>> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::DeviceId(device)) }
    }

    /// [`clCreateContext`](type@clCreateContext). Since OpenCL 1.0.
    #[doc(alias = "clCreateContext")]
    unsafe fn create_context(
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
    ) -> Result<cl_context> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::None) }
    }

    /// [`clCreateContextFromType`](type@clCreateContextFromType). Since OpenCL 1.0.
    #[doc(alias = "clCreateContextFromType")]
    unsafe fn create_context_from_type(
        properties: *const cl_context_properties,
        device_type: DeviceType,
        pfn_notify: Option<
            unsafe extern "system" fn(
                errinfo: *const c_char,
                private_info: *const c_void,
                cb: usize,
                user_data: *mut c_void,
            ),
        >,
        user_data: *mut c_void,
    ) -> Result<cl_context> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::None) }
    }

    /// [`clRetainContext`](type@clRetainContext). Since OpenCL 1.0.
    #[doc(alias = "clRetainContext")]
    unsafe fn retain_context(context: cl_context) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clReleaseContext`](type@clReleaseContext). Since OpenCL 1.0.
    #[doc(alias = "clReleaseContext")]
    unsafe fn release_context(context: cl_context) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clGetContextInfo`](type@clGetContextInfo). Since OpenCL 1.0.
    #[doc(alias = "clGetContextInfo")]
    unsafe fn get_context_info(
        context: cl_context,
        param_name: ContextInfo,
    ) -> Result<Reply<ContextInfo>> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clCreateCommandQueue`](type@clCreateCommandQueue). Since OpenCL 1.0. Deprecated by OpenCL 2.0.
    #[doc(alias = "clCreateCommandQueue")]
    unsafe fn create_command_queue(
        context: cl_context,
        device: cl_device_id,
        properties: CommandQueueProperties,
    ) -> Result<cl_command_queue> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clRetainCommandQueue`](type@clRetainCommandQueue). Since OpenCL 1.0.
    #[doc(alias = "clRetainCommandQueue")]
    unsafe fn retain_command_queue(command_queue: cl_command_queue) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clReleaseCommandQueue`](type@clReleaseCommandQueue). Since OpenCL 1.0.
    #[doc(alias = "clReleaseCommandQueue")]
    unsafe fn release_command_queue(command_queue: cl_command_queue) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clGetCommandQueueInfo`](type@clGetCommandQueueInfo). Since OpenCL 1.0.
    #[doc(alias = "clGetCommandQueueInfo")]
    unsafe fn get_command_queue_info(
        command_queue: cl_command_queue,
        param_name: CommandQueueInfo,
    ) -> Result<Reply<CommandQueueInfo>> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clSetCommandQueueProperty`](type@clSetCommandQueueProperty). Since OpenCL 1.0. Deprecated by OpenCL 1.1.
    #[doc(alias = "clSetCommandQueueProperty")]
    unsafe fn set_command_queue_property(
        command_queue: cl_command_queue,
        properties: CommandQueueProperties,
        enable: cl_bool,
        old_properties: *mut cl_command_queue_properties,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clCreateBuffer`](type@clCreateBuffer). Since OpenCL 1.0.
    #[doc(alias = "clCreateBuffer")]
    unsafe fn create_buffer(
        context: cl_context,
        flags: MemFlags,
        size: usize,
        host_ptr: *mut c_void,
    ) -> Result<cl_mem> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clCreateImage2D`](type@clCreateImage2D). Since OpenCL 1.0. Deprecated by OpenCL 1.2.
    #[doc(alias = "clCreateImage2D")]
    unsafe fn create_image_2d(
        context: cl_context,
        flags: MemFlags,
        image_format: *const cl_image_format,
        image_width: usize,
        image_height: usize,
        image_row_pitch: usize,
        host_ptr: *mut c_void,
    ) -> Result<cl_mem> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clCreateImage3D`](type@clCreateImage3D). Since OpenCL 1.0. Deprecated by OpenCL 1.2.
    #[doc(alias = "clCreateImage3D")]
    unsafe fn create_image_3d(
        context: cl_context,
        flags: MemFlags,
        image_format: *const cl_image_format,
        image_width: usize,
        image_height: usize,
        image_depth: usize,
        image_row_pitch: usize,
        image_slice_pitch: usize,
        host_ptr: *mut c_void,
    ) -> Result<cl_mem> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clRetainMemObject`](type@clRetainMemObject). Since OpenCL 1.0.
    #[doc(alias = "clRetainMemObject")]
    unsafe fn retain_mem_object(memobj: cl_mem) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Mem(memobj)) }
    }

    /// [`clReleaseMemObject`](type@clReleaseMemObject). Since OpenCL 1.0.
    #[doc(alias = "clReleaseMemObject")]
    unsafe fn release_mem_object(memobj: cl_mem) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Mem(memobj)) }
    }

    /// [`clGetSupportedImageFormats`](type@clGetSupportedImageFormats). Since OpenCL 1.0.
    #[doc(alias = "clGetSupportedImageFormats")]
    unsafe fn get_supported_image_formats(
        context: cl_context,
        flags: MemFlags,
        image_type: MemObjectType,
        num_entries: cl_uint,
        image_formats: *mut cl_image_format,
        num_image_formats: *mut cl_uint,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clGetMemObjectInfo`](type@clGetMemObjectInfo). Since OpenCL 1.0.
    #[doc(alias = "clGetMemObjectInfo")]
    unsafe fn get_mem_object_info(
        memobj: cl_mem,
        param_name: MemInfo,
    ) -> Result<Reply<MemInfo>> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Mem(memobj)) }
    }

    /// [`clGetImageInfo`](type@clGetImageInfo). Since OpenCL 1.0.
    #[doc(alias = "clGetImageInfo")]
    unsafe fn get_image_info(
        image: cl_mem,
        param_name: ImageInfo,
    ) -> Result<Reply<ImageInfo>> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Mem(image)) }
    }

    /// [`clCreateSampler`](type@clCreateSampler). Since OpenCL 1.0. Deprecated by OpenCL 2.0.
    #[doc(alias = "clCreateSampler")]
    unsafe fn create_sampler(
        context: cl_context,
        normalized_coords: cl_bool,
        addressing_mode: AddressingMode,
        filter_mode: FilterMode,
    ) -> Result<cl_sampler> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clRetainSampler`](type@clRetainSampler). Since OpenCL 1.0.
    #[doc(alias = "clRetainSampler")]
    unsafe fn retain_sampler(sampler: cl_sampler) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Sampler(sampler)) }
    }

    /// [`clReleaseSampler`](type@clReleaseSampler). Since OpenCL 1.0.
    #[doc(alias = "clReleaseSampler")]
    unsafe fn release_sampler(sampler: cl_sampler) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Sampler(sampler)) }
    }

    /// [`clGetSamplerInfo`](type@clGetSamplerInfo). Since OpenCL 1.0.
    #[doc(alias = "clGetSamplerInfo")]
    unsafe fn get_sampler_info(
        sampler: cl_sampler,
        param_name: SamplerInfo,
    ) -> Result<Reply<SamplerInfo>> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Sampler(sampler)) }
    }

    /// [`clCreateProgramWithSource`](type@clCreateProgramWithSource). Since OpenCL 1.0.
    #[doc(alias = "clCreateProgramWithSource")]
    unsafe fn create_program_with_source(
        context: cl_context,
        count: cl_uint,
        strings: *mut *const c_char,
        lengths: *const usize,
    ) -> Result<cl_program> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clCreateProgramWithBinary`](type@clCreateProgramWithBinary). Since OpenCL 1.0.
    #[doc(alias = "clCreateProgramWithBinary")]
    unsafe fn create_program_with_binary(
        context: cl_context,
        num_devices: cl_uint,
        device_list: *const cl_device_id,
        lengths: *const usize,
        binaries: *mut *const u8,
        binary_status: *mut cl_int,
    ) -> Result<cl_program> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clRetainProgram`](type@clRetainProgram). Since OpenCL 1.0.
    #[doc(alias = "clRetainProgram")]
    unsafe fn retain_program(program: cl_program) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Program(program)) }
    }

    /// [`clReleaseProgram`](type@clReleaseProgram). Since OpenCL 1.0.
    #[doc(alias = "clReleaseProgram")]
    unsafe fn release_program(program: cl_program) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Program(program)) }
    }

    /// [`clBuildProgram`](type@clBuildProgram). Since OpenCL 1.0.
    #[doc(alias = "clBuildProgram")]
    unsafe fn build_program(
        program: cl_program,
        num_devices: cl_uint,
        device_list: *const cl_device_id,
        options: *const c_char,
        pfn_notify: Option<
            unsafe extern "system" fn(program: cl_program, user_data: *mut c_void),
        >,
        user_data: *mut c_void,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Program(program)) }
    }

    /// [`clUnloadCompiler`](type@clUnloadCompiler). Since OpenCL 1.0. Deprecated by OpenCL 1.2.
    #[doc(alias = "clUnloadCompiler")]
    unsafe fn unload_compiler() -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::None) }
    }

    /// [`clGetProgramInfo`](type@clGetProgramInfo). Since OpenCL 1.0.
    #[doc(alias = "clGetProgramInfo")]
    unsafe fn get_program_info(
        program: cl_program,
        param_name: ProgramInfo,
    ) -> Result<Reply<ProgramInfo>> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Program(program)) }
    }

    /// [`clGetProgramBuildInfo`](type@clGetProgramBuildInfo). Since OpenCL 1.0.
    #[doc(alias = "clGetProgramBuildInfo")]
    unsafe fn get_program_build_info(
        program: cl_program,
        device: cl_device_id,
        param_name: ProgramBuildInfo,
    ) -> Result<Reply<ProgramBuildInfo>> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Program(program)) }
    }

    /// [`clCreateKernel`](type@clCreateKernel). Since OpenCL 1.0.
    #[doc(alias = "clCreateKernel")]
    unsafe fn create_kernel(
        program: cl_program,
        kernel_name: *const c_char,
    ) -> Result<cl_kernel> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Program(program)) }
    }

    /// [`clCreateKernelsInProgram`](type@clCreateKernelsInProgram). Since OpenCL 1.0.
    #[doc(alias = "clCreateKernelsInProgram")]
    unsafe fn create_kernels_in_program(
        program: cl_program,
        num_kernels: cl_uint,
        kernels: *mut cl_kernel,
        num_kernels_ret: *mut cl_uint,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Program(program)) }
    }

    /// [`clRetainKernel`](type@clRetainKernel). Since OpenCL 1.0.
    #[doc(alias = "clRetainKernel")]
    unsafe fn retain_kernel(kernel: cl_kernel) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Kernel(kernel)) }
    }

    /// [`clReleaseKernel`](type@clReleaseKernel). Since OpenCL 1.0.
    #[doc(alias = "clReleaseKernel")]
    unsafe fn release_kernel(kernel: cl_kernel) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Kernel(kernel)) }
    }

    /// [`clSetKernelArg`](type@clSetKernelArg). Since OpenCL 1.0.
    #[doc(alias = "clSetKernelArg")]
    unsafe fn set_kernel_arg(
        kernel: cl_kernel,
        arg_index: cl_uint,
        arg_size: usize,
        arg_value: *const c_void,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Kernel(kernel)) }
    }

    /// [`clGetKernelInfo`](type@clGetKernelInfo). Since OpenCL 1.0.
    #[doc(alias = "clGetKernelInfo")]
    unsafe fn get_kernel_info(
        kernel: cl_kernel,
        param_name: KernelInfo,
    ) -> Result<Reply<KernelInfo>> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Kernel(kernel)) }
    }

    /// [`clGetKernelWorkGroupInfo`](type@clGetKernelWorkGroupInfo). Since OpenCL 1.0.
    #[doc(alias = "clGetKernelWorkGroupInfo")]
    unsafe fn get_kernel_work_group_info(
        kernel: cl_kernel,
        device: cl_device_id,
        param_name: KernelWorkGroupInfo,
    ) -> Result<Reply<KernelWorkGroupInfo>> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Kernel(kernel)) }
    }

    /// [`clWaitForEvents`](type@clWaitForEvents). Since OpenCL 1.0.
    #[doc(alias = "clWaitForEvents")]
    unsafe fn wait_for_events(
        num_events: cl_uint,
        event_list: *const cl_event,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::None) }
    }

    /// [`clGetEventInfo`](type@clGetEventInfo). Since OpenCL 1.0.
    #[doc(alias = "clGetEventInfo")]
    unsafe fn get_event_info(
        event: cl_event,
        param_name: EventInfo,
    ) -> Result<Reply<EventInfo>> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Event(event)) }
    }

    /// [`clRetainEvent`](type@clRetainEvent). Since OpenCL 1.0.
    #[doc(alias = "clRetainEvent")]
    unsafe fn retain_event(event: cl_event) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Event(event)) }
    }

    /// [`clReleaseEvent`](type@clReleaseEvent). Since OpenCL 1.0.
    #[doc(alias = "clReleaseEvent")]
    unsafe fn release_event(event: cl_event) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Event(event)) }
    }

    /// [`clGetEventProfilingInfo`](type@clGetEventProfilingInfo). Since OpenCL 1.0.
    #[doc(alias = "clGetEventProfilingInfo")]
    unsafe fn get_event_profiling_info(
        event: cl_event,
        param_name: ProfilingInfo,
    ) -> Result<Reply<ProfilingInfo>> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Event(event)) }
    }

    /// [`clFlush`](type@clFlush). Since OpenCL 1.0.
    #[doc(alias = "clFlush")]
    unsafe fn flush(command_queue: cl_command_queue) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clFinish`](type@clFinish). Since OpenCL 1.0.
    #[doc(alias = "clFinish")]
    unsafe fn finish(command_queue: cl_command_queue) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueReadBuffer`](type@clEnqueueReadBuffer). Since OpenCL 1.0.
    #[doc(alias = "clEnqueueReadBuffer")]
    unsafe fn enqueue_read_buffer(
        command_queue: cl_command_queue,
        buffer: cl_mem,
        blocking_read: cl_bool,
        offset: usize,
        size: usize,
        ptr: *mut c_void,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueWriteBuffer`](type@clEnqueueWriteBuffer). Since OpenCL 1.0.
    #[doc(alias = "clEnqueueWriteBuffer")]
    unsafe fn enqueue_write_buffer(
        command_queue: cl_command_queue,
        buffer: cl_mem,
        blocking_write: cl_bool,
        offset: usize,
        size: usize,
        ptr: *const c_void,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueCopyBuffer`](type@clEnqueueCopyBuffer). Since OpenCL 1.0.
    #[doc(alias = "clEnqueueCopyBuffer")]
    unsafe fn enqueue_copy_buffer(
        command_queue: cl_command_queue,
        src_buffer: cl_mem,
        dst_buffer: cl_mem,
        src_offset: usize,
        dst_offset: usize,
        size: usize,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueReadImage`](type@clEnqueueReadImage). Since OpenCL 1.0.
    #[doc(alias = "clEnqueueReadImage")]
    unsafe fn enqueue_read_image(
        command_queue: cl_command_queue,
        image: cl_mem,
        blocking_read: cl_bool,
        origin: *const usize,
        region: *const usize,
        row_pitch: usize,
        slice_pitch: usize,
        ptr: *mut c_void,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueWriteImage`](type@clEnqueueWriteImage). Since OpenCL 1.0.
    #[doc(alias = "clEnqueueWriteImage")]
    unsafe fn enqueue_write_image(
        command_queue: cl_command_queue,
        image: cl_mem,
        blocking_write: cl_bool,
        origin: *const usize,
        region: *const usize,
        input_row_pitch: usize,
        input_slice_pitch: usize,
        ptr: *const c_void,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueCopyImage`](type@clEnqueueCopyImage). Since OpenCL 1.0.
    #[doc(alias = "clEnqueueCopyImage")]
    unsafe fn enqueue_copy_image(
        command_queue: cl_command_queue,
        src_image: cl_mem,
        dst_image: cl_mem,
        src_origin: *const usize,
        dst_origin: *const usize,
        region: *const usize,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueCopyImageToBuffer`](type@clEnqueueCopyImageToBuffer). Since OpenCL 1.0.
    #[doc(alias = "clEnqueueCopyImageToBuffer")]
    unsafe fn enqueue_copy_image_to_buffer(
        command_queue: cl_command_queue,
        src_image: cl_mem,
        dst_buffer: cl_mem,
        src_origin: *const usize,
        region: *const usize,
        dst_offset: usize,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueCopyBufferToImage`](type@clEnqueueCopyBufferToImage). Since OpenCL 1.0.
    #[doc(alias = "clEnqueueCopyBufferToImage")]
    unsafe fn enqueue_copy_buffer_to_image(
        command_queue: cl_command_queue,
        src_buffer: cl_mem,
        dst_image: cl_mem,
        src_offset: usize,
        dst_origin: *const usize,
        region: *const usize,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueMapBuffer`](type@clEnqueueMapBuffer). Since OpenCL 1.0.
    #[doc(alias = "clEnqueueMapBuffer")]
    unsafe fn enqueue_map_buffer(
        command_queue: cl_command_queue,
        buffer: cl_mem,
        blocking_map: cl_bool,
        map_flags: MapFlags,
        offset: usize,
        size: usize,
        events: Events,
    ) -> Result<*mut c_void> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueMapImage`](type@clEnqueueMapImage). Since OpenCL 1.0.
    #[doc(alias = "clEnqueueMapImage")]
    unsafe fn enqueue_map_image(
        command_queue: cl_command_queue,
        image: cl_mem,
        blocking_map: cl_bool,
        map_flags: MapFlags,
        origin: *const usize,
        region: *const usize,
        image_row_pitch: *mut usize,
        image_slice_pitch: *mut usize,
        events: Events,
    ) -> Result<*mut c_void> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueUnmapMemObject`](type@clEnqueueUnmapMemObject). Since OpenCL 1.0.
    #[doc(alias = "clEnqueueUnmapMemObject")]
    unsafe fn enqueue_unmap_mem_object(
        command_queue: cl_command_queue,
        memobj: cl_mem,
        mapped_ptr: *mut c_void,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueNDRangeKernel`](type@clEnqueueNDRangeKernel). Since OpenCL 1.0.
    #[doc(alias = "clEnqueueNDRangeKernel")]
    unsafe fn enqueue_nd_range_kernel(
        command_queue: cl_command_queue,
        kernel: cl_kernel,
        work_dim: cl_uint,
        global_work_offset: *const usize,
        global_work_size: *const usize,
        local_work_size: *const usize,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueTask`](type@clEnqueueTask). Since OpenCL 1.0. Deprecated by OpenCL 2.0.
    #[doc(alias = "clEnqueueTask")]
    unsafe fn enqueue_task(
        command_queue: cl_command_queue,
        kernel: cl_kernel,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueNativeKernel`](type@clEnqueueNativeKernel). Since OpenCL 1.0.
    #[doc(alias = "clEnqueueNativeKernel")]
    unsafe fn enqueue_native_kernel(
        command_queue: cl_command_queue,
        user_func: Option<unsafe extern "system" fn(*mut c_void)>,
        args: *mut c_void,
        cb_args: usize,
        num_mem_objects: cl_uint,
        mem_list: *const cl_mem,
        args_mem_loc: *mut *const c_void,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueMarker`](type@clEnqueueMarker). Since OpenCL 1.0. Deprecated by OpenCL 1.2.
    #[doc(alias = "clEnqueueMarker")]
    unsafe fn enqueue_marker(
        command_queue: cl_command_queue,
        event: *mut cl_event,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueWaitForEvents`](type@clEnqueueWaitForEvents). Since OpenCL 1.0. Deprecated by OpenCL 1.2.
    #[doc(alias = "clEnqueueWaitForEvents")]
    unsafe fn enqueue_wait_for_events(
        command_queue: cl_command_queue,
        num_events: cl_uint,
        event_list: *const cl_event,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueBarrier`](type@clEnqueueBarrier). Since OpenCL 1.0. Deprecated by OpenCL 1.2.
    #[doc(alias = "clEnqueueBarrier")]
    unsafe fn enqueue_barrier(command_queue: cl_command_queue) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clGetExtensionFunctionAddress`](type@clGetExtensionFunctionAddress). Since OpenCL 1.0. Deprecated by OpenCL 1.2.
    #[doc(alias = "clGetExtensionFunctionAddress")]
    unsafe fn get_extension_function_address(
        func_name: *const c_char,
    ) -> Result<*mut c_void> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::None) }
    }

    /// [`clCreateFromGLBuffer`](type@clCreateFromGLBuffer). Needs `cl_khr_gl_sharing`.
    #[doc(alias = "clCreateFromGLBuffer")]
    unsafe fn create_from_gl_buffer(
        context: cl_context,
        flags: MemFlags,
        bufobj: cl_GLuint,
    ) -> Result<cl_mem> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clCreateFromGLTexture2D`](type@clCreateFromGLTexture2D). Needs `cl_khr_gl_sharing`. Deprecated by OpenCL 1.2.
    #[doc(alias = "clCreateFromGLTexture2D")]
    unsafe fn create_from_gl_texture_2d(
        context: cl_context,
        flags: MemFlags,
        target: cl_GLenum,
        miplevel: cl_GLint,
        texture: cl_GLuint,
    ) -> Result<cl_mem> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clCreateFromGLTexture3D`](type@clCreateFromGLTexture3D). Needs `cl_khr_gl_sharing`. Deprecated by OpenCL 1.2.
    #[doc(alias = "clCreateFromGLTexture3D")]
    unsafe fn create_from_gl_texture_3d(
        context: cl_context,
        flags: MemFlags,
        target: cl_GLenum,
        miplevel: cl_GLint,
        texture: cl_GLuint,
    ) -> Result<cl_mem> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clCreateFromGLRenderbuffer`](type@clCreateFromGLRenderbuffer). Needs `cl_khr_gl_sharing`.
    #[doc(alias = "clCreateFromGLRenderbuffer")]
    unsafe fn create_from_gl_renderbuffer(
        context: cl_context,
        flags: MemFlags,
        renderbuffer: cl_GLuint,
    ) -> Result<cl_mem> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clGetGLObjectInfo`](type@clGetGLObjectInfo). Needs `cl_khr_gl_sharing`.
    #[doc(alias = "clGetGLObjectInfo")]
    unsafe fn get_gl_object_info(
        memobj: cl_mem,
        gl_object_type: *mut cl_gl_object_type,
        gl_object_name: *mut cl_GLuint,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Mem(memobj)) }
    }

    /// [`clGetGLTextureInfo`](type@clGetGLTextureInfo). Needs `cl_khr_gl_sharing`.
    #[doc(alias = "clGetGLTextureInfo")]
    unsafe fn get_gl_texture_info(
        memobj: cl_mem,
        param_name: GlTextureInfo,
    ) -> Result<Reply<GlTextureInfo>> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Mem(memobj)) }
    }

    /// [`clEnqueueAcquireGLObjects`](type@clEnqueueAcquireGLObjects). Needs `cl_khr_gl_sharing`.
    #[doc(alias = "clEnqueueAcquireGLObjects")]
    unsafe fn enqueue_acquire_gl_objects(
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueReleaseGLObjects`](type@clEnqueueReleaseGLObjects). Needs `cl_khr_gl_sharing`.
    #[doc(alias = "clEnqueueReleaseGLObjects")]
    unsafe fn enqueue_release_gl_objects(
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clGetGLContextInfoKHR`](type@clGetGLContextInfoKHR). Needs `cl_khr_gl_sharing`.
    #[doc(alias = "clGetGLContextInfoKHR")]
    unsafe fn get_gl_context_info_khr(
        properties: *const cl_context_properties,
        param_name: GlContextInfo,
    ) -> Result<Reply<GlContextInfo>> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::None) }
    }

    /// [`clGetDeviceIDsFromD3D10KHR`](type@clGetDeviceIDsFromD3D10KHR). Needs `cl_khr_d3d10_sharing`.
    #[doc(alias = "clGetDeviceIDsFromD3D10KHR")]
    unsafe fn get_device_ids_from_d3d10_khr(
        platform: cl_platform_id,
        d3d_device_source: D3d10DeviceSourceKhr,
        d3d_object: *mut c_void,
        d3d_device_set: D3d10DeviceSetKhr,
        num_entries: cl_uint,
        devices: *mut cl_device_id,
        num_devices: *mut cl_uint,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::PlatformId(platform)) }
    }

    /// [`clCreateFromD3D10BufferKHR`](type@clCreateFromD3D10BufferKHR). Needs `cl_khr_d3d10_sharing`.
    #[doc(alias = "clCreateFromD3D10BufferKHR")]
    unsafe fn create_from_d3d10_buffer_khr(
        context: cl_context,
        flags: MemFlags,
        resource: *mut ID3D10Buffer,
    ) -> Result<cl_mem> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clCreateFromD3D10Texture2DKHR`](type@clCreateFromD3D10Texture2DKHR). Needs `cl_khr_d3d10_sharing`.
    #[doc(alias = "clCreateFromD3D10Texture2DKHR")]
    unsafe fn create_from_d3d10_texture_2d_khr(
        context: cl_context,
        flags: MemFlags,
        resource: *mut ID3D10Texture2D,
        subresource: UINT,
    ) -> Result<cl_mem> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clCreateFromD3D10Texture3DKHR`](type@clCreateFromD3D10Texture3DKHR). Needs `cl_khr_d3d10_sharing`.
    #[doc(alias = "clCreateFromD3D10Texture3DKHR")]
    unsafe fn create_from_d3d10_texture_3d_khr(
        context: cl_context,
        flags: MemFlags,
        resource: *mut ID3D10Texture3D,
        subresource: UINT,
    ) -> Result<cl_mem> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clEnqueueAcquireD3D10ObjectsKHR`](type@clEnqueueAcquireD3D10ObjectsKHR). Needs `cl_khr_d3d10_sharing`.
    #[doc(alias = "clEnqueueAcquireD3D10ObjectsKHR")]
    unsafe fn enqueue_acquire_d3d10_objects_khr(
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueReleaseD3D10ObjectsKHR`](type@clEnqueueReleaseD3D10ObjectsKHR). Needs `cl_khr_d3d10_sharing`.
    #[doc(alias = "clEnqueueReleaseD3D10ObjectsKHR")]
    unsafe fn enqueue_release_d3d10_objects_khr(
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clSetEventCallback`](type@clSetEventCallback). Since OpenCL 1.1.
    #[doc(alias = "clSetEventCallback")]
    unsafe fn set_event_callback(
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
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Event(event)) }
    }

    /// [`clCreateSubBuffer`](type@clCreateSubBuffer). Since OpenCL 1.1.
    #[doc(alias = "clCreateSubBuffer")]
    unsafe fn create_sub_buffer(
        buffer: cl_mem,
        flags: MemFlags,
        buffer_create_type: BufferCreateType,
        buffer_create_info: *const c_void,
    ) -> Result<cl_mem> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Mem(buffer)) }
    }

    /// [`clSetMemObjectDestructorCallback`](type@clSetMemObjectDestructorCallback). Since OpenCL 1.1.
    #[doc(alias = "clSetMemObjectDestructorCallback")]
    unsafe fn set_mem_object_destructor_callback(
        memobj: cl_mem,
        pfn_notify: Option<
            unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void),
        >,
        user_data: *mut c_void,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Mem(memobj)) }
    }

    /// [`clCreateUserEvent`](type@clCreateUserEvent). Since OpenCL 1.1.
    #[doc(alias = "clCreateUserEvent")]
    unsafe fn create_user_event(context: cl_context) -> Result<cl_event> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clSetUserEventStatus`](type@clSetUserEventStatus). Since OpenCL 1.1.
    #[doc(alias = "clSetUserEventStatus")]
    unsafe fn set_user_event_status(
        event: cl_event,
        execution_status: cl_int,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Event(event)) }
    }

    /// [`clEnqueueReadBufferRect`](type@clEnqueueReadBufferRect). Since OpenCL 1.1.
    #[doc(alias = "clEnqueueReadBufferRect")]
    unsafe fn enqueue_read_buffer_rect(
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
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueWriteBufferRect`](type@clEnqueueWriteBufferRect). Since OpenCL 1.1.
    #[doc(alias = "clEnqueueWriteBufferRect")]
    unsafe fn enqueue_write_buffer_rect(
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
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueCopyBufferRect`](type@clEnqueueCopyBufferRect). Since OpenCL 1.1.
    #[doc(alias = "clEnqueueCopyBufferRect")]
    unsafe fn enqueue_copy_buffer_rect(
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
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clCreateSubDevicesEXT`](type@clCreateSubDevicesEXT). Needs `cl_ext_device_fission`.
    #[doc(alias = "clCreateSubDevicesEXT")]
    unsafe fn create_sub_devices_ext(
        in_device: cl_device_id,
        properties: *const cl_device_partition_property_ext,
        num_entries: cl_uint,
        out_devices: *mut cl_device_id,
        num_devices: *mut cl_uint,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::DeviceId(in_device)) }
    }

    /// [`clRetainDeviceEXT`](type@clRetainDeviceEXT). Needs `cl_ext_device_fission`.
    #[doc(alias = "clRetainDeviceEXT")]
    unsafe fn retain_device_ext(device: cl_device_id) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::DeviceId(device)) }
    }

    /// [`clReleaseDeviceEXT`](type@clReleaseDeviceEXT). Needs `cl_ext_device_fission`.
    #[doc(alias = "clReleaseDeviceEXT")]
    unsafe fn release_device_ext(device: cl_device_id) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::DeviceId(device)) }
    }

    /// [`clCreateEventFromGLsyncKHR`](type@clCreateEventFromGLsyncKHR). Needs `cl_khr_gl_event`.
    #[doc(alias = "clCreateEventFromGLsyncKHR")]
    unsafe fn create_event_from_glsync_khr(
        context: cl_context,
        sync: cl_GLsync,
    ) -> Result<cl_event> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clCreateSubDevices`](type@clCreateSubDevices). Since OpenCL 1.2.
    #[doc(alias = "clCreateSubDevices")]
    unsafe fn create_sub_devices(
        in_device: cl_device_id,
        properties: *const cl_device_partition_property,
        num_devices: cl_uint,
        out_devices: *mut cl_device_id,
        num_devices_ret: *mut cl_uint,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::DeviceId(in_device)) }
    }

    /// [`clRetainDevice`](type@clRetainDevice). Since OpenCL 1.2.
    #[doc(alias = "clRetainDevice")]
    unsafe fn retain_device(device: cl_device_id) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::DeviceId(device)) }
    }

    /// [`clReleaseDevice`](type@clReleaseDevice). Since OpenCL 1.2.
    #[doc(alias = "clReleaseDevice")]
    unsafe fn release_device(device: cl_device_id) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::DeviceId(device)) }
    }

    /// [`clCreateImage`](type@clCreateImage). Since OpenCL 1.2.
    #[doc(alias = "clCreateImage")]
    unsafe fn create_image(
        context: cl_context,
        flags: MemFlags,
        image_format: *const cl_image_format,
        image_desc: *const cl_image_desc,
        host_ptr: *mut c_void,
    ) -> Result<cl_mem> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clCreateProgramWithBuiltInKernels`](type@clCreateProgramWithBuiltInKernels). Since OpenCL 1.2.
    #[doc(alias = "clCreateProgramWithBuiltInKernels")]
    unsafe fn create_program_with_built_in_kernels(
        context: cl_context,
        num_devices: cl_uint,
        device_list: *const cl_device_id,
        kernel_names: *const c_char,
    ) -> Result<cl_program> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clCompileProgram`](type@clCompileProgram). Since OpenCL 1.2.
    #[doc(alias = "clCompileProgram")]
    unsafe fn compile_program(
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
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Program(program)) }
    }

    /// [`clLinkProgram`](type@clLinkProgram). Since OpenCL 1.2.
    #[doc(alias = "clLinkProgram")]
    unsafe fn link_program(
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
    ) -> Result<cl_program> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clUnloadPlatformCompiler`](type@clUnloadPlatformCompiler). Since OpenCL 1.2.
    #[doc(alias = "clUnloadPlatformCompiler")]
    unsafe fn unload_platform_compiler(platform: cl_platform_id) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::PlatformId(platform)) }
    }

    /// [`clGetKernelArgInfo`](type@clGetKernelArgInfo). Since OpenCL 1.2.
    #[doc(alias = "clGetKernelArgInfo")]
    unsafe fn get_kernel_arg_info(
        kernel: cl_kernel,
        arg_index: cl_uint,
        param_name: KernelArgInfo,
    ) -> Result<Reply<KernelArgInfo>> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Kernel(kernel)) }
    }

    /// [`clEnqueueFillBuffer`](type@clEnqueueFillBuffer). Since OpenCL 1.2.
    #[doc(alias = "clEnqueueFillBuffer")]
    unsafe fn enqueue_fill_buffer(
        command_queue: cl_command_queue,
        buffer: cl_mem,
        pattern: *const c_void,
        pattern_size: usize,
        offset: usize,
        size: usize,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueFillImage`](type@clEnqueueFillImage). Since OpenCL 1.2.
    #[doc(alias = "clEnqueueFillImage")]
    unsafe fn enqueue_fill_image(
        command_queue: cl_command_queue,
        image: cl_mem,
        fill_color: *const c_void,
        origin: *const usize,
        region: *const usize,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueMigrateMemObjects`](type@clEnqueueMigrateMemObjects). Since OpenCL 1.2.
    #[doc(alias = "clEnqueueMigrateMemObjects")]
    unsafe fn enqueue_migrate_mem_objects(
        command_queue: cl_command_queue,
        num_mem_objects: cl_uint,
        mem_objects: *const cl_mem,
        flags: MemMigrationFlags,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueMarkerWithWaitList`](type@clEnqueueMarkerWithWaitList). Since OpenCL 1.2.
    #[doc(alias = "clEnqueueMarkerWithWaitList")]
    unsafe fn enqueue_marker_with_wait_list(
        command_queue: cl_command_queue,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueBarrierWithWaitList`](type@clEnqueueBarrierWithWaitList). Since OpenCL 1.2.
    #[doc(alias = "clEnqueueBarrierWithWaitList")]
    unsafe fn enqueue_barrier_with_wait_list(
        command_queue: cl_command_queue,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clGetExtensionFunctionAddressForPlatform`](type@clGetExtensionFunctionAddressForPlatform). Since OpenCL 1.2.
    #[doc(alias = "clGetExtensionFunctionAddressForPlatform")]
    unsafe fn get_extension_function_address_for_platform(
        platform: cl_platform_id,
        func_name: *const c_char,
    ) -> Result<*mut c_void> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::PlatformId(platform)) }
    }

    /// [`clCreateFromGLTexture`](type@clCreateFromGLTexture). Needs `cl_khr_gl_sharing`.
    #[doc(alias = "clCreateFromGLTexture")]
    unsafe fn create_from_gl_texture(
        context: cl_context,
        flags: MemFlags,
        target: cl_GLenum,
        miplevel: cl_GLint,
        texture: cl_GLuint,
    ) -> Result<cl_mem> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clGetDeviceIDsFromD3D11KHR`](type@clGetDeviceIDsFromD3D11KHR). Needs `cl_khr_d3d11_sharing`.
    #[doc(alias = "clGetDeviceIDsFromD3D11KHR")]
    unsafe fn get_device_ids_from_d3d11_khr(
        platform: cl_platform_id,
        d3d_device_source: D3d11DeviceSourceKhr,
        d3d_object: *mut c_void,
        d3d_device_set: D3d11DeviceSetKhr,
        num_entries: cl_uint,
        devices: *mut cl_device_id,
        num_devices: *mut cl_uint,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::PlatformId(platform)) }
    }

    /// [`clCreateFromD3D11BufferKHR`](type@clCreateFromD3D11BufferKHR). Needs `cl_khr_d3d11_sharing`.
    #[doc(alias = "clCreateFromD3D11BufferKHR")]
    unsafe fn create_from_d3d11_buffer_khr(
        context: cl_context,
        flags: MemFlags,
        resource: *mut ID3D11Buffer,
    ) -> Result<cl_mem> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clCreateFromD3D11Texture2DKHR`](type@clCreateFromD3D11Texture2DKHR). Needs `cl_khr_d3d11_sharing`.
    #[doc(alias = "clCreateFromD3D11Texture2DKHR")]
    unsafe fn create_from_d3d11_texture_2d_khr(
        context: cl_context,
        flags: MemFlags,
        resource: *mut ID3D11Texture2D,
        subresource: UINT,
    ) -> Result<cl_mem> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clCreateFromD3D11Texture3DKHR`](type@clCreateFromD3D11Texture3DKHR). Needs `cl_khr_d3d11_sharing`.
    #[doc(alias = "clCreateFromD3D11Texture3DKHR")]
    unsafe fn create_from_d3d11_texture_3d_khr(
        context: cl_context,
        flags: MemFlags,
        resource: *mut ID3D11Texture3D,
        subresource: UINT,
    ) -> Result<cl_mem> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clCreateFromDX9MediaSurfaceKHR`](type@clCreateFromDX9MediaSurfaceKHR). Needs `cl_khr_dx9_media_sharing`.
    #[doc(alias = "clCreateFromDX9MediaSurfaceKHR")]
    unsafe fn create_from_dx9_media_surface_khr(
        context: cl_context,
        flags: MemFlags,
        adapter_type: Dx9MediaAdapterTypeKhr,
        surface_info: *mut c_void,
        plane: cl_uint,
    ) -> Result<cl_mem> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clEnqueueAcquireD3D11ObjectsKHR`](type@clEnqueueAcquireD3D11ObjectsKHR). Needs `cl_khr_d3d11_sharing`.
    #[doc(alias = "clEnqueueAcquireD3D11ObjectsKHR")]
    unsafe fn enqueue_acquire_d3d11_objects_khr(
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueReleaseD3D11ObjectsKHR`](type@clEnqueueReleaseD3D11ObjectsKHR). Needs `cl_khr_d3d11_sharing`.
    #[doc(alias = "clEnqueueReleaseD3D11ObjectsKHR")]
    unsafe fn enqueue_release_d3d11_objects_khr(
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clGetDeviceIDsFromDX9MediaAdapterKHR`](type@clGetDeviceIDsFromDX9MediaAdapterKHR). Needs `cl_khr_dx9_media_sharing`.
    #[doc(alias = "clGetDeviceIDsFromDX9MediaAdapterKHR")]
    unsafe fn get_device_ids_from_dx9_media_adapter_khr(
        platform: cl_platform_id,
        num_media_adapters: cl_uint,
        media_adapter_type: *mut cl_dx9_media_adapter_type_khr,
        media_adapters: *mut c_void,
        media_adapter_set: Dx9MediaAdapterSetKhr,
        num_entries: cl_uint,
        devices: *mut cl_device_id,
        num_devices: *mut cl_uint,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::PlatformId(platform)) }
    }

    /// [`clEnqueueAcquireDX9MediaSurfacesKHR`](type@clEnqueueAcquireDX9MediaSurfacesKHR). Needs `cl_khr_dx9_media_sharing`.
    #[doc(alias = "clEnqueueAcquireDX9MediaSurfacesKHR")]
    unsafe fn enqueue_acquire_dx9_media_surfaces_khr(
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueReleaseDX9MediaSurfacesKHR`](type@clEnqueueReleaseDX9MediaSurfacesKHR). Needs `cl_khr_dx9_media_sharing`.
    #[doc(alias = "clEnqueueReleaseDX9MediaSurfacesKHR")]
    unsafe fn enqueue_release_dx9_media_surfaces_khr(
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clCreateFromEGLImageKHR`](type@clCreateFromEGLImageKHR). Needs `cl_khr_egl_image`.
    #[doc(alias = "clCreateFromEGLImageKHR")]
    unsafe fn create_from_egl_image_khr(
        context: cl_context,
        egldisplay: CLeglDisplayKHR,
        eglimage: CLeglImageKHR,
        flags: MemFlags,
        properties: *const cl_egl_image_properties_khr,
    ) -> Result<cl_mem> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clEnqueueAcquireEGLObjectsKHR`](type@clEnqueueAcquireEGLObjectsKHR). Needs `cl_khr_egl_image`.
    #[doc(alias = "clEnqueueAcquireEGLObjectsKHR")]
    unsafe fn enqueue_acquire_egl_objects_khr(
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueReleaseEGLObjectsKHR`](type@clEnqueueReleaseEGLObjectsKHR). Needs `cl_khr_egl_image`.
    #[doc(alias = "clEnqueueReleaseEGLObjectsKHR")]
    unsafe fn enqueue_release_egl_objects_khr(
        command_queue: cl_command_queue,
        num_objects: cl_uint,
        mem_objects: *const cl_mem,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clCreateEventFromEGLSyncKHR`](type@clCreateEventFromEGLSyncKHR). Needs `cl_khr_egl_event`.
    #[doc(alias = "clCreateEventFromEGLSyncKHR")]
    unsafe fn create_event_from_egl_sync_khr(
        context: cl_context,
        sync: CLeglSyncKHR,
        display: CLeglDisplayKHR,
    ) -> Result<cl_event> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clCreateCommandQueueWithProperties`](type@clCreateCommandQueueWithProperties). Since OpenCL 2.0.
    #[doc(alias = "clCreateCommandQueueWithProperties")]
    unsafe fn create_command_queue_with_properties(
        context: cl_context,
        device: cl_device_id,
        properties: *const cl_queue_properties,
    ) -> Result<cl_command_queue> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clCreatePipe`](type@clCreatePipe). Since OpenCL 2.0.
    #[doc(alias = "clCreatePipe")]
    unsafe fn create_pipe(
        context: cl_context,
        flags: MemFlags,
        pipe_packet_size: cl_uint,
        pipe_max_packets: cl_uint,
        properties: *const cl_pipe_properties,
    ) -> Result<cl_mem> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clGetPipeInfo`](type@clGetPipeInfo). Since OpenCL 2.0.
    #[doc(alias = "clGetPipeInfo")]
    unsafe fn get_pipe_info(
        pipe: cl_mem,
        param_name: PipeInfo,
    ) -> Result<Reply<PipeInfo>> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Mem(pipe)) }
    }

    /// [`clSVMAlloc`](type@clSVMAlloc). Since OpenCL 2.0.
    #[doc(alias = "clSVMAlloc")]
    unsafe fn svm_alloc(
        context: cl_context,
        flags: SvmMemFlags,
        size: usize,
        alignment: cl_uint,
    ) -> Result<*mut c_void> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clSVMFree`](type@clSVMFree). Since OpenCL 2.0.
    #[doc(alias = "clSVMFree")]
    unsafe fn svm_free(context: cl_context, svm_pointer: *mut c_void) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clEnqueueSVMFree`](type@clEnqueueSVMFree). Since OpenCL 2.0.
    #[doc(alias = "clEnqueueSVMFree")]
    unsafe fn enqueue_svm_free(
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
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueSVMMemcpy`](type@clEnqueueSVMMemcpy). Since OpenCL 2.0.
    #[doc(alias = "clEnqueueSVMMemcpy")]
    unsafe fn enqueue_svm_memcpy(
        command_queue: cl_command_queue,
        blocking_copy: cl_bool,
        dst_ptr: *mut c_void,
        src_ptr: *const c_void,
        size: usize,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueSVMMemFill`](type@clEnqueueSVMMemFill). Since OpenCL 2.0.
    #[doc(alias = "clEnqueueSVMMemFill")]
    unsafe fn enqueue_svm_mem_fill(
        command_queue: cl_command_queue,
        svm_ptr: *mut c_void,
        pattern: *const c_void,
        pattern_size: usize,
        size: usize,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueSVMMap`](type@clEnqueueSVMMap). Since OpenCL 2.0.
    #[doc(alias = "clEnqueueSVMMap")]
    unsafe fn enqueue_svm_map(
        command_queue: cl_command_queue,
        blocking_map: cl_bool,
        flags: MapFlags,
        svm_ptr: *mut c_void,
        size: usize,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clEnqueueSVMUnmap`](type@clEnqueueSVMUnmap). Since OpenCL 2.0.
    #[doc(alias = "clEnqueueSVMUnmap")]
    unsafe fn enqueue_svm_unmap(
        command_queue: cl_command_queue,
        svm_ptr: *mut c_void,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clCreateSamplerWithProperties`](type@clCreateSamplerWithProperties). Since OpenCL 2.0.
    #[doc(alias = "clCreateSamplerWithProperties")]
    unsafe fn create_sampler_with_properties(
        context: cl_context,
        sampler_properties: *const cl_sampler_properties,
    ) -> Result<cl_sampler> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clSetKernelArgSVMPointer`](type@clSetKernelArgSVMPointer). Since OpenCL 2.0.
    #[doc(alias = "clSetKernelArgSVMPointer")]
    unsafe fn set_kernel_arg_svm_pointer(
        kernel: cl_kernel,
        arg_index: cl_uint,
        arg_value: *const c_void,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Kernel(kernel)) }
    }

    /// [`clSetKernelExecInfo`](type@clSetKernelExecInfo). Since OpenCL 2.0.
    #[doc(alias = "clSetKernelExecInfo")]
    unsafe fn set_kernel_exec_info(
        kernel: cl_kernel,
        param_name: KernelExecInfo,
        param_value_size: usize,
        param_value: *const c_void,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Kernel(kernel)) }
    }

    /// [`clGetKernelSubGroupInfoKHR`](type@clGetKernelSubGroupInfoKHR). Needs `cl_khr_subgroups`. Deprecated by OpenCL 2.1.
    #[doc(alias = "clGetKernelSubGroupInfoKHR")]
    unsafe fn get_kernel_sub_group_info_khr(
        in_kernel: cl_kernel,
        in_device: cl_device_id,
        param_name: KernelSubGroupInfo,
        input_value_size: usize,
        input_value: *const c_void,
    ) -> Result<Reply<KernelSubGroupInfo>> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Kernel(in_kernel)) }
    }

    /// [`clCloneKernel`](type@clCloneKernel). Since OpenCL 2.1.
    #[doc(alias = "clCloneKernel")]
    unsafe fn clone_kernel(source_kernel: cl_kernel) -> Result<cl_kernel> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Kernel(source_kernel)) }
    }

    /// [`clCreateProgramWithIL`](type@clCreateProgramWithIL). Since OpenCL 2.1.
    #[doc(alias = "clCreateProgramWithIL")]
    unsafe fn create_program_with_il(
        context: cl_context,
        il: *const c_void,
        length: usize,
    ) -> Result<cl_program> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clEnqueueSVMMigrateMem`](type@clEnqueueSVMMigrateMem). Since OpenCL 2.1.
    #[doc(alias = "clEnqueueSVMMigrateMem")]
    unsafe fn enqueue_svm_migrate_mem(
        command_queue: cl_command_queue,
        num_svm_pointers: cl_uint,
        svm_pointers: *mut *const c_void,
        sizes: *const usize,
        flags: MemMigrationFlags,
        events: Events,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }

    /// [`clGetDeviceAndHostTimer`](type@clGetDeviceAndHostTimer). Since OpenCL 2.1.
    #[doc(alias = "clGetDeviceAndHostTimer")]
    unsafe fn get_device_and_host_timer(
        device: cl_device_id,
        device_timestamp: *mut cl_ulong,
        host_timestamp: *mut cl_ulong,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::DeviceId(device)) }
    }

    /// [`clGetHostTimer`](type@clGetHostTimer). Since OpenCL 2.1.
    #[doc(alias = "clGetHostTimer")]
    unsafe fn get_host_timer(
        device: cl_device_id,
        host_timestamp: *mut cl_ulong,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::DeviceId(device)) }
    }

    /// [`clGetKernelSubGroupInfo`](type@clGetKernelSubGroupInfo). Since OpenCL 2.1.
    #[doc(alias = "clGetKernelSubGroupInfo")]
    unsafe fn get_kernel_sub_group_info(
        kernel: cl_kernel,
        device: cl_device_id,
        param_name: KernelSubGroupInfo,
        input_value_size: usize,
        input_value: *const c_void,
    ) -> Result<Reply<KernelSubGroupInfo>> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Kernel(kernel)) }
    }

    /// [`clSetDefaultDeviceCommandQueue`](type@clSetDefaultDeviceCommandQueue). Since OpenCL 2.1.
    #[doc(alias = "clSetDefaultDeviceCommandQueue")]
    unsafe fn set_default_device_command_queue(
        context: cl_context,
        device: cl_device_id,
        command_queue: cl_command_queue,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clSetProgramReleaseCallback`](type@clSetProgramReleaseCallback). Since OpenCL 2.2. Deprecated by OpenCL 3.0.
    #[doc(alias = "clSetProgramReleaseCallback")]
    unsafe fn set_program_release_callback(
        program: cl_program,
        pfn_notify: Option<
            unsafe extern "system" fn(program: cl_program, user_data: *mut c_void),
        >,
        user_data: *mut c_void,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Program(program)) }
    }

    /// [`clSetProgramSpecializationConstant`](type@clSetProgramSpecializationConstant). Since OpenCL 2.2.
    #[doc(alias = "clSetProgramSpecializationConstant")]
    unsafe fn set_program_specialization_constant(
        program: cl_program,
        spec_id: cl_uint,
        spec_size: usize,
        spec_value: *const c_void,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Program(program)) }
    }

    /// [`clCreateBufferWithProperties`](type@clCreateBufferWithProperties). Since OpenCL 3.0.
    #[doc(alias = "clCreateBufferWithProperties")]
    unsafe fn create_buffer_with_properties(
        context: cl_context,
        properties: *const cl_mem_properties,
        flags: MemFlags,
        size: usize,
        host_ptr: *mut c_void,
    ) -> Result<cl_mem> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clCreateImageWithProperties`](type@clCreateImageWithProperties). Since OpenCL 3.0.
    #[doc(alias = "clCreateImageWithProperties")]
    unsafe fn create_image_with_properties(
        context: cl_context,
        properties: *const cl_mem_properties,
        flags: MemFlags,
        image_format: *const cl_image_format,
        image_desc: *const cl_image_desc,
        host_ptr: *mut c_void,
    ) -> Result<cl_mem> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clSetContextDestructorCallback`](type@clSetContextDestructorCallback). Since OpenCL 3.0.
    #[doc(alias = "clSetContextDestructorCallback")]
    unsafe fn set_context_destructor_callback(
        context: cl_context,
        pfn_notify: Option<
            unsafe extern "system" fn(context: cl_context, user_data: *mut c_void),
        >,
        user_data: *mut c_void,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::Context(context)) }
    }

    /// [`clGetKernelSuggestedLocalWorkSize`](type@clGetKernelSuggestedLocalWorkSize). Since OpenCL 3.1.
    #[doc(alias = "clGetKernelSuggestedLocalWorkSize")]
    unsafe fn get_kernel_suggested_local_work_size(
        command_queue: cl_command_queue,
        kernel: cl_kernel,
        work_dim: cl_uint,
        global_work_offset: *const usize,
        global_work_size: *const usize,
        suggested_local_work_size: *mut usize,
    ) -> Result<()> {
        unsafe { crate::driver::lacks::<Self, _>(Subject::CommandQueue(command_queue)) }
    }
}
