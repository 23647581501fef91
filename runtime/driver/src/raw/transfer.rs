//! The copies and fills that every transfer comes down to.

use std::ops::Range;
use std::slice::{from_raw_parts, from_raw_parts_mut};

use clspec_api::driver::Result;

use super::turn::Turn;
use super::window::Window;
use crate::geometry::rect::runs;
use crate::machine::CORES;
use crate::workers;

/// The bytes that one thread takes at a time. Waking a thread costs more than copying less than this.
const PIECE: usize = 1 << 20;
/// A shorter run is not worth the setting up of `clspec-image`'s vector loops, which can bypass the cache.
const LONG_COPY: usize = 4096;
const LONG_FILL: usize = 256;

impl Turn<'_> {
    /// Copies the rows of `source` to those of `target`, which has the same size. Either may be the host's.
    pub fn copy(&mut self, source: &Window, target: &Window) -> Result<()> {
        assert!(source.storage().is_none() || self.can_read(source), "an undeclared read");
        assert!(target.storage().is_none() || self.can_write(target), "an undeclared write");
        assert_eq!(source.rect().size(), target.rect().size());
        // Reading an object into the host memory that it uses is allowed, and is how some programs synchronise.
        if source.addresses() == target.addresses() {
            return Ok(());
        }
        if let Some(shadow) = target.shadow() {
            shadow.copy(source.shadow(), source.rect(), target.rect());
        }
        let len = source.rect().len();
        let run_len = source.rect().run_len().min(target.rect().run_len());
        let may_overlap = source.addresses().span_meets(target.addresses());
        for_each_run(len, if may_overlap { len } else { PIECE }, run_len, |run| {
            let (from, to, len) = (source.byte(run.start), target.byte(run.start), run.len());
            if may_overlap || len < LONG_COPY {
                // SAFETY: a run has no gap in either window, and the turn covers both. Windows that may overlap are
                // copied by one thread.
                unsafe { std::ptr::copy(from, to, len) };
            } else {
                // SAFETY: a run has no gap in either window, and the turn covers both. The windows do not overlap,
                // and no other thread has this run.
                let (from, to) =
                    unsafe { (from_raw_parts(from, len), from_raw_parts_mut(to, len)) };
                clspec_image::memory::copy(to, from);
            }
        })
    }

    /// Repeats `pattern` along each row. Its length is a power of two up to 128, and divides the row's.
    pub fn fill(&mut self, target: &Window, pattern: &[u8]) -> Result<()> {
        assert!(self.can_write(target), "an undeclared write");
        target.note_written();
        let period = pattern.len();
        let repeated: [u8; LONG_FILL] = std::array::from_fn(|index| pattern[index & (period - 1)]);
        // Rows and pieces are whole patterns, so every run begins with the first byte of one.
        for_each_run(target.rect().len(), PIECE, target.rect().run_len(), |run| {
            // SAFETY: a run has no gap in the window, the turn has its write lock, and no other thread has this run.
            let bytes = unsafe { from_raw_parts_mut(target.byte(run.start), run.len()) };
            match repeated.get(..run.len()) {
                Some(short) => bytes.copy_from_slice(short),
                None => clspec_image::memory::fill(bytes, &repeated[..period]),
            }
        })
    }
}

/// Shares `len` bytes among the cores in pieces, and calls `task` on each run of each.
fn for_each_run(
    len: usize,
    piece_len: usize,
    run_len: usize,
    task: impl Fn(Range<usize>) + Sync,
) -> Result<()> {
    let starts = (0..len).step_by(piece_len.max(1));
    workers::for_each(*CORES, starts, |start| {
        let piece = start..len.min(start + piece_len);
        clspec_image::as_part_of(len, || runs(piece, run_len).for_each(&task));
        Ok(())
    })
}
