//! Contexts.

use std::cell::Cell;
use std::ffi::{CStr, c_char, c_void};
use std::fmt;
use std::ptr::{null, null_mut};
use std::sync::atomic::AtomicUsize;
use std::sync::{Arc, Mutex, OnceLock, Weak};

use crate::api::{ErrorCode, MemFlags, MemObjectType, Version, context_info};
use crate::handle::{
    Handle, Table, counted_list, info_source, list, returned, same_if_same_handle,
};
use crate::platform::require;
use crate::recovery::Hook;
use crate::sync::lane::Lane;
use crate::sys::{self, cl_command_queue, cl_context, cl_event, cl_image_format};
use crate::{Device, Error, Event, ImageFormat, Platform, Result};

/// What memory, programs and queues belong to. Its getters are those of [`GetContextInfo`](crate::api::GetContextInfo).
#[doc(alias = "cl_context")]
#[derive(Clone)]
pub struct Context(pub(crate) Arc<Inner>);

pub(crate) struct Inner {
    /// Where new memory is initialised, so that it never waits behind the user's commands.
    own_queue: OnceLock<Handle<cl_command_queue>>,
    pub handle: Handle<cl_context>,
    /// Not empty.
    devices: Vec<Device>,
    pub lanes: Mutex<Vec<Weak<Lane>>>,
    pub hooks: Mutex<Vec<Weak<Hook>>>,
    pub unset_user_events: AtomicUsize,
    /// Set if the driver keeps the faults of kernels for this context to take.
    #[cfg(feature = "compiler")]
    pub has_checks: OnceLock<()>,
}

thread_local! {
    /// What the driver last said to this thread about a failure.
    static EXPLANATION: Cell<Option<String>> = const { Cell::new(None) };
}

/// The context's callback, through which a driver says why a call failed.
unsafe extern "system" fn explain(text: *const c_char, _: *const c_void, _: usize, _: *mut c_void) {
    if !text.is_null() {
        // SAFETY: the driver passes text that ends with a NUL.
        let text = unsafe { CStr::from_ptr(text) }.to_string_lossy().trim().to_owned();
        let _ = EXPLANATION.try_with(|slot| slot.set(Some(text)));
    }
}

#[inline]
pub(crate) fn take_explanation() -> Option<String> {
    EXPLANATION.try_with(Cell::take).ok().flatten()
}

impl Context {
    /// A context of one device, which must have OpenCL 1.2 or later.
    #[doc(alias = "clCreateContext")]
    pub fn new(device: &Device) -> Result<Self> {
        Self::with_devices(std::slice::from_ref(device))
    }

    /// A context of several devices of one platform. Repeats are left out.
    pub fn with_devices(devices: &[Device]) -> Result<Self> {
        // SAFETY: an empty list of properties has no handle that could be invalid.
        unsafe { Self::create(devices, &[]) }
    }

    /// # Safety
    /// `properties` are pairs of a name and a value that is valid for it.
    pub(crate) unsafe fn create(devices: &[Device], properties: &[isize]) -> Result<Self> {
        const CALL: &str = "clCreateContext";
        let platform = platform_of(CALL, devices)?;
        let all =
            [&[sys::CL_CONTEXT_PLATFORM, platform.as_raw() as isize], properties, &[0]].concat();
        // A driver ignores repeats, so its lists of binaries would not match a list that kept them.
        let devices = without_repeats(devices);
        let ids: Vec<_> = devices.iter().map(Device::as_raw).collect();
        let (count, ids) = counted_list(CALL, &ids)?;
        let cl = platform.dispatch();
        take_explanation();
        // SAFETY: the devices are of this table, the properties end with zero, and the callback needs no data.
        let raw = returned(|status| unsafe {
            cl.clCreateContext(all.as_ptr(), count, ids, Some(explain), null_mut(), status)
        });
        let raw = raw.map_err(|code| match take_explanation() {
            Some(explanation) => Error::driver(CALL, code).explained(explanation),
            None => Error::driver(CALL, code),
        })?;
        // SAFETY: the call has just made the context, so its one reference is this function's.
        Ok(Self::wrap(unsafe { Handle::own(cl, raw) }, devices))
    }

