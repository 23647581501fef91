// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Tables of the queries, for code that walks all of them: `image_pitch_info_qcom_queries`.

use super::*;

impl InfoGroup for ImagePitchInfoQcom {
    const GETTER: &'static str = "clGetDeviceImageInfoQCOM";
    const QUERIES: &'static [Query<Self>] = &[
        Query::typed(
                image_pitch_info_qcom::ROW_ALIGNMENT_QCOM,
                "CL_IMAGE_ROW_ALIGNMENT_QCOM",
                "cl_uint",
            )
            .provided_by(&["cl_qcom_ext_host_ptr"]),
        Query::typed(
                image_pitch_info_qcom::SLICE_ALIGNMENT_QCOM,
                "CL_IMAGE_SLICE_ALIGNMENT_QCOM",
                "cl_uint",
            )
            .provided_by(&["cl_qcom_ext_host_ptr"]),
    ];
}
