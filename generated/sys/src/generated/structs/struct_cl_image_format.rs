// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Structs: `struct_cl_image_format`.

use super::*;

/// A C struct of size 8 and alignment 4. Since OpenCL 1.0.
///
/// ```c
/// typedef struct {
///     cl_channel_order image_channel_order;
///     cl_channel_type image_channel_data_type;
/// } cl_image_format;
/// ```
///
/// | member | offset |
/// |---|---|
/// | `image_channel_order` | 0 |
/// | `image_channel_data_type` | 4 |
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct cl_image_format {
    /// `cl_channel_order image_channel_order`
    pub image_channel_order: cl_channel_order,
    /// `cl_channel_type image_channel_data_type`
    pub image_channel_data_type: cl_channel_type,
}

impl cl_image_format {
    /// The size in bytes.
    pub const SIZE: usize = 8;

    /// The alignment in bytes.
    pub const ALIGN: usize = 4;

    /// The offset of `image_channel_order` in bytes.
    pub const OFFSET_IMAGE_CHANNEL_ORDER: usize = 0;

    /// The value of `image_channel_order`.
    pub const fn image_channel_order(&self) -> cl_channel_order {
        self.image_channel_order
    }

    /// A copy with this `image_channel_order`.
    #[must_use]
    pub const fn with_image_channel_order(mut self, value: cl_channel_order) -> Self {
        self.image_channel_order = value;
        self
    }

    /// The offset of `image_channel_data_type` in bytes.
    pub const OFFSET_IMAGE_CHANNEL_DATA_TYPE: usize = 4;

    /// The value of `image_channel_data_type`.
    pub const fn image_channel_data_type(&self) -> cl_channel_type {
        self.image_channel_data_type
    }

    /// A copy with this `image_channel_data_type`.
    #[must_use]
    pub const fn with_image_channel_data_type(mut self, value: cl_channel_type) -> Self {
        self.image_channel_data_type = value;
        self
    }
}

crate::support::zeroable!(cl_image_format);
crate::support::byte_views!(cl_image_format);
const _: () = {
    assert!(size_of:: < cl_image_format > () == cl_image_format::SIZE);
    assert!(align_of:: < cl_image_format > () == cl_image_format::ALIGN);
    assert!(
        offset_of!(cl_image_format, image_channel_order) ==
        cl_image_format::OFFSET_IMAGE_CHANNEL_ORDER
    );
    assert!(
        offset_of!(cl_image_format, image_channel_data_type) ==
        cl_image_format::OFFSET_IMAGE_CHANNEL_DATA_TYPE
    );
};
