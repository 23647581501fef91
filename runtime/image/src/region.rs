//! A box of pixels within an image.

use std::ops::{Range, RangeFull};

use crate::{Error, Result};

/// A box of pixels: `..`, a range, or an array of one to three ranges. An axis with no range is
/// taken whole.
///
/// The layers of an array are its last axis, so the second of a 1D array.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Region([Option<(usize, usize)>; 3]);

impl Region {
    /// The box that OpenCL's `origin` and `region` arguments describe, on one to three axes.
    pub fn at<const N: usize>(origin: [usize; N], size: [usize; N]) -> Self {
        let range = |axis: usize| origin[axis]..origin[axis].saturating_add(size[axis]);
        std::array::from_fn::<_, N, _>(range).into()
    }

    /// The origin and size of the box in an image of `image_size`; an error if it is empty or
    /// leaves the image.
    pub fn resolve(self, image_size: [usize; 3]) -> Result<([usize; 3], [usize; 3])> {
        self.resolve_with(image_size, false)
    }

    /// As [`resolve`](Self::resolve), but a side of the box may be zero.
    pub fn resolve_allowing_empty(
        self,
        image_size: [usize; 3],
    ) -> Result<([usize; 3], [usize; 3])> {
        self.resolve_with(image_size, true)
    }

    fn resolve_with(
        self,
        image_size: [usize; 3],
        may_be_empty: bool,
    ) -> Result<([usize; 3], [usize; 3])> {
        let (mut origin, mut size) = ([0; 3], [0; 3]);
        for (axis, side) in image_size.into_iter().enumerate() {
            let (start, end) = self.0[axis].unwrap_or((0, side));
            if start > end || end > side || (start == end && !may_be_empty) {
                return Err(Error::Region { axis, start, end, side });
            }
            (origin[axis], size[axis]) = (start, end - start);
        }
        Ok((origin, size))
    }
}

impl From<RangeFull> for Region {
    fn from(_: RangeFull) -> Self {
        Self::default()
    }
}

impl From<Range<usize>> for Region {
    fn from(range: Range<usize>) -> Self {
        [range].into()
    }
}

impl<const N: usize> From<[Range<usize>; N]> for Region {
    fn from(ranges: [Range<usize>; N]) -> Self {
        const { assert!(N <= 3, "an image has at most three axes") };
        Self([0, 1, 2].map(|axis| ranges.get(axis).map(|range| (range.start, range.end))))
    }
}
