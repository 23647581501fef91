//! The objects and memory that one call's arguments refer to, each made when it is first asked for.
//!
//! They come from `clspec`, but for those that a safe API does not offer: a pipe, a program that was never built, a
//! mapping or a kernel's arguments that outlast a call, and shared memory that a command frees.

use std::any::Any;
use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::{CStr, CString};
use std::ptr::{null, null_mut};

use clspec::image::Layout;
use clspec::sys::*;
use clspec::{
    Buffer, CommandQueueProperties, Context, DeviceSampler, ErrorCode, Image, ImageFormat,
    MemFlags, MemObjectType, Program, Queue, Sampler, UserEvent,
};

use crate::builds::Batch;
use crate::device::Device;
use crate::progress::with_long_timeout;
use crate::rule::{Check, Link, Rule, UNWRITTEN, expect_pointer, expect_success, needs};
use crate::under_test::created::Created;
use crate::under_test::guarded::GuardedBytes;

pub(crate) const BUFFER_SIZE: usize = 1024;
/// How many bytes a valid command on a buffer works on.
pub(crate) const RANGE_SIZE: usize = 64;
pub(crate) const IMAGE_SIDE: usize = 8;
/// More than any call in a scene reads or writes, even one that is wrongly let through.
pub(crate) const SCRATCH_SIZE: usize = 1 << 16;
pub(crate) const PIPE_PACKET_SIZE: u32 = 4;
pub(crate) const PIPE_PACKETS: u32 = 16;
pub(crate) const RGBA8: cl_image_format =
    cl_image_format { image_channel_order: CL_RGBA, image_channel_data_type: CL_UNORM_INT8 };

/// The name and parameters are those of the embedded driver's built-in kernel, which stands in without a compiler.
pub(crate) const KERNEL_NAME: &str = "sample_image";
pub(crate) const KERNEL_C_NAME: &CStr = c"sample_image";
pub(crate) const SOURCE: &str = "\
kernel void sample_image(
#ifdef __IMAGE_SUPPORT__
    read_only image2d_t image, sampler_t sampler,
#else
    global float4 *image, global float4 *sampler,
#endif
    global const float4 *coords, global float4 *colors)
{ colors[0] = coords[0]; }
";

/// An object that a case passes to the call under test. A foreign one belongs to another context.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Fixture {
    Platform,
    Device,
    Context,
    /// A queue with profiling.
    Queue,
    ForeignQueue,
    Buffer,
    SecondBuffer,
    ForeignBuffer,
    /// The first half of `Buffer`.
    SubBuffer,
    /// The first quarter of `Buffer`.
    SecondSubBuffer,
    BufferWith(MemFlags),
    /// The address at which `Buffer` is mapped.
    Mapping,
    Image,
    SecondImage,
    ForeignImage,
    FloatImage,
    ImageWith(MemFlags),
    Sampler,
    Pipe,
    SharedMemory,
    /// Host memory that two arguments refer to.
    HostMemory,
    /// A program that can run, and may be shared with other cases.
    Program,
    UnbuiltProgram,
    MalformedProgram,
    /// A program that is compiled but not linked.
    CompiledProgram,
    /// A kernel with all its arguments set.
    Kernel,
    KernelWithoutArguments,
    BuiltInKernel,
    /// The event of a fill which has completed, on `Queue`.
    Event,
    UnprofiledEvent,
    UserEvent,
    CompletedUserEvent,
    FailedUserEvent,
    ForeignEvent,
}

pub(crate) struct Scene<'a> {
    pub device: &'a Device,
    addresses: RefCell<HashMap<Fixture, u64>>,
    /// The fixtures that others are made from.
    objects: RefCell<HashMap<Fixture, Box<dyn Any>>>,
    /// Everything that must live as long as the scene, in the order that it was made in.
    kept: RefCell<Vec<Box<dyn Any>>>,
}

impl Drop for Scene<'_> {
    fn drop(&mut self) {
        if let Some(queue) = self.existing::<Queue>(Fixture::Queue) {
            // Some drivers finish compiling a kernel only when it runs.
            let may_compile = self.addresses.get_mut().contains_key(&Fixture::Program);
            _ = if may_compile { with_long_timeout(|| queue.finish()) } else { queue.finish() };
        }
        if let Some(&pointer) = self.addresses.get_mut().get(&Fixture::SharedMemory) {
            // SAFETY: this context allocated it, no case frees this one, and the commands that used it have ended.
            unsafe { self.device.api.clSVMFree(self.device.context().as_raw(), pointer as _) };
        }
        self.objects.get_mut().clear();
        self.kept.get_mut().drain(..).rev().for_each(drop);
    }
}

