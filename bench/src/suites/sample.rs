//! Sampling a 256³ image on a rotated grid, clamped to the edge, on one thread.
#![allow(unsafe_code)]

use std::ffi::CStr;

use anyhow::{Result, ensure};
use bytemuck::{cast_slice, cast_slice_mut};
use clspec_image::builtins::{read_imagef, write_imagef};
use clspec_image::kind::D3;
use clspec_image::{FilterMode, Image, ImageFormat, Layout, Sampler, reference, run_kernel};

use crate::harness::{Bench, Job, Memory};
use crate::peers::opencl::Driver;
use crate::table::{Table, Unit};

const SIDE: usize = 256;
/// The grid is the middle quarter of the volume's own, turned about the centre.
const GRID: [usize; 3] = [SIDE, SIDE, SIDE / 4];
const COUNT: usize = GRID[0] * GRID[1] * GRID[2];

const KERNELS: &CStr = c"
#pragma OPENCL EXTENSION cl_khr_3d_image_writes : enable
constant sampler_t LINEAR = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_LINEAR;
constant sampler_t NEAREST = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
#define ID (int4)(get_global_id(0), get_global_id(1), get_global_id(2), 0)
#define INDEX ((ID.z * 256 + ID.y) * 256 + ID.x)

kernel void linear(read_only image3d_t image, global const float4* coords, global float4* colors) {
    colors[INDEX] = read_imagef(image, LINEAR, coords[INDEX]);
}
kernel void nearest(read_only image3d_t image, global const float4* coords, global float4* colors) {
    colors[INDEX] = read_imagef(image, NEAREST, coords[INDEX]);
}
kernel void resample(read_only image3d_t image, write_only image3d_t out) {
    float4 p = convert_float4(ID) - (float4)(127.5f, 127.5f, 31.5f, 0);
    float4 coord = p.x * (float4)(0.8f, 0.36f, -0.48f, 0) + p.y * (float4)(-0.6f, 0.48f, -0.64f, 0)
        + p.z * (float4)(0, 0.8f, 0.6f, 0) + 128.0f;
    write_imagef(out, ID, read_imagef(image, LINEAR, coord));
}
kernel void unload(read_only image3d_t image, global float4* colors) {
    colors[INDEX] = read_imagef(image, ID);
}";

#[inline]
pub fn rotated([x, y, z, _]: [i32; 4]) -> [f32; 4] {
    let x = x as f32 - 127.5;
    let y = y as f32 - 127.5;
    let z = z as f32 - 31.5;
    [
        0.8 * x - 0.6 * y + 128.0,
        0.36 * x + 0.48 * y + 0.8 * z + 128.0,
        -0.48 * x - 0.64 * y + 0.6 * z + 128.0,
        0.0,
    ]
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    /// `Image::sample`, against a kernel that reads the coordinates from a buffer and writes the
    /// colours to another.
    Batch(Sampler),
    /// `run_kernel` with one `read_imagef` and one `write_imagef`, against the same kernel in
    /// OpenCL C.
    Closure,
}

pub fn run(bench: &Bench) -> Result<Vec<Table>> {
    let mut coords = Memory::new(16 * COUNT);
    for (i, coord) in cast_slice_mut(&mut coords).iter_mut().enumerate() {
        *coord = rotated([i % SIDE, i / SIDE % SIDE, i / SIDE / SIDE, 0].map(|index| index as i32));
    }
    // Besides its sub-device's thread, Intel's driver works on the one that waits for it.
    let title = match std::thread::available_parallelism()?.get() {
        1 => "A 256³ image on a rotated grid, one core",
        _ => "A 256³ image on a rotated grid, one thread (Intel has two: use `taskset -c 0`)",
    };
    let mut table = Table::new(title, Unit::Rate("Msample/s"));
    for (format_name, format) in
        [("RGBA 8", ImageFormat::RGBA_UNORM_INT8), ("R float", ImageFormat::R_FLOAT)]
    {
        let mut image = Image::<D3>::new(format, [SIDE; 3])?;
        run_kernel(&mut image, [SIDE; 3], |id, out| {
            write_imagef(
                out,
                id,
                [0, 1, 2, 3].map(|i| (id[i % 3] as f32 * 0.05 + i as f32).sin().abs()),
            );
        })?;
        for (way_name, way) in [
            ("batch, linear", Way::Batch(Sampler::LINEAR_CLAMP_TO_EDGE)),
            ("batch, nearest", Way::Batch(Sampler::NEAREST_CLAMP_TO_EDGE)),
            ("closure kernel, linear", Way::Closure),
        ] {
            let name = format!("{way_name}, {format_name}");
            if bench.wants(&name) {
                let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build()?;
                pool.install(|| {
                    measure(bench, &image, cast_slice(&coords), way, &name, &mut table)
                })?;
            }
        }
    }
    Ok(vec![table])
}

