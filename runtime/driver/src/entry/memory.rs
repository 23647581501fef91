//! What buffers and images share: their flags, how they get their bytes, their queries, unmapping and migration.

use std::ffi::c_void;
use std::ptr::null_mut;

use clspec_api::driver::{Events, Reply, Result};
use clspec_api::sys::{cl_command_queue, cl_mem, cl_uint};
use clspec_api::{CommandType, MemFlags, MemInfo, MemMigrationFlags, MemObjectType};

use super::arguments::{filled_list, on_destruction};
use super::enqueue::Enqueue;
use super::handle;
use crate::engine::context::Context;
use crate::engine::memory::{Access, Description, Memory, Placement, Usage};
use crate::engine::task::run_in_turn;
use crate::engine::transfer::CopyTask;
use crate::geometry::rect::Rect;
use crate::machine::ALIGNMENT;
use crate::object::{Object, Ref};
use crate::raw::{Storage, Window};

/// The flags form three groups. These are the valid settings of each.
const KERNEL: [(MemFlags, Option<Access>); 4] = [
    (MemFlags(0), None),
    (MemFlags::READ_WRITE, Some(Access::BOTH)),
    (MemFlags::READ_ONLY, Some(Access::READ)),
    (MemFlags::WRITE_ONLY, Some(Access::WRITE)),
];
const HOST: [(MemFlags, Option<Access>); 4] = [
    (MemFlags(0), None),
    (MemFlags::HOST_READ_ONLY, Some(Access::READ)),
    (MemFlags::HOST_WRITE_ONLY, Some(Access::WRITE)),
    (MemFlags::HOST_NO_ACCESS, Some(Access::NONE)),
];
const PLACEMENT: [(MemFlags, Placement); 5] = [
    (MemFlags(0), Placement::Anywhere),
    (MemFlags::ALLOC_HOST_PTR, Placement::HostAccessible),
    (MemFlags::COPY_HOST_PTR, Placement::Copied),
    (
        MemFlags(MemFlags::ALLOC_HOST_PTR.0 | MemFlags::COPY_HOST_PTR.0),
        Placement::CopiedToHostAccessible,
    ),
    (MemFlags::USE_HOST_PTR, Placement::Lent),
];

pub(super) fn decode(flags: MemFlags) -> Result<Usage> {
    fn setting<T: Copy>(group: &[(MemFlags, T)], flags: MemFlags) -> Result<T> {
        let given = flags & group.iter().fold(MemFlags::empty(), |all, &(bits, _)| all | bits);
        let found = group.iter().find(|(bits, _)| *bits == given);
        found
            .map(|&(_, setting)| setting)
            .ok_or_else(|| refusal!(INVALID_VALUE, "the flags {given:?} exclude each other"))
    }
    let usage = Usage {
        kernel: setting(&KERNEL, flags)?,
        host: setting(&HOST, flags)?,
        placement: setting(&PLACEMENT, flags)?,
    };
    let rest = MemFlags(flags.0 & !encode(usage).0);
    ensure!(
        rest == MemFlags::empty(),
        INVALID_VALUE,
        "a memory object cannot have the flags {rest:?}"
    );
    Ok(usage)
}

fn encode(usage: Usage) -> MemFlags {
    fn bits<T: Eq>(group: &[(MemFlags, T)], setting: T) -> MemFlags {
        group
            .iter()
            .find(|(_, known)| *known == setting)
            .map_or(MemFlags::empty(), |&(bits, _)| bits)
    }
    bits(&KERNEL, usage.kernel) | bits(&HOST, usage.host) | bits(&PLACEMENT, usage.placement)
}

pub(super) fn check_host_pointer(usage: Usage, host: *mut c_void) -> Result<()> {
    let wanted = !matches!(usage.placement, Placement::Anywhere | Placement::HostAccessible);
    ensure!(
        wanted != host.is_null(),
        INVALID_HOST_PTR,
        "host_ptr goes with CL_MEM_USE_HOST_PTR or CL_MEM_COPY_HOST_PTR, and they with it"
    );
    Ok(())
}

