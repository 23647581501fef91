//! The stand-in for the compiler, with the least limits that OpenCL allows.

use std::convert::Infallible;

use clspec_api::ProgramBinaryType;
use clspec_api::driver::{Refusal, Result};

use crate::engine::builtin;
use crate::engine::code::Executable;

pub(crate) const AVAILABLE: bool = false;
pub(crate) const LOCAL_MEMORY: usize = 32 << 10;
pub(crate) const SUB_GROUP_SIZE: Option<usize> = None;
pub(crate) const PRINTF_BUFFER: usize = 1 << 20;
/// What a compiler would accept. Every device since OpenCL 1.1 must list these.
pub(crate) const EXTENSIONS: &[&str] = &[
    "cl_khr_byte_addressable_store",
    "cl_khr_global_int32_base_atomics",
    "cl_khr_global_int32_extended_atomics",
    "cl_khr_local_int32_base_atomics",
    "cl_khr_local_int32_extended_atomics",
];

/// There are no binaries, so this has no values.
#[derive(Clone)]
pub(crate) struct Binary(Infallible);

fn advice() -> String {
    format!(
        "this build of the clspec driver has no OpenCL C compiler; enable its feature `compiler`, or use \
         clEnqueueNativeKernel, or clCreateProgramWithBuiltInKernels with \"{}\"",
        builtin::NAMES.join(";")
    )
}

fn no_compiler() -> Refusal {
    refusal!(COMPILER_NOT_AVAILABLE, "{}", advice())
}

impl Binary {
    pub fn build(_source: &[u8], _options: &str) -> Result<Self> {
        Err(no_compiler())
    }

    pub fn compile(_source: &[u8], _options: &str, _headers: &[(&str, &[u8])]) -> Result<Self> {
        Err(no_compiler())
    }

    pub fn link(_inputs: &[Self], _options: &str) -> Result<Self> {
        refuse!(LINKER_NOT_AVAILABLE, "{}", advice())
    }

    pub fn from_bytes(_bytes: &[u8]) -> Result<Self> {
        refuse!(INVALID_BINARY, "the device has no binary format")
    }

    pub fn to_executable(&self, _options: &str) -> Result<Self> {
        match self.0 {}
    }

    pub fn bytes(&self) -> &[u8] {
        match self.0 {}
    }

    pub fn binary_type(&self) -> ProgramBinaryType {
        match self.0 {}
    }

    pub fn log(&self) -> &str {
        match self.0 {}
    }

    pub fn load(&self, _with_checks: bool) -> Result<Option<Executable>> {
        match self.0 {}
    }
}
