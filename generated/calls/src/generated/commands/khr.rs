// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Each command's description and C function: `khr`.

use super::*;
pub mod clCommandBarrierWithWaitListKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCommandBarrierWithWaitListKHR",
        index: 3,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_command_buffer",
                version: Version::new(0, 9, 8),
            },
        ],
        params: &[
            Param::new("command_buffer", &types::cl_command_buffer_khr, Role::Object),
            Param::new("command_queue", &types::cl_command_queue, Role::Object)
                .nullable(),
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_command_properties_khr),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated)
                .keys(types::cl_command_properties_khr_keys),
            Param::new("num_sync_points_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "sync_point_wait_list",
                    &Type::Pointer(&types::cl_sync_point_khr),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(3)),
            Param::new(
                    "sync_point",
                    &Type::Pointer(&types::cl_sync_point_khr),
                    Role::Value,
                )
                .output()
                .nullable()
                .length(Length::Fixed(1)),
            Param::new(
                    "mutable_handle",
                    &Type::Pointer(&types::cl_mutable_command_khr),
                    Role::Object,
                )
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
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_buffer: Pointer,
        command_queue: Pointer,
        properties: Pointer,
        num_sync_points_in_wait_list: u32,
        sync_point_wait_list: Pointer,
        sync_point: Pointer,
        mutable_handle: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_buffer.to_word(),
                    command_queue.to_word(),
                    properties.to_word(),
                    num_sync_points_in_wait_list.to_word(),
                    sync_point_wait_list.to_word(),
                    sync_point.to_word(),
                    mutable_handle.to_word(),
                ],
            )
        })
    }
}

pub mod clCommandCopyBufferKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCommandCopyBufferKHR",
        index: 4,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_command_buffer",
                version: Version::new(0, 9, 8),
            },
        ],
        params: &[
            Param::new("command_buffer", &types::cl_command_buffer_khr, Role::Object),
            Param::new("command_queue", &types::cl_command_queue, Role::Object)
                .nullable(),
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_command_properties_khr),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated)
                .keys(types::cl_command_properties_khr_keys),
            Param::new("src_buffer", &types::cl_mem, Role::Object),
            Param::new("dst_buffer", &types::cl_mem, Role::Object),
            Param::new("src_offset", &types::size_t, Role::Value),
            Param::new("dst_offset", &types::size_t, Role::Value),
            Param::new("size", &types::size_t, Role::Value),
            Param::new("num_sync_points_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "sync_point_wait_list",
                    &Type::Pointer(&types::cl_sync_point_khr),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(8)),
            Param::new(
                    "sync_point",
                    &Type::Pointer(&types::cl_sync_point_khr),
                    Role::Value,
                )
                .output()
                .nullable()
                .length(Length::Fixed(1)),
            Param::new(
                    "mutable_handle",
                    &Type::Pointer(&types::cl_mutable_command_khr),
                    Role::Object,
                )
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
            usize,
            usize,
            u32,
            Pointer,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_buffer: Pointer,
        command_queue: Pointer,
        properties: Pointer,
        src_buffer: Pointer,
        dst_buffer: Pointer,
        src_offset: usize,
        dst_offset: usize,
        size: usize,
        num_sync_points_in_wait_list: u32,
        sync_point_wait_list: Pointer,
        sync_point: Pointer,
        mutable_handle: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_buffer.to_word(),
                    command_queue.to_word(),
                    properties.to_word(),
                    src_buffer.to_word(),
                    dst_buffer.to_word(),
                    src_offset.to_word(),
                    dst_offset.to_word(),
                    size.to_word(),
                    num_sync_points_in_wait_list.to_word(),
                    sync_point_wait_list.to_word(),
                    sync_point.to_word(),
                    mutable_handle.to_word(),
                ],
            )
        })
    }
}

pub mod clCommandCopyBufferRectKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCommandCopyBufferRectKHR",
        index: 5,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_command_buffer",
                version: Version::new(0, 9, 8),
            },
        ],
        params: &[
            Param::new("command_buffer", &types::cl_command_buffer_khr, Role::Object),
            Param::new("command_queue", &types::cl_command_queue, Role::Object)
                .nullable(),
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_command_properties_khr),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated)
                .keys(types::cl_command_properties_khr_keys),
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
            Param::new("num_sync_points_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "sync_point_wait_list",
                    &Type::Pointer(&types::cl_sync_point_khr),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(12)),
            Param::new(
                    "sync_point",
                    &Type::Pointer(&types::cl_sync_point_khr),
                    Role::Value,
                )
                .output()
                .nullable()
                .length(Length::Fixed(1)),
            Param::new(
                    "mutable_handle",
                    &Type::Pointer(&types::cl_mutable_command_khr),
                    Role::Object,
                )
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
            Pointer,
            Pointer,
            usize,
            usize,
            usize,
            usize,
            u32,
            Pointer,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_buffer: Pointer,
        command_queue: Pointer,
        properties: Pointer,
        src_buffer: Pointer,
        dst_buffer: Pointer,
        src_origin: Pointer,
        dst_origin: Pointer,
        region: Pointer,
        src_row_pitch: usize,
        src_slice_pitch: usize,
        dst_row_pitch: usize,
        dst_slice_pitch: usize,
        num_sync_points_in_wait_list: u32,
        sync_point_wait_list: Pointer,
        sync_point: Pointer,
        mutable_handle: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_buffer.to_word(),
                    command_queue.to_word(),
                    properties.to_word(),
                    src_buffer.to_word(),
                    dst_buffer.to_word(),
                    src_origin.to_word(),
                    dst_origin.to_word(),
                    region.to_word(),
                    src_row_pitch.to_word(),
                    src_slice_pitch.to_word(),
                    dst_row_pitch.to_word(),
                    dst_slice_pitch.to_word(),
                    num_sync_points_in_wait_list.to_word(),
                    sync_point_wait_list.to_word(),
                    sync_point.to_word(),
                    mutable_handle.to_word(),
                ],
            )
        })
    }
}

pub mod clCommandCopyBufferToImageKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCommandCopyBufferToImageKHR",
        index: 6,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_command_buffer",
                version: Version::new(0, 9, 8),
            },
        ],
        params: &[
            Param::new("command_buffer", &types::cl_command_buffer_khr, Role::Object),
            Param::new("command_queue", &types::cl_command_queue, Role::Object)
                .nullable(),
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_command_properties_khr),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated)
                .keys(types::cl_command_properties_khr_keys),
            Param::new("src_buffer", &types::cl_mem, Role::Object),
            Param::new("dst_image", &types::cl_mem, Role::Object),
            Param::new("src_offset", &types::size_t, Role::Value),
            Param::new("dst_origin", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("region", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("num_sync_points_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "sync_point_wait_list",
                    &Type::Pointer(&types::cl_sync_point_khr),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(8)),
            Param::new(
                    "sync_point",
                    &Type::Pointer(&types::cl_sync_point_khr),
                    Role::Value,
                )
                .output()
                .nullable()
                .length(Length::Fixed(1)),
            Param::new(
                    "mutable_handle",
                    &Type::Pointer(&types::cl_mutable_command_khr),
                    Role::Object,
                )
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
            Pointer,
            Pointer,
            u32,
            Pointer,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_buffer: Pointer,
        command_queue: Pointer,
        properties: Pointer,
        src_buffer: Pointer,
        dst_image: Pointer,
        src_offset: usize,
        dst_origin: Pointer,
        region: Pointer,
        num_sync_points_in_wait_list: u32,
        sync_point_wait_list: Pointer,
        sync_point: Pointer,
        mutable_handle: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_buffer.to_word(),
                    command_queue.to_word(),
                    properties.to_word(),
                    src_buffer.to_word(),
                    dst_image.to_word(),
                    src_offset.to_word(),
                    dst_origin.to_word(),
                    region.to_word(),
                    num_sync_points_in_wait_list.to_word(),
                    sync_point_wait_list.to_word(),
                    sync_point.to_word(),
                    mutable_handle.to_word(),
                ],
            )
        })
    }
}

pub mod clCommandCopyImageKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCommandCopyImageKHR",
        index: 7,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_command_buffer",
                version: Version::new(0, 9, 8),
            },
        ],
        params: &[
            Param::new("command_buffer", &types::cl_command_buffer_khr, Role::Object),
            Param::new("command_queue", &types::cl_command_queue, Role::Object)
                .nullable(),
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_command_properties_khr),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated)
                .keys(types::cl_command_properties_khr_keys),
            Param::new("src_image", &types::cl_mem, Role::Object),
            Param::new("dst_image", &types::cl_mem, Role::Object),
            Param::new("src_origin", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("dst_origin", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("region", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("num_sync_points_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "sync_point_wait_list",
                    &Type::Pointer(&types::cl_sync_point_khr),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(8)),
            Param::new(
                    "sync_point",
                    &Type::Pointer(&types::cl_sync_point_khr),
                    Role::Value,
                )
                .output()
                .nullable()
                .length(Length::Fixed(1)),
            Param::new(
                    "mutable_handle",
                    &Type::Pointer(&types::cl_mutable_command_khr),
                    Role::Object,
                )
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
            Pointer,
            Pointer,
            u32,
            Pointer,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_buffer: Pointer,
        command_queue: Pointer,
        properties: Pointer,
        src_image: Pointer,
        dst_image: Pointer,
        src_origin: Pointer,
        dst_origin: Pointer,
        region: Pointer,
        num_sync_points_in_wait_list: u32,
        sync_point_wait_list: Pointer,
        sync_point: Pointer,
        mutable_handle: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_buffer.to_word(),
                    command_queue.to_word(),
                    properties.to_word(),
                    src_image.to_word(),
                    dst_image.to_word(),
                    src_origin.to_word(),
                    dst_origin.to_word(),
                    region.to_word(),
                    num_sync_points_in_wait_list.to_word(),
                    sync_point_wait_list.to_word(),
                    sync_point.to_word(),
                    mutable_handle.to_word(),
                ],
            )
        })
    }
}

pub mod clCommandCopyImageToBufferKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCommandCopyImageToBufferKHR",
        index: 8,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_command_buffer",
                version: Version::new(0, 9, 8),
            },
        ],
        params: &[
            Param::new("command_buffer", &types::cl_command_buffer_khr, Role::Object),
            Param::new("command_queue", &types::cl_command_queue, Role::Object)
                .nullable(),
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_command_properties_khr),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated)
                .keys(types::cl_command_properties_khr_keys),
            Param::new("src_image", &types::cl_mem, Role::Object),
            Param::new("dst_buffer", &types::cl_mem, Role::Object),
            Param::new("src_origin", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("region", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("dst_offset", &types::size_t, Role::Value),
            Param::new("num_sync_points_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "sync_point_wait_list",
                    &Type::Pointer(&types::cl_sync_point_khr),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(8)),
            Param::new(
                    "sync_point",
                    &Type::Pointer(&types::cl_sync_point_khr),
                    Role::Value,
                )
                .output()
                .nullable()
                .length(Length::Fixed(1)),
            Param::new(
                    "mutable_handle",
                    &Type::Pointer(&types::cl_mutable_command_khr),
                    Role::Object,
                )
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
            Pointer,
            usize,
            u32,
            Pointer,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_buffer: Pointer,
        command_queue: Pointer,
        properties: Pointer,
        src_image: Pointer,
        dst_buffer: Pointer,
        src_origin: Pointer,
        region: Pointer,
        dst_offset: usize,
        num_sync_points_in_wait_list: u32,
        sync_point_wait_list: Pointer,
        sync_point: Pointer,
        mutable_handle: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_buffer.to_word(),
                    command_queue.to_word(),
                    properties.to_word(),
                    src_image.to_word(),
                    dst_buffer.to_word(),
                    src_origin.to_word(),
                    region.to_word(),
                    dst_offset.to_word(),
                    num_sync_points_in_wait_list.to_word(),
                    sync_point_wait_list.to_word(),
                    sync_point.to_word(),
                    mutable_handle.to_word(),
                ],
            )
        })
    }
}

pub mod clCommandFillBufferKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCommandFillBufferKHR",
        index: 9,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_command_buffer",
                version: Version::new(0, 9, 8),
            },
        ],
        params: &[
            Param::new("command_buffer", &types::cl_command_buffer_khr, Role::Object),
            Param::new("command_queue", &types::cl_command_queue, Role::Object)
                .nullable(),
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_command_properties_khr),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated)
                .keys(types::cl_command_properties_khr_keys),
            Param::new("buffer", &types::cl_mem, Role::Object),
            Param::new("pattern", &Type::Pointer(&types::void), Role::Data)
                .length(Length::Bytes(5)),
            Param::new("pattern_size", &types::size_t, Role::Length),
            Param::new("offset", &types::size_t, Role::Value),
            Param::new("size", &types::size_t, Role::Value),
            Param::new("num_sync_points_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "sync_point_wait_list",
                    &Type::Pointer(&types::cl_sync_point_khr),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(8)),
            Param::new(
                    "sync_point",
                    &Type::Pointer(&types::cl_sync_point_khr),
                    Role::Value,
                )
                .output()
                .nullable()
                .length(Length::Fixed(1)),
            Param::new(
                    "mutable_handle",
                    &Type::Pointer(&types::cl_mutable_command_khr),
                    Role::Object,
                )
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
            usize,
            usize,
            u32,
            Pointer,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_buffer: Pointer,
        command_queue: Pointer,
        properties: Pointer,
        buffer: Pointer,
        pattern: Pointer,
        pattern_size: usize,
        offset: usize,
        size: usize,
        num_sync_points_in_wait_list: u32,
        sync_point_wait_list: Pointer,
        sync_point: Pointer,
        mutable_handle: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_buffer.to_word(),
                    command_queue.to_word(),
                    properties.to_word(),
                    buffer.to_word(),
                    pattern.to_word(),
                    pattern_size.to_word(),
                    offset.to_word(),
                    size.to_word(),
                    num_sync_points_in_wait_list.to_word(),
                    sync_point_wait_list.to_word(),
                    sync_point.to_word(),
                    mutable_handle.to_word(),
                ],
            )
        })
    }
}

