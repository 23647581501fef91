//! Seeded inputs, and images of any kind of colour seen as plain bits.

use bytemuck::{cast, cast_slice, cast_slice_mut};
use clspec_image::builtins::*;
use clspec_image::kind::{Any, D3};
use clspec_image::*;
use fastrand::Rng;

pub type Bits = [u32; 4];

pub const IMAGE_TYPES: [(MemObjectType, usize); 6] = [
    (MemObjectType::IMAGE1D, 1),
    (MemObjectType::IMAGE1D_BUFFER, 1),
    (MemObjectType::IMAGE1D_ARRAY, 2),
    (MemObjectType::IMAGE2D, 2),
    (MemObjectType::IMAGE2D_ARRAY, 3),
    (MemObjectType::IMAGE3D, 3),
];

/// Evaluates `$body` with `$color` as the colour type of `$format`.
macro_rules! with_color {
    ($format:expr, $color:ident => $body:expr) => {
        match clspec_image::ColorKind::of($format).unwrap() {
            clspec_image::ColorKind::Float => {
                type $color = [f32; 4];
                $body
            }
            clspec_image::ColorKind::Int => {
                type $color = [i32; 4];
                $body
            }
            clspec_image::ColorKind::Uint => {
                type $color = [u32; 4];
                $body
            }
        }
    };
}
pub(crate) use with_color;

/// Every instruction set but the scalar one, which is the reference itself.
pub fn vector_sets() -> impl Iterator<Item = InstructionSet> {
    InstructionSet::available().skip(1)
}

pub fn line(format: ImageFormat, width: usize, set: InstructionSet) -> Layout<D3> {
    Layout::new(format, [width, 1, 1]).unwrap().with_instructions(set)
}

pub fn random_bytes(rng: &mut Rng, len: usize) -> Vec<u8> {
    let mut bytes = vec![0; len];
    rng.fill(&mut bytes);
    bytes
}

/// A float from the places where conversions go wrong.
pub fn awkward_float(rng: &mut Rng) -> f32 {
    let special = [
        0.0,
        0.5,
        1.0,
        65504.0,
        65520.0,
        6e-8,
        2.98e-8,
        1e-40,
        3e9,
        1e30,
        f32::MAX,
        f32::INFINITY,
        f32::NAN,
    ];
    let magnitude = match rng.u8(..6) {
        0 => special[rng.usize(..special.len())],
        1 => f32::from_bits(rng.u32(..)),
        2 => {
            let scale = [3, 31, 63, 127, 255, 1023, 4095, 16383, 32767, 65535][rng.usize(..10)];
            (rng.u32(..=scale) as f32 + 0.5) / scale as f32
        }
        _ => rng.f32() * 1.1,
    };
    if rng.u8(..4) == 0 { -magnitude } else { magnitude }
}

pub fn awkward_colors(rng: &mut Rng, format: ImageFormat, count: usize) -> Vec<Bits> {
    let float = ColorKind::of(format).unwrap() == ColorKind::Float;
    let mut component =
        || if float { awkward_float(rng).to_bits() } else { (rng.i32(..) >> rng.u8(..32)) as u32 };
    (0..count).map(|_| [(); 4].map(|()| component())).collect()
}

pub fn reference_pixels(format: ImageFormat, colors: &[Bits]) -> Vec<u8> {
    let size = pixel_size(format).unwrap();
    let mut pixels = vec![0; colors.len() * size];
    with_color!(format, C => for (color, pixel) in colors.iter().zip(pixels.chunks_mut(size)) {
        reference::encode::<C>(format, cast(*color), pixel).unwrap();
    });
    pixels
}

pub fn reference_colors(format: ImageFormat, pixels: &[u8]) -> Vec<Bits> {
    let pixels = pixels.chunks(pixel_size(format).unwrap());
    with_color!(format, C => pixels.map(|pixel| cast(reference::decode::<C>(format, pixel).unwrap())).collect())
}

pub fn write_bits(image: &mut (impl Writable + Readable), colors: &[Bits]) {
    with_color!(image.layout().format(), C => image.view_mut().write_colors::<C>(cast_slice(colors)).unwrap());
}

pub fn read_bits(image: &impl Readable) -> Vec<Bits> {
    let mut colors = vec![[0xAB; 4]; image.layout().pixel_count()];
    with_color!(image.layout().format(), C => image.view().read_colors::<C>(cast_slice_mut(&mut colors)).unwrap());
    colors
}

pub fn write_one(image: &mut impl WriteTarget<Kind = D3>, at: [i32; 4], color: Bits) {
    match image.layout().color_kind() {
        ColorKind::Float => write_imagef(image, at, cast(color)),
        ColorKind::Int => write_imagei(image, at, cast(color)),
        ColorKind::Uint => write_imageui(image, at, color),
    }
}

pub fn read_one<K, S>(image: &impl Readable<Kind = K>, sampler: S, at: impl Lookup<K, S>) -> Bits
where
    K: kind::Fixed<Texel = [f32; 4]>,
{
    match image.layout().color_kind() {
        ColorKind::Float => cast(read_imagef(image, sampler, at)),
        ColorKind::Int => cast(read_imagei(image, sampler, at)),
        ColorKind::Uint => read_imageui(image, sampler, at),
    }
}

/// A layout of any type, with sides up to `longest`, and often with odd pitches.
pub fn random_layout(rng: &mut Rng, format: ImageFormat, longest: usize) -> Layout<Any> {
    let (image_type, axes) = IMAGE_TYPES[rng.usize(..6)];
    let size = [0, 1, 2]
        .map(|axis| if axis < axes { rng.usize(1..=(longest >> (2 * axis)).max(4)) } else { 1 });
    with_random_pitches(rng, Layout::of_type(image_type, format, size).unwrap())
}

pub fn with_random_pitches(rng: &mut Rng, packed: Layout) -> Layout {
    let mut padding = || if rng.bool() { 0 } else { rng.usize(..9) };
    let rows = packed.with_pitches(packed.row_pitch() + padding(), 0).unwrap();
    rows.with_pitches(rows.row_pitch(), rows.slice_pitch() + padding()).unwrap()
}

pub fn positions([width, height, depth]: [usize; 3]) -> impl Iterator<Item = [usize; 3]> {
    (0..width * height * depth).map(move |i| [i % width, i / width % height, i / width / height])
}
