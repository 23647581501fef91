// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Enums and flags: `context`.

use super::*;

/// The flags of a `cl_context_memory_initialize_khr`. Unknown bits are kept. Needs `cl_khr_initialize_memory`.
#[doc(alias = "cl_context_memory_initialize_khr")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct ContextMemoryInitializeKhr(pub u64);

impl ContextMemoryInitializeKhr {
    /// `CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR`. Needs `cl_khr_initialize_memory`.
    #[doc(alias = "CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR")]
    pub const LOCAL_KHR: Self = Self(sys::CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR);

    /// `CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR`. Needs `cl_khr_initialize_memory`.
    #[doc(alias = "CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR")]
    pub const PRIVATE_KHR: Self = Self(sys::CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR);
}

impl Named for ContextMemoryInitializeKhr {
    const C_TYPE: &'static str = "cl_context_memory_initialize_khr";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::LOCAL_KHR, "CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR"),
        (Self::PRIVATE_KHR, "CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR"),
    ];
}

crate::named::flags!(ContextMemoryInitializeKhr, u64);

/// A `cl_context_properties`, which may hold values not named here. Since OpenCL 1.0.
#[doc(alias = "cl_context_properties")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct ContextProperties(pub isize);

impl ContextProperties {
    /// `CL_CONTEXT_PLATFORM`. Since OpenCL 1.0.
    #[doc(alias = "CL_CONTEXT_PLATFORM")]
    pub const PLATFORM: Self = Self(sys::CL_CONTEXT_PLATFORM);

    /// `CL_CONTEXT_INTEROP_USER_SYNC`. Since OpenCL 1.2.
    #[doc(alias = "CL_CONTEXT_INTEROP_USER_SYNC")]
    pub const INTEROP_USER_SYNC: Self = Self(sys::CL_CONTEXT_INTEROP_USER_SYNC);

    /// `CL_GL_CONTEXT_KHR`. Needs `cl_khr_gl_sharing`.
    #[doc(alias = "CL_GL_CONTEXT_KHR")]
    pub const GL_CONTEXT_KHR: Self = Self(sys::CL_GL_CONTEXT_KHR);

    /// `CL_EGL_DISPLAY_KHR`. Needs `cl_khr_gl_sharing`.
    #[doc(alias = "CL_EGL_DISPLAY_KHR")]
    pub const EGL_DISPLAY_KHR: Self = Self(sys::CL_EGL_DISPLAY_KHR);

    /// `CL_GLX_DISPLAY_KHR`. Needs `cl_khr_gl_sharing`.
    #[doc(alias = "CL_GLX_DISPLAY_KHR")]
    pub const GLX_DISPLAY_KHR: Self = Self(sys::CL_GLX_DISPLAY_KHR);

    /// `CL_WGL_HDC_KHR`. Needs `cl_khr_gl_sharing`.
    #[doc(alias = "CL_WGL_HDC_KHR")]
    pub const WGL_HDC_KHR: Self = Self(sys::CL_WGL_HDC_KHR);

    /// `CL_CGL_SHAREGROUP_KHR`. Needs `cl_khr_gl_sharing`.
    #[doc(alias = "CL_CGL_SHAREGROUP_KHR")]
    pub const CGL_SHAREGROUP_KHR: Self = Self(sys::CL_CGL_SHAREGROUP_KHR);

    /// `CL_CONTEXT_ADAPTER_D3D9_KHR`. Needs `cl_khr_dx9_media_sharing`.
    #[doc(alias = "CL_CONTEXT_ADAPTER_D3D9_KHR")]
    pub const ADAPTER_D3D9_KHR: Self = Self(sys::CL_CONTEXT_ADAPTER_D3D9_KHR);

    /// `CL_CONTEXT_ADAPTER_D3D9EX_KHR`. Needs `cl_khr_dx9_media_sharing`.
    #[doc(alias = "CL_CONTEXT_ADAPTER_D3D9EX_KHR")]
    pub const ADAPTER_D3D9EX_KHR: Self = Self(sys::CL_CONTEXT_ADAPTER_D3D9EX_KHR);

    /// `CL_CONTEXT_ADAPTER_DXVA_KHR`. Needs `cl_khr_dx9_media_sharing`.
    #[doc(alias = "CL_CONTEXT_ADAPTER_DXVA_KHR")]
    pub const ADAPTER_DXVA_KHR: Self = Self(sys::CL_CONTEXT_ADAPTER_DXVA_KHR);

