// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `channel`.

use super::*;

/// A `cl_channel_order`, which may hold values not named here. Since OpenCL 1.0.
#[doc(alias = "cl_channel_order")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct ChannelOrder(pub u32);

impl ChannelOrder {
    /// `CL_R`. Since OpenCL 1.0.
    #[doc(alias = "CL_R")]
    pub const R: Self = Self(sys::CL_R);

    /// `CL_A`. Since OpenCL 1.0.
    #[doc(alias = "CL_A")]
    pub const A: Self = Self(sys::CL_A);

    /// `CL_RG`. Since OpenCL 1.0.
    #[doc(alias = "CL_RG")]
    pub const RG: Self = Self(sys::CL_RG);

    /// `CL_RA`. Since OpenCL 1.0.
    #[doc(alias = "CL_RA")]
    pub const RA: Self = Self(sys::CL_RA);

    /// `CL_RGB`. Since OpenCL 1.0.
    #[doc(alias = "CL_RGB")]
    pub const RGB: Self = Self(sys::CL_RGB);

    /// `CL_RGBA`. Since OpenCL 1.0.
    #[doc(alias = "CL_RGBA")]
    pub const RGBA: Self = Self(sys::CL_RGBA);

    /// `CL_BGRA`. Since OpenCL 1.0.
    #[doc(alias = "CL_BGRA")]
    pub const BGRA: Self = Self(sys::CL_BGRA);

    /// `CL_ARGB`. Since OpenCL 1.0.
    #[doc(alias = "CL_ARGB")]
    pub const ARGB: Self = Self(sys::CL_ARGB);

    /// `CL_INTENSITY`. Since OpenCL 1.0.
    #[doc(alias = "CL_INTENSITY")]
    pub const INTENSITY: Self = Self(sys::CL_INTENSITY);

    /// `CL_LUMINANCE`. Since OpenCL 1.0.
    #[doc(alias = "CL_LUMINANCE")]
    pub const LUMINANCE: Self = Self(sys::CL_LUMINANCE);

    /// `CL_Rx`. Since OpenCL 1.1.
    #[doc(alias = "CL_Rx")]
    pub const RX: Self = Self(sys::CL_Rx);

    /// `CL_RGx`. Since OpenCL 1.1.
    #[doc(alias = "CL_RGx")]
    pub const RGX: Self = Self(sys::CL_RGx);

    /// `CL_RGBx`. Since OpenCL 1.1.
    #[doc(alias = "CL_RGBx")]
    pub const RGBX: Self = Self(sys::CL_RGBx);

    /// `CL_DEPTH`. Since OpenCL 2.0, or with `cl_khr_depth_images`.
    #[doc(alias = "CL_DEPTH")]
    pub const DEPTH: Self = Self(sys::CL_DEPTH);

    /// `CL_DEPTH_STENCIL`. Needs `cl_khr_gl_depth_images`.
    #[doc(alias = "CL_DEPTH_STENCIL")]
    pub const DEPTH_STENCIL: Self = Self(sys::CL_DEPTH_STENCIL);

    /// `CL_sRGB`. Since OpenCL 2.0.
    #[doc(alias = "CL_sRGB")]
    pub const SRGB: Self = Self(sys::CL_sRGB);

    /// `CL_sRGBx`. Since OpenCL 2.0.
    #[doc(alias = "CL_sRGBx")]
    pub const SRGBX: Self = Self(sys::CL_sRGBx);

    /// `CL_sRGBA`. Since OpenCL 2.0.
    #[doc(alias = "CL_sRGBA")]
    pub const SRGBA: Self = Self(sys::CL_sRGBA);

    /// `CL_sBGRA`. Since OpenCL 2.0.
    #[doc(alias = "CL_sBGRA")]
    pub const SBGRA: Self = Self(sys::CL_sBGRA);

    /// `CL_ABGR`. Since OpenCL 2.0.
    #[doc(alias = "CL_ABGR")]
    pub const ABGR: Self = Self(sys::CL_ABGR);

    /// `CL_YUYV_INTEL`. Needs `cl_intel_packed_yuv`.
    #[doc(alias = "CL_YUYV_INTEL")]
    pub const YUYV_INTEL: Self = Self(sys::CL_YUYV_INTEL);

