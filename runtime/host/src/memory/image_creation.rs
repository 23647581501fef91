//! Making images: new ones, and those over a buffer.

use std::ptr::{null, null_mut};

use bytemuck::Pod;
use clspec_image::Layout;
use clspec_image::kind::{Fixed, Kind};

use super::object::{Object, Storage};
use super::part::ORIGIN;
use super::{Stored, check_flags, flags_for_early_allocation, zeros_for};
use crate::api::{ErrorCode, GetDeviceInfo, GetMemObjectInfo, MemFlags, MemObjectType};
use crate::handle::{Handle, returned};
use crate::sys::{CL_TRUE, cl_image_desc, cl_image_format, cl_mem};
use crate::{Buffer, Context, Error, Image, Image1dBuffer, Image2d, ImageFormat, Result};

const CREATE: &str = "clCreateImage";

/// What a new image holds.
#[derive(Clone, Copy)]
enum Contents<'a> {
    Unset,
    Zeros,
    /// As many bytes as the image has, packed.
    Pixels(&'a [u8]),
}

impl<K: Fixed> Image<K> {
    /// An image whose bytes are zero.
    ///
    /// Kernels can read and write it, unless the devices have the format only for reading or only
    /// for writing. [`flags`](GetMemObjectInfo::flags) then says which.
    #[doc(alias = "clCreateImage")]
    pub fn new(context: &Context, format: ImageFormat, size: K::Size) -> Result<Self> {
        let layout = Self::layout_of(format, size)?;
        Self::with_layout(context, layout, widest_access(context, &layout))
    }

    /// As [`new`](Self::new), holding a copy of `pixels`, which are packed and already in `format`.
    pub fn from_slice<P: Pod>(
        context: &Context,
        format: ImageFormat,
        size: K::Size,
        pixels: &[P],
    ) -> Result<Self> {
        let layout = Self::layout_of(format, size)?;
        let (needed, given) = (layout.byte_len(), size_of_val(pixels));
        if given != needed {
            let (count, size) = (layout.pixel_count(), layout.pixel_size());
            let rule = format!(
                "{needed} bytes are needed, but the slice has {given}: there are {count} pixels of {size} bytes"
            );
            return Err(Error::value(CREATE, "pixels", rule));
        }
        let contents = Contents::Pixels(bytemuck::cast_slice(pixels));
        Self::create(context, layout, widest_access(context, &layout), contents)
    }

    fn layout_of(format: ImageFormat, size: K::Size) -> Result<Layout<K>> {
        pixel_size(format)?;
        Layout::new(format, size).map_err(|error| Error::image(CREATE, "size", error))
    }
}

impl Image1dBuffer {
    /// An image over the memory of `buffer`, with as many pixels as fit.
    pub fn from_buffer<T: Pod>(buffer: &Buffer<T>, format: ImageFormat) -> Result<Self> {
        let layout = Self::layout_of(format, buffer.object().bytes / pixel_size(format)?)?;
        check_limits(buffer.context(), &layout)?;
        Self::over(buffer, layout, 0)
    }
}

impl Image2d {
    /// An image over the memory of `buffer`, whose rows are `row_pitch` bytes apart; 0 packs them.
    ///
    /// The pitch must be a multiple of [`image_pitch_alignment`](GetDeviceInfo::image_pitch_alignment) pixels, and the
    /// buffer must hold a whole pitch for every row. A device without `cl_khr_image2d_from_buffer` gives an error.
    #[doc(alias = "cl_khr_image2d_from_buffer")]
    pub fn over_buffer<T: Pod>(
        buffer: &Buffer<T>,
        format: ImageFormat,
        size: [usize; 2],
        row_pitch: usize,
    ) -> Result<Self> {
        let layout = Self::layout_of(format, size)?;
        check_limits(buffer.context(), &layout)?;
        let pitched = layout.with_pitches(row_pitch, 0);
        let pitched = pitched.map_err(|error| Error::image(CREATE, "row_pitch", error))?;
        let (row_pitch, pixels) = (pitched.row_pitch(), pitch_alignment(buffer.context())?);
        let alignment = pixels.saturating_mul(layout.pixel_size());
        if !row_pitch.is_multiple_of(alignment) {
            let rule =
                format!("{row_pitch} bytes are not a multiple of {alignment} ({pixels} pixels)");
            return Err(Error::invalid(
                CREATE,
                ErrorCode::INVALID_IMAGE_DESCRIPTOR,
                "row_pitch",
                rule,
            ));
        }
        let (needed, given) = (pitched.slice_pitch(), buffer.object().bytes);
        if given < needed {
            let rule = format!("{needed} bytes are needed, but it has {given}");
            return Err(Error::invalid(CREATE, ErrorCode::INVALID_IMAGE_SIZE, "buffer", rule));
        }
        Self::over(buffer, layout, row_pitch)
    }
}

