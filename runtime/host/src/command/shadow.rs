//! A private copy of a mapped region, for when the bytes between its rows are other pixels (rule 6).

use std::alloc;
use std::ptr::NonNull;

use clspec_image::Layout;

/// Enough for the widest pixel.
const ALIGNMENT: usize = 16;

/// Memory with the pitches of a mapping. Only its rows are ever copied to or from the mapping.
pub(super) struct Shadow {
    bytes: NonNull<u8>,
    allocation: alloc::Layout,
    layout: Layout,
    is_loaded: bool,
}

impl Shadow {
    /// `None` if there is no memory. The gaps are zeros that are never touched, so large ones cost no pages.
    pub fn new(layout: Layout) -> Option<Self> {
        let allocation = alloc::Layout::from_size_align(layout.byte_len(), ALIGNMENT).ok()?;
        // SAFETY: the size is not zero, because a layout has at least one pixel.
        let bytes = NonNull::new(unsafe { alloc::alloc_zeroed(allocation) })?;
        Some(Self { bytes, allocation, layout, is_loaded: false })
    }

    #[inline]
    pub fn address(&self) -> NonNull<u8> {
        self.bytes
    }

    /// # Safety
    /// `mapped` is a completed mapping with this layout, which nothing writes meanwhile.
    pub unsafe fn load(&mut self, mapped: NonNull<u8>) {
        // SAFETY: the caller vouches for `mapped`, and `bytes` is another allocation of the layout's size.
        unsafe { copy_rows(&self.layout, mapped, self.bytes) };
        self.is_loaded = true;
    }

    /// Writes the rows back, if they were loaded.
    ///
    /// # Safety
    /// `mapped` is the mapping that was given to `load`, is writable, and is used by nothing else.
    pub unsafe fn store(self, mapped: NonNull<u8>) {
        if self.is_loaded {
            // SAFETY: the caller vouches for `mapped`, and `bytes` is another allocation of the layout's size.
            unsafe { copy_rows(&self.layout, self.bytes, mapped) };
        }
    }
}

/// # Safety
/// The rows of `layout` can be read at `from` and written at `to`, and the two do not overlap.
unsafe fn copy_rows(layout: &Layout, from: NonNull<u8>, to: NonNull<u8>) {
    let [width, height, depth] = layout.size();
    let rows = (0..depth).flat_map(|z| (0..height).map(move |y| [0, y, z]));
    for start in rows.filter_map(|row| layout.offset(row)) {
        // SAFETY: these are the bytes of one row of `layout`, on both sides.
        unsafe {
            to.add(start).copy_from_nonoverlapping(from.add(start), width * layout.pixel_size())
        };
    }
}

impl Drop for Shadow {
    fn drop(&mut self) {
        // SAFETY: `new` allocated `bytes` with this very layout.
        unsafe { alloc::dealloc(self.bytes.as_ptr(), self.allocation) };
    }
}
