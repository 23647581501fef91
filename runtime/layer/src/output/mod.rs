//! Where the trace goes. Nothing is buffered, so that a crash loses nothing.

pub mod journal;
pub mod log;
pub mod timeline;

use std::cell::Cell;
use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// Threads are numbered from 1, in the order of their first calls.
fn thread_number() -> u32 {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    thread_local!(static NUMBER: Cell<u32> = const { Cell::new(0) });
    if NUMBER.get() == 0 {
        NUMBER.set(COUNT.fetch_add(1, Relaxed) + 1);
    }
    NUMBER.get()
}

/// Every process of a traced command writes to the same file.
fn open_to_append(path: &Path) -> io::Result<File> {
    File::options().append(true).create(true).open(path)
}
