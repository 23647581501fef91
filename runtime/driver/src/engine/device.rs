//! The device and its sub-devices, which differ only in how many threads a kernel may use.

use clspec_api::driver::Result;
use clspec_api::sys::cl_device_id;
use clspec_api::{DevicePartitionProperty, ErrorCode};

use crate::object::{Kind, Ref};

pub(crate) struct Device {
    pub compute_units: usize,
    /// `None` for the root device.
    pub parent: Option<Ref<Device>>,
    /// The properties that a sub-device was made with, to be echoed.
    pub partition: Vec<DevicePartitionProperty>,
}

impl Kind for Device {
    type Handle = cl_device_id;
    const INVALID: ErrorCode = ErrorCode::INVALID_DEVICE;
    const NOUN: &str = "device";
}

/// Where `device` is among the devices of `owner`, which must have it.
pub(crate) fn position(
    devices: &[Ref<Device>],
    device: &Ref<Device>,
    owner: &str,
) -> Result<usize> {
    devices.iter().position(|known| known == device).ok_or_else(|| {
        refusal!(INVALID_DEVICE, "{:p} is not one of the {owner}'s devices", device.handle())
    })
}

/// The devices in their order, each only once.
pub(crate) fn without_repeats(devices: Vec<Ref<Device>>) -> Vec<Ref<Device>> {
    let mut distinct = Vec::new();
    for device in devices {
        if !distinct.contains(&device) {
            distinct.push(device);
        }
    }
    distinct
}
