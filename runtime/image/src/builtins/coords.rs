//! Which coordinates and colours each kind of image takes.

use crate::kernels::single;
use crate::kind::*;
use crate::sampler::Wrap;
use crate::sealed::Sealed;
use crate::{Layout, Sampler};

/// Stands for the missing sampler of a sampler-less read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoSampler;

/// What `read_imagef` gives and `write_imagef` takes: `[f32; 4]`, or `f32` for a depth image.
pub trait Texel: Copy + Sealed {
    #[doc(hidden)]
    fn from_color(color: [f32; 4]) -> Self;
    #[doc(hidden)]
    fn into_color(self) -> [f32; 4];
}

impl Texel for [f32; 4] {
    #[inline]
    fn from_color(color: [f32; 4]) -> Self {
        color
    }

    #[inline]
    fn into_color(self) -> [f32; 4] {
        self
    }
}

impl Texel for f32 {
    #[inline]
    fn from_color([depth, ..]: [f32; 4]) -> Self {
        depth
    }

    #[inline]
    fn into_color(self) -> [f32; 4] {
        [self, 0.0, 0.0, 1.0]
    }
}

/// An integer coordinate in an image of kind `K`: `i32`, `[i32; 2]` or `[i32; 4]`, as in OpenCL C.
#[diagnostic::on_unimplemented(
    note = "1D images take i32; 2D and 1D arrays take [i32; 2]; 3D and 2D arrays take [i32; 4]"
)]
pub trait Position<K>: Copy + Sealed {
    #[doc(hidden)]
    fn xyz(self) -> [i32; 3];
}

/// A coordinate that an image of kind `K` can be read at through `S`.
///
/// That is a [`Position`] with [`NoSampler`], and a position or its `f32` twin with a [`Sampler`].
#[diagnostic::on_unimplemented(
    note = "1D images take one number, 2D and 1D arrays take two, and 3D and 2D arrays take four",
    note = "float coordinates need a sampler, and 1D buffers take none"
)]
pub trait Lookup<K, S>: Copy + Sealed {
    #[doc(hidden)]
    fn look_up(self, layout: &Layout<K>, bytes: &[u8], sampler: S) -> [u32; 4];
}

/// A negative index becomes one that is outside every image.
#[inline]
pub(super) fn unsigned(position: [i32; 3]) -> [usize; 3] {
    position.map(|index| index.cast_unsigned() as usize)
}

#[inline]
fn addressed<K>(layout: &Layout<K>, sampler: Sampler, mut position: [i32; 3]) -> [usize; 3] {
    for (axis, index) in position.iter_mut().enumerate() {
        if sampler.wrap != Wrap::Border || axis >= layout.grid.dimensions.into() {
            *index = (*index).max(0).min(layout.grid.sides[axis] as i32 - 1);
        }
    }
    unsigned(position)
}

macro_rules! positions {
    ($($kind:ty),*: $int:ty, |$coord:pat_param| $xyz:expr) => {$(
        impl Position<$kind> for $int {
            #[inline]
            fn xyz(self) -> [i32; 3] {
                let $coord = self;
                $xyz
            }
        }

        impl Lookup<$kind, NoSampler> for $int {
            #[inline]
            fn look_up(self, layout: &Layout<$kind>, bytes: &[u8], _: NoSampler) -> [u32; 4] {
                single::fetch(&layout.grid, bytes, unsigned(Position::<$kind>::xyz(self)))
            }
        }
    )*};
}

macro_rules! sampled {
    ($($kind:ty),*: $int:ty, $float:ty, |$coord:pat_param| $xyzw:expr) => {$(
        impl Lookup<$kind, Sampler> for $int {
            #[inline]
            fn look_up(self, layout: &Layout<$kind>, bytes: &[u8], sampler: Sampler) -> [u32; 4] {
                single::fetch(&layout.grid, bytes, addressed(layout, sampler, Position::<$kind>::xyz(self)))
            }
        }

        impl Lookup<$kind, Sampler> for $float {
            #[inline]
            fn look_up(self, layout: &Layout<$kind>, bytes: &[u8], sampler: Sampler) -> [u32; 4] {
                let $coord = self;
                single::sample(&layout.grid, bytes, sampler, $xyzw)
            }
        }
    )*};
}

positions!(D1, D1Buffer: i32, |x| [x, 0, 0]);
positions!(D1Array, D2, D2Depth: [i32; 2], |[x, y]| [x, y, 0]);
positions!(D2Array, D2ArrayDepth, D3: [i32; 4], |[x, y, z, _]| [x, y, z]);
sampled!(D1: i32, f32, |x| [x, 0.0, 0.0, 0.0]);
sampled!(D1Array, D2, D2Depth: [i32; 2], [f32; 2], |[x, y]| [x, y, 0.0, 0.0]);
sampled!(D2Array, D2ArrayDepth, D3: [i32; 4], [f32; 4], |coord| coord);