pub mod clCommandFillImageKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCommandFillImageKHR",
        index: 10,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_command_buffer",
                version: Version::new(0, 9, 8),
            },
        ],
        params: &[
            Param::new("command_buffer", &types::cl_command_buffer_khr, Role::Object),
            Param::new("command_queue", &types::cl_command_queue, Role::Object)
                .nullable(),
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_command_properties_khr),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated)
                .keys(types::cl_command_properties_khr_keys),
            Param::new("image", &types::cl_mem, Role::Object),
            Param::new("fill_color", &Type::Pointer(&types::void), Role::Data)
                .length(Length::Computed),
            Param::new("origin", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("region", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Fixed(3)),
            Param::new("num_sync_points_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "sync_point_wait_list",
                    &Type::Pointer(&types::cl_sync_point_khr),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(7)),
            Param::new(
                    "sync_point",
                    &Type::Pointer(&types::cl_sync_point_khr),
                    Role::Value,
                )
                .output()
                .nullable()
                .length(Length::Fixed(1)),
            Param::new(
                    "mutable_handle",
                    &Type::Pointer(&types::cl_mutable_command_khr),
                    Role::Object,
                )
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
            Pointer,
            u32,
            Pointer,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_buffer: Pointer,
        command_queue: Pointer,
        properties: Pointer,
        image: Pointer,
        fill_color: Pointer,
        origin: Pointer,
        region: Pointer,
        num_sync_points_in_wait_list: u32,
        sync_point_wait_list: Pointer,
        sync_point: Pointer,
        mutable_handle: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_buffer.to_word(),
                    command_queue.to_word(),
                    properties.to_word(),
                    image.to_word(),
                    fill_color.to_word(),
                    origin.to_word(),
                    region.to_word(),
                    num_sync_points_in_wait_list.to_word(),
                    sync_point_wait_list.to_word(),
                    sync_point.to_word(),
                    mutable_handle.to_word(),
                ],
            )
        })
    }
}

pub mod clCommandNDRangeKernelKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCommandNDRangeKernelKHR",
        index: 11,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_command_buffer",
                version: Version::new(0, 9, 8),
            },
        ],
        params: &[
            Param::new("command_buffer", &types::cl_command_buffer_khr, Role::Object),
            Param::new("command_queue", &types::cl_command_queue, Role::Object)
                .nullable(),
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_command_properties_khr),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated)
                .keys(types::cl_command_properties_khr_keys),
            Param::new("kernel", &types::cl_kernel, Role::Object),
            Param::new("work_dim", &types::cl_uint, Role::Length),
            Param::new("global_work_offset", &Type::Pointer(&types::size_t), Role::Value)
                .nullable()
                .length(Length::Items(4)),
            Param::new("global_work_size", &Type::Pointer(&types::size_t), Role::Value)
                .nullable()
                .length(Length::Items(4)),
            Param::new("local_work_size", &Type::Pointer(&types::size_t), Role::Value)
                .nullable()
                .length(Length::Items(4)),
            Param::new("num_sync_points_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "sync_point_wait_list",
                    &Type::Pointer(&types::cl_sync_point_khr),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(8)),
            Param::new(
                    "sync_point",
                    &Type::Pointer(&types::cl_sync_point_khr),
                    Role::Value,
                )
                .output()
                .nullable()
                .length(Length::Fixed(1)),
            Param::new(
                    "mutable_handle",
                    &Type::Pointer(&types::cl_mutable_command_khr),
                    Role::Object,
                )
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
            u32,
            Pointer,
            Pointer,
            Pointer,
            u32,
            Pointer,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_buffer: Pointer,
        command_queue: Pointer,
        properties: Pointer,
        kernel: Pointer,
        work_dim: u32,
        global_work_offset: Pointer,
        global_work_size: Pointer,
        local_work_size: Pointer,
        num_sync_points_in_wait_list: u32,
        sync_point_wait_list: Pointer,
        sync_point: Pointer,
        mutable_handle: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_buffer.to_word(),
                    command_queue.to_word(),
                    properties.to_word(),
                    kernel.to_word(),
                    work_dim.to_word(),
                    global_work_offset.to_word(),
                    global_work_size.to_word(),
                    local_work_size.to_word(),
                    num_sync_points_in_wait_list.to_word(),
                    sync_point_wait_list.to_word(),
                    sync_point.to_word(),
                    mutable_handle.to_word(),
                ],
            )
        })
    }
}

pub mod clCommandSVMMemFillKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCommandSVMMemFillKHR",
        index: 12,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_command_buffer",
                version: Version::new(0, 9, 8),
            },
        ],
        params: &[
            Param::new("command_buffer", &types::cl_command_buffer_khr, Role::Object),
            Param::new("command_queue", &types::cl_command_queue, Role::Object)
                .nullable(),
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_command_properties_khr),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated)
                .keys(types::cl_command_properties_khr_keys),
            Param::new("svm_ptr", &Type::Pointer(&types::void), Role::Data)
                .output()
                .length(Length::Bytes(6)),
            Param::new("pattern", &Type::Pointer(&types::void), Role::Data)
                .length(Length::Bytes(5)),
            Param::new("pattern_size", &types::size_t, Role::Length),
            Param::new("size", &types::size_t, Role::Length),
            Param::new("num_sync_points_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "sync_point_wait_list",
                    &Type::Pointer(&types::cl_sync_point_khr),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(7)),
            Param::new(
                    "sync_point",
                    &Type::Pointer(&types::cl_sync_point_khr),
                    Role::Value,
                )
                .output()
                .nullable()
                .length(Length::Fixed(1)),
            Param::new(
                    "mutable_handle",
                    &Type::Pointer(&types::cl_mutable_command_khr),
                    Role::Object,
                )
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
            usize,
            u32,
            Pointer,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_buffer: Pointer,
        command_queue: Pointer,
        properties: Pointer,
        svm_ptr: Pointer,
        pattern: Pointer,
        pattern_size: usize,
        size: usize,
        num_sync_points_in_wait_list: u32,
        sync_point_wait_list: Pointer,
        sync_point: Pointer,
        mutable_handle: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_buffer.to_word(),
                    command_queue.to_word(),
                    properties.to_word(),
                    svm_ptr.to_word(),
                    pattern.to_word(),
                    pattern_size.to_word(),
                    size.to_word(),
                    num_sync_points_in_wait_list.to_word(),
                    sync_point_wait_list.to_word(),
                    sync_point.to_word(),
                    mutable_handle.to_word(),
                ],
            )
        })
    }
}

pub mod clCommandSVMMemcpyKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCommandSVMMemcpyKHR",
        index: 13,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_command_buffer",
                version: Version::new(0, 9, 8),
            },
        ],
        params: &[
            Param::new("command_buffer", &types::cl_command_buffer_khr, Role::Object),
            Param::new("command_queue", &types::cl_command_queue, Role::Object)
                .nullable(),
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_command_properties_khr),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated)
                .keys(types::cl_command_properties_khr_keys),
            Param::new("dst_ptr", &Type::Pointer(&types::void), Role::Data)
                .output()
                .length(Length::Bytes(5)),
            Param::new("src_ptr", &Type::Pointer(&types::void), Role::Data)
                .length(Length::Bytes(5)),
            Param::new("size", &types::size_t, Role::Length),
            Param::new("num_sync_points_in_wait_list", &types::cl_uint, Role::Length),
            Param::new(
                    "sync_point_wait_list",
                    &Type::Pointer(&types::cl_sync_point_khr),
                    Role::WaitList,
                )
                .nullable()
                .length(Length::Items(6)),
            Param::new(
                    "sync_point",
                    &Type::Pointer(&types::cl_sync_point_khr),
                    Role::Value,
                )
                .output()
                .nullable()
                .length(Length::Fixed(1)),
            Param::new(
                    "mutable_handle",
                    &Type::Pointer(&types::cl_mutable_command_khr),
                    Role::Object,
                )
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
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_buffer: Pointer,
        command_queue: Pointer,
        properties: Pointer,
        dst_ptr: Pointer,
        src_ptr: Pointer,
        size: usize,
        num_sync_points_in_wait_list: u32,
        sync_point_wait_list: Pointer,
        sync_point: Pointer,
        mutable_handle: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_buffer.to_word(),
                    command_queue.to_word(),
                    properties.to_word(),
                    dst_ptr.to_word(),
                    src_ptr.to_word(),
                    size.to_word(),
                    num_sync_points_in_wait_list.to_word(),
                    sync_point_wait_list.to_word(),
                    sync_point.to_word(),
                    mutable_handle.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateCommandBufferKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateCommandBufferKHR",
        index: 19,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_command_buffer",
                version: Version::new(0, 9, 8),
            },
        ],
        params: &[
            Param::new("num_queues", &types::cl_uint, Role::Length),
            Param::new("queues", &Type::Pointer(&types::cl_command_queue), Role::Object)
                .length(Length::Items(0)),
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_command_buffer_properties_khr),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated)
                .keys(types::cl_command_buffer_properties_khr_keys),
            Param::new("errcode_ret", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_command_buffer_khr, Role::NewReference),
        pass_on: <unsafe extern "system" fn(
            u32,
            Pointer,
            Pointer,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        num_queues: u32,
        queues: Pointer,
        properties: Pointer,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    num_queues.to_word(),
                    queues.to_word(),
                    properties.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateCommandQueueWithPropertiesKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateCommandQueueWithPropertiesKHR",
        index: 22,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_create_command_queue",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("device", &types::cl_device_id, Role::Object),
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_queue_properties_khr),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated),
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

pub mod clCreateEventFromEGLSyncKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateEventFromEGLSyncKHR",
        index: 25,
        slot: Some(122),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_egl_event",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("sync", &types::CLeglSyncKHR, Role::Address),
            Param::new("display", &types::CLeglDisplayKHR, Role::Address),
            Param::new("errcode_ret", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_event, Role::NewReference),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            Pointer,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        sync: Pointer,
        display: Pointer,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    sync.to_word(),
                    display.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateEventFromGLsyncKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateEventFromGLsyncKHR",
        index: 26,
        slot: Some(92),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_gl_event",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("sync", &types::cl_GLsync, Role::Address),
            Param::new("errcode_ret", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_event, Role::NewReference),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        sync: Pointer,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [context.to_word(), sync.to_word(), errcode_ret.to_word()],
            )
        })
    }
}

