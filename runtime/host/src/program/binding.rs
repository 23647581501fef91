//! Setting a kernel's arguments.

use std::ffi::c_void;
use std::ptr::{from_ref, null, null_mut};

use super::argument::Bound;
use super::parameter::{Parameter, Signature};
use super::quirks::crashes_on_sampler_typedef;
use crate::api::ErrorCode;
use crate::command::enqueue::Use;
use crate::error::check;
use crate::memory::object::Object;
use crate::memory::usage::Access;
use crate::{Argument, Error, Kernel, Result, sys};

const SET: &str = "clSetKernelArg";

pub(crate) struct Bindings {
    /// What each parameter was last found to take.
    accepted: Vec<Option<Signature>>,
    /// The driver remembers these addresses until it is given others, so they must not be freed.
    indirect: Vec<Object>,
}

impl Bindings {
    pub fn new(parameters: usize) -> Self {
        Self { accepted: vec![None; parameters], indirect: Vec::new() }
    }
}

/// The bytes of memory that a launch's arguments have.
#[derive(Default)]
pub(crate) struct Footprint {
    pub global: usize,
    pub local: usize,
}

/// Whether a kernel can be relied on not to write through a pointer to `const`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Constness {
    /// The caller of an `unsafe` launch has promised it.
    Promised,
    #[cfg(feature = "embedded")]
    MayBeCastAway,
}

impl Kernel {
    /// Checks and sets every argument.
    ///
    /// # Safety
    /// `bindings` is this kernel's, and an argument is of its parameter's kind where that cannot be
    /// checked.
    #[inline]
    pub(crate) unsafe fn bind(
        &self,
        bindings: &mut Bindings,
        arguments: &[&dyn Argument],
    ) -> Result<Footprint> {
        let parameters = &self.0.parameters;
        let (direct, indirect) = match arguments.split_at_checked(parameters.len()) {
            Some((direct, rest)) if rest.iter().all(is_indirect) => (direct, rest),
            _ => return Err(self.wrong_count(arguments)),
        };
        let mut footprint = Footprint::default();
        for (index, (argument, parameter)) in direct.iter().zip(parameters).enumerate() {
            let argument = argument.bound();
            let signature = Some(Signature::of(argument));
            if bindings.accepted[index] != signature {
                self.check_argument(parameter, argument)?;
                // SAFETY: `bindings` is borrowed from this kernel's lock.
                unsafe { self.check_is_no_forged_sampler(index as u32, parameter, argument) }?;
                bindings.accepted[index] = signature;
            }
            // SAFETY: `bindings` is borrowed from this kernel's lock, and the argument has been checked
            // as far as the caller does not vouch for it.
            unsafe { self.set_argument(index as u32, &parameter.label, argument, &mut footprint) }?;
        }
        if !indirect.is_empty() {
            self.bind_indirect(bindings, indirect)?;
        }
        Ok(footprint)
    }

    /// Refuses a kernel that has a parameter for which bytes could be mistaken for a handle.
    #[cfg(feature = "embedded")]
    pub(crate) fn check_kinds_are_known(&self) -> Result<()> {
        use super::declaration::Takes;
        match self.0.parameters.iter().find(|it| matches!(it.takes, Takes::Unknown)) {
            Some(parameter) => {
                let reason = "the driver does not describe it, so no argument can be checked";
                Err(Error::unsupported(SET, reason).about(&parameter.label))
            }
            None => Ok(()),
        }
    }

    #[cold]
    fn check_argument(&self, parameter: &Parameter, argument: Bound<'_>) -> Result<()> {
        let name = parameter.type_name().filter(|_| parameter.needs_meaning_for(argument));
        parameter
            .check(argument, name.and_then(|name| self.meaning(name)))
            .map_err(|(code, rule)| Error::invalid(SET, code, &parameter.label, rule))?;
        let is_named_sampler = name.is_some() && matches!(argument, Bound::Sampler(_));
        if is_named_sampler && crashes_on_sampler_typedef(self.context().platform()) {
            let reason = "PoCL 3 crashes unless the parameter's type is written `sampler_t`";
            return Err(Error::unsupported(SET, reason).about(&parameter.label));
        }
        Ok(())
    }

