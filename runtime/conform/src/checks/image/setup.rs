//! An image with known pixels, and what it and the host should hold after a command.

use clspec_api::sys::cl_mem;
use clspec_image::Layout;

use super::colors::{masked, tame_pixels};
use super::{Image, Shape, positions};
use crate::case::{Check, Link, Rule};
use crate::raw::{Device, Host};

/// Pixels in memory, and a position among them.
type Place<'a, Bytes> = (Bytes, &'a Layout, [usize; 3]);

pub(super) fn copy_region(
    (target, to, to_origin): Place<'_, &mut [u8]>,
    (source, from, from_origin): Place<'_, &[u8]>,
    region: [usize; 3],
) {
    let len = region[0] * to.pixel_size();
    for step in positions([1, region[1], region[2]]) {
        let offset = |layout: &Layout, origin: [usize; 3]| {
            layout
                .offset(std::array::from_fn(|axis| origin[axis] + step[axis]))
                .expect("the region is inside")
        };
        target[offset(to, to_origin)..][..len]
            .copy_from_slice(&source[offset(from, from_origin)..][..len]);
    }
}

impl Shape {
    /// The origin and size of a region that touches no first row, column or slice.
    pub(super) fn part(&self) -> ([usize; 3], [usize; 3]) {
        (
            self.kind.size.map(|side| usize::from(side > 1)),
            self.kind.size.map(|side| if side > 3 { side - 2 } else { side.div_ceil(2) }),
        )
    }

    /// The bytes that the specification asks for behind a host pointer: the last row and slice in full.
    pub(super) fn span(&self, layout: &Layout) -> usize {
        let (size, (row, slice)) = (layout.size(), self.pitches(layout));
        if self.kind.has_slices() {
            slice * size[self.kind.dimensions.min(2)]
        } else {
            row * size[1]
        }
    }

    pub(super) fn compare(
        &self,
        command: &'static str,
        detail: impl std::fmt::Display,
        expected: &[u8],
        actual: &[u8],
    ) -> Check {
        let text = "A command moves the pixels that its origin, region and pitches describe, and leaves the rest.";
        let rule =
            Rule::new(format!("{command} moves the wrong pixels"), text, Link::Command(command));
        rule.expect_bytes(
            format_args!("{self}: {detail}"),
            &masked(self.pixel, expected),
            &masked(self.pixel, actual),
        )
    }

    /// Host memory of `layout` that holds a region of `pixels`, and blanks in its gaps.
    pub(super) fn spread(&self, pixels: &[u8], origin: [usize; 3], layout: &Layout) -> Vec<u8> {
        let mut bytes = vec![Host::BLANK; self.span(layout)];
        copy_region((&mut bytes, layout, [0; 3]), (pixels, &self.layout, origin), layout.size());
        bytes
    }
}

/// An image, what it holds, a part of it, and the layout of that part on the host.
pub(super) struct Setup<'a> {
    shape: &'a Shape,
    pub image: Image,
    pub pixels: Vec<u8>,
    pub origin: [usize; 3],
    pub region: [usize; 3],
    pub host: Layout,
    /// The arguments that describe `host`.
    pub pitches: (usize, usize),
}

impl<'a> Setup<'a> {
    pub(super) fn new(device: &Device, shape: &'a Shape, padded: bool) -> Check<Self> {
        let (pixels, (origin, region)) = (tame_pixels(shape, 0), shape.part());
        let host = shape.host_layout(region, padded);
        let pitches = if padded { shape.pitches(&host) } else { (0, 0) };
        Ok(Self {
            shape,
            image: shape.create(device, &pixels)?,
            pixels,
            origin,
            region,
            host,
            pitches,
        })
    }

    /// What the host should receive.
    pub(super) fn outgoing(&self) -> Vec<u8> {
        self.shape.spread(&self.pixels, self.origin, &self.host)
    }

    /// New pixels for the host to give, which are noted as the part's.
    pub(super) fn incoming(&mut self) -> Vec<u8> {
        let bytes = self.shape.spread(&tame_pixels(self.shape, 1), [0; 3], &self.host);
        copy_region(
            (&mut self.pixels, &self.shape.layout, self.origin),
            (&bytes, &self.host, [0; 3]),
            self.region,
        );
        bytes
    }

    pub(super) fn compare(&self, command: &'static str, expected: &[u8], actual: &[u8]) -> Check {
        let detail = format_args!(
            "origin {:?}, region {:?}, pitches {:?}",
            self.origin, self.region, self.pitches
        );
        self.shape.compare(command, detail, expected, actual)
    }

    pub(super) fn check_image(&self, device: &Device, command: &'static str) -> Check {
        self.compare(command, &self.pixels, &self.shape.read(device, &self.image)?)
    }

    pub(super) fn arguments(&self) -> (cl_mem, *const usize, *const usize) {
        (self.image.memory.raw, self.origin.as_ptr(), self.region.as_ptr())
    }
}
