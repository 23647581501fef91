//! One call of the program's: its arguments, passing it on, and how it ended.

use std::cell::Cell;
use std::ffi::c_void;
use std::fmt;

use clspec_api::ErrorCode;
use clspec_api::sys::{self, cl_int};
use clspec_calls::{Command, Length, Pointer, Role, Type};

use crate::peek::{self, pointer, word};
use crate::plan::{Plan, Purpose};

/// More than any command takes.
const MAX_ARGUMENTS: usize = 24;

/// Names a call in messages, as `#12 clFinish`.
#[derive(Clone, Copy)]
pub struct CallId {
    pub number: u64,
    pub command: &'static Command,
}

impl fmt::Display for CallId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{} {}", self.number, self.command.name)
    }
}

#[derive(Clone, Copy)]
pub struct Outcome {
    pub result: u64,
    /// Some commands have none.
    pub status: Option<ErrorCode>,
    pub has_failed: bool,
    /// The whole length of the answer, if one was written.
    pub answer_length: Option<u64>,
}

impl Outcome {
    /// That of a command which returns its status.
    pub fn of_status(status: cl_int) -> Self {
        Self {
            result: status as u64,
            status: Some(ErrorCode(status)),
            has_failed: status != sys::CL_SUCCESS,
            answer_length: None,
        }
    }
}

/// A call in progress. The program keeps the command's contract until it ends, or else the driver would crash too.
pub struct Call<'a> {
    pub id: CallId,
    pub command: &'static Command,
    pub plan: &'a Plan,
    /// As the program gave them.
    pub arguments: &'a [u64],
    function: Pointer,
    result: Cell<Option<u64>>,
}

impl<'a> Call<'a> {
    /// # Safety
    /// `function` implements the command, and the arguments are valid for it while this exists.
    pub unsafe fn new(id: CallId, plan: &'a Plan, arguments: &'a [u64], function: Pointer) -> Self {
        Self { id, command: id.command, plan, arguments, function, result: Cell::new(None) }
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.command.params.iter().position(|param| param.name == name)
    }

    pub fn argument(&self, name: &str) -> Option<u64> {
        self.position(name).map(|at| self.arguments[at])
    }

    /// The query that is asked or set.
    pub fn key(&self) -> Option<u64> {
        self.plan.key.map(|at| self.arguments[at])
    }

    /// Whether this is the getter `name`, asked for `key`.
    pub fn asks(&self, name: &str, key: u32) -> bool {
        self.key() == Some(key.into()) && self.command.name == name
    }

    /// How many bytes a parameter points to, if a number says so.
    pub fn byte_length(&self, at: usize) -> Option<u64> {
        let param = &self.command.params[at];
        let item_size = param.item_type().size() as u64;
        match param.length? {
            Length::Fixed(count) => Some(count as u64 * item_size),
            Length::Items(count) => Some(self.arguments[count].saturating_mul(item_size)),
            Length::Bytes(count) => Some(self.arguments[count]),
            _ if param.name == "buffer_create_info" => {
                Some(size_of::<sys::cl_buffer_region>() as u64)
            }
            _ if param.name == "fill_color" => Some(size_of::<[f32; 4]>() as u64),
            _ => None,
        }
    }

    /// How many bytes the driver wrote to an output.
    pub fn bytes_written(&self, at: usize, outcome: Outcome) -> Option<u64> {
        let (param, room) = (&self.command.params[at], self.byte_length(at)?);
        let unit = match param.length {
            Some(Length::Items(_)) => param.item_type().size() as u64,
            _ => 1,
        };
        let whole = outcome.answer_length.filter(|_| param.length_returned.is_some());
        Some(whole.map_or(room, |length| room.min(length.saturating_mul(unit))))
    }

