// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Each command's description and C function: `core_2_0`.

use super::*;
pub mod clCreateCommandQueueWithProperties {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateCommandQueueWithProperties",
        index: 21,
        slot: Some(123),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("device", &types::cl_device_id, Role::Object),
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_queue_properties),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated)
                .keys(types::cl_queue_properties_keys),
            Param::new("errcode_ret", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_command_queue, Role::NewReference),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            Pointer,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        device: Pointer,
        properties: Pointer,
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

pub mod clCreatePipe {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreatePipe",
        index: 48,
        slot: Some(124),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("flags", &types::cl_mem_flags, Role::Value),
            Param::new("pipe_packet_size", &types::cl_uint, Role::Value),
            Param::new("pipe_max_packets", &types::cl_uint, Role::Value),
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_pipe_properties),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated),
            Param::new("errcode_ret", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_mem, Role::NewReference),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u64,
            u32,
            u32,
            Pointer,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        flags: u64,
        pipe_packet_size: u32,
        pipe_max_packets: u32,
        properties: Pointer,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    flags.to_word(),
                    pipe_packet_size.to_word(),
                    pipe_max_packets.to_word(),
                    properties.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateSamplerWithProperties {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateSamplerWithProperties",
        index: 55,
        slot: Some(133),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new(
                    "sampler_properties",
                    &Type::Pointer(&types::cl_sampler_properties),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated)
                .keys(types::cl_sampler_properties_keys),
            Param::new("errcode_ret", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_sampler, Role::NewReference),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        sampler_properties: Pointer,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    sampler_properties.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueSVMFree {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueSVMFree",
        index: 109,
        slot: Some(128),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("num_svm_pointers", &types::cl_uint, Role::Length),
            Param::new(
                    "svm_pointers",
                    &Type::Pointer(&Type::Pointer(&types::void)),
                    Role::Address,
                )
                .nullable()
                .length(Length::Items(1)),
            Param::new("pfn_free_func", &Type::Pointer(&Type::Opaque), Role::Callback)
                .nullable(),
            Param::new("user_data", &Type::Pointer(&types::void), Role::UserData)
                .nullable(),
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
        num_svm_pointers: u32,
        svm_pointers: Pointer,
        pfn_free_func: Pointer,
        user_data: Pointer,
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
                    num_svm_pointers.to_word(),
                    svm_pointers.to_word(),
                    pfn_free_func.to_word(),
                    user_data.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueSVMMap {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueSVMMap",
        index: 111,
        slot: Some(131),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("blocking_map", &types::cl_bool, Role::Blocking),
            Param::new("flags", &types::cl_map_flags, Role::Value),
            Param::new("svm_ptr", &Type::Pointer(&types::void), Role::Address),
            Param::new("size", &types::size_t, Role::Value),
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
            u32,
            u64,
            Pointer,
            usize,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        blocking_map: u32,
        flags: u64,
        svm_ptr: Pointer,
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
                    blocking_map.to_word(),
                    flags.to_word(),
                    svm_ptr.to_word(),
                    size.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueSVMMemFill {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueSVMMemFill",
        index: 113,
        slot: Some(130),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("svm_ptr", &Type::Pointer(&types::void), Role::Data)
                .output()
                .length(Length::Bytes(4)),
            Param::new("pattern", &Type::Pointer(&types::void), Role::Data)
                .length(Length::Bytes(3)),
            Param::new("pattern_size", &types::size_t, Role::Length),
            Param::new("size", &types::size_t, Role::Length),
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
            usize,
            usize,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        svm_ptr: Pointer,
        pattern: Pointer,
        pattern_size: usize,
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
                    svm_ptr.to_word(),
                    pattern.to_word(),
                    pattern_size.to_word(),
                    size.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueSVMMemcpy {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueSVMMemcpy",
        index: 115,
        slot: Some(129),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("blocking_copy", &types::cl_bool, Role::Blocking),
            Param::new("dst_ptr", &Type::Pointer(&types::void), Role::Data)
                .output()
                .length(Length::Bytes(4)),
            Param::new("src_ptr", &Type::Pointer(&types::void), Role::Data)
                .length(Length::Bytes(4)),
            Param::new("size", &types::size_t, Role::Length),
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
            u32,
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
        blocking_copy: u32,
        dst_ptr: Pointer,
        src_ptr: Pointer,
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
                    blocking_copy.to_word(),
                    dst_ptr.to_word(),
                    src_ptr.to_word(),
                    size.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueSVMUnmap {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueSVMUnmap",
        index: 118,
        slot: Some(132),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("svm_ptr", &Type::Pointer(&types::void), Role::Address),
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
        svm_ptr: Pointer,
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
                    svm_ptr.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clGetPipeInfo {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetPipeInfo",
        index: 167,
        slot: Some(125),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("pipe", &types::cl_mem, Role::Object),
            Param::new("param_name", &types::cl_pipe_info, Role::InfoKey),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
                .output()
                .nullable()
                .length(Length::Bytes(2))
                .length_returned(4)
                .keys(types::cl_pipe_info_keys),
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
        pipe: Pointer,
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
                    pipe.to_word(),
                    param_name.to_word(),
                    param_value_size.to_word(),
                    param_value.to_word(),
                    param_value_size_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clSVMAlloc {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clSVMAlloc",
        index: 222,
        slot: Some(126),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("flags", &types::cl_svm_mem_flags, Role::Value),
            Param::new("size", &types::size_t, Role::Value),
            Param::new("alignment", &types::cl_uint, Role::Value),
        ],
        result: Param::new("", &Type::Pointer(&types::void), Role::Address),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u64,
            usize,
            u32,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        flags: u64,
        size: usize,
        alignment: u32,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    flags.to_word(),
                    size.to_word(),
                    alignment.to_word(),
                ],
            )
        })
    }
}

pub mod clSVMFree {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clSVMFree",
        index: 225,
        slot: Some(127),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("svm_pointer", &Type::Pointer(&types::void), Role::Address)
                .nullable(),
        ],
        result: Param::new("", &types::void, Role::Unknown),
        pass_on: <unsafe extern "system" fn(Pointer, Pointer)>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        svm_pointer: Pointer,
    ) {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [context.to_word(), svm_pointer.to_word()],
            )
        })
    }
}

pub mod clSetKernelArgSVMPointer {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clSetKernelArgSVMPointer",
        index: 236,
        slot: Some(134),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("kernel", &types::cl_kernel, Role::Object),
            Param::new("arg_index", &types::cl_uint, Role::Value),
            Param::new("arg_value", &Type::Pointer(&types::void), Role::Address)
                .nullable(),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer, u32, Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        kernel: Pointer,
        arg_index: u32,
        arg_value: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [kernel.to_word(), arg_index.to_word(), arg_value.to_word()],
            )
        })
    }
}

pub mod clSetKernelExecInfo {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clSetKernelExecInfo",
        index: 238,
        slot: Some(135),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("kernel", &types::cl_kernel, Role::Object),
            Param::new("param_name", &types::cl_kernel_exec_info, Role::InfoKey),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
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
        param_name: u32,
        param_value_size: usize,
        param_value: Pointer,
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
                ],
            )
        })
    }
}
