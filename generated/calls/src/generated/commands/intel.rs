// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Each command's description and C function: `intel`.

use super::*;
pub mod clCreateAcceleratorINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateAcceleratorINTEL",
        index: 15,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_accelerator",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new(
                "accelerator_type",
                &types::cl_accelerator_type_intel,
                Role::Value,
            ),
            Param::new("descriptor_size", &types::size_t, Role::Length),
            Param::new("descriptor", &Type::Pointer(&types::void), Role::Data)
                .length(Length::Bytes(2)),
            Param::new("errcode_ret", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_accelerator_intel, Role::NewReference),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u32,
            usize,
            Pointer,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        accelerator_type: u32,
        descriptor_size: usize,
        descriptor: Pointer,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    accelerator_type.to_word(),
                    descriptor_size.to_word(),
                    descriptor.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateBufferWithPropertiesINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateBufferWithPropertiesINTEL",
        index: 18,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_create_buffer_with_properties",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_mem_properties_intel),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated)
                .keys(types::cl_mem_properties_intel_keys),
            Param::new("flags", &types::cl_mem_flags, Role::Value),
            Param::new("size", &types::size_t, Role::Length),
            Param::new("host_ptr", &Type::Pointer(&types::void), Role::Data)
                .nullable()
                .length(Length::Bytes(3)),
            Param::new("errcode_ret", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_mem, Role::NewReference),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            u64,
            usize,
            Pointer,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        properties: Pointer,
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
                    properties.to_word(),
                    flags.to_word(),
                    size.to_word(),
                    host_ptr.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateFromDX9MediaSurfaceINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateFromDX9MediaSurfaceINTEL",
        index: 33,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_dx9_media_sharing",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("flags", &types::cl_mem_flags, Role::Value),
            Param::new(
                "resource",
                &Type::Pointer(&types::IDirect3DSurface9),
                Role::Address,
            ),
            Param::new("sharedHandle", &types::HANDLE, Role::Address),
            Param::new("plane", &types::UINT, Role::Value),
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
            u32,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        flags: u64,
        resource: Pointer,
        sharedHandle: Pointer,
        plane: u32,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    flags.to_word(),
                    resource.to_word(),
                    sharedHandle.to_word(),
                    plane.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateFromVA_APIMediaSurfaceINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateFromVA_APIMediaSurfaceINTEL",
        index: 41,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_va_api_media_sharing",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("flags", &types::cl_mem_flags, Role::Value),
            Param::new("surface", &Type::Pointer(&types::VASurfaceID), Role::Value)
                .length(Length::Fixed(1)),
            Param::new("plane", &types::cl_uint, Role::Value),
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
            u32,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        flags: u64,
        surface: Pointer,
        plane: u32,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    flags.to_word(),
                    surface.to_word(),
                    plane.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clDeviceMemAllocINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clDeviceMemAllocINTEL",
        index: 62,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_unified_shared_memory",
                version: Version::new(1, 1, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("device", &types::cl_device_id, Role::Object),
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_mem_properties_intel),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated)
                .keys(types::cl_mem_properties_intel_keys),
            Param::new("size", &types::size_t, Role::Value),
            Param::new("alignment", &types::cl_uint, Role::Value),
            Param::new("errcode_ret", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &Type::Pointer(&types::void), Role::Address),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            Pointer,
            usize,
            u32,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        device: Pointer,
        properties: Pointer,
        size: usize,
        alignment: u32,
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
                    size.to_word(),
                    alignment.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueAcquireDX9ObjectsINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueAcquireDX9ObjectsINTEL",
        index: 66,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_dx9_media_sharing",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("num_objects", &types::cl_uint, Role::Length),
            Param::new("mem_objects", &Type::Pointer(&types::cl_mem), Role::Object)
                .nullable()
                .length(Length::Items(1)),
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
            u32,
            Pointer,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        num_objects: u32,
        mem_objects: Pointer,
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
                    num_objects.to_word(),
                    mem_objects.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueAcquireVA_APIMediaSurfacesINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueAcquireVA_APIMediaSurfacesINTEL",
        index: 71,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_va_api_media_sharing",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("num_objects", &types::cl_uint, Role::Length),
            Param::new("mem_objects", &Type::Pointer(&types::cl_mem), Role::Object)
                .nullable()
                .length(Length::Items(1)),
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
            u32,
            Pointer,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        num_objects: u32,
        mem_objects: Pointer,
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
                    num_objects.to_word(),
                    mem_objects.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueMemAdviseINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueMemAdviseINTEL",
        index: 87,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_unified_shared_memory",
                version: Version::new(1, 1, 0),
            },
        ],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("ptr", &Type::Pointer(&types::void), Role::Address),
            Param::new("size", &types::size_t, Role::Value),
            Param::new("advice", &types::cl_mem_advice_intel, Role::Value),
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
            Pointer,
            usize,
            u32,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        ptr: Pointer,
        size: usize,
        advice: u32,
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
                    ptr.to_word(),
                    size.to_word(),
                    advice.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueMemFillINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueMemFillINTEL",
        index: 88,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_unified_shared_memory",
                version: Version::new(1, 1, 0),
            },
        ],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("dst_ptr", &Type::Pointer(&types::void), Role::Data)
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
        dst_ptr: Pointer,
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
                    dst_ptr.to_word(),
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

