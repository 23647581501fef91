//! The bytes of a memory object: allocated here, or lent by the application.

use std::alloc::{Layout, alloc_zeroed, dealloc};
use std::sync::RwLock;

use clspec_api::driver::Result;

use super::shadow::Shadow;
use crate::machine::ALIGNMENT;

pub(crate) struct Storage {
    start: *mut u8,
    len: usize,
    allocation: Option<(*mut u8, Layout)>,
    /// What a [`Turn`](super::Turn) locks.
    pub(super) turn: RwLock<()>,
    /// Only a context with checks keeps one.
    pub shadow: Option<Shadow>,
}

// SAFETY: the allocation may be freed on any thread, and lent bytes belong to no thread.
unsafe impl Send for Storage {}
// SAFETY: no method that takes `&self` reads or writes the bytes.
unsafe impl Sync for Storage {}

impl Storage {
    /// Zeroed and aligned bytes, whose pages cost nothing until they are used.
    pub fn allocate(len: usize) -> Result<Self> {
        let refused =
            || refusal!(MEM_OBJECT_ALLOCATION_FAILURE, "the system cannot provide {len} bytes");
        // Aligned by hand: asked for this alignment, the allocator would write every zero itself.
        let layout = Layout::array::<u8>(len.saturating_add(ALIGNMENT)).map_err(|_| refused())?;
        // SAFETY: the layout is not empty.
        let base = unsafe { alloc_zeroed(layout) };
        if base.is_null() {
            return Err(refused());
        }
        let start = base.map_addr(|address| address.next_multiple_of(ALIGNMENT));
        #[cfg(target_os = "linux")]
        prefer_huge_pages(start, len);
        Ok(Self {
            start,
            len,
            allocation: Some((base, layout)),
            turn: RwLock::default(),
            shadow: None,
        })
    }

    /// # Safety
    /// `start` is valid for `len` bytes for as long as the storage is used.
    pub unsafe fn lent(start: *mut u8, len: usize) -> Self {
        Self { start, len, allocation: None, turn: RwLock::default(), shadow: None }
    }

    pub fn start(&self) -> *mut u8 {
        self.start
    }

    pub fn len(&self) -> usize {
        self.len
    }
}

/// Large images are walked across rows and slices, where small pages cost a TLB miss at every step.
#[cfg(target_os = "linux")]
fn prefer_huge_pages(start: *mut u8, len: usize) {
    const HUGE_PAGE: usize = 2 << 20;
    let first = start.map_addr(|address| address.next_multiple_of(HUGE_PAGE));
    let whole_pages = (start.addr() + len).saturating_sub(first.addr()) / HUGE_PAGE;
    if whole_pages > 0 {
        // SAFETY: the range is within the allocation, and this advice does not change its contents.
        unsafe { libc::madvise(first.cast(), whole_pages * HUGE_PAGE, libc::MADV_HUGEPAGE) };
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        if let Some((base, layout)) = self.allocation {
            // SAFETY: this is what `allocate` got, with its layout.
            unsafe { dealloc(base, layout) };
        }
    }
}
