// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Structs: `struct_cl_queue_family_properties_intel`.

use super::*;

/// A C struct of size 88 (84 on i386 outside Windows) and alignment 8 (4 on i386 outside Windows). Needs `cl_intel_command_queue_families`.
///
/// ```c
/// typedef struct {
///     cl_command_queue_properties properties;
///     cl_command_queue_capabilities_intel capabilities;
///     cl_uint count;
///     char name[CL_QUEUE_FAMILY_MAX_NAME_SIZE_INTEL];
/// } cl_queue_family_properties_intel;
/// ```
///
/// | member | offset |
/// |---|---|
/// | `properties` | 0 |
/// | `capabilities` | 8 |
/// | `count` | 16 |
/// | `name` | 20 |
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct cl_queue_family_properties_intel {
    /// `cl_command_queue_properties properties`
    pub properties: cl_command_queue_properties,
    /// `cl_command_queue_capabilities_intel capabilities`
    pub capabilities: cl_command_queue_capabilities_intel,
    /// `cl_uint count`
    pub count: cl_uint,
    /// `char name[CL_QUEUE_FAMILY_MAX_NAME_SIZE_INTEL]`
    pub name: [c_char; CL_QUEUE_FAMILY_MAX_NAME_SIZE_INTEL],
}

impl cl_queue_family_properties_intel {
    /// The size in bytes.
    pub const SIZE: usize = if align_of::<u64>() == 4 { 84 } else { 88 };

    /// The alignment in bytes.
    pub const ALIGN: usize = if align_of::<u64>() == 4 { 4 } else { 8 };

    /// The offset of `properties` in bytes.
    pub const OFFSET_PROPERTIES: usize = 0;

    /// The value of `properties`.
    pub const fn properties(&self) -> cl_command_queue_properties {
        self.properties
    }

    /// A copy with this `properties`.
    #[must_use]
    pub const fn with_properties(mut self, value: cl_command_queue_properties) -> Self {
        self.properties = value;
        self
    }

    /// The offset of `capabilities` in bytes.
    pub const OFFSET_CAPABILITIES: usize = 8;

    /// The value of `capabilities`.
    pub const fn capabilities(&self) -> cl_command_queue_capabilities_intel {
        self.capabilities
    }

    /// A copy with this `capabilities`.
    #[must_use]
    pub const fn with_capabilities(
        mut self,
        value: cl_command_queue_capabilities_intel,
    ) -> Self {
        self.capabilities = value;
        self
    }

    /// The offset of `count` in bytes.
    pub const OFFSET_COUNT: usize = 16;

    /// The value of `count`.
    pub const fn count(&self) -> cl_uint {
        self.count
    }

    /// A copy with this `count`.
    #[must_use]
    pub const fn with_count(mut self, value: cl_uint) -> Self {
        self.count = value;
        self
    }

    /// The offset of `name` in bytes.
    pub const OFFSET_NAME: usize = 20;

    /// The value of `name`.
    pub const fn name(&self) -> [c_char; CL_QUEUE_FAMILY_MAX_NAME_SIZE_INTEL] {
        self.name
    }

    /// A copy with this `name`.
    #[must_use]
    pub const fn with_name(
        mut self,
        value: [c_char; CL_QUEUE_FAMILY_MAX_NAME_SIZE_INTEL],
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

crate::support::zeroable!(cl_queue_family_properties_intel);
const _: () = {
    assert!(
        size_of:: < cl_queue_family_properties_intel > () ==
        cl_queue_family_properties_intel::SIZE
    );
    assert!(
        align_of:: < cl_queue_family_properties_intel > () ==
        cl_queue_family_properties_intel::ALIGN
    );
    assert!(
        offset_of!(cl_queue_family_properties_intel, properties) ==
        cl_queue_family_properties_intel::OFFSET_PROPERTIES
    );
    assert!(
        offset_of!(cl_queue_family_properties_intel, capabilities) ==
        cl_queue_family_properties_intel::OFFSET_CAPABILITIES
    );
    assert!(
        offset_of!(cl_queue_family_properties_intel, count) ==
        cl_queue_family_properties_intel::OFFSET_COUNT
    );
    assert!(
        offset_of!(cl_queue_family_properties_intel, name) ==
        cl_queue_family_properties_intel::OFFSET_NAME
    );
};
