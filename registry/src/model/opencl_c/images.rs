//! What the table of overloads knows of the image functions besides their types.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Builtin, Builtins, ClType, ImageAccess};
use crate::model::{Source, Version, is_default};

/// The further facts about one overload of an image function.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct ImageFacts {
    /// The names of the parameters after the image.
    #[serde(skip_serializing_if = "is_default")]
    pub param_names: Vec<String>,
    /// The channel types that it is defined for; empty for a query, which takes any.
    #[serde(skip_serializing_if = "is_default")]
    pub channel_types: Vec<String>,
    /// What the function itself needs. Its group adds what a kernel needs just to declare such an image.
    #[serde(skip_serializing_if = "is_default")]
    pub needs: Vec<String>,
    /// The files that declare it.
    pub sources: Vec<Source>,
}

/// An overload of an image function, with its image set apart from its other parameters. It prints as its prototype.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImageOverload<'a> {
    /// The function's name.
    pub name: &'a str,
    /// The type of its result.
    pub returns: &'a str,
    /// Whether that is `void`.
    pub returns_nothing: bool,
    /// The qualifier of the image, which is its first parameter.
    pub access: ImageAccess,
    /// The type of the image, such as `image3d_t`.
    pub image: &'a str,
    /// The types of the parameters after the image.
    pub params: &'a [String],
    /// The first version of OpenCL C that can have it.
    pub since: Version,
    /// The rest.
    pub facts: &'a ImageFacts,
}

impl Builtins {
    /// The overloads of all image functions, sorted by name, image, other parameters and access.
    pub fn image_overloads(&self) -> Vec<ImageOverload<'_>> {
        self.functions.iter().flat_map(|function| self.image_overloads_of(function)).collect()
    }

    /// Those of one function.
    pub fn image_overloads_of<'a>(&'a self, function: &'a Builtin) -> Vec<ImageOverload<'a>> {
        let mut overloads = Vec::new();
        for group in self.overloads(function) {
            for signature in &group.signatures {
                if let Some(facts) = &signature.image
                    && let Some((first, params)) = signature.params.split_first()
                    && let Some(ClType::Image { image, access }) = self.ty(first)
                {
                    overloads.push(ImageOverload {
                        name: &function.name,
                        returns: &signature.returns,
                        returns_nothing: self.ty(&signature.returns) == Some(&ClType::Void),
                        access: *access,
                        image,
                        params,
                        since: group.since,
                        facts,
                    });
                }
            }
        }
        overloads.sort_by_key(|overload| (overload.image, overload.params, overload.access));
        overloads
    }
}

impl fmt::Display for ImageOverload<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} {}({} {} image",
            self.returns,
            self.name,
            self.access.qualifier(),
            self.image
        )?;
        for (ty, name) in self.params.iter().zip(&self.facts.param_names) {
            write!(f, ", {ty} {name}")?;
        }
        f.write_str(")")
    }
}
