//! Drivers that are old, odd or wrong.

use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use clspec::ErrorKind::{Driver, InvalidArgument, Unsupported};
use clspec::prelude::*;
use clspec::sys::{self, cl_command_queue, cl_event, cl_mem};
use clspec::{ErrorCode, GlContext, Result, Version};

use crate::any_driver::{contents, eventually, pause, refused};
use crate::mock::{self, answering};

/// <https://github.com/kenba/cl3/pull/1>
#[test]
fn text_that_is_padded_with_nuls_loses_them() -> Result<()> {
    unsafe extern "system" fn log(
        _: sys::cl_program,
        _: sys::cl_device_id,
        _: u32,
        size: usize,
        value: *mut c_void,
        size_ret: *mut usize,
    ) -> i32 {
        // SAFETY: the getter's contract.
        unsafe { mock::reply(b"ok\0\0\0", size, value, size_ret) }
    }
    let queue = mock::queue(|cl| {
        cl.clGetDeviceInfo =
            answering!(clGetDeviceInfo(cl_device_id): CL_DEVICE_NAME => b"ok\0\0\0");
        cl.clGetProgramBuildInfo = Some(log);
    });
    assert_eq!(queue.device().name()?, "ok");
    assert_eq!(
        Program::from_built_in(queue.context(), &["convert_image"])?
            .build_info(queue.device())?
            .log()?,
        "ok"
    );
    Ok(())
}

/// As NVIDIA's does.
#[test]
fn a_compiler_that_counts_lines_in_the_whole_source_is_corrected() {
    unsafe extern "system" fn log(
        program: sys::cl_program,
        _: sys::cl_device_id,
        _: u32,
        size: usize,
        value: *mut c_void,
        size_ret: *mut usize,
    ) -> i32 {
        let mut source = [0u8; 256];
        // SAFETY: there is room for that many bytes.
        unsafe {
            mock::real().clGetProgramInfo(
                program,
                sys::CL_PROGRAM_SOURCE,
                256,
                source.as_mut_ptr().cast(),
                null_mut(),
            )
        };
        let source = String::from_utf8_lossy(&source).replace("\r\n", "\n");
        let faults =
            (1..).zip(source.split(['\n', '\r'])).filter(|(_, line)| line.starts_with("fault"));
        let log: String =
            faults.map(|(number, line)| format!("<kernel>:{number}:1: {line}\n")).collect();
        // SAFETY: the getter's contract.
        unsafe {
            mock::reply(format!("{log}<kernel>:0: <kernel>:x\0").as_bytes(), size, value, size_ret)
        }
    }
    unsafe extern "system" fn build(
        _: sys::cl_program,
        _: u32,
        _: *const sys::cl_device_id,
        _: *const std::ffi::c_char,
        _: Option<unsafe extern "system" fn(sys::cl_program, *mut c_void)>,
        _: *mut c_void,
    ) -> i32 {
        sys::CL_BUILD_PROGRAM_FAILURE
    }
    let queue = mock::queue(|cl| {
        cl.clBuildProgram = Some(build);
        cl.clGetProgramBuildInfo = Some(log);
    });
    let files = [("a.cl", "fault one\r\n\rfault two\r"), ("b.cl", "\u{feff}\nfault three")];
    let log =
        "a.cl:1:1: fault one\na.cl:3:1: fault two\nb.cl:2:1: fault three\n<kernel>:0: <kernel>:x";
    refused(Program::from_files(queue.context(), &files, ""), clspec::ErrorKind::Build, &[log]);
}

