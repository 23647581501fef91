// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Structs: `struct_cl_image_desc`.

use super::*;

/// A C struct of size 72 (40 with 32-bit pointers) and alignment 8 (4 with 32-bit pointers). Since OpenCL 1.2.
///
/// ```c
/// typedef struct {
///     cl_mem_object_type image_type;
///     size_t image_width;
///     size_t image_height;
///     size_t image_depth;
///     size_t image_array_size;
///     size_t image_row_pitch;
///     size_t image_slice_pitch;
///     cl_uint num_mip_levels;
///     cl_uint num_samples;
///     union { cl_mem buffer; cl_mem mem_object; };
/// } cl_image_desc;
/// ```
///
/// | member | offset |
/// |---|---|
/// | `image_type` | 0 |
/// | `image_width` | 8 (4 with 32-bit pointers) |
/// | `image_height` | 16 (8 with 32-bit pointers) |
/// | `image_depth` | 24 (12 with 32-bit pointers) |
/// | `image_array_size` | 32 (16 with 32-bit pointers) |
/// | `image_row_pitch` | 40 (20 with 32-bit pointers) |
/// | `image_slice_pitch` | 48 (24 with 32-bit pointers) |
/// | `num_mip_levels` | 56 (28 with 32-bit pointers) |
/// | `num_samples` | 60 (32 with 32-bit pointers) |
/// | `buffer` | 64 (36 with 32-bit pointers) |
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct cl_image_desc {
    /// `cl_mem_object_type image_type`
    pub image_type: cl_mem_object_type,
    /// `size_t image_width`
    pub image_width: usize,
    /// `size_t image_height`
    pub image_height: usize,
    /// `size_t image_depth`
    pub image_depth: usize,
    /// `size_t image_array_size`
    pub image_array_size: usize,
    /// `size_t image_row_pitch`
    pub image_row_pitch: usize,
    /// `size_t image_slice_pitch`
    pub image_slice_pitch: usize,
    /// `cl_uint num_mip_levels`
    pub num_mip_levels: cl_uint,
    /// `cl_uint num_samples`
    pub num_samples: cl_uint,
    /// `cl_mem buffer`
    #[doc(alias = "mem_object")]
    pub buffer: cl_mem,
}

impl cl_image_desc {
    /// The size in bytes.
    pub const SIZE: usize = if cfg!(target_pointer_width = "64") { 72 } else { 40 };

    /// The alignment in bytes.
    pub const ALIGN: usize = if cfg!(target_pointer_width = "64") { 8 } else { 4 };

    /// The offset of `image_type` in bytes.
    pub const OFFSET_IMAGE_TYPE: usize = 0;

    /// The value of `image_type`.
    pub const fn image_type(&self) -> cl_mem_object_type {
        self.image_type
    }

    /// A copy with this `image_type`.
    #[must_use]
    pub const fn with_image_type(mut self, value: cl_mem_object_type) -> Self {
        self.image_type = value;
        self
    }

    /// The offset of `image_width` in bytes.
    pub const OFFSET_IMAGE_WIDTH: usize = if cfg!(target_pointer_width = "64") {
        8
    } else {
        4
    };

    /// The value of `image_width`.
    pub const fn image_width(&self) -> usize {
        self.image_width
    }

    /// A copy with this `image_width`.
    #[must_use]
    pub const fn with_image_width(mut self, value: usize) -> Self {
        self.image_width = value;
        self
    }

    /// The offset of `image_height` in bytes.
    pub const OFFSET_IMAGE_HEIGHT: usize = if cfg!(target_pointer_width = "64") {
        16
    } else {
        8
    };

    /// The value of `image_height`.
    pub const fn image_height(&self) -> usize {
        self.image_height
    }

    /// A copy with this `image_height`.
    #[must_use]
    pub const fn with_image_height(mut self, value: usize) -> Self {
        self.image_height = value;
        self
    }

    /// The offset of `image_depth` in bytes.
    pub const OFFSET_IMAGE_DEPTH: usize = if cfg!(target_pointer_width = "64") {
        24
    } else {
        12
    };

    /// The value of `image_depth`.
    pub const fn image_depth(&self) -> usize {
        self.image_depth
    }

    /// A copy with this `image_depth`.
    #[must_use]
    pub const fn with_image_depth(mut self, value: usize) -> Self {
        self.image_depth = value;
        self
    }

    /// The offset of `image_array_size` in bytes.
    pub const OFFSET_IMAGE_ARRAY_SIZE: usize = if cfg!(target_pointer_width = "64") {
        32
    } else {
        16
    };

    /// The value of `image_array_size`.
    pub const fn image_array_size(&self) -> usize {
        self.image_array_size
    }

