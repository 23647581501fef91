//! Reads the lists, strings and triples that entry points take, and writes their results.

use std::ffi::{CStr, c_char, c_void};
use std::fmt::{Debug, LowerHex};

use clspec_api::ErrorCode;
use clspec_api::driver::{Refusal, Result};
use clspec_api::sys::cl_uint;

use crate::engine::destructors::Destructors;

/// The reply to the query `name` from a list of `KEY => value`, or `None`. Each value has its key's type.
macro_rules! lookup {
    ($name:ident, $keys:ident { $($($key:ident)|+ => $value:expr,)* }) => {
        $($(if $name == clspec_api::$keys::$key.name() {
            Some(clspec_api::driver::Reply::new(clspec_api::$keys::$key, $value))
        } else)+)* {
            None
        }
    };
}

/// Like `lookup!`, but refuses a query that is not in the list.
macro_rules! answer {
    ($name:ident, $($list:tt)+) => {
        lookup!($name, $($list)+).ok_or_else(|| super::arguments::unknown_query($name))
    };
}

pub(super) fn unknown_query(name: impl Debug) -> Refusal {
    refusal!(INVALID_VALUE, "{name:?} is not a query that this driver answers")
}

/// The application's pointer for its own callback.
pub(super) struct UserData<T>(pub *mut T);

// SAFETY: OpenCL requires callbacks to be thread-safe, and the driver only hands the pointer back.
unsafe impl<T> Send for UserData<T> {}
// SAFETY: the driver never reads through the pointer.
unsafe impl<T> Sync for UserData<T> {}

impl<T> UserData<T> {
    /// A method, so that a closure captures the wrapper and not the field.
    pub fn get(&self) -> *mut T {
        self.0
    }
}

/// A list that is null exactly when it is empty. A mismatch is refused as `code`.
///
/// # Safety
/// `items` is null or valid for `count` items during `'a`.
pub(super) unsafe fn list<'a, T>(
    count: cl_uint,
    items: *const T,
    name: &str,
    code: ErrorCode,
) -> Result<&'a [T]> {
    ensure!(
        items.is_null() == (count == 0),
        code = code,
        "{name} is {items:p}, but its length is {count}"
    );
    // SAFETY: `items` is not null, so it has `count` items.
    Ok(if count == 0 { &[] } else { unsafe { std::slice::from_raw_parts(items, count as usize) } })
}

/// A list of at least one item.
///
/// # Safety
/// As for [`list`].
pub(super) unsafe fn filled_list<'a, T>(
    count: cl_uint,
    items: *const T,
    name: &str,
) -> Result<&'a [T]> {
    ensure!(count > 0, INVALID_VALUE, "{name} is empty");
    // SAFETY: `items` is null or has `count` items.
    unsafe { list(count, items, name, ErrorCode::INVALID_VALUE) }
}

/// # Safety
/// `value` is null or valid for reading a `T`.
pub(super) unsafe fn read<T>(value: *const T, name: &str) -> Result<T> {
    ensure!(!value.is_null(), INVALID_VALUE, "{name} is null");
    // SAFETY: `value` is not null, so it is readable.
    Ok(unsafe { value.read_unaligned() })
}

/// # Safety
/// `values` is null or valid for reading three values.
pub(super) unsafe fn triple(values: *const usize, name: &str) -> Result<[usize; 3]> {
    // SAFETY: `values` is null or has three values.
    unsafe { read(values.cast(), name) }
}

/// # Safety
/// `text` is null or a C string.
pub(super) unsafe fn text(text: *const c_char) -> Option<String> {
    // SAFETY: `text` is not null, so it is a C string.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned())
}

/// Writes a result, unless the application has no use for it.
///
/// # Safety
/// `place` is null or valid for writing a `T`.
pub(super) unsafe fn put<T>(place: *mut T, value: T) {
    if !place.is_null() {
        // SAFETY: `place` is not null, so it is writable.
        unsafe { place.write_unaligned(value) };
    }
}

/// Writes as many of `items` as there is room for, and how many there are.
///
/// # Safety
/// `place` is null or valid for `room` items, and `count` is null or valid.
pub(super) unsafe fn put_list<T: Copy>(
    items: &[T],
    room: cl_uint,
    place: *mut T,
    count: *mut cl_uint,
) -> Result<()> {
    ensure!(
        room > 0 || place.is_null(),
        INVALID_VALUE,
        "a list is asked for, with room for 0 entries"
    );
    // SAFETY: at most `room` items are written to `place`, and `count` is null or writable.
    unsafe {
        if !place.is_null() {
            place.copy_from(items.as_ptr(), items.len().min(room as usize));
        }
        put(count, items.len() as cl_uint);
    }
    Ok(())
}

/// A list of names and values that ends in 0, with that 0; empty if null. A name that is not `known` or comes twice is
/// refused as `code` before anything after it is read.
///
/// # Safety
/// `list` is null or such a list.
pub(super) unsafe fn properties<T>(list: *const T, known: &[T], code: ErrorCode) -> Result<Vec<T>>
where
    T: Copy + Default + Eq + LowerHex,
{
    let mut all = Vec::new();
    if list.is_null() {
        return Ok(all);
    }
    loop {
        // SAFETY: the list has not ended yet.
        let name = unsafe { list.add(all.len()).read() };
        if name == T::default() {
            all.push(name);
            return Ok(all);
        }
        ensure!(known.contains(&name), code = code, "the property {name:#x} is not supported here");
        ensure!(
            property(&all, name).is_none(),
            code = code,
            "the property {name:#x} is given twice"
        );
        // SAFETY: every name has a value.
        all.extend([name, unsafe { list.add(all.len() + 1).read() }]);
    }
}

pub(super) fn property<T: Copy + Eq>(list: &[T], name: T) -> Option<T> {
    list.chunks_exact(2).find(|pair| pair[0] == name).map(|pair| pair[1])
}

/// Registers a destructor callback.
///
/// # Safety
/// `notify` can be called with `handle` and `data`, on any thread.
pub(super) unsafe fn on_destruction<T: 'static>(
    destructors: &Destructors,
    handle: *mut T,
    notify: Option<unsafe extern "system" fn(*mut T, *mut c_void)>,
    data: *mut c_void,
) -> Result<()> {
    let Some(notify) = notify else { refuse!(INVALID_VALUE, "pfn_notify is null") };
    let (handle, data) = (UserData(handle), UserData(data));
    // SAFETY: the callback takes this handle and its own data, on any thread.
    destructors.push(move || unsafe { notify(handle.get(), data.get()) });
    Ok(())
}
