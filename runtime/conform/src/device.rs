//! The device under test: what it says that it can do, and the objects that cases share.
//!
//! A query that the driver gets wrong fails its own case. Here it gives a default, so that the run goes on.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use clspec::api::info::InfoGroup;
use clspec::api::opencl_c::Compiler;
use clspec::api::{DeviceInfo, GetDeviceInfo, GetPlatformInfo};
use clspec::sys::{self, cl_device_info, cl_icd_dispatch};
use clspec::{
    Buffer, CommandQueueProperties, Context, DeviceType, ImageFormat, MemFlags, MemObjectType,
    Platform, Queue, Version,
};

use crate::builds::Builds;
use crate::result::{Target, printable};
use crate::rule::{Check, needs, skip};

pub(crate) fn targets(platforms: &[Platform]) -> Vec<Target> {
    let text = |answer: clspec::Result<String>| printable(&answer.unwrap_or_default());
    let mut targets = Vec::new();
    for (platform_at, platform) in platforms.iter().enumerate() {
        for (device_at, device) in platform.devices().unwrap_or_default().iter().enumerate() {
            targets.push(Target {
                platform: text(platform.name()),
                platform_version: text(platform.version()),
                device: text(device.name()),
                device_version: text(device.version()),
                driver_version: text(device.driver_version()),
                gpu: device.device_type().is_ok_and(|kind| kind.contains(DeviceType::GPU)),
                position: [platform_at, device_at],
            });
        }
    }
    targets
}

type FormatList = Check<Rc<[ImageFormat]>>;

pub(crate) struct Device {
    /// The driver's functions, for the calls under test.
    pub api: &'static cl_icd_dispatch,
    pub handle: clspec::Device,
    /// An in-order queue, which is empty between cases.
    pub queue: Queue,
    pub builds: Builds,
    pub version: Version,
    /// The newest version of OpenCL C that it takes.
    pub language: Version,
    pub is_embedded_profile: bool,
    pub has_images: bool,
    pub has_compiler: bool,
    /// Its extensions, its platform's, and its features of OpenCL C.
    supported: BTreeSet<String>,
    /// The same names, parted by spaces.
    pub supported_names: Rc<str>,
    is_spent: Cell<bool>,
    other_context: OnceCell<Check<Context>>,
    formats: RefCell<HashMap<(MemObjectType, MemFlags), FormatList>>,
}

impl Device {
    pub fn open(platforms: &[Platform], target: &Target) -> Check<Self> {
        let [platform_at, device_at] = target.position;
        let Some(platform) = platforms.get(platform_at) else {
            return skip("the platform has gone");
        };
        let Some(handle) = platform.devices()?.into_iter().nth(device_at) else {
            return skip("the device has gone");
        };
        let version: Version = target.device_version.parse().unwrap_or_default();
        needs(
            version >= Version::new(1, 2, 0),
            format_args!("OpenCL 1.2, but the device has {:?}", target.device_version),
        )?;
        let supported = supported_names(&handle, version);
        let queue = Queue::new(&handle)?;
        Ok(Self {
            api: platform.dispatch(),
            builds: Builds::new(queue.context()),
            queue,
            version,
            language: newest_language(&handle, version),
            is_embedded_profile: handle
                .profile()
                .is_ok_and(|profile| profile == "EMBEDDED_PROFILE"),
            has_images: limit(&handle, sys::CL_DEVICE_IMAGE_SUPPORT) != 0,
            has_compiler: limit(&handle, sys::CL_DEVICE_COMPILER_AVAILABLE) != 0,
            supported_names: Vec::from_iter(supported.iter().map(String::as_str)).join(" ").into(),
            supported,
            handle,
            is_spent: Cell::new(false),
            other_context: OnceCell::new(),
            formats: RefCell::default(),
        })
    }

    pub fn platform(&self) -> &Platform {
        self.handle.platform()
    }

    pub fn context(&self) -> &Context {
        self.queue.context()
    }

    /// A second context on the same device. Some drivers are slow to make one, so it is kept.
    pub fn other_context(&self) -> Check<Context> {
        self.other_context.get_or_init(|| Ok(Context::new(&self.handle)?)).clone()
    }

