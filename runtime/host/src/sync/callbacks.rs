//! The threads that run the program's callbacks (rule 10).
//!
//! One thread is enough while callbacks keep returning. When one holds the others up, another thread
//! is started, and it ends when there is nothing left to do.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::Duration;

use super::watcher::{self, Action, Job};
use crate::handle::lock;
use crate::{Event, Result};

/// How long callbacks wait behind one that has not returned, before they get another thread.
const LONGEST_STALL: Duration = Duration::from_millis(5);

static POOL: Mutex<Pool> = Mutex::new(Pool {
    due: VecDeque::new(),
    threads: 0,
    idle_threads: 0,
    started: 0,
    is_supervised: false,
});
static BECAME_DUE: Condvar = Condvar::new();

struct Pool {
    due: VecDeque<Job>,
    threads: usize,
    idle_threads: usize,
    /// How many callbacks have been started in all, which shows progress.
    started: u64,
    is_supervised: bool,
}

impl Pool {
    fn add_thread(&mut self) -> Result<()> {
        watcher::spawn("clspec-callback", work)?;
        self.threads += 1;
        Ok(())
    }
}

/// Runs `callback` after `event`. On an error it never runs.
pub(super) fn register(event: &Event, callback: Action) -> Result<()> {
    watcher::start()?;
    let mut pool = lock(&POOL);
    if pool.threads == 0 {
        pool.add_thread()?;
    }
    drop(pool);
    watcher::when_ended(event, Box::new(|outcome| make_due(Box::new(|| callback(outcome)))));
    Ok(())
}

fn make_due(callback: Job) {
    let mut pool = lock(&POOL);
    pool.due.push_back(callback);
    BECAME_DUE.notify_one();
    if !std::mem::replace(&mut pool.is_supervised, true) {
        supervise_later(pool.started);
    }
}

fn supervise_later(started: u64) {
    watcher::after_delay(LONGEST_STALL, Box::new(move || supervise(started)));
}

/// Adds a thread if callbacks are due, and none has started since the count was `started_before`.
fn supervise(started_before: u64) {
    let mut pool = lock(&POOL);
    if pool.due.is_empty() {
        pool.is_supervised = false;
        return;
    }
    if pool.started == started_before && pool.idle_threads == 0 {
        // If this fails, the next round tries again.
        let _ = pool.add_thread();
    }
    supervise_later(pool.started);
}

fn work() {
    let mut pool = lock(&POOL);
    loop {
        if let Some(callback) = pool.due.pop_front() {
            pool.started += 1;
            drop(pool);
            watcher::run_guarded(callback);
            pool = lock(&POOL);
        } else if pool.idle_threads > 0 {
            pool.threads -= 1;
            return;
        } else {
            pool.idle_threads += 1;
            pool = BECAME_DUE.wait(pool).unwrap_or_else(PoisonError::into_inner);
            pool.idle_threads -= 1;
        }
    }
}
