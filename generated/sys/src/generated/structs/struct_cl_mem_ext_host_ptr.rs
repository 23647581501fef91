// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Structs: `struct_cl_mem_ext_host_ptr`.

use super::*;

/// A C struct of size 8 and alignment 4. Needs `cl_qcom_android_native_buffer_host_ptr`, `cl_qcom_ext_host_ptr`, `cl_qcom_ion_host_ptr`.
///
/// ```c
/// typedef struct {
///     cl_uint allocation_type;
///     cl_uint host_cache_policy;
/// } cl_mem_ext_host_ptr;
/// ```
///
/// | member | offset |
/// |---|---|
/// | `allocation_type` | 0 |
/// | `host_cache_policy` | 4 |
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct cl_mem_ext_host_ptr {
    /// `cl_uint allocation_type`
    pub allocation_type: cl_uint,
    /// `cl_uint host_cache_policy`
    pub host_cache_policy: cl_uint,
}

impl cl_mem_ext_host_ptr {
    /// The size in bytes.
    pub const SIZE: usize = 8;

    /// The alignment in bytes.
    pub const ALIGN: usize = 4;

    /// The offset of `allocation_type` in bytes.
    pub const OFFSET_ALLOCATION_TYPE: usize = 0;

    /// The value of `allocation_type`.
    pub const fn allocation_type(&self) -> cl_uint {
        self.allocation_type
    }

    /// A copy with this `allocation_type`.
    #[must_use]
    pub const fn with_allocation_type(mut self, value: cl_uint) -> Self {
        self.allocation_type = value;
        self
    }

    /// The offset of `host_cache_policy` in bytes.
    pub const OFFSET_HOST_CACHE_POLICY: usize = 4;

    /// The value of `host_cache_policy`.
    pub const fn host_cache_policy(&self) -> cl_uint {
        self.host_cache_policy
    }

    /// A copy with this `host_cache_policy`.
    #[must_use]
    pub const fn with_host_cache_policy(mut self, value: cl_uint) -> Self {
        self.host_cache_policy = value;
        self
    }
}

crate::support::zeroable!(cl_mem_ext_host_ptr);
crate::support::byte_views!(cl_mem_ext_host_ptr);
const _: () = {
    assert!(size_of:: < cl_mem_ext_host_ptr > () == cl_mem_ext_host_ptr::SIZE);
    assert!(align_of:: < cl_mem_ext_host_ptr > () == cl_mem_ext_host_ptr::ALIGN);
    assert!(
        offset_of!(cl_mem_ext_host_ptr, allocation_type) ==
        cl_mem_ext_host_ptr::OFFSET_ALLOCATION_TYPE
    );
    assert!(
        offset_of!(cl_mem_ext_host_ptr, host_cache_policy) ==
        cl_mem_ext_host_ptr::OFFSET_HOST_CACHE_POLICY
    );
};
