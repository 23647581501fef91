//! Arguments of kernels that are built from source.

use std::mem::offset_of;

use clspec::ErrorKind::{Driver, InUse, InvalidArgument};
use clspec::bytemuck::Zeroable;
use clspec::prelude::*;
use clspec::vector::{Float3, Int4};
use clspec::{ErrorCode, Partition, Pod, Result};

use crate::any_driver::{contents, refused};

cases! {
    a_struct_has_the_kernels_layout,
    vectors_and_local_memory_are_arguments,
    a_kernel_may_have_no_parameters,
    arguments_of_the_wrong_type_are_named,
    a_mapped_buffer_may_only_be_read,
    threads_share_a_kernel,
    arguments_can_go_before_the_launch_runs,
    a_sub_device_runs_a_kernel,
    a_format_that_the_device_lacks_is_named,
    a_local_array_that_is_too_large_is_refused_with_both_sizes,
    an_empty_launch_only_waits,
    a_required_group_size_is_used,
    sizes_may_be_u32_or_untyped,
}

const SOURCE: &str = "
typedef struct { float3 position; float3 velocity; float mass; } Body;

kernel void measure(Body body, global float* out) {
    float results[] = {
        sizeof(Body), __alignof__(Body), (char*)&body.velocity - (char*)&body, (char*)&body.mass - (char*)&body,
        body.position.z, body.velocity.z, body.mass,
    };
    for (int i = 0; i < 7; i++) out[i] = results[i];
}

