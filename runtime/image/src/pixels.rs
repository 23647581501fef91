//! Pixels as programs usually hold them: packed RGB, or one number each, of any common type.

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use clspec_api::ChannelOrder;

use crate::color::Bits;
use crate::kernels::{self, COLOR};
use crate::kind::{Fixed, Kind};
use crate::layout::Grid;
use crate::rows::{GRAIN_BYTES, Rows};
use crate::sealed::Sealed;
use crate::{ColorKind, Error, Image, ImageFormat, Layout, Result, bulk, srgb};

/// What the integers in a [`Pixel`] mean. Floats always mean themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scale {
    /// An integer means its value: the `i16` -1000 is -1000.0 in a float image.
    Plain,
    /// An integer is a fraction of its type's maximum: the `u8` 255 is 1.0.
    ///
    /// With an sRGB image a `u8` is the stored code, so a picture keeps its bytes.
    Normalized,
}

/// A number in a [`Pixel`]: an integer of 8, 16 or 32 bits, `f32`, `f64`, or `f16` with the feature
/// `half`.
pub trait Component: Pod + Send + Sync + Into<f64> + Sealed {
    /// The greatest value of an integer type.
    #[doc(hidden)]
    const INTEGER_MAX: Option<f64>;

    /// The nearest value, with ties to even. An integer saturates, and NaN gives 0.
    #[doc(hidden)]
    fn nearest(value: f64) -> Self;
}

/// A pixel on the host: one [`Component`], or an array of three (RGB) or four (RGBA).
///
/// One number is a grey when written, and is read from red. With the order `A` it is the alpha.
/// An alpha that is left out is 1.
pub trait Pixel: Pod + Send + Sync + Sealed {
    /// The type of each number.
    type Component: Component;
}

impl<T: Component> Pixel for T {
    type Component = T;
}

impl<T: Component> Pixel for [T; 3] {
    type Component = T;
}

impl<T: Component> Pixel for [T; 4] {
    type Component = T;
}

macro_rules! integer_components {
    ($($type:ty),*) => {$(
        impl Component for $type {
            const INTEGER_MAX: Option<f64> = Some(<$type>::MAX as f64);

            #[inline]
            fn nearest(value: f64) -> Self {
                value.round_ties_even() as Self
            }
        }
    )*};
}

integer_components!(u8, i8, u16, i16, u32, i32);

impl Component for f32 {
    const INTEGER_MAX: Option<f64> = None;

    #[inline]
    fn nearest(value: f64) -> Self {
        value as Self
    }
}

impl Component for f64 {
    const INTEGER_MAX: Option<f64> = None;

    #[inline]
    fn nearest(value: f64) -> Self {
        value
    }
}

#[cfg(feature = "half")]
impl Component for half::f16 {
    const INTEGER_MAX: Option<f64> = None;

    #[inline]
    fn nearest(value: f64) -> Self {
        crate::convert::convert_half(value)
    }
}

impl<K: Fixed> Image<K> {
    /// A tightly packed image that holds `pixels`: see [`write_pixels`](Self::write_pixels).
    pub fn from_pixels<P: Pixel>(
        format: ImageFormat,
        size: K::Size,
        pixels: &[P],
        scale: Scale,
    ) -> Result<Self> {
        let layout = Layout::new(format, size)?;
        Error::check_count(layout.pixel_count(), pixels.len())?;
        let mut image = Self::zeroed(layout)?;
        image.write_pixels(pixels, scale)?;
        Ok(image)
    }
}

impl<K: Kind, B: AsRef<[u8]>> Image<K, B> {
    /// Reads every pixel into `pixels`: the reverse of [`write_pixels`](Self::write_pixels).
    pub fn read_pixels<P: Pixel>(&self, pixels: &mut [P], scale: Scale) -> Result<()> {
        /// How many colours pass through the stack at a time.
        const STAGED: usize = 256;

        let grid = &self.layout().grid;
        let conversion = Conversion::new::<P>(grid, pixels.len(), scale)?;
        grid.check_len(self.bytes().len())?;
        let rows = Rows { size: grid.size(), input: grid.strides, output: packed::<P>(grid) };
        rows.for_each(self.bytes(), cast_slice_mut(pixels), GRAIN_BYTES, &|stored, pixels, _| {
            let mut stage: [Bits; STAGED] = [[0; 4]; STAGED];
            let stages = cast_slice_mut::<u8, P>(pixels).chunks_mut(STAGED);
            for (stored, pixels) in stored.chunks(STAGED * grid.codec.size).zip(stages) {
                let colors = &mut stage[..pixels.len()];
                if grid.codec.plain {
                    cast_slice_mut(colors).copy_from_slice(stored);
                } else {
                    kernels::decode(grid, stored, cast_slice_mut(colors), None);
                }
                for (pixel, color) in pixels.iter_mut().zip(colors) {
                    *pixel = conversion.pixel_of(*color);
                }
            }
        });
        Ok(())
    }
}

