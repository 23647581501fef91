//! The built-in kernels, and programs that would need a compiler.

use bytemuck::{cast_slice, pod_collect_to_vec};

use crate::rig::*;

fn run(rig: &Rig, kernel: cl_kernel, offset: &[usize], size: &[usize]) -> cl_int {
    unsafe {
        CL.clEnqueueNDRangeKernel(
            rig.queue,
            kernel,
            size.len() as u32,
            offset.as_ptr(),
            size.as_ptr(),
            null(),
            0,
            null(),
            null_mut(),
        )
    }
}

/// Each size is cut into tiles along another axis.
#[test]
fn convert_image_converts_exactly_its_region() {
    let rig = Rig::new(0);
    let cases = [
        (CL_MEM_OBJECT_IMAGE1D_BUFFER, [300_000, 1, 1]),
        (CL_MEM_OBJECT_IMAGE1D_ARRAY, [700, 400, 1]),
        (CL_MEM_OBJECT_IMAGE2D_ARRAY, [600, 300, 3]),
        (CL_MEM_OBJECT_IMAGE3D, [30, 40, 250]),
    ];
    for (image_type, size) in cases {
        let bytes = noise(4, size.iter().product());
        let [source, target] =
            [(CL_UNORM_INT8, bytes.clone()), (CL_UNORM_INT16, vec![0; bytes.len() * 2])].map(
                |(channel_type, bytes)| {
                    let (mut shape, format) = (shape(image_type, size), format(CL_R, channel_type));
                    if image_type != CL_MEM_OBJECT_IMAGE1D_BUFFER {
                        return rig
                            .image(CL_MEM_COPY_HOST_PTR, format, shape, bytes.as_ptr())
                            .unwrap();
                    }
                    shape.buffer = rig.buffer(&bytes);
                    rig.image(0, format, shape, null()).unwrap()
                },
            );
        let offset = size.map(|side| usize::from(side > 1));
        let region: [usize; 3] = std::array::from_fn(|axis| size[axis] - offset[axis]);
        let convert = rig.kernel(c"convert_image", &[source, target]);
        assert_eq!(run(&rig, convert, &offset, &size), CL_INVALID_GLOBAL_WORK_SIZE);
        ok(run(&rig, convert, &offset, &region));
        // Onto itself, which must change nothing.
        ok(run(&rig, rig.kernel(c"convert_image", &[target, target]), &offset, &region));
        let inside = |at: usize| {
            at % size[0] >= offset[0]
                && at / size[0] % size[1] >= offset[1]
                && at / size[0] / size[1] >= offset[2]
        };
        let expected: Vec<_> = bytes
            .iter()
            .enumerate()
            .map(|(at, &byte)| if inside(at) { u16::from(byte) * 257 } else { 0 })
            .collect();
        assert!(rig.pixels(target, size) == cast_slice::<_, u8>(&expected), "{image_type:#x}");
    }
}

#[test]
fn convert_image_reads_the_region_by_the_type_of_each_image() {
    let (rig, bytes, size) = (Rig::new(0), noise(6, 15), [5, 3, 1]);
    let expected: Vec<_> = bytes.iter().map(|&byte| u16::from(byte) * 257).collect();
    let types = [
        CL_MEM_OBJECT_IMAGE1D_ARRAY,
        CL_MEM_OBJECT_IMAGE2D,
        CL_MEM_OBJECT_IMAGE2D_ARRAY,
        CL_MEM_OBJECT_IMAGE3D,
    ];
    for (from, to) in types.into_iter().flat_map(|from| types.map(|to| (from, to))) {
        let narrow = format(CL_R, CL_UNORM_INT8);
        let source = rig.image(CL_MEM_COPY_HOST_PTR, narrow, shape(from, size), bytes.as_ptr());
        let target = rig.image(0, format(CL_R, CL_UNORM_INT16), shape(to, size), null()).unwrap();
        ok(run(
            &rig,
            rig.kernel(c"convert_image", &[source.unwrap(), target]),
            &[0; 2],
            &size[..2],
        ));
        assert_eq!(
            rig.pixels(target, size),
            cast_slice::<_, u8>(&expected),
            "{from:#x} to {to:#x}"
        );
    }
}

#[test]
fn sample_image_reads_in_place_and_from_unaligned_memory() {
    let (rig, count) = (Rig::new(0), 70_000);
    let texels: Vec<i16> = (-32..32).collect();
    let volume = shape(CL_MEM_OBJECT_IMAGE3D, [4; 3]);
    let image = rig
        .image(CL_MEM_COPY_HOST_PTR, format(CL_R, CL_SIGNED_INT16), volume, texels.as_ptr().cast())
        .unwrap();
    let sampler = made(|code| unsafe {
        CL.clCreateSampler(rig.context, CL_FALSE, CL_ADDRESS_CLAMP_TO_EDGE, CL_FILTER_NEAREST, code)
    })
    .unwrap();
    let points: Vec<_> = (0..count)
        .map(|at| [at % 4, at / 4 % 4, at / 16 % 4, 0].map(|index| index as f32 + 0.5))
        .collect();
    let expected: Vec<_> = (0..count).map(|at| [i32::from(texels[at % 64]), 0, 0, 1]).collect();
    let mut shifted = [&[0], cast_slice::<_, u8>(&points)].concat();
    let unaligned =
        rig.try_buffer(CL_MEM_USE_HOST_PTR, count * 16, shifted[1..].as_mut_ptr()).unwrap();
    let aligned = rig.buffer(cast_slice(&points));
    for (coordinates, colors) in
        [(aligned, rig.buffer(&vec![0; count * 16])), (aligned, aligned), (unaligned, unaligned)]
    {
        let sample = rig.kernel(c"sample_image", &[image, sampler.cast(), coordinates, colors]);
        assert_eq!(run(&rig, sample, &[1], &[count]), CL_INVALID_GLOBAL_WORK_SIZE);
        ok(run(&rig, sample, &[0], &[count]));
        assert!(pod_collect_to_vec::<u8, [i32; 4]>(&rig.contents(colors)) == expected);
    }
}

