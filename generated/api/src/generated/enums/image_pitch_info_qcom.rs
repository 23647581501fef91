// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `image_pitch_info_qcom`.

use super::*;

/// The queries of `clGetDeviceImageInfoQCOM`. Needs `cl_qcom_ext_host_ptr`.
#[doc(alias = "cl_image_pitch_info_qcom")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct ImagePitchInfoQcom(pub u32);

impl ImagePitchInfoQcom {
    /// `CL_IMAGE_ROW_ALIGNMENT_QCOM`. Needs `cl_qcom_ext_host_ptr`.
    #[doc(alias = "CL_IMAGE_ROW_ALIGNMENT_QCOM")]
    pub const ROW_ALIGNMENT_QCOM: Self = Self(sys::CL_IMAGE_ROW_ALIGNMENT_QCOM);

    /// `CL_IMAGE_SLICE_ALIGNMENT_QCOM`. Needs `cl_qcom_ext_host_ptr`.
    #[doc(alias = "CL_IMAGE_SLICE_ALIGNMENT_QCOM")]
    pub const SLICE_ALIGNMENT_QCOM: Self = Self(sys::CL_IMAGE_SLICE_ALIGNMENT_QCOM);
}

impl Named for ImagePitchInfoQcom {
    const C_TYPE: &'static str = "cl_image_pitch_info_qcom";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::ROW_ALIGNMENT_QCOM, "CL_IMAGE_ROW_ALIGNMENT_QCOM"),
        (Self::SLICE_ALIGNMENT_QCOM, "CL_IMAGE_SLICE_ALIGNMENT_QCOM"),
    ];
}

crate::named::choices!(ImagePitchInfoQcom, u32);