pub mod clEnqueueMemcpyINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueMemcpyINTEL",
        index: 89,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_unified_shared_memory",
                version: Version::new(1, 1, 0),
            },
        ],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("blocking", &types::cl_bool, Role::Blocking),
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
        blocking: u32,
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
                    blocking.to_word(),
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

pub mod clEnqueueMemsetINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueMemsetINTEL",
        index: 90,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_unified_shared_memory",
                version: Version::new(1, 1, 0),
            },
        ],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("dst_ptr", &Type::Pointer(&types::void), Role::Data)
                .output()
                .length(Length::Bytes(3)),
            Param::new("value", &types::cl_int, Role::Value),
            Param::new("size", &types::size_t, Role::Length),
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
            Pointer,
            i32,
            usize,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        dst_ptr: Pointer,
        value: i32,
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
                    dst_ptr.to_word(),
                    value.to_word(),
                    size.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueMigrateMemINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueMigrateMemINTEL",
        index: 91,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_unified_shared_memory",
                version: Version::new(1, 1, 0),
            },
        ],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("ptr", &Type::Pointer(&types::void), Role::Address),
            Param::new("size", &types::size_t, Role::Value),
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
            Pointer,
            usize,
            u64,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        ptr: Pointer,
        size: usize,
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
                    ptr.to_word(),
                    size.to_word(),
                    flags.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueReadHostPipeINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueReadHostPipeINTEL",
        index: 98,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_program_scope_host_pipe",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("program", &types::cl_program, Role::Object),
            Param::new("pipe_symbol", &Type::Pointer(&types::char), Role::String)
                .length(Length::Terminated),
            Param::new("blocking_read", &types::cl_bool, Role::Blocking),
            Param::new("ptr", &Type::Pointer(&types::void), Role::Data)
                .output()
                .length(Length::Bytes(5)),
            Param::new("size", &types::size_t, Role::Length),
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
            u32,
            Pointer,
            usize,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        program: Pointer,
        pipe_symbol: Pointer,
        blocking_read: u32,
        ptr: Pointer,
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
                    program.to_word(),
                    pipe_symbol.to_word(),
                    blocking_read.to_word(),
                    ptr.to_word(),
                    size.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueReleaseDX9ObjectsINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueReleaseDX9ObjectsINTEL",
        index: 103,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_dx9_media_sharing",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("num_objects", &types::cl_uint, Role::Length),
            Param::new("mem_objects", &Type::Pointer(&types::cl_mem), Role::Object)
                .nullable()
                .length(Length::Items(1)),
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
            u32,
            Pointer,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        num_objects: u32,
        mem_objects: Pointer,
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
                    num_objects.to_word(),
                    mem_objects.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueReleaseVA_APIMediaSurfacesINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueReleaseVA_APIMediaSurfacesINTEL",
        index: 108,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_va_api_media_sharing",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("num_objects", &types::cl_uint, Role::Length),
            Param::new("mem_objects", &Type::Pointer(&types::cl_mem), Role::Object)
                .nullable()
                .length(Length::Items(1)),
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
            u32,
            Pointer,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        num_objects: u32,
        mem_objects: Pointer,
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
                    num_objects.to_word(),
                    mem_objects.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueWriteHostPipeINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueWriteHostPipeINTEL",
        index: 127,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_program_scope_host_pipe",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("program", &types::cl_program, Role::Object),
            Param::new("pipe_symbol", &Type::Pointer(&types::char), Role::String)
                .length(Length::Terminated),
            Param::new("blocking_write", &types::cl_bool, Role::Blocking),
            Param::new("ptr", &Type::Pointer(&types::void), Role::Data)
                .length(Length::Bytes(5)),
            Param::new("size", &types::size_t, Role::Length),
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
            u32,
            Pointer,
            usize,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        program: Pointer,
        pipe_symbol: Pointer,
        blocking_write: u32,
        ptr: Pointer,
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
                    program.to_word(),
                    pipe_symbol.to_word(),
                    blocking_write.to_word(),
                    ptr.to_word(),
                    size.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clGetAcceleratorInfoINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetAcceleratorInfoINTEL",
        index: 132,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_accelerator",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("accelerator", &types::cl_accelerator_intel, Role::Object),
            Param::new("param_name", &types::cl_accelerator_info_intel, Role::InfoKey),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
                .output()
                .nullable()
                .length(Length::Bytes(2))
                .length_returned(4)
                .keys(types::cl_accelerator_info_intel_keys),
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
        accelerator: Pointer,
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
                    accelerator.to_word(),
                    param_name.to_word(),
                    param_value_size.to_word(),
                    param_value.to_word(),
                    param_value_size_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clGetDeviceIDsFromDX9INTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetDeviceIDsFromDX9INTEL",
        index: 140,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_dx9_media_sharing",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("platform", &types::cl_platform_id, Role::Object),
            Param::new(
                "dx9_device_source",
                &types::cl_dx9_device_source_intel,
                Role::Value,
            ),
            Param::new("dx9_object", &Type::Pointer(&types::void), Role::Address),
            Param::new("dx9_device_set", &types::cl_dx9_device_set_intel, Role::Value),
            Param::new("num_entries", &types::cl_uint, Role::Length),
            Param::new("devices", &Type::Pointer(&types::cl_device_id), Role::Object)
                .output()
                .nullable()
                .length(Length::Items(4))
                .length_returned(6),
            Param::new("num_devices", &Type::Pointer(&types::cl_uint), Role::Length)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u32,
            Pointer,
            u32,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        platform: Pointer,
        dx9_device_source: u32,
        dx9_object: Pointer,
        dx9_device_set: u32,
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
                    dx9_device_source.to_word(),
                    dx9_object.to_word(),
                    dx9_device_set.to_word(),
                    num_entries.to_word(),
                    devices.to_word(),
                    num_devices.to_word(),
                ],
            )
        })
    }
}