#[test]
fn kernels_check_their_arguments_and_do_not_keep_them() {
    let rig = Rig::new(0);
    let image = |flags, channel_type| {
        rig.image(
            flags,
            format(CL_R, channel_type),
            shape(CL_MEM_OBJECT_IMAGE1D, [4, 1, 1]),
            null(),
        )
        .unwrap()
    };
    let source = image(CL_MEM_READ_ONLY, CL_FLOAT);
    let convert = rig.kernel(c"convert_image", &[source]);
    let set = |index, size, object: cl_mem| unsafe {
        CL.clSetKernelArg(convert, index, size, (&raw const object).cast())
    };
    let (handle, launch) = (size_of::<cl_mem>(), || run(&rig, convert, &[0], &[4]));
    assert_eq!(
        [
            launch(),
            set(2, handle, source),
            set(1, 1, source),
            set(1, handle, source),
            set(1, handle, rig.buffer(&[0]))
        ],
        [
            CL_INVALID_KERNEL_ARGS,
            CL_INVALID_ARG_INDEX,
            CL_INVALID_ARG_SIZE,
            CL_INVALID_ARG_VALUE,
            CL_INVALID_MEM_OBJECT
        ]
    );
    assert_eq!(
        [set(1, handle, image(0, CL_SIGNED_INT8)), launch()],
        [CL_SUCCESS, CL_INVALID_KERNEL_ARGS]
    );
    assert_eq!(
        [set(1, handle, image(0, CL_HALF_FLOAT)), launch(), run(&rig, convert, &[0], &[0])],
        [CL_SUCCESS; 3]
    );
    rig.finish();
    ok(unsafe { CL.clReleaseMemObject(source) });
    assert_eq!(launch(), CL_INVALID_KERNEL_ARGS);
}

#[test]
#[cfg(not(feature = "compiler"))]
fn a_source_program_fails_to_build_and_says_what_to_use() {
    let (rig, mut log) = (Rig::new(0), [0u8; 512]);
    unsafe {
        let program = made(|code| {
            CL.clCreateProgramWithSource(
                rig.context,
                1,
                &mut c"kernel void k() {}".as_ptr(),
                null(),
                code,
            )
        })
        .unwrap();
        assert_eq!(
            CL.clBuildProgram(program, 0, null(), null(), None, null_mut()),
            CL_COMPILER_NOT_AVAILABLE
        );
        ok(CL.clGetProgramBuildInfo(
            program,
            rig.device,
            CL_PROGRAM_BUILD_LOG,
            log.len(),
            log.as_mut_ptr().cast(),
            null_mut(),
        ));
        assert_eq!(
            made(|code| CL.clCreateKernel(program, c"k".as_ptr(), code)),
            Err(CL_INVALID_PROGRAM_EXECUTABLE)
        );
    }
    assert!(String::from_utf8_lossy(&log).contains("convert_image;sample_image"));
}

#[test]
fn built_in_kernels_describe_their_parameters_and_say_that_they_need_no_build() {
    let rig = Rig::new(0);
    let sample = rig.kernel(c"sample_image", &[]);
    let (global, plain) = (CL_KERNEL_ARG_ADDRESS_GLOBAL, CL_KERNEL_ARG_ACCESS_NONE);
    let expected = [
        ("image", "image_t", global, CL_KERNEL_ARG_ACCESS_READ_ONLY, 0),
        ("sampler", "sampler_t", CL_KERNEL_ARG_ADDRESS_PRIVATE, plain, 0),
        ("coordinates", "float4*", global, plain, CL_KERNEL_ARG_TYPE_CONST),
        ("colors", "void*", global, plain, 0),
    ];
    for (index, (name, type_name, address, access, qualifiers)) in (0..).zip(expected) {
        assert_eq!(
            parameter(sample, index),
            (name.into(), type_name.into(), address, access, qualifiers)
        );
    }
    assert_eq!(parameter(rig.kernel(c"convert_image", &[]), 1).3, CL_KERNEL_ARG_ACCESS_WRITE_ONLY);

    let program = info(CL.clGetKernelInfo, sample, CL_KERNEL_PROGRAM);
    let built = unsafe { CL.clBuildProgram(program, 0, null(), null(), None, null_mut()) };
    assert_eq!(built, CL_INVALID_OPERATION);
    assert!(rig.build_log(program).contains("needs no build"));
    assert!(
        made(|code| unsafe { CL.clCreateKernel(program, c"convert_image".as_ptr(), code) }).is_ok()
    );
}
