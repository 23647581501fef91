//! Kernels, and what the driver says of them.

use std::fmt;
use std::sync::{Arc, Mutex, OnceLock};

use super::binding::Bindings;
use super::build::{Origin, c_text};
use super::declaration::{Declaration, TypeName};
use super::parameter::Parameter;
use super::quirks::{LONGEST_POCL_KERNEL_NAME, aborts_on_kernel_name};
use super::typedefs::{Meaning, Meanings};
use crate::api::{ErrorCode, GetDeviceInfo, GetKernelInfo, GetKernelWorkGroupInfo, GetProgramInfo};
use crate::handle::{Handle, info_source, returned, same_if_same_handle};
use crate::sys::cl_kernel;
use crate::{Context, Device, Error, ErrorKind, Program, Result};

/// A kernel function. It keeps no arguments between launches, so threads can share it.
///
/// Its getters are those of [`GetKernelInfo`].
#[doc(alias = "cl_kernel")]
#[derive(Clone)]
pub struct Kernel(pub(crate) Arc<Inner>);

pub(crate) struct Inner {
    handle: Handle<cl_kernel>,
    pub(super) name: String,
    pub(super) parameters: Vec<Parameter>,
    /// What the typedefs among the parameters mean. It costs a build, so it waits until it is needed.
    meanings: OnceLock<Meanings>,
    /// One for each of the context's devices.
    needs: Vec<Needs>,
    /// Held from the first argument that is set until the launch is enqueued.
    pub bindings: Mutex<Bindings>,
    program: Program,
}

/// What a launch has to know of a kernel on one device.
#[derive(Clone, Copy)]
pub(crate) struct Needs {
    /// The `reqd_work_group_size`, if there is one.
    pub group: Option<[usize; 3]>,
    /// The kernel's own `local` variables, and any `local` arguments that were set when it was adopted.
    pub local_bytes: u64,
    pub device_local_bytes: u64,
}

impl Needs {
    /// A driver need not answer for a built-in kernel. Then it is left to check the launch itself.
    fn ask(info: WorkGroupInfo<'_>) -> Self {
        Self {
            group: info.compile_work_group_size().ok().filter(|sides| !sides.contains(&0)),
            local_bytes: GetKernelWorkGroupInfo::local_mem_size(&info).unwrap_or(0),
            device_local_bytes: info.device.local_mem_size().unwrap_or(u64::MAX),
        }
    }
}

impl Program {
    /// The kernel of this name. An error lists those that there are.
    #[doc(alias = "clCreateKernel")]
    pub fn kernel(&self, name: &str) -> Result<Kernel> {
        const CALL: &str = "clCreateKernel";
        let (context, c_name) = (self.context(), c_text(CALL, "name", name)?);
        let create = || {
            // SAFETY: the program is alive, and the name ends with a NUL.
            returned(|status| unsafe {
                context.cl().clCreateKernel(self.as_raw(), c_name.as_ptr(), status)
            })
        };
        let raw = context.attempt(CALL, 0, create).map_err(|error| self.explain(error, name))?;
        // SAFETY: the call has just made the kernel, so its one reference is this function's.
        Kernel::wrap(self.clone(), unsafe { Handle::own(context.cl(), raw) })
    }

    /// Adds the names of the kernels to an error about `name`.
    fn explain(&self, error: Error, name: &str) -> Error {
        let (ErrorCode::INVALID_KERNEL_NAME, Ok(names)) = (error.code(), self.kernel_names())
        else {
            return error;
        };
        let reason = if names.is_empty() {
            format!("there is no `{name}`, nor any function marked `kernel`")
        } else {
            format!("there is no `{name}` among: {}", names.replace(';', ", "))
        };
        Error::new(ErrorKind::NotFound, error.call(), error.code()).about("name").because(reason)
    }
}

impl Kernel {
    /// Adopts a handle, and takes a reference of its own.
    ///
    /// # Safety
    /// `raw` must be a live kernel of `context`, whose arguments nothing else sets during a launch.
    pub unsafe fn from_raw(context: &Context, raw: cl_kernel) -> Result<Self> {
        // SAFETY: the caller says that it is a live kernel of this context's driver.
        let handle = unsafe { Handle::retain(context.cl(), raw) }?;
        // SAFETY: a kernel keeps its program alive, and a program that has kernels cannot be built again.
        let program = unsafe { Program::from_raw(context, handle.program()?) }?;
        Self::wrap(program, handle)
    }

    fn wrap(program: Program, handle: Handle<cl_kernel>) -> Result<Self> {
        let (name, count) = (handle.function_name()?, handle.num_args()?);
        if aborts_on_kernel_name(program.context().platform(), &name) {
            let reason = format!(
                "it has {} characters, and PoCL 3 aborts on more than {LONGEST_POCL_KERNEL_NAME}",
                name.len()
            );
            return Err(Error::unsupported("clCreateKernel", reason).about("name"));
        }
        let recorded = program.0.recorded.get(&name).map_or(&[][..], Vec::as_slice);
        let mut parameters = Vec::new();
        for index in 0..count {
            let declaration = match recorded.get(index as usize) {
                Some(recorded) => Some(recorded.clone()),
                None => Declaration::ask(ParameterInfo { kernel: &handle, index }).ok(),
            };
            parameters.push(Parameter::new(&name, index, declaration));
        }
        // Such a kernel is not OpenCL C, and may take a buffer as any of several types.
        if matches!(program.0.origin, Origin::BuiltIn) {
            parameters.iter_mut().for_each(Parameter::allow_any_element);
        }
        let devices = program.context().devices().iter();
        let needs = devices.map(|device| Needs::ask(WorkGroupInfo { kernel: &handle, device }));
        Ok(Self(Arc::new(Inner {
            needs: needs.collect(),
            bindings: Mutex::new(Bindings::new(parameters.len())),
            meanings: OnceLock::new(),
            handle,
            name,
            parameters,
            program,
        })))
    }

