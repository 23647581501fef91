// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Structs: `struct_cl_kernel_allocation_info_intel`.

use super::*;

/// A C struct of size 24 (16 with 32-bit pointers) and alignment 8 (4 with 32-bit pointers). Needs `cl_intel_kernel_allocations_info`.
///
/// ```c
/// typedef struct {
///     void* base;
///     size_t size;
///     cl_unified_shared_memory_type_intel type;
///     cl_int arg_index;
/// } cl_kernel_allocation_info_intel;
/// ```
///
/// | member | offset |
/// |---|---|
/// | `base` | 0 |
/// | `size` | 8 (4 with 32-bit pointers) |
/// | `type` | 16 (8 with 32-bit pointers) |
/// | `arg_index` | 20 (12 with 32-bit pointers) |
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct cl_kernel_allocation_info_intel {
    /// `void* base`
    pub base: *mut c_void,
    /// `size_t size`
    pub size: usize,
    /// `cl_unified_shared_memory_type_intel type`
    pub type_: cl_unified_shared_memory_type_intel,
    /// `cl_int arg_index`
    pub arg_index: cl_int,
}

impl cl_kernel_allocation_info_intel {
    /// The size in bytes.
    pub const SIZE: usize = if cfg!(target_pointer_width = "64") { 24 } else { 16 };

    /// The alignment in bytes.
    pub const ALIGN: usize = if cfg!(target_pointer_width = "64") { 8 } else { 4 };

    /// The offset of `base` in bytes.
    pub const OFFSET_BASE: usize = 0;

    /// The value of `base`.
    pub const fn base(&self) -> *mut c_void {
        self.base
    }

    /// A copy with this `base`.
    #[must_use]
    pub const fn with_base(mut self, value: *mut c_void) -> Self {
        self.base = value;
        self
    }

    /// The offset of `size` in bytes.
    pub const OFFSET_SIZE: usize = if cfg!(target_pointer_width = "64") { 8 } else { 4 };

    /// The value of `size`.
    pub const fn size(&self) -> usize {
        self.size
    }

    /// A copy with this `size`.
    #[must_use]
    pub const fn with_size(mut self, value: usize) -> Self {
        self.size = value;
        self
    }

    /// The offset of `type_` in bytes.
    pub const OFFSET_TYPE: usize = if cfg!(target_pointer_width = "64") {
        16
    } else {
        8
    };

    /// The value of `type`.
    pub const fn type_(&self) -> cl_unified_shared_memory_type_intel {
        self.type_
    }

    /// A copy with this `type`.
    #[must_use]
    pub const fn with_type(
        mut self,
        value: cl_unified_shared_memory_type_intel,
    ) -> Self {
        self.type_ = value;
        self
    }

    /// The offset of `arg_index` in bytes.
    pub const OFFSET_ARG_INDEX: usize = if cfg!(target_pointer_width = "64") {
        20
    } else {
        12
    };

    /// The value of `arg_index`.
    pub const fn arg_index(&self) -> cl_int {
        self.arg_index
    }

    /// A copy with this `arg_index`.
    #[must_use]
    pub const fn with_arg_index(mut self, value: cl_int) -> Self {
        self.arg_index = value;
        self
    }
}

crate::support::zeroable!(cl_kernel_allocation_info_intel);
const _: () = {
    assert!(
        size_of:: < cl_kernel_allocation_info_intel > () ==
        cl_kernel_allocation_info_intel::SIZE
    );
    assert!(
        align_of:: < cl_kernel_allocation_info_intel > () ==
        cl_kernel_allocation_info_intel::ALIGN
    );
    assert!(
        offset_of!(cl_kernel_allocation_info_intel, base) ==
        cl_kernel_allocation_info_intel::OFFSET_BASE
    );
    assert!(
        offset_of!(cl_kernel_allocation_info_intel, size) ==
        cl_kernel_allocation_info_intel::OFFSET_SIZE
    );
    assert!(
        offset_of!(cl_kernel_allocation_info_intel, type_) ==
        cl_kernel_allocation_info_intel::OFFSET_TYPE
    );
    assert!(
        offset_of!(cl_kernel_allocation_info_intel, arg_index) ==
        cl_kernel_allocation_info_intel::OFFSET_ARG_INDEX
    );
};
