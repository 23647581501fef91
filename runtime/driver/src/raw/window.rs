//! A rect of live memory.

use std::any::Any;
use std::sync::Arc;

use super::shadow::Shadow;
use super::storage::Storage;
use crate::geometry::rect::Rect;

#[derive(Clone)]
pub(crate) struct Window {
    /// Where the rect's offsets count from.
    base: *mut u8,
    rect: Rect,
    /// `None` for the host's memory.
    owner: Option<Owner>,
}

#[derive(Clone)]
struct Owner {
    storage: Arc<Storage>,
    /// The memory object. The application may free bytes that it lent as soon as this is destroyed.
    _object: Arc<dyn Any + Send + Sync>,
}

// SAFETY: a window never reads or writes through its pointer. `Turn` does, while it holds the storage's lock.
unsafe impl Send for Window {}
// SAFETY: no method that takes `&self` reads or writes through the pointer.
unsafe impl Sync for Window {}

impl Window {
    /// The bytes of `rect` in `storage`, which belong to `object`. `None` if `rect` reaches outside the storage.
    pub fn new(
        storage: Arc<Storage>,
        rect: Rect,
        object: Arc<dyn Any + Send + Sync>,
    ) -> Option<Self> {
        (rect.end() <= storage.len()).then(|| Self {
            base: storage.start(),
            rect,
            owner: Some(Owner { storage, _object: object }),
        })
    }

    /// # Safety
    /// The rows of `rect`, counted from `base`, are valid for whatever is done with the window, and nothing else
    /// writes them meanwhile.
    pub unsafe fn of_host(base: *mut u8, rect: Rect) -> Self {
        Self { base, rect, owner: None }
    }

    pub(super) fn storage(&self) -> Option<&Arc<Storage>> {
        self.owner.as_ref().map(|owner| &owner.storage)
    }

    pub fn shadow(&self) -> Option<&Shadow> {
        self.storage()?.shadow.as_ref()
    }

    /// Tells the checks, if there are any, that the window's bytes have values.
    pub fn note_written(&self) {
        if let Some(shadow) = self.shadow() {
            shadow.write(self.rect);
        }
    }

    pub fn start(&self) -> *mut u8 {
        self.base.wrapping_add(self.rect.start())
    }

    pub fn rect(&self) -> Rect {
        self.rect
    }

    /// The rect in the address space, where two windows can be compared whatever objects they are of.
    pub fn addresses(&self) -> Rect {
        self.rect.shifted(self.base.addr())
    }

    /// The bytes from the first of the first row to the last of the last, with the gaps between rows.
    pub(super) fn span(&self) -> *mut [u8] {
        std::ptr::slice_from_raw_parts_mut(self.start(), self.rect.end() - self.rect.start())
    }

    /// Where the rows' byte number `index` lies.
    pub(super) fn byte(&self, index: usize) -> *mut u8 {
        self.base.wrapping_add(self.rect.offset_of(index))
    }
}
