// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Each command's description and C function: `arm`.

use super::*;
pub mod clEnqueueSVMFreeARM {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueSVMFreeARM",
        index: 110,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_arm_shared_virtual_memory",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("num_svm_pointers", &types::cl_uint, Role::Length),
            Param::new(
                    "svm_pointers",
                    &Type::Pointer(&Type::Pointer(&types::void)),
                    Role::Address,
                )
                .length(Length::Items(1)),
            Param::new("pfn_free_func", &Type::Pointer(&Type::Opaque), Role::Callback),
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

pub mod clEnqueueSVMMapARM {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueSVMMapARM",
        index: 112,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_arm_shared_virtual_memory",
                version: Version::new(0, 0, 0),
            },
        ],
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

pub mod clEnqueueSVMMemFillARM {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueSVMMemFillARM",
        index: 114,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_arm_shared_virtual_memory",
                version: Version::new(0, 0, 0),
            },
        ],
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

pub mod clEnqueueSVMMemcpyARM {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueSVMMemcpyARM",
        index: 116,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_arm_shared_virtual_memory",
                version: Version::new(0, 0, 0),
            },
        ],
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

pub mod clEnqueueSVMUnmapARM {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueSVMUnmapARM",
        index: 119,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_arm_shared_virtual_memory",
                version: Version::new(0, 0, 0),
            },
        ],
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

pub mod clImportMemoryARM {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clImportMemoryARM",
        index: 187,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_arm_import_memory",
                version: Version::new(1, 1, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("flags", &types::cl_mem_flags, Role::Value),
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_import_properties_arm),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated)
                .keys(types::cl_import_properties_arm_keys),
            Param::new("memory", &Type::Pointer(&types::void), Role::Address),
            Param::new("size", &types::size_t, Role::Value),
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
            usize,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        flags: u64,
        properties: Pointer,
        memory: Pointer,
        size: usize,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    flags.to_word(),
                    properties.to_word(),
                    memory.to_word(),
                    size.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clSVMAllocARM {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clSVMAllocARM",
        index: 223,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_arm_shared_virtual_memory",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("flags", &types::cl_svm_mem_flags_arm, Role::Value),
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

pub mod clSVMFreeARM {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clSVMFreeARM",
        index: 226,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_arm_shared_virtual_memory",
                version: Version::new(0, 0, 0),
            },
        ],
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

pub mod clSetKernelArgSVMPointerARM {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clSetKernelArgSVMPointerARM",
        index: 237,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_arm_shared_virtual_memory",
                version: Version::new(0, 0, 0),
            },
        ],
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

pub mod clSetKernelExecInfoARM {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clSetKernelExecInfoARM",
        index: 239,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_arm_shared_virtual_memory",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("kernel", &types::cl_kernel, Role::Object),
            Param::new("param_name", &types::cl_kernel_exec_info_arm, Role::InfoKey),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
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
