//! The pool of threads and its queue of jobs.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use clspec_api::driver::Result;

use crate::lock::lock;
use crate::machine::CORES;

/// How many threads may block before the cores are left idle.
const SPARE_THREADS: usize = 8;
/// How long exit waits for commands that have already started.
const EXIT_TIMEOUT: Duration = Duration::from_secs(2);
/// Native kernels are C functions, which expect the stack of a C thread.
const STACK_BYTES: usize = 8 << 20;

struct Job {
    /// What [`withdraw`] knows it by.
    key: Option<usize>,
    body: Box<dyn FnOnce() + Send>,
}

struct Pool {
    jobs: VecDeque<Job>,
    threads: Vec<JoinHandle<()>>,
    /// The threads that wait for a job, or are still starting.
    idle: usize,
    ended: usize,
}

static POOL: Mutex<Pool> =
    Mutex::new(Pool { jobs: VecDeque::new(), threads: Vec::new(), idle: 0, ended: 0 });
static JOB_ADDED: Condvar = Condvar::new();
static THREAD_ENDED: Condvar = Condvar::new();
static EXITING: AtomicBool = AtomicBool::new(false);
/// The process that has the threads.
static OWNER: AtomicU32 = AtomicU32::new(0);

/// Whether the process has begun to exit, after which only commands that someone waits for are run.
pub(crate) fn exiting() -> bool {
    EXITING.load(Relaxed)
}

/// Makes sure that one thread exists, so that [`spawn`] cannot fail.
pub(crate) fn start() -> Result<()> {
    let mut pool = lock(&POOL);
    if pool.threads.is_empty() && !exiting() {
        pool.grow()
            .map_err(|error| refusal!(OUT_OF_HOST_MEMORY, "cannot start a thread: {error}"))?;
    }
    Ok(())
}

/// Runs `job` in the background.
pub(crate) fn spawn(key: Option<usize>, job: impl FnOnce() + Send + 'static) {
    let job = Job { key, body: Box::new(job) };
    let mut pool = lock(&POOL);
    pool.jobs.push_back(job);
    let idle = pool.idle;
    pool.grow_if_behind();
    drop(pool);
    if idle > 0 {
        JOB_ADDED.notify_one();
    }
}

/// Tries again to add a thread that the system refused before. Whoever has waited long for a command calls this.
pub(crate) fn grow_if_behind() {
    lock(&POOL).grow_if_behind();
}

/// Drops the newest job if it has this key, so that the caller can do its work. Returns whether it did.
pub(crate) fn withdraw(key: usize) -> bool {
    let job = lock(&POOL).jobs.pop_back_if(|job| job.key == Some(key));
    job.is_some()
}

/// Runs one waiting job on this thread, if there is one. This serves exit handlers that run after [`stop`].
pub(crate) fn run_one_job() -> bool {
    let job = lock(&POOL).jobs.pop_front();
    job.map(Job::run).is_some()
}

impl Job {
    /// A panic must not end the thread, which the pool would go on counting.
    fn run(self) {
        let _ = catch_unwind(AssertUnwindSafe(self.body));
    }
}

impl Pool {
    fn grow_if_behind(&mut self) {
        if self.jobs.len() > self.idle && self.threads.len() < *CORES + SPARE_THREADS && !exiting()
        {
            // If the system refuses, the jobs wait for one of the other threads or for the next attempt.
            let _ = self.grow();
        }
    }

    fn grow(&mut self) -> std::io::Result<()> {
        self.threads.push(
            thread::Builder::new().name("clspec".into()).stack_size(STACK_BYTES).spawn(serve)?,
        );
        self.idle += 1;
        if self.threads.len() == 1 {
            OWNER.store(std::process::id(), Relaxed);
            // Windows stops the threads by itself.
            #[cfg(unix)]
            // SAFETY: `stop` takes nothing, does not unwind, and may be called at any time.
            unsafe {
                libc::atexit(stop);
            }
        }
        Ok(())
    }
}

fn serve() {
    let mut pool = lock(&POOL);
    pool.idle -= 1;
    while !exiting() {
        if let Some(job) = pool.jobs.pop_front() {
            drop(pool);
            job.run();
            pool = lock(&POOL);
        } else {
            pool.idle += 1;
            pool = JOB_ADDED.wait(pool).unwrap_or_else(PoisonError::into_inner);
            pool.idle -= 1;
        }
    }
    pool.ended += 1;
    THREAD_ENDED.notify_all();
}

/// Ends the threads, when the process exits or the library is unloaded.
#[cfg_attr(not(unix), expect(dead_code))]
extern "C" fn stop() {
    // A forked child inherits this handler, and perhaps a held lock, but no thread that would answer.
    if OWNER.load(Relaxed) != std::process::id() {
        return;
    }
    let pool = lock(&POOL);
    EXITING.store(true, Relaxed);
    JOB_ADDED.notify_all();
    let busy = |pool: &mut Pool| pool.ended < pool.threads.len();
    let (mut pool, wait) = THREAD_ENDED
        .wait_timeout_while(pool, EXIT_TIMEOUT, busy)
        .unwrap_or_else(PoisonError::into_inner);
    if !wait.timed_out() {
        let threads = std::mem::take(&mut pool.threads);
        drop(pool);
        threads.into_iter().for_each(|thread| drop(thread.join()));
    }
}

/// Turns a panic into a failure, so that whoever waits for the work still wakes.
pub(crate) fn catch_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(refusal!(OUT_OF_RESOURCES, "the driver panicked")))
}
