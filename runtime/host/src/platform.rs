//! Platforms: the installed drivers and the embedded one.

use std::fmt;
use std::ptr::null_mut;
use std::sync::Mutex;

use crate::api::{DeviceType, ErrorCode, GetPlatformInfo, Version};
use crate::handle::{Table, info_source, list, lock, same_if_same_handle};
use crate::sys::{self, cl_icd_dispatch, cl_platform_id};
use crate::{Device, Error, ErrorKind, Result};

/// Drivers start up while they are first listed, and some are not safe to start from two threads.
static STARTING: Mutex<()> = Mutex::new(());

/// What a driver is taken to implement if it does not say: the oldest version that contexts work with.
pub(crate) const ASSUMED_VERSION: Version = Version::new(1, 2, 0);

/// One driver. Its getters are those of [`GetPlatformInfo`].
#[doc(alias = "cl_platform_id")]
#[derive(Clone)]
pub struct Platform {
    cl: Table,
    raw: cl_platform_id,
    version: Version,
}

// SAFETY: a platform lives as long as the process, and the calls on it are thread-safe.
unsafe impl Send for Platform {}
// SAFETY: a shared reference gives only the handle, and the calls on that are thread-safe.
unsafe impl Sync for Platform {}

impl Platform {
    /// The installed platforms, and then the embedded one.
    #[doc(alias = "clGetPlatformIDs")]
    pub fn all() -> Vec<Self> {
        let all = Self::installed().into_iter();
        #[cfg(feature = "embedded")]
        let all = all.chain([Self::embedded()]);
        all.collect()
    }

    /// The CPU driver that is linked into the program. With the feature `compiler`, it runs OpenCL C.
    #[cfg(feature = "embedded")]
    pub fn embedded() -> Self {
        // SAFETY: the table is the embedded driver's.
        let platforms = unsafe { Self::from_dispatch(clspec_driver::dispatch()) };
        platforms.into_iter().flatten().next().expect("the embedded driver has a platform")
    }

    /// The platforms that the system's loader lists. If there are none,
    /// [`why_none_installed`](Self::why_none_installed) has the reason.
    pub fn installed() -> Vec<Self> {
        Self::ask_loader().unwrap_or_default()
    }

    /// Why [`installed`](Self::installed) is empty, if it is: the files that could not be opened, or the
    /// loader's answer.
    pub fn why_none_installed() -> Option<Error> {
        Self::ask_loader().err()
    }

    pub(crate) fn is_embedded(&self) -> bool {
        #[cfg(feature = "embedded")]
        return *self == Self::embedded();
        #[cfg(not(feature = "embedded"))]
        false
    }

    fn ask_loader() -> Result<Vec<Self>> {
        let none = || {
            Error::new(ErrorKind::NotFound, "clGetPlatformIDs", ErrorCode::PLATFORM_NOT_FOUND_KHR)
        };
        let loader = sys::library().map_err(|error| none().because(error))?;
        // SAFETY: the table is the system's loader's.
        let platforms = unsafe { Self::from_dispatch(loader) }?;
        if platforms.is_empty() {
            return Err(none().because("the OpenCL loader found no driver"));
        }
        Ok(platforms)
    }

    /// The platforms of any function table, such as a driver under test.
    ///
    /// # Errors
    /// If the table's `clGetPlatformIDs` fails, other than by finding none.
    ///
    /// # Safety
    /// Each function in the table must behave as the specification says.
    pub unsafe fn from_dispatch(table: &'static cl_icd_dispatch) -> Result<Vec<Self>> {
        let _starting = lock(&STARTING);
        // SAFETY: `list` gives room for `room` handles.
        let ids = list("clGetPlatformIDs", null_mut(), |room, ids, count| unsafe {
            table.clGetPlatformIDs(room, ids, count)
        });
        let ids = or_none(ids, ErrorCode::PLATFORM_NOT_FOUND_KHR)?;
        // SAFETY: the table has just listed them.
        ids.into_iter().map(|id| unsafe { Self::from_raw(table, id) }).collect()
    }

