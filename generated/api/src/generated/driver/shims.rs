// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The C functions that call a driver's methods, and the table of them.

use core::ffi::*;
use crate::driver::{Driver, Events, Subject, status, value};
use crate::{sys::*, *};

/// The table of `D`, with every slot filled. No panic leaves any of its functions.
pub const fn dispatch<D: Driver>() -> cl_icd_dispatch {
    let mut table = cl_icd_dispatch::EMPTY;
    table.clGetPlatformIDs = Some(get_platform_ids::<D>);
    table.clGetPlatformInfo = Some(get_platform_info::<D>);
    table.clGetDeviceIDs = Some(get_device_ids::<D>);
    table.clGetDeviceInfo = Some(get_device_info::<D>);
    table.clCreateContext = Some(create_context::<D>);
    table.clCreateContextFromType = Some(create_context_from_type::<D>);
    table.clRetainContext = Some(retain_context::<D>);
    table.clReleaseContext = Some(release_context::<D>);
    table.clGetContextInfo = Some(get_context_info::<D>);
    table.clCreateCommandQueue = Some(create_command_queue::<D>);
    table.clRetainCommandQueue = Some(retain_command_queue::<D>);
    table.clReleaseCommandQueue = Some(release_command_queue::<D>);
    table.clGetCommandQueueInfo = Some(get_command_queue_info::<D>);
    table.clSetCommandQueueProperty = Some(set_command_queue_property::<D>);
    table.clCreateBuffer = Some(create_buffer::<D>);
    table.clCreateImage2D = Some(create_image_2d::<D>);
    table.clCreateImage3D = Some(create_image_3d::<D>);
    table.clRetainMemObject = Some(retain_mem_object::<D>);
    table.clReleaseMemObject = Some(release_mem_object::<D>);
    table.clGetSupportedImageFormats = Some(get_supported_image_formats::<D>);
    table.clGetMemObjectInfo = Some(get_mem_object_info::<D>);
    table.clGetImageInfo = Some(get_image_info::<D>);
    table.clCreateSampler = Some(create_sampler::<D>);
    table.clRetainSampler = Some(retain_sampler::<D>);
    table.clReleaseSampler = Some(release_sampler::<D>);
    table.clGetSamplerInfo = Some(get_sampler_info::<D>);
    table.clCreateProgramWithSource = Some(create_program_with_source::<D>);
    table.clCreateProgramWithBinary = Some(create_program_with_binary::<D>);
    table.clRetainProgram = Some(retain_program::<D>);
    table.clReleaseProgram = Some(release_program::<D>);
    table.clBuildProgram = Some(build_program::<D>);
    table.clUnloadCompiler = Some(unload_compiler::<D>);
    table.clGetProgramInfo = Some(get_program_info::<D>);
    table.clGetProgramBuildInfo = Some(get_program_build_info::<D>);
    table.clCreateKernel = Some(create_kernel::<D>);
    table.clCreateKernelsInProgram = Some(create_kernels_in_program::<D>);
    table.clRetainKernel = Some(retain_kernel::<D>);
    table.clReleaseKernel = Some(release_kernel::<D>);
    table.clSetKernelArg = Some(set_kernel_arg::<D>);
    table.clGetKernelInfo = Some(get_kernel_info::<D>);
    table.clGetKernelWorkGroupInfo = Some(get_kernel_work_group_info::<D>);
    table.clWaitForEvents = Some(wait_for_events::<D>);
    table.clGetEventInfo = Some(get_event_info::<D>);
    table.clRetainEvent = Some(retain_event::<D>);
    table.clReleaseEvent = Some(release_event::<D>);
    table.clGetEventProfilingInfo = Some(get_event_profiling_info::<D>);
    table.clFlush = Some(flush::<D>);
    table.clFinish = Some(finish::<D>);
    table.clEnqueueReadBuffer = Some(enqueue_read_buffer::<D>);
    table.clEnqueueWriteBuffer = Some(enqueue_write_buffer::<D>);
    table.clEnqueueCopyBuffer = Some(enqueue_copy_buffer::<D>);
    table.clEnqueueReadImage = Some(enqueue_read_image::<D>);
    table.clEnqueueWriteImage = Some(enqueue_write_image::<D>);
    table.clEnqueueCopyImage = Some(enqueue_copy_image::<D>);
    table.clEnqueueCopyImageToBuffer = Some(enqueue_copy_image_to_buffer::<D>);
    table.clEnqueueCopyBufferToImage = Some(enqueue_copy_buffer_to_image::<D>);
    table.clEnqueueMapBuffer = Some(enqueue_map_buffer::<D>);
    table.clEnqueueMapImage = Some(enqueue_map_image::<D>);
    table.clEnqueueUnmapMemObject = Some(enqueue_unmap_mem_object::<D>);
    table.clEnqueueNDRangeKernel = Some(enqueue_nd_range_kernel::<D>);
    table.clEnqueueTask = Some(enqueue_task::<D>);
    table.clEnqueueNativeKernel = Some(enqueue_native_kernel::<D>);
    table.clEnqueueMarker = Some(enqueue_marker::<D>);
    table.clEnqueueWaitForEvents = Some(enqueue_wait_for_events::<D>);
    table.clEnqueueBarrier = Some(enqueue_barrier::<D>);
    table.clGetExtensionFunctionAddress = Some(get_extension_function_address::<D>);
    table.clCreateFromGLBuffer = Some(create_from_gl_buffer::<D>);
    table.clCreateFromGLTexture2D = Some(create_from_gl_texture_2d::<D>);
    table.clCreateFromGLTexture3D = Some(create_from_gl_texture_3d::<D>);
    table.clCreateFromGLRenderbuffer = Some(create_from_gl_renderbuffer::<D>);
    table.clGetGLObjectInfo = Some(get_gl_object_info::<D>);
    table.clGetGLTextureInfo = Some(get_gl_texture_info::<D>);
    table.clEnqueueAcquireGLObjects = Some(enqueue_acquire_gl_objects::<D>);
    table.clEnqueueReleaseGLObjects = Some(enqueue_release_gl_objects::<D>);
    table.clGetGLContextInfoKHR = Some(get_gl_context_info_khr::<D>);
    table.clGetDeviceIDsFromD3D10KHR = Some(get_device_ids_from_d3d10_khr::<D>);
    table.clCreateFromD3D10BufferKHR = Some(create_from_d3d10_buffer_khr::<D>);
    table.clCreateFromD3D10Texture2DKHR = Some(create_from_d3d10_texture_2d_khr::<D>);
    table.clCreateFromD3D10Texture3DKHR = Some(create_from_d3d10_texture_3d_khr::<D>);
    table.clEnqueueAcquireD3D10ObjectsKHR = Some(enqueue_acquire_d3d10_objects_khr::<D>);
    table.clEnqueueReleaseD3D10ObjectsKHR = Some(enqueue_release_d3d10_objects_khr::<D>);
    table.clSetEventCallback = Some(set_event_callback::<D>);
    table.clCreateSubBuffer = Some(create_sub_buffer::<D>);
    table.clSetMemObjectDestructorCallback = Some(
        set_mem_object_destructor_callback::<D>,
    );
    table.clCreateUserEvent = Some(create_user_event::<D>);
    table.clSetUserEventStatus = Some(set_user_event_status::<D>);
    table.clEnqueueReadBufferRect = Some(enqueue_read_buffer_rect::<D>);
    table.clEnqueueWriteBufferRect = Some(enqueue_write_buffer_rect::<D>);
    table.clEnqueueCopyBufferRect = Some(enqueue_copy_buffer_rect::<D>);
    table.clCreateSubDevicesEXT = Some(create_sub_devices_ext::<D>);
    table.clRetainDeviceEXT = Some(retain_device_ext::<D>);
    table.clReleaseDeviceEXT = Some(release_device_ext::<D>);
    table.clCreateEventFromGLsyncKHR = Some(create_event_from_glsync_khr::<D>);
    table.clCreateSubDevices = Some(create_sub_devices::<D>);
    table.clRetainDevice = Some(retain_device::<D>);
    table.clReleaseDevice = Some(release_device::<D>);
    table.clCreateImage = Some(create_image::<D>);
    table.clCreateProgramWithBuiltInKernels = Some(
        create_program_with_built_in_kernels::<D>,
    );
    table.clCompileProgram = Some(compile_program::<D>);
    table.clLinkProgram = Some(link_program::<D>);
    table.clUnloadPlatformCompiler = Some(unload_platform_compiler::<D>);
    table.clGetKernelArgInfo = Some(get_kernel_arg_info::<D>);
    table.clEnqueueFillBuffer = Some(enqueue_fill_buffer::<D>);
    table.clEnqueueFillImage = Some(enqueue_fill_image::<D>);
    table.clEnqueueMigrateMemObjects = Some(enqueue_migrate_mem_objects::<D>);
    table.clEnqueueMarkerWithWaitList = Some(enqueue_marker_with_wait_list::<D>);
    table.clEnqueueBarrierWithWaitList = Some(enqueue_barrier_with_wait_list::<D>);
    table.clGetExtensionFunctionAddressForPlatform = Some(
        get_extension_function_address_for_platform::<D>,
    );
    table.clCreateFromGLTexture = Some(create_from_gl_texture::<D>);
    table.clGetDeviceIDsFromD3D11KHR = Some(get_device_ids_from_d3d11_khr::<D>);
    table.clCreateFromD3D11BufferKHR = Some(create_from_d3d11_buffer_khr::<D>);
    table.clCreateFromD3D11Texture2DKHR = Some(create_from_d3d11_texture_2d_khr::<D>);
    table.clCreateFromD3D11Texture3DKHR = Some(create_from_d3d11_texture_3d_khr::<D>);
    table.clCreateFromDX9MediaSurfaceKHR = Some(create_from_dx9_media_surface_khr::<D>);
    table.clEnqueueAcquireD3D11ObjectsKHR = Some(enqueue_acquire_d3d11_objects_khr::<D>);
    table.clEnqueueReleaseD3D11ObjectsKHR = Some(enqueue_release_d3d11_objects_khr::<D>);
    table.clGetDeviceIDsFromDX9MediaAdapterKHR = Some(
        get_device_ids_from_dx9_media_adapter_khr::<D>,
    );
    table.clEnqueueAcquireDX9MediaSurfacesKHR = Some(
        enqueue_acquire_dx9_media_surfaces_khr::<D>,
    );
    table.clEnqueueReleaseDX9MediaSurfacesKHR = Some(
        enqueue_release_dx9_media_surfaces_khr::<D>,
    );
    table.clCreateFromEGLImageKHR = Some(create_from_egl_image_khr::<D>);
    table.clEnqueueAcquireEGLObjectsKHR = Some(enqueue_acquire_egl_objects_khr::<D>);
    table.clEnqueueReleaseEGLObjectsKHR = Some(enqueue_release_egl_objects_khr::<D>);
    table.clCreateEventFromEGLSyncKHR = Some(create_event_from_egl_sync_khr::<D>);
    table.clCreateCommandQueueWithProperties = Some(
        create_command_queue_with_properties::<D>,
    );
    table.clCreatePipe = Some(create_pipe::<D>);
    table.clGetPipeInfo = Some(get_pipe_info::<D>);
    table.clSVMAlloc = Some(svm_alloc::<D>);
    table.clSVMFree = Some(svm_free::<D>);
    table.clEnqueueSVMFree = Some(enqueue_svm_free::<D>);
    table.clEnqueueSVMMemcpy = Some(enqueue_svm_memcpy::<D>);
    table.clEnqueueSVMMemFill = Some(enqueue_svm_mem_fill::<D>);
    table.clEnqueueSVMMap = Some(enqueue_svm_map::<D>);
    table.clEnqueueSVMUnmap = Some(enqueue_svm_unmap::<D>);
    table.clCreateSamplerWithProperties = Some(create_sampler_with_properties::<D>);
    table.clSetKernelArgSVMPointer = Some(set_kernel_arg_svm_pointer::<D>);
    table.clSetKernelExecInfo = Some(set_kernel_exec_info::<D>);
    table.clGetKernelSubGroupInfoKHR = Some(get_kernel_sub_group_info_khr::<D>);
    table.clCloneKernel = Some(clone_kernel::<D>);
    table.clCreateProgramWithIL = Some(create_program_with_il::<D>);
    table.clEnqueueSVMMigrateMem = Some(enqueue_svm_migrate_mem::<D>);
    table.clGetDeviceAndHostTimer = Some(get_device_and_host_timer::<D>);
    table.clGetHostTimer = Some(get_host_timer::<D>);
    table.clGetKernelSubGroupInfo = Some(get_kernel_sub_group_info::<D>);
    table.clSetDefaultDeviceCommandQueue = Some(set_default_device_command_queue::<D>);
    table.clSetProgramReleaseCallback = Some(set_program_release_callback::<D>);
    table.clSetProgramSpecializationConstant = Some(
        set_program_specialization_constant::<D>,
    );
    table.clCreateBufferWithProperties = Some(create_buffer_with_properties::<D>);
    table.clCreateImageWithProperties = Some(create_image_with_properties::<D>);
    table.clSetContextDestructorCallback = Some(set_context_destructor_callback::<D>);
    table.clGetKernelSuggestedLocalWorkSize = Some(
        get_kernel_suggested_local_work_size::<D>,
    );
    table
}

