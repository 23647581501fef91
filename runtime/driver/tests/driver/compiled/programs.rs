//! Building, compiling, linking and binaries.

use std::ffi::c_void;

use super::*;

const TIMES_FACTOR: &str =
    "kernel void k(global int* out) { out[get_global_id(0)] = FACTOR * get_global_id(0); }";

fn compile(program: cl_program, options: &CStr, headers: &[(&CStr, cl_program)]) -> cl_int {
    let (mut names, headers): (Vec<_>, Vec<_>) =
        headers.iter().map(|(name, header)| (name.as_ptr(), *header)).unzip();
    let count = headers.len() as u32;
    let (headers, names) =
        if count == 0 { (null(), null_mut()) } else { (headers.as_ptr(), names.as_mut_ptr()) };
    unsafe {
        CL.clCompileProgram(
            program,
            0,
            null(),
            options.as_ptr(),
            count,
            headers,
            names,
            None,
            null_mut(),
        )
    }
}

impl Rig {
    fn object(&self, text: &str) -> cl_program {
        let program = self.source(text);
        ok(compile(program, c"", &[]));
        program
    }

    fn link(&self, options: &CStr, inputs: &[cl_program]) -> (cl_program, cl_int) {
        let (count, inputs, mut status) = (inputs.len() as u32, inputs.as_ptr(), 1);
        let program = unsafe {
            CL.clLinkProgram(
                self.context,
                0,
                null(),
                options.as_ptr(),
                count,
                inputs,
                None,
                null_mut(),
                &mut status,
            )
        };
        (program, status)
    }

    fn load(&self, binary: &[u8]) -> Result<cl_program, cl_int> {
        let (len, mut bytes, mut status) = (binary.len(), binary.as_ptr(), 1);
        let program = made(|code| unsafe {
            CL.clCreateProgramWithBinary(
                self.context,
                1,
                &self.device,
                &len,
                &mut bytes,
                &mut status,
                code,
            )
        });
        assert_eq!(status, program.err().unwrap_or(CL_SUCCESS));
        program
    }

    fn binary_type(&self, program: cl_program) -> u32 {
        self.build_info(program, CL_PROGRAM_BINARY_TYPE)
    }
}

fn binary(program: cl_program) -> Vec<u8> {
    let mut bytes = vec![0; info(CL.clGetProgramInfo, program, CL_PROGRAM_BINARY_SIZES)];
    let mut place = bytes.as_mut_ptr();
    let room = size_of_val(&place);
    ok(unsafe {
        CL.clGetProgramInfo(program, CL_PROGRAM_BINARIES, room, (&raw mut place).cast(), null_mut())
    });
    bytes
}

#[test]
fn a_failed_build_leaves_a_log_and_a_later_one_can_succeed() {
    let rig = Rig::new(0);
    let program = rig.source(TIMES_FACTOR);
    let status = || rig.build_info::<cl_int>(program, CL_PROGRAM_BUILD_STATUS);
    assert_eq!((status(), kernel_of(program)), (CL_BUILD_NONE, Err(CL_INVALID_PROGRAM_EXECUTABLE)));
    assert_eq!(build(program, c"-no-such-option"), CL_INVALID_BUILD_OPTIONS);
    assert_eq!((build(program, c""), status()), (CL_BUILD_PROGRAM_FAILURE, CL_BUILD_ERROR));
    let log = rig.build_log(program);
    assert!(log.starts_with("<source>:1:58: error: ") && log.contains("FACTOR"), "{log}");
    assert!(rig.messages.lock().unwrap().last().unwrap().contains(&log));

    assert_eq!((build(program, c"-D FACTOR=3"), status()), (CL_SUCCESS, CL_BUILD_SUCCESS));
    let kernel = kernel_of(program).unwrap();
    assert_eq!(rig.results(kernel, 3), [0, 3, 6]);
    assert_eq!(build(program, c"-D FACTOR=5"), CL_INVALID_OPERATION);
    ok(unsafe { CL.clReleaseKernel(kernel) });
    ok(build(program, c"-D FACTOR=5"));
    assert_eq!(rig.results(kernel_of(program).unwrap(), 3), [0, 5, 10]);
}

