// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The getter traits, with a method per query: `image_pitch_info_qcom_getters`.

use super::*;

/// A method per query of `clGetDeviceImageInfoQCOM`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetDeviceImageInfoQCOM.html).
#[doc(alias = "clGetDeviceImageInfoQCOM")]
pub trait GetDeviceImageInfoQcom: InfoSource<ImagePitchInfoQcom> {
    /// `CL_IMAGE_ROW_ALIGNMENT_QCOM`, a `cl_uint` in C. Needs `cl_qcom_ext_host_ptr`.
    #[doc(alias = "CL_IMAGE_ROW_ALIGNMENT_QCOM")]
    fn row_alignment_qcom(&self) -> Result<u32, Self::Error> {
        image_pitch_info_qcom::ROW_ALIGNMENT_QCOM.get(self)
    }

    /// `CL_IMAGE_SLICE_ALIGNMENT_QCOM`, a `cl_uint` in C. Needs `cl_qcom_ext_host_ptr`.
    #[doc(alias = "CL_IMAGE_SLICE_ALIGNMENT_QCOM")]
    fn slice_alignment_qcom(&self) -> Result<u32, Self::Error> {
        image_pitch_info_qcom::SLICE_ALIGNMENT_QCOM.get(self)
    }
}

impl<S: InfoSource<ImagePitchInfoQcom> + ?Sized> GetDeviceImageInfoQcom for S {}
