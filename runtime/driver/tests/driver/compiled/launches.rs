//! Arguments, ranges and run-time reports.

use super::*;

#[test]
fn arguments_of_every_kind_arrive_as_they_were_when_enqueued() {
    #[repr(C)]
    struct Pair(i8, i64);
    let rig = Rig::new(0);
    let source = "typedef struct { char small; long large; } Pair;
        kernel void k(global int* out, Pair pair, int3 three, local int* scratch, global int* nothing) {
            int id = get_local_id(0);
            scratch[id] = pair.small + (pair.large >> 32) + three.z * id;
            barrier(CLK_LOCAL_MEM_FENCE);
            out[id] = scratch[1 - id] + (nothing == 0);
        }";
    let kernel = rig.compiled(source, c"");
    let output = rig.output(kernel, 2);
    assert_eq!(
        [
            set(kernel, 1, &0_i64),
            set(kernel, 2, &[0; 3]),
            set_local(kernel, 2, 16),
            set(kernel, 3, &8),
            set_local(kernel, 3, 0)
        ],
        [
            CL_INVALID_ARG_SIZE,
            CL_INVALID_ARG_SIZE,
            CL_INVALID_ARG_VALUE,
            CL_INVALID_ARG_VALUE,
            CL_INVALID_ARG_SIZE
        ]
    );
    ok(set(kernel, 1, &Pair(-10, 300 << 32))
        | set(kernel, 2, &[0, 0, 5000, 0])
        | set_local(kernel, 3, 8));
    assert_eq!(rig.launch(kernel, &[], &[2], &[2]), CL_INVALID_KERNEL_ARGS);
    ok(set(kernel, 4, &null::<u8>()));

    let clone = made(|code| unsafe { CL.clCloneKernel(kernel, code) }).unwrap();
    let gate = rig.gate();
    rig.set(rig.buffer(&[0]), 0, &[gate]);
    ok(rig.launch(kernel, &[], &[2], &[2]));
    ok(set(kernel, 2, &[0; 4]));
    ok(unsafe { CL.clSetUserEventStatus(gate, CL_COMPLETE) });
    assert_eq!(rig.values::<i32>(output), [5291, 291]);
    assert_eq!(rig.results(clone, 2), [5291, 291]);

    ok(set_local(kernel, 3, usize::MAX));
    assert_eq!(rig.launch(kernel, &[], &[2], &[2]), CL_OUT_OF_RESOURCES);
}

#[test]
fn groups_may_be_uneven_only_where_the_language_allows() {
    let rig = Rig::new(0);
    let source = "kernel void k(global int* out) {
        int id = get_global_id(0);
        out[id - get_global_offset(0)] = 100 * id + 10 * get_group_id(0) + get_local_size(0);
    }";
    for options in [c"", c"-cl-std=CL3.0 -cl-uniform-work-group-size"] {
        let kernel = rig.compiled(source, options);
        rig.output(kernel, 5);
        assert_eq!(rig.launch(kernel, &[], &[5], &[3]), CL_INVALID_WORK_GROUP_SIZE);
    }
    let kernel = rig.compiled(source, CL3);
    let output = rig.output(kernel, 5);
    ok(rig.launch(kernel, &[7], &[5], &[3]));
    ok(rig.launch(kernel, &[], &[0], &[]));
    assert_eq!(rig.values::<i32>(output), [703, 803, 903, 1012, 1112]);
    assert_eq!(rig.launch(kernel, &[], &[1 << 30; 3], &[]), CL_INVALID_GLOBAL_WORK_SIZE);
}

#[test]
fn a_required_group_size_is_the_default_and_the_only_one() {
    let rig = Rig::new(0);
    let source = "kernel __attribute__((reqd_work_group_size(2, 1, 1)))
        void k(global int* out) { out[get_global_id(0)] = get_group_id(0); }";
    let kernel = rig.compiled(source, c"");
    assert_eq!(rig.results(kernel, 4), [0, 0, 1, 1]);
    assert_eq!(
        [rig.launch(kernel, &[], &[4], &[4]), rig.launch(kernel, &[], &[3], &[])],
        [CL_INVALID_WORK_GROUP_SIZE; 2]
    );
}

#[test]
fn sub_group_queries_agree_with_the_kernel() {
    let rig = Rig::new(0);
    let source = "kernel void k(global int* out) { out[0] = get_num_sub_groups(); out[1] = get_max_sub_group_size(); }";
    let kernel = rig.compiled(source, CL3);
    let output = rig.output(kernel, 2);
    let ask = |name, input: &[usize], count: usize| {
        let (mut value, mut size) = (vec![9; count], 0);
        let (input_size, input, place) =
            (size_of_val(input), input.as_ptr().cast(), value.as_mut_ptr().cast());
        let room = count * size_of::<usize>();
        ok(unsafe {
            CL.clGetKernelSubGroupInfo(
                kernel, rig.device, name, input_size, input, room, place, &mut size,
            )
        });
        assert_eq!(size, room);
        value
    };
    for local in [[10, 7], [5, 1], [64, 2]] {
        ok(rig.launch(kernel, &[], &local, &local));
        let names =
            [CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE, CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE];
        assert_eq!(
            rig.values::<i32>(output),
            names.map(|name| ask(name, &local, 1)[0] as i32),
            "{local:?}"
        );
    }
    for dimensions in 1..=3 {
        let local = ask(CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT, &[3], dimensions);
        assert_eq!(ask(CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE, &local, 1), [3]);
        assert_eq!(
            ask(CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT, &[1 << 20], dimensions),
            vec![0; dimensions]
        );
    }
}

