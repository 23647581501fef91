//! Runs one overload of an image builtin, and holds its results against the scalar reference.

use std::ffi::CStr;
use std::rc::Rc;

use clspec_api::format::Numeric;
use clspec_api::sys::*;
use clspec_api::{ChannelType, ImageFormat};
use clspec_cases::Overload;
use clspec_image::Sampler;

use super::colors::{self, Color};
use super::coordinates::{Sampling, Zone, coordinates};
use super::source::{self, Parameters, lanes};
use super::tolerance::{self, Reading};
use super::{Image, Kind, Shape, positions};
use crate::case::{Check, Link, Rule, needs, skip};
use crate::raw::{self, Batch, Built, Device, Kernel, Memory, Object};

pub(super) const SAMPLE_IMAGE: &CStr = c"sample_image";
pub(super) const CONVERT_IMAGE: &CStr = c"convert_image";

/// An overload, and the means to run it.
#[derive(Clone)]
pub(super) struct Subject {
    pub overload: &'static Overload,
    /// The program that it is part of, and its number there; none on a device without a compiler.
    pub compiled: Option<(Rc<Batch>, usize)>,
}

/// A kernel that is ready to run, and what its arguments refer to.
struct Launch {
    kernel: Kernel,
    buffers: [Memory; 2],
    _sampler: Object<cl_sampler>,
}

fn built_in(device: &Device, name: &CStr) -> Check<Kernel> {
    device.kernel(device.built_in_program(device.context.raw, name)?.raw, name)
}

impl Subject {
    fn prototype(&self) -> String {
        let Overload { name, returns, access, image, params, .. } = self.overload;
        format!("{returns} {name}({access} {})", [&[*image], *params].concat().join(", "))
    }

    fn program(&self, device: &Device) -> Check<(Rc<Built>, usize)> {
        let Some((batch, index)) = &self.compiled else {
            return skip("needs an OpenCL C compiler");
        };
        let built = device.builds.containing(device, batch, *index).map_err(|log| {
            let text = "A compiler has every image function of its version of OpenCL C and of its extensions.";
            let cause = format!("an overload of {} does not compile", self.overload.name);
            let rule = Rule::new(cause, text, Link::Language("image-read-and-write-functions"));
            rule.broken(format_args!("a kernel that calls {}, with {}", self.prototype(), batch.options), "CL_SUCCESS", log)
        })?;
        Ok((built, *index))
    }

    /// The overload builds, and a kernel with it starts on an image of `shape`. Some drivers link only then.
    pub fn check_compiles(&self, device: &Device, shape: Option<Shape>) -> Check {
        let (built, _) = self.program(device)?;
        let Some(shape) = shape.filter(|_| !built.launched.get()) else { return Ok(()) };
        let image = shape.create(device, &vec![0; shape.layout.byte_len()])?;
        self.prepare(device, &image, Sampling::NONE, &[[0.0; 4]], &[[0; 4]]).map(drop)
    }

    /// Calls the overload once for each coordinate, with the colour beside it, and gives what the calls return.
    fn run(
        &self,
        device: &Device,
        image: &Image,
        sampling: Sampling,
        coords: &[[f32; 4]],
        colors: &[Color],
    ) -> Check<Vec<Color>> {
        let launch = self.prepare(device, image, sampling, coords, colors)?;
        device.launch(&launch.kernel, &[coords.len()])?;
        Ok(bytemuck::pod_collect_to_vec(&device.read(launch.buffers[1].raw, size_of_val(colors))?))
    }

    fn prepare(
        &self,
        device: &Device,
        image: &Image,
        sampling: Sampling,
        coords: &[[f32; 4]],
        colors: &[Color],
    ) -> Check<Launch> {
        let compiled = self.compiled.is_some().then(|| self.program(device)).transpose()?;
        let kernel = match &compiled {
            Some((built, _)) => device.kernel(built.program.raw, source::KERNEL)?,
            None => built_in(device, SAMPLE_IMAGE)?,
        };
        let Sampling { normalized, addressing, filter } = sampling;
        let sampler = create!(
            device.api,
            clCreateSampler(device.context.raw, normalized.into(), addressing.0, filter.0)
        )?;
        let buffers = [
            device.buffer(bytemuck::cast_slice(coords))?,
            device.buffer(bytemuck::cast_slice(colors))?,
        ];
        device.set_argument(&kernel, 0, image.memory.raw)?;
        device.set_argument(&kernel, 1, sampler.raw)?;
        device.set_argument(&kernel, 2, buffers[0].raw)?;
        device.set_argument(&kernel, 3, buffers[1].raw)?;
        if let Some((built, index)) = &compiled {
            if !built.launched.replace(true) {
                // A run that calls nothing, so that a crash in it can only be the compiler's.
                device.set_argument(&kernel, 4, -1)?;
                raw::compiling(&built.name, || device.launch(&kernel, &[1]))?;
            }
            device.set_argument(&kernel, 4, *index as cl_int)?;
        }
        Ok(Launch { kernel, buffers, _sampler: sampler })
    }