    /// `CL_CONTEXT_MEMORY_INITIALIZE_KHR`. Needs `cl_khr_initialize_memory`.
    #[doc(alias = "CL_CONTEXT_MEMORY_INITIALIZE_KHR")]
    pub const MEMORY_INITIALIZE_KHR: Self = Self(sys::CL_CONTEXT_MEMORY_INITIALIZE_KHR);

    /// `CL_CONTEXT_TERMINATE_KHR`. Needs `cl_khr_terminate_context`.
    #[doc(alias = "CL_CONTEXT_TERMINATE_KHR")]
    pub const TERMINATE_KHR: Self = Self(sys::CL_CONTEXT_TERMINATE_KHR);

    /// `CL_CONTEXT_D3D10_DEVICE_KHR`. Needs `cl_khr_d3d10_sharing`.
    #[doc(alias = "CL_CONTEXT_D3D10_DEVICE_KHR")]
    pub const D3D10_DEVICE_KHR: Self = Self(sys::CL_CONTEXT_D3D10_DEVICE_KHR);

    /// `CL_CONTEXT_D3D11_DEVICE_KHR`. Needs `cl_khr_d3d11_sharing`.
    #[doc(alias = "CL_CONTEXT_D3D11_DEVICE_KHR")]
    pub const D3D11_DEVICE_KHR: Self = Self(sys::CL_CONTEXT_D3D11_DEVICE_KHR);

    /// `CL_CONTEXT_D3D9_DEVICE_INTEL`. Needs `cl_intel_dx9_media_sharing`.
    #[doc(alias = "CL_CONTEXT_D3D9_DEVICE_INTEL")]
    pub const D3D9_DEVICE_INTEL: Self = Self(sys::CL_CONTEXT_D3D9_DEVICE_INTEL);

    /// `CL_CONTEXT_D3D9EX_DEVICE_INTEL`. Needs `cl_intel_dx9_media_sharing`.
    #[doc(alias = "CL_CONTEXT_D3D9EX_DEVICE_INTEL")]
    pub const D3D9EX_DEVICE_INTEL: Self = Self(sys::CL_CONTEXT_D3D9EX_DEVICE_INTEL);

    /// `CL_CONTEXT_DXVA_DEVICE_INTEL`. Needs `cl_intel_dx9_media_sharing`.
    #[doc(alias = "CL_CONTEXT_DXVA_DEVICE_INTEL")]
    pub const DXVA_DEVICE_INTEL: Self = Self(sys::CL_CONTEXT_DXVA_DEVICE_INTEL);

    /// `CL_CONTEXT_VA_API_DISPLAY_INTEL`. Needs `cl_intel_va_api_media_sharing`.
    #[doc(alias = "CL_CONTEXT_VA_API_DISPLAY_INTEL")]
    pub const VA_API_DISPLAY_INTEL: Self = Self(sys::CL_CONTEXT_VA_API_DISPLAY_INTEL);

    /// `CL_PRINTF_CALLBACK_ARM`. Needs `cl_arm_printf`.
    #[doc(alias = "CL_PRINTF_CALLBACK_ARM")]
    pub const PRINTF_CALLBACK_ARM: Self = Self(sys::CL_PRINTF_CALLBACK_ARM);

    /// `CL_PRINTF_BUFFERSIZE_ARM`. Needs `cl_arm_printf`.
    #[doc(alias = "CL_PRINTF_BUFFERSIZE_ARM")]
    pub const PRINTF_BUFFERSIZE_ARM: Self = Self(sys::CL_PRINTF_BUFFERSIZE_ARM);

    /// `CL_CONTEXT_PERF_HINT_QCOM`. Needs `cl_qcom_perf_hint`.
    #[doc(alias = "CL_CONTEXT_PERF_HINT_QCOM")]
    pub const PERF_HINT_QCOM: Self = Self(sys::CL_CONTEXT_PERF_HINT_QCOM);

    /// `CL_CONTEXT_SAFETY_PROPERTIES_IMG`. Needs `cl_img_safety_mechanisms`.
    #[doc(alias = "CL_CONTEXT_SAFETY_PROPERTIES_IMG")]
    pub const SAFETY_PROPERTIES_IMG: Self = Self(sys::CL_CONTEXT_SAFETY_PROPERTIES_IMG);

