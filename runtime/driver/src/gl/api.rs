//! The few OpenGL and EGL functions that sharing needs.

use std::ffi::{CStr, c_char, c_void};

/// Declares a table of functions, and how to fill it.
macro_rules! functions {
    ($table:ident { $($name:ident($($parameter:ty),*) $(-> $result:ty)?;)* }) => {
        #[allow(non_snake_case)]
        pub(super) struct $table {
            $(pub $name: unsafe extern "system" fn($($parameter),*) $(-> $result)?,)*
        }

        impl $table {
            /// Fails with the name of a function that is missing.
            ///
            /// # Safety
            /// `find` returns null, or the function of that name, which stays loaded.
            pub unsafe fn load(find: impl Fn(&CStr) -> *mut c_void) -> Result<Self, &'static str> {
                Ok(Self {$(
                    $name: {
                        type Function = unsafe extern "system" fn($($parameter),*) $(-> $result)?;
                        let name = CStr::from_bytes_with_nul(concat!(stringify!($name), "\0").as_bytes());
                        let address = name.map_or(std::ptr::null_mut(), &find);
                        // SAFETY: `find` gives null or the function of this name, which has this signature.
                        unsafe { std::mem::transmute::<*mut c_void, Option<Function>>(address) }.ok_or(stringify!($name))?
                    },
                )*})
            }
        }
    };
}

pub(super) type Pointer = *mut c_void;

functions!(Egl {
    eglBindAPI(u32) -> u32;
    eglCreateContext(Pointer, Pointer, Pointer, *const i32) -> Pointer;
    eglDestroyContext(Pointer, Pointer) -> u32;
    eglGetCurrentContext() -> Pointer;
    eglGetError() -> i32;
    eglGetProcAddress(*const c_char) -> Pointer;
    eglMakeCurrent(Pointer, Pointer, Pointer, Pointer) -> u32;
    eglQueryContext(Pointer, Pointer, i32, *mut i32) -> u32;
    eglReleaseThread() -> u32;
});

functions!(Gl {
    glBindBuffer(u32, u32);
    glBindRenderbuffer(u32, u32);
    glBindTexture(u32, u32);
    glBufferSubData(u32, isize, isize, Pointer);
    glCopyImageSubData(u32, u32, i32, i32, i32, i32, u32, u32, i32, i32, i32, i32, i32, i32, i32);
    glDeleteTextures(i32, *const u32);
    glFinish();
    glGenTextures(i32, *mut u32);
    glGetBufferParameteri64v(u32, u32, *mut i64);
    glGetBufferSubData(u32, isize, isize, Pointer);
    glGetError() -> u32;
    glGetRenderbufferParameteriv(u32, u32, *mut i32);
    glGetTexImage(u32, i32, u32, u32, Pointer);
    glGetTexLevelParameteriv(u32, i32, u32, *mut i32);
    glGetTexParameteriv(u32, u32, *mut i32);
    glIsBuffer(u32) -> u8;
    glIsRenderbuffer(u32) -> u8;
    glIsTexture(u32) -> u8;
    glPixelStorei(u32, i32);
    glTexImage2D(u32, i32, i32, i32, i32, i32, u32, u32, Pointer);
    glTexParameteri(u32, u32, i32);
    glTexSubImage1D(u32, i32, i32, i32, u32, u32, Pointer);
    glTexSubImage2D(u32, i32, i32, i32, i32, i32, u32, u32, Pointer);
    glTexSubImage3D(u32, i32, i32, i32, i32, i32, i32, i32, u32, u32, Pointer);
});