unsafe extern "system" fn get_platform_ids<D: Driver>(
    num_entries: cl_uint,
    platforms: *mut cl_platform_id,
    num_platforms: *mut cl_uint,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clGetPlatformIDs",
            Subject::None,
            || D::get_platform_ids(num_entries, platforms, num_platforms),
        )
    }
}

unsafe extern "system" fn get_platform_info<D: Driver>(
    platform: cl_platform_id,
    param_name: cl_platform_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clGetPlatformInfo",
            Subject::PlatformId(platform),
            || {
                D::get_platform_info(platform, PlatformInfo(param_name))?
                    .write(param_value_size, param_value, param_value_size_ret)
            },
        )
    }
}

unsafe extern "system" fn get_device_ids<D: Driver>(
    platform: cl_platform_id,
    device_type: cl_device_type,
    num_entries: cl_uint,
    devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clGetDeviceIDs",
            Subject::PlatformId(platform),
            || D::get_device_ids(
                platform,
                DeviceType(device_type),
                num_entries,
                devices,
                num_devices,
            ),
        )
    }
}

unsafe extern "system" fn get_device_info<D: Driver>(
    device: cl_device_id,
    param_name: cl_device_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clGetDeviceInfo",
            Subject::DeviceId(device),
            || {
                D::get_device_info(device, DeviceInfo(param_name))?
                    .write(param_value_size, param_value, param_value_size_ret)
            },
        )
    }
}

unsafe extern "system" fn create_context<D: Driver>(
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
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateContext",
            Subject::None,
            errcode_ret,
            || D::create_context(properties, num_devices, devices, pfn_notify, user_data),
        )
    }
}

unsafe extern "system" fn create_context_from_type<D: Driver>(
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
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateContextFromType",
            Subject::None,
            errcode_ret,
            || D::create_context_from_type(
                properties,
                DeviceType(device_type),
                pfn_notify,
                user_data,
            ),
        )
    }
}

unsafe extern "system" fn retain_context<D: Driver>(context: cl_context) -> cl_int {
    unsafe {
        status::<
            D,
        >("clRetainContext", Subject::Context(context), || D::retain_context(context))
    }
}

unsafe extern "system" fn release_context<D: Driver>(context: cl_context) -> cl_int {
    unsafe {
        status::<
            D,
        >("clReleaseContext", Subject::Context(context), || D::release_context(context))
    }
}

unsafe extern "system" fn get_context_info<D: Driver>(
    context: cl_context,
    param_name: cl_context_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clGetContextInfo",
            Subject::Context(context),
            || {
                D::get_context_info(context, ContextInfo(param_name))?
                    .write(param_value_size, param_value, param_value_size_ret)
            },
        )
    }
}

unsafe extern "system" fn create_command_queue<D: Driver>(
    context: cl_context,
    device: cl_device_id,
    properties: cl_command_queue_properties,
    errcode_ret: *mut cl_int,
) -> cl_command_queue {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateCommandQueue",
            Subject::Context(context),
            errcode_ret,
            || D::create_command_queue(
                context,
                device,
                CommandQueueProperties(properties),
            ),
        )
    }
}

unsafe extern "system" fn retain_command_queue<D: Driver>(
    command_queue: cl_command_queue,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clRetainCommandQueue",
            Subject::CommandQueue(command_queue),
            || D::retain_command_queue(command_queue),
        )
    }
}

unsafe extern "system" fn release_command_queue<D: Driver>(
    command_queue: cl_command_queue,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clReleaseCommandQueue",
            Subject::CommandQueue(command_queue),
            || D::release_command_queue(command_queue),
        )
    }
}