    /// `CL_UYVY_INTEL`. Needs `cl_intel_packed_yuv`.
    #[doc(alias = "CL_UYVY_INTEL")]
    pub const UYVY_INTEL: Self = Self(sys::CL_UYVY_INTEL);

    /// `CL_YVYU_INTEL`. Needs `cl_intel_packed_yuv`.
    #[doc(alias = "CL_YVYU_INTEL")]
    pub const YVYU_INTEL: Self = Self(sys::CL_YVYU_INTEL);

    /// `CL_VYUY_INTEL`. Needs `cl_intel_packed_yuv`.
    #[doc(alias = "CL_VYUY_INTEL")]
    pub const VYUY_INTEL: Self = Self(sys::CL_VYUY_INTEL);

    /// `CL_NV21_IMG`. Needs `cl_img_yuv_image`.
    #[doc(alias = "CL_NV21_IMG")]
    pub const NV21_IMG: Self = Self(sys::CL_NV21_IMG);

    /// `CL_YV12_IMG`. Needs `cl_img_yuv_image`.
    #[doc(alias = "CL_YV12_IMG")]
    pub const YV12_IMG: Self = Self(sys::CL_YV12_IMG);

    /// `CL_NV12_INTEL`. Needs `cl_intel_planar_yuv`.
    #[doc(alias = "CL_NV12_INTEL")]
    pub const NV12_INTEL: Self = Self(sys::CL_NV12_INTEL);
}

impl Named for ChannelOrder {
    const C_TYPE: &'static str = "cl_channel_order";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::R, "CL_R"),
        (Self::A, "CL_A"),
        (Self::RG, "CL_RG"),
        (Self::RA, "CL_RA"),
        (Self::RGB, "CL_RGB"),
        (Self::RGBA, "CL_RGBA"),
        (Self::BGRA, "CL_BGRA"),
        (Self::ARGB, "CL_ARGB"),
        (Self::INTENSITY, "CL_INTENSITY"),
        (Self::LUMINANCE, "CL_LUMINANCE"),
        (Self::RX, "CL_Rx"),
        (Self::RGX, "CL_RGx"),
        (Self::RGBX, "CL_RGBx"),
        (Self::DEPTH, "CL_DEPTH"),
        (Self::DEPTH_STENCIL, "CL_DEPTH_STENCIL"),
        (Self::SRGB, "CL_sRGB"),
        (Self::SRGBX, "CL_sRGBx"),
        (Self::SRGBA, "CL_sRGBA"),
        (Self::SBGRA, "CL_sBGRA"),
        (Self::ABGR, "CL_ABGR"),
        (Self::YUYV_INTEL, "CL_YUYV_INTEL"),
        (Self::UYVY_INTEL, "CL_UYVY_INTEL"),
        (Self::YVYU_INTEL, "CL_YVYU_INTEL"),
        (Self::VYUY_INTEL, "CL_VYUY_INTEL"),
        (Self::NV21_IMG, "CL_NV21_IMG"),
        (Self::YV12_IMG, "CL_YV12_IMG"),
        (Self::NV12_INTEL, "CL_NV12_INTEL"),
    ];
}

crate::named::choices!(ChannelOrder, u32);

/// A `cl_channel_type`, which may hold values not named here. Since OpenCL 1.0.
#[doc(alias = "cl_channel_type")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct ChannelType(pub u32);

impl ChannelType {
    /// `CL_SNORM_INT8`. Since OpenCL 1.0.
    #[doc(alias = "CL_SNORM_INT8")]
    pub const SNORM_INT8: Self = Self(sys::CL_SNORM_INT8);

    /// `CL_SNORM_INT16`. Since OpenCL 1.0.
    #[doc(alias = "CL_SNORM_INT16")]
    pub const SNORM_INT16: Self = Self(sys::CL_SNORM_INT16);

    /// `CL_UNORM_INT8`. Since OpenCL 1.0.
    #[doc(alias = "CL_UNORM_INT8")]
    pub const UNORM_INT8: Self = Self(sys::CL_UNORM_INT8);

    /// `CL_UNORM_INT16`. Since OpenCL 1.0.
    #[doc(alias = "CL_UNORM_INT16")]
    pub const UNORM_INT16: Self = Self(sys::CL_UNORM_INT16);

    /// `CL_UNORM_SHORT_565`. Since OpenCL 1.0.
    #[doc(alias = "CL_UNORM_SHORT_565")]
    pub const UNORM_SHORT_565: Self = Self(sys::CL_UNORM_SHORT_565);