impl<K: Kind, B: AsRef<[u8]> + AsMut<[u8]>> Image<K, B> {
    /// Converts one host [`Pixel`] for each of the image's, along x first, and writes it.
    ///
    /// Each becomes a colour, which is stored as [`write_colors`](Self::write_colors) would. An
    /// integer format takes only [`Scale::Plain`].
    ///
    /// ```
    /// use clspec_image::{Image, ImageFormat, Scale, kind::D2};
    ///
    /// let mut image = Image::<D2>::new(ImageFormat::BGRA_UNORM_INT8, [1, 1])?;
    /// image.write_pixels(&[[10u8, 20, 30]], Scale::Normalized)?;
    /// assert_eq!(image.bytes(), [30, 20, 10, 255]);
    /// # Ok::<(), clspec_image::Error>(())
    /// ```
    pub fn write_pixels<P: Pixel>(&mut self, pixels: &[P], scale: Scale) -> Result<()> {
        let grid = &{ self.layout().grid };
        let conversion = Conversion::new::<P>(grid, pixels.len(), scale)?;
        let stored = self.bytes_mut();
        grid.check_len(stored.len())?;
        let make_colors = |pixels: &[u8], colors: &mut [u8]| {
            let colors = colors.as_chunks_mut::<COLOR>().0;
            for (pixel, color) in cast_slice::<u8, P>(pixels).iter().zip(colors) {
                *color = bytemuck::cast(conversion.color_of(*pixel));
            }
        };
        let rows = Rows { size: grid.size(), input: packed::<P>(grid), output: grid.strides };
        rows.for_each(cast_slice(pixels), stored, GRAIN_BYTES, &|pixels, stored, streaming| {
            if grid.codec.plain {
                make_colors(pixels, stored);
            } else {
                bulk::staged(pixels, size_of::<P>(), grid, stored, streaming, make_colors);
            }
        });
        Ok(())
    }
}

/// The strides of a slice that has one `P` for each pixel of `grid`.
fn packed<P>(grid: &Grid) -> [usize; 3] {
    let [width, height, _] = grid.size();
    [1, width, width * height].map(|pixels| pixels * size_of::<P>())
}

/// How host pixels and the colours of one format turn into each other.
#[derive(Clone, Copy)]
struct Conversion {
    kind: ColorKind,
    /// Whether integers are fractions of their maximum.
    normalized: bool,
    /// The linear value of each code, if red, green and blue are sRGB codes on the host.
    srgb: Option<&'static [u32; 256]>,
    alpha_only: bool,
}

impl Conversion {
    const ALPHA: usize = 3;

    fn new<P: Pixel>(grid: &Grid, count: usize, scale: Scale) -> Result<Self> {
        let (codec, normalized) = (grid.codec, scale == Scale::Normalized);
        if normalized {
            codec.check_kind(ColorKind::Float)?;
        }
        Error::check_count(grid.size().iter().product(), count)?;
        let is_byte = P::Component::INTEGER_MAX == Some(u8::MAX.into());
        Ok(Self {
            kind: codec.kind,
            normalized,
            srgb: (normalized && is_byte && codec.layout.srgb).then(|| &*srgb::DECODED),
            alpha_only: codec.layout.format.order == ChannelOrder::A,
        })
    }

    #[inline]
    fn color_of<P: Pixel>(self, pixel: P) -> Bits {
        let opaque = if self.kind == ColorKind::Float { 1f32.to_bits() } else { 1 };
        let numbers: &[P::Component] = cast_slice(std::slice::from_ref(&pixel));
        if let &[number] = numbers {
            let grey = self.bits_of(number, 0);
            return [grey, grey, grey, if self.alpha_only { grey } else { opaque }];
        }
        let mut color = [opaque; 4];
        for (index, &number) in numbers.iter().enumerate() {
            color[index] = self.bits_of(number, index);
        }
        color
    }

    #[inline]
    fn pixel_of<P: Pixel>(self, color: Bits) -> P {
        let mut pixel = P::zeroed();
        let numbers: &mut [P::Component] = cast_slice_mut(std::slice::from_mut(&mut pixel));
        let first = if numbers.len() == 1 && self.alpha_only { Self::ALPHA } else { 0 };
        for (index, number) in (first..).zip(numbers) {
            *number = self.number_of(color[index], index);
        }
        pixel
    }

    /// The bits of the colour's component `index`.
    #[inline]
    fn bits_of<T: Component>(self, number: T, index: usize) -> u32 {
        let value: f64 = number.into();
        if let Some(linear) = self.srgb.filter(|_| index != Self::ALPHA) {
            return linear[value as usize];
        }
        match (self.kind, T::INTEGER_MAX.filter(|_| self.normalized)) {
            (ColorKind::Float, Some(max)) => ((value / max).max(-1.0) as f32).to_bits(),
            (ColorKind::Float, None) => (value as f32).to_bits(),
            (ColorKind::Int, _) => i32::nearest(value).cast_unsigned(),
            (ColorKind::Uint, _) => u32::nearest(value),
        }
    }

    /// The reverse of [`bits_of`](Self::bits_of).
    #[inline]
    fn number_of<T: Component>(self, bits: u32, index: usize) -> T {
        let float = f32::from_bits(bits);
        if let Some(linear) = self.srgb.filter(|_| index != Self::ALPHA) {
            // The value was decoded by this table, so it is in it. Such floats sort as their bits do.
            return T::nearest(linear.partition_point(|&lower| lower < bits) as f64);
        }
        T::nearest(match (self.kind, T::INTEGER_MAX.filter(|_| self.normalized)) {
            (ColorKind::Float, Some(max)) => (float * max as f32).into(),
            (ColorKind::Float, None) => float.into(),
            (ColorKind::Int, _) => bits.cast_signed().into(),
            (ColorKind::Uint, _) => bits.into(),
        })
    }
}
