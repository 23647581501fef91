//! Which parts of OpenCL C a build has, given its version.

use clspec_api::opencl_c::Compiler;
use clspec_api::{AddressSpace, Version};

/// The extensions of the language that the compiler implements, and defines as macros.
pub const EXTENSIONS: &[&str] = &[
    "cl_ext_image_unorm_int_2_101010",
    "cl_ext_image_unsigned_10x6_12x4_14x2",
    "cl_khr_3d_image_writes",
    "cl_khr_byte_addressable_store",
    "cl_khr_depth_images",
    "cl_khr_fp16",
    "cl_khr_fp64",
    "cl_khr_global_int32_base_atomics",
    "cl_khr_global_int32_extended_atomics",
    "cl_khr_image2d_from_buffer",
    "cl_khr_int64_base_atomics",
    "cl_khr_int64_extended_atomics",
    "cl_khr_local_int32_base_atomics",
    "cl_khr_local_int32_extended_atomics",
    "cl_khr_srgb_image_writes",
    "cl_khr_subgroups",
];

/// The optional features of OpenCL C 3.0 that the compiler implements, and defines as macros.
pub const FEATURES: &[&str] = &[
    "__opencl_c_3d_image_writes",
    "__opencl_c_atomic_order_acq_rel",
    "__opencl_c_atomic_order_seq_cst",
    "__opencl_c_atomic_scope_all_devices",
    "__opencl_c_atomic_scope_device",
    "__opencl_c_fp64",
    "__opencl_c_generic_address_space",
    "__opencl_c_images",
    "__opencl_c_int64",
    "__opencl_c_program_scope_global_variables",
    "__opencl_c_read_write_images",
    "__opencl_c_subgroups",
    "__opencl_c_work_group_collective_functions",
];

/// A version of OpenCL C, with the extensions and features that exist in it.
pub(crate) struct Dialect {
    pub version: Version,
    /// Its extensions and features, parted by spaces.
    names: String,
}

impl Dialect {
    pub fn new(version: Version) -> Self {
        let mut dialect = Self { version, names: String::new() };
        let is_present = |name: &&str| dialect.has_extension(name) || dialect.has_feature(name);
        dialect.names = EXTENSIONS
            .iter()
            .chain(FEATURES)
            .copied()
            .filter(is_present)
            .collect::<Vec<_>>()
            .join(" ");
        dialect
    }

    /// The value of `__OPENCL_C_VERSION__`.
    pub fn version_number(&self) -> u32 {
        self.version.major() * 100 + self.version.minor() * 10
    }

    /// Whether this is OpenCL C 2.0 or later, where every one of [`FEATURES`] exists.
    pub fn is_modern(&self) -> bool {
        self.version.major() >= 2
    }

    pub fn has_extension(&self, name: &str) -> bool {
        // The sub-group functions are defined in terms of OpenCL C 2.0.
        EXTENSIONS.contains(&name) && (self.is_modern() || name != "cl_khr_subgroups")
    }

    pub fn has_feature(&self, name: &str) -> bool {
        self.is_modern() && FEATURES.contains(&name)
    }

    /// The space that a pointer points into when its type names none.
    pub fn default_pointee_space(&self) -> AddressSpace {
        if self.is_modern() { AddressSpace::Generic } else { AddressSpace::Private }
    }

    /// The filter for the generated table of builtins.
    pub fn compiler(&self) -> Compiler<'_> {
        Compiler::new(self.version, &self.names).with_images(true)
    }
}
