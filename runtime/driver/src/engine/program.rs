//! Programs. Only those of built-in kernels have anything to run.

use std::sync::Mutex;

use clspec_api::driver::Result;

use super::builtin::{self, Builtin};
use super::context::Context;
use super::lock;
use crate::object::Ref;

pub(crate) struct Program {
    pub context: Ref<Context>,
    pub content: Content,
}

pub(crate) enum Content {
    Builtins(Vec<Builtin>),
    Source {
        /// With its closing NUL.
        text: Vec<u8>,
        /// The options of the last attempt to build it.
        attempt: Mutex<Option<String>>,
    },
}

impl Program {
    pub fn builtins(&self) -> Result<&[Builtin]> {
        match &self.content {
            Content::Builtins(builtins) => Ok(builtins),
            Content::Source { .. } => {
                refuse!(INVALID_PROGRAM_EXECUTABLE, "{}", Self::no_compiler())
            }
        }
    }

    /// Records the attempt, and refuses it.
    pub fn build(&self, options: String) -> Result<()> {
        let Content::Source { attempt, .. } = &self.content else {
            refuse!(
                INVALID_OPERATION,
                "a program of built-in kernels is ready without being built"
            );
        };
        *lock(attempt) = Some(options);
        refuse!(COMPILER_NOT_AVAILABLE, "{}", Self::no_compiler())
    }

    pub fn failed_options(&self) -> Option<String> {
        match &self.content {
            Content::Builtins(_) => None,
            Content::Source { attempt, .. } => lock(attempt).clone(),
        }
    }

    pub fn no_compiler() -> String {
        format!(
            "the clspec driver has no OpenCL C compiler; use an installed driver for source kernels, or here \
             clEnqueueNativeKernel, or clCreateProgramWithBuiltInKernels with \"{}\"",
            builtin::names(&Builtin::ALL)
        )
    }
}
