//! Turns the application's handles into objects, and counts its references.

use clspec_api::ErrorCode;
use clspec_api::driver::Result;
use clspec_api::sys::cl_uint;

use super::DISPATCH;
use super::arguments::list;
use crate::object::{Kind, Object, Ref};

impl<T: Kind> Object<T> {
    /// Takes a hold on the object behind `handle`, or refuses a handle of another kind or another driver.
    ///
    /// # Safety
    /// `handle` is null or alive.
    pub(super) unsafe fn get(handle: T::Handle) -> Result<Ref<T>> {
        // SAFETY: the handle is null or alive, and only `Object` makes things that start with `DISPATCH`.
        unsafe { Self::from_handle(handle, &DISPATCH) }
    }

    /// Takes a hold on each object in the list `name`, which is null exactly when it is empty.
    ///
    /// # Safety
    /// `handles` is null or points to `count` handles, each null or alive.
    pub(super) unsafe fn get_all(
        count: cl_uint,
        handles: *const T::Handle,
        name: &str,
    ) -> Result<Vec<Ref<T>>> {
        // SAFETY: `handles` is null or has `count` items.
        let handles = unsafe { list(count, handles, name, ErrorCode::INVALID_VALUE) }?;
        // SAFETY: each handle in the list is null or alive.
        handles.iter().map(|&handle| unsafe { Self::get(handle) }).collect()
    }
}

/// # Safety
/// `handle` is null or alive.
pub(super) unsafe fn retain<T: Kind>(handle: T::Handle) -> Result<()> {
    // SAFETY: the handle is null or alive.
    unsafe { Object::<T>::get(handle) }?.retained();
    Ok(())
}

/// # Safety
/// `handle` is null or alive.
pub(super) unsafe fn release<T: Kind>(handle: T::Handle) -> Result<()> {
    // SAFETY: the handle is null or alive.
    unsafe { Object::<T>::get(handle) }?.release().map(drop)
}
