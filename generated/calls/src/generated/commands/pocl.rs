// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Each command's description and C function: `pocl`.

use super::*;
pub mod clSetContentSizeBufferPoCL {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clSetContentSizeBufferPoCL",
        index: 229,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_pocl_content_size",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("buffer", &types::cl_mem, Role::Object),
            Param::new("content_size_buffer", &types::cl_mem, Role::Object),
        ],
        result: Param::new("", &types::cl_int, Role::ErrorCode),
        pass_on: <unsafe extern "system" fn(Pointer, Pointer) -> i32>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        buffer: Pointer,
        content_size_buffer: Pointer,
    ) -> i32 {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [buffer.to_word(), content_size_buffer.to_word()],
            )
        })
    }
}
