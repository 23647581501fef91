//! Loads EGL at run time and joins the application's share group.

use std::ffi::CStr;
use std::ptr::null_mut;
use std::sync::OnceLock;

use clspec_api::driver::Result;
use libloading::Library;

use super::api::{Egl, Gl, Pointer};

const LIBRARY: &str = if cfg!(windows) { "libEGL.dll" } else { "libEGL.so.1" };

const EGL_NONE: i32 = 0x3038;
const EGL_CONTEXT_CLIENT_TYPE: i32 = 0x3097;
const EGL_CONTEXT_MAJOR_VERSION: i32 = 0x3098;
const EGL_CONTEXT_MINOR_VERSION: i32 = 0x30FB;
const EGL_OPENGL_API: u32 = 0x30A2;
const GL_UNPACK_ALIGNMENT: u32 = 0x0CF5;
const GL_PACK_ALIGNMENT: u32 = 0x0D05;

static LOADED: OnceLock<std::result::Result<(Egl, Library), String>> = OnceLock::new();

fn egl() -> Result<&'static Egl> {
    // SAFETY: this is the system's EGL, whose exports have these signatures, and it is never unloaded.
    let load = || unsafe {
        let library = Library::new(LIBRARY).map_err(|error| error.to_string())?;
        let find = |name: &CStr| {
            library.get::<Pointer>(name.to_bytes_with_nul()).map_or(null_mut(), |symbol| *symbol)
        };
        Ok((Egl::load(find).map_err(|name| format!("it lacks {name}"))?, library))
    };
    match LOADED.get_or_init(load) {
        Ok((egl, _)) => Ok(egl),
        Err(why) => refuse!(INVALID_OPERATION, "OpenGL sharing needs {LIBRARY}: {why}"),
    }
}

/// Waits for the commands of this thread's current context, if it has one, so that another context sees their results.
pub(crate) fn finish_current() {
    let Ok(egl) = egl() else { return };
    // SAFETY: `glFinish` takes nothing, and is called only with a context current.
    unsafe {
        let finish = (egl.eglGetProcAddress)(c"glFinish".as_ptr());
        if !finish.is_null() && !(egl.eglGetCurrentContext)().is_null() {
            std::mem::transmute::<Pointer, unsafe extern "system" fn()>(finish)();
        }
    }
}

/// One of the application's EGL contexts.
#[derive(Clone, Copy)]
pub(crate) struct ShareGroup {
    display: Pointer,
    context: Pointer,
}

// SAFETY: EGL's handles belong to no thread.
unsafe impl Send for ShareGroup {}

impl ShareGroup {
    /// # Safety
    /// The handles are EGL's, or null, and the display stays open while the OpenCL context exists.
    pub unsafe fn new(display: Pointer, context: Pointer) -> Result<Self> {
        // SAFETY: EGL checks its handles.
        let valid =
            unsafe { (egl()?.eglQueryContext)(display, context, EGL_CONTEXT_CLIENT_TYPE, &mut 0) }
                != 0;
        ensure!(
            valid,
            INVALID_GL_SHAREGROUP_REFERENCE_KHR,
            "{context:p} is not a context of the EGL display {display:p}"
        );
        Ok(Self { display, context })
    }

    /// Makes a new context in the group, and makes it this thread's.
    pub(super) fn enter(self) -> Result<Current> {
        let egl = egl()?;
        let version = [EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE];
        // SAFETY: the handles were checked, the attribute list ends, and OpenGL is called with the context current.
        unsafe {
            let gl = Gl::load(|name| (egl.eglGetProcAddress)(name.as_ptr()));
            let gl = gl.map_err(|name| refusal!(INVALID_OPERATION, "OpenGL lacks {name}"))?;
            (egl.eglBindAPI)(EGL_OPENGL_API);
            let context =
                (egl.eglCreateContext)(self.display, null_mut(), self.context, version.as_ptr());
            let current = Current { egl, gl, own: Self { context, ..self } };
            ensure!(
                !context.is_null()
                    && (egl.eglMakeCurrent)(self.display, null_mut(), null_mut(), context) != 0,
                INVALID_OPERATION,
                "cannot make a surfaceless OpenGL 4.3 context that shares with this one: EGL error {:#x}",
                (egl.eglGetError)()
            );
            (current.gl.glPixelStorei)(GL_PACK_ALIGNMENT, 1);
            (current.gl.glPixelStorei)(GL_UNPACK_ALIGNMENT, 1);
            Ok(current)
        }
    }
}

/// A context that is current on the thread that made it.
pub(super) struct Current {
    egl: &'static Egl,
    pub gl: Gl,
    own: ShareGroup,
}

impl Drop for Current {
    fn drop(&mut self) {
        // SAFETY: EGL checks its handles, and nothing else uses this context.
        unsafe {
            (self.egl.eglMakeCurrent)(self.own.display, null_mut(), null_mut(), null_mut());
            (self.egl.eglDestroyContext)(self.own.display, self.own.context);
            (self.egl.eglReleaseThread)();
        }
    }
}
