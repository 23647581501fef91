//! Every core query has an answer, and absent features have theirs.

use std::ffi::c_void;

use clspec_api::info::InfoGroup;
use clspec_api::*;

use crate::rig::*;

/// The queries of OpenCL 3.0 that `ask` refuses.
fn refused<G: InfoGroup>(ask: impl Fn(G, *mut usize) -> cl_int) -> Vec<&'static str> {
    let core = G::QUERIES
        .iter()
        .filter(|query| query.since.is_some_and(|since| since <= Version::new(3, 0, 0)));
    core.filter(|query| ask(query.name, &mut 0) != CL_SUCCESS).map(|query| query.c_name).collect()
}

#[test]
fn every_core_query_is_answered() {
    let rig = Rig::new(CL_QUEUE_PROFILING_ENABLE);
    let none = null_mut::<c_void>();
    let image =
        rig.image(0, format(CL_R, CL_FLOAT), shape(CL_MEM_OBJECT_IMAGE3D, [2; 3]), null()).unwrap();
    let event = rig.set(rig.buffer(&[0]), 1, &[]);
    rig.finish();
    let unanswered = unsafe {
        let sampler =
            made(|code| CL.clCreateSamplerWithProperties(rig.context, null(), code)).unwrap();
        let kernel = rig.kernel(c"sample_image", &[]);
        let program = info(CL.clGetKernelInfo, kernel, CL_KERNEL_PROGRAM);
        [
            refused(|PlatformInfo(name), size| {
                CL.clGetPlatformInfo(null_mut(), name, 0, none, size)
            }),
            refused(|DeviceInfo(name), size| CL.clGetDeviceInfo(rig.device, name, 0, none, size)),
            refused(|ContextInfo(name), size| {
                CL.clGetContextInfo(rig.context, name, 0, none, size)
            }),
            refused(|CommandQueueInfo(name), size| {
                CL.clGetCommandQueueInfo(rig.queue, name, 0, none, size)
            }),
            refused(|MemInfo(name), size| CL.clGetMemObjectInfo(image, name, 0, none, size)),
            refused(|ImageInfo(name), size| CL.clGetImageInfo(image, name, 0, none, size)),
            refused(|SamplerInfo(name), size| CL.clGetSamplerInfo(sampler, name, 0, none, size)),
            refused(|EventInfo(name), size| CL.clGetEventInfo(event, name, 0, none, size)),
            refused(|ProfilingInfo(name), size| {
                CL.clGetEventProfilingInfo(event, name, 0, none, size)
            }),
            refused(|ProgramInfo(name), size| CL.clGetProgramInfo(program, name, 0, none, size)),
            refused(|ProgramBuildInfo(name), size| {
                CL.clGetProgramBuildInfo(program, rig.device, name, 0, none, size)
            }),
            refused(|KernelInfo(name), size| CL.clGetKernelInfo(kernel, name, 0, none, size)),
            refused(|KernelWorkGroupInfo(name), size| {
                CL.clGetKernelWorkGroupInfo(kernel, null_mut(), name, 0, none, size)
            }),
        ]
    };
    // Only an on-device queue has a size. The registry files the other three under 2.0, but the
    // specification has them only with `cl_khr_mipmap_image`.
    let excused =
        ["CL_QUEUE_SIZE", "CL_SAMPLER_MIP_FILTER_MODE", "CL_SAMPLER_LOD_MIN", "CL_SAMPLER_LOD_MAX"];
    assert_eq!(unanswered.concat(), excused);
}

#[test]
#[cfg(not(feature = "compiler"))]
fn half_precision_is_absent_in_the_way_of_an_extension() {
    let Rig { device, .. } = Rig::new(0);
    let status =
        unsafe { CL.clGetDeviceInfo(device, CL_DEVICE_HALF_FP_CONFIG, 0, null_mut(), &mut 0) };
    assert_eq!(status, CL_INVALID_VALUE);
    assert_eq!(info::<_, u32>(CL.clGetDeviceInfo, device, CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF), 0);
    assert_eq!(info::<_, u64>(CL.clGetDeviceInfo, device, CL_DEVICE_DOUBLE_FP_CONFIG), 0);
}

