//! The few OpenGL functions that sharing needs.

use std::ffi::c_void;

use clspec_api::driver::Result;

pub(super) type Pointer = *mut c_void;

/// A function of any signature, as EGL returns it.
type AnyFunction = extern "system" fn();

#[allow(non_snake_case)]
pub(super) struct Gl {
    pub glBindBuffer: unsafe extern "system" fn(u32, u32),
    pub glBindRenderbuffer: unsafe extern "system" fn(u32, u32),
    pub glBindTexture: unsafe extern "system" fn(u32, u32),
    pub glBufferSubData: unsafe extern "system" fn(u32, isize, isize, Pointer),
    pub glCopyImageSubData: unsafe extern "system" fn(
        u32,
        u32,
        i32,
        i32,
        i32,
        i32,
        u32,
        u32,
        i32,
        i32,
        i32,
        i32,
        i32,
        i32,
        i32,
    ),
    pub glDeleteTextures: unsafe extern "system" fn(i32, *const u32),
    pub glFinish: unsafe extern "system" fn(),
    pub glGenTextures: unsafe extern "system" fn(i32, *mut u32),
    pub glGetBufferParameteri64v: unsafe extern "system" fn(u32, u32, *mut i64),
    pub glGetBufferSubData: unsafe extern "system" fn(u32, isize, isize, Pointer),
    pub glGetError: unsafe extern "system" fn() -> u32,
    pub glGetRenderbufferParameteriv: unsafe extern "system" fn(u32, u32, *mut i32),
    pub glGetTexImage: unsafe extern "system" fn(u32, i32, u32, u32, Pointer),
    pub glGetTexLevelParameteriv: unsafe extern "system" fn(u32, i32, u32, *mut i32),
    pub glGetTexParameteriv: unsafe extern "system" fn(u32, u32, *mut i32),
    pub glIsBuffer: unsafe extern "system" fn(u32) -> u8,
    pub glIsRenderbuffer: unsafe extern "system" fn(u32) -> u8,
    pub glIsTexture: unsafe extern "system" fn(u32) -> u8,
    pub glPixelStorei: unsafe extern "system" fn(u32, i32),
    pub glTexImage2D: unsafe extern "system" fn(u32, i32, i32, i32, i32, i32, u32, u32, Pointer),
    pub glTexParameteri: unsafe extern "system" fn(u32, u32, i32),
    pub glTexSubImage1D: unsafe extern "system" fn(u32, i32, i32, i32, u32, u32, Pointer),
    pub glTexSubImage2D: unsafe extern "system" fn(u32, i32, i32, i32, i32, i32, u32, u32, Pointer),
    pub glTexSubImage3D:
        unsafe extern "system" fn(u32, i32, i32, i32, i32, i32, i32, i32, u32, u32, Pointer),
}

/// # Safety
/// `F` is the type of a pointer to the function that `find` returns for `name`.
unsafe fn function<F>(find: &impl Fn(&str) -> Option<AnyFunction>, name: &str) -> Result<F> {
    const { assert!(size_of::<F>() == size_of::<AnyFunction>()) };
    let Some(found) = find(name) else { refuse!(INVALID_OPERATION, "OpenGL lacks {name}") };
    // SAFETY: both are function pointers, and `F` has the function's real signature.
    Ok(unsafe { std::mem::transmute_copy(&found) })
}

impl Gl {
    /// # Safety
    /// What `find` returns is OpenGL's function of that name, which stays loaded.
    pub unsafe fn load(find: impl Fn(&str) -> Option<AnyFunction>) -> Result<Self> {
        // SAFETY: each field has the signature that OpenGL gives the function of its name.
        unsafe {
            Ok(Self {
                glBindBuffer: function(&find, "glBindBuffer")?,
                glBindRenderbuffer: function(&find, "glBindRenderbuffer")?,
                glBindTexture: function(&find, "glBindTexture")?,
                glBufferSubData: function(&find, "glBufferSubData")?,
                glCopyImageSubData: function(&find, "glCopyImageSubData")?,
                glDeleteTextures: function(&find, "glDeleteTextures")?,
                glFinish: function(&find, "glFinish")?,
                glGenTextures: function(&find, "glGenTextures")?,
                glGetBufferParameteri64v: function(&find, "glGetBufferParameteri64v")?,
                glGetBufferSubData: function(&find, "glGetBufferSubData")?,
                glGetError: function(&find, "glGetError")?,
                glGetRenderbufferParameteriv: function(&find, "glGetRenderbufferParameteriv")?,
                glGetTexImage: function(&find, "glGetTexImage")?,
                glGetTexLevelParameteriv: function(&find, "glGetTexLevelParameteriv")?,
                glGetTexParameteriv: function(&find, "glGetTexParameteriv")?,
                glIsBuffer: function(&find, "glIsBuffer")?,
                glIsRenderbuffer: function(&find, "glIsRenderbuffer")?,
                glIsTexture: function(&find, "glIsTexture")?,
                glPixelStorei: function(&find, "glPixelStorei")?,
                glTexImage2D: function(&find, "glTexImage2D")?,
                glTexParameteri: function(&find, "glTexParameteri")?,
                glTexSubImage1D: function(&find, "glTexSubImage1D")?,
                glTexSubImage2D: function(&find, "glTexSubImage2D")?,
                glTexSubImage3D: function(&find, "glTexSubImage3D")?,
            })
        }
    }
}