impl<'a> Scene<'a> {
    pub fn new(device: &'a Device) -> Self {
        Self {
            device,
            addresses: RefCell::default(),
            objects: RefCell::default(),
            kept: RefCell::default(),
        }
    }

    /// Keeps something alive as long as the scene.
    pub fn keep(&self, object: impl Any) {
        self.kept.borrow_mut().push(Box::new(object));
    }

    /// The address of a copy of `values` that a driver may also write to.
    pub fn store<T: Copy>(&self, values: &[T]) -> u64 {
        let copy = GuardedBytes::of_values(values);
        let address = copy.address();
        self.keep(copy);
        address
    }

    /// The address of a list that holds one handle or pointer.
    pub fn store_address(&self, address: u64) -> u64 {
        self.store(&[address as usize])
    }

    /// The address of a copy of `text` that ends in a NUL.
    pub fn store_text(&self, text: &str) -> u64 {
        self.store(&[text.as_bytes(), &[0]].concat())
    }

    pub fn scratch(&self) -> u64 {
        self.store(&[0u8; SCRATCH_SIZE])
    }

    /// The handle or the address of a fixture.
    pub fn get(&self, fixture: Fixture) -> Check<u64> {
        if let Some(&address) = self.addresses.borrow().get(&fixture) {
            return Ok(address);
        }
        let address = self.make(fixture)?;
        self.addresses.borrow_mut().insert(fixture, address);
        Ok(address)
    }

    pub fn queue(&self) -> Check<Queue> {
        self.object(Fixture::Queue)
    }

    pub fn program(&self) -> Check<Program> {
        self.object(Fixture::Program)
    }

    fn object<T: Any + Clone>(&self, fixture: Fixture) -> Check<T> {
        self.get(fixture)?;
        Ok(self.existing(fixture).expect("the fixture is of this type"))
    }

    fn existing<T: Any + Clone>(&self, fixture: Fixture) -> Option<T> {
        self.objects.borrow().get(&fixture)?.downcast_ref().cloned()
    }

    /// Keeps an object of `clspec` as this fixture, and gives its handle.
    fn hold<T: Any + Clone, H>(
        &self,
        fixture: Fixture,
        object: T,
        as_raw: fn(&T) -> *mut H,
    ) -> u64 {
        let address = as_raw(&object) as u64;
        self.objects.borrow_mut().insert(fixture, Box::new(object.clone()));
        self.keep(object);
        address
    }

    fn hold_created(&self, object: Created) -> u64 {
        let address = object.address();
        self.keep(object);
        address
    }

