//! Raw memory behind safe functions.
//!
//! The functions here keep every access within memory that is alive. Commands take turns with it through
//! [`in_turn`]. Mappings, native kernels and the host's memory are the application's to order, and every entry point is
//! `unsafe` for that reason.

mod storage;
mod turn;
mod window;

pub(crate) use storage::Storage;
pub(crate) use turn::in_turn;
pub(crate) use window::Window;

/// Has `handler` called when the process exits or the library is unloaded. Windows stops the threads by itself.
pub(crate) fn at_exit(#[cfg_attr(not(unix), expect(unused))] handler: extern "C" fn()) {
    #[cfg(unix)]
    // SAFETY: `handler` is safe to call at any time.
    unsafe {
        libc::atexit(handler);
    }
}
