//! Contexts, and the reporting of refusals to their owners.

use std::io::Write;
use std::sync::{Arc, LazyLock};

use clspec_api::driver::{Refusal, Result};

use super::Destructors;
use super::budget::Budget;
use crate::gl;
use crate::object::{Object, Ref};

pub(crate) type Listener = Box<dyn Fn(&str) + Send + Sync>;

pub(crate) struct Context {
    pub destructors: Destructors,
    /// As the application gave them, to be echoed.
    pub properties: Vec<isize>,
    pub listener: Option<Listener>,
    pub budget: Arc<Budget>,
    pub gl: Option<gl::Session>,
}

impl Object<Context> {
    /// Refuses an object, described by `what`, that belongs to `other`.
    pub fn owns(&self, other: &Ref<Context>, what: &str) -> Result<()> {
        ensure!(std::ptr::eq(self, &**other), INVALID_CONTEXT, "{what} belongs to another context");
        Ok(())
    }
}

/// Explains a refusal to the listener, and on standard error if `CLSPEC_LOG` asks for that.
pub(crate) fn report(listener: Option<&Listener>, call: &str, refusal: &Refusal) {
    static LOG: LazyLock<bool> = LazyLock::new(|| {
        std::env::var_os("CLSPEC_LOG").is_some_and(|value| !value.is_empty() && value != "0")
    });
    if !*LOG && listener.is_none() {
        return;
    }
    let message = format!("{call}: {refusal}");
    if *LOG {
        // One write, so that threads do not interleave. A closed stream is no reason to fail.
        let _ = std::io::stderr().write_all(format!("clspec: {message}\n").as_bytes());
    }
    if let Some(listener) = listener {
        listener(&message);
    }
}