/// <https://github.com/Oblomov/clinfo/pull/19>
#[test]
fn a_size_is_read_with_the_hosts_width() -> Result<()> {
    unsafe extern "system" fn width(
        device: sys::cl_device_id,
        name: u32,
        size: usize,
        value: *mut c_void,
        size_ret: *mut usize,
    ) -> i32 {
        // SAFETY: the getter's contract.
        unsafe {
            match name {
                sys::CL_DEVICE_PROFILING_TIMER_RESOLUTION => {
                    mock::reply(&size.to_ne_bytes(), size, value, size_ret)
                }
                sys::CL_DEVICE_MAX_WORK_GROUP_SIZE => mock::reply(&[1, 0], size, value, size_ret),
                _ => mock::real().clGetDeviceInfo(device, name, size, value, size_ret),
            }
        }
    }
    let device = mock::device(|cl| cl.clGetDeviceInfo = Some(width));
    let passed: usize = device.profiling_timer_resolution()?;
    assert_eq!(passed, size_of::<usize>());
    refused(
        device.max_work_group_size(),
        Driver,
        &["clGetDeviceInfo(CL_DEVICE_MAX_WORK_GROUP_SIZE)", "2 bytes"],
    );
    Ok(())
}

/// <https://github.com/cogciprocate/ocl/issues/74>
#[test]
fn no_platform_is_an_empty_list() -> Result<()> {
    unsafe extern "system" fn none(_: u32, _: *mut sys::cl_platform_id, _: *mut u32) -> i32 {
        -1001
    }
    let table = mock::table(|cl| cl.clGetPlatformIDs = Some(none));
    // SAFETY: the function touches no memory.
    let platforms = unsafe { Platform::from_dispatch(table) }?;
    assert_eq!(platforms, []);
    Ok(())
}

/// Maps a region of 100 × 200 × 50 half pixels, with pitches of its own, over bytes that hold their offset.
unsafe extern "system" fn map_with_pitches<const ROW: usize>(
    queue: cl_command_queue,
    _: cl_mem,
    _: u32,
    _: u64,
    _: *const usize,
    _: *const usize,
    row: *mut usize,
    slice: *mut usize,
    count: u32,
    list: *const cl_event,
    event: *mut cl_event,
    status: *mut i32,
) -> *mut c_void {
    // SAFETY: the call's contract.
    unsafe {
        (*row, *slice, *status) =
            (ROW, 204_800, mock::real().clEnqueueMarkerWithWaitList(queue, count, list, event));
    }
    (0..204_800 * 50).step_by(8).collect::<Vec<u64>>().leak().as_mut_ptr().cast()
}

/// <https://github.com/KhronosGroup/OpenCL-Docs/issues/763>
#[test]
fn a_mapping_is_indexed_by_its_own_pitches() -> Result<()> {
    let queue = mock::queue(|cl| cl.clEnqueueMapImage = Some(map_with_pitches::<1024>));
    let image = Image3d::new(queue.context(), ImageFormat::RGBA_HALF_FLOAT, [100, 200, 50])?;
    let mapped = queue.map(&image, ..)?;
    assert_eq!(image.slice_pitch()?, 160_000);
    assert_eq!(mapped.layout().offset([7, 3, 2]), Some(412_728));
    assert_eq!(mapped.pixel([7, 3, 2]), Some(&412_728u64.to_ne_bytes()[..]));
    assert_eq!(mapped.row(3, 2).map(<[u8]>::len), Some(800));
    Ok(())
}

#[test]
fn a_mapping_with_impossible_pitches_is_refused() -> Result<()> {
    let queue = mock::queue(|cl| cl.clEnqueueMapImage = Some(map_with_pitches::<799>));
    let mut image = Image3d::new(queue.context(), ImageFormat::RGBA_HALF_FLOAT, [100, 200, 50])?;
    refused(queue.map(&image, ..), Driver, &["799"]);
    queue.fill(&mut image, .., [0.0; 4])
}

#[test]
fn a_misaligned_mapping_is_refused() -> Result<()> {
    unsafe extern "system" fn one_late(
        queue: cl_command_queue,
        buffer: cl_mem,
        blocking: u32,
        flags: u64,
        offset: usize,
        size: usize,
        count: u32,
        list: *const cl_event,
        event: *mut cl_event,
        status: *mut i32,
    ) -> *mut c_void {
        // SAFETY: the call's contract; the test maps less than the whole buffer.
        unsafe {
            mock::real().clEnqueueMapBuffer(
                queue,
                buffer,
                blocking,
                flags,
                offset + 1,
                size,
                count,
                list,
                event,
                status,
            )
        }
    }
    let queue = mock::queue(|cl| cl.clEnqueueMapBuffer = Some(one_late));
    refused(
        queue.map(&Buffer::<u32>::new(queue.context(), 4)?, ..2),
        Unsupported,
        &["alignment of 4"],
    );
    Ok(())
}

