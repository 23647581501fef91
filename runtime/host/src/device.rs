//! Devices and sub-devices.

use std::fmt;
use std::ptr::null_mut;
use std::sync::Arc;

use crate::api::{DeviceAffinityDomain, GetDeviceInfo, Version};
use crate::handle::{Handle, info_source, list, same_if_same_handle};
use crate::platform::{ASSUMED_VERSION, parse_version, require};
use crate::sys::{self, cl_device_id};
use crate::{Error, Platform, Result};

/// A device, or a part of one. Its getters are those of [`GetDeviceInfo`].
#[doc(alias = "cl_device_id")]
#[derive(Clone)]
pub struct Device(Arc<Inner>);

struct Inner {
    raw: cl_device_id,
    platform: Platform,
    version: Version,
    /// Devices have no count before OpenCL 1.2.
    _reference: Option<Handle<cl_device_id>>,
}

// SAFETY: the calls on a device are thread-safe.
unsafe impl Send for Inner {}
// SAFETY: no field changes after it is made, and the calls on the handle are thread-safe.
unsafe impl Sync for Inner {}

/// How [`Device::partition`] shares out the compute units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Partition<'a> {
    /// As many parts as there is room for, with this many units each.
    Equally(u32),
    /// One part of each of these sizes.
    ByCounts(&'a [u32]),
    /// One part for each cache or node of this level.
    ByAffinity(DeviceAffinityDomain),
}

impl Device {
    /// Adopts a handle, and takes a reference of its own.
    ///
    /// # Errors
    /// If the driver refuses the reference.
    ///
    /// # Safety
    /// `raw` must be a live device of `platform`.
    pub unsafe fn from_raw(platform: &Platform, raw: cl_device_id) -> Result<Self> {
        let wrap = |version, _reference| {
            Self(Arc::new(Inner { raw, platform: platform.clone(), version, _reference }))
        };
        let stated = wrap(ASSUMED_VERSION, None).stated_version().unwrap_or(ASSUMED_VERSION);
        let version = stated.min(platform.api_version());
        // SAFETY: the caller says that it is alive, and the driver is new enough to count it.
        let reference = (version >= Version::new(1, 2, 0))
            .then(|| unsafe { Handle::retain(platform.dispatch(), raw) });
        Ok(wrap(version, reference.transpose()?))
    }

    /// The handle, which lives as long as this value.
    #[inline]
    pub fn as_raw(&self) -> cl_device_id {
        self.0.raw
    }

    /// The driver that the device belongs to.
    #[inline]
    pub fn platform(&self) -> &Platform {
        &self.0.platform
    }

    /// The version of OpenCL that both the device and its platform have. One that has no
    /// [`stated_version`](Self::stated_version) counts as 1.2.
    pub fn api_version(&self) -> Version {
        self.0.version
    }

    /// The number in the [`version`](GetDeviceInfo::version) text.
    ///
    /// # Errors
    /// If the text does not have the form that the specification gives it.
    pub fn stated_version(&self) -> Result<Version> {
        parse_version("clGetDeviceInfo", &self.version()?)
    }

    /// Keeps a sub-device for good. PoCL 3.1 takes no reference to one, and its threads read it even after they have
    /// reported that a command has completed, so no moment is known to be late enough.
    pub(crate) fn keep_if_sub_device(&self) {
        if self.parent_device().is_ok_and(|parent| !parent.is_null()) {
            std::mem::forget(self.clone());
        }
    }

    /// Splits the device into sub-devices. One that has been in a context is never released, as some drivers need.
    ///
    /// # Errors
    /// If a count is zero, if there are too few units, or if the device cannot be split in this way.
    #[doc(alias = "clCreateSubDevices")]
    pub fn partition(&self, how: Partition<'_>) -> Result<Vec<Self>> {
        const CALL: &str = "clCreateSubDevices";
        require(CALL, self.api_version(), [1, 2])?;
        let (scheme, counts) = match &how {
            Partition::Equally(units) => {
                (sys::CL_DEVICE_PARTITION_EQUALLY, std::slice::from_ref(units))
            }
            Partition::ByCounts(counts) => (sys::CL_DEVICE_PARTITION_BY_COUNTS, *counts),
            Partition::ByAffinity(domain) => {
                (sys::CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN, &[domain.0 as u32][..])
            }
        };
        self.check_partition(how, counts)
            .map_err(|rule| Error::value(CALL, "how", format_args!("{how:?} {rule}")))?;
        let properties: Vec<isize> = [scheme]
            .into_iter()
            .chain(counts.iter().map(|&count| count as isize))
            .chain([0, 0])
            .collect();
        let cl = self.platform().dispatch();
        // SAFETY: the properties end with zero, and `list` gives room for `room` handles.
        let parts = list(CALL, null_mut(), |room, parts, count| unsafe {
            cl.clCreateSubDevices(self.as_raw(), properties.as_ptr(), room, parts, count)
        })?;
        // SAFETY: the call gives its caller one reference to each sub-device.
        let parts: Vec<_> =
            parts.into_iter().map(|part| unsafe { Handle::own(cl, part) }).collect();
        // SAFETY: they are alive, and of this platform.
        parts.iter().map(|part| unsafe { Self::from_raw(self.platform(), part.raw) }).collect()
    }

    /// The error is the broken rule. A zero would end the list of properties early, and PoCL lets a sum wrap.
    fn check_partition(&self, how: Partition<'_>, counts: &[u32]) -> Result<(), String> {
        if let Partition::ByAffinity(domain) = how {
            let known = self.partition_affinity_domain().unwrap_or_default();
            let fits = domain.0.is_power_of_two() && known.contains(domain);
            return if fits {
                Ok(())
            } else {
                Err(format!("is not one of the device's, {known:?}"))
            };
        }
        let units = self.max_compute_units().unwrap_or(0);
        match counts.iter().try_fold(0u32, |sum, &count| sum.checked_add(count)) {
            _ if counts.is_empty() || counts.contains(&0) => Err("has an empty part".into()),
            Some(sum) if sum <= units => Ok(()),
            _ => Err(format!("needs more than the device's {units} compute units")),
        }
    }
}

info_source!([] Device, DeviceInfo, clGetDeviceInfo, |device| device.0.platform.dispatch(), device.0.raw);
same_if_same_handle!(Device);

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Device")
            .field("name", &self.name().unwrap_or_default())
            .field("type", &self.device_type().unwrap_or_default())
            .field("platform", self.platform())
            .finish()
    }
}
