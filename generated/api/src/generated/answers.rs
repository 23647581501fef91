// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! The C structs that queries return, read and written member by member so that padding is never touched.

#![allow(unused_imports)]
use crate::info::Value;
use crate::info::element::Element;
use crate::sys;

impl Element for sys::cl_device_integer_dot_product_acceleration_properties {
    const BYTES: usize = Self::SIZE;
    fn read(bytes: &[u8]) -> Self {
        Self {
            signed_accelerated: Element::read(&bytes[Self::OFFSET_SIGNED_ACCELERATED..]),
            unsigned_accelerated: Element::read(
                &bytes[Self::OFFSET_UNSIGNED_ACCELERATED..],
            ),
            mixed_signedness_accelerated: Element::read(
                &bytes[Self::OFFSET_MIXED_SIGNEDNESS_ACCELERATED..],
            ),
            accumulating_saturating_signed_accelerated: Element::read(
                &bytes[Self::OFFSET_ACCUMULATING_SATURATING_SIGNED_ACCELERATED..],
            ),
            accumulating_saturating_unsigned_accelerated: Element::read(
                &bytes[Self::OFFSET_ACCUMULATING_SATURATING_UNSIGNED_ACCELERATED..],
            ),
            accumulating_saturating_mixed_signedness_accelerated: Element::read(
                &bytes[Self::OFFSET_ACCUMULATING_SATURATING_MIXED_SIGNEDNESS_ACCELERATED..],
            ),
        }
    }
    fn write(&self, bytes: &mut [u8]) {
        Element::write(
            &self.signed_accelerated,
            &mut bytes[Self::OFFSET_SIGNED_ACCELERATED..],
        );
        Element::write(
            &self.unsigned_accelerated,
            &mut bytes[Self::OFFSET_UNSIGNED_ACCELERATED..],
        );
        Element::write(
            &self.mixed_signedness_accelerated,
            &mut bytes[Self::OFFSET_MIXED_SIGNEDNESS_ACCELERATED..],
        );
        Element::write(
            &self.accumulating_saturating_signed_accelerated,
            &mut bytes[Self::OFFSET_ACCUMULATING_SATURATING_SIGNED_ACCELERATED..],
        );
        Element::write(
            &self.accumulating_saturating_unsigned_accelerated,
            &mut bytes[Self::OFFSET_ACCUMULATING_SATURATING_UNSIGNED_ACCELERATED..],
        );
        Element::write(
            &self.accumulating_saturating_mixed_signedness_accelerated,
            &mut bytes[Self::OFFSET_ACCUMULATING_SATURATING_MIXED_SIGNEDNESS_ACCELERATED..],
        );
    }
    fn value(&self) -> Value {
        Value::Record(
            [
                ("signed_accelerated", self.signed_accelerated.value()),
                ("unsigned_accelerated", self.unsigned_accelerated.value()),
                (
                    "mixed_signedness_accelerated",
                    self.mixed_signedness_accelerated.value(),
                ),
                (
                    "accumulating_saturating_signed_accelerated",
                    self.accumulating_saturating_signed_accelerated.value(),
                ),
                (
                    "accumulating_saturating_unsigned_accelerated",
                    self.accumulating_saturating_unsigned_accelerated.value(),
                ),
                (
                    "accumulating_saturating_mixed_signedness_accelerated",
                    self.accumulating_saturating_mixed_signedness_accelerated.value(),
                ),
            ]
                .into(),
        )
    }
}

impl Element for sys::cl_device_integer_dot_product_acceleration_properties_khr {
    const BYTES: usize = Self::SIZE;
    fn read(bytes: &[u8]) -> Self {
        Self {
            signed_accelerated: Element::read(&bytes[Self::OFFSET_SIGNED_ACCELERATED..]),
            unsigned_accelerated: Element::read(
                &bytes[Self::OFFSET_UNSIGNED_ACCELERATED..],
            ),
            mixed_signedness_accelerated: Element::read(
                &bytes[Self::OFFSET_MIXED_SIGNEDNESS_ACCELERATED..],
            ),
            accumulating_saturating_signed_accelerated: Element::read(
                &bytes[Self::OFFSET_ACCUMULATING_SATURATING_SIGNED_ACCELERATED..],
            ),
            accumulating_saturating_unsigned_accelerated: Element::read(
                &bytes[Self::OFFSET_ACCUMULATING_SATURATING_UNSIGNED_ACCELERATED..],
            ),
            accumulating_saturating_mixed_signedness_accelerated: Element::read(
                &bytes[Self::OFFSET_ACCUMULATING_SATURATING_MIXED_SIGNEDNESS_ACCELERATED..],
            ),
        }
    }
    fn write(&self, bytes: &mut [u8]) {
        Element::write(
            &self.signed_accelerated,
            &mut bytes[Self::OFFSET_SIGNED_ACCELERATED..],
        );
        Element::write(
            &self.unsigned_accelerated,
            &mut bytes[Self::OFFSET_UNSIGNED_ACCELERATED..],
        );
        Element::write(
            &self.mixed_signedness_accelerated,
            &mut bytes[Self::OFFSET_MIXED_SIGNEDNESS_ACCELERATED..],
        );
        Element::write(
            &self.accumulating_saturating_signed_accelerated,
            &mut bytes[Self::OFFSET_ACCUMULATING_SATURATING_SIGNED_ACCELERATED..],
        );
        Element::write(
            &self.accumulating_saturating_unsigned_accelerated,
            &mut bytes[Self::OFFSET_ACCUMULATING_SATURATING_UNSIGNED_ACCELERATED..],
        );
        Element::write(
            &self.accumulating_saturating_mixed_signedness_accelerated,
            &mut bytes[Self::OFFSET_ACCUMULATING_SATURATING_MIXED_SIGNEDNESS_ACCELERATED..],
        );
    }
    fn value(&self) -> Value {
        Value::Record(
            [
                ("signed_accelerated", self.signed_accelerated.value()),
                ("unsigned_accelerated", self.unsigned_accelerated.value()),
                (
                    "mixed_signedness_accelerated",
                    self.mixed_signedness_accelerated.value(),
                ),
                (
                    "accumulating_saturating_signed_accelerated",
                    self.accumulating_saturating_signed_accelerated.value(),
                ),
                (
                    "accumulating_saturating_unsigned_accelerated",
                    self.accumulating_saturating_unsigned_accelerated.value(),
                ),
                (
                    "accumulating_saturating_mixed_signedness_accelerated",
                    self.accumulating_saturating_mixed_signedness_accelerated.value(),
                ),
            ]
                .into(),
        )
    }
}

