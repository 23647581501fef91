//! Creating images, the list of formats, and the queries of images.

use std::ffi::c_void;
use std::ptr::{null, null_mut};

use clspec_api::driver::{Reply, Result};
use clspec_api::sys::{
    cl_context, cl_image_desc, cl_image_format, cl_mem, cl_mem_properties, cl_uint,
};
use clspec_api::{ErrorCode, ImageFormat, ImageInfo, MemFlags, MemObjectType as Type};

use super::arguments::{properties, put_list};
use super::memory;
use crate::engine::compiler;
use crate::engine::context::Context;
use crate::engine::memory::{Description, Memory, Placement};
use crate::geometry::image::{self, Image};
use crate::object::{Object, Ref};

const BAD_DESCRIPTOR: ErrorCode = ErrorCode::INVALID_IMAGE_DESCRIPTOR;

/// What the four creating calls come down to.
struct Request {
    kind: Type,
    size: [usize; 3],
    pitch: [usize; 2],
    /// The calls of OpenCL 1.0 have another code for this.
    bad_pitch: ErrorCode,
    parent: Option<Ref<Memory>>,
    properties: Vec<u64>,
}

impl Request {
    /// # Safety
    /// The arguments are those of `clCreateImageWithProperties`.
    unsafe fn read(
        list: *const cl_mem_properties,
        descriptor: *const cl_image_desc,
    ) -> Result<Self> {
        // SAFETY: the properties are null or terminated, and the descriptor is null or readable.
        let (properties, descriptor) =
            unsafe { (properties(list, &[], ErrorCode::INVALID_PROPERTY)?, descriptor.as_ref()) };
        let Some(descriptor) = descriptor else {
            refuse!(INVALID_IMAGE_DESCRIPTOR, "image_desc is null")
        };
        let &cl_image_desc {
            image_width: width,
            image_height: height,
            image_depth: depth,
            image_array_size: layers,
            ..
        } = descriptor;
        let kind = Type(descriptor.image_type);
        let size = match kind {
            Type::IMAGE1D | Type::IMAGE1D_BUFFER => [width, 1, 1],
            Type::IMAGE1D_ARRAY => [width, layers, 1],
            Type::IMAGE2D => [width, height, 1],
            Type::IMAGE2D_ARRAY => [width, height, layers],
            Type::IMAGE3D => [width, height, depth],
            _ => refuse!(INVALID_IMAGE_DESCRIPTOR, "{kind:?} is not a type of image"),
        };
        let plain = descriptor.num_mip_levels == 0 && descriptor.num_samples == 0;
        ensure!(plain, INVALID_IMAGE_DESCRIPTOR, "num_mip_levels and num_samples must be 0");
        let handle = descriptor.buffer;
        let parent = match (kind, handle.is_null()) {
            (Type::IMAGE1D_BUFFER, _) | (Type::IMAGE2D, false) => {
                // SAFETY: the handle in a descriptor is null or alive.
                let parent = unsafe { Object::<Memory>::get(handle) };
                Some(parent.map_err(|why| {
                    refusal!(INVALID_IMAGE_DESCRIPTOR, "mem_object: {}", why.reason())
                })?)
            }
            (_, true) => None,
            (_, false) => refuse!(
                INVALID_IMAGE_DESCRIPTOR,
                "a {kind:?} cannot be made over another memory object"
            ),
        };
        let pitch = [descriptor.image_row_pitch, descriptor.image_slice_pitch];
        Ok(Self { kind, size, pitch, bad_pitch: BAD_DESCRIPTOR, parent, properties })
    }

    fn legacy(kind: Type, size: [usize; 3], pitch: [usize; 2]) -> Result<Self> {
        ensure!(
            kind != Type::IMAGE3D || size[2] > 1,
            INVALID_IMAGE_SIZE,
            "this call needs a depth of 2 or more"
        );
        Ok(Self {
            kind,
            size,
            pitch,
            bad_pitch: ErrorCode::INVALID_IMAGE_SIZE,
            parent: None,
            properties: Vec::new(),
        })
    }
}

