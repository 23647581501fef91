// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Each command's description and C function: `core_1_2`.

use super::*;
pub mod clCompileProgram {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCompileProgram",
        index: 14,
        slot: Some(98),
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
            Param::new("num_input_headers", &types::cl_uint, Role::Length),
            Param::new("input_headers", &Type::Pointer(&types::cl_program), Role::Object)
                .nullable()
                .length(Length::Items(4)),
            Param::new(
                    "header_include_names",
                    &Type::Pointer(&Type::Pointer(&types::char)),
                    Role::String,
                )
                .nullable()
                .length(Length::Items(4))
                .item_length(Length::Terminated),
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
        num_input_headers: u32,
        input_headers: Pointer,
        header_include_names: Pointer,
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
                    num_input_headers.to_word(),
                    input_headers.to_word(),
                    header_include_names.to_word(),
                    pfn_notify.to_word(),
                    user_data.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateImage {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateImage",
        index: 42,
        slot: Some(96),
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
                .nullable()
                .length(Length::Fixed(1)),
            Param::new("image_desc", &Type::Pointer(&types::cl_image_desc), Role::Value)
                .nullable()
                .length(Length::Fixed(1)),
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
            Pointer,
            Pointer,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        flags: u64,
        image_format: Pointer,
        image_desc: Pointer,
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
                    image_desc.to_word(),
                    host_ptr.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateProgramWithBuiltInKernels {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateProgramWithBuiltInKernels",
        index: 50,
        slot: Some(97),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("num_devices", &types::cl_uint, Role::Length),
            Param::new("device_list", &Type::Pointer(&types::cl_device_id), Role::Object)
                .length(Length::Items(1)),
            Param::new("kernel_names", &Type::Pointer(&types::char), Role::String)
                .length(Length::Terminated),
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
        num_devices: u32,
        device_list: Pointer,
        kernel_names: Pointer,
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
                    kernel_names.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateSubDevices {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateSubDevices",
        index: 58,
        slot: Some(93),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("in_device", &types::cl_device_id, Role::Object),
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_device_partition_property),
                    Role::PropertyList,
                )
                .length(Length::Terminated)
                .keys(types::cl_device_partition_property_keys),
            Param::new("num_devices", &types::cl_uint, Role::Length),
            Param::new(
                    "out_devices",
                    &Type::Pointer(&types::cl_device_id),
                    Role::NewReference,
                )
                .output()
                .nullable()
                .length(Length::Items(2))
                .length_returned(4),
            Param::new("num_devices_ret", &Type::Pointer(&types::cl_uint), Role::Length)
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
        in_device: Pointer,
        properties: Pointer,
        num_devices: u32,
        out_devices: Pointer,
        num_devices_ret: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    in_device.to_word(),
                    properties.to_word(),
                    num_devices.to_word(),
                    out_devices.to_word(),
                    num_devices_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueBarrierWithWaitList {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueBarrierWithWaitList",
        index: 73,
        slot: Some(106),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("num_events_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "event_wait_list",
                    &Type::Pointer(&types::cl_event),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(1)),
            Param::new("event", &Type::Pointer(&types::cl_event), Role::NewReference)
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
        command_queue: Pointer,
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
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueFillBuffer {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueFillBuffer",
        index: 80,
        slot: Some(102),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("buffer", &types::cl_mem, Role::Object),
            Param::new("pattern", &Type::Pointer(&types::void), Role::Data)
                .length(Length::Bytes(3)),
            Param::new("pattern_size", &types::size_t, Role::Length),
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
        buffer: Pointer,
        pattern: Pointer,
        pattern_size: usize,
        offset: usize,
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
                    buffer.to_word(),
                    pattern.to_word(),
                    pattern_size.to_word(),
                    offset.to_word(),
                    size.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueFillImage {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueFillImage",
        index: 81,
        slot: Some(103),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("image", &types::cl_mem, Role::Object),
            Param::new("fill_color", &Type::Pointer(&types::void), Role::Data)
                .length(Length::Computed),
            Param::new("origin", &Type::Pointer(&types::size_t), Role::Value)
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
                .length(Length::Items(5)),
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
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        image: Pointer,
        fill_color: Pointer,
        origin: Pointer,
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
                    image.to_word(),
                    fill_color.to_word(),
                    origin.to_word(),
                    region.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueMarkerWithWaitList {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueMarkerWithWaitList",
        index: 86,
        slot: Some(105),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("num_events_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "event_wait_list",
                    &Type::Pointer(&types::cl_event),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(1)),
            Param::new("event", &Type::Pointer(&types::cl_event), Role::NewReference)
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
        command_queue: Pointer,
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
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueMigrateMemObjects {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueMigrateMemObjects",
        index: 93,
        slot: Some(104),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("num_mem_objects", &types::cl_uint, Role::Length),
            Param::new("mem_objects", &Type::Pointer(&types::cl_mem), Role::Object)
                .length(Length::Items(1)),
            Param::new("flags", &types::cl_mem_migration_flags, Role::Value),
            Param::new("num_events_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "event_wait_list",
                    &Type::Pointer(&types::cl_event),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(4)),
            Param::new("event", &Type::Pointer(&types::cl_event), Role::NewReference)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u32,
            Pointer,
            u64,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        num_mem_objects: u32,
        mem_objects: Pointer,
        flags: u64,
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
                    num_mem_objects.to_word(),
                    mem_objects.to_word(),
                    flags.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clGetExtensionFunctionAddressForPlatform {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetExtensionFunctionAddressForPlatform",
        index: 148,
        slot: Some(107),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("platform", &types::cl_platform_id, Role::Object),
            Param::new("func_name", &Type::Pointer(&types::char), Role::String)
                .length(Length::Terminated),
        ],
        result: Param::new("", &Type::Pointer(&types::void), Role::Address),
        pass_on: <unsafe extern "system" fn(Pointer, Pointer) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        platform: Pointer,
        func_name: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [platform.to_word(), func_name.to_word()])
        })
    }
}

pub mod clGetKernelArgInfo {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetKernelArgInfo",
        index: 156,
        slot: Some(101),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("kernel", &types::cl_kernel, Role::Object),
            Param::new("arg_index", &types::cl_uint, Role::Value),
            Param::new("param_name", &types::cl_kernel_arg_info, Role::InfoKey),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
                .output()
                .nullable()
                .length(Length::Bytes(3))
                .length_returned(5)
                .keys(types::cl_kernel_arg_info_keys),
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
            u32,
            usize,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        kernel: Pointer,
        arg_index: u32,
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
                    arg_index.to_word(),
                    param_name.to_word(),
                    param_value_size.to_word(),
                    param_value.to_word(),
                    param_value_size_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clLinkProgram {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clLinkProgram",
        index: 190,
        slot: Some(99),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("num_devices", &types::cl_uint, Role::Length),
            Param::new("device_list", &Type::Pointer(&types::cl_device_id), Role::Object)
                .nullable()
                .length(Length::Items(1)),
            Param::new("options", &Type::Pointer(&types::char), Role::String)
                .nullable()
                .length(Length::Terminated),
            Param::new("num_input_programs", &types::cl_uint, Role::Length),
            Param::new(
                    "input_programs",
                    &Type::Pointer(&types::cl_program),
                    Role::Object,
                )
                .length(Length::Items(4)),
            Param::new("pfn_notify", &Type::Pointer(&Type::Opaque), Role::Callback)
                .nullable(),
            Param::new("user_data", &Type::Pointer(&types::void), Role::UserData)
                .nullable(),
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
            u32,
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
        options: Pointer,
        num_input_programs: u32,
        input_programs: Pointer,
        pfn_notify: Pointer,
        user_data: Pointer,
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
                    options.to_word(),
                    num_input_programs.to_word(),
                    input_programs.to_word(),
                    pfn_notify.to_word(),
                    user_data.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clReleaseDevice {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clReleaseDevice",
        index: 201,
        slot: Some(95),
        is_core: true,
        revisions: &[],
        params: &[Param::new("device", &types::cl_device_id, Role::Released)],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        device: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [device.to_word()])
        })
    }
}

pub mod clRetainDevice {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clRetainDevice",
        index: 214,
        slot: Some(94),
        is_core: true,
        revisions: &[],
        params: &[Param::new("device", &types::cl_device_id, Role::Retained)],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        device: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [device.to_word()])
        })
    }
}

pub mod clUnloadPlatformCompiler {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clUnloadPlatformCompiler",
        index: 249,
        slot: Some(100),
        is_core: true,
        revisions: &[],
        params: &[Param::new("platform", &types::cl_platform_id, Role::Object)],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        platform: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [platform.to_word()])
        })
    }
}
