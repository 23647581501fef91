//! Exports the embedded driver as an installable client driver (ICD).
//!
//! One symbol is enough for a loader. Any other `cl` name would bind to the loader's own function, and recurse.

use std::ffi::{CStr, c_char, c_void};

/// Finds the functions through which a loader discovers the platform.
///
/// # Safety
/// `name` is null or a C string.
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
pub unsafe extern "system" fn clGetExtensionFunctionAddress(name: *const c_char) -> *mut c_void {
    if name.is_null() {
        return std::ptr::null_mut();
    }
    // SAFETY: the name is not null, so it is a C string.
    clspec_driver::extension_function_address(unsafe { CStr::from_ptr(name) })
}
