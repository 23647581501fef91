// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Structs: `struct_cl_motion_estimation_desc_intel`.

use super::*;

/// A C struct of size 16 and alignment 4. Needs `cl_intel_motion_estimation`.
///
/// ```c
/// typedef struct {
///     cl_uint mb_block_type;
///     cl_uint subpixel_mode;
///     cl_uint sad_adjust_mode;
///     cl_uint search_path_type;
/// } cl_motion_estimation_desc_intel;
/// ```
///
/// | member | offset |
/// |---|---|
/// | `mb_block_type` | 0 |
/// | `subpixel_mode` | 4 |
/// | `sad_adjust_mode` | 8 |
/// | `search_path_type` | 12 |
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct cl_motion_estimation_desc_intel {
    /// `cl_uint mb_block_type`
    pub mb_block_type: cl_uint,
    /// `cl_uint subpixel_mode`
    pub subpixel_mode: cl_uint,
    /// `cl_uint sad_adjust_mode`
    pub sad_adjust_mode: cl_uint,
    /// `cl_uint search_path_type`
    pub search_path_type: cl_uint,
}

impl cl_motion_estimation_desc_intel {
    /// The size in bytes.
    pub const SIZE: usize = 16;

    /// The alignment in bytes.
    pub const ALIGN: usize = 4;

    /// The offset of `mb_block_type` in bytes.
    pub const OFFSET_MB_BLOCK_TYPE: usize = 0;

    /// The value of `mb_block_type`.
    pub const fn mb_block_type(&self) -> cl_uint {
        self.mb_block_type
    }

    /// A copy with this `mb_block_type`.
    #[must_use]
    pub const fn with_mb_block_type(mut self, value: cl_uint) -> Self {
        self.mb_block_type = value;
        self
    }

    /// The offset of `subpixel_mode` in bytes.
    pub const OFFSET_SUBPIXEL_MODE: usize = 4;

    /// The value of `subpixel_mode`.
    pub const fn subpixel_mode(&self) -> cl_uint {
        self.subpixel_mode
    }

    /// A copy with this `subpixel_mode`.
    #[must_use]
    pub const fn with_subpixel_mode(mut self, value: cl_uint) -> Self {
        self.subpixel_mode = value;
        self
    }

    /// The offset of `sad_adjust_mode` in bytes.
    pub const OFFSET_SAD_ADJUST_MODE: usize = 8;

    /// The value of `sad_adjust_mode`.
    pub const fn sad_adjust_mode(&self) -> cl_uint {
        self.sad_adjust_mode
    }

    /// A copy with this `sad_adjust_mode`.
    #[must_use]
    pub const fn with_sad_adjust_mode(mut self, value: cl_uint) -> Self {
        self.sad_adjust_mode = value;
        self
    }

    /// The offset of `search_path_type` in bytes.
    pub const OFFSET_SEARCH_PATH_TYPE: usize = 12;

    /// The value of `search_path_type`.
    pub const fn search_path_type(&self) -> cl_uint {
        self.search_path_type
    }

    /// A copy with this `search_path_type`.
    #[must_use]
    pub const fn with_search_path_type(mut self, value: cl_uint) -> Self {
        self.search_path_type = value;
        self
    }
}

crate::support::zeroable!(cl_motion_estimation_desc_intel);
crate::support::byte_views!(cl_motion_estimation_desc_intel);
const _: () = {
    assert!(
        size_of:: < cl_motion_estimation_desc_intel > () ==
        cl_motion_estimation_desc_intel::SIZE
    );
    assert!(
        align_of:: < cl_motion_estimation_desc_intel > () ==
        cl_motion_estimation_desc_intel::ALIGN
    );
    assert!(
        offset_of!(cl_motion_estimation_desc_intel, mb_block_type) ==
        cl_motion_estimation_desc_intel::OFFSET_MB_BLOCK_TYPE
    );
    assert!(
        offset_of!(cl_motion_estimation_desc_intel, subpixel_mode) ==
        cl_motion_estimation_desc_intel::OFFSET_SUBPIXEL_MODE
    );
    assert!(
        offset_of!(cl_motion_estimation_desc_intel, sad_adjust_mode) ==
        cl_motion_estimation_desc_intel::OFFSET_SAD_ADJUST_MODE
    );
    assert!(
        offset_of!(cl_motion_estimation_desc_intel, search_path_type) ==
        cl_motion_estimation_desc_intel::OFFSET_SEARCH_PATH_TYPE
    );
};
