// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Each command's description and C function: `img`.

use super::*;
pub mod clCancelCommandsIMG {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCancelCommandsIMG",
        index: 1,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_img_cancel_command",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("event_list", &Type::Pointer(&types::cl_event), Role::Object)
                .length(Length::Items(1)),
            Param::new("num_events_in_list", &types::size_t, Role::Length),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer, usize) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        event_list: Pointer,
        num_events_in_list: usize,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [event_list.to_word(), num_events_in_list.to_word()],
            )
        })
    }
}

pub mod clEnqueueAcquireGrallocObjectsIMG {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueAcquireGrallocObjectsIMG",
        index: 70,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_img_use_gralloc_ptr",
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

pub mod clEnqueueGenerateMipmapIMG {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueGenerateMipmapIMG",
        index: 82,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_img_generate_mipmap",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("src_image", &types::cl_mem, Role::Object),
            Param::new("dst_image", &types::cl_mem, Role::Object),
            Param::new(
                "mipmap_filter_mode",
                &types::cl_mipmap_filter_mode_img,
                Role::Value,
            ),
            Param::new("array_region", &Type::Pointer(&types::size_t), Role::Unknown),
            Param::new("mip_region", &Type::Pointer(&types::size_t), Role::Unknown),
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
        mipmap_filter_mode: u32,
        array_region: Pointer,
        mip_region: Pointer,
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
                    mipmap_filter_mode.to_word(),
                    array_region.to_word(),
                    mip_region.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueReleaseGrallocObjectsIMG {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueReleaseGrallocObjectsIMG",
        index: 107,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_img_use_gralloc_ptr",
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
