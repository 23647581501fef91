//! Whole-image operations: check everything, then hand each run of pixels to a kernel.

use clspec_api::{ImageFormat, MemObjectType};

use crate::color::Bits;
use crate::kernels::{self, COLOR};
use crate::layout::Grid;
use crate::memory::{Pattern, copy_run};
use crate::rows::{GRAIN_BYTES, Rows};
use crate::{Error, Layout, Result, Sampler};

/// How many colours pass through the stack at a time, between two kernels.
const STAGED: usize = 256;

/// Colours on the stack, on whole cache lines.
#[repr(align(64))]
struct Stage([u8; STAGED * COLOR]);

pub(crate) fn copy(from: &Grid, input: &[u8], to: &Grid, output: &mut [u8]) -> Result<()> {
    let (source, destination) = (from.codec.layout.format, to.codec.layout.format);
    if source != destination {
        return Err(Error::FormatMismatch { source, destination });
    }
    paired(from, input, to, output)?.for_each(input, output, GRAIN_BYTES, &copy_run);
    Ok(())
}

pub(crate) fn convert(from: &Grid, input: &[u8], to: &Grid, output: &mut [u8]) -> Result<()> {
    to.codec.check_kind(from.codec.kind)?;
    paired(from, input, to, output)?.for_each(
        input,
        output,
        GRAIN_BYTES,
        &|input, output, streaming| match (from.codec.plain, to.codec.plain) {
            (true, true) => copy_run(input, output, streaming),
            (true, false) => kernels::encode(to, input, output, streaming),
            (false, true) => kernels::decode(from, input, output, streaming),
            (false, false) => {
                staged(input, from.codec.size, to, output, streaming, |pixels, colors| {
                    kernels::decode(from, pixels, colors, None);
                })
            }
        },
    );
    Ok(())
}

pub(crate) fn fill(to: &Grid, output: &mut [u8], color: Bits) -> Result<()> {
    to.check_len(output.len())?;
    let pattern = Pattern::new(&kernels::single::encode(to, color).to_le_bytes()[..to.codec.size]);
    let rows = Rows { size: to.size(), input: [0; 3], output: to.strides };
    rows.for_each(&[], output, GRAIN_BYTES, &|_, output, streaming| {
        pattern.fill_run(output, streaming)
    });
    Ok(())
}

/// `output` holds one pixel of `format` for each coordinate.
pub(crate) fn sample(
    from: &Grid,
    bytes: &[u8],
    sampler: Sampler,
    coords: &[[f32; 4]],
    format: ImageFormat,
    output: &mut [u8],
) -> Result<()> {
    from.check_len(bytes.len())?;
    let to = &Layout::of_type(MemObjectType::IMAGE1D, format, [1; 3])?
        .with_instructions(from.instructions)
        .grid;
    let rows = Rows::line(coords.len(), COLOR, to.codec.size);
    // A sample costs several times what its bytes do.
    rows.for_each(
        bytemuck::cast_slice(coords),
        output,
        GRAIN_BYTES / 4,
        &|coords, output, streaming| {
            if to.codec.plain {
                kernels::sample(from, bytes, sampler, coords, output, streaming);
            } else {
                staged(coords, COLOR, to, output, streaming, |coords, colors| {
                    kernels::sample(from, bytes, sampler, coords, colors, None);
                });
            }
        },
    );
    Ok(())
}

fn paired(from: &Grid, input: &[u8], to: &Grid, output: &[u8]) -> Result<Rows> {
    if from.size() != to.size() {
        return Err(Error::SizeMismatch { source: from.size(), destination: to.size() });
    }
    from.check_len(input.len())?;
    to.check_len(output.len())?;
    Ok(Rows { size: to.size(), input: from.strides, output: to.strides })
}

/// Encodes the colours that `produce` makes from items of `item_size` bytes, a stage at a time.
pub(crate) fn staged(
    mut input: &[u8],
    item_size: usize,
    to: &Grid,
    mut output: &mut [u8],
    streaming: Option<&crate::simd::Streaming>,
    produce: impl Fn(&[u8], &mut [u8]),
) {
    let (mut stage, pixel_size) = (Stage([0; STAGED * COLOR]), to.codec.size);
    // A short first stage starts the others on a cache line, so that they can stream.
    let gap = output.as_ptr().addr().wrapping_neg() % 64 / pixel_size;
    let mut count = if streaming.is_some() && gap > 0 { gap } else { STAGED };
    while !output.is_empty() {
        count = count.min(output.len() / pixel_size);
        let (items, pixels);
        (items, input) = input.split_at(count * item_size);
        (pixels, output) = output.split_at_mut(count * pixel_size);
        let colors = &mut stage.0[..count * COLOR];
        produce(items, colors);
        kernels::encode(to, colors, pixels, streaming);
        count = STAGED;
    }
}