#[test]
fn the_callback_is_told_of_every_build_that_began() {
    unsafe extern "system" fn count(_: cl_program, calls: *mut c_void) {
        unsafe { *calls.cast::<u32>() += 1 };
    }
    let program = Rig::new(0).source(TIMES_FACTOR);
    for (options, expected) in [(c"-no-such-option", 0), (c"", 1), (c"-DFACTOR=1", 1)] {
        let mut calls = 0_u32;
        unsafe {
            CL.clBuildProgram(
                program,
                0,
                null(),
                options.as_ptr(),
                Some(count),
                (&raw mut calls).cast(),
            )
        };
        assert_eq!(calls, expected, "{options:?}");
    }
}

#[test]
fn objects_with_headers_link_through_a_library() {
    let rig = Rig::new(0);
    let header = rig.source("int twice(int x);");
    let main = rig
        .source("#include \"lib/twice.h\"\nkernel void k(global int* out) { out[0] = twice(21); }");
    assert_eq!(compile(main, c"", &[]), CL_COMPILE_PROGRAM_FAILURE);
    assert_eq!(compile(main, c"-nonsense", &[]), CL_INVALID_COMPILER_OPTIONS);
    assert_eq!(rig.link(c"", &[main]), (null_mut(), CL_INVALID_OPERATION));
    ok(compile(main, c"", &[(c"lib/twice.h", header)]));
    assert_eq!(rig.binary_type(main), CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT);
    assert_eq!(kernel_of(main), Err(CL_INVALID_PROGRAM_EXECUTABLE));
    assert_eq!(rig.link(c"-nonsense", &[main]), (null_mut(), CL_INVALID_LINKER_OPTIONS));

    let (incomplete, status) = rig.link(c"", &[main]);
    assert_eq!(status, CL_LINK_PROGRAM_FAILURE);
    assert!(rig.build_log(incomplete).contains("twice"));

    let (library, status) =
        rig.link(c"-create-library", &[rig.object("int twice(int x) { return 2 * x; }")]);
    assert_eq!((status, rig.binary_type(library)), (CL_SUCCESS, CL_PROGRAM_BINARY_TYPE_LIBRARY));
    let reloaded = [main, library].map(|program| rig.load(&binary(program)).unwrap());
    for inputs in [[main, library], reloaded] {
        let (linked, status) = rig.link(c"", &inputs);
        assert_eq!(
            (status, rig.binary_type(linked)),
            (CL_SUCCESS, CL_PROGRAM_BINARY_TYPE_EXECUTABLE)
        );
        assert_eq!(build(linked, c""), CL_INVALID_OPERATION);
        assert_eq!(rig.link(c"", &[linked, library]), (null_mut(), CL_INVALID_OPERATION));
        assert_eq!(rig.results(kernel_of(linked).unwrap(), 1), [42]);
    }
}

#[test]
fn a_binary_loads_again_and_a_damaged_one_is_refused() {
    let rig = Rig::new(0);
    let program = rig.source(TIMES_FACTOR);
    assert_eq!(binary(program), []);
    ok(build(program, c"-DFACTOR=7"));
    let mut bytes = binary(program);
    let loaded = rig.load(&bytes).unwrap();
    assert_eq!(kernel_of(loaded), Err(CL_INVALID_PROGRAM_EXECUTABLE));
    ok(build(loaded, c""));
    assert_eq!(binary(loaded), bytes);
    let kernel = kernel_of(loaded).unwrap();
    assert_eq!((rig.results(kernel, 2), parameter(kernel, 0).0), (vec![0, 7], "out".into()));

    assert_eq!(rig.load(&bytes[..bytes.len() - 1]), Err(CL_INVALID_BINARY));
    bytes[0] ^= 1;
    assert_eq!(rig.load(&bytes), Err(CL_INVALID_BINARY));
}

