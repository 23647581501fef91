// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Each command's description and C function: `core_3_1`.

use super::*;
pub mod clGetKernelSuggestedLocalWorkSize {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clGetKernelSuggestedLocalWorkSize",
        index: 160,
        slot: Some(149),
        is_core: true,
        revisions: &[],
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
