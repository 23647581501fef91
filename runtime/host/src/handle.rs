//! Counted references to the driver's objects, and the shapes of call that they all share.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::api::ErrorCode;
use crate::error::check;
use crate::sys::{self, cl_icd_dispatch};
use crate::{Error, Result};

pub(crate) type Table = &'static cl_icd_dispatch;

/// A handle with a reference count.
pub(crate) trait Counted: Copy {
    const RETAIN: &'static str;

    unsafe fn retain(self, cl: Table) -> i32;
    unsafe fn release(self, cl: Table);
}

/// Names the functions that count the references to each type of handle.
macro_rules! counted {
    ($($raw:ident: $retain:ident, $release:ident;)*) => {$(
        impl Counted for sys::$raw {
            const RETAIN: &'static str = stringify!($retain);

            unsafe fn retain(self, cl: Table) -> i32 {
                // SAFETY: the caller has a live handle of this table.
                unsafe { cl.$retain(self) }
            }

            #[inline]
            unsafe fn release(self, cl: Table) {
                // SAFETY: the caller gives up a reference that it owns.
                unsafe { cl.$release(self) };
            }
        }
    )*};
}

counted! {
    cl_device_id: clRetainDevice, clReleaseDevice;
    cl_context: clRetainContext, clReleaseContext;
    cl_command_queue: clRetainCommandQueue, clReleaseCommandQueue;
    cl_mem: clRetainMemObject, clReleaseMemObject;
    cl_sampler: clRetainSampler, clReleaseSampler;
    cl_program: clRetainProgram, clReleaseProgram;
    cl_kernel: clRetainKernel, clReleaseKernel;
    cl_event: clRetainEvent, clReleaseEvent;
}

/// One reference to a live object of the driver behind `cl`.
pub(crate) struct Handle<T: Counted> {
    pub raw: T,
    pub cl: Table,
}

// SAFETY: OpenCL's calls are thread-safe, but for setting a kernel's arguments, which `Kernel` does under a lock.
unsafe impl<T: Counted> Send for Handle<T> {}
// SAFETY: a shared reference gives only the pointer, whose users make the same thread-safe calls.
unsafe impl<T: Counted> Sync for Handle<T> {}

impl<T: Counted> Handle<T> {
    /// # Safety
    /// The caller gives up a reference to a live object of `cl`.
    pub unsafe fn own(cl: Table, raw: T) -> Self {
        Self { raw, cl }
    }

    /// # Safety
    /// `raw` is a live object of `cl`.
    pub unsafe fn retain(cl: Table, raw: T) -> Result<Self> {
        // SAFETY: the caller says that it is a live object of this table.
        check(T::RETAIN, unsafe { raw.retain(cl) })?;
        Ok(Self { raw, cl })
    }
}

impl<T: Counted> Drop for Handle<T> {
    fn drop(&mut self) {
        // SAFETY: this is the reference that the handle owns.
        unsafe { self.raw.release(self.cl) };
    }
}

/// Runs a function that returns a pointer and writes its status. Success with null counts as a failure.
#[inline]
pub(crate) fn returned<T>(call: impl FnOnce(*mut i32) -> *mut T) -> Result<*mut T, ErrorCode> {
    let mut status = 0;
    let pointer = call(&raw mut status);
    ErrorCode::check(status)?;
    if pointer.is_null() { Err(ErrorCode::OUT_OF_RESOURCES) } else { Ok(pointer) }
}

/// Runs a function that fills a list: once for the count, and once with room for that many.
pub(crate) fn list<T: Clone>(
    name: &'static str,
    blank: T,
    call: impl Fn(u32, *mut T, *mut u32) -> i32,
) -> Result<Vec<T>> {
    let mut count = 0;
    check(name, call(0, std::ptr::null_mut(), &raw mut count))?;
    let mut items = vec![blank; count as usize];
    if count > 0 {
        check(name, call(count, items.as_mut_ptr(), &raw mut count))?;
        items.truncate(count as usize);
    }
    Ok(items)
}

/// A list as C takes it: a count, and null if that is zero.
#[inline]
pub(crate) fn counted_list<T>(call: &'static str, items: &[T]) -> Result<(u32, *const T)> {
    match u32::try_from(items.len()) {
        Ok(0) => Ok((0, std::ptr::null())),
        Ok(count) => Ok((count, items.as_ptr())),
        Err(_) => Err(Error::value(call, "list", "it has more than 2^32 - 1 items")),
    }
}

/// Locks a mutex whose contents are valid whether or not a holder panicked, as all of this crate's are.
#[inline]
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Gives a type the generated getters of a group. The closure names the table and the getter's first arguments.
macro_rules! info_source {
    ([$($generics:tt)*] $ty:ty, $group:ident, $getter:ident, |$this:ident| $cl:expr, $($argument:expr),+) => {
        // SAFETY: this is the driver's own getter, on handles that the value keeps alive.
        unsafe impl<$($generics)*> $crate::api::InfoSource<$crate::api::$group> for $ty {
            type Error = $crate::Error;

            #[inline]
            unsafe fn get_info(
                &self,
                name: $crate::api::$group,
                size: usize,
                value: *mut std::ffi::c_void,
                size_ret: *mut usize,
            ) -> i32 {
                let $this = self;
                // SAFETY: the handles are alive, and the caller vouches for the pointers.
                unsafe { $cl.$getter($($argument,)+ name.0, size, value, size_ret) }
            }
        }
    };
}

/// Makes two values equal if they are the same object of the driver.
macro_rules! same_if_same_handle {
    ($ty:ty) => {
        impl PartialEq for $ty {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                self.as_raw() == other.as_raw()
            }
        }

        impl Eq for $ty {}

        impl std::hash::Hash for $ty {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                self.as_raw().hash(state);
            }
        }
    };
}

pub(crate) use {info_source, same_if_same_handle};
