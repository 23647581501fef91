//! Programs. Each is built once, when it is made, so none changes under its kernels.

use std::collections::BTreeMap;
use std::ffi::CString;
use std::ptr::{null, null_mut};
use std::sync::Arc;

use super::declaration::Declaration;
use super::source::{Lines, Source};
use super::typedefs::Typedefs;
use crate::api::{ErrorCode, GetProgramBuildInfo, GetProgramInfo};
use crate::handle::{Handle, returned};
use crate::sys::cl_program;
use crate::{Context, Error, ErrorKind, Platform, Result};

/// Makes drivers describe the kernels' parameters, which is what arguments are checked against.
const DESCRIBE: &str = "-cl-kernel-arg-info";

/// Code that is built for every device of a context.
///
/// Its getters are those of [`GetProgramInfo`].
#[doc(alias = "cl_program")]
#[derive(Clone)]
pub struct Program(pub(super) Arc<Inner>);

pub(super) struct Inner {
    handle: Handle<cl_program>,
    context: Context,
    pub origin: Origin,
    pub typedefs: Typedefs,
    /// Each kernel's parameters as they were described before the program became a cached binary.
    pub recorded: BTreeMap<String, Vec<Declaration>>,
}

/// What a program was made from, kept so that the compiler can be asked what its typedefs mean.
pub(super) enum Origin {
    /// A binary or a SPIR-V module.
    NoSource,
    BuiltIn,
    Built(Recipe),
    Compiled(Recipe),
    /// The compiled programs that went in, also by way of libraries.
    Linked(Vec<Program>),
}

/// All that the compiler is given.
#[derive(Clone)]
pub(super) struct Recipe {
    pub source: Source,
    /// The name and the text of each header.
    pub headers: Vec<(String, String)>,
    pub options: String,
}

impl Recipe {
    pub fn new(source: Source, options: &str) -> Self {
        Self { source, headers: Vec::new(), options: options.to_owned() }
    }
}

impl Origin {
    pub fn recipe(&self) -> Option<&Recipe> {
        match self {
            Self::Built(recipe) | Self::Compiled(recipe) => Some(recipe),
            Self::NoSource | Self::BuiltIn | Self::Linked(_) => None,
        }
    }
}

impl Program {
    /// Adopts a handle, and takes a reference of its own.
    ///
    /// # Safety
    /// `raw` must be a live program of `context`, and must not be built again.
    pub unsafe fn from_raw(context: &Context, raw: cl_program) -> Result<Self> {
        // SAFETY: the caller says that it is a live program of this context's driver.
        let handle = unsafe { Handle::retain(context.cl(), raw) }?;
        let mut program = Self::wrap(context, handle, Origin::NoSource);
        let text = program.source().unwrap_or_default();
        let options = program.build_info(&context.devices()[0]).and_then(|info| info.options());
        if let (false, Ok(options)) = (text.is_empty(), options) {
            let source = Source { text, lines: Lines::default() };
            program.inner_mut().origin = Origin::Built(Recipe::new(source, &options));
        }
        Ok(program)
    }

    /// The handle, which lives as long as this value.
    #[inline]
    pub fn as_raw(&self) -> cl_program {
        self.0.handle.raw
    }

    /// The context that the program belongs to.
    #[inline]
    pub fn context(&self) -> &Context {
        &self.0.context
    }

    pub(super) fn wrap(context: &Context, handle: Handle<cl_program>, origin: Origin) -> Self {
        Self(Arc::new(Inner {
            handle,
            context: context.clone(),
            origin,
            typedefs: Typedefs::default(),
            recorded: BTreeMap::new(),
        }))
    }

    /// For completing a program that has just been made.
    pub(super) fn inner_mut(&mut self) -> &mut Inner {
        Arc::get_mut(&mut self.0).expect("a new program has no clone")
    }

    /// `create` is one of the context's calls that make a program.
    pub(super) fn create(
        call: &'static str,
        context: &Context,
        create: impl Fn(*mut i32) -> cl_program,
    ) -> Result<Self> {
        let raw = context.attempt(call, 0, || returned(&create))?;
        // SAFETY: the call has just made the program, so its one reference is this function's.
        let handle = unsafe { Handle::own(context.cl(), raw) };
        Ok(Self::wrap(context, handle, Origin::NoSource))
    }

    pub(super) fn build(&self, options: &str) -> Result<()> {
        const CALL: &str = "clBuildProgram";
        let (cl, options) = (self.context().cl(), c_text(CALL, "options", options.trim())?);
        // SAFETY: the options end with a NUL, and with no callback the call blocks.
        let status = unsafe {
            cl.clBuildProgram(self.as_raw(), 0, null(), options.as_ptr(), None, null_mut())
        };
        self.check_step(CALL, status)
    }

    /// Turns the status of a build, a compilation or a link into a result that has the logs.
    pub(super) fn check_step(&self, call: &'static str, status: i32) -> Result<()> {
        let Err(code) = ErrorCode::check(status) else { return Ok(()) };
        if code == ErrorCode::COMPILER_NOT_AVAILABLE && self.context().platform().is_embedded() {
            return Err(build_error(call, code, advice_without_compiler()));
        }
        let mut logs = Vec::new();
        for device in self.context().devices() {
            let log = self.build_info(device).and_then(|info| info.log()).unwrap_or_default();
            logs.push(log.trim().to_owned());
        }
        logs.retain(|log| !log.is_empty());
        logs.dedup();
        Err(build_error(call, code, logs.join("\n")))
    }
}

/// `options`, and the one that makes a driver describe parameters.
pub(super) fn describing(options: &str) -> String {
    format!("{options} {DESCRIBE}").trim().to_owned()
}

/// Runs `make` with [`describing`] options, and without if the driver refuses them.
///
/// The specification has that option only for source, but PoCL needs it at every step.
pub(super) fn describing_if_allowed(
    options: &str,
    make: impl Fn(&str) -> Result<Program>,
) -> Result<Program> {
    make(&describing(options)).or_else(|_| make(options))
}

/// Says why the program is on the embedded driver, and what to do.
fn advice_without_compiler() -> String {
    let remedy = match Platform::why_none_installed() {
        Some(why) => format!("install your GPU's driver or PoCL, since there is no other ({why})"),
        None => {
            "choose an installed device, and see that CLSPEC_DEVICE does not name this one".into()
        }
    };
    format!(
        "the embedded driver has no OpenCL C compiler: use `run_kernel` with a closure, or {remedy}"
    )
}

pub(super) fn build_error(call: &'static str, code: ErrorCode, log: String) -> Error {
    let kind = match code {
        ErrorCode::COMPILER_NOT_AVAILABLE | ErrorCode::LINKER_NOT_AVAILABLE => {
            ErrorKind::Unsupported
        }
        ErrorCode::BUILD_PROGRAM_FAILURE
        | ErrorCode::COMPILE_PROGRAM_FAILURE
        | ErrorCode::LINK_PROGRAM_FAILURE
        | ErrorCode::INVALID_BUILD_OPTIONS
        | ErrorCode::INVALID_COMPILER_OPTIONS
        | ErrorCode::INVALID_LINKER_OPTIONS => ErrorKind::Build,
        _ => ErrorKind::Driver,
    };
    let error = Error::new(kind, call, code);
    if log.is_empty() { error } else { error.because(log) }
}

pub(super) fn c_text(call: &'static str, argument: &str, text: &str) -> Result<CString> {
    CString::new(text).map_err(|_| Error::value(call, argument, "it contains a NUL"))
}
