// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Each command's description and C function: `loader`.

use super::*;
pub mod clDeinitLayer {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clDeinitLayer",
        index: 61,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_loader_layers",
                version: Version::new(1, 0, 1),
            },
        ],
        params: &[],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn() -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>() -> i32 {
        Word::from_word(unsafe { I::intercept(&COMMAND, ROUTE, &mut []) })
    }
}

pub mod clGetICDLoaderInfoOCLICD {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetICDLoaderInfoOCLICD",
        index: 153,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_loader_info",
                version: Version::new(1, 0, 0),
            },
        ],
        params: &[
            Param::new("param_name", &types::cl_icdl_info, Role::InfoKey),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
                .output()
                .nullable()
                .length(Length::Bytes(1))
                .length_returned(3)
                .keys(types::cl_icdl_info_keys),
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
            u32,
            usize,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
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
                    param_name.to_word(),
                    param_value_size.to_word(),
                    param_value.to_word(),
                    param_value_size_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clGetLayerInfo {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetLayerInfo",
        index: 163,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_loader_layers",
                version: Version::new(1, 0, 1),
            },
        ],
        params: &[
            Param::new("param_name", &types::cl_layer_info, Role::InfoKey),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
                .output()
                .nullable()
                .length(Length::Bytes(1))
                .length_returned(3)
                .keys(types::cl_layer_info_keys),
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
            u32,
            usize,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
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
                    param_name.to_word(),
                    param_value_size.to_word(),
                    param_value.to_word(),
                    param_value_size_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clInitLayer {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clInitLayer",
        index: 188,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_loader_layers",
                version: Version::new(1, 0, 1),
            },
        ],
        params: &[
            Param::new("num_entries", &types::cl_uint, Role::Value),
            Param::new(
                "target_dispatch",
                &Type::Pointer(&types::cl_icd_dispatch),
                Role::Address,
            ),
            Param::new("num_entries_ret", &Type::Pointer(&types::cl_uint), Role::Value)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
            Param::new(
                    "layer_dispatch_ret",
                    &Type::Pointer(&Type::Pointer(&types::cl_icd_dispatch)),
                    Role::Address,
                )
                .output()
                .length(Length::Fixed(1)),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            u32,
            Pointer,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        num_entries: u32,
        target_dispatch: Pointer,
        num_entries_ret: Pointer,
        layer_dispatch_ret: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    num_entries.to_word(),
                    target_dispatch.to_word(),
                    num_entries_ret.to_word(),
                    layer_dispatch_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clInitLayerWithProperties {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clInitLayerWithProperties",
        index: 189,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_loader_layers",
                version: Version::new(1, 0, 1),
            },
        ],
        params: &[
            Param::new("num_entries", &types::cl_uint, Role::Value),
            Param::new(
                "target_dispatch",
                &Type::Pointer(&types::cl_icd_dispatch),
                Role::Address,
            ),
            Param::new("num_entries_ret", &Type::Pointer(&types::cl_uint), Role::Value)
                .output()
                .nullable()
                .length(Length::Fixed(1)),
            Param::new(
                    "layer_dispatch_ret",
                    &Type::Pointer(&Type::Pointer(&types::cl_icd_dispatch)),
                    Role::Address,
                )
                .output()
                .length(Length::Fixed(1)),
            Param::new(
                    "properties",
                    &Type::Pointer(&types::cl_layer_properties),
                    Role::PropertyList,
                )
                .nullable()
                .length(Length::Terminated),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(
            u32,
            Pointer,
            Pointer,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        num_entries: u32,
        target_dispatch: Pointer,
        num_entries_ret: Pointer,
        layer_dispatch_ret: Pointer,
        properties: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    num_entries.to_word(),
                    target_dispatch.to_word(),
                    num_entries_ret.to_word(),
                    layer_dispatch_ret.to_word(),
                    properties.to_word(),
                ],
            )
        })
    }
}
