// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Structs: `struct_cl_device_pci_bus_info_khr`.

use super::*;

/// A C struct of size 16 and alignment 4. Needs `cl_khr_pci_bus_info`.
///
/// ```c
/// typedef struct {
///     cl_uint pci_domain;
///     cl_uint pci_bus;
///     cl_uint pci_device;
///     cl_uint pci_function;
/// } cl_device_pci_bus_info_khr;
/// ```
///
/// | member | offset |
/// |---|---|
/// | `pci_domain` | 0 |
/// | `pci_bus` | 4 |
/// | `pci_device` | 8 |
/// | `pci_function` | 12 |
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct cl_device_pci_bus_info_khr {
    /// `cl_uint pci_domain`
    pub pci_domain: cl_uint,
    /// `cl_uint pci_bus`
    pub pci_bus: cl_uint,
    /// `cl_uint pci_device`
    pub pci_device: cl_uint,
    /// `cl_uint pci_function`
    pub pci_function: cl_uint,
}

impl cl_device_pci_bus_info_khr {
    /// The size in bytes.
    pub const SIZE: usize = 16;

    /// The alignment in bytes.
    pub const ALIGN: usize = 4;

    /// The offset of `pci_domain` in bytes.
    pub const OFFSET_PCI_DOMAIN: usize = 0;

    /// The value of `pci_domain`.
    pub const fn pci_domain(&self) -> cl_uint {
        self.pci_domain
    }

    /// A copy with this `pci_domain`.
    #[must_use]
    pub const fn with_pci_domain(mut self, value: cl_uint) -> Self {
        self.pci_domain = value;
        self
    }

    /// The offset of `pci_bus` in bytes.
    pub const OFFSET_PCI_BUS: usize = 4;

    /// The value of `pci_bus`.
    pub const fn pci_bus(&self) -> cl_uint {
        self.pci_bus
    }

    /// A copy with this `pci_bus`.
    #[must_use]
    pub const fn with_pci_bus(mut self, value: cl_uint) -> Self {
        self.pci_bus = value;
        self
    }

    /// The offset of `pci_device` in bytes.
    pub const OFFSET_PCI_DEVICE: usize = 8;

    /// The value of `pci_device`.
    pub const fn pci_device(&self) -> cl_uint {
        self.pci_device
    }

    /// A copy with this `pci_device`.
    #[must_use]
    pub const fn with_pci_device(mut self, value: cl_uint) -> Self {
        self.pci_device = value;
        self
    }

    /// The offset of `pci_function` in bytes.
    pub const OFFSET_PCI_FUNCTION: usize = 12;

    /// The value of `pci_function`.
    pub const fn pci_function(&self) -> cl_uint {
        self.pci_function
    }

    /// A copy with this `pci_function`.
    #[must_use]
    pub const fn with_pci_function(mut self, value: cl_uint) -> Self {
        self.pci_function = value;
        self
    }
}

crate::support::zeroable!(cl_device_pci_bus_info_khr);
crate::support::byte_views!(cl_device_pci_bus_info_khr);
const _: () = {
    assert!(
        size_of:: < cl_device_pci_bus_info_khr > () == cl_device_pci_bus_info_khr::SIZE
    );
    assert!(
        align_of:: < cl_device_pci_bus_info_khr > () == cl_device_pci_bus_info_khr::ALIGN
    );
    assert!(
        offset_of!(cl_device_pci_bus_info_khr, pci_domain) ==
        cl_device_pci_bus_info_khr::OFFSET_PCI_DOMAIN
    );
    assert!(
        offset_of!(cl_device_pci_bus_info_khr, pci_bus) ==
        cl_device_pci_bus_info_khr::OFFSET_PCI_BUS
    );
    assert!(
        offset_of!(cl_device_pci_bus_info_khr, pci_device) ==
        cl_device_pci_bus_info_khr::OFFSET_PCI_DEVICE
    );
    assert!(
        offset_of!(cl_device_pci_bus_info_khr, pci_function) ==
        cl_device_pci_bus_info_khr::OFFSET_PCI_FUNCTION
    );
};
