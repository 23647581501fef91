//! Knowing when commands have ended, and keeping what they use until then.

#[allow(unsafe_code)]
pub(crate) mod event;
#[allow(unsafe_code)]
pub(crate) mod lane;
#[allow(unsafe_code)]
pub(crate) mod lent;
pub(crate) mod pending;
#[allow(unsafe_code)]
pub(crate) mod user_event;
#[allow(unsafe_code)]
pub(crate) mod watcher;