#[test]
fn a_driver_with_another_pixel_size_gets_no_pixels() {
    let queue = mock::queue(|cl| {
        cl.clGetImageInfo =
            answering!(clGetImageInfo(cl_mem): CL_IMAGE_ELEMENT_SIZE => 8usize.to_ne_bytes());
        cl.clEnqueueWriteImage = None;
    });
    refused(
        Image1d::from_slice(queue.context(), ImageFormat::RGBA_UNORM_INT8, 1, &[0u8; 4]),
        Unsupported,
        &["8 bytes, not 4"],
    );
}

#[test]
fn a_driver_that_never_calls_back_loses_nothing() -> Result<()> {
    type Callback = Option<unsafe extern "system" fn(cl_event, i32, *mut c_void)>;
    unsafe extern "system" fn never(_: cl_event, _: i32, _: Callback, _: *mut c_void) -> i32 {
        sys::CL_SUCCESS
    }
    unsafe extern "system" fn early_and_twice(
        event: cl_event,
        status: i32,
        callback: Callback,
        data: *mut c_void,
    ) -> i32 {
        // SAFETY: the crate's callback takes its data as a number.
        (0..2).for_each(|_| unsafe { callback.unwrap()(event, status, data) });
        sys::CL_SUCCESS
    }
    for slot in [Some(never as sys::clSetEventCallback), Some(early_and_twice), None] {
        let queue = mock::queue(|cl| cl.clSetEventCallback = slot);
        let (mut buffer, gate) =
            (Buffer::<u8>::new(queue.context(), 4)?, UserEvent::new(queue.context())?);
        let (memory, (report, reports)) = (Arc::<[u8]>::from([1, 2, 3, 4]), mpsc::channel());
        let written =
            queue.after([&gate]).start_write(&mut buffer, .., memory.clone())?.event().clone();
        written.on_complete(move |outcome| report.send(outcome.is_ok()).unwrap())?;
        let awaited = std::thread::spawn(|| pollster::block_on(written));
        pause();
        assert!(
            Arc::strong_count(&memory) == 2
                && reports.try_recv().is_err()
                && !awaited.is_finished()
        );
        gate.complete()?;
        assert_eq!(reports.recv_timeout(Duration::from_secs(30)), Ok(true));
        eventually(|| awaited.is_finished() && Arc::strong_count(&memory) == 1);
        assert_eq!(contents(&queue, &buffer)?, [1, 2, 3, 4]);
    }
    Ok(())
}

#[test]
fn a_wait_that_returns_early_gives_no_memory_back() -> Result<()> {
    unsafe extern "system" fn at_once(_: u32, _: *const cl_event) -> i32 {
        sys::CL_SUCCESS
    }
    let queue = mock::queue(|cl| cl.clWaitForEvents = Some(at_once));
    let (mut buffer, gate) =
        (Buffer::from_slice(queue.context(), &[0u8; 4])?, UserEvent::new(queue.context())?);
    let memory = Arc::<[u8]>::from([1; 4]);
    refused(
        queue.after([&gate]).start_write(&mut buffer, .., memory.clone())?.wait(),
        Driver,
        &["before the command ended"],
    );
    assert_eq!(Arc::strong_count(&memory), 2);
    refused(queue.map(&buffer, ..), Driver, &["before the command ended"]);
    gate.complete()?;
    eventually(|| Arc::strong_count(&memory) == 1);

    // A read into borrowed memory must not return before it has ended.
    let (queue, gate) =
        (crate::any_driver::out_of_order_queue(&queue)?, UserEvent::new(queue.context())?);
    let mut host = [0; 4];
    std::thread::scope(|scope| {
        scope.spawn(|| {
            pause();
            gate.complete().unwrap();
        });
        queue.after([&gate]).read(&buffer, .., &mut host)
    })?;
    assert_eq!(host, [1; 4]);
    Ok(())
}