    /// Adopts a handle, and takes a reference of its own.
    ///
    /// # Safety
    /// `raw` must be a live context of `platform`.
    pub unsafe fn from_raw(platform: &Platform, raw: cl_context) -> Result<Self> {
        let cl = platform.dispatch();
        // SAFETY: the caller says that it is a live context of this platform's driver.
        let handle = unsafe { Handle::retain(cl, raw) }?;
        // SAFETY: the context keeps its devices alive.
        let adopt = |id| unsafe { Device::from_raw(platform, id) };
        let devices = context_info::DEVICES
            .get(&handle)?
            .into_iter()
            .map(adopt)
            .collect::<Result<Vec<_>>>()?;
        platform_of("clRetainContext", &devices)?;
        Ok(Self::wrap(handle, devices))
    }

    fn wrap(handle: Handle<cl_context>, devices: Vec<Device>) -> Self {
        devices.iter().for_each(Device::keep_if_sub_device);
        Self(Arc::new(Inner {
            own_queue: OnceLock::new(),
            handle,
            devices,
            lanes: Mutex::default(),
            hooks: Mutex::default(),
            unset_user_events: AtomicUsize::new(0),
            #[cfg(feature = "compiler")]
            has_checks: OnceLock::new(),
        }))
    }

    /// The handle, which lives as long as this value.
    #[inline]
    pub fn as_raw(&self) -> cl_context {
        self.0.handle.raw
    }

    /// The devices, of which there is at least one.
    pub fn devices(&self) -> &[Device] {
        &self.0.devices
    }

    /// The driver that the context belongs to.
    pub fn platform(&self) -> &Platform {
        self.0.devices[0].platform()
    }

    /// The formats that images of `image_type` can have when they are made with `flags`.
    #[doc(alias = "clGetSupportedImageFormats")]
    pub fn image_formats(
        &self,
        image_type: MemObjectType,
        flags: MemFlags,
    ) -> Result<Vec<ImageFormat>> {
        // SAFETY: `list` gives room for `room` formats.
        let formats = list(
            "clGetSupportedImageFormats",
            cl_image_format::zeroed(),
            |room, formats, count| unsafe {
                self.cl().clGetSupportedImageFormats(
                    self.as_raw(),
                    flags.0,
                    image_type.0,
                    room,
                    formats,
                    count,
                )
            },
        )?;
        Ok(formats.into_iter().map(ImageFormat::from).collect())
    }

    /// Caps the memory that this context's buffers and images hold at once, to test how a program copes without it.
    ///
    /// Only the embedded driver can do this.
    #[cfg(feature = "embedded")]
    pub fn set_memory_budget(&self, bytes: Option<usize>) -> Result<()> {
        const CALL: &str = "clspec_driver::set_memory_budget";
        if !self.platform().is_embedded() {
            return Err(Error::unsupported(CALL, "only the embedded driver has a budget"));
        }
        // SAFETY: the context is alive, and the embedded driver's.
        unsafe { clspec_driver::set_memory_budget(self.as_raw(), bytes) }
            .map_err(|code| Error::driver(CALL, code))
    }

    #[inline]
    pub(crate) fn cl(&self) -> Table {
        self.0.handle.cl
    }

    /// Fails with the faults of kernels that no call has returned yet, if the context has checks. `call` has waited.
    #[inline]
    #[cfg_attr(not(feature = "compiler"), expect(unused_variables))]
    pub(crate) fn report_findings(&self, call: &'static str) -> Result<()> {
        #[cfg(feature = "compiler")]
        self.0.report_findings(call)?;
        Ok(())
    }

