//! Events and the graph that they form: a command starts when the last thing that holds it back has ended.
//!
//! Two event locks are held at once only in [`Object::follow`], earlier before later. No lock is held while work runs
//! or is dropped, or while a callback runs, because all three can enter the application's code.

use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;

use clspec_api::driver::Result;
use clspec_api::sys::{cl_command_queue, cl_event};
use clspec_api::{CommandType, ErrorCode};

use super::context::Context;
use super::memory::Memory;
use super::task::{Task, run_in_turn};
use crate::lock::lock;
use crate::object::{Kind, Object, Ref};
use crate::raw::Use;
use crate::{machine, workers};

/// What a command does. It keeps the memory objects that it uses alive.
pub(crate) enum Work {
    /// The command only keeps its place in the order, which needs no thread.
    Hold(#[expect(dead_code, reason = "only dropped")] Vec<Ref<Memory>>),
    Run(Box<dyn Task>),
}

pub(crate) type Callback = Box<dyn FnOnce(&Ref<Event>, Status) + Send>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
    Queued,
    Submitted,
    Running,
    Complete,
    Failed(ErrorCode),
}

const WAIT_LIST_FAILED: Status =
    Status::Failed(ErrorCode::EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST);

impl Status {
    fn stage(self) -> usize {
        match self {
            Self::Queued => 0,
            Self::Submitted => 1,
            Self::Running => 2,
            Self::Complete | Self::Failed(_) => 3,
        }
    }

    fn has_ended(self) -> bool {
        self.stage() == Self::Complete.stage()
    }

    /// What to tell a callback that asked for `wanted`, if its time has come.
    fn answer(self, wanted: Self) -> Option<Self> {
        match self {
            Self::Failed(_) => Some(self),
            _ => (self.stage() >= wanted.stage()).then_some(wanted),
        }
    }
}

/// Why one command comes after another.
#[derive(Clone, Copy)]
pub(super) enum Link {
    /// It is in the wait list, so its failure is passed on.
    Awaits,
    /// The queue orders them. Failure is not passed on, which keeps the queue usable.
    Follows,
}

/// What a command's event needs of its queue.
pub(crate) trait Issuer: Send + Sync {
    fn queue_handle(self: Arc<Self>) -> cl_command_queue;

    /// Forgets a command that has ended.
    fn retire(&self, number: u64);
}

/// A command's queue, and its number there.
pub(crate) struct Place {
    pub queue: Arc<dyn Issuer>,
    pub number: u64,
}

pub(crate) struct Event {
    pub context: Ref<Context>,
    /// A user event has none.
    pub place: Option<Place>,
    pub command: CommandType,
    state: Mutex<State>,
    ended: Condvar,
}

impl Kind for Event {
    type Handle = cl_event;
    const INVALID: ErrorCode = ErrorCode::INVALID_EVENT;
    const NOUN: &str = "event";
}

struct State {
    status: Status,
    /// When each stage was reached, if the queue profiles.
    times: Option<[u64; 4]>,
    work: Option<Work>,
    /// How many events have yet to end, by [`Link`].
    blockers: [usize; 2],
    /// Whether something in the wait list has failed, so that the command must fail without running.
    must_fail: bool,
    /// Whether some thread has taken on bringing this event to its end.
    claimed: bool,
    has_waiters: bool,
    dependants: Vec<(Ref<Event>, Link)>,
    callbacks: Vec<(Status, Callback)>,
}

/// Callbacks whose time has come, kept until no lock is held and no other command waits on this thread.
#[derive(Default)]
struct DueCallbacks(Vec<(Ref<Event>, Status, Callback)>);

impl DueCallbacks {
    fn fire(&mut self) {
        self.0.drain(..).for_each(|(event, status, callback)| callback(&event, status));
    }
}

impl Event {
    pub fn user(context: Ref<Context>) -> Ref<Self> {
        let state = Mutex::new(State::new(Status::Submitted, None, false));
        context.clone().create(Self {
            context,
            place: None,
            command: CommandType::USER,
            state,
            ended: Condvar::new(),
        })
    }

    /// A command that is held back until [`Object::launch`].
    pub(super) fn command(
        context: &Ref<Context>,
        place: Place,
        command: CommandType,
        work: Work,
        profiled: bool,
    ) -> Ref<Self> {
        context.create(Self {
            context: context.clone(),
            place: Some(place),
            command,
            state: Mutex::new(State::new(Status::Queued, Some(work), profiled)),
            ended: Condvar::new(),
        })
    }

