// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Structs: `struct_cuda_array_sparse_properties_tileextent`.

use super::*;

/// A C struct of size 12 and alignment 4. Since CUDA 11.1.
///
/// ```c
/// struct {
///     unsigned int width;
///     unsigned int height;
///     unsigned int depth;
/// };
/// ```
///
/// | member | offset |
/// |---|---|
/// | `width` | 0 |
/// | `height` | 4 |
/// | `depth` | 8 |
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CUDA_ARRAY_SPARSE_PROPERTIES_tileExtent {
    /// `unsigned int width`
    pub width: u32,
    /// `unsigned int height`
    pub height: u32,
    /// `unsigned int depth`
    pub depth: u32,
}

impl CUDA_ARRAY_SPARSE_PROPERTIES_tileExtent {
    /// The size in bytes.
    pub const SIZE: usize = 12;

    /// The alignment in bytes.
    pub const ALIGN: usize = 4;

    /// The offset of `width` in bytes.
    pub const OFFSET_WIDTH: usize = 0;

    /// The value of `width`.
    pub const fn width(&self) -> u32 {
        self.width
    }

    /// A copy with this `width`.
    #[must_use]
    pub const fn with_width(mut self, value: u32) -> Self {
        self.width = value;
        self
    }

    /// The offset of `height` in bytes.
    pub const OFFSET_HEIGHT: usize = 4;

    /// The value of `height`.
    pub const fn height(&self) -> u32 {
        self.height
    }

    /// A copy with this `height`.
    #[must_use]
    pub const fn with_height(mut self, value: u32) -> Self {
        self.height = value;
        self
    }

    /// The offset of `depth` in bytes.
    pub const OFFSET_DEPTH: usize = 8;

    /// The value of `depth`.
    pub const fn depth(&self) -> u32 {
        self.depth
    }

    /// A copy with this `depth`.
    #[must_use]
    pub const fn with_depth(mut self, value: u32) -> Self {
        self.depth = value;
        self
    }
}

crate::support::zeroable!(CUDA_ARRAY_SPARSE_PROPERTIES_tileExtent);
crate::support::byte_views!(CUDA_ARRAY_SPARSE_PROPERTIES_tileExtent);
const _: () = {
    assert!(
        size_of:: < CUDA_ARRAY_SPARSE_PROPERTIES_tileExtent > () ==
        CUDA_ARRAY_SPARSE_PROPERTIES_tileExtent::SIZE
    );
    assert!(
        align_of:: < CUDA_ARRAY_SPARSE_PROPERTIES_tileExtent > () ==
        CUDA_ARRAY_SPARSE_PROPERTIES_tileExtent::ALIGN
    );
    assert!(
        offset_of!(CUDA_ARRAY_SPARSE_PROPERTIES_tileExtent, width) ==
        CUDA_ARRAY_SPARSE_PROPERTIES_tileExtent::OFFSET_WIDTH
    );
    assert!(
        offset_of!(CUDA_ARRAY_SPARSE_PROPERTIES_tileExtent, height) ==
        CUDA_ARRAY_SPARSE_PROPERTIES_tileExtent::OFFSET_HEIGHT
    );
    assert!(
        offset_of!(CUDA_ARRAY_SPARSE_PROPERTIES_tileExtent, depth) ==
        CUDA_ARRAY_SPARSE_PROPERTIES_tileExtent::OFFSET_DEPTH
    );
};
