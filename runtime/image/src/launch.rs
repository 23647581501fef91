//! Runs a closure as OpenCL runs a kernel.

use crate::sealed::Sealed;
use crate::threads::{Threads, with_threads};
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
/// kernel. For buffers, capture a slice to read or a [`Global`](crate::Global) to write.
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
    let output = WriteOnly::new(output);
    for_each_block(global_size.sides(), &|block| {
        let mut output = output;
        block.for_each(|[x, y, z]| kernel([x as i32, y as i32, z as i32, 0], &mut output));
    })
}

/// As [`run_kernel`], for a kernel whose outputs are all captured, such as [`Global`](crate::Global)
/// buffers.
///
/// The kernel gets `get_global_id(0)` to `(2)`.
pub fn for_each_item(
    global_size: impl GlobalSize,
    kernel: impl Fn([usize; 3]) + Sync,
) -> Result<()> {
    for_each_block(global_size.sides(), &|block| block.for_each(&kernel))
}

fn for_each_block(size: [usize; 3], run: &(dyn Fn(Block) + Sync)) -> Result<()> {
    if size.iter().any(|&side| side > MAX_SIDE) {
        return Err(Error::GlobalSize(size));
    }
    let whole = Block { start: [0; 3], end: size };
    if size.contains(&0) {
        return Ok(());
    }
    if whole.is_small() {
        run(whole);
    } else {
        with_threads(|threads| whole.split(threads, run));
    }
    Ok(())
}

/// A box of work-items.
#[derive(Clone, Copy)]
struct Block {
    start: [usize; 3],
    end: [usize; 3],
}

impl Block {
    fn sides(self) -> [usize; 3] {
        [0, 1, 2].map(|axis| self.end[axis] - self.start[axis])
    }

    /// Whether the items are few enough to be likely to read the same cache lines.
    fn is_small(self) -> bool {
        self.sides().into_iter().fold(1, usize::saturating_mul) <= 4096
    }

    /// Halves the block until it is small, and runs each part.
    fn split(self, threads: Option<Threads>, run: &(dyn Fn(Block) + Sync)) {
        // Rows are kept longer than columns, since they are what memory is laid out in.
        const SHAPE: [usize; 3] = [4, 1, 1];

        if self.is_small() {
            return run(self);
        }
        let sides = self.sides();
        let axis = (0..3).max_by_key(|&axis| sides[axis] / SHAPE[axis]).unwrap_or(0);
        let (mut first, mut second) = (self, self);
        first.end[axis] = self.start[axis] + sides[axis] / 2;
        second.start[axis] = first.end[axis];
        if let Some(pool) = threads {
            pool.join(|| first.split(threads, run), || second.split(threads, run));
        } else {
            first.split(None, run);
            second.split(None, run);
        }
    }

    #[inline(always)]
    fn for_each(self, mut item: impl FnMut([usize; 3])) {
        for z in self.start[2]..self.end[2] {
            for y in self.start[1]..self.end[1] {
                for x in self.start[0]..self.end[0] {
                    item([x, y, z]);
                }
            }
        }
    }
}
