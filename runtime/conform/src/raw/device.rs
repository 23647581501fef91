//! The device under test: what it says that it can do, and the objects that cases share.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{BTreeSet, HashMap};
use std::ffi::{CStr, CString, c_void};
use std::ptr::{null, null_mut};
use std::rc::Rc;

use clspec_api::sys::*;
use clspec_api::{ImageFormat, Version};

use super::{Api, Builds, Event, Getter, Host, Kernel, Memory, Object, Program, Queue, accepted};
use crate::Target;
use crate::case::{Check, needs, skip};
use crate::report::printable;

/// The most platforms, devices or formats that are looked at.
const MAX_LISTED: u32 = 4096;

/// What a call with the arguments (room, entries, count) lists.
fn listed<T: Clone>(
    command: &'static str,
    blank: T,
    call: impl Fn(u32, *mut T, *mut u32) -> i32,
) -> Check<Vec<T>> {
    let mut count = 0;
    match call(0, null_mut(), &raw mut count) {
        CL_PLATFORM_NOT_FOUND_KHR | CL_DEVICE_NOT_FOUND => return Ok(Vec::new()),
        status => accepted(command, status)?,
    }
    let mut entries = vec![blank; count.min(MAX_LISTED) as usize];
    if !entries.is_empty() {
        accepted(command, call(entries.len() as u32, entries.as_mut_ptr(), null_mut()))?;
    }
    Ok(entries)
}

fn platforms(api: Api) -> Check<Vec<cl_platform_id>> {
    listed("clGetPlatformIDs", null_mut(), |room, entries, count| {
        call!(api, clGetPlatformIDs(room, entries, count))
    })
}

fn devices(api: Api, platform: cl_platform_id) -> Check<Vec<cl_device_id>> {
    listed("clGetDeviceIDs", null_mut(), |room, entries, count| {
        call!(api, clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, room, entries, count))
    })
}

pub(crate) fn targets(api: Api) -> Check<Vec<Target>> {
    let text = |getter: &Getter<'_>, name| printable(&getter.text(name).unwrap_or_default());
    let mut targets = Vec::new();
    for (platform_at, platform) in platforms(api)?.into_iter().enumerate() {
        for (device_at, device) in
            devices(api, platform).unwrap_or_default().into_iter().enumerate()
        {
            let (platform, device) =
                (getter!(api, clGetPlatformInfo(platform)), getter!(api, clGetDeviceInfo(device)));
            targets.push(Target {
                platform: text(&platform, CL_PLATFORM_NAME),
                platform_version: text(&platform, CL_PLATFORM_VERSION),
                device: text(&device, CL_DEVICE_NAME),
                device_version: text(&device, CL_DEVICE_VERSION),
                driver_version: text(&device, CL_DRIVER_VERSION),
                gpu: device.number(CL_DEVICE_TYPE).is_ok_and(|kind| kind & CL_DEVICE_TYPE_GPU != 0),
                position: [platform_at, device_at],
            });
        }
    }
    Ok(targets)
}

type FormatList = Check<Rc<[ImageFormat]>>;

pub(crate) struct Device {
    pub api: Api,
    pub platform: cl_platform_id,
    pub id: cl_device_id,
    pub version: Version,
    /// The newest version of OpenCL C that it takes.
    pub language: Version,
    pub embedded_profile: bool,
    pub images: bool,
    pub compiler: bool,
    /// Its extensions, its platform's, and its features of OpenCL C.
    supported: BTreeSet<String>,
    /// A case has left the context in a state that the specification does not define.
    pub spent: Cell<bool>,
    pub builds: Builds,
    pub queue: Queue,
    pub context: Object<cl_context>,
    built_in_kernels: String,
    other_context: OnceCell<Check<Object<cl_context>>>,
    formats: RefCell<HashMap<(cl_mem_object_type, cl_mem_flags), FormatList>>,
}