    /// Adopts a handle. For one from another crate, `table` is [`sys::library`].
    ///
    /// # Safety
    /// `raw` must be a platform of `table`, whose functions must behave as the specification says.
    pub unsafe fn from_raw(table: &'static cl_icd_dispatch, raw: cl_platform_id) -> Result<Self> {
        let platform = Self { cl: table, raw, version: Version::default() };
        Ok(Self { version: platform.stated_version().unwrap_or(ASSUMED_VERSION), ..platform })
    }

    /// The handle.
    #[inline]
    pub fn as_raw(&self) -> cl_platform_id {
        self.raw
    }

    /// The functions that take this platform's handles.
    ///
    /// A loader forwards every call, even one that the driver is too old to have: see
    /// [`api_version`](Self::api_version).
    #[inline]
    pub fn dispatch(&self) -> &'static cl_icd_dispatch {
        self.cl
    }

    /// The version of OpenCL that the driver implements, or 1.2 if it has no
    /// [`stated_version`](Self::stated_version).
    pub fn api_version(&self) -> Version {
        self.version
    }

    /// The number in the [`version`](GetPlatformInfo::version) text.
    ///
    /// # Errors
    /// If the text does not have the form that the specification gives it.
    pub fn stated_version(&self) -> Result<Version> {
        parse_version("clGetPlatformInfo", &self.version()?)
    }

    /// The newest version whose calls can reach the driver. A loader may be older than its drivers.
    pub(crate) fn reachable_version(&self) -> Version {
        let cl = self.cl;
        if cl.clCreateCommandQueueWithProperties.is_none() {
            self.version.min(Version::new(1, 2, 0))
        } else if cl.clCreateProgramWithIL.is_none() {
            self.version.min(Version::new(2, 0, 0))
        } else {
            self.version
        }
    }

    /// The platform's devices, which may be none.
    ///
    /// # Errors
    /// If the driver cannot list them.
    #[doc(alias = "clGetDeviceIDs")]
    pub fn devices(&self) -> Result<Vec<Device>> {
        let _starting = lock(&STARTING);
        // SAFETY: `list` gives room for `room` handles.
        let ids = list("clGetDeviceIDs", null_mut(), |room, ids, count| unsafe {
            self.cl.clGetDeviceIDs(self.raw, DeviceType::ALL.0, room, ids, count)
        });
        let ids = or_none(ids, ErrorCode::DEVICE_NOT_FOUND)?;
        // SAFETY: the platform has just listed them.
        ids.into_iter().map(|id| unsafe { Device::from_raw(self, id) }).collect()
    }
}

fn or_none<T>(listed: Result<Vec<T>>, none: ErrorCode) -> Result<Vec<T>> {
    listed.or_else(|error| if error.code() == none { Ok(Vec::new()) } else { Err(error) })
}

pub(crate) fn parse_version(call: &'static str, text: &str) -> Result<Version> {
    text.parse().map_err(|error| Error::driver(call, ErrorCode::INVALID_VALUE).because(error))
}

/// Refuses a call that a driver of version `has` may have no function for.
pub(crate) fn require(call: &'static str, has: Version, [major, minor]: [u32; 2]) -> Result<()> {
    if has >= Version::new(major, minor, 0) {
        return Ok(());
    }
    let reason = format!(
        "it needs OpenCL {major}.{minor}, and the driver or its loader has {}.{}",
        has.major(),
        has.minor()
    );
    Err(Error::unsupported(call, reason))
}

info_source!([] Platform, PlatformInfo, clGetPlatformInfo, |platform| platform.cl, platform.raw);
same_if_same_handle!(Platform);

impl fmt::Debug for Platform {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.name().unwrap_or_default();
        f.debug_struct("Platform").field("name", &name).field("version", &self.version).finish()
    }
}
