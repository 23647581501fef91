//! Sharing work between cores, and carrying on alone while no thread can start.

use std::cell::Cell;

thread_local! {
    /// The output size of the job that this thread is doing a part of, inside [`as_part_of`].
    static WHOLE_JOB: Cell<Option<usize>> = const { Cell::new(None) };
}

/// Runs `part` of a job that you spread over threads yourself, and that writes `output_bytes` in
/// all.
///
/// Inside it this crate's work stays on the calling thread, and bypasses the cache if the whole job
/// would.
pub fn as_part_of<R>(output_bytes: usize, part: impl FnOnce() -> R) -> R {
    struct Restore(Option<usize>);
    impl Drop for Restore {
        fn drop(&mut self) {
            WHOLE_JOB.set(self.0);
        }
    }
    let _restore = Restore(WHOLE_JOB.replace(Some(output_bytes)));
    part()
}

/// The size that the enclosing [`as_part_of`] was given, if there is one.
pub(crate) fn whole_job_bytes() -> Option<usize> {
    WHOLE_JOB.get()
}

/// Proof that a pool of several threads is running, and is the one that `rayon::join` would use.
#[derive(Clone, Copy)]
pub(crate) struct Threads(());

impl Threads {
    /// Runs both, perhaps at once.
    pub fn join(self, first: impl FnOnce() + Send, second: impl FnOnce() + Send) {
        #[cfg(feature = "rayon")]
        rayon::join(first, second);
        #[cfg(not(feature = "rayon"))]
        {
            first();
            second();
        }
    }
}

/// Runs `job` with the threads that it may use. This starts a pool, so call it only for large jobs.
pub(crate) fn with_threads(job: impl FnOnce(Option<Threads>) + Send) {
    #[cfg(feature = "rayon")]
    if whole_job_bytes().is_none() {
        let several = || (rayon::current_num_threads() > 1).then_some(Threads(()));
        if rayon::current_thread_index().is_some() || pools::global_works() {
            return job(several());
        }
        if let Some(pool) = pools::spare() {
            return pool.install(|| job(several()));
        }
    }
    job(None);
}

#[cfg(feature = "rayon")]
mod pools {
    //! Rayon tries to start its global pool only once, and panics ever after if that failed.

    use std::error::Error;
    use std::sync::{LazyLock, OnceLock};

    use rayon::{ThreadPool, ThreadPoolBuilder};

    /// Starts the global pool, unless the program has done so.
    pub fn global_works() -> bool {
        static WORKS: LazyLock<bool> =
            LazyLock::new(|| match ThreadPoolBuilder::new().build_global() {
                Ok(()) => true,
                // The system refused a thread.
                Err(error) if error.source().is_some() => false,
                // Other code has tried before, and only a panic shows that it failed.
                Err(_) => std::panic::catch_unwind(rayon::current_num_threads).is_ok(),
            });
        *WORKS
    }

    /// The pool that replaces a global one that failed. Each call tries to start it, until one can.
    pub fn spare() -> Option<&'static ThreadPool> {
        static SPARE: OnceLock<ThreadPool> = OnceLock::new();
        SPARE.get().or_else(|| {
            let pool = ThreadPoolBuilder::new().build().ok()?;
            Some(SPARE.get_or_init(|| pool))
        })
    }
}
