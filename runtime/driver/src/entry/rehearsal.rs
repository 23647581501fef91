//! Contexts that check each call by the driver's rules, and carry none out.
//!
//! A call that failed on another driver can be made again in one, on objects like the real ones, to learn its reason.
//! Their memory objects have no bytes, and their commands end without reading or writing anything.
//!
//! ```
//! use std::ptr::null_mut;
//! use clspec_driver::rehearsal::{self, Limits};
//!
//! let mut limits = Limits::default();
//! limits.allocation = 1000;
//! let driver = clspec_driver::dispatch();
//! // SAFETY: the handles are alive, and each pointer may be null.
//! let refusal = unsafe {
//!     let context = rehearsal::context(&[rehearsal::device()], limits)?;
//!     rehearsal::refusal_of(|| _ = driver.clCreateBuffer(context, 0, 1001, null_mut(), null_mut()))
//! };
//! assert!(refusal.unwrap().reason().ends_with("1000, not 1001"));
//! # Ok::<(), clspec_api::driver::Refusal>(())
//! ```

use std::cell::RefCell;

use clspec_api::driver::{Refusal, Result};
use clspec_api::sys::{cl_context, cl_device_id};

use super::DISPATCH;
use super::device::ROOT;
use crate::engine::budget::Budget;
use crate::engine::context::Context;
use crate::engine::device::Device;
pub use crate::limits::Limits;
use crate::object::Object;

thread_local! {
    /// The refusals of this thread's calls, while it is inside [`refusal_of`].
    static OVERHEARD: RefCell<Option<Vec<Refusal>>> = const { RefCell::new(None) };
}

/// A new device, which differs from every other. Release it with `clReleaseDevice`.
pub fn device() -> cl_device_id {
    ROOT.create(Device { compute_units: 1, parent: Some(ROOT.clone()), partition: Vec::new() })
        .retained()
}

/// A new context that checks calls against `limits` and carries none out. Release it with `clReleaseContext`.
///
/// # Errors
/// `INVALID_DEVICE` if a device is not this driver's, and `INVALID_VALUE` if there is none.
///
/// # Safety
/// Each device is null or a live OpenCL handle. Nothing is read or written through a pointer that the context maps.
pub unsafe fn context(devices: &[cl_device_id], limits: Limits) -> Result<cl_context> {
    ensure!(!devices.is_empty(), INVALID_VALUE, "devices is empty");
    // SAFETY: each handle is null or alive.
    let devices = devices.iter().map(|&device| unsafe { Object::get(device) });
    let context = Context {
        destructors: Default::default(),
        devices: devices.collect::<Result<_>>()?,
        properties: Vec::new(),
        listener: None,
        budget: Budget::for_context()?,
        checks: Default::default(),
        gl: None,
        limits,
        is_rehearsal: true,
    };
    Ok(Object::with_table(&DISPATCH, context).retained())
}

/// Runs `calls`, and returns the last refusal of a call that it made to this driver. No refusal is logged meanwhile.
pub fn refusal_of(calls: impl FnOnce()) -> Option<Refusal> {
    /// Gives the outer listener its list back, also after a panic.
    struct Outer(Option<Vec<Refusal>>);

    impl Drop for Outer {
        fn drop(&mut self) {
            OVERHEARD.set(self.0.take());
        }
    }

    let _outer = Outer(OVERHEARD.replace(Some(Vec::new())));
    calls();
    OVERHEARD.take()?.pop()
}

/// Keeps a refusal for [`refusal_of`]. Returns false if this thread is not inside it.
pub(super) fn overhear(refusal: &Refusal) -> bool {
    let keep = |list: &RefCell<Option<Vec<Refusal>>>| {
        list.borrow_mut().as_mut().map(|list| list.push(refusal.clone())).is_some()
    };
    // A call can come from a destructor, after the thread's variables are gone.
    OVERHEARD.try_with(keep).unwrap_or(false)
}
