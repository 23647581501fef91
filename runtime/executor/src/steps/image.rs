//! The image functions. Each lays out its lanes as a list, and gives that to `clspec-image`.

use clspec_api::clk::SamplerBits;
use clspec_compiler::ir::{ImageQuery, Location, Type};
use clspec_image::{ColorKind, FilterMode, Image, Layout, MemObjectType, Sampler};

use super::{Operation, RegisterList, Step};
use crate::check::Target;
use crate::mask::{MAX_LANES, Mask};
use crate::memory::{Allocation, Place, View};
use crate::registers::{Line, Register, Registers};
use crate::run::{Batch, Context};

/// The bits of four components, whichever their type. No pixel and no coordinate is larger.
type Color = [u32; 4];

pub(super) const STAGE_BYTES: usize = 2 * MAX_LANES * size_of::<Color>();

/// Calls a method of an image with colours of the type that its format holds.
macro_rules! with_colors {
    ($kind:expr, $cast:ident($colors:expr), |$typed:ident| $call:expr) => {
        match $kind {
            ColorKind::Float => {
                let $typed = bytemuck::$cast::<_, [f32; 4]>($colors);
                $call
            }
            ColorKind::Int => {
                let $typed = bytemuck::$cast::<_, [i32; 4]>($colors);
                $call
            }
            ColorKind::Uint => {
                let $typed = bytemuck::$cast::<_, [u32; 4]>($colors);
                $call
            }
        }
    };
}

/// The stage as a list of colours, and room for as many coordinates or pixels.
fn split_stage(stage: &mut [Line], count: usize) -> (&mut [Color], &mut [Color]) {
    let (colors, others) = bytemuck::cast_slice_mut(stage).split_at_mut(MAX_LANES);
    (&mut colors[..count], &mut others[..count])
}

/// The language does not let work-items choose between images or samplers, so one lane speaks for all.
pub(super) fn shared_operand(batch: &Batch, operand: Register) -> u64 {
    batch.registers.bits(operand, batch.mask.first_lane())
}

fn pixels_of(allocation: &Allocation) -> Option<(Layout, View<'_>)> {
    let Place::Shared(region) = &allocation.place else { return None };
    Some((**allocation.image.as_ref()?, region.view()))
}

/// A packed row of `count` pixels in the format of `layout`.
fn row_like(layout: Layout, count: usize) -> Option<Layout> {
    Layout::of_type(MemObjectType::IMAGE1D, layout.format(), [count, 1, 1]).ok()
}

pub(super) fn position(registers: &Registers, coordinates: &[Register], lane: usize) -> [i32; 3] {
    std::array::from_fn(|axis| {
        coordinates.get(axis).map_or(0, |&coordinate| registers.lane(coordinate, lane))
    })
}

pub(super) fn offset_of(layout: &Layout, position: [i32; 3]) -> Option<u64> {
    layout.offset(position.map(|index| index.cast_unsigned() as usize)).map(|offset| offset as u64)
}

fn spread_colors(
    colors: &[Color],
    results: &[Register],
    lanes: &std::ops::Range<usize>,
    registers: &mut Registers,
) {
    for (component, &result) in results.iter().enumerate() {
        if result.is_varying() {
            let values = registers.lanes_mut(result, lanes.start, lanes.len());
            values.iter_mut().zip(colors).for_each(|(value, color)| *value = color[component % 4]);
        } else {
            registers.set_lane(result, 0, colors[0][component]);
        }
    }
}

pub(super) fn sample(it: &Operation<'_>) -> Step {
    let (image, sampler, results) = (it.operands[0], it.operands[1], it.results.clone());
    let (coordinates, is_integer) =
        (RegisterList::from_slice(&it.operands[2..]), it.operand_types[2] == Type::I32);
    Box::new(move |batch, context| {
        let allocation = context.launch.arguments.allocations.of(shared_operand(batch, image));
        let sampler = decode_sampler(shared_operand(batch, sampler), is_integer);
        for lanes in batch.lanes_of(results[0]).runs() {
            let (colors, places) = split_stage(&mut context.stage, lanes.len());
            let places: &mut [[f32; 4]] = bytemuck::cast_slice_mut(places);
            for (axis, &coordinate) in coordinates.iter().enumerate() {
                for (place, lane) in places.iter_mut().zip(lanes.clone()) {
                    let bits: u32 = batch.registers.lane(coordinate, lane);
                    place[axis % 4] =
                        if is_integer { bits.cast_signed() as f32 } else { f32::from_bits(bits) };
                }
            }
            if sample_all(allocation, sampler, places, colors).is_none() {
                colors.fill([0; 4]);
            }
            spread_colors(colors, &results, &lanes, &mut batch.registers);
        }
    })
}

/// Integer coordinates name pixels, whatever the sampler says.
pub(super) fn decode_sampler(bits: u64, is_integer: bool) -> Sampler {
    let sampler =
        Sampler::try_from(SamplerBits(bits as u32)).unwrap_or(Sampler::NEAREST_CLAMP_TO_EDGE);
    if is_integer {
        Sampler::new(false, sampler.addressing_mode(), FilterMode::NEAREST).unwrap_or(sampler)
    } else {
        sampler
    }
}

