//! The samplers, and the places at which each is tried.

use std::fmt;

use clspec::Sampler;
use clspec::api::{AddressingMode, FilterMode};

use super::kind::{Kind, positions};

/// The settings of a sampler.
#[derive(Clone, Copy)]
pub(super) struct Sampling {
    pub normalized: bool,
    pub addressing: AddressingMode,
    pub filter: FilterMode,
}

impl fmt::Display for Sampling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}/{}/{}",
            if self.normalized { "normalized" } else { "unnormalized" },
            self.addressing,
            self.filter
        )
    }
}

impl Sampling {
    /// What a read without a sampler does.
    pub const NONE: Self =
        Self { normalized: false, addressing: AddressingMode::NONE, filter: FilterMode::NEAREST };

    /// Every sampler whose results are defined.
    pub fn all() -> Vec<Self> {
        let of_any_sampler =
            [AddressingMode::NONE, AddressingMode::CLAMP_TO_EDGE, AddressingMode::CLAMP];
        let repeating = [AddressingMode::REPEAT, AddressingMode::MIRRORED_REPEAT];
        let mut all = Vec::new();
        for (normalized, modes) in
            [(false, &of_any_sampler[..]), (true, &of_any_sampler), (true, &repeating)]
        {
            for &addressing in modes {
                for filter in [FilterMode::NEAREST, FilterMode::LINEAR] {
                    all.push(Self { normalized, addressing, filter });
                }
            }
        }
        all
    }

    pub fn sampler(self) -> Sampler {
        Sampler::new(self.normalized, self.addressing, self.filter)
            .expect("only defined samplers are tried")
    }

    pub fn is_linear(self) -> bool {
        self.filter == FilterMode::LINEAR
    }

    /// Whether a read outside the image is defined.
    fn may_leave_image(self) -> bool {
        self.addressing != AddressingMode::NONE
    }

    /// Whether the specification allows no error in the choice of pixel. Only these take integer coordinates.
    pub fn is_exact(self) -> bool {
        !self.normalized && !self.is_linear()
    }
}

/// Where a coordinate is. Where several fail, the first of these is the one reported.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Zone {
    Inside,
    Edge,
    Outside,
    Layer,
    LayerTie,
}

/// A coordinate, and where it is.
type Point = (Zone, [f32; 4]);

/// Coordinates for `sampling`, in its own units.
///
/// They are multiples of an eighth of a pixel. Only an exact sampler is tried where two pixels meet.
pub(super) fn coordinates(kind: &Kind, sampling: Sampling, is_integer: bool) -> Vec<Point> {
    let mut points: Vec<_> = (0..12).map(|step| (Zone::Inside, inner_point(kind, step))).collect();
    if !sampling.is_linear() {
        points.extend(positions(kind.size).map(|position| (Zone::Inside, centre(kind, position))));
    }
    points.extend(points_near_edges(kind, sampling));
    if kind.is_array {
        points.extend(points_between_layers(kind, sampling, is_integer));
    }
    for (_, point) in &mut points {
        for (coordinate, side) in point.iter_mut().zip(kind.size).take(kind.dimensions) {
            if is_integer {
                *coordinate = coordinate.floor();
            } else if sampling.normalized {
                *coordinate /= side as f32;
            }
        }
    }
    points
}

/// A point whose neighbours on every side are inside the image. Each `step` gives another, on another layer.
fn inner_point(kind: &Kind, step: usize) -> [f32; 4] {
    const OFFSETS: [f32; 3] = [0.625, 1.25, 0.875];
    let mut point = [0.0; 4];
    for (axis, coordinate) in point.iter_mut().enumerate().take(kind.dimensions) {
        *coordinate =
            ((step + axis) % (kind.size[axis] - 1)) as f32 + OFFSETS[(step + axis) % OFFSETS.len()];
    }
    if kind.is_array {
        point[kind.dimensions] = (step % kind.size[kind.dimensions]) as f32;
    }
    point
}

fn centre(kind: &Kind, position: [usize; 3]) -> [f32; 4] {
    let mut point = [0.0; 4];
    for (axis, at) in position.into_iter().enumerate() {
        point[axis] = at as f32 + if axis < kind.dimensions { 0.5 } else { 0.0 };
    }
    point
}

/// Points at and beyond the edges: on each axis alone, and on all at once.
fn points_near_edges(kind: &Kind, sampling: Sampling) -> Vec<Point> {
    // A place on an axis is a multiple of the side, and an offset in pixels.
    const BEYOND: [(f32, f32); 7] = [
        (0.0, -0.25),
        (0.0, -1.75),
        (1.0, 0.25),
        (1.0, 1.75),
        (-1.0, -0.375),
        (2.0, 0.625),
        (3.0, 1.375),
    ];
    let mut places = Vec::new();
    if sampling.may_leave_image() || !sampling.is_linear() {
        places.extend([(Zone::Edge, (0.0, 0.125)), (Zone::Edge, (1.0, -0.125))]);
    }
    if sampling.is_exact() {
        places.extend([(Zone::Edge, (0.0, 0.0)), (Zone::Inside, (0.0, 1.0))]);
        places.extend(sampling.may_leave_image().then_some((Zone::Outside, (1.0, 0.0))));
    }
    if sampling.may_leave_image() {
        places.extend(BEYOND.map(|place| (Zone::Outside, place)));
    }

    let mut choices_of_axes: Vec<_> = (0..kind.dimensions).map(|axis| axis..axis + 1).collect();
    if kind.dimensions > 1 {
        choices_of_axes.push(0..kind.dimensions);
    }
    let mut points = Vec::new();
    for (step, (zone, (multiple, offset))) in places.into_iter().enumerate() {
        for axes in &choices_of_axes {
            let mut point = inner_point(kind, step);
            for axis in axes.clone() {
                point[axis] = multiple * kind.size[axis] as f32 + offset;
            }
            points.push((zone, point));
        }
    }
    points
}

/// Points whose layer must be rounded or clamped.
fn points_between_layers(kind: &Kind, sampling: Sampling, is_integer: bool) -> Vec<Point> {
    let count = kind.size[kind.dimensions] as f32;
    let mut layers = Vec::new();
    if !is_integer {
        layers.extend([0.375, 0.625, 2.375].map(|layer| (Zone::Layer, layer)));
        layers.extend([0.5, 1.5, 2.5].map(|layer| (Zone::LayerTie, layer)));
    }
    if sampling.may_leave_image() {
        layers.extend([-3.0, -1.0, count, count + 2.0].map(|layer| (Zone::Layer, layer)));
    }
    let on_layer = |(step, (zone, layer))| {
        let mut point = inner_point(kind, step);
        point[kind.dimensions] = layer;
        (zone, point)
    };
    layers.into_iter().enumerate().map(on_layer).collect()
}
