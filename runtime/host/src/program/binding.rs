//! Setting a kernel's arguments.

use std::ffi::c_void;
use std::ptr::null;

use super::argument::Bound;
use super::parameter::Signature;
use crate::api::{ErrorCode, GetKernelInfo};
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

impl Kernel {
    /// Checks and sets every argument. Returns the bytes of their global and of their local memory.
    ///
    /// # Safety
    /// `bindings` is this kernel's, and an argument is of its parameter's kind where the driver does not describe that.
    #[inline]
    pub(crate) unsafe fn bind(
        &self,
        bindings: &mut Bindings,
        arguments: &[&dyn Argument],
    ) -> Result<(usize, usize)> {
        let (cl, raw, parameters) = (self.context().cl(), self.as_raw(), &self.0.parameters);
        let is_indirect = |argument: &&dyn Argument| matches!(argument.bound(), Bound::Indirect(_));
        let Some((direct, indirect)) = arguments
            .split_at_checked(parameters.len())
            .filter(|(_, rest)| rest.iter().all(is_indirect))
        else {
            return Err(self
                .wrong_count(arguments.iter().filter(|argument| !is_indirect(argument)).count()));
        };
        let (mut bytes, mut local_bytes) = (0usize, 0usize);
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
                        local_bytes = local_bytes.saturating_add(size);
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
        Ok((bytes, local_bytes))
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
        let parameters = self.parameters();
        let rule = format!(
            "`{}` takes {}, and was given {given}: {parameters:?}",
            self.function_name().unwrap_or_default(),
            parameters.len()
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
