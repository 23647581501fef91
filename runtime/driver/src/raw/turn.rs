//! Keeps commands that nothing orders from using an allocation at once, if one of them writes it.
//!
//! OpenCL leaves the result of such a race open, but safe Rust can cause one, so it must not be a data race.

use std::sync::{Arc, PoisonError, RwLockReadGuard, RwLockWriteGuard};

use clspec_api::driver::Result;

use super::storage::Storage;
use super::window::Window;

/// A command's declaration that it reads or writes the allocation behind a window.
pub(crate) struct Use {
    /// `None` for the host's memory, which has no lock.
    storage: Option<Arc<Storage>>,
    writes: bool,
}

impl Use {
    pub fn read(window: &Window) -> Self {
        Self { storage: window.storage().cloned(), writes: false }
    }

    /// Covers reading too.
    pub fn write(window: &Window) -> Self {
        Self { storage: window.storage().cloned(), writes: true }
    }

    /// Whether a turn for this use could begin now.
    pub fn is_free(&self) -> bool {
        self.storage.as_ref().is_none_or(|storage| match self.writes {
            true => storage.turn.try_write().is_ok(),
            false => storage.turn.try_read().is_ok(),
        })
    }
}

enum Guard<'a> {
    Read { _guard: RwLockReadGuard<'a, ()> },
    Write { _guard: RwLockWriteGuard<'a, ()> },
}

/// The right to touch the allocations that a command declared. It is the only way from a [`Window`] to its bytes.
///
/// Asking it for anything that was not declared is a bug in the driver, and panics.
pub(crate) struct Turn<'a> {
    held: Vec<(&'a Arc<Storage>, Guard<'a>)>,
}

impl<'a> Turn<'a> {
    /// Blocks until no other command's turn conflicts with `uses`. The holder must not wait for another command.
    pub fn take(uses: &'a mut [Use]) -> Self {
        // Locking in the order of addresses cannot deadlock. Of two uses of one allocation, the write comes first.
        uses.sort_unstable_by_key(|it| (it.storage.as_ref().map(Arc::as_ptr), !it.writes));
        let mut held: Vec<(&Arc<Storage>, Guard<'_>)> = Vec::new();
        for Use { storage, writes } in &*uses {
            let Some(storage) = storage else { continue };
            if held.last().is_some_and(|(previous, _)| Arc::ptr_eq(previous, storage)) {
                continue;
            }
            let guard = if *writes {
                Guard::Write {
                    _guard: storage.turn.write().unwrap_or_else(PoisonError::into_inner),
                }
            } else {
                Guard::Read { _guard: storage.turn.read().unwrap_or_else(PoisonError::into_inner) }
            };
            held.push((storage, guard));
        }
        Self { held }
    }

    fn guard(&self, window: &Window) -> Option<&Guard<'a>> {
        let wanted = window.storage()?;
        self.held.iter().find(|(storage, _)| Arc::ptr_eq(storage, wanted)).map(|(_, guard)| guard)
    }

    pub(super) fn can_read(&self, window: &Window) -> bool {
        self.guard(window).is_some()
    }

    pub(super) fn can_write(&self, window: &Window) -> bool {
        matches!(self.guard(window), Some(Guard::Write { .. }))
    }

    /// Lends the bytes of a memory object's window, from its first to its last.
    pub fn read<'t>(&'t self, window: &'t Window) -> &'t [u8] {
        assert!(self.can_read(window), "the command did not declare this read");
        // SAFETY: the span lies in a storage whose lock is held, so no other command writes it. This one cannot
        // either while the slice lives, since every way of writing needs `&mut self`.
        unsafe { &*window.span() }
    }

    /// A copy of what [`Self::read`] lends.
    pub fn copy_of(&self, window: &Window) -> Result<Vec<u8>> {
        let (bytes, mut copy) = (self.read(window), Vec::new());
        copy.try_reserve_exact(bytes.len()).map_err(|error| {
            refusal!(MEM_OBJECT_ALLOCATION_FAILURE, "cannot copy an input: {error}")
        })?;
        copy.extend_from_slice(bytes);
        Ok(copy)
    }

    /// Lends the bytes of `output` for writing, with those of each input that is given. No input may meet the output.
    pub fn lend<'t, const N: usize>(
        &'t mut self,
        inputs: [Option<&'t Window>; N],
        output: &'t Window,
    ) -> ([Option<&'t [u8]>; N], &'t mut [u8]) {
        assert!(self.can_write(output), "the command did not declare this write");
        let meets_output = |input: &&Window| input.addresses().span_meets(output.addresses());
        assert!(!inputs.iter().flatten().any(meets_output), "an input meets the output");
        output.note_written();
        let inputs = inputs.map(|input| input.map(|input| self.read(input)));
        // SAFETY: the span lies in a storage whose write lock is held, and meets no input. `&mut self` keeps this
        // turn from lending anything else meanwhile.
        (inputs, unsafe { &mut *output.span() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::rect::Rect;

    /// Two windows of one allocation: its bytes 0 to 7, and 8 bytes from `second`.
    fn windows(second: usize) -> [Window; 2] {
        let storage = Arc::new(Storage::allocate(16).unwrap());
        [0, second].map(|start| {
            Window::new(storage.clone(), Rect::linear(start, 8).unwrap(), Arc::new(())).unwrap()
        })
    }

    #[test]
    fn one_allocation_can_be_both_read_and_written() {
        let [low, high] = windows(8);
        let mut uses = [Use::read(&low), Use::write(&high)];
        let mut turn = Turn::take(&mut uses);
        turn.fill(&low, &[3, 4]).unwrap();
        let ([input], output) = turn.lend([Some(&low)], &high);
        output.copy_from_slice(input.unwrap());
        assert_eq!(turn.read(&high), [3, 4, 3, 4, 3, 4, 3, 4]);
    }

    #[test]
    #[should_panic = "did not declare this write"]
    fn a_reader_cannot_write() {
        let [window, _] = windows(8);
        Turn::take(&mut [Use::read(&window)]).lend([], &window);
    }

    #[test]
    #[should_panic = "an input meets the output"]
    fn an_input_cannot_alias_the_output() {
        let [input, output] = windows(7);
        Turn::take(&mut [Use::write(&output)]).lend([Some(&input)], &output);
    }
}
