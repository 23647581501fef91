//! How the data behind a kernel's parameter lies in memory, for generating bindings. No part of the public API.

use std::sync::Arc;

use clspec_api::ClType;

/// The shape of a type, with every `typedef` resolved.
#[derive(Clone, Debug)]
pub enum Layout {
    /// A scalar or a vector. An enumeration or an atomic type is the scalar that holds it.
    Number(ClType),
    /// An element and a length.
    Array(Box<Layout>, usize),
    /// A struct or a union.
    Record(Arc<RecordLayout>),
    /// A pointer, `bool`, image, sampler, `void` or incomplete type.
    Opaque {
        /// The size in bytes, if the type is complete.
        size: Option<usize>,
    },
}

/// A struct or a union.
#[derive(Debug)]
pub struct RecordLayout {
    /// Its `typedef` name, or else something like `struct point`.
    pub name: String,
    /// Whether it is a union.
    pub is_union: bool,
    /// The size in bytes, padding included.
    pub size: usize,
    /// The alignment in bytes.
    pub align: usize,
    /// The members, in order.
    pub members: Vec<MemberLayout>,
}

/// A member of a struct or a union.
#[derive(Debug)]
pub struct MemberLayout {
    /// An anonymous struct or union has none.
    pub name: Option<String>,
    /// How many bytes come before it.
    pub offset: usize,
    /// Its type.
    pub layout: Layout,
}
