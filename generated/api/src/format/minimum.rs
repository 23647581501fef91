//! The image formats that every device with images must support.
//!
//! ```
//! use clspec_api::format::minimum::{self, Access, Device, Profile};
//! use clspec_api::{MemObjectType, Version};
//!
//! let device = Device::new(Version::new(1, 2, 0), Profile::Full, "cl_khr_3d_image_writes cl_khr_fp64");
//! assert_eq!(minimum::required(&device, MemObjectType::IMAGE3D, Access::Write).len(), 11);
//!
//! let plain = Device::new(Version::new(1, 2, 0), Profile::Full, "");
//! assert!(minimum::required(&plain, MemObjectType::IMAGE3D, Access::Write).is_empty());
//! ```

use alloc::vec::Vec;

pub use crate::generated::format::minimum::TABLES;
use crate::{ChannelOrder, ChannelType, ImageFormat, MemObjectType, Version};

/// The profile of a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Profile {
    /// `FULL_PROFILE`.
    Full,
    /// `EMBEDDED_PROFILE`.
    Embedded,
}

/// What a kernel does with an image.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Access {
    /// It reads it: `CL_MEM_READ_ONLY`.
    Read,
    /// It writes it: `CL_MEM_WRITE_ONLY`.
    Write,
    /// It does both: `CL_MEM_KERNEL_READ_AND_WRITE`. Ask only about a device that has such images.
    ReadAndWrite,
}

/// What decides which tables apply to a device.
#[derive(Clone, Copy, Debug)]
pub struct Device<'a> {
    version: Version,
    profile: Profile,
    extensions: &'a str,
}

impl<'a> Device<'a> {
    /// A device of this OpenCL version and profile, whose `CL_DEVICE_EXTENSIONS` is `extensions`.
    pub const fn new(version: Version, profile: Profile, extensions: &'a str) -> Self {
        Self { version, profile, extensions }
    }

    fn has(&self, extension: Option<&str>) -> bool {
        extension.is_none_or(|extension| {
            self.extensions.split_whitespace().any(|name| name == extension)
        })
    }
}

/// One of the specification's lists of formats.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Table {
    /// The OpenCL versions that it is stated for.
    pub versions: &'static [Version],
    /// The profile that it is for.
    pub profile: Profile,
    /// It is for kernels that both read and write one image, rather than do one of the two.
    pub read_and_write: bool,
    /// The extension that it belongs to, without which its image types cannot be written.
    pub extension: Option<&'static str>,
    /// The image types that it is for; empty for all.
    pub image_types: &'static [MemObjectType],
    /// Its formats.
    pub rows: &'static [Row],
}

/// One format of a [`Table`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Row {
    /// The format.
    pub format: ImageFormat,
    /// It is required only of devices with this extension.
    pub extension: Option<&'static str>,
    /// It is required only for these image types; empty for all.
    pub image_types: &'static [MemObjectType],
    /// Only reading it is required.
    pub write_optional: bool,
}

impl Row {
    #[allow(dead_code, reason = "a model without the reference pages has no rows")]
    pub(crate) const fn new(order: ChannelOrder, channel_type: ChannelType) -> Self {
        Self {
            format: ImageFormat::new(order, channel_type),
            extension: None,
            image_types: &[],
            write_optional: false,
        }
    }
}

/// The formats that `device`, if it has images at all, must support for this image type and access.
///
/// A version newer than the tables is held to the newest. A type of object that is not an image,
/// or that the version lacks, has no formats.
pub fn required(device: &Device, image_type: MemObjectType, access: Access) -> Vec<ImageFormat> {
    use MemObjectType as T;
    let exists = match image_type {
        T::IMAGE2D | T::IMAGE3D => true,
        T::IMAGE1D | T::IMAGE1D_ARRAY | T::IMAGE1D_BUFFER | T::IMAGE2D_ARRAY => {
            device.version >= Version::new(1, 2, 0)
        }
        _ => false,
    };
    let covers = |types: &[MemObjectType]| types.is_empty() || types.contains(&image_type);
    let writes = access != Access::Read;
    let tables = TABLES
        .iter()
        .filter(|table| covers(table.image_types) && (writes || table.extension.is_none()));
    if !exists || !tables.clone().all(|table| device.has(table.extension)) {
        return Vec::new();
    }
    let version = TABLES
        .iter()
        .flat_map(|table| table.versions)
        .filter(|&&version| version <= device.version)
        .max();
    let tables = tables.filter(|table| {
        let stated = version.is_some_and(|version| table.versions.contains(version));
        stated
            && table.profile == device.profile
            && table.read_and_write == (access == Access::ReadAndWrite)
    });
    let mut formats = Vec::new();
    for row in tables.flat_map(|table| table.rows) {
        let applies =
            covers(row.image_types) && device.has(row.extension) && !(writes && row.write_optional);
        if applies && !formats.contains(&row.format) {
            formats.push(row.format);
        }
    }
    formats
}
