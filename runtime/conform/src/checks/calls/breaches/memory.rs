//! Rules about buffers, images, pipes and shared memory.

use clspec::sys::*;
use clspec::{MemFlags, MemObjectType};

use crate::checks::calls::breach::{Breach, UNKNOWN_BITS, UNKNOWN_NAME, breach};
use crate::checks::calls::scene::*;
use crate::checks::calls::value::NULL;
use crate::checks::calls::value::Value::*;
use crate::rule::{Check, needs, skip};

const CREATORS: &str = "CreateBuffer* CreateImage*";
const HOST_READS: &str = "ReadBuffer ReadBufferRect MapBuffer ReadImage MapImage";
const HOST_WRITES: &str = "WriteBuffer WriteBufferRect WriteImage";
const IMAGE_COMMANDS: &str =
    "ReadImage WriteImage FillImage MapImage CopyImage CopyImageToBuffer CopyBufferToImage";
const RECT_COMMANDS: &str = "ReadBufferRect WriteBufferRect CopyBufferRect";
const ORIGINS: &str = "origin src_origin dst_origin";
const SIDE: u64 = IMAGE_SIDE as u64;

pub(super) const BREACHES: &[Breach] = &[
    breach(CL_INVALID_VALUE, "unknown", "unknown flags")
        .set("flags map_flags", Number(UNKNOWN_BITS)),
    breach(CL_INVALID_VALUE, "read_only_and_write_only", "flags that exclude each other")
        .set("flags", Number(CL_MEM_READ_ONLY | CL_MEM_WRITE_ONLY))
        .only("Create*"),
    breach(CL_INVALID_VALUE, "host_read_only_and_no_access", "flags that exclude each other")
        .set("flags", Number(CL_MEM_HOST_READ_ONLY | CL_MEM_HOST_NO_ACCESS))
        .only("Create*"),
    breach(CL_INVALID_VALUE, "use_and_alloc", "flags that exclude each other")
        .set("flags", Number(CL_MEM_USE_HOST_PTR | CL_MEM_ALLOC_HOST_PTR))
        .also(&[("host_ptr", Scratch)])
        .only(CREATORS),
    breach(CL_INVALID_VALUE, "read_and_invalidate", "map flags that exclude each other")
        .set("map_flags", Number(CL_MAP_READ | CL_MAP_WRITE_INVALIDATE_REGION)),
    breach(CL_INVALID_HOST_PTR, "null", "a flag that needs a host pointer, but none")
        .set("host_ptr", NULL)
        .also(&[("flags", Number(CL_MEM_COPY_HOST_PTR))]),
    breach(CL_INVALID_HOST_PTR, "unwanted", "a host pointer that no flag asks for")
        .set("host_ptr", Scratch),
    breach(CL_INVALID_PROPERTY, "unknown", "an unknown property of a memory object")
        .set("properties", Longs(&[UNKNOWN_NAME, 1, 0]))
        .only(CREATORS),
    breach(CL_INVALID_BUFFER_SIZE, "zero", "a buffer of no bytes").set("size", Number(0)),
    breach(CL_INVALID_BUFFER_SIZE, "too_large", "a buffer above CL_DEVICE_MAX_MEM_ALLOC_SIZE")
        .set("size", Made(|scene| above(scene, CL_DEVICE_MAX_MEM_ALLOC_SIZE))),
    breach(CL_INVALID_MEM_OBJECT, "sub_buffer", "a sub-buffer of a sub-buffer")
        .set("buffer", Is(Fixture::SubBuffer))
        .only("CreateSubBuffer"),
    breach(CL_INVALID_VALUE, "wider_than_parent", "a sub-buffer that allows more than its parent")
        .set("buffer", Is(Fixture::BufferWith(MemFlags::READ_ONLY)))
        .only("CreateSubBuffer"),
    breach(CL_INVALID_VALUE, "host_pointer", "a host pointer flag for a sub-buffer")
        .set("flags", Number(CL_MEM_ALLOC_HOST_PTR))
        .only("CreateSubBuffer"),
    breach(CL_INVALID_VALUE, "unknown", "an unknown type of sub-buffer")
        .set("buffer_create_type", Number(UNKNOWN_NAME)),
    breach(CL_INVALID_VALUE, "null", "a sub-buffer without a region")
        .set("buffer_create_info", NULL),
    breach(CL_INVALID_VALUE, "past_the_end", "a range that ends past the buffer")
        .set("buffer_create_info", Sizes(&[0, BUFFER_SIZE + 1])),
    breach(CL_INVALID_BUFFER_SIZE, "zero", "a buffer of no bytes")
        .set("buffer_create_info", Sizes(&[0, 0])),
    breach(CL_MISALIGNED_SUB_BUFFER_OFFSET, "misaligned", "a misaligned sub-buffer")
        .set("buffer_create_info", Sizes(&[1, 16])),
    breach(CL_INVALID_VALUE, "past_the_end", "a range that ends past the buffer")
        .set("offset src_offset dst_offset", Number(BUFFER_SIZE as u64 - 32)),
    breach(CL_INVALID_VALUE, "overflow", "a range whose end overflows")
        .set("offset src_offset dst_offset", Number(usize::MAX as u64 - 31)),
    breach(CL_INVALID_VALUE, "null", "a null pointer to the host's data")
        .set("ptr pattern fill_color src_ptr dst_ptr svm_ptr", NULL),
    breach(CL_INVALID_VALUE, "zero", "a mapping of no bytes")
        .set("size", Number(0))
        .only("MapBuffer SVMMap"),
    breach(CL_INVALID_VALUE, "zero", "a pattern of no bytes").set("pattern_size", Number(0)),
    breach(CL_INVALID_VALUE, "three", "a pattern that is not a power of two")
        .set("pattern_size", Number(3))
        .also(&[("size", Number(48))]),
    breach(CL_INVALID_VALUE, "part_of_a_pattern", "a range that splits a pattern")
        .set("size offset", Number(6))
        .only("FillBuffer SVMMemFill"),
    breach(CL_INVALID_VALUE, "not_mapped", "a pointer that was never mapped")
        .set("mapped_ptr", Scratch),
    breach(CL_INVALID_VALUE, "zero", "nothing to migrate")
        .set("num_mem_objects num_svm_pointers", Number(0))
        .only("MigrateMemObjects SVMMigrateMem"),
    breach(CL_INVALID_VALUE, "null", "nothing to migrate")
        .set("mem_objects svm_pointers", NULL)
        .only("MigrateMemObjects SVMMigrateMem"),
    breach(CL_MEM_COPY_OVERLAP, "overlap", "a copy onto its own source")
        .set("dst_buffer", Is(Fixture::Buffer))
        .only("CopyBuffer*"),
    breach(
        CL_MEM_COPY_OVERLAP,
        "overlapping_sub_buffers",
        "a copy between sub-buffers that overlap",
    )
    .set("dst_buffer", Is(Fixture::SecondSubBuffer))
    .also(&[("src_buffer", Is(Fixture::SubBuffer))])
    .only("CopyBuffer*"),
    breach(CL_MEM_COPY_OVERLAP, "overlap", "a copy onto its own source")
        .set("dst_image", Is(Fixture::Image)),
    breach(CL_MEM_COPY_OVERLAP, "overlap", "a copy onto its own source")
        .set("src_ptr", Is(Fixture::SharedMemory)),
    breach(CL_INVALID_OPERATION, "host_write_only", "a read that the host may not do")
        .set("buffer", Is(Fixture::BufferWith(MemFlags::HOST_WRITE_ONLY)))
        .only(HOST_READS),
    breach(CL_INVALID_OPERATION, "host_write_only", "a read that the host may not do")
        .set("image", Is(Fixture::ImageWith(MemFlags::HOST_WRITE_ONLY)))
        .only(HOST_READS),
    breach(CL_INVALID_OPERATION, "host_read_only", "a write that the host may not do")
        .set("buffer", Is(Fixture::BufferWith(MemFlags::HOST_READ_ONLY)))
        .only(HOST_WRITES),
    breach(CL_INVALID_OPERATION, "host_read_only", "a write that the host may not do")
        .set("image", Is(Fixture::ImageWith(MemFlags::HOST_READ_ONLY)))
        .only(HOST_WRITES),
    breach(CL_INVALID_OPERATION, "host_no_access", "a mapping that the host may not have")
        .set("buffer", Is(Fixture::BufferWith(MemFlags::HOST_NO_ACCESS)))
        .also(&[("map_flags", Number(CL_MAP_WRITE))])
        .only("MapBuffer"),
    breach(CL_INVALID_OPERATION, "host_no_access", "a mapping that the host may not have")
        .set("image", Is(Fixture::ImageWith(MemFlags::HOST_NO_ACCESS)))
        .also(&[("map_flags", Number(CL_MAP_WRITE))])
        .only("MapImage"),
    breach(CL_INVALID_VALUE, "zero", "a region with a side of 0").set("region", Sizes(&[4, 0, 1])),
    breach(CL_INVALID_VALUE, "past_the_end", "a rectangle that ends past the buffer")
        .set("buffer_origin src_origin dst_origin", Sizes(&[0, 0, BUFFER_SIZE / 16]))
        .only(RECT_COMMANDS),
    breach(CL_INVALID_VALUE, "too_small", "a row pitch that is less than a row")
        .set("buffer_row_pitch host_row_pitch src_row_pitch dst_row_pitch", Number(2)),
    breach(CL_INVALID_VALUE, "too_small", "a slice pitch that is less than a slice")
        .set("buffer_slice_pitch host_slice_pitch src_slice_pitch dst_slice_pitch", Number(6)),
    breach(CL_INVALID_VALUE, "outside", "a region that ends outside the image")
        .set(ORIGINS, Sizes(&[IMAGE_SIDE - 1, 0, 0]))
        .only(IMAGE_COMMANDS),
    breach(CL_INVALID_VALUE, "deep", "a region of two slices in a 2D image")
        .set("region", Sizes(&[2, 2, 2]))
        .only(IMAGE_COMMANDS),
    breach(CL_INVALID_VALUE, "null", "nowhere to put a mapping's row pitch")
        .set("image_row_pitch", NULL)
        .only("MapImage"),
    breach(CL_IMAGE_FORMAT_MISMATCH, "other_format", "a copy between two formats")
        .set("dst_image", Is(Fixture::FloatImage)),
    breach(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR, "null", "no image format").set("image_format", NULL),
    breach(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR, "unknown", "an unknown channel order")
        .or(&[CL_IMAGE_FORMAT_NOT_SUPPORTED])
        .set("image_format", Made(unknown_channel_order)),
    breach(
        CL_IMAGE_FORMAT_NOT_SUPPORTED,
        "unlisted",
        "a valid format that the device does not list",
    )
    .set("image_format", Made(unlisted_format))
    .except("CreateImage3D"),
    breach(CL_INVALID_IMAGE_DESCRIPTOR, "null", "no image descriptor").set("image_desc", NULL),
    breach(CL_INVALID_IMAGE_DESCRIPTOR, "buffer_type", "an image of the type of a buffer")
        .set("image_desc", Made(descriptor_of_a_buffer)),
    breach(CL_INVALID_IMAGE_DESCRIPTOR, "zero_width", "an image with a side of 0")
        .or(&[CL_INVALID_IMAGE_SIZE])
        .set("image_desc", Made(descriptor_without_width)),
    breach(
        CL_INVALID_IMAGE_DESCRIPTOR,
        "pitch_without_memory",
        "a pitch but no memory that it describes",
    )
    .or(&[CL_INVALID_IMAGE_SIZE])
    .set("image_desc", Made(descriptor_with_a_pitch)),
    breach(CL_INVALID_IMAGE_SIZE, "too_wide", "an image above the device's limit")
        .or(&[CL_INVALID_IMAGE_DESCRIPTOR])
        .set("image_desc", Made(too_wide_descriptor)),
    breach(CL_INVALID_IMAGE_SIZE, "zero", "an image with a side of 0")
        .set("image_width image_height", Number(0)),
    breach(CL_INVALID_IMAGE_SIZE, "too_wide", "an image above the device's limit")
        .set("image_width", Made(|scene| above(scene, CL_DEVICE_IMAGE2D_MAX_WIDTH)))
        .only("CreateImage2D"),
    breach(CL_INVALID_IMAGE_SIZE, "too_deep", "an image above the device's limit")
        .set("image_depth", Made(|scene| above(scene, CL_DEVICE_IMAGE3D_MAX_DEPTH))),
    breach(CL_INVALID_IMAGE_SIZE, "too_small", "an image's row pitch that is less than a row")
        .set("image_row_pitch", Number(SIDE))
        .also(&[("flags", Number(CL_MEM_COPY_HOST_PTR)), ("host_ptr", Scratch)])
        .only("CreateImage*"),
    breach(CL_INVALID_VALUE, "unknown", "an unknown type of image")
        .set("image_type", Number(UNKNOWN_NAME)),
    breach(CL_INVALID_VALUE, "unknown", "an unknown mode of a sampler")
        .set("addressing_mode filter_mode", Number(UNKNOWN_NAME)),
    breach(CL_INVALID_VALUE, "unknown", "an unknown property of a sampler")
        .set("sampler_properties", Longs(&[UNKNOWN_NAME, 1, 0])),
    breach(CL_INVALID_VALUE, "twice", "a property of a sampler that is given twice").set(
        "sampler_properties",
        Longs(&[CL_SAMPLER_NORMALIZED_COORDS as u64, 1, CL_SAMPLER_NORMALIZED_COORDS as u64, 1, 0]),
    ),
    breach(CL_INVALID_PIPE_SIZE, "zero", "a pipe with no room")
        .set("pipe_packet_size pipe_max_packets", Number(0)),
];

