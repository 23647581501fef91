// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Info keys, which carry the type of their answer: `icdl_info_keys`.

use super::*;

/// The typed keys of `clGetICDLoaderInfoOCLICD`.
pub mod icdl_info {
    use super::*;

    /// `CL_ICDL_OCL_VERSION`, a `char[]` in C. Needs `cl_loader_info`.
    #[doc(alias = "CL_ICDL_OCL_VERSION")]
    pub const OCL_VERSION: Key<IcdlInfo, String> = Key::new(IcdlInfo::OCL_VERSION);

    /// `CL_ICDL_VERSION`, a `char[]` in C. Needs `cl_loader_info`.
    #[doc(alias = "CL_ICDL_VERSION")]
    pub const VERSION: Key<IcdlInfo, String> = Key::new(IcdlInfo::VERSION);

    /// `CL_ICDL_NAME`, a `char[]` in C. Needs `cl_loader_info`.
    #[doc(alias = "CL_ICDL_NAME")]
    pub const NAME: Key<IcdlInfo, String> = Key::new(IcdlInfo::NAME);

    /// `CL_ICDL_VENDOR`, a `char[]` in C. Needs `cl_loader_info`.
    #[doc(alias = "CL_ICDL_VENDOR")]
    pub const VENDOR: Key<IcdlInfo, String> = Key::new(IcdlInfo::VENDOR);
}