    /// Notes that a case has left the context in a state that the specification does not define.
    pub fn mark_spent(&self) {
        self.is_spent.set(true);
    }

    pub fn is_spent(&self) -> bool {
        self.is_spent.get()
    }

    /// A limit or a set of capabilities, which is 0 if the device does not know the query.
    pub fn limit(&self, name: cl_device_info) -> u64 {
        limit(&self.handle, name)
    }

    /// Whether it has an extension or a feature. OpenCL C 2.0 has every feature, and names none.
    pub fn has(&self, name: &str) -> bool {
        self.supported.contains(name)
            || (name.starts_with("__opencl_c_") && self.language.major() == 2)
    }

    /// Which overloads its compiler must have.
    pub fn compiler(&self) -> Compiler<'_> {
        Compiler::new(self.language, &self.supported_names).with_images(self.has_images)
    }

    pub fn built_in_kernels(&self) -> Vec<String> {
        let names = self.handle.built_in_kernels().unwrap_or_default();
        names.split(';').map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned).collect()
    }

    pub fn has_built_in_kernel(&self, name: &str) -> bool {
        self.built_in_kernels().iter().any(|listed| listed == name)
    }

    /// The revision at which it advertises an extension, if it says.
    pub fn revision(&self, extension: &str) -> Option<Version> {
        if self.version.major() < 3 && !self.has("cl_khr_extended_versioning") {
            return None;
        }
        self.handle
            .extension_revision(extension)
            .or_else(|| self.platform().extension_revision(extension))
    }

    pub fn formats(&self, image_type: MemObjectType, flags: MemFlags) -> FormatList {
        let ask = || Ok(self.context().image_formats(image_type, flags)?.into());
        self.formats.borrow_mut().entry((image_type, flags)).or_insert_with(ask).clone()
    }

    /// The step, in bytes, at which sub-buffers may start.
    pub fn alignment(&self) -> usize {
        (self.limit(sys::CL_DEVICE_MEM_BASE_ADDR_ALIGN) as usize / 8).clamp(1, 1 << 20)
    }

    pub fn needs_version(&self, version: Version) -> Check {
        needs(
            self.version >= version,
            format_args!("OpenCL {}.{}", version.major(), version.minor()),
        )
    }

    pub fn needs_compiler(&self) -> Check {
        needs(self.has_compiler, "an OpenCL C compiler")
    }

    pub fn new_queue(&self, properties: CommandQueueProperties) -> Check<Queue> {
        Ok(Queue::with_properties(self.context(), &self.handle, properties)?)
    }

    /// All the bytes of a buffer, once the commands on the shared queue have ended.
    pub fn contents(&self, buffer: &Buffer<u8>) -> Check<Vec<u8>> {
        let mut bytes = vec![0; buffer.len()];
        self.queue.read(buffer, .., &mut bytes)?;
        Ok(bytes)
    }
}

/// Takes an answer of 4 or 8 bytes, whatever its type, since some drivers give a set of capabilities the wrong size.
fn limit(device: &clspec::Device, name: cl_device_info) -> u64 {
    let bytes = DeviceInfo(name).bytes(device).unwrap_or_default();
    match bytes.len() {
        4 => bytemuck::pod_read_unaligned::<u32>(&bytes).into(),
        8 => bytemuck::pod_read_unaligned(&bytes),
        _ => 0,
    }
}

fn supported_names(device: &clspec::Device, version: Version) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for list in [device.platform().extensions(), device.extensions()].into_iter().flatten() {
        names.extend(list.split_whitespace().map(str::to_owned));
    }
    if version.major() >= 3 {
        let features = device.opencl_c_features().unwrap_or_default();
        names.extend(features.into_iter().map(|feature| feature.name));
    }
    names
}

fn newest_language(device: &clspec::Device, version: Version) -> Version {
    let mut languages = Vec::from_iter(device.opencl_c_version().unwrap_or_default().parse());
    if version.major() >= 3 {
        let all = device.opencl_c_all_versions().unwrap_or_default();
        languages.extend(all.into_iter().map(|language| language.version));
    }
    languages.into_iter().max().unwrap_or(Version::new(1, 2, 0))
}
