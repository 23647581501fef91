// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Each command's description and C function: `core_1_0`.

use super::*;
pub mod clBuildProgram {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clBuildProgram",
        index: 0,
        slot: Some(30),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("program", &types::cl_program, Role::Object),
            Param::new("num_devices", &types::cl_uint, Role::Length),
            Param::new("device_list", &Type::Pointer(&types::cl_device_id), Role::Object)
                .nullable()
                .length(Length::Items(1)),
            Param::new("options", &Type::Pointer(&types::char), Role::String)
                .nullable()
                .length(Length::Terminated),
            Param::new("pfn_notify", &Type::Pointer(&Type::Opaque), Role::Callback)
                .nullable(),
            Param::new("user_data", &Type::Pointer(&types::void), Role::UserData)
                .nullable(),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u32,
            Pointer,
            Pointer,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        program: Pointer,
        num_devices: u32,
        device_list: Pointer,
        options: Pointer,
        pfn_notify: Pointer,
        user_data: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    program.to_word(),
                    num_devices.to_word(),
                    device_list.to_word(),
                    options.to_word(),
                    pfn_notify.to_word(),
                    user_data.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateBuffer {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateBuffer",
        index: 16,
        slot: Some(14),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("flags", &types::cl_mem_flags, Role::Value),
            Param::new("size", &types::size_t, Role::Length),
            Param::new("host_ptr", &Type::Pointer(&types::void), Role::Data)
                .nullable()
                .length(Length::Bytes(2)),
            Param::new("errcode_ret", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_mem, Role::NewReference),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u64,
            usize,
            Pointer,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        flags: u64,
        size: usize,
        host_ptr: Pointer,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    flags.to_word(),
                    size.to_word(),
                    host_ptr.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateCommandQueue {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateCommandQueue",
        index: 20,
        slot: Some(9),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("device", &types::cl_device_id, Role::Object),
            Param::new("properties", &types::cl_command_queue_properties, Role::Value),
            Param::new("errcode_ret", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_command_queue, Role::NewReference),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            u64,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        device: Pointer,
        properties: u64,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    device.to_word(),
                    properties.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateContext {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateContext",
        index: 23,
        slot: Some(4),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_context_properties),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated)
                .keys(types::cl_context_properties_keys),
            Param::new("num_devices", &types::cl_uint, Role::Length),
            Param::new("devices", &Type::Pointer(&types::cl_device_id), Role::Object)
                .length(Length::Items(1)),
            Param::new("pfn_notify", &Type::Pointer(&Type::Opaque), Role::Callback)
                .nullable(),
            Param::new("user_data", &Type::Pointer(&types::void), Role::UserData)
                .nullable(),
            Param::new("errcode_ret", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_context, Role::NewReference),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u32,
            Pointer,
            Pointer,
            Pointer,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        properties: Pointer,
        num_devices: u32,
        devices: Pointer,
        pfn_notify: Pointer,
        user_data: Pointer,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    properties.to_word(),
                    num_devices.to_word(),
                    devices.to_word(),
                    pfn_notify.to_word(),
                    user_data.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateContextFromType {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateContextFromType",
        index: 24,
        slot: Some(5),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_context_properties),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated)
                .keys(types::cl_context_properties_keys),
            Param::new("device_type", &types::cl_device_type, Role::Value),
            Param::new("pfn_notify", &Type::Pointer(&Type::Opaque), Role::Callback)
                .nullable(),
            Param::new("user_data", &Type::Pointer(&types::void), Role::UserData)
                .nullable(),
            Param::new("errcode_ret", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_context, Role::NewReference),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u64,
            Pointer,
            Pointer,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        properties: Pointer,
        device_type: u64,
        pfn_notify: Pointer,
        user_data: Pointer,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    properties.to_word(),
                    device_type.to_word(),
                    pfn_notify.to_word(),
                    user_data.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateImage2D {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateImage2D",
        index: 43,
        slot: Some(15),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("flags", &types::cl_mem_flags, Role::Value),
            Param::new(
                    "image_format",
                    &Type::Pointer(&types::cl_image_format),
                    Role::Value,
                )
                .length(Length::Fixed(1)),
            Param::new("image_width", &types::size_t, Role::Value),
            Param::new("image_height", &types::size_t, Role::Value),
            Param::new("image_row_pitch", &types::size_t, Role::Value),
            Param::new("host_ptr", &Type::Pointer(&types::void), Role::Data)
                .nullable()
                .length(Length::Computed),
            Param::new("errcode_ret", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_mem, Role::NewReference),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u64,
            Pointer,
            usize,
            usize,
            usize,
            Pointer,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        flags: u64,
        image_format: Pointer,
        image_width: usize,
        image_height: usize,
        image_row_pitch: usize,
        host_ptr: Pointer,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    flags.to_word(),
                    image_format.to_word(),
                    image_width.to_word(),
                    image_height.to_word(),
                    image_row_pitch.to_word(),
                    host_ptr.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateImage3D {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateImage3D",
        index: 44,
        slot: Some(16),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("flags", &types::cl_mem_flags, Role::Value),
            Param::new(
                    "image_format",
                    &Type::Pointer(&types::cl_image_format),
                    Role::Value,
                )
                .length(Length::Fixed(1)),
            Param::new("image_width", &types::size_t, Role::Value),
            Param::new("image_height", &types::size_t, Role::Value),
            Param::new("image_depth", &types::size_t, Role::Value),
            Param::new("image_row_pitch", &types::size_t, Role::Value),
            Param::new("image_slice_pitch", &types::size_t, Role::Value),
            Param::new("host_ptr", &Type::Pointer(&types::void), Role::Data)
                .nullable()
                .length(Length::Computed),
            Param::new("errcode_ret", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_mem, Role::NewReference),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u64,
            Pointer,
            usize,
            usize,
            usize,
            usize,
            usize,
            Pointer,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        flags: u64,
        image_format: Pointer,
        image_width: usize,
        image_height: usize,
        image_depth: usize,
        image_row_pitch: usize,
        image_slice_pitch: usize,
        host_ptr: Pointer,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    flags.to_word(),
                    image_format.to_word(),
                    image_width.to_word(),
                    image_height.to_word(),
                    image_depth.to_word(),
                    image_row_pitch.to_word(),
                    image_slice_pitch.to_word(),
                    host_ptr.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateKernel {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateKernel",
        index: 46,
        slot: Some(34),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("program", &types::cl_program, Role::Object),
            Param::new("kernel_name", &Type::Pointer(&types::char), Role::String)
                .length(Length::Terminated),
            Param::new("errcode_ret", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_kernel, Role::NewReference),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        program: Pointer,
        kernel_name: Pointer,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [program.to_word(), kernel_name.to_word(), errcode_ret.to_word()],
            )
        })
    }
}