#[test]
fn a_submitted_command_asks_for_no_event() -> Result<()> {
    unsafe extern "system" fn write(
        queue: cl_command_queue,
        buffer: cl_mem,
        blocking: u32,
        offset: usize,
        size: usize,
        host: *const c_void,
        count: u32,
        list: *const cl_event,
        event: *mut cl_event,
    ) -> i32 {
        if !event.is_null() || blocking != 0 {
            return sys::CL_INVALID_EVENT;
        }
        // SAFETY: the call's contract.
        unsafe {
            mock::real().clEnqueueWriteBuffer(
                queue, buffer, blocking, offset, size, host, count, list, event,
            )
        }
    }
    let queue = mock::queue(|cl| cl.clEnqueueWriteBuffer = Some(write));
    let mut buffer = Buffer::<u8>::new(queue.context(), 2)?;
    refused(queue.start_write(&mut buffer, .., [1, 2]), Driver, &["CL_INVALID_EVENT"]);
    queue.submit_write(&mut buffer, .., [1, 2])?;
    assert_eq!(contents(&queue, &buffer)?, [1, 2]);
    Ok(())
}

/// A loader has every function, and jumps to whatever lies where a newer driver's would be.
unsafe extern "system" fn crash() {
    std::process::abort();
}

#[test]
fn calls_that_an_old_driver_lacks_are_never_made() -> Result<()> {
    let queue = mock::queue(|cl| {
        cl.clGetPlatformInfo = answering!(clGetPlatformInfo(cl_platform_id):
            CL_PLATFORM_VERSION => b"OpenCL 1.2 old\0",
        );
        cl.clGetDeviceInfo = answering!(clGetDeviceInfo(cl_device_id):
            CL_DEVICE_EXTENSIONS => b"cl_khr_gl_sharing_not\0",
            CL_DEVICE_IL_VERSION => b"SPIR-V_1.0\0",
            CL_DEVICE_SVM_CAPABILITIES => 1u64.to_ne_bytes(),
        );
        // SAFETY: the function takes no notice of its arguments, and never returns.
        let crashing = unsafe { sys::cl_icd_dispatch::load(&mut |_| crash as *const c_void) };
        cl.clCreateCommandQueueWithProperties = crashing.clCreateCommandQueueWithProperties;
        (cl.clSVMAlloc, cl.clCreateProgramWithIL) =
            (crashing.clSVMAlloc, crashing.clCreateProgramWithIL);
        cl.clCreateFromGLBuffer = crashing.clCreateFromGLBuffer;
    });
    let (context, words) = (queue.context(), ["needs OpenCL 2.", "has 1.2"]);
    assert_eq!(queue.device().api_version(), Version::new(1, 2, 0));
    refused(SvmBuffer::<u8>::new(context, 4), Unsupported, &words);
    // SAFETY: each is refused before it is used.
    unsafe {
        refused(Program::from_spirv(context, &[0; 20], ""), Unsupported, &words);
        refused(
            Buffer::<u8>::from_gl_buffer(context, 1, MemFlags::READ_WRITE),
            Unsupported,
            &["cl_khr_gl_sharing"],
        );
        let gl = GlContext::Egl { display: null_mut(), context: null_mut() };
        refused(Context::with_gl(queue.device(), gl), Unsupported, &["cl_khr_gl_sharing"]);
    }
    assert_eq!(contents(&queue, &Buffer::<u8>::new(context, 2)?)?, [0, 0]);

    let older = mock::device(|cl| {
        cl.clGetDeviceInfo =
            answering!(clGetDeviceInfo(cl_device_id): CL_DEVICE_VERSION => b"OpenCL 1.1 \0")
    });
    refused(Context::new(&older), Unsupported, &["needs OpenCL 1.2"]);
    refused(older.partition(clspec::Partition::Equally(1)), Unsupported, &["needs OpenCL 1.2"]);
    Ok(())
}