/// # Safety
/// The arguments are those of a call that creates an image.
unsafe fn create(
    context: cl_context,
    flags: MemFlags,
    format: *const cl_image_format,
    request: Result<Request>,
    host: *mut c_void,
) -> Result<cl_mem> {
    // SAFETY: the context handle is null or alive, and the format is null or readable.
    let (context, format) = unsafe { (Object::<Context>::get(context)?, format.as_ref()) };
    let usage = memory::decode(flags)?;
    let Some(format) = format else {
        refuse!(INVALID_IMAGE_FORMAT_DESCRIPTOR, "image_format is null")
    };
    let format = ImageFormat::from(*format);
    let Request { kind, size, pitch, bad_pitch, parent, properties } = request?;
    let packed = Image::new(kind, format, size, &context.limits)?;
    let describe =
        |image: Image, size| Description { usage, size, image: Some(image), properties, gl: None };

    if let Some(parent) = parent {
        ensure!(
            context.owns(&parent.context, "").is_ok(),
            INVALID_IMAGE_DESCRIPTOR,
            "mem_object belongs to another context"
        );
        let (image, size) = layout_over(&parent, packed, pitch)?;
        let view = Memory::view(parent, 0, describe(image, size))?;
        ensure!(
            host.is_null(),
            INVALID_HOST_PTR,
            "an image over another memory object takes no host_ptr"
        );
        return Ok(view.retained());
    }

    memory::check_host_pointer(usage, host)?;
    ensure!(
        !host.is_null() || pitch == [0, 0],
        code = bad_pitch,
        "pitches describe host_ptr, and must be 0 without it"
    );
    let on_host = packed.with_pitch(pitch, bad_pitch)?;
    let image = if usage.placement == Placement::Lent {
        on_host
    } else {
        Image { declared_pitch: on_host.pitch, ..packed }
    };
    // SAFETY: `host` has passed the check, and has the image's pixels at these pitches for as long as the flags ask.
    unsafe {
        memory::create(
            context,
            describe(image, image.byte_len()),
            host,
            on_host.rect([0; 3], size)?,
        )
    }
}

/// How `image` lies in the bytes of `parent`, and how many it takes.
fn layout_over(parent: &Memory, image: Image, pitch: [usize; 2]) -> Result<(Image, usize)> {
    if let Some(other) = parent.image {
        let same = [other.kind, image.kind] == [Type::IMAGE2D; 2]
            && other.size == image.size
            && [0, other.declared_pitch[0]].contains(&pitch[0]);
        ensure!(
            same,
            INVALID_IMAGE_DESCRIPTOR,
            "an image over another must be 2D, with the same size and pitch"
        );
        let (from, to) = (other.format, image.format);
        ensure!(
            other.can_be_viewed_as(to),
            INVALID_IMAGE_FORMAT_DESCRIPTOR,
            "{from:?} cannot be viewed as {to:?}"
        );
        return Ok((Image { format: to, ..other }, parent.size));
    }
    let (image, size) = if image.kind == Type::IMAGE1D_BUFFER {
        (image.with_pitch(pitch, BAD_DESCRIPTOR)?, image.byte_len())
    } else {
        const MISALIGNED: ErrorCode = ErrorCode::INVALID_IMAGE_FORMAT_DESCRIPTOR;
        ensure!(
            parent.start().addr().is_multiple_of(image.pixel_size),
            INVALID_IMAGE_FORMAT_DESCRIPTOR,
            "the buffer's host_ptr is not aligned to a pixel"
        );
        let image = image.with_pitch(
            pitch,
            if pitch[0].is_multiple_of(image.pixel_size) { BAD_DESCRIPTOR } else { MISALIGNED },
        )?;
        (image, image.byte_len())
    };
    ensure!(
        size <= parent.size,
        INVALID_IMAGE_SIZE,
        "the image takes {size} bytes, but the buffer has {}",
        parent.size
    );
    Ok((image, size))
}

pub(super) unsafe fn create_image(
    context: cl_context,
    flags: MemFlags,
    format: *const cl_image_format,
    descriptor: *const cl_image_desc,
    host: *mut c_void,
) -> Result<cl_mem> {
    // SAFETY: the handle is null or alive, and the format, the descriptor and `host` are null or describe the image.
    unsafe { create_image_with_properties(context, null(), flags, format, descriptor, host) }
}