    /// The type of an info value, or else of the parameter's items.
    pub fn content_type(&self, at: usize) -> &'static Type {
        let param = &self.command.params[at];
        let keyed = self.key().filter(|_| param.role == Role::InfoValue);
        keyed.and_then(|key| param.key(key)).map_or(param.item_type(), |key| key.ty)
    }

    /// The handle or address that an input is, or those in the list that it is. Each is read only when it is taken.
    pub fn addresses(&self, at: usize) -> impl Iterator<Item = u64> + use<> {
        let given = self.arguments[at];
        let is_list = self.command.params[at].length.is_some();
        let bytes = self.byte_length(at).filter(|_| is_list).unwrap_or(0);
        // SAFETY: the program gives a list that is null or has its stated length.
        let listed = unsafe { peek::addresses(given, bytes) };
        (!is_list).then_some(given).into_iter().chain(listed)
    }

    /// Passes the call on as it is.
    pub fn pass_on(&self) -> Outcome {
        // SAFETY: nothing is changed.
        unsafe { self.pass_on_with(&[]) }
    }

    /// Passes the call on, with other arguments at some positions.
    ///
    /// # Safety
    /// The arguments are still valid for the command.
    pub unsafe fn pass_on_with(&self, changes: &[(usize, u64)]) -> Outcome {
        const UNWRITTEN: cl_int = cl_int::MAX;
        let mut words = [0; MAX_ARGUMENTS];
        words[..self.arguments.len()].copy_from_slice(self.arguments);
        changes.iter().for_each(|&(at, changed)| words[at] = changed);

        // The layer needs the status and the length of an answer, even if the program has no use for them.
        let (mut status, mut length) = (UNWRITTEN, 0_u64);
        if let Some(at) = self.plan.status {
            words[at] = word(&raw mut status);
        }
        let length_at =
            self.plan.answer.filter(|&(answer, _)| words[answer] != 0).map(|(_, at)| at);
        if let Some(at) = length_at.filter(|&at| words[at] == 0) {
            words[at] = word(&raw mut length);
        }

        // SAFETY: the function implements the command, and the places above are valid until it returns.
        let result = unsafe { self.command.call(self.function, &words) };
        self.result.set(Some(result));

        let status = match self.plan.status {
            Some(at) if status != UNWRITTEN => {
                // SAFETY: the program's place for the status is null or writable.
                unsafe { put(pointer(self.arguments[at]), status) };
                Some(ErrorCode(status))
            }
            _ => {
                (self.command.result.role == Role::ErrorCode).then_some(ErrorCode(result as cl_int))
            }
        };
        let has_failed = match status {
            Some(status) => status != ErrorCode::SUCCESS,
            None => result == 0 && self.plan.purpose == Purpose::Allocate,
        };
        let answer_length = length_at.filter(|_| !has_failed).map(|at| {
            let size = self.command.params[at].item_type().size();
            // SAFETY: the driver has just written a number of this size there.
            peek::number(unsafe { std::slice::from_raw_parts(pointer(words[at]), size) })
        });
        Outcome { result, status, has_failed, answer_length }
    }

    /// Repeats a query that has been passed on, with other arguments at some positions.
    ///
    /// # Safety
    /// The arguments are still valid for the command.
    pub unsafe fn ask_again(&self, changes: &[(usize, u64)]) -> Outcome {
        let first = self.result.get();
        // SAFETY: the caller's promise.
        let outcome = unsafe { self.pass_on_with(changes) };
        self.result.set(first);
        outcome
    }

    /// The driver's result, for when the layer has panicked. The call is passed on if it has not been yet.
    pub fn salvage(&self) -> u64 {
        // SAFETY: the function implements the command, and these are the program's arguments.
        self.result
            .get()
            .unwrap_or_else(|| unsafe { self.command.call(self.function, self.arguments) })
    }
}

/// # Safety
/// `place` is null or writable.
unsafe fn put<T>(place: *mut T, value: T) {
    if !place.is_null() {
        // SAFETY: the place is not null, so it is writable.
        unsafe { place.write_unaligned(value) };
    }
}

/// Answers an info query as a driver does.
///
/// # Safety
/// `value` is null or holds `room` bytes, and `size` is null or writable.
pub unsafe fn answer(bytes: &[u8], room: usize, value: *mut c_void, size: *mut usize) -> cl_int {
    if !value.is_null() {
        if room < bytes.len() {
            return sys::CL_INVALID_VALUE;
        }
        // SAFETY: the value has room for the bytes.
        unsafe { value.cast::<u8>().copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
    }
    // SAFETY: `size` is null or writable.
    unsafe { put(size, bytes.len()) };
    sys::CL_SUCCESS
}