pub mod clCreateFromD3D10BufferKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateFromD3D10BufferKHR",
        index: 27,
        slot: Some(76),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_d3d10_sharing",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("flags", &types::cl_mem_flags, Role::Value),
            Param::new("resource", &Type::Pointer(&types::ID3D10Buffer), Role::Address),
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
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        flags: u64,
        resource: Pointer,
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
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateFromD3D10Texture2DKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateFromD3D10Texture2DKHR",
        index: 28,
        slot: Some(77),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_d3d10_sharing",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("flags", &types::cl_mem_flags, Role::Value),
            Param::new(
                "resource",
                &Type::Pointer(&types::ID3D10Texture2D),
                Role::Address,
            ),
            Param::new("subresource", &types::UINT, Role::Value),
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
        resource: Pointer,
        subresource: u32,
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
                    subresource.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateFromD3D10Texture3DKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateFromD3D10Texture3DKHR",
        index: 29,
        slot: Some(78),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_d3d10_sharing",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("flags", &types::cl_mem_flags, Role::Value),
            Param::new(
                "resource",
                &Type::Pointer(&types::ID3D10Texture3D),
                Role::Address,
            ),
            Param::new("subresource", &types::UINT, Role::Value),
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
        resource: Pointer,
        subresource: u32,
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
                    subresource.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateFromD3D11BufferKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateFromD3D11BufferKHR",
        index: 30,
        slot: Some(110),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_d3d11_sharing",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("flags", &types::cl_mem_flags, Role::Value),
            Param::new("resource", &Type::Pointer(&types::ID3D11Buffer), Role::Address),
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
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        flags: u64,
        resource: Pointer,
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
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateFromD3D11Texture2DKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateFromD3D11Texture2DKHR",
        index: 31,
        slot: Some(111),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_d3d11_sharing",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("flags", &types::cl_mem_flags, Role::Value),
            Param::new(
                "resource",
                &Type::Pointer(&types::ID3D11Texture2D),
                Role::Address,
            ),
            Param::new("subresource", &types::UINT, Role::Value),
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
        resource: Pointer,
        subresource: u32,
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
                    subresource.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateFromD3D11Texture3DKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateFromD3D11Texture3DKHR",
        index: 32,
        slot: Some(112),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_d3d11_sharing",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("flags", &types::cl_mem_flags, Role::Value),
            Param::new(
                "resource",
                &Type::Pointer(&types::ID3D11Texture3D),
                Role::Address,
            ),
            Param::new("subresource", &types::UINT, Role::Value),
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
        resource: Pointer,
        subresource: u32,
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
                    subresource.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateFromDX9MediaSurfaceKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateFromDX9MediaSurfaceKHR",
        index: 34,
        slot: Some(113),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_dx9_media_sharing",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("flags", &types::cl_mem_flags, Role::Value),
            Param::new(
                "adapter_type",
                &types::cl_dx9_media_adapter_type_khr,
                Role::Value,
            ),
            Param::new("surface_info", &Type::Pointer(&types::void), Role::Data)
                .length(Length::Computed),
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
            u32,
            Pointer,
            u32,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        flags: u64,
        adapter_type: u32,
        surface_info: Pointer,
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
                    adapter_type.to_word(),
                    surface_info.to_word(),
                    plane.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateFromEGLImageKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateFromEGLImageKHR",
        index: 35,
        slot: Some(119),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_egl_image",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("egldisplay", &types::CLeglDisplayKHR, Role::Address),
            Param::new("eglimage", &types::CLeglImageKHR, Role::Address),
            Param::new("flags", &types::cl_mem_flags, Role::Value),
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_egl_image_properties_khr),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated)
                .keys(types::cl_egl_image_properties_khr_keys),
            Param::new("errcode_ret", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_mem, Role::NewReference),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            Pointer,
            u64,
            Pointer,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        egldisplay: Pointer,
        eglimage: Pointer,
        flags: u64,
        properties: Pointer,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    egldisplay.to_word(),
                    eglimage.to_word(),
                    flags.to_word(),
                    properties.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateFromGLBuffer {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateFromGLBuffer",
        index: 36,
        slot: Some(66),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_gl_sharing",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("flags", &types::cl_mem_flags, Role::Value),
            Param::new("bufobj", &types::cl_GLuint, Role::Value),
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
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        flags: u64,
        bufobj: u32,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    flags.to_word(),
                    bufobj.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateFromGLRenderbuffer {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateFromGLRenderbuffer",
        index: 37,
        slot: Some(69),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_gl_sharing",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("flags", &types::cl_mem_flags, Role::Value),
            Param::new("renderbuffer", &types::cl_GLuint, Role::Value),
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
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        flags: u64,
        renderbuffer: u32,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    flags.to_word(),
                    renderbuffer.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateFromGLTexture {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateFromGLTexture",
        index: 38,
        slot: Some(108),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_gl_sharing",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("flags", &types::cl_mem_flags, Role::Value),
            Param::new("target", &types::cl_GLenum, Role::Value),
            Param::new("miplevel", &types::cl_GLint, Role::Value),
            Param::new("texture", &types::cl_GLuint, Role::Value),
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
            i32,
            u32,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        flags: u64,
        target: u32,
        miplevel: i32,
        texture: u32,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    flags.to_word(),
                    target.to_word(),
                    miplevel.to_word(),
                    texture.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateFromGLTexture2D {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateFromGLTexture2D",
        index: 39,
        slot: Some(67),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_gl_sharing",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("flags", &types::cl_mem_flags, Role::Value),
            Param::new("target", &types::cl_GLenum, Role::Value),
            Param::new("miplevel", &types::cl_GLint, Role::Value),
            Param::new("texture", &types::cl_GLuint, Role::Value),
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
            i32,
            u32,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        flags: u64,
        target: u32,
        miplevel: i32,
        texture: u32,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    flags.to_word(),
                    target.to_word(),
                    miplevel.to_word(),
                    texture.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateFromGLTexture3D {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateFromGLTexture3D",
        index: 40,
        slot: Some(68),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_gl_sharing",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("flags", &types::cl_mem_flags, Role::Value),
            Param::new("target", &types::cl_GLenum, Role::Value),
            Param::new("miplevel", &types::cl_GLint, Role::Value),
            Param::new("texture", &types::cl_GLuint, Role::Value),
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
            i32,
            u32,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        flags: u64,
        target: u32,
        miplevel: i32,
        texture: u32,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    flags.to_word(),
                    target.to_word(),
                    miplevel.to_word(),
                    texture.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clCreateProgramWithILKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateProgramWithILKHR",
        index: 52,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_il_program",
                version: Version::new(1, 0, 0),
            },
        ],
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

pub mod clCreateSemaphoreWithPropertiesKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateSemaphoreWithPropertiesKHR",
        index: 56,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_semaphore",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new(
                    "sema_props",
                    &Type::Pointer(&types::cl_semaphore_properties_khr),
                    Role::PropertyList,
                )
                .length(Length::Terminated)
                .keys(types::cl_semaphore_properties_khr_keys),
            Param::new("errcode_ret", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_semaphore_khr, Role::NewReference),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        sema_props: Pointer,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [context.to_word(), sema_props.to_word(), errcode_ret.to_word()],
            )
        })
    }
}

pub mod clEnqueueAcquireD3D10ObjectsKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueAcquireD3D10ObjectsKHR",
        index: 63,
        slot: Some(79),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_d3d10_sharing",
                version: Version::new(1, 0, 0),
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

pub mod clEnqueueAcquireD3D11ObjectsKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueAcquireD3D11ObjectsKHR",
        index: 64,
        slot: Some(114),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_d3d11_sharing",
                version: Version::new(1, 0, 0),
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

pub mod clEnqueueAcquireDX9MediaSurfacesKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueAcquireDX9MediaSurfacesKHR",
        index: 65,
        slot: Some(117),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_dx9_media_sharing",
                version: Version::new(1, 0, 0),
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

pub mod clEnqueueAcquireEGLObjectsKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueAcquireEGLObjectsKHR",
        index: 67,
        slot: Some(120),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_egl_image",
                version: Version::new(1, 0, 0),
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

