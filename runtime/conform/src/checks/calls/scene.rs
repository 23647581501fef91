//! The objects and memory that one call's arguments refer to, each made when it is first asked for.

use std::any::Any;
use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::CStr;
use std::ptr::{null, null_mut};

use clspec_api::sys::*;

use crate::case::{Check, Link, Rule, needs};
use crate::raw::{self, Batch, Device, Handle, Host, Object};

pub(crate) const BUFFER_SIZE: usize = 1024;
pub(crate) const IMAGE_SIDE: usize = 8;
/// More than any call in a scene reads or writes, even one that is wrongly let through.
pub(crate) const SCRATCH_SIZE: usize = 1 << 16;
pub(crate) const RGBA8: cl_image_format =
    cl_image_format { image_channel_order: CL_RGBA, image_channel_data_type: CL_UNORM_INT8 };

/// The name and parameters are those of the embedded driver's built-in kernel, which stands in for it.
pub(crate) const KERNEL_NAME: &CStr = c"sample_image";
pub(crate) const SOURCE: &str = "\
#ifdef __IMAGE_SUPPORT__
kernel void sample_image(read_only image2d_t image, sampler_t sampler, global const float4 *coords, global float4 *colors)
#else
kernel void sample_image(global float4 *image, global float4 *sampler, global const float4 *coords, global float4 *colors)
#endif
{ colors[0] = coords[0]; }
";
pub(crate) const OPTIONS: &str = "-cl-kernel-arg-info";

/// A SPIR-V 1.0 module with nothing in it: the header, three capabilities and a memory model.
pub(crate) fn empty_spirv(address_bits: u64) -> [u32; 14] {
    const CAPABILITY: u32 = 0x0002_0011;
    const MEMORY_MODEL: u32 = 0x0003_000E;
    let addressing = if address_bits == 32 { 1 } else { 2 };
    [
        0x0723_0203,
        0x0001_0000,
        0,
        1,
        0,
        CAPABILITY,
        4,
        CAPABILITY,
        5,
        CAPABILITY,
        6,
        MEMORY_MODEL,
        addressing,
        2,
    ]
}

/// Something that an argument can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Thing {
    Platform,
    Device,
    Context,
    /// One with profiling.
    Queue,
    ForeignQueue,
    Buffer,
    SecondBuffer,
    ForeignBuffer,
    SubBuffer,
    /// A buffer with these flags.
    BufferWith(cl_mem_flags),
    /// The address at which `Buffer` is mapped.
    Mapping,
    Image,
    SecondImage,
    ForeignImage,
    FloatImage,
    ImageWith(cl_mem_flags),
    Sampler,
    Pipe,
    Svm,
    /// Host memory that two arguments refer to.
    Memory,
    /// A program that can run, and may be shared with other cases.
    Program,
    Unbuilt,
    Malformed,
    Compiled,
    /// One with all its arguments set.
    Kernel,
    BareKernel,
    /// That of a fill which has completed, on `Queue`.
    Event,
    UnprofiledEvent,
    UserEvent,
    /// A user event that has this status.
    SetEvent(cl_int),
    ForeignEvent,
}

pub(crate) struct Scene<'a> {
    pub device: &'a Device,
    made: RefCell<HashMap<Thing, u64>>,
    kept: RefCell<Vec<Box<dyn Any>>>,
}

impl Drop for Scene<'_> {
    fn drop(&mut self) {
        let (api, made) = (self.device.api, self.made.get_mut());
        if let Some(&queue) = made.get(&Thing::Queue) {
            let finish = || call!(api, clFinish(queue as _));
            // Some drivers finish compiling a kernel only when it runs.
            if made.contains_key(&Thing::Program) {
                raw::patiently(finish)
            } else {
                finish()
            };
        }
        if let Some(&pointer) = made.get(&Thing::Svm) {
            call!(api, clSVMFree(self.device.context.raw, pointer as _));
        }
        self.kept.get_mut().drain(..).rev().for_each(drop);
    }
}

impl<'a> Scene<'a> {
    pub fn new(device: &'a Device) -> Self {
        Self { device, made: RefCell::default(), kept: RefCell::default() }
    }

