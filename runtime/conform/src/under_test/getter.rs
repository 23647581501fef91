//! Asking a getter, without trusting the size of its answer.

use std::ffi::c_void;
use std::ptr::null_mut;

use super::created::{Created, dynamic_call};
use super::guarded::GuardedBytes;
use crate::rule::{Check, Link, Rule, expect_success};

/// No real answer is this large, and a driver that claims so must not exhaust our memory.
const MAX_ANSWER: usize = 64 << 20;

/// The arguments that every getter ends with.
#[derive(Clone, Copy)]
pub(crate) struct Question {
    pub name: u32,
    pub room: usize,
    /// Null, or at least `room` bytes that may be written.
    pub value: *mut c_void,
    /// Null, or a place that may be written.
    pub size_ret: *mut usize,
}

/// A getter, bound to an object.
pub(crate) struct Getter<'a> {
    pub command: &'static str,
    call: Box<dyn Fn(Question) -> i32 + 'a>,
}

impl<'a> Getter<'a> {
    /// `call` is only ever given pointers that are as [`Question`] describes them.
    pub fn new(command: &'static str, call: impl Fn(Question) -> i32 + 'a) -> Self {
        Self { command, call: Box::new(call) }
    }

    /// Binds a core getter that takes only the object before the query.
    ///
    /// # Safety
    ///
    /// `command` is such a getter, for objects of this type.
    pub unsafe fn of(command: &'static str, object: &'a Created) -> Self {
        let call = dynamic_call(command).expect("the getter is a core command");
        Self::new(command, move |Question { name, room, value, size_ret }| {
            let words = [object.address(), name.into(), room as u64, value as u64, size_ret as u64];
            // SAFETY: the borrow keeps the object alive, and a question's pointers have the room that it states.
            unsafe { call.call(object.api, &words) as i32 }
        })
    }

    /// Asks for the size alone, and gives the status and the size. A size that was not written is `usize::MAX`.
    pub fn ask_size(&self, name: u32) -> (i32, usize) {
        let mut size = usize::MAX;
        let status =
            (self.call)(Question { name, room: 0, value: null_mut(), size_ret: &raw mut size });
        (status, size)
    }

    /// Asks with the first `room` bytes of `answer`, and gives the status. The size goes to `size`, if there is one.
    pub fn ask_into(
        &self,
        name: u32,
        answer: &GuardedBytes,
        room: usize,
        size: Option<&mut usize>,
    ) -> i32 {
        assert!(room <= answer.len());
        let size_ret = size.map_or(null_mut(), std::ptr::from_mut);
        (self.call)(Question { name, room, value: answer.pointer(), size_ret })
    }

    /// What a call without a buffer says that the size is.
    pub fn size(&self, name: u32) -> Check<usize> {
        let (status, size) = self.ask_size(name);
        expect_success(self.command, status)?;
        if size <= MAX_ANSWER {
            return Ok(size);
        }
        let cause = format!("{} gives no size", self.command);
        let text = "A call without a buffer gives the size of the answer.";
        let actual =
            if size == usize::MAX { "nothing was written".into() } else { size.to_string() };
        Err(Rule::new(cause, text, Link::Command(self.command)).broken(
            format_args!("query {name:#X} with a null param_value"),
            "a size in param_value_size_ret",
            actual,
        ))
    }

    pub fn bytes(&self, name: u32) -> Check<Vec<u8>> {
        let size = self.size(name)?;
        let answer = GuardedBytes::blank(size);
        if size > 0 {
            expect_success(self.command, self.ask_into(name, &answer, size, None))?;
        }
        answer.after(self.command)
    }

    /// An answer of up to eight bytes. Whether it has the right size is the matter of another case.
    pub fn number(&self, name: u32) -> Check<u64> {
        let bytes = self.bytes(name)?;
        match bytes.len() {
            4 => Ok(bytemuck::pod_read_unaligned::<u32>(&bytes).into()),
            8 => Ok(bytemuck::pod_read_unaligned(&bytes)),
            size => {
                let cause = format!("{} gives an answer of the wrong size", self.command);
                let rule = Rule::new(
                    cause,
                    "An answer has the size of its type.",
                    Link::Command(self.command),
                );
                Err(rule.broken(
                    format_args!("query {name:#X}"),
                    "4 or 8 bytes",
                    format_args!("{size} bytes"),
                ))
            }
        }
    }

    /// The answer up to its first NUL.
    pub fn text(&self, name: u32) -> Check<String> {
        let bytes = self.bytes(name)?;
        let text = bytes.split(|&byte| byte == 0).next().unwrap_or_default();
        Ok(String::from_utf8_lossy(text).into_owned())
    }
}
