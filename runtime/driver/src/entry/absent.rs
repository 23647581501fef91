//! Optional features that the device lacks, where the prescribed answer is not the default `CL_INVALID_OPERATION`.

use std::ffi::c_void;

use clspec_api::PipeInfo;
use clspec_api::driver::{Reply, Result};
use clspec_api::sys::{cl_context, cl_device_id, cl_device_partition_property, cl_mem, cl_uint};

use super::device;

pub(super) fn create_sub_devices(
    device: cl_device_id,
    _properties: *const cl_device_partition_property,
    _room: cl_uint,
    _devices: *mut cl_device_id,
    _count: *mut cl_uint,
) -> Result<()> {
    device::check(device)?;
    refuse!(INVALID_VALUE, "the device supports no way of partitioning")
}

pub(super) fn get_pipe_info(pipe: cl_mem, _: PipeInfo) -> Result<Reply<PipeInfo>> {
    refuse!(INVALID_MEM_OBJECT, "{pipe:p} is not a pipe, since the device has none")
}

pub(super) fn svm_free(_: cl_context, _: *mut c_void) -> Result<()> {
    Ok(())
}
