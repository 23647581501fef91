//! Images on the device.

use std::ffi::c_void;
use std::fmt;

use bytemuck::Pod;
use clspec_image::kind::{Any, D1, D1Array, D1Buffer, D2, D2Array, D3, Kind};
use clspec_image::{HasLayout, Layout};

use super::object::Object;
use super::{Calls, Element, Memory, Stored};
use crate::api::{GetImageInfo, GetMemObjectInfo, InfoSource, MemInfo, MemObjectType};
use crate::handle::{Handle, info_source};
use crate::sys::cl_mem;
use crate::{Context, Error, GlObject, Result};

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

impl<K: Kind> Image<K> {
    /// Every length is worked out from the layout, so this checks that the driver agrees with it.
    pub(super) fn wrap(call: &'static str, object: Object, layout: Layout<K>) -> Result<Self> {
        let image = Self { object, layout };
        let (theirs, ours, format) = (image.element_size()?, layout.pixel_size(), layout.format());
        if theirs == ours {
            return Ok(image);
        }
        let reason = format!("the driver gives a pixel of {format} {theirs} bytes, not {ours}");
        Err(Error::unsupported(call, reason))
    }

    /// Adopts a handle, and takes a reference of its own. It is an error if the image is not of kind `K`.
    ///
    /// # Safety
    /// As for [`Buffer::from_raw`](crate::Buffer::from_raw).
    pub unsafe fn from_raw(context: &Context, raw: cl_mem) -> Result<Self> {
        // SAFETY: the caller promises that `raw` is alive, and so of this context's driver.
        let handle = unsafe { Handle::retain(context.cl(), raw) }?;
        Self::adopt("clRetainMemObject", context, handle, None)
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
        Self::wrap(call, Object::new(context, handle.into(), layout.byte_len(), gl), layout)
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

    /// The handle, which lives as long as this value. Commands that use it are not tracked: keep them from mappings.
    #[inline]
    pub fn as_raw(&self) -> cl_mem {
        self.object.raw()
    }

    /// The OpenGL object that owns the memory, if it is shared.
    pub fn gl_object(&self) -> Option<GlObject> {
        self.object.root.gl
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

    const EMPTY_EXTENT: Option<Layout<K>> = None;

    fn extent(_: usize, _: usize, layout: Option<Layout>) -> Result<Layout<K>, String> {
        let layout = layout.ok_or("a part of an image has no layout")?;
        layout.cast().map_err(|error| error.to_string())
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
info_source!([K: Kind] Image<K>, ImageInfo, clGetImageInfo, |image| image.context().cl(), image.as_raw());

// SAFETY: the answers are those of the driver's own getter, on a handle that the value keeps alive.
unsafe impl<K: Kind> InfoSource<MemInfo> for Image<K> {
    type Error = Error;

    unsafe fn get_info(
        &self,
        name: MemInfo,
        size: usize,
        value: *mut c_void,
        size_ret: *mut usize,
    ) -> i32 {
        // SAFETY: an image is a memory object, and the caller vouches for both pointers.
        unsafe { self.object.get_info(name, size, value, size_ret) }
    }
}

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
