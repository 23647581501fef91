//! The safe core: objects, their rules and the scheduling of commands. It knows no handles and no flag bits.

pub(crate) mod budget;
pub(crate) mod builtin;
pub(crate) mod context;
pub(crate) mod event;
pub(crate) mod image;
pub(crate) mod kernel;
pub(crate) mod machine;
pub(crate) mod memory;
pub(crate) mod program;
pub(crate) mod queue;
pub(crate) mod rect;
pub(crate) mod sampler;
pub(crate) mod workers;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks past poison: a panic has already been reported as its call's error, and must not disable the object.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Callbacks that run, newest first, when this is dropped. As an object's first field it runs before the rest goes.
#[derive(Default)]
pub(crate) struct Destructors(Mutex<Vec<Box<dyn FnOnce() + Send>>>);

impl Destructors {
    pub fn push(&self, callback: impl FnOnce() + Send + 'static) {
        lock(&self.0).push(Box::new(callback));
    }
}

impl Drop for Destructors {
    fn drop(&mut self) {
        let callbacks = std::mem::take(&mut *lock(&self.0));
        callbacks.into_iter().rev().for_each(|callback| callback());
    }
}
