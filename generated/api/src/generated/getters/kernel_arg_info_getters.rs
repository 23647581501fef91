// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The getter traits, with a method per query: `kernel_arg_info_getters`.

use super::*;

/// A method per query of `clGetKernelArgInfo`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetKernelArgInfo.html).
#[doc(alias = "clGetKernelArgInfo")]
pub trait GetKernelArgInfo: InfoSource<KernelArgInfo> {
    /// `CL_KERNEL_ARG_ADDRESS_QUALIFIER`, a `cl_kernel_arg_address_qualifier` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ARG_ADDRESS_QUALIFIER")]
    fn address_qualifier(&self) -> Result<KernelArgAddressQualifier, Self::Error> {
        kernel_arg_info::ADDRESS_QUALIFIER.get(self)
    }

    /// `CL_KERNEL_ARG_ACCESS_QUALIFIER`, a `cl_kernel_arg_access_qualifier` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ARG_ACCESS_QUALIFIER")]
    fn access_qualifier(&self) -> Result<KernelArgAccessQualifier, Self::Error> {
        kernel_arg_info::ACCESS_QUALIFIER.get(self)
    }

    /// `CL_KERNEL_ARG_TYPE_NAME`, a `char[]` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ARG_TYPE_NAME")]
    fn type_name(&self) -> Result<String, Self::Error> {
        kernel_arg_info::TYPE_NAME.get(self)
    }

    /// `CL_KERNEL_ARG_TYPE_QUALIFIER`, a `cl_kernel_arg_type_qualifier` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ARG_TYPE_QUALIFIER")]
    fn type_qualifier(&self) -> Result<KernelArgTypeQualifier, Self::Error> {
        kernel_arg_info::TYPE_QUALIFIER.get(self)
    }

    /// `CL_KERNEL_ARG_NAME`, a `char[]` in C. Since OpenCL 1.2.
    #[doc(alias = "CL_KERNEL_ARG_NAME")]
    fn name(&self) -> Result<String, Self::Error> {
        kernel_arg_info::NAME.get(self)
    }
}

impl<S: InfoSource<KernelArgInfo> + ?Sized> GetKernelArgInfo for S {}