    /// The version that every device has, and the loader too.
    pub(crate) fn api_version(&self) -> Version {
        let versions = self.devices().iter().map(Device::api_version);
        versions.fold(self.platform().reachable_version(), Version::min)
    }

    /// Refuses an object of another context, whose handle this driver might not even be able to read.
    #[inline]
    pub(crate) fn check_owns(
        &self,
        call: &'static str,
        argument: impl fmt::Display,
        owner: &Self,
    ) -> Result<()> {
        if self == owner {
            return Ok(());
        }
        Err(Error::invalid(
            call,
            ErrorCode::INVALID_CONTEXT,
            argument,
            "it belongs to another context",
        ))
    }

    pub(crate) fn check_has(&self, call: &'static str, device: &Device) -> Result<()> {
        if self.devices().contains(device) {
            return Ok(());
        }
        Err(Error::invalid(
            call,
            ErrorCode::INVALID_DEVICE,
            "device",
            "it is not one of the context's",
        ))
    }

    /// Runs one command on the context's own queue, and waits for it.
    pub(crate) fn run_now(
        &self,
        enqueue: impl FnOnce(cl_command_queue, *mut cl_event) -> i32,
    ) -> Result<(), ErrorCode> {
        let queue = match self.0.own_queue.get() {
            Some(queue) => queue,
            None => {
                let created = self.create_queue(&self.devices()[0], 0)?;
                self.0.own_queue.get_or_init(|| created)
            }
        };
        let mut event = null_mut();
        ErrorCode::check(enqueue(queue.raw, &raw mut event))?;
        // SAFETY: the command has just made it.
        unsafe { Event::own(self, event) }.wait_for_outcome().map_err(|error| error.code())
    }

    /// `device` is one of the context's.
    pub(crate) fn create_queue(
        &self,
        device: &Device,
        properties: u64,
    ) -> Result<Handle<cl_command_queue>, ErrorCode> {
        let (cl, context, id) = (self.cl(), self.as_raw(), device.as_raw());
        let listed = [u64::from(sys::CL_QUEUE_PROPERTIES), properties, 0];
        let version = device.api_version().min(self.platform().reachable_version());
        // SAFETY: the handles are alive, the list ends with zero, and each call is one of the driver's version.
        let raw = returned(|status| unsafe {
            if version < Version::new(2, 0, 0) {
                #[allow(deprecated, reason = "it is all that OpenCL 1.2 has")]
                return cl.clCreateCommandQueue(context, id, properties, status);
            }
            cl.clCreateCommandQueueWithProperties(
                context,
                id,
                if properties == 0 { null() } else { listed.as_ptr() },
                status,
            )
        })?;
        // SAFETY: the call has just made the queue, so its one reference is this function's.
        Ok(unsafe { Handle::own(cl, raw) })
    }
}

fn without_repeats(devices: &[Device]) -> Vec<Device> {
    let mut distinct = Vec::new();
    for device in devices {
        if !distinct.contains(device) {
            distinct.push(device.clone());
        }
    }
    distinct
}

/// The platform that all of `devices` have, if they can be used.
fn platform_of<'a>(call: &'static str, devices: &'a [Device]) -> Result<&'a Platform> {
    let platform =
        devices.first().ok_or_else(|| Error::value(call, "devices", "there is none"))?.platform();
    for device in devices {
        require(call, device.api_version(), [1, 2])?;
        if device.platform() != platform {
            return Err(Error::invalid(
                call,
                ErrorCode::INVALID_DEVICE,
                "devices",
                "they are of different platforms",
            ));
        }
    }
    Ok(platform)
}

info_source!([] Handle<cl_context>, ContextInfo, clGetContextInfo, |handle| handle.cl, handle.raw);
info_source!([] Context, ContextInfo, clGetContextInfo, |context| context.cl(), context.as_raw());
same_if_same_handle!(Context);

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context").field("devices", &self.devices()).finish()
    }
}
