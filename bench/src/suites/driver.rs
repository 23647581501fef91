//! The embedded driver's commands beside the installed CPU drivers', the C library's, and direct calls.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_void};
use std::hint::black_box;
use std::ptr::{null, null_mut};

use anyhow::{Result, ensure};
use bytemuck::{cast_slice, cast_slice_mut};
use clspec_api::ErrorCode;
use clspec_api::sys::*;
use clspec_image::kind::D3;
use clspec_image::{Image, ImageFormat, InstructionSet, Layout, Sampler};

use crate::harness::{Bench, Job, Memory};
use crate::peers::opencl::{context_and_queue, cpu_device, create, platform_name, platforms};
use crate::table::{Table, Unit};

const SIDE: usize = 256;
const SIZE: [usize; 3] = [SIDE; 3];
const PIXELS: usize = SIDE * SIDE * SIDE;
const RGBA8: ImageFormat = ImageFormat::RGBA_UNORM_INT8;

/// Calls a command that waits for nothing, and waits for it.
macro_rules! finished {
    ($device:expr, $command:ident($($argument:expr),*)) => {{
        let Device { cl, queue, .. } = *$device;
        // SAFETY: the objects are this device's, and host memory covers the region and outlasts the wait.
        let statuses = unsafe {
            [cl.$command(queue, $($argument,)* 0, null(), null_mut()), cl.clFinish(queue)]
        };
        statuses.into_iter().try_for_each(ErrorCode::check).map_err(anyhow::Error::from)
    }};
}

/// A queue on a CPU device. Its objects last until the process ends.
struct Device {
    name: String,
    cl: &'static cl_icd_dispatch,
    id: cl_device_id,
    context: cl_context,
    queue: cl_command_queue,
}

impl Device {
    fn open(cl: &'static cl_icd_dispatch, platform: cl_platform_id) -> Result<Self> {
        // SAFETY: the platform is one of those that `cl` listed.
        let id = unsafe { cpu_device(cl, platform) }?;
        Self::with_id(platform_name(cl, platform), cl, id)
    }

    /// A sub-device of one compute unit.
    fn one_core(&self) -> Result<Self> {
        let one_unit = [CL_DEVICE_PARTITION_BY_COUNTS as cl_device_partition_property, 1, 0, 0];
        let mut id = null_mut();
        // SAFETY: the list is terminated, and there is room for the one device that it asks for.
        ErrorCode::check(unsafe {
            self.cl.clCreateSubDevices(self.id, one_unit.as_ptr(), 1, &mut id, null_mut())
        })?;
        Self::with_id(self.name.clone(), self.cl, id)
    }

    fn with_id(name: String, cl: &'static cl_icd_dispatch, id: cl_device_id) -> Result<Self> {
        // SAFETY: the device is one that `cl` gave.
        let (context, queue) = unsafe { context_and_queue(cl, id) }?;
        Ok(Self { name, cl, id, context, queue })
    }

    fn volume(&self, format: ImageFormat, bytes: &[u8]) -> Result<cl_mem> {
        assert_eq!(bytes.len(), PIXELS * clspec_image::pixel_size(format)?);
        let flags = CL_MEM_COPY_HOST_PTR;
        let host = bytes.as_ptr().cast_mut().cast();
        // SAFETY: the bytes cover the image, and are only read.
        create(|status| unsafe {
            self.cl.clCreateImage3D(
                self.context,
                flags,
                &format.into(),
                SIDE,
                SIDE,
                SIDE,
                0,
                0,
                host,
                status,
            )
        })
    }

    fn buffer(&self, bytes: &[u8]) -> Result<cl_mem> {
        let flags = CL_MEM_COPY_HOST_PTR;
        let host = bytes.as_ptr().cast_mut().cast();
        // SAFETY: the bytes are only read.
        create(|status| unsafe {
            self.cl.clCreateBuffer(self.context, flags, bytes.len(), host, status)
        })
    }

