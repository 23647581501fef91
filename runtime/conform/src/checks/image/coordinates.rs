//! The samplers, and the places at which each is tried.

use std::fmt;

use clspec_api::{AddressingMode, FilterMode};

use super::{Kind, positions};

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
    pub fn all() -> impl Iterator<Item = Self> {
        use AddressingMode as Mode;
        let modes =
            [Mode::NONE, Mode::CLAMP_TO_EDGE, Mode::CLAMP, Mode::REPEAT, Mode::MIRRORED_REPEAT];
        let addressings = modes[..3]
            .iter()
            .map(|&mode| (false, mode))
            .chain(modes.map(|mode| (true, mode)))
            .collect::<Vec<_>>();
        addressings.into_iter().flat_map(|(normalized, addressing)| {
            [FilterMode::NEAREST, FilterMode::LINEAR].map(|filter| Self {
                normalized,
                addressing,
                filter,
            })
        })
    }

    pub fn linear(self) -> bool {
        self.filter == FilterMode::LINEAR
    }

    /// Whether the specification allows no error in the choice of pixel. Only these take integer coordinates.
    pub fn exact(self) -> bool {
        !self.normalized && !self.linear()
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

/// Coordinates for `sampling`, in its own units.
///
/// They are multiples of an eighth of a pixel. Only an exact sampler is tried where two pixels meet.
pub(super) fn coordinates(kind: &Kind, sampling: Sampling, integer: bool) -> Vec<(Zone, [f32; 4])> {
    let (dimensions, sides) = (kind.dimensions, kind.size.map(|side| side as f32));
    let anywhere = sampling.addressing != AddressingMode::NONE;
    // Points whose neighbours on every side are inside the image, on a layer that changes with `step`.
    let inner = |step: usize| -> [f32; 4] {
        std::array::from_fn(|axis| match axis {
            _ if axis < dimensions => {
                ((step + axis) % (kind.size[axis] - 1)) as f32
                    + [0.625, 1.25, 0.875][(step + axis) % 3]
            }
            _ if axis == dimensions && kind.layered => (step % kind.size[axis]) as f32,
            _ => 0.0,
        })
    };
    let moved = |mut point: [f32; 4], axes: std::ops::Range<usize>, place: &dyn Fn(f32) -> f32| {
        axes.for_each(|axis| point[axis] = place(sides[axis]));
        point
    };

    let mut points: Vec<_> = (0..12).map(|step| (Zone::Inside, inner(step))).collect();
    if !sampling.linear() {
        let centre = |position: [usize; 3], axis: usize| {
            position
                .get(axis)
                .map_or(0.0, |&at| at as f32 + if axis < dimensions { 0.5 } else { 0.0 })
        };
        points
            .extend(positions(kind.size).map(|position| {
                (Zone::Inside, std::array::from_fn(|axis| centre(position, axis)))
            }));
    }
    // Each is a multiple of the side and an offset.
    let mut places = Vec::new();
    if anywhere || !sampling.linear() {
        places.extend([(Zone::Edge, 0.0, 0.125), (Zone::Edge, 1.0, -0.125)]);
    }
    if sampling.exact() {
        places.extend([(Zone::Edge, 0.0, 0.0), (Zone::Inside, 0.0, 1.0)]);
        places.extend(anywhere.then_some((Zone::Outside, 1.0, 0.0)));
    }
    if anywhere {
        let beyond = [
            (0.0, -0.25),
            (0.0, -1.75),
            (1.0, 0.25),
            (1.0, 1.75),
            (-1.0, -0.375),
            (2.0, 0.625),
            (3.0, 1.375),
        ];
        places.extend(beyond.map(|(sides, offset)| (Zone::Outside, sides, offset)));
    }
    for (step, (zone, multiple, offset)) in places.into_iter().enumerate() {
        let axes = (0..dimensions)
            .map(|axis| axis..axis + 1)
            .chain((dimensions > 1).then_some(0..dimensions));
        points.extend(
            axes.map(|axes| (zone, moved(inner(step), axes, &|side| multiple * side + offset))),
        );
    }
    if kind.layered {
        let mut layers = Vec::new();
        if !integer {
            layers.extend([0.375, 0.625, 2.375].map(|layer| (Zone::Layer, layer)));
            layers.extend([0.5, 1.5, 2.5].map(|layer| (Zone::LayerTie, layer)));
        }
        if anywhere {
            layers.extend(
                [-3.0, -1.0, sides[dimensions], sides[dimensions] + 2.0]
                    .map(|layer| (Zone::Layer, layer)),
            );
        }
        let on_layer = |step, layer| moved(inner(step), dimensions..dimensions + 1, &|_| layer);
        points.extend(
            layers
                .into_iter()
                .enumerate()
                .map(|(step, (zone, layer))| (zone, on_layer(step, layer))),
        );
    }

    for (_, point) in &mut points {
        for (coordinate, side) in point.iter_mut().zip(sides).take(dimensions) {
            *coordinate = if integer {
                coordinate.floor()
            } else {
                *coordinate / if sampling.normalized { side } else { 1.0 }
            };
        }
    }
    points
}
