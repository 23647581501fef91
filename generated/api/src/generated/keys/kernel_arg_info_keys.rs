// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Info keys, which carry the type of their answer: `kernel_arg_info_keys`.

use super::*;

/// The typed keys of `clGetKernelArgInfo`.
pub mod kernel_arg_info {
    use super::*;

    /// `CL_KERNEL_ARG_ADDRESS_QUALIFIER`, a `cl_kernel_arg_address_qualifier` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ARG_ADDRESS_QUALIFIER")]
    pub const ADDRESS_QUALIFIER: Key<KernelArgInfo, KernelArgAddressQualifier> = Key::new(
        KernelArgInfo::ADDRESS_QUALIFIER,
    );

    /// `CL_KERNEL_ARG_ACCESS_QUALIFIER`, a `cl_kernel_arg_access_qualifier` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ARG_ACCESS_QUALIFIER")]
    pub const ACCESS_QUALIFIER: Key<KernelArgInfo, KernelArgAccessQualifier> = Key::new(
        KernelArgInfo::ACCESS_QUALIFIER,
    );

    /// `CL_KERNEL_ARG_TYPE_NAME`, a `char[]` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ARG_TYPE_NAME")]
    pub const TYPE_NAME: Key<KernelArgInfo, String> = Key::new(KernelArgInfo::TYPE_NAME);

    /// `CL_KERNEL_ARG_TYPE_QUALIFIER`, a `cl_kernel_arg_type_qualifier` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ARG_TYPE_QUALIFIER")]
    pub const TYPE_QUALIFIER: Key<KernelArgInfo, KernelArgTypeQualifier> = Key::new(
        KernelArgInfo::TYPE_QUALIFIER,
    );

    /// `CL_KERNEL_ARG_NAME`, a `char[]` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ARG_NAME")]
    pub const NAME: Key<KernelArgInfo, String> = Key::new(KernelArgInfo::NAME);
}