    fn make(&self, fixture: Fixture) -> Check<u64> {
        let device = self.device;
        let context = device.context();
        let hold_queue = |queue| self.hold(fixture, queue, Queue::as_raw);
        let hold_buffer = |buffer| self.hold(fixture, buffer, Buffer::<u8>::as_raw);
        let hold_image = |image| self.hold(fixture, image, <Image>::as_raw);
        let hold_program = |program| self.hold(fixture, program, Program::as_raw);
        let hold_kernel = |kernel| self.hold(fixture, kernel, clspec::Kernel::as_raw);
        let part_of_buffer =
            |len| Check::Ok(self.object::<Buffer<u8>>(Fixture::Buffer)?.sub_buffer(..len)?);
        let rgba8 = |context, flags| self.image(context, flags, RGBA8.into());
        Ok(match fixture {
            Fixture::Platform => device.platform().as_raw() as u64,
            Fixture::Device => device.handle.as_raw() as u64,
            Fixture::Context => context.as_raw() as u64,
            Fixture::Queue => {
                hold_queue(device.new_queue(CommandQueueProperties::PROFILING_ENABLE)?)
            }
            Fixture::ForeignQueue => {
                let properties = CommandQueueProperties::empty();
                hold_queue(Queue::with_properties(
                    &device.other_context()?,
                    &device.handle,
                    properties,
                )?)
            }
            Fixture::Buffer | Fixture::SecondBuffer => {
                hold_buffer(Buffer::from_slice(context, &[0; BUFFER_SIZE])?)
            }
            Fixture::ForeignBuffer => {
                hold_buffer(unset_buffer(&device.other_context()?, MemFlags::READ_WRITE)?)
            }
            Fixture::SubBuffer => hold_buffer(part_of_buffer(BUFFER_SIZE / 2)?),
            Fixture::SecondSubBuffer => hold_buffer(part_of_buffer(BUFFER_SIZE / 4)?),
            Fixture::BufferWith(flags) => hold_buffer(unset_buffer(context, flags)?),
            Fixture::Mapping => self.mapping()?,
            Fixture::Image | Fixture::SecondImage => {
                hold_image(rgba8(context, MemFlags::READ_WRITE)?)
            }
            Fixture::ForeignImage => hold_image(self.image(
                &device.other_context()?,
                MemFlags::READ_WRITE,
                RGBA8.into(),
            )?),
            Fixture::FloatImage => {
                hold_image(self.image(context, MemFlags::READ_WRITE, ImageFormat::RGBA_FLOAT)?)
            }
            Fixture::ImageWith(flags) => hold_image(rgba8(context, flags)?),
            Fixture::Sampler => {
                needs(device.has_images, "images")?;
                self.hold(
                    fixture,
                    DeviceSampler::new(context, Sampler::LINEAR_REPEAT)?,
                    DeviceSampler::as_raw,
                )
            }
            Fixture::Pipe => self.hold_created(self.pipe()?),
            Fixture::SharedMemory => self.allocate_shared_memory()?,
            Fixture::HostMemory => self.scratch(),
            Fixture::Program => hold_program(self.runnable_program()?),
            Fixture::UnbuiltProgram => self.hold_created(self.unbuilt_program(SOURCE)?),
            Fixture::MalformedProgram => {
                self.hold_created(self.unbuilt_program("kernel void broken( { }")?)
            }
            Fixture::CompiledProgram => self.compiled_program(SOURCE)?,
            Fixture::Kernel => hold_kernel(self.kernel_with_arguments()?),
            Fixture::KernelWithoutArguments => hold_kernel(self.program()?.kernel(KERNEL_NAME)?),
            Fixture::BuiltInKernel => {
                hold_kernel(Program::from_built_in(context, &[KERNEL_NAME])?.kernel(KERNEL_NAME)?)
            }
            Fixture::Event => self.completed_fill(&self.queue()?)?,
            Fixture::UnprofiledEvent => self.completed_fill(&device.queue)?,
            Fixture::UserEvent => self.user_event(context, |_| Ok(()))?,
            Fixture::CompletedUserEvent => self.user_event(context, UserEvent::complete)?,
            Fixture::ForeignEvent => {
                self.user_event(&device.other_context()?, UserEvent::complete)?
            }
            Fixture::FailedUserEvent => {
                self.user_event(context, |event| fail_user_event(device, event))?
            }
        })
    }

    fn image(&self, context: &Context, flags: MemFlags, format: ImageFormat) -> Check<Image> {
        needs(self.device.has_images, "images")?;
        let layout = Layout::of_type(MemObjectType::IMAGE2D, format, [IMAGE_SIDE, IMAGE_SIDE, 1]);
        // SAFETY: a command may copy these pixels to scratch memory, but no case looks at them.
        Ok(unsafe { Image::uninit(context, layout.map_err(clspec::Error::from)?, flags) }?)
    }

    fn mapping(&self) -> Check<u64> {
        let queue = self.queue()?.as_raw();
        let buffer = self.get(Fixture::Buffer)? as cl_mem;
        let mut status = UNWRITTEN;
        // SAFETY: the scene keeps the queue and the buffer, which is larger than the range.
        let pointer = unsafe {
            self.device.api.clEnqueueMapBuffer(
                queue,
                buffer,
                CL_TRUE,
                CL_MAP_READ,
                0,
                RANGE_SIZE,
                0,
                null(),
                null_mut(),
                &raw mut status,
            )
        };
        Ok(expect_pointer("clEnqueueMapBuffer", status, pointer)? as u64)
    }

    fn pipe(&self) -> Check<Created> {
        let api = self.device.api;
        let context = self.device.context().as_raw();
        // SAFETY: the context is alive, and the list of properties may be null.
        unsafe {
            Created::by(api, "clCreatePipe", |status| {
                api.clCreatePipe(
                    context,
                    CL_MEM_READ_WRITE,
                    PIPE_PACKET_SIZE,
                    PIPE_PACKETS,
                    null(),
                    status,
                )
            })
        }
    }

    /// A new allocation, which the scene does not free.
    pub fn allocate_shared_memory(&self) -> Check<u64> {
        let context = self.device.context().as_raw();
        // SAFETY: the context is alive, and the call takes no pointer.
        let pointer =
            unsafe { self.device.api.clSVMAlloc(context, CL_MEM_READ_WRITE, BUFFER_SIZE, 0) };
        Ok(expect_pointer("clSVMAlloc", CL_SUCCESS, pointer)? as u64)
    }