pub(super) unsafe fn create_image_with_properties(
    context: cl_context,
    list: *const cl_mem_properties,
    flags: MemFlags,
    format: *const cl_image_format,
    descriptor: *const cl_image_desc,
    host: *mut c_void,
) -> Result<cl_mem> {
    // SAFETY: the handle is null or alive, and the format, the descriptor and `host` are null or describe the image.
    unsafe { create(context, flags, format, Request::read(list, descriptor), host) }
}

pub(super) unsafe fn create_image_2d(
    context: cl_context,
    flags: MemFlags,
    format: *const cl_image_format,
    width: usize,
    height: usize,
    row_pitch: usize,
    host: *mut c_void,
) -> Result<cl_mem> {
    // SAFETY: the handle is null or alive, the format is null or readable, and `host` is null or has the pixels.
    unsafe {
        create(
            context,
            flags,
            format,
            Request::legacy(Type::IMAGE2D, [width, height, 1], [row_pitch, 0]),
            host,
        )
    }
}

pub(super) unsafe fn create_image_3d(
    context: cl_context,
    flags: MemFlags,
    format: *const cl_image_format,
    width: usize,
    height: usize,
    depth: usize,
    row_pitch: usize,
    slice_pitch: usize,
    host: *mut c_void,
) -> Result<cl_mem> {
    let request = Request::legacy(Type::IMAGE3D, [width, height, depth], [row_pitch, slice_pitch]);
    // SAFETY: the handle is null or alive, the format is null or readable, and `host` is null or has the pixels.
    unsafe { create(context, flags, format, request, host) }
}

pub(super) unsafe fn get_supported_image_formats(
    context: cl_context,
    flags: MemFlags,
    kind: Type,
    room: cl_uint,
    formats: *mut cl_image_format,
    count: *mut cl_uint,
) -> Result<()> {
    // SAFETY: the context handle is null or alive.
    let context = unsafe { Object::<Context>::get(context) }?;
    memory::decode(MemFlags(flags.0 & !MemFlags::KERNEL_READ_AND_WRITE.0))?;
    ensure!(
        image::max_size(kind, &context.limits).is_some(),
        INVALID_VALUE,
        "{kind:?} is not a type of image"
    );
    let supported: Vec<_> = image::formats(kind)
        .filter(|_| compiler::AVAILABLE || !flags.contains(MemFlags::KERNEL_READ_AND_WRITE))
        .map(cl_image_format::from)
        .collect();
    // SAFETY: `formats` is null or has `room` places, and `count` is null or writable.
    unsafe { put_list(&supported, room, formats, count) }
}

pub(super) unsafe fn get_image_info(handle: cl_mem, name: ImageInfo) -> Result<Reply<ImageInfo>> {
    // SAFETY: the image handle is null or alive.
    let memory = unsafe { Object::<Memory>::get(handle) }?;
    let Some(image) = memory.image else {
        refuse!(INVALID_MEM_OBJECT, "{handle:p} is a buffer, not an image")
    };
    let ([width, second, third], [row_pitch, slice_pitch]) =
        (image.size, image.reported(image.declared_pitch));
    let [height, depth, layers] = match image.kind {
        Type::IMAGE1D_ARRAY => [0, 0, second],
        Type::IMAGE2D => [second, 0, 0],
        Type::IMAGE2D_ARRAY => [second, 0, third],
        Type::IMAGE3D => [second, third, 0],
        _ => [0; 3],
    };
    let buffer = memory.parent().map(|(parent, _)| parent).filter(|parent| parent.image.is_none());
    answer!(name, image_info {
        FORMAT => image.format,
        ELEMENT_SIZE => image.pixel_size,
        ROW_PITCH => row_pitch,
        SLICE_PITCH => slice_pitch,
        WIDTH => width,
        HEIGHT => height,
        DEPTH => depth,
        ARRAY_SIZE => layers,
        BUFFER => buffer.map_or(null_mut(), Object::handle),
        NUM_MIP_LEVELS | NUM_SAMPLES => 0,
    })
}
