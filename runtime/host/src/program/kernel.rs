//! Kernels, and setting their arguments.

use std::ffi::c_void;
use std::fmt;
use std::ptr::null;
use std::sync::{Arc, Mutex};

use super::argument::Bound;
use super::build::c_text;
use super::parameter::{Parameter, Signature};
use crate::api::{ErrorCode, GetKernelInfo, GetProgramInfo};
use crate::command::enqueue::Use;
use crate::error::check;
use crate::handle::{Handle, info_source, returned, same_if_same_handle};
use crate::memory::Object;
use crate::memory::usage::Access;
use crate::sys::{self, cl_kernel};
use crate::{Argument, Context, Device, Error, Program, Result};

const SET: &str = "clSetKernelArg";

/// A kernel function. It keeps no arguments between launches, so threads can share it.
///
/// Its getters are those of [`GetKernelInfo`].
#[doc(alias = "cl_kernel")]
#[derive(Clone)]
pub struct Kernel(pub(crate) Arc<Inner>);

pub(crate) struct Inner {
    handle: Handle<cl_kernel>,
    parameters: Vec<Parameter>,
    /// Held from the first argument that is set until the launch is enqueued.
    pub bindings: Mutex<Bindings>,
    context: Context,
}

pub(crate) struct Bindings {
    /// What each parameter was last found to take.
    accepted: Vec<Option<Signature>>,
    /// The driver remembers these addresses until it is given others, so they must not be freed.
    indirect: Vec<Object>,
}

