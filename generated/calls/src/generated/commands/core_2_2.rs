// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Each command's description and C function: `core_2_2`.

use super::*;
pub mod clSetProgramReleaseCallback {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clSetProgramReleaseCallback",
        index: 243,
        slot: Some(144),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("program", &types::cl_program, Role::Object),
            Param::new("pfn_notify", &Type::Pointer(&Type::Opaque), Role::Callback),
            Param::new("user_data", &Type::Pointer(&types::void), Role::UserData)
                .nullable(),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer, Pointer, Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        program: Pointer,
        pfn_notify: Pointer,
        user_data: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [program.to_word(), pfn_notify.to_word(), user_data.to_word()],
            )
        })
    }
}

pub mod clSetProgramSpecializationConstant {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clSetProgramSpecializationConstant",
        index: 244,
        slot: Some(145),
        is_core: true,
        revisions: &[],
        params: &[
            Param::new("program", &types::cl_program, Role::Object),
            Param::new("spec_id", &types::cl_uint, Role::Value),
            Param::new("spec_size", &types::size_t, Role::Length),
            Param::new("spec_value", &Type::Pointer(&types::void), Role::Data)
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
        program: Pointer,
        spec_id: u32,
        spec_size: usize,
        spec_value: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    program.to_word(),
                    spec_id.to_word(),
                    spec_size.to_word(),
                    spec_value.to_word(),
                ],
            )
        })
    }
}
