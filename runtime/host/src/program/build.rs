//! Making programs. Each is built once, when it is made, so none changes under its kernels.

use std::ffi::{CString, c_char};
use std::ptr::{null, null_mut};
use std::sync::Arc;

use super::source::{Lines, join, without_bom};
use crate::api::{ErrorCode, GetDeviceInfo, GetProgramBuildInfo, ProgramBinaryType};
use crate::handle::{Handle, counted_list, returned};
use crate::platform::require;
use crate::sys::cl_program;
use crate::{Context, Device, Error, ErrorKind, Platform, Result};

/// Makes drivers describe the kernels' parameters, which is what arguments are checked against.
const DESCRIBE: &str = "-cl-kernel-arg-info";

/// Code that is built for every device of a context. Its getters are those of [`GetProgramInfo`](crate::api::GetProgramInfo).
#[doc(alias = "cl_program")]
#[derive(Clone)]
pub struct Program(pub(super) Arc<Inner>);

pub(super) struct Inner {
    handle: Handle<cl_program>,
    context: Context,
    pub(super) lines: Lines,
}

impl Program {
    /// Builds OpenCL C with the compiler's `options`. An error shows the log, which calls the text `source`.
    #[doc(alias = "clCreateProgramWithSource", alias = "clBuildProgram")]
    pub fn from_source(context: &Context, source: &str, options: &str) -> Result<Self> {
        Self::from_files(context, &[("source", source)], options)
    }

    /// Builds several texts as one, in order. Each is `(name, text)`, and the log counts lines within each.
    pub fn from_files(context: &Context, files: &[(&str, &str)], options: &str) -> Result<Self> {
        Self::unbuilt(context, join(files))?.build(&format!("{options} {DESCRIBE}"))
    }

    /// Compiles one `(name, text)` for [`link`](Self::link). It can `#include` the `headers` by their names.
    #[doc(alias = "clCompileProgram")]
    pub fn compile(
        context: &Context,
        file: (&str, &str),
        headers: &[(&str, &str)],
        options: &str,
    ) -> Result<Self> {
        const CALL: &str = "clCompileProgram";
        let (program, options) = (
            Self::unbuilt(context, join(&[file]))?,
            c_text(CALL, "options", &format!("{options} {DESCRIBE}"))?,
        );
        let texts = headers
            .iter()
            .map(|(_, text)| Self::unbuilt(context, (without_bom(text).into(), Lines::default())))
            .collect::<Result<Vec<_>>>()?;
        let names = headers
            .iter()
            .map(|(name, _)| c_text(CALL, "headers", name))
            .collect::<Result<Vec<_>>>()?;
        let (raws, names): (Vec<_>, Vec<_>) =
            texts.iter().map(Self::as_raw).zip(names.iter().map(|name| name.as_ptr())).unzip();
        let ((count, raws), (_, names)) = (counted_list(CALL, &raws)?, counted_list(CALL, &names)?);
        // SAFETY: both lists have `count` items, which are alive; and with no callback the call blocks.
        program.finish(CALL, |raw| unsafe {
            context.cl().clCompileProgram(
                raw,
                0,
                null(),
                options.as_ptr(),
                count,
                raws,
                names.cast_mut(),
                None,
                null_mut(),
            )
        })
    }

    /// Links compiled programs and libraries. The option `-create-library` makes another library.
    #[doc(alias = "clLinkProgram")]
    pub fn link(context: &Context, programs: &[&Self], options: &str) -> Result<Self> {
        const CALL: &str = "clLinkProgram";
        for program in programs {
            context.check_owns(CALL, "programs", program.context())?;
            program.check_is_part(CALL)?;
        }
        let (options, raws) = (
            c_text(CALL, "options", options)?,
            programs.iter().map(|program| program.as_raw()).collect::<Vec<_>>(),
        );
        let ((count, raws), mut status) = (counted_list(CALL, &raws)?, 0);
        if count == 0 {
            return Err(Error::value(CALL, "programs", "there is none"));
        }
        // SAFETY: the programs are alive and of this context, and with no callback the call blocks.
        let raw = unsafe {
            context.cl().clLinkProgram(
                context.as_raw(),
                0,
                null(),
                options.as_ptr(),
                count,
                raws,
                None,
                null_mut(),
                &mut status,
            )
        };
        if raw.is_null() {
            let code = ErrorCode::check(status).err().unwrap_or(ErrorCode::LINK_PROGRAM_FAILURE);
            return Err(failure(CALL, code, String::new()));
        }
        // SAFETY: it is new. A link that fails may still give one, for the sake of its log.
        Self::without_source(context, unsafe { Handle::own(context.cl(), raw) })
            .finish(CALL, |_| status)
    }

