//! The colours that an image builtin reads match the scalar reference.

use clspec::api::format::Numeric;

use super::builtin::{Calls, ImageBuiltin};
use super::colors::{self, Color};
use super::coordinates::{Sampling, Zone, coordinates};
use super::kind::Kind;
use super::shape::Shape;
use super::source::{Parameters, split_vector_type};
use super::tolerance::{Reading, read_agrees};
use crate::device::Device;
use crate::progress::not_required;
use crate::rule::{Check, Link, Rule, skip};

/// The error that weights of eight bits on three axes can give a filtered value in [-1, 1].
const USUAL_FILTER_ERROR: f64 = 3.0 / 128.0;
/// The specification gives the filter's formula but no precision. An error above this is another formula.
const GROSS_FILTER_ERROR: f64 = 0.25;

/// What a colour holds if the kernel does not write it.
const UNREAD: Color = [0x7F7F_7F7F; 4];

/// One read that a kernel made.
#[derive(Clone, Copy)]
struct Sample {
    zone: Zone,
    coord: [f32; 4],
    actual: Color,
}

pub(super) fn check_read(
    builtin: &ImageBuiltin,
    device: &Device,
    shape: &Shape,
    sampling: Sampling,
) -> Check {
    let pixel = shape.pixel;
    let is_linear = sampling.is_linear();
    if is_linear
        && pixel.numeric == Numeric::Float
        && device.is_embedded_profile
        && device.version.major() < 2
    {
        return skip("the embedded profile of OpenCL 1 does not filter floats");
    }
    let pixels =
        if is_linear { colors::ordinary_pixels(shape, 0) } else { colors::extreme_pixels(shape) };
    let samples = read(builtin, device, shape, sampling, &pixels)?;

    let image = clspec::image::Image::from_bytes(shape.layout, &pixels[..])
        .expect("the pixels have this layout");
    let reference = |coord| colors::sample(pixel, &image, sampling.sampler(), coord);
    let (element, components) = split_vector_type(builtin.overload.returns);
    let agrees = |filter_error: f64, expected: Color, actual: Color| {
        let reading = Reading {
            filter_error: is_linear.then_some(filter_error),
            is_half: element == "half",
            ulps: if device.is_embedded_profile { 2.0 } else { 1.5 },
        };
        expected == actual
            || (0..components).all(|at| read_agrees(pixel, reading, at, expected[at], actual[at]))
    };
    let first_wrong = |filter_error| {
        let wrong = samples
            .iter()
            .filter(|sample| !agrees(filter_error, reference(sample.coord), sample.actual));
        wrong.min_by_key(|sample| sample.zone).copied()
    };
    let Some(imprecise) = first_wrong(USUAL_FILTER_ERROR) else { return Ok(()) };
    let gross = first_wrong(GROSS_FILTER_ERROR);
    let Sample { mut zone, coord, actual } = gross.unwrap_or(imprecise);

    let Kind { dimensions, is_array, size, .. } = *shape.kind;
    let is_of_layer = |layer: usize| {
        let mut on_layer = coord;
        on_layer[dimensions] = layer as f32;
        agrees(USUAL_FILTER_ERROR, reference(on_layer), actual)
    };
    let is_of_other_layer = is_array && (0..size[dimensions]).any(is_of_layer);
    if zone == Zone::Inside && is_of_other_layer {
        zone = Zone::Layer;
    }
    if gross.is_none() && !is_of_other_layer {
        not_required("the specification sets no precision for linear filtering");
    }
    let input = format!(
        "{} at {:?} of {shape}, sampled {sampling}",
        builtin.prototype(),
        &coord[..shape.kind.axes()]
    );
    let show = |color: Color| colors::show(pixel.numeric, &color[..components]);
    Err(rule(builtin.overload.name, sampling, zone).broken(
        input,
        show(reference(coord)),
        show(actual),
    ))
}

fn read(
    builtin: &ImageBuiltin,
    device: &Device,
    shape: &Shape,
    sampling: Sampling,
    pixels: &[u8],
) -> Check<Vec<Sample>> {
    let is_integer = Parameters::of(builtin.overload)
        .coordinate
        .is_some_and(|ty| split_vector_type(ty).0 == "int");
    let points = coordinates(shape.kind, sampling, is_integer);
    let coords: Vec<_> = points.iter().map(|&(_, coord)| coord).collect();
    let image = shape.image_of(device, pixels)?;
    let results = builtin.run(
        device,
        &Calls { image: &image, sampling, coords: &coords, colors: &vec![UNREAD; coords.len()] },
    )?;
    Ok(points
        .into_iter()
        .zip(results)
        .map(|((zone, coord), actual)| Sample { zone, coord, actual })
        .collect())
}

fn rule(function: &str, sampling: Sampling, zone: Zone) -> Rule {
    const LAYER_RULE: &str =
        "The layer is the nearest integer to its coordinate, even on a tie, clamped to the array.";
    let filtering = Link::Language("addressing-and-filter-modes");
    let layers = Link::Language("selecting-an-image-from-an-image-array");
    match zone {
        Zone::Inside if sampling.is_linear() => Rule::new(
            format!("{function} filters wrongly"),
            "Linear filtering weighs the nearest pixels by their distance.",
            filtering,
        ),
        Zone::Inside => Rule::new(
            format!("{function} gives the wrong colour"),
            "A read gives the pixel's channels as a colour, converted by the rules.",
            Link::Language("conversion-rules"),
        ),
        Zone::Edge | Zone::Outside => Rule::new(
            format!("{function} is wrong at or past the edge with {}", sampling.addressing),
            "The addressing mode decides which pixel, or which border colour, lies outside the image.",
            filtering,
        ),
        Zone::Layer => Rule::new(format!("{function} reads the wrong layer"), LAYER_RULE, layers),
        Zone::LayerTie => {
            Rule::new(format!("{function} reads the wrong layer on a tie"), LAYER_RULE, layers)
        }
    }
}
