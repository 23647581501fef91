//! Images, owned or borrowed, and their bulk operations.

use std::fmt;

use bytemuck::{cast_slice, cast_slice_mut};

use crate::kind::{Any, Fixed, Kind};
use crate::{
    Color, Error, HasLayout, ImageFormat, Layout, Readable, Region, Result, Sampler, Writable, bulk,
};

/// Pixels of kind `K` in the memory `B`, which may have any alignment.
///
/// Slices of colours run along x first, then y, then z, with no gaps. Bytes between rows are never
/// touched.
#[derive(Clone, Copy)]
pub struct Image<K = Any, B = Vec<u8>> {
    layout: Layout<K>,
    bytes: B,
}

/// An image over borrowed memory: OpenCL C's `read_only`.
pub type ImageView<'a, K = Any> = Image<K, &'a [u8]>;

/// An image over mutably borrowed memory: OpenCL C's `read_write`.
pub type ImageViewMut<'a, K = Any> = Image<K, &'a mut [u8]>;

impl<K: Fixed> Image<K> {
    /// A tightly packed image whose bytes are zero.
    pub fn new(format: ImageFormat, size: K::Size) -> Result<Self> {
        Self::zeroed(Layout::new(format, size)?)
    }

    /// A tightly packed image that holds `colors`.
    pub fn from_colors<C: Color>(format: ImageFormat, size: K::Size, colors: &[C]) -> Result<Self> {
        let layout = Layout::new(format, size)?;
        Error::check_count(layout.pixel_count(), colors.len())?;
        let mut image = Self::zeroed(layout)?;
        image.write_colors(colors)?;
        Ok(image)
    }
}

impl<K: Kind> Image<K> {
    /// An image of any layout whose bytes are zero.
    pub fn zeroed(layout: Layout<K>) -> Result<Self> {
        Ok(Self { layout, bytes: zeroed_vec(layout.byte_len())? })
    }
}

impl<K: Kind, B: AsRef<[u8]>> Image<K, B> {
    /// An image over `bytes`, which must hold at least [`Layout::byte_len`].
    pub fn from_bytes(layout: Layout<K>, bytes: B) -> Result<Self> {
        layout.grid.check_len(bytes.as_ref().len())?;
        Ok(Self { layout, bytes })
    }

    /// Where the pixels lie.
    pub fn layout(&self) -> &Layout<K> {
        &self.layout
    }

    /// The memory, from the first pixel on.
    pub fn bytes(&self) -> &[u8] {
        self.bytes.as_ref()
    }

    /// Gives the memory back.
    pub fn into_bytes(self) -> B {
        self.bytes
    }

    /// The same image as another kind; see [`Layout::cast`].
    pub fn cast<To: Kind>(self) -> Result<Image<To, B>> {
        Ok(Image { layout: self.layout.cast()?, bytes: self.bytes })
    }

    /// A part of the image, as an image of its own.
    pub fn region(&self, region: impl Into<Region>) -> Result<ImageView<'_, K>> {
        let (offset, layout) = self.layout.region(region)?;
        Image::from_bytes(layout, &self.bytes()[offset..][..layout.byte_len()])
    }

    /// Reads every pixel into `colors`.
    pub fn read_colors<C: Color>(&self, colors: &mut [C]) -> Result<()> {
        let grid = self.layout.grid.of_colors(colors)?;
        bulk::convert(&self.layout.grid, self.bytes(), &grid, cast_slice_mut(colors))
    }

    /// Every pixel as a colour.
    pub fn to_colors<C: Color>(&self) -> Result<Vec<C>> {
        let mut colors = zeroed_vec(self.layout.pixel_count())?;
        self.read_colors(&mut colors)?;
        Ok(colors)
    }

    /// Reads the image through `sampler` at each of `coords`, as `read_image*` does, and much
    /// faster.
    ///
    /// The components that the image has no axis for are ignored.
    pub fn sample<C: Color>(
        &self,
        sampler: Sampler,
        coords: &[[f32; 4]],
        colors: &mut [C],
    ) -> Result<()> {
        self.layout.grid.codec.check_kind(C::KIND)?;
        Error::check_count(coords.len(), colors.len())?;
        bulk::sample(
            &self.layout.grid,
            self.bytes(),
            sampler,
            coords,
            C::FORMAT,
            cast_slice_mut(colors),
        )
    }
}

impl<K: Kind, B: AsRef<[u8]> + AsMut<[u8]>> Image<K, B> {
    /// The memory, from the first pixel on.
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        self.bytes.as_mut()
    }

    /// A part of the image, as a writable image of its own.
    pub fn region_mut(&mut self, region: impl Into<Region>) -> Result<ImageViewMut<'_, K>> {
        let (offset, layout) = self.layout.region(region)?;
        Image::from_bytes(layout, &mut self.bytes_mut()[offset..][..layout.byte_len()])
    }

    /// Writes one colour to each pixel.
    pub fn write_colors<C: Color>(&mut self, colors: &[C]) -> Result<()> {
        let grid = self.layout.grid.of_colors(colors)?;
        bulk::convert(&grid, cast_slice(colors), &self.layout.grid, self.bytes.as_mut())
    }

    /// Writes `color` to every pixel.
    pub fn fill<C: Color>(&mut self, color: C) -> Result<()> {
        self.layout.grid.codec.check_kind(C::KIND)?;
        bulk::fill(&self.layout.grid, self.bytes.as_mut(), color.into_bits())
    }

    /// Copies the pixels of `source`, which has the same format and size, bit for bit.
    pub fn copy_from(&mut self, source: &impl Readable) -> Result<()> {
        bulk::copy(&source.layout().grid, source.bytes(), &self.layout.grid, self.bytes.as_mut())
    }

    /// Reads each pixel of `source` as a colour and writes it here. The sizes and the kinds of
    /// colour must agree.
    pub fn convert_from(&mut self, source: &impl Readable) -> Result<()> {
        bulk::convert(&source.layout().grid, source.bytes(), &self.layout.grid, self.bytes.as_mut())
    }
}

pub(crate) fn zeroed_vec<T: bytemuck::Zeroable>(len: usize) -> Result<Vec<T>> {
    bytemuck::try_zeroed_vec(len)
        .map_err(|()| Error::OutOfMemory { bytes: len.saturating_mul(size_of::<T>()) })
}

impl<K: Kind, B> HasLayout for Image<K, B> {
    type Kind = K;

    fn layout(&self) -> &Layout<K> {
        &self.layout
    }
}

impl<K: Kind, B: AsRef<[u8]>> Readable for Image<K, B> {
    fn bytes(&self) -> &[u8] {
        self.bytes.as_ref()
    }
}

impl<K: Kind, B: AsMut<[u8]>> Writable for Image<K, B> {
    fn bytes_mut(&mut self) -> &mut [u8] {
        self.bytes.as_mut()
    }
}

impl<K: Kind, B> fmt::Debug for Image<K, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Image").field("layout", &self.layout).finish_non_exhaustive()
    }
}