    fn read(&self, volume: cl_mem, bytes: &mut [u8]) -> Result<()> {
        finished!(
            self,
            clEnqueueReadImage(
                volume,
                CL_FALSE,
                [0; 3].as_ptr(),
                SIZE.as_ptr(),
                0,
                0,
                bytes.as_mut_ptr().cast()
            )
        )
    }

    fn kernel(&self, name: &CStr, arguments: &[*mut c_void]) -> Result<cl_kernel> {
        let cl = self.cl;
        // SAFETY: every argument is a handle of this device's.
        unsafe {
            let program = create(|status| {
                cl.clCreateProgramWithBuiltInKernels(
                    self.context,
                    1,
                    &self.id,
                    name.as_ptr(),
                    status,
                )
            })?;
            let kernel = create(|status| cl.clCreateKernel(program, name.as_ptr(), status))?;
            for (index, argument) in (0..).zip(arguments) {
                ErrorCode::check(cl.clSetKernelArg(
                    kernel,
                    index,
                    size_of::<cl_mem>(),
                    std::ptr::from_ref(argument).cast(),
                ))?;
            }
            Ok(kernel)
        }
    }
}

/// A device of each installed CPU driver but ours. Those that cannot be opened are named on stderr.
fn installed_devices() -> Vec<Device> {
    let Ok(cl) = library().inspect_err(|error| eprintln!("left out the drivers: {error}")) else {
        return Vec::new();
    };
    let mut devices = Vec::new();
    for platform in platforms(cl) {
        match Device::open(cl, platform) {
            Ok(device) if device.name == clspec_driver::PLATFORM_NAME => {}
            Ok(device) => devices.push(device),
            Err(error) => eprintln!("left out {}: {error}", platform_name(cl, platform)),
        }
    }
    devices
}

pub fn run(bench: &Bench) -> Result<Vec<Table>> {
    let embedded = clspec_driver::dispatch();
    let mut devices = vec![Device::open(embedded, platforms(embedded)[0])?];
    devices.extend(installed_devices());
    let mut pixels = Memory::new(4 * PIXELS);
    fastrand::Rng::with_seed(1).fill(&mut pixels);
    Ok(vec![
        transfers(bench, &devices, &pixels)?,
        latency(bench, &devices)?,
        kernels(bench, &devices[0], &pixels)?,
        decoding(bench, &devices[0].one_core()?, &pixels)?,
    ])
}

fn transfers(bench: &Bench, devices: &[Device], pixels: &[u8]) -> Result<Table> {
    let mut table =
        Table::new("Commands on a 256³ RGBA 8 image, all cores", Unit::Rate("Mpixel/s"));
    let origin = [0; 3].as_ptr();
    let size = SIZE.as_ptr();
    let color = [1.0f32, 0.0, 0.0, 1.0];
    let volumes = devices
        .iter()
        .map(|device| Ok([device.volume(RGBA8, pixels)?, device.volume(RGBA8, pixels)?]));
    let volumes = volumes.collect::<Result<Vec<_>>>()?;
    let mut hosts: Vec<_> = devices.iter().map(|_| Memory::new(pixels.len())).collect();
    let mut plain = Memory::new(pixels.len());
    for case in ["fill", "copy", "read", "write"].into_iter().filter(|case| bench.wants(case)) {
        let mut jobs: Vec<Job<'_>> = Vec::new();
        for ((device, &[source, target]), host) in devices.iter().zip(&volumes).zip(&mut hosts) {
            finished!(
                device,
                clEnqueueFillImage(target, [0.0f32; 4].as_ptr().cast(), origin, size)
            )?;
            host.fill(0);
            jobs.push(Box::new(move || match case {
                "fill" => finished!(
                    device,
                    clEnqueueFillImage(target, color.as_ptr().cast(), origin, size)
                ),
                "copy" => {
                    finished!(device, clEnqueueCopyImage(source, target, origin, origin, size))
                }
                "read" => device.read(source, host),
                _ => finished!(
                    device,
                    clEnqueueWriteImage(
                        target,
                        CL_FALSE,
                        origin,
                        size,
                        0,
                        0,
                        pixels.as_ptr().cast()
                    )
                ),
            }));
        }
        jobs.push(Box::new(|| {
            let plain = black_box(&mut *plain);
            if case == "fill" {
                plain.fill(7)
            } else {
                plain.copy_from_slice(pixels)
            }
            Ok(())
        }));
        let rates: Vec<_> = bench
            .race(&mut jobs)?
            .into_iter()
            .map(|seconds| PIXELS as f64 / seconds / 1e6)
            .collect();
        drop(jobs);
        for ((device, &[_, target]), host) in devices.iter().zip(&volumes).zip(&mut hosts) {
            if case != "read" {
                device.read(target, host)?;
            }
            let right = if case == "fill" {
                host.chunks(4).all(|pixel| pixel == [255, 0, 0, 255])
            } else {
                **host == *pixels
            };
            ensure!(right, "{} gave wrong pixels for {case}", device.name);
        }
        let row = table.row(case, rates[0]);
        let is_fill = case == "fill";
        row.peer("memset or memcpy", rates[devices.len()], Some(if is_fill { 0.9 } else { 1.0 }));
        for (device, &rate) in devices.iter().zip(&rates).skip(1) {
            row.peer(&device.name, rate, (!is_fill).then_some(1.5));
        }
    }
    Ok(table)
}

