// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Each command's description and C function: `core_3_0`.

use super::*;
pub mod clCreateBufferWithProperties {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateBufferWithProperties",
        index: 17,
        slot: Some(146),
        is_core: true,
        revisions: &[],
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

pub mod clCreateImageWithProperties {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clCreateImageWithProperties",
        index: 45,
        slot: Some(147),
        is_core: true,
        revisions: &[],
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
        properties: Pointer,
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
                    properties.to_word(),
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

pub mod clSetContextDestructorCallback {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clSetContextDestructorCallback",
        index: 230,
        slot: Some(148),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("pfn_notify", &Type::Pointer(&Type::Opaque), Role::Callback),
            Param::new("user_data", &Type::Pointer(&types::void), Role::UserData)
                .nullable(),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer, Pointer, Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        pfn_notify: Pointer,
        user_data: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [context.to_word(), pfn_notify.to_word(), user_data.to_word()],
            )
        })
    }
}
