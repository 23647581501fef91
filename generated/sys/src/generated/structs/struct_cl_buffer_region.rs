// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Structs: `struct_cl_buffer_region`.

use super::*;

/// A C struct of size 16 (8 with 32-bit pointers) and alignment 8 (4 with 32-bit pointers). Since OpenCL 1.0.
///
/// ```c
/// typedef struct {
///     size_t origin;
///     size_t size;
/// } cl_buffer_region;
/// ```
///
/// | member | offset |
/// |---|---|
/// | `origin` | 0 |
/// | `size` | 8 (4 with 32-bit pointers) |
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct cl_buffer_region {
    /// `size_t origin`
    pub origin: usize,
    /// `size_t size`
    pub size: usize,
}

impl cl_buffer_region {
    /// The size in bytes.
    pub const SIZE: usize = if cfg!(target_pointer_width = "64") { 16 } else { 8 };

    /// The alignment in bytes.
    pub const ALIGN: usize = if cfg!(target_pointer_width = "64") { 8 } else { 4 };

    /// The offset of `origin` in bytes.
    pub const OFFSET_ORIGIN: usize = 0;

    /// The value of `origin`.
    pub const fn origin(&self) -> usize {
        self.origin
    }

    /// A copy with this `origin`.
    #[must_use]
    pub const fn with_origin(mut self, value: usize) -> Self {
        self.origin = value;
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
}

crate::support::zeroable!(cl_buffer_region);
crate::support::byte_views!(cl_buffer_region);
const _: () = {
    assert!(size_of:: < cl_buffer_region > () == cl_buffer_region::SIZE);
    assert!(align_of:: < cl_buffer_region > () == cl_buffer_region::ALIGN);
    assert!(offset_of!(cl_buffer_region, origin) == cl_buffer_region::OFFSET_ORIGIN);
    assert!(offset_of!(cl_buffer_region, size) == cl_buffer_region::OFFSET_SIZE);
};
