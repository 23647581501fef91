// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Structs: `struct_cl_name_version_khr`.

use super::*;

/// A C struct of size 68 and alignment 4. Needs `cl_khr_extended_versioning`.
///
/// ```c
/// typedef struct {
///     cl_version_khr version;
///     char name[CL_NAME_VERSION_MAX_NAME_SIZE_KHR];
/// } cl_name_version_khr;
/// ```
///
/// | member | offset |
/// |---|---|
/// | `version` | 0 |
/// | `name` | 4 |
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct cl_name_version_khr {
    /// `cl_version_khr version`
    pub version: cl_version_khr,
    /// `char name[CL_NAME_VERSION_MAX_NAME_SIZE_KHR]`
    pub name: [c_char; CL_NAME_VERSION_MAX_NAME_SIZE_KHR],
}

impl cl_name_version_khr {
    /// The size in bytes.
    pub const SIZE: usize = 68;

    /// The alignment in bytes.
    pub const ALIGN: usize = 4;

    /// The offset of `version` in bytes.
    pub const OFFSET_VERSION: usize = 0;

    /// The value of `version`.
    pub const fn version(&self) -> cl_version_khr {
        self.version
    }

    /// A copy with this `version`.
    #[must_use]
    pub const fn with_version(mut self, value: cl_version_khr) -> Self {
        self.version = value;
        self
    }

    /// The offset of `name` in bytes.
    pub const OFFSET_NAME: usize = 4;

    /// The value of `name`.
    pub const fn name(&self) -> [c_char; CL_NAME_VERSION_MAX_NAME_SIZE_KHR] {
        self.name
    }

    /// A copy with this `name`.
    #[must_use]
    pub const fn with_name(
        mut self,
        value: [c_char; CL_NAME_VERSION_MAX_NAME_SIZE_KHR],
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

crate::support::zeroable!(cl_name_version_khr);
crate::support::byte_views!(cl_name_version_khr);
const _: () = {
    assert!(size_of:: < cl_name_version_khr > () == cl_name_version_khr::SIZE);
    assert!(align_of:: < cl_name_version_khr > () == cl_name_version_khr::ALIGN);
    assert!(
        offset_of!(cl_name_version_khr, version) == cl_name_version_khr::OFFSET_VERSION
    );
    assert!(offset_of!(cl_name_version_khr, name) == cl_name_version_khr::OFFSET_NAME);
};
