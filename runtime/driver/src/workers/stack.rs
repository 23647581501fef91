//! Runs deeply recursive work without depending on the size of the application's stack.

use clspec_api::driver::Result;

use super::float_mode::with_default_float_mode;

/// Pages of it that are never reached cost nothing.
const STACK_BYTES: usize = 64 << 20;

/// Calls `work` on a thread of its own, and waits for it.
pub(crate) fn with_large_stack<T: Send>(work: impl FnOnce() -> T + Send) -> Result<T> {
    std::thread::scope(|scope| {
        std::thread::Builder::new()
            .name("clspec-compiler".into())
            .stack_size(STACK_BYTES)
            .spawn_scoped(scope, || with_default_float_mode(work))
            .map_err(|error| refusal!(OUT_OF_HOST_MEMORY, "cannot start a thread: {error}"))?
            .join()
            .map_err(|_| refusal!(OUT_OF_RESOURCES, "the compiler panicked"))
    })
}