/// Makes an object that has no parent.
///
/// # Safety
/// `host` has passed [`check_host_pointer`]. If it is to be used, it is valid for the object's size and lifetime; if it
/// is to be copied, for `host_rect`.
pub(super) unsafe fn create(
    context: Ref<Context>,
    description: Description,
    host: *mut c_void,
    host_rect: Rect,
) -> Result<cl_mem> {
    if context.is_rehearsal {
        // SAFETY: no command of a rehearsal runs, so the storage is never used.
        let storage =
            unsafe { Storage::lent(std::ptr::without_provenance_mut(ALIGNMENT), description.size) };
        return Ok(Memory::lent(context, description, storage).retained());
    }
    if description.usage.placement == Placement::Lent {
        // SAFETY: the application keeps `size` bytes at `host` until the object is destroyed.
        let storage = unsafe { Storage::lent(host.cast(), description.size) };
        return Ok(Memory::lent(context, description, storage).retained());
    }
    let memory = Memory::allocate(context, description)?;
    if !host.is_null() {
        // SAFETY: `host` has the rows of `host_rect`, and the copy ends before this call does.
        let source = unsafe { Window::of_host(host.cast(), host_rect) };
        run_in_turn(&mut CopyTask { source, target: memory.whole()? })?;
    }
    Ok(memory.retained())
}

pub(super) unsafe fn retain_mem_object(memory: cl_mem) -> Result<()> {
    // SAFETY: the memory object handle is null or alive.
    unsafe { handle::retain::<Memory>(memory) }
}

pub(super) unsafe fn release_mem_object(memory: cl_mem) -> Result<()> {
    // SAFETY: the memory object handle is null or alive.
    unsafe { handle::release::<Memory>(memory) }
}

pub(super) unsafe fn get_mem_object_info(memory: cl_mem, name: MemInfo) -> Result<Reply<MemInfo>> {
    // SAFETY: the memory handle is null or alive.
    let memory = unsafe { Object::<Memory>::get(memory) }?;
    // An image over another object inherits the flag, but was given no pointer.
    let has_pointer = memory.usage.placement == Placement::Lent
        && (memory.image.is_none() || memory.parent().is_none());
    answer!(name, mem_info {
        TYPE => memory.image.map_or(MemObjectType::BUFFER, |image| image.kind),
        FLAGS => encode(memory.usage),
        SIZE => memory.size,
        HOST_PTR => if has_pointer { memory.start().cast() } else { null_mut() },
        MAP_COUNT => memory.map_count() as u32,
        REFERENCE_COUNT => memory.reference_count(),
        CONTEXT => memory.context.handle(),
        ASSOCIATED_MEMOBJECT => memory.parent().map_or(null_mut(), |(parent, _)| parent.handle()),
        OFFSET => memory.parent().map_or(0, |(_, offset)| offset),
        USES_SVM_POINTER => false,
        PROPERTIES => memory.properties.iter().copied().map(clspec_api::MemProperties).collect(),
    })
}

pub(super) unsafe fn set_mem_object_destructor_callback(
    handle: cl_mem,
    notify: Option<unsafe extern "system" fn(cl_mem, *mut c_void)>,
    data: *mut c_void,
) -> Result<()> {
    // SAFETY: the memory handle is null or alive, and `notify` takes it and `data`.
    unsafe { on_destruction(&Object::<Memory>::get(handle)?.destructors, handle, notify, data) }
}

pub(super) unsafe fn enqueue_unmap_mem_object(
    queue: cl_command_queue,
    memory: cl_mem,
    mapped: *mut c_void,
    events: Events,
) -> Result<()> {
    // SAFETY: the queue handle is null or alive, and `events` is this call's wait list and event.
    let command = unsafe { Enqueue::new(queue, events) }?;
    // SAFETY: the memory handle is null or alive.
    let memory = unsafe { command.memory(memory) }?;
    command.unmap(memory, mapped.addr())
}

pub(super) unsafe fn enqueue_migrate_mem_objects(
    queue: cl_command_queue,
    count: cl_uint,
    objects: *const cl_mem,
    flags: MemMigrationFlags,
    events: Events,
) -> Result<()> {
    // SAFETY: the queue handle is null or alive, `events` is this call's own, and the list is null or has `count`
    // handles.
    let (command, objects) =
        unsafe { (Enqueue::new(queue, events)?, filled_list(count, objects, "mem_objects")?) };
    // SAFETY: each handle in the list is null or alive.
    let objects =
        objects.iter().map(|&object| unsafe { command.memory(object) }).collect::<Result<_>>()?;
    let known = MemMigrationFlags::HOST | MemMigrationFlags::CONTENT_UNDEFINED;
    ensure!(
        known.contains(flags),
        INVALID_VALUE,
        "{flags:?} is not a valid set of migration flags"
    );
    command.hold(CommandType::MIGRATE_MEM_OBJECTS, objects)
}