#[test]
fn program_scope_variables_last_between_launches_and_belong_to_one_program() {
    let rig = Rig::new(0);
    let source = "global int calls = 10; kernel void k(global int* out) { out[0] = ++calls; }";
    let [first, second] = [(); 2].map(|()| rig.compiled(source, CL3));
    assert_eq!([first, first, second].map(|kernel| rig.results(kernel, 1)[0]), [11, 12, 11]);
    let program = info(CL.clGetKernelInfo, first, CL_KERNEL_PROGRAM);
    assert_eq!(rig.build_info::<usize>(program, CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE), 4);
}

#[test]
fn kernels_describe_themselves() {
    let rig = Rig::new(0);
    let source = "kernel void other() {}
        kernel __attribute__((reqd_work_group_size(4, 2, 1)))
        void k(global const float4* restrict a, constant uint* b, local int* c, write_only image3d_t d, uchar e) {
            local int shared[100];
            shared[get_local_id(0)] = e;
            barrier(CLK_LOCAL_MEM_FENCE);
            c[0] = shared[e];
        }";
    let undescribed = rig.compiled(source, CL3);
    let status =
        unsafe { CL.clGetKernelArgInfo(undescribed, 0, CL_KERNEL_ARG_NAME, 0, null_mut(), &mut 0) };
    assert_eq!(status, CL_KERNEL_ARG_INFO_NOT_AVAILABLE);
    let kernel = rig.compiled(source, c"-cl-std=CL3.0 -cl-kernel-arg-info");
    let program = info(CL.clGetKernelInfo, kernel, CL_KERNEL_PROGRAM);
    assert_eq!(text(CL.clGetProgramInfo, program, CL_PROGRAM_KERNEL_NAMES), "other;k");
    assert_eq!(
        text(CL.clGetKernelInfo, kernel, CL_KERNEL_ATTRIBUTES),
        "reqd_work_group_size(4,2,1)"
    );
    let (global, plain, constant) =
        (CL_KERNEL_ARG_ADDRESS_GLOBAL, CL_KERNEL_ARG_ACCESS_NONE, CL_KERNEL_ARG_TYPE_CONST);
    let expected = [
        ("a", "float4*", global, plain, constant | CL_KERNEL_ARG_TYPE_RESTRICT),
        ("b", "uint*", CL_KERNEL_ARG_ADDRESS_CONSTANT, plain, constant),
        ("c", "int*", CL_KERNEL_ARG_ADDRESS_LOCAL, plain, 0),
        ("d", "image3d_t", global, CL_KERNEL_ARG_ACCESS_WRITE_ONLY, 0),
        ("e", "uchar", CL_KERNEL_ARG_ADDRESS_PRIVATE, plain, 0),
    ];
    for (index, (name, type_name, address, access, qualifiers)) in (0..).zip(expected) {
        assert_eq!(
            parameter(kernel, index),
            (name.into(), type_name.into(), address, access, qualifiers)
        );
    }

    let ask = |name, value: &mut [usize]| unsafe {
        CL.clGetKernelWorkGroupInfo(
            kernel,
            null_mut(),
            name,
            size_of_val(value),
            value.as_mut_ptr().cast(),
            null_mut(),
        )
    };
    let (mut sizes, mut before, mut after) = ([0; 3], [0], [0]);
    assert_eq!(ask(CL_KERNEL_GLOBAL_WORK_SIZE, &mut sizes), CL_INVALID_VALUE);
    ok(ask(CL_KERNEL_COMPILE_WORK_GROUP_SIZE, &mut sizes));
    ok(ask(CL_KERNEL_LOCAL_MEM_SIZE, &mut before));
    ok(set_local(kernel, 2, 64));
    ok(ask(CL_KERNEL_LOCAL_MEM_SIZE, &mut after));
    assert_eq!((sizes, after[0] - before[0]), ([4, 2, 1], 64));
    assert!(before[0] >= 400);
}

#[test]
fn deep_source_builds_from_a_thread_with_a_small_stack() {
    let build = || {
        let source = format!(
            "kernel void k(global int* out) {{ out[0] = {}1{}; }}",
            "(".repeat(60),
            ")".repeat(60)
        );
        let rig = Rig::new(0);
        assert_eq!(build(rig.source(&source), c""), CL_SUCCESS);
    };
    std::thread::Builder::new().stack_size(64 << 10).spawn(build).unwrap().join().unwrap();
}
