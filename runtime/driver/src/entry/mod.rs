//! The entry points: they check handles and arguments, decode flags, and call the engine.
//!
//! Each `unsafe fn` here that is named after an OpenCL command has that command's contract: handles are null or alive,
//! and pointers are null or valid for what the specification says is read or written through them.
#![allow(clippy::too_many_arguments, reason = "the C functions have as many")]

#[macro_use]
mod arguments;

mod absent;
mod buffer;
mod buffer_transfer;
mod build;
#[cfg(feature = "compiler")]
mod checks;
mod context;
mod device;
mod device_info;
mod enqueue;
mod event;
mod handle;
mod image;
mod image_transfer;
mod kernel;
mod kernel_info;
mod launch;
mod memory;
mod platform;
mod program;
mod queue;
pub mod rehearsal;
mod sampler;
mod sharing;
mod special_slots;

use clspec_api::ErrorCode;
use clspec_api::driver::{self, Driver, Refusal, Subject};
use clspec_api::sys::{cl_context, cl_icd_dispatch};

#[cfg(feature = "compiler")]
pub use self::checks::{enable_checks, take_findings};
pub use self::platform::extension_function_address;
use crate::engine::context::{Context, report};
use crate::engine::device::Device;
use crate::engine::event::Event;
use crate::engine::kernel::Kernel;
use crate::engine::memory::Memory;
use crate::engine::program::Program;
use crate::engine::queue::Queue;
use crate::engine::sampler::Sampler;
use crate::object::{Object, Ref};

static GENERATED: cl_icd_dispatch = driver::dispatch::<Embedded>();
/// The table names the entry points, and every object points to the table. So they need these two from this module.
static DISPATCH: cl_icd_dispatch = special_slots::install(driver::dispatch::<Embedded>());

/// The driver's function table. Start with its `clGetPlatformIDs`, which lists this driver's one platform.
///
/// The driver never calls through the table, so a copy with some slots replaced sees only the application's calls.
pub fn dispatch() -> &'static cl_icd_dispatch {
    &DISPATCH
}

/// Limits the bytes that a context's buffers and images hold at once, or lifts the limit.
///
/// An object that would pass it is refused with `CL_MEM_OBJECT_ALLOCATION_FAILURE`. Existing objects count towards it
/// and are left alone. Objects in the application's own memory or in that of another object take nothing. The limit
/// starts as the environment variable `CLSPEC_MEMORY_BUDGET` says.
///
/// # Errors
/// `INVALID_CONTEXT` if `context` is not a context of this driver.
///
/// # Safety
/// `context` is null or a live OpenCL handle.
pub unsafe fn set_memory_budget(
    context: cl_context,
    bytes: Option<usize>,
) -> Result<(), ErrorCode> {
    // SAFETY: the context handle is null or alive.
    unsafe { Object::<Context>::get(context) }
        .map_err(|refusal| refusal.code())?
        .budget
        .set_limit(bytes);
    Ok(())
}

struct Embedded;

/// Checks the handle that a call begins with, and finds its context.
///
/// # Safety
/// The handle is null or alive.
unsafe fn context_of(subject: Subject) -> driver::Result<Option<Ref<Context>>> {
    // SAFETY: whichever handle the subject holds is null or alive.
    Ok(Some(unsafe {
        match subject {
            Subject::Context(context) => Object::<Context>::get(context)?,
            Subject::CommandQueue(queue) => Object::<Queue>::get(queue)?.context.clone(),
            Subject::Mem(memory) => Object::<Memory>::get(memory)?.context.clone(),
            Subject::Event(event) => Object::<Event>::get(event)?.context.clone(),
            Subject::Sampler(sampler) => Object::<Sampler>::get(sampler)?.context.clone(),
            Subject::Program(program) => Object::<Program>::get(program)?.context.clone(),
            Subject::Kernel(kernel) => Object::<Kernel>::get(kernel)?.code.program.context.clone(),
            Subject::DeviceId(device) => return Object::<Device>::get(device).map(|_| None),
            Subject::PlatformId(platform) => return platform::check(platform).map(|()| None),
            _ => return Ok(None),
        }
    }))
}

impl Driver for Embedded {
    unsafe fn check(subject: Subject) -> driver::Result<()> {
        // SAFETY: the subject is the first handle of a call, so it is null or alive.
        unsafe { context_of(subject) }.map(drop)
    }

    unsafe fn refused(call: &'static str, subject: Subject, refusal: &Refusal) {
        if rehearsal::overhear(refusal) {
            return;
        }
        // SAFETY: the subject is the first handle of a call, so it is null or alive.
        let context = unsafe { context_of(subject) }.ok().flatten();
        report(context.as_ref().and_then(|context| context.listener.as_ref()), call, refusal);
    }

    driver::forward! {
        platform: get_platform_ids, get_platform_info, get_device_ids, unload_compiler, unload_platform_compiler,
            get_extension_function_address, get_extension_function_address_for_platform;
        device_info: get_device_info;
        device: create_sub_devices, retain_device, release_device, get_host_timer, get_device_and_host_timer;
        context: create_context, create_context_from_type, retain_context, release_context, get_context_info,
            set_context_destructor_callback;
        queue: create_command_queue, create_command_queue_with_properties, retain_command_queue,
            release_command_queue, get_command_queue_info, set_command_queue_property, flush, finish, enqueue_marker,
            enqueue_marker_with_wait_list, enqueue_barrier, enqueue_barrier_with_wait_list, enqueue_wait_for_events;
        event: create_user_event, set_user_event_status, wait_for_events, set_event_callback, retain_event,
            release_event, get_event_info, get_event_profiling_info;
        memory: retain_mem_object, release_mem_object, get_mem_object_info, set_mem_object_destructor_callback,
            enqueue_unmap_mem_object, enqueue_migrate_mem_objects;
        buffer: create_buffer, create_buffer_with_properties, create_sub_buffer;
        buffer_transfer: enqueue_read_buffer, enqueue_write_buffer, enqueue_copy_buffer, enqueue_read_buffer_rect,
            enqueue_write_buffer_rect, enqueue_copy_buffer_rect, enqueue_fill_buffer, enqueue_map_buffer;
        image: create_image, create_image_with_properties, create_image_2d, create_image_3d,
            get_supported_image_formats, get_image_info;
        image_transfer: enqueue_read_image, enqueue_write_image, enqueue_copy_image, enqueue_copy_image_to_buffer,
            enqueue_copy_buffer_to_image, enqueue_fill_image, enqueue_map_image;
        sampler: create_sampler, create_sampler_with_properties, retain_sampler, release_sampler, get_sampler_info;
        program: create_program_with_source, create_program_with_binary, create_program_with_built_in_kernels,
            retain_program, release_program, get_program_info, get_program_build_info;
        build: build_program, compile_program, link_program;
        kernel: create_kernel, create_kernels_in_program, clone_kernel, retain_kernel, release_kernel, set_kernel_arg;
        kernel_info: get_kernel_info, get_kernel_work_group_info, get_kernel_sub_group_info, get_kernel_arg_info;
        launch: enqueue_nd_range_kernel, enqueue_task, enqueue_native_kernel;
        sharing: get_gl_context_info_khr, create_from_gl_buffer, create_from_gl_texture, create_from_gl_texture_2d,
            create_from_gl_texture_3d, create_from_gl_renderbuffer, get_gl_object_info, get_gl_texture_info,
            enqueue_acquire_gl_objects, enqueue_release_gl_objects;
        absent: get_pipe_info, svm_free;
    }
}
