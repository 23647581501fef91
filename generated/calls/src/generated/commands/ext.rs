// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Each command's description and C function: `ext`.

use super::*;
pub mod clCreateSubDevicesEXT {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateSubDevicesEXT",
        index: 59,
        slot: Some(89),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_ext_device_fission",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("in_device", &types::cl_device_id, Role::Object),
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_device_partition_property_ext),
                    Role::PropertyList,
                )
                .length(Length::Terminated)
                .keys(types::cl_device_partition_property_ext_keys),
            Param::new("num_entries", &types::cl_uint, Role::Length),
            Param::new(
                    "out_devices",
                    &Type::Pointer(&types::cl_device_id),
                    Role::NewReference,
                )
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
            Pointer,
            u32,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        in_device: Pointer,
        properties: Pointer,
        num_entries: u32,
        out_devices: Pointer,
        num_devices: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    in_device.to_word(),
                    properties.to_word(),
                    num_entries.to_word(),
                    out_devices.to_word(),
                    num_devices.to_word(),
                ],
            )
        })
    }
}

pub mod clEnqueueMigrateMemObjectEXT {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clEnqueueMigrateMemObjectEXT",
        index: 92,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_ext_migrate_memobject",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("command_queue", &types::cl_command_queue, Role::Object),
            Param::new("num_mem_objects", &types::cl_uint, Role::Length),
            Param::new("mem_objects", &Type::Pointer(&types::cl_mem), Role::Object)
                .length(Length::Items(1)),
            Param::new("flags", &types::cl_mem_migration_flags_ext, Role::Value),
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

pub mod clGetImageRequirementsInfoEXT {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetImageRequirementsInfoEXT",
        index: 155,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_ext_image_requirements_info",
                version: Version::new(0, 5, 0),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_mem_properties),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated)
                .keys(types::cl_mem_properties_keys),
            Param::new("flags", &types::cl_mem_flags, Role::Value),
            Param::new(
                    "image_format",
                    &Type::Pointer(&types::cl_image_format),
                    Role::Value,
                )
                .length(Length::Fixed(1)),
            Param::new("image_desc", &Type::Pointer(&types::cl_image_desc), Role::Value)
                .length(Length::Fixed(1)),
            Param::new(
                "param_name",
                &types::cl_image_requirements_info_ext,
                Role::InfoKey,
            ),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
                .output()
                .nullable()
                .length(Length::Bytes(6))
                .length_returned(8)
                .keys(types::cl_image_requirements_info_ext_keys),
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
            u64,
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
        properties: Pointer,
        flags: u64,
        image_format: Pointer,
        image_desc: Pointer,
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
                    properties.to_word(),
                    flags.to_word(),
                    image_format.to_word(),
                    image_desc.to_word(),
                    param_name.to_word(),
                    param_value_size.to_word(),
                    param_value.to_word(),
                    param_value_size_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clReleaseDeviceEXT {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clReleaseDeviceEXT",
        index: 202,
        slot: Some(91),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_ext_device_fission",
                version: Version::new(1, 0, 0),
            },
        ],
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

pub mod clRetainDeviceEXT {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clRetainDeviceEXT",
        index: 215,
        slot: Some(90),
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_ext_device_fission",
                version: Version::new(1, 0, 0),
            },
        ],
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

pub mod clSetKernelArgDevicePointerEXT {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clSetKernelArgDevicePointerEXT",
        index: 234,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_ext_buffer_device_address",
                version: Version::new(1, 0, 2),
            },
        ],
        params: &[
            Param::new("kernel", &types::cl_kernel, Role::Object),
            Param::new("arg_index", &types::cl_uint, Role::Value),
            Param::new("arg_value", &types::cl_mem_device_address_ext, Role::Address),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer, u32, u64) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        kernel: Pointer,
        arg_index: u32,
        arg_value: u64,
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
