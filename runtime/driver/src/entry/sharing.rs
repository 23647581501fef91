//! The entry points of `cl_khr_gl_sharing`.

use clspec_api::driver::{Events, Reply, Result};
use clspec_api::sys::{
    cl_command_queue, cl_context, cl_context_properties, cl_gl_object_type, cl_mem, cl_uint,
};
use clspec_api::{
    CommandType, ErrorCode, GlContextInfo, GlObjectType, GlTextureInfo, MemFlags, MemObjectType,
};

use super::arguments::{list, put};
use super::enqueue::Enqueue;
use super::{context, device, memory};
use crate::engine::context::Context;
use crate::engine::memory::{Description, Memory, Placement};
use crate::engine::transfer::ExchangeTask;
use crate::gl::{self, Found, Source};
use crate::object::Object;

fn source(memory: &Memory) -> Result<Source> {
    memory.gl.ok_or_else(|| {
        refusal!(INVALID_GL_OBJECT, "the memory object was not created from an OpenGL object")
    })
}

pub(super) unsafe fn get_gl_context_info_khr(
    properties: *const cl_context_properties,
    name: GlContextInfo,
) -> Result<Reply<GlContextInfo>> {
    // SAFETY: the properties are null or a terminated list of context properties.
    let (_, group) = unsafe { context::read_properties(properties, ErrorCode::INVALID_VALUE) }?;
    ensure!(
        group.is_some(),
        INVALID_GL_SHAREGROUP_REFERENCE_KHR,
        "the properties name no OpenGL context"
    );
    answer!(name, gl_context_info {
        CURRENT_DEVICE_FOR_GL_CONTEXT_KHR => device::ROOT.handle(),
        DEVICES_FOR_GL_CONTEXT_KHR => vec![device::ROOT.handle()],
    })
}

/// # Safety
/// `context` is null or alive.
unsafe fn create(context: cl_context, flags: MemFlags, source: Result<Source>) -> Result<cl_mem> {
    // SAFETY: the context handle is null or alive.
    let context = unsafe { Object::<Context>::get(context) }?;
    let (session, usage, source) = (context.gl_session()?, memory::decode(flags)?, source?);
    let plain = usage.host.is_none() && usage.placement == Placement::Anywhere;
    ensure!(
        plain,
        INVALID_VALUE,
        "a shared object's flags may only say how kernels use it, not {flags:?}"
    );
    let Found { size, image, .. } = session.find(source)?;
    Ok(Memory::allocate(
        context,
        Description { usage, size, image, gl: Some(source), ..Description::default() },
    )?
    .retained())
}

pub(super) unsafe fn create_from_gl_buffer(
    context: cl_context,
    flags: MemFlags,
    name: u32,
) -> Result<cl_mem> {
    // SAFETY: the context handle is null or alive.
    unsafe { create(context, flags, Ok(Source::Buffer(name))) }
}

pub(super) unsafe fn create_from_gl_renderbuffer(
    context: cl_context,
    flags: MemFlags,
    name: u32,
) -> Result<cl_mem> {
    // SAFETY: the context handle is null or alive.
    unsafe { create(context, flags, Ok(Source::Renderbuffer(name))) }
}

pub(super) unsafe fn create_from_gl_texture(
    context: cl_context,
    flags: MemFlags,
    target: u32,
    level: i32,
    name: u32,
) -> Result<cl_mem> {
    // SAFETY: the context handle is null or alive.
    unsafe { create(context, flags, Ok(Source::Texture { name, target, level })) }
}

pub(super) unsafe fn create_from_gl_texture_2d(
    context: cl_context,
    flags: MemFlags,
    target: u32,
    level: i32,
    name: u32,
) -> Result<cl_mem> {
    // SAFETY: the context handle is null or alive.
    unsafe {
        create(context, flags, Source::Texture { name, target, level }.only(MemObjectType::IMAGE2D))
    }
}

pub(super) unsafe fn create_from_gl_texture_3d(
    context: cl_context,
    flags: MemFlags,
    target: u32,
    level: i32,
    name: u32,
) -> Result<cl_mem> {
    // SAFETY: the context handle is null or alive.
    unsafe {
        create(context, flags, Source::Texture { name, target, level }.only(MemObjectType::IMAGE3D))
    }
}

