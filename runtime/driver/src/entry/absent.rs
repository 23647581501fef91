//! Optional features that the device lacks, where the prescribed answer is not the default `CL_INVALID_OPERATION`.

use std::ffi::c_void;

use clspec_api::PipeInfo;
use clspec_api::driver::{Reply, Result};
use clspec_api::sys::{cl_context, cl_mem};

pub(super) fn get_pipe_info(pipe: cl_mem, _: PipeInfo) -> Result<Reply<PipeInfo>> {
    refuse!(INVALID_MEM_OBJECT, "{pipe:p} is not a pipe, since the device has none")
}

pub(super) fn svm_free(_: cl_context, _: *mut c_void) -> Result<()> {
    Ok(())
}
