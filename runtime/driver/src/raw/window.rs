//! A rect of live memory, and the copies and fills that every transfer comes down to.

use std::ops::Range;
use std::slice::{from_raw_parts, from_raw_parts_mut};

use clspec_api::driver::Result;

use super::turn::Use;
use crate::engine::memory::Memory;
use crate::engine::rect::{Rect, runs};
use crate::engine::workers;
use crate::object::Ref;

/// The bytes that one thread takes at a time. Anything less is done before another would wake.
const PIECE: usize = 1 << 20;
/// A shorter run is not worth the setting up of `clspec-image`'s vector loops, which can bypass the cache.
const LONG_COPY: usize = 4096;
const LONG_FILL: usize = 256;

#[derive(Clone)]
pub(crate) struct Window {
    /// Where the rect's offsets count from.
    base: *mut u8,
    rect: Rect,
    /// Keeps the bytes alive, unless the application does.
    owner: Option<Ref<Memory>>,
}

// SAFETY: plain bytes, which belong to no thread. See the parent module on ordering.
unsafe impl Send for Window {}
// SAFETY: as for `Send`.
unsafe impl Sync for Window {}

impl Window {
    /// `None` if `rect` reaches outside the object.
    pub fn of(memory: &Ref<Memory>, rect: Rect) -> Option<Self> {
        if rect.end() > memory.size {
            return None;
        }
        let (storage, offset) = memory.storage();
        let rect = rect.shifted(offset);
        (rect.end() <= storage.len()).then(|| Self {
            base: storage.start(),
            rect,
            owner: Some(memory.clone()),
        })
    }

    /// # Safety
    /// The rows of `rect`, counted from `base`, are valid for whatever is done with the window, until it is dropped.
    pub unsafe fn of_host(base: *mut u8, rect: Rect) -> Self {
        Self { base, rect, owner: None }
    }

    pub fn reading(&self) -> Use {
        Use { owner: self.owner.clone(), writes: false }
    }

    pub fn writing(&self) -> Use {
        Use { writes: true, ..self.reading() }
    }

    pub fn start(&self) -> *mut u8 {
        self.base.wrapping_add(self.rect.start())
    }

    pub fn rect(&self) -> Rect {
        self.rect
    }

    /// The rect in the address space, where aliases of any kind meet.
    pub fn addresses(&self) -> Rect {
        self.rect.shifted(self.base.addr())
    }

    /// A box within this one.
    pub fn part(&self, origin: [usize; 3], size: [usize; 3]) -> Self {
        assert!((0..3).all(|axis| origin[axis] + size[axis] <= self.rect.size()[axis]));
        let rect = Rect::new(origin, size, self.rect.pitch()).expect("a part of a rect is a rect");
        Self { rect: rect.shifted(self.rect.start()), ..self.clone() }
    }

    /// Lends the bytes from first to last of each window, all of which are of memory objects.
    pub fn lend<const N: usize, T>(
        inputs: [&Self; N],
        output: &Self,
        task: impl FnOnce([&[u8]; N], &mut [u8]) -> T,
    ) -> T {
        assert!(output.owner.is_some());
        assert!(inputs.iter().all(
            |input| input.owner.is_some() && !input.addresses().span_meets(output.addresses())
        ));
        let span = |window: &Self| {
            std::ptr::slice_from_raw_parts_mut(
                window.start(),
                window.rect.end() - window.rect.start(),
            )
        };
        // SAFETY: each span lies in its owner's storage, and the one that is written meets no other.
        unsafe { task(inputs.map(|input| &*span(input)), &mut *span(output)) }
    }

    fn at(&self, index: usize) -> *mut u8 {
        self.base.wrapping_add(self.rect.offset_of(index))
    }

    /// Copies the rows to those of `target`, which has the same size.
    pub fn copy_to(self, target: Self) -> Result<()> {
        assert_eq!(self.rect.size(), target.rect.size());
        let (len, run_len) = (self.rect.len(), self.rect.run_len().min(target.rect.run_len()));
        // Reading an object into the host memory that it uses is allowed, and is how some programs synchronise.
        if self.addresses() == target.addresses() {
            return Ok(());
        }
        let aliased = self.addresses().span_meets(target.addresses());
        in_runs(len, if aliased { len } else { PIECE }, run_len, move |run| {
            let (from, to, len) = (self.at(run.start), target.at(run.start), run.len());
            // SAFETY: a run has no gap in either window, and slices are made only of runs that cannot overlap.
            unsafe {
                if aliased || len < LONG_COPY {
                    std::ptr::copy(from, to, len);
                } else {
                    clspec_image::memory::copy(
                        from_raw_parts_mut(to, len),
                        from_raw_parts(from, len),
                    );
                }
            }
        })
    }

    /// Repeats `pattern` along each row. Its length is a power of two up to 128, and divides the row's.
    pub fn fill(self, pattern: &[u8]) -> Result<()> {
        let period = pattern.len();
        let repeated: [u8; LONG_FILL] = std::array::from_fn(|index| pattern[index & (period - 1)]);
        // Rows and pieces are whole patterns, so every run begins with the first byte of one.
        in_runs(self.rect.len(), PIECE, self.rect.run_len(), move |run| {
            // SAFETY: a run has no gap in the window.
            let bytes = unsafe { from_raw_parts_mut(self.at(run.start), run.len()) };
            match repeated.get(..run.len()) {
                Some(short) => bytes.copy_from_slice(short),
                None => clspec_image::memory::fill(bytes, &repeated[..period]),
            }
        })
    }
}

/// Shares `len` bytes among the cores in pieces, and calls `task` on each run of each.
fn in_runs(
    len: usize,
    piece: usize,
    run_len: usize,
    task: impl Fn(Range<usize>) + Send + Sync + 'static,
) -> Result<()> {
    workers::share(len, piece.max(1), move |piece| {
        clspec_image::as_part_of(len, || runs(piece, run_len).for_each(&task));
        Ok(())
    })
}
