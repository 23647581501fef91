//! The kind, format and access of the image in a case, and making such an image.

use std::fmt;
use std::ptr::null_mut;

use clspec::api::format::PixelLayout;
use clspec::image::Layout;
use clspec::sys::{cl_image_desc, cl_image_format};
use clspec::{Image, ImageFormat, MemFlags, MemObjectType};

use super::kind::Kind;
use crate::device::Device;
use crate::rule::{Check, skip};
use crate::under_test::created::Created;
use crate::under_test::guarded::GuardedBytes;

/// What an image is to be, and how its pixels lie when they are packed.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub kind: &'static Kind,
    pub pixel: &'static PixelLayout,
    pub layout: Layout,
    /// The access for which the device lists the format.
    pub access: MemFlags,
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a {} {} of size {:?}", self.pixel.format, self.kind.name, self.kind.size)
    }
}

/// The row and slice pitch, as the arguments of a command. 0 stands for the packed one.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Pitches {
    pub row: usize,
    pub slice: usize,
}

impl fmt::Debug for Pitches {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.slice)
    }
}

/// The host memory that an image is created from.
pub(super) struct HostPixels {
    /// `COPY_HOST_PTR` or `USE_HOST_PTR`.
    pub flag: MemFlags,
    /// At least [`Shape::host_len`] bytes for these pitches.
    pub bytes: GuardedBytes,
    pub pitches: Pitches,
}

/// An image whose creation is under test. The members are dropped in this order.
pub(super) struct CreatedImage {
    pub image: Created,
    /// What a 1D buffer image is made from.
    pub buffer: Option<Created>,
    pub host: Option<HostPixels>,
}

impl CreatedImage {
    /// The handle of its buffer, or 0.
    pub fn buffer_address(&self) -> u64 {
        self.buffer.as_ref().map_or(0, Created::address)
    }

    /// The same image for `clspec`. It must be dropped before this value, whose memory it may use.
    pub fn adopt(&self, device: &Device) -> Check<Image> {
        // SAFETY: the image is alive and of this context. Every case that adopts one has created it from pixels, and
        // reads it only while it is not mapped.
        Ok(unsafe { Image::from_raw(device.context(), self.image.handle()) }?)
    }
}

impl Shape {
    pub fn new(kind: &'static Kind, format: ImageFormat, access: MemFlags) -> Check<Self> {
        match (format.layout(), Layout::of_type(kind.image_type, format, kind.size)) {
            (Some(pixel), Ok(layout)) => Ok(Self { kind, pixel, layout, access }),
            _ => skip("the suite has no reference for this format"),
        }
    }

    /// The layout of `size` pixels of this shape, with gaps after each row and slice if `padded`.
    pub fn host_layout(&self, size: [usize; 3], padded: bool) -> Layout {
        let packed = Layout::of_type(self.kind.image_type, self.pixel.format, size)
            .expect("a part of a valid image");
        if !padded {
            return packed;
        }
        let row = (size[0] + 3) * self.pixel.size;
        let rows_per_slice = if self.kind.dimensions == 1 { 2 } else { size[1] + 1 };
        let slice = if self.kind.has_slices() { row * rows_per_slice } else { 0 };
        packed.with_pitches(row, slice).expect("the pitches exceed the size")
    }

    pub fn pitches(&self, layout: &Layout) -> Pitches {
        Pitches {
            row: layout.row_pitch(),
            slice: if self.kind.has_slices() { layout.slice_pitch() } else { 0 },
        }
    }

    /// The bytes that the specification asks for behind a host pointer: the last row and slice in full.
    pub fn host_len(&self, layout: &Layout) -> usize {
        let Pitches { row, slice } = self.pitches(layout);
        let size = layout.size();
        if self.kind.has_slices() {
            slice * size[self.kind.dimensions.min(2)]
        } else {
            row * size[1]
        }
    }

    /// An image that holds these packed pixels, for a case to work on.
    pub fn image_of(&self, device: &Device, pixels: &[u8]) -> Check<Image> {
        // SAFETY: every pixel is written before the image is returned.
        let mut image = unsafe { Image::uninit(device.context(), self.layout, self.access) }?;
        device.queue.write(&mut image, .., pixels)?;
        Ok(image)
    }

    /// All the pixels of an image, packed.
    pub fn pixels_of(&self, device: &Device, image: &Image) -> Check<Vec<u8>> {
        let mut pixels = vec![0; self.layout.byte_len()];
        device.queue.read(image, .., &mut pixels)?;
        Ok(pixels)
    }

    /// Calls `clCreateImage` itself, for the cases that are about that call or what it makes an image report.
    pub fn create(&self, device: &Device, host: Option<HostPixels>) -> Check<CreatedImage> {
        let api = device.api;
        let context = device.context().as_raw();
        let format = cl_image_format::from(self.pixel.format);
        let pitches = host.as_ref().map_or(Pitches::default(), |host| host.pitches);
        let mut pointer = host.as_ref().map_or(null_mut(), |host| host.bytes.pointer());
        let mut flags = host.as_ref().map_or(self.access, |host| self.access | host.flag);
        let [image_height, image_depth, image_array_size] = self.kind.height_depth_and_layers();
        let mut descriptor = cl_image_desc {
            image_type: self.kind.image_type.0,
            image_width: self.kind.size[0],
            image_height,
            image_depth,
            image_array_size,
            image_row_pitch: pitches.row,
            image_slice_pitch: pitches.slice,
            ..Default::default()
        };
        let mut buffer = None;
        if self.kind.image_type == MemObjectType::IMAGE1D_BUFFER {
            // SAFETY: the pointer is null, or to a whole row of pixels that is dropped after the buffer.
            let storage = unsafe {
                Created::by(api, "clCreateBuffer", |status| {
                    api.clCreateBuffer(context, flags.0, self.layout.byte_len(), pointer, status)
                })
            }?;
            descriptor.buffer = storage.handle();
            buffer = Some(storage);
            // The host's memory has gone to the buffer, from which the image inherits it.
            descriptor.image_row_pitch = 0;
            flags = self.access;
            pointer = null_mut();
        }
        // SAFETY: the pointer is null, or to as many bytes as the pitches need, which are dropped after the image.
        let image = unsafe {
            Created::by(api, "clCreateImage", |status| {
                api.clCreateImage(context, flags.0, &format, &descriptor, pointer, status)
            })
        }?;
        Ok(CreatedImage { image, buffer, host })
    }
}
