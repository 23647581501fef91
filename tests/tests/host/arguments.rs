//! Arguments are checked however a program was made, and whatever its types are called.

use clspec::ErrorKind::{InvalidArgument, Unsupported};
use clspec::prelude::*;
use clspec::vector::{Float2, Half4};
use clspec::{Argument, ErrorCode, Nullable, Result};

use crate::any_driver::{contents, refused};

cases! {
    every_way_of_making_a_program_keeps_the_checks,
    a_typedef_is_checked_as_what_it_stands_for,
    a_typedef_of_a_sampler_takes_no_bytes,
    each_linked_part_has_its_own_typedefs,
    halves_are_not_floats,
    a_buffer_may_be_null,
}

const SCALE: &str = "
#ifdef WHOLE
typedef long real;
#else
typedef float real;
#endif
kernel void scale(global real* values, real factor, float more) { *values = *values * factor + more; }";

fn every_way_of_making_a_program_keeps_the_checks(queue: &Queue) -> Result<()> {
    let context = queue.context();
    let built = Program::from_source(context, SCALE, "")?;
    let part = Program::compile(context, ("scale.cl", SCALE), &[], "")?;
    let library = Program::link(context, &[&part], "-create-library")?;
    let raw_kernel = built.kernel("scale")?;
    // SAFETY: the handles are alive and otherwise unused, and the driver has just made the binaries.
    let (adopted, adopted_kernel, loaded) = unsafe {
        let loaded = Program::from_binaries(context, &built.binaries()?, "")?;
        (
            Program::from_raw(context, built.as_raw())?,
            Kernel::from_raw(context, raw_kernel.as_raw())?,
            loaded,
        )
    };
    for (how, kernel) in [
        ("source", built.kernel("scale")?),
        ("link", Program::link(context, &[&part], "")?.kernel("scale")?),
        ("library", Program::link(context, &[&library], "")?.kernel("scale")?),
        ("raw program", adopted.kernel("scale")?),
        ("raw kernel", adopted_kernel),
        ("binary", loaded.kernel("scale")?),
    ] {
        let values = Buffer::from_slice(context, &[2f32])?;
        // SAFETY: the kernel uses one value, and each launch with a wrong argument is refused.
        unsafe {
            queue.launch(&kernel, 1, (&values, 3f32, 1f32))?;
            let integer = queue.launch(&kernel, 1, (&values, 3f32, 1i32));
            refused(integer, InvalidArgument, &["`more`", "takes float, and was given i32"]);
            // A binary has no source in which to look a typedef up.
            if how != "binary" {
                let double = queue.launch(&kernel, 1, (&values, 3f64, 1f32));
                let error = refused(double, InvalidArgument, &["`factor`", "real is float"]);
                assert_eq!(error.code(), ErrorCode::INVALID_ARG_SIZE, "{how}");
            }
        }
        assert_eq!(contents(queue, &values)?, [7.0], "{how}");
    }
    Ok(())
}

fn a_typedef_is_checked_as_what_it_stands_for(queue: &Queue) -> Result<()> {
    let source = format!(
        "{SCALE}
        typedef struct {{ int count; char flag; }} Padded;
        typedef enum {{ OFF, ON }} Switch;
        typedef read_only image2d_t Picture;
        typedef float2 Point;
        kernel void take(Padded padded, Switch on, Picture picture, Point point, local real* tile) {{}}"
    );
    let (context, tile) = (queue.context(), Local::<i64>::new(1));
    let program = Program::from_source(context, &source, "-D WHOLE -Werror")?;
    let (scale, take) = (program.kernel("scale")?, program.kernel("take")?);
    let (whole, floats) = (Buffer::from_slice(context, &[2i64])?, Buffer::<f64>::new(context, 1)?);
    let picture = Image2d::new(context, ImageFormat::RGBA_FLOAT, [1, 1])?;
    let wrong_tile = Local::<f32>::new(2);
    let right: [&dyn Argument; 5] = [&[0u32; 2], &1i32, &picture, &[0f32; 2], &tile];
    // SAFETY: `scale` uses one value, `take` does nothing, and each wrong argument is refused.
    unsafe {
        queue.launch(&scale, 1, (&whole, 3i64, 0f32))?;
        refused(queue.launch(&scale, 1, (&whole, 3f64, 0f32)), InvalidArgument, &["real is long"]);
        refused(queue.launch(&scale, 1, (&floats, 3i64, 0f32)), InvalidArgument, &["`values`"]);
        queue.launch(&take, 1, &right[..])?;
        for (index, wrong, words) in [
            (0, &[0u8; 5] as &dyn Argument, "Padded of 8 bytes"),
            (0, &whole, "a buffer"),
            (1, &1u8, "`on`"),
            (2, &0xdead_u64, "`picture`"),
            (3, &[0i32; 2], "Point is float2"),
            (4, &wrong_tile, "`tile`"),
        ] {
            let mut arguments = right;
            arguments[index] = wrong;
            refused(queue.launch(&take, 1, &arguments[..]), InvalidArgument, &[words]);
        }
    }
    assert_eq!(contents(queue, &whole)?, [6]);
    Ok(())
}

