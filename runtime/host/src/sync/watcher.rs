//! The thread that acts when events end, or when a delay is over.
//!
//! A driver's callback only names a watch by its number, so a late, doubled or missing one does no
//! harm: every watch is also polled. Actions here must not block. The program's own callbacks are
//! passed on to [`callbacks`](super::callbacks) for that reason.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::api::ErrorCode;
use crate::handle::lock;
use crate::sys::{CL_COMPLETE, cl_event};
use crate::{Error, Event, Result};

const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// Each watch lengthens the interval by this, which bounds the share of a core that polling takes.
const POLL_INTERVAL_PER_WATCH: Duration = Duration::from_micros(10);

/// What to do when an event has ended, given how it ended.
pub(crate) type Action = Box<dyn FnOnce(Result<()>) + Send>;
pub(crate) type Job = Box<dyn FnOnce() + Send>;

/// Never held while the driver is called, since the driver's callbacks take it.
static STATE: Mutex<State> = Mutex::new(State {
    watches: BTreeMap::new(),
    signalled: Vec::new(),
    timers: BTreeMap::new(),
    last_number: 0,
    has_thread: false,
});
static CHANGED: Condvar = Condvar::new();
/// How many threads have taken actions out of the state, and may not have finished them.
static ACTING: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static IN_ACTION: Cell<bool> = const { Cell::new(false) };
}

struct State {
    watches: BTreeMap<usize, (Event, Action)>,
    /// The numbers of the watches that the driver has called back for.
    signalled: Vec<usize>,
    /// By the time when they are due, and then by a number that tells them apart.
    timers: BTreeMap<(Instant, usize), Job>,
    last_number: usize,
    has_thread: bool,
}

impl State {
    fn new_number(&mut self) -> usize {
        loop {
            self.last_number = self.last_number.wrapping_add(1);
            if !self.watches.contains_key(&self.last_number) {
                return self.last_number;
            }
        }
    }

    fn start_thread(&mut self) -> Result<()> {
        if !self.has_thread {
            spawn("clspec-events", run)?;
            self.has_thread = true;
        }
        Ok(())
    }
}

/// Starts the thread unless it runs. After a failure, the next call tries again.
pub(crate) fn start() -> Result<()> {
    lock(&STATE).start_thread()
}

pub(super) fn spawn(name: &str, body: fn()) -> Result<()> {
    let spawned = std::thread::Builder::new().name(name.into()).spawn(body);
    spawned.map(drop).map_err(|error| {
        Error::driver("clSetEventCallback", ErrorCode::OUT_OF_HOST_MEMORY)
            .because(format_args!("no thread could be started: {error}"))
    })
}

/// Runs `action` after `event`. If no thread can start, it is kept until one does.
pub(crate) fn when_ended(event: &Event, action: Action) {
    let mut state = lock(&STATE);
    let number = state.new_number();
    state.watches.insert(number, (event.clone(), action));
    let _ = state.start_thread();
    if state.watches.len() == 1 {
        CHANGED.notify_one();
    }
    drop(state);

    let (cl, data) = (event.context().cl(), std::ptr::without_provenance_mut(number));
    // SAFETY: `event` keeps its handle alive, and `signal` never reads through its data. If this
    // call fails, polling takes over.
    unsafe { cl.clSetEventCallback(event.as_raw(), CL_COMPLETE, Some(signal), data) };
    event.flush();
}

extern "system" fn signal(_: cl_event, _: i32, number: *mut c_void) {
    let mut state = lock(&STATE);
    if state.watches.contains_key(&number.addr()) {
        state.signalled.push(number.addr());
        CHANGED.notify_one();
    }
}

/// Runs `job` after `delay`. If no thread can start, it is kept until one does.
pub(crate) fn after_delay(delay: Duration, job: Job) {
    let mut state = lock(&STATE);
    let key = (Instant::now() + delay, state.new_number());
    state.timers.insert(key, job);
    let _ = state.start_thread();
    if state.timers.first_key_value().is_some_and(|(first, _)| *first == key) {
        CHANGED.notify_one();
    }
}

/// Whether this thread is inside an action or a job, and so must not wait for one.
pub(crate) fn is_running_an_action() -> bool {
    IN_ACTION.get()
}

/// Runs what is due on this thread, and gives other threads until `deadline` to finish their share.
pub(crate) fn catch_up(deadline: Instant) {
    if is_running_an_action() {
        return;
    }
    act_on(&all_watches());
    while ACTING.load(SeqCst) > 0 && Instant::now() < deadline {
        std::thread::sleep(Duration::from_micros(200));
    }
}

fn all_watches() -> Vec<usize> {
    lock(&STATE).watches.keys().copied().collect()
}

fn run() {
    let mut next_poll = Instant::now() + POLL_INTERVAL;
    loop {
        let signalled = std::mem::take(&mut wait_for_work(next_poll).signalled);
        act_on(&signalled);
        if Instant::now() >= next_poll {
            let watches = all_watches();
            act_on(&watches);
            let count = u32::try_from(watches.len()).unwrap_or(u32::MAX);
            next_poll = Instant::now() + POLL_INTERVAL + POLL_INTERVAL_PER_WATCH * count;
        }
    }
}

/// Sleeps until a watch is signalled, a timer is due, or it is time to poll.
fn wait_for_work(next_poll: Instant) -> MutexGuard<'static, State> {
    let mut state = lock(&STATE);
    while state.signalled.is_empty() {
        let poll = (!state.watches.is_empty()).then_some(next_poll);
        let timer = state.timers.first_key_value().map(|((due, _), _)| *due);
        let Some(wake_at) = poll.into_iter().chain(timer).min() else {
            state = CHANGED.wait(state).unwrap_or_else(PoisonError::into_inner);
            continue;
        };
        let Some(rest) = wake_at.checked_duration_since(Instant::now()) else { break };
        state = CHANGED.wait_timeout(state, rest).unwrap_or_else(PoisonError::into_inner).0;
    }
    state
}

/// Runs the actions of those watches among `numbers` that have ended, and then the due timers.
fn act_on(numbers: &[usize]) {
    ACTING.fetch_add(1, SeqCst);
    IN_ACTION.set(true);
    for number in numbers {
        let event = lock(&STATE).watches.get(number).map(|(event, _)| event.clone());
        let Some(outcome) = event.and_then(|event| event.outcome()) else { continue };
        let watch = lock(&STATE).watches.remove(number);
        if let Some((_, action)) = watch {
            run_guarded(|| action(outcome));
        }
    }
    let now = Instant::now();
    while let Some(job) = take_timer_due_at(now) {
        run_guarded(job);
    }
    IN_ACTION.set(false);
    ACTING.fetch_sub(1, SeqCst);
}

fn take_timer_due_at(now: Instant) -> Option<Job> {
    let mut state = lock(&STATE);
    state.timers.first_entry().filter(|first| first.key().0 <= now).map(|first| first.remove())
}

/// A panic has been printed by the time it arrives here, and must not stop the other jobs.
pub(super) fn run_guarded(job: impl FnOnce()) {
    let _ = catch_unwind(AssertUnwindSafe(job));
}
