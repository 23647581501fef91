// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The functions of each extension, as a table to load for a platform: `apple`.

use super::*;

/// The functions of `cl_APPLE_ContextLoggingFunctions`. [Reference page](https://registry.khronos.org/OpenCL/).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_APPLE_ContextLoggingFunctions {
    /// The slot of [`type@clLogMessagesToSystemLogAPPLE`].
    pub clLogMessagesToSystemLogAPPLE: Option<clLogMessagesToSystemLogAPPLE>,
    /// The slot of [`type@clLogMessagesToStdoutAPPLE`].
    pub clLogMessagesToStdoutAPPLE: Option<clLogMessagesToStdoutAPPLE>,
    /// The slot of [`type@clLogMessagesToStderrAPPLE`].
    pub clLogMessagesToStderrAPPLE: Option<clLogMessagesToStderrAPPLE>,
}

crate::support::table!(cl_APPLE_ContextLoggingFunctions);

impl Extension for cl_APPLE_ContextLoggingFunctions {
    const NAME: &'static str = "cl_APPLE_ContextLoggingFunctions";
    const REVISION: Option<[u32; 3]> = Some([0, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clLogMessagesToSystemLogAPPLE: function(
                    resolve(c"clLogMessagesToSystemLogAPPLE"),
                ),
                clLogMessagesToStdoutAPPLE: function(
                    resolve(c"clLogMessagesToStdoutAPPLE"),
                ),
                clLogMessagesToStderrAPPLE: function(
                    resolve(c"clLogMessagesToStderrAPPLE"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clLogMessagesToSystemLogAPPLE",
                        table.clLogMessagesToSystemLogAPPLE.is_some(),
                    ),
                    (
                        "clLogMessagesToStdoutAPPLE",
                        table.clLogMessagesToStdoutAPPLE.is_some(),
                    ),
                    (
                        "clLogMessagesToStderrAPPLE",
                        table.clLogMessagesToStderrAPPLE.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_APPLE_ContextLoggingFunctions {
    /// Calls [`type@clLogMessagesToSystemLogAPPLE`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clLogMessagesToSystemLogAPPLE(
        &self,
        errstr: *const c_char,
        private_info: *const c_void,
        cb: usize,
        user_data: *mut c_void,
    ) {
        match self.clLogMessagesToSystemLogAPPLE {
            Some(function) => unsafe { function(errstr, private_info, cb, user_data) }
            None => {}
        }
    }

    /// Calls [`type@clLogMessagesToStdoutAPPLE`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clLogMessagesToStdoutAPPLE(
        &self,
        errstr: *const c_char,
        private_info: *const c_void,
        cb: usize,
        user_data: *mut c_void,
    ) {
        match self.clLogMessagesToStdoutAPPLE {
            Some(function) => unsafe { function(errstr, private_info, cb, user_data) }
            None => {}
        }
    }

    /// Calls [`type@clLogMessagesToStderrAPPLE`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clLogMessagesToStderrAPPLE(
        &self,
        errstr: *const c_char,
        private_info: *const c_void,
        cb: usize,
        user_data: *mut c_void,
    ) {
        match self.clLogMessagesToStderrAPPLE {
            Some(function) => unsafe { function(errstr, private_info, cb, user_data) }
            None => {}
        }
    }
}

/// The functions of `cl_APPLE_SetMemObjectDestructor`. [Reference page](https://registry.khronos.org/OpenCL/).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct cl_APPLE_SetMemObjectDestructor {
    /// The slot of [`type@clSetMemObjectDestructorAPPLE`].
    pub clSetMemObjectDestructorAPPLE: Option<clSetMemObjectDestructorAPPLE>,
}

crate::support::table!(cl_APPLE_SetMemObjectDestructor);

impl Extension for cl_APPLE_SetMemObjectDestructor {
    const NAME: &'static str = "cl_APPLE_SetMemObjectDestructor";
    const REVISION: Option<[u32; 3]> = Some([0, 0, 0]);
    const EXPERIMENTAL: bool = false;
    unsafe fn load(
        resolve: &mut dyn FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, MissingFunction> {
        let table = unsafe {
            Self {
                clSetMemObjectDestructorAPPLE: function(
                    resolve(c"clSetMemObjectDestructorAPPLE"),
                ),
            }
        };
        MissingFunction::check(
                Self::NAME,
                &[
                    (
                        "clSetMemObjectDestructorAPPLE",
                        table.clSetMemObjectDestructorAPPLE.is_some(),
                    ),
                ],
            )
            .map(|()| table)
    }
}

impl cl_APPLE_SetMemObjectDestructor {
    /// Calls [`type@clSetMemObjectDestructorAPPLE`].
    ///
    /// # Safety
    ///
    /// The arguments must be valid for the C function.
    #[inline]
    pub unsafe fn clSetMemObjectDestructorAPPLE(
        &self,
        memobj: cl_mem,
        pfn_notify: Option<
            unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void),
        >,
        user_data: *mut c_void,
    ) -> cl_int {
        match self.clSetMemObjectDestructorAPPLE {
            Some(function) => unsafe { function(memobj, pfn_notify, user_data) }
            None => CL_INVALID_OPERATION,
        }
    }
}
