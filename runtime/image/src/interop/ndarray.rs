//! `ndarray` arrays of colour components. The axes are the image's in reverse, then the component:
//! `[z, y, x, 4]` for 3D.

use bytemuck::Pod;
use ndarray::{ArrayD, ArrayRef, Dimension};

use crate::image::zeroed_vec;
use crate::kind::{Fixed, Kind};
use crate::{Color, Error, Image, ImageFormat, Layout, Result};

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
        let standard = array.as_standard_layout();
        image.write_colors(
            standard.as_slice().expect("standard layout is contiguous").as_chunks::<4>().0,
        )?;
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
        let grid = &self.layout().grid;
        let axes = usize::from(grid.dimensions) + usize::from(grid.layered);
        let shape: Vec<_> = grid.size().into_iter().take(axes).rev().chain([4]).collect();
        let mut colors = zeroed_vec::<[T; 4]>(self.layout().pixel_count())?;
        self.read_colors(&mut colors)?;
        Ok(ArrayD::from_shape_vec(shape, colors.into_flattened())
            .expect("there is a colour for each pixel"))
    }
}
