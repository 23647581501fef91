//! The specification's addressing and filtering formulas, in `f32`.

use super::pixel;
use crate::color::Bits;
use crate::layout::Grid;
use crate::sampler::Wrap;
use crate::{ColorKind, Sampler};

/// The largest `f32` that is an `i32`. It is outside every image, so coordinates stop here.
pub(crate) const FAR: f32 = 2_147_483_520.0;

pub(crate) fn sample(grid: &Grid, bytes: &[u8], sampler: Sampler, coord: [f32; 4]) -> Bits {
    let dimensions = usize::from(grid.dimensions);
    let mut position = [0; 3];
    if grid.layered {
        // The cast takes NaN to 0.
        position[dimensions] = (coord[dimensions].round_ties_even() as i32)
            .clamp(0, grid.sides[dimensions] as i32 - 1);
    }
    let image = Sampled { grid, bytes, sampler, coord };
    if sampler.linear && grid.codec.kind == ColorKind::Float {
        return image.filter(dimensions, position);
    }
    for (axis, index) in position.iter_mut().enumerate().take(dimensions) {
        *index = image.address(axis, image.unnormalized(axis).floor() as i32);
    }
    image.texel(position)
}

struct Sampled<'a> {
    grid: &'a Grid,
    bytes: &'a [u8],
    sampler: Sampler,
    coord: [f32; 4],
}

impl Sampled<'_> {
    /// The coordinate in pixels: the specification's `u`, `v` or `w`.
    fn unnormalized(&self, axis: usize) -> f32 {
        let (s, side) = (self.coord[axis], self.grid.sides[axis] as f32);
        let u = match self.sampler.wrap {
            Wrap::Repeat => (s - s.floor()) * side,
            Wrap::Mirror => (s - 2.0 * (0.5 * s).round_ties_even()).abs() * side,
            _ if self.sampler.normalized => s * side,
            _ => s,
        };
        if u.is_nan() { 0.0 } else { u.clamp(-FAR, FAR) }
    }

    /// The specification's `address_mode`.
    fn address(&self, axis: usize, index: i32) -> i32 {
        let side = self.grid.sides[axis] as i32;
        match self.sampler.wrap {
            Wrap::Edge | Wrap::Mirror => index.clamp(0, side - 1),
            Wrap::Border => index,
            Wrap::Repeat => index.rem_euclid(side),
        }
    }

    fn texel(&self, position: [i32; 3]) -> Bits {
        let layout = self.grid.codec.layout;
        match self.grid.offset(position.map(|index| index as usize)) {
            Some(offset) => pixel::decode(layout, &self.bytes[offset..]),
            None => pixel::border(layout),
        }
    }

    /// Filters along the first `axes` axes, x innermost: the specification's weighted sum with its
    /// factors drawn out.
    fn filter(&self, axes: usize, mut position: [i32; 3]) -> Bits {
        let Some(axis) = axes.checked_sub(1) else { return self.texel(position) };
        let u = self.unnormalized(axis) - 0.5;
        let weight = u - u.floor();
        let [low, high] = [0, 1].map(|step| {
            position[axis] = self.address(axis, u.floor() as i32 + step);
            self.filter(axis, position).map(f32::from_bits)
        });
        std::array::from_fn(|i| ((1.0 - weight) * low[i] + weight * high[i]).to_bits())
    }
}