unsafe extern "system" fn get_command_queue_info<D: Driver>(
    command_queue: cl_command_queue,
    param_name: cl_command_queue_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clGetCommandQueueInfo",
            Subject::CommandQueue(command_queue),
            || {
                D::get_command_queue_info(command_queue, CommandQueueInfo(param_name))?
                    .write(param_value_size, param_value, param_value_size_ret)
            },
        )
    }
}

unsafe extern "system" fn set_command_queue_property<D: Driver>(
    command_queue: cl_command_queue,
    properties: cl_command_queue_properties,
    enable: cl_bool,
    old_properties: *mut cl_command_queue_properties,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clSetCommandQueueProperty",
            Subject::CommandQueue(command_queue),
            || D::set_command_queue_property(
                command_queue,
                CommandQueueProperties(properties),
                enable,
                old_properties,
            ),
        )
    }
}

unsafe extern "system" fn create_buffer<D: Driver>(
    context: cl_context,
    flags: cl_mem_flags,
    size: usize,
    host_ptr: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateBuffer",
            Subject::Context(context),
            errcode_ret,
            || D::create_buffer(context, MemFlags(flags), size, host_ptr),
        )
    }
}

unsafe extern "system" fn create_image_2d<D: Driver>(
    context: cl_context,
    flags: cl_mem_flags,
    image_format: *const cl_image_format,
    image_width: usize,
    image_height: usize,
    image_row_pitch: usize,
    host_ptr: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateImage2D",
            Subject::Context(context),
            errcode_ret,
            || D::create_image_2d(
                context,
                MemFlags(flags),
                image_format,
                image_width,
                image_height,
                image_row_pitch,
                host_ptr,
            ),
        )
    }
}

unsafe extern "system" fn create_image_3d<D: Driver>(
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
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateImage3D",
            Subject::Context(context),
            errcode_ret,
            || D::create_image_3d(
                context,
                MemFlags(flags),
                image_format,
                image_width,
                image_height,
                image_depth,
                image_row_pitch,
                image_slice_pitch,
                host_ptr,
            ),
        )
    }
}

unsafe extern "system" fn retain_mem_object<D: Driver>(memobj: cl_mem) -> cl_int {
    unsafe {
        status::<
            D,
        >("clRetainMemObject", Subject::Mem(memobj), || D::retain_mem_object(memobj))
    }
}

unsafe extern "system" fn release_mem_object<D: Driver>(memobj: cl_mem) -> cl_int {
    unsafe {
        status::<
            D,
        >("clReleaseMemObject", Subject::Mem(memobj), || D::release_mem_object(memobj))
    }
}

unsafe extern "system" fn get_supported_image_formats<D: Driver>(
    context: cl_context,
    flags: cl_mem_flags,
    image_type: cl_mem_object_type,
    num_entries: cl_uint,
    image_formats: *mut cl_image_format,
    num_image_formats: *mut cl_uint,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clGetSupportedImageFormats",
            Subject::Context(context),
            || D::get_supported_image_formats(
                context,
                MemFlags(flags),
                MemObjectType(image_type),
                num_entries,
                image_formats,
                num_image_formats,
            ),
        )
    }
}

unsafe extern "system" fn get_mem_object_info<D: Driver>(
    memobj: cl_mem,
    param_name: cl_mem_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clGetMemObjectInfo",
            Subject::Mem(memobj),
            || {
                D::get_mem_object_info(memobj, MemInfo(param_name))?
                    .write(param_value_size, param_value, param_value_size_ret)
            },
        )
    }
}

unsafe extern "system" fn get_image_info<D: Driver>(
    image: cl_mem,
    param_name: cl_image_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clGetImageInfo",
            Subject::Mem(image),
            || {
                D::get_image_info(image, ImageInfo(param_name))?
                    .write(param_value_size, param_value, param_value_size_ret)
            },
        )
    }
}

unsafe extern "system" fn create_sampler<D: Driver>(
    context: cl_context,
    normalized_coords: cl_bool,
    addressing_mode: cl_addressing_mode,
    filter_mode: cl_filter_mode,
    errcode_ret: *mut cl_int,
) -> cl_sampler {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateSampler",
            Subject::Context(context),
            errcode_ret,
            || D::create_sampler(
                context,
                normalized_coords,
                AddressingMode(addressing_mode),
                FilterMode(filter_mode),
            ),
        )
    }
}

unsafe extern "system" fn retain_sampler<D: Driver>(sampler: cl_sampler) -> cl_int {
    unsafe {
        status::<
            D,
        >("clRetainSampler", Subject::Sampler(sampler), || D::retain_sampler(sampler))
    }
}

unsafe extern "system" fn release_sampler<D: Driver>(sampler: cl_sampler) -> cl_int {
    unsafe {
        status::<
            D,
        >("clReleaseSampler", Subject::Sampler(sampler), || D::release_sampler(sampler))
    }
}

unsafe extern "system" fn get_sampler_info<D: Driver>(
    sampler: cl_sampler,
    param_name: cl_sampler_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clGetSamplerInfo",
            Subject::Sampler(sampler),
            || {
                D::get_sampler_info(sampler, SamplerInfo(param_name))?
                    .write(param_value_size, param_value, param_value_size_ret)
            },
        )
    }
}

unsafe extern "system" fn create_program_with_source<D: Driver>(
    context: cl_context,
    count: cl_uint,
    strings: *mut *const c_char,
    lengths: *const usize,
    errcode_ret: *mut cl_int,
) -> cl_program {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateProgramWithSource",
            Subject::Context(context),
            errcode_ret,
            || D::create_program_with_source(context, count, strings, lengths),
        )
    }
}

unsafe extern "system" fn create_program_with_binary<D: Driver>(
    context: cl_context,
    num_devices: cl_uint,
    device_list: *const cl_device_id,
    lengths: *const usize,
    binaries: *mut *const u8,
    binary_status: *mut cl_int,
    errcode_ret: *mut cl_int,
) -> cl_program {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateProgramWithBinary",
            Subject::Context(context),
            errcode_ret,
            || D::create_program_with_binary(
                context,
                num_devices,
                device_list,
                lengths,
                binaries,
                binary_status,
            ),
        )
    }
}

unsafe extern "system" fn retain_program<D: Driver>(program: cl_program) -> cl_int {
    unsafe {
        status::<
            D,
        >("clRetainProgram", Subject::Program(program), || D::retain_program(program))
    }
}

unsafe extern "system" fn release_program<D: Driver>(program: cl_program) -> cl_int {
    unsafe {
        status::<
            D,
        >("clReleaseProgram", Subject::Program(program), || D::release_program(program))
    }
}

unsafe extern "system" fn build_program<D: Driver>(
    program: cl_program,
    num_devices: cl_uint,
    device_list: *const cl_device_id,
    options: *const c_char,
    pfn_notify: Option<
        unsafe extern "system" fn(program: cl_program, user_data: *mut c_void),
    >,
    user_data: *mut c_void,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clBuildProgram",
            Subject::Program(program),
            || D::build_program(
                program,
                num_devices,
                device_list,
                options,
                pfn_notify,
                user_data,
            ),
        )
    }
}

unsafe extern "system" fn unload_compiler<D: Driver>() -> cl_int {
    unsafe { status::<D>("clUnloadCompiler", Subject::None, || D::unload_compiler()) }
}

unsafe extern "system" fn get_program_info<D: Driver>(
    program: cl_program,
    param_name: cl_program_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clGetProgramInfo",
            Subject::Program(program),
            || {
                D::get_program_info(program, ProgramInfo(param_name))?
                    .write(param_value_size, param_value, param_value_size_ret)
            },
        )
    }
}

unsafe extern "system" fn get_program_build_info<D: Driver>(
    program: cl_program,
    device: cl_device_id,
    param_name: cl_program_build_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clGetProgramBuildInfo",
            Subject::Program(program),
            || {
                D::get_program_build_info(program, device, ProgramBuildInfo(param_name))?
                    .write(param_value_size, param_value, param_value_size_ret)
            },
        )
    }
}

unsafe extern "system" fn create_kernel<D: Driver>(
    program: cl_program,
    kernel_name: *const c_char,
    errcode_ret: *mut cl_int,
) -> cl_kernel {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateKernel",
            Subject::Program(program),
            errcode_ret,
            || D::create_kernel(program, kernel_name),
        )
    }
}

unsafe extern "system" fn create_kernels_in_program<D: Driver>(
    program: cl_program,
    num_kernels: cl_uint,
    kernels: *mut cl_kernel,
    num_kernels_ret: *mut cl_uint,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clCreateKernelsInProgram",
            Subject::Program(program),
            || D::create_kernels_in_program(
                program,
                num_kernels,
                kernels,
                num_kernels_ret,
            ),
        )
    }
}