pub mod clGetDeviceIDsFromVA_APIMediaAdapterINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetDeviceIDsFromVA_APIMediaAdapterINTEL",
        index: 142,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_va_api_media_sharing",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("platform", &types::cl_platform_id, Role::Object),
            Param::new(
                "media_adapter_type",
                &types::cl_va_api_device_source_intel,
                Role::Value,
            ),
            Param::new("media_adapter", &Type::Pointer(&types::void), Role::Address),
            Param::new(
                "media_adapter_set",
                &types::cl_va_api_device_set_intel,
                Role::Value,
            ),
            Param::new("num_entries", &types::cl_uint, Role::Length),
            Param::new("devices", &Type::Pointer(&types::cl_device_id), Role::Object)
                .output()
                .nullable()
                .length(Length::Items(4))
                .length_returned(6),
            Param::new("num_devices", &Type::Pointer(&types::cl_uint), Role::Length)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u32,
            Pointer,
            u32,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        platform: Pointer,
        media_adapter_type: u32,
        media_adapter: Pointer,
        media_adapter_set: u32,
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
                    media_adapter_type.to_word(),
                    media_adapter.to_word(),
                    media_adapter_set.to_word(),
                    num_entries.to_word(),
                    devices.to_word(),
                    num_devices.to_word(),
                ],
            )
        })
    }
}

