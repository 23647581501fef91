#![doc = include_str!("../README.md")]
#![allow(unsafe_code, reason = "the layer stands between two C interfaces")]

mod call;
mod extensions;
mod leaks;
mod lifetimes;
mod next;
mod objects;
mod output;
mod peek;
mod plan;
mod print;
mod reason;
mod settings;
mod timing;
mod tracer;

use std::ffi::c_void;
use std::panic::catch_unwind;
use std::sync::{Mutex, MutexGuard, PoisonError};

use clspec_api::sys::{self, cl_icd_dispatch, cl_int, cl_layer_info, cl_uint};

use self::tracer::Tracer;

/// Tells a loader which version of the layer interface this is, and the layer's name.
///
/// # Safety
/// `value` is null or holds `room` bytes, and `size` is null or writable.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn clGetLayerInfo(
    name: cl_layer_info,
    room: usize,
    value: *mut c_void,
    size: *mut usize,
) -> cl_int {
    let answer: &[u8] = match name {
        sys::CL_LAYER_API_VERSION => &sys::CL_LAYER_API_VERSION_100.to_ne_bytes(),
        sys::CL_LAYER_NAME => b"clspec trace\0",
        _ => return sys::CL_INVALID_VALUE,
    };
    // SAFETY: the caller's promise.
    unsafe { call::answer(answer, room, value, size) }
}

/// Puts the layer in front of the functions in `target`, and gives the loader the layer's own.
///
/// A process has one trace, so a second call is refused.
///
/// # Safety
/// `target` is null or has `target_slots` slots, whose functions stay valid. The other two are null or writable.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn clInitLayer(
    target_slots: cl_uint,
    target: *const cl_icd_dispatch,
    own_slots: *mut cl_uint,
    own: *mut *const cl_icd_dispatch,
) -> cl_int {
    if target.is_null() || own_slots.is_null() || own.is_null() {
        return sys::CL_INVALID_VALUE;
    }
    let slots = clspec_calls::SLOTS.min(target_slots as usize);
    // SAFETY: the table has at least this many slots, each of which is null or a function that stays valid.
    let next = unsafe { next::Next::new(std::slice::from_raw_parts(target.cast(), slots)) };
    let Ok(Some(table)) = catch_unwind(|| Tracer::start(next)) else {
        return sys::CL_INVALID_OPERATION;
    };
    #[cfg(not(target_os = "linux"))]
    // SAFETY: the function takes nothing and does not unwind.
    unsafe {
        libc::atexit(at_exit)
    };
    // SAFETY: both are writable.
    unsafe {
        own_slots.write(slots as cl_uint);
        own.write(table.as_ptr().cast());
    }
    sys::CL_SUCCESS
}

extern "C" fn at_exit() {
    _ = catch_unwind(Tracer::summarize);
}

/// A library's destructor runs after those of the program's globals, whose objects `atexit` would list as leaks.
#[cfg(target_os = "linux")]
#[used]
#[unsafe(link_section = ".fini_array")]
static DESTRUCTOR: extern "C" fn() = at_exit;

/// A panic in the layer must not stop the program's later calls.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