impl Program {
    /// The kernel of this name. An error lists those that there are.
    #[doc(alias = "clCreateKernel")]
    pub fn kernel(&self, name: &str) -> Result<Kernel> {
        const CALL: &str = "clCreateKernel";
        let (context, c_name) = (self.context(), c_text(CALL, "name", name)?);
        // SAFETY: the program is alive, and the name ends with a NUL.
        let create = || {
            returned(|status| unsafe {
                context.cl().clCreateKernel(self.as_raw(), c_name.as_ptr(), status)
            })
        };
        let raw = context.attempt(CALL, 0, create).map_err(|error| {
            match (error.code(), self.kernel_names()) {
                (ErrorCode::INVALID_KERNEL_NAME, Ok(names)) => error.about("name").because(
                    format_args!("there is no `{name}` among: {}", names.replace(';', ", ")),
                ),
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
        let (name, count) = (Bare(&handle).function_name()?, Bare(&handle).num_args()?);
        let parameters = (0..count)
            .map(|index| Parameter::new(&name, index, ParameterInfo { kernel: &handle, index }))
            .collect();
        let bindings =
            Mutex::new(Bindings { accepted: vec![None; count as usize], indirect: Vec::new() });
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

    /// The kernel's limits and needs on one device.
    #[doc(alias = "clGetKernelWorkGroupInfo")]
    pub fn work_group<'a>(&'a self, device: &'a Device) -> Result<WorkGroupInfo<'a>> {
        self.context()
            .check_has("clGetKernelWorkGroupInfo", device)
            .map(|()| WorkGroupInfo { kernel: self, device })
    }

    /// Checks and sets every argument. Returns the size of their memory.
    ///
    /// # Safety
    /// `bindings` is this kernel's, and an argument is of its parameter's kind where the driver does not describe that.
    #[inline]
    pub(crate) unsafe fn bind(
        &self,
        bindings: &mut Bindings,
        arguments: &[&dyn Argument],
    ) -> Result<usize> {
        let (cl, raw, parameters) = (self.0.handle.cl, self.as_raw(), &self.0.parameters);
        let is_indirect = |argument: &&dyn Argument| matches!(argument.bound(), Bound::Indirect(_));
        let Some((direct, indirect)) = arguments
            .split_at_checked(parameters.len())
            .filter(|(_, rest)| rest.iter().all(is_indirect))
        else {
            return Err(self
                .wrong_count(arguments.iter().filter(|argument| !is_indirect(argument)).count()));
        };
        let mut bytes = 0usize;
        for (index, ((argument, parameter), accepted)) in
            (0..).zip(direct.iter().zip(parameters).zip(&mut bindings.accepted))
        {
            let (argument, label) = (argument.bound(), &parameter.label);
            let signature = Some(Signature::of(argument));
            if *accepted != signature {
                parameter
                    .check(argument)
                    .map_err(|(code, rule)| Error::invalid(SET, code, label, rule))?;
                *accepted = signature;
            }
            // SAFETY: each value has the size that is passed, handles are of this context, and the lock is held.
            let status = unsafe {
                match argument {
                    Bound::Value(value, _) => {
                        cl.clSetKernelArg(raw, index, value.len(), value.as_ptr().cast())
                    }
                    Bound::Local(Some(size @ 1..), _) => {
                        cl.clSetKernelArg(raw, index, size, null())
                    }
                    Bound::Local(..) => {
                        return Err(Error::invalid(
                            SET,
                            ErrorCode::INVALID_ARG_SIZE,
                            label,
                            "its size is zero or overflows",
                        ));
                    }
                    Bound::Pointer(object, _) | Bound::Image(object, _) => {
                        self.context().check_owns(SET, label, object.context())?;
                        bytes = bytes.saturating_add(object.bytes);
                        match object.address() {
                            Some(address) => {
                                cl.clSetKernelArgSVMPointer(raw, index, address.cast())
                            }
                            None => cl.clSetKernelArg(
                                raw,
                                index,
                                size_of::<sys::cl_mem>(),
                                std::ptr::from_ref(&object.raw()).cast(),
                            ),
                        }
                    }
                    Bound::Sampler(sampler) => {
                        self.context().check_owns(SET, label, sampler.context())?;
                        cl.clSetKernelArg(
                            raw,
                            index,
                            size_of::<sys::cl_sampler>(),
                            std::ptr::from_ref(&sampler.as_raw()).cast(),
                        )
                    }
                    Bound::Indirect(_) => {
                        return Err(Error::invalid(
                            SET,
                            ErrorCode::INVALID_ARG_VALUE,
                            label,
                            "`Indirect` memory goes last",
                        ));
                    }
                }
            };
            check(SET, status).map_err(|error| error.about(label))?;
        }
        if !indirect.is_empty() {
            self.bind_indirect(bindings, indirect)?;
        }
        Ok(bytes)
    }

    fn bind_indirect(&self, bindings: &mut Bindings, arguments: &[&dyn Argument]) -> Result<()> {
        const CALL: &str = "clSetKernelExecInfo";
        let objects: Vec<_> =
            arguments.iter().filter_map(|argument| memory_of(argument.bound())).cloned().collect();
        objects
            .iter()
            .try_for_each(|object| self.context().check_owns(CALL, "Indirect", object.context()))?;
        let addresses: Vec<*mut c_void> =
            objects.iter().filter_map(Object::address).map(<*mut u8>::cast).collect();
        // SAFETY: a context that has shared virtual memory has the call, the size is the list's, and the lock is held.
        check(CALL, unsafe {
            let (size, list) = (size_of_val(&addresses[..]), addresses.as_ptr().cast());
            self.0.handle.cl.clSetKernelExecInfo(
                self.as_raw(),
                sys::CL_KERNEL_EXEC_INFO_SVM_PTRS,
                size,
                list,
            )
        })?;
        bindings.indirect = objects;
        Ok(())
    }

    /// The memory among arguments that have been bound.
    #[inline]
    pub(crate) fn uses<'a>(
        &'a self,
        arguments: &'a [&dyn Argument],
    ) -> impl Iterator<Item = Use<'a>> + Clone {
        arguments.iter().enumerate().filter_map(|(index, argument)| {
            let object = memory_of(argument.bound())?;
            Some(
                self.0.parameters.get(index).map_or(("Indirect", object, Access::Write), |it| {
                    (&it.label, object, it.access)
                }),
            )
        })
    }

    #[cold]
    fn wrong_count(&self, given: usize) -> Error {
        let rule = format!(
            "`{}` takes {}, and was given {given}",
            self.function_name().unwrap_or_default(),
            self.0.parameters.len()
        );
        Error::invalid(SET, ErrorCode::INVALID_KERNEL_ARGS, "arguments", rule)
    }
}

#[inline]
fn memory_of(argument: Bound<'_>) -> Option<&Object> {
    match argument {
        Bound::Pointer(object, _) | Bound::Image(object, _) | Bound::Indirect(object) => {
            Some(object)
        }
        _ => None,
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

/// A kernel whose parameters are not known yet.
struct Bare<'a>(&'a Handle<cl_kernel>);

info_source!([] Bare<'_>, KernelInfo, clGetKernelInfo, |bare| bare.0.cl, bare.0.raw);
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
        let parameters: Vec<_> = (0..).map_while(|index| self.parameter(index).ok()).collect();
        f.debug_struct("Kernel")
            .field("name", &self.function_name().unwrap_or_default())
            .field("parameters", &parameters)
            .finish()
    }
}
