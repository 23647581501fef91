//! Creating buffers and sub-buffers.

use std::ffi::c_void;
use std::ptr::null;

use clspec_api::driver::Result;
use clspec_api::sys::{cl_buffer_region, cl_context, cl_mem, cl_mem_properties};
use clspec_api::{BufferCreateType, ErrorCode, MemFlags};

use super::arguments::{properties, read};
use super::memory;
use crate::engine::context::Context;
use crate::engine::memory::{Description, Memory};
use crate::geometry::rect::Rect;
use crate::object::Object;

pub(super) unsafe fn create_buffer(
    context: cl_context,
    flags: MemFlags,
    size: usize,
    host: *mut c_void,
) -> Result<cl_mem> {
    // SAFETY: the handle is null or alive, `host` is null or has `size` bytes, and properties may be null.
    unsafe { create_buffer_with_properties(context, null(), flags, size, host) }
}

pub(super) unsafe fn create_buffer_with_properties(
    context: cl_context,
    list: *const cl_mem_properties,
    flags: MemFlags,
    size: usize,
    host: *mut c_void,
) -> Result<cl_mem> {
    // SAFETY: the context handle is null or alive, and the properties are null or terminated.
    let (context, properties) = unsafe {
        (Object::<Context>::get(context)?, properties(list, &[], ErrorCode::INVALID_PROPERTY)?)
    };
    let (usage, limit) = (memory::decode(flags)?, context.limits.allocation);
    let Some(rect) = Rect::linear(0, size).filter(|_| (1..=limit).contains(&size)) else {
        refuse!(
            INVALID_BUFFER_SIZE,
            "the size must be from 1 to CL_DEVICE_MAX_MEM_ALLOC_SIZE, {limit}, not {size}"
        );
    };
    memory::check_host_pointer(usage, host)?;
    // SAFETY: `host` has passed the check, and has `size` bytes for as long as the flags ask.
    unsafe {
        memory::create(
            context,
            Description { usage, size, properties, ..Description::default() },
            host,
            rect,
        )
    }
}

pub(super) unsafe fn create_sub_buffer(
    parent: cl_mem,
    flags: MemFlags,
    kind: BufferCreateType,
    info: *const c_void,
) -> Result<cl_mem> {
    // SAFETY: the parent's handle is null or alive.
    let parent = unsafe { Object::<Memory>::get(parent) }?;
    ensure!(
        parent.image.is_none() && parent.parent().is_none(),
        INVALID_MEM_OBJECT,
        "the parent is an image or a sub-buffer"
    );
    let usage = memory::decode(flags)?;
    ensure!(
        kind == BufferCreateType::REGION,
        INVALID_VALUE,
        "{kind:?} is not a way to create a sub-buffer"
    );
    // SAFETY: for this type of creation, `info` is null or a region.
    let cl_buffer_region { origin, size } = unsafe { read(info.cast(), "buffer_create_info") }?;
    parent.window(Rect::linear(origin, size))?;
    ensure!(size > 0, INVALID_BUFFER_SIZE, "the size is 0");
    let alignment = parent.context.limits.alignment;
    ensure!(
        origin.is_multiple_of(alignment),
        MISALIGNED_SUB_BUFFER_OFFSET,
        "the origin {origin} is not a multiple of {alignment}"
    );
    Ok(Memory::view(parent, origin, Description { usage, size, ..Description::default() })?
        .retained())
}