unsafe extern "system" fn retain_kernel<D: Driver>(kernel: cl_kernel) -> cl_int {
    unsafe {
        status::<
            D,
        >("clRetainKernel", Subject::Kernel(kernel), || D::retain_kernel(kernel))
    }
}

unsafe extern "system" fn release_kernel<D: Driver>(kernel: cl_kernel) -> cl_int {
    unsafe {
        status::<
            D,
        >("clReleaseKernel", Subject::Kernel(kernel), || D::release_kernel(kernel))
    }
}

unsafe extern "system" fn set_kernel_arg<D: Driver>(
    kernel: cl_kernel,
    arg_index: cl_uint,
    arg_size: usize,
    arg_value: *const c_void,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clSetKernelArg",
            Subject::Kernel(kernel),
            || D::set_kernel_arg(kernel, arg_index, arg_size, arg_value),
        )
    }
}

unsafe extern "system" fn get_kernel_info<D: Driver>(
    kernel: cl_kernel,
    param_name: cl_kernel_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clGetKernelInfo",
            Subject::Kernel(kernel),
            || {
                D::get_kernel_info(kernel, KernelInfo(param_name))?
                    .write(param_value_size, param_value, param_value_size_ret)
            },
        )
    }
}

unsafe extern "system" fn get_kernel_work_group_info<D: Driver>(
    kernel: cl_kernel,
    device: cl_device_id,
    param_name: cl_kernel_work_group_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clGetKernelWorkGroupInfo",
            Subject::Kernel(kernel),
            || {
                D::get_kernel_work_group_info(
                        kernel,
                        device,
                        KernelWorkGroupInfo(param_name),
                    )?
                    .write(param_value_size, param_value, param_value_size_ret)
            },
        )
    }
}

unsafe extern "system" fn wait_for_events<D: Driver>(
    num_events: cl_uint,
    event_list: *const cl_event,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clWaitForEvents",
            Subject::None,
            || D::wait_for_events(num_events, event_list),
        )
    }
}

unsafe extern "system" fn get_event_info<D: Driver>(
    event: cl_event,
    param_name: cl_event_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clGetEventInfo",
            Subject::Event(event),
            || {
                D::get_event_info(event, EventInfo(param_name))?
                    .write(param_value_size, param_value, param_value_size_ret)
            },
        )
    }
}

unsafe extern "system" fn retain_event<D: Driver>(event: cl_event) -> cl_int {
    unsafe {
        status::<D>("clRetainEvent", Subject::Event(event), || D::retain_event(event))
    }
}

unsafe extern "system" fn release_event<D: Driver>(event: cl_event) -> cl_int {
    unsafe {
        status::<D>("clReleaseEvent", Subject::Event(event), || D::release_event(event))
    }
}

unsafe extern "system" fn get_event_profiling_info<D: Driver>(
    event: cl_event,
    param_name: cl_profiling_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clGetEventProfilingInfo",
            Subject::Event(event),
            || {
                D::get_event_profiling_info(event, ProfilingInfo(param_name))?
                    .write(param_value_size, param_value, param_value_size_ret)
            },
        )
    }
}

unsafe extern "system" fn flush<D: Driver>(command_queue: cl_command_queue) -> cl_int {
    unsafe {
        status::<
            D,
        >("clFlush", Subject::CommandQueue(command_queue), || D::flush(command_queue))
    }
}

unsafe extern "system" fn finish<D: Driver>(command_queue: cl_command_queue) -> cl_int {
    unsafe {
        status::<
            D,
        >("clFinish", Subject::CommandQueue(command_queue), || D::finish(command_queue))
    }
}

