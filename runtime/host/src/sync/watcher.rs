//! The threads that act when events end.
//!
//! A driver's callback only names a watch by its number, so a late, doubled or missing one does no harm: every watch is
//! also polled. Users' callbacks have a thread of their own, so that a slow one holds up no future.

use std::collections::BTreeMap;
use std::ffi::c_void;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::api::ErrorCode;
use crate::handle::lock;
use crate::sys::{CL_COMPLETE, cl_event};
use crate::{Error, Event, Result};

const POLL: Duration = Duration::from_millis(10);

pub(crate) type Action = Box<dyn FnOnce(Result<()>) + Send>;

static WATCHERS: [Watcher; 2] = [Watcher::new("clspec-events"), Watcher::new("clspec-callback")];

/// Runs one of the crate's own actions after `event`. On an error the action is kept, and runs if a later call succeeds.
pub(crate) fn internal(event: &Event, action: Action) -> Result<()> {
    watch::<0>(event, action)
}

/// Runs a user's callback after `event`.
pub(crate) fn callback(event: &Event, action: Action) -> Result<()> {
    watch::<1>(event, action)
}

/// Runs the crate's own actions that are due, on this thread.
pub(crate) fn collect() {
    WATCHERS[0].check(None);
}

fn watch<const WHICH: usize>(event: &Event, action: Action) -> Result<()> {
    unsafe extern "system" fn signal<const WHICH: usize>(_: cl_event, _: i32, number: *mut c_void) {
        WATCHERS[WHICH].signal(number.addr());
    }

    let watcher = &WATCHERS[WHICH];
    let number = watcher.add(event.clone(), action)?;
    let data = std::ptr::without_provenance_mut(number);
    // SAFETY: the event is alive, and the callback takes its data as a number. If this fails, polling takes over.
    unsafe {
        event.context().cl().clSetEventCallback(
            event.as_raw(),
            CL_COMPLETE,
            Some(signal::<WHICH>),
            data,
        )
    };
    event.flush();
    Ok(())
}

struct Watcher {
    name: &'static str,
    /// Never held while the driver is called, since its callbacks take it.
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    watches: BTreeMap<usize, (Event, Action)>,
    signalled: Vec<usize>,
    last_number: usize,
    running: bool,
}

impl Watcher {
    const fn new(name: &'static str) -> Self {
        let state = State {
            watches: BTreeMap::new(),
            signalled: Vec::new(),
            last_number: 0,
            running: false,
        };
        Self { name, state: Mutex::new(state), changed: Condvar::new() }
    }

    fn add(&'static self, event: Event, action: Action) -> Result<usize> {
        let mut state = lock(&self.state);
        let mut number = state.last_number.wrapping_add(1);
        while state.watches.contains_key(&number) {
            number = number.wrapping_add(1);
        }
        state.last_number = number;
        state.watches.insert(number, (event, action));
        if !state.running {
            let thread = std::thread::Builder::new().name(self.name.into()).spawn(|| self.run());
            thread.map_err(|error| {
                Error::driver("clSetEventCallback", ErrorCode::OUT_OF_HOST_MEMORY).because(error)
            })?;
            state.running = true;
        }
        if state.watches.len() == 1 {
            self.changed.notify_one();
        }
        Ok(number)
    }

    fn signal(&self, number: usize) {
        let mut state = lock(&self.state);
        if state.watches.contains_key(&number) {
            state.signalled.push(number);
            self.changed.notify_one();
        }
    }

    fn run(&self) {
        let mut next_poll = Instant::now() + POLL;
        loop {
            let state =
                self.changed.wait_while(lock(&self.state), |state| state.watches.is_empty());
            let state = state.unwrap_or_else(PoisonError::into_inner);
            let rest = next_poll.saturating_duration_since(Instant::now());
            let waited =
                self.changed.wait_timeout_while(state, rest, |state| state.signalled.is_empty());
            let signalled =
                std::mem::take(&mut waited.unwrap_or_else(PoisonError::into_inner).0.signalled);
            self.check(Some(&signalled));
            if Instant::now() >= next_poll {
                // The more there are to poll, the less often, which bounds the share of a core.
                let polled = u32::try_from(self.check(None)).unwrap_or(u32::MAX);
                next_poll = Instant::now() + POLL + Duration::from_micros(10) * polled;
            }
        }
    }

    /// Acts on those of the watches `numbers`, or of all, that have ended. Returns how many it looked at.
    fn check(&self, numbers: Option<&[usize]>) -> usize {
        let state = lock(&self.state);
        let candidate = |(&number, (event, _)): (&usize, &(Event, Action))| (number, event.clone());
        let candidates: Vec<_> = match numbers {
            Some(numbers) => numbers
                .iter()
                .filter_map(|number| state.watches.get_key_value(number))
                .map(candidate)
                .collect(),
            None => state.watches.iter().map(candidate).collect(),
        };
        drop(state);
        let count = candidates.len();
        for (number, event) in candidates {
            let Some(outcome) = event.outcome() else { continue };
            let watch = lock(&self.state).watches.remove(&number);
            if let Some((_, action)) = watch {
                // The panic has been printed, and must not stop the other watches.
                let _ = catch_unwind(AssertUnwindSafe(|| action(outcome)));
            }
        }
        count
    }
}
