//! What an NVIDIA H100's driver returned, within the tolerances that come with the recordings.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use bytemuck::{cast, cast_slice, cast_slice_mut, pod_collect_to_vec};
use clspec_api::format::Numeric;
use clspec_image::builtins::*;
use clspec_image::kind::D3;
use clspec_image::*;
use clspec_tests::outside::table_beside_spec;

type Row = HashMap<String, String>;
type Bits = [u32; 4];

pub fn tests() -> Vec<libtest_mimic::Trial> {
    clspec_tests::tests![writes, reads, samples]
}

fn rows(name: &str, count: usize) -> Result<Vec<Row>> {
    let rows = table_beside_spec(&format!("recorded/h100/{name}.tsv"))?;
    ensure!(rows.len() == count, "{name}.tsv has {} rows", rows.len());
    Ok(rows)
}

fn format(row: &Row) -> Result<ImageFormat> {
    Ok(ImageFormat::new(row["order"].parse()?, row["type"].parse()?))
}

fn column<T: bytemuck::Pod>(row: &Row, name: &str) -> Result<Vec<T>> {
    Ok(pod_collect_to_vec(&hex::decode(&row[name])?))
}

/// Whether two colours differ by at most `tolerance`. A NaN is near any NaN.
fn near(kind: ColorKind, a: Bits, b: Bits, tolerance: f32) -> bool {
    a.into_iter().zip(b).all(|(a, b)| {
        let (x, y) = (f32::from_bits(a), f32::from_bits(b));
        a == b
            || kind == ColorKind::Float && ((x - y).abs() <= tolerance || x.is_nan() && y.is_nan())
    })
}

/// Whether each channel of two pixels is within one code. Integers and floats must be equal.
fn within_one_code(format: ImageFormat, a: &[u8], b: &[u8]) -> bool {
    let layout = format.layout().expect("the image has this format");
    layout.fields.iter().all(|field| {
        let [a, b] = [a, b].map(|pixel| {
            let bytes = &pixel[field.offset as usize / 8..][..field.bits as usize / 8];
            bytes.iter().rev().fold(0, |code, &byte| code << 8 | i64::from(byte))
        });
        let signed = |code: i64| code << (64 - field.bits) >> (64 - field.bits);
        let is_nan = |code| {
            code & ((1 << (field.bits - 1)) - 1)
                > if field.bits == 16 { 0x7C00 } else { 0x7F80_0000 }
        };
        match layout.numeric {
            Numeric::Unorm => a.abs_diff(b) <= 1,
            Numeric::Snorm => signed(a).abs_diff(signed(b)) <= 1,
            Numeric::Float if is_nan(a) || is_nan(b) => is_nan(a) && is_nan(b),
            Numeric::Float if field.bits == 16 => a.abs_diff(b) <= 1,
            _ => a == b,
        }
    })
}

fn writes() -> Result<()> {
    for row in rows("write", 75)? {
        let format = format(&row)?;
        let colors = column::<Bits>(&row, "colours")?;
        let recorded = column::<u8>(&row, "pixels")?;
        for set in InstructionSet::available() {
            let mut bulk =
                Image::zeroed(Layout::<D3>::new(format, [4; 3])?.with_instructions(set))?;
            let mut single = bulk.clone();
            match ColorKind::of(format)? {
                ColorKind::Float => bulk.write_colors::<[f32; 4]>(cast_slice(&colors)),
                ColorKind::Int => bulk.write_colors::<[i32; 4]>(cast_slice(&colors)),
                ColorKind::Uint => bulk.write_colors(&colors),
            }?;
            run_kernel(&mut single, [4; 3], |id @ [x, y, z, _], out| {
                let color = colors[(x + 4 * y + 16 * z) as usize];
                match out.layout().color_kind() {
                    ColorKind::Float => write_imagef(out, id, cast(color)),
                    ColorKind::Int => write_imagei(out, id, cast(color)),
                    ColorKind::Uint => write_imageui(out, id, color),
                }
            })?;
            ensure!(
                bulk.bytes() == single.bytes() && bulk.bytes().len() == recorded.len(),
                "{format} with {set:?}"
            );
            let size = pixel_size(format)?;
            for ((ours, theirs), color) in
                bulk.bytes().chunks(size).zip(recorded.chunks(size)).zip(&colors)
            {
                ensure!(
                    within_one_code(format, ours, theirs),
                    "{format}: {color:x?} gave {ours:x?}, not {theirs:x?}"
                );
            }
        }
    }
    Ok(())
}

/// Samples the pixels of `row` on every instruction set, and compares with its colours.
fn compare(
    row: &Row,
    layout: Layout,
    sampler: Sampler,
    coords: &[[f32; 4]],
    tolerance: f32,
) -> Result<()> {
    let pixels = column::<u8>(row, "pixels")?;
    let recorded = column::<Bits>(row, "colours")?;
    for set in InstructionSet::available() {
        let image = Image::from_bytes(layout.with_instructions(set), &pixels)?;
        let mut colors = vec![[0; 4]; recorded.len()];
        match layout.color_kind() {
            ColorKind::Float => {
                image.sample::<[f32; 4]>(sampler, coords, cast_slice_mut(&mut colors))
            }
            ColorKind::Int => {
                image.sample::<[i32; 4]>(sampler, coords, cast_slice_mut(&mut colors))
            }
            ColorKind::Uint => image.sample(sampler, coords, &mut colors),
        }?;
        for ((&ours, &theirs), coord) in colors.iter().zip(&recorded).zip(coords) {
            let close = near(layout.color_kind(), ours, theirs, tolerance);
            ensure!(
                close,
                "{layout:?}, {sampler:?} at {coord:?} with {set:?} gave {ours:x?}, not {theirs:x?}"
            );
        }
    }
    Ok(())
}

fn reads() -> Result<()> {
    let coords: Vec<_> = (0..64u8).map(|x| [x.into(), 0.0, 0.0, 0.0]).collect();
    for row in rows("read", 75)? {
        let layout = Layout::of_type(MemObjectType::IMAGE1D, format(&row)?, [64, 1, 1])?;
        compare(&row, layout, Sampler::NEAREST_CLAMP, &coords, 0.0)?;
    }
    Ok(())
}

fn samples() -> Result<()> {
    for row in rows("sample", 210)? {
        let image_type =
            format!("CL_MEM_OBJECT_{}", row["image"].trim_end_matches("_t").to_uppercase())
                .parse()?;
        let size: Vec<usize> = row["size"].split('x').map(str::parse).collect::<Result<_, _>>()?;
        let layout = Layout::of_type(
            image_type,
            format(&row)?,
            size.try_into().ok().context("three sides")?,
        )?;
        let [addressing, filter] =
            ["addressing", "filter"].map(|name| row[name].replace("CLK_", "CL_"));
        let sampler = Sampler::new(row["normalized"] == "1", addressing.parse()?, filter.parse()?)?;
        let tolerance = if sampler.filter_mode() == FilterMode::LINEAR { 0.005 } else { 0.0 };
        compare(&row, layout, sampler, &column(&row, "coords")?, tolerance)?;
    }
    Ok(())
}
