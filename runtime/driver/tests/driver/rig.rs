//! A context and queue to test with, and short forms of the calls that most tests make.

use std::ffi::{CStr, c_char, c_void};
pub use std::ptr::{null, null_mut};
use std::sync::{LazyLock, Mutex};

pub use clspec_api::sys::*;

pub static CL: LazyLock<&cl_icd_dispatch> = LazyLock::new(clspec_driver::dispatch);

pub const OUT_OF_ORDER: u64 = CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;

#[track_caller]
pub fn ok(status: cl_int) {
    assert_eq!(clspec_api::ErrorCode(status), clspec_api::ErrorCode::SUCCESS);
}

/// The result of a call that returns an object, which must be null exactly when it fails.
#[track_caller]
pub fn made<T>(call: impl FnOnce(*mut cl_int) -> *mut T) -> Result<*mut T, cl_int> {
    let mut status = 1;
    let object = call(&mut status);
    assert_eq!(object.is_null(), status != 0);
    if status == 0 { Ok(object) } else { Err(status) }
}

/// The event of a command that must be accepted.
#[track_caller]
pub fn event_of(call: impl FnOnce(*mut cl_event) -> cl_int) -> cl_event {
    let mut event = null_mut();
    ok(call(&mut event));
    event
}

pub type Getter<H> =
    Option<unsafe extern "system" fn(H, u32, usize, *mut c_void, *mut usize) -> cl_int>;

#[track_caller]
pub fn info<H, T: Default>(getter: Getter<H>, object: H, name: u32) -> T {
    let (mut value, mut size) = (T::default(), 0);
    ok(unsafe {
        getter.unwrap()(object, name, size_of::<T>(), (&raw mut value).cast(), &mut size)
    });
    assert_eq!(size, size_of::<T>());
    value
}

#[track_caller]
pub fn text_of(ask: impl Fn(usize, *mut c_void, *mut usize) -> cl_int) -> String {
    let mut size = 0;
    ok(ask(0, null_mut(), &mut size));
    let mut bytes = vec![1; size];
    ok(ask(size, bytes.as_mut_ptr().cast(), null_mut()));
    CStr::from_bytes_with_nul(&bytes).unwrap().to_str().unwrap().into()
}

#[track_caller]
pub fn text<H: Copy>(getter: Getter<H>, object: H, name: u32) -> String {
    text_of(|room, value, size| unsafe { getter.unwrap()(object, name, room, value, size) })
}

/// A parameter's name, type name, and address, access and type qualifiers.
pub fn parameter(kernel: cl_kernel, index: u32) -> (String, String, u32, u32, u64) {
    let ask = |name, room, value, size| unsafe {
        CL.clGetKernelArgInfo(kernel, index, name, room, value, size)
    };
    let text = |name| text_of(|room, value, size| ask(name, room, value, size));
    let (mut address, mut access, mut qualifiers) = (0, 0, 0);
    ok(ask(CL_KERNEL_ARG_ADDRESS_QUALIFIER, 4, (&raw mut address).cast(), null_mut()));
    ok(ask(CL_KERNEL_ARG_ACCESS_QUALIFIER, 4, (&raw mut access).cast(), null_mut()));
    ok(ask(CL_KERNEL_ARG_TYPE_QUALIFIER, 8, (&raw mut qualifiers).cast(), null_mut()));
    (text(CL_KERNEL_ARG_NAME), text(CL_KERNEL_ARG_TYPE_NAME), address, access, qualifiers)
}

pub fn status(event: cl_event) -> cl_int {
    info(CL.clGetEventInfo, event, CL_EVENT_COMMAND_EXECUTION_STATUS)
}

pub fn wait(event: cl_event) -> cl_int {
    unsafe { CL.clWaitForEvents(1, &event) }
}

pub fn list(events: &[cl_event]) -> (u32, *const cl_event) {
    (events.len() as u32, if events.is_empty() { null() } else { events.as_ptr() })
}

/// Lets threads share handles, as OpenCL allows.
pub struct Shared<T>(pub T);

unsafe impl<T> Sync for Shared<T> {}

impl<T> std::ops::Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

pub struct Rig {
    pub device: cl_device_id,
    pub context: cl_context,
    pub queue: cl_command_queue,
    /// What the context's callback has been told.
    pub messages: &'static Mutex<Vec<String>>,
}

pub fn format(order: u32, channel_type: u32) -> cl_image_format {
    cl_image_format { image_channel_order: order, image_channel_data_type: channel_type }
}

/// Describes an image whose size is given as a region.
pub fn shape(image_type: u32, [width, second, third]: [usize; 3]) -> cl_image_desc {
    let mut shape: cl_image_desc = unsafe { std::mem::zeroed() };
    (shape.image_type, shape.image_width, shape.image_height, shape.image_depth) =
        (image_type, width, second, third);
    shape.image_array_size = if image_type == CL_MEM_OBJECT_IMAGE1D_ARRAY { second } else { third };
    shape
}

