//! Runs a closure as OpenCL runs a kernel.

use crate::rows::join;
use crate::sealed::Sealed;
use crate::{Error, MAX_SIDE, Result, Writable, WriteOnly};

/// The number of work-items along each axis: a `usize`, or an array of one to three.
pub trait GlobalSize: Sealed {
    #[doc(hidden)]
    fn sides(self) -> [usize; 3];
}

impl Sealed for usize {}

impl GlobalSize for usize {
    fn sides(self) -> [usize; 3] {
        [self, 1, 1]
    }
}

impl<const N: usize> GlobalSize for [usize; N] {
    fn sides(self) -> [usize; 3] {
        const { assert!(N <= 3, "a global size has at most three axes") };
        [0, 1, 2].map(|axis| self.get(axis).copied().unwrap_or(1))
    }
}

/// Calls `kernel` once for each work-item, in no set order, and on every core with the feature
/// `rayon`.
///
/// The kernel gets `get_global_id(0)` to `(2)` followed by 0, and `output` as a `write_only` image.
/// It may write any pixel. For more outputs, capture a [`WriteOnly`] of each and copy it inside the
/// kernel.
///
/// ```
/// use clspec_image::builtins::{NoSampler, get_image_width, read_imagef, write_imagef};
/// use clspec_image::{Image, ImageFormat, kind::D2, run_kernel};
///
/// let source = Image::<D2>::from_colors(ImageFormat::R_FLOAT, [2, 1], &[[1.0; 4], [2.0; 4]])?;
/// let mut mirrored = Image::<D2>::new(ImageFormat::R_FLOAT, [2, 1])?;
/// run_kernel(&mut mirrored, [2, 1], |[x, y, ..], out| {
///     let color = read_imagef(&source, NoSampler, [x, y]);
///     write_imagef(out, [get_image_width(out) - 1 - x, y], color);
/// })?;
/// assert_eq!(read_imagef(&mirrored, NoSampler, [0, 0])[0], 2.0);
/// # Ok::<(), clspec_image::Error>(())
/// ```
pub fn run_kernel<I: Writable>(
    output: &mut I,
    global_size: impl GlobalSize,
    kernel: impl Fn([i32; 4], &mut WriteOnly<'_, I::Kind>) + Sync,
) -> Result<()> {
    let size = global_size.sides();
    if size.iter().any(|&side| side > MAX_SIDE) {
        return Err(Error::GlobalSize(size));
    }
    let output = WriteOnly::new(output);
    if !size.contains(&0) {
        for_each_group([0; 3], size.map(|side| side as i32), &|start, end| {
            let mut output = output;
            for z in start[2]..end[2] {
                for y in start[1]..end[1] {
                    for x in start[0]..end[0] {
                        kernel([x, y, z, 0], &mut output);
                    }
                }
            }
        });
    }
    Ok(())
}

/// Halves the box until it is a small block, whose items are likely to read the same cache lines.
fn for_each_group(start: [i32; 3], end: [i32; 3], group: &(dyn Fn([i32; 3], [i32; 3]) + Sync)) {
    const GROUP_ITEMS: u128 = 4096;
    // Rows are kept longer than columns, since they are what memory is laid out in.
    const SHAPE: [i32; 3] = [4, 1, 1];

    let sides = [0, 1, 2].map(|axis| end[axis] - start[axis]);
    if sides.iter().map(|&side| side as u128).product::<u128>() <= GROUP_ITEMS {
        return group(start, end);
    }
    let axis = (0..3).max_by_key(|&axis| sides[axis] / SHAPE[axis]).unwrap_or(0);
    let (mut first_end, mut second_start) = (end, start);
    first_end[axis] = start[axis] + sides[axis] / 2;
    second_start[axis] = first_end[axis];
    join(|| for_each_group(start, first_end, group), || for_each_group(second_start, end, group));
}
