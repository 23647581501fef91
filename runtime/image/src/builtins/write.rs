//! `write_image{f,i,ui,h}`.

use super::coords::unsigned;
use super::{Position, Texel};
use crate::kernels::single;
use crate::kind::{Fixed, Kind};
use crate::{Color, HasLayout, Writable, WriteOnly};

/// An image that the builtins can write: a [`WriteOnly`], or anything [`Writable`].
pub trait WriteTarget: store::Store {}

impl<I: store::Store> WriteTarget for I {}

mod store {
    pub trait Store: crate::HasLayout {
        /// Stores the low bytes of `pixel` at `offset`, where a pixel starts.
        fn store_pixel(&mut self, offset: usize, pixel: u128);
    }
}

impl<I: Writable> store::Store for I {
    #[inline(always)]
    fn store_pixel(&mut self, offset: usize, pixel: u128) {
        let (size, pixel) = (self.layout().pixel_size(), pixel.to_le_bytes());
        let bytes = &mut self.bytes_mut()[offset..];
        // A copy of known length is one instruction.
        match size {
            4 => bytes[..4].copy_from_slice(&pixel[..4]),
            8 => bytes[..8].copy_from_slice(&pixel[..8]),
            16 => bytes[..16].copy_from_slice(&pixel),
            _ => bytes[..size].copy_from_slice(&pixel[..size]),
        }
    }
}

impl<K: Kind> store::Store for WriteOnly<'_, K> {
    #[inline(always)]
    fn store_pixel(&mut self, offset: usize, pixel: u128) {
        self.store(offset, pixel);
    }
}

#[inline(always)]
fn write<C: Color, I: WriteTarget>(image: &mut I, coord: impl Position<I::Kind>, color: C) {
    let grid = &HasLayout::layout(image).grid;
    if grid.codec.kind == C::KIND
        && let Some(offset) = grid.offset(unsigned(coord.xyz()))
    {
        let pixel = single::encode(grid, color.into_bits());
        image.store_pixel(offset, pixel);
    }
}

/// Writes a pixel of a normalized, half or float image. A depth image takes one number.
#[inline(always)]
pub fn write_imagef<K: Fixed>(
    image: &mut impl WriteTarget<Kind = K>,
    coord: impl Position<K>,
    color: K::Texel,
) {
    write(image, coord, color.into_color());
}

/// Writes a pixel of a signed integer image, saturating.
#[inline(always)]
pub fn write_imagei<K>(
    image: &mut impl WriteTarget<Kind = K>,
    coord: impl Position<K>,
    color: [i32; 4],
) where
    K: Fixed<Texel = [f32; 4]>,
{
    write(image, coord, color);
}

/// Writes a pixel of an unsigned integer image, saturating.
#[inline(always)]
pub fn write_imageui<K>(
    image: &mut impl WriteTarget<Kind = K>,
    coord: impl Position<K>,
    color: [u32; 4],
) where
    K: Fixed<Texel = [f32; 4]>,
{
    write(image, coord, color);
}

/// Does what [`write_imagef`] does with the same values.
#[cfg(feature = "half")]
#[inline(always)]
pub fn write_imageh<K>(
    image: &mut impl WriteTarget<Kind = K>,
    coord: impl Position<K>,
    color: [half::f16; 4],
) where
    K: Fixed<Texel = [f32; 4]>,
{
    write(image, coord, color);
}
