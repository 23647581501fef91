//! What the compiler makes, and the limits of what runs it.

use std::sync::{Arc, OnceLock};

use clspec_api::driver::{Refusal, Result};
use clspec_api::{ErrorCode, ProgramBinaryType};
use clspec_compiler::{Error, ErrorKind, Program, ProgramKind, Source};
use clspec_executor::Module;

pub(crate) use clspec_compiler::{EXTENSIONS, FEATURES};
pub(crate) use clspec_executor::{LOCAL_MEMORY, MAX_VARIABLE_SIZE, PRINTF_BUFFER};

use super::kernel::CompiledKernel;
use crate::engine::code::{Code, Executable};
use crate::raw::executor_refusal;
use crate::workers;

pub(crate) const AVAILABLE: bool = true;
pub(crate) const SUB_GROUP_SIZE: Option<usize> = Some(clspec_executor::SUB_GROUP_SIZE);

/// What build logs call a source that was given as strings.
const SOURCE_NAME: &str = "<source>";

/// The codes with which one call reports the compiler's errors.
#[derive(Clone, Copy)]
struct Codes {
    bad_options: ErrorCode,
    failure: ErrorCode,
}

const BUILD: Codes = Codes {
    bad_options: ErrorCode::INVALID_BUILD_OPTIONS,
    failure: ErrorCode::BUILD_PROGRAM_FAILURE,
};
const COMPILE: Codes = Codes {
    bad_options: ErrorCode::INVALID_COMPILER_OPTIONS,
    failure: ErrorCode::COMPILE_PROGRAM_FAILURE,
};
const LINK: Codes = Codes {
    bad_options: ErrorCode::INVALID_LINKER_OPTIONS,
    failure: ErrorCode::LINK_PROGRAM_FAILURE,
};
const LOAD: Codes =
    Codes { bad_options: ErrorCode::INVALID_BINARY, failure: ErrorCode::INVALID_BINARY };

impl Codes {
    /// A refusal whose reason is the build log.
    fn refusal(self, error: &Error) -> Refusal {
        let code =
            if error.kind() == ErrorKind::InvalidOptions { self.bad_options } else { self.failure };
        Refusal::new(code, error.log())
    }
}

/// A compiled object, a library or an executable.
#[derive(Clone)]
pub(crate) struct Binary {
    program: Program,
    /// Made when the application first asks for them.
    bytes: Arc<OnceLock<Vec<u8>>>,
}

impl Binary {
    /// Runs the compiler. It recurses as deeply as the source nests, and the caller's stack may be of any size.
    fn make(
        codes: Codes,
        step: impl FnOnce() -> std::result::Result<Program, Error> + Send,
    ) -> Result<Self> {
        let program = workers::with_large_stack(step)?.map_err(|error| codes.refusal(&error))?;
        Ok(Self { program, bytes: Arc::default() })
    }

    pub fn build(text: &[u8], options: &str) -> Result<Self> {
        Self::make(BUILD, || Program::build(Source { name: SOURCE_NAME, text }, options))
    }

    pub fn compile(text: &[u8], options: &str, headers: &[(&str, &[u8])]) -> Result<Self> {
        let headers: Vec<_> = headers.iter().map(|&(name, text)| Source { name, text }).collect();
        Self::make(COMPILE, || {
            Program::compile(Source { name: SOURCE_NAME, text }, options, &headers)
        })
    }

    pub fn link(inputs: &[Self], options: &str) -> Result<Self> {
        let inputs: Vec<_> = inputs.iter().map(|input| input.program.clone()).collect();
        Self::make(LINK, || Program::link(&inputs, options))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::make(LOAD, || Program::from_binary(bytes))
    }

    /// What building this gives. The options are checked, but the code was compiled with those of its own time.
    pub fn to_executable(&self, options: &str) -> Result<Self> {
        clspec_compiler::check_build_options(options).map_err(|error| BUILD.refusal(&error))?;
        if self.program.kind() == ProgramKind::Executable {
            return Ok(self.clone());
        }
        Self::make(BUILD, || Program::link(std::slice::from_ref(&self.program), ""))
    }

    pub fn bytes(&self) -> &[u8] {
        self.bytes.get_or_init(|| self.program.to_binary())
    }

    pub fn binary_type(&self) -> ProgramBinaryType {
        match self.program.kind() {
            ProgramKind::Object => ProgramBinaryType::COMPILED_OBJECT,
            ProgramKind::Library => ProgramBinaryType::LIBRARY,
            ProgramKind::Executable => ProgramBinaryType::EXECUTABLE,
        }
    }

    /// The compiler's warnings.
    pub fn log(&self) -> &str {
        self.program.log()
    }

    /// The kernels of an executable, with a fresh set of its variables. `None` for an object or a library.
    pub fn load(&self, with_checks: bool) -> Result<Option<Executable>> {
        if self.program.kind() != ProgramKind::Executable {
            return Ok(None);
        }
        let load = if with_checks { Module::with_checks } else { Module::new };
        let module = load(&self.program).map_err(executor_refusal)?;
        let mut kernels: Vec<Arc<dyn Code>> = Vec::new();
        for kernel in self.program.kernels().filter_map(|signature| module.kernel(&signature.name))
        {
            kernels.push(Arc::new(CompiledKernel::new(kernel)?));
        }
        Ok(Some(Executable::new(kernels, module.variable_bytes())))
    }
}
