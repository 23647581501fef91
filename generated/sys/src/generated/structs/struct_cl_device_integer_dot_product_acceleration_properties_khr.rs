// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Structs: `struct_cl_device_integer_dot_product_acceleration_properties_khr`.

use super::*;

/// A C struct of size 24 and alignment 4. Needs `cl_khr_integer_dot_product`.
///
/// ```c
/// typedef struct {
///     cl_bool signed_accelerated;
///     cl_bool unsigned_accelerated;
///     cl_bool mixed_signedness_accelerated;
///     cl_bool accumulating_saturating_signed_accelerated;
///     cl_bool accumulating_saturating_unsigned_accelerated;
///     cl_bool accumulating_saturating_mixed_signedness_accelerated;
/// } cl_device_integer_dot_product_acceleration_properties_khr;
/// ```
///
/// | member | offset |
/// |---|---|
/// | `signed_accelerated` | 0 |
/// | `unsigned_accelerated` | 4 |
/// | `mixed_signedness_accelerated` | 8 |
/// | `accumulating_saturating_signed_accelerated` | 12 |
/// | `accumulating_saturating_unsigned_accelerated` | 16 |
/// | `accumulating_saturating_mixed_signedness_accelerated` | 20 |
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct cl_device_integer_dot_product_acceleration_properties_khr {
    /// `cl_bool signed_accelerated`
    pub signed_accelerated: cl_bool,
    /// `cl_bool unsigned_accelerated`
    pub unsigned_accelerated: cl_bool,
    /// `cl_bool mixed_signedness_accelerated`
    pub mixed_signedness_accelerated: cl_bool,
    /// `cl_bool accumulating_saturating_signed_accelerated`
    pub accumulating_saturating_signed_accelerated: cl_bool,
    /// `cl_bool accumulating_saturating_unsigned_accelerated`
    pub accumulating_saturating_unsigned_accelerated: cl_bool,
    /// `cl_bool accumulating_saturating_mixed_signedness_accelerated`
    pub accumulating_saturating_mixed_signedness_accelerated: cl_bool,
}

impl cl_device_integer_dot_product_acceleration_properties_khr {
    /// The size in bytes.
    pub const SIZE: usize = 24;

    /// The alignment in bytes.
    pub const ALIGN: usize = 4;

    /// The offset of `signed_accelerated` in bytes.
    pub const OFFSET_SIGNED_ACCELERATED: usize = 0;

    /// The value of `signed_accelerated`.
    pub const fn signed_accelerated(&self) -> cl_bool {
        self.signed_accelerated
    }

    /// A copy with this `signed_accelerated`.
    #[must_use]
    pub const fn with_signed_accelerated(mut self, value: cl_bool) -> Self {
        self.signed_accelerated = value;
        self
    }

    /// The offset of `unsigned_accelerated` in bytes.
    pub const OFFSET_UNSIGNED_ACCELERATED: usize = 4;

    /// The value of `unsigned_accelerated`.
    pub const fn unsigned_accelerated(&self) -> cl_bool {
        self.unsigned_accelerated
    }

    /// A copy with this `unsigned_accelerated`.
    #[must_use]
    pub const fn with_unsigned_accelerated(mut self, value: cl_bool) -> Self {
        self.unsigned_accelerated = value;
        self
    }

    /// The offset of `mixed_signedness_accelerated` in bytes.
    pub const OFFSET_MIXED_SIGNEDNESS_ACCELERATED: usize = 8;

    /// The value of `mixed_signedness_accelerated`.
    pub const fn mixed_signedness_accelerated(&self) -> cl_bool {
        self.mixed_signedness_accelerated
    }

    /// A copy with this `mixed_signedness_accelerated`.
    #[must_use]
    pub const fn with_mixed_signedness_accelerated(mut self, value: cl_bool) -> Self {
        self.mixed_signedness_accelerated = value;
        self
    }

    /// The offset of `accumulating_saturating_signed_accelerated` in bytes.
    pub const OFFSET_ACCUMULATING_SATURATING_SIGNED_ACCELERATED: usize = 12;

    /// The value of `accumulating_saturating_signed_accelerated`.
    pub const fn accumulating_saturating_signed_accelerated(&self) -> cl_bool {
        self.accumulating_saturating_signed_accelerated
    }

