//! Launches of the embedded driver's built-in kernels.

use clspec::ErrorKind::{Driver, InUse, InvalidArgument, NotFound};
use clspec::prelude::*;
use clspec::{Argument, Result};

use crate::any_driver::{contents, refused};

#[test]
fn built_in_kernels_take_images_samplers_and_buffers() -> Result<()> {
    let queue = Queue::new(&Device::embedded()?)?;
    let (context, program) = (
        queue.context(),
        Program::from_built_in(queue.context(), &["convert_image", "sample_image"])?,
    );
    let bytes = Image2d::from_slice(context, ImageFormat::R_UNORM_INT8, [3, 1], &[0u8, 255, 51])?;
    let mut floats = Image2d::new(context, ImageFormat::R_FLOAT, [3, 1])?;
    let (sampler, coords) = (
        DeviceSampler::new(context, Sampler::LINEAR_CLAMP)?,
        Buffer::from_slice(context, &[[1f32, 0.5, 0.0, 0.0]])?,
    );
    let colors = Buffer::<[f32; 4]>::new(context, 1)?;
    let listed: &[&dyn Argument] = &[&floats.clone(), &sampler, &coords, &colors];
    // SAFETY: the embedded driver checks its kernels' arguments.
    unsafe {
        queue.submit_launch(
            &program.kernel("convert_image")?,
            WorkSize::new([1, 1]).offset([1, 0]),
            (&bytes, &mut floats),
        )?;
        queue.launch(&program.kernel("sample_image")?, 1, listed)?;
    }
    assert_eq!(queue.start_read(&floats, .., [9f32; 3])?.wait()?, [0.0, 1.0, 0.0]);
    assert_eq!(contents(&queue, &colors)?, [[0.5, 0.0, 0.0, 1.0]]);
    refused(program.kernel("blur"), NotFound, &["`blur`", "convert_image, sample_image"]);
    Ok(())
}

#[test]
fn bad_launches_are_refused() -> Result<()> {
    let (queue, other) = (Queue::new(&Device::embedded()?)?, Queue::new(&Device::embedded()?)?);
    let kernel =
        Program::from_built_in(queue.context(), &["convert_image"])?.kernel("convert_image")?;
    let image = |queue: &Queue| Image2d::new(queue.context(), ImageFormat::R_FLOAT, [2, 2]);
    let (a, b, foreign) = (image(&queue)?, image(&queue)?, image(&other)?);
    // SAFETY: the embedded driver checks its kernels' arguments.
    unsafe {
        queue.launch(&kernel, [2, 2], (&a, &b))?;
        // The earlier launch's second argument must not stand in.
        refused(
            queue.launch(&kernel, [2, 2], (&a,)),
            InvalidArgument,
            &["takes 2, and was given 1"],
        );
        refused(queue.launch(&kernel, [2, 2], (&a, &b, 1u8)), InvalidArgument, &["was given 3"]);
        refused(
            queue.launch(&kernel, [2, 2], (&a, 1u8)),
            InvalidArgument,
            &["argument 1 `destination` of `convert_image`", "was given u8"],
        );
        refused(
            queue.launch(&kernel, [2, 2], (&a, &foreign)),
            InvalidArgument,
            &["argument 1", "CL_INVALID_CONTEXT"],
        );
        refused(other.launch(&kernel, [2, 2], (&a, &b)), InvalidArgument, &["(kernel)"]);
        for size in [
            WorkSize::new([usize::MAX, 2]),
            WorkSize::new([2, 2]).local([1]),
            WorkSize::new([2, 2]).local([1, 0]),
            WorkSize::new([2, 2]).offset([0, usize::MAX]),
        ] {
            refused(queue.launch(&kernel, size, (&a, &b)), InvalidArgument, &["(size)"]);
        }
        let _mapped = queue.map(&b, ..)?;
        queue.launch(&kernel, [2, 2], (&b, &a))?;
        refused(queue.launch(&kernel, [2, 2], (&a, &b)), InUse, &["argument 1", "mapped"]);
    }
    Ok(())
}

#[test]
fn refusals_say_what_to_do_and_say_it_once() -> Result<()> {
    let queue = Queue::new(&Device::embedded()?)?;
    let context = queue.context();
    #[cfg(not(feature = "compiler"))]
    refused(
        Program::from_source(context, "kernel void f() {}", ""),
        clspec::ErrorKind::Unsupported,
        &["`run_kernel`"],
    );
    refused(Buffer::<u8>::new(context, 0), InvalidArgument, &["are empty"]);
    let huge = refused(Buffer::<u8>::new(context, isize::MAX as usize), Driver, &["SIZE: "]);
    assert_eq!(huge.to_string().matches("clCreateBuffer").count(), 1, "{huge}");

    let mut image = Image2d::new(context, ImageFormat::R_FLOAT, [1, 1])?;
    let mismatch = ["CL_IMAGE_FORMAT_MISMATCH", "use float colours"];
    refused(queue.fill(&mut image, .., [0u32; 4]), InvalidArgument, &mismatch);
    refused(queue.write_colors(&mut image, .., &[[0u32; 4]]), InvalidArgument, &mismatch);
    Ok(())
}
