//! Launching kernels.

use std::ptr::null;

use super::enqueue::{Common, Mode};
use crate::api::ErrorCode;
use crate::handle::lock;
use crate::program::argument::Bound;
use crate::sync::lent::Lent;
use crate::{Argument, Arguments, Error, Event, Kernel, Queue, Result};

const CALL: &str = "clEnqueueNDRangeKernel";

/// The work-items of a launch. A `usize`, or an array of one to three, is a global size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkSize {
    global: Sides,
    local: Option<Sides>,
    offset: Option<Sides>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sides {
    dimensions: usize,
    sides: [usize; 3],
}

impl Sides {
    #[inline]
    fn new<const N: usize>(given: [usize; N]) -> Self {
        const { assert!(N >= 1 && N <= 3, "a launch has one to three dimensions") };
        let mut sides = [0; 3];
        sides[..N].copy_from_slice(&given);
        Self { dimensions: N, sides }
    }

    #[inline]
    fn used(&self) -> &[usize] {
        &self.sides[..self.dimensions]
    }
}

impl WorkSize {
    /// This many work-items, in groups that the driver chooses.
    #[inline]
    pub fn new<const N: usize>(global: [usize; N]) -> Self {
        Self { global: Sides::new(global), local: None, offset: None }
    }

    /// Sets the size of a work-group.
    #[must_use]
    pub fn local<const N: usize>(self, local: [usize; N]) -> Self {
        Self { local: Some(Sides::new(local)), ..self }
    }

    /// Sets the global ID of the first work-item.
    #[must_use]
    pub fn offset<const N: usize>(self, offset: [usize; N]) -> Self {
        Self { offset: Some(Sides::new(offset)), ..self }
    }

    #[inline]
    fn check(&self) -> Result<()> {
        let refuse = |code, rule: &str| Err(Error::invalid(CALL, code, "size", rule));
        let Self { global, local, offset } = self;
        if local.iter().chain(offset).any(|other| other.dimensions != global.dimensions) {
            return refuse(
                ErrorCode::INVALID_WORK_DIMENSION,
                "its parts have different numbers of dimensions",
            );
        }
        // An empty launch is an error before OpenCL 2.1 and nothing after it, so it is an error everywhere.
        if global
            .used()
            .iter()
            .try_fold(1usize, |all, &side| all.checked_mul(side))
            .is_none_or(|all| all == 0)
        {
            return refuse(
                ErrorCode::INVALID_GLOBAL_WORK_SIZE,
                "the number of work-items is zero or overflows",
            );
        }
        if local.is_some_and(|local| local.used().contains(&0)) {
            return refuse(ErrorCode::INVALID_WORK_GROUP_SIZE, "a side of the work-group is zero");
        }
        if offset.is_some_and(|offset| {
            (0..3).any(|axis| offset.sides[axis].checked_add(global.sides[axis]).is_none())
        }) {
            return refuse(ErrorCode::INVALID_GLOBAL_OFFSET, "the last global ID overflows");
        }
        Ok(())
    }
}

impl From<usize> for WorkSize {
    #[inline]
    fn from(global: usize) -> Self {
        Self::new([global])
    }
}

impl<const N: usize> From<[usize; N]> for WorkSize {
    #[inline]
    fn from(global: [usize; N]) -> Self {
        Self::new(global)
    }
}

impl Queue {
    /// Runs a kernel with all of its [`Arguments`], which are checked for count and size, and for type if the driver
    /// describes them.
    ///
    /// # Safety
    /// The kernel must have no undefined behaviour for this size and these arguments: it stays inside its memory, has
    /// no data race, writes nothing that it declares `const`, and stores no uninitialised value. Where the driver does
    /// not describe a parameter, the argument must be of its kind and size.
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
        let bytes = unsafe { kernel.bind(&mut bindings, arguments) }?;
        let address =
            |sides: &Option<Sides>| sides.as_ref().map_or(null(), |sides| sides.sides.as_ptr());
        let (offset, global, local) =
            (address(&size.offset), size.global.sides.as_ptr(), address(&size.local));
        let (cl, dimensions) = (self.cl(), size.global.dimensions as u32);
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
                self.lane().park(Lent::new(sampler.clone()).erase(), 0);
            }
        }
        launched.map_err(|error| match error.code() {
            ErrorCode::INVALID_WORK_GROUP_SIZE | ErrorCode::INVALID_WORK_ITEM_SIZE => error.about("size").or_because(
                "a work-group must divide the global size, fit `Kernel::work_group`, and have any size that the kernel requires",
            ),
            _ => error,
        })
    }
}
