//! The image types of OpenCL C, and the size that each is tried at.

use std::sync::LazyLock;

use clspec::api::ChannelOrder;
use clspec::api::types::ImageKind;
use clspec::sys::CL_DEVICE_IMAGE3D_MAX_DEPTH;
use clspec::{ImageFormat, MemFlags, MemObjectType};

use crate::device::Device;
use crate::rule::{Check, needs};

/// An image type of OpenCL C.
#[derive(Clone, Copy)]
pub(crate) struct Kind {
    pub name: &'static str,
    pub image_type: MemObjectType,
    pub is_depth: bool,
    /// The size of every image of this kind: odd, unequal sides, with room for each colour that is written.
    pub size: [usize; 3],
    /// The axes that are not layers.
    pub dimensions: usize,
    pub is_array: bool,
}

/// Every kind that the host can fill with pixels, which leaves out those with several samples.
pub(crate) static KINDS: LazyLock<Vec<Kind>> =
    LazyLock::new(|| ImageKind::ALL.iter().copied().filter_map(Kind::of).collect());

impl Kind {
    fn of(kind: ImageKind) -> Option<Self> {
        let image_type = kind.object_type();
        let (size, dimensions) = match image_type {
            _ if kind.is_multisample() => return None,
            MemObjectType::IMAGE3D => ([5, 3, 4], 3),
            MemObjectType::IMAGE2D_ARRAY => ([5, 3, 4], 2),
            MemObjectType::IMAGE2D => ([9, 5, 1], 2),
            MemObjectType::IMAGE1D_ARRAY => ([11, 4, 1], 1),
            MemObjectType::IMAGE1D | MemObjectType::IMAGE1D_BUFFER => ([37, 1, 1], 1),
            _ => return None,
        };
        let is_array = dimensions < 3 && size[dimensions] > 1;
        Some(Self {
            name: kind.name(),
            image_type,
            is_depth: kind.is_depth(),
            size,
            dimensions,
            is_array,
        })
    }

    /// Skips the case unless the device has images of this kind.
    pub fn needs(&self, device: &Device) -> Check {
        needs(device.has_images, "images")?;
        needs(self.dimensions < 3 || device.limit(CL_DEVICE_IMAGE3D_MAX_DEPTH) > 0, "3D images")
    }

    /// Whether it has a slice pitch.
    pub fn has_slices(&self) -> bool {
        self.is_array || self.dimensions == 3
    }

    /// The number of coordinates that name a pixel, with the layer among them.
    pub fn axes(&self) -> usize {
        self.dimensions + usize::from(self.is_array)
    }

    /// The height, depth and array size as the API states them, with 0 for what this kind does not have.
    pub fn height_depth_and_layers(&self) -> [usize; 3] {
        let side = |axis: usize| if axis < self.dimensions { self.size[axis] } else { 0 };
        [side(1), side(2), if self.is_array { self.size[self.dimensions] } else { 0 }]
    }

    /// The formats that the device lists for this kind and access, each once.
    pub fn formats(&self, device: &Device, flags: MemFlags) -> Vec<ImageFormat> {
        let listed = self.needs(device).and_then(|()| device.formats(self.image_type, flags));
        let mut formats = listed.unwrap_or_default().to_vec();
        formats.retain(|format| {
            matches!(format.order, ChannelOrder::DEPTH | ChannelOrder::DEPTH_STENCIL)
                == self.is_depth
        });
        formats.sort_by_key(|format| (format.order.0, format.channel_type.0));
        formats.dedup();
        formats
    }
}

/// Every position in a region of this size, with x changing fastest.
pub(super) fn positions([width, height, depth]: [usize; 3]) -> impl Iterator<Item = [usize; 3]> {
    (0..width * height * depth)
        .map(move |at| [at % width, at / width % height, at / width / height])
}
