//! An object that a call under test has made. `clspec` would question it to adopt it, so it is only released.

use clspec::sys::{cl_event, cl_icd_dispatch};
use clspec_cases::{CALLS, Call};

use crate::rule::{self, Check, UNWRITTEN, expect_pointer};

/// Each type of handle, and the command that releases it.
const RELEASES: [(&str, &str); 7] = [
    ("cl_command_queue", "clReleaseCommandQueue"),
    ("cl_context", "clReleaseContext"),
    ("cl_event", "clReleaseEvent"),
    ("cl_kernel", "clReleaseKernel"),
    ("cl_mem", "clReleaseMemObject"),
    ("cl_program", "clReleaseProgram"),
    ("cl_sampler", "clReleaseSampler"),
];

/// The way to call a command with arguments that are chosen at run time. Only core commands have one.
pub(crate) fn dynamic_call(command: &str) -> Option<&'static Call> {
    CALLS.iter().find(|call| call.command == command)
}

/// One reference to an object of the driver.
pub(crate) struct Created {
    pub(super) api: &'static cl_icd_dispatch,
    address: u64,
    release: &'static Call,
}

impl Created {
    /// Takes over a reference, if `c_type` is that of a handle which has a count.
    ///
    /// # Safety
    ///
    /// If it is, `address` is such a handle of `api`, and the caller gives up one reference to it.
    pub unsafe fn adopt(api: &'static cl_icd_dispatch, c_type: &str, address: u64) -> Option<Self> {
        let (_, release) = RELEASES.iter().find(|(handle, _)| *handle == c_type)?;
        Some(Self { api, address, release: dynamic_call(release)? })
    }

    /// Makes a valid call that creates an object. `create` is given `errcode_ret`.
    ///
    /// # Safety
    ///
    /// `create` returns what `command` of `api` returned.
    pub unsafe fn by<T>(
        api: &'static cl_icd_dispatch,
        command: &'static str,
        create: impl FnOnce(*mut i32) -> *mut T,
    ) -> Check<Self> {
        let mut status = UNWRITTEN;
        let handle = create(&raw mut status);
        let address = expect_pointer(command, status, handle)? as u64;
        let c_type = rule::command(command).map_or("", |command| command.returns);
        // SAFETY: the call has succeeded, so it returned a new object of its result type.
        Ok(unsafe { Self::adopt(api, c_type, address) }.expect("the command creates an object"))
    }

    /// Enqueues a valid command, and owns its event. `enqueue` is given the place for the event.
    ///
    /// # Safety
    ///
    /// `enqueue` passes that place to `command` of `api`, and returns its status.
    pub unsafe fn event_of(
        api: &'static cl_icd_dispatch,
        command: &'static str,
        enqueue: impl FnOnce(*mut cl_event) -> i32,
    ) -> Check<Self> {
        let mut event = std::ptr::null_mut();
        let status = enqueue(&raw mut event);
        let address = expect_pointer(command, status, event)? as u64;
        // SAFETY: the call has succeeded, so it wrote a new event.
        Ok(unsafe { Self::adopt(api, "cl_event", address) }.expect("an event has a count"))
    }

    pub fn address(&self) -> u64 {
        self.address
    }

    /// The handle, as the pointer type that a call takes.
    pub fn handle<T>(&self) -> *mut T {
        self.address as *mut T
    }
}

impl Drop for Created {
    fn drop(&mut self) {
        // SAFETY: this is the release of the handle's own type, and gives up the one reference that is owned.
        unsafe { self.release.call(self.api, &[self.address]) };
    }
}
