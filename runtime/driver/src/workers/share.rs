//! Shares one command's work among several threads, which may borrow from the thread that runs the command.

use std::sync::{Arc, Mutex, PoisonError, RwLock};

use clspec_api::driver::Result;

use super::float_mode::with_default_float_mode;
use super::pool::{catch_panic, spawn};
use crate::lock::lock;

type Work<'a> = dyn Fn() -> Result<()> + Sync + 'a;

/// Work that helpers may join, until its owner takes it away.
struct Invitation {
    /// A helper holds the read lock for as long as it uses the work.
    work: RwLock<Option<&'static Work<'static>>>,
    outcome: Mutex<Result<()>>,
}

impl Invitation {
    fn accept(&self) {
        if let Some(work) = &*self.work.read().unwrap_or_else(PoisonError::into_inner)
            && let Err(refusal) = with_default_float_mode(|| catch_panic(work))
        {
            *lock(&self.outcome) = Err(refusal);
        }
    }
}

/// Takes the work away when dropped, which waits for the helpers that have begun.
struct CloseOnDrop<'a>(&'a Invitation);

impl Drop for CloseOnDrop<'_> {
    fn drop(&mut self) {
        *self.0.work.write().unwrap_or_else(PoisonError::into_inner) = None;
    }
}

/// Calls `work` on this thread, and on up to `threads - 1` others at the same time. Returns when all calls have.
///
/// Other threads may be busy and never join, so one call must be able to do everything.
pub(crate) fn on_threads(threads: usize, work: impl Fn() -> Result<()> + Sync) -> Result<()> {
    if threads <= 1 {
        return work();
    }
    // SAFETY: the reference is used only under the read lock. `CloseOnDrop` removes it under the write lock before
    // this function returns or unwinds, so no use outlives `work`.
    let work = unsafe { std::mem::transmute::<&Work<'_>, &'static Work<'static>>(&work) };
    let invitation =
        Arc::new(Invitation { work: RwLock::new(Some(work)), outcome: Mutex::new(Ok(())) });
    let close = CloseOnDrop(&invitation);
    for _ in 1..threads {
        let invitation = invitation.clone();
        spawn(None, move || invitation.accept());
    }
    invitation.accept();
    drop(close);
    lock(&invitation.outcome).clone()
}

/// Calls `task` on each of `pieces`, on up to `threads` threads.
pub(crate) fn for_each<T>(
    threads: usize,
    mut pieces: impl ExactSizeIterator<Item = T> + Send,
    task: impl Fn(T) -> Result<()> + Sync,
) -> Result<()> {
    let threads = threads.min(pieces.len());
    if threads <= 1 {
        return pieces.try_for_each(task);
    }
    let pieces = Mutex::new(pieces);
    on_threads(threads, || std::iter::from_fn(|| lock(&pieces).next()).try_for_each(&task))
}

#[cfg(test)]
mod tests {
    use clspec_api::ErrorCode;

    use super::*;

    #[test]
    fn each_borrowed_piece_is_visited_once() {
        let mut counts = [0; 500];
        let count = |count: &mut i32| {
            *count += 1;
            Ok(())
        };
        assert_eq!(for_each(4, counts.iter_mut(), count), Ok(()));
        assert_eq!(counts, [1; 500]);
    }

    #[test]
    fn a_panic_is_an_error_and_the_threads_live_on() {
        for _ in 0..20 {
            let outcome = on_threads(3, || std::panic::resume_unwind(Box::new(())));
            assert_eq!(outcome.unwrap_err().code(), ErrorCode::OUT_OF_RESOURCES);
            spawn(None, || std::panic::resume_unwind(Box::new(())));
        }
        let (done, finished) = std::sync::mpsc::channel();
        spawn(None, move || done.send(()).unwrap());
        assert_eq!(finished.recv_timeout(std::time::Duration::from_secs(60)), Ok(()));
    }
}
