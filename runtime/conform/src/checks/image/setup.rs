//! An image with known pixels, and what it and the host should hold after a command.

use std::fmt::Display;

use clspec::Image;
use clspec::image::Layout;

use super::colors::{ordinary_pixels, without_padding};
use super::kind::positions;
use super::shape::{HostPixels, Pitches, Shape};
use crate::device::Device;
use crate::progress::announce_input;
use crate::rule::{Check, Link, Rule};
use crate::under_test::guarded::{BLANK, GuardedBytes};

/// A position among some pixels in memory.
pub(super) struct Place<'a, Bytes> {
    pub bytes: Bytes,
    pub layout: &'a Layout,
    pub origin: [usize; 3],
}

impl<Bytes> Place<'_, Bytes> {
    fn offset(&self, step: [usize; 3]) -> usize {
        let position = std::array::from_fn(|axis| self.origin[axis] + step[axis]);
        self.layout.offset(position).expect("the region is inside")
    }
}

pub(super) fn copy_region(
    target: Place<'_, &mut [u8]>,
    source: Place<'_, &[u8]>,
    region: [usize; 3],
) {
    let row_len = region[0] * target.layout.pixel_size();
    for step in positions([1, region[1], region[2]]) {
        let start = target.offset(step);
        target.bytes[start..][..row_len]
            .copy_from_slice(&source.bytes[source.offset(step)..][..row_len]);
    }
}

/// The size of a region that leaves out some of each side.
pub(super) fn inner_region(shape: &Shape) -> [usize; 3] {
    shape.kind.size.map(|side| if side > 3 { side - 2 } else { side.div_ceil(2) })
}

/// Host memory of `layout` that holds a region of `pixels`, and blanks in its gaps.
fn spread(shape: &Shape, pixels: &[u8], origin: [usize; 3], layout: &Layout) -> Vec<u8> {
    let mut bytes = vec![BLANK; shape.host_len(layout)];
    copy_region(
        Place { bytes: &mut bytes, layout, origin: [0; 3] },
        Place { bytes: pixels, layout: &shape.layout, origin },
        layout.size(),
    );
    bytes
}

/// Host memory from which to create an image with the pixels that a [`Setup`] starts with.
pub(super) fn host_pixels(shape: &Shape, flag: clspec::MemFlags, padded: bool) -> HostPixels {
    let layout = shape.host_layout(shape.kind.size, padded);
    let bytes = GuardedBytes::new(&spread(shape, &ordinary_pixels(shape, 0), [0; 3], &layout));
    HostPixels {
        flag,
        bytes,
        pitches: if padded { shape.pitches(&layout) } else { Pitches::default() },
    }
}

pub(super) fn expect_pixels(
    shape: &Shape,
    command: &'static str,
    input: impl Display,
    expected: &[u8],
    actual: &[u8],
) -> Check {
    let text = "A command moves the pixels that its origin, region and pitches describe, and leaves the rest.";
    let rule = Rule::new(format!("{command} moves the wrong pixels"), text, Link::Command(command));
    rule.expect_bytes(
        input,
        &without_padding(shape.pixel, expected),
        &without_padding(shape.pixel, actual),
    )
}

/// A command under test, its image, what that should hold, a part of it, and the layout of that part on the host.
pub(super) struct Setup<'a> {
    shape: &'a Shape,
    pub command: &'static str,
    pub image: Image,
    pub pixels: Vec<u8>,
    pub origin: [usize; 3],
    pub region: [usize; 3],
    pub host_layout: Layout,
    /// The arguments that describe `host_layout`.
    pub pitches: Pitches,
}

impl<'a> Setup<'a> {
    pub fn new(
        device: &Device,
        shape: &'a Shape,
        command: &'static str,
        padded: bool,
    ) -> Check<Self> {
        Ok(Self::with_image(
            shape,
            command,
            shape.image_of(device, &ordinary_pixels(shape, 0))?,
            padded,
        ))
    }

    /// `image` must have been created from [`host_pixels`].
    pub fn with_image(shape: &'a Shape, command: &'static str, image: Image, padded: bool) -> Self {
        let region = inner_region(shape);
        let host_layout = shape.host_layout(region, padded);
        let setup = Self {
            shape,
            command,
            image,
            pixels: ordinary_pixels(shape, 0),
            // The region touches no first row, column or slice.
            origin: shape.kind.size.map(|side| usize::from(side > 1)),
            region,
            host_layout,
            pitches: if padded { shape.pitches(&host_layout) } else { Pitches::default() },
        };
        announce_input(setup.input());
        setup
    }

    pub fn input(&self) -> String {
        let Self { shape, origin, region, pitches, .. } = self;
        format!("{shape}: origin {origin:?}, region {region:?}, pitches {pitches:?}")
    }

    /// What the host should receive.
    pub fn outgoing(&self) -> Vec<u8> {
        spread(self.shape, &self.pixels, self.origin, &self.host_layout)
    }

    /// New pixels for the host to give, which the part is then expected to hold.
    pub fn incoming(&mut self) -> Vec<u8> {
        let layout = self.host_layout;
        let bytes = spread(self.shape, &ordinary_pixels(self.shape, 1), [0; 3], &layout);
        self.expect_part_to_become(Place { bytes: &bytes, layout: &layout, origin: [0; 3] });
        bytes
    }

    pub fn expect_part_to_become(&mut self, source: Place<'_, &[u8]>) {
        let part =
            Place { bytes: &mut self.pixels[..], layout: &self.shape.layout, origin: self.origin };
        copy_region(part, source, self.region);
    }

    pub fn compare(&self, expected: &[u8], actual: &[u8]) -> Check {
        expect_pixels(self.shape, self.command, self.input(), expected, actual)
    }

    pub fn check_image(&self, device: &Device) -> Check {
        self.compare(&self.pixels, &self.shape.pixels_of(device, &self.image)?)
    }
}
