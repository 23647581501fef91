// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Structs: `struct_cuda_array3d_descriptor`.

use super::*;

/// A C struct of size 40 (24 with 32-bit pointers) and alignment 8 (4 with 32-bit pointers). Since CUDA 11.1.
///
/// ```c
/// typedef struct {
///     size_t Width;
///     size_t Height;
///     size_t Depth;
///     CUarray_format Format;
///     unsigned int NumChannels;
///     unsigned int Flags;
/// } CUDA_ARRAY3D_DESCRIPTOR;
/// ```
///
/// | member | offset |
/// |---|---|
/// | `Width` | 0 |
/// | `Height` | 8 (4 with 32-bit pointers) |
/// | `Depth` | 16 (8 with 32-bit pointers) |
/// | `Format` | 24 (12 with 32-bit pointers) |
/// | `NumChannels` | 28 (16 with 32-bit pointers) |
/// | `Flags` | 32 (20 with 32-bit pointers) |
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CUDA_ARRAY3D_DESCRIPTOR {
    /// `size_t Width`
    pub Width: usize,
    /// `size_t Height`
    pub Height: usize,
    /// `size_t Depth`
    pub Depth: usize,
    /// `CUarray_format Format`
    pub Format: CUarray_format,
    /// `unsigned int NumChannels`
    pub NumChannels: u32,
    /// `unsigned int Flags`
    pub Flags: u32,
}

impl CUDA_ARRAY3D_DESCRIPTOR {
    /// The size in bytes.
    pub const SIZE: usize = if cfg!(target_pointer_width = "64") { 40 } else { 24 };

    /// The alignment in bytes.
    pub const ALIGN: usize = if cfg!(target_pointer_width = "64") { 8 } else { 4 };

    /// The offset of `Width` in bytes.
    pub const OFFSET_WIDTH: usize = 0;

    /// The value of `Width`.
    pub const fn width(&self) -> usize {
        self.Width
    }

    /// A copy with this `Width`.
    #[must_use]
    pub const fn with_width(mut self, value: usize) -> Self {
        self.Width = value;
        self
    }

    /// The offset of `Height` in bytes.
    pub const OFFSET_HEIGHT: usize = if cfg!(target_pointer_width = "64") {
        8
    } else {
        4
    };

    /// The value of `Height`.
    pub const fn height(&self) -> usize {
        self.Height
    }

    /// A copy with this `Height`.
    #[must_use]
    pub const fn with_height(mut self, value: usize) -> Self {
        self.Height = value;
        self
    }

    /// The offset of `Depth` in bytes.
    pub const OFFSET_DEPTH: usize = if cfg!(target_pointer_width = "64") {
        16
    } else {
        8
    };

    /// The value of `Depth`.
    pub const fn depth(&self) -> usize {
        self.Depth
    }

    /// A copy with this `Depth`.
    #[must_use]
    pub const fn with_depth(mut self, value: usize) -> Self {
        self.Depth = value;
        self
    }

    /// The offset of `Format` in bytes.
    pub const OFFSET_FORMAT: usize = if cfg!(target_pointer_width = "64") {
        24
    } else {
        12
    };

    /// The value of `Format`.
    pub const fn format(&self) -> CUarray_format {
        self.Format
    }

    /// A copy with this `Format`.
    #[must_use]
    pub const fn with_format(mut self, value: CUarray_format) -> Self {
        self.Format = value;
        self
    }

    /// The offset of `NumChannels` in bytes.
    pub const OFFSET_NUM_CHANNELS: usize = if cfg!(target_pointer_width = "64") {
        28
    } else {
        16
    };

    /// The value of `NumChannels`.
    pub const fn num_channels(&self) -> u32 {
        self.NumChannels
    }

    /// A copy with this `NumChannels`.
    #[must_use]
    pub const fn with_num_channels(mut self, value: u32) -> Self {
        self.NumChannels = value;
        self
    }

    /// The offset of `Flags` in bytes.
    pub const OFFSET_FLAGS: usize = if cfg!(target_pointer_width = "64") {
        32
    } else {
        20
    };

    /// The value of `Flags`.
    pub const fn flags(&self) -> u32 {
        self.Flags
    }

    /// A copy with this `Flags`.
    #[must_use]
    pub const fn with_flags(mut self, value: u32) -> Self {
        self.Flags = value;
        self
    }
}

crate::support::zeroable!(CUDA_ARRAY3D_DESCRIPTOR);
const _: () = {
    assert!(size_of:: < CUDA_ARRAY3D_DESCRIPTOR > () == CUDA_ARRAY3D_DESCRIPTOR::SIZE);
    assert!(align_of:: < CUDA_ARRAY3D_DESCRIPTOR > () == CUDA_ARRAY3D_DESCRIPTOR::ALIGN);
    assert!(
        offset_of!(CUDA_ARRAY3D_DESCRIPTOR, Width) ==
        CUDA_ARRAY3D_DESCRIPTOR::OFFSET_WIDTH
    );
    assert!(
        offset_of!(CUDA_ARRAY3D_DESCRIPTOR, Height) ==
        CUDA_ARRAY3D_DESCRIPTOR::OFFSET_HEIGHT
    );
    assert!(
        offset_of!(CUDA_ARRAY3D_DESCRIPTOR, Depth) ==
        CUDA_ARRAY3D_DESCRIPTOR::OFFSET_DEPTH
    );
    assert!(
        offset_of!(CUDA_ARRAY3D_DESCRIPTOR, Format) ==
        CUDA_ARRAY3D_DESCRIPTOR::OFFSET_FORMAT
    );
    assert!(
        offset_of!(CUDA_ARRAY3D_DESCRIPTOR, NumChannels) ==
        CUDA_ARRAY3D_DESCRIPTOR::OFFSET_NUM_CHANNELS
    );
    assert!(
        offset_of!(CUDA_ARRAY3D_DESCRIPTOR, Flags) ==
        CUDA_ARRAY3D_DESCRIPTOR::OFFSET_FLAGS
    );
};
