//! The built-in kernels, which cut their range into tiles and give each to `clspec-image`.

use bytemuck::Pod;
use clspec_api::driver::Result;
use clspec_image::{Color, ColorKind, Image as Pixels, ImageView};

use super::context::Context;
use super::event::Work;
use super::image::{Image, refused};
use super::memory::{Access, Description, Memory};
use super::rect::Rect;
use super::sampler::Sampling;
use super::workers;
use crate::object::Ref;
use crate::raw::{Window, in_turn};

/// The work that one thread takes at a time, which is about as long as waking another takes.
const BYTES_PER_TILE: usize = 1 << 19;
const SAMPLES_PER_TILE: usize = 1 << 13;
/// The size of a coordinate, and of a colour.
const VECTOR: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Builtin {
    ConvertImage,
    SampleImage,
}

#[derive(Clone, Copy)]
pub(crate) enum Parameter {
    Image(Access),
    Buffer,
    Sampler,
}

/// The global offset and size, with unused dimensions as 0 and 1.
#[derive(Clone, Copy)]
pub(crate) struct Range {
    pub offset: [usize; 3],
    pub size: [usize; 3],
}

impl Builtin {
    pub const ALL: [Self; 2] = [Self::ConvertImage, Self::SampleImage];

    pub fn name(self) -> &'static str {
        match self {
            Self::ConvertImage => "convert_image",
            Self::SampleImage => "sample_image",
        }
    }

    pub fn parameters(self) -> &'static [Parameter] {
        use Parameter::{Buffer, Image, Sampler};
        match self {
            Self::ConvertImage => &[Image(Access::READ), Image(Access::WRITE)],
            Self::SampleImage => &[Image(Access::READ), Sampler, Buffer, Buffer],
        }
    }
}

/// The names as OpenCL lists them.
pub(crate) fn names(builtins: &[Builtin]) -> String {
    builtins.iter().map(|builtin| builtin.name()).collect::<Vec<_>>().join(";")
}

fn image_of(memory: &Memory) -> Result<Image> {
    memory.image.ok_or_else(|| refusal!(INVALID_KERNEL_ARGS, "the argument is not an image"))
}

/// `input`, or a copy of it if `output` would overwrite it while it is being read.
fn apart(input: Window, output: &Window, context: &Ref<Context>) -> Result<Window> {
    if !input.addresses().span_meets(output.addresses()) {
        return Ok(input);
    }
    let scratch = Memory::allocate(
        context.clone(),
        Description { size: input.rect().len(), ..Description::default() },
    )?;
    let copy = scratch.window(input.rect().packed_at(0))?;
    input.copy_to(copy.clone())?;
    Ok(copy)
}

pub(crate) fn convert_image(
    source: Ref<Memory>,
    target: Ref<Memory>,
    Range { offset, size }: Range,
) -> Result<Work> {
    let (from, to) = (image_of(&source)?, image_of(&target)?);
    let region = |memory: &Ref<Memory>, image: Image| {
        let rect = image
            .rect(offset, size)
            .map_err(|why| refusal!(INVALID_GLOBAL_WORK_SIZE, "{}", why.reason()))?;
        memory.window(Some(rect))
    };
    let (input, output) = (region(&source, from)?, region(&target, to)?);
    let kinds =
        [ColorKind::of(from.format).map_err(refused)?, ColorKind::of(to.format).map_err(refused)?];
    ensure!(
        kinds[0] == kinds[1],
        INVALID_KERNEL_ARGS,
        "{:?} colours cannot be written to an image of {:?} ones",
        kinds[0],
        kinds[1]
    );

    let pixels = BYTES_PER_TILE / (from.pixel_size + to.pixel_size);
    // Whole rows, then whole slices, so that the tiles' spans of memory do not cross.
    let tile = [1, size[0], size[0] * size[1]].map(|unit| (pixels / unit).max(1));
    let counts: [usize; 3] = std::array::from_fn(|axis| size[axis].div_ceil(tile[axis]));
    let uses = [input.reading(), output.writing()];
    let convert = move || {
        let input = apart(input, &output, &source.context)?;
        workers::share(counts.iter().product(), 1, move |mut tiles| {
            tiles.try_for_each(|index| {
                let place = [
                    index % counts[0],
                    index / counts[0] % counts[1],
                    index / counts[0] / counts[1],
                ];
                let [x, y, z] = std::array::from_fn(|axis| place[axis] * tile[axis]);
                let [width, rows, slices] =
                    std::array::from_fn(|axis| tile[axis].min(size[axis] - [x, y, z][axis]));
                let part = |whole: &Window, pixel: usize| {
                    whole.part([x * pixel, y, z], [width * pixel, rows, slices])
                };
                let (total, input, output) = (
                    output.rect().len(),
                    part(&input, from.pixel_size),
                    part(&output, to.pixel_size),
                );
                let (from, to) = (from.layout(input.rect())?, to.layout(output.rect())?);
                Window::lend([&input], &output, |[input], output| {
                    let input = Pixels::from_bytes(from, input)?;
                    clspec_image::as_part_of(total, || {
                        Pixels::from_bytes(to, output)?.convert_from(&input)
                    })
                })
                .map_err(refused)
            })
        })
    };
    Ok(Work::Run(Box::new(move || in_turn(uses, convert))))
}

