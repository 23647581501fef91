//! What the emitted items share.
#![allow(dead_code, unused_macros, unused_imports, reason = "not every registry needs all of it")]

use core::ffi::c_void;
use core::marker::{PhantomData, PhantomPinned};

/// Makes a type impossible to build, move or send, as befits one that only C knows.
#[repr(C)]
#[derive(Debug)]
pub(crate) struct Opaque([u8; 0], PhantomData<(*mut u8, PhantomPinned)>);

/// Keeps other crates from implementing the traits of this one.
pub trait Sealed {}

/// An address as a function pointer, or `None` for null.
///
/// # Safety
///
/// `F` must be a function pointer, and `address` null or a function of that type.
pub(crate) unsafe fn function<F: Copy>(address: *const c_void) -> Option<F> {
    const { assert!(size_of::<Option<F>>() == size_of::<*const c_void>()) };
    // SAFETY: an optional function pointer is laid out as an address, with null for `None`.
    unsafe { core::mem::transmute_copy(&address) }
}

/// Fails as a function that returns an object does: with a code through `status`, and null.
///
/// # Safety
///
/// `status` must be null or valid for writing.
#[cold]
pub(crate) unsafe fn refuse<Code, Object: Default>(status: *mut Code, code: Code) -> Object {
    if !status.is_null() {
        // SAFETY: the caller says that it is valid.
        unsafe { status.write(code) };
    }
    Object::default()
}

/// The traits of a table of functions.
macro_rules! table {
    ($name:ident) => {
        impl crate::support::Sealed for $name {}

        impl core::fmt::Debug for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct(stringify!($name)).finish_non_exhaustive()
            }
        }
    };
}

/// Zeroed values of a C struct.
macro_rules! zeroable {
    ($name:ident) => {
        impl $name {
            /// A value whose numbers are zero and whose pointers are null.
            pub const fn zeroed() -> Self {
                // SAFETY: the members are numbers, raw pointers and optional functions, which can all be zero.
                unsafe { core::mem::zeroed() }
            }

            /// A zeroed value on the heap.
            #[cfg(feature = "alloc")]
            pub fn zeroed_box() -> alloc::boxed::Box<Self> {
                alloc::boxed::Box::default()
            }

            /// `len` zeroed values on the heap.
            ///
            /// # Errors
            ///
            /// If there is not that much memory.
            #[cfg(feature = "alloc")]
            pub fn zeroed_slice(
                len: usize,
            ) -> Result<alloc::boxed::Box<[Self]>, alloc::collections::TryReserveError> {
                let mut values = alloc::vec::Vec::new();
                values.try_reserve_exact(len)?;
                values.resize(len, Self::zeroed());
                Ok(values.into())
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self::zeroed()
            }
        }
    };
}

/// Byte views of a struct that holds only numbers and has no padding.
macro_rules! byte_views {
    ($name:ident) => {
        impl $name {
            /// The value's bytes.
            pub const fn as_bytes(&self) -> &[u8; Self::SIZE] {
                // SAFETY: the sizes are asserted equal, and with no padding every byte is initialised.
                unsafe { &*core::ptr::from_ref(self).cast() }
            }

            /// The value's bytes, to change.
            pub const fn as_bytes_mut(&mut self) -> &mut [u8; Self::SIZE] {
                // SAFETY: as for `as_bytes`; and any bytes are valid numbers.
                unsafe { &mut *core::ptr::from_mut(self).cast() }
            }

            /// The value that has these bytes.
            pub const fn from_bytes(bytes: [u8; Self::SIZE]) -> Self {
                let mut value = Self::zeroed();
                *value.as_bytes_mut() = bytes;
                value
            }
        }
    };
}

pub(crate) use {byte_views, table, zeroable};
