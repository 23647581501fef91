// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The rules behind `forward!`.

#[doc(hidden)]
#[macro_export]
macro_rules! __forward_method {
    (get_platform_ids in $module:ident) => {
        unsafe fn get_platform_ids(num_entries : $crate::sys::cl_uint, platforms : * mut
        $crate::sys::cl_platform_id, num_platforms : * mut $crate::sys::cl_uint) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::get_platform_ids(num_entries, platforms, num_platforms) } }
    };
    (get_platform_info in $module:ident) => {
        unsafe fn get_platform_info(platform : $crate::sys::cl_platform_id, param_name :
        $crate::PlatformInfo) -> $crate::driver::Result < $crate::driver::Reply <
        $crate::PlatformInfo > > { #[allow(unused_unsafe)] unsafe { $module
        ::get_platform_info(platform, param_name) } }
    };
    (get_device_ids in $module:ident) => {
        unsafe fn get_device_ids(platform : $crate::sys::cl_platform_id, device_type :
        $crate::DeviceType, num_entries : $crate::sys::cl_uint, devices : * mut
        $crate::sys::cl_device_id, num_devices : * mut $crate::sys::cl_uint) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::get_device_ids(platform, device_type, num_entries, devices, num_devices) } }
    };
    (get_device_info in $module:ident) => {
        unsafe fn get_device_info(device : $crate::sys::cl_device_id, param_name :
        $crate::DeviceInfo) -> $crate::driver::Result < $crate::driver::Reply <
        $crate::DeviceInfo > > { #[allow(unused_unsafe)] unsafe { $module
        ::get_device_info(device, param_name) } }
    };
    (create_context in $module:ident) => {
        unsafe fn create_context(properties : * const $crate::sys::cl_context_properties,
        num_devices : $crate::sys::cl_uint, devices : * const $crate::sys::cl_device_id,
        pfn_notify : ::core::option::Option < unsafe extern "system" fn (errinfo : *
        const ::core::ffi::c_char, private_info : * const ::core::ffi::c_void, cb :
        usize, user_data : * mut ::core::ffi::c_void) >, user_data : * mut
        ::core::ffi::c_void) -> $crate::driver::Result < $crate::sys::cl_context > {
        #[allow(unused_unsafe)] unsafe { $module ::create_context(properties,
        num_devices, devices, pfn_notify, user_data) } }
    };
    (create_context_from_type in $module:ident) => {
        unsafe fn create_context_from_type(properties : * const
        $crate::sys::cl_context_properties, device_type : $crate::DeviceType, pfn_notify
        : ::core::option::Option < unsafe extern "system" fn (errinfo : * const
        ::core::ffi::c_char, private_info : * const ::core::ffi::c_void, cb : usize,
        user_data : * mut ::core::ffi::c_void) >, user_data : * mut ::core::ffi::c_void)
        -> $crate::driver::Result < $crate::sys::cl_context > { #[allow(unused_unsafe)]
        unsafe { $module ::create_context_from_type(properties, device_type, pfn_notify,
        user_data) } }
    };
    (retain_context in $module:ident) => {
        unsafe fn retain_context(context : $crate::sys::cl_context) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::retain_context(context) } }
    };
    (release_context in $module:ident) => {
        unsafe fn release_context(context : $crate::sys::cl_context) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::release_context(context) } }
    };
    (get_context_info in $module:ident) => {
        unsafe fn get_context_info(context : $crate::sys::cl_context, param_name :
        $crate::ContextInfo) -> $crate::driver::Result < $crate::driver::Reply <
        $crate::ContextInfo > > { #[allow(unused_unsafe)] unsafe { $module
        ::get_context_info(context, param_name) } }
    };
    (create_command_queue in $module:ident) => {
        unsafe fn create_command_queue(context : $crate::sys::cl_context, device :
        $crate::sys::cl_device_id, properties : $crate::CommandQueueProperties) ->
        $crate::driver::Result < $crate::sys::cl_command_queue > {
        #[allow(unused_unsafe)] unsafe { $module ::create_command_queue(context, device,
        properties) } }
    };
    (retain_command_queue in $module:ident) => {
        unsafe fn retain_command_queue(command_queue : $crate::sys::cl_command_queue) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::retain_command_queue(command_queue) } }
    };
    (release_command_queue in $module:ident) => {
        unsafe fn release_command_queue(command_queue : $crate::sys::cl_command_queue) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::release_command_queue(command_queue) } }
    };
    (get_command_queue_info in $module:ident) => {
        unsafe fn get_command_queue_info(command_queue : $crate::sys::cl_command_queue,
        param_name : $crate::CommandQueueInfo) -> $crate::driver::Result <
        $crate::driver::Reply < $crate::CommandQueueInfo > > { #[allow(unused_unsafe)]
        unsafe { $module ::get_command_queue_info(command_queue, param_name) } }
    };
    (set_command_queue_property in $module:ident) => {
        unsafe fn set_command_queue_property(command_queue :
        $crate::sys::cl_command_queue, properties : $crate::CommandQueueProperties,
        enable : $crate::sys::cl_bool, old_properties : * mut
        $crate::sys::cl_command_queue_properties) -> $crate::driver::Result < () > {
        #[allow(unused_unsafe)] unsafe { $module
        ::set_command_queue_property(command_queue, properties, enable, old_properties) }
        }
    };
    (create_buffer in $module:ident) => {
        unsafe fn create_buffer(context : $crate::sys::cl_context, flags :
        $crate::MemFlags, size : usize, host_ptr : * mut ::core::ffi::c_void) ->
        $crate::driver::Result < $crate::sys::cl_mem > { #[allow(unused_unsafe)] unsafe {
        $module ::create_buffer(context, flags, size, host_ptr) } }
    };
    (create_image_2d in $module:ident) => {
        unsafe fn create_image_2d(context : $crate::sys::cl_context, flags :
        $crate::MemFlags, image_format : * const $crate::sys::cl_image_format,
        image_width : usize, image_height : usize, image_row_pitch : usize, host_ptr : *
        mut ::core::ffi::c_void) -> $crate::driver::Result < $crate::sys::cl_mem > {
        #[allow(unused_unsafe)] unsafe { $module ::create_image_2d(context, flags,
        image_format, image_width, image_height, image_row_pitch, host_ptr) } }
    };
    (create_image_3d in $module:ident) => {
        unsafe fn create_image_3d(context : $crate::sys::cl_context, flags :
        $crate::MemFlags, image_format : * const $crate::sys::cl_image_format,
        image_width : usize, image_height : usize, image_depth : usize, image_row_pitch :
        usize, image_slice_pitch : usize, host_ptr : * mut ::core::ffi::c_void) ->
        $crate::driver::Result < $crate::sys::cl_mem > { #[allow(unused_unsafe)] unsafe {
        $module ::create_image_3d(context, flags, image_format, image_width,
        image_height, image_depth, image_row_pitch, image_slice_pitch, host_ptr) } }
    };
    (retain_mem_object in $module:ident) => {
        unsafe fn retain_mem_object(memobj : $crate::sys::cl_mem) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::retain_mem_object(memobj) } }
    };
    (release_mem_object in $module:ident) => {
        unsafe fn release_mem_object(memobj : $crate::sys::cl_mem) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::release_mem_object(memobj) } }
    };
    (get_supported_image_formats in $module:ident) => {
        unsafe fn get_supported_image_formats(context : $crate::sys::cl_context, flags :
        $crate::MemFlags, image_type : $crate::MemObjectType, num_entries :
        $crate::sys::cl_uint, image_formats : * mut $crate::sys::cl_image_format,
        num_image_formats : * mut $crate::sys::cl_uint) -> $crate::driver::Result < () >
        { #[allow(unused_unsafe)] unsafe { $module ::get_supported_image_formats(context,
        flags, image_type, num_entries, image_formats, num_image_formats) } }
    };
    (get_mem_object_info in $module:ident) => {
        unsafe fn get_mem_object_info(memobj : $crate::sys::cl_mem, param_name :
        $crate::MemInfo) -> $crate::driver::Result < $crate::driver::Reply <
        $crate::MemInfo > > { #[allow(unused_unsafe)] unsafe { $module
        ::get_mem_object_info(memobj, param_name) } }
    };
    (get_image_info in $module:ident) => {
        unsafe fn get_image_info(image : $crate::sys::cl_mem, param_name :
        $crate::ImageInfo) -> $crate::driver::Result < $crate::driver::Reply <
        $crate::ImageInfo > > { #[allow(unused_unsafe)] unsafe { $module
        ::get_image_info(image, param_name) } }
    };
    (create_sampler in $module:ident) => {
        unsafe fn create_sampler(context : $crate::sys::cl_context, normalized_coords :
        $crate::sys::cl_bool, addressing_mode : $crate::AddressingMode, filter_mode :
        $crate::FilterMode) -> $crate::driver::Result < $crate::sys::cl_sampler > {
        #[allow(unused_unsafe)] unsafe { $module ::create_sampler(context,
        normalized_coords, addressing_mode, filter_mode) } }
    };
    (retain_sampler in $module:ident) => {
        unsafe fn retain_sampler(sampler : $crate::sys::cl_sampler) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::retain_sampler(sampler) } }
    };
    (release_sampler in $module:ident) => {
        unsafe fn release_sampler(sampler : $crate::sys::cl_sampler) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::release_sampler(sampler) } }
    };
    (get_sampler_info in $module:ident) => {
        unsafe fn get_sampler_info(sampler : $crate::sys::cl_sampler, param_name :
        $crate::SamplerInfo) -> $crate::driver::Result < $crate::driver::Reply <
        $crate::SamplerInfo > > { #[allow(unused_unsafe)] unsafe { $module
        ::get_sampler_info(sampler, param_name) } }
    };
    (create_program_with_source in $module:ident) => {
        unsafe fn create_program_with_source(context : $crate::sys::cl_context, count :
        $crate::sys::cl_uint, strings : * mut * const ::core::ffi::c_char, lengths : *
        const usize) -> $crate::driver::Result < $crate::sys::cl_program > {
        #[allow(unused_unsafe)] unsafe { $module ::create_program_with_source(context,
        count, strings, lengths) } }
    };
    (create_program_with_binary in $module:ident) => {
        unsafe fn create_program_with_binary(context : $crate::sys::cl_context,
        num_devices : $crate::sys::cl_uint, device_list : * const
        $crate::sys::cl_device_id, lengths : * const usize, binaries : * mut * const u8,
        binary_status : * mut $crate::sys::cl_int) -> $crate::driver::Result <
        $crate::sys::cl_program > { #[allow(unused_unsafe)] unsafe { $module
        ::create_program_with_binary(context, num_devices, device_list, lengths,
        binaries, binary_status) } }
    };
    (retain_program in $module:ident) => {
        unsafe fn retain_program(program : $crate::sys::cl_program) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::retain_program(program) } }
    };
    (release_program in $module:ident) => {
        unsafe fn release_program(program : $crate::sys::cl_program) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::release_program(program) } }
    };
    (build_program in $module:ident) => {
        unsafe fn build_program(program : $crate::sys::cl_program, num_devices :
        $crate::sys::cl_uint, device_list : * const $crate::sys::cl_device_id, options :
        * const ::core::ffi::c_char, pfn_notify : ::core::option::Option < unsafe extern
        "system" fn (program : $crate::sys::cl_program, user_data : * mut
        ::core::ffi::c_void) >, user_data : * mut ::core::ffi::c_void) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::build_program(program, num_devices, device_list, options, pfn_notify,
        user_data) } }
    };
    (unload_compiler in $module:ident) => {
        unsafe fn unload_compiler() -> $crate::driver::Result < () > {
        #[allow(unused_unsafe)] unsafe { $module ::unload_compiler() } }
    };
    (get_program_info in $module:ident) => {
        unsafe fn get_program_info(program : $crate::sys::cl_program, param_name :
        $crate::ProgramInfo) -> $crate::driver::Result < $crate::driver::Reply <
        $crate::ProgramInfo > > { #[allow(unused_unsafe)] unsafe { $module
        ::get_program_info(program, param_name) } }
    };
    (get_program_build_info in $module:ident) => {
        unsafe fn get_program_build_info(program : $crate::sys::cl_program, device :
        $crate::sys::cl_device_id, param_name : $crate::ProgramBuildInfo) ->
        $crate::driver::Result < $crate::driver::Reply < $crate::ProgramBuildInfo > > {
        #[allow(unused_unsafe)] unsafe { $module ::get_program_build_info(program,
        device, param_name) } }
    };
    (create_kernel in $module:ident) => {
        unsafe fn create_kernel(program : $crate::sys::cl_program, kernel_name : * const
        ::core::ffi::c_char) -> $crate::driver::Result < $crate::sys::cl_kernel > {
        #[allow(unused_unsafe)] unsafe { $module ::create_kernel(program, kernel_name) }
        }
    };
    (create_kernels_in_program in $module:ident) => {
        unsafe fn create_kernels_in_program(program : $crate::sys::cl_program,
        num_kernels : $crate::sys::cl_uint, kernels : * mut $crate::sys::cl_kernel,
        num_kernels_ret : * mut $crate::sys::cl_uint) -> $crate::driver::Result < () > {
        #[allow(unused_unsafe)] unsafe { $module ::create_kernels_in_program(program,
        num_kernels, kernels, num_kernels_ret) } }
    };
    (retain_kernel in $module:ident) => {
        unsafe fn retain_kernel(kernel : $crate::sys::cl_kernel) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::retain_kernel(kernel) } }
    };
    (release_kernel in $module:ident) => {
        unsafe fn release_kernel(kernel : $crate::sys::cl_kernel) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::release_kernel(kernel) } }
    };
    (set_kernel_arg in $module:ident) => {
        unsafe fn set_kernel_arg(kernel : $crate::sys::cl_kernel, arg_index :
        $crate::sys::cl_uint, arg_size : usize, arg_value : * const ::core::ffi::c_void)
        -> $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::set_kernel_arg(kernel, arg_index, arg_size, arg_value) } }
    };
    (get_kernel_info in $module:ident) => {
        unsafe fn get_kernel_info(kernel : $crate::sys::cl_kernel, param_name :
        $crate::KernelInfo) -> $crate::driver::Result < $crate::driver::Reply <
        $crate::KernelInfo > > { #[allow(unused_unsafe)] unsafe { $module
        ::get_kernel_info(kernel, param_name) } }
    };
    (get_kernel_work_group_info in $module:ident) => {
        unsafe fn get_kernel_work_group_info(kernel : $crate::sys::cl_kernel, device :
        $crate::sys::cl_device_id, param_name : $crate::KernelWorkGroupInfo) ->
        $crate::driver::Result < $crate::driver::Reply < $crate::KernelWorkGroupInfo > >
        { #[allow(unused_unsafe)] unsafe { $module ::get_kernel_work_group_info(kernel,
        device, param_name) } }
    };
    (wait_for_events in $module:ident) => {
        unsafe fn wait_for_events(num_events : $crate::sys::cl_uint, event_list : * const
        $crate::sys::cl_event) -> $crate::driver::Result < () > { #[allow(unused_unsafe)]
        unsafe { $module ::wait_for_events(num_events, event_list) } }
    };
    (get_event_info in $module:ident) => {
        unsafe fn get_event_info(event : $crate::sys::cl_event, param_name :
        $crate::EventInfo) -> $crate::driver::Result < $crate::driver::Reply <
        $crate::EventInfo > > { #[allow(unused_unsafe)] unsafe { $module
        ::get_event_info(event, param_name) } }
    };
    (retain_event in $module:ident) => {
        unsafe fn retain_event(event : $crate::sys::cl_event) -> $crate::driver::Result <
        () > { #[allow(unused_unsafe)] unsafe { $module ::retain_event(event) } }
    };
    (release_event in $module:ident) => {
        unsafe fn release_event(event : $crate::sys::cl_event) -> $crate::driver::Result
        < () > { #[allow(unused_unsafe)] unsafe { $module ::release_event(event) } }
    };
    (get_event_profiling_info in $module:ident) => {
        unsafe fn get_event_profiling_info(event : $crate::sys::cl_event, param_name :
        $crate::ProfilingInfo) -> $crate::driver::Result < $crate::driver::Reply <
        $crate::ProfilingInfo > > { #[allow(unused_unsafe)] unsafe { $module
        ::get_event_profiling_info(event, param_name) } }
    };
    (flush in $module:ident) => {
        unsafe fn flush(command_queue : $crate::sys::cl_command_queue) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::flush(command_queue) } }
    };
    (finish in $module:ident) => {
        unsafe fn finish(command_queue : $crate::sys::cl_command_queue) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::finish(command_queue) } }
    };
    (enqueue_read_buffer in $module:ident) => {
        unsafe fn enqueue_read_buffer(command_queue : $crate::sys::cl_command_queue,
        buffer : $crate::sys::cl_mem, blocking_read : $crate::sys::cl_bool, offset :
        usize, size : usize, ptr : * mut ::core::ffi::c_void, events :
        $crate::driver::Events) -> $crate::driver::Result < () > {
        #[allow(unused_unsafe)] unsafe { $module ::enqueue_read_buffer(command_queue,
        buffer, blocking_read, offset, size, ptr, events) } }
    };
    (enqueue_write_buffer in $module:ident) => {
        unsafe fn enqueue_write_buffer(command_queue : $crate::sys::cl_command_queue,
        buffer : $crate::sys::cl_mem, blocking_write : $crate::sys::cl_bool, offset :
        usize, size : usize, ptr : * const ::core::ffi::c_void, events :
        $crate::driver::Events) -> $crate::driver::Result < () > {
        #[allow(unused_unsafe)] unsafe { $module ::enqueue_write_buffer(command_queue,
        buffer, blocking_write, offset, size, ptr, events) } }
    };
    (enqueue_copy_buffer in $module:ident) => {
        unsafe fn enqueue_copy_buffer(command_queue : $crate::sys::cl_command_queue,
        src_buffer : $crate::sys::cl_mem, dst_buffer : $crate::sys::cl_mem, src_offset :
        usize, dst_offset : usize, size : usize, events : $crate::driver::Events) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_copy_buffer(command_queue, src_buffer, dst_buffer, src_offset,
        dst_offset, size, events) } }
    };
    (enqueue_read_image in $module:ident) => {
        unsafe fn enqueue_read_image(command_queue : $crate::sys::cl_command_queue, image
        : $crate::sys::cl_mem, blocking_read : $crate::sys::cl_bool, origin : * const
        usize, region : * const usize, row_pitch : usize, slice_pitch : usize, ptr : *
        mut ::core::ffi::c_void, events : $crate::driver::Events) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_read_image(command_queue, image, blocking_read, origin, region,
        row_pitch, slice_pitch, ptr, events) } }
    };
    (enqueue_write_image in $module:ident) => {
        unsafe fn enqueue_write_image(command_queue : $crate::sys::cl_command_queue,
        image : $crate::sys::cl_mem, blocking_write : $crate::sys::cl_bool, origin : *
        const usize, region : * const usize, input_row_pitch : usize, input_slice_pitch :
        usize, ptr : * const ::core::ffi::c_void, events : $crate::driver::Events) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_write_image(command_queue, image, blocking_write, origin, region,
        input_row_pitch, input_slice_pitch, ptr, events) } }
    };
    (enqueue_copy_image in $module:ident) => {
        unsafe fn enqueue_copy_image(command_queue : $crate::sys::cl_command_queue,
        src_image : $crate::sys::cl_mem, dst_image : $crate::sys::cl_mem, src_origin : *
        const usize, dst_origin : * const usize, region : * const usize, events :
        $crate::driver::Events) -> $crate::driver::Result < () > {
        #[allow(unused_unsafe)] unsafe { $module ::enqueue_copy_image(command_queue,
        src_image, dst_image, src_origin, dst_origin, region, events) } }
    };
    (enqueue_copy_image_to_buffer in $module:ident) => {
        unsafe fn enqueue_copy_image_to_buffer(command_queue :
        $crate::sys::cl_command_queue, src_image : $crate::sys::cl_mem, dst_buffer :
        $crate::sys::cl_mem, src_origin : * const usize, region : * const usize,
        dst_offset : usize, events : $crate::driver::Events) -> $crate::driver::Result <
        () > { #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_copy_image_to_buffer(command_queue, src_image, dst_buffer, src_origin,
        region, dst_offset, events) } }
    };
    (enqueue_copy_buffer_to_image in $module:ident) => {
        unsafe fn enqueue_copy_buffer_to_image(command_queue :
        $crate::sys::cl_command_queue, src_buffer : $crate::sys::cl_mem, dst_image :
        $crate::sys::cl_mem, src_offset : usize, dst_origin : * const usize, region : *
        const usize, events : $crate::driver::Events) -> $crate::driver::Result < () > {
        #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_copy_buffer_to_image(command_queue, src_buffer, dst_image, src_offset,
        dst_origin, region, events) } }
    };
    (enqueue_map_buffer in $module:ident) => {
        unsafe fn enqueue_map_buffer(command_queue : $crate::sys::cl_command_queue,
        buffer : $crate::sys::cl_mem, blocking_map : $crate::sys::cl_bool, map_flags :
        $crate::MapFlags, offset : usize, size : usize, events : $crate::driver::Events)
        -> $crate::driver::Result < * mut ::core::ffi::c_void > { #[allow(unused_unsafe)]
        unsafe { $module ::enqueue_map_buffer(command_queue, buffer, blocking_map,
        map_flags, offset, size, events) } }
    };
    (enqueue_map_image in $module:ident) => {
        unsafe fn enqueue_map_image(command_queue : $crate::sys::cl_command_queue, image
        : $crate::sys::cl_mem, blocking_map : $crate::sys::cl_bool, map_flags :
        $crate::MapFlags, origin : * const usize, region : * const usize, image_row_pitch
        : * mut usize, image_slice_pitch : * mut usize, events : $crate::driver::Events)
        -> $crate::driver::Result < * mut ::core::ffi::c_void > { #[allow(unused_unsafe)]
        unsafe { $module ::enqueue_map_image(command_queue, image, blocking_map,
        map_flags, origin, region, image_row_pitch, image_slice_pitch, events) } }
    };
    (enqueue_unmap_mem_object in $module:ident) => {
        unsafe fn enqueue_unmap_mem_object(command_queue : $crate::sys::cl_command_queue,
        memobj : $crate::sys::cl_mem, mapped_ptr : * mut ::core::ffi::c_void, events :
        $crate::driver::Events) -> $crate::driver::Result < () > {
        #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_unmap_mem_object(command_queue, memobj, mapped_ptr, events) } }
    };
    (enqueue_nd_range_kernel in $module:ident) => {
        unsafe fn enqueue_nd_range_kernel(command_queue : $crate::sys::cl_command_queue,
        kernel : $crate::sys::cl_kernel, work_dim : $crate::sys::cl_uint,
        global_work_offset : * const usize, global_work_size : * const usize,
        local_work_size : * const usize, events : $crate::driver::Events) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_nd_range_kernel(command_queue, kernel, work_dim, global_work_offset,
        global_work_size, local_work_size, events) } }
    };
    (enqueue_task in $module:ident) => {
        unsafe fn enqueue_task(command_queue : $crate::sys::cl_command_queue, kernel :
        $crate::sys::cl_kernel, events : $crate::driver::Events) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_task(command_queue, kernel, events) } }
    };
    (enqueue_native_kernel in $module:ident) => {
        unsafe fn enqueue_native_kernel(command_queue : $crate::sys::cl_command_queue,
        user_func : ::core::option::Option < unsafe extern "system" fn (* mut
        ::core::ffi::c_void) >, args : * mut ::core::ffi::c_void, cb_args : usize,
        num_mem_objects : $crate::sys::cl_uint, mem_list : * const $crate::sys::cl_mem,
        args_mem_loc : * mut * const ::core::ffi::c_void, events :
        $crate::driver::Events) -> $crate::driver::Result < () > {
        #[allow(unused_unsafe)] unsafe { $module ::enqueue_native_kernel(command_queue,
        user_func, args, cb_args, num_mem_objects, mem_list, args_mem_loc, events) } }
    };
    (enqueue_marker in $module:ident) => {
        unsafe fn enqueue_marker(command_queue : $crate::sys::cl_command_queue, event : *
        mut $crate::sys::cl_event) -> $crate::driver::Result < () > {
        #[allow(unused_unsafe)] unsafe { $module ::enqueue_marker(command_queue, event) }
        }
    };
    (enqueue_wait_for_events in $module:ident) => {
        unsafe fn enqueue_wait_for_events(command_queue : $crate::sys::cl_command_queue,
        num_events : $crate::sys::cl_uint, event_list : * const $crate::sys::cl_event) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_wait_for_events(command_queue, num_events, event_list) } }
    };
    (enqueue_barrier in $module:ident) => {
        unsafe fn enqueue_barrier(command_queue : $crate::sys::cl_command_queue) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_barrier(command_queue) } }
    };
    (get_extension_function_address in $module:ident) => {
        unsafe fn get_extension_function_address(func_name : * const ::core::ffi::c_char)
        -> $crate::driver::Result < * mut ::core::ffi::c_void > { #[allow(unused_unsafe)]
        unsafe { $module ::get_extension_function_address(func_name) } }
    };
    (create_from_gl_buffer in $module:ident) => {
        unsafe fn create_from_gl_buffer(context : $crate::sys::cl_context, flags :
        $crate::MemFlags, bufobj : $crate::sys::cl_GLuint) -> $crate::driver::Result <
        $crate::sys::cl_mem > { #[allow(unused_unsafe)] unsafe { $module
        ::create_from_gl_buffer(context, flags, bufobj) } }
    };
    (create_from_gl_texture_2d in $module:ident) => {
        unsafe fn create_from_gl_texture_2d(context : $crate::sys::cl_context, flags :
        $crate::MemFlags, target : $crate::sys::cl_GLenum, miplevel :
        $crate::sys::cl_GLint, texture : $crate::sys::cl_GLuint) ->
        $crate::driver::Result < $crate::sys::cl_mem > { #[allow(unused_unsafe)] unsafe {
        $module ::create_from_gl_texture_2d(context, flags, target, miplevel, texture) }
        }
    };
    (create_from_gl_texture_3d in $module:ident) => {
        unsafe fn create_from_gl_texture_3d(context : $crate::sys::cl_context, flags :
        $crate::MemFlags, target : $crate::sys::cl_GLenum, miplevel :
        $crate::sys::cl_GLint, texture : $crate::sys::cl_GLuint) ->
        $crate::driver::Result < $crate::sys::cl_mem > { #[allow(unused_unsafe)] unsafe {
        $module ::create_from_gl_texture_3d(context, flags, target, miplevel, texture) }
        }
    };
    (create_from_gl_renderbuffer in $module:ident) => {
        unsafe fn create_from_gl_renderbuffer(context : $crate::sys::cl_context, flags :
        $crate::MemFlags, renderbuffer : $crate::sys::cl_GLuint) ->
        $crate::driver::Result < $crate::sys::cl_mem > { #[allow(unused_unsafe)] unsafe {
        $module ::create_from_gl_renderbuffer(context, flags, renderbuffer) } }
    };
    (get_gl_object_info in $module:ident) => {
        unsafe fn get_gl_object_info(memobj : $crate::sys::cl_mem, gl_object_type : * mut
        $crate::sys::cl_gl_object_type, gl_object_name : * mut $crate::sys::cl_GLuint) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::get_gl_object_info(memobj, gl_object_type, gl_object_name) } }
    };
    (get_gl_texture_info in $module:ident) => {
        unsafe fn get_gl_texture_info(memobj : $crate::sys::cl_mem, param_name :
        $crate::GlTextureInfo) -> $crate::driver::Result < $crate::driver::Reply <
        $crate::GlTextureInfo > > { #[allow(unused_unsafe)] unsafe { $module
        ::get_gl_texture_info(memobj, param_name) } }
    };
    (enqueue_acquire_gl_objects in $module:ident) => {
        unsafe fn enqueue_acquire_gl_objects(command_queue :
        $crate::sys::cl_command_queue, num_objects : $crate::sys::cl_uint, mem_objects :
        * const $crate::sys::cl_mem, events : $crate::driver::Events) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_acquire_gl_objects(command_queue, num_objects, mem_objects, events) } }
    };
    (enqueue_release_gl_objects in $module:ident) => {
        unsafe fn enqueue_release_gl_objects(command_queue :
        $crate::sys::cl_command_queue, num_objects : $crate::sys::cl_uint, mem_objects :
        * const $crate::sys::cl_mem, events : $crate::driver::Events) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_release_gl_objects(command_queue, num_objects, mem_objects, events) } }
    };
    (get_gl_context_info_khr in $module:ident) => {
        unsafe fn get_gl_context_info_khr(properties : * const
        $crate::sys::cl_context_properties, param_name : $crate::GlContextInfo) ->
        $crate::driver::Result < $crate::driver::Reply < $crate::GlContextInfo > > {
        #[allow(unused_unsafe)] unsafe { $module ::get_gl_context_info_khr(properties,
        param_name) } }
    };
    (get_device_ids_from_d3d10_khr in $module:ident) => {
        unsafe fn get_device_ids_from_d3d10_khr(platform : $crate::sys::cl_platform_id,
        d3d_device_source : $crate::D3d10DeviceSourceKhr, d3d_object : * mut
        ::core::ffi::c_void, d3d_device_set : $crate::D3d10DeviceSetKhr, num_entries :
        $crate::sys::cl_uint, devices : * mut $crate::sys::cl_device_id, num_devices : *
        mut $crate::sys::cl_uint) -> $crate::driver::Result < () > {
        #[allow(unused_unsafe)] unsafe { $module
        ::get_device_ids_from_d3d10_khr(platform, d3d_device_source, d3d_object,
        d3d_device_set, num_entries, devices, num_devices) } }
    };
    (create_from_d3d10_buffer_khr in $module:ident) => {
        unsafe fn create_from_d3d10_buffer_khr(context : $crate::sys::cl_context, flags :
        $crate::MemFlags, resource : * mut $crate::sys::ID3D10Buffer) ->
        $crate::driver::Result < $crate::sys::cl_mem > { #[allow(unused_unsafe)] unsafe {
        $module ::create_from_d3d10_buffer_khr(context, flags, resource) } }
    };
    (create_from_d3d10_texture_2d_khr in $module:ident) => {
        unsafe fn create_from_d3d10_texture_2d_khr(context : $crate::sys::cl_context,
        flags : $crate::MemFlags, resource : * mut $crate::sys::ID3D10Texture2D,
        subresource : $crate::sys::UINT) -> $crate::driver::Result < $crate::sys::cl_mem
        > { #[allow(unused_unsafe)] unsafe { $module
        ::create_from_d3d10_texture_2d_khr(context, flags, resource, subresource) } }
    };
    (create_from_d3d10_texture_3d_khr in $module:ident) => {
        unsafe fn create_from_d3d10_texture_3d_khr(context : $crate::sys::cl_context,
        flags : $crate::MemFlags, resource : * mut $crate::sys::ID3D10Texture3D,
        subresource : $crate::sys::UINT) -> $crate::driver::Result < $crate::sys::cl_mem
        > { #[allow(unused_unsafe)] unsafe { $module
        ::create_from_d3d10_texture_3d_khr(context, flags, resource, subresource) } }
    };
    (enqueue_acquire_d3d10_objects_khr in $module:ident) => {
        unsafe fn enqueue_acquire_d3d10_objects_khr(command_queue :
        $crate::sys::cl_command_queue, num_objects : $crate::sys::cl_uint, mem_objects :
        * const $crate::sys::cl_mem, events : $crate::driver::Events) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_acquire_d3d10_objects_khr(command_queue, num_objects, mem_objects,
        events) } }
    };
    (enqueue_release_d3d10_objects_khr in $module:ident) => {
        unsafe fn enqueue_release_d3d10_objects_khr(command_queue :
        $crate::sys::cl_command_queue, num_objects : $crate::sys::cl_uint, mem_objects :
        * const $crate::sys::cl_mem, events : $crate::driver::Events) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_release_d3d10_objects_khr(command_queue, num_objects, mem_objects,
        events) } }
    };
    (set_event_callback in $module:ident) => {
        unsafe fn set_event_callback(event : $crate::sys::cl_event,
        command_exec_callback_type : $crate::sys::cl_int, pfn_notify :
        ::core::option::Option < unsafe extern "system" fn (event :
        $crate::sys::cl_event, event_command_status : $crate::sys::cl_int, user_data : *
        mut ::core::ffi::c_void) >, user_data : * mut ::core::ffi::c_void) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::set_event_callback(event, command_exec_callback_type, pfn_notify, user_data) }
        }
    };
    (create_sub_buffer in $module:ident) => {
        unsafe fn create_sub_buffer(buffer : $crate::sys::cl_mem, flags :
        $crate::MemFlags, buffer_create_type : $crate::BufferCreateType,
        buffer_create_info : * const ::core::ffi::c_void) -> $crate::driver::Result <
        $crate::sys::cl_mem > { #[allow(unused_unsafe)] unsafe { $module
        ::create_sub_buffer(buffer, flags, buffer_create_type, buffer_create_info) } }
    };
    (set_mem_object_destructor_callback in $module:ident) => {
        unsafe fn set_mem_object_destructor_callback(memobj : $crate::sys::cl_mem,
        pfn_notify : ::core::option::Option < unsafe extern "system" fn (memobj :
        $crate::sys::cl_mem, user_data : * mut ::core::ffi::c_void) >, user_data : * mut
        ::core::ffi::c_void) -> $crate::driver::Result < () > { #[allow(unused_unsafe)]
        unsafe { $module ::set_mem_object_destructor_callback(memobj, pfn_notify,
        user_data) } }
    };
    (create_user_event in $module:ident) => {
        unsafe fn create_user_event(context : $crate::sys::cl_context) ->
        $crate::driver::Result < $crate::sys::cl_event > { #[allow(unused_unsafe)] unsafe
        { $module ::create_user_event(context) } }
    };
    (set_user_event_status in $module:ident) => {
        unsafe fn set_user_event_status(event : $crate::sys::cl_event, execution_status :
        $crate::sys::cl_int) -> $crate::driver::Result < () > { #[allow(unused_unsafe)]
        unsafe { $module ::set_user_event_status(event, execution_status) } }
    };
    (enqueue_read_buffer_rect in $module:ident) => {
        unsafe fn enqueue_read_buffer_rect(command_queue : $crate::sys::cl_command_queue,
        buffer : $crate::sys::cl_mem, blocking_read : $crate::sys::cl_bool, buffer_origin
        : * const usize, host_origin : * const usize, region : * const usize,
        buffer_row_pitch : usize, buffer_slice_pitch : usize, host_row_pitch : usize,
        host_slice_pitch : usize, ptr : * mut ::core::ffi::c_void, events :
        $crate::driver::Events) -> $crate::driver::Result < () > {
        #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_read_buffer_rect(command_queue, buffer, blocking_read, buffer_origin,
        host_origin, region, buffer_row_pitch, buffer_slice_pitch, host_row_pitch,
        host_slice_pitch, ptr, events) } }
    };
    (enqueue_write_buffer_rect in $module:ident) => {
        unsafe fn enqueue_write_buffer_rect(command_queue :
        $crate::sys::cl_command_queue, buffer : $crate::sys::cl_mem, blocking_write :
        $crate::sys::cl_bool, buffer_origin : * const usize, host_origin : * const usize,
        region : * const usize, buffer_row_pitch : usize, buffer_slice_pitch : usize,
        host_row_pitch : usize, host_slice_pitch : usize, ptr : * const
        ::core::ffi::c_void, events : $crate::driver::Events) -> $crate::driver::Result <
        () > { #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_write_buffer_rect(command_queue, buffer, blocking_write, buffer_origin,
        host_origin, region, buffer_row_pitch, buffer_slice_pitch, host_row_pitch,
        host_slice_pitch, ptr, events) } }
    };
    (enqueue_copy_buffer_rect in $module:ident) => {
        unsafe fn enqueue_copy_buffer_rect(command_queue : $crate::sys::cl_command_queue,
        src_buffer : $crate::sys::cl_mem, dst_buffer : $crate::sys::cl_mem, src_origin :
        * const usize, dst_origin : * const usize, region : * const usize, src_row_pitch
        : usize, src_slice_pitch : usize, dst_row_pitch : usize, dst_slice_pitch : usize,
        events : $crate::driver::Events) -> $crate::driver::Result < () > {
        #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_copy_buffer_rect(command_queue, src_buffer, dst_buffer, src_origin,
        dst_origin, region, src_row_pitch, src_slice_pitch, dst_row_pitch,
        dst_slice_pitch, events) } }
    };
    (create_sub_devices_ext in $module:ident) => {
        unsafe fn create_sub_devices_ext(in_device : $crate::sys::cl_device_id,
        properties : * const $crate::sys::cl_device_partition_property_ext, num_entries :
        $crate::sys::cl_uint, out_devices : * mut $crate::sys::cl_device_id, num_devices
        : * mut $crate::sys::cl_uint) -> $crate::driver::Result < () > {
        #[allow(unused_unsafe)] unsafe { $module ::create_sub_devices_ext(in_device,
        properties, num_entries, out_devices, num_devices) } }
    };
    (retain_device_ext in $module:ident) => {
        unsafe fn retain_device_ext(device : $crate::sys::cl_device_id) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::retain_device_ext(device) } }
    };
    (release_device_ext in $module:ident) => {
        unsafe fn release_device_ext(device : $crate::sys::cl_device_id) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::release_device_ext(device) } }
    };
    (create_event_from_glsync_khr in $module:ident) => {
        unsafe fn create_event_from_glsync_khr(context : $crate::sys::cl_context, sync :
        $crate::sys::cl_GLsync) -> $crate::driver::Result < $crate::sys::cl_event > {
        #[allow(unused_unsafe)] unsafe { $module ::create_event_from_glsync_khr(context,
        sync) } }
    };
    (create_sub_devices in $module:ident) => {
        unsafe fn create_sub_devices(in_device : $crate::sys::cl_device_id, properties :
        * const $crate::sys::cl_device_partition_property, num_devices :
        $crate::sys::cl_uint, out_devices : * mut $crate::sys::cl_device_id,
        num_devices_ret : * mut $crate::sys::cl_uint) -> $crate::driver::Result < () > {
        #[allow(unused_unsafe)] unsafe { $module ::create_sub_devices(in_device,
        properties, num_devices, out_devices, num_devices_ret) } }
    };
    (retain_device in $module:ident) => {
        unsafe fn retain_device(device : $crate::sys::cl_device_id) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::retain_device(device) } }
    };
    (release_device in $module:ident) => {
        unsafe fn release_device(device : $crate::sys::cl_device_id) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::release_device(device) } }
    };
    (create_image in $module:ident) => {
        unsafe fn create_image(context : $crate::sys::cl_context, flags :
        $crate::MemFlags, image_format : * const $crate::sys::cl_image_format, image_desc
        : * const $crate::sys::cl_image_desc, host_ptr : * mut ::core::ffi::c_void) ->
        $crate::driver::Result < $crate::sys::cl_mem > { #[allow(unused_unsafe)] unsafe {
        $module ::create_image(context, flags, image_format, image_desc, host_ptr) } }
    };
    (create_program_with_built_in_kernels in $module:ident) => {
        unsafe fn create_program_with_built_in_kernels(context : $crate::sys::cl_context,
        num_devices : $crate::sys::cl_uint, device_list : * const
        $crate::sys::cl_device_id, kernel_names : * const ::core::ffi::c_char) ->
        $crate::driver::Result < $crate::sys::cl_program > { #[allow(unused_unsafe)]
        unsafe { $module ::create_program_with_built_in_kernels(context, num_devices,
        device_list, kernel_names) } }
    };
    (compile_program in $module:ident) => {
        unsafe fn compile_program(program : $crate::sys::cl_program, num_devices :
        $crate::sys::cl_uint, device_list : * const $crate::sys::cl_device_id, options :
        * const ::core::ffi::c_char, num_input_headers : $crate::sys::cl_uint,
        input_headers : * const $crate::sys::cl_program, header_include_names : * mut *
        const ::core::ffi::c_char, pfn_notify : ::core::option::Option < unsafe extern
        "system" fn (program : $crate::sys::cl_program, user_data : * mut
        ::core::ffi::c_void) >, user_data : * mut ::core::ffi::c_void) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::compile_program(program, num_devices, device_list, options, num_input_headers,
        input_headers, header_include_names, pfn_notify, user_data) } }
    };
    (link_program in $module:ident) => {
        unsafe fn link_program(context : $crate::sys::cl_context, num_devices :
        $crate::sys::cl_uint, device_list : * const $crate::sys::cl_device_id, options :
        * const ::core::ffi::c_char, num_input_programs : $crate::sys::cl_uint,
        input_programs : * const $crate::sys::cl_program, pfn_notify :
        ::core::option::Option < unsafe extern "system" fn (program :
        $crate::sys::cl_program, user_data : * mut ::core::ffi::c_void) >, user_data : *
        mut ::core::ffi::c_void) -> $crate::driver::Result < $crate::sys::cl_program > {
        #[allow(unused_unsafe)] unsafe { $module ::link_program(context, num_devices,
        device_list, options, num_input_programs, input_programs, pfn_notify, user_data)
        } }
    };
    (unload_platform_compiler in $module:ident) => {
        unsafe fn unload_platform_compiler(platform : $crate::sys::cl_platform_id) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::unload_platform_compiler(platform) } }
    };
    (get_kernel_arg_info in $module:ident) => {
        unsafe fn get_kernel_arg_info(kernel : $crate::sys::cl_kernel, arg_index :
        $crate::sys::cl_uint, param_name : $crate::KernelArgInfo) ->
        $crate::driver::Result < $crate::driver::Reply < $crate::KernelArgInfo > > {
        #[allow(unused_unsafe)] unsafe { $module ::get_kernel_arg_info(kernel, arg_index,
        param_name) } }
    };
    (enqueue_fill_buffer in $module:ident) => {
        unsafe fn enqueue_fill_buffer(command_queue : $crate::sys::cl_command_queue,
        buffer : $crate::sys::cl_mem, pattern : * const ::core::ffi::c_void, pattern_size
        : usize, offset : usize, size : usize, events : $crate::driver::Events) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_fill_buffer(command_queue, buffer, pattern, pattern_size, offset, size,
        events) } }
    };
    (enqueue_fill_image in $module:ident) => {
        unsafe fn enqueue_fill_image(command_queue : $crate::sys::cl_command_queue, image
        : $crate::sys::cl_mem, fill_color : * const ::core::ffi::c_void, origin : * const
        usize, region : * const usize, events : $crate::driver::Events) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_fill_image(command_queue, image, fill_color, origin, region, events) }
        }
    };
    (enqueue_migrate_mem_objects in $module:ident) => {
        unsafe fn enqueue_migrate_mem_objects(command_queue :
        $crate::sys::cl_command_queue, num_mem_objects : $crate::sys::cl_uint,
        mem_objects : * const $crate::sys::cl_mem, flags : $crate::MemMigrationFlags,
        events : $crate::driver::Events) -> $crate::driver::Result < () > {
        #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_migrate_mem_objects(command_queue, num_mem_objects, mem_objects, flags,
        events) } }
    };
    (enqueue_marker_with_wait_list in $module:ident) => {
        unsafe fn enqueue_marker_with_wait_list(command_queue :
        $crate::sys::cl_command_queue, events : $crate::driver::Events) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_marker_with_wait_list(command_queue, events) } }
    };
    (enqueue_barrier_with_wait_list in $module:ident) => {
        unsafe fn enqueue_barrier_with_wait_list(command_queue :
        $crate::sys::cl_command_queue, events : $crate::driver::Events) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_barrier_with_wait_list(command_queue, events) } }
    };
    (get_extension_function_address_for_platform in $module:ident) => {
        unsafe fn get_extension_function_address_for_platform(platform :
        $crate::sys::cl_platform_id, func_name : * const ::core::ffi::c_char) ->
        $crate::driver::Result < * mut ::core::ffi::c_void > { #[allow(unused_unsafe)]
        unsafe { $module ::get_extension_function_address_for_platform(platform,
        func_name) } }
    };
    (create_from_gl_texture in $module:ident) => {
        unsafe fn create_from_gl_texture(context : $crate::sys::cl_context, flags :
        $crate::MemFlags, target : $crate::sys::cl_GLenum, miplevel :
        $crate::sys::cl_GLint, texture : $crate::sys::cl_GLuint) ->
        $crate::driver::Result < $crate::sys::cl_mem > { #[allow(unused_unsafe)] unsafe {
        $module ::create_from_gl_texture(context, flags, target, miplevel, texture) } }
    };
    (get_device_ids_from_d3d11_khr in $module:ident) => {
        unsafe fn get_device_ids_from_d3d11_khr(platform : $crate::sys::cl_platform_id,
        d3d_device_source : $crate::D3d11DeviceSourceKhr, d3d_object : * mut
        ::core::ffi::c_void, d3d_device_set : $crate::D3d11DeviceSetKhr, num_entries :
        $crate::sys::cl_uint, devices : * mut $crate::sys::cl_device_id, num_devices : *
        mut $crate::sys::cl_uint) -> $crate::driver::Result < () > {
        #[allow(unused_unsafe)] unsafe { $module
        ::get_device_ids_from_d3d11_khr(platform, d3d_device_source, d3d_object,
        d3d_device_set, num_entries, devices, num_devices) } }
    };
    (create_from_d3d11_buffer_khr in $module:ident) => {
        unsafe fn create_from_d3d11_buffer_khr(context : $crate::sys::cl_context, flags :
        $crate::MemFlags, resource : * mut $crate::sys::ID3D11Buffer) ->
        $crate::driver::Result < $crate::sys::cl_mem > { #[allow(unused_unsafe)] unsafe {
        $module ::create_from_d3d11_buffer_khr(context, flags, resource) } }
    };
    (create_from_d3d11_texture_2d_khr in $module:ident) => {
        unsafe fn create_from_d3d11_texture_2d_khr(context : $crate::sys::cl_context,
        flags : $crate::MemFlags, resource : * mut $crate::sys::ID3D11Texture2D,
        subresource : $crate::sys::UINT) -> $crate::driver::Result < $crate::sys::cl_mem
        > { #[allow(unused_unsafe)] unsafe { $module
        ::create_from_d3d11_texture_2d_khr(context, flags, resource, subresource) } }
    };
    (create_from_d3d11_texture_3d_khr in $module:ident) => {
        unsafe fn create_from_d3d11_texture_3d_khr(context : $crate::sys::cl_context,
        flags : $crate::MemFlags, resource : * mut $crate::sys::ID3D11Texture3D,
        subresource : $crate::sys::UINT) -> $crate::driver::Result < $crate::sys::cl_mem
        > { #[allow(unused_unsafe)] unsafe { $module
        ::create_from_d3d11_texture_3d_khr(context, flags, resource, subresource) } }
    };
    (create_from_dx9_media_surface_khr in $module:ident) => {
        unsafe fn create_from_dx9_media_surface_khr(context : $crate::sys::cl_context,
        flags : $crate::MemFlags, adapter_type : $crate::Dx9MediaAdapterTypeKhr,
        surface_info : * mut ::core::ffi::c_void, plane : $crate::sys::cl_uint) ->
        $crate::driver::Result < $crate::sys::cl_mem > { #[allow(unused_unsafe)] unsafe {
        $module ::create_from_dx9_media_surface_khr(context, flags, adapter_type,
        surface_info, plane) } }
    };
    (enqueue_acquire_d3d11_objects_khr in $module:ident) => {
        unsafe fn enqueue_acquire_d3d11_objects_khr(command_queue :
        $crate::sys::cl_command_queue, num_objects : $crate::sys::cl_uint, mem_objects :
        * const $crate::sys::cl_mem, events : $crate::driver::Events) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_acquire_d3d11_objects_khr(command_queue, num_objects, mem_objects,
        events) } }
    };
    (enqueue_release_d3d11_objects_khr in $module:ident) => {
        unsafe fn enqueue_release_d3d11_objects_khr(command_queue :
        $crate::sys::cl_command_queue, num_objects : $crate::sys::cl_uint, mem_objects :
        * const $crate::sys::cl_mem, events : $crate::driver::Events) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_release_d3d11_objects_khr(command_queue, num_objects, mem_objects,
        events) } }
    };
    (get_device_ids_from_dx9_media_adapter_khr in $module:ident) => {
        unsafe fn get_device_ids_from_dx9_media_adapter_khr(platform :
        $crate::sys::cl_platform_id, num_media_adapters : $crate::sys::cl_uint,
        media_adapter_type : * mut $crate::sys::cl_dx9_media_adapter_type_khr,
        media_adapters : * mut ::core::ffi::c_void, media_adapter_set :
        $crate::Dx9MediaAdapterSetKhr, num_entries : $crate::sys::cl_uint, devices : *
        mut $crate::sys::cl_device_id, num_devices : * mut $crate::sys::cl_uint) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::get_device_ids_from_dx9_media_adapter_khr(platform, num_media_adapters,
        media_adapter_type, media_adapters, media_adapter_set, num_entries, devices,
        num_devices) } }
    };
    (enqueue_acquire_dx9_media_surfaces_khr in $module:ident) => {
        unsafe fn enqueue_acquire_dx9_media_surfaces_khr(command_queue :
        $crate::sys::cl_command_queue, num_objects : $crate::sys::cl_uint, mem_objects :
        * const $crate::sys::cl_mem, events : $crate::driver::Events) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_acquire_dx9_media_surfaces_khr(command_queue, num_objects, mem_objects,
        events) } }
    };
    (enqueue_release_dx9_media_surfaces_khr in $module:ident) => {
        unsafe fn enqueue_release_dx9_media_surfaces_khr(command_queue :
        $crate::sys::cl_command_queue, num_objects : $crate::sys::cl_uint, mem_objects :
        * const $crate::sys::cl_mem, events : $crate::driver::Events) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_release_dx9_media_surfaces_khr(command_queue, num_objects, mem_objects,
        events) } }
    };
    (create_from_egl_image_khr in $module:ident) => {
        unsafe fn create_from_egl_image_khr(context : $crate::sys::cl_context, egldisplay
        : $crate::sys::CLeglDisplayKHR, eglimage : $crate::sys::CLeglImageKHR, flags :
        $crate::MemFlags, properties : * const $crate::sys::cl_egl_image_properties_khr)
        -> $crate::driver::Result < $crate::sys::cl_mem > { #[allow(unused_unsafe)]
        unsafe { $module ::create_from_egl_image_khr(context, egldisplay, eglimage,
        flags, properties) } }
    };
    (enqueue_acquire_egl_objects_khr in $module:ident) => {
        unsafe fn enqueue_acquire_egl_objects_khr(command_queue :
        $crate::sys::cl_command_queue, num_objects : $crate::sys::cl_uint, mem_objects :
        * const $crate::sys::cl_mem, events : $crate::driver::Events) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_acquire_egl_objects_khr(command_queue, num_objects, mem_objects,
        events) } }
    };
    (enqueue_release_egl_objects_khr in $module:ident) => {
        unsafe fn enqueue_release_egl_objects_khr(command_queue :
        $crate::sys::cl_command_queue, num_objects : $crate::sys::cl_uint, mem_objects :
        * const $crate::sys::cl_mem, events : $crate::driver::Events) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_release_egl_objects_khr(command_queue, num_objects, mem_objects,
        events) } }
    };
    (create_event_from_egl_sync_khr in $module:ident) => {
        unsafe fn create_event_from_egl_sync_khr(context : $crate::sys::cl_context, sync
        : $crate::sys::CLeglSyncKHR, display : $crate::sys::CLeglDisplayKHR) ->
        $crate::driver::Result < $crate::sys::cl_event > { #[allow(unused_unsafe)] unsafe
        { $module ::create_event_from_egl_sync_khr(context, sync, display) } }
    };
    (create_command_queue_with_properties in $module:ident) => {
        unsafe fn create_command_queue_with_properties(context : $crate::sys::cl_context,
        device : $crate::sys::cl_device_id, properties : * const
        $crate::sys::cl_queue_properties) -> $crate::driver::Result <
        $crate::sys::cl_command_queue > { #[allow(unused_unsafe)] unsafe { $module
        ::create_command_queue_with_properties(context, device, properties) } }
    };
    (create_pipe in $module:ident) => {
        unsafe fn create_pipe(context : $crate::sys::cl_context, flags :
        $crate::MemFlags, pipe_packet_size : $crate::sys::cl_uint, pipe_max_packets :
        $crate::sys::cl_uint, properties : * const $crate::sys::cl_pipe_properties) ->
        $crate::driver::Result < $crate::sys::cl_mem > { #[allow(unused_unsafe)] unsafe {
        $module ::create_pipe(context, flags, pipe_packet_size, pipe_max_packets,
        properties) } }
    };
    (get_pipe_info in $module:ident) => {
        unsafe fn get_pipe_info(pipe : $crate::sys::cl_mem, param_name :
        $crate::PipeInfo) -> $crate::driver::Result < $crate::driver::Reply <
        $crate::PipeInfo > > { #[allow(unused_unsafe)] unsafe { $module
        ::get_pipe_info(pipe, param_name) } }
    };
    (svm_alloc in $module:ident) => {
        unsafe fn svm_alloc(context : $crate::sys::cl_context, flags :
        $crate::SvmMemFlags, size : usize, alignment : $crate::sys::cl_uint) ->
        $crate::driver::Result < * mut ::core::ffi::c_void > { #[allow(unused_unsafe)]
        unsafe { $module ::svm_alloc(context, flags, size, alignment) } }
    };
    (svm_free in $module:ident) => {
        unsafe fn svm_free(context : $crate::sys::cl_context, svm_pointer : * mut
        ::core::ffi::c_void) -> $crate::driver::Result < () > { #[allow(unused_unsafe)]
        unsafe { $module ::svm_free(context, svm_pointer) } }
    };
    (enqueue_svm_free in $module:ident) => {
        unsafe fn enqueue_svm_free(command_queue : $crate::sys::cl_command_queue,
        num_svm_pointers : $crate::sys::cl_uint, svm_pointers : * mut * mut
        ::core::ffi::c_void, pfn_free_func : ::core::option::Option < unsafe extern
        "system" fn (queue : $crate::sys::cl_command_queue, num_svm_pointers :
        $crate::sys::cl_uint, svm_pointers : * mut * mut ::core::ffi::c_void, user_data :
        * mut ::core::ffi::c_void) >, user_data : * mut ::core::ffi::c_void, events :
        $crate::driver::Events) -> $crate::driver::Result < () > {
        #[allow(unused_unsafe)] unsafe { $module ::enqueue_svm_free(command_queue,
        num_svm_pointers, svm_pointers, pfn_free_func, user_data, events) } }
    };
    (enqueue_svm_memcpy in $module:ident) => {
        unsafe fn enqueue_svm_memcpy(command_queue : $crate::sys::cl_command_queue,
        blocking_copy : $crate::sys::cl_bool, dst_ptr : * mut ::core::ffi::c_void,
        src_ptr : * const ::core::ffi::c_void, size : usize, events :
        $crate::driver::Events) -> $crate::driver::Result < () > {
        #[allow(unused_unsafe)] unsafe { $module ::enqueue_svm_memcpy(command_queue,
        blocking_copy, dst_ptr, src_ptr, size, events) } }
    };
    (enqueue_svm_mem_fill in $module:ident) => {
        unsafe fn enqueue_svm_mem_fill(command_queue : $crate::sys::cl_command_queue,
        svm_ptr : * mut ::core::ffi::c_void, pattern : * const ::core::ffi::c_void,
        pattern_size : usize, size : usize, events : $crate::driver::Events) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_svm_mem_fill(command_queue, svm_ptr, pattern, pattern_size, size,
        events) } }
    };
    (enqueue_svm_map in $module:ident) => {
        unsafe fn enqueue_svm_map(command_queue : $crate::sys::cl_command_queue,
        blocking_map : $crate::sys::cl_bool, flags : $crate::MapFlags, svm_ptr : * mut
        ::core::ffi::c_void, size : usize, events : $crate::driver::Events) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_svm_map(command_queue, blocking_map, flags, svm_ptr, size, events) } }
    };
    (enqueue_svm_unmap in $module:ident) => {
        unsafe fn enqueue_svm_unmap(command_queue : $crate::sys::cl_command_queue,
        svm_ptr : * mut ::core::ffi::c_void, events : $crate::driver::Events) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::enqueue_svm_unmap(command_queue, svm_ptr, events) } }
    };
    (create_sampler_with_properties in $module:ident) => {
        unsafe fn create_sampler_with_properties(context : $crate::sys::cl_context,
        sampler_properties : * const $crate::sys::cl_sampler_properties) ->
        $crate::driver::Result < $crate::sys::cl_sampler > { #[allow(unused_unsafe)]
        unsafe { $module ::create_sampler_with_properties(context, sampler_properties) }
        }
    };
    (set_kernel_arg_svm_pointer in $module:ident) => {
        unsafe fn set_kernel_arg_svm_pointer(kernel : $crate::sys::cl_kernel, arg_index :
        $crate::sys::cl_uint, arg_value : * const ::core::ffi::c_void) ->
        $crate::driver::Result < () > { #[allow(unused_unsafe)] unsafe { $module
        ::set_kernel_arg_svm_pointer(kernel, arg_index, arg_value) } }
    };
    (set_kernel_exec_info in $module:ident) => {
        unsafe fn set_kernel_exec_info(kernel : $crate::sys::cl_kernel, param_name :
        $crate::KernelExecInfo, param_value_size : usize, param_value : * const
        ::core::ffi::c_void) -> $crate::driver::Result < () > { #[allow(unused_unsafe)]
        unsafe { $module ::set_kernel_exec_info(kernel, param_name, param_value_size,
        param_value) } }
    };
    (get_kernel_sub_group_info_khr in $module:ident) => {
        unsafe fn get_kernel_sub_group_info_khr(in_kernel : $crate::sys::cl_kernel,
        in_device : $crate::sys::cl_device_id, param_name : $crate::KernelSubGroupInfo,
        input_value_size : usize, input_value : * const ::core::ffi::c_void) ->
        $crate::driver::Result < $crate::driver::Reply < $crate::KernelSubGroupInfo > > {
        #[allow(unused_unsafe)] unsafe { $module
        ::get_kernel_sub_group_info_khr(in_kernel, in_device, param_name,
        input_value_size, input_value) } }
    };
    (clone_kernel in $module:ident) => {
        unsafe fn clone_kernel(source_kernel : $crate::sys::cl_kernel) ->
        $crate::driver::Result < $crate::sys::cl_kernel > { #[allow(unused_unsafe)]
        unsafe { $module ::clone_kernel(source_kernel) } }
    };
    (create_program_with_il in $module:ident) => {
        unsafe fn create_program_with_il(context : $crate::sys::cl_context, il : * const
        ::core::ffi::c_void, length : usize) -> $crate::driver::Result <
        $crate::sys::cl_program > { #[allow(unused_unsafe)] unsafe { $module
        ::create_program_with_il(context, il, length) } }
    };
    (enqueue_svm_migrate_mem in $module:ident) => {
        unsafe fn enqueue_svm_migrate_mem(command_queue : $crate::sys::cl_command_queue,
        num_svm_pointers : $crate::sys::cl_uint, svm_pointers : * mut * const
        ::core::ffi::c_void, sizes : * const usize, flags : $crate::MemMigrationFlags,
        events : $crate::driver::Events) -> $crate::driver::Result < () > {
        #[allow(unused_unsafe)] unsafe { $module ::enqueue_svm_migrate_mem(command_queue,
        num_svm_pointers, svm_pointers, sizes, flags, events) } }
    };
    (get_device_and_host_timer in $module:ident) => {
        unsafe fn get_device_and_host_timer(device : $crate::sys::cl_device_id,
        device_timestamp : * mut $crate::sys::cl_ulong, host_timestamp : * mut
        $crate::sys::cl_ulong) -> $crate::driver::Result < () > { #[allow(unused_unsafe)]
        unsafe { $module ::get_device_and_host_timer(device, device_timestamp,
        host_timestamp) } }
    };
    (get_host_timer in $module:ident) => {
        unsafe fn get_host_timer(device : $crate::sys::cl_device_id, host_timestamp : *
        mut $crate::sys::cl_ulong) -> $crate::driver::Result < () > {
        #[allow(unused_unsafe)] unsafe { $module ::get_host_timer(device, host_timestamp)
        } }
    };
    (get_kernel_sub_group_info in $module:ident) => {
        unsafe fn get_kernel_sub_group_info(kernel : $crate::sys::cl_kernel, device :
        $crate::sys::cl_device_id, param_name : $crate::KernelSubGroupInfo,
        input_value_size : usize, input_value : * const ::core::ffi::c_void) ->
        $crate::driver::Result < $crate::driver::Reply < $crate::KernelSubGroupInfo > > {
        #[allow(unused_unsafe)] unsafe { $module ::get_kernel_sub_group_info(kernel,
        device, param_name, input_value_size, input_value) } }
    };
    (set_default_device_command_queue in $module:ident) => {
        unsafe fn set_default_device_command_queue(context : $crate::sys::cl_context,
        device : $crate::sys::cl_device_id, command_queue :
        $crate::sys::cl_command_queue) -> $crate::driver::Result < () > {
        #[allow(unused_unsafe)] unsafe { $module
        ::set_default_device_command_queue(context, device, command_queue) } }
    };
    (set_program_release_callback in $module:ident) => {
        unsafe fn set_program_release_callback(program : $crate::sys::cl_program,
        pfn_notify : ::core::option::Option < unsafe extern "system" fn (program :
        $crate::sys::cl_program, user_data : * mut ::core::ffi::c_void) >, user_data : *
        mut ::core::ffi::c_void) -> $crate::driver::Result < () > {
        #[allow(unused_unsafe)] unsafe { $module ::set_program_release_callback(program,
        pfn_notify, user_data) } }
    };
    (set_program_specialization_constant in $module:ident) => {
        unsafe fn set_program_specialization_constant(program : $crate::sys::cl_program,
        spec_id : $crate::sys::cl_uint, spec_size : usize, spec_value : * const
        ::core::ffi::c_void) -> $crate::driver::Result < () > { #[allow(unused_unsafe)]
        unsafe { $module ::set_program_specialization_constant(program, spec_id,
        spec_size, spec_value) } }
    };
    (create_buffer_with_properties in $module:ident) => {
        unsafe fn create_buffer_with_properties(context : $crate::sys::cl_context,
        properties : * const $crate::sys::cl_mem_properties, flags : $crate::MemFlags,
        size : usize, host_ptr : * mut ::core::ffi::c_void) -> $crate::driver::Result <
        $crate::sys::cl_mem > { #[allow(unused_unsafe)] unsafe { $module
        ::create_buffer_with_properties(context, properties, flags, size, host_ptr) } }
    };
    (create_image_with_properties in $module:ident) => {
        unsafe fn create_image_with_properties(context : $crate::sys::cl_context,
        properties : * const $crate::sys::cl_mem_properties, flags : $crate::MemFlags,
        image_format : * const $crate::sys::cl_image_format, image_desc : * const
        $crate::sys::cl_image_desc, host_ptr : * mut ::core::ffi::c_void) ->
        $crate::driver::Result < $crate::sys::cl_mem > { #[allow(unused_unsafe)] unsafe {
        $module ::create_image_with_properties(context, properties, flags, image_format,
        image_desc, host_ptr) } }
    };
    (set_context_destructor_callback in $module:ident) => {
        unsafe fn set_context_destructor_callback(context : $crate::sys::cl_context,
        pfn_notify : ::core::option::Option < unsafe extern "system" fn (context :
        $crate::sys::cl_context, user_data : * mut ::core::ffi::c_void) >, user_data : *
        mut ::core::ffi::c_void) -> $crate::driver::Result < () > {
        #[allow(unused_unsafe)] unsafe { $module
        ::set_context_destructor_callback(context, pfn_notify, user_data) } }
    };
    (get_kernel_suggested_local_work_size in $module:ident) => {
        unsafe fn get_kernel_suggested_local_work_size(command_queue :
        $crate::sys::cl_command_queue, kernel : $crate::sys::cl_kernel, work_dim :
        $crate::sys::cl_uint, global_work_offset : * const usize, global_work_size : *
        const usize, suggested_local_work_size : * mut usize) -> $crate::driver::Result <
        () > { #[allow(unused_unsafe)] unsafe { $module
        ::get_kernel_suggested_local_work_size(command_queue, kernel, work_dim,
        global_work_offset, global_work_size, suggested_local_work_size) } }
    };
}
