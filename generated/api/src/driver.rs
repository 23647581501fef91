//! The driver's side of the API: implement [`Driver`], and [`dispatch`] makes the table that programs call.
//!
//! ```
//! use clspec_api::driver::{Driver, Refusal, Reply, Result, dispatch};
//! use clspec_api::sys::{self, cl_icd_dispatch, cl_platform_id};
//! use clspec_api::{ErrorCode, PlatformInfo, platform_info};
//!
//! struct Tiny;
//!
//! impl Driver for Tiny {
//!     unsafe fn get_platform_info(_: cl_platform_id, name: PlatformInfo) -> Result<Reply<PlatformInfo>> {
//!         match name {
//!             PlatformInfo::NAME => Ok(Reply::new(platform_info::NAME, "tiny".into())),
//!             PlatformInfo::VENDOR => panic!("a bug in the driver"),
//!             _ => Err(Refusal::new(ErrorCode::INVALID_VALUE, "only the name is known")),
//!         }
//!     }
//! }
//!
//! static TABLE: cl_icd_dispatch = dispatch::<Tiny>();
//!
//! let mut text = [1u8; 5];
//! let (nothing, place) = (std::ptr::null_mut(), text.as_mut_ptr().cast());
//! // SAFETY: `place` has room for the five bytes, and this driver looks at no handle.
//! unsafe {
//!     let ask = |name, room| TABLE.clGetPlatformInfo(nothing, name, room, place, std::ptr::null_mut());
//!     assert_eq!(ask(sys::CL_PLATFORM_NAME, 4), sys::CL_INVALID_VALUE);
//!     assert_eq!(ask(sys::CL_PLATFORM_NAME, 5), sys::CL_SUCCESS);
//!     assert_eq!(ask(sys::CL_PLATFORM_VENDOR, 5), sys::CL_OUT_OF_RESOURCES);
//!     assert_eq!(TABLE.clUnloadCompiler(), sys::CL_INVALID_OPERATION);
//! }
//! assert_eq!(&text, b"tiny\0");
//! ```
#![allow(unsafe_code, clippy::undocumented_unsafe_blocks)]

extern crate std;

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ffi::c_void;
use core::fmt;
use core::marker::PhantomData;
use std::panic::{AssertUnwindSafe, catch_unwind};

pub use crate::generated::driver::methods::{Driver, Subject};
pub use crate::generated::driver::shims::dispatch;
use crate::info::InfoGroup;
use crate::{ErrorCode, Key, sys};

/// What a method of a [`Driver`] returns.
pub type Result<T> = core::result::Result<T, Refusal>;

/// Why a call fails: the code that it returns, and the reason in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(Box<(ErrorCode, String)>);

impl Refusal {
    /// A refusal with this code, which must be an error for the call to be seen to fail.
    #[cold]
    pub fn new(code: ErrorCode, reason: impl Into<String>) -> Self {
        Self(Box::new((code, reason.into())))
    }

    /// What the call returns.
    pub fn code(&self) -> ErrorCode {
        self.0.0
    }

    /// The rule that was broken.
    pub fn reason(&self) -> &str {
        &self.0.1
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.code(), self.reason())
    }
}

impl core::error::Error for Refusal {}

/// The three parameters that end a call which enqueues a command, unchecked.
#[derive(Clone, Copy, Debug)]
pub struct Events {
    /// The length of the wait list.
    pub wait_count: sys::cl_uint,
    /// The events that must end first.
    pub wait_list: *const sys::cl_event,
    /// Where the command's own event goes, or null.
    pub event: *mut sys::cl_event,
}

/// The answer to a query of group `G`. The C function checks that it fits, and writes it and its size.
#[derive(Clone, Debug)]
pub struct Reply<G> {
    size: usize,
    /// As long as `size`, or empty.
    bytes: Vec<u8>,
    needs_a_place: bool,
    group: PhantomData<G>,
}

impl<G: InfoGroup> Reply<G> {
    /// An answer of the type that the specification gives for `key`.
    pub fn new<T: crate::info::Reply>(key: Key<G, T>, answer: T) -> Self {
        Self::bytes(key.encode(&answer))
    }

    /// An answer that is already encoded.
    pub fn bytes(bytes: Vec<u8>) -> Self {
        Self { size: bytes.len(), bytes, needs_a_place: false, group: PhantomData }
    }

    /// An answer of `size` bytes that leaves the application's as they are, as when they hold its own pointers.
    pub fn unwritten(size: usize) -> Self {
        Self { size, ..Self::bytes(Vec::new()) }
    }