    /// `clspec` builds every program with `-cl-kernel-arg-info`, so its kernel describes its parameters.
    fn runnable_program(&self) -> Check<Program> {
        let device = self.device;
        if !device.has_compiler && device.has_built_in_kernel(KERNEL_NAME) {
            return Ok(Program::from_built_in(device.context(), &[KERNEL_NAME])?);
        }
        device.needs_compiler()?;
        let batch = Batch {
            name: "scene".into(),
            len: 1,
            options: String::new(),
            source: Box::new(|_| SOURCE.into()),
        };
        let built = device.builds.containing(&batch, 0).map_err(|log| {
            let link = Link::Command("clBuildProgram");
            let rule = Rule::new("a plain kernel does not compile", "Valid OpenCL C builds.", link);
            rule.broken(SOURCE, "CL_SUCCESS", log)
        })?;
        Ok(built.program.clone())
    }

    fn unbuilt_program(&self, source: &str) -> Check<Created> {
        let api = self.device.api;
        let context = self.device.context().as_raw();
        let source = CString::new(source).expect("our sources have no NUL");
        // SAFETY: there is one string, and it ends in a NUL, so it needs no length.
        unsafe {
            Created::by(api, "clCreateProgramWithSource", |status| {
                api.clCreateProgramWithSource(context, 1, &mut source.as_ptr(), null(), status)
            })
        }
    }

    /// A program that is compiled but not linked.
    pub fn compiled_program(&self, source: &str) -> Check<u64> {
        self.device.needs_compiler()?;
        let program = with_long_timeout(|| {
            Program::compile(self.device.context(), ("source", source), &[], "")
        })?;
        let address = program.as_raw() as u64;
        self.keep(program);
        Ok(address)
    }

    fn kernel_with_arguments(&self) -> Check<clspec::Kernel> {
        let kernel = self.program()?.kernel(KERNEL_NAME)?;
        let first_two = if self.device.has_images {
            [Fixture::Image, Fixture::Sampler]
        } else {
            [Fixture::Buffer; 2]
        };
        let fixtures = first_two.into_iter().chain([Fixture::Buffer, Fixture::SecondBuffer]);
        for (index, fixture) in (0..).zip(fixtures) {
            let handle = self.get(fixture)? as usize;
            let value = (&raw const handle).cast();
            // SAFETY: each parameter takes a handle of this kind, and the scene keeps the object.
            let status = unsafe {
                self.device.api.clSetKernelArg(kernel.as_raw(), index, size_of::<usize>(), value)
            };
            expect_success("clSetKernelArg", status)?;
        }
        Ok(kernel)
    }

    fn completed_fill(&self, queue: &Queue) -> Check<u64> {
        let mut buffer = self.object::<Buffer<u8>>(Fixture::SecondBuffer)?;
        let event = queue.start_fill(&mut buffer, .., 0u8)?;
        event.wait()?;
        let address = event.as_raw() as u64;
        self.keep(event);
        Ok(address)
    }

    fn user_event(
        &self,
        context: &Context,
        end: impl FnOnce(&UserEvent) -> clspec::Result<()>,
    ) -> Check<u64> {
        let event = UserEvent::new(context)?;
        end(&event)?;
        let address = event.as_raw() as u64;
        self.keep(event);
        Ok(address)
    }
}

/// The status with which a user event is failed. No driver has such a code.
pub(crate) const FAILED: ErrorCode = ErrorCode(-4242);

/// Fails a user event, and has the worker replaced after the case.
pub(crate) fn fail_user_event(device: &Device, event: &UserEvent) -> clspec::Result<()> {
    device.mark_spent();
    // SAFETY: what a context can do after a failure is up to the driver, but this one is used by no later case, and
    // the caller of `serve` has given up the process to a driver that goes wrong.
    unsafe { event.fail(FAILED) }
}

fn unset_buffer(context: &Context, flags: MemFlags) -> Check<Buffer<u8>> {
    // SAFETY: a command may copy these bytes to scratch memory, but no case looks at them.
    Ok(unsafe { Buffer::uninit(context, BUFFER_SIZE, flags) }?)
}

/// The descriptor of every image in a scene.
pub(crate) fn image_desc() -> cl_image_desc {
    cl_image_desc {
        image_type: CL_MEM_OBJECT_IMAGE2D,
        image_width: IMAGE_SIDE,
        image_height: IMAGE_SIDE,
        ..Default::default()
    }
}
