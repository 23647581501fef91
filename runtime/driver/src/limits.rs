//! The limits that calls are checked against: this machine's, or in a rehearsal another device's.

use clspec_api::ImageFormat;

use crate::machine;

/// What a device allows. The default is what the embedded driver allows.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// The bytes of the largest buffer.
    pub allocation: usize,
    /// The bytes that the origin of a sub-buffer is a multiple of.
    pub alignment: usize,
    /// The width and height of the largest 2D image.
    pub image_2d: [usize; 2],
    /// The width, height and depth of the largest 3D image.
    pub image_3d: [usize; 3],
    /// The most layers in an array of images.
    pub layers: usize,
    /// The most pixels in a 1D image over a buffer.
    pub buffer_pixels: usize,
    /// The formats that a new image can have, in place of the embedded driver's.
    pub formats: Option<Vec<ImageFormat>>,
    /// The longest sides of a work-group.
    pub group_sides: [usize; 3],
    /// The most work-items in a group, in place of each kernel's own limit.
    pub group_items: Option<usize>,
    /// The bytes of local memory for a work-group, in place of the embedded driver's.
    pub local_memory: Option<usize>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            allocation: machine::max_allocation(),
            alignment: machine::ALIGNMENT,
            image_2d: [machine::MAX_IMAGE_SIDE; 2],
            image_3d: [machine::MAX_VOLUME_SIDE; 3],
            layers: machine::MAX_LAYERS,
            buffer_pixels: machine::max_buffer_pixels(),
            formats: None,
            group_sides: [machine::MAX_WORK_GROUP_SIZE; 3],
            group_items: None,
            local_memory: None,
        }
    }
}
