//! The format of an image's pixels.

use core::fmt;

use crate::{ChannelOrder, ChannelType, sys};

/// Which channels a pixel has, and how each is stored. It prints as `CL_RGBA/CL_UNORM_INT8`.
#[doc(alias = "cl_image_format")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct ImageFormat {
    /// The channels, in memory order.
    pub order: ChannelOrder,
    /// How they are stored.
    pub channel_type: ChannelType,
}

impl ImageFormat {
    /// Pairs an order with a type, whether or not the pair is valid.
    pub const fn new(order: ChannelOrder, channel_type: ChannelType) -> Self {
        Self { order, channel_type }
    }
}

impl From<sys::cl_image_format> for ImageFormat {
    fn from(raw: sys::cl_image_format) -> Self {
        Self::new(ChannelOrder(raw.image_channel_order), ChannelType(raw.image_channel_data_type))
    }
}

impl From<ImageFormat> for sys::cl_image_format {
    fn from(format: ImageFormat) -> Self {
        Self { image_channel_order: format.order.0, image_channel_data_type: format.channel_type.0 }
    }
}

impl fmt::Display for ImageFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&alloc::format!("{}/{}", self.order, self.channel_type))
    }
}

impl fmt::Debug for ImageFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl core::str::FromStr for ImageFormat {
    type Err = crate::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (order, channel_type) =
            text.split_once('/').ok_or_else(|| crate::ParseError::new(text, "ORDER/TYPE pair"))?;
        Ok(Self::new(order.parse()?, channel_type.parse()?))
    }
}