impl Device {
    pub fn open(api: Api, target: &Target) -> Check<Self> {
        let [platform_at, device_at] = target.position;
        let Some(&platform) = platforms(api)?.get(platform_at) else {
            return skip("the platform has gone");
        };
        let Some(&id) = devices(api, platform)?.get(device_at) else {
            return skip("the device has gone");
        };
        let version: Version = target.device_version.parse().unwrap_or_default();
        needs(
            version >= Version::new(1, 2, 0),
            format_args!("OpenCL 1.2, but the device has {:?}", target.device_version),
        )?;

        // A query that fails here fails its own case, and must not stop the run.
        let info = getter!(api, clGetDeviceInfo(id));
        let (text, flag) = (
            |name| info.text(name).unwrap_or_default(),
            |name| info.number(name).is_ok_and(|value| value != 0),
        );
        let versions = |name| {
            if version.major() >= 3 { info.versions(name).unwrap_or_default() } else { Vec::new() }
        };
        let of_platform = getter!(api, clGetPlatformInfo(platform))
            .text(CL_PLATFORM_EXTENSIONS)
            .unwrap_or_default();
        let extensions = format!("{of_platform} {}", text(CL_DEVICE_EXTENSIONS));
        let features = versions(CL_DEVICE_OPENCL_C_FEATURES).into_iter().map(|(name, _)| name);
        let languages =
            versions(CL_DEVICE_OPENCL_C_ALL_VERSIONS).into_iter().map(|(_, version)| version);
        let context = create!(api, clCreateContext(null(), 1, &id, None, null_mut()))?;
        Ok(Self {
            api,
            platform,
            id,
            version,
            language: languages
                .chain(text(CL_DEVICE_OPENCL_C_VERSION).parse())
                .max()
                .unwrap_or(Version::new(1, 2, 0)),
            embedded_profile: text(CL_DEVICE_PROFILE) == "EMBEDDED_PROFILE",
            images: flag(CL_DEVICE_IMAGE_SUPPORT),
            compiler: flag(CL_DEVICE_COMPILER_AVAILABLE),
            supported: extensions.split_whitespace().map(str::to_owned).chain(features).collect(),
            spent: Cell::new(false),
            builds: Builds::default(),
            queue: create!(api, clCreateCommandQueue(context.raw, id, 0))?,
            context,
            built_in_kernels: text(CL_DEVICE_BUILT_IN_KERNELS),
            other_context: OnceCell::new(),
            formats: RefCell::default(),
        })
    }