#[test]
fn features_that_a_3_0_driver_leaves_out_are_errors() {
    let queue = mock::queue(|cl| cl.clEnqueueBarrierWithWaitList = None);
    refused(SvmBuffer::<u8>::new(queue.context(), 4), Unsupported, &["no shared virtual memory"]);
    // SAFETY: it is refused before it is used.
    refused(
        unsafe { Program::from_spirv(queue.context(), &[0; 20], "") },
        Unsupported,
        &["no SPIR-V"],
    );
    #[cfg(not(feature = "compiler"))]
    refused(
        Program::from_source(queue.context(), "kernel void k() {}", ""),
        Unsupported,
        &["CL_COMPILER_NOT_AVAILABLE"],
    );
    refused(queue.barrier(), Driver, &["clEnqueueBarrierWithWaitList: CL_INVALID_OPERATION"]);
}

#[test]
fn a_spirv_module_reaches_the_driver_whole_and_aligned() {
    unsafe extern "system" fn create(
        _: sys::cl_context,
        module: *const c_void,
        len: usize,
        status: *mut i32,
    ) -> sys::cl_program {
        // SAFETY: the call's contract.
        unsafe {
            *status = if module.cast::<u32>().is_aligned() {
                -i32::from(*module.cast::<u8>().add(len - 1))
            } else {
                -1
            }
        };
        null_mut()
    }
    let queue = mock::queue(|cl| {
        cl.clGetDeviceInfo =
            answering!(clGetDeviceInfo(cl_device_id): CL_DEVICE_IL_VERSION => b"SPIR-V_1.0\0");
        cl.clCreateProgramWithIL = Some(create);
    });
    let bytes = [&[0, 3, 2, 0x23, 7][..], &[0; 15], &[42]].concat();
    // SAFETY: the driver only looks at the last byte.
    unsafe {
        assert_eq!(
            Program::from_spirv(queue.context(), &bytes[1..], "").unwrap_err().code(),
            ErrorCode(-42)
        );
        refused(
            Program::from_spirv(queue.context(), &bytes[..20], ""),
            InvalidArgument,
            &["SPIR-V header"],
        );
        refused(
            Program::from_spirv(queue.context(), &bytes[1..19], ""),
            InvalidArgument,
            &["SPIR-V header"],
        );
    }
}

#[test]
fn an_extension_must_be_advertised_and_resolve() {
    use sys::ext::cl_khr_suggested_local_work_size as Suggest;
    unsafe extern "system" fn nothing(
        _: sys::cl_platform_id,
        _: *const std::ffi::c_char,
    ) -> *mut c_void {
        null::<c_void>().cast_mut()
    }
    let advertising = |resolve| {
        mock::device(|cl| {
            cl.clGetDeviceInfo = answering!(clGetDeviceInfo(cl_device_id):
                CL_DEVICE_EXTENSIONS => b" cl_khr_suggested_local_work_size  x\0",
            );
            cl.clGetExtensionFunctionAddressForPlatform = Some(resolve);
        })
    };
    unsafe extern "system" fn anything(
        _: sys::cl_platform_id,
        _: *const std::ffi::c_char,
    ) -> *mut c_void {
        crash as *mut c_void
    }
    assert!(
        advertising(anything)
            .extension::<Suggest>()
            .unwrap()
            .clGetKernelSuggestedLocalWorkSizeKHR
            .is_some()
    );
    refused(
        advertising(nothing).extension::<Suggest>(),
        Unsupported,
        &["no clGetKernelSuggestedLocalWorkSizeKHR"],
    );
    refused(
        advertising(anything).platform().extension::<Suggest>(),
        Unsupported,
        &["does not advertise"],
    );
}

#[test]
fn an_error_carries_the_drivers_explanation() -> Result<()> {
    let queue = mock::queue(|_| {});
    let buffer = Buffer::<u8>::with_flags(queue.context(), 1, MemFlags::HOST_WRITE_ONLY)?;
    refused(
        queue.read(&buffer, .., &mut [0]),
        Driver,
        &["clEnqueueReadBuffer: CL_INVALID_OPERATION: ", "host"],
    );
    Ok(())
}