    /// Refuses a call that asks for neither the answer nor its size, as `clGetGLTextureInfo` must.
    pub fn needing_a_place(self) -> Self {
        Self { needs_a_place: true, ..self }
    }

    /// # Safety
    ///
    /// `value` is null or holds `room` bytes, and `size` is null or writable.
    pub(crate) unsafe fn write(
        self,
        room: usize,
        value: *mut c_void,
        size: *mut usize,
    ) -> Result<()> {
        if self.needs_a_place && value.is_null() && size.is_null() {
            let reason = "param_value and param_value_size_ret are both null";
            return Err(Refusal::new(ErrorCode::INVALID_VALUE, reason));
        }
        if !value.is_null() {
            if room < self.size {
                let reason =
                    format!("the answer has {} bytes, but param_value_size is {room}", self.size);
                return Err(Refusal::new(ErrorCode::INVALID_VALUE, reason));
            }
            // SAFETY: the caller's promise, and the bytes fit.
            unsafe {
                value.cast::<u8>().copy_from_nonoverlapping(self.bytes.as_ptr(), self.bytes.len())
            };
        }
        if !size.is_null() {
            // SAFETY: the caller's promise.
            unsafe { size.write_unaligned(self.size) };
        }
        Ok(())
    }
}

/// Inside an `impl` of [`Driver`], writes methods as calls to the functions of the same names in the given modules, so
/// that a driver can be spread over files.
///
/// ```
/// mod queues {
///     pub fn flush(_: clspec_api::sys::cl_command_queue) -> clspec_api::driver::Result<()> {
///         Ok(())
///     }
///     pub use flush as finish;
/// }
///
/// struct Idle;
///
/// impl clspec_api::driver::Driver for Idle {
///     clspec_api::driver::forward! { queues: flush, finish; }
/// }
/// ```
#[doc(inline)]
pub use crate::__forward as forward;

#[doc(hidden)]
#[macro_export]
macro_rules! __forward {
    ($($module:ident: $($method:ident),+;)*) => { $($($crate::__forward_method! { $method in $module })+)* };
}

/// What a method does unless it is overridden.
pub(crate) unsafe fn lacks<D: Driver + ?Sized, T>(subject: Subject) -> Result<T> {
    // SAFETY: the subject is from a call whose contract is kept.
    unsafe { D::check(subject) }?;
    Err(Refusal::new(ErrorCode::INVALID_OPERATION, "the driver does not have this feature"))
}

/// Runs a method for a C function that returns a status.
#[inline]
pub(crate) unsafe fn status<D: Driver>(
    call: &'static str,
    subject: Subject,
    method: impl FnOnce() -> Result<()>,
) -> sys::cl_int {
    let mut status = 0;
    // SAFETY: the caller's promise, and a valid place.
    unsafe { value::<D, ()>(call, subject, &mut status, method) };
    status
}

/// Runs a method for a C function that returns a value, or null on failure, and puts its status in `place` if given.
#[inline]
pub(crate) unsafe fn value<D: Driver, T: Default>(
    call: &'static str,
    subject: Subject,
    place: *mut sys::cl_int,
    method: impl FnOnce() -> Result<T>,
) -> T {
    let (value, code) = match catch_unwind(AssertUnwindSafe(method))
        .unwrap_or_else(|panic| Err(panicked(panic)))
    {
        Ok(value) => (value, ErrorCode::SUCCESS),
        Err(refusal) => {
            // SAFETY: the subject is from a call whose contract is kept.
            let _ =
                catch_unwind(AssertUnwindSafe(|| unsafe { D::refused(call, subject, &refusal) }))
                    .map_err(panicked);
            (T::default(), refusal.code())
        }
    };
    if !place.is_null() {
        // SAFETY: the C function's contract.
        unsafe { place.write_unaligned(code.0) };
    }
    value
}

#[cold]
fn panicked(panic: Box<dyn core::any::Any + Send>) -> Refusal {
    let text = panic
        .downcast_ref::<&str>()
        .copied()
        .or_else(|| panic.downcast_ref::<String>().map(String::as_str));
    let refusal = Refusal::new(
        ErrorCode::OUT_OF_RESOURCES,
        format!("the driver panicked: {}", text.unwrap_or("no message")),
    );
    if text.is_none() {
        // Dropping a value of an unknown type could panic again.
        core::mem::forget(panic);
    }
    refusal
}
