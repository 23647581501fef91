//! The installed CPU drivers, each held to one core, running kernels from source.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::ffi::{CStr, c_void};
use std::ptr::{null, null_mut};

use anyhow::{Context, Result};
use clspec_api::ErrorCode;
use clspec_api::sys::*;
use clspec_image::{HasLayout, Readable, kind::D3};

/// A context on one compute unit. Its objects are released with it.
pub struct Driver {
    pub name: String,
    cl: &'static cl_icd_dispatch,
    context: cl_context,
    queue: cl_command_queue,
    program: cl_program,
    memory: RefCell<Vec<cl_mem>>,
}

/// Calls a function that gives its status through its last argument.
pub fn create<T>(call: impl FnOnce(*mut cl_int) -> T) -> Result<T> {
    let mut status = 0;
    let object = call(&mut status);
    ErrorCode::check(status)?;
    Ok(object)
}

/// A platform's first CPU device.
///
/// # Safety
/// The platform is one of `cl`'s.
pub unsafe fn cpu_device(cl: &cl_icd_dispatch, platform: cl_platform_id) -> Result<cl_device_id> {
    let mut device = null_mut();
    // SAFETY: the caller vouches for the platform, and there is room for the one device that is asked for.
    let status =
        unsafe { cl.clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU, 1, &mut device, null_mut()) };
    ErrorCode::check(status)?;
    Ok(device)
}

/// A new context of one device, and an in-order queue in it.
///
/// # Safety
/// The device is one of `cl`'s.
pub unsafe fn context_and_queue(
    cl: &cl_icd_dispatch,
    device: cl_device_id,
) -> Result<(cl_context, cl_command_queue)> {
    // SAFETY: the caller vouches for the device, and the context has just been made for it.
    unsafe {
        let context =
            create(|status| cl.clCreateContext(null(), 1, &device, None, null_mut(), status))?;
        let queue = create(|status| cl.clCreateCommandQueue(context, device, 0, status))?;
        Ok((context, queue))
    }
}

pub fn platforms(cl: &cl_icd_dispatch) -> Vec<cl_platform_id> {
    let (mut platforms, mut count) = ([null_mut(); 16], 0);
    // SAFETY: there is room for 16.
    unsafe { cl.clGetPlatformIDs(16, platforms.as_mut_ptr(), &mut count) };
    platforms.into_iter().take(count as usize).collect()
}

/// What to call one of [`platforms`] in a table.
pub fn platform_name(cl: &cl_icd_dispatch, platform: cl_platform_id) -> String {
    let text = |query| {
        let mut text = [0u8; 256];
        // SAFETY: there is room for that many bytes, and a NUL after them.
        unsafe { cl.clGetPlatformInfo(platform, query, 255, text.as_mut_ptr().cast(), null_mut()) };
        CStr::from_bytes_until_nul(&text).unwrap_or_default().to_string_lossy().into_owned()
    };
    // PoCL gives its name and version after OpenCL's.
    let version = text(CL_PLATFORM_VERSION);
    match version.split_whitespace().collect::<Vec<_>>()[..] {
        [_, _, "PoCL", release, ..] => format!("PoCL {release}"),
        _ => text(CL_PLATFORM_NAME),
    }
}

impl Driver {
    /// Each driver that has a CPU device and builds `source`. The others are named on stderr.
    pub fn all(source: &CStr) -> Vec<Self> {
        let Ok(cl) = library().inspect_err(|error| eprintln!("left out the drivers: {error}"))
        else {
            return Vec::new();
        };
        let open = |&platform| {
            Self::open(cl, platform, source)
                .inspect_err(|error| eprintln!("left out {error:#}"))
                .ok()
        };
        platforms(cl).iter().filter_map(open).collect()
    }

