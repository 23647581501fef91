//! The calls that each thread is inside, kept where `clspec trace` can read them however the process ends.
//!
//! Each thread has a file `PROCESS-THREAD.calls`, mapped into memory so that keeping it costs no system call. It holds
//! a line for each unfinished call, outermost first, and then a NUL.

use std::cell::RefCell;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use memmap2::MmapMut;

use super::log::Log;
use super::thread_number;

const SIZE: usize = 4096;

thread_local! {
    /// None before the thread's first call.
    static JOURNAL: RefCell<Option<io::Result<Journal>>> = const { RefCell::new(None) };
}

struct Journal {
    path: PathBuf,
    prefix: String,
    bytes: MmapMut,
    len: usize,
}

impl Journal {
    fn create(folder: &Path, prefix: String) -> io::Result<Self> {
        let path = folder.join(format!("{}-{}.calls", std::process::id(), thread_number()));
        let mut file =
            File::options().read(true).write(true).create(true).truncate(false).open(&path)?;
        // A hole in the file would turn a full disk into a signal at the first store.
        file.write_all(&[0; SIZE])?;
        // SAFETY: the file is this thread's own, in a private folder, and is read only after the process has ended.
        let bytes = unsafe { MmapMut::map_mut(&file) }?;
        Ok(Self { path, prefix, bytes, len: 0 })
    }

    /// Returns the length before. What does not fit is cut.
    fn push(&mut self, line: &dyn fmt::Display) -> usize {
        let before = self.len;
        let mut room = &mut self.bytes[before..SIZE - 1];
        _ = writeln!(room, "{}{line}", self.prefix);
        let len = SIZE - 1 - room.len();
        self.truncate(len);
        before
    }

    fn truncate(&mut self, len: usize) {
        self.len = len;
        self.bytes[len] = 0;
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.path);
    }
}

/// A call's line in the journal, which is taken out when this is dropped.
pub struct Entry {
    len_before: usize,
}

impl Entry {
    /// None if the thread can keep no journal.
    pub fn new(folder: &Path, log: &Log, line: &dyn fmt::Display) -> Option<Self> {
        let push = |journal: &RefCell<Option<io::Result<Journal>>>| {
            let mut journal = journal.try_borrow_mut().ok()?;
            let journal = journal.get_or_insert_with(|| Journal::create(folder, log.prefix()));
            Some(Self { len_before: journal.as_mut().ok()?.push(line) })
        };
        JOURNAL.try_with(push).ok()?
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        _ = JOURNAL.try_with(|journal| {
            if let Ok(Some(Ok(journal))) = journal.try_borrow_mut().as_deref_mut() {
                journal.truncate(self.len_before);
            }
        });
    }
}
