//! The driver behind the layer, and the layer's own questions to it, which do not show in the trace.

use std::ffi::c_void;

use clspec_api::info::{Answer, InfoGroup};
use clspec_api::sys::{self, cl_icd_dispatch};
use clspec_api::{InfoError, InfoSource, Key};
use clspec_calls::{COMMANDS, Command, Pointer, SLOTS};

use crate::peek::{pointer, word};

pub fn command_named(name: &str) -> Option<&'static Command> {
    COMMANDS.binary_search_by_key(&name, |command| command.name).ok().map(|found| COMMANDS[found])
}

/// The functions that calls are passed on to: those of the loader, or of another layer.
pub struct Next {
    /// Their addresses, by slot. A slot that the loader lacks is 0.
    functions: [usize; SLOTS],
}

impl Next {
    /// # Safety
    /// Each slot is null or holds the function of that slot, which stays valid.
    pub unsafe fn new(slots: &[Pointer]) -> Self {
        let address = |slot| slots.get(slot).map_or(0, |at: &Pointer| at.expose_provenance());
        Self { functions: std::array::from_fn(address) }
    }

    pub fn function(&self, slot: usize) -> Pointer {
        pointer(self.functions[slot] as u64)
    }

    pub fn table(&self) -> &cl_icd_dispatch {
        // SAFETY: the table is a `repr(C)` struct of `SLOTS` optional functions, and `new` was promised those.
        unsafe { &*self.functions.as_ptr().cast() }
    }

    /// # Safety
    /// `handle` is alive while the result is used, and is asked only the queries of its own kind.
    pub unsafe fn live(&self, handle: u64) -> Live<'_> {
        Live { next: self, handle, detail: None }
    }
}

/// One of the driver's objects, which can be asked about itself.
#[derive(Clone, Copy)]
pub struct Live<'a> {
    next: &'a Next,
    pub handle: u64,
    /// The device or index that some getters take after the handle.
    detail: Option<u64>,
}

impl Live<'_> {
    pub fn get<G: InfoGroup, T: Answer>(self, key: Key<G, T>) -> Option<T> {
        key.get(&self).ok()
    }

    /// For the queries whose answer depends on a device.
    pub fn on(self, device: Self) -> Self {
        Self { detail: Some(device.handle), ..self }
    }

    /// For the queries about one of a kernel's arguments.
    pub fn argument(self, index: u64) -> Self {
        Self { detail: Some(index), ..self }
    }

    /// An object that this one refers to, and so keeps alive.
    pub fn related<G: InfoGroup, T>(self, key: Key<G, *mut T>) -> Option<Self>
    where
        *mut T: Answer,
    {
        let handle = word(self.get(key)?);
        (handle != 0).then_some(Self { handle, detail: None, ..self })
    }

    /// The objects that this one refers to.
    pub fn all_related<G: InfoGroup, T>(self, key: Key<G, Vec<*mut T>>) -> Vec<Self>
    where
        Vec<*mut T>: Answer,
    {
        let handles = self.get(key).unwrap_or_default().into_iter();
        handles.map(|handle| Self { handle: word(handle), detail: None, ..self }).collect()
    }
}

// SAFETY: `get_info` calls the C getter itself.
unsafe impl<G: InfoGroup> InfoSource<G> for Live<'_> {
    type Error = InfoError;

    unsafe fn get_info(&self, name: G, room: usize, value: *mut c_void, size: *mut usize) -> i32 {
        let mut arguments = vec![self.handle];
        arguments.extend(self.detail);
        arguments.extend([name.raw().into(), room as u64, word(value), word(size)]);
        let getter =
            command_named(G::GETTER).filter(|getter| getter.params.len() == arguments.len());
        match getter.and_then(|getter| Some((getter, self.next.function(getter.slot?)))) {
            Some((getter, function)) if !function.is_null() => {
                // SAFETY: the function is this getter, the handle is alive, and the caller vouches for the rest.
                unsafe { getter.call(function, &arguments) as i32 }
            }
            _ => sys::CL_INVALID_OPERATION,
        }
    }
}
