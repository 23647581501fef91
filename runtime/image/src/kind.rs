//! The kinds of image, as types. Each of OpenCL C's image types has one; [`Any`] leaves the choice
//! to run time.

use clspec_api::MemObjectType;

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

macro_rules! kinds {
    ($($kind:ident $name:literal $type:ident $texel:ty, $depth:literal, $size:ty: $sides:pat => $extent:expr;)*) => {$(
        #[doc = concat!("OpenCL C's `", $name, "`, whose size is `", stringify!($sides), "`.")]
        #[doc(alias = $name)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $kind {}

        impl Sealed for $kind {}

        impl Kind for $kind {
            const NAME: &'static str = $name;
            const ONLY_TYPE: Option<MemObjectType> = Some(MemObjectType::$type);
            const ONLY_DEPTH: bool = $depth;
        }

        impl Fixed for $kind {
            const TYPE: MemObjectType = MemObjectType::$type;
            type Size = $size;
            type Texel = $texel;

            fn extent($sides: $size) -> [usize; 3] {
                $extent
            }
        }
    )*};
}

kinds! {
    D1 "image1d_t" IMAGE1D [f32; 4], false, usize: width => [width, 1, 1];
    D1Buffer "image1d_buffer_t" IMAGE1D_BUFFER [f32; 4], false, usize: width => [width, 1, 1];
    D1Array "image1d_array_t" IMAGE1D_ARRAY [f32; 4], false, [usize; 2]: [width, layers] => [width, layers, 1];
    D2 "image2d_t" IMAGE2D [f32; 4], false, [usize; 2]: [width, height] => [width, height, 1];
    D2Depth "image2d_depth_t" IMAGE2D f32, true, [usize; 2]: [width, height] => [width, height, 1];
    D2Array "image2d_array_t" IMAGE2D_ARRAY [f32; 4], false,
        [usize; 3]: [width, height, layers] => [width, height, layers];
    D2ArrayDepth "image2d_array_depth_t" IMAGE2D_ARRAY f32, true,
        [usize; 3]: [width, height, layers] => [width, height, layers];
    D3 "image3d_t" IMAGE3D [f32; 4], false, [usize; 3]: [width, height, depth] => [width, height, depth];
}
