//! The types of OpenCL C.

use serde::{Deserialize, Serialize};

use crate::model::is_default;

/// A type with its one spelling, such as `float4` or `const global half*`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KernelType {
    /// Its spelling, by which other records name it.
    pub name: String,
    /// Its name in camel case, where the spelling does not show where the words start.
    #[serde(default, skip_serializing_if = "is_default")]
    pub camel_case: Option<String>,
    /// What it is.
    #[serde(flatten)]
    pub definition: ClType,
}

/// The kinds of type. Each names the types that it is made of by their spelling.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ClType {
    /// No value.
    Void,
    /// A truth value.
    Bool,
    /// A number of a fixed size.
    Scalar {
        /// Its size in bytes.
        size: usize,
        /// Whether it is an IEEE 754 number.
        #[serde(default, skip_serializing_if = "is_default")]
        is_float: bool,
        /// Whether it can be negative.
        #[serde(default, skip_serializing_if = "is_default")]
        is_signed: bool,
    },
    /// A vector.
    Vector {
        /// The scalar of each lane.
        element: String,
        /// How many lanes there are.
        lanes: u8,
    },
    /// An integer as wide as the device's addresses.
    Size {
        /// Whether it can be negative.
        #[serde(default, skip_serializing_if = "is_default")]
        is_signed: bool,
    },
    /// An integer type with a name of its own.
    Enum {
        /// The type of its values.
        scalar: String,
    },
    /// An atomic number.
    Atomic {
        /// The type of its values.
        of: String,
    },
    /// A pointer.
    Pointer {
        /// What it points to.
        to: String,
        /// Where that lies.
        space: AddressSpace,
        /// Whether that is `const`.
        #[serde(default, skip_serializing_if = "is_default")]
        is_const: bool,
        /// Whether that is `volatile`.
        #[serde(default, skip_serializing_if = "is_default")]
        is_volatile: bool,
    },
    /// An image type without its access.
    ImageKind {
        /// The API's constant for the memory objects that it stands for.
        object_type: String,
        /// Whether it holds depths.
        #[serde(default, skip_serializing_if = "is_default")]
        is_depth: bool,
        /// Whether a pixel has several samples.
        #[serde(default, skip_serializing_if = "is_default")]
        is_multisample: bool,
    },
    /// An image.
    Image {
        /// Its [`ImageKind`](Self::ImageKind).
        image: String,
        /// What a kernel may do with it.
        access: ImageAccess,
    },
    /// One end of a pipe.
    Pipe {
        /// The type of its packets.
        of: String,
        /// Which end it is.
        access: ImageAccess,
    },
    /// A type that only builtins can look into.
    Opaque,
    /// A block that can be enqueued.
    Block {
        /// Whether it takes pointers to local memory, or nothing.
        #[serde(default, skip_serializing_if = "is_default")]
        has_local_arguments: bool,
    },
    /// The end of a variadic function's parameters.
    Variadic,
}

impl ClType {
    /// Whether one identifier names it.
    pub fn is_one_word(&self) -> bool {
        !matches!(
            self,
            Self::Pointer { .. }
                | Self::Image { .. }
                | Self::Pipe { .. }
                | Self::Block { .. }
                | Self::Variadic
        )
    }
}

/// Where a variable lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AddressSpace {
    /// `private`.
    Private,
    /// `global`.
    Global,
    /// `local`.
    Local,
    /// `constant`.
    Constant,
    /// Any of the first three, which source code gives by writing no qualifier.
    Generic,
}

impl AddressSpace {
    /// The qualifier in a type's spelling.
    pub fn qualifier(self) -> &'static str {
        match self {
            Self::Private => "private",
            Self::Global => "global",
            Self::Local => "local",
            Self::Constant => "constant",
            Self::Generic => "generic",
        }
    }

    /// The address space that this qualifier gives.
    pub fn named(qualifier: &str) -> Option<Self> {
        [Self::Private, Self::Global, Self::Local, Self::Constant, Self::Generic]
            .into_iter()
            .find(|space| space.qualifier() == qualifier)
    }
}

/// The access qualifier of an image or a pipe.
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
