//! What the host knows of a buffer that the checks need: which bytes have no value yet, and which are mapped.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use crate::memory::Region;
use crate::module::lock;
use crate::registers::zeroed_lines;

/// What to watch in a buffer or an image. See [`Argument::Watched`](crate::Argument::Watched).
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Watch {
    /// The record of the allocation that a buffer is a part of. Without one, all its bytes count as set.
    pub unset: Option<Unset>,
    /// Where the buffer starts in that record.
    pub start: usize,
    /// The bytes of the argument that a kernel must not write, since the host may be reading them.
    pub mapped_for_reading: Vec<Range<usize>>,
    /// Those that it must not read either.
    pub mapped_for_writing: Vec<Range<usize>>,
}

/// Which bytes of an allocation have not been given a value. Kernels update it as they run. Clones share it.
///
/// Ranges are cut to its length. It takes a byte for each byte while only some are set, and otherwise nothing.
#[derive(Clone)]
pub struct Unset {
    len: usize,
    state: Arc<Mutex<State>>,
}

enum State {
    All,
    None,
    /// A byte that is not zero for each that is unset.
    Some(Region),
}

impl Unset {
    /// For `len` bytes that have no value.
    pub fn all(len: usize) -> Self {
        Self { len, state: Arc::new(Mutex::new(State::All)) }
    }

    /// For `len` bytes that have one.
    pub fn none(len: usize) -> Self {
        Self { len, state: Arc::new(Mutex::new(State::None)) }
    }

    /// Notes that `bytes` have been written.
    pub fn set(&self, bytes: Range<usize>) {
        let bytes = self.cut(bytes);
        if bytes.len() == self.len {
            *lock(&self.state) = State::None;
        } else if !matches!(*lock(&self.state), State::None)
            && let Some(flags) = self.flags(&bytes)
        {
            flags.view().fill(0);
        }
    }

    /// Notes that the bytes `to` are now a copy of those of `source` from `from` on.
    pub fn copy_from(&self, source: &Self, from: usize, to: Range<usize>) {
        let to = self.cut(to);
        let Some(source) = source.flags_if_any(from..from.saturating_add(to.len())) else {
            return self.set(to);
        };
        if let Some(target) = self.flags(&to) {
            target.view().copy_from(source.view());
        }
    }

    fn cut(&self, bytes: Range<usize>) -> Range<usize> {
        let end = bytes.end.min(self.len);
        bytes.start.min(end)..end
    }

    /// The flags of `bytes`, unless all those are set.
    pub(crate) fn flags_if_any(&self, bytes: Range<usize>) -> Option<Region> {
        if matches!(*lock(&self.state), State::None) {
            return None;
        }
        let bytes = self.cut(bytes);
        let flags = self.flags(&bytes)?;
        if flags.view().is_zero() {
            self.set(bytes);
            return None;
        }
        Some(flags)
    }

    /// If there is no room for the flags, all bytes count as set from then on.
    fn flags(&self, bytes: &Range<usize>) -> Option<Region> {
        let mut state = lock(&self.state);
        if !matches!(*state, State::Some(_)) {
            let are_unset = matches!(*state, State::All);
            *state = State::None;
            let flags = Region::owning(zeroed_lines(self.len).ok()?, self.len, true);
            if are_unset {
                flags.view().fill(u8::MAX);
            }
            *state = State::Some(flags);
        }
        let State::Some(flags) = &*state else { return None };
        Some(flags.part(bytes.start, bytes.len()))
    }
}

impl fmt::Debug for Unset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Unset").field("len", &self.len).finish_non_exhaustive()
    }
}