fn latency(bench: &Bench, devices: &[Device]) -> Result<Table> {
    let mut table = Table::new("One command on an idle queue", Unit::Time("µs"));
    for (case, blocking, target) in [
        ("blocking read of 4 bytes", CL_TRUE, Some(5.0)),
        ("read of 4 bytes, then clFinish", CL_FALSE, None),
    ] {
        if !bench.wants(case) {
            continue;
        }
        let mut jobs: Vec<Job<'_>> = Vec::new();
        for device in devices {
            let buffer = device.buffer(b"four")?;
            let cl = device.cl;
            let queue = device.queue;
            jobs.push(Box::new(move || {
                let mut bytes = [0u8; 4];
                let host = bytes.as_mut_ptr().cast();
                // SAFETY: the read fills exactly `bytes`, and is waited for.
                unsafe {
                    ErrorCode::check(cl.clEnqueueReadBuffer(
                        queue,
                        buffer,
                        blocking,
                        0,
                        4,
                        host,
                        0,
                        null(),
                        null_mut(),
                    ))?;
                    if blocking == CL_FALSE {
                        ErrorCode::check(cl.clFinish(queue))?;
                    }
                }
                ensure!(&bytes == b"four", "{} read wrong bytes", device.name);
                Ok(())
            }));
        }
        let seconds = bench.race(&mut jobs)?;
        let row = table.row(case, seconds[0] * 1e6);
        for (device, seconds) in devices.iter().zip(seconds).skip(1) {
            row.peer(&device.name, seconds * 1e6, target);
        }
    }
    Ok(table)
}

