//! Vector types with the size and alignment that kernels give them.
//!
//! Each converts to and from an array, and dereferences to one. Three lanes take the room of four.
//!
//! With the feature `operators` they have OpenCL C's arithmetic, bitwise and shift operators, with a vector or a scalar
//! on either side. Integers wrap, and dividing one by zero gives zero.

pub use crate::generated::vectors::*;
use crate::types::HasClType;

/// One of the types of this module.
pub trait Vector: bytemuck::Pod + HasClType + sealed::Sealed {
    /// The type of a lane.
    type Element: bytemuck::Pod + HasClType;

    /// How many lanes there are, not counting padding.
    const LANES: usize;

    /// What OpenCL C calls the type, such as `float4`.
    const KERNEL_NAME: &'static str;
}

pub(crate) mod sealed {
    /// Keeps other crates from implementing [`Vector`](super::Vector).
    pub trait Sealed {}
}

/// Gives one vector type its constructor and its traits. `$room` counts the padding lane too.
macro_rules! vector {
    ($name:ident, $kernel_name:literal, $element:ty, $lanes:literal, $room:literal) => {
        impl $name {
            /// The vector of these lanes.
            #[inline]
            pub const fn new(lanes: [$element; $lanes]) -> Self {
                // SAFETY: the lanes are numbers, which can be zero.
                let mut vector: Self = unsafe { core::mem::zeroed() };
                vector.0.split_at_mut($lanes).0.copy_from_slice(&lanes);
                vector
            }
        }

        impl crate::vector::sealed::Sealed for $name {}

        impl crate::vector::Vector for $name {
            type Element = $element;
            const LANES: usize = $lanes;
            const KERNEL_NAME: &'static str = $kernel_name;
        }

        const _: () = assert!(size_of::<$name>() == size_of::<[$element; $room]>());

        // SAFETY: it is an array of numbers, which can be zero.
        unsafe impl bytemuck::Zeroable for $name {}

        // SAFETY: it is an array of numbers, and the assertion shows that alignment adds no padding.
        unsafe impl bytemuck::Pod for $name {}

        impl Default for $name {
            #[inline]
            fn default() -> Self {
                bytemuck::Zeroable::zeroed()
            }
        }

        impl core::ops::Deref for $name {
            type Target = [$element; $lanes];

            #[inline]
            fn deref(&self) -> &Self::Target {
                &self.0.as_chunks().0[0]
            }
        }

        impl core::ops::DerefMut for $name {
            #[inline]
            fn deref_mut(&mut self) -> &mut Self::Target {
                &mut self.0.as_chunks_mut().0[0]
            }
        }

        impl From<[$element; $lanes]> for $name {
            #[inline]
            fn from(lanes: [$element; $lanes]) -> Self {
                Self::new(lanes)
            }
        }

        impl From<$name> for [$element; $lanes] {
            #[inline]
            fn from(vector: $name) -> Self {
                *vector
            }
        }

        impl PartialEq for $name {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                **self == **other
            }
        }

        impl core::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_tuple(stringify!($name)).field(&**self).finish()
            }
        }
    };
}

pub(crate) use vector;