pub mod clCreateKernelsInProgram {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateKernelsInProgram",
        index: 47,
        slot: Some(35),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("program", &types::cl_program, Role::Object),
            Param::new("num_kernels", &types::cl_uint, Role::Length),
            Param::new("kernels", &Type::Pointer(&types::cl_kernel), Role::NewReference)
                .output()
                .nullable()
                .length(Length::Items(1))
                .length_returned(3),
            Param::new("num_kernels_ret", &Type::Pointer(&types::cl_uint), Role::Length)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        program: Pointer,
        num_kernels: u32,
        kernels: Pointer,
        num_kernels_ret: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    program.to_word(),
                    num_kernels.to_word(),
                    kernels.to_word(),
                    num_kernels_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateProgramWithBinary {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateProgramWithBinary",
        index: 49,
        slot: Some(27),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("num_devices", &types::cl_uint, Role::Length),
            Param::new("device_list", &Type::Pointer(&types::cl_device_id), Role::Object)
                .length(Length::Items(1)),
            Param::new("lengths", &Type::Pointer(&types::size_t), Role::Length)
                .length(Length::Items(1)),
            Param::new(
                    "binaries",
                    &Type::Pointer(&Type::Pointer(&types::unsigned_char)),
                    Role::Data,
                )
                .length(Length::Items(1))
                .item_length(Length::Bytes(3)),
            Param::new("binary_status", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Items(1)),
            Param::new("errcode_ret", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_program, Role::NewReference),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u32,
            Pointer,
            Pointer,
            Pointer,
            Pointer,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        num_devices: u32,
        device_list: Pointer,
        lengths: Pointer,
        binaries: Pointer,
        binary_status: Pointer,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    num_devices.to_word(),
                    device_list.to_word(),
                    lengths.to_word(),
                    binaries.to_word(),
                    binary_status.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateProgramWithSource {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateProgramWithSource",
        index: 53,
        slot: Some(26),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("count", &types::cl_uint, Role::Length),
            Param::new(
                    "strings",
                    &Type::Pointer(&Type::Pointer(&types::char)),
                    Role::String,
                )
                .length(Length::Items(1))
                .item_length(Length::Bytes(3)),
            Param::new("lengths", &Type::Pointer(&types::size_t), Role::Length)
                .nullable()
                .length(Length::Items(1)),
            Param::new("errcode_ret", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_program, Role::NewReference),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u32,
            Pointer,
            Pointer,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        count: u32,
        strings: Pointer,
        lengths: Pointer,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    count.to_word(),
                    strings.to_word(),
                    lengths.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateSampler {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateSampler",
        index: 54,
        slot: Some(22),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("normalized_coords", &types::cl_bool, Role::Value),
            Param::new("addressing_mode", &types::cl_addressing_mode, Role::Value),
            Param::new("filter_mode", &types::cl_filter_mode, Role::Value),
            Param::new("errcode_ret", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_sampler, Role::NewReference),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u32,
            u32,
            u32,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        normalized_coords: u32,
        addressing_mode: u32,
        filter_mode: u32,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    normalized_coords.to_word(),
                    addressing_mode.to_word(),
                    filter_mode.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueBarrier {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueBarrier",
        index: 72,
        slot: Some(64),
        is_core: true,
        revisions: &[],
        params: &[Param::new("command_queue", &types::cl_command_queue, Role::Object)],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [command_queue.to_word()])
        })
    }
}

