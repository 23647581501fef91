//! Launching kernels.

use super::enqueue::{Common, Mode};
use super::work_size::WorkSize;
use crate::api::{ErrorCode, GetDeviceInfo, GetKernelWorkGroupInfo};
use crate::handle::lock;
use crate::program::argument::Bound;
use crate::{Argument, Arguments, Error, Event, Kernel, Queue, Result};

pub(super) const CALL: &str = "clEnqueueNDRangeKernel";

impl Queue {
    /// Runs a kernel with all of its [`Arguments`], which are checked for count and size, and for type if the driver
    /// describes them.
    ///
    /// # Safety
    /// The kernel must have no undefined behaviour for this size and these arguments: it stays inside its memory, has
    /// no data race, writes nothing that it declares `const`, and stores no uninitialised value. Where the driver does
    /// not describe a parameter, or its type is a struct or a typedef, the argument must be of its kind and size.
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
        // SAFETY: the caller's promise.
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
        // SAFETY: the caller's promise.
        arguments
            .with_list(|list| unsafe { self.launch_as(Mode::Start, kernel, &size.into(), list) })
            .map(Mode::event)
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
        // SAFETY: the caller's promise.
        arguments
            .with_list(|list| unsafe { self.launch_as(Mode::Submit, kernel, &size.into(), list) })
            .map(drop)
    }

    /// # Safety
    /// As for `launch`.
    unsafe fn launch_as(
        &self,
        mode: Mode,
        kernel: &Kernel,
        size: &WorkSize,
        arguments: &[&dyn Argument],
    ) -> Result<Option<Event>> {
        self.context().check_owns(CALL, "kernel", kernel.context())?;
        size.check()?;
        let mut bindings = lock(&kernel.0.bindings);
        // SAFETY: the lock is held until the enqueue has taken the arguments, and the caller vouches for their kinds.
        let (bytes, local_bytes) = unsafe { kernel.bind(&mut bindings, arguments) }?;
        if local_bytes > 0 {
            self.check_local_memory(local_bytes)?;
        }
        let (cl, (dimensions, [offset, global, local])) = (self.cl(), size.as_raw());
        // SAFETY: each size has three sides, every argument is set and alive, and the caller vouches for the kernel.
        let launched = self.enqueue(
            CALL,
            mode,
            kernel.uses(arguments),
            bytes,
            |Common { count, list, event, .. }| unsafe {
                cl.clEnqueueNDRangeKernel(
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
            },
        );
        drop(bindings);
        for argument in arguments {
            // PoCL 3.1 takes no reference to a sampler, and reads it when the kernel starts.
            if let Bound::Sampler(sampler) = argument.bound() {
                self.keep_until_done(sampler.clone());
            }
        }
        self.keep_while_gated(|| kernel.clone());
        launched.map_err(|error| match error.code() {
            ErrorCode::INVALID_WORK_GROUP_SIZE | ErrorCode::INVALID_WORK_ITEM_SIZE => {
                error.about("size").or_because(self.group_rule(kernel, size).unwrap_or_default())
            }
            _ => error,
        })
    }

    /// PoCL aborts the process if there is too little.
    fn check_local_memory(&self, needed: usize) -> Result<()> {
        let most = self.device().local_mem_size()?;
        if needed as u64 <= most {
            return Ok(());
        }
        let rule = format!("their local memory has {needed} bytes, and the device's has {most}");
        Err(Error::invalid(CALL, ErrorCode::OUT_OF_RESOURCES, "arguments", rule))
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
