//! Images: the formats that devices must have, the rules for formats, and the image functions of OpenCL C.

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
    /// The `CLK_*` constants for samplers and formats.
    pub constants: Vec<KernelConstant>,
    /// Every overload of the image functions.
    pub builtins: Vec<ImageBuiltin>,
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

/// A `CLK_*` constant of OpenCL C.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KernelConstant {
    /// Its name.
    pub name: String,
    /// The API's constant of the same meaning.
    pub api: String,
    /// That constant's value, or this one's bits in a sampler.
    pub value: u32,
    /// The property of a sampler that it sets, if it is not a channel order or type.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sampler_field: Option<String>,
    /// The files that state it.
    pub sources: Vec<Source>,
}

/// One overload of an image function. It prints as its prototype.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImageBuiltin {
    /// The function's name.
    pub name: String,
    /// Its OpenCL C result type.
    pub returns: String,
    /// The qualifier of the image, which is its first parameter.
    pub access: ImageAccess,
    /// The type of the image, such as `image3d_t`.
    pub image: String,
    /// The parameters after the image.
    #[serde(default, skip_serializing_if = "is_default")]
    pub params: Vec<BuiltinParam>,
    /// The channel types that it is defined for; empty for a query, which takes any.
    #[serde(default, skip_serializing_if = "is_default")]
    pub channel_types: Vec<String>,
    /// The first version of OpenCL C that can have it.
    pub since: Version,
    /// The extensions and features that it needs. OpenCL C 2.0 has every `__opencl_c_*` feature.
    #[serde(default, skip_serializing_if = "is_default")]
    pub needs: Vec<String>,
    /// The files that declare it.
    pub sources: Vec<Source>,
}

impl fmt::Display for ImageBuiltin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} {}({} {} image",
            self.returns,
            self.name,
            self.access.qualifier(),
            self.image
        )?;
        self.params.iter().try_for_each(|param| write!(f, ", {} {}", param.ty, param.name))?;
        f.write_str(")")
    }
}

/// A parameter of an OpenCL C function.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BuiltinParam {
    /// Its OpenCL C type.
    #[serde(rename = "type")]
    pub ty: String,
    /// Its name; empty if the source gives none.
    pub name: String,
}

/// The access qualifier of an image parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ImageAccess {
    /// `read_only`.
    ReadOnly,
    /// `write_only`.
    WriteOnly,
    /// `read_write`.
    ReadWrite,
}

impl ImageAccess {
    /// The qualifier as OpenCL C writes it.
    pub fn qualifier(self) -> &'static str {
        match self {
            Self::ReadOnly => "read_only",
            Self::WriteOnly => "write_only",
            Self::ReadWrite => "read_write",
        }
    }

    /// The access that this qualifier gives.
    pub fn named(qualifier: &str) -> Option<Self> {
        [Self::ReadOnly, Self::WriteOnly, Self::ReadWrite]
            .into_iter()
            .find(|access| access.qualifier() == qualifier)
    }
}
