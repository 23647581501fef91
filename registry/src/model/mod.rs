//! The resolved model: plain records that serialise to the JSON described in `docs/model.md`.

mod api;
mod c_types;
mod conflicts;
mod images;
mod index;
mod migrate;
mod opencl_c;
mod pixels;
mod provenance;
mod roles;
mod store;

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

pub use self::api::*;
pub use self::c_types::*;
pub use self::conflicts::*;
pub use self::images::*;
pub use self::index::*;
pub use self::opencl_c::*;
pub use self::pixels::*;
pub use self::provenance::*;
pub use self::roles::*;
pub(crate) use self::store::json_text;
use crate::{Error, Location};

/// The version of the model's file format.
pub const FORMAT: u32 = 2;

/// Everything known about one registry. Each field is one JSON file; lists are sorted by name.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Model {
    /// The format version and what the model was made from.
    pub about: About,
    /// The core versions, oldest first.
    pub versions: Vec<Version>,
    /// The extensions.
    pub extensions: Vec<Extension>,
    /// Typedefs, handles and structs.
    pub types: Vec<Type>,
    /// Enumerants and object-like macros.
    pub constants: Vec<Constant>,
    /// Function-like macros.
    pub macros: Vec<Macro>,
    /// The functions.
    pub commands: Vec<Command>,
    /// The table of function pointers that a loader or driver fills.
    pub dispatch: Dispatch,
    /// The sets that constants belong to.
    pub groups: Vec<Group>,
    /// The info queries.
    pub queries: Vec<Query>,
    /// The formats that devices must have, and the rules for formats.
    #[serde(skip_serializing_if = "is_default")]
    pub images: Images,
    /// Where the channels of each image format lie, by the values of its order and then its type.
    #[serde(skip_serializing_if = "is_default")]
    pub pixel_layouts: Vec<PixelLayout>,
    /// The types, functions, constants and error bounds of OpenCL C.
    #[serde(skip_serializing_if = "is_default")]
    pub builtins: Builtins,
    /// Where the sources contradict each other.
    pub conflicts: Vec<Conflict>,
    /// Where each C name was defined, for errors. Empty in a model loaded from JSON.
    #[serde(skip)]
    pub locations: HashMap<String, Location>,
}

/// The head of a model.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct About {
    /// The version of the file format: [`FORMAT`].
    pub format: u32,
    /// The hash of the corrections that were applied.
    pub corrections: String,
    /// Facts about the API as a whole.
    pub library: Library,
}

/// What an API is called, where it is documented and how its library is found.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Library {
    /// The API's name in sentences.
    pub title: String,
    /// File names to try, in order, by Rust's `target_os`; `other` serves the rest.
    pub files: std::collections::BTreeMap<String, Vec<String>>,
    /// The code that a call returns when no library could be opened.
    pub no_library: String,
    /// The code that a call returns when its function is absent.
    pub no_function: String,
    /// The parameter through which a function that returns an object gives its code.
    pub status_parameter: Option<String>,
    /// The command that finds an extension's functions for a platform.
    pub resolver: Option<String>,
    /// The address of a reference page, with `{}` for its name.
    pub page_url: Option<String>,
    /// The address of the list of extensions, which stands in for one that has no reference page.
    #[serde(default, skip_serializing_if = "is_default")]
    pub extensions_url: Option<String>,
}

impl Model {
    /// An error about a C name, at the line that defines it if that is known.
    pub fn error(&self, name: &str, message: impl std::fmt::Display) -> Error {
        match self.locations.get(name) {
            Some(at) => at.error(message),
            None => Error::new(message),
        }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
