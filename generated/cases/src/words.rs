//! Calls whose arguments and results, of any C type, are 64-bit words.
#![allow(unsafe_code)]

use core::mem::transmute_copy;

use clspec_api::sys::cl_icd_dispatch;

/// A way to call a core [`Command`](crate::Command) whose arguments are chosen at run time.
#[derive(Clone, Copy, Debug)]
pub struct Call {
    /// The command's C name.
    pub command: &'static str,
    pub(crate) is_in: fn(&cl_icd_dispatch) -> bool,
    pub(crate) call: unsafe fn(&cl_icd_dispatch, &[u64]) -> u64,
}

impl Call {
    /// Whether the table has the function. A loader that is older than the command does not.
    pub fn is_in(&self, api: &cl_icd_dispatch) -> bool {
        (self.is_in)(api)
    }

    /// Takes each argument as a number or an address, and gives the result in the same way.
    ///
    /// # Safety
    ///
    /// The table and the arguments must be ones that the C function could be called with.
    ///
    /// # Panics
    ///
    /// If there are fewer arguments than the command has parameters.
    pub unsafe fn call(&self, api: &cl_icd_dispatch, arguments: &[u64]) -> u64 {
        // SAFETY: the caller's promise.
        unsafe { (self.call)(api, arguments) }
    }
}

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
