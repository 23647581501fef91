//! Keeps commands that nothing orders from using an allocation at once, if one of them writes it.
//!
//! OpenCL leaves the result of such a race open, but safe Rust can cause one, so it must not be a data race.

use std::sync::{PoisonError, RwLock};

use crate::engine::memory::Memory;
use crate::object::Ref;

/// What a command does to the memory of a [`Window`](super::Window). The host's memory has no owner.
pub(crate) struct Use {
    pub(super) owner: Option<Ref<Memory>>,
    pub(super) writes: bool,
}

impl Use {
    fn lock(&self) -> Option<&RwLock<()>> {
        self.owner.as_ref().map(|owner| &owner.storage().0.turn)
    }

    fn place(&self) -> Option<*const RwLock<()>> {
        self.lock().map(std::ptr::from_ref)
    }
}

/// Runs `task` once no other conflicts with `uses`. It must not wait for another command.
pub(crate) fn in_turn<const N: usize, T>(mut uses: [Use; N], task: impl FnOnce() -> T) -> T {
    // Every command locks in the order of addresses, and each allocation once.
    uses.sort_unstable_by_key(|it| (it.place(), !it.writes));
    let _held: [_; N] = std::array::from_fn(|index| {
        let it = &uses[index];
        let lock = it.lock().filter(|_| index == 0 || uses[index - 1].place() != it.place())?;
        Some((
            it.writes.then(|| lock.write().unwrap_or_else(PoisonError::into_inner)),
            (!it.writes).then(|| lock.read().unwrap_or_else(PoisonError::into_inner)),
        ))
    });
    task()
}