pub mod clEnqueueAcquireExternalMemObjectsKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueAcquireExternalMemObjectsKHR",
        index: 68,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_external_memory",
                version: Version::new(1, 0, 1),
            },
        ],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("num_mem_objects", &types::cl_uint, Role::Length),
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
        num_mem_objects: u32,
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
                    num_mem_objects.to_word(),
                    mem_objects.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueAcquireGLObjects {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueAcquireGLObjects",
        index: 69,
        slot: Some(72),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_gl_sharing",
                version: Version::new(1, 0, 0),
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

pub mod clEnqueueCommandBufferKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueCommandBufferKHR",
        index: 74,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_command_buffer",
                version: Version::new(0, 9, 8),
            },
        ],
        params: &[
            Param::new("num_queues", &types::cl_uint, Role::Length),
            Param::new("queues", &Type::Pointer(&types::cl_command_queue), Role::Object)
                .nullable()
                .length(Length::Items(0)),
            Param::new("command_buffer", &types::cl_command_buffer_khr, Role::Object),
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
            u32,
            Pointer,
            Pointer,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        num_queues: u32,
        queues: Pointer,
        command_buffer: Pointer,
        num_events_in_wait_list: u32,
        event_wait_list: Pointer,
        event: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    num_queues.to_word(),
                    queues.to_word(),
                    command_buffer.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueReleaseD3D10ObjectsKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueReleaseD3D10ObjectsKHR",
        index: 100,
        slot: Some(80),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_d3d10_sharing",
                version: Version::new(1, 0, 0),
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

pub mod clEnqueueReleaseD3D11ObjectsKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueReleaseD3D11ObjectsKHR",
        index: 101,
        slot: Some(115),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_d3d11_sharing",
                version: Version::new(1, 0, 0),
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

pub mod clEnqueueReleaseDX9MediaSurfacesKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueReleaseDX9MediaSurfacesKHR",
        index: 102,
        slot: Some(118),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_dx9_media_sharing",
                version: Version::new(1, 0, 0),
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

pub mod clEnqueueReleaseEGLObjectsKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueReleaseEGLObjectsKHR",
        index: 104,
        slot: Some(121),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_egl_image",
                version: Version::new(1, 0, 0),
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

pub mod clEnqueueReleaseExternalMemObjectsKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueReleaseExternalMemObjectsKHR",
        index: 105,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_external_memory",
                version: Version::new(1, 0, 1),
            },
        ],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("num_mem_objects", &types::cl_uint, Role::Length),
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
        num_mem_objects: u32,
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
                    num_mem_objects.to_word(),
                    mem_objects.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueReleaseGLObjects {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueReleaseGLObjects",
        index: 106,
        slot: Some(73),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_gl_sharing",
                version: Version::new(1, 0, 0),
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

pub mod clEnqueueSignalSemaphoresKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueSignalSemaphoresKHR",
        index: 120,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_semaphore",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("num_sema_objects", &types::cl_uint, Role::Length),
            Param::new(
                    "sema_objects",
                    &Type::Pointer(&types::cl_semaphore_khr),
                    Role::Object,
                )
                .length(Length::Items(1)),
            Param::new(
                    "sema_payload_list",
                    &Type::Pointer(&types::cl_semaphore_payload_khr),
                    Role::Value,
                )
                .nullable()
                .length(Length::Items(1)),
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
            Pointer,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        num_sema_objects: u32,
        sema_objects: Pointer,
        sema_payload_list: Pointer,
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
                    num_sema_objects.to_word(),
                    sema_objects.to_word(),
                    sema_payload_list.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueWaitSemaphoresKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueWaitSemaphoresKHR",
        index: 124,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_semaphore",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("num_sema_objects", &types::cl_uint, Role::Length),
            Param::new(
                    "sema_objects",
                    &Type::Pointer(&types::cl_semaphore_khr),
                    Role::Object,
                )
                .length(Length::Items(1)),
            Param::new(
                    "sema_payload_list",
                    &Type::Pointer(&types::cl_semaphore_payload_khr),
                    Role::Value,
                )
                .nullable()
                .length(Length::Items(1)),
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
            Pointer,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_queue: Pointer,
        num_sema_objects: u32,
        sema_objects: Pointer,
        sema_payload_list: Pointer,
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
                    num_sema_objects.to_word(),
                    sema_objects.to_word(),
                    sema_payload_list.to_word(),
                    num_events_in_wait_list.to_word(),
                    event_wait_list.to_word(),
                    event.to_word(),
                ],
            )
        })
    }
}

pub mod clFinalizeCommandBufferKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clFinalizeCommandBufferKHR",
        index: 129,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_command_buffer",
                version: Version::new(0, 9, 8),
            },
        ],
        params: &[
            Param::new("command_buffer", &types::cl_command_buffer_khr, Role::Object),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_buffer: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [command_buffer.to_word()])
        })
    }
}

pub mod clGetCommandBufferInfoKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetCommandBufferInfoKHR",
        index: 133,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_command_buffer",
                version: Version::new(0, 9, 8),
            },
        ],
        params: &[
            Param::new("command_buffer", &types::cl_command_buffer_khr, Role::Object),
            Param::new("param_name", &types::cl_command_buffer_info_khr, Role::InfoKey),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
                .output()
                .nullable()
                .length(Length::Bytes(2))
                .length_returned(4)
                .keys(types::cl_command_buffer_info_khr_keys),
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
        command_buffer: Pointer,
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
                    command_buffer.to_word(),
                    param_name.to_word(),
                    param_value_size.to_word(),
                    param_value.to_word(),
                    param_value_size_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clGetDeviceIDsFromD3D10KHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetDeviceIDsFromD3D10KHR",
        index: 138,
        slot: Some(75),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_d3d10_sharing",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("platform", &types::cl_platform_id, Role::Object),
            Param::new(
                "d3d_device_source",
                &types::cl_d3d10_device_source_khr,
                Role::Value,
            ),
            Param::new("d3d_object", &Type::Pointer(&types::void), Role::Address),
            Param::new("d3d_device_set", &types::cl_d3d10_device_set_khr, Role::Value),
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
        d3d_device_source: u32,
        d3d_object: Pointer,
        d3d_device_set: u32,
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
                    d3d_device_source.to_word(),
                    d3d_object.to_word(),
                    d3d_device_set.to_word(),
                    num_entries.to_word(),
                    devices.to_word(),
                    num_devices.to_word(),
                ],
            )
        })
    }
}

pub mod clGetDeviceIDsFromD3D11KHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetDeviceIDsFromD3D11KHR",
        index: 139,
        slot: Some(109),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_d3d11_sharing",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("platform", &types::cl_platform_id, Role::Object),
            Param::new(
                "d3d_device_source",
                &types::cl_d3d11_device_source_khr,
                Role::Value,
            ),
            Param::new("d3d_object", &Type::Pointer(&types::void), Role::Address),
            Param::new("d3d_device_set", &types::cl_d3d11_device_set_khr, Role::Value),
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
        d3d_device_source: u32,
        d3d_object: Pointer,
        d3d_device_set: u32,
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
                    d3d_device_source.to_word(),
                    d3d_object.to_word(),
                    d3d_device_set.to_word(),
                    num_entries.to_word(),
                    devices.to_word(),
                    num_devices.to_word(),
                ],
            )
        })
    }
}

pub mod clGetDeviceIDsFromDX9MediaAdapterKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetDeviceIDsFromDX9MediaAdapterKHR",
        index: 141,
        slot: Some(116),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_dx9_media_sharing",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("platform", &types::cl_platform_id, Role::Object),
            Param::new("num_media_adapters", &types::cl_uint, Role::Length),
            Param::new(
                    "media_adapter_type",
                    &Type::Pointer(&types::cl_dx9_media_adapter_type_khr),
                    Role::Value,
                )
                .length(Length::Items(1)),
            Param::new("media_adapters", &Type::Pointer(&types::void), Role::Data)
                .length(Length::Computed),
            Param::new(
                "media_adapter_set",
                &types::cl_dx9_media_adapter_set_khr,
                Role::Value,
            ),
            Param::new("num_entries", &types::cl_uint, Role::Length),
            Param::new("devices", &Type::Pointer(&types::cl_device_id), Role::Object)
                .output()
                .nullable()
                .length(Length::Items(5))
                .length_returned(7),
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
            Pointer,
            u32,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        platform: Pointer,
        num_media_adapters: u32,
        media_adapter_type: Pointer,
        media_adapters: Pointer,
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
                    num_media_adapters.to_word(),
                    media_adapter_type.to_word(),
                    media_adapters.to_word(),
                    media_adapter_set.to_word(),
                    num_entries.to_word(),
                    devices.to_word(),
                    num_devices.to_word(),
                ],
            )
        })
    }
}