    /// `CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL`. Needs `cl_intel_driver_diagnostics`.
    #[doc(alias = "CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL")]
    pub const SHOW_DIAGNOSTICS_INTEL: Self = Self(
        sys::CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL,
    );
}

impl Named for ContextProperties {
    const C_TYPE: &'static str = "cl_context_properties";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::PLATFORM, "CL_CONTEXT_PLATFORM"),
        (Self::INTEROP_USER_SYNC, "CL_CONTEXT_INTEROP_USER_SYNC"),
        (Self::GL_CONTEXT_KHR, "CL_GL_CONTEXT_KHR"),
        (Self::EGL_DISPLAY_KHR, "CL_EGL_DISPLAY_KHR"),
        (Self::GLX_DISPLAY_KHR, "CL_GLX_DISPLAY_KHR"),
        (Self::WGL_HDC_KHR, "CL_WGL_HDC_KHR"),
        (Self::CGL_SHAREGROUP_KHR, "CL_CGL_SHAREGROUP_KHR"),
        (Self::ADAPTER_D3D9_KHR, "CL_CONTEXT_ADAPTER_D3D9_KHR"),
        (Self::ADAPTER_D3D9EX_KHR, "CL_CONTEXT_ADAPTER_D3D9EX_KHR"),
        (Self::ADAPTER_DXVA_KHR, "CL_CONTEXT_ADAPTER_DXVA_KHR"),
        (Self::MEMORY_INITIALIZE_KHR, "CL_CONTEXT_MEMORY_INITIALIZE_KHR"),
        (Self::TERMINATE_KHR, "CL_CONTEXT_TERMINATE_KHR"),
        (Self::D3D10_DEVICE_KHR, "CL_CONTEXT_D3D10_DEVICE_KHR"),
        (Self::D3D11_DEVICE_KHR, "CL_CONTEXT_D3D11_DEVICE_KHR"),
        (Self::D3D9_DEVICE_INTEL, "CL_CONTEXT_D3D9_DEVICE_INTEL"),
        (Self::D3D9EX_DEVICE_INTEL, "CL_CONTEXT_D3D9EX_DEVICE_INTEL"),
        (Self::DXVA_DEVICE_INTEL, "CL_CONTEXT_DXVA_DEVICE_INTEL"),
        (Self::VA_API_DISPLAY_INTEL, "CL_CONTEXT_VA_API_DISPLAY_INTEL"),
        (Self::PRINTF_CALLBACK_ARM, "CL_PRINTF_CALLBACK_ARM"),
        (Self::PRINTF_BUFFERSIZE_ARM, "CL_PRINTF_BUFFERSIZE_ARM"),
        (Self::PERF_HINT_QCOM, "CL_CONTEXT_PERF_HINT_QCOM"),
        (Self::SAFETY_PROPERTIES_IMG, "CL_CONTEXT_SAFETY_PROPERTIES_IMG"),
        (Self::SHOW_DIAGNOSTICS_INTEL, "CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL"),
    ];
}

crate::named::choices!(ContextProperties, isize);

/// The flags of a `cl_context_safety_properties_img`. Unknown bits are kept. Needs `cl_img_safety_mechanisms`.
#[doc(alias = "cl_context_safety_properties_img")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct ContextSafetyPropertiesImg(pub u64);

impl ContextSafetyPropertiesImg {
    /// `CL_CONTEXT_WORKGROUP_PROTECTION_IMG`. Needs `cl_img_safety_mechanisms`.
    #[doc(alias = "CL_CONTEXT_WORKGROUP_PROTECTION_IMG")]
    pub const WORKGROUP_PROTECTION_IMG: Self = Self(
        sys::CL_CONTEXT_WORKGROUP_PROTECTION_IMG,
    );

    /// `CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG`. Needs `cl_img_safety_mechanisms`.
    #[doc(alias = "CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG")]
    pub const ENHANCED_EVENT_EXECUTION_STATUS_IMG: Self = Self(
        sys::CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG,
    );
}

impl Named for ContextSafetyPropertiesImg {
    const C_TYPE: &'static str = "cl_context_safety_properties_img";
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::WORKGROUP_PROTECTION_IMG, "CL_CONTEXT_WORKGROUP_PROTECTION_IMG"),
        (
            Self::ENHANCED_EVENT_EXECUTION_STATUS_IMG,
            "CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG",
        ),
    ];
}

crate::named::flags!(ContextSafetyPropertiesImg, u64);
