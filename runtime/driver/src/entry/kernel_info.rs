//! The queries of kernels, of their work-groups and sub-groups, and of their parameters.

use std::ffi::c_void;

use clspec_api::driver::{Reply, Result};
use clspec_api::sys::{cl_device_id, cl_kernel, cl_uint};
use clspec_api::{
    KernelArgAccessQualifier as AccessQualifier, KernelArgAddressQualifier as AddressQualifier,
    KernelArgInfo, KernelInfo, KernelSubGroupInfo, KernelWorkGroupInfo,
};

use crate::engine::code::{ParameterKind, Signature};
use crate::engine::compiler::SUB_GROUP_SIZE;
use crate::engine::device::{self, Device};
use crate::engine::kernel::Kernel;
use crate::engine::memory::Access;
use crate::engine::range::item_count;
use crate::object::Object;

pub(super) unsafe fn get_kernel_info(
    kernel: cl_kernel,
    name: KernelInfo,
) -> Result<Reply<KernelInfo>> {
    // SAFETY: the kernel handle is null or alive.
    let kernel = unsafe { Object::<Kernel>::get(kernel) }?;
    let (signature, program) = (kernel.code.signature(), &kernel.code.program);
    answer!(name, kernel_info {
        FUNCTION_NAME => signature.name.clone(),
        NUM_ARGS => signature.parameters.len() as u32,
        REFERENCE_COUNT => kernel.reference_count(),
        CONTEXT => program.context.handle(),
        PROGRAM => program.handle(),
        ATTRIBUTES => signature.attributes.clone(),
    })
}

/// The kernel's signature on a device, which may be null if the kernel has only one.
///
/// # Safety
/// `device` is null or alive.
unsafe fn signature_on(kernel: &Kernel, device: cl_device_id) -> Result<&Signature> {
    let devices = &kernel.code.program.devices;
    if device.is_null() && devices.len() == 1 {
        return Ok(kernel.code.signature());
    }
    // SAFETY: the device handle is null or alive.
    let device = unsafe { Object::<Device>::get(device) }?;
    device::position(devices, &device, "kernel")?;
    Ok(kernel.code.for_device(&device).map_or(kernel.code.signature(), |code| code.signature()))
}

pub(super) unsafe fn get_kernel_work_group_info(
    kernel: cl_kernel,
    device: cl_device_id,
    name: KernelWorkGroupInfo,
) -> Result<Reply<KernelWorkGroupInfo>> {
    // SAFETY: the kernel handle is null or alive.
    let kernel = unsafe { Object::<Kernel>::get(kernel) }?;
    // SAFETY: the device handle is null or alive.
    let signature = unsafe { signature_on(&kernel, device) }?;
    let not_built_in =
        || refusal!(INVALID_VALUE, "only a built-in kernel has a largest global size");
    answer!(name, kernel_work_group_info {
        GLOBAL_WORK_SIZE => signature.max_global_size.ok_or_else(not_built_in)?,
        SIZE => signature.groups.max_items,
        COMPILE_WORK_GROUP_SIZE => signature.groups.required_size.unwrap_or_default(),
        PREFERRED_WORK_GROUP_SIZE_MULTIPLE => signature.preferred_group_multiple,
        LOCAL_MEM_SIZE => kernel.local_bytes(signature) as u64,
        PRIVATE_MEM_SIZE => signature.private_bytes as u64,
    })
}

/// The input of a sub-group query: from one to `most` sizes, padded with 1.
///
/// # Safety
/// `input` is null or has `bytes` bytes.
unsafe fn read_sizes(bytes: usize, input: *const c_void, most: usize) -> Result<[usize; 3]> {
    let count = bytes / size_of::<usize>();
    ensure!(
        !input.is_null() && bytes.is_multiple_of(size_of::<usize>()) && (1..=most).contains(&count),
        INVALID_VALUE,
        "input_value must hold 1 to {most} sizes, but is {input:p} with {bytes} bytes"
    );
    let mut sizes = [1_usize; 3];
    // SAFETY: the input has `bytes` bytes, which is at most three sizes.
    unsafe { sizes.as_mut_ptr().cast::<u8>().copy_from_nonoverlapping(input.cast(), bytes) };
    Ok(sizes)
}

pub(super) unsafe fn get_kernel_sub_group_info(
    kernel: cl_kernel,
    device: cl_device_id,
    name: KernelSubGroupInfo,
    input_size: usize,
    input: *const c_void,
) -> Result<Reply<KernelSubGroupInfo>> {
    // SAFETY: the kernel handle is null or alive.
    let kernel = unsafe { Object::<Kernel>::get(kernel) }?;
    // SAFETY: the device handle is null or alive.
    let groups = unsafe { signature_on(&kernel, device) }?.groups;
    let Some(width) = SUB_GROUP_SIZE else {
        refuse!(INVALID_OPERATION, "the device has no sub-groups")
    };
    // SAFETY: `input` is null or has `input_size` bytes.
    let items = |most| unsafe { read_sizes(input_size, input, most) }.map(item_count);
    let local_size_for = |count: usize| match groups.required_size {
        Some(required) if item_count(required) == count.saturating_mul(width) => required,
        None if (1..=groups.max_items / width).contains(&count) => [count * width, 1, 1],
        _ => [0; 3],
    };
    answer!(name, kernel_sub_group_info {
        MAX_SUB_GROUP_SIZE_FOR_NDRANGE => items(3)?.min(width),
        COUNT_FOR_NDRANGE => items(3)?.div_ceil(width),
        LOCAL_SIZE_FOR_SUB_GROUP_COUNT => local_size_for(items(1)?).into(),
        MAX_NUM_SUB_GROUPS => groups.max_items.div_ceil(width),
        COMPILE_NUM_SUB_GROUPS => 0,
    })
}

pub(super) unsafe fn get_kernel_arg_info(
    kernel: cl_kernel,
    index: cl_uint,
    name: KernelArgInfo,
) -> Result<Reply<KernelArgInfo>> {
    // SAFETY: the kernel handle is null or alive.
    let kernel = unsafe { Object::<Kernel>::get(kernel) }?;
    let parameter = kernel.parameter(index as usize)?;
    ensure!(
        kernel.code.program.has_argument_info(),
        KERNEL_ARG_INFO_NOT_AVAILABLE,
        "the program was built without -cl-kernel-arg-info"
    );
    answer!(name, kernel_arg_info {
        NAME => parameter.name.clone(),
        TYPE_NAME => parameter.type_name.clone(),
        TYPE_QUALIFIER => parameter.qualifiers,
        ADDRESS_QUALIFIER => match parameter.kind {
            ParameterKind::Global | ParameterKind::Image { .. } => AddressQualifier::GLOBAL,
            ParameterKind::Constant => AddressQualifier::CONSTANT,
            ParameterKind::Local => AddressQualifier::LOCAL,
            ParameterKind::Value { .. } | ParameterKind::Sampler => AddressQualifier::PRIVATE,
        },
        ACCESS_QUALIFIER => match parameter.kind {
            ParameterKind::Image { access: Access::READ, .. } => AccessQualifier::READ_ONLY,
            ParameterKind::Image { access: Access::WRITE, .. } => AccessQualifier::WRITE_ONLY,
            ParameterKind::Image { .. } => AccessQualifier::READ_WRITE,
            _ => AccessQualifier::NONE,
        },
    })
}