fn kernels(bench: &Bench, device: &Device, pixels: &[u8]) -> Result<Table> {
    let mut table =
        Table::new("Built-in kernels on a 256³ RGBA 8 image, all cores", Unit::Rate("Mpixel/s"));
    let source = device.volume(RGBA8, pixels)?;
    let view = Image::from_bytes(Layout::<D3>::new(RGBA8, SIZE)?, pixels)?;
    let mut race = |case: &str, kernel: cl_kernel, size: [usize; 3], direct: Job<'_>| {
        let launch = Box::new(|| {
            finished!(device, clEnqueueNDRangeKernel(kernel, 3, null(), size.as_ptr(), null()))
        });
        let seconds = bench.race(&mut [launch, direct])?;
        let rate = |seconds: f64| size.iter().product::<usize>() as f64 / seconds / 1e6;
        table.row(case, rate(seconds[0])).peer("clspec-image", rate(seconds[1]), Some(0.9));
        anyhow::Ok(())
    };

    for (case, format) in [
        ("convert_image to half", ImageFormat::RGBA_HALF_FLOAT),
        ("convert_image to float", ImageFormat::RGBA_FLOAT),
    ] {
        if bench.wants(case) {
            let layout = Layout::<D3>::new(format, SIZE)?;
            let [mut expected, mut found] = [(); 2].map(|()| Memory::new(layout.byte_len()));
            let target = device.volume(format, &found)?;
            let kernel = device.kernel(c"convert_image", &[source.cast(), target.cast()])?;
            race(
                case,
                kernel,
                SIZE,
                Box::new(|| Ok(Image::from_bytes(layout, &mut *expected)?.convert_from(&view)?)),
            )?;
            device.read(target, &mut found)?;
            ensure!(*found == *expected, "{case} differs from the direct call");
        }
    }

    let (case, count) = ("sample_image, linear", PIXELS / 4);
    if bench.wants(case) {
        let [mut coords, mut expected, mut found] = [(); 3].map(|()| Memory::new(16 * count));
        for (i, coord) in cast_slice_mut(&mut coords).iter_mut().enumerate() {
            *coord = super::sample::rotated(
                [i % SIDE, i / SIDE % SIDE, i / SIDE / SIDE, 0].map(|index| index as i32),
            );
        }
        // SAFETY: plain values.
        let sampler = create(|status| unsafe {
            device.cl.clCreateSampler(
                device.context,
                CL_FALSE,
                CL_ADDRESS_CLAMP_TO_EDGE,
                CL_FILTER_LINEAR,
                status,
            )
        })?;
        let colors = device.buffer(&found)?;
        let kernel = device.kernel(
            c"sample_image",
            &[source.cast(), sampler.cast(), device.buffer(&coords)?.cast(), colors.cast()],
        )?;
        let direct = || {
            Ok(view.sample::<[f32; 4]>(
                Sampler::LINEAR_CLAMP_TO_EDGE,
                cast_slice(&coords),
                cast_slice_mut(&mut expected),
            )?)
        };
        race(case, kernel, [count, 1, 1], Box::new(direct))?;
        finished!(
            device,
            clEnqueueReadBuffer(colors, CL_TRUE, 0, found.len(), found.as_mut_ptr().cast())
        )?;
        ensure!(*found == *expected, "{case} differs from the direct call");
    }
    Ok(table)
}

/// Both contenders are credited with the bytes that they read and the bytes that they write.
fn decoding(bench: &Bench, device: &Device, pixels: &[u8]) -> Result<Table> {
    let instructions = InstructionSet::best().name();
    let title = format!("convert_image to float, 256³, one core, {instructions}");
    let mut table = Table::new(title, Unit::Rate("GB/s"));
    for (case, format) in [
        ("decode RGBA 8", RGBA8),
        ("decode BGRA 8", ImageFormat::BGRA_UNORM_INT8),
        ("decode 565", ImageFormat::RGB_UNORM_SHORT_565),
    ] {
        if !bench.wants(case) {
            continue;
        }
        let layout = Layout::<D3>::new(format, SIZE)?;
        let pixels = &pixels[..layout.byte_len()];
        let [mut expected, mut found] = [(); 2].map(|()| Memory::new(16 * PIXELS));
        Image::from_bytes(layout, pixels)?
            .read_colors::<[f32; 4]>(cast_slice_mut(&mut expected))?;
        let (source, target) =
            (device.volume(format, pixels)?, device.volume(ImageFormat::RGBA_FLOAT, &found)?);
        let kernel = device.kernel(c"convert_image", &[source.cast(), target.cast()])?;
        let seconds = bench.race(&mut [
            Box::new(|| {
                finished!(device, clEnqueueNDRangeKernel(kernel, 3, null(), SIZE.as_ptr(), null()))
            }),
            Box::new(|| {
                black_box(&mut *found).copy_from_slice(&expected);
                Ok(())
            }),
        ])?;
        found.fill(0);
        device.read(target, &mut found)?;
        ensure!(*found == *expected, "{case} differs from the direct call");
        let rate = |bytes: usize, seconds: f64| bytes as f64 / seconds / 1e9;
        let row = table.row(case, rate(pixels.len() + found.len(), seconds[0]));
        row.peer("memcpy", rate(2 * found.len(), seconds[1]), Some(0.85));
    }
    Ok(table)
}