    /// Builds what [`binaries`](crate::api::GetProgramInfo::binaries) gave: one for each of the context's devices, in order.
    ///
    /// # Safety
    /// Drivers trust a binary, and may run it while loading. Each must be whole, and made by the same driver.
    #[doc(alias = "clCreateProgramWithBinary")]
    pub unsafe fn from_binaries(
        context: &Context,
        binaries: &[impl AsRef<[u8]>],
        options: &str,
    ) -> Result<Self> {
        const CALL: &str = "clCreateProgramWithBinary";
        let devices: Vec<_> = context.devices().iter().map(Device::as_raw).collect();
        let (lengths, starts): (Vec<_>, Vec<_>) =
            binaries.iter().map(AsRef::as_ref).map(|bytes| (bytes.len(), bytes.as_ptr())).unzip();
        if lengths.len() != devices.len() || lengths.contains(&0) {
            let rule = format!(
                "each of {} devices needs one, and their sizes are {lengths:?}",
                devices.len()
            );
            return Err(Error::value(CALL, "binaries", rule));
        }
        let ((count, devices), starts) =
            (counted_list(CALL, &devices)?, starts.as_ptr().cast_mut());
        // SAFETY: the three lists have `count` items, and the caller vouches for the bytes.
        let create = |status| unsafe {
            context.cl().clCreateProgramWithBinary(
                context.as_raw(),
                count,
                devices,
                lengths.as_ptr(),
                starts,
                null_mut(),
                status,
            )
        };
        Self::without_source(context, create_handle(CALL, context, create)?).build(options)
    }

    /// Builds a SPIR-V module. It needs OpenCL 2.1, and devices that have an [`il_version`](GetDeviceInfo::il_version).
    ///
    /// # Safety
    /// The module must be valid, since drivers need not check it.
    #[doc(alias = "clCreateProgramWithIL")]
    pub unsafe fn from_spirv(context: &Context, module: &[u8], options: &str) -> Result<Self> {
        const CALL: &str = "clCreateProgramWithIL";
        require(CALL, context.api_version(), [2, 1])?;
        for device in context.devices() {
            if !device.il_version()?.contains("SPIR-V") {
                return Err(Error::unsupported(
                    CALL,
                    format_args!("{} takes no SPIR-V", device.name()?),
                ));
            }
        }
        // The copy is aligned for drivers that read words.
        let words: Vec<u32> =
            module.as_chunks().0.iter().map(|&word| u32::from_ne_bytes(word)).collect();
        const MAGIC: u32 = 0x0723_0203;
        if words.len() < 5
            || size_of_val(&words[..]) != module.len()
            || ![MAGIC, MAGIC.swap_bytes()].contains(&words[0])
        {
            return Err(Error::value(
                CALL,
                "module",
                "it is not whole words that start with a SPIR-V header",
            ));
        }
        // SAFETY: the driver has the call, the length is the module's, and the caller vouches for it.
        let create = |status| unsafe {
            context.cl().clCreateProgramWithIL(
                context.as_raw(),
                words.as_ptr().cast(),
                module.len(),
                status,
            )
        };
        Self::without_source(context, create_handle(CALL, context, create)?).build(options)
    }

    /// A program of kernels that the devices [have built in](GetDeviceInfo::built_in_kernels).
    #[doc(alias = "clCreateProgramWithBuiltInKernels")]
    pub fn from_built_in(context: &Context, names: &[&str]) -> Result<Self> {
        const CALL: &str = "clCreateProgramWithBuiltInKernels";
        let known =
            context.devices().iter().map(Device::built_in_kernels).collect::<Result<Vec<_>>>()?;
        let known: Vec<_> = known
            .iter()
            .flat_map(|list| list.split(';'))
            .map(str::trim)
            .filter(|name| !name.is_empty())
            .collect();
        if names.is_empty() || names.iter().any(|name| !known.contains(name)) {
            return Err(Error::value(
                CALL,
                "names",
                format_args!("{names:?} must be some of the devices' {known:?}"),
            ));
        }
        let (names, devices) = (
            c_text(CALL, "names", &names.join(";"))?,
            context.devices().iter().map(Device::as_raw).collect::<Vec<_>>(),
        );
        let (count, devices) = counted_list(CALL, &devices)?;
        // SAFETY: the devices are the context's, and the names end with a NUL.
        let create = |status| unsafe {
            context.cl().clCreateProgramWithBuiltInKernels(
                context.as_raw(),
                count,
                devices,
                names.as_ptr(),
                status,
            )
        };
        let program = Self::without_source(context, create_handle(CALL, context, create)?);
        // The specification asks for no build, and most drivers refuse one; but PoCL makes no kernel without it.
        Ok(program.clone().build("").unwrap_or(program))
    }

