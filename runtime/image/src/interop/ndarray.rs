//! `ndarray` arrays. Their axes are the image's in reverse: `[z, y, x]` for an array of pixels, and
//! `[z, y, x, 4]` for one of colour components.

use std::borrow::Cow;

use bytemuck::Pod;
use ndarray::{ArrayD, ArrayRef, Dimension};

use crate::image::zeroed_vec;
use crate::kind::{Fixed, Kind};
use crate::{Color, Error, Image, ImageFormat, Layout, Pixel, Result, Scale};

impl<K: Fixed> Image<K> {
    /// An image of the colours in `array`, whose shape is `[.., height, width, 4]`.
    ///
    /// An array that is not in standard layout is copied first.
    pub fn from_ndarray<T: Pod, D: Dimension>(
        format: ImageFormat,
        array: &ArrayRef<T, D>,
    ) -> Result<Self>
    where
        [T; 4]: Color,
    {
        let mut sides = array.shape().iter().rev().copied();
        match sides.next().unwrap_or(0) {
            4 => {}
            components => return Err(Error::Components(components)),
        }
        let size = [(); 3].map(|()| sides.next().unwrap_or(1));
        if sides.any(|side| side != 1) {
            return Err(Error::Count { needed: size.iter().product(), given: array.len() / 4 });
        }
        let mut image = Self::zeroed(Layout::of_type(K::TYPE, format, size)?.cast()?)?;
        image.write_colors(in_order(array)?.as_chunks::<4>().0)?;
        Ok(image)
    }

    /// An image of the pixels in `array`, whose shape is `[depth, height, width]`, `[height, width]`
    /// or `[width]`. They are converted as by [`write_pixels`](Self::write_pixels).
    pub fn from_pixel_array<P: Pixel, D: Dimension>(
        format: ImageFormat,
        array: &ArrayRef<P, D>,
        scale: Scale,
    ) -> Result<Self> {
        let layout = Layout::of_type(K::TYPE, format, size_of_shape(array.shape())?)?;
        let mut image = Self::zeroed(layout.cast()?)?;
        image.write_pixel_array(array, scale)?;
        Ok(image)
    }
}

impl<K: Kind, B: AsRef<[u8]>> Image<K, B> {
    /// The colours as an array of shape `[width, 4]`, `[height, width, 4]` or `[depth, height,
    /// width, 4]`.
    ///
    /// Layers come first, in place of the height or the depth.
    pub fn to_ndarray<T: Pod>(&self) -> Result<ArrayD<T>>
    where
        [T; 4]: Color,
    {
        let shape = [self.shape(), vec![4]].concat();
        let mut colors = zeroed_vec::<[T; 4]>(self.layout().pixel_count())?;
        self.read_colors(&mut colors)?;
        Ok(ArrayD::from_shape_vec(shape, colors.into_flattened())
            .expect("there is a colour for each pixel"))
    }

    /// The pixels as an array of shape `[width]`, `[height, width]` or `[depth, height, width]`,
    /// converted as by [`read_pixels`](Self::read_pixels).
    pub fn to_pixel_array<P: Pixel>(&self, scale: Scale) -> Result<ArrayD<P>> {
        let mut pixels = zeroed_vec::<P>(self.layout().pixel_count())?;
        self.read_pixels(&mut pixels, scale)?;
        Ok(ArrayD::from_shape_vec(self.shape(), pixels).expect("the shape is the image's"))
    }

    /// The sides that the image's type has, outermost first.
    fn shape(&self) -> Vec<usize> {
        let grid = &self.layout().grid;
        let axes = usize::from(grid.dimensions) + usize::from(grid.layered);
        grid.size().into_iter().take(axes).rev().collect()
    }
}

impl<K: Kind, B: AsRef<[u8]> + AsMut<[u8]>> Image<K, B> {
    /// Writes the pixels of `array`, whose shape is the image's size in reverse.
    pub fn write_pixel_array<P: Pixel, D: Dimension>(
        &mut self,
        array: &ArrayRef<P, D>,
        scale: Scale,
    ) -> Result<()> {
        let (source, destination) = (size_of_shape(array.shape())?, self.layout().size());
        if source != destination {
            return Err(Error::SizeMismatch { source, destination });
        }
        self.write_pixels(&in_order(array)?, scale)
    }
}

/// The image size that an array of pixels has.
fn size_of_shape(shape: &[usize]) -> Result<[usize; 3]> {
    let mut sides = shape.iter().rev().copied();
    let size = [(); 3].map(|()| sides.next().unwrap_or(1));
    if sides.all(|side| side == 1) { Ok(size) } else { Err(Error::Axes(shape.len())) }
}

/// The elements with the last axis running fastest. They are copied if they do not lie so already.
fn in_order<T: Pod, D: Dimension>(array: &ArrayRef<T, D>) -> Result<Cow<'_, [T]>> {
    if let Some(elements) = array.as_slice() {
        return Ok(Cow::Borrowed(elements));
    }
    // `as_standard_layout` would abort the process if memory ran out.
    let mut copy = zeroed_vec(array.len())?;
    for (to, from) in copy.iter_mut().zip(array.iter()) {
        *to = *from;
    }
    Ok(Cow::Owned(copy))
}
