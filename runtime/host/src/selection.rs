//! Choosing a device.

use crate::api::{DeviceType, ErrorCode, GetDeviceInfo, GetPlatformInfo};
use crate::{Device, Error, ErrorKind, Platform, Result};

const VARIABLE: &str = "CLSPEC_DEVICE";

impl Device {
    /// The devices of [`Platform::all`], in that order. A platform that cannot list its devices is passed over.
    pub fn all() -> Vec<Self> {
        Platform::all().iter().flat_map(|platform| platform.devices().unwrap_or_default()).collect()
    }

    /// The device that `CLSPEC_DEVICE` [names](Self::named); without that a GPU, else any installed device, else the
    /// embedded one.
    ///
    /// # Errors
    /// If the variable matches no device, or there is none at all.
    pub fn preferred() -> Result<Self> {
        let variable = std::env::var_os(VARIABLE).unwrap_or_default();
        if !variable.to_string_lossy().trim().is_empty() {
            return Self::named(&variable.to_string_lossy()).map_err(|error| error.about(VARIABLE));
        }
        let available = choices().into_iter().filter(|device| device.available().unwrap_or(false));
        available.min_by_key(|device| !has_type(device, DeviceType::GPU)).ok_or_else(|| {
            Platform::why_none_installed()
                .unwrap_or_else(|| not_found().because("no driver has a device that is available"))
        })
    }

    /// The device of [`Platform::embedded`].
    #[cfg(feature = "embedded")]
    pub fn embedded() -> Result<Self> {
        Platform::embedded().devices()?.pop().ok_or_else(not_found)
    }

    /// The first device whose name, or whose platform's name or version, is `name` or else contains it, in any case.
    ///
    /// `"clspec"` is the embedded device, and `"cpu"` and `"gpu"` are the first of that type. A small number is not
    /// an index, and matches nothing.
    ///
    /// # Errors
    /// If none matches. The message lists those that there are.
    pub fn named(name: &str) -> Result<Self> {
        let wanted = name.trim().to_lowercase();
        let devices = choices();
        let of_type = |wanted| devices.iter().find(|device| has_type(device, wanted));
        let with_name = |matches: &dyn Fn(&str) -> bool| {
            let fits = |name: &String| matches(name.to_lowercase().trim());
            devices.iter().find(|device| names(device).iter().any(fits))
        };
        let found = match &*wanted {
            "cpu" => of_type(DeviceType::CPU),
            "gpu" => of_type(DeviceType::GPU),
            // The user means an index, and the number would match some driver's version.
            number if number.parse::<u8>().is_ok() => None,
            _ => with_name(&|name| name == wanted)
                .or_else(|| with_name(&|name| name.contains(&wanted))),
        };
        found.cloned().ok_or_else(|| not_named(name, &devices))
    }
}

/// The devices to choose from. An installed copy of the embedded driver, as under `clspec check`, gives way to the
/// linked one, since only that has the safe launch.
fn choices() -> Vec<Device> {
    #[cfg(feature = "compiler")]
    return Vec::from_iter(Device::all().into_iter().filter(|device| {
        let platform = device.platform();
        platform.is_embedded()
            || !platform.name().is_ok_and(|it| it == clspec_driver::PLATFORM_NAME)
    }));
    #[cfg(not(feature = "compiler"))]
    Device::all()
}

fn not_named(name: &str, devices: &[Device]) -> Error {
    let describe = |[device, platform, _]: [String; 3]| format!("{device} on {platform}");
    let known: Vec<_> = devices.iter().map(names).map(describe).collect();
    let why = Platform::why_none_installed().map_or(String::new(), |why| format!(" ({why})"));
    not_found().because(format_args!("no device is named {name:?} among {known:?}{why}"))
}

fn has_type(device: &Device, wanted: DeviceType) -> bool {
    device.device_type().is_ok_and(|found| found.contains(wanted))
}

fn names(device: &Device) -> [String; 3] {
    [device.name(), device.platform().name(), device.platform().version()]
        .map(Result::unwrap_or_default)
}

fn not_found() -> Error {
    Error::new(ErrorKind::NotFound, "clGetDeviceIDs", ErrorCode::DEVICE_NOT_FOUND)
}
