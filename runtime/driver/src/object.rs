//! The wrapper that makes a Rust value an OpenCL object, and the only code that turns handles into references.

use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use clspec_api::ErrorCode;
use clspec_api::driver::Result;
use clspec_api::sys::cl_icd_dispatch;

/// A hold on an object. The application cannot see these in the reference count.
pub(crate) type Ref<T> = Arc<Object<T>>;

/// A type that the application names through a handle.
pub(crate) trait Kind: Sized {
    /// The C type of the handle.
    type Handle: Handle;
    /// The refusal of a handle of any other kind. It is unique to the kind, so it also serves as its tag.
    const INVALID: ErrorCode;
    /// What messages call an object of this kind.
    const NOUN: &str;
}

/// A pointer to one of C's opaque structs.
pub(crate) trait Handle: Copy {
    fn from_address(address: *const ()) -> Self;
    fn address(self) -> *const ();
}

impl<T> Handle for *mut T {
    fn from_address(address: *const ()) -> Self {
        address.cast_mut().cast()
    }

    fn address(self) -> *const () {
        self.cast_const().cast()
    }
}

#[repr(C)]
struct Header {
    /// Loaders read this from the start of every object.
    table: &'static cl_icd_dispatch,
    tag: AtomicU32,
    /// The application's references, each of which also owns one count of the `Arc`.
    references: AtomicU32,
}

const TAG_BASE: u32 = 0xC15B_EC00;

const fn tag<T: Kind>() -> u32 {
    TAG_BASE | T::INVALID.0.unsigned_abs()
}

/// Only ever exists inside a [`Ref`].
#[repr(C)]
pub(crate) struct Object<T> {
    header: Header,
    value: T,
}

impl<T: Kind> Object<T> {
    /// An object of the driver whose functions are in `table`.
    pub fn with_table(table: &'static cl_icd_dispatch, value: T) -> Ref<T> {
        let header = Header { table, tag: tag::<T>().into(), references: 0.into() };
        Arc::new(Self { header, value })
    }

    /// Another object of the same driver as this one.
    pub fn create<U: Kind>(&self, value: U) -> Ref<U> {
        Object::with_table(self.header.table, value)
    }

    /// Takes a hold on the object behind `handle`, if it is of this kind and of the driver that has `table`.
    ///
    /// # Safety
    /// `handle` is null or a live handle, of any kind and any driver. Every object that starts with `table` was made
    /// by this module.
    pub unsafe fn from_handle(handle: T::Handle, table: &cl_icd_dispatch) -> Result<Ref<T>> {
        let header = handle.address().cast::<Header>();
        let is_ours = !header.is_null()
            && header.is_aligned()
            // SAFETY: the handle is alive, and the objects of every driver start with a pointer.
            && std::ptr::eq(unsafe { *header.cast::<*const cl_icd_dispatch>() }, table);
        // SAFETY: an object that starts with our table has a whole header.
        let is_valid = is_ours && unsafe { (*header).tag.load(Relaxed) } == tag::<T>();
        ensure!(is_valid, code = T::INVALID, "{header:p} is not a valid {}", T::NOUN);
        // SAFETY: the tag shows that this is the address of the contents of a live `Arc<Self>`.
        unsafe {
            Arc::increment_strong_count(header.cast::<Self>());
            Ok(Arc::from_raw(header.cast::<Self>()))
        }
    }

    /// The object's handle, with no reference added.
    pub fn handle(self: &Ref<T>) -> T::Handle {
        Handle::from_address(Arc::as_ptr(self).cast())
    }

    /// Turns a hold into one of the application's references.
    pub fn retained(self: Ref<T>) -> T::Handle {
        self.header.references.fetch_add(1, Relaxed);
        Handle::from_address(Arc::into_raw(self).cast())
    }

    /// Gives up one of the application's references, and returns how many it still has.
    pub fn release(self: &Ref<T>) -> Result<u32> {
        let decrement = |count: u32| count.checked_sub(1);
        let Ok(before) = self.header.references.fetch_update(Relaxed, Relaxed, decrement) else {
            refuse!(code = T::INVALID, "the {} is already released", T::NOUN);
        };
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

/// Objects are equal only to themselves.
impl<T> PartialEq for Object<T> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Drop for Header {
    /// Gives a stale handle a fair chance of being refused, though using one is undefined.
    fn drop(&mut self) {
        self.tag.store(0, Relaxed);
    }
}
