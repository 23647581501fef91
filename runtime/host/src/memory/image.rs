//! Images on the device.

use std::fmt;
use std::ptr::{null, null_mut};
use std::sync::Arc;

use bytemuck::Pod;
use clspec_image::kind::{Any, D1, D1Array, D1Buffer, D2, D2Array, D3, Fixed, Kind};
use clspec_image::{HasLayout, Layout};

use super::object::{Object, Storage};
use super::part::ORIGIN;
use super::{Calls, Element, Memory, Stored, check_flags, zeros_for};
use crate::GlObject;
use crate::api::{
    ErrorCode, GetDeviceInfo, GetImageInfo, GetMemObjectInfo, MemFlags, MemObjectType,
};
use crate::handle::{Handle, info_source, returned};
use crate::sys::{CL_TRUE, cl_image_desc, cl_image_format, cl_mem};
use crate::{Buffer, Context, Error, ImageFormat, Result};

const CREATE: &str = "clCreateImage";

/// An image of kind `K` on the device. A clone is another handle to the same memory.
///
/// Its getters are those of [`GetImageInfo`] and [`GetMemObjectInfo`].
#[derive(Clone)]
pub struct Image<K: Kind = Any> {
    object: Object,
    layout: Layout<K>,
}

/// A 1D image, whose size is its width.
pub type Image1d = Image<D1>;
/// A 1D image in the memory of a buffer, whose size is its width.
pub type Image1dBuffer = Image<D1Buffer>;
/// An array of 1D images, whose size is `[width, layers]`.
pub type Image1dArray = Image<D1Array>;
/// A 2D image, whose size is `[width, height]`.
pub type Image2d = Image<D2>;
/// An array of 2D images, whose size is `[width, height, layers]`.
pub type Image2dArray = Image<D2Array>;
/// A 3D image, whose size is `[width, height, depth]`.
pub type Image3d = Image<D3>;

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
    #[doc(alias = "clCreateImage")]
    pub fn new(context: &Context, format: ImageFormat, size: K::Size) -> Result<Self> {
        Self::with_layout(context, Self::layout_of(format, size)?, MemFlags::READ_WRITE)
    }

    /// An image that holds a copy of `pixels`, which are packed and already in `format`.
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
        Self::create(
            context,
            layout,
            MemFlags::READ_WRITE,
            Contents::Pixels(bytemuck::cast_slice(pixels)),
        )
    }

    fn layout_of(format: ImageFormat, size: K::Size) -> Result<Layout<K>> {
        clspec_image::pixel_size(format).map_err(|error| Error::image(CREATE, "format", error))?;
        Layout::new(format, size).map_err(|error| Error::image(CREATE, "size", error))
    }
}

impl Image1dBuffer {
    /// An image over the memory of `buffer`, with as many pixels as fit.
    pub fn from_buffer<T: Pod>(buffer: &Buffer<T>, format: ImageFormat) -> Result<Self> {
        let pixel = clspec_image::pixel_size(format)
            .map_err(|error| Error::image(CREATE, "format", error))?;
        let layout = Self::layout_of(format, buffer.object().bytes / pixel)?;
        check_limits(buffer.context(), &layout)?;
        Self::over(buffer.object(), layout)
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
            return Self::over(buffer.object(), layout);
        }
        // Many drivers allocate on first use, so the first write is part of what is tried again.
        let made = context.attempt(CREATE, bytes, || {
            let handle = Arc::new(create_handle(context, &layout, flags, null_mut())?);
            let image =
                Self { object: Object::new(context, Storage::Object(handle), bytes, None), layout };
            match image.checked(CREATE) {
                Ok(image) => image.initialise(contents).map(|()| Ok(image)),
                Err(error) => Ok(Err(error)),
            }
        });
        made.map_err(|error| explain(error, context, &layout, flags))?
    }

    fn initialise(&self, contents: Contents<'_>) -> Result<(), ErrorCode> {
        let (cl, raw, size) = (self.context().cl(), self.as_raw(), self.layout.size());
        let (origin, size) = (ORIGIN.as_ptr(), size.as_ptr());
        match contents {
            Contents::Unset => Ok(()),
            // SAFETY: the region is the image, and a colour is 16 bytes.
            Contents::Zeros => self.context().run_now(|queue, event| unsafe {
                cl.clEnqueueFillImage(
                    queue,
                    raw,
                    zeros_for(16).as_ptr().cast(),
                    origin,
                    size,
                    0,
                    null(),
                    event,
                )
            }),
            // SAFETY: the region is the image, the pixels cover it, and the call blocks.
            Contents::Pixels(pixels) => self.context().run_now(|queue, event| unsafe {
                cl.clEnqueueWriteImage(
                    queue,
                    raw,
                    CL_TRUE,
                    origin,
                    size,
                    0,
                    0,
                    pixels.as_ptr().cast(),
                    0,
                    null(),
                    event,
                )
            }),
        }
    }

    /// `buffer` has at least the bytes of `layout`.
    fn over(buffer: &Object, layout: Layout<K>) -> Result<Self> {
        let (context, bytes) = (buffer.context(), layout.byte_len());
        let handle = context.attempt(CREATE, bytes, || {
            create_handle(context, &layout, MemFlags::empty(), buffer.raw())
        });
        let handle = Some(Arc::new(
            handle.map_err(|error| explain(error, context, &layout, MemFlags::READ_WRITE))?,
        ));
        Self { object: Object { handle, bytes, ..buffer.clone() }, layout }.checked(CREATE)
    }

    /// Every length is worked out from the layout, so the driver has to agree with it.
    fn checked(self, call: &'static str) -> Result<Self> {
        let (theirs, ours) = (self.element_size()?, self.layout.pixel_size());
        if theirs == ours {
            return Ok(self);
        }
        let reason = format!(
            "the driver gives a pixel of {} {theirs} bytes, not {ours}",
            self.layout.format()
        );
        Err(Error::unsupported(call, reason))
    }

    /// Adopts a handle, and takes a reference of its own. It is an error if the image is not of kind `K`.
    ///
    /// # Safety
    /// As for [`Buffer::from_raw`].
    pub unsafe fn from_raw(context: &Context, raw: cl_mem) -> Result<Self> {
        // SAFETY: the caller's promise.
        Self::adopt(
            "clRetainMemObject",
            context,
            unsafe { Handle::retain(context.cl(), raw) }?,
            None,
        )
    }

    pub(crate) fn adopt(
        call: &'static str,
        context: &Context,
        handle: Handle<cl_mem>,
        gl: Option<GlObject>,
    ) -> Result<Self> {
        let (image_type, width) = (handle.mem_type()?, handle.width()?);
        let size = match image_type {
            MemObjectType::IMAGE1D_ARRAY => [width, handle.array_size()?, 1],
            MemObjectType::IMAGE2D => [width, handle.height()?, 1],
            MemObjectType::IMAGE2D_ARRAY => [width, handle.height()?, handle.array_size()?],
            MemObjectType::IMAGE3D => [width, handle.height()?, handle.depth()?],
            _ => [width, 1, 1],
        };
        let layout =
            Layout::of_type(image_type, handle.format()?, size).and_then(Layout::cast::<K>);
        let layout = layout.map_err(|error| Error::image(call, "image", error))?;
        Self {
            object: Object::new(context, Storage::Object(Arc::new(handle)), layout.byte_len(), gl),
            layout,
        }
        .checked(call)
    }

    /// The type, format and size, with packed pitches. A mapping has a layout of its own.
    pub fn layout(&self) -> &Layout<K> {
        &self.layout
    }

    /// The same image as another kind that fits it, such as [`Any`].
    pub fn cast<To: Kind>(self) -> Result<Image<To>> {
        let layout = self
            .layout
            .cast()
            .map_err(|error| Error::image("clGetMemObjectInfo", "image", error))?;
        Ok(Image { object: self.object, layout })
    }

    /// The context that the image belongs to.
    #[inline]
    pub fn context(&self) -> &Context {
        self.object.context()
    }

    /// The handle, which lives as long as this value. Commands that use it are not tracked, so keep them from mappings.
    #[inline]
    pub fn as_raw(&self) -> cl_mem {
        self.object.raw()
    }

    /// The OpenGL object that owns the memory, if it is shared.
    pub fn gl_object(&self) -> Option<GlObject> {
        self.object.root.gl
    }
}