pub mod clEnqueueCopyBuffer {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueCopyBuffer",
        index: 75,
        slot: Some(50),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("src_buffer", &types::cl_mem, Role::Object),
            Param::new("dst_buffer", &types::cl_mem, Role::Object),
            Param::new("src_offset", &types::size_t, Role::Value),
            Param::new("dst_offset", &types::size_t, Role::Value),
            Param::new("size", &types::size_t, Role::Value),
            Param::new("num_events_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "event_wait_list",
                    &Type::Pointer(&types::cl_event),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(6)),
            Param::new("event", &Type::Pointer(&types::cl_event), Role::NewReference)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            Pointer,
            usize,
            usize,
            usize,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        src_buffer: Pointer,
        dst_buffer: Pointer,
        src_offset: usize,
        dst_offset: usize,
        size: usize,
        num_events_in_wait_list: u32,
        event_wait_list: Pointer,
        event: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_queue.to_word(),
                    src_buffer.to_word(),
                    dst_buffer.to_word(),
                    src_offset.to_word(),
                    dst_offset.to_word(),
                    size.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueCopyBufferToImage {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueCopyBufferToImage",
        index: 77,
        slot: Some(55),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("src_buffer", &types::cl_mem, Role::Object),
            Param::new("dst_image", &types::cl_mem, Role::Object),
            Param::new("src_offset", &types::size_t, Role::Value),
            Param::new("dst_origin", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("region", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("num_events_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "event_wait_list",
                    &Type::Pointer(&types::cl_event),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(6)),
            Param::new("event", &Type::Pointer(&types::cl_event), Role::NewReference)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            Pointer,
            usize,
            Pointer,
            Pointer,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        src_buffer: Pointer,
        dst_image: Pointer,
        src_offset: usize,
        dst_origin: Pointer,
        region: Pointer,
        num_events_in_wait_list: u32,
        event_wait_list: Pointer,
        event: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_queue.to_word(),
                    src_buffer.to_word(),
                    dst_image.to_word(),
                    src_offset.to_word(),
                    dst_origin.to_word(),
                    region.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueCopyImage {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueCopyImage",
        index: 78,
        slot: Some(53),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("src_image", &types::cl_mem, Role::Object),
            Param::new("dst_image", &types::cl_mem, Role::Object),
            Param::new("src_origin", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("dst_origin", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("region", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("num_events_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "event_wait_list",
                    &Type::Pointer(&types::cl_event),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(6)),
            Param::new("event", &Type::Pointer(&types::cl_event), Role::NewReference)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            Pointer,
            Pointer,
            Pointer,
            Pointer,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        src_image: Pointer,
        dst_image: Pointer,
        src_origin: Pointer,
        dst_origin: Pointer,
        region: Pointer,
        num_events_in_wait_list: u32,
        event_wait_list: Pointer,
        event: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_queue.to_word(),
                    src_image.to_word(),
                    dst_image.to_word(),
                    src_origin.to_word(),
                    dst_origin.to_word(),
                    region.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueCopyImageToBuffer {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueCopyImageToBuffer",
        index: 79,
        slot: Some(54),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("src_image", &types::cl_mem, Role::Object),
            Param::new("dst_buffer", &types::cl_mem, Role::Object),
            Param::new("src_origin", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("region", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("dst_offset", &types::size_t, Role::Value),
            Param::new("num_events_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "event_wait_list",
                    &Type::Pointer(&types::cl_event),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(6)),
            Param::new("event", &Type::Pointer(&types::cl_event), Role::NewReference)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            Pointer,
            Pointer,
            Pointer,
            usize,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        src_image: Pointer,
        dst_buffer: Pointer,
        src_origin: Pointer,
        region: Pointer,
        dst_offset: usize,
        num_events_in_wait_list: u32,
        event_wait_list: Pointer,
        event: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_queue.to_word(),
                    src_image.to_word(),
                    dst_buffer.to_word(),
                    src_origin.to_word(),
                    region.to_word(),
                    dst_offset.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueMapBuffer {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueMapBuffer",
        index: 83,
        slot: Some(56),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("buffer", &types::cl_mem, Role::Object),
            Param::new("blocking_map", &types::cl_bool, Role::Blocking),
            Param::new("map_flags", &types::cl_map_flags, Role::Value),
            Param::new("offset", &types::size_t, Role::Value),
            Param::new("size", &types::size_t, Role::Value),
            Param::new("num_events_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "event_wait_list",
                    &Type::Pointer(&types::cl_event),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(6)),
            Param::new("event", &Type::Pointer(&types::cl_event), Role::NewReference)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
            Param::new("errcode_ret", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &Type::Pointer(&types::void), Role::Address),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            u32,
            u64,
            usize,
            usize,
            u32,
            Pointer,
            Pointer,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        buffer: Pointer,
        blocking_map: u32,
        map_flags: u64,
        offset: usize,
        size: usize,
        num_events_in_wait_list: u32,
        event_wait_list: Pointer,
        event: Pointer,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_queue.to_word(),
                    buffer.to_word(),
                    blocking_map.to_word(),
                    map_flags.to_word(),
                    offset.to_word(),
                    size.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueMapImage {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueMapImage",
        index: 84,
        slot: Some(57),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("image", &types::cl_mem, Role::Object),
            Param::new("blocking_map", &types::cl_bool, Role::Blocking),
            Param::new("map_flags", &types::cl_map_flags, Role::Value),
            Param::new("origin", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("region", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("image_row_pitch", &Type::Pointer(&types::size_t), Role::Value)
                .output()
                .length(Length::Fixed(1)),
            Param::new("image_slice_pitch", &Type::Pointer(&types::size_t), Role::Value)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
            Param::new("num_events_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "event_wait_list",
                    &Type::Pointer(&types::cl_event),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(8)),
            Param::new("event", &Type::Pointer(&types::cl_event), Role::NewReference)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
            Param::new("errcode_ret", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &Type::Pointer(&types::void), Role::Address),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            u32,
            u64,
            Pointer,
            Pointer,
            Pointer,
            Pointer,
            u32,
            Pointer,
            Pointer,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        image: Pointer,
        blocking_map: u32,
        map_flags: u64,
        origin: Pointer,
        region: Pointer,
        image_row_pitch: Pointer,
        image_slice_pitch: Pointer,
        num_events_in_wait_list: u32,
        event_wait_list: Pointer,
        event: Pointer,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_queue.to_word(),
                    image.to_word(),
                    blocking_map.to_word(),
                    map_flags.to_word(),
                    origin.to_word(),
                    region.to_word(),
                    image_row_pitch.to_word(),
                    image_slice_pitch.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueMarker {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueMarker",
        index: 85,
        slot: Some(62),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("event", &Type::Pointer(&types::cl_event), Role::NewReference)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer, Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        event: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [command_queue.to_word(), event.to_word()],
            )
        })
    }
}

pub mod clEnqueueNDRangeKernel {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueNDRangeKernel",
        index: 94,
        slot: Some(59),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("kernel", &types::cl_kernel, Role::Object),
            Param::new("work_dim", &types::cl_uint, Role::Length),
            Param::new("global_work_offset", &Type::Pointer(&types::size_t), Role::Value)
                .nullable()
                .length(Length::Items(2)),
            Param::new("global_work_size", &Type::Pointer(&types::size_t), Role::Value)
                .nullable()
                .length(Length::Items(2)),
            Param::new("local_work_size", &Type::Pointer(&types::size_t), Role::Value)
                .nullable()
                .length(Length::Items(2)),
            Param::new("num_events_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "event_wait_list",
                    &Type::Pointer(&types::cl_event),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(6)),
            Param::new("event", &Type::Pointer(&types::cl_event), Role::NewReference)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            u32,
            Pointer,
            Pointer,
            Pointer,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        kernel: Pointer,
        work_dim: u32,
        global_work_offset: Pointer,
        global_work_size: Pointer,
        local_work_size: Pointer,
        num_events_in_wait_list: u32,
        event_wait_list: Pointer,
        event: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_queue.to_word(),
                    kernel.to_word(),
                    work_dim.to_word(),
                    global_work_offset.to_word(),
                    global_work_size.to_word(),
                    local_work_size.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueNativeKernel {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueNativeKernel",
        index: 95,
        slot: Some(61),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("user_func", &Type::Pointer(&Type::Opaque), Role::Callback),
            Param::new("args", &Type::Pointer(&types::void), Role::Data)
                .nullable()
                .length(Length::Bytes(3)),
            Param::new("cb_args", &types::size_t, Role::Length),
            Param::new("num_mem_objects", &types::cl_uint, Role::Length),
            Param::new("mem_list", &Type::Pointer(&types::cl_mem), Role::Object)
                .nullable()
                .length(Length::Items(4)),
            Param::new(
                    "args_mem_loc",
                    &Type::Pointer(&Type::Pointer(&types::void)),
                    Role::Address,
                )
                .nullable()
                .length(Length::Items(4)),
            Param::new("num_events_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "event_wait_list",
                    &Type::Pointer(&types::cl_event),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(7)),
            Param::new("event", &Type::Pointer(&types::cl_event), Role::NewReference)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            Pointer,
            usize,
            u32,
            Pointer,
            Pointer,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        user_func: Pointer,
        args: Pointer,
        cb_args: usize,
        num_mem_objects: u32,
        mem_list: Pointer,
        args_mem_loc: Pointer,
        num_events_in_wait_list: u32,
        event_wait_list: Pointer,
        event: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_queue.to_word(),
                    user_func.to_word(),
                    args.to_word(),
                    cb_args.to_word(),
                    num_mem_objects.to_word(),
                    mem_list.to_word(),
                    args_mem_loc.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueReadBuffer {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueReadBuffer",
        index: 96,
        slot: Some(48),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("buffer", &types::cl_mem, Role::Object),
            Param::new("blocking_read", &types::cl_bool, Role::Blocking),
            Param::new("offset", &types::size_t, Role::Value),
            Param::new("size", &types::size_t, Role::Length),
            Param::new("ptr", &Type::Pointer(&types::void), Role::Data)
                .output()
                .length(Length::Bytes(4)),
            Param::new("num_events_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "event_wait_list",
                    &Type::Pointer(&types::cl_event),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(6)),
            Param::new("event", &Type::Pointer(&types::cl_event), Role::NewReference)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            u32,
            usize,
            usize,
            Pointer,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        buffer: Pointer,
        blocking_read: u32,
        offset: usize,
        size: usize,
        ptr: Pointer,
        num_events_in_wait_list: u32,
        event_wait_list: Pointer,
        event: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_queue.to_word(),
                    buffer.to_word(),
                    blocking_read.to_word(),
                    offset.to_word(),
                    size.to_word(),
                    ptr.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueReadImage {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueReadImage",
        index: 99,
        slot: Some(51),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("image", &types::cl_mem, Role::Object),
            Param::new("blocking_read", &types::cl_bool, Role::Blocking),
            Param::new("origin", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("region", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("row_pitch", &types::size_t, Role::Value),
            Param::new("slice_pitch", &types::size_t, Role::Value),
            Param::new("ptr", &Type::Pointer(&types::void), Role::Data)
                .output()
                .length(Length::Computed),
            Param::new("num_events_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "event_wait_list",
                    &Type::Pointer(&types::cl_event),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(8)),
            Param::new("event", &Type::Pointer(&types::cl_event), Role::NewReference)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            u32,
            Pointer,
            Pointer,
            usize,
            usize,
            Pointer,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        image: Pointer,
        blocking_read: u32,
        origin: Pointer,
        region: Pointer,
        row_pitch: usize,
        slice_pitch: usize,
        ptr: Pointer,
        num_events_in_wait_list: u32,
        event_wait_list: Pointer,
        event: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_queue.to_word(),
                    image.to_word(),
                    blocking_read.to_word(),
                    origin.to_word(),
                    region.to_word(),
                    row_pitch.to_word(),
                    slice_pitch.to_word(),
                    ptr.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueTask {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueTask",
        index: 121,
        slot: Some(60),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("kernel", &types::cl_kernel, Role::Object),
            Param::new("num_events_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "event_wait_list",
                    &Type::Pointer(&types::cl_event),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(2)),
            Param::new("event", &Type::Pointer(&types::cl_event), Role::NewReference)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        kernel: Pointer,
        num_events_in_wait_list: u32,
        event_wait_list: Pointer,
        event: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_queue.to_word(),
                    kernel.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueUnmapMemObject {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueUnmapMemObject",
        index: 122,
        slot: Some(58),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("memobj", &types::cl_mem, Role::Object),
            Param::new("mapped_ptr", &Type::Pointer(&types::void), Role::Address),
            Param::new("num_events_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "event_wait_list",
                    &Type::Pointer(&types::cl_event),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(3)),
            Param::new("event", &Type::Pointer(&types::cl_event), Role::NewReference)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            Pointer,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        memobj: Pointer,
        mapped_ptr: Pointer,
        num_events_in_wait_list: u32,
        event_wait_list: Pointer,
        event: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_queue.to_word(),
                    memobj.to_word(),
                    mapped_ptr.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueWaitForEvents {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueWaitForEvents",
        index: 123,
        slot: Some(63),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("num_events", &types::cl_uint, Role::Length),
            Param::new("event_list", &Type::Pointer(&types::cl_event), Role::WaitList)
                .length(Length::Items(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer, u32, Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        num_events: u32,
        event_list: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_queue.to_word(),
                    num_events.to_word(),
                    event_list.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueWriteBuffer {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueWriteBuffer",
        index: 125,
        slot: Some(49),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("buffer", &types::cl_mem, Role::Object),
            Param::new("blocking_write", &types::cl_bool, Role::Blocking),
            Param::new("offset", &types::size_t, Role::Value),
            Param::new("size", &types::size_t, Role::Length),
            Param::new("ptr", &Type::Pointer(&types::void), Role::Data)
                .length(Length::Bytes(4)),
            Param::new("num_events_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "event_wait_list",
                    &Type::Pointer(&types::cl_event),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(6)),
            Param::new("event", &Type::Pointer(&types::cl_event), Role::NewReference)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            u32,
            usize,
            usize,
            Pointer,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        buffer: Pointer,
        blocking_write: u32,
        offset: usize,
        size: usize,
        ptr: Pointer,
        num_events_in_wait_list: u32,
        event_wait_list: Pointer,
        event: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_queue.to_word(),
                    buffer.to_word(),
                    blocking_write.to_word(),
                    offset.to_word(),
                    size.to_word(),
                    ptr.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueWriteImage {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueWriteImage",
        index: 128,
        slot: Some(52),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("image", &types::cl_mem, Role::Object),
            Param::new("blocking_write", &types::cl_bool, Role::Blocking),
            Param::new("origin", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("region", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("input_row_pitch", &types::size_t, Role::Value),
            Param::new("input_slice_pitch", &types::size_t, Role::Value),
            Param::new("ptr", &Type::Pointer(&types::void), Role::Data)
                .length(Length::Computed),
            Param::new("num_events_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "event_wait_list",
                    &Type::Pointer(&types::cl_event),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(8)),
            Param::new("event", &Type::Pointer(&types::cl_event), Role::NewReference)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            u32,
            Pointer,
            Pointer,
            usize,
            usize,
            Pointer,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        image: Pointer,
        blocking_write: u32,
        origin: Pointer,
        region: Pointer,
        input_row_pitch: usize,
        input_slice_pitch: usize,
        ptr: Pointer,
        num_events_in_wait_list: u32,
        event_wait_list: Pointer,
        event: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_queue.to_word(),
                    image.to_word(),
                    blocking_write.to_word(),
                    origin.to_word(),
                    region.to_word(),
                    input_row_pitch.to_word(),
                    input_slice_pitch.to_word(),
                    ptr.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clFinish {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clFinish",
        index: 130,
        slot: Some(47),
        is_core: true,
        revisions: &[],
        params: &[Param::new("command_queue", &types::cl_command_queue, Role::Object)],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [command_queue.to_word()])
        })
    }
}

pub mod clFlush {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clFlush",
        index: 131,
        slot: Some(46),
        is_core: true,
        revisions: &[],
        params: &[Param::new("command_queue", &types::cl_command_queue, Role::Object)],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [command_queue.to_word()])
        })
    }
}

pub mod clGetCommandQueueInfo {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetCommandQueueInfo",
        index: 134,
        slot: Some(12),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("param_name", &types::cl_command_queue_info, Role::InfoKey),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
                .output()
                .nullable()
                .length(Length::Bytes(2))
                .length_returned(4)
                .keys(types::cl_command_queue_info_keys),
            Param::new(
                    "param_value_size_ret",
                    &Type::Pointer(&types::size_t),
                    Role::Length,
                )
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u32,
            usize,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        param_name: u32,
        param_value_size: usize,
        param_value: Pointer,
        param_value_size_ret: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_queue.to_word(),
                    param_name.to_word(),
                    param_value_size.to_word(),
                    param_value.to_word(),
                    param_value_size_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clGetContextInfo {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetContextInfo",
        index: 135,
        slot: Some(8),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("param_name", &types::cl_context_info, Role::InfoKey),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
                .output()
                .nullable()
                .length(Length::Bytes(2))
                .length_returned(4)
                .keys(types::cl_context_info_keys),
            Param::new(
                    "param_value_size_ret",
                    &Type::Pointer(&types::size_t),
                    Role::Length,
                )
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u32,
            usize,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        param_name: u32,
        param_value_size: usize,
        param_value: Pointer,
        param_value_size_ret: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    param_name.to_word(),
                    param_value_size.to_word(),
                    param_value.to_word(),
                    param_value_size_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clGetDeviceIDs {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetDeviceIDs",
        index: 137,
        slot: Some(2),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("platform", &types::cl_platform_id, Role::Object).nullable(),
            Param::new("device_type", &types::cl_device_type, Role::Value),
            Param::new("num_entries", &types::cl_uint, Role::Length),
            Param::new("devices", &Type::Pointer(&types::cl_device_id), Role::Object)
                .output()
                .nullable()
                .length(Length::Items(2))
                .length_returned(4),
            Param::new("num_devices", &Type::Pointer(&types::cl_uint), Role::Length)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u64,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        platform: Pointer,
        device_type: u64,
        num_entries: u32,
        devices: Pointer,
        num_devices: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    platform.to_word(),
                    device_type.to_word(),
                    num_entries.to_word(),
                    devices.to_word(),
                    num_devices.to_word(),
                ],
            )
        })
    }
}

pub mod clGetDeviceInfo {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetDeviceInfo",
        index: 144,
        slot: Some(3),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("device", &types::cl_device_id, Role::Object),
            Param::new("param_name", &types::cl_device_info, Role::InfoKey),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
                .output()
                .nullable()
                .length(Length::Bytes(2))
                .length_returned(4)
                .keys(types::cl_device_info_keys),
            Param::new(
                    "param_value_size_ret",
                    &Type::Pointer(&types::size_t),
                    Role::Length,
                )
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u32,
            usize,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        device: Pointer,
        param_name: u32,
        param_value_size: usize,
        param_value: Pointer,
        param_value_size_ret: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    device.to_word(),
                    param_name.to_word(),
                    param_value_size.to_word(),
                    param_value.to_word(),
                    param_value_size_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clGetEventInfo {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetEventInfo",
        index: 145,
        slot: Some(42),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("event", &types::cl_event, Role::Object),
            Param::new("param_name", &types::cl_event_info, Role::InfoKey),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
                .output()
                .nullable()
                .length(Length::Bytes(2))
                .length_returned(4)
                .keys(types::cl_event_info_keys),
            Param::new(
                    "param_value_size_ret",
                    &Type::Pointer(&types::size_t),
                    Role::Length,
                )
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u32,
            usize,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        event: Pointer,
        param_name: u32,
        param_value_size: usize,
        param_value: Pointer,
        param_value_size_ret: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    event.to_word(),
                    param_name.to_word(),
                    param_value_size.to_word(),
                    param_value.to_word(),
                    param_value_size_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clGetEventProfilingInfo {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetEventProfilingInfo",
        index: 146,
        slot: Some(45),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("event", &types::cl_event, Role::Object),
            Param::new("param_name", &types::cl_profiling_info, Role::InfoKey),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
                .output()
                .nullable()
                .length(Length::Bytes(2))
                .length_returned(4)
                .keys(types::cl_profiling_info_keys),
            Param::new(
                    "param_value_size_ret",
                    &Type::Pointer(&types::size_t),
                    Role::Length,
                )
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u32,
            usize,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        event: Pointer,
        param_name: u32,
        param_value_size: usize,
        param_value: Pointer,
        param_value_size_ret: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    event.to_word(),
                    param_name.to_word(),
                    param_value_size.to_word(),
                    param_value.to_word(),
                    param_value_size_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clGetExtensionFunctionAddress {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetExtensionFunctionAddress",
        index: 147,
        slot: Some(65),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("func_name", &Type::Pointer(&types::char), Role::String)
                .length(Length::Terminated),
        ],
        result: Param::new("", &Type::Pointer(&types::void), Role::Address),
        pass_on: <unsafe extern "system" fn(Pointer) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        func_name: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [func_name.to_word()])
        })
    }
}

pub mod clGetImageInfo {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetImageInfo",
        index: 154,
        slot: Some(21),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("image", &types::cl_mem, Role::Object),
            Param::new("param_name", &types::cl_image_info, Role::InfoKey),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
                .output()
                .nullable()
                .length(Length::Bytes(2))
                .length_returned(4)
                .keys(types::cl_image_info_keys),
            Param::new(
                    "param_value_size_ret",
                    &Type::Pointer(&types::size_t),
                    Role::Length,
                )
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u32,
            usize,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        image: Pointer,
        param_name: u32,
        param_value_size: usize,
        param_value: Pointer,
        param_value_size_ret: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    image.to_word(),
                    param_name.to_word(),
                    param_value_size.to_word(),
                    param_value.to_word(),
                    param_value_size_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clGetKernelInfo {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetKernelInfo",
        index: 157,
        slot: Some(39),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("kernel", &types::cl_kernel, Role::Object),
            Param::new("param_name", &types::cl_kernel_info, Role::InfoKey),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
                .output()
                .nullable()
                .length(Length::Bytes(2))
                .length_returned(4)
                .keys(types::cl_kernel_info_keys),
            Param::new(
                    "param_value_size_ret",
                    &Type::Pointer(&types::size_t),
                    Role::Length,
                )
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u32,
            usize,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        kernel: Pointer,
        param_name: u32,
        param_value_size: usize,
        param_value: Pointer,
        param_value_size_ret: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    kernel.to_word(),
                    param_name.to_word(),
                    param_value_size.to_word(),
                    param_value.to_word(),
                    param_value_size_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clGetKernelWorkGroupInfo {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetKernelWorkGroupInfo",
        index: 162,
        slot: Some(40),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("kernel", &types::cl_kernel, Role::Object),
            Param::new("device", &types::cl_device_id, Role::Object).nullable(),
            Param::new("param_name", &types::cl_kernel_work_group_info, Role::InfoKey),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
                .output()
                .nullable()
                .length(Length::Bytes(3))
                .length_returned(5)
                .keys(types::cl_kernel_work_group_info_keys),
            Param::new(
                    "param_value_size_ret",
                    &Type::Pointer(&types::size_t),
                    Role::Length,
                )
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            u32,
            usize,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        kernel: Pointer,
        device: Pointer,
        param_name: u32,
        param_value_size: usize,
        param_value: Pointer,
        param_value_size_ret: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    kernel.to_word(),
                    device.to_word(),
                    param_name.to_word(),
                    param_value_size.to_word(),
                    param_value.to_word(),
                    param_value_size_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clGetMemObjectInfo {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetMemObjectInfo",
        index: 165,
        slot: Some(20),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("memobj", &types::cl_mem, Role::Object),
            Param::new("param_name", &types::cl_mem_info, Role::InfoKey),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
                .output()
                .nullable()
                .length(Length::Bytes(2))
                .length_returned(4)
                .keys(types::cl_mem_info_keys),
            Param::new(
                    "param_value_size_ret",
                    &Type::Pointer(&types::size_t),
                    Role::Length,
                )
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u32,
            usize,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        memobj: Pointer,
        param_name: u32,
        param_value_size: usize,
        param_value: Pointer,
        param_value_size_ret: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    memobj.to_word(),
                    param_name.to_word(),
                    param_value_size.to_word(),
                    param_value.to_word(),
                    param_value_size_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clGetPlatformIDs {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetPlatformIDs",
        index: 168,
        slot: Some(0),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("num_entries", &types::cl_uint, Role::Length),
            Param::new("platforms", &Type::Pointer(&types::cl_platform_id), Role::Object)
                .output()
                .nullable()
                .length(Length::Items(0))
                .length_returned(2),
            Param::new("num_platforms", &Type::Pointer(&types::cl_uint), Role::Length)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(u32, Pointer, Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        num_entries: u32,
        platforms: Pointer,
        num_platforms: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    num_entries.to_word(),
                    platforms.to_word(),
                    num_platforms.to_word(),
                ],
            )
        })
    }
}

pub mod clGetPlatformInfo {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetPlatformInfo",
        index: 169,
        slot: Some(1),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("platform", &types::cl_platform_id, Role::Object).nullable(),
            Param::new("param_name", &types::cl_platform_info, Role::InfoKey),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
                .output()
                .nullable()
                .length(Length::Bytes(2))
                .length_returned(4)
                .keys(types::cl_platform_info_keys),
            Param::new(
                    "param_value_size_ret",
                    &Type::Pointer(&types::size_t),
                    Role::Length,
                )
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u32,
            usize,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        platform: Pointer,
        param_name: u32,
        param_value_size: usize,
        param_value: Pointer,
        param_value_size_ret: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    platform.to_word(),
                    param_name.to_word(),
                    param_value_size.to_word(),
                    param_value.to_word(),
                    param_value_size_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clGetProgramBuildInfo {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetProgramBuildInfo",
        index: 170,
        slot: Some(33),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("program", &types::cl_program, Role::Object),
            Param::new("device", &types::cl_device_id, Role::Object),
            Param::new("param_name", &types::cl_program_build_info, Role::InfoKey),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
                .output()
                .nullable()
                .length(Length::Bytes(3))
                .length_returned(5)
                .keys(types::cl_program_build_info_keys),
            Param::new(
                    "param_value_size_ret",
                    &Type::Pointer(&types::size_t),
                    Role::Length,
                )
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            u32,
            usize,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        program: Pointer,
        device: Pointer,
        param_name: u32,
        param_value_size: usize,
        param_value: Pointer,
        param_value_size_ret: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    program.to_word(),
                    device.to_word(),
                    param_name.to_word(),
                    param_value_size.to_word(),
                    param_value.to_word(),
                    param_value_size_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clGetProgramInfo {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetProgramInfo",
        index: 171,
        slot: Some(32),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("program", &types::cl_program, Role::Object),
            Param::new("param_name", &types::cl_program_info, Role::InfoKey),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
                .output()
                .nullable()
                .length(Length::Bytes(2))
                .length_returned(4)
                .keys(types::cl_program_info_keys),
            Param::new(
                    "param_value_size_ret",
                    &Type::Pointer(&types::size_t),
                    Role::Length,
                )
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u32,
            usize,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        program: Pointer,
        param_name: u32,
        param_value_size: usize,
        param_value: Pointer,
        param_value_size_ret: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    program.to_word(),
                    param_name.to_word(),
                    param_value_size.to_word(),
                    param_value.to_word(),
                    param_value_size_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clGetSamplerInfo {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetSamplerInfo",
        index: 174,
        slot: Some(25),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("sampler", &types::cl_sampler, Role::Object),
            Param::new("param_name", &types::cl_sampler_info, Role::InfoKey),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
                .output()
                .nullable()
                .length(Length::Bytes(2))
                .length_returned(4)
                .keys(types::cl_sampler_info_keys),
            Param::new(
                    "param_value_size_ret",
                    &Type::Pointer(&types::size_t),
                    Role::Length,
                )
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u32,
            usize,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        sampler: Pointer,
        param_name: u32,
        param_value_size: usize,
        param_value: Pointer,
        param_value_size_ret: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    sampler.to_word(),
                    param_name.to_word(),
                    param_value_size.to_word(),
                    param_value.to_word(),
                    param_value_size_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clGetSupportedImageFormats {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetSupportedImageFormats",
        index: 181,
        slot: Some(19),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("flags", &types::cl_mem_flags, Role::Value),
            Param::new("image_type", &types::cl_mem_object_type, Role::Value),
            Param::new("num_entries", &types::cl_uint, Role::Length),
            Param::new(
                    "image_formats",
                    &Type::Pointer(&types::cl_image_format),
                    Role::Value,
                )
                .output()
                .nullable()
                .length(Length::Items(3))
                .length_returned(5),
            Param::new(
                    "num_image_formats",
                    &Type::Pointer(&types::cl_uint),
                    Role::Length,
                )
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u64,
            u32,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        flags: u64,
        image_type: u32,
        num_entries: u32,
        image_formats: Pointer,
        num_image_formats: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    flags.to_word(),
                    image_type.to_word(),
                    num_entries.to_word(),
                    image_formats.to_word(),
                    num_image_formats.to_word(),
                ],
            )
        })
    }
}

pub mod clReleaseCommandQueue {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clReleaseCommandQueue",
        index: 199,
        slot: Some(11),
        is_core: true,
        revisions: &[],
        params: &[Param::new("command_queue", &types::cl_command_queue, Role::Released)],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [command_queue.to_word()])
        })
    }
}

pub mod clReleaseContext {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clReleaseContext",
        index: 200,
        slot: Some(7),
        is_core: true,
        revisions: &[],
        params: &[Param::new("context", &types::cl_context, Role::Released)],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [context.to_word()])
        })
    }
}

pub mod clReleaseEvent {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clReleaseEvent",
        index: 203,
        slot: Some(44),
        is_core: true,
        revisions: &[],
        params: &[Param::new("event", &types::cl_event, Role::Released)],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        event: Pointer,
    ) -> i32 {
        Word::from_word(unsafe { I::intercept(&COMMAND, ROUTE, &mut [event.to_word()]) })
    }
}

pub mod clReleaseKernel {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clReleaseKernel",
        index: 204,
        slot: Some(37),
        is_core: true,
        revisions: &[],
        params: &[Param::new("kernel", &types::cl_kernel, Role::Released)],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        kernel: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [kernel.to_word()])
        })
    }
}