    /// Another object for the same function, which has arguments of its own.
    #[cfg(feature = "experimental")]
    pub(crate) fn duplicate(&self) -> Result<Self> {
        self.0.program.kernel(&self.0.name)
    }

    #[inline]
    pub(crate) fn needs(&self, device: &Device) -> Needs {
        match self.context().devices().iter().position(|known| known == device) {
            Some(index) => self.0.needs[index],
            // PoCL lists a sub-device's parent in its place, so an adopted context may lack it.
            None => self.ask_needs(device),
        }
    }

    /// As [`needs`](Self::needs), with the `local` arguments that are set now.
    pub(crate) fn ask_needs(&self, device: &Device) -> Needs {
        Needs::ask(WorkGroupInfo { kernel: &self.0.handle, device })
    }

    /// The typedefs and tags that the parameters' types are written with.
    pub(super) fn type_names(&self) -> Vec<TypeName> {
        let mut names: Vec<_> =
            self.0.parameters.iter().filter_map(Parameter::type_name).cloned().collect();
        names.sort();
        names.dedup();
        names
    }

    /// What one of the [`type_names`](Self::type_names) means, if the compiler can tell.
    pub(super) fn meaning(&self, name: &TypeName) -> Option<Meaning> {
        let ask = || self.0.program.meanings(&self.0.name, &self.type_names());
        self.0.meanings.get_or_init(ask).get(name).copied()
    }

    /// The handle, which lives as long as this value. A launch overwrites the arguments that are set through it.
    #[inline]
    pub fn as_raw(&self) -> cl_kernel {
        self.0.handle.raw
    }

    /// The context that the kernel belongs to.
    #[inline]
    pub fn context(&self) -> &Context {
        self.0.program.context()
    }

    /// What the driver says of one parameter.
    #[doc(alias = "clGetKernelArgInfo")]
    pub fn parameter(&self, index: u32) -> Result<ParameterInfo<'_>> {
        let count = self.0.parameters.len();
        if index as usize >= count {
            let rule = format!("it is {index}, and the kernel has {count} parameters");
            return Err(Error::invalid(
                "clGetKernelArgInfo",
                ErrorCode::INVALID_ARG_INDEX,
                "index",
                rule,
            ));
        }
        Ok(ParameterInfo { kernel: &self.0.handle, index })
    }

    pub(super) fn parameters(&self) -> Vec<ParameterInfo<'_>> {
        (0..).map_while(|index| self.parameter(index).ok()).collect()
    }

    /// The kernel's limits and needs on one device.
    #[doc(alias = "clGetKernelWorkGroupInfo")]
    pub fn work_group<'a>(&'a self, device: &'a Device) -> Result<WorkGroupInfo<'a>> {
        self.context()
            .check_has("clGetKernelWorkGroupInfo", device)
            .map(|()| WorkGroupInfo { kernel: &self.0.handle, device })
    }
}

/// One parameter of a kernel. Its getters are those of [`GetKernelArgInfo`](crate::api::GetKernelArgInfo).
#[derive(Clone, Copy)]
pub struct ParameterInfo<'a> {
    kernel: &'a Handle<cl_kernel>,
    index: u32,
}

/// A kernel on one device. Its getters are those of [`GetKernelWorkGroupInfo`].
#[derive(Clone, Copy)]
pub struct WorkGroupInfo<'a> {
    kernel: &'a Handle<cl_kernel>,
    device: &'a Device,
}

info_source!([] Handle<cl_kernel>, KernelInfo, clGetKernelInfo, |handle| handle.cl, handle.raw);
info_source!([] Kernel, KernelInfo, clGetKernelInfo, |kernel| kernel.0.handle.cl, kernel.as_raw());
info_source!([] ParameterInfo<'_>, KernelArgInfo, clGetKernelArgInfo, |it| it.kernel.cl, it.kernel.raw, it.index);
info_source!(
    [] WorkGroupInfo<'_>, KernelWorkGroupInfo, clGetKernelWorkGroupInfo,
    |info| info.kernel.cl, info.kernel.raw, info.device.as_raw()
);
same_if_same_handle!(Kernel);

impl fmt::Debug for ParameterInfo<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use crate::api::GetKernelArgInfo;
        match self.type_name().and_then(|type_name| Ok((type_name, self.name()?))) {
            Ok((type_name, name)) => write!(f, "{type_name} {name}"),
            Err(_) => write!(f, "parameter {}", self.index),
        }
    }
}

impl fmt::Debug for WorkGroupInfo<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WorkGroupInfo")
            .field("kernel", &self.kernel.function_name().unwrap_or_default())
            .field("device", self.device)
            .finish()
    }
}

impl fmt::Debug for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Kernel")
            .field("name", &self.function_name().unwrap_or_default())
            .field("parameters", &self.parameters())
            .finish()
    }
}
