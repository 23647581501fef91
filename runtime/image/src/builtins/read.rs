//! `read_image{f,i,ui,h}`.

use super::{Lookup, Texel};
use crate::kind::Fixed;
use crate::{Color, Readable};

#[inline(always)]
fn read<C: Color, I: Readable, S>(image: &I, sampler: S, coord: impl Lookup<I::Kind, S>) -> C {
    let layout = image.layout();
    let right_family = layout.color_kind() == C::KIND;
    C::from_bits(if right_family { coord.look_up(layout, image.bytes(), sampler) } else { [0; 4] })
}

/// Reads a normalized, half or float image. A depth image gives one number.
#[inline(always)]
pub fn read_imagef<K: Fixed, S>(
    image: &impl Readable<Kind = K>,
    sampler: S,
    coord: impl Lookup<K, S>,
) -> K::Texel {
    K::Texel::from_color(read(image, sampler, coord))
}

/// Reads a signed integer image.
#[inline(always)]
pub fn read_imagei<K, S>(
    image: &impl Readable<Kind = K>,
    sampler: S,
    coord: impl Lookup<K, S>,
) -> [i32; 4]
where
    K: Fixed<Texel = [f32; 4]>,
{
    read(image, sampler, coord)
}

/// Reads an unsigned integer image.
#[inline(always)]
pub fn read_imageui<K, S>(
    image: &impl Readable<Kind = K>,
    sampler: S,
    coord: impl Lookup<K, S>,
) -> [u32; 4]
where
    K: Fixed<Texel = [f32; 4]>,
{
    read(image, sampler, coord)
}

/// What [`read_imagef`] gives, rounded to half.
#[cfg(feature = "half")]
#[inline(always)]
pub fn read_imageh<K, S>(
    image: &impl Readable<Kind = K>,
    sampler: S,
    coord: impl Lookup<K, S>,
) -> [half::f16; 4]
where
    K: Fixed<Texel = [f32; 4]>,
{
    read(image, sampler, coord)
}
