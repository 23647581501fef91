//! Host memory that a driver has a pointer into.

use std::marker::PhantomData;
use std::ptr::NonNull;

/// A value on the heap that is never borrowed or moved, so that a pointer into it stays valid.
///
/// A `Box` would not do: moving one claims that nothing else points into its value.
pub(crate) struct Lent<T: ?Sized>(NonNull<T>, PhantomData<T>);

// SAFETY: it owns the value, as a box does.
unsafe impl<T: Send + ?Sized> Send for Lent<T> {}
// SAFETY: a shared reference gives no access to the value.
unsafe impl<T: ?Sized> Sync for Lent<T> {}

impl<T> Lent<T> {
    pub fn new(value: T) -> Self {
        Self(NonNull::from(Box::leak(Box::new(value))), PhantomData)
    }

    /// Borrows the value to take a pointer into it. Another call makes that pointer invalid.
    pub fn get(&mut self) -> &mut T {
        // SAFETY: the pointer came from a box that `self` owns, and `self` is borrowed exclusively.
        unsafe { self.0.as_mut() }
    }

    pub fn into_inner(self) -> T {
        // SAFETY: the pointer came from a box, which is not freed again.
        *unsafe { Box::from_raw(self.leak().as_ptr()) }
    }

    /// Forgets the type of a value that will only be dropped.
    pub fn erase(self) -> Lent<dyn Send>
    where
        T: Send + 'static,
    {
        Lent(self.leak(), PhantomData)
    }

    fn leak(self) -> NonNull<T> {
        std::mem::ManuallyDrop::new(self).0
    }
}

impl<T: ?Sized> Drop for Lent<T> {
    fn drop(&mut self) {
        // SAFETY: the pointer came from a box, and `leak` skips this drop whenever it is passed on.
        drop(unsafe { Box::from_raw(self.0.as_ptr()) });
    }
}
