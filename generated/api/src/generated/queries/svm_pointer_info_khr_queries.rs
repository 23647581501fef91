// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Tables of the queries, for code that walks all of them: `svm_pointer_info_khr_queries`.

use super::*;

#[cfg(feature = "experimental")]
impl InfoGroup for SvmPointerInfoKhr {
    const GETTER: &'static str = "clGetSVMPointerInfoKHR";
    const QUERIES: &'static [Query<Self>] = &[
        #[cfg(feature = "experimental")]
        Query::untyped(Self::TYPE_INDEX_KHR, "CL_SVM_INFO_TYPE_INDEX_KHR")
            .provided_by(&["cl_khr_unified_svm"]),
        #[cfg(feature = "experimental")]
        Query::untyped(Self::CAPABILITIES_KHR, "CL_SVM_INFO_CAPABILITIES_KHR")
            .provided_by(&["cl_khr_unified_svm"]),
        #[cfg(feature = "experimental")]
        Query::untyped(Self::PROPERTIES_KHR, "CL_SVM_INFO_PROPERTIES_KHR")
            .provided_by(&["cl_khr_unified_svm"]),
        #[cfg(feature = "experimental")]
        Query::untyped(Self::ACCESS_FLAGS_KHR, "CL_SVM_INFO_ACCESS_FLAGS_KHR")
            .provided_by(&["cl_khr_unified_svm"]),
        #[cfg(feature = "experimental")]
        Query::untyped(Self::BASE_PTR_KHR, "CL_SVM_INFO_BASE_PTR_KHR")
            .provided_by(&["cl_khr_unified_svm"]),
        #[cfg(feature = "experimental")]
        Query::untyped(Self::SIZE_KHR, "CL_SVM_INFO_SIZE_KHR")
            .provided_by(&["cl_khr_unified_svm"]),
        #[cfg(feature = "experimental")]
        Query::untyped(
                Self::ASSOCIATED_DEVICE_HANDLE_KHR,
                "CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR",
            )
            .provided_by(&["cl_khr_unified_svm"]),
    ];
}
