//! The driver's function table, with just enough around it to own objects and report refusals.
//!
//! The checks make calls that no safe API would allow, so they go straight to the table. `call!` is
//! the one door to it, and is only reached through `serve`, whose caller gives up the process to it.
#![allow(unsafe_code)]

/// Calls a function of the table and gives what it returns.
macro_rules! call {
    ($api:expr, $command:ident($($argument:expr),* $(,)?)) => {{
        #[allow(unsafe_code)]
        // SAFETY: the contract of `serve`. Each pointer is valid for what the call may do with it.
        let result = unsafe { $api.$command($($argument),*) };
        result
    }};
}

/// Makes a valid call, which fails the case if the driver refuses it.
macro_rules! ok {
    ($api:expr, $command:ident($($argument:expr),* $(,)?)) => {
        $crate::raw::accepted(stringify!($command), call!($api, $command($($argument),*)))
    };
}

/// Like `ok!`, for a call that takes `errcode_ret` after these arguments and returns a pointer.
macro_rules! get {
    ($api:expr, $command:ident($($argument:expr),* $(,)?)) => {{
        let mut status = $crate::raw::UNWRITTEN;
        let pointer = call!($api, $command($($argument,)* &raw mut status));
        $crate::raw::returned(stringify!($command), status, pointer)
    }};
}

/// Like `get!`, and owns the new object.
macro_rules! create {
    ($api:expr, $($call:tt)*) => {
        get!($api, $($call)*).map(|raw| $crate::raw::Object::adopt($api, raw))
    };
}

/// Like `ok!`, for a command that is enqueued with no wait list and no event.
macro_rules! enqueue {
    ($api:expr, $command:ident($($argument:expr),* $(,)?)) => {
        ok!($api, $command($($argument,)* 0, std::ptr::null(), std::ptr::null_mut()))
    };
}

/// A [`Getter`] with the arguments that come before the name of the query.
macro_rules! getter {
    ($api:expr, $command:ident($object:expr $(, $device:expr)?)) => {{
        let (api, object) = ($api, $object);
        $crate::raw::Getter::new(stringify!($command), move |name, size, value, size_ret| {
            call!(api, $command(object, $($device,)? name, size, value, size_ret))
        })
    }};
}

mod builds;
mod device;
mod getter;
mod host;
mod object;

use clspec_api::ErrorCode;

pub(crate) use self::builds::{Batch, Builds, Built, compiling, patiently};
pub(crate) use self::device::{Device, targets};
pub(crate) use self::getter::{Getter, command_buffer_getter};
pub(crate) use self::host::Host;
pub(crate) use self::object::{Event, Handle, Kernel, Memory, Object, Program, Queue};
use crate::case::{Check, Link, Rule};
use crate::runner::protocol::{Pace, Reply};

pub(crate) type Api = &'static clspec_api::sys::cl_icd_dispatch;

/// What `errcode_ret` holds before a call, and no driver returns.
pub(crate) const UNWRITTEN: i32 = 0x7A5A_5A5A;

pub(crate) fn describe(status: i32) -> String {
    if status == UNWRITTEN {
        "no code in errcode_ret".into()
    } else {
        ErrorCode(status).to_string()
    }
}

pub(crate) fn accepted(command: &'static str, status: i32) -> Check {
    if status == 0 {
        return Ok(());
    }
    let actual = describe(status);
    let cause = format!("{command} refuses a valid call with {actual}");
    let rule = Rule::new(cause, "A call that breaks no rule succeeds.", Link::Command(command));
    Err(rule.broken(format_args!("{command} with valid arguments"), "CL_SUCCESS", actual))
}

pub(crate) fn returned<T>(command: &'static str, status: i32, pointer: *mut T) -> Check<*mut T> {
    accepted(command, status)?;
    if !pointer.is_null() {
        return Ok(pointer);
    }
    let cause = format!("{command} returns null with CL_SUCCESS");
    let rule =
        Rule::new(cause, "A call that succeeds returns what it made.", Link::Command(command));
    Err(rule.broken(format_args!("{command} with valid arguments"), "a pointer", "null"))
}

/// Shortens the time that the rest of the case may take, so that a common hang does not slow a run.
pub(crate) fn promptly() {
    crate::worker::send(&Reply::Pace(Pace::Prompt));
}

/// A worker may crash hundreds of times, and must not leave a core file for each.
pub(crate) fn forgo_core_files() {
    #[cfg(unix)]
    // SAFETY: the limits are only read.
    unsafe {
        libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
    }
}

/// Calls a command with arguments that were chosen at run time.
pub(crate) fn call_with(api: Api, call: &clspec_cases::Call, arguments: &[u64]) -> u64 {
    // SAFETY: as for `call!`.
    unsafe { call.call(api, arguments) }
}

/// Copies out of memory that the driver has mapped, or that a [`Host`] holds.
pub(crate) fn peek(pointer: *const u8, len: usize) -> Vec<u8> {
    // SAFETY: each caller stays within that memory, and the contract of `serve` covers a false mapping.
    unsafe { std::slice::from_raw_parts(pointer, len) }.to_vec()
}

/// Copies into memory that the driver has mapped, or has been shown.
pub(crate) fn poke(pointer: *mut u8, bytes: &[u8]) {
    // SAFETY: as for `peek`.
    unsafe { pointer.copy_from(bytes.as_ptr(), bytes.len()) }
}
