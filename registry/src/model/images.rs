//! Images: the formats that devices must have, and the rules for formats.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Source, Version, is_default};

/// Everything about images. It is empty if the model was made from `cl.xml` alone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Images {
    /// The lists of formats that a device with images must support.
    pub minimum_tables: Vec<MinimumTable>,
    /// The limits on which channel orders and types go together.
    pub pairing_rules: Vec<PairingRule>,
}

/// A list of formats, and the devices and images that must support them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MinimumTable {
    /// The OpenCL versions that it is stated for.
    pub versions: Vec<Version>,
    /// The profile that it is for.
    pub profile: Profile,
    /// What kernels must be able to do with these formats.
    pub access: FormatAccess,
    /// The extension whose page it is on. Such a table is for writing, which the extension adds.
    #[serde(default, skip_serializing_if = "is_default")]
    pub extension: Option<String>,
    /// The image types that it is for; empty for all.
    #[serde(default, skip_serializing_if = "is_default")]
    pub image_types: Vec<String>,
    /// Its rows.
    pub formats: Vec<MinimumFormat>,
    /// The files that have such a table. Where their rows differ there is a [`Conflict`](super::Conflict).
    pub sources: Vec<Source>,
}

/// A row of a [`MinimumTable`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MinimumFormat {
    /// The channel order's constant.
    pub order: String,
    /// The channel type's constant.
    pub channel_type: String,
    /// It is required only of devices with this extension.
    #[serde(default, skip_serializing_if = "is_default")]
    pub extension: Option<String>,
    /// It is required only for these image types; empty for all.
    #[serde(default, skip_serializing_if = "is_default")]
    pub image_types: Vec<String>,
    /// Only reading it is required.
    #[serde(default, skip_serializing_if = "is_default")]
    pub write_optional: bool,
}

/// The profile of a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Profile {
    /// `FULL_PROFILE`.
    Full,
    /// `EMBEDDED_PROFILE`.
    Embedded,
}

/// What a kernel does with an image of a [`MinimumTable`]'s formats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FormatAccess {
    /// One kernel reads it or writes it, but not both.
    ReadOrWrite,
    /// One kernel both reads and writes it, on a device that allows that.
    ReadAndWrite,
}

impl fmt::Display for FormatAccess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::ReadOrWrite => "for reading or writing",
            Self::ReadAndWrite => "for reading and writing",
        })
    }
}

/// A channel order that takes only some types, or a type that takes only some orders.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PairingRule {
    /// The constant of the order or type.
    pub name: String,
    /// The constants that it can be paired with.
    pub only_with: Vec<String>,
    /// The newest source no longer sets this limit, so only a device can tell.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dropped: bool,
    /// The files that state it.
    pub sources: Vec<Source>,
}
