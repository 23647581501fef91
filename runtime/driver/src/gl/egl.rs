//! Loads EGL at run time and joins the application's share group.

use std::ptr::null_mut;
use std::sync::OnceLock;

use clspec_api::driver::Result;
use khronos_egl::{self as egl, Config, Context, Display};

use super::api::{Gl, Pointer};

type Egl = egl::DynamicInstance<egl::EGL1_4>;

const LIBRARY: &str = if cfg!(windows) { "libEGL.dll" } else { "libEGL.so.1" };

const CONTEXT_OPENGL_NO_ERROR_KHR: i32 = 0x31B3;
const GL_UNPACK_ALIGNMENT: u32 = 0x0CF5;
const GL_PACK_ALIGNMENT: u32 = 0x0D05;

/// The system's EGL. A failure is not remembered, since it may be for want of memory.
fn load() -> Result<&'static Egl> {
    static LOADED: OnceLock<Egl> = OnceLock::new();
    if let Some(egl) = LOADED.get() {
        return Ok(egl);
    }
    // SAFETY: the library of this name is the system's EGL.
    match unsafe { Egl::load_required_from_filename(LIBRARY) } {
        Ok(egl) => Ok(LOADED.get_or_init(|| egl)),
        Err(why) => refuse!(INVALID_OPERATION, "OpenGL sharing needs {LIBRARY}: {why}"),
    }
}

/// Waits for the commands of this thread's current context, if it has one, so that another context sees their results.
pub(crate) fn finish_current() {
    if let Ok(egl) = load()
        && egl.get_current_context().is_some()
        && let Some(finish) = egl.get_proc_address("glFinish")
    {
        finish();
    }
}

/// One of the application's EGL contexts.
#[derive(Clone, Copy)]
pub(crate) struct ShareGroup {
    display: Display,
    context: Context,
}

// SAFETY: EGL's handles belong to no thread.
unsafe impl Send for ShareGroup {}

impl ShareGroup {
    /// # Safety
    /// The handles are EGL's, or null, and the display stays open while the OpenCL context exists.
    pub unsafe fn new(display: Pointer, context: Pointer) -> Result<Self> {
        // SAFETY: these are EGL's handles or null, and EGL checks them on every use.
        let group = unsafe {
            Self { display: Display::from_ptr(display), context: Context::from_ptr(context) }
        };
        ensure!(
            load()?.query_context(group.display, group.context, egl::CONTEXT_CLIENT_TYPE).is_ok(),
            INVALID_GL_SHAREGROUP_REFERENCE_KHR,
            "{context:p} is not a context of the EGL display {display:p}"
        );
        Ok(group)
    }

    /// Makes a new context in the group, and makes it this thread's.
    pub(super) fn enter(self) -> Result<Current> {
        let egl = load()?;
        let refused = |why: egl::Error| {
            refusal!(
                INVALID_OPERATION,
                "cannot make a surfaceless OpenGL 4.3 context that shares with this one: {why}"
            )
        };
        // SAFETY: EGL gives OpenGL's functions by their names, and is never unloaded.
        let gl = unsafe { Gl::load(|name| egl.get_proc_address(name)) }?;
        egl.bind_api(egl::OPENGL_API).map_err(refused)?;
        let context = self.create_context(egl).map_err(refused)?;
        let current = Current { egl, gl, own: Self { context, ..self } };
        egl.make_current(self.display, None, None, Some(context)).map_err(refused)?;
        // SAFETY: the context is current, and these take plain numbers.
        unsafe {
            (current.gl.glPixelStorei)(GL_PACK_ALIGNMENT, 1);
            (current.gl.glPixelStorei)(GL_UNPACK_ALIGNMENT, 1);
        }
        Ok(current)
    }

    /// All contexts in a group must agree on whether they are told of resets, and on whether they report errors. EGL
    /// has no query for either, so this tries each combination.
    fn create_context(self, egl: &Egl) -> std::result::Result<Context, egl::Error> {
        let version = [egl::CONTEXT_MAJOR_VERSION, 4, egl::CONTEXT_MINOR_VERSION, 3];
        let robust = [egl::CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY, egl::LOSE_CONTEXT_ON_RESET];
        let no_error = [CONTEXT_OPENGL_NO_ERROR_KHR, egl::TRUE.cast_signed()];
        // SAFETY: null is `EGL_NO_CONFIG_KHR`, which asks for a context that no surface needs to fit.
        let no_config = unsafe { Config::from_ptr(null_mut()) };
        let create = |extra: &[i32]| {
            let attributes = [&version, extra, &[egl::NONE]].concat();
            egl.create_context(self.display, no_config, Some(self.context), &attributes)
        };
        create(&[]).or_else(|first_error| {
            let others = [&robust[..], &no_error, &[robust, no_error].concat()];
            others.into_iter().find_map(|extra| create(extra).ok()).ok_or(first_error)
        })
    }
}

/// A context that is current on the thread that made it.
pub(super) struct Current {
    egl: &'static Egl,
    pub gl: Gl,
    own: ShareGroup,
}

impl Drop for Current {
    /// These fail if the application has already closed the display, and then there is nothing left to free.
    fn drop(&mut self) {
        let _ = self.egl.make_current(self.own.display, None, None, None);
        let _ = self.egl.destroy_context(self.own.display, self.own.context);
        let _ = self.egl.release_thread();
    }
}