    pub fn status(&self) -> Status {
        lock(&self.state).status
    }

    /// When the command was queued, submitted, started and ended.
    pub fn times(&self) -> Result<[u64; 4]> {
        let state = lock(&self.state);
        let Some(times) = state.times else {
            refuse!(
                PROFILING_INFO_NOT_AVAILABLE,
                "the event is not from a queue with CL_QUEUE_PROFILING_ENABLE"
            );
        };
        ensure!(
            state.status == Status::Complete,
            PROFILING_INFO_NOT_AVAILABLE,
            "the command is not complete"
        );
        Ok(times)
    }

    /// Removes one blocker. Returns whether the caller must now submit the command.
    fn unblock(&self, link: Link, failed: bool) -> bool {
        let mut state = lock(&self.state);
        state.blockers[link as usize] -= 1;
        state.must_fail |= failed && matches!(link, Link::Awaits);
        let [awaited, ahead] = state.blockers;
        // A command that must fail still keeps its place, since those behind it follow only it.
        ahead == 0
            && (awaited == 0 || state.must_fail)
            && !std::mem::replace(&mut state.claimed, true)
    }
}

impl State {
    fn new(status: Status, work: Option<Work>, profiled: bool) -> Self {
        Self {
            status,
            times: profiled.then(|| [machine::now(); 4]),
            work,
            blockers: [0, 1],
            must_fail: false,
            claimed: false,
            has_waiters: false,
            dependants: Vec::new(),
            callbacks: Vec::new(),
        }
    }

    fn advance(&mut self, event: &Ref<Event>, status: Status, due: &mut DueCallbacks) {
        if let Some(times) = &mut self.times {
            times[self.status.stage() + 1..].fill(machine::now());
        }
        self.status = status;
        for (wanted, callback) in std::mem::take(&mut self.callbacks) {
            match status.answer(wanted) {
                Some(answer) => due.0.push((event.clone(), answer, callback)),
                None => self.callbacks.push((wanted, callback)),
            }
        }
    }
}

impl Object<Event> {
    /// Calls `callback` once the event has reached `wanted` or failed, which may be now.
    pub fn on(self: &Ref<Event>, wanted: Status, callback: Callback) {
        let mut state = lock(&self.state);
        let Some(answer) = state.status.answer(wanted) else {
            return state.callbacks.push((wanted, callback));
        };
        drop(state);
        callback(self, answer);
    }

    /// Blocks until the event has ended, and says how.
    pub fn wait(self: &Ref<Event>) -> Status {
        let mut state = lock(&self.state);
        if self.can_run_on_waiter(&state) {
            drop(state);
            if workers::withdraw(self.key()) {
                self.settle(self.run(), false);
            }
            state = lock(&self.state);
        }
        while !state.status.has_ended() {
            if workers::exiting() {
                drop(state);
                if !workers::run_one_job() {
                    std::thread::sleep(Duration::from_millis(1));
                }
                state = lock(&self.state);
            } else {
                state.has_waiters = true;
                // The limit lets this thread notice that the workers have gone, or that one could not be started.
                let woken = self.ended.wait_timeout(state, Duration::from_secs(1));
                let (guard, wait) = woken.unwrap_or_else(PoisonError::into_inner);
                state = guard;
                if wait.timed_out() {
                    workers::grow_if_behind();
                }
            }
        }
        state.status
    }

    /// Whether a thread that waits for this command may as well run it, which saves two thread switches. It may not if
    /// that would lead into the application's code, whose locks the thread may hold.
    fn can_run_on_waiter(&self, state: &State) -> bool {
        state.status == Status::Submitted
            && !matches!(self.command, CommandType::USER | CommandType::NATIVE_KERNEL)
            && state.callbacks.is_empty()
            && state.dependants.is_empty()
    }

    fn key(&self) -> usize {
        std::ptr::from_ref(self).addr()
    }

    /// Ends a user event. Returns false if it has been ended before.
    pub fn end_by_user(self: &Ref<Event>, status: Status) -> bool {
        let first = !std::mem::replace(&mut lock(&self.state).claimed, true);
        if first {
            self.settle(status, false);
        }
        first
    }