#[test]
fn an_access_outside_a_sub_buffer_is_harmless_and_reported_once() {
    let rig = Rig::new(0);
    let kernel =
        rig.compiled("kernel void k(global int* out) {\n  out[get_global_id(0)] = 1;\n}", c"");
    let parent = rig.buffer(&[0; 1024]);
    ok(set(kernel, 0, &rig.sub_buffer(parent, 0, 128, 8).unwrap()));
    ok(rig.launch(kernel, &[], &[100], &[]) | rig.launch(kernel, &[], &[100], &[]));
    let expected: Vec<_> = (0..256).map(|index| i32::from((32..34).contains(&index))).collect();
    assert_eq!(rig.values::<i32>(parent), expected);
    let messages = rig.messages.lock().unwrap();
    assert!(messages.len() == 1 && messages[0].contains("<source>:2:"), "{messages:?}");
}

#[test]
fn read_only_memory_of_the_application_is_never_written() {
    static CONSTANT: [i32; 1] = [5];
    let rig = Rig::new(0);
    let kernel = rig.compiled(
        "kernel void k(global int* out, global int* in) { out[0] = in[0]; in[0] = 6; }",
        c"",
    );
    let flags = CL_MEM_USE_HOST_PTR | CL_MEM_READ_ONLY;
    let input = rig.try_buffer(flags, 4, CONSTANT.as_ptr().cast_mut().cast()).unwrap();
    ok(set(kernel, 1, &input));
    assert_eq!((rig.results(kernel, 1), rig.values::<i32>(input)), (vec![5], vec![5]));
}

#[test]
fn an_image_that_is_both_read_and_written_is_read_as_it_was() {
    let rig = Rig::new(0);
    let source =
        "kernel void k(read_only image2d_t from, write_only image2d_t to, sampler_t sampler) {
        int2 at = (int2)(get_global_id(0), get_global_id(1));
        write_imageui(to, at, read_imageui(from, sampler, at.yx));
    }";
    let (kernel, size, bytes) = (rig.compiled(source, c""), [40, 40, 1], noise(3, 1600));
    let image = |image_type| {
        rig.image(
            CL_MEM_COPY_HOST_PTR,
            format(CL_R, CL_UNSIGNED_INT8),
            shape(image_type, size),
            bytes.as_ptr(),
        )
        .unwrap()
    };
    let sampler = made(|code| unsafe {
        CL.clCreateSampler(rig.context, CL_FALSE, CL_ADDRESS_CLAMP, CL_FILTER_NEAREST, code)
    });
    assert_eq!(set(kernel, 0, &image(CL_MEM_OBJECT_IMAGE3D)), CL_INVALID_MEM_OBJECT);
    let plane = image(CL_MEM_OBJECT_IMAGE2D);
    ok(set(kernel, 0, &plane) | set(kernel, 1, &plane) | set(kernel, 2, &sampler.unwrap()));
    ok(rig.launch(kernel, &[], &size[..2], &[]));
    let transposed: Vec<_> = (0..1600).map(|at| bytes[at % 40 * 40 + at / 40]).collect();
    assert_eq!(rig.pixels(plane, size), transposed);
}

#[test]
fn launches_that_nothing_orders_take_turns() {
    let rig = Rig::new(OUT_OF_ORDER);
    let kernel =
        rig.compiled("kernel void k(global int* out) { out[get_global_id(0)] += 1; }", c"");
    let output = rig.output(kernel, 5000);
    (0..40).for_each(|_| ok(rig.launch(kernel, &[], &[5000], &[])));
    rig.finish();
    assert!(rig.values::<i32>(output) == [40; 5000]);
}

#[test]
fn a_small_launch_without_a_loop_ends_within_its_call() {
    let rig = Rig::new(0);
    let kernel = rig.compiled("kernel void k(global int* out) { out[0] += 1; }", c"");
    assert_eq!(rig.results(kernel, 1), [1]);
    let event = event_of(|event| unsafe { CL.clEnqueueTask(rig.queue, kernel, 0, null(), event) });
    assert_eq!(status(event), CL_COMPLETE);
}

#[test]
fn a_kernel_that_waits_for_the_host_does_not_block_its_call() {
    let rig = Rig::new(0);
    let kernel = rig.compiled("kernel void k(volatile global int* flag) { while (!*flag); }", c"");
    let flag = std::sync::atomic::AtomicI32::new(0);
    ok(set(kernel, 0, &rig.try_buffer(CL_MEM_USE_HOST_PTR, 4, flag.as_ptr().cast()).unwrap()));
    for _ in 0..2 {
        flag.store(0, std::sync::atomic::Ordering::SeqCst);
        ok(rig.launch(kernel, &[], &[1], &[]));
        flag.store(1, std::sync::atomic::Ordering::SeqCst);
        rig.finish();
    }
}