fn sample_all(
    allocation: &Allocation,
    sampler: Sampler,
    places: &[[f32; 4]],
    colors: &mut [Color],
) -> Option<()> {
    let (Place::Shared(region), Some(layout)) = (&allocation.place, &allocation.image) else {
        return None;
    };
    let image = Image::from_bytes(**layout, region.frozen()?).ok()?;
    with_colors!(layout.color_kind(), cast_slice_mut(colors), |colors| image
        .sample(sampler, places, colors))
    .ok()
}

/// A read with no sampler. The image may be `read_write`, so the pixels are copied out before they are decoded.
pub(super) fn read(it: &Operation<'_>) -> Step {
    let (image, results, location) = (it.operands[0], it.results.clone(), it.location);
    let coordinates = RegisterList::from_slice(&it.operands[1..]);
    Box::new(move |batch, context| {
        let (handle, running) = (shared_operand(batch, image), batch.lanes_of(results[0]));
        let mut inside = Mask::default();
        for lanes in running.runs() {
            let (colors, pixels) = split_stage(&mut context.stage, lanes.len());
            let pixels: &mut [u8] = bytemuck::cast_slice_mut(pixels);
            if let Some((layout, view)) = pixels_of(context.launch.arguments.allocations.of(handle))
            {
                for (pixel, lane) in pixels.chunks_exact_mut(layout.pixel_size()).zip(lanes.clone())
                {
                    let offset = offset_of(&layout, position(&batch.registers, &coordinates, lane));
                    inside.set(
                        lane,
                        offset.and_then(|offset| view.read_bytes(offset, pixel)).is_some(),
                    );
                }
                if let Some(row) = row_like(layout, lanes.len())
                    .and_then(|row| Image::from_bytes(row, &*pixels).ok())
                {
                    with_colors!(layout.color_kind(), cast_slice_mut(&mut *colors), |colors| row
                        .read_colors(colors))
                    .expect("there is a colour of the right kind for each pixel");
                }
            }
            colors
                .iter_mut()
                .zip(lanes.clone())
                .filter(|&(_, lane)| !inside.has(lane))
                .for_each(|(it, _)| *it = [0; 4]);
            spread_colors(colors, &results, &lanes, &mut batch.registers);
        }
        report(running.without(&inside), handle, &coordinates, false, location, batch, context);
    })
}

pub(super) fn write(it: &Operation<'_>) -> Step {
    let (image, location) = (it.operands[0], it.location);
    let (coordinates, components) = it.operands[1..].split_at(it.operands.len() - 5);
    let (coordinates, components) =
        (RegisterList::from_slice(coordinates), RegisterList::from_slice(components));
    Box::new(move |batch, context| {
        let handle = shared_operand(batch, image);
        let mut inside = Mask::default();
        for lanes in batch.mask.runs() {
            let Some((layout, view)) = pixels_of(context.launch.arguments.allocations.of(handle))
            else {
                break;
            };
            let (colors, pixels) = split_stage(&mut context.stage, lanes.len());
            let pixels: &mut [u8] = bytemuck::cast_slice_mut(pixels);
            for (index, &component) in components.iter().enumerate() {
                for (color, lane) in colors.iter_mut().zip(lanes.clone()) {
                    color[index % 4] = batch.registers.lane(component, lane);
                }
            }
            if let Some(mut row) = row_like(layout, lanes.len())
                .and_then(|it| Image::from_bytes(it, &mut *pixels).ok())
            {
                with_colors!(layout.color_kind(), cast_slice(&*colors), |colors| row
                    .write_colors(colors))
                .expect("there is a colour of the right kind for each pixel");
            }
            let pixels = pixels.chunks_exact(layout.pixel_size()).zip(lanes);
            for (pixel, lane) in pixels.filter(|&(_, lane)| batch.mask.has(lane)) {
                let offset = offset_of(&layout, position(&batch.registers, &coordinates, lane));
                inside
                    .set(lane, offset.and_then(|offset| view.write_bytes(offset, pixel)).is_some());
            }
        }
        report(batch.mask.without(&inside), handle, &coordinates, true, location, batch, context);
    })
}

fn report(
    outside: Mask,
    image: u64,
    coordinates: &[Register],
    is_write: bool,
    location: Location,
    batch: &Batch,
    context: &mut Context,
) {
    for lane in outside.lanes() {
        let pixel = Target::Pixel(position(&batch.registers, coordinates, lane));
        context.report(batch, lane, location, is_write, image, pixel);
    }
}

pub(super) fn query(it: &Operation<'_>, query: ImageQuery) -> Step {
    let (result, image) = (it.results[0], it.operands[0]);
    Box::new(move |batch, context| {
        for lane in batch.lanes_of(result).lanes() {
            let layout = context
                .launch
                .arguments
                .allocations
                .of(batch.registers.lane(image, lane))
                .image
                .as_deref();
            batch.registers.set_bits(
                result,
                lane,
                layout.map_or(0, |layout| answer(layout, query)),
            );
        }
    })
}

fn answer(layout: &Layout, query: ImageQuery) -> u64 {
    let [width, height, depth] = layout.size().map(|side| side as u64);
    match query {
        ImageQuery::Width => width,
        ImageQuery::Height => height,
        ImageQuery::ArraySize if layout.image_type() == MemObjectType::IMAGE1D_ARRAY => height,
        ImageQuery::Depth | ImageQuery::ArraySize => depth,
        ImageQuery::ChannelType => layout.format().channel_type.0.into(),
        ImageQuery::ChannelOrder => layout.format().order.0.into(),
    }
}
