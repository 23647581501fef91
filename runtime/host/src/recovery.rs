//! What happens when the driver runs out of memory.

use std::cell::Cell;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use crate::api::ErrorCode;
use crate::context::take_explanation;
use crate::handle::lock;
use crate::sync::{push_pruning, watcher};
use crate::{Context, Error, Result};

const MOST_EVICTIONS: usize = 8;
/// How long one call waits for running commands in all. There is a limit because they may wait for the caller.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

pub(crate) type Hook = dyn Fn(usize) -> bool + Send + Sync;

/// Keeps a hook of [`Context::on_out_of_memory`] installed.
#[must_use = "the hook is removed when this is dropped"]
pub struct EvictionHook {
    _hook: Arc<Hook>,
}

impl fmt::Debug for EvictionHook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("EvictionHook").finish_non_exhaustive()
    }
}

thread_local! {
    /// Set while a hook runs, so that one which allocates is not called again.
    static EVICTING: Cell<bool> = const { Cell::new(false) };
}

impl Context {
    /// Installs a hook that drops memory when a creation or an enqueue fails for lack of it.
    ///
    /// Such a call first gives running commands up to half a second to finish and let go of their memory, and tries
    /// again. Then it calls `hook` with the number of bytes that it needs, and tries again each time that `hook`
    /// returns `true`, at most eight times. Of several hooks, a later one is asked when the earlier ones say `false`.
    ///
    /// The hook runs inside the failing call, so it must not wait for a lock that the caller holds, nor launch
    /// the kernel that is being launched, nor map the memory that is being unmapped. If it panics, the call fails for
    /// lack of memory.
    pub fn on_out_of_memory(
        &self,
        hook: impl Fn(usize) -> bool + Send + Sync + 'static,
    ) -> EvictionHook {
        let hook: Arc<Hook> = Arc::new(hook);
        push_pruning(&mut lock(&self.0.hooks), Arc::downgrade(&hook), |hook| {
            hook.strong_count() > 0
        });
        EvictionHook { _hook: hook }
    }

    /// Makes a call that needs `bytes` of memory, and again after recovering some if it lacks them.
    #[inline]
    pub(crate) fn attempt<T>(
        &self,
        call: &'static str,
        bytes: usize,
        mut action: impl FnMut() -> Result<T, ErrorCode>,
    ) -> Result<T> {
        take_explanation();
        action().or_else(|code| self.recover(call, bytes, code, &mut action))
    }

    #[cold]
    fn recover<T>(
        &self,
        call: &'static str,
        bytes: usize,
        mut code: ErrorCode,
        action: &mut dyn FnMut() -> Result<T, ErrorCode>,
    ) -> Result<T> {
        let mut explanation = take_explanation();
        let deadline = Instant::now() + LONGEST_WAIT;
        for round in 0..=MOST_EVICTIONS {
            if !is_lack_of_memory(code) || (round > 0 && !self.evict(bytes)) {
                break;
            }
            self.let_commands_finish(deadline);
            match action() {
                Ok(value) => return Ok(value),
                Err(again) => (code, explanation) = (again, take_explanation()),
            }
        }
        let error = explanation.into_iter().fold(Error::driver(call, code), Error::explained);
        Err(if is_lack_of_memory(code) { error.lacking(bytes) } else { error })
    }

    fn evict(&self, bytes: usize) -> bool {
        if EVICTING.replace(true) {
            return false;
        }
        let hooks: Vec<_> = lock(&self.0.hooks).iter().filter_map(Weak::upgrade).collect();
        // The failing call may be an unmap in a `Drop`, or have lent memory to the driver, so no panic can leave.
        let ask = AssertUnwindSafe(|| hooks.into_iter().any(|hook| hook(bytes)));
        let evicted = catch_unwind(ask).unwrap_or(false);
        EVICTING.set(false);
        evicted
    }

    /// Lets the commands on every queue finish, and frees what was kept for them.
    fn let_commands_finish(&self, deadline: Instant) {
        let lanes: Vec<_> = lock(&self.0.lanes).iter().filter_map(Weak::upgrade).collect();
        // Asking for every marker first flushes all the queues, so that they work at the same time.
        let markers: Vec<_> = lanes
            .iter()
            .filter_map(|lane| lane.marker_after(lane.newest()).ok().flatten())
            .collect();
        for marker in markers {
            while marker.outcome().is_none() && Instant::now() < deadline {
                std::thread::sleep(Duration::from_micros(200));
            }
        }
        for lane in lanes {
            lane.remove_ended_checkpoints();
            lane.release_parked();
        }
        watcher::catch_up(deadline);
    }
}

fn is_lack_of_memory(code: ErrorCode) -> bool {
    matches!(
        code,
        ErrorCode::MEM_OBJECT_ALLOCATION_FAILURE
            | ErrorCode::OUT_OF_RESOURCES
            | ErrorCode::OUT_OF_HOST_MEMORY
    )
}
