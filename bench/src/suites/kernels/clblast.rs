//! CLBlast's matrix product, as an example of kernels that were written by others and are built by a library.

#![allow(unsafe_code)]

use anyhow::{Result, ensure};
use clspec::prelude::*;
use clspec::sys::{cl_command_queue, cl_event, cl_mem};
use libloading::Library;

use super::cases::{self, FULL};
use super::contender::Contender;
use crate::harness::{Bench, Job};

pub const TITLE: &str = "CLBlast SGEMM, 512²";

const ROW_MAJOR: i32 = 101;
const NOT_TRANSPOSED: i32 = 111;

/// The layout, two transpositions, three sizes, alpha, A, B, beta, C, the queue and an event. A matrix is a buffer, an
/// offset and a pitch.
#[rustfmt::skip]
type Sgemm = unsafe extern "C" fn(
    i32, i32, i32, usize, usize, usize,
    f32, cl_mem, usize, usize, cl_mem, usize, usize,
    f32, cl_mem, usize, usize,
    *mut cl_command_queue, *mut cl_event,
) -> i32;

/// The best seconds that each contender takes, or `None` if CLBlast is not installed.
pub fn race(bench: &Bench, contenders: &[Contender]) -> Result<Option<Vec<f64>>> {
    // SAFETY: CLBlast does nothing harmful when it is loaded.
    let library = match unsafe { Library::new("libclblast.so.1") } {
        // It keeps programs until the process ends, so it is never unloaded.
        Ok(library) => Box::leak(Box::new(library)),
        Err(error) => {
            eprintln!("left out CLBlast: {error}");
            return Ok(None);
        }
    };
    // SAFETY: that is the function's type in `clblast_c.h`.
    let sgemm: Sgemm = *unsafe { library.get(b"CLBlastSgemm") }?;
    let jobs = contenders.iter().map(|contender| job(sgemm, contender));
    bench.race(&mut jobs.collect::<Result<Vec<_>>>()?).map(Some)
}

fn job(sgemm: Sgemm, Contender { name, queue, .. }: &Contender) -> Result<Job<'_>> {
    let case = cases::named("product", FULL);
    let (data, n, mut output) = (case.data(), case.n, vec![0f32; case.len]);
    let buffer = |values: &[f32]| Buffer::from_slice(queue.context(), values);
    let (a, b, out) = (buffer(&data.a)?, buffer(&data.b)?, buffer(&output)?);
    let multiply = move |out: &Buffer<f32>| {
        let (a, b, out, mut raw) = (a.as_raw(), b.as_raw(), out.as_raw(), queue.as_raw());
        let (plain, no_event) = (NOT_TRANSPOSED, std::ptr::null_mut());
        // SAFETY: each buffer is this queue's and holds n by n floats, and the product is waited for.
        let status = unsafe {
            sgemm(
                ROW_MAJOR, plain, plain, n, n, n, 1.0, a, 0, n, b, 0, n, 0.0, out, 0, n, &mut raw,
                no_event,
            )
        };
        queue.finish()?;
        ensure!(status == 0, "CLBlast gave {status} on {name}");
        Ok(())
    };
    multiply(&out)?;
    queue.read(&out, .., &mut output[..])?;
    ensure!(case.first_error(&data, &output).is_none(), "CLBlast's product is wrong on {name}");
    Ok(Box::new(move || multiply(&out)))
}
