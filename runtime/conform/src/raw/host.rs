//! Host memory to hand to a driver that may write past its end.

use std::cell::Cell;
use std::ffi::c_void;

use crate::case::{Check, Link, Rule};

const PAGE: usize = 4096;

/// Page-aligned bytes between two guard pages.
pub(crate) struct Host {
    storage: Vec<Cell<u8>>,
    start: usize,
    len: usize,
}

impl Host {
    /// What guards, and memory that the driver has yet to write, are filled with.
    pub const BLANK: u8 = 0xA5;

    pub fn blank(len: usize) -> Self {
        let storage = bytemuck::zeroed_vec::<Cell<u8>>(len + 3 * PAGE);
        // SAFETY: these are the vector's own cells.
        unsafe { storage.as_ptr().cast::<u8>().cast_mut().write_bytes(Self::BLANK, storage.len()) };
        Self { start: PAGE + storage.as_ptr().align_offset(PAGE), storage, len }
    }

    /// A copy of `items`. If they have padding, only the driver may read it back.
    pub fn new<T: Copy>(items: &[T]) -> Self {
        let host = Self::blank(size_of_val(items));
        // SAFETY: there is room for them, at the start of a page.
        unsafe { host.pointer().cast::<T>().copy_from(items.as_ptr(), items.len()) };
        host
    }

    pub fn pointer(&self) -> *mut c_void {
        self.storage.as_ptr().wrapping_add(self.start).cast_mut().cast()
    }

    /// The bytes as `command` left them. It fails the case if it wrote outside them.
    pub fn after(&self, command: &'static str) -> Check<Vec<u8>> {
        let all =
            super::peek(self.storage[self.start - PAGE..].as_ptr().cast(), self.len + 2 * PAGE);
        let (before, (bytes, after)) = (&all[..PAGE], all[PAGE..].split_at(self.len));
        if before == [Self::BLANK; PAGE] && after == [Self::BLANK; PAGE] {
            return Ok(bytes.to_vec());
        }
        let written = before.iter().chain(after).filter(|&&byte| byte != Self::BLANK).count();
        let cause = format!("{command} writes outside the memory that it was given");
        let rule = Rule::new(
            cause,
            "A call writes only the bytes that its arguments describe.",
            Link::Command(command),
        );
        Err(rule.broken(
            format_args!("{} bytes of host memory", self.len),
            "nothing outside them changes",
            format_args!("{written} bytes changed"),
        ))
    }
}