kernel void reverse(global const int* in, global int* out, local int* tile, int4 add, float scale) {
    size_t at = get_local_id(0);
    tile[at] = in[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = tile[get_local_size(0) - 1 - at] * scale + add.w;
}

kernel void sample(read_only image2d_t image, sampler_t sampler, global float4* out) {
    *out = read_imagef(image, sampler, (float2)(1.0f, 0.5f));
}

kernel void first(global float3* points) { *points = 1; }

kernel void store(global uint* out, uint value) { *out = value; }
";

fn kernel(queue: &Queue, name: &str) -> Result<Kernel> {
    Program::from_source(queue.context(), SOURCE, "")?.kernel(name)
}

/// <https://github.com/cogciprocate/ocl/issues/210>
fn a_struct_has_the_kernels_layout(queue: &Queue) -> Result<()> {
    #[derive(Clone, Copy, Pod, Zeroable)]
    #[repr(C)]
    struct Body {
        position: Float3,
        velocity: Float3,
        mass: f32,
        padding: [f32; 3],
    }

    assert_eq!(
        [size_of::<Body>(), align_of::<Body>(), offset_of!(Body, velocity), offset_of!(Body, mass)],
        [48, 16, 16, 32]
    );
    let body = Body {
        position: [1.0, 2.0, 3.0].into(),
        velocity: [4.0, 5.0, 6.0].into(),
        mass: 7.0,
        padding: [0.0; 3],
    };
    let mut out = Buffer::<f32>::new(queue.context(), 7)?;
    // SAFETY: the kernel writes seven values.
    unsafe { queue.launch(&kernel(queue, "measure")?, 1, (body, &mut out)) }?;
    assert_eq!(contents(queue, &out)?, [48.0, 16.0, 16.0, 32.0, 3.0, 6.0, 7.0]);
    Ok(())
}

fn vectors_and_local_memory_are_arguments(queue: &Queue) -> Result<()> {
    let (context, reverse) = (queue.context(), kernel(queue, "reverse")?);
    let (input, mut out) =
        (Buffer::from_slice(context, &[1, 2, 3, 4])?, Buffer::<i32>::new(context, 4)?);
    let image = Image2d::from_slice(context, ImageFormat::R_FLOAT, [2, 1], &[2f32, 4.0])?;
    let (sampler, mut color) = (
        DeviceSampler::new(context, Sampler::LINEAR_CLAMP_TO_EDGE)?,
        Buffer::<f32>::new(context, 4)?,
    );
    let (size, tile) = (WorkSize::new(4).local(2), Local::<i32>::new(2));
    // SAFETY: each work-item has an element of each buffer and of the tile.
    unsafe {
        queue.launch(&reverse, size, (&input, &mut out, tile, Int4::new([0, 0, 0, 5]), 10f32))?;
        assert_eq!(contents(queue, &out)?, [25, 15, 45, 35]);
        queue.submit_launch(&reverse, size, (&input, &mut out, tile, [0, 0, 0, 6], 1f32))?;
        assert_eq!(contents(queue, &out)?, [8, 7, 10, 9]);
        // NVIDIA's driver runs groups that are larger than the limit that it gives for a kernel.
        let huge = queue.device().max_work_group_size()? * 2;
        assert!((1..huge).contains(&reverse.work_group(queue.device())?.size()?));
        refused(
            queue.launch(
                &reverse,
                WorkSize::new([huge]).local([huge]),
                (&input, &mut out, tile, [0; 4], 1f32),
            ),
            Driver,
            &["(size)"],
        );
        let too_much = Local::<i32>::new(queue.device().local_mem_size()? as usize);
        let launched = queue.launch(&reverse, size, (&input, &mut out, too_much, [0; 4], 1f32));
        refused(launched, InvalidArgument, &["local memory"]);
        queue.launch(&kernel(queue, "sample")?, 1, (&image, &sampler, &mut color))?;
    }
    assert_eq!(contents(queue, &color)?, [3.0, 0.0, 0.0, 1.0]);
    assert_eq!(reverse.parameter(4)?.name()?, "scale");
    assert!(format!("{reverse:?}").contains("int4 add, float scale"));
    Ok(())
}

/// NVIDIA's driver cannot describe such a kernel.
fn a_kernel_may_have_no_parameters(queue: &Queue) -> Result<()> {
    let source = "kernel void idle(void) {} kernel void set(global int* out) { *out = 7; }";
    let program = Program::from_source(queue.context(), source, "")?;
    let mut out = Buffer::<i32>::new(queue.context(), 1)?;
    // SAFETY: the one work-item writes the one element.
    unsafe {
        queue.launch(&program.kernel("idle")?, 1, ())?;
        queue.launch(&program.kernel("set")?, 1, (&mut out,))?;
    }
    assert_eq!(contents(queue, &out)?, [7]);
    Ok(())
}

/// <https://github.com/cogciprocate/ocl/issues/127>
fn arguments_of_the_wrong_type_are_named(queue: &Queue) -> Result<()> {
    let (context, reverse, sample) =
        (queue.context(), kernel(queue, "reverse")?, kernel(queue, "sample")?);
    let (ints, floats, bytes) = (
        Buffer::<i32>::new(context, 1)?,
        Buffer::<f32>::new(context, 4)?,
        Buffer::<u8>::new(context, 4)?,
    );
    let (volume, sampler) = (
        Image3d::new(context, ImageFormat::RGBA_FLOAT, [2; 3])?,
        DeviceSampler::new(context, Sampler::NEAREST_CLAMP)?,
    );
    let (tile, add) = (Local::<i32>::new(1), [0i32; 4]);
    let first = kernel(queue, "first")?;
    // SAFETY: each launch that is not refused has one work-item, and an element for it everywhere.
    unsafe {
        queue.launch(&first, 1, (&Buffer::<Float3>::new(context, 1)?,))?;
        queue.launch(&reverse, 1, (&bytes, &ints, tile, add, 1.5f32))?;
        let double = queue.launch(&reverse, 1, (&ints, &ints, tile, add, 1.5));
        let error =
            refused(double, InvalidArgument, &["takes float, and was given f64 of 8 bytes"]);
        assert_eq!(
            (error.code(), error.argument()),
            (ErrorCode::INVALID_ARG_SIZE, Some("argument 4 `scale` of `reverse`"))
        );
        for (launched, argument) in [
            (queue.launch(&reverse, 1, (&ints, &ints, tile, add, 1)), "`scale`"),
            (queue.launch(&reverse, 1, (&ints, &ints, tile, [0f32; 4], 1f32)), "`add`"),
            (queue.launch(&reverse, 1, (&ints, &ints, tile, [0i32; 3], 1f32)), "`add`"),
            (queue.launch(&reverse, 1, (&floats, &ints, tile, add, 1f32)), "`in`"),
            (queue.launch(&reverse, 1, (&ints, 0xdead_u64, tile, add, 1f32)), "`out`"),
            (queue.launch(&reverse, 1, (&ints, &volume, tile, add, 1f32)), "`out`"),
            (queue.launch(&reverse, 1, (&ints, &ints, &ints, add, 1f32)), "is a `Local`"),
            (queue.launch(&reverse, 1, (&ints, &ints)), "int4 add, float scale"),
            (queue.launch(&reverse, 1, (&ints, &ints, Local::<f32>::new(1), add, 1f32)), "`tile`"),
            (
                queue.launch(&reverse, 1, (&ints, &ints, Local::<i32>::new(usize::MAX), add, 1f32)),
                "`tile`",
            ),
            (queue.launch(&first, 1, (&Buffer::<[f32; 3]>::new(context, 2)?,)), "`points`"),
            (
                queue.launch(&first, 1, (&Buffer::<clspec::image::f16>::new(context, 8)?,)),
                "`points`",
            ),
            (queue.launch(&sample, 1, (&volume, &sampler, &floats)), "`image`"),
            (queue.launch(&sample, 1, (&floats, &sampler, &floats)), "`image`"),
        ] {
            refused(launched, InvalidArgument, &[argument]);
        }
    }
    Ok(())
}

fn a_mapped_buffer_may_only_be_read(queue: &Queue) -> Result<()> {
    let (reverse, a, b) = (
        kernel(queue, "reverse")?,
        Buffer::from_slice(queue.context(), &[3])?,
        Buffer::from_slice(queue.context(), &[0])?,
    );
    let (mapped, tile) = (queue.map(&a, ..)?, Local::<i32>::new(1));
    // SAFETY: there is one work-item, and an element for it everywhere.
    unsafe {
        queue.launch(&reverse, 1, (&a, &b, tile, [0; 4], 2f32))?;
        refused(
            queue.launch(&reverse, 1, (&b, &a, tile, [0; 4], 2f32)),
            InUse,
            &["`out`", "mapped"],
        );
    }
    assert_eq!((mapped[0], contents(queue, &b)?[0]), (3, 6));
    Ok(())
}

fn threads_share_a_kernel(queue: &Queue) -> Result<()> {
    let store = &kernel(queue, "store")?;
    let run = |first: u32| -> Result<()> {
        let mut out = Buffer::<u32>::new(queue.context(), 1)?;
        for value in first..first + 100 {
            // SAFETY: the kernel writes one value.
            unsafe { queue.submit_launch(store, 1, (&mut out, value)) }?;
            assert_eq!(contents(queue, &out)?, [value]);
        }
        Ok(())
    };
    std::thread::scope(|scope| {
        [0, 1000, 2000]
            .map(|first| scope.spawn(move || run(first)))
            .into_iter()
            .try_for_each(|thread| thread.join().unwrap())
    })
}

fn arguments_can_go_before_the_launch_runs(queue: &Queue) -> Result<()> {
    let (context, gate) = (queue.context(), UserEvent::new(queue.context())?);
    let mut color = Buffer::<f32>::new(context, 4)?;
    let image = Image2d::from_slice(context, ImageFormat::R_FLOAT, [2, 1], &[2f32, 4.0])?;
    let (sample, sampler) =
        (kernel(queue, "sample")?, DeviceSampler::new(context, Sampler::LINEAR_CLAMP_TO_EDGE)?);
    // SAFETY: the kernel writes one colour, and the sampler is alive.
    let watched = unsafe {
        queue.after([&gate]).submit_launch(&sample, 1, (&image, &sampler, &mut color))?;
        DeviceSampler::from_raw(context, sampler.as_raw())?
    };
    drop((image, sample, sampler));
    assert!(watched.reference_count()? > 1, "nothing holds the sampler for the launch");
    drop(watched);
    gate.complete()?;
    assert_eq!(contents(queue, &color)?, [3.0, 0.0, 0.0, 1.0]);
    Ok(())
}

fn a_sub_device_runs_a_kernel(queue: &Queue) -> Result<()> {
    let (device, split) = (queue.device(), queue.device().partition(Partition::Equally(1)));
    if device.partition_max_sub_devices()? < 2 {
        refused(split, Driver, &["clCreateSubDevices"]);
        return Ok(());
    }
    let parts = split?;
    assert_eq!(parts.len(), device.max_compute_units()? as usize);
    assert_eq!((parts[0].max_compute_units()?, parts[0].parent_device()?), (1, device.as_raw()));
    assert_eq!(device.partition(Partition::ByCounts(&[1]))?.len(), 1);
    refused(
        Queue::with_properties(queue.context(), &parts[0], CommandQueueProperties::empty()),
        InvalidArgument,
        &["(device)"],
    );
    let queue = Queue::new(&parts[1])?;
    let mut out = Buffer::<u32>::new(queue.context(), 1)?;
    // SAFETY: the kernel writes one value.
    unsafe { queue.launch(&kernel(&queue, "store")?, 1, (&mut out, 9u32)) }?;
    assert_eq!(contents(&queue, &out)?, [9]);
    // SAFETY: the sub-device is alive.
    let watched = unsafe { Device::from_raw(device.platform(), parts[1].as_raw()) }?;
    drop((parts, queue, out));
    assert!(
        watched.reference_count()? > 1,
        "nothing holds the sub-device for the driver's threads"
    );
    Ok(())
}

fn a_format_that_the_device_lacks_is_named(queue: &Queue) -> Result<()> {
    let listed =
        queue.context().image_formats(clspec::MemObjectType::IMAGE2D, MemFlags::READ_WRITE)?;
    let lacked = clspec::image::formats().find(|format| !listed.contains(format)).unwrap();
    let words = ["CL_IMAGE_FORMAT_NOT_SUPPORTED", &lacked.to_string()];
    refused(Image2d::new(queue.context(), lacked, [2, 2]), Driver, &words);
    Ok(())
}

fn a_local_array_that_is_too_large_is_refused_with_both_sizes(queue: &Queue) -> Result<()> {
    let source = "kernel void hoard(global uint* out, local uchar* more) {
        volatile local uchar own[BYTES];
        own[*out] = more[0] = 3;
        *out = own[*out];
    }";
    let most = queue.device().local_mem_size()? as usize;
    let mut out = Buffer::<u32>::new(queue.context(), 1)?;
    for (own, more) in [(most * 2, 128), (most / 2, most / 2 + 128), (most / 2, 128)] {
        let built = Program::from_source(queue.context(), source, &format!("-D BYTES={own}"));
        // Some compilers refuse the array themselves.
        if own > most && built.as_ref().is_err_and(|error| error.build_log().is_some()) {
            continue;
        }
        let arguments = (&mut out, Local::<u8>::new(more));
        // SAFETY: `out` holds 0 until the one launch that runs, and the local memory has a byte.
        let launched = unsafe { queue.launch(&built?.kernel("hoard")?, 1, arguments) };
        if own + more <= most {
            launched?;
        } else {
            let error = refused(launched, InvalidArgument, &[&format!("the device has {most}")]);
            // A driver may add a few bytes of its own.
            let names_size = |size| error.to_string().contains(&format!("needs {size} bytes"));
            assert!((own + more..own + more + 64).any(names_size), "{error}");
        }
    }
    assert_eq!(contents(queue, &out)?, [3]);
    Ok(())
}

