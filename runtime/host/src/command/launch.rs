//! Launching kernels.

use std::sync::MutexGuard;

use super::enqueue::{Common, Mode};
use super::work_size::WorkSize;
use crate::api::{ErrorCode, GetDeviceInfo, GetKernelWorkGroupInfo};
use crate::handle::lock;
use crate::program::argument::Bound;
use crate::program::binding::{Bindings, Constness};
use crate::program::kernel::Needs;
use crate::{Argument, Arguments, Error, Event, Kernel, Queue, Result};

pub(super) const CALL: &str = "clEnqueueNDRangeKernel";

/// A kernel whose arguments are set, and stay so until this is dropped.
pub(super) struct Prepared<'a> {
    _bindings: MutexGuard<'a, Bindings>,
    /// With the group size that the kernel requires, if the caller gave none.
    pub size: WorkSize,
    /// The size of the arguments' global memory.
    pub bytes: usize,
}

impl Queue {
    /// Runs a kernel with all of its [`Arguments`], which are checked for count, and for type and size
    /// if the driver describes them. With no work-item, it only checks and waits.
    ///
    /// # Safety
    /// The kernel must have no undefined behaviour for this size and these arguments: it stays inside
    /// its memory, has no data race, writes nothing that it declares `const`, and stores no
    /// uninitialised value. Where the driver does not describe a parameter, or its type is a struct or
    /// a typedef in a program that has no source, the argument must be of its kind and size.
    ///
    /// ```compile_fail,E0133
    /// # use clspec::prelude::*;
    /// # fn run(queue: &Queue, kernel: &Kernel) {
    /// queue.launch(kernel, 1, ());
    /// # }
    /// ```
    #[doc(alias = "clEnqueueNDRangeKernel", alias = "clSetKernelArg")]
    pub unsafe fn launch(
        &self,
        kernel: &Kernel,
        size: impl Into<WorkSize>,
        arguments: impl Arguments,
    ) -> Result<()> {
        // Waiting here, and not in `enqueue`, leaves the kernel free for other threads.
        // SAFETY: `start_launch` asks for the same promise as this function.
        unsafe { self.start_launch(kernel, size, arguments) }?
            .wait()
            .map_err(|error| error.during(CALL))
    }

    /// Starts a [`launch`](Self::launch).
    ///
    /// # Safety
    /// As for `launch`.
    pub unsafe fn start_launch(
        &self,
        kernel: &Kernel,
        size: impl Into<WorkSize>,
        arguments: impl Arguments,
    ) -> Result<Event> {
        // SAFETY: the caller vouches for the kernel, which includes that it keeps to `const`.
        let launched = arguments.with_list(|list| unsafe {
            self.launch_as(Mode::Start, kernel, size.into(), list, Constness::Promised)
        });
        launched.map(Mode::event)
    }

    /// Enqueues a [`launch`](Self::launch) with no event.
    ///
    /// # Safety
    /// As for `launch`.
    pub unsafe fn submit_launch(
        &self,
        kernel: &Kernel,
        size: impl Into<WorkSize>,
        arguments: impl Arguments,
    ) -> Result<()> {
        // SAFETY: the caller vouches for the kernel, which includes that it keeps to `const`.
        let launched = arguments.with_list(|list| unsafe {
            self.launch_as(Mode::Submit, kernel, size.into(), list, Constness::Promised)
        });
        launched.map(drop)
    }