pub(super) unsafe fn get_gl_object_info(
    memory: cl_mem,
    kind: *mut cl_gl_object_type,
    name: *mut u32,
) -> Result<()> {
    // SAFETY: the memory handle is null or alive.
    let memory = unsafe { Object::<Memory>::get(memory) }?;
    let source = source(&memory)?;
    let found = match (source, memory.image.map(|image| image.kind)) {
        (Source::Renderbuffer(_), _) => GlObjectType::RENDERBUFFER,
        (_, None) => GlObjectType::BUFFER,
        (_, Some(MemObjectType::IMAGE1D)) => GlObjectType::TEXTURE1D,
        (_, Some(MemObjectType::IMAGE1D_BUFFER)) => GlObjectType::TEXTURE_BUFFER,
        (_, Some(MemObjectType::IMAGE1D_ARRAY)) => GlObjectType::TEXTURE1D_ARRAY,
        (_, Some(MemObjectType::IMAGE2D_ARRAY)) => GlObjectType::TEXTURE2D_ARRAY,
        (_, Some(MemObjectType::IMAGE3D)) => GlObjectType::TEXTURE3D,
        (_, Some(_)) => GlObjectType::TEXTURE2D,
    };
    // SAFETY: `kind` and `name` are null or writable.
    unsafe {
        put(kind, found.0);
        put(name, source.name());
    }
    Ok(())
}

pub(super) unsafe fn get_gl_texture_info(
    memory: cl_mem,
    name: GlTextureInfo,
) -> Result<Reply<GlTextureInfo>> {
    // SAFETY: the memory handle is null or alive.
    let memory = unsafe { Object::<Memory>::get(memory) }?;
    let Source::Texture { target, level, .. } = source(&memory)? else {
        refuse!(INVALID_GL_OBJECT, "the memory object was not created from a texture");
    };
    let answer = || {
        answer!(name, gl_texture_info {
            TARGET => target,
            MIPMAP_LEVEL => level,
        })
    };
    answer().map(Reply::needing_a_place)
}

/// # Safety
/// `objects` is null or valid for `count` handles.
unsafe fn exchange(
    command: Enqueue,
    kind: CommandType,
    count: cl_uint,
    objects: *const cl_mem,
) -> Result<()> {
    let context = command.queue.context.clone();
    // SAFETY: the list is null or has `count` handles.
    let objects = unsafe { list(count, objects, "mem_objects", ErrorCode::INVALID_VALUE) }?;
    if objects.is_empty() {
        return command.hold(kind, Vec::new());
    }
    context.gl_session()?;
    let mut transfers = Vec::new();
    for &handle in objects {
        // SAFETY: each handle in the list is null or alive.
        let memory = unsafe { command.memory(handle) }?;
        transfers.push((source(&memory)?, memory.whole()?));
    }
    gl::finish_current();
    let upload = kind == CommandType::RELEASE_GL_OBJECTS;
    command.run(kind, ExchangeTask { context, objects: transfers, upload })
}

pub(super) unsafe fn enqueue_acquire_gl_objects(
    queue: cl_command_queue,
    count: cl_uint,
    objects: *const cl_mem,
    events: Events,
) -> Result<()> {
    // SAFETY: the queue handle is null or alive, `events` is this call's own, and the list is null or has `count`
    // handles.
    unsafe {
        exchange(Enqueue::new(queue, events)?, CommandType::ACQUIRE_GL_OBJECTS, count, objects)
    }
}

pub(super) unsafe fn enqueue_release_gl_objects(
    queue: cl_command_queue,
    count: cl_uint,
    objects: *const cl_mem,
    events: Events,
) -> Result<()> {
    // SAFETY: the queue handle is null or alive, `events` is this call's own, and the list is null or has `count`
    // handles.
    unsafe {
        exchange(Enqueue::new(queue, events)?, CommandType::RELEASE_GL_OBJECTS, count, objects)
    }
}