pub mod clGetGLContextInfoKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetGLContextInfoKHR",
        index: 149,
        slot: Some(74),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_gl_sharing",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_context_properties),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated)
                .keys(types::cl_context_properties_keys),
            Param::new("param_name", &types::cl_gl_context_info, Role::InfoKey),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
                .output()
                .nullable()
                .length(Length::Bytes(2))
                .length_returned(4)
                .keys(types::cl_gl_context_info_keys),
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
        properties: Pointer,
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
                    properties.to_word(),
                    param_name.to_word(),
                    param_value_size.to_word(),
                    param_value.to_word(),
                    param_value_size_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clGetGLObjectInfo {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetGLObjectInfo",
        index: 150,
        slot: Some(70),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_gl_sharing",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("memobj", &types::cl_mem, Role::Object),
            Param::new(
                    "gl_object_type",
                    &Type::Pointer(&types::cl_gl_object_type),
                    Role::Value,
                )
                .output()
                .nullable()
                .length(Length::Fixed(1)),
            Param::new("gl_object_name", &Type::Pointer(&types::cl_GLuint), Role::Value)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer, Pointer, Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        memobj: Pointer,
        gl_object_type: Pointer,
        gl_object_name: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    memobj.to_word(),
                    gl_object_type.to_word(),
                    gl_object_name.to_word(),
                ],
            )
        })
    }
}

pub mod clGetGLTextureInfo {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetGLTextureInfo",
        index: 151,
        slot: Some(71),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_gl_sharing",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("memobj", &types::cl_mem, Role::Object),
            Param::new("param_name", &types::cl_gl_texture_info, Role::InfoKey),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
                .output()
                .nullable()
                .length(Length::Bytes(2))
                .length_returned(4)
                .keys(types::cl_gl_texture_info_keys),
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

pub mod clGetKernelSubGroupInfoKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetKernelSubGroupInfoKHR",
        index: 159,
        slot: Some(136),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_subgroups",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("in_kernel", &types::cl_kernel, Role::Object),
            Param::new("in_device", &types::cl_device_id, Role::Object).nullable(),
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
        in_kernel: Pointer,
        in_device: Pointer,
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
                    in_kernel.to_word(),
                    in_device.to_word(),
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

pub mod clGetKernelSuggestedLocalWorkSizeKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetKernelSuggestedLocalWorkSizeKHR",
        index: 161,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_suggested_local_work_size",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("kernel", &types::cl_kernel, Role::Object),
            Param::new("work_dim", &types::cl_uint, Role::Length),
            Param::new("global_work_offset", &Type::Pointer(&types::size_t), Role::Value)
                .nullable()
                .length(Length::Items(2)),
            Param::new("global_work_size", &Type::Pointer(&types::size_t), Role::Value)
                .length(Length::Items(2)),
            Param::new(
                    "suggested_local_work_size",
                    &Type::Pointer(&types::size_t),
                    Role::Value,
                )
                .output()
                .length(Length::Items(2)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            u32,
            Pointer,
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
        suggested_local_work_size: Pointer,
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
                    suggested_local_work_size.to_word(),
                ],
            )
        })
    }
}

pub mod clGetMutableCommandInfoKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetMutableCommandInfoKHR",
        index: 166,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_command_buffer_mutable_dispatch",
                version: Version::new(0, 9, 5),
            },
        ],
        params: &[
            Param::new("command", &types::cl_mutable_command_khr, Role::Object),
            Param::new("param_name", &types::cl_mutable_command_info_khr, Role::InfoKey),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
                .output()
                .nullable()
                .length(Length::Bytes(2))
                .length_returned(4)
                .keys(types::cl_mutable_command_info_khr_keys),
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
        command: Pointer,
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
                    command.to_word(),
                    param_name.to_word(),
                    param_value_size.to_word(),
                    param_value.to_word(),
                    param_value_size_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clGetSVMPointerInfoKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetSVMPointerInfoKHR",
        index: 172,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_unified_svm",
                version: Version::new(0, 9, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("device", &types::cl_device_id, Role::Object),
            Param::new("ptr", &Type::Pointer(&types::void), Role::Address),
            Param::new("param_name", &types::cl_svm_pointer_info_khr, Role::InfoKey),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
                .output()
                .nullable()
                .length(Length::Bytes(4))
                .length_returned(6)
                .keys(types::cl_svm_pointer_info_khr_keys),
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
            Pointer,
            u32,
            usize,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        device: Pointer,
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
                    device.to_word(),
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

pub mod clGetSVMSuggestedTypeIndexKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetSVMSuggestedTypeIndexKHR",
        index: 173,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_unified_svm",
                version: Version::new(0, 9, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new(
                "required_capabilities",
                &types::cl_svm_capabilities_khr,
                Role::Value,
            ),
            Param::new(
                "desired_capabilities",
                &types::cl_svm_capabilities_khr,
                Role::Value,
            ),
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_svm_alloc_properties_khr),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated)
                .keys(types::cl_svm_alloc_properties_khr_keys),
            Param::new("size", &types::size_t, Role::Value),
            Param::new(
                    "suggested_svm_type_index",
                    &Type::Pointer(&types::cl_uint),
                    Role::Value,
                )
                .output()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u64,
            u64,
            Pointer,
            usize,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        required_capabilities: u64,
        desired_capabilities: u64,
        properties: Pointer,
        size: usize,
        suggested_svm_type_index: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    required_capabilities.to_word(),
                    desired_capabilities.to_word(),
                    properties.to_word(),
                    size.to_word(),
                    suggested_svm_type_index.to_word(),
                ],
            )
        })
    }
}

pub mod clGetSemaphoreHandleForTypeKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetSemaphoreHandleForTypeKHR",
        index: 175,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_external_semaphore",
                version: Version::new(1, 0, 1),
            },
        ],
        params: &[
            Param::new("sema_object", &types::cl_semaphore_khr, Role::Object),
            Param::new("device", &types::cl_device_id, Role::Object),
            Param::new(
                "handle_type",
                &types::cl_external_semaphore_handle_type_khr,
                Role::Value,
            ),
            Param::new("handle_size", &types::size_t, Role::Length),
            Param::new("handle_ptr", &Type::Pointer(&types::void), Role::Data)
                .output()
                .nullable()
                .length(Length::Bytes(3))
                .length_returned(5),
            Param::new("handle_size_ret", &Type::Pointer(&types::size_t), Role::Length)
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
        sema_object: Pointer,
        device: Pointer,
        handle_type: u32,
        handle_size: usize,
        handle_ptr: Pointer,
        handle_size_ret: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    sema_object.to_word(),
                    device.to_word(),
                    handle_type.to_word(),
                    handle_size.to_word(),
                    handle_ptr.to_word(),
                    handle_size_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clGetSemaphoreInfoKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetSemaphoreInfoKHR",
        index: 176,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_semaphore",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("sema_object", &types::cl_semaphore_khr, Role::Object),
            Param::new("param_name", &types::cl_semaphore_info_khr, Role::InfoKey),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
                .output()
                .nullable()
                .length(Length::Bytes(2))
                .length_returned(4)
                .keys(types::cl_semaphore_info_khr_keys),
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
        sema_object: Pointer,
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
                    sema_object.to_word(),
                    param_name.to_word(),
                    param_value_size.to_word(),
                    param_value.to_word(),
                    param_value_size_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clIcdGetFunctionAddressForPlatformKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clIcdGetFunctionAddressForPlatformKHR",
        index: 184,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_icd",
                version: Version::new(2, 0, 1),
            },
        ],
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

pub mod clIcdGetPlatformIDsKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clIcdGetPlatformIDsKHR",
        index: 185,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_icd",
                version: Version::new(2, 0, 1),
            },
        ],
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

pub mod clIcdSetPlatformDispatchDataKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clIcdSetPlatformDispatchDataKHR",
        index: 186,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_icd",
                version: Version::new(2, 0, 1),
            },
        ],
        params: &[
            Param::new("platform", &types::cl_platform_id, Role::Object),
            Param::new("dispatch_data", &Type::Pointer(&types::void), Role::Address),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer, Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        platform: Pointer,
        dispatch_data: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [platform.to_word(), dispatch_data.to_word()],
            )
        })
    }
}

pub mod clReImportSemaphoreSyncFdKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clReImportSemaphoreSyncFdKHR",
        index: 196,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_external_semaphore_sync_fd",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("sema_object", &types::cl_semaphore_khr, Role::Object),
            Param::new(
                    "reimport_props",
                    &Type::Pointer(&types::cl_semaphore_reimport_properties_khr),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated),
            Param::new("fd", &types::int, Role::Value),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer, Pointer, i32) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        sema_object: Pointer,
        reimport_props: Pointer,
        fd: i32,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [sema_object.to_word(), reimport_props.to_word(), fd.to_word()],
            )
        })
    }
}

pub mod clReleaseCommandBufferKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clReleaseCommandBufferKHR",
        index: 198,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_command_buffer",
                version: Version::new(0, 9, 8),
            },
        ],
        params: &[
            Param::new("command_buffer", &types::cl_command_buffer_khr, Role::Released),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_buffer: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [command_buffer.to_word()])
        })
    }
}

pub mod clReleaseSemaphoreKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clReleaseSemaphoreKHR",
        index: 208,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_semaphore",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[Param::new("sema_object", &types::cl_semaphore_khr, Role::Released)],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        sema_object: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [sema_object.to_word()])
        })
    }
}

pub mod clRemapCommandBufferKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clRemapCommandBufferKHR",
        index: 209,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_command_buffer_multi_device",
                version: Version::new(0, 9, 2),
            },
        ],
        params: &[
            Param::new("command_buffer", &types::cl_command_buffer_khr, Role::Object),
            Param::new("automatic", &types::cl_bool, Role::Value),
            Param::new("num_queues", &types::cl_uint, Role::Length),
            Param::new("queues", &Type::Pointer(&types::cl_command_queue), Role::Object)
                .length(Length::Items(2)),
            Param::new("num_handles", &types::cl_uint, Role::Length),
            Param::new(
                    "handles",
                    &Type::Pointer(&types::cl_mutable_command_khr),
                    Role::Object,
                )
                .nullable()
                .length(Length::Items(4)),
            Param::new(
                    "handles_ret",
                    &Type::Pointer(&types::cl_mutable_command_khr),
                    Role::Object,
                )
                .output()
                .nullable()
                .length(Length::Items(4)),
            Param::new("errcode_ret", &Type::Pointer(&types::cl_int), Role::ErrorCode)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_command_buffer_khr, Role::NewReference),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            u32,
            u32,
            Pointer,
            u32,
            Pointer,
            Pointer,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_buffer: Pointer,
        automatic: u32,
        num_queues: u32,
        queues: Pointer,
        num_handles: u32,
        handles: Pointer,
        handles_ret: Pointer,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_buffer.to_word(),
                    automatic.to_word(),
                    num_queues.to_word(),
                    queues.to_word(),
                    num_handles.to_word(),
                    handles.to_word(),
                    handles_ret.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clRetainCommandBufferKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clRetainCommandBufferKHR",
        index: 211,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_command_buffer",
                version: Version::new(0, 9, 8),
            },
        ],
        params: &[
            Param::new("command_buffer", &types::cl_command_buffer_khr, Role::Retained),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        command_buffer: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [command_buffer.to_word()])
        })
    }
}

pub mod clRetainSemaphoreKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clRetainSemaphoreKHR",
        index: 221,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_semaphore",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[Param::new("sema_object", &types::cl_semaphore_khr, Role::Retained)],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        sema_object: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [sema_object.to_word()])
        })
    }
}

pub mod clSVMAllocWithPropertiesKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clSVMAllocWithPropertiesKHR",
        index: 224,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_unified_svm",
                version: Version::new(0, 9, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_svm_alloc_properties_khr),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated)
                .keys(types::cl_svm_alloc_properties_khr_keys),
            Param::new("svm_type_index", &types::cl_uint, Role::Value),
            Param::new("size", &types::size_t, Role::Value),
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
            usize,
            Pointer,
        ) -> Pointer>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        properties: Pointer,
        svm_type_index: u32,
        size: usize,
        errcode_ret: Pointer,
    ) -> Pointer {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    properties.to_word(),
                    svm_type_index.to_word(),
                    size.to_word(),
                    errcode_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clSVMFreeWithPropertiesKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clSVMFreeWithPropertiesKHR",
        index: 227,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_unified_svm",
                version: Version::new(0, 9, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_svm_free_properties_khr),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated),
            Param::new("flags", &types::cl_svm_free_flags_khr, Role::Value),
            Param::new("ptr", &Type::Pointer(&types::void), Role::Address).nullable(),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            Pointer,
            Pointer,
            u64,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        properties: Pointer,
        flags: u64,
        ptr: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    context.to_word(),
                    properties.to_word(),
                    flags.to_word(),
                    ptr.to_word(),
                ],
            )
        })
    }
}

pub mod clTerminateContextKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clTerminateContextKHR",
        index: 247,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_terminate_context",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[Param::new("context", &types::cl_context, Role::Object)],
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

pub mod clUpdateMutableCommandsKHR {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clUpdateMutableCommandsKHR",
        index: 250,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_khr_command_buffer_mutable_dispatch",
                version: Version::new(0, 9, 5),
            },
        ],
        params: &[
            Param::new("command_buffer", &types::cl_command_buffer_khr, Role::Object),
            Param::new("num_configs", &types::cl_uint, Role::Length),
            Param::new(
                    "config_types",
                    &Type::Pointer(&types::cl_command_buffer_update_type_khr),
                    Role::Value,
                )
                .nullable()
                .length(Length::Items(1)),
            Param::new(
                    "configs",
                    &Type::Pointer(&Type::Pointer(&types::void)),
                    Role::Data,
                )
                .nullable()
                .length(Length::Items(1))
                .item_length(Length::Computed),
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
        command_buffer: Pointer,
        num_configs: u32,
        config_types: Pointer,
        configs: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    command_buffer.to_word(),
                    num_configs.to_word(),
                    config_types.to_word(),
                    configs.to_word(),
                ],
            )
        })
    }
}