    /// A copy with this `accumulating_saturating_signed_accelerated`.
    #[must_use]
    pub const fn with_accumulating_saturating_signed_accelerated(
        mut self,
        value: cl_bool,
    ) -> Self {
        self.accumulating_saturating_signed_accelerated = value;
        self
    }

    /// The offset of `accumulating_saturating_unsigned_accelerated` in bytes.
    pub const OFFSET_ACCUMULATING_SATURATING_UNSIGNED_ACCELERATED: usize = 16;

    /// The value of `accumulating_saturating_unsigned_accelerated`.
    pub const fn accumulating_saturating_unsigned_accelerated(&self) -> cl_bool {
        self.accumulating_saturating_unsigned_accelerated
    }

    /// A copy with this `accumulating_saturating_unsigned_accelerated`.
    #[must_use]
    pub const fn with_accumulating_saturating_unsigned_accelerated(
        mut self,
        value: cl_bool,
    ) -> Self {
        self.accumulating_saturating_unsigned_accelerated = value;
        self
    }

    /// The offset of `accumulating_saturating_mixed_signedness_accelerated` in bytes.
    pub const OFFSET_ACCUMULATING_SATURATING_MIXED_SIGNEDNESS_ACCELERATED: usize = 20;

    /// The value of `accumulating_saturating_mixed_signedness_accelerated`.
    pub const fn accumulating_saturating_mixed_signedness_accelerated(&self) -> cl_bool {
        self.accumulating_saturating_mixed_signedness_accelerated
    }

    /// A copy with this `accumulating_saturating_mixed_signedness_accelerated`.
    #[must_use]
    pub const fn with_accumulating_saturating_mixed_signedness_accelerated(
        mut self,
        value: cl_bool,
    ) -> Self {
        self.accumulating_saturating_mixed_signedness_accelerated = value;
        self
    }
}

crate::support::zeroable!(cl_device_integer_dot_product_acceleration_properties_khr);
crate::support::byte_views!(cl_device_integer_dot_product_acceleration_properties_khr);
const _: () = {
    assert!(
        size_of:: < cl_device_integer_dot_product_acceleration_properties_khr > () ==
        cl_device_integer_dot_product_acceleration_properties_khr::SIZE
    );
    assert!(
        align_of:: < cl_device_integer_dot_product_acceleration_properties_khr > () ==
        cl_device_integer_dot_product_acceleration_properties_khr::ALIGN
    );
    assert!(
        offset_of!(cl_device_integer_dot_product_acceleration_properties_khr,
        signed_accelerated) ==
        cl_device_integer_dot_product_acceleration_properties_khr::OFFSET_SIGNED_ACCELERATED
    );
    assert!(
        offset_of!(cl_device_integer_dot_product_acceleration_properties_khr,
        unsigned_accelerated) ==
        cl_device_integer_dot_product_acceleration_properties_khr::OFFSET_UNSIGNED_ACCELERATED
    );
    assert!(
        offset_of!(cl_device_integer_dot_product_acceleration_properties_khr,
        mixed_signedness_accelerated) ==
        cl_device_integer_dot_product_acceleration_properties_khr::OFFSET_MIXED_SIGNEDNESS_ACCELERATED
    );
    assert!(
        offset_of!(cl_device_integer_dot_product_acceleration_properties_khr,
        accumulating_saturating_signed_accelerated) ==
        cl_device_integer_dot_product_acceleration_properties_khr::OFFSET_ACCUMULATING_SATURATING_SIGNED_ACCELERATED
    );
    assert!(
        offset_of!(cl_device_integer_dot_product_acceleration_properties_khr,
        accumulating_saturating_unsigned_accelerated) ==
        cl_device_integer_dot_product_acceleration_properties_khr::OFFSET_ACCUMULATING_SATURATING_UNSIGNED_ACCELERATED
    );
    assert!(
        offset_of!(cl_device_integer_dot_product_acceleration_properties_khr,
        accumulating_saturating_mixed_signedness_accelerated) ==
        cl_device_integer_dot_product_acceleration_properties_khr::OFFSET_ACCUMULATING_SATURATING_MIXED_SIGNEDNESS_ACCELERATED
    );
};