pub(crate) fn sample_image(
    source: Ref<Memory>,
    Sampling { normalized, addressing, filter }: Sampling,
    coordinates: Ref<Memory>,
    colors: Ref<Memory>,
    Range { offset, size }: Range,
) -> Result<Work> {
    let (image, pixels, count) = (image_of(&source)?, source.whole()?, size[0]);
    ensure!(
        size[1..] == [1, 1] && offset[1..] == [0, 0],
        INVALID_GLOBAL_WORK_SIZE,
        "sample_image has one dimension: the count"
    );
    let vectors = |buffer: &Ref<Memory>, name: &str| {
        let rect = offset[0]
            .checked_mul(VECTOR)
            .zip(count.checked_mul(VECTOR))
            .and_then(|(start, len)| Rect::linear(start, len));
        buffer
            .window(rect)
            .map_err(|why| refusal!(INVALID_GLOBAL_WORK_SIZE, "too few {name}: {}", why.reason()))
    };
    let (input, output) = (vectors(&coordinates, "coordinates")?, vectors(&colors, "colours")?);
    let sampler = clspec_image::Sampler::new(normalized, addressing, filter)
        .map_err(|why| refusal!(INVALID_KERNEL_ARGS, "{why}"))?;
    let sample = match ColorKind::of(image.format).map_err(refused)? {
        ColorKind::Float => sample::<[f32; 4]>,
        ColorKind::Int => sample::<[i32; 4]>,
        ColorKind::Uint => sample::<[u32; 4]>,
    };
    let uses = [pixels.reading(), input.reading(), output.writing()];
    let sample_all = move || {
        let (pixels, input) =
            (apart(pixels, &output, &source.context)?, apart(input, &output, &source.context)?);
        let layout = image.layout(pixels.rect())?;
        workers::share(count, SAMPLES_PER_TILE, move |tile| {
            let part = |whole: &Window| {
                whole.part([tile.start * VECTOR, 0, 0], [tile.len() * VECTOR, 1, 1])
            };
            Window::lend(
                [&pixels, &part(&input)],
                &part(&output),
                |[pixels, coordinates], colors| {
                    clspec_image::as_part_of(count * VECTOR, || {
                        sample(&Pixels::from_bytes(layout, pixels)?, sampler, coordinates, colors)
                    })
                },
            )
            .map_err(refused)
        })
    };
    Ok(Work::Run(Box::new(move || in_turn(uses, sample_all))))
}

fn sample<C: Color + Pod>(
    image: &ImageView<'_>,
    sampler: clspec_image::Sampler,
    coordinates: &[u8],
    colors: &mut [u8],
) -> clspec_image::Result<()> {
    if let (Ok(coordinates), Ok(colors)) =
        (bytemuck::try_cast_slice(coordinates), bytemuck::try_cast_slice_mut::<_, C>(colors))
    {
        return image.sample(sampler, coordinates, colors);
    }
    // The application's memory need not be aligned.
    const BATCH: usize = 256;
    let (mut input, mut output) = ([[0.0; 4]; BATCH], [C::zeroed(); BATCH]);
    for (coordinates, colors) in
        coordinates.chunks(BATCH * VECTOR).zip(colors.chunks_mut(BATCH * VECTOR))
    {
        let (input, output) =
            (&mut input[..colors.len() / VECTOR], &mut output[..colors.len() / VECTOR]);
        bytemuck::cast_slice_mut(input).copy_from_slice(coordinates);
        image.sample(sampler, input, output)?;
        colors.copy_from_slice(bytemuck::cast_slice(output));
    }
    Ok(())
}