    pub fn info(&self) -> Getter<'_> {
        getter!(self.api, clGetDeviceInfo(self.id))
    }

    pub fn platform_info(&self) -> Getter<'_> {
        getter!(self.api, clGetPlatformInfo(self.platform))
    }

    /// A limit or a set of capabilities, which is 0 if the device does not know the query.
    pub fn limit(&self, name: cl_device_info) -> u64 {
        self.info().number(name).unwrap_or(0)
    }

    /// Whether it has an extension or a feature. OpenCL C 2.0 has every feature, and names none.
    pub fn has(&self, name: &str) -> bool {
        self.supported.contains(name)
            || (name.starts_with("__opencl_c_") && self.language.major() == 2)
    }

    /// Its extensions and features, parted by spaces.
    pub fn extension_names(&self) -> String {
        self.supported.iter().map(String::as_str).collect::<Vec<_>>().join(" ")
    }

    pub fn has_built_in_kernel(&self, name: &CStr) -> bool {
        self.built_in_kernels.split(';').any(|listed| listed.trim().as_bytes() == name.to_bytes())
    }

    pub fn function_address(&self, name: &str) -> *mut c_void {
        let name = CString::new(name).expect("a C name has no NUL");
        call!(self.api, clGetExtensionFunctionAddressForPlatform(self.platform, name.as_ptr()))
    }

    /// The types of all the devices of its platform, together.
    pub fn types_on_platform(&self) -> cl_device_type {
        let all = devices(self.api, self.platform).unwrap_or_default().into_iter();
        all.fold(0, |types, id| {
            types | getter!(self.api, clGetDeviceInfo(id)).number(CL_DEVICE_TYPE).unwrap_or(0)
        })
    }

    pub fn needs_version(&self, version: Version) -> Check {
        needs(
            self.version >= version,
            format_args!("OpenCL {}.{}", version.major(), version.minor()),
        )
    }

    pub fn needs_compiler(&self) -> Check {
        needs(self.compiler, "an OpenCL C compiler")
    }

    /// The revision at which it advertises an extension, if it says.
    pub fn revision(&self, extension: &str) -> Option<Version> {
        if self.version.major() < 3 && !self.has("cl_khr_extended_versioning") {
            return None;
        }
        let lists = [
            self.info().versions(CL_DEVICE_EXTENSIONS_WITH_VERSION),
            self.platform_info().versions(CL_PLATFORM_EXTENSIONS_WITH_VERSION),
        ];
        lists
            .into_iter()
            .flatten()
            .flatten()
            .find(|(name, _)| name == extension)
            .map(|(_, version)| version)
    }

    pub fn formats(&self, image_type: cl_mem_object_type, flags: cl_mem_flags) -> FormatList {
        let list = || {
            let formats = listed(
                "clGetSupportedImageFormats",
                cl_image_format::default(),
                |room, entries, count| {
                    call!(
                        self.api,
                        clGetSupportedImageFormats(
                            self.context.raw,
                            flags,
                            image_type,
                            room,
                            entries,
                            count
                        )
                    )
                },
            );
            Ok(formats?.into_iter().map(ImageFormat::from).collect())
        };
        self.formats.borrow_mut().entry((image_type, flags)).or_insert_with(list).clone()
    }

    /// A second context on the same device. Some drivers are slow to make one, so it is kept.
    pub fn other_context(&self) -> Check<cl_context> {
        let create = || create!(self.api, clCreateContext(null(), 1, &self.id, None, null_mut()));
        self.other_context
            .get_or_init(create)
            .as_ref()
            .map(|context| context.raw)
            .map_err(Clone::clone)
    }

    pub fn new_queue(&self, properties: cl_command_queue_properties) -> Check<Queue> {
        create!(self.api, clCreateCommandQueue(self.context.raw, self.id, properties))
    }

    pub fn user_event(&self) -> Check<Event> {
        create!(self.api, clCreateUserEvent(self.context.raw))
    }

    pub fn buffer(&self, bytes: &[u8]) -> Check<Memory> {
        let pointer = bytes.as_ptr().cast_mut().cast();
        create!(
            self.api,
            clCreateBuffer(
                self.context.raw,
                CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR,
                bytes.len(),
                pointer
            )
        )
    }

    pub fn sub_buffer(
        &self,
        parent: cl_mem,
        flags: cl_mem_flags,
        origin: usize,
        size: usize,
    ) -> Check<Memory> {
        let region = cl_buffer_region { origin, size };
        create!(
            self.api,
            clCreateSubBuffer(
                parent,
                flags,
                CL_BUFFER_CREATE_TYPE_REGION,
                (&raw const region).cast()
            )
        )
    }

    /// The step, in bytes, at which sub-buffers may start.
    pub fn alignment(&self) -> usize {
        (self.limit(CL_DEVICE_MEM_BASE_ADDR_ALIGN) as usize / 8).clamp(1, 1 << 20)
    }

    pub fn read(&self, buffer: cl_mem, len: usize) -> Check<Vec<u8>> {
        let host = Host::blank(len);
        enqueue!(
            self.api,
            clEnqueueReadBuffer(self.queue.raw, buffer, CL_TRUE, 0, len, host.pointer())
        )?;
        host.after("clEnqueueReadBuffer")
    }

    pub fn finish(&self) -> Check {
        ok!(self.api, clFinish(self.queue.raw))
    }

    pub fn source_program(&self, context: cl_context, source: &str) -> Check<Program> {
        let source = CString::new(source).expect("our sources have no NUL");
        create!(self.api, clCreateProgramWithSource(context, 1, &mut source.as_ptr(), null()))
    }

    pub fn built_in_program(&self, context: cl_context, name: &CStr) -> Check<Program> {
        create!(self.api, clCreateProgramWithBuiltInKernels(context, 1, &self.id, name.as_ptr()))
    }

    pub fn kernel(&self, program: cl_program, name: &CStr) -> Check<Kernel> {
        create!(self.api, clCreateKernel(program, name.as_ptr()))
    }

    pub fn set_argument<T>(&self, kernel: &Kernel, index: u32, value: T) -> Check {
        ok!(
            self.api,
            clSetKernelArg(kernel.raw, index, size_of::<T>(), (&raw const value).cast::<c_void>())
        )
    }

    /// Runs a kernel to its end. Groups always have one item, so that a driver compiles it only once.
    pub fn launch(&self, kernel: &Kernel, global: &[usize]) -> Check {
        let (dimensions, local) = (global.len() as u32, [1usize; 3]);
        enqueue!(
            self.api,
            clEnqueueNDRangeKernel(
                self.queue.raw,
                kernel.raw,
                dimensions,
                null(),
                global.as_ptr(),
                local.as_ptr()
            )
        )?;
        self.finish()
    }
}
