//! The driver's threads, which run commands and share out large ones.
//!
//! A general pool does not fit. A native kernel or a callback may block, so threads are added on demand; and they must
//! be gone before the process's exit handlers free the memory that commands use, or the library is unloaded.

use std::collections::VecDeque;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, PoisonError, RwLock};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use clspec_api::driver::Result;

use super::lock;
use super::machine::CORES;

/// How many threads may block before the cores are left idle.
const SPARE_THREADS: usize = 8;
/// How long exit waits for commands that have already started.
const EXIT_PATIENCE: Duration = Duration::from_secs(2);
/// Native kernels are C functions, which expect the stack of a C thread.
const STACK_BYTES: usize = 8 << 20;

struct Job {
    /// What [`withdraw`] knows it by.
    key: Option<usize>,
    run: Box<dyn FnOnce() + Send>,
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
    let job = Job { key, run: Box::new(job) };
    let mut pool = lock(&POOL);
    pool.jobs.push_back(job);
    let idle = pool.idle;
    if pool.jobs.len() > idle && pool.threads.len() < *CORES + SPARE_THREADS && !exiting() {
        // If there is no room for another thread, the job waits for one of the others.
        let _ = pool.grow();
    }
    drop(pool);
    if idle > 0 {
        JOB_ADDED.notify_one();
    }
}

/// Drops the newest job if it has this key, so that the caller can do its work. Returns whether it did.
pub(crate) fn withdraw(key: usize) -> bool {
    let job = lock(&POOL).jobs.pop_back_if(|job| job.key == Some(key));
    job.is_some()
}

/// Runs one waiting job on this thread, if there is one. This serves exit handlers that run after [`stop`].
pub(crate) fn help() -> bool {
    let job = lock(&POOL).jobs.pop_front();
    job.map(|job| (job.run)()).is_some()
}

impl Pool {
    fn grow(&mut self) -> std::io::Result<()> {
        self.threads.push(
            thread::Builder::new().name("clspec".into()).stack_size(STACK_BYTES).spawn(serve)?,
        );
        self.idle += 1;
        if self.threads.len() == 1 {
            OWNER.store(std::process::id(), Relaxed);
            crate::raw::at_exit(stop);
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
            (job.run)();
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
        .wait_timeout_while(pool, EXIT_PATIENCE, busy)
        .unwrap_or_else(PoisonError::into_inner);
    if !wait.timed_out() {
        let threads = std::mem::take(&mut pool.threads);
        drop(pool);
        threads.into_iter().for_each(|thread| drop(thread.join()));
    }
}

/// Calls `task` on pieces of `0..len`, each `step` long but for the last, on all cores. Returns when all are done.
pub(crate) fn share(
    len: usize,
    step: usize,
    task: impl Fn(Range<usize>) -> Result<()> + Send + Sync + 'static,
) -> Result<()> {
    let helpers = len.div_ceil(step).min(*CORES).saturating_sub(1);
    if helpers == 0 {
        return task(0..len);
    }
    let shared = Arc::new(Shared {
        task: RwLock::new(Some(task)),
        len,
        step,
        next: 0.into(),
        outcome: Mutex::new(Ok(())),
    });
    for _ in 0..helpers {
        let shared = shared.clone();
        spawn(None, move || shared.work());
    }
    shared.work();
    // The write lock waits for the helpers at work. Those that start later find no task, and so hold no memory.
    let task = shared.task.write().unwrap_or_else(PoisonError::into_inner).take();
    drop(task);
    std::mem::replace(&mut *lock(&shared.outcome), Ok(()))
}

struct Shared<F> {
    task: RwLock<Option<F>>,
    len: usize,
    step: usize,
    next: AtomicUsize,
    outcome: Mutex<Result<()>>,
}

impl<F: Fn(Range<usize>) -> Result<()>> Shared<F> {
    fn work(&self) {
        let Some(task) = &*self.task.read().unwrap_or_else(PoisonError::into_inner) else { return };
        let starts = std::iter::repeat_with(|| self.next.fetch_add(self.step, Relaxed));
        let mut pieces = starts
            .take_while(|&start| start < self.len)
            .map(|start| start..self.len.min(start + self.step));
        if let Err(refusal) = guarded(|| pieces.try_for_each(task)) {
            *lock(&self.outcome) = Err(refusal);
        }
    }
}

/// Turns a panic into a failure, so that whoever waits for the work still wakes.
pub(crate) fn guarded(work: impl FnOnce() -> Result<()>) -> Result<()> {
    catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(refusal!(OUT_OF_RESOURCES, "the driver panicked")))
}