unsafe extern "system" fn enqueue_read_buffer<D: Driver>(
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
    unsafe {
        status::<
            D,
        >(
            "clEnqueueReadBuffer",
            Subject::CommandQueue(command_queue),
            || D::enqueue_read_buffer(
                command_queue,
                buffer,
                blocking_read,
                offset,
                size,
                ptr,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn enqueue_write_buffer<D: Driver>(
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
    unsafe {
        status::<
            D,
        >(
            "clEnqueueWriteBuffer",
            Subject::CommandQueue(command_queue),
            || D::enqueue_write_buffer(
                command_queue,
                buffer,
                blocking_write,
                offset,
                size,
                ptr,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn enqueue_copy_buffer<D: Driver>(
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
    unsafe {
        status::<
            D,
        >(
            "clEnqueueCopyBuffer",
            Subject::CommandQueue(command_queue),
            || D::enqueue_copy_buffer(
                command_queue,
                src_buffer,
                dst_buffer,
                src_offset,
                dst_offset,
                size,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn enqueue_read_image<D: Driver>(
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
    unsafe {
        status::<
            D,
        >(
            "clEnqueueReadImage",
            Subject::CommandQueue(command_queue),
            || D::enqueue_read_image(
                command_queue,
                image,
                blocking_read,
                origin,
                region,
                row_pitch,
                slice_pitch,
                ptr,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn enqueue_write_image<D: Driver>(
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
    unsafe {
        status::<
            D,
        >(
            "clEnqueueWriteImage",
            Subject::CommandQueue(command_queue),
            || D::enqueue_write_image(
                command_queue,
                image,
                blocking_write,
                origin,
                region,
                input_row_pitch,
                input_slice_pitch,
                ptr,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn enqueue_copy_image<D: Driver>(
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
    unsafe {
        status::<
            D,
        >(
            "clEnqueueCopyImage",
            Subject::CommandQueue(command_queue),
            || D::enqueue_copy_image(
                command_queue,
                src_image,
                dst_image,
                src_origin,
                dst_origin,
                region,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn enqueue_copy_image_to_buffer<D: Driver>(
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
    unsafe {
        status::<
            D,
        >(
            "clEnqueueCopyImageToBuffer",
            Subject::CommandQueue(command_queue),
            || D::enqueue_copy_image_to_buffer(
                command_queue,
                src_image,
                dst_buffer,
                src_origin,
                region,
                dst_offset,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn enqueue_copy_buffer_to_image<D: Driver>(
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
    unsafe {
        status::<
            D,
        >(
            "clEnqueueCopyBufferToImage",
            Subject::CommandQueue(command_queue),
            || D::enqueue_copy_buffer_to_image(
                command_queue,
                src_buffer,
                dst_image,
                src_offset,
                dst_origin,
                region,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn enqueue_map_buffer<D: Driver>(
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
    unsafe {
        value::<
            D,
            _,
        >(
            "clEnqueueMapBuffer",
            Subject::CommandQueue(command_queue),
            errcode_ret,
            || D::enqueue_map_buffer(
                command_queue,
                buffer,
                blocking_map,
                MapFlags(map_flags),
                offset,
                size,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn enqueue_map_image<D: Driver>(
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
    unsafe {
        value::<
            D,
            _,
        >(
            "clEnqueueMapImage",
            Subject::CommandQueue(command_queue),
            errcode_ret,
            || D::enqueue_map_image(
                command_queue,
                image,
                blocking_map,
                MapFlags(map_flags),
                origin,
                region,
                image_row_pitch,
                image_slice_pitch,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn enqueue_unmap_mem_object<D: Driver>(
    command_queue: cl_command_queue,
    memobj: cl_mem,
    mapped_ptr: *mut c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clEnqueueUnmapMemObject",
            Subject::CommandQueue(command_queue),
            || D::enqueue_unmap_mem_object(
                command_queue,
                memobj,
                mapped_ptr,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn enqueue_nd_range_kernel<D: Driver>(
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
    unsafe {
        status::<
            D,
        >(
            "clEnqueueNDRangeKernel",
            Subject::CommandQueue(command_queue),
            || D::enqueue_nd_range_kernel(
                command_queue,
                kernel,
                work_dim,
                global_work_offset,
                global_work_size,
                local_work_size,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn enqueue_task<D: Driver>(
    command_queue: cl_command_queue,
    kernel: cl_kernel,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clEnqueueTask",
            Subject::CommandQueue(command_queue),
            || D::enqueue_task(
                command_queue,
                kernel,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn enqueue_native_kernel<D: Driver>(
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
    unsafe {
        status::<
            D,
        >(
            "clEnqueueNativeKernel",
            Subject::CommandQueue(command_queue),
            || D::enqueue_native_kernel(
                command_queue,
                user_func,
                args,
                cb_args,
                num_mem_objects,
                mem_list,
                args_mem_loc,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn enqueue_marker<D: Driver>(
    command_queue: cl_command_queue,
    event: *mut cl_event,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clEnqueueMarker",
            Subject::CommandQueue(command_queue),
            || D::enqueue_marker(command_queue, event),
        )
    }
}

unsafe extern "system" fn enqueue_wait_for_events<D: Driver>(
    command_queue: cl_command_queue,
    num_events: cl_uint,
    event_list: *const cl_event,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clEnqueueWaitForEvents",
            Subject::CommandQueue(command_queue),
            || D::enqueue_wait_for_events(command_queue, num_events, event_list),
        )
    }
}

unsafe extern "system" fn enqueue_barrier<D: Driver>(
    command_queue: cl_command_queue,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clEnqueueBarrier",
            Subject::CommandQueue(command_queue),
            || D::enqueue_barrier(command_queue),
        )
    }
}

unsafe extern "system" fn get_extension_function_address<D: Driver>(
    func_name: *const c_char,
) -> *mut c_void {
    unsafe {
        value::<
            D,
            _,
        >(
            "clGetExtensionFunctionAddress",
            Subject::None,
            core::ptr::null_mut(),
            || D::get_extension_function_address(func_name),
        )
    }
}

unsafe extern "system" fn create_from_gl_buffer<D: Driver>(
    context: cl_context,
    flags: cl_mem_flags,
    bufobj: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateFromGLBuffer",
            Subject::Context(context),
            errcode_ret,
            || D::create_from_gl_buffer(context, MemFlags(flags), bufobj),
        )
    }
}

unsafe extern "system" fn create_from_gl_texture_2d<D: Driver>(
    context: cl_context,
    flags: cl_mem_flags,
    target: cl_GLenum,
    miplevel: cl_GLint,
    texture: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateFromGLTexture2D",
            Subject::Context(context),
            errcode_ret,
            || D::create_from_gl_texture_2d(
                context,
                MemFlags(flags),
                target,
                miplevel,
                texture,
            ),
        )
    }
}

unsafe extern "system" fn create_from_gl_texture_3d<D: Driver>(
    context: cl_context,
    flags: cl_mem_flags,
    target: cl_GLenum,
    miplevel: cl_GLint,
    texture: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateFromGLTexture3D",
            Subject::Context(context),
            errcode_ret,
            || D::create_from_gl_texture_3d(
                context,
                MemFlags(flags),
                target,
                miplevel,
                texture,
            ),
        )
    }
}

unsafe extern "system" fn create_from_gl_renderbuffer<D: Driver>(
    context: cl_context,
    flags: cl_mem_flags,
    renderbuffer: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateFromGLRenderbuffer",
            Subject::Context(context),
            errcode_ret,
            || D::create_from_gl_renderbuffer(context, MemFlags(flags), renderbuffer),
        )
    }
}

unsafe extern "system" fn get_gl_object_info<D: Driver>(
    memobj: cl_mem,
    gl_object_type: *mut cl_gl_object_type,
    gl_object_name: *mut cl_GLuint,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clGetGLObjectInfo",
            Subject::Mem(memobj),
            || D::get_gl_object_info(memobj, gl_object_type, gl_object_name),
        )
    }
}

unsafe extern "system" fn get_gl_texture_info<D: Driver>(
    memobj: cl_mem,
    param_name: cl_gl_texture_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clGetGLTextureInfo",
            Subject::Mem(memobj),
            || {
                D::get_gl_texture_info(memobj, GlTextureInfo(param_name))?
                    .write(param_value_size, param_value, param_value_size_ret)
            },
        )
    }
}

unsafe extern "system" fn enqueue_acquire_gl_objects<D: Driver>(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clEnqueueAcquireGLObjects",
            Subject::CommandQueue(command_queue),
            || D::enqueue_acquire_gl_objects(
                command_queue,
                num_objects,
                mem_objects,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn enqueue_release_gl_objects<D: Driver>(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clEnqueueReleaseGLObjects",
            Subject::CommandQueue(command_queue),
            || D::enqueue_release_gl_objects(
                command_queue,
                num_objects,
                mem_objects,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn get_gl_context_info_khr<D: Driver>(
    properties: *const cl_context_properties,
    param_name: cl_gl_context_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clGetGLContextInfoKHR",
            Subject::None,
            || {
                D::get_gl_context_info_khr(properties, GlContextInfo(param_name))?
                    .write(param_value_size, param_value, param_value_size_ret)
            },
        )
    }
}

unsafe extern "system" fn get_device_ids_from_d3d10_khr<D: Driver>(
    platform: cl_platform_id,
    d3d_device_source: cl_d3d10_device_source_khr,
    d3d_object: *mut c_void,
    d3d_device_set: cl_d3d10_device_set_khr,
    num_entries: cl_uint,
    devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clGetDeviceIDsFromD3D10KHR",
            Subject::PlatformId(platform),
            || D::get_device_ids_from_d3d10_khr(
                platform,
                D3d10DeviceSourceKhr(d3d_device_source),
                d3d_object,
                D3d10DeviceSetKhr(d3d_device_set),
                num_entries,
                devices,
                num_devices,
            ),
        )
    }
}

unsafe extern "system" fn create_from_d3d10_buffer_khr<D: Driver>(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut ID3D10Buffer,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateFromD3D10BufferKHR",
            Subject::Context(context),
            errcode_ret,
            || D::create_from_d3d10_buffer_khr(context, MemFlags(flags), resource),
        )
    }
}

unsafe extern "system" fn create_from_d3d10_texture_2d_khr<D: Driver>(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut ID3D10Texture2D,
    subresource: UINT,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateFromD3D10Texture2DKHR",
            Subject::Context(context),
            errcode_ret,
            || D::create_from_d3d10_texture_2d_khr(
                context,
                MemFlags(flags),
                resource,
                subresource,
            ),
        )
    }
}

unsafe extern "system" fn create_from_d3d10_texture_3d_khr<D: Driver>(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut ID3D10Texture3D,
    subresource: UINT,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateFromD3D10Texture3DKHR",
            Subject::Context(context),
            errcode_ret,
            || D::create_from_d3d10_texture_3d_khr(
                context,
                MemFlags(flags),
                resource,
                subresource,
            ),
        )
    }
}

unsafe extern "system" fn enqueue_acquire_d3d10_objects_khr<D: Driver>(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clEnqueueAcquireD3D10ObjectsKHR",
            Subject::CommandQueue(command_queue),
            || D::enqueue_acquire_d3d10_objects_khr(
                command_queue,
                num_objects,
                mem_objects,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn enqueue_release_d3d10_objects_khr<D: Driver>(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clEnqueueReleaseD3D10ObjectsKHR",
            Subject::CommandQueue(command_queue),
            || D::enqueue_release_d3d10_objects_khr(
                command_queue,
                num_objects,
                mem_objects,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn set_event_callback<D: Driver>(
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
    unsafe {
        status::<
            D,
        >(
            "clSetEventCallback",
            Subject::Event(event),
            || D::set_event_callback(
                event,
                command_exec_callback_type,
                pfn_notify,
                user_data,
            ),
        )
    }
}

unsafe extern "system" fn create_sub_buffer<D: Driver>(
    buffer: cl_mem,
    flags: cl_mem_flags,
    buffer_create_type: cl_buffer_create_type,
    buffer_create_info: *const c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateSubBuffer",
            Subject::Mem(buffer),
            errcode_ret,
            || D::create_sub_buffer(
                buffer,
                MemFlags(flags),
                BufferCreateType(buffer_create_type),
                buffer_create_info,
            ),
        )
    }
}

unsafe extern "system" fn set_mem_object_destructor_callback<D: Driver>(
    memobj: cl_mem,
    pfn_notify: Option<
        unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void),
    >,
    user_data: *mut c_void,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clSetMemObjectDestructorCallback",
            Subject::Mem(memobj),
            || D::set_mem_object_destructor_callback(memobj, pfn_notify, user_data),
        )
    }
}

unsafe extern "system" fn create_user_event<D: Driver>(
    context: cl_context,
    errcode_ret: *mut cl_int,
) -> cl_event {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateUserEvent",
            Subject::Context(context),
            errcode_ret,
            || D::create_user_event(context),
        )
    }
}

unsafe extern "system" fn set_user_event_status<D: Driver>(
    event: cl_event,
    execution_status: cl_int,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clSetUserEventStatus",
            Subject::Event(event),
            || D::set_user_event_status(event, execution_status),
        )
    }
}

unsafe extern "system" fn enqueue_read_buffer_rect<D: Driver>(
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
    unsafe {
        status::<
            D,
        >(
            "clEnqueueReadBufferRect",
            Subject::CommandQueue(command_queue),
            || D::enqueue_read_buffer_rect(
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
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn enqueue_write_buffer_rect<D: Driver>(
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
    unsafe {
        status::<
            D,
        >(
            "clEnqueueWriteBufferRect",
            Subject::CommandQueue(command_queue),
            || D::enqueue_write_buffer_rect(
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
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn enqueue_copy_buffer_rect<D: Driver>(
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
    unsafe {
        status::<
            D,
        >(
            "clEnqueueCopyBufferRect",
            Subject::CommandQueue(command_queue),
            || D::enqueue_copy_buffer_rect(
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
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn create_sub_devices_ext<D: Driver>(
    in_device: cl_device_id,
    properties: *const cl_device_partition_property_ext,
    num_entries: cl_uint,
    out_devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clCreateSubDevicesEXT",
            Subject::DeviceId(in_device),
            || D::create_sub_devices_ext(
                in_device,
                properties,
                num_entries,
                out_devices,
                num_devices,
            ),
        )
    }
}

unsafe extern "system" fn retain_device_ext<D: Driver>(device: cl_device_id) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clRetainDeviceEXT",
            Subject::DeviceId(device),
            || D::retain_device_ext(device),
        )
    }
}

unsafe extern "system" fn release_device_ext<D: Driver>(device: cl_device_id) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clReleaseDeviceEXT",
            Subject::DeviceId(device),
            || D::release_device_ext(device),
        )
    }
}

unsafe extern "system" fn create_event_from_glsync_khr<D: Driver>(
    context: cl_context,
    sync: cl_GLsync,
    errcode_ret: *mut cl_int,
) -> cl_event {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateEventFromGLsyncKHR",
            Subject::Context(context),
            errcode_ret,
            || D::create_event_from_glsync_khr(context, sync),
        )
    }
}

unsafe extern "system" fn create_sub_devices<D: Driver>(
    in_device: cl_device_id,
    properties: *const cl_device_partition_property,
    num_devices: cl_uint,
    out_devices: *mut cl_device_id,
    num_devices_ret: *mut cl_uint,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clCreateSubDevices",
            Subject::DeviceId(in_device),
            || D::create_sub_devices(
                in_device,
                properties,
                num_devices,
                out_devices,
                num_devices_ret,
            ),
        )
    }
}

unsafe extern "system" fn retain_device<D: Driver>(device: cl_device_id) -> cl_int {
    unsafe {
        status::<
            D,
        >("clRetainDevice", Subject::DeviceId(device), || D::retain_device(device))
    }
}

unsafe extern "system" fn release_device<D: Driver>(device: cl_device_id) -> cl_int {
    unsafe {
        status::<
            D,
        >("clReleaseDevice", Subject::DeviceId(device), || D::release_device(device))
    }
}

unsafe extern "system" fn create_image<D: Driver>(
    context: cl_context,
    flags: cl_mem_flags,
    image_format: *const cl_image_format,
    image_desc: *const cl_image_desc,
    host_ptr: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateImage",
            Subject::Context(context),
            errcode_ret,
            || D::create_image(
                context,
                MemFlags(flags),
                image_format,
                image_desc,
                host_ptr,
            ),
        )
    }
}

unsafe extern "system" fn create_program_with_built_in_kernels<D: Driver>(
    context: cl_context,
    num_devices: cl_uint,
    device_list: *const cl_device_id,
    kernel_names: *const c_char,
    errcode_ret: *mut cl_int,
) -> cl_program {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateProgramWithBuiltInKernels",
            Subject::Context(context),
            errcode_ret,
            || D::create_program_with_built_in_kernels(
                context,
                num_devices,
                device_list,
                kernel_names,
            ),
        )
    }
}

unsafe extern "system" fn compile_program<D: Driver>(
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
    unsafe {
        status::<
            D,
        >(
            "clCompileProgram",
            Subject::Program(program),
            || D::compile_program(
                program,
                num_devices,
                device_list,
                options,
                num_input_headers,
                input_headers,
                header_include_names,
                pfn_notify,
                user_data,
            ),
        )
    }
}

unsafe extern "system" fn link_program<D: Driver>(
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
    unsafe {
        value::<
            D,
            _,
        >(
            "clLinkProgram",
            Subject::Context(context),
            errcode_ret,
            || D::link_program(
                context,
                num_devices,
                device_list,
                options,
                num_input_programs,
                input_programs,
                pfn_notify,
                user_data,
            ),
        )
    }
}

unsafe extern "system" fn unload_platform_compiler<D: Driver>(
    platform: cl_platform_id,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clUnloadPlatformCompiler",
            Subject::PlatformId(platform),
            || D::unload_platform_compiler(platform),
        )
    }
}

unsafe extern "system" fn get_kernel_arg_info<D: Driver>(
    kernel: cl_kernel,
    arg_index: cl_uint,
    param_name: cl_kernel_arg_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clGetKernelArgInfo",
            Subject::Kernel(kernel),
            || {
                D::get_kernel_arg_info(kernel, arg_index, KernelArgInfo(param_name))?
                    .write(param_value_size, param_value, param_value_size_ret)
            },
        )
    }
}

unsafe extern "system" fn enqueue_fill_buffer<D: Driver>(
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
    unsafe {
        status::<
            D,
        >(
            "clEnqueueFillBuffer",
            Subject::CommandQueue(command_queue),
            || D::enqueue_fill_buffer(
                command_queue,
                buffer,
                pattern,
                pattern_size,
                offset,
                size,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn enqueue_fill_image<D: Driver>(
    command_queue: cl_command_queue,
    image: cl_mem,
    fill_color: *const c_void,
    origin: *const usize,
    region: *const usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clEnqueueFillImage",
            Subject::CommandQueue(command_queue),
            || D::enqueue_fill_image(
                command_queue,
                image,
                fill_color,
                origin,
                region,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn enqueue_migrate_mem_objects<D: Driver>(
    command_queue: cl_command_queue,
    num_mem_objects: cl_uint,
    mem_objects: *const cl_mem,
    flags: cl_mem_migration_flags,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clEnqueueMigrateMemObjects",
            Subject::CommandQueue(command_queue),
            || D::enqueue_migrate_mem_objects(
                command_queue,
                num_mem_objects,
                mem_objects,
                MemMigrationFlags(flags),
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn enqueue_marker_with_wait_list<D: Driver>(
    command_queue: cl_command_queue,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clEnqueueMarkerWithWaitList",
            Subject::CommandQueue(command_queue),
            || D::enqueue_marker_with_wait_list(
                command_queue,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn enqueue_barrier_with_wait_list<D: Driver>(
    command_queue: cl_command_queue,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clEnqueueBarrierWithWaitList",
            Subject::CommandQueue(command_queue),
            || D::enqueue_barrier_with_wait_list(
                command_queue,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn get_extension_function_address_for_platform<D: Driver>(
    platform: cl_platform_id,
    func_name: *const c_char,
) -> *mut c_void {
    unsafe {
        value::<
            D,
            _,
        >(
            "clGetExtensionFunctionAddressForPlatform",
            Subject::PlatformId(platform),
            core::ptr::null_mut(),
            || D::get_extension_function_address_for_platform(platform, func_name),
        )
    }
}

unsafe extern "system" fn create_from_gl_texture<D: Driver>(
    context: cl_context,
    flags: cl_mem_flags,
    target: cl_GLenum,
    miplevel: cl_GLint,
    texture: cl_GLuint,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateFromGLTexture",
            Subject::Context(context),
            errcode_ret,
            || D::create_from_gl_texture(
                context,
                MemFlags(flags),
                target,
                miplevel,
                texture,
            ),
        )
    }
}

unsafe extern "system" fn get_device_ids_from_d3d11_khr<D: Driver>(
    platform: cl_platform_id,
    d3d_device_source: cl_d3d11_device_source_khr,
    d3d_object: *mut c_void,
    d3d_device_set: cl_d3d11_device_set_khr,
    num_entries: cl_uint,
    devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clGetDeviceIDsFromD3D11KHR",
            Subject::PlatformId(platform),
            || D::get_device_ids_from_d3d11_khr(
                platform,
                D3d11DeviceSourceKhr(d3d_device_source),
                d3d_object,
                D3d11DeviceSetKhr(d3d_device_set),
                num_entries,
                devices,
                num_devices,
            ),
        )
    }
}

unsafe extern "system" fn create_from_d3d11_buffer_khr<D: Driver>(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut ID3D11Buffer,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateFromD3D11BufferKHR",
            Subject::Context(context),
            errcode_ret,
            || D::create_from_d3d11_buffer_khr(context, MemFlags(flags), resource),
        )
    }
}

unsafe extern "system" fn create_from_d3d11_texture_2d_khr<D: Driver>(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut ID3D11Texture2D,
    subresource: UINT,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateFromD3D11Texture2DKHR",
            Subject::Context(context),
            errcode_ret,
            || D::create_from_d3d11_texture_2d_khr(
                context,
                MemFlags(flags),
                resource,
                subresource,
            ),
        )
    }
}

unsafe extern "system" fn create_from_d3d11_texture_3d_khr<D: Driver>(
    context: cl_context,
    flags: cl_mem_flags,
    resource: *mut ID3D11Texture3D,
    subresource: UINT,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateFromD3D11Texture3DKHR",
            Subject::Context(context),
            errcode_ret,
            || D::create_from_d3d11_texture_3d_khr(
                context,
                MemFlags(flags),
                resource,
                subresource,
            ),
        )
    }
}

unsafe extern "system" fn create_from_dx9_media_surface_khr<D: Driver>(
    context: cl_context,
    flags: cl_mem_flags,
    adapter_type: cl_dx9_media_adapter_type_khr,
    surface_info: *mut c_void,
    plane: cl_uint,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateFromDX9MediaSurfaceKHR",
            Subject::Context(context),
            errcode_ret,
            || D::create_from_dx9_media_surface_khr(
                context,
                MemFlags(flags),
                Dx9MediaAdapterTypeKhr(adapter_type),
                surface_info,
                plane,
            ),
        )
    }
}

unsafe extern "system" fn enqueue_acquire_d3d11_objects_khr<D: Driver>(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clEnqueueAcquireD3D11ObjectsKHR",
            Subject::CommandQueue(command_queue),
            || D::enqueue_acquire_d3d11_objects_khr(
                command_queue,
                num_objects,
                mem_objects,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn enqueue_release_d3d11_objects_khr<D: Driver>(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clEnqueueReleaseD3D11ObjectsKHR",
            Subject::CommandQueue(command_queue),
            || D::enqueue_release_d3d11_objects_khr(
                command_queue,
                num_objects,
                mem_objects,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn get_device_ids_from_dx9_media_adapter_khr<D: Driver>(
    platform: cl_platform_id,
    num_media_adapters: cl_uint,
    media_adapter_type: *mut cl_dx9_media_adapter_type_khr,
    media_adapters: *mut c_void,
    media_adapter_set: cl_dx9_media_adapter_set_khr,
    num_entries: cl_uint,
    devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clGetDeviceIDsFromDX9MediaAdapterKHR",
            Subject::PlatformId(platform),
            || D::get_device_ids_from_dx9_media_adapter_khr(
                platform,
                num_media_adapters,
                media_adapter_type,
                media_adapters,
                Dx9MediaAdapterSetKhr(media_adapter_set),
                num_entries,
                devices,
                num_devices,
            ),
        )
    }
}

unsafe extern "system" fn enqueue_acquire_dx9_media_surfaces_khr<D: Driver>(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clEnqueueAcquireDX9MediaSurfacesKHR",
            Subject::CommandQueue(command_queue),
            || D::enqueue_acquire_dx9_media_surfaces_khr(
                command_queue,
                num_objects,
                mem_objects,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn enqueue_release_dx9_media_surfaces_khr<D: Driver>(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clEnqueueReleaseDX9MediaSurfacesKHR",
            Subject::CommandQueue(command_queue),
            || D::enqueue_release_dx9_media_surfaces_khr(
                command_queue,
                num_objects,
                mem_objects,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn create_from_egl_image_khr<D: Driver>(
    context: cl_context,
    egldisplay: CLeglDisplayKHR,
    eglimage: CLeglImageKHR,
    flags: cl_mem_flags,
    properties: *const cl_egl_image_properties_khr,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateFromEGLImageKHR",
            Subject::Context(context),
            errcode_ret,
            || D::create_from_egl_image_khr(
                context,
                egldisplay,
                eglimage,
                MemFlags(flags),
                properties,
            ),
        )
    }
}

unsafe extern "system" fn enqueue_acquire_egl_objects_khr<D: Driver>(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clEnqueueAcquireEGLObjectsKHR",
            Subject::CommandQueue(command_queue),
            || D::enqueue_acquire_egl_objects_khr(
                command_queue,
                num_objects,
                mem_objects,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn enqueue_release_egl_objects_khr<D: Driver>(
    command_queue: cl_command_queue,
    num_objects: cl_uint,
    mem_objects: *const cl_mem,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clEnqueueReleaseEGLObjectsKHR",
            Subject::CommandQueue(command_queue),
            || D::enqueue_release_egl_objects_khr(
                command_queue,
                num_objects,
                mem_objects,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn create_event_from_egl_sync_khr<D: Driver>(
    context: cl_context,
    sync: CLeglSyncKHR,
    display: CLeglDisplayKHR,
    errcode_ret: *mut cl_int,
) -> cl_event {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateEventFromEGLSyncKHR",
            Subject::Context(context),
            errcode_ret,
            || D::create_event_from_egl_sync_khr(context, sync, display),
        )
    }
}

unsafe extern "system" fn create_command_queue_with_properties<D: Driver>(
    context: cl_context,
    device: cl_device_id,
    properties: *const cl_queue_properties,
    errcode_ret: *mut cl_int,
) -> cl_command_queue {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateCommandQueueWithProperties",
            Subject::Context(context),
            errcode_ret,
            || D::create_command_queue_with_properties(context, device, properties),
        )
    }
}

unsafe extern "system" fn create_pipe<D: Driver>(
    context: cl_context,
    flags: cl_mem_flags,
    pipe_packet_size: cl_uint,
    pipe_max_packets: cl_uint,
    properties: *const cl_pipe_properties,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreatePipe",
            Subject::Context(context),
            errcode_ret,
            || D::create_pipe(
                context,
                MemFlags(flags),
                pipe_packet_size,
                pipe_max_packets,
                properties,
            ),
        )
    }
}

unsafe extern "system" fn get_pipe_info<D: Driver>(
    pipe: cl_mem,
    param_name: cl_pipe_info,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clGetPipeInfo",
            Subject::Mem(pipe),
            || {
                D::get_pipe_info(pipe, PipeInfo(param_name))?
                    .write(param_value_size, param_value, param_value_size_ret)
            },
        )
    }
}

unsafe extern "system" fn svm_alloc<D: Driver>(
    context: cl_context,
    flags: cl_svm_mem_flags,
    size: usize,
    alignment: cl_uint,
) -> *mut c_void {
    unsafe {
        value::<
            D,
            _,
        >(
            "clSVMAlloc",
            Subject::Context(context),
            core::ptr::null_mut(),
            || D::svm_alloc(context, SvmMemFlags(flags), size, alignment),
        )
    }
}

unsafe extern "system" fn svm_free<D: Driver>(
    context: cl_context,
    svm_pointer: *mut c_void,
) {
    unsafe {
        value::<
            D,
            _,
        >(
            "clSVMFree",
            Subject::Context(context),
            core::ptr::null_mut(),
            || D::svm_free(context, svm_pointer),
        )
    }
}

unsafe extern "system" fn enqueue_svm_free<D: Driver>(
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
    unsafe {
        status::<
            D,
        >(
            "clEnqueueSVMFree",
            Subject::CommandQueue(command_queue),
            || D::enqueue_svm_free(
                command_queue,
                num_svm_pointers,
                svm_pointers,
                pfn_free_func,
                user_data,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn enqueue_svm_memcpy<D: Driver>(
    command_queue: cl_command_queue,
    blocking_copy: cl_bool,
    dst_ptr: *mut c_void,
    src_ptr: *const c_void,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clEnqueueSVMMemcpy",
            Subject::CommandQueue(command_queue),
            || D::enqueue_svm_memcpy(
                command_queue,
                blocking_copy,
                dst_ptr,
                src_ptr,
                size,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn enqueue_svm_mem_fill<D: Driver>(
    command_queue: cl_command_queue,
    svm_ptr: *mut c_void,
    pattern: *const c_void,
    pattern_size: usize,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clEnqueueSVMMemFill",
            Subject::CommandQueue(command_queue),
            || D::enqueue_svm_mem_fill(
                command_queue,
                svm_ptr,
                pattern,
                pattern_size,
                size,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn enqueue_svm_map<D: Driver>(
    command_queue: cl_command_queue,
    blocking_map: cl_bool,
    flags: cl_map_flags,
    svm_ptr: *mut c_void,
    size: usize,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clEnqueueSVMMap",
            Subject::CommandQueue(command_queue),
            || D::enqueue_svm_map(
                command_queue,
                blocking_map,
                MapFlags(flags),
                svm_ptr,
                size,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn enqueue_svm_unmap<D: Driver>(
    command_queue: cl_command_queue,
    svm_ptr: *mut c_void,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clEnqueueSVMUnmap",
            Subject::CommandQueue(command_queue),
            || D::enqueue_svm_unmap(
                command_queue,
                svm_ptr,
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn create_sampler_with_properties<D: Driver>(
    context: cl_context,
    sampler_properties: *const cl_sampler_properties,
    errcode_ret: *mut cl_int,
) -> cl_sampler {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateSamplerWithProperties",
            Subject::Context(context),
            errcode_ret,
            || D::create_sampler_with_properties(context, sampler_properties),
        )
    }
}

unsafe extern "system" fn set_kernel_arg_svm_pointer<D: Driver>(
    kernel: cl_kernel,
    arg_index: cl_uint,
    arg_value: *const c_void,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clSetKernelArgSVMPointer",
            Subject::Kernel(kernel),
            || D::set_kernel_arg_svm_pointer(kernel, arg_index, arg_value),
        )
    }
}

unsafe extern "system" fn set_kernel_exec_info<D: Driver>(
    kernel: cl_kernel,
    param_name: cl_kernel_exec_info,
    param_value_size: usize,
    param_value: *const c_void,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clSetKernelExecInfo",
            Subject::Kernel(kernel),
            || D::set_kernel_exec_info(
                kernel,
                KernelExecInfo(param_name),
                param_value_size,
                param_value,
            ),
        )
    }
}

unsafe extern "system" fn get_kernel_sub_group_info_khr<D: Driver>(
    in_kernel: cl_kernel,
    in_device: cl_device_id,
    param_name: cl_kernel_sub_group_info,
    input_value_size: usize,
    input_value: *const c_void,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clGetKernelSubGroupInfoKHR",
            Subject::Kernel(in_kernel),
            || {
                D::get_kernel_sub_group_info_khr(
                        in_kernel,
                        in_device,
                        KernelSubGroupInfo(param_name),
                        input_value_size,
                        input_value,
                    )?
                    .write(param_value_size, param_value, param_value_size_ret)
            },
        )
    }
}

unsafe extern "system" fn clone_kernel<D: Driver>(
    source_kernel: cl_kernel,
    errcode_ret: *mut cl_int,
) -> cl_kernel {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCloneKernel",
            Subject::Kernel(source_kernel),
            errcode_ret,
            || D::clone_kernel(source_kernel),
        )
    }
}

unsafe extern "system" fn create_program_with_il<D: Driver>(
    context: cl_context,
    il: *const c_void,
    length: usize,
    errcode_ret: *mut cl_int,
) -> cl_program {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateProgramWithIL",
            Subject::Context(context),
            errcode_ret,
            || D::create_program_with_il(context, il, length),
        )
    }
}

unsafe extern "system" fn enqueue_svm_migrate_mem<D: Driver>(
    command_queue: cl_command_queue,
    num_svm_pointers: cl_uint,
    svm_pointers: *mut *const c_void,
    sizes: *const usize,
    flags: cl_mem_migration_flags,
    num_events_in_wait_list: cl_uint,
    event_wait_list: *const cl_event,
    event: *mut cl_event,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clEnqueueSVMMigrateMem",
            Subject::CommandQueue(command_queue),
            || D::enqueue_svm_migrate_mem(
                command_queue,
                num_svm_pointers,
                svm_pointers,
                sizes,
                MemMigrationFlags(flags),
                Events {
                    wait_count: num_events_in_wait_list,
                    wait_list: event_wait_list,
                    event: event,
                },
            ),
        )
    }
}

unsafe extern "system" fn get_device_and_host_timer<D: Driver>(
    device: cl_device_id,
    device_timestamp: *mut cl_ulong,
    host_timestamp: *mut cl_ulong,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clGetDeviceAndHostTimer",
            Subject::DeviceId(device),
            || D::get_device_and_host_timer(device, device_timestamp, host_timestamp),
        )
    }
}

unsafe extern "system" fn get_host_timer<D: Driver>(
    device: cl_device_id,
    host_timestamp: *mut cl_ulong,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clGetHostTimer",
            Subject::DeviceId(device),
            || D::get_host_timer(device, host_timestamp),
        )
    }
}

unsafe extern "system" fn get_kernel_sub_group_info<D: Driver>(
    kernel: cl_kernel,
    device: cl_device_id,
    param_name: cl_kernel_sub_group_info,
    input_value_size: usize,
    input_value: *const c_void,
    param_value_size: usize,
    param_value: *mut c_void,
    param_value_size_ret: *mut usize,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clGetKernelSubGroupInfo",
            Subject::Kernel(kernel),
            || {
                D::get_kernel_sub_group_info(
                        kernel,
                        device,
                        KernelSubGroupInfo(param_name),
                        input_value_size,
                        input_value,
                    )?
                    .write(param_value_size, param_value, param_value_size_ret)
            },
        )
    }
}

unsafe extern "system" fn set_default_device_command_queue<D: Driver>(
    context: cl_context,
    device: cl_device_id,
    command_queue: cl_command_queue,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clSetDefaultDeviceCommandQueue",
            Subject::Context(context),
            || D::set_default_device_command_queue(context, device, command_queue),
        )
    }
}

unsafe extern "system" fn set_program_release_callback<D: Driver>(
    program: cl_program,
    pfn_notify: Option<
        unsafe extern "system" fn(program: cl_program, user_data: *mut c_void),
    >,
    user_data: *mut c_void,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clSetProgramReleaseCallback",
            Subject::Program(program),
            || D::set_program_release_callback(program, pfn_notify, user_data),
        )
    }
}

unsafe extern "system" fn set_program_specialization_constant<D: Driver>(
    program: cl_program,
    spec_id: cl_uint,
    spec_size: usize,
    spec_value: *const c_void,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clSetProgramSpecializationConstant",
            Subject::Program(program),
            || D::set_program_specialization_constant(
                program,
                spec_id,
                spec_size,
                spec_value,
            ),
        )
    }
}

unsafe extern "system" fn create_buffer_with_properties<D: Driver>(
    context: cl_context,
    properties: *const cl_mem_properties,
    flags: cl_mem_flags,
    size: usize,
    host_ptr: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateBufferWithProperties",
            Subject::Context(context),
            errcode_ret,
            || D::create_buffer_with_properties(
                context,
                properties,
                MemFlags(flags),
                size,
                host_ptr,
            ),
        )
    }
}