    /// `CL_UNORM_SHORT_555`. Since OpenCL 1.0.
    #[doc(alias = "CL_UNORM_SHORT_555")]
    pub const UNORM_SHORT_555: Self = Self(sys::CL_UNORM_SHORT_555);

    /// `CL_UNORM_INT_101010`. Since OpenCL 1.0.
    #[doc(alias = "CL_UNORM_INT_101010")]
    pub const UNORM_INT_101010: Self = Self(sys::CL_UNORM_INT_101010);

    /// `CL_SIGNED_INT8`. Since OpenCL 1.0.
    #[doc(alias = "CL_SIGNED_INT8")]
    pub const SIGNED_INT8: Self = Self(sys::CL_SIGNED_INT8);

    /// `CL_SIGNED_INT16`. Since OpenCL 1.0.
    #[doc(alias = "CL_SIGNED_INT16")]
    pub const SIGNED_INT16: Self = Self(sys::CL_SIGNED_INT16);

    /// `CL_SIGNED_INT32`. Since OpenCL 1.0.
    #[doc(alias = "CL_SIGNED_INT32")]
    pub const SIGNED_INT32: Self = Self(sys::CL_SIGNED_INT32);

    /// `CL_UNSIGNED_INT8`. Since OpenCL 1.0.
    #[doc(alias = "CL_UNSIGNED_INT8")]
    pub const UNSIGNED_INT8: Self = Self(sys::CL_UNSIGNED_INT8);

    /// `CL_UNSIGNED_INT16`. Since OpenCL 1.0.
    #[doc(alias = "CL_UNSIGNED_INT16")]
    pub const UNSIGNED_INT16: Self = Self(sys::CL_UNSIGNED_INT16);

    /// `CL_UNSIGNED_INT32`. Since OpenCL 1.0.
    #[doc(alias = "CL_UNSIGNED_INT32")]
    pub const UNSIGNED_INT32: Self = Self(sys::CL_UNSIGNED_INT32);

    /// `CL_HALF_FLOAT`. Since OpenCL 1.0.
    #[doc(alias = "CL_HALF_FLOAT")]
    pub const HALF_FLOAT: Self = Self(sys::CL_HALF_FLOAT);

    /// `CL_FLOAT`. Since OpenCL 1.0.
    #[doc(alias = "CL_FLOAT")]
    pub const FLOAT: Self = Self(sys::CL_FLOAT);

    /// `CL_UNORM_INT24`. Needs `cl_khr_gl_depth_images`.
    #[doc(alias = "CL_UNORM_INT24")]
    pub const UNORM_INT24: Self = Self(sys::CL_UNORM_INT24);

    /// `CL_UNORM_INT_101010_2`. Since OpenCL 2.1.
    #[doc(alias = "CL_UNORM_INT_101010_2")]
    pub const UNORM_INT_101010_2: Self = Self(sys::CL_UNORM_INT_101010_2);

    /// `CL_UNORM_INT10X6_EXT`. Needs `cl_ext_image_unsigned_10x6_12x4_14x2`.
    #[doc(alias = "CL_UNORM_INT10X6_EXT")]
    pub const UNORM_INT10X6_EXT: Self = Self(sys::CL_UNORM_INT10X6_EXT);

    /// `CL_UNSIGNED_INT_RAW10_EXT`. Needs `cl_ext_image_raw10_raw12`.
    #[doc(alias = "CL_UNSIGNED_INT_RAW10_EXT")]
    pub const UNSIGNED_INT_RAW10_EXT: Self = Self(sys::CL_UNSIGNED_INT_RAW10_EXT);

    /// `CL_UNSIGNED_INT_RAW12_EXT`. Needs `cl_ext_image_raw10_raw12`.
    #[doc(alias = "CL_UNSIGNED_INT_RAW12_EXT")]
    pub const UNSIGNED_INT_RAW12_EXT: Self = Self(sys::CL_UNSIGNED_INT_RAW12_EXT);

    /// `CL_UNORM_INT_2_101010_EXT`. Needs `cl_ext_image_unorm_int_2_101010`.
    #[doc(alias = "CL_UNORM_INT_2_101010_EXT")]
    pub const UNORM_INT_2_101010_EXT: Self = Self(sys::CL_UNORM_INT_2_101010_EXT);