    /// On the embedded driver, refuses bytes that would be taken for a sampler's handle.
    ///
    /// A launch there is safe, so this cannot rest on a type's name, which the source chooses.
    ///
    /// # Safety
    /// The kernel's lock is held.
    #[cold]
    unsafe fn check_is_no_forged_sampler(
        &self,
        index: u32,
        parameter: &Parameter,
        argument: Bound<'_>,
    ) -> Result<()> {
        let zeros: sys::cl_sampler = null_mut();
        let size = size_of_val(&zeros);
        let could_be_handle = matches!(argument, Bound::Value(bytes, _) if bytes.len() == size);
        if !could_be_handle || !self.context().platform().is_embedded() {
            return Ok(());
        }
        // SAFETY: the value has `size` bytes, and the driver refuses a null sampler without reading it.
        let status = unsafe {
            self.context().cl().clSetKernelArg(self.as_raw(), index, size, from_ref(&zeros).cast())
        };
        check(SET, status).map_err(|error| error.about(&parameter.label))
    }

    /// # Safety
    /// The kernel's lock is held, and the argument is of the kind that the parameter takes.
    #[inline]
    unsafe fn set_argument(
        &self,
        index: u32,
        label: &str,
        argument: Bound<'_>,
        footprint: &mut Footprint,
    ) -> Result<()> {
        let (context, raw) = (self.context(), self.as_raw());
        let refuse = |code, rule| Err(Error::invalid(SET, code, label, rule));
        let (memory, sampler): (sys::cl_mem, sys::cl_sampler);
        let (size, value): (usize, *const c_void) = match argument {
            Bound::Value(bytes, _) => (bytes.len(), bytes.as_ptr().cast()),
            Bound::Local(Some(size @ 1..), _) => {
                footprint.local = footprint.local.saturating_add(size);
                (size, null())
            }
            Bound::Local(..) => {
                return refuse(ErrorCode::INVALID_ARG_SIZE, "its size is zero or overflows");
            }
            Bound::Pointer(object, _) | Bound::Image(object, _) => {
                context.check_owns(SET, label, object.context())?;
                footprint.global = footprint.global.saturating_add(object.bytes);
                if let Some(address) = object.address() {
                    // SAFETY: the address is shared virtual memory of this context, so the driver has
                    // the call.
                    let status = unsafe {
                        context.cl().clSetKernelArgSVMPointer(raw, index, address.cast())
                    };
                    return check(SET, status).map_err(|error| error.about(label));
                }
                memory = object.raw();
                (size_of_val(&memory), from_ref(&memory).cast())
            }
            Bound::Null => {
                memory = null_mut();
                (size_of_val(&memory), from_ref(&memory).cast())
            }
            Bound::Sampler(given) => {
                context.check_owns(SET, label, given.context())?;
                sampler = given.as_raw();
                (size_of_val(&sampler), from_ref(&sampler).cast())
            }
            Bound::Indirect(_) => {
                return refuse(ErrorCode::INVALID_ARG_VALUE, "`Indirect` memory goes last");
            }
        };
        // SAFETY: `value` is null or has `size` bytes, and a handle in it is null or of this context.
        let status = unsafe { context.cl().clSetKernelArg(raw, index, size, value) };
        check(SET, status).map_err(|error| error.about(label))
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
            self.context().cl().clSetKernelExecInfo(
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
        constness: Constness,
    ) -> impl Iterator<Item = Use<'a>> + Clone {
        arguments.iter().enumerate().filter_map(move |(index, argument)| {
            let object = memory_of(argument.bound())?;
            let Some(parameter) = self.0.parameters.get(index) else {
                return Some(("Indirect", object, Access::Write));
            };
            let only_read =
                parameter.is_read_only || (parameter.is_const && constness == Constness::Promised);
            Some((
                &parameter.label[..],
                object,
                if only_read { Access::Read } else { Access::Write },
            ))
        })
    }

    #[cold]
    fn wrong_count(&self, arguments: &[&dyn Argument]) -> Error {
        let given = arguments.iter().filter(|argument| !is_indirect(argument)).count();
        let parameters = self.parameters();
        let rule = format!(
            "`{}` takes {}, and was given {given}: {parameters:?}",
            self.0.name,
            parameters.len()
        );
        Error::invalid(SET, ErrorCode::INVALID_KERNEL_ARGS, "arguments", rule)
    }
}

#[inline]
fn is_indirect(argument: &&dyn Argument) -> bool {
    matches!(argument.bound(), Bound::Indirect(_))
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
