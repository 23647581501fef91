// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Structs: `struct_cl_name_version`.

use super::*;

/// A C struct of size 68 and alignment 4. Since OpenCL 3.0.
///
/// ```c
/// typedef struct {
///     cl_version version;
///     char name[CL_NAME_VERSION_MAX_NAME_SIZE];
/// } cl_name_version;
/// ```
///
/// | member | offset |
/// |---|---|
/// | `version` | 0 |
/// | `name` | 4 |
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct cl_name_version {
    /// `cl_version version`
    pub version: cl_version,
    /// `char name[CL_NAME_VERSION_MAX_NAME_SIZE]`
    pub name: [c_char; CL_NAME_VERSION_MAX_NAME_SIZE],
}

impl cl_name_version {
    /// The size in bytes.
    pub const SIZE: usize = 68;

    /// The alignment in bytes.
    pub const ALIGN: usize = 4;

    /// The offset of `version` in bytes.
    pub const OFFSET_VERSION: usize = 0;

    /// The value of `version`.
    pub const fn version(&self) -> cl_version {
        self.version
    }

    /// A copy with this `version`.
    #[must_use]
    pub const fn with_version(mut self, value: cl_version) -> Self {
        self.version = value;
        self
    }

    /// The offset of `name` in bytes.
    pub const OFFSET_NAME: usize = 4;

    /// The value of `name`.
    pub const fn name(&self) -> [c_char; CL_NAME_VERSION_MAX_NAME_SIZE] {
        self.name
    }

    /// A copy with this `name`.
    #[must_use]
    pub const fn with_name(
        mut self,
        value: [c_char; CL_NAME_VERSION_MAX_NAME_SIZE],
    ) -> Self {
        self.name = value;
        self
    }

    /// An element of `name`, or `None` past its end.
    pub fn name_at(&self, index: usize) -> Option<c_char> {
        self.name.get(index).copied()
    }

    /// An element of `name` to change, or `None` past its end.
    pub fn name_at_mut(&mut self, index: usize) -> Option<&mut c_char> {
        self.name.get_mut(index)
    }
}

crate::support::zeroable!(cl_name_version);
crate::support::byte_views!(cl_name_version);
const _: () = {
    assert!(size_of:: < cl_name_version > () == cl_name_version::SIZE);
    assert!(align_of:: < cl_name_version > () == cl_name_version::ALIGN);
    assert!(offset_of!(cl_name_version, version) == cl_name_version::OFFSET_VERSION);
    assert!(offset_of!(cl_name_version, name) == cl_name_version::OFFSET_NAME);
};