fn a_typedef_of_a_sampler_takes_no_bytes(queue: &Queue) -> Result<()> {
    let source = "typedef sampler_t Filter; kernel void take(Filter filter) {}";
    let take = Program::from_source(queue.context(), source, "")?.kernel("take")?;
    let filter = DeviceSampler::new(queue.context(), Sampler::NEAREST_CLAMP)?;
    // SAFETY: the kernel does nothing, and the bytes are refused.
    let (bytes, sampler) =
        unsafe { (queue.launch(&take, 1, (0xdead_usize,)), queue.launch(&take, 1, (&filter,))) };
    refused(bytes, InvalidArgument, &["`filter`", "Filter is sampler_t"]);
    if queue.device().platform().version()?.contains("PoCL 3.") {
        refused(sampler, Unsupported, &["`filter`", "PoCL 3 crashes"]);
        return Ok(());
    }
    sampler
}

fn each_linked_part_has_its_own_typedefs(queue: &Queue) -> Result<()> {
    let compile = |text| Program::compile(queue.context(), ("part.cl", text), &[], "");
    let first =
        compile("typedef float T; void shared(void); kernel void first(T x) { shared(); }")?;
    let second = compile("typedef short T; void shared(void) {} kernel void second(T x) {}")?;
    let program = Program::link(queue.context(), &[&first, &second], "")?;
    let (first, second) = (program.kernel("first")?, program.kernel("second")?);
    // SAFETY: the kernels do nothing.
    unsafe {
        refused(queue.launch(&first, 1, (1i16,)), InvalidArgument, &["T is float"]);
        refused(queue.launch(&second, 1, (1f32,)), InvalidArgument, &["T is short"]);
        queue.launch(&first, 1, (1f32,))?;
        queue.launch(&second, 1, (1i16,))
    }
}

fn halves_are_not_floats(queue: &Queue) -> Result<()> {
    let (context, source) = (queue.context(), "kernel void take(float2 x, global float2* y) {}");
    let take = Program::from_source(context, source, "")?.kernel("take")?;
    let (floats, halves) = (Buffer::<Float2>::new(context, 1)?, Buffer::<Half4>::new(context, 1)?);
    let array = [clspec::image::f16::ZERO; 4];
    // SAFETY: the kernel does nothing.
    unsafe {
        refused(queue.launch(&take, 1, (Half4::default(), &floats)), InvalidArgument, &["`x`"]);
        refused(queue.launch(&take, 1, (array, &floats)), InvalidArgument, &["`x`"]);
        refused(queue.launch(&take, 1, (Float2::default(), &halves)), InvalidArgument, &["`y`"]);
        queue.launch(&take, 1, (Float2::default(), &floats))
    }
}

fn a_buffer_may_be_null(queue: &Queue) -> Result<()> {
    let source = "kernel void pick(global int* out, global const int* maybe, ulong other) {
        *out = maybe ? *maybe : -1;
    }";
    let context = queue.context();
    let pick = Program::from_source(context, source, "")?.kernel("pick")?;
    let (out, five) = (Buffer::<i32>::new(context, 1)?, Buffer::from_slice(context, &[5])?);
    for (maybe, expected) in [(Some(&five), 5), (None, -1), (Some(&five), 5)] {
        // SAFETY: the kernel tests the pointer before it reads one value.
        unsafe { queue.launch(&pick, 1, (&out, Nullable(maybe), 0u64)) }?;
        assert_eq!(contents(queue, &out)?, [expected]);
    }
    // SAFETY: it is refused.
    let misplaced = unsafe { queue.launch(&pick, 1, (&out, &five, Nullable::<i32>(None))) };
    refused(misplaced, InvalidArgument, &["`other`", "a null buffer"]);
    Ok(())
}