    /// Holds this command, which is not yet launched, back until `earlier` has ended.
    pub(super) fn follow(self: &Ref<Event>, earlier: &Event, link: Link) {
        let mut earlier = lock(&earlier.state);
        match (earlier.status, link) {
            (Status::Failed(_), Link::Awaits) => lock(&self.state).must_fail = true,
            (Status::Failed(_) | Status::Complete, _) => {}
            _ => {
                lock(&self.state).blockers[link as usize] += 1;
                earlier.dependants.push((self.clone(), link));
            }
        }
    }

    /// Lets the command start. If it is ready, the caller runs it when it would only wait, or when that is quicker
    /// than handing it over.
    pub(super) fn launch(self: &Ref<Event>, caller_waits: bool) {
        if !self.unblock(Link::Follows, false) {
            return;
        }
        // The application does not have the event yet, so it has no callbacks.
        match self.submit(&mut DueCallbacks::default()) {
            Some(status) => drop(self.settle(status, false)),
            None if caller_waits || self.ends_at_once() => drop(self.settle(self.run(), false)),
            None => self.clone().run_in_background(),
        }
    }

    /// Whether the command is brief, and no other has the turn that it needs.
    fn ends_at_once(&self) -> bool {
        let Some(Work::Run(task)) = &lock(&self.state).work else { return false };
        task.is_brief() && task.uses().iter().all(Use::is_free)
    }

    /// Readies an unblocked command. Returns how it ends, if there is nothing to run.
    fn submit(self: &Ref<Event>, due: &mut DueCallbacks) -> Option<Status> {
        let mut state = lock(&self.state);
        if !state.must_fail && matches!(state.work, Some(Work::Run(_))) {
            state.advance(self, Status::Submitted, due);
            return None;
        }
        let (work, status) =
            (state.work.take(), if state.must_fail { WAIT_LIST_FAILED } else { Status::Complete });
        drop(state);
        drop(work);
        Some(status)
    }

    fn run_in_background(self: Ref<Event>) {
        workers::spawn(Some(self.key()), move || {
            let mut next = Some(self);
            while let Some(event) = next {
                next = event.settle(event.run(), !workers::exiting());
            }
        });
    }

    /// Does the work and drops it, so that an application that sees the end can free the memory at once.
    fn run(self: &Ref<Event>) -> Status {
        let mut due = DueCallbacks::default();
        let mut state = lock(&self.state);
        state.advance(self, Status::Running, &mut due);
        let work = state.work.take();
        drop(state);
        due.fire();
        let Some(Work::Run(mut task)) = work else { return Status::Complete };
        let Err(refusal) = workers::catch_panic(move || run_in_turn(&mut *task)) else {
            return Status::Complete;
        };
        self.context.report(&format!("{:?}", self.command), &refusal);
        Status::Failed(refusal.code())
    }

    /// Ends this event and all that end with it, in a loop because such chains can be long, and starts what they held
    /// back. If `can_continue`, one of those commands may be returned for this thread to run.
    fn settle(self: &Ref<Event>, status: Status, can_continue: bool) -> Option<Ref<Event>> {
        let (mut due, mut ending, mut kept) = (DueCallbacks::default(), Vec::new(), None);
        let mut next = Some((self.clone(), status));
        while let Some((event, status)) = next {
            for (dependant, link) in event.end(status, &mut due) {
                if dependant.unblock(link, status != Status::Complete) {
                    match dependant.submit(&mut due) {
                        Some(status) => ending.push((dependant, status)),
                        None if can_continue && kept.is_none() => kept = Some(dependant),
                        None => dependant.run_in_background(),
                    }
                }
            }
            next = ending.pop();
        }
        // A slow callback must not delay a command.
        if let Some(event) = kept.take_if(|_| !due.0.is_empty()) {
            event.run_in_background();
        }
        due.fire();
        kept
    }

    fn end(self: &Ref<Event>, status: Status, due: &mut DueCallbacks) -> Vec<(Ref<Event>, Link)> {
        let mut state = lock(&self.state);
        state.advance(self, status, due);
        let (dependants, has_waiters) = (std::mem::take(&mut state.dependants), state.has_waiters);
        drop(state);
        if let Some(Place { queue, number }) = &self.place {
            queue.retire(*number);
        }
        if has_waiters {
            self.ended.notify_all();
        }
        dependants
    }
}
