// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Structs: `struct_cuda_array_sparse_properties`.

use super::*;

/// A C struct of size 48 (44 on i386 outside Windows) and alignment 8 (4 on i386 outside Windows). Since CUDA 11.1.
///
/// ```c
/// typedef struct {
///     struct {
///         unsigned int width;
///         unsigned int height;
///         unsigned int depth;
///     } tileExtent;
///     unsigned int miptailFirstLevel;
///     unsigned long long miptailSize;
///     unsigned int flags;
///     unsigned int reserved[4];
/// } CUDA_ARRAY_SPARSE_PROPERTIES;
/// ```
///
/// | member | offset |
/// |---|---|
/// | `tileExtent` | 0 |
/// | `miptailFirstLevel` | 12 |
/// | `miptailSize` | 16 |
/// | `flags` | 24 |
/// | `reserved` | 28 |
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CUDA_ARRAY_SPARSE_PROPERTIES {
    /// `CUDA_ARRAY_SPARSE_PROPERTIES_tileExtent tileExtent`
    pub tileExtent: CUDA_ARRAY_SPARSE_PROPERTIES_tileExtent,
    /// `unsigned int miptailFirstLevel`
    pub miptailFirstLevel: u32,
    /// `unsigned long long miptailSize`
    pub miptailSize: u64,
    /// `unsigned int flags`
    pub flags: u32,
    /// `unsigned int reserved[4]`
    pub reserved: [u32; 4],
}

impl CUDA_ARRAY_SPARSE_PROPERTIES {
    /// The size in bytes.
    pub const SIZE: usize = if align_of::<u64>() == 4 { 44 } else { 48 };

    /// The alignment in bytes.
    pub const ALIGN: usize = if align_of::<u64>() == 4 { 4 } else { 8 };

    /// The offset of `tileExtent` in bytes.
    pub const OFFSET_TILE_EXTENT: usize = 0;

    /// The value of `tileExtent`.
    pub const fn tile_extent(&self) -> CUDA_ARRAY_SPARSE_PROPERTIES_tileExtent {
        self.tileExtent
    }

    /// A copy with this `tileExtent`.
    #[must_use]
    pub const fn with_tile_extent(
        mut self,
        value: CUDA_ARRAY_SPARSE_PROPERTIES_tileExtent,
    ) -> Self {
        self.tileExtent = value;
        self
    }

    /// The offset of `miptailFirstLevel` in bytes.
    pub const OFFSET_MIPTAIL_FIRST_LEVEL: usize = 12;

    /// The value of `miptailFirstLevel`.
    pub const fn miptail_first_level(&self) -> u32 {
        self.miptailFirstLevel
    }

    /// A copy with this `miptailFirstLevel`.
    #[must_use]
    pub const fn with_miptail_first_level(mut self, value: u32) -> Self {
        self.miptailFirstLevel = value;
        self
    }

    /// The offset of `miptailSize` in bytes.
    pub const OFFSET_MIPTAIL_SIZE: usize = 16;

    /// The value of `miptailSize`.
    pub const fn miptail_size(&self) -> u64 {
        self.miptailSize
    }

    /// A copy with this `miptailSize`.
    #[must_use]
    pub const fn with_miptail_size(mut self, value: u64) -> Self {
        self.miptailSize = value;
        self
    }

    /// The offset of `flags` in bytes.
    pub const OFFSET_FLAGS: usize = 24;

    /// The value of `flags`.
    pub const fn flags(&self) -> u32 {
        self.flags
    }

    /// A copy with this `flags`.
    #[must_use]
    pub const fn with_flags(mut self, value: u32) -> Self {
        self.flags = value;
        self
    }

    /// The offset of `reserved` in bytes.
    pub const OFFSET_RESERVED: usize = 28;

    /// The value of `reserved`.
    pub const fn reserved(&self) -> [u32; 4] {
        self.reserved
    }

    /// A copy with this `reserved`.
    #[must_use]
    pub const fn with_reserved(mut self, value: [u32; 4]) -> Self {
        self.reserved = value;
        self
    }

    /// An element of `reserved`, or `None` past its end.
    pub fn reserved_at(&self, index: usize) -> Option<u32> {
        self.reserved.get(index).copied()
    }

    /// An element of `reserved` to change, or `None` past its end.
    pub fn reserved_at_mut(&mut self, index: usize) -> Option<&mut u32> {
        self.reserved.get_mut(index)
    }
}

crate::support::zeroable!(CUDA_ARRAY_SPARSE_PROPERTIES);
const _: () = {
    assert!(
        size_of:: < CUDA_ARRAY_SPARSE_PROPERTIES > () ==
        CUDA_ARRAY_SPARSE_PROPERTIES::SIZE
    );
    assert!(
        align_of:: < CUDA_ARRAY_SPARSE_PROPERTIES > () ==
        CUDA_ARRAY_SPARSE_PROPERTIES::ALIGN
    );
    assert!(
        offset_of!(CUDA_ARRAY_SPARSE_PROPERTIES, tileExtent) ==
        CUDA_ARRAY_SPARSE_PROPERTIES::OFFSET_TILE_EXTENT
    );
    assert!(
        offset_of!(CUDA_ARRAY_SPARSE_PROPERTIES, miptailFirstLevel) ==
        CUDA_ARRAY_SPARSE_PROPERTIES::OFFSET_MIPTAIL_FIRST_LEVEL
    );
    assert!(
        offset_of!(CUDA_ARRAY_SPARSE_PROPERTIES, miptailSize) ==
        CUDA_ARRAY_SPARSE_PROPERTIES::OFFSET_MIPTAIL_SIZE
    );
    assert!(
        offset_of!(CUDA_ARRAY_SPARSE_PROPERTIES, flags) ==
        CUDA_ARRAY_SPARSE_PROPERTIES::OFFSET_FLAGS
    );
    assert!(
        offset_of!(CUDA_ARRAY_SPARSE_PROPERTIES, reserved) ==
        CUDA_ARRAY_SPARSE_PROPERTIES::OFFSET_RESERVED
    );
};
