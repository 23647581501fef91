// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Each command's description and C function: `apple`.

use super::*;
pub mod clLogMessagesToStderrAPPLE {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clLogMessagesToStderrAPPLE",
        index: 191,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_APPLE_ContextLoggingFunctions",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("errstr", &Type::Pointer(&types::char), Role::String)
                .length(Length::Terminated),
            Param::new("private_info", &Type::Pointer(&types::void), Role::Data)
                .length(Length::Bytes(2)),
            Param::new("cb", &types::size_t, Role::Length),
            Param::new("user_data", &Type::Pointer(&types::void), Role::UserData)
                .nullable(),
        ],
        result: Param::new("", &types::void, Role::Unknown),
        pass_on: <unsafe extern "system" fn(Pointer, Pointer, usize, Pointer)>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        errstr: Pointer,
        private_info: Pointer,
        cb: usize,
        user_data: Pointer,
    ) {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    errstr.to_word(),
                    private_info.to_word(),
                    cb.to_word(),
                    user_data.to_word(),
                ],
            )
        })
    }
}

pub mod clLogMessagesToStdoutAPPLE {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clLogMessagesToStdoutAPPLE",
        index: 192,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_APPLE_ContextLoggingFunctions",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("errstr", &Type::Pointer(&types::char), Role::String)
                .length(Length::Terminated),
            Param::new("private_info", &Type::Pointer(&types::void), Role::Data)
                .length(Length::Bytes(2)),
            Param::new("cb", &types::size_t, Role::Length),
            Param::new("user_data", &Type::Pointer(&types::void), Role::UserData)
                .nullable(),
        ],
        result: Param::new("", &types::void, Role::Unknown),
        pass_on: <unsafe extern "system" fn(Pointer, Pointer, usize, Pointer)>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        errstr: Pointer,
        private_info: Pointer,
        cb: usize,
        user_data: Pointer,
    ) {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    errstr.to_word(),
                    private_info.to_word(),
                    cb.to_word(),
                    user_data.to_word(),
                ],
            )
        })
    }
}

pub mod clLogMessagesToSystemLogAPPLE {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clLogMessagesToSystemLogAPPLE",
        index: 193,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_APPLE_ContextLoggingFunctions",
                version: Version::new(0, 0, 0),
            },
        ],
        params: &[
            Param::new("errstr", &Type::Pointer(&types::char), Role::String)
                .length(Length::Terminated),
            Param::new("private_info", &Type::Pointer(&types::void), Role::Data)
                .length(Length::Bytes(2)),
            Param::new("cb", &types::size_t, Role::Length),
            Param::new("user_data", &Type::Pointer(&types::void), Role::UserData)
                .nullable(),
        ],
        result: Param::new("", &types::void, Role::Unknown),
        pass_on: <unsafe extern "system" fn(Pointer, Pointer, usize, Pointer)>::pass_on,
    };
    pub unsafe extern "system" fn entry<I: Interceptor, const ROUTE: usize>(
        errstr: Pointer,
        private_info: Pointer,
        cb: usize,
        user_data: Pointer,
    ) {
        Word::from_word(unsafe {
            I::intercept(
                &COMMAND,
                ROUTE,
                &mut [
                    errstr.to_word(),
                    private_info.to_word(),
                    cb.to_word(),
                    user_data.to_word(),
                ],
            )
        })
    }
}

pub mod clSetMemObjectDestructorAPPLE {
    use super::*;
    pub static COMMAND: Command = Command {
        name: "clSetMemObjectDestructorAPPLE",
        index: 240,
        slot: None,
        is_core: false,
        revisions: &[
            Revision {
                extension: "cl_APPLE_SetMemObjectDestructor",
                version: Version::new(0, 0, 0),
            },
        ],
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