    pub fn check_query(&self, device: &Device, shape: &Shape) -> Check {
        let (Kind { size, dimensions, .. }, format) = (*shape.kind, shape.pixel.format);
        let [width, height, depth] = size.map(|side| side as u32);
        let expected = match self.overload.name {
            "get_image_width" => vec![width],
            "get_image_height" => vec![height],
            "get_image_depth" => vec![depth],
            "get_image_array_size" => vec![size[dimensions] as u32],
            "get_image_dim" if dimensions == 3 => vec![width, height, depth, 0],
            "get_image_dim" => vec![width, height],
            "get_image_channel_order" => vec![format.order.0],
            "get_image_channel_data_type" => vec![format.channel_type.0],
            _ => return skip("the suite has no reference for this function"),
        };
        let image = shape.create(device, &vec![0; shape.layout.byte_len()])?;
        let actual = self.run(device, &image, Sampling::NONE, &[[0.0; 4]], &[[u32::MAX; 4]])?[0];
        let text = "A kernel sees the size and the format that an image was created with.";
        let rule = Rule::new(
            format!("{} gives the wrong answer", self.overload.name),
            text,
            Link::Language("built-in-image-query-functions"),
        );
        rule.expect(
            format_args!("{} on {shape}", self.prototype()),
            &expected[..],
            &actual[..expected.len()],
        )
    }

    pub fn check_write(&self, device: &Device, shape: &Shape) -> Check {
        let (pixel, half) = (
            shape.pixel,
            Parameters::of(self.overload).color.is_some_and(|ty| lanes(ty).0 == "half"),
        );
        needs(
            !pixel.srgb || !device.compiler || device.has("cl_khr_srgb_image_writes"),
            "cl_khr_srgb_image_writes",
        )?;
        let as_given = |bits: u32| {
            if half { half::f16::from_f32(f32::from_bits(bits)).to_f32().to_bits() } else { bits }
        };
        let colors: Vec<_> = (0..shape.layout.pixel_count())
            .map(|index| colors::to_write(pixel, index).map(as_given))
            .collect();
        let image = shape.create(device, &colors::tame_pixels(shape, 1))?;
        if self.compiled.is_some() {
            let coords: Vec<_> = positions(shape.kind.size)
                .map(|[x, y, z]| [x as f32, y as f32, z as f32, 0.0])
                .collect();
            self.run(device, &image, Sampling::NONE, &coords, &colors)?;
        } else {
            convert(device, shape, &colors, &image)?;
        }
        let stored = shape.read(device, &image)?;
        tolerance::check_writes(
            self.overload.name,
            pixel,
            half,
            colors.into_iter().zip(stored.chunks(pixel.size)),
        )
    }

