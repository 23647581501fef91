//! `get_image_*`, for images of any access.

use crate::kind::*;
use crate::{ChannelOrder, ChannelType, HasLayout};

/// A kind that has a height: the 2D kinds, their arrays, and 3D.
pub trait HasHeight: Fixed {
    /// What [`get_image_dim`] returns: `[i32; 2]`, or `[i32; 4]` for 3D.
    type Dim;
    #[doc(hidden)]
    fn dim(sides: [i32; 3]) -> Self::Dim;
}

macro_rules! has_height {
    ($($kind:ty),*: $dim:ty, |$sides:pat_param| $value:expr) => {$(
        impl HasHeight for $kind {
            type Dim = $dim;

            fn dim($sides: [i32; 3]) -> $dim {
                $value
            }
        }
    )*};
}

has_height!(D2, D2Depth, D2Array, D2ArrayDepth: [i32; 2], |[width, height, _]| [width, height]);
has_height!(D3: [i32; 4], |[width, height, depth]| [width, height, depth, 0]);

/// A kind that is an array of layers.
pub trait HasLayers: Fixed {}

impl HasLayers for D1Array {}
impl HasLayers for D2Array {}
impl HasLayers for D2ArrayDepth {}

fn sides(image: &impl HasLayout) -> [i32; 3] {
    image.layout().size().map(|side| side as i32)
}

/// The width in pixels.
pub fn get_image_width(image: &impl HasLayout) -> i32 {
    sides(image)[0]
}

/// The height in pixels.
pub fn get_image_height(image: &impl HasLayout<Kind: HasHeight>) -> i32 {
    sides(image)[1]
}

/// The depth in pixels.
pub fn get_image_depth(image: &impl HasLayout<Kind = D3>) -> i32 {
    sides(image)[2]
}

/// The width and height, followed for a 3D image by the depth and 0.
pub fn get_image_dim<K: HasHeight>(image: &impl HasLayout<Kind = K>) -> K::Dim {
    K::dim(sides(image))
}

/// The number of layers.
pub fn get_image_array_size(image: &impl HasLayout<Kind: HasLayers>) -> usize {
    let grid = &image.layout().grid;
    grid.size()[usize::from(grid.dimensions)]
}

/// The channel order, to compare with a constant of [`clk`](crate::clk).
pub fn get_image_channel_order(image: &impl HasLayout) -> ChannelOrder {
    image.layout().format().order
}

/// The channel type, to compare with a constant of [`clk`](crate::clk).
pub fn get_image_channel_data_type(image: &impl HasLayout) -> ChannelType {
    image.layout().format().channel_type
}