fn measure(
    bench: &Bench,
    image: &Image<D3>,
    coords: &[[f32; 4]],
    way: Way,
    name: &str,
    table: &mut Table,
) -> Result<()> {
    let (sampler, target) = match way {
        Way::Batch(sampler) => (sampler, 4.0),
        Way::Closure => (Sampler::LINEAR_CLAMP_TO_EDGE, 1.8),
    };
    let mut colors = Memory::new(16 * COUNT);
    let mut resampled = Image::zeroed(Layout::<D3>::new(image.layout().format(), GRID)?)?;

    let drivers = Driver::all(KERNELS);
    let mut jobs = Vec::<Job<'_>>::new();
    let mut results = Vec::new();
    for driver in &drivers {
        let source = driver.image(image)?;
        let out = driver.image(&resampled)?;
        let result = driver.buffer(&colors)?;
        let (kernel, arguments) = match way {
            Way::Closure => (c"resample", vec![source, out]),
            _ if sampler.filter_mode() == FilterMode::LINEAR => {
                (c"linear", vec![source, driver.buffer(cast_slice(coords))?, result])
            }
            _ => (c"nearest", vec![source, driver.buffer(cast_slice(coords))?, result]),
        };
        // SAFETY: the buffers and `out` have an item for each point of the grid.
        jobs.push(Box::new(move || unsafe { driver.run(kernel, &arguments, GRID) }));
        results.push((out, result));
    }
    jobs.push(Box::new(|| match way {
        Way::Batch(_) => {
            Ok(image.sample::<[f32; 4]>(sampler, coords, cast_slice_mut(&mut colors))?)
        }
        Way::Closure => Ok(run_kernel(&mut resampled, GRID, |id, out| {
            write_imagef(out, id, read_imagef(image, Sampler::LINEAR_CLAMP_TO_EDGE, rotated(id)));
        })?),
    }));
    let seconds = bench.race(&mut jobs)?;
    drop(jobs);

    let check = |who: &str, colors: &[u8], tolerance: f32| {
        for (got, &coord) in cast_slice::<_, [f32; 4]>(colors).iter().zip(coords).step_by(1021) {
            let expected: [f32; 4] = reference::sample(image, sampler, coord)?;
            let close =
                got.iter().zip(expected).all(|(got, expected)| (got - expected).abs() <= tolerance);
            ensure!(close, "{who} gives {got:?} for {expected:?} at {coord:?}");
        }
        Ok(())
    };
    if way == Way::Closure {
        resampled.read_colors::<[f32; 4]>(cast_slice_mut(&mut colors))?;
    }
    check("clspec", &colors, if way == Way::Closure { 0.51 / 255.0 } else { 0.0 })?;

    let rate = |seconds: f64| COUNT as f64 / seconds / 1e6;
    let row = table.row(name, rate(seconds[drivers.len()]));
    for ((driver, (out, result)), &seconds) in drivers.iter().zip(results).zip(&seconds) {
        // SAFETY: as above.
        unsafe {
            if way == Way::Closure {
                driver.run(c"unload", &[out, result], GRID)?;
            }
            driver.read(result, &mut colors)?;
        }
        check(&driver.name, &colors, 0.01)?;
        row.peer(&driver.name, rate(seconds), Some(target));
    }
    Ok(())
}
