//! The `image` crate's buffers, borrowed as 2D images with no copy.

use std::ops::{Deref, DerefMut};

use image::{ImageBuffer, Pixel};

use crate::image::zeroed_vec;
use crate::kind::D2;
use crate::{Error, Image, ImageFormat, ImageView, ImageViewMut, Layout, Result};

/// The layout of a buffer of `P` whose pixels are taken as `format`.
fn layout_of<P: Pixel>(format: ImageFormat, size: [usize; 2]) -> Result<Layout<D2>> {
    let layout = Layout::<D2>::new(format, size)?;
    let given = usize::from(P::CHANNEL_COUNT) * size_of::<P::Subpixel>();
    if given == layout.pixel_size() { Ok(layout) } else { Err(Error::PixelSize { format, given }) }
}

impl<'a> ImageView<'a, D2> {
    /// Borrows `buffer`. A buffer does not say whether it is sRGB, linear or integer, so `format`
    /// does.
    pub fn from_image_buffer<P, C>(
        format: ImageFormat,
        buffer: &'a ImageBuffer<P, C>,
    ) -> Result<Self>
    where
        P: Pixel<Subpixel: bytemuck::Pod>,
        C: Deref<Target = [P::Subpixel]>,
    {
        let layout = layout_of::<P>(format, [buffer.width() as usize, buffer.height() as usize])?;
        Self::from_bytes(layout, bytemuck::cast_slice(buffer))
    }
}

impl<'a> ImageViewMut<'a, D2> {
    /// Borrows `buffer` for writing, with its pixels taken as `format`.
    pub fn from_image_buffer_mut<P, C>(
        format: ImageFormat,
        buffer: &'a mut ImageBuffer<P, C>,
    ) -> Result<Self>
    where
        P: Pixel<Subpixel: bytemuck::Pod>,
        C: DerefMut<Target = [P::Subpixel]>,
    {
        let layout = layout_of::<P>(format, [buffer.width() as usize, buffer.height() as usize])?;
        Self::from_bytes(layout, bytemuck::cast_slice_mut(buffer))
    }
}

impl<B: AsRef<[u8]>> Image<D2, B> {
    /// A new buffer of the pixels converted to `format`, such as `SRGBA_UNORM_INT8` for an
    /// `RgbaImage` to be saved.
    pub fn to_image_buffer<P>(
        &self,
        format: ImageFormat,
    ) -> Result<ImageBuffer<P, Vec<P::Subpixel>>>
    where
        P: Pixel<Subpixel: bytemuck::Pod>,
    {
        let [width, height, _] = self.layout().size();
        let layout = layout_of::<P>(format, [width, height])?;
        let mut samples = zeroed_vec(layout.byte_len() / size_of::<P::Subpixel>())?;
        let mut converted =
            Image::from_bytes(layout, bytemuck::cast_slice_mut::<_, u8>(&mut samples))?;
        if format == self.layout().format() {
            converted.copy_from(self)
        } else {
            converted.convert_from(self)
        }?;
        Ok(ImageBuffer::from_raw(width as u32, height as u32, samples)
            .expect("there are samples for each pixel"))
    }
}