    /// Checks a launch and sets its arguments.
    ///
    /// # Safety
    /// An argument is of its parameter's kind where that cannot be checked.
    #[inline]
    pub(super) unsafe fn prepare_launch<'a>(
        &self,
        kernel: &'a Kernel,
        size: WorkSize,
        arguments: &[&dyn Argument],
    ) -> Result<Prepared<'a>> {
        self.context().check_owns(CALL, "kernel", kernel.context())?;
        size.check()?;
        let mut bindings = lock(&kernel.0.bindings);
        // SAFETY: the bindings are the kernel's own, and the caller vouches for the arguments' kinds.
        let footprint = unsafe { kernel.bind(&mut bindings, arguments) }?;
        let needs = kernel.needs(self.device());
        if needs.local_bytes.saturating_add(footprint.local as u64) > needs.device_local_bytes {
            // What was set before the kernel was adopted is in that sum, and has now been replaced.
            check_local_memory(kernel.ask_needs(self.device()), footprint.local as u64)?;
        }
        Ok(Prepared {
            _bindings: bindings,
            size: size.or_local(needs.group),
            bytes: footprint.global,
        })
    }

    /// # Safety
    /// As for `launch`, less the promise about `const` unless `constness` makes it.
    pub(super) unsafe fn launch_as(
        &self,
        mode: Mode,
        kernel: &Kernel,
        size: WorkSize,
        arguments: &[&dyn Argument],
        constness: Constness,
    ) -> Result<Option<Event>> {
        // SAFETY: the caller vouches for the arguments' kinds.
        let prepared = unsafe { self.prepare_launch(kernel, size, arguments) }?;
        let size = prepared.size;
        if size.is_empty() {
            // Drivers before OpenCL 2.1 refuse an empty launch.
            drop(prepared);
            return self.enqueue_nothing(CALL, mode, []);
        }
        let (dimensions, [offset, global, local]) = size.as_raw();
        // SAFETY: each size has three sides, every argument is set and alive, and the caller vouches
        // for the kernel.
        let launch = |Common { count, list, event, .. }| unsafe {
            self.cl().clEnqueueNDRangeKernel(
                self.as_raw(),
                kernel.as_raw(),
                dimensions,
                offset,
                global,
                local,
                count,
                list,
                event,
            )
        };
        let uses = kernel.uses(arguments, constness);
        let launched = self.enqueue(CALL, mode, uses, prepared.bytes, launch);
        drop(prepared);
        for argument in arguments {
            // PoCL 3.1 takes no reference to a sampler, and reads it when the kernel starts.
            if let Bound::Sampler(sampler) = argument.bound() {
                self.keep_until_done(sampler.clone());
            }
        }
        self.keep_while_gated(|| kernel.clone());
        launched.map_err(|error| self.explain_group_size(error, kernel, &size))
    }

    /// Adds the rule to an error about the size of a work-group.
    pub(super) fn explain_group_size(
        &self,
        error: Error,
        kernel: &Kernel,
        size: &WorkSize,
    ) -> Error {
        match error.code() {
            ErrorCode::INVALID_WORK_GROUP_SIZE | ErrorCode::INVALID_WORK_ITEM_SIZE => {
                error.about("size").or_because(self.group_rule(kernel, size).unwrap_or_default())
            }
            _ => error,
        }
    }

    #[cold]
    fn group_rule(&self, kernel: &Kernel, size: &WorkSize) -> Result<String> {
        let limits = kernel.work_group(self.device())?;
        let (items, sides) = (limits.size()?, self.device().max_work_item_sizes()?);
        let allowed = match limits.compile_work_group_size()? {
            [0, 0, 0] => format!("have at most {items} items and sides of {sides:?}"),
            required => format!("be {required:?}, as the kernel requires"),
        };
        Ok(format!("it is {size}, and a group must divide the global size and {allowed}"))
    }
}

/// PoCL aborts the process if there is too little. `needs` was asked with the arguments set.
#[cold]
fn check_local_memory(needs: Needs, in_arguments: u64) -> Result<()> {
    let (needed, most) = (needs.local_bytes.max(in_arguments), needs.device_local_bytes);
    if needed <= most {
        return Ok(());
    }
    let argument = if in_arguments > 0 { "arguments" } else { "kernel" };
    let rule = format!(
        "it needs {needed} bytes of local memory, {in_arguments} of them for arguments, and the \
         device has {most}"
    );
    Err(Error::invalid(CALL, ErrorCode::OUT_OF_RESOURCES, argument, rule))
}
