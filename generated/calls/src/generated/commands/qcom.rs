// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Each command's description and C function: `qcom`.

use super::*;
pub mod clGetDeviceImageInfoQCOM {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetDeviceImageInfoQCOM",
        index: 143,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_qcom_ext_host_ptr",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("device", &types::cl_device_id, Role::Object),
            Param::new("image_width", &types::size_t, Role::Value),
            Param::new("image_height", &types::size_t, Role::Value),
            Param::new(
                    "image_format",
                    &Type::Pointer(&types::cl_image_format),
                    Role::Value,
                )
                .length(Length::Fixed(1)),
            Param::new("param_name", &types::cl_image_pitch_info_qcom, Role::InfoKey),
            Param::new("param_value_size", &types::size_t, Role::Length),
            Param::new("param_value", &Type::Pointer(&types::void), Role::InfoValue)
                .output()
                .nullable()
                .length(Length::Bytes(5))
                .length_returned(7)
                .keys(types::cl_image_pitch_info_qcom_keys),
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
            usize,
            usize,
            Pointer,
            u32,
            usize,
            Pointer,
            Pointer,
        ) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        device: Pointer,
        image_width: usize,
        image_height: usize,
        image_format: Pointer,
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
                    device.to_word(),
                    image_width.to_word(),
                    image_height.to_word(),
                    image_format.to_word(),
                    param_name.to_word(),
                    param_value_size.to_word(),
                    param_value.to_word(),
                    param_value_size_ret.to_word(),
                ],
            )
        })
    }
}

pub mod clSetPerfHintQCOM {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clSetPerfHintQCOM",
        index: 242,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_qcom_perf_hint",
                version: Version::new(1, 0, 5),
            },
        ],
        params: &[
            Param::new("context", &types::cl_context, Role::Object),
            Param::new("perf_hint", &types::cl_perf_hint_qcom, Role::Value),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer, u32) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        context: Pointer,
        perf_hint: u32,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(&COMMAND, ROUTE, &mut [context.to_word(), perf_hint.to_word()])
        })
    }
}
