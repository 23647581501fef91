// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The getter traits, with a method per query: `icdl_info_getters`.

use super::*;

/// A method per query of `clGetICDLoaderInfoOCLICD`. [Reference page](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetICDLoaderInfoOCLICD.html).
#[doc(alias = "clGetICDLoaderInfoOCLICD")]
pub trait GetIcdLoaderInfoOclicd: InfoSource<IcdlInfo> {
    /// `CL_ICDL_OCL_VERSION`, a `char[]` in C. Needs `cl_loader_info`.
    #[doc(alias = "CL_ICDL_OCL_VERSION")]
    fn ocl_version(&self) -> Result<String, Self::Error> {
        icdl_info::OCL_VERSION.get(self)
    }

    /// `CL_ICDL_VERSION`, a `char[]` in C. Needs `cl_loader_info`.
    #[doc(alias = "CL_ICDL_VERSION")]
    fn version(&self) -> Result<String, Self::Error> {
        icdl_info::VERSION.get(self)
    }

    /// `CL_ICDL_NAME`, a `char[]` in C. Needs `cl_loader_info`.
    #[doc(alias = "CL_ICDL_NAME")]
    fn name(&self) -> Result<String, Self::Error> {
        icdl_info::NAME.get(self)
    }

    /// `CL_ICDL_VENDOR`, a `char[]` in C. Needs `cl_loader_info`.
    #[doc(alias = "CL_ICDL_VENDOR")]
    fn vendor(&self) -> Result<String, Self::Error> {
        icdl_info::VENDOR.get(self)
    }
}

impl<S: InfoSource<IcdlInfo> + ?Sized> GetIcdLoaderInfoOclicd for S {}
