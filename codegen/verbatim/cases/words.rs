//! Arguments and results of any C type as 64-bit words.
#![allow(unsafe_code)]

use core::mem::transmute_copy;

/// # Safety
///
/// `T` must be an integer, a pointer or an optional function pointer.
pub(crate) unsafe fn from<T>(word: u64) -> T {
    const { assert!(matches!(size_of::<T>(), 4 | 8)) };
    // SAFETY: the sizes agree, and any bits are a value of such a type.
    unsafe {
        if size_of::<T>() == 4 { transmute_copy(&(word as u32)) } else { transmute_copy(&word) }
    }
}

/// # Safety
///
/// `T` must be an integer, a pointer or `()`.
pub(crate) unsafe fn into<T>(value: T) -> u64 {
    // SAFETY: the sizes agree, and such a type has no padding.
    unsafe {
        match size_of::<T>() {
            4 => transmute_copy::<T, u32>(&value).into(),
            8 => transmute_copy(&value),
            _ => 0,
        }
    }
}