impl<K: Kind> Image<K> {
    /// An image whose bytes are zero, with access flags or `ALLOC_HOST_PTR`. The layout's pitches are not used.
    pub fn with_layout(context: &Context, layout: Layout<K>, flags: MemFlags) -> Result<Self> {
        Self::create(context, layout, flags, Contents::Zeros)
    }

    /// As [`with_layout`](Self::with_layout), but not zeroed first.
    ///
    /// # Safety
    /// No pixel may be read before it has been written, nor any mapping made before all have.
    pub unsafe fn uninit(context: &Context, layout: Layout<K>, flags: MemFlags) -> Result<Self> {
        Self::create(context, layout, flags, Contents::Unset)
    }

    fn create(
        context: &Context,
        layout: Layout<K>,
        flags: MemFlags,
        contents: Contents<'_>,
    ) -> Result<Self> {
        check_flags(CREATE, flags)?;
        let layout =
            layout.with_pitches(0, 0).map_err(|error| Error::image(CREATE, "layout", error))?;
        check_limits(context, &layout)?;
        let bytes = layout.byte_len();
        if layout.image_type() == MemObjectType::IMAGE1D_BUFFER {
            let buffer = match contents {
                Contents::Pixels(pixels) => Buffer::from_slice(context, pixels)?,
                Contents::Zeros | Contents::Unset => Buffer::with_flags(context, bytes, flags)?,
            };
            return Self::over(&buffer, layout, 0);
        }
        let added_flags = flags_for_early_allocation(context, flags);
        // Many drivers allocate on first use, so the first write is part of what is tried again.
        let attempt = context.attempt(CREATE, bytes, || {
            let handle = create_handle(context, &layout, flags | added_flags, None)?;
            let object = Object::new(context, Storage::Object { handle, added_flags }, bytes, None);
            let image = Self::wrap(CREATE, object, layout);
            if let Ok(image) = &image {
                image.initialise(contents)?;
            }
            Ok(image)
        });
        attempt.map_err(|error| blame_format(error, context, &layout, flags))?
    }

    fn initialise(&self, contents: Contents<'_>) -> Result<(), ErrorCode> {
        let (cl, raw, sides) = (self.context().cl(), self.as_raw(), self.layout().size());
        let (at, size) = (ORIGIN.as_ptr(), sides.as_ptr());
        match contents {
            Contents::Unset => Ok(()),
            Contents::Zeros => {
                let color = zeros_for(16).as_ptr().cast();
                // SAFETY: the region is the whole image, and `color` has the 16 bytes of a colour.
                self.context().run_now(|queue, event| unsafe {
                    cl.clEnqueueFillImage(queue, raw, color, at, size, 0, null(), event)
                })
            }
            Contents::Pixels(pixels) => {
                let host = pixels.as_ptr().cast();
                // SAFETY: the region is the whole image, `pixels` cover it, and the call blocks.
                self.context().run_now(|queue, event| unsafe {
                    cl.clEnqueueWriteImage(
                        queue,
                        raw,
                        CL_TRUE,
                        at,
                        size,
                        0,
                        0,
                        host,
                        0,
                        null(),
                        event,
                    )
                })
            }
        }
    }

    /// `buffer` has at least the bytes of `layout` with this pitch.
    fn over<T: Pod>(buffer: &Buffer<T>, layout: Layout<K>, row_pitch: usize) -> Result<Self> {
        let (context, bytes) = (buffer.context(), layout.byte_len());
        // With no flags the image inherits the buffer's, which it may narrow but not widen.
        let is_narrow = buffer.flags()?.intersects(MemFlags::READ_ONLY | MemFlags::WRITE_ONLY);
        let access = if is_narrow { MemFlags::empty() } else { widest_access(context, &layout) };
        let flags = access.difference(MemFlags::READ_WRITE);
        let source = Source { buffer: buffer.object(), row_pitch };
        let handle = context
            .attempt(CREATE, bytes, || create_handle(context, &layout, flags, Some(source)))
            .map_err(|error| blame_format(error, context, &layout, MemFlags::READ_ONLY))?;
        Self::wrap(CREATE, buffer.object().image(handle, bytes), layout)
    }
}

/// The buffer that an image lies in.
#[derive(Clone, Copy)]
struct Source<'a> {
    buffer: &'a Object,
    row_pitch: usize,
}

