// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Each command's description and C function: `core_1_1`.

use super::*;
pub mod clCreateSubBuffer {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateSubBuffer",
        index: 57,
        slot: Some(82),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("buffer", &types::cl_mem, Role::Object),
            Param::new("flags", &types::cl_mem_flags, Role::Value),
            Param::new("buffer_create_type", &types::cl_buffer_create_type, Role::Value),
            Param::new("buffer_create_info", &Type::Pointer(&types::void), Role::Data)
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
            u32,
            Pointer,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        buffer: Pointer,
        flags: u64,
        buffer_create_type: u32,
        buffer_create_info: Pointer,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    buffer.to_word(),
                    flags.to_word(),
                    buffer_create_type.to_word(),
                    buffer_create_info.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateUserEvent {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateUserEvent",
        index: 60,
        slot: Some(84),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("errcode_ret", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_event, Role::NewReference),
        pass_on: <unsafe extern "system" fn(Pointer, Pointer) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [context.to_word(), errcode_ret.to_word()],
            )
        })
    }
}

pub mod clEnqueueCopyBufferRect {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueCopyBufferRect",
        index: 76,
        slot: Some(88),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("src_buffer", &types::cl_mem, Role::Object),
            Param::new("dst_buffer", &types::cl_mem, Role::Object),
            Param::new("src_origin", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("dst_origin", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("region", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("src_row_pitch", &types::size_t, Role::Value),
            Param::new("src_slice_pitch", &types::size_t, Role::Value),
            Param::new("dst_row_pitch", &types::size_t, Role::Value),
            Param::new("dst_slice_pitch", &types::size_t, Role::Value),
            Param::new("num_events_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "event_wait_list",
                    &Type::Pointer(&types::cl_event),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(10)),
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
            usize,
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
        src_origin: Pointer,
        dst_origin: Pointer,
        region: Pointer,
        src_row_pitch: usize,
        src_slice_pitch: usize,
        dst_row_pitch: usize,
        dst_slice_pitch: usize,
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
                    src_origin.to_word(),
                    dst_origin.to_word(),
                    region.to_word(),
                    src_row_pitch.to_word(),
                    src_slice_pitch.to_word(),
                    dst_row_pitch.to_word(),
                    dst_slice_pitch.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueReadBufferRect {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueReadBufferRect",
        index: 97,
        slot: Some(86),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("buffer", &types::cl_mem, Role::Object),
            Param::new("blocking_read", &types::cl_bool, Role::Blocking),
            Param::new("buffer_origin", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("host_origin", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("region", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("buffer_row_pitch", &types::size_t, Role::Value),
            Param::new("buffer_slice_pitch", &types::size_t, Role::Value),
            Param::new("host_row_pitch", &types::size_t, Role::Value),
            Param::new("host_slice_pitch", &types::size_t, Role::Value),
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
                .length(Length::Items(11)),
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
            usize,
            usize,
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
        buffer_origin: Pointer,
        host_origin: Pointer,
        region: Pointer,
        buffer_row_pitch: usize,
        buffer_slice_pitch: usize,
        host_row_pitch: usize,
        host_slice_pitch: usize,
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
                    buffer_origin.to_word(),
                    host_origin.to_word(),
                    region.to_word(),
                    buffer_row_pitch.to_word(),
                    buffer_slice_pitch.to_word(),
                    host_row_pitch.to_word(),
                    host_slice_pitch.to_word(),
                    ptr.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueWriteBufferRect {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueWriteBufferRect",
        index: 126,
        slot: Some(87),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("buffer", &types::cl_mem, Role::Object),
            Param::new("blocking_write", &types::cl_bool, Role::Blocking),
            Param::new("buffer_origin", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("host_origin", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("region", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("buffer_row_pitch", &types::size_t, Role::Value),
            Param::new("buffer_slice_pitch", &types::size_t, Role::Value),
            Param::new("host_row_pitch", &types::size_t, Role::Value),
            Param::new("host_slice_pitch", &types::size_t, Role::Value),
            Param::new("ptr", &Type::Pointer(&types::void), Role::Data)
                .length(Length::Computed),
            Param::new("num_events_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "event_wait_list",
                    &Type::Pointer(&types::cl_event),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(11)),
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
            usize,
            usize,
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
        buffer_origin: Pointer,
        host_origin: Pointer,
        region: Pointer,
        buffer_row_pitch: usize,
        buffer_slice_pitch: usize,
        host_row_pitch: usize,
        host_slice_pitch: usize,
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
                    buffer_origin.to_word(),
                    host_origin.to_word(),
                    region.to_word(),
                    buffer_row_pitch.to_word(),
                    buffer_slice_pitch.to_word(),
                    host_row_pitch.to_word(),
                    host_slice_pitch.to_word(),
                    ptr.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clSetEventCallback {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clSetEventCallback",
        index: 232,
        slot: Some(81),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("event", &types::cl_event, Role::Object),
            Param::new("command_exec_callback_type", &types::cl_int, Role::Value),
            Param::new("pfn_notify", &Type::Pointer(&Type::Opaque), Role::Callback),
            Param::new("user_data", &Type::Pointer(&types::void), Role::UserData)
                .nullable(),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            i32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        event: Pointer,
        command_exec_callback_type: i32,
        pfn_notify: Pointer,
        user_data: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    event.to_word(),
                    command_exec_callback_type.to_word(),
                    pfn_notify.to_word(),
                    user_data.to_word(),
                ],
            )
        })
    }
}

pub mod clSetMemObjectDestructorCallback {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clSetMemObjectDestructorCallback",
        index: 241,
        slot: Some(83),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("memobj", &types::cl_mem, Role::Object),
            Param::new("pfn_notify", &Type::Pointer(&Type::Opaque), Role::Callback),
            Param::new("user_data", &Type::Pointer(&types::void), Role::UserData)
                .nullable(),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer, Pointer, Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        memobj: Pointer,
        pfn_notify: Pointer,
        user_data: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [memobj.to_word(), pfn_notify.to_word(), user_data.to_word()],
            )
        })
    }
}

pub mod clSetUserEventStatus {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clSetUserEventStatus",
        index: 245,
        slot: Some(85),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("event", &types::cl_event, Role::Object),
            Param::new("execution_status", &types::cl_int, Role::Value),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer, i32) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        event: Pointer,
        execution_status: i32,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [event.to_word(), execution_status.to_word()],
            )
        })
    }
}
