//! Kernels, and what the driver says of them.

use std::fmt;
use std::sync::{Arc, Mutex};

use super::binding::Bindings;
use super::build::c_text;
use super::parameter::Parameter;
use crate::api::{ErrorCode, GetKernelInfo, GetProgramInfo};
use crate::handle::{Handle, info_source, returned, same_if_same_handle};
use crate::memory::usage::Access;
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
    pub(super) parameters: Vec<Parameter>,
    /// Held from the first argument that is set until the launch is enqueued.
    pub bindings: Mutex<Bindings>,
    context: Context,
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
        let raw = context.attempt(CALL, 0, create).map_err(|error| {
            match (error.code(), self.kernel_names()) {
                (code @ ErrorCode::INVALID_KERNEL_NAME, Ok(names)) => {
                    let reason = match names.replace(';', ", ") {
                        names if names.is_empty() => {
                            format!("there is no `{name}`, nor any function marked `kernel`")
                        }
                        names => format!("there is no `{name}` among: {names}"),
                    };
                    Error::new(ErrorKind::NotFound, CALL, code).about("name").because(reason)
                }
                _ => error,
            }
        })?;
        // SAFETY: it is new.
        Kernel::wrap(context, unsafe { Handle::own(context.cl(), raw) })
    }
}

impl Kernel {
    /// Adopts a handle, and takes a reference of its own.
    ///
    /// # Safety
    /// `raw` must be a live kernel of `context`, whose arguments nothing else sets during a launch.
    pub unsafe fn from_raw(context: &Context, raw: cl_kernel) -> Result<Self> {
        // SAFETY: the caller's promise.
        Self::wrap(context, unsafe { Handle::retain(context.cl(), raw) }?)
    }

    fn wrap(context: &Context, handle: Handle<cl_kernel>) -> Result<Self> {
        let (name, count) = (handle.function_name()?, handle.num_args()?);
        let mut parameters: Vec<_> = (0..count)
            .map(|index| Parameter::new(&name, index, ParameterInfo { kernel: &handle, index }))
            .collect();
        // The embedded driver describes no parameter, but each of its kernels writes only the last.
        if context.platform().is_embedded() {
            parameters.iter_mut().rev().skip(1).for_each(|input| input.access = Access::Read);
        }
        let bindings = Mutex::new(Bindings::new(count as usize));
        Ok(Self(Arc::new(Inner { handle, parameters, bindings, context: context.clone() })))
    }

    /// The handle, which lives as long as this value. A launch overwrites the arguments that are set through it.
    #[inline]
    pub fn as_raw(&self) -> cl_kernel {
        self.0.handle.raw
    }

    /// The context that the kernel belongs to.
    #[inline]
    pub fn context(&self) -> &Context {
        &self.0.context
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
            .map(|()| WorkGroupInfo { kernel: self, device })
    }
}

/// One parameter of a kernel. Its getters are those of [`GetKernelArgInfo`](crate::api::GetKernelArgInfo).
#[derive(Clone, Copy)]
pub struct ParameterInfo<'a> {
    kernel: &'a Handle<cl_kernel>,
    index: u32,
}

/// A kernel on one device. Its getters are those of [`GetKernelWorkGroupInfo`](crate::api::GetKernelWorkGroupInfo).
#[derive(Clone, Copy, Debug)]
pub struct WorkGroupInfo<'a> {
    kernel: &'a Kernel,
    device: &'a Device,
}

info_source!([] Handle<cl_kernel>, KernelInfo, clGetKernelInfo, |handle| handle.cl, handle.raw);
info_source!([] Kernel, KernelInfo, clGetKernelInfo, |kernel| kernel.0.handle.cl, kernel.as_raw());
info_source!([] ParameterInfo<'_>, KernelArgInfo, clGetKernelArgInfo, |it| it.kernel.cl, it.kernel.raw, it.index);
info_source!([] WorkGroupInfo<'_>, KernelWorkGroupInfo, clGetKernelWorkGroupInfo, |it| it.kernel.0.handle.cl, it.kernel.as_raw(), it.device.as_raw());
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

impl fmt::Debug for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Kernel")
            .field("name", &self.function_name().unwrap_or_default())
            .field("parameters", &self.parameters())
            .finish()
    }
}
