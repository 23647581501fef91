//! `image/OPERATION/TYPE/ORDER/CHANNEL_TYPE/...`: what commands and kernels do to images of each format.

mod colors;
mod coordinates;
pub(super) mod kernels;
mod queries;
mod setup;
mod source;
mod subject;
mod tolerance;
pub(super) mod transfers;

use std::ffi::c_void;
use std::ptr::null_mut;

use clspec_api::format::PixelLayout;
use clspec_api::sys::*;
use clspec_api::{ChannelOrder, ImageFormat, MemObjectType};
use clspec_image::Layout;

use crate::case::{Check, needs, skip};
use crate::raw::{Device, Host, Memory};

/// An image type of OpenCL C.
#[derive(Clone, Copy)]
pub(super) struct Kind {
    pub name: &'static str,
    pub image_type: MemObjectType,
    pub depth: bool,
    /// The size of every image of this kind: odd, unequal sides, with room for each colour that is written.
    size: [usize; 3],
    /// The axes that are not layers.
    dimensions: usize,
    layered: bool,
}

const fn kind(
    name: &'static str,
    image_type: MemObjectType,
    size: [usize; 3],
    dimensions: usize,
) -> Kind {
    Kind {
        name,
        image_type,
        depth: false,
        size,
        dimensions,
        layered: dimensions < 3 && size[dimensions] > 1,
    }
}

pub(super) static KINDS: [Kind; 8] = [
    kind("image3d_t", MemObjectType::IMAGE3D, [5, 3, 4], 3),
    kind("image2d_array_t", MemObjectType::IMAGE2D_ARRAY, [5, 3, 4], 2),
    kind("image2d_t", MemObjectType::IMAGE2D, [9, 5, 1], 2),
    kind("image1d_array_t", MemObjectType::IMAGE1D_ARRAY, [11, 4, 1], 1),
    kind("image1d_t", MemObjectType::IMAGE1D, [37, 1, 1], 1),
    kind("image1d_buffer_t", MemObjectType::IMAGE1D_BUFFER, [37, 1, 1], 1),
    Kind {
        depth: true,
        ..kind("image2d_array_depth_t", MemObjectType::IMAGE2D_ARRAY, [5, 3, 4], 2)
    },
    Kind { depth: true, ..kind("image2d_depth_t", MemObjectType::IMAGE2D, [9, 5, 1], 2) },
];

impl Kind {
    pub fn needs(&self, device: &Device) -> Check {
        needs(device.images, "images")?;
        needs(self.dimensions < 3 || device.limit(CL_DEVICE_IMAGE3D_MAX_DEPTH) > 0, "3D images")
    }

    /// Whether it has a slice pitch.
    fn has_slices(&self) -> bool {
        self.layered || self.dimensions == 3
    }

    /// The formats that the device lists for this kind and access, each once.
    fn formats(&self, device: &Device, flags: cl_mem_flags) -> Vec<ImageFormat> {
        let listed = self
            .needs(device)
            .and_then(|()| device.formats(self.image_type.0, flags))
            .unwrap_or_default();
        let is_depth = |format: &ImageFormat| {
            matches!(format.order, ChannelOrder::DEPTH | ChannelOrder::DEPTH_STENCIL)
        };
        let mut formats: Vec<_> =
            listed.iter().copied().filter(|format| is_depth(format) == self.depth).collect();
        formats.sort_by_key(|format| (format.order.0, format.channel_type.0));
        formats.dedup();
        formats
    }
}

/// What an image is to be, and how its pixels lie when they are packed.
#[derive(Clone, Copy)]
struct Shape {
    kind: &'static Kind,
    pixel: &'static PixelLayout,
    layout: Layout,
    /// The access for which the device lists the format.
    access: cl_mem_flags,
}

impl std::fmt::Display for Shape {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "a {} {} of size {:?}", self.pixel.format, self.kind.name, self.kind.size)
    }
}

impl Shape {
    fn new(kind: &'static Kind, format: ImageFormat, access: cl_mem_flags) -> Check<Self> {
        match (format.layout(), Layout::of_type(kind.image_type, format, kind.size)) {
            (Some(pixel), Ok(layout)) => Ok(Self { kind, pixel, layout, access }),
            _ => skip("the suite has no reference for this format"),
        }
    }

    /// The layout of `size` pixels of this shape, with gaps after each row and slice if `padded`.
    fn host_layout(&self, size: [usize; 3], padded: bool) -> Layout {
        let packed = Layout::of_type(self.kind.image_type, self.pixel.format, size)
            .expect("a part of a valid image");
        let row = (size[0] + 3) * self.pixel.size;
        let slice = if self.kind.has_slices() {
            row * (if self.kind.dimensions == 1 { 2 } else { size[1] + 1 })
        } else {
            0
        };
        if padded {
            packed.with_pitches(row, slice).expect("the pitches exceed the size")
        } else {
            packed
        }
    }

    /// The row and slice pitch of `layout`, as the arguments of a command.
    fn pitches(&self, layout: &Layout) -> (usize, usize) {
        (layout.row_pitch(), if self.kind.has_slices() { layout.slice_pitch() } else { 0 })
    }

    fn create(&self, device: &Device, bytes: &[u8]) -> Check<Image> {
        self.create_over(device, CL_MEM_COPY_HOST_PTR, Host::new(bytes).pointer(), (0, 0))
    }

    fn create_over(
        &self,
        device: &Device,
        storage: cl_mem_flags,
        mut host: *mut c_void,
        (row, slice): (usize, usize),
    ) -> Check<Image> {
        let (Kind { size, dimensions, layered, .. }, context, mut flags) =
            (*self.kind, device.context.raw, self.access | storage);
        let mut desc = cl_image_desc {
            image_type: self.kind.image_type.0,
            image_width: size[0],
            image_height: if dimensions > 1 { size[1] } else { 0 },
            image_depth: if dimensions > 2 { size[2] } else { 0 },
            image_array_size: if layered { size[dimensions] } else { 0 },
            image_row_pitch: row,
            image_slice_pitch: slice,
            ..Default::default()
        };
        let mut buffer = None;
        if self.kind.image_type == MemObjectType::IMAGE1D_BUFFER {
            desc.buffer = buffer
                .insert(create!(
                    device.api,
                    clCreateBuffer(context, flags, self.layout.byte_len(), host)
                )?)
                .raw;
            (desc.image_row_pitch, flags, host) = (0, self.access, null_mut());
        }
        Ok(Image {
            memory: create!(
                device.api,
                clCreateImage(context, flags, &self.pixel.format.into(), &desc, host)
            )?,
            buffer,
        })
    }

    /// All the pixels of an image, packed.
    fn read(&self, device: &Device, image: &Image) -> Check<Vec<u8>> {
        let (host, origin, size) =
            (Host::blank(self.layout.byte_len()), [0usize; 3], self.kind.size);
        let (queue, image) = (device.queue.raw, image.memory.raw);
        enqueue!(
            device.api,
            clEnqueueReadImage(
                queue,
                image,
                CL_TRUE,
                origin.as_ptr(),
                size.as_ptr(),
                0,
                0,
                host.pointer()
            )
        )?;
        host.after("clEnqueueReadImage")
    }
}

struct Image {
    memory: Memory,
    /// What a 1D buffer image is made from.
    buffer: Option<Memory>,
}

/// Every position in a region of this size, with x changing fastest.
fn positions(size: [usize; 3]) -> impl Iterator<Item = [usize; 3]> {
    (0..size.iter().product())
        .map(move |at: usize| [at % size[0], at / size[0] % size[1], at / size[0] / size[1]])
}