fn create_handle<K: Kind>(
    context: &Context,
    layout: &Layout<K>,
    flags: MemFlags,
    buffer: cl_mem,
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
        buffer,
        ..cl_image_desc::zeroed()
    };
    let (cl, format) = (context.cl(), cl_image_format::from(layout.format()));
    // SAFETY: the buffer is null or of this context, there is no host pointer, and the handle is new.
    unsafe {
        returned(|status| {
            cl.clCreateImage(context.as_raw(), flags.0, &format, &description, null_mut(), status)
        })
        .map(|raw| Handle::own(cl, raw))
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

/// Blames the format if the context lacks it. The code does not tell, since PoCL gives another.
fn explain<K: Kind>(error: Error, context: &Context, layout: &Layout<K>, flags: MemFlags) -> Error {
    let (format, image_type) = (layout.format(), layout.image_type());
    match context.image_formats(image_type, flags) {
        Ok(formats) if !formats.contains(&format) => {
            let reason =
                format!("no device has {format} for a {image_type}: see `Context::image_formats`");
            Error::driver(CREATE, ErrorCode::IMAGE_FORMAT_NOT_SUPPORTED)
                .about("format")
                .because(reason)
        }
        _ => error,
    }
}

impl<K: Kind> HasLayout for Image<K> {
    type Kind = K;

    fn layout(&self) -> &Layout<K> {
        &self.layout
    }
}

impl<K: Kind> Stored for Image<K> {
    const CALLS: Calls = Calls {
        read: "clEnqueueReadImage",
        write: "clEnqueueWriteImage",
        copy: "clEnqueueCopyImage",
        fill: "clEnqueueFillImage",
        map: "clEnqueueMapImage",
    };

    type Extent = Layout<K>;

    fn extent(_: usize, _: usize, layout: Option<Layout>) -> Result<Layout<K>, String> {
        layout.expect("a part of an image has a layout").cast().map_err(|error| error.to_string())
    }

    #[inline]
    fn object(&self) -> &Object {
        &self.object
    }
}

impl<K: Kind> Memory for Image<K> {}
impl<K: Kind, P: Pod> Element<P> for Image<K> {}

info_source!([] Handle<cl_mem>, MemInfo, clGetMemObjectInfo, |handle| handle.cl, handle.raw);
info_source!([] Handle<cl_mem>, ImageInfo, clGetImageInfo, |handle| handle.cl, handle.raw);
info_source!([K: Kind] Image<K>, MemInfo, clGetMemObjectInfo, |image| image.context().cl(), image.as_raw());
info_source!([K: Kind] Image<K>, ImageInfo, clGetImageInfo, |image| image.context().cl(), image.as_raw());

impl<K: Kind> fmt::Debug for Image<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Image")
            .field("type", &self.layout.image_type())
            .field("format", &self.layout.format())
            .field("size", &self.layout.size())
            .field("flags", &self.flags().unwrap_or_default())
            .field("gl_object", &self.gl_object())
            .finish()
    }
}