pub mod clReleaseMemObject {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clReleaseMemObject",
        index: 205,
        slot: Some(18),
        is_core: true,
        revisions: &[],
        params: &[Param::new("memobj", &types::cl_mem, Role::Released)],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        memobj: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [memobj.to_word()])
        })
    }
}

pub mod clReleaseProgram {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clReleaseProgram",
        index: 206,
        slot: Some(29),
        is_core: true,
        revisions: &[],
        params: &[Param::new("program", &types::cl_program, Role::Released)],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        program: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [program.to_word()])
        })
    }
}

pub mod clReleaseSampler {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clReleaseSampler",
        index: 207,
        slot: Some(24),
        is_core: true,
        revisions: &[],
        params: &[Param::new("sampler", &types::cl_sampler, Role::Released)],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        sampler: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [sampler.to_word()])
        })
    }
}

pub mod clRetainCommandQueue {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clRetainCommandQueue",
        index: 212,
        slot: Some(10),
        is_core: true,
        revisions: &[],
        params: &[Param::new("command_queue", &types::cl_command_queue, Role::Retained)],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [command_queue.to_word()])
        })
    }
}

pub mod clRetainContext {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clRetainContext",
        index: 213,
        slot: Some(6),
        is_core: true,
        revisions: &[],
        params: &[Param::new("context", &types::cl_context, Role::Retained)],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [context.to_word()])
        })
    }
}