pub mod clGetMemAllocInfoINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetMemAllocInfoINTEL",
        index: 164,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_unified_shared_memory",
                version: Version::new(1, 1, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("ptr", &Type::Pointer(&types::void), Role::Address),
            Param::new("param_name", &types::cl_mem_info_intel, Role::InfoKey),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
                .output()
                .nullable()
                .length(Length::Bytes(3))
                .length_returned(5)
                .keys(types::cl_mem_info_intel_keys),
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
        context: Pointer,
        ptr: Pointer,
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
                    ptr.to_word(),
                    param_name.to_word(),
                    param_value_size.to_word(),
                    param_value.to_word(),
                    param_value_size_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clGetSupportedD3D10TextureFormatsINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetSupportedD3D10TextureFormatsINTEL",
        index: 177,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_sharing_format_query_d3d10",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("flags", &types::cl_mem_flags, Role::Value),
            Param::new("image_type", &types::cl_mem_object_type, Role::Value),
            Param::new("num_entries", &types::cl_uint, Role::Length),
            Param::new("d3d10_formats", &Type::Pointer(&types::DXGI_FORMAT), Role::Value)
                .output()
                .nullable()
                .length(Length::Items(3))
                .length_returned(5),
            Param::new(
                    "num_texture_formats",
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
        d3d10_formats: Pointer,
        num_texture_formats: Pointer,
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
                    d3d10_formats.to_word(),
                    num_texture_formats.to_word(),
                ],
            )
        })
    }
}

pub mod clGetSupportedD3D11TextureFormatsINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetSupportedD3D11TextureFormatsINTEL",
        index: 178,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_sharing_format_query_d3d11",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("flags", &types::cl_mem_flags, Role::Value),
            Param::new("image_type", &types::cl_mem_object_type, Role::Value),
            Param::new("plane", &types::cl_uint, Role::Value),
            Param::new("num_entries", &types::cl_uint, Role::Length),
            Param::new("d3d11_formats", &Type::Pointer(&types::DXGI_FORMAT), Role::Value)
                .output()
                .nullable()
                .length(Length::Items(4))
                .length_returned(6),
            Param::new(
                    "num_texture_formats",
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
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        flags: u64,
        image_type: u32,
        plane: u32,
        num_entries: u32,
        d3d11_formats: Pointer,
        num_texture_formats: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    flags.to_word(),
                    image_type.to_word(),
                    plane.to_word(),
                    num_entries.to_word(),
                    d3d11_formats.to_word(),
                    num_texture_formats.to_word(),
                ],
            )
        })
    }
}

pub mod clGetSupportedDX9MediaSurfaceFormatsINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetSupportedDX9MediaSurfaceFormatsINTEL",
        index: 179,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_sharing_format_query_dx9",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("flags", &types::cl_mem_flags, Role::Value),
            Param::new("image_type", &types::cl_mem_object_type, Role::Value),
            Param::new("plane", &types::cl_uint, Role::Value),
            Param::new("num_entries", &types::cl_uint, Role::Length),
            Param::new("dx9_formats", &Type::Pointer(&types::D3DFORMAT), Role::Value)
                .output()
                .nullable()
                .length(Length::Items(4))
                .length_returned(6),
            Param::new(
                    "num_surface_formats",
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
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        flags: u64,
        image_type: u32,
        plane: u32,
        num_entries: u32,
        dx9_formats: Pointer,
        num_surface_formats: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    flags.to_word(),
                    image_type.to_word(),
                    plane.to_word(),
                    num_entries.to_word(),
                    dx9_formats.to_word(),
                    num_surface_formats.to_word(),
                ],
            )
        })
    }
}

pub mod clGetSupportedGLTextureFormatsINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetSupportedGLTextureFormatsINTEL",
        index: 180,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_sharing_format_query_gl",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("flags", &types::cl_mem_flags, Role::Value),
            Param::new("image_type", &types::cl_mem_object_type, Role::Value),
            Param::new("num_entries", &types::cl_uint, Role::Length),
            Param::new("gl_formats", &Type::Pointer(&types::cl_GLenum), Role::Value)
                .output()
                .nullable()
                .length(Length::Items(3))
                .length_returned(5),
            Param::new(
                    "num_texture_formats",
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
        gl_formats: Pointer,
        num_texture_formats: Pointer,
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
                    gl_formats.to_word(),
                    num_texture_formats.to_word(),
                ],
            )
        })
    }
}

pub mod clGetSupportedVA_APIMediaSurfaceFormatsINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetSupportedVA_APIMediaSurfaceFormatsINTEL",
        index: 182,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_sharing_format_query_va_api",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("flags", &types::cl_mem_flags, Role::Value),
            Param::new("image_type", &types::cl_mem_object_type, Role::Value),
            Param::new("plane", &types::cl_uint, Role::Value),
            Param::new("num_entries", &types::cl_uint, Role::Length),
            Param::new(
                    "va_api_formats",
                    &Type::Pointer(&types::VAImageFormat),
                    Role::Value,
                )
                .output()
                .nullable()
                .length(Length::Items(4))
                .length_returned(6),
            Param::new(
                    "num_surface_formats",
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
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        flags: u64,
        image_type: u32,
        plane: u32,
        num_entries: u32,
        va_api_formats: Pointer,
        num_surface_formats: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    flags.to_word(),
                    image_type.to_word(),
                    plane.to_word(),
                    num_entries.to_word(),
                    va_api_formats.to_word(),
                    num_surface_formats.to_word(),
                ],
            )
        })
    }
}

pub mod clHostMemAllocINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clHostMemAllocINTEL",
        index: 183,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_unified_shared_memory",
                version: Version::new(1, 1, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_mem_properties_intel),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated)
                .keys(types::cl_mem_properties_intel_keys),
            Param::new("size", &types::size_t, Role::Value),
            Param::new("alignment", &types::cl_uint, Role::Value),
            Param::new("errcode_ret", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &Type::Pointer(&types::void), Role::Address),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            usize,
            u32,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        properties: Pointer,
        size: usize,
        alignment: u32,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    properties.to_word(),
                    size.to_word(),
                    alignment.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clMemBlockingFreeINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clMemBlockingFreeINTEL",
        index: 194,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_unified_shared_memory",
                version: Version::new(1, 1, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("ptr", &Type::Pointer(&types::void), Role::Address),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer, Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        ptr: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [context.to_word(), ptr.to_word()])
        })
    }
}

pub mod clMemFreeINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clMemFreeINTEL",
        index: 195,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_unified_shared_memory",
                version: Version::new(1, 1, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("ptr", &Type::Pointer(&types::void), Role::Address),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer, Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        ptr: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [context.to_word(), ptr.to_word()])
        })
    }
}

pub mod clReleaseAcceleratorINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clReleaseAcceleratorINTEL",
        index: 197,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_accelerator",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("accelerator", &types::cl_accelerator_intel, Role::Released),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        accelerator: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [accelerator.to_word()])
        })
    }
}

pub mod clRetainAcceleratorINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clRetainAcceleratorINTEL",
        index: 210,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_accelerator",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("accelerator", &types::cl_accelerator_intel, Role::Retained),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        accelerator: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [accelerator.to_word()])
        })
    }
}

pub mod clSetKernelArgMemPointerINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clSetKernelArgMemPointerINTEL",
        index: 235,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_unified_shared_memory",
                version: Version::new(1, 1, 0),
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

pub mod clSharedMemAllocINTEL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clSharedMemAllocINTEL",
        index: 246,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_intel_unified_shared_memory",
                version: Version::new(1, 1, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("device", &types::cl_device_id, Role::Object),
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_mem_properties_intel),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated)
                .keys(types::cl_mem_properties_intel_keys),
            Param::new("size", &types::size_t, Role::Value),
            Param::new("alignment", &types::cl_uint, Role::Value),
            Param::new("errcode_ret", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &Type::Pointer(&types::void), Role::Address),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            Pointer,
            usize,
            u32,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        device: Pointer,
        properties: Pointer,
        size: usize,
        alignment: u32,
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
                    size.to_word(),
                    alignment.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}