#[test]
fn property_lists_are_echoed_as_given() {
    let rig = Rig::new(0);
    let create = |list: &[u64]| {
        made(|code| unsafe {
            CL.clCreateCommandQueueWithProperties(rig.context, rig.device, list.as_ptr(), code)
        })
    };
    let (name, mut size) = (u64::from(CL_QUEUE_PROPERTIES), 1);
    let list = [name, OUT_OF_ORDER, 0];
    assert_eq!(
        info::<_, [u64; 3]>(
            CL.clGetCommandQueueInfo,
            create(&list).unwrap(),
            CL_QUEUE_PROPERTIES_ARRAY
        ),
        list
    );
    assert_eq!(
        info::<_, [u64; 1]>(
            CL.clGetCommandQueueInfo,
            create(&[0]).unwrap(),
            CL_QUEUE_PROPERTIES_ARRAY
        ),
        [0]
    );
    ok(unsafe {
        CL.clGetCommandQueueInfo(rig.queue, CL_QUEUE_PROPERTIES_ARRAY, 0, null_mut(), &mut size)
    });
    assert_eq!(size, 0);
    assert_eq!(
        [create(&[name, 0, name, 0, 0]), create(&[name, 1 << 40, 0])],
        [Err(CL_INVALID_VALUE); 2]
    );
    assert_eq!(
        create(&[name, OUT_OF_ORDER | CL_QUEUE_ON_DEVICE, 0]),
        Err(CL_INVALID_QUEUE_PROPERTIES)
    );
}

#[test]
fn absent_features_refuse_as_prescribed() {
    let rig = Rig::new(0);
    unsafe {
        assert_eq!(
            made(|code| CL.clCreatePipe(rig.context, 0, 4, 4, null(), code)),
            Err(CL_INVALID_OPERATION)
        );
        assert_eq!(
            made(|code| CL.clCreatePipe(rig.queue.cast(), 0, 4, 4, null(), code)),
            Err(CL_INVALID_CONTEXT)
        );
        assert_eq!(
            made(|code| CL.clCreateProgramWithIL(rig.context, c"il".as_ptr().cast(), 2, code)),
            Err(CL_INVALID_OPERATION)
        );
        assert_eq!(
            CL.clGetPipeInfo(rig.buffer(&[0]), CL_PIPE_PACKET_SIZE, 0, null_mut(), null_mut()),
            CL_INVALID_MEM_OBJECT
        );
        assert_eq!(CL.clSVMAlloc(rig.context, 0, 4, 0), null_mut());
        assert_eq!(
            CL.clEnqueueSVMUnmap(rig.queue, null_mut(), 0, null(), null_mut()),
            CL_INVALID_OPERATION
        );
        assert_eq!(
            CL.clSetDefaultDeviceCommandQueue(rig.context, rig.device, rig.queue),
            CL_INVALID_OPERATION
        );
    }
}

#[test]
fn the_device_identifies_itself_in_the_prescribed_forms() {
    let Rig { device, .. } = Rig::new(0);
    let passed = text(CL.clGetDeviceInfo, device, CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED);
    assert_eq!(passed, "v0000-01-01-00");
    // sRGB formats are listed for writing, which needs this.
    assert!(
        text(CL.clGetDeviceInfo, device, CL_DEVICE_EXTENSIONS).contains("cl_khr_srgb_image_writes")
    );
    let vendor: u32 = info(CL.clGetDeviceInfo, device, CL_DEVICE_VENDOR_ID);
    assert!((1..=0xFFFF).contains(&vendor));
    let cpus = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    for (maker, id) in [("GenuineIntel", 0x8086), ("AuthenticAMD", 0x1022)] {
        assert!(!cpus.contains(maker) || vendor == id, "{maker} is not {vendor:#x}");
    }
}