unsafe extern "system" fn create_image_with_properties<D: Driver>(
    context: cl_context,
    properties: *const cl_mem_properties,
    flags: cl_mem_flags,
    image_format: *const cl_image_format,
    image_desc: *const cl_image_desc,
    host_ptr: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_mem {
    unsafe {
        value::<
            D,
            _,
        >(
            "clCreateImageWithProperties",
            Subject::Context(context),
            errcode_ret,
            || D::create_image_with_properties(
                context,
                properties,
                MemFlags(flags),
                image_format,
                image_desc,
                host_ptr,
            ),
        )
    }
}

unsafe extern "system" fn set_context_destructor_callback<D: Driver>(
    context: cl_context,
    pfn_notify: Option<
        unsafe extern "system" fn(context: cl_context, user_data: *mut c_void),
    >,
    user_data: *mut c_void,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clSetContextDestructorCallback",
            Subject::Context(context),
            || D::set_context_destructor_callback(context, pfn_notify, user_data),
        )
    }
}

unsafe extern "system" fn get_kernel_suggested_local_work_size<D: Driver>(
    command_queue: cl_command_queue,
    kernel: cl_kernel,
    work_dim: cl_uint,
    global_work_offset: *const usize,
    global_work_size: *const usize,
    suggested_local_work_size: *mut usize,
) -> cl_int {
    unsafe {
        status::<
            D,
        >(
            "clGetKernelSuggestedLocalWorkSize",
            Subject::CommandQueue(command_queue),
            || D::get_kernel_suggested_local_work_size(
                command_queue,
                kernel,
                work_dim,
                global_work_offset,
                global_work_size,
                suggested_local_work_size,
            ),
        )
    }
}
