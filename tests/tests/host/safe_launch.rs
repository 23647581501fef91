//! The launch that needs no `unsafe`.
#![forbid(unsafe_code)]

use anyhow::{Result, ensure};
use clspec::ErrorKind;
use clspec::prelude::*;
use clspec_tests::tests;

use crate::any_driver::contents;

pub fn tests() -> Vec<libtest_mimic::Trial> {
    tests![
        a_kernel_stays_inside_its_buffer,
        memory_that_is_mapped_is_refused_unless_it_is_constant,
        a_number_is_never_taken_for_a_handle,
        an_installed_device_runs_nothing,
    ]
}

const SOURCE: &str = "
kernel void wild(global int* values) {
    long i = get_global_id(0);
    values[i - 4] = values[i + (1L << 33)] + 7;
}
kernel void cheat(global const int* values) { *(global int*)values = 1; }
kernel void look(constant int* values, global int* out) { *out = *values; }
typedef sampler_t Disguised;
kernel void handles(global int* buffer, Disguised sampler) {}";

fn set_up(device: &Device) -> Result<(Queue, Program, Buffer<i32>)> {
    let queue = Queue::new(device)?;
    let program = Program::from_source(queue.context(), SOURCE, "")?;
    let buffer = Buffer::from_slice(queue.context(), &[5; 96])?;
    Ok((queue, program, buffer))
}

fn a_kernel_stays_inside_its_buffer() -> Result<()> {
    let (queue, program, whole) = set_up(&Device::embedded()?)?;
    let mut middle = whole.sub_buffer(32..64)?;
    queue.submit_launch_embedded(&program.kernel("wild")?, 1000, (&mut middle,))?;
    ensure!(contents(&queue, &whole)? == [[5; 32], [7; 32], [5; 32]].concat());
    Ok(())
}

fn memory_that_is_mapped_is_refused_unless_it_is_constant() -> Result<()> {
    let (queue, program, buffer) = set_up(&Device::embedded()?)?;
    let mapped = queue.map(&buffer, ..)?;
    let refused = queue.launch_embedded(&program.kernel("cheat")?, 1, (&buffer,));
    ensure!(refused.is_err_and(|error| error.kind() == ErrorKind::InUse) && mapped[0] == 5);

    let mut out = Buffer::<i32>::new(queue.context(), 1)?;
    queue.start_launch_embedded(&program.kernel("look")?, 1, (&buffer, &mut out))?.wait()?;
    ensure!(contents(&queue, &out)? == [5]);
    Ok(())
}

fn a_number_is_never_taken_for_a_handle() -> Result<()> {
    let (queue, program, buffer) = set_up(&Device::embedded()?)?;
    let kernel = program.kernel("handles")?;
    let sampler = DeviceSampler::new(queue.context(), Sampler::LINEAR_CLAMP)?;
    ensure!(queue.launch_embedded(&kernel, 1, (8usize, &sampler)).is_err());
    ensure!(queue.launch_embedded(&kernel, 1, (&buffer, 8usize)).is_err());
    Ok(queue.launch_embedded(&kernel, 1, (&buffer, &sampler))?)
}

fn an_installed_device_runs_nothing() -> Result<()> {
    let queue = Queue::new(&crate::installed()?)?;
    let source = "kernel void set(global int* value) { *value = 1; }";
    let kernel = Program::from_source(queue.context(), source, "")?.kernel("set")?;
    let mut buffer = Buffer::<i32>::new(queue.context(), 1)?;
    let refused = queue.launch_embedded(&kernel, 1, (&mut buffer,));
    ensure!(refused.is_err_and(|error| error.kind() == ErrorKind::Unsupported));
    ensure!(contents(&queue, &buffer)? == [0]);
    Ok(())
}
