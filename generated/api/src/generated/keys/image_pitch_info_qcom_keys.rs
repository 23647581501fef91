// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Info keys, which carry the type of their answer: `image_pitch_info_qcom_keys`.

use super::*;

/// The typed keys of `clGetDeviceImageInfoQCOM`.
pub mod image_pitch_info_qcom {
    use super::*;

    /// `CL_IMAGE_ROW_ALIGNMENT_QCOM`, a `cl_uint` in C. Needs `cl_qcom_ext_host_ptr`.
    #[doc(alias = "CL_IMAGE_ROW_ALIGNMENT_QCOM")]
    pub const ROW_ALIGNMENT_QCOM: Key<ImagePitchInfoQcom, u32> = Key::new(
        ImagePitchInfoQcom::ROW_ALIGNMENT_QCOM,
    );

    /// `CL_IMAGE_SLICE_ALIGNMENT_QCOM`, a `cl_uint` in C. Needs `cl_qcom_ext_host_ptr`.
    #[doc(alias = "CL_IMAGE_SLICE_ALIGNMENT_QCOM")]
    pub const SLICE_ALIGNMENT_QCOM: Key<ImagePitchInfoQcom, u32> = Key::new(
        ImagePitchInfoQcom::SLICE_ALIGNMENT_QCOM,
    );
}
