//! The full profile, and sub-devices.

use super::*;

fn partition(device: cl_device_id, properties: &[isize]) -> Result<Vec<cl_device_id>, cl_int> {
    let mut count = 0;
    let status =
        unsafe { CL.clCreateSubDevices(device, properties.as_ptr(), 0, null_mut(), &mut count) };
    if status != CL_SUCCESS {
        return Err(status);
    }
    let mut devices = vec![null_mut(); count as usize];
    ok(unsafe {
        CL.clCreateSubDevices(device, properties.as_ptr(), count, devices.as_mut_ptr(), null_mut())
    });
    Ok(devices)
}

#[test]
fn the_compiler_defines_what_the_device_reports() {
    let rig = Rig::new(0);
    assert_eq!(text(CL.clGetDeviceInfo, rig.device, CL_DEVICE_PROFILE), "FULL_PROFILE");
    let (mut features, mut size) = (vec![0_u8; 100 * size_of::<cl_name_version>()], 0);
    let (room, place) = (features.len(), features.as_mut_ptr().cast());
    ok(unsafe {
        CL.clGetDeviceInfo(rig.device, CL_DEVICE_OPENCL_C_FEATURES, room, place, &mut size)
    });
    let mut names: Vec<_> = features[..size]
        .chunks(size_of::<cl_name_version>())
        .map(|feature| CStr::from_bytes_until_nul(&feature[4..]).unwrap().to_str().unwrap())
        .collect();
    assert!(
        names.contains(&"__opencl_c_generic_address_space") && !names.contains(&"__opencl_c_pipes")
    );
    let extensions = text(CL.clGetDeviceInfo, rig.device, CL_DEVICE_EXTENSIONS);
    for name in
        ["cl_khr_fp16", "cl_khr_fp64", "cl_khr_int64_base_atomics", "cl_khr_srgb_image_writes"]
    {
        assert!(extensions.contains(name), "{name}");
    }
    let concerns_only_the_host = |name: &&str| ["cl_khr_icd", "cl_khr_gl_sharing"].contains(name);
    names.extend(extensions.split(' ').filter(|name| !concerns_only_the_host(name)));
    names.extend(["CLK_UNORM_INT_2_101010_EXT", "CLK_UNORM_INT10X6_EXT"]);
    let checks: String =
        names.iter().map(|name| format!("#ifndef {name}\n#error {name}\n#endif\n")).collect();
    rig.compiled(&(checks + "kernel void k() {}"), CL3);
}

/// OpenCV, for one, builds the name of a type from these.
#[test]
fn each_vector_width_is_that_of_a_type() {
    let Rig { device, .. } = Rig::new(0);
    let preferred = CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR..=CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE;
    let native = CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR..=CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF;
    for name in preferred.chain(native).chain([CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF]) {
        let width = info::<_, u32>(CL.clGetDeviceInfo, device, name);
        assert!([1, 2, 4, 8, 16].contains(&width), "query {name:#x} gives {width}");
    }
}

#[test]
fn partitions_obey_the_number_of_compute_units() {
    let Rig { device, .. } = Rig::new(0);
    let units = info::<_, u32>(CL.clGetDeviceInfo, device, CL_DEVICE_MAX_COMPUTE_UNITS) as isize;
    let (equally, by_counts) = (CL_DEVICE_PARTITION_EQUALLY, CL_DEVICE_PARTITION_BY_COUNTS);
    let cases: [(&[isize], _); 7] = [
        (&[equally, 1, 0], Ok(units as usize)),
        (&[by_counts, units, 0, 0], Ok(1)),
        (&[equally, 0, 0], Err(CL_INVALID_VALUE)),
        (&[equally, units + 1, 0], Err(CL_DEVICE_PARTITION_FAILED)),
        (&[by_counts, units, 1, 0, 0], Err(CL_INVALID_DEVICE_PARTITION_COUNT)),
        (&[by_counts, -1, 0, 0], Err(CL_INVALID_DEVICE_PARTITION_COUNT)),
        (&[CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN, 1, 0], Err(CL_INVALID_VALUE)),
    ];
    for (properties, expected) in cases {
        assert_eq!(
            partition(device, properties).map(|devices| devices.len()),
            expected,
            "{properties:?}"
        );
    }
    let part = partition(device, &[equally, 1, 0]).unwrap()[0];
    assert_eq!(info::<_, u32>(CL.clGetDeviceInfo, part, CL_DEVICE_MAX_COMPUTE_UNITS), 1);
    assert_eq!(info::<_, cl_device_id>(CL.clGetDeviceInfo, part, CL_DEVICE_PARENT_DEVICE), device);
    assert_eq!(
        info::<_, [isize; 3]>(CL.clGetDeviceInfo, part, CL_DEVICE_PARTITION_TYPE),
        [equally, 1, 0]
    );
    ok(unsafe { CL.clRetainDevice(part) });
    assert_eq!(info::<_, u32>(CL.clGetDeviceInfo, part, CL_DEVICE_REFERENCE_COUNT), 2);
}

#[test]
fn each_device_of_a_context_has_its_own_build() {
    let root = Rig::new(0);
    let devices = [(); 3]
        .map(|()| partition(root.device, &[CL_DEVICE_PARTITION_BY_COUNTS, 1, 0, 0]).unwrap()[0]);
    let context = made(|code| unsafe {
        CL.clCreateContext(null(), 3, devices.as_ptr(), None, null_mut(), code)
    })
    .unwrap();
    let queue_for =
        |device| made(|code| unsafe { CL.clCreateCommandQueue(context, device, 0, code) });
    assert_eq!(queue_for(root.device), Err(CL_INVALID_DEVICE));
    let rigs =
        devices.map(|device| Rig { device, context, queue: queue_for(device).unwrap(), ..root });
    devices.iter().for_each(|&device| ok(unsafe { CL.clReleaseDevice(device) }));

    let program = rigs[0].source("kernel void k(global int* out) { out[0] = VALUE; }");
    let build_for = |device, options: &CStr| unsafe {
        CL.clBuildProgram(program, 1, &device, options.as_ptr(), None, null_mut())
    };
    assert_eq!(build_for(root.device, c""), CL_INVALID_DEVICE);
    ok(build_for(devices[0], c"-DVALUE=1") | build_for(devices[1], c"-DVALUE=2"));
    let sizes: [usize; 3] = info(CL.clGetProgramInfo, program, CL_PROGRAM_BINARY_SIZES);
    assert_eq!(sizes.map(|size| size > 0), [true, true, false]);
    let kernel = kernel_of(program).unwrap();
    assert_eq!([rigs[0].results(kernel, 1), rigs[1].results(kernel, 1)], [[1], [2]]);
    assert_eq!(rigs[2].launch(kernel, &[], &[1], &[]), CL_INVALID_PROGRAM_EXECUTABLE);
}