fn an_empty_launch_only_waits(queue: &Queue) -> Result<()> {
    let (store, gate) = (kernel(queue, "store")?, UserEvent::new(queue.context())?);
    let mut out = Buffer::<u32>::new(queue.context(), 1)?;
    // SAFETY: no work-item runs.
    let waiting = unsafe {
        queue.launch(&store, 0, (&mut out, 5u32))?;
        queue.submit_launch(&store, [usize::MAX, 2, 0], (&mut out, 5u32))?;
        refused(queue.launch(&store, 0, (&mut out, 5f32)), InvalidArgument, &["`value`"]);
        queue.after([&gate]).start_launch(&store, [4, 0], (&mut out, 5u32))?
    };
    assert!(!waiting.is_complete()?);
    gate.complete()?;
    waiting.wait()?;
    assert_eq!(contents(queue, &out)?, [0]);
    Ok(())
}

const SHAPES: &str = "
void report(global uint4* out) {
    if (get_global_id(0) == get_global_offset(0) && get_global_id(1) == get_global_offset(1))
        *out = (uint4)(get_global_size(0), get_global_size(1), get_local_size(0), get_local_size(1));
}
kernel void unbound(global uint4* out) { report(out); }
kernel __attribute__((reqd_work_group_size(4, 2, 1))) void bound(global uint4* out) { report(out); }";