    pub fn check_read(&self, device: &Device, shape: &Shape, sampling: Sampling) -> Check {
        let (pixel, linear) = (shape.pixel, sampling.linear());
        if linear
            && pixel.numeric == Numeric::Float
            && device.embedded_profile
            && device.version.major() < 2
        {
            return skip("the embedded profile of OpenCL 1 does not filter floats");
        }
        let bytes = if linear { colors::tame_pixels(shape, 0) } else { colors::wild_pixels(shape) };
        let integer =
            Parameters::of(self.overload).coordinate.is_some_and(|ty| lanes(ty).0 == "int");
        let (zones, coords): (Vec<_>, Vec<_>) =
            coordinates(shape.kind, sampling, integer).into_iter().unzip();
        let results = self.run(
            device,
            &shape.create(device, &bytes)?,
            sampling,
            &coords,
            &vec![[0x7F7F_7F7F; 4]; coords.len()],
        )?;

        let image = clspec_image::Image::from_bytes(shape.layout, &bytes[..])
            .expect("the bytes were made for this layout");
        let sampler = Sampler::new(sampling.normalized, sampling.addressing, sampling.filter)
            .expect("only defined samplers are tried");
        let (element, count) = lanes(self.overload.returns);
        let reading = Reading {
            linear,
            half: element == "half",
            ulps: if device.embedded_profile { 2.0 } else { 1.5 },
        };
        let reference = |coord| colors::sample(pixel, &image, sampler, coord);
        let agree = |count, expected: Color, actual: Color| {
            (0..count)
                .all(|at| tolerance::read_agrees(pixel, reading, at, expected[at], actual[at]))
        };
        let wrong =
            zones.into_iter().zip(coords).zip(results).filter_map(|((zone, coord), actual)| {
                let expected = reference(coord);
                (expected != actual && !agree(count, expected, actual))
                    .then_some((zone, coord, expected, actual))
            });
        let Some((zone, coord, expected, actual)) = wrong.min_by_key(|(zone, ..)| *zone) else {
            return Ok(());
        };
        let Kind { dimensions, layered, size, .. } = *shape.kind;
        let is_of_layer = |layer: usize| {
            let moved =
                std::array::from_fn(
                    |axis| if axis == dimensions { layer as f32 } else { coord[axis] },
                );
            agree(count, reference(moved), actual)
        };
        let zone = match zone {
            Zone::Inside if layered && (0..size[dimensions]).any(is_of_layer) => Zone::Layer,
            zone => zone,
        };
        let used = dimensions + usize::from(layered);
        let input = format_args!(
            "{} at {:?} of {shape}, sampled {sampling}",
            self.prototype(),
            &coord[..used]
        );
        let show = |color: Color| colors::show(pixel.numeric, &color[..count]);
        Err(read_rule(self.overload.name, sampling, zone).broken(
            input,
            show(expected),
            show(actual),
        ))
    }
}

/// Writes `colors` to `image` with the built-in kernel, from an image that holds them as they are.
fn convert(device: &Device, shape: &Shape, colors: &[Color], image: &Image) -> Check {
    let channel_type = match shape.pixel.numeric {
        Numeric::Sint => ChannelType::SIGNED_INT32,
        Numeric::Uint => ChannelType::UNSIGNED_INT32,
        _ => ChannelType::FLOAT,
    };
    let plain = Shape::new(
        shape.kind,
        ImageFormat { channel_type, ..ImageFormat::RGBA_FLOAT },
        CL_MEM_READ_ONLY,
    )?;
    let (source, kernel) =
        (plain.create(device, bytemuck::cast_slice(colors))?, built_in(device, CONVERT_IMAGE)?);
    device.set_argument(&kernel, 0, source.memory.raw)?;
    device.set_argument(&kernel, 1, image.memory.raw)?;
    device.launch(
        &kernel,
        &shape.kind.size[..shape.kind.dimensions + usize::from(shape.kind.layered)],
    )
}

fn read_rule(function: &str, sampling: Sampling, zone: Zone) -> Rule {
    let filtering = Link::Language("addressing-and-filter-modes");
    let layers = (
        "The layer is the nearest integer to its coordinate, even on a tie, clamped to the array.",
        Link::Language("selecting-an-image-from-an-image-array"),
    );
    let (fault, (text, link)) = match zone {
        Zone::Inside if sampling.linear() => (
            "filters wrongly".into(),
            ("Linear filtering weighs the nearest pixels by their distance.", filtering),
        ),
        Zone::Inside => (
            "gives the wrong colour".into(),
            (
                "A read gives the pixel's channels as a colour, converted by the rules.",
                Link::Language("conversion-rules"),
            ),
        ),
        Zone::Edge | Zone::Outside => (
            format!("is wrong at or past the edge with {}", sampling.addressing),
            (
                "The addressing mode decides which pixel, or which border colour, lies outside the image.",
                filtering,
            ),
        ),
        Zone::Layer => ("reads the wrong layer".into(), layers),
        Zone::LayerTie => ("reads the wrong layer on a tie".into(), layers),
    };
    Rule::new(format!("{function} {fault}"), text, link)
}