    pub fn keep<H: Handle + 'static>(&self, object: Object<H>) -> u64 {
        let address = object.address();
        self.kept.borrow_mut().push(Box::new(object));
        address
    }

    /// The address of a copy of `items` that a driver may also write to.
    pub fn store<T: Copy>(&self, items: &[T]) -> u64 {
        self.hold(Host::new(items))
    }

    pub fn scratch(&self) -> u64 {
        self.hold(Host::new(&[0u8; SCRATCH_SIZE]))
    }

    fn hold(&self, host: Host) -> u64 {
        let address = host.pointer() as u64;
        self.kept.borrow_mut().push(Box::new(host));
        address
    }

    pub fn get(&self, thing: Thing) -> Check<u64> {
        if let Some(&made) = self.made.borrow().get(&thing) {
            return Ok(made);
        }
        let made = self.make(thing)?;
        self.made.borrow_mut().insert(thing, made);
        Ok(made)
    }

    fn make(&self, thing: Thing) -> Check<u64> {
        let (device, api, context) = (self.device, self.device.api, self.device.context.raw);
        let buffer =
            |context, flags| create!(api, clCreateBuffer(context, flags, BUFFER_SIZE, null_mut()));
        let image = |context, flags, format: cl_image_format| {
            needs(device.images, "images")?;
            create!(api, clCreateImage(context, flags, &format, &image_desc(), null_mut()))
        };
        Ok(match thing {
            Thing::Platform => device.platform as u64,
            Thing::Device => device.id as u64,
            Thing::Context => context as u64,
            Thing::Queue => self.keep(device.new_queue(CL_QUEUE_PROFILING_ENABLE)?),
            Thing::ForeignQueue => self
                .keep(create!(api, clCreateCommandQueue(device.other_context()?, device.id, 0))?),
            Thing::Buffer | Thing::SecondBuffer => self.keep(device.buffer(&[0; BUFFER_SIZE])?),
            Thing::ForeignBuffer => self.keep(buffer(device.other_context()?, CL_MEM_READ_WRITE)?),
            Thing::SubBuffer => self.keep(device.sub_buffer(
                self.get(Thing::Buffer)? as _,
                0,
                0,
                BUFFER_SIZE / 2,
            )?),
            Thing::BufferWith(flags) => self.keep(buffer(context, flags)?),
            Thing::Mapping => {
                let (queue, buffer) = (self.get(Thing::Queue)? as _, self.get(Thing::Buffer)? as _);
                get!(
                    api,
                    clEnqueueMapBuffer(
                        queue,
                        buffer,
                        CL_TRUE,
                        CL_MAP_READ,
                        0,
                        64,
                        0,
                        null(),
                        null_mut()
                    )
                )? as u64
            }
            Thing::Image | Thing::SecondImage => {
                self.keep(image(context, CL_MEM_READ_WRITE, RGBA8)?)
            }
            Thing::ForeignImage => {
                self.keep(image(device.other_context()?, CL_MEM_READ_WRITE, RGBA8)?)
            }
            Thing::FloatImage => self.keep(image(
                context,
                CL_MEM_READ_WRITE,
                RGBA8.with_image_channel_data_type(CL_FLOAT),
            )?),
            Thing::ImageWith(flags) => self.keep(image(context, flags, RGBA8)?),
            Thing::Sampler => {
                needs(device.images, "images")?;
                self.keep(create!(
                    api,
                    clCreateSampler(context, CL_TRUE, CL_ADDRESS_REPEAT, CL_FILTER_LINEAR)
                )?)
            }
            Thing::Pipe => {
                self.keep(create!(api, clCreatePipe(context, CL_MEM_READ_WRITE, 4, 16, null()))?)
            }
            Thing::Memory => self.scratch(),
            Thing::Svm => self.shared_memory()?,
            Thing::Program => self.program()?,
            Thing::Unbuilt => self.keep(device.source_program(context, SOURCE)?),
            Thing::Malformed => {
                self.keep(device.source_program(context, "kernel void broken( { }")?)
            }
            Thing::Compiled => self.compiled(SOURCE)?,
            Thing::BareKernel => {
                self.keep(device.kernel(self.get(Thing::Program)? as _, KERNEL_NAME)?)
            }
            Thing::Kernel => {
                let kernel = device.kernel(self.get(Thing::Program)? as _, KERNEL_NAME)?;
                let first =
                    if device.images { [Thing::Image, Thing::Sampler] } else { [Thing::Buffer; 2] };
                for (index, thing) in
                    (0..).zip(first.into_iter().chain([Thing::Buffer, Thing::SecondBuffer]))
                {
                    device.set_argument(&kernel, index, self.get(thing)? as usize)?;
                }
                self.keep(kernel)
            }
            Thing::Event => self.finished_fill(self.get(Thing::Queue)? as _)?,
            Thing::UnprofiledEvent => self.finished_fill(device.queue.raw)?,
            Thing::UserEvent => self.keep(device.user_event()?),
            Thing::SetEvent(status) => {
                let event = device.user_event()?;
                device.spent.set(device.spent.get() || status < 0);
                ok!(api, clSetUserEventStatus(event.raw, status))?;
                self.keep(event)
            }
            Thing::ForeignEvent => {
                let event = create!(api, clCreateUserEvent(device.other_context()?))?;
                ok!(api, clSetUserEventStatus(event.raw, CL_COMPLETE))?;
                self.keep(event)
            }
        })
    }

    /// A new allocation, which the scene does not free.
    pub fn shared_memory(&self) -> Check<u64> {
        let pointer = call!(
            self.device.api,
            clSVMAlloc(self.device.context.raw, CL_MEM_READ_WRITE, BUFFER_SIZE, 0)
        );
        Ok(raw::returned("clSVMAlloc", 0, pointer)? as u64)
    }

    fn program(&self) -> Check<u64> {
        let device = self.device;
        if !device.compiler && device.has_built_in_kernel(KERNEL_NAME) {
            return Ok(self.keep(device.built_in_program(device.context.raw, KERNEL_NAME)?));
        }
        device.needs_compiler()?;
        let batch = Batch {
            name: "scene".into(),
            len: 1,
            options: OPTIONS.into(),
            source: Box::new(|_| SOURCE.into()),
        };
        let rule = Rule::new(
            "a plain kernel does not compile",
            "Valid OpenCL C builds.",
            Link::Command("clBuildProgram"),
        );
        let built = device
            .builds
            .containing(device, &batch, 0)
            .map_err(|log| rule.broken(SOURCE, "CL_SUCCESS", log))?;
        Ok(built.program.address())
    }

    /// A program that is compiled but not linked.
    pub fn compiled(&self, source: &str) -> Check<u64> {
        let device = self.device;
        device.needs_compiler()?;
        let program = device.source_program(device.context.raw, source)?;
        let (api, raw) = (device.api, program.raw);
        raw::patiently(|| {
            ok!(
                api,
                clCompileProgram(raw, 0, null(), null(), 0, null(), null_mut(), None, null_mut())
            )
        })?;
        Ok(self.keep(program))
    }

    fn finished_fill(&self, queue: cl_command_queue) -> Check<u64> {
        let (api, buffer, mut event) =
            (self.device.api, self.get(Thing::SecondBuffer)? as _, null_mut());
        ok!(
            api,
            clEnqueueFillBuffer(
                queue,
                buffer,
                self.store(&[0u8]) as _,
                1,
                0,
                BUFFER_SIZE,
                0,
                null(),
                &raw mut event
            )
        )?;
        let event = Object::adopt(api, raw::returned("clEnqueueFillBuffer", 0, event)?);
        ok!(api, clWaitForEvents(1, &event.raw))?;
        Ok(self.keep(event))
    }
}

/// That of every image in a scene.
pub(crate) fn image_desc() -> cl_image_desc {
    cl_image_desc {
        image_type: CL_MEM_OBJECT_IMAGE2D,
        image_width: IMAGE_SIDE,
        image_height: IMAGE_SIDE,
        ..Default::default()
    }
}
