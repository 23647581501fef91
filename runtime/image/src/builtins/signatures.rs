//! The generated signatures of `clspec_api::builtins`, met by the functions of this module.

use clspec_api::builtins::*;

use super::*;
use crate::kind::{D3, Fixed, Kind};
use crate::{ChannelOrder, ChannelType, Image, WriteOnly};

macro_rules! reads {
    ($trait:ident $function:ident -> $output:ty where K: $($kind:tt)*) => {
        impl<K: $($kind)*, B: AsRef<[u8]>, C: Lookup<K, NoSampler>> $trait<(C,)> for Image<K, B> {
            type Output = $output;

            #[inline]
            fn $function(&self, (coord,): (C,)) -> $output {
                $function(self, NoSampler, coord)
            }
        }

        impl<K: $($kind)*, B: AsRef<[u8]>, S, C: Lookup<K, S>> $trait<(S, C)> for Image<K, B> {
            type Output = $output;

            #[inline]
            fn $function(&self, (sampler, coord): (S, C)) -> $output {
                $function(self, sampler, coord)
            }
        }
    };
}

macro_rules! writes {
    ($trait:ident $function:ident($color:ty) where K: $($kind:tt)*) => {
        writes!(@on Image<K, B>, [B: AsMut<[u8]>] $trait $function $color, $($kind)*);
        writes!(@on WriteOnly<'_, K>, [] $trait $function $color, $($kind)*);
    };
    (@on $image:ty, [$($memory:tt)*] $trait:ident $function:ident $color:ty, $($kind:tt)*) => {
        impl<K: $($kind)*, C: Position<K>, $($memory)*> $trait<(C, $color)> for $image {
            type Output = ();

            #[inline]
            fn $function(&mut self, (coord, color): (C, $color)) {
                $function(self, coord, color);
            }
        }
    };
}

macro_rules! queries {
    ($trait:ident $function:ident -> $output:ty $(= $raw:expr)?, for $kind:ty $(where K: $bound:ident)?) => {
        impl<$(K: $bound,)? B> $trait<()> for Image<$kind, B> {
            type Output = $output;

            fn $function(&self, (): ()) -> $output {
                let answer = $function(self);
                $(let answer = $raw(answer);)?
                answer
            }
        }

        impl<$(K: $bound)?> $trait<()> for WriteOnly<'_, $kind> {
            type Output = $output;

            fn $function(&self, (): ()) -> $output {
                let answer = $function(self);
                $(let answer = $raw(answer);)?
                answer
            }
        }
    };
}

reads!(ReadImagef read_imagef -> K::Texel where K: Fixed);
reads!(ReadImagei read_imagei -> [i32; 4] where K: Fixed<Texel = [f32; 4]>);
reads!(ReadImageui read_imageui -> [u32; 4] where K: Fixed<Texel = [f32; 4]>);
#[cfg(feature = "half")]
reads!(ReadImageh read_imageh -> [half::f16; 4] where K: Fixed<Texel = [f32; 4]>);

writes!(WriteImagef write_imagef(K::Texel) where K: Fixed);
writes!(WriteImagei write_imagei([i32; 4]) where K: Fixed<Texel = [f32; 4]>);
writes!(WriteImageui write_imageui([u32; 4]) where K: Fixed<Texel = [f32; 4]>);
#[cfg(feature = "half")]
writes!(WriteImageh write_imageh([half::f16; 4]) where K: Fixed<Texel = [f32; 4]>);

queries!(GetImageWidth get_image_width -> i32, for K where K: Kind);
queries!(GetImageHeight get_image_height -> i32, for K where K: HasHeight);
queries!(GetImageDepth get_image_depth -> i32, for D3);
queries!(GetImageDim get_image_dim -> K::Dim, for K where K: HasHeight);
queries!(GetImageArraySize get_image_array_size -> usize, for K where K: HasLayers);
queries!(GetImageChannelOrder get_image_channel_order -> i32 = order_code, for K where K: Kind);
queries!(GetImageChannelDataType get_image_channel_data_type -> i32 = type_code, for K where K: Kind);

fn order_code(order: ChannelOrder) -> i32 {
    order.0.cast_signed()
}

fn type_code(channel_type: ChannelType) -> i32 {
    channel_type.0.cast_signed()
}