    /// Adopts a handle, and takes a reference of its own.
    ///
    /// # Safety
    /// `raw` must be a live program of `context`, and must not be built again.
    pub unsafe fn from_raw(context: &Context, raw: cl_program) -> Result<Self> {
        // SAFETY: the caller's promise.
        Ok(Self::without_source(context, unsafe { Handle::retain(context.cl(), raw) }?))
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

    /// NVIDIA's linker aborts the process when it is given an executable.
    fn check_is_part(&self, call: &'static str) -> Result<()> {
        for device in self.context().devices() {
            let stage = self.build_info(device)?.binary_type()?;
            if ![ProgramBinaryType::COMPILED_OBJECT, ProgramBinaryType::LIBRARY].contains(&stage) {
                let rule =
                    format!("one is a {stage}, and not from `Program::compile` or a library");
                return Err(Error::invalid(call, ErrorCode::INVALID_OPERATION, "programs", rule));
            }
        }
        Ok(())
    }

    fn wrap(context: &Context, handle: Handle<cl_program>, lines: Lines) -> Self {
        Self(Arc::new(Inner { handle, context: context.clone(), lines }))
    }

    fn without_source(context: &Context, handle: Handle<cl_program>) -> Self {
        Self::wrap(context, handle, Lines::default())
    }

    fn unbuilt(context: &Context, (text, lines): (String, Lines)) -> Result<Self> {
        const CALL: &str = "clCreateProgramWithSource";
        let text = c_text(CALL, "source", &text)?;
        let strings: [*const c_char; 1] = [text.as_ptr()];
        // SAFETY: there is one string, which ends with a NUL.
        let create = |status| unsafe {
            context.cl().clCreateProgramWithSource(
                context.as_raw(),
                1,
                strings.as_ptr().cast_mut(),
                null(),
                status,
            )
        };
        Ok(Self::wrap(context, create_handle(CALL, context, create)?, lines))
    }

    fn build(self, options: &str) -> Result<Self> {
        const CALL: &str = "clBuildProgram";
        let (cl, options) = (self.context().cl(), c_text(CALL, "options", options.trim())?);
        // SAFETY: the options end with a NUL, and with no callback the call blocks.
        self.finish(CALL, |raw| unsafe {
            cl.clBuildProgram(raw, 0, null(), options.as_ptr(), None, null_mut())
        })
    }

    /// Runs a step of the build, and gathers the logs if it fails.
    fn finish(self, call: &'static str, step: impl FnOnce(cl_program) -> i32) -> Result<Self> {
        let Err(code) = ErrorCode::check(step(self.as_raw())) else { return Ok(self) };
        if code == ErrorCode::COMPILER_NOT_AVAILABLE && self.context().platform().is_embedded() {
            return Err(failure(call, code, no_compiler()));
        }
        let logs = self
            .context()
            .devices()
            .iter()
            .filter_map(|device| self.build_info(device).and_then(|info| info.log()).ok());
        let mut logs: Vec<_> =
            logs.map(|log| log.trim().to_owned()).filter(|log| !log.is_empty()).collect();
        logs.dedup();
        Err(failure(call, code, logs.join("\n")))
    }
}

/// `create` is one of the context's calls that make a program.
fn create_handle(
    call: &'static str,
    context: &Context,
    create: impl Fn(*mut i32) -> cl_program,
) -> Result<Handle<cl_program>> {
    let raw = context.attempt(call, 0, || returned(&create))?;
    // SAFETY: it is new.
    Ok(unsafe { Handle::own(context.cl(), raw) })
}

/// Says why the program is on the embedded driver, and what to do.
fn no_compiler() -> String {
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

fn failure(call: &'static str, code: ErrorCode, log: String) -> Error {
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