fn create_handle<K: Kind>(
    context: &Context,
    layout: &Layout<K>,
    flags: MemFlags,
    source: Option<Source<'_>>,
) -> Result<Handle<cl_mem>, ErrorCode> {
    let [width, y, z] = layout.size();
    let (height, depth, layers) = match layout.image_type() {
        MemObjectType::IMAGE1D_ARRAY => (0, 0, y),
        MemObjectType::IMAGE2D => (y, 0, 0),
        MemObjectType::IMAGE2D_ARRAY => (y, 0, z),
        MemObjectType::IMAGE3D => (y, z, 0),
        _ => (0, 0, 0),
    };
    let description = cl_image_desc {
        image_type: layout.image_type().0,
        image_width: width,
        image_height: height,
        image_depth: depth,
        image_array_size: layers,
        image_row_pitch: source.map_or(0, |source| source.row_pitch),
        buffer: source.map_or(null_mut(), |source| source.buffer.raw()),
        ..cl_image_desc::zeroed()
    };
    let (cl, format) = (context.cl(), cl_image_format::from(layout.format()));
    // SAFETY: the buffer is null or a live one of this context, and no flag makes the driver read
    // the null host pointer.
    let raw = returned(|status| unsafe {
        cl.clCreateImage(context.as_raw(), flags.0, &format, &description, null_mut(), status)
    })?;
    // SAFETY: the call succeeded, so `raw` is a new image with no other owner.
    Ok(unsafe { Handle::own(cl, raw) })
}

fn pixel_size(format: ImageFormat) -> Result<usize> {
    clspec_image::pixel_size(format).map_err(|error| Error::image(CREATE, "format", error))
}

/// `None` if the driver does not say.
fn has_format<K: Kind>(context: &Context, layout: &Layout<K>, flags: MemFlags) -> Option<bool> {
    let formats = context.image_formats(layout.image_type(), flags).ok()?;
    Some(formats.contains(&layout.format()))
}

/// The most that kernels can do with this format. If that is nothing, creation reports it.
fn widest_access<K: Kind>(context: &Context, layout: &Layout<K>) -> MemFlags {
    [MemFlags::READ_WRITE, MemFlags::READ_ONLY, MemFlags::WRITE_ONLY]
        .into_iter()
        .find(|&flags| has_format(context, layout, flags) == Some(true))
        .unwrap_or(MemFlags::READ_WRITE)
}

/// Blames the format if the context lacks it. The code does not tell, since PoCL gives another.
fn blame_format<K: Kind>(
    error: Error,
    context: &Context,
    layout: &Layout<K>,
    flags: MemFlags,
) -> Error {
    if has_format(context, layout, flags) != Some(false) {
        return error;
    }
    let (format, image_type) = (layout.format(), layout.image_type());
    let reason = format!("no device has {format} for a {image_type}: see `Context::image_formats`");
    Error::driver(CREATE, ErrorCode::IMAGE_FORMAT_NOT_SUPPORTED).about("format").because(reason)
}

/// The pixels that the row pitch of a 2D image over a buffer is a multiple of.
fn pitch_alignment(context: &Context) -> Result<usize> {
    // A device without the feature answers zero, or before OpenCL 2.0 does not know the query.
    let alignments = context.devices().iter().map(|device| device.image_pitch_alignment());
    match alignments.filter_map(Result::ok).max() {
        Some(pixels @ 1..) => Ok(pixels as usize),
        _ => Err(Error::unsupported(CREATE, "no device has cl_khr_image2d_from_buffer")),
    }
}

/// Refuses a size that no device has, since NVIDIA's driver makes such an image all the same.
fn check_limits<K: Kind>(context: &Context, layout: &Layout<K>) -> Result<()> {
    let (image_type, size) = (layout.image_type(), layout.size());
    let mut largest = None;
    for device in context.devices() {
        if !device.image_support()? {
            continue;
        }
        let (width, height) = (device.image2d_max_width()?, device.image2d_max_height()?);
        let most = match image_type {
            MemObjectType::IMAGE1D_BUFFER => [device.image_max_buffer_size()?, 1, 1],
            MemObjectType::IMAGE1D_ARRAY => [width, device.image_max_array_size()?, 1],
            MemObjectType::IMAGE2D => [width, height, 1],
            MemObjectType::IMAGE2D_ARRAY => [width, height, device.image_max_array_size()?],
            MemObjectType::IMAGE3D => [
                device.image3d_max_width()?,
                device.image3d_max_height()?,
                device.image3d_max_depth()?,
            ],
            _ => [width, 1, 1],
        };
        if size.iter().zip(most).all(|(&side, most)| side <= most) {
            return Ok(());
        }
        largest = largest.max(Some(most));
    }
    let most = largest.ok_or_else(|| Error::unsupported(CREATE, "no device has images"))?;
    let rule = format!("it is {size:?}, and a {image_type} can be at most {most:?}");
    Err(Error::invalid(CREATE, ErrorCode::INVALID_IMAGE_SIZE, "size", rule))
}