impl Rig {
    pub fn new(properties: u64) -> Self {
        unsafe extern "system" fn hear(
            text: *const c_char,
            _: *const c_void,
            _: usize,
            messages: *mut c_void,
        ) {
            let (text, messages) =
                unsafe { (CStr::from_ptr(text), &*messages.cast::<Mutex<Vec<String>>>()) };
            messages.lock().unwrap().push(text.to_str().unwrap().into());
        }
        let (mut platform, mut device, messages) =
            (null_mut(), null_mut(), Box::leak(Box::new(Mutex::new(Vec::new()))));
        unsafe {
            ok(CL.clGetPlatformIDs(1, &mut platform, null_mut()));
            ok(CL.clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU, 1, &mut device, null_mut()));
            let context = made(|code| {
                CL.clCreateContext(
                    null(),
                    1,
                    &device,
                    Some(hear),
                    (&raw mut *messages).cast(),
                    code,
                )
            })
            .unwrap();
            let queue =
                made(|code| CL.clCreateCommandQueue(context, device, properties, code)).unwrap();
            Self { device, context, queue, messages }
        }
    }

    pub fn another_queue(&self, properties: u64) -> cl_command_queue {
        made(|code| unsafe { CL.clCreateCommandQueue(self.context, self.device, properties, code) })
            .unwrap()
    }

    pub fn try_buffer(&self, flags: u64, size: usize, host: *mut u8) -> Result<cl_mem, cl_int> {
        made(|code| unsafe { CL.clCreateBuffer(self.context, flags, size, host.cast(), code) })
    }

    pub fn buffer(&self, bytes: &[u8]) -> cl_mem {
        self.try_buffer(CL_MEM_COPY_HOST_PTR, bytes.len(), bytes.as_ptr().cast_mut()).unwrap()
    }

    pub fn sub_buffer(
        &self,
        parent: cl_mem,
        flags: u64,
        origin: usize,
        size: usize,
    ) -> Result<cl_mem, cl_int> {
        let region = cl_buffer_region { origin, size };
        made(|code| unsafe {
            CL.clCreateSubBuffer(
                parent,
                flags,
                CL_BUFFER_CREATE_TYPE_REGION,
                (&raw const region).cast(),
                code,
            )
        })
    }

    pub fn image(
        &self,
        flags: u64,
        format: cl_image_format,
        shape: cl_image_desc,
        host: *const u8,
    ) -> Result<cl_mem, cl_int> {
        made(|code| unsafe {
            CL.clCreateImage(self.context, flags, &format, &shape, host.cast_mut().cast(), code)
        })
    }

    pub fn gate(&self) -> cl_event {
        made(|code| unsafe { CL.clCreateUserEvent(self.context, code) }).unwrap()
    }

    /// Fills the first byte of a buffer, after `events`.
    pub fn set(&self, buffer: cl_mem, byte: u8, events: &[cl_event]) -> cl_event {
        let (count, events) = list(events);
        event_of(|event| unsafe {
            CL.clEnqueueFillBuffer(
                self.queue,
                buffer,
                (&raw const byte).cast(),
                1,
                0,
                1,
                count,
                events,
                event,
            )
        })
    }

    pub fn contents(&self, buffer: cl_mem) -> Vec<u8> {
        let mut bytes = vec![0xEE; info(CL.clGetMemObjectInfo, buffer, CL_MEM_SIZE)];
        ok(unsafe {
            CL.clEnqueueReadBuffer(
                self.queue,
                buffer,
                CL_TRUE,
                0,
                bytes.len(),
                bytes.as_mut_ptr().cast(),
                0,
                null(),
                null_mut(),
            )
        });
        bytes
    }

    pub fn pixels(&self, image: cl_mem, region: [usize; 3]) -> Vec<u8> {
        let pixel: usize = info(CL.clGetImageInfo, image, CL_IMAGE_ELEMENT_SIZE);
        let mut bytes = vec![0xEE; pixel * region.iter().product::<usize>()];
        let (origin, host) = ([0; 3], bytes.as_mut_ptr().cast());
        ok(unsafe {
            CL.clEnqueueReadImage(
                self.queue,
                image,
                CL_TRUE,
                origin.as_ptr(),
                region.as_ptr(),
                0,
                0,
                host,
                0,
                null(),
                null_mut(),
            )
        });
        bytes
    }

    /// A built-in kernel, with its first arguments set.
    pub fn kernel(&self, name: &CStr, arguments: &[cl_mem]) -> cl_kernel {
        unsafe {
            let names = c"convert_image; sample_image".as_ptr();
            let program = made(|code| {
                CL.clCreateProgramWithBuiltInKernels(self.context, 1, &self.device, names, code)
            })
            .unwrap();
            let kernel = made(|code| CL.clCreateKernel(program, name.as_ptr(), code)).unwrap();
            for (index, argument) in (0..).zip(arguments) {
                ok(CL.clSetKernelArg(
                    kernel,
                    index,
                    size_of::<cl_mem>(),
                    std::ptr::from_ref(argument).cast(),
                ));
            }
            kernel
        }
    }

    pub fn build_log(&self, program: cl_program) -> String {
        text_of(|room, value, size| unsafe {
            CL.clGetProgramBuildInfo(program, self.device, CL_PROGRAM_BUILD_LOG, room, value, size)
        })
    }

    pub fn finish(&self) {
        ok(unsafe { CL.clFinish(self.queue) });
    }
}

pub fn noise(seed: u64, len: usize) -> Vec<u8> {
    let mut bytes = vec![0; len];
    fastrand::Rng::with_seed(seed).fill(&mut bytes);
    bytes
}