    fn open(cl: &'static cl_icd_dispatch, platform: cl_platform_id, source: &CStr) -> Result<Self> {
        let name = platform_name(cl, platform);
        // SAFETY: each pointer is to as many values as the call is told, and each handle comes from a call that
        // succeeded.
        let opened = || unsafe {
            let whole = cpu_device(cl, platform)?;
            let mut core = null_mut();
            let one_unit = [CL_DEVICE_PARTITION_BY_COUNTS as cl_device_partition_property, 1, 0, 0];
            ErrorCode::check(cl.clCreateSubDevices(
                whole,
                one_unit.as_ptr(),
                1,
                &mut core,
                null_mut(),
            ))?;
            let (context, queue) = context_and_queue(cl, core)?;
            let program = create(|status| {
                cl.clCreateProgramWithSource(context, 1, &mut source.as_ptr(), null(), status)
            })?;
            ErrorCode::check(cl.clBuildProgram(
                program,
                0,
                null(),
                c"-cl-std=CL3.0".as_ptr(),
                None,
                null_mut(),
            ))?;
            anyhow::Ok(Self {
                name: name.clone(),
                cl,
                context,
                queue,
                program,
                memory: RefCell::default(),
            })
        };
        opened().context(name.clone())
    }

    /// A copy of a tightly packed image.
    pub fn image(&self, image: &impl Readable<Kind = D3>) -> Result<cl_mem> {
        let (format, [width, height, depth]) =
            (HasLayout::layout(image).format().into(), image.layout().size());
        let flags = CL_MEM_COPY_HOST_PTR;
        let bytes = image.bytes().as_ptr().cast_mut().cast();
        assert!(image.bytes().len() >= image.layout().byte_len());
        // SAFETY: the bytes cover the image, and are only read.
        self.keep(create(|status| unsafe {
            self.cl.clCreateImage3D(
                self.context,
                flags,
                &format,
                width,
                height,
                depth,
                0,
                0,
                bytes,
                status,
            )
        }))
    }

    /// A copy of `bytes`.
    pub fn buffer(&self, bytes: &[u8]) -> Result<cl_mem> {
        let flags = CL_MEM_COPY_HOST_PTR;
        let start = bytes.as_ptr().cast_mut().cast();
        // SAFETY: the bytes are only read.
        self.keep(create(|status| unsafe {
            self.cl.clCreateBuffer(self.context, flags, bytes.len(), start, status)
        }))
    }

    fn keep(&self, memory: Result<cl_mem>) -> Result<cl_mem> {
        memory.inspect(|&memory| self.memory.borrow_mut().push(memory))
    }

    /// Runs a kernel over `size` and waits for it.
    ///
    /// # Safety
    /// The arguments are this driver's, and the kernel stays within them.
    pub unsafe fn run(&self, kernel: &CStr, arguments: &[cl_mem], size: [usize; 3]) -> Result<()> {
        let Self { cl, queue, .. } = *self;
        // SAFETY: the caller's promise.
        unsafe {
            let kernel = create(|status| cl.clCreateKernel(self.program, kernel.as_ptr(), status))?;
            for (index, argument) in (0..).zip(arguments) {
                let value: *const c_void = std::ptr::from_ref(argument).cast();
                ErrorCode::check(cl.clSetKernelArg(kernel, index, size_of::<cl_mem>(), value))?;
            }
            ErrorCode::check(cl.clEnqueueNDRangeKernel(
                queue,
                kernel,
                3,
                null(),
                size.as_ptr(),
                null(),
                0,
                null(),
                null_mut(),
            ))?;
            ErrorCode::check(cl.clFinish(queue))?;
            Ok(ErrorCode::check(cl.clReleaseKernel(kernel))?)
        }
    }

    /// Reads the start of a buffer.
    ///
    /// # Safety
    /// The buffer is this driver's.
    pub unsafe fn read(&self, buffer: cl_mem, bytes: &mut [u8]) -> Result<()> {
        let len = bytes.len();
        let start = bytes.as_mut_ptr().cast();
        // SAFETY: the read blocks, and fills exactly `bytes`.
        let status = unsafe {
            self.cl.clEnqueueReadBuffer(
                self.queue,
                buffer,
                CL_TRUE,
                0,
                len,
                start,
                0,
                null(),
                null_mut(),
            )
        };
        Ok(ErrorCode::check(status)?)
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        // SAFETY: each handle is owned here, and released once.
        unsafe {
            for memory in self.memory.take() {
                self.cl.clReleaseMemObject(memory);
            }
            self.cl.clReleaseProgram(self.program);
            self.cl.clReleaseCommandQueue(self.queue);
            self.cl.clReleaseContext(self.context);
        }
    }
}