pub mod clRetainEvent {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clRetainEvent",
        index: 216,
        slot: Some(43),
        is_core: true,
        revisions: &[],
        params: &[Param::new("event", &types::cl_event, Role::Retained)],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        event: Pointer,
    ) -> i32 {
        Word::from_word(unsafe { I::intercept(&COMMAND, ROUTE, &mut [event.to_word()]) })
    }
}

pub mod clRetainKernel {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clRetainKernel",
        index: 217,
        slot: Some(36),
        is_core: true,
        revisions: &[],
        params: &[Param::new("kernel", &types::cl_kernel, Role::Retained)],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        kernel: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [kernel.to_word()])
        })
    }
}

pub mod clRetainMemObject {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clRetainMemObject",
        index: 218,
        slot: Some(17),
        is_core: true,
        revisions: &[],
        params: &[Param::new("memobj", &types::cl_mem, Role::Retained)],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        memobj: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [memobj.to_word()])
        })
    }
}

pub mod clRetainProgram {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clRetainProgram",
        index: 219,
        slot: Some(28),
        is_core: true,
        revisions: &[],
        params: &[Param::new("program", &types::cl_program, Role::Retained)],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        program: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [program.to_word()])
        })
    }
}

pub mod clRetainSampler {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clRetainSampler",
        index: 220,
        slot: Some(23),
        is_core: true,
        revisions: &[],
        params: &[Param::new("sampler", &types::cl_sampler, Role::Retained)],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        sampler: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [sampler.to_word()])
        })
    }
}

