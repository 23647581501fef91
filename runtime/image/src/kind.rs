//! The kinds of image, as types. Each of OpenCL C's image types has one; [`Any`] leaves the choice
//! to run time.

use clspec_api::MemObjectType;
use clspec_api::types::ImageKind;

use crate::sealed::Sealed;

/// A kind of image.
pub trait Kind: Copy + std::fmt::Debug + Send + Sync + Sealed + 'static {
    /// The kind's name in OpenCL C.
    const NAME: &'static str;
    #[doc(hidden)]
    const ONLY_TYPE: Option<MemObjectType>;
    #[doc(hidden)]
    const ONLY_DEPTH: bool;
}

/// A kind that is known at compile time: all but [`Any`].
pub trait Fixed: Kind {
    /// The memory object type of such an image.
    const TYPE: MemObjectType;
    /// One number for each side. The number of layers comes last.
    type Size: Copy + std::fmt::Debug;
    /// What `read_imagef` returns and `write_imagef` takes: `f32` for the depth kinds, else `[f32;
    /// 4]`.
    type Texel: crate::builtins::Texel;

    /// The size as OpenCL's triple, with 1 for the axes that this kind lacks.
    fn extent(size: Self::Size) -> [usize; 3];
}

/// An image whose type is known only at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Any {}

impl Sealed for Any {}

impl Kind for Any {
    const NAME: &'static str = "image";
    const ONLY_TYPE: Option<MemObjectType> = None;
    const ONLY_DEPTH: bool = false;
}

/// Declares the type for one of the model's kinds, with its texel and the names of its sides.
macro_rules! kind {
    ($kind:ident = $model:ident as $name:literal, $texel:ty, $size:ty, $sides:pat => $extent:expr) => {
        #[doc = concat!("OpenCL C's `", $name, "`, whose size is `", stringify!($sides), "`.")]
        #[doc(alias = $name)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $kind {}

        impl Sealed for $kind {}

        impl Kind for $kind {
            const NAME: &'static str = ImageKind::$model.name();
            const ONLY_TYPE: Option<MemObjectType> = Some(Self::TYPE);
            const ONLY_DEPTH: bool = ImageKind::$model.is_depth();
        }

        impl Fixed for $kind {
            const TYPE: MemObjectType = ImageKind::$model.object_type();
            type Size = $size;
            type Texel = $texel;

            fn extent($sides: $size) -> [usize; 3] {
                $extent
            }
        }
    };
}

// The name in quotes is only for the documentation, whose search takes no constant.
kind!(D1 = Image1d as "image1d_t", [f32; 4], usize, width => [width, 1, 1]);
kind!(D1Buffer = Image1dBuffer as "image1d_buffer_t", [f32; 4], usize, width => [width, 1, 1]);
kind!(D1Array = Image1dArray as "image1d_array_t", [f32; 4], [usize; 2],
    [width, layers] => [width, layers, 1]);
kind!(D2 = Image2d as "image2d_t", [f32; 4], [usize; 2], [width, height] => [width, height, 1]);
kind!(D2Depth = Image2dDepth as "image2d_depth_t", f32, [usize; 2],
    [width, height] => [width, height, 1]);
kind!(D2Array = Image2dArray as "image2d_array_t", [f32; 4], [usize; 3],
    [width, height, layers] => [width, height, layers]);
kind!(D2ArrayDepth = Image2dArrayDepth as "image2d_array_depth_t", f32, [usize; 3],
    [width, height, layers] => [width, height, layers]);
kind!(D3 = Image3d as "image3d_t", [f32; 4], [usize; 3],
    [width, height, depth] => [width, height, depth]);
