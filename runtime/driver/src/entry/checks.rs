//! Checking kernels from Rust.

use clspec_api::ErrorCode;
use clspec_api::sys::cl_context;
use clspec_executor::Finding;

use crate::engine::context::Context;
use crate::object::{Object, Ref};

/// # Safety
/// `context` is null or a live OpenCL handle.
unsafe fn find(context: cl_context) -> Result<Ref<Context>, ErrorCode> {
    // SAFETY: the context handle is null or alive.
    unsafe { Object::<Context>::get(context) }.map_err(|refusal| refusal.code())
}

/// Makes a context check its kernels for faults, as `clspec check` does, for [`take_findings`].
///
/// Call it before the context has any programs or memory objects, since earlier ones are not checked. Commands still
/// succeed.
///
/// # Errors
/// `INVALID_CONTEXT` if `context` is not a context of this driver.
///
/// # Safety
/// `context` is null or a live OpenCL handle.
pub unsafe fn enable_checks(context: cl_context) -> Result<(), ErrorCode> {
    // SAFETY: the context handle is null or alive.
    unsafe { find(context) }.map(|context| context.checks.turn_on())
}

/// What the completed launches of a context have found since [`enable_checks`] or the last call. Each place is listed
/// once, with its count over all of them.
///
/// # Errors
/// `INVALID_CONTEXT` if `context` is not a context of this driver.
///
/// # Safety
/// `context` is null or a live OpenCL handle.
pub unsafe fn take_findings(context: cl_context) -> Result<Vec<Finding>, ErrorCode> {
    // SAFETY: the context handle is null or alive.
    unsafe { find(context) }.map(|context| context.checks.take_findings())
}
