//! A queue on one driver, with the kernels built for it.

#![allow(unsafe_code)]

use anyhow::{Context as _, Result, bail};
use clspec::api::DeviceType;
use clspec::prelude::*;
use clspec::{Platform, WorkSize};

use super::cases::{Case, Data, SOURCE};
use crate::harness::{Bench, Job};
use crate::peers::opencl::platform_name;

pub struct Contender {
    pub name: String,
    pub queue: Queue,
    pub program: Program,
}

impl Contender {
    pub fn new(name: impl Into<String>, queue: Queue) -> Result<Self> {
        let name = name.into();
        let program = Program::from_source(queue.context(), SOURCE, "").context(name.clone())?;
        Ok(Self { name, queue, program })
    }

    /// The embedded driver, and then each installed CPU driver for whose name `is_wanted` holds.
    pub fn all(is_wanted: impl Fn(&str) -> bool) -> Result<Vec<Self>> {
        let is_cpu =
            |device: &Device| device.device_type().is_ok_and(|it| it.contains(DeviceType::CPU));
        let mut contenders = Vec::new();
        for platform in std::iter::once(Platform::embedded()).chain(Platform::installed()) {
            let name = platform_name(platform.dispatch(), platform.as_raw());
            let device = platform.devices()?.into_iter().find(is_cpu);
            if let Some(device) = device.filter(|_| contenders.is_empty() || is_wanted(&name)) {
                contenders.push(Self::new(name, Queue::new(&device)?)?);
            }
        }
        Ok(contenders)
    }

    /// Runs the kernel once and checks it. The job runs it again.
    pub fn job(&self, case: &Case, data: &Data) -> Result<Job<'_>> {
        let Self { queue, program, .. } = self;
        let (context, kernel, n) = (queue.context(), program.kernel(case.kernel)?, case.n as i32);
        let buffer =
            |values: &[f32]| Buffer::<u8>::from_slice(context, bytemuck::cast_slice(values));
        let mut output = vec![0f32; case.len];
        let (a, b, out) = (buffer(&data.a)?, buffer(&data.b)?, buffer(&output)?);
        let mut image = None;
        if case.global[2] > 1 {
            let image = image.insert(Image3d::new(context, ImageFormat::R_FLOAT, case.global)?);
            queue.write(image, .., &data.a[..])?;
        }
        let size = WorkSize::new(case.global);
        let size = case.local.map_or(size, |local| size.local(local));
        // SAFETY: each case's buffers are as long as its kernel needs for its range.
        let launch = move |out: &Buffer<u8>| unsafe {
            match &image {
                Some(image) => queue.launch(&kernel, size, (image, &b, out, n)),
                None => queue.launch(&kernel, size, (&a, &b, out, n)),
            }
        };

        launch(&out)?;
        queue.read(&out, .., bytemuck::cast_slice_mut::<_, u8>(&mut output))?;
        if let Some((index, expected)) = case.first_error(data, &output) {
            bail!("result {index} is {:e} and not {expected:e}", output[index]);
        }
        Ok(Box::new(move || Ok(launch(&out)?)))
    }
}

/// The best seconds that each contender takes.
pub fn race(bench: &Bench, contenders: &[Contender], case: &Case) -> Result<Vec<f64>> {
    let data = case.data();
    let jobs = contenders.iter().map(|it| it.job(case, &data).context(it.name.clone()));
    bench.race(&mut jobs.collect::<Result<Vec<_>>>().context(case.title)?)
}
