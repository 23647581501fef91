//! Host memory to hand to a driver that may write past its end.

use std::cell::Cell;
use std::ffi::c_void;

use crate::rule::{Check, Link, Rule};

const PAGE: usize = 4096;

/// What the guards, and memory that the driver has yet to write, are filled with.
pub(crate) const BLANK: u8 = 0xA5;

/// Page-aligned bytes between two guard pages. They are cells, since the driver writes them through a shared pointer.
pub(crate) struct GuardedBytes {
    storage: Vec<Cell<u8>>,
    start: usize,
    len: usize,
}

impl GuardedBytes {
    pub fn blank(len: usize) -> Self {
        let storage: Vec<Cell<u8>> = bytemuck::zeroed_vec(len + 3 * PAGE);
        // SAFETY: the range is the vector's own, and its cells may be written through a shared pointer.
        unsafe { storage.as_ptr().cast::<u8>().cast_mut().write_bytes(BLANK, storage.len()) };
        Self { start: PAGE + storage.as_ptr().align_offset(PAGE), storage, len }
    }

    pub fn new(bytes: &[u8]) -> Self {
        let guarded = Self::blank(bytes.len());
        // SAFETY: `blank` has just made room for that many bytes, in a new allocation.
        unsafe { guarded.pointer().copy_from_nonoverlapping(bytes.as_ptr().cast(), bytes.len()) };
        guarded
    }

    /// A copy of C values. They may have padding, so only the driver can read them back.
    pub fn of_values<T: Copy>(values: &[T]) -> GuardedValues {
        let guarded = Self::blank(size_of_val(values));
        // SAFETY: `blank` has just made room for them at the start of a page, and `GuardedValues` never reads it.
        unsafe {
            guarded.pointer().cast::<T>().copy_from_nonoverlapping(values.as_ptr(), values.len())
        };
        GuardedValues(guarded)
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn pointer(&self) -> *mut c_void {
        self.storage.as_ptr().wrapping_add(self.start).cast_mut().cast()
    }

    /// The bytes as `command` left them. It fails the case if it wrote outside them.
    pub fn after(&self, command: &'static str) -> Check<Vec<u8>> {
        let cells = &self.storage[self.start - PAGE..][..self.len + 2 * PAGE];
        // SAFETY: a cell has the layout of its byte, and the command has ended, so nothing writes them now.
        let all = unsafe { std::slice::from_raw_parts(cells.as_ptr().cast::<u8>(), cells.len()) };
        let (before, rest) = all.split_at(PAGE);
        let (bytes, after) = rest.split_at(self.len);
        if before == [BLANK; PAGE] && after == [BLANK; PAGE] {
            return Ok(bytes.to_vec());
        }
        let written = before.iter().chain(after).filter(|&&byte| byte != BLANK).count();
        let cause = format!("{command} writes outside the memory that it was given");
        let text = "A call writes only the bytes that its arguments describe.";
        Err(Rule::new(cause, text, Link::Command(command)).broken(
            format_args!("{} bytes of host memory", self.len),
            "nothing outside them changes",
            format_args!("{written} bytes changed"),
        ))
    }
}

/// C values between two guard pages.
pub(crate) struct GuardedValues(GuardedBytes);

impl GuardedValues {
    pub fn address(&self) -> u64 {
        self.0.pointer() as u64
    }
}
