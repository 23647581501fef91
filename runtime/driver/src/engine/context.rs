//! Contexts, and the reporting of refusals to their owners.

use std::fmt::Display;
use std::io::Write;
use std::sync::{Arc, LazyLock};

use clspec_api::ErrorCode;
use clspec_api::driver::Result;
use clspec_api::sys::cl_context;

use super::budget::Budget;
use super::checks::Checks;
use super::destructors::Destructors;
use super::device::Device;
use crate::gl;
use crate::limits::Limits;
use crate::object::{Kind, Object, Ref};

pub(crate) type Listener = Box<dyn Fn(&str) + Send + Sync>;

pub(crate) struct Context {
    pub destructors: Destructors,
    pub devices: Vec<Ref<Device>>,
    /// As the application gave them, to be echoed.
    pub properties: Vec<isize>,
    pub listener: Option<Listener>,
    pub budget: Arc<Budget>,
    pub checks: Checks,
    pub gl: Option<gl::Session>,
    pub limits: Limits,
    /// Calls are only checked: memory objects have no bytes, and commands do no work.
    pub is_rehearsal: bool,
}

impl Kind for Context {
    type Handle = cl_context;
    const INVALID: ErrorCode = ErrorCode::INVALID_CONTEXT;
    const NOUN: &str = "context";
}

impl Context {
    pub fn report(&self, call: &str, problem: &dyn Display) {
        report(self.listener.as_ref(), call, problem);
    }

    pub fn gl_session(&self) -> Result<&gl::Session> {
        self.gl.as_ref().ok_or_else(|| {
            refusal!(INVALID_CONTEXT, "the context was not created with CL_GL_CONTEXT_KHR")
        })
    }
}

impl Object<Context> {
    /// Refuses an object, described by `what`, that belongs to `other`.
    pub fn owns(&self, other: &Ref<Context>, what: &str) -> Result<()> {
        ensure!(*self == **other, INVALID_CONTEXT, "{what} belongs to another context");
        Ok(())
    }
}

/// Explains a problem to the listener, and on standard error if `CLSPEC_LOG` asks for that.
pub(crate) fn report(listener: Option<&Listener>, call: &str, problem: &dyn Display) {
    static LOG: LazyLock<bool> = LazyLock::new(|| {
        std::env::var_os("CLSPEC_LOG").is_some_and(|value| !value.is_empty() && value != "0")
    });
    if !*LOG && listener.is_none() {
        return;
    }
    let message = format!("{call}: {problem}");
    if *LOG {
        // One write, so that threads do not interleave. A closed stream is no reason to fail.
        let _ = std::io::stderr().write_all(format!("clspec: {message}\n").as_bytes());
    }
    if let Some(listener) = listener {
        listener(&message);
    }
}
