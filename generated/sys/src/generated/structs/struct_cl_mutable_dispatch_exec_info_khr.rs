// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Structs: `struct_cl_mutable_dispatch_exec_info_khr`.

use super::*;

/// A C struct of size 24 (12 with 32-bit pointers) and alignment 8 (4 with 32-bit pointers). Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
///
/// ```c
/// typedef struct {
///     cl_uint param_name;
///     size_t param_value_size;
///     const void* param_value;
/// } cl_mutable_dispatch_exec_info_khr;
/// ```
///
/// | member | offset |
/// |---|---|
/// | `param_name` | 0 |
/// | `param_value_size` | 8 (4 with 32-bit pointers) |
/// | `param_value` | 16 (8 with 32-bit pointers) |
#[cfg(feature = "experimental")]
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct cl_mutable_dispatch_exec_info_khr {
    /// `cl_uint param_name`
    pub param_name: cl_uint,
    /// `size_t param_value_size`
    pub param_value_size: usize,
    /// `const void* param_value`
    pub param_value: *const c_void,
}

#[cfg(feature = "experimental")]
impl cl_mutable_dispatch_exec_info_khr {
    /// The size in bytes.
    pub const SIZE: usize = if cfg!(target_pointer_width = "64") { 24 } else { 12 };

    /// The alignment in bytes.
    pub const ALIGN: usize = if cfg!(target_pointer_width = "64") { 8 } else { 4 };

    /// The offset of `param_name` in bytes.
    pub const OFFSET_PARAM_NAME: usize = 0;

    /// The value of `param_name`.
    pub const fn param_name(&self) -> cl_uint {
        self.param_name
    }

    /// A copy with this `param_name`.
    #[must_use]
    pub const fn with_param_name(mut self, value: cl_uint) -> Self {
        self.param_name = value;
        self
    }

    /// The offset of `param_value_size` in bytes.
    pub const OFFSET_PARAM_VALUE_SIZE: usize = if cfg!(target_pointer_width = "64") {
        8
    } else {
        4
    };

    /// The value of `param_value_size`.
    pub const fn param_value_size(&self) -> usize {
        self.param_value_size
    }

    /// A copy with this `param_value_size`.
    #[must_use]
    pub const fn with_param_value_size(mut self, value: usize) -> Self {
        self.param_value_size = value;
        self
    }

    /// The offset of `param_value` in bytes.
    pub const OFFSET_PARAM_VALUE: usize = if cfg!(target_pointer_width = "64") {
        16
    } else {
        8
    };

    /// The value of `param_value`.
    pub const fn param_value(&self) -> *const c_void {
        self.param_value
    }

    /// A copy with this `param_value`.
    #[must_use]
    pub const fn with_param_value(mut self, value: *const c_void) -> Self {
        self.param_value = value;
        self
    }
}

#[cfg(feature = "experimental")]
crate::support::zeroable!(cl_mutable_dispatch_exec_info_khr);

#[cfg(feature = "experimental")]
const _: () = {
    assert!(
        size_of:: < cl_mutable_dispatch_exec_info_khr > () ==
        cl_mutable_dispatch_exec_info_khr::SIZE
    );
    assert!(
        align_of:: < cl_mutable_dispatch_exec_info_khr > () ==
        cl_mutable_dispatch_exec_info_khr::ALIGN
    );
    assert!(
        offset_of!(cl_mutable_dispatch_exec_info_khr, param_name) ==
        cl_mutable_dispatch_exec_info_khr::OFFSET_PARAM_NAME
    );
    assert!(
        offset_of!(cl_mutable_dispatch_exec_info_khr, param_value_size) ==
        cl_mutable_dispatch_exec_info_khr::OFFSET_PARAM_VALUE_SIZE
    );
    assert!(
        offset_of!(cl_mutable_dispatch_exec_info_khr, param_value) ==
        cl_mutable_dispatch_exec_info_khr::OFFSET_PARAM_VALUE
    );
};
