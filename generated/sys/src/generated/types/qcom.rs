// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Types other than structs: `qcom`.

use super::*;

/// `typedef cl_uint cl_image_pitch_info_qcom;` Needs `cl_qcom_ext_host_ptr`.
pub type cl_image_pitch_info_qcom = cl_uint;

/// `typedef cl_uint cl_perf_hint_qcom;` Needs `cl_qcom_perf_hint`.
pub type cl_perf_hint_qcom = cl_uint;