/// One more than a limit of the device.
fn above(scene: &Scene<'_>, limit: cl_device_info) -> Check<u64> {
    let limit = scene.device.limit(limit);
    needs(limit < usize::MAX as u64, "a limit that a size_t can pass")?;
    Ok(limit + 1)
}

fn unknown_channel_order(scene: &Scene<'_>) -> Check<u64> {
    Ok(scene.store(&[RGBA8.with_image_channel_order(UNKNOWN_NAME as u32)]))
}

fn descriptor_of_a_buffer(scene: &Scene<'_>) -> Check<u64> {
    Ok(scene.store(&[image_desc().with_image_type(CL_MEM_OBJECT_BUFFER)]))
}

fn descriptor_without_width(scene: &Scene<'_>) -> Check<u64> {
    Ok(scene.store(&[image_desc().with_image_width(0)]))
}

fn descriptor_with_a_pitch(scene: &Scene<'_>) -> Check<u64> {
    Ok(scene.store(&[image_desc().with_image_row_pitch(256)]))
}

fn too_wide_descriptor(scene: &Scene<'_>) -> Check<u64> {
    let width = above(scene, CL_DEVICE_IMAGE2D_MAX_WIDTH)?;
    Ok(scene.store(&[image_desc().with_image_width(width as usize)]))
}

fn unlisted_format(scene: &Scene<'_>) -> Check<u64> {
    let lists = [MemFlags::READ_WRITE, MemFlags::READ_ONLY, MemFlags::WRITE_ONLY]
        .map(|flags| scene.device.formats(MemObjectType::IMAGE2D, flags));
    let lists = lists.into_iter().collect::<Check<Vec<_>>>()?;
    // Pairs that every version of the specification allows.
    let pairs = [
        (CL_RGB, CL_UNORM_SHORT_555),
        (CL_LUMINANCE, CL_SNORM_INT16),
        (CL_RA, CL_FLOAT),
        (CL_Rx, CL_UNORM_INT8),
    ];
    let formats = pairs.map(|(image_channel_order, image_channel_data_type)| cl_image_format {
        image_channel_order,
        image_channel_data_type,
    });
    match formats
        .into_iter()
        .find(|&format| lists.iter().all(|list| !list.contains(&format.into())))
    {
        Some(format) => Ok(scene.store(&[format])),
        None => skip("the device lists every format that was tried"),
    }
}
