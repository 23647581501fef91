//! The types of the rows.

use clspec_api::info::{InfoGroup, Shape};
use clspec_api::{ChannelType, ErrorCode, Version};

/// An enumerant or a macro.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Constant {
    /// Its C name.
    pub name: &'static str,
    /// The C type that it is used as.
    pub c_type: &'static str,
    /// Its value with 64-bit pointers, in decimal.
    pub value: &'static str,
    /// The first core version that has it.
    pub since: Option<Version>,
    /// The extensions that have it.
    pub extensions: &'static [&'static str],
    /// The official page that describes it.
    pub link: Option<&'static str>,
}

/// A function of the API.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Command {
    /// Its C name.
    pub name: &'static str,
    /// Its C result type.
    pub returns: &'static str,
    /// The name and the C type of each parameter.
    pub params: &'static [(&'static str, &'static str)],
    /// The codes that it is documented to fail with.
    pub errors: &'static [ErrorCode],
    /// The first core version that has it.
    pub since: Option<Version>,
    /// The extensions that have it.
    pub extensions: &'static [&'static str],
    /// The official page that describes it.
    pub link: Option<&'static str>,
}

/// An extension.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Extension {
    /// The name that platforms and devices advertise.
    pub name: &'static str,
    /// The revision that the specification describes.
    pub revision: Option<Version>,
    /// Whether it may change from one revision to the next.
    pub experimental: bool,
    /// The commands that every implementation of that revision has.
    pub commands: &'static [&'static str],
    /// The official page that describes it.
    pub link: Option<&'static str>,
}

/// A named type of the API.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Type {
    /// Its C name.
    pub name: &'static str,
    /// What it is.
    pub shape: TypeShape,
    /// The first core version that has it.
    pub since: Option<Version>,
    /// The extensions that have it.
    pub extensions: &'static [&'static str],
    /// The page of its extension, if no core version has it.
    pub link: Option<&'static str>,
}

/// The kinds of [`Type`]. Sizes and offsets are in bytes, with 64-bit pointers.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum TypeShape {
    /// Another name for this C type.
    Alias(&'static str),
    /// A pointer to an object of the driver.
    Handle,
    /// A type that is only ever pointed to.
    Opaque,
    /// A vector.
    Vector {
        /// The C type of a lane.
        element: &'static str,
        /// How many lanes there are.
        lanes: usize,
    },
    /// A struct.
    Struct {
        /// Its size.
        size: usize,
        /// The offset and the C declaration of each member.
        members: &'static [(usize, &'static str)],
    },
}

/// An item of `clspec-api` that stands for one of C or OpenCL C.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct RustName {
    /// The name in C. It may have several items, such as a constant and a getter.
    pub c_name: &'static str,
    /// The path from the root of `clspec-api`, such as `ChannelOrder::RGBA`.
    pub path: &'static str,
}

/// One overload of an image function of OpenCL C.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Overload {
    /// The function's name.
    pub name: &'static str,
    /// Its result type.
    pub returns: &'static str,
    /// The access qualifier of the image, which is its first parameter.
    pub access: &'static str,
    /// The type of the image.
    pub image: &'static str,
    /// The types of the parameters after the image.
    pub params: &'static [&'static str],
    /// The channel types that it is defined for; empty for a query, which takes any.
    pub channel_types: &'static [ChannelType],
    /// The first version of OpenCL C that can have it.
    pub since: Version,
    /// The extensions and the features that it needs.
    pub needs: &'static [&'static str],
}

/// Something that a getter can be asked.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Query {
    /// The C function that answers it.
    pub getter: &'static str,
    /// Its C name.
    pub name: &'static str,
    /// Its number.
    pub value: u32,
    /// The C type of its answer, if a source states it.
    pub c_type: Option<&'static str>,
    /// The sizes that an answer of its type in `clspec-api` can have.
    pub shape: Shape,
    /// The first core version that has it.
    pub since: Option<Version>,
    /// The extensions that have it.
    pub extensions: &'static [&'static str],
}

impl Query {
    pub(crate) fn of_group<G: InfoGroup>(number: fn(G) -> u32) -> impl Iterator<Item = Self> {
        G::QUERIES.iter().map(move |query| Self {
            getter: G::GETTER,
            name: query.c_name,
            value: number(query.name),
            c_type: query.c_type,
            shape: query.shape,
            since: query.since,
            extensions: query.extensions,
        })
    }
}