    /// A copy with this `image_array_size`.
    #[must_use]
    pub const fn with_image_array_size(mut self, value: usize) -> Self {
        self.image_array_size = value;
        self
    }

    /// The offset of `image_row_pitch` in bytes.
    pub const OFFSET_IMAGE_ROW_PITCH: usize = if cfg!(target_pointer_width = "64") {
        40
    } else {
        20
    };

    /// The value of `image_row_pitch`.
    pub const fn image_row_pitch(&self) -> usize {
        self.image_row_pitch
    }

    /// A copy with this `image_row_pitch`.
    #[must_use]
    pub const fn with_image_row_pitch(mut self, value: usize) -> Self {
        self.image_row_pitch = value;
        self
    }

    /// The offset of `image_slice_pitch` in bytes.
    pub const OFFSET_IMAGE_SLICE_PITCH: usize = if cfg!(target_pointer_width = "64") {
        48
    } else {
        24
    };

    /// The value of `image_slice_pitch`.
    pub const fn image_slice_pitch(&self) -> usize {
        self.image_slice_pitch
    }

    /// A copy with this `image_slice_pitch`.
    #[must_use]
    pub const fn with_image_slice_pitch(mut self, value: usize) -> Self {
        self.image_slice_pitch = value;
        self
    }

    /// The offset of `num_mip_levels` in bytes.
    pub const OFFSET_NUM_MIP_LEVELS: usize = if cfg!(target_pointer_width = "64") {
        56
    } else {
        28
    };

    /// The value of `num_mip_levels`.
    pub const fn num_mip_levels(&self) -> cl_uint {
        self.num_mip_levels
    }

    /// A copy with this `num_mip_levels`.
    #[must_use]
    pub const fn with_num_mip_levels(mut self, value: cl_uint) -> Self {
        self.num_mip_levels = value;
        self
    }

    /// The offset of `num_samples` in bytes.
    pub const OFFSET_NUM_SAMPLES: usize = if cfg!(target_pointer_width = "64") {
        60
    } else {
        32
    };

    /// The value of `num_samples`.
    pub const fn num_samples(&self) -> cl_uint {
        self.num_samples
    }

    /// A copy with this `num_samples`.
    #[must_use]
    pub const fn with_num_samples(mut self, value: cl_uint) -> Self {
        self.num_samples = value;
        self
    }

    /// The offset of `buffer` in bytes.
    pub const OFFSET_BUFFER: usize = if cfg!(target_pointer_width = "64") {
        64
    } else {
        36
    };

    /// The value of `buffer`.
    pub const fn buffer(&self) -> cl_mem {
        self.buffer
    }

    /// A copy with this `buffer`.
    #[must_use]
    pub const fn with_buffer(mut self, value: cl_mem) -> Self {
        self.buffer = value;
        self
    }

    /// The value of `mem_object`.
    pub const fn mem_object(&self) -> cl_mem {
        self.buffer
    }

    /// A copy with this `mem_object`.
    #[must_use]
    pub const fn with_mem_object(mut self, value: cl_mem) -> Self {
        self.buffer = value;
        self
    }
}

crate::support::zeroable!(cl_image_desc);
const _: () = {
    assert!(size_of:: < cl_image_desc > () == cl_image_desc::SIZE);
    assert!(align_of:: < cl_image_desc > () == cl_image_desc::ALIGN);
    assert!(offset_of!(cl_image_desc, image_type) == cl_image_desc::OFFSET_IMAGE_TYPE);
    assert!(offset_of!(cl_image_desc, image_width) == cl_image_desc::OFFSET_IMAGE_WIDTH);
    assert!(
        offset_of!(cl_image_desc, image_height) == cl_image_desc::OFFSET_IMAGE_HEIGHT
    );
    assert!(offset_of!(cl_image_desc, image_depth) == cl_image_desc::OFFSET_IMAGE_DEPTH);
    assert!(
        offset_of!(cl_image_desc, image_array_size) ==
        cl_image_desc::OFFSET_IMAGE_ARRAY_SIZE
    );
    assert!(
        offset_of!(cl_image_desc, image_row_pitch) ==
        cl_image_desc::OFFSET_IMAGE_ROW_PITCH
    );
    assert!(
        offset_of!(cl_image_desc, image_slice_pitch) ==
        cl_image_desc::OFFSET_IMAGE_SLICE_PITCH
    );
    assert!(
        offset_of!(cl_image_desc, num_mip_levels) == cl_image_desc::OFFSET_NUM_MIP_LEVELS
    );
    assert!(offset_of!(cl_image_desc, num_samples) == cl_image_desc::OFFSET_NUM_SAMPLES);
    assert!(offset_of!(cl_image_desc, buffer) == cl_image_desc::OFFSET_BUFFER);
};