/// The global and the local size that a kernel of [`SHAPES`] sees.
fn shape(queue: &Queue, kernel: &Kernel, size: impl Into<WorkSize>) -> Result<[u32; 4]> {
    let mut out = Buffer::<[u32; 4]>::new(queue.context(), 1)?;
    // SAFETY: one work-item writes one vector.
    unsafe { queue.launch(kernel, size, (&mut out,)) }?;
    Ok(contents(queue, &out)?[0])
}

fn a_required_group_size_is_used(queue: &Queue) -> Result<()> {
    let bound = Program::from_source(queue.context(), SHAPES, "")?.kernel("bound")?;
    assert_eq!(shape(queue, &bound, [8, 6])?, [8, 6, 4, 2]);
    refused(shape(queue, &bound, WorkSize::new([8, 6]).local([2, 2])), Driver, &["(size)"]);
    Ok(())
}

fn sizes_may_be_u32_or_untyped(queue: &Queue) -> Result<()> {
    let unbound = Program::from_source(queue.context(), SHAPES, "")?.kernel("unbound")?;
    let (width, height) = (6u32, 4u32);
    assert_eq!(shape(queue, &unbound, &[width, height])?[..2], [6, 4]);
    let size = WorkSize::new(&[width, height]).local(&[width / 2, 1]).offset(&[height, 0]);
    assert_eq!(shape(queue, &unbound, size)?, [6, 4, 3, 1]);
    assert_eq!(size, WorkSize::new([width as _, 4u8.into()]).local([3, 1]).offset([4, 0]));
    Ok(())
}
