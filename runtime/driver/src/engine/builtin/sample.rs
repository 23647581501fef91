//! `sample_image`, which reads an image at each of a buffer's coordinates.

use bytemuck::Pod;
use clspec_api::KernelArgTypeQualifier;
use clspec_api::driver::Result;
use clspec_image::{Color, ColorKind, Image as Pixels, ImageView, Layout, Sampler};

use super::support::{any_image, image_of, parameter, signature, with_bytes};
use crate::engine::code::{Argument, Call, Code, Parameter, ParameterKind, Signature};
use crate::engine::memory::Access;
use crate::engine::task::Task;
use crate::geometry::image::refused;
use crate::geometry::rect::Rect;
use crate::raw::{Turn, Use, Window};
use crate::{machine, workers};

pub(super) const NAME: &str = "sample_image";

/// The samples that one thread takes at a time. Waking a thread costs more than taking fewer than this.
const SAMPLES_PER_TILE: usize = 1 << 13;
/// The size of a coordinate, and of a colour.
const VECTOR_BYTES: usize = 16;

pub(super) struct SampleImage(Signature);

impl SampleImage {
    pub fn new() -> Self {
        let coordinates = parameter("coordinates", "float4*", ParameterKind::Global);
        let parameters = vec![
            any_image("image", Access::READ),
            parameter("sampler", "sampler_t", ParameterKind::Sampler),
            Parameter { qualifiers: KernelArgTypeQualifier::CONST, ..coordinates },
            // The colours are `float4`, `int4` or `uint4`, by the image's format.
            parameter("colors", "void*", ParameterKind::Global),
        ];
        Self(signature(NAME, parameters, [machine::max_allocation() / VECTOR_BYTES, 1, 1]))
    }
}

impl Code for SampleImage {
    fn signature(&self) -> &Signature {
        &self.0
    }

    fn prepare(&self, call: Call) -> Result<Box<dyn Task>> {
        let (image, pixels) = (image_of(call.memory(0)?)?, call.memory(0)?.whole()?);
        let Argument::Sampler(sampling) = call.arguments[1] else {
            refuse!(INVALID_KERNEL_ARGS, "argument 1 is not a sampler");
        };
        ensure!(
            call.global[1..] == [1, 1] && call.offset[1..] == [0, 0],
            INVALID_GLOBAL_WORK_SIZE,
            "{NAME} has one dimension: the count"
        );
        Ok(Box::new(Samples {
            coordinates: vectors(&call, 2, "coordinates")?,
            colors: vectors(&call, 3, "colours")?,
            sampler: sampling.for_kernel()?,
            layout: image.layout(pixels.rect())?,
            pixels,
            call,
        }))
    }
}

/// The part of the buffer at argument `index` that the call's range covers.
fn vectors(call: &Call, index: usize, noun: &str) -> Result<Window> {
    let start = call.offset[0].checked_mul(VECTOR_BYTES);
    let len = call.global[0].checked_mul(VECTOR_BYTES);
    call.memory(index)?
        .window(start.zip(len).and_then(|(start, len)| Rect::linear(start, len)))
        .map_err(|why| refusal!(INVALID_GLOBAL_WORK_SIZE, "too few {noun}: {}", why.reason()))
}

struct Samples {
    call: Call,
    layout: Layout,
    sampler: Sampler,
    pixels: Window,
    coordinates: Window,
    colors: Window,
}

impl Samples {
    fn take(&self, pixels: &[u8], coordinates: &[u8], colors: &mut [u8]) -> Result<()> {
        let image = Pixels::from_bytes(self.layout, pixels).map_err(refused)?;
        let sample = match self.layout.color_kind() {
            ColorKind::Float => sample::<[f32; 4]>,
            ColorKind::Int => sample::<[i32; 4]>,
            ColorKind::Uint => sample::<[u32; 4]>,
        };
        let (total, tile) = (colors.len(), SAMPLES_PER_TILE * VECTOR_BYTES);
        let tiles = coordinates.chunks(tile).zip(colors.chunks_mut(tile));
        workers::for_each(self.call.threads, tiles, |(coordinates, colors)| {
            clspec_image::as_part_of(total, || sample(&image, self.sampler, coordinates, colors))
                .map_err(refused)
        })
    }
}

impl Task for Samples {
    fn uses(&self) -> Vec<Use> {
        vec![Use::read(&self.pixels), Use::read(&self.coordinates), Use::write(&self.colors)]
    }

    fn run(&mut self, turn: &mut Turn<'_>) -> Result<()> {
        let inputs = [&self.pixels, &self.coordinates];
        with_bytes(
            turn,
            &self.call.context,
            inputs,
            &self.colors,
            |[pixels, coordinates], colors| self.take(pixels, coordinates, colors),
        )
    }
}

fn sample<C: Color + Pod>(
    image: &ImageView<'_>,
    sampler: Sampler,
    coordinates: &[u8],
    colors: &mut [u8],
) -> clspec_image::Result<()> {
    if let Ok(coordinates) = bytemuck::try_cast_slice(coordinates)
        && let Ok(colors) = bytemuck::try_cast_slice_mut::<_, C>(colors)
    {
        return image.sample(sampler, coordinates, colors);
    }
    // The application's memory need not be aligned, so it goes through aligned batches.
    const BATCH: usize = 256;
    let (mut input, mut output) = ([[0.0; 4]; BATCH], [C::zeroed(); BATCH]);
    let batch_bytes = BATCH * VECTOR_BYTES;
    for (coordinates, colors) in coordinates.chunks(batch_bytes).zip(colors.chunks_mut(batch_bytes))
    {
        let count = colors.len() / VECTOR_BYTES;
        bytemuck::cast_slice_mut(&mut input[..count]).copy_from_slice(coordinates);
        image.sample(sampler, &input[..count], &mut output[..count])?;
        colors.copy_from_slice(bytemuck::cast_slice(&output[..count]));
    }
    Ok(())
}
