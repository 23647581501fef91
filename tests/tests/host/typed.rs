//! The functions and structs of `include_kernels!`, held to what a driver's own compiler makes of the source.

use clspec::Result;
use clspec::image::f16;
use clspec::prelude::*;

use crate::any_driver::contents;

clspec::include_kernels!(
    "kernels/typed.cl",
    defines = ["FLAG", "SUM(a, b)=(a + b)"],
    include = ["kernels/include"],
    options = "-Werror",
);

cases! {
    twins_have_the_sizes_of_their_structs,
    each_member_is_where_the_kernel_has_it,
    images_samplers_and_vectors_are_arguments,
    any_name_and_any_number_of_parameters_will_do,
}

pub fn tests_on_embedded() -> Vec<libtest_mimic::Trial> {
    clspec_tests::tests![the_embedded_driver_needs_no_file_either]
}

fn the_embedded_driver_needs_no_file_either() -> anyhow::Result<()> {
    let queue = Queue::new(&Device::embedded()?)?;
    twins_have_the_sizes_of_their_structs(&queue)?;
    each_member_is_where_the_kernel_has_it(&queue)?;
    images_samplers_and_vectors_are_arguments(&queue)?;
    Ok(any_name_and_any_number_of_parameters_will_do(&queue)?)
}

fn twins_have_the_sizes_of_their_structs(queue: &Queue) -> Result<()> {
    let (kernels, mut sizes) = (Kernels::new(queue.context())?, Buffer::new(queue.context(), 5)?);
    // SAFETY: the kernel writes five values.
    unsafe { kernels.measure(&mut sizes).launch(queue, 1) }?;
    let (packed, scene) = (size_of::<wire>(), size_of::<Scene>());
    let twins = [size_of::<Particle>(), packed, size_of::<Word>(), scene, align_of::<Scene>()];
    assert_eq!(contents(queue, &sizes)?, twins.map(|size| size as u32));
    assert_eq!(twins, [48, 13, 4, 128, 32]);
    Ok(())
}

fn each_member_is_where_the_kernel_has_it(queue: &Queue) -> Result<()> {
    let (context, kernels) = (queue.context(), Kernels::new(queue.context())?);
    let position = [1.0, 2.0, 3.0].into();
    let particle = Particle { tag: -4, position, steps: [5, 6, 7], ..Default::default() };
    let second = wire { kind: 8, length: 10, at: [0.0, 9.0] };
    let wires = Buffer::from_slice(context, &[wire::default(), second])?;
    let (mut scenes, mut word) = (Buffer::new(context, 1)?, Word::default());
    word.set_value(1.5);
    // SAFETY: the kernel uses one scene and two wires.
    unsafe { kernels.edit(&mut scenes, particle, &wires, word).start_launch(queue, 1) }?.wait()?;

    let scene = contents(queue, &scenes)?[0];
    let (position, padding_1) = ([1.0, 9.0, 3.0].into(), [0xFF; 15]);
    assert_eq!(scene.first, Particle { position, steps: [5, 6, 17], padding_1, ..particle });
    assert_ne!(scene.first, particle);
    assert_eq!((scene.unnamed.id, scene.word.value()), (-8, 3.0));
    assert_eq!((scene.r#type, scene.self_, scene.history[36]), (1, 5, 1));
    assert_eq!(format!("{second:?}"), "wire { kind: 8, length: 10, at: [0.0, 9.0] }");
    Ok(())
}

fn images_samplers_and_vectors_are_arguments(queue: &Queue) -> Result<()> {
    let (context, kernels) = (queue.context(), Kernels::new(queue.context())?);
    let source = Image2d::from_slice(context, ImageFormat::R_FLOAT, [2, 1], &[2f32, 4.0])?;
    let mut target = Image2d::new(context, ImageFormat::R_FLOAT, [1, 1])?;
    let sampler = DeviceSampler::new(context, Sampler::LINEAR_CLAMP_TO_EDGE)?;
    let call = kernels.copy_pixel(&source, &sampler, &mut target, [10.0; 4].into());
    // SAFETY: the kernel writes the one pixel.
    unsafe { call.submit_launch(queue, 1) }?;
    drop(call);
    assert_eq!(queue.start_read(&target, .., [0f32])?.wait()?, [30.0]);
    Ok(())
}

fn any_name_and_any_number_of_parameters_will_do(queue: &Queue) -> Result<()> {
    let (context, kernels) = (queue.context(), Kernels::new(queue.context())?);
    let (bytes, mut halves) = (Buffer::from_slice(context, &[[7u8; 3]])?, Buffer::new(context, 1)?);
    let mut sum = Buffer::new(context, 1)?;
    // SAFETY: each kernel uses the first element of its memory.
    unsafe {
        kernels.new_(&bytes, Local::new(1), &mut halves).launch(queue, 1)?;
        kernels
            .many(
                &mut sum, 1, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 5,
            )
            .launch(queue, 1)?;
    }
    assert_eq!(contents(queue, &halves)?, [f16::from_f32(7.0)]);
    assert_eq!(contents(queue, &sum)?, [54321]);
    Ok(())
}
