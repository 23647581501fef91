//! The embedded driver with some of its functions replaced.

use std::ffi::c_void;

use clspec::prelude::*;
use clspec::sys::{self, cl_icd_dispatch};

pub fn real() -> &'static cl_icd_dispatch {
    clspec_driver::dispatch()
}

pub fn table(edit: impl FnOnce(&mut cl_icd_dispatch)) -> &'static cl_icd_dispatch {
    let table = Box::leak(Box::new(*real()));
    edit(table);
    table
}

pub fn device(edit: impl FnOnce(&mut cl_icd_dispatch)) -> Device {
    // SAFETY: each test's replacements keep to the rules for memory.
    unsafe { Platform::from_dispatch(table(edit)) }.unwrap()[0].devices().unwrap().remove(0)
}

pub fn queue(edit: impl FnOnce(&mut cl_icd_dispatch)) -> Queue {
    Queue::new(&device(edit)).unwrap()
}

/// Answers an info query with `bytes`.
pub unsafe fn reply(bytes: &[u8], size: usize, value: *mut c_void, size_ret: *mut usize) -> i32 {
    if !value.is_null() && size < bytes.len() {
        return sys::CL_INVALID_VALUE;
    }
    // SAFETY: the getter's contract.
    unsafe {
        if !value.is_null() {
            value.cast::<u8>().copy_from(bytes.as_ptr(), bytes.len());
        }
        size_ret.as_mut().into_iter().for_each(|size_ret| *size_ret = bytes.len());
    }
    sys::CL_SUCCESS
}

/// A getter of one handle that gives its own answers to some queries.
macro_rules! answering {
    ($getter:ident($handle:ident): $($query:ident => $bytes:expr),* $(,)?) => {{
        unsafe extern "system" fn get(
            handle: sys::$handle,
            name: u32,
            size: usize,
            value: *mut std::ffi::c_void,
            size_ret: *mut usize,
        ) -> i32 {
            // SAFETY: the getter's contract.
            unsafe {
                match name {
                    $(sys::$query => crate::mock::reply(&$bytes[..], size, value, size_ret),)*
                    _ => crate::mock::real().$getter(handle, name, size, value, size_ret),
                }
            }
        }
        Some(get)
    }};
}

pub(crate) use answering;
