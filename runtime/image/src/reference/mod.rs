//! The plain scalar definition of every result: slow, and written to be read beside the
//! specification.
//!
//! The rest of the crate gives the same bits. Use this to check a driver or another implementation.

pub(crate) mod pixel;
pub(crate) mod sampling;

use crate::codec::Codec;
use crate::{Color, Error, ImageFormat, Readable, Result, Sampler};

/// Stores `color` at the start of `pixel`. Unused bits become zero.
pub fn encode<C: Color>(format: ImageFormat, color: C, pixel: &mut [u8]) -> Result<()> {
    let codec = checked::<C>(format, pixel.len())?;
    pixel::encode(codec.layout, color.into_bits(), pixel);
    Ok(())
}

/// The colour at the start of `pixel`. A depth is the red component.
pub fn decode<C: Color>(format: ImageFormat, pixel: &[u8]) -> Result<C> {
    let codec = checked::<C>(format, pixel.len())?;
    Ok(C::from_bits(pixel::decode(codec.layout, pixel)))
}

/// What `read_image*` returns for `image`, `sampler` and `coord`.
pub fn sample<C: Color>(image: &impl Readable, sampler: Sampler, coord: [f32; 4]) -> Result<C> {
    let grid = &image.layout().grid;
    grid.codec.check_kind(C::KIND)?;
    grid.check_len(image.bytes().len())?;
    Ok(C::from_bits(sampling::sample(grid, image.bytes(), sampler, coord)))
}

fn checked<C: Color>(format: ImageFormat, given: usize) -> Result<&'static Codec> {
    let codec = Codec::of(format)?;
    codec.check_kind(C::KIND)?;
    if given < codec.size { Err(Error::TooShort { needed: codec.size, given }) } else { Ok(codec) }
}