pub mod clSetCommandQueueProperty {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clSetCommandQueueProperty",
        index: 228,
        slot: Some(13),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("properties", &types::cl_command_queue_properties, Role::Value),
            Param::new("enable", &types::cl_bool, Role::Value),
            Param::new(
                    "old_properties",
                    &Type::Pointer(&types::cl_command_queue_properties),
                    Role::Value,
                )
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer, u64, u32, Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        properties: u64,
        enable: u32,
        old_properties: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_queue.to_word(),
                    properties.to_word(),
                    enable.to_word(),
                    old_properties.to_word(),
                ],
            )
        })
    }
}

pub mod clSetKernelArg {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clSetKernelArg",
        index: 233,
        slot: Some(38),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("kernel", &types::cl_kernel, Role::Object),
            Param::new("arg_index", &types::cl_uint, Role::Value),
            Param::new("arg_size", &types::size_t, Role::Length),
            Param::new("arg_value", &Type::Pointer(&types::void), Role::Data)
                .nullable()
                .length(Length::Bytes(2)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u32,
            usize,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        kernel: Pointer,
        arg_index: u32,
        arg_size: usize,
        arg_value: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    kernel.to_word(),
                    arg_index.to_word(),
                    arg_size.to_word(),
                    arg_value.to_word(),
                ],
            )
        })
    }
}

pub mod clUnloadCompiler {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clUnloadCompiler",
        index: 248,
        slot: Some(31),
        is_core: true,
        revisions: &[],
        params: &[],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn() -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>() -> i32 {
        Word::from_word(unsafe { I::intercept(&COMMAND, ROUTE, &mut []) })
    }
}

pub mod clWaitForEvents {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clWaitForEvents",
        index: 251,
        slot: Some(41),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("num_events", &types::cl_uint, Role::Length),
            Param::new("event_list", &Type::Pointer(&types::cl_event), Role::WaitList)
                .length(Length::Items(0)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(u32, Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        num_events: u32,
        event_list: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [num_events.to_word(), event_list.to_word()],
            )
        })
    }
}
