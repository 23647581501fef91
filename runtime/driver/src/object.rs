//! The wrapper that makes a Rust value an OpenCL object, and the only code that turns handles into references.

use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use clspec_api::ErrorCode;
use clspec_api::driver::{Refusal, Result};
use clspec_api::sys::cl_icd_dispatch;

/// A hold on an object. The application cannot see these in the reference count.
pub(crate) type Ref<T> = Arc<Object<T>>;

/// A type that the application names through a handle.
pub(crate) trait Kind: Sized {
    /// What the C handle points to.
    type Opaque;
    /// The refusal of a handle of any other kind. Being unique to the kind, it also serves as its tag.
    const INVALID: ErrorCode;
    const NOUN: &str;
}

#[repr(C)]
struct Header {
    /// Loaders read this from the start of every object.
    dispatch: &'static cl_icd_dispatch,
    tag: AtomicU32,
    /// The application's references, each of which also owns one count of the `Arc`.
    references: AtomicU32,
}

const TAG_BASE: u32 = 0xC15B_EC00;

const fn tag<T: Kind>() -> u32 {
    TAG_BASE | T::INVALID.0.unsigned_abs()
}

#[repr(C)]
pub(crate) struct Object<T> {
    header: Header,
    value: T,
}

impl<T: Kind> Object<T> {
    pub const fn unshared(value: T) -> Self {
        let (tag, references) = (AtomicU32::new(tag::<T>()), AtomicU32::new(0));
        Self { header: Header { dispatch: &crate::entry::DISPATCH, tag, references }, value }
    }

    pub fn new(value: T) -> Ref<T> {
        Arc::new(Self::unshared(value))
    }

    /// Whether `handle` is one of this driver's objects, and of this kind.
    ///
    /// # Safety
    /// `handle` is null or a live handle, of any kind and any driver.
    pub unsafe fn is(handle: *mut T::Opaque) -> bool {
        let header = handle.cast::<Header>();
        if header.is_null() || !header.is_aligned() {
            return false;
        }
        // SAFETY: every driver's objects start with a pointer. The tag is read only once that shows it to be ours.
        unsafe {
            std::ptr::eq(*header.cast::<*const cl_icd_dispatch>(), &crate::entry::DISPATCH)
                && (*header).tag.load(Relaxed) == tag::<T>()
        }
    }

    /// Refuses a handle for which [`Self::is`] does not hold.
    ///
    /// # Safety
    /// As for [`Self::is`].
    pub unsafe fn check(handle: *mut T::Opaque) -> Result<()> {
        // SAFETY: the caller's promise.
        let valid = unsafe { Self::is(handle) };
        ensure!(valid, code = T::INVALID, "{handle:p} is not a valid {}", T::NOUN);
        Ok(())
    }

    /// Takes a hold on the object behind `handle`.
    ///
    /// # Safety
    /// As for [`Self::is`]; and objects of this kind are made by [`Self::new`].
    pub unsafe fn get(handle: *mut T::Opaque) -> Result<Ref<T>> {
        // SAFETY: a handle of this kind is the address of the contents of a live `Arc<Self>`.
        unsafe {
            Self::check(handle)?;
            Arc::increment_strong_count(handle.cast::<Self>());
            Ok(Arc::from_raw(handle.cast::<Self>()))
        }
    }

    /// The object's handle, with no reference added.
    pub fn handle(self: &Ref<T>) -> *mut T::Opaque {
        Arc::as_ptr(self).cast_mut().cast()
    }

    /// Turns a hold into one of the application's references.
    pub fn retained(self: Ref<T>) -> *mut T::Opaque {
        self.header.references.fetch_add(1, Relaxed);
        Arc::into_raw(self).cast_mut().cast()
    }

    /// Gives up one of the application's references, and returns how many it still has.
    pub fn release(self: &Ref<T>) -> Result<u32> {
        let before =
            self.header.references.fetch_update(Relaxed, Relaxed, |count| count.checked_sub(1));
        let before = before.map_err(|_| {
            Refusal::new(T::INVALID, format!("the {} is already released", T::NOUN))
        })?;
        // SAFETY: the reference just given up owned this count, which `retained` left behind.
        unsafe { Arc::decrement_strong_count(Arc::as_ptr(self)) };
        Ok(before - 1)
    }

    pub fn reference_count(&self) -> u32 {
        self.header.references.load(Relaxed)
    }
}

impl<T> Deref for Object<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl Drop for Header {
    /// Gives a stale handle a fair chance of being refused, though using one is undefined.
    fn drop(&mut self) {
        self.tag.store(0, Relaxed);
    }
}
