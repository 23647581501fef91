// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Structs: `struct_cl_mutable_dispatch_arg_khr`.

use super::*;

/// A C struct of size 24 (12 with 32-bit pointers) and alignment 8 (4 with 32-bit pointers). Needs `cl_khr_command_buffer_mutable_dispatch`. Experimental: it may change or go.
///
/// ```c
/// typedef struct {
///     cl_uint arg_index;
///     size_t arg_size;
///     const void* arg_value;
/// } cl_mutable_dispatch_arg_khr;
/// ```
///
/// | member | offset |
/// |---|---|
/// | `arg_index` | 0 |
/// | `arg_size` | 8 (4 with 32-bit pointers) |
/// | `arg_value` | 16 (8 with 32-bit pointers) |
#[cfg(feature = "experimental")]
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct cl_mutable_dispatch_arg_khr {
    /// `cl_uint arg_index`
    pub arg_index: cl_uint,
    /// `size_t arg_size`
    pub arg_size: usize,
    /// `const void* arg_value`
    pub arg_value: *const c_void,
}

#[cfg(feature = "experimental")]
impl cl_mutable_dispatch_arg_khr {
    /// The size in bytes.
    pub const SIZE: usize = if cfg!(target_pointer_width = "64") { 24 } else { 12 };

    /// The alignment in bytes.
    pub const ALIGN: usize = if cfg!(target_pointer_width = "64") { 8 } else { 4 };

    /// The offset of `arg_index` in bytes.
    pub const OFFSET_ARG_INDEX: usize = 0;

    /// The value of `arg_index`.
    pub const fn arg_index(&self) -> cl_uint {
        self.arg_index
    }

    /// A copy with this `arg_index`.
    #[must_use]
    pub const fn with_arg_index(mut self, value: cl_uint) -> Self {
        self.arg_index = value;
        self
    }

    /// The offset of `arg_size` in bytes.
    pub const OFFSET_ARG_SIZE: usize = if cfg!(target_pointer_width = "64") {
        8
    } else {
        4
    };

    /// The value of `arg_size`.
    pub const fn arg_size(&self) -> usize {
        self.arg_size
    }

    /// A copy with this `arg_size`.
    #[must_use]
    pub const fn with_arg_size(mut self, value: usize) -> Self {
        self.arg_size = value;
        self
    }

    /// The offset of `arg_value` in bytes.
    pub const OFFSET_ARG_VALUE: usize = if cfg!(target_pointer_width = "64") {
        16
    } else {
        8
    };

    /// The value of `arg_value`.
    pub const fn arg_value(&self) -> *const c_void {
        self.arg_value
    }

    /// A copy with this `arg_value`.
    #[must_use]
    pub const fn with_arg_value(mut self, value: *const c_void) -> Self {
        self.arg_value = value;
        self
    }
}

#[cfg(feature = "experimental")]
crate::support::zeroable!(cl_mutable_dispatch_arg_khr);

#[cfg(feature = "experimental")]
const _: () = {
    assert!(
        size_of:: < cl_mutable_dispatch_arg_khr > () == cl_mutable_dispatch_arg_khr::SIZE
    );
    assert!(
        align_of:: < cl_mutable_dispatch_arg_khr > () ==
        cl_mutable_dispatch_arg_khr::ALIGN
    );
    assert!(
        offset_of!(cl_mutable_dispatch_arg_khr, arg_index) ==
        cl_mutable_dispatch_arg_khr::OFFSET_ARG_INDEX
    );
    assert!(
        offset_of!(cl_mutable_dispatch_arg_khr, arg_size) ==
        cl_mutable_dispatch_arg_khr::OFFSET_ARG_SIZE
    );
    assert!(
        offset_of!(cl_mutable_dispatch_arg_khr, arg_value) ==
        cl_mutable_dispatch_arg_khr::OFFSET_ARG_VALUE
    );
};