    /// `CL_UNSIGNED_INT10X6_EXT`. Needs `cl_ext_image_unsigned_10x6_12x4_14x2`.
    #[doc(alias = "CL_UNSIGNED_INT10X6_EXT")]
    pub const UNSIGNED_INT10X6_EXT: Self = Self(sys::CL_UNSIGNED_INT10X6_EXT);

    /// `CL_UNSIGNED_INT12X4_EXT`. Needs `cl_ext_image_unsigned_10x6_12x4_14x2`.
    #[doc(alias = "CL_UNSIGNED_INT12X4_EXT")]
    pub const UNSIGNED_INT12X4_EXT: Self = Self(sys::CL_UNSIGNED_INT12X4_EXT);

    /// `CL_UNSIGNED_INT14X2_EXT`. Needs `cl_ext_image_unsigned_10x6_12x4_14x2`.
    #[doc(alias = "CL_UNSIGNED_INT14X2_EXT")]
    pub const UNSIGNED_INT14X2_EXT: Self = Self(sys::CL_UNSIGNED_INT14X2_EXT);

    /// `CL_UNORM_INT12X4_EXT`. Needs `cl_ext_image_unsigned_10x6_12x4_14x2`.
    #[doc(alias = "CL_UNORM_INT12X4_EXT")]
    pub const UNORM_INT12X4_EXT: Self = Self(sys::CL_UNORM_INT12X4_EXT);

    /// `CL_UNORM_INT14X2_EXT`. Needs `cl_ext_image_unsigned_10x6_12x4_14x2`.
    #[doc(alias = "CL_UNORM_INT14X2_EXT")]
    pub const UNORM_INT14X2_EXT: Self = Self(sys::CL_UNORM_INT14X2_EXT);
}

impl Named for ChannelType {
    const C_TYPE: &'static str = "cl_channel_type";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::SNORM_INT8, "CL_SNORM_INT8"),
        (Self::SNORM_INT16, "CL_SNORM_INT16"),
        (Self::UNORM_INT8, "CL_UNORM_INT8"),
        (Self::UNORM_INT16, "CL_UNORM_INT16"),
        (Self::UNORM_SHORT_565, "CL_UNORM_SHORT_565"),
        (Self::UNORM_SHORT_555, "CL_UNORM_SHORT_555"),
        (Self::UNORM_INT_101010, "CL_UNORM_INT_101010"),
        (Self::SIGNED_INT8, "CL_SIGNED_INT8"),
        (Self::SIGNED_INT16, "CL_SIGNED_INT16"),
        (Self::SIGNED_INT32, "CL_SIGNED_INT32"),
        (Self::UNSIGNED_INT8, "CL_UNSIGNED_INT8"),
        (Self::UNSIGNED_INT16, "CL_UNSIGNED_INT16"),
        (Self::UNSIGNED_INT32, "CL_UNSIGNED_INT32"),
        (Self::HALF_FLOAT, "CL_HALF_FLOAT"),
        (Self::FLOAT, "CL_FLOAT"),
        (Self::UNORM_INT24, "CL_UNORM_INT24"),
        (Self::UNORM_INT_101010_2, "CL_UNORM_INT_101010_2"),
        (Self::UNORM_INT10X6_EXT, "CL_UNORM_INT10X6_EXT"),
        (Self::UNSIGNED_INT_RAW10_EXT, "CL_UNSIGNED_INT_RAW10_EXT"),
        (Self::UNSIGNED_INT_RAW12_EXT, "CL_UNSIGNED_INT_RAW12_EXT"),
        (Self::UNORM_INT_2_101010_EXT, "CL_UNORM_INT_2_101010_EXT"),
        (Self::UNSIGNED_INT10X6_EXT, "CL_UNSIGNED_INT10X6_EXT"),
        (Self::UNSIGNED_INT12X4_EXT, "CL_UNSIGNED_INT12X4_EXT"),
        (Self::UNSIGNED_INT14X2_EXT, "CL_UNSIGNED_INT14X2_EXT"),
        (Self::UNORM_INT12X4_EXT, "CL_UNORM_INT12X4_EXT"),
        (Self::UNORM_INT14X2_EXT, "CL_UNORM_INT14X2_EXT"),
    ];
}

crate::named::choices!(ChannelType, u32);
