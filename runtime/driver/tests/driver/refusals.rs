//! Bad handles, properties and flags, each with the code that the specification gives it.

use crate::rig::*;

#[test]
fn a_handle_is_refused_by_the_calls_of_every_other_kind() {
    let rig = Rig::new(0);
    let kernel = rig.kernel(c"convert_image", &[]);
    let sampler =
        made(|code| unsafe { CL.clCreateSamplerWithProperties(rig.context, null(), code) });
    macro_rules! kinds {
        ($($handle:expr, $call:ident, $code:ident;)*) => {
            [$((
                $handle.cast::<u8>(),
                (|handle| unsafe { CL.$call(handle.cast()) }) as fn(*mut u8) -> cl_int,
                $code,
            )),*]
        };
    }
    let kinds = kinds! {
        info::<_, cl_platform_id>(CL.clGetDeviceInfo, rig.device, CL_DEVICE_PLATFORM),
            clUnloadPlatformCompiler, CL_INVALID_PLATFORM;
        rig.device, clRetainDevice, CL_INVALID_DEVICE;
        rig.context, clRetainContext, CL_INVALID_CONTEXT;
        rig.queue, clRetainCommandQueue, CL_INVALID_COMMAND_QUEUE;
        rig.buffer(&[0]), clRetainMemObject, CL_INVALID_MEM_OBJECT;
        sampler.unwrap(), clRetainSampler, CL_INVALID_SAMPLER;
        info::<_, cl_program>(CL.clGetKernelInfo, kernel, CL_KERNEL_PROGRAM), clRetainProgram, CL_INVALID_PROGRAM;
        kernel, clRetainKernel, CL_INVALID_KERNEL;
        rig.gate(), clRetainEvent, CL_INVALID_EVENT;
    };
    for (own, call, code) in kinds {
        for handle in kinds.map(|kind| kind.0).into_iter().chain([null_mut()]) {
            assert_eq!(call(handle), if handle == own { CL_SUCCESS } else { code });
        }
    }
}

#[test]
fn contexts_need_good_properties_and_a_type_that_matches() {
    const SYNC: isize = CL_CONTEXT_INTEROP_USER_SYNC;
    let cases: [(&[isize], _, _); 7] = [
        (&[SYNC, 1, 0], CL_DEVICE_TYPE_ALL, Ok(())),
        (&[CL_CONTEXT_PLATFORM, 0, 0], CL_DEVICE_TYPE_DEFAULT, Err(CL_INVALID_PLATFORM)),
        (&[1, 0, 0], CL_DEVICE_TYPE_CPU, Err(CL_INVALID_PROPERTY)),
        (&[SYNC, -1, 0], CL_DEVICE_TYPE_CPU, Err(CL_INVALID_PROPERTY)),
        (&[SYNC, 0, SYNC, 0, 0], CL_DEVICE_TYPE_CPU, Err(CL_INVALID_PROPERTY)),
        (&[0], 0, Err(CL_INVALID_DEVICE_TYPE)),
        (&[0], CL_DEVICE_TYPE_CUSTOM, Err(CL_DEVICE_NOT_FOUND)),
    ];
    for (properties, device_type, expected) in cases {
        let context = made(|code| unsafe {
            CL.clCreateContextFromType(properties.as_ptr(), device_type, None, null_mut(), code)
        });
        assert_eq!(context.map(drop), expected, "{properties:?}");
    }
}

#[test]
fn the_flag_for_listing_read_write_formats_creates_nothing() {
    let (rig, flags) = (Rig::new(0), CL_MEM_KERNEL_READ_AND_WRITE);
    let plane = shape(CL_MEM_OBJECT_IMAGE2D, [4, 4, 1]);
    assert_eq!(
        [
            rig.try_buffer(flags, 4, null_mut()),
            rig.image(flags, format(CL_R, CL_FLOAT), plane, null())
        ],
        [Err(CL_INVALID_VALUE); 2]
    );
}
