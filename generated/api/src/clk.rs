//! The `CLK_*` constants that kernels use for samplers and image formats.
//!
//! ```
//! use clspec_api::clk::*;
//! use clspec_api::{AddressingMode, ChannelOrder};
//!
//! let sampler = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_LINEAR;
//! assert!(sampler.normalized_coords());
//! assert_eq!(sampler.addressing_mode(), Some(AddressingMode::REPEAT));
//! assert_eq!(CLK_RGBA, ChannelOrder::RGBA);
//! ```

#[allow(unused_imports, reason = "a model without the reference pages has no constants")]
pub use crate::generated::clk::*;

/// A sampler as a kernel declares it: one constant for each of its fields, joined by `|`.
///
/// The specification leaves the bits to the compiler. These are clang's.
#[doc(alias = "sampler_t")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct SamplerBits(pub u32);

impl SamplerBits {
    /// `self | other`, for constants.
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl core::ops::BitOr for SamplerBits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.union(other)
    }
}
