// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Each command's description and C function: `core_2_1`.

use super::*;
pub mod clCloneKernel {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCloneKernel",
        index: 2,
        slot: Some(137),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("source_kernel", &types::cl_kernel, Role::Object),
            Param::new("errcode_ret", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_kernel, Role::NewReference),
        pass_on: <unsafe extern "system" fn(Pointer, Pointer) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        source_kernel: Pointer,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [source_kernel.to_word(), errcode_ret.to_word()],
            )
        })
    }
}

pub mod clCreateProgramWithIL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateProgramWithIL",
        index: 51,
        slot: Some(138),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("il", &Type::Pointer(&types::void), Role::Data)
                .length(Length::Bytes(2)),
            Param::new("length", &types::size_t, Role::Length),
            Param::new("errcode_ret", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_program, Role::NewReference),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            usize,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        il: Pointer,
        length: usize,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    il.to_word(),
                    length.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueSVMMigrateMem {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueSVMMigrateMem",
        index: 117,
        slot: Some(139),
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
                .length(Length::Items(1)),
            Param::new("sizes", &Type::Pointer(&types::size_t), Role::Value)
                .nullable()
                .length(Length::Items(1)),
            Param::new("flags", &types::cl_mem_migration_flags, Role::Value),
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
            u64,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        num_svm_pointers: u32,
        svm_pointers: Pointer,
        sizes: Pointer,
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
                    num_svm_pointers.to_word(),
                    svm_pointers.to_word(),
                    sizes.to_word(),
                    flags.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clGetDeviceAndHostTimer {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetDeviceAndHostTimer",
        index: 136,
        slot: Some(140),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("device", &types::cl_device_id, Role::Object),
            Param::new("device_timestamp", &Type::Pointer(&types::cl_ulong), Role::Value)
                .output()
                .length(Length::Fixed(1)),
            Param::new("host_timestamp", &Type::Pointer(&types::cl_ulong), Role::Value)
                .output()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer, Pointer, Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        device: Pointer,
        device_timestamp: Pointer,
        host_timestamp: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    device.to_word(),
                    device_timestamp.to_word(),
                    host_timestamp.to_word(),
                ],
            )
        })
    }
}

pub mod clGetHostTimer {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetHostTimer",
        index: 152,
        slot: Some(141),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("device", &types::cl_device_id, Role::Object),
            Param::new("host_timestamp", &Type::Pointer(&types::cl_ulong), Role::Value)
                .output()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer, Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        device: Pointer,
        host_timestamp: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [device.to_word(), host_timestamp.to_word()],
            )
        })
    }
}

pub mod clGetKernelSubGroupInfo {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetKernelSubGroupInfo",
        index: 158,
        slot: Some(142),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("kernel", &types::cl_kernel, Role::Object),
            Param::new("device", &types::cl_device_id, Role::Object).nullable(),
            Param::new("param_name", &types::cl_kernel_sub_group_info, Role::InfoKey),
            Param::new("input_value_size", &types::size_t, Role::Length),
            Param::new("input_value", &Type::Pointer(&types::void), Role::Data)
                .nullable()
                .length(Length::Bytes(3)),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
                .output()
                .nullable()
                .length(Length::Bytes(5))
                .length_returned(7)
                .keys(types::cl_kernel_sub_group_info_keys),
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
            usize,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        kernel: Pointer,
        device: Pointer,
        param_name: u32,
        input_value_size: usize,
        input_value: Pointer,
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
                    input_value_size.to_word(),
                    input_value.to_word(),
                    param_value_size.to_word(),
                    param_value.to_word(),
                    param_value_size_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clSetDefaultDeviceCommandQueue {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clSetDefaultDeviceCommandQueue",
        index: 231,
        slot: Some(143),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("device", &types::cl_device_id, Role::Object),
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer, Pointer, Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        device: Pointer,
        command_queue: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [context.to_word(), device.to_word(), command_queue.to_word()],
            )
        })
    }
}
