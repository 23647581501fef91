//! Knowing when commands have ended, and keeping what they use until then.
//!
//! `docs/hazards.md` has the rules that this module keeps. Comments name them by number.

pub(crate) mod callbacks;
pub(crate) mod completion;
#[allow(unsafe_code)]
pub(crate) mod event;
#[allow(unsafe_code)]
pub(crate) mod lane;
#[allow(unsafe_code)]
pub(crate) mod lent;
pub(crate) mod parking;
pub(crate) mod pending;
#[allow(unsafe_code)]
pub(crate) mod user_event;
#[allow(unsafe_code)]
pub(crate) mod watcher;

/// Adds `item` to a list whose items go stale. Those that fail `keep` are removed whenever the list
/// is full, which costs constant time for each item on average.
pub(crate) fn push_pruning<T>(list: &mut Vec<T>, item: T, keep: impl FnMut(&T) -> bool) {
    if list.len() == list.capacity() {
        list.retain(keep);
        list.reserve(list.len());
    }
    list.push(item);
}