impl Element for sys::cl_device_pci_bus_info_khr {
    const BYTES: usize = Self::SIZE;
    fn read(bytes: &[u8]) -> Self {
        Self {
            pci_domain: Element::read(&bytes[Self::OFFSET_PCI_DOMAIN..]),
            pci_bus: Element::read(&bytes[Self::OFFSET_PCI_BUS..]),
            pci_device: Element::read(&bytes[Self::OFFSET_PCI_DEVICE..]),
            pci_function: Element::read(&bytes[Self::OFFSET_PCI_FUNCTION..]),
        }
    }
    fn write(&self, bytes: &mut [u8]) {
        Element::write(&self.pci_domain, &mut bytes[Self::OFFSET_PCI_DOMAIN..]);
        Element::write(&self.pci_bus, &mut bytes[Self::OFFSET_PCI_BUS..]);
        Element::write(&self.pci_device, &mut bytes[Self::OFFSET_PCI_DEVICE..]);
        Element::write(&self.pci_function, &mut bytes[Self::OFFSET_PCI_FUNCTION..]);
    }
    fn value(&self) -> Value {
        Value::Record(
            [
                ("pci_domain", self.pci_domain.value()),
                ("pci_bus", self.pci_bus.value()),
                ("pci_device", self.pci_device.value()),
                ("pci_function", self.pci_function.value()),
            ]
                .into(),
        )
    }
}

impl Element for sys::cl_dx9_surface_info_khr {
    const BYTES: usize = Self::SIZE;
    fn read(bytes: &[u8]) -> Self {
        Self {
            resource: Element::read(&bytes[Self::OFFSET_RESOURCE..]),
            shared_handle: Element::read(&bytes[Self::OFFSET_SHARED_HANDLE..]),
        }
    }
    fn write(&self, bytes: &mut [u8]) {
        Element::write(&self.resource, &mut bytes[Self::OFFSET_RESOURCE..]);
        Element::write(&self.shared_handle, &mut bytes[Self::OFFSET_SHARED_HANDLE..]);
    }
    fn value(&self) -> Value {
        Value::Record(
            [
                ("resource", self.resource.value()),
                ("shared_handle", self.shared_handle.value()),
            ]
                .into(),
        )
    }
}

impl Element for sys::cl_kernel_allocation_info_intel {
    const BYTES: usize = Self::SIZE;
    fn read(bytes: &[u8]) -> Self {
        Self {
            base: Element::read(&bytes[Self::OFFSET_BASE..]),
            size: Element::read(&bytes[Self::OFFSET_SIZE..]),
            type_: Element::read(&bytes[Self::OFFSET_TYPE..]),
            arg_index: Element::read(&bytes[Self::OFFSET_ARG_INDEX..]),
        }
    }
    fn write(&self, bytes: &mut [u8]) {
        Element::write(&self.base, &mut bytes[Self::OFFSET_BASE..]);
        Element::write(&self.size, &mut bytes[Self::OFFSET_SIZE..]);
        Element::write(&self.type_, &mut bytes[Self::OFFSET_TYPE..]);
        Element::write(&self.arg_index, &mut bytes[Self::OFFSET_ARG_INDEX..]);
    }
    fn value(&self) -> Value {
        Value::Record(
            [
                ("base", self.base.value()),
                ("size", self.size.value()),
                ("type", self.type_.value()),
                ("arg_index", self.arg_index.value()),
            ]
                .into(),
        )
    }
}

impl Element for sys::cl_queue_family_properties_intel {
    const BYTES: usize = Self::SIZE;
    fn read(bytes: &[u8]) -> Self {
        Self {
            properties: Element::read(&bytes[Self::OFFSET_PROPERTIES..]),
            capabilities: Element::read(&bytes[Self::OFFSET_CAPABILITIES..]),
            count: Element::read(&bytes[Self::OFFSET_COUNT..]),
            name: Element::read(&bytes[Self::OFFSET_NAME..]),
        }
    }
    fn write(&self, bytes: &mut [u8]) {
        Element::write(&self.properties, &mut bytes[Self::OFFSET_PROPERTIES..]);
        Element::write(&self.capabilities, &mut bytes[Self::OFFSET_CAPABILITIES..]);
        Element::write(&self.count, &mut bytes[Self::OFFSET_COUNT..]);
        Element::write(&self.name, &mut bytes[Self::OFFSET_NAME..]);
    }
    fn value(&self) -> Value {
        Value::Record(
            [
                ("properties", self.properties.value()),
                ("capabilities", self.capabilities.value()),
                ("count", self.count.value()),
                ("name", Value::from_c_text(&self.name)),
            ]
                .into(),
        )
    }
}
