//! Command queues, which only decide what each new command must follow.

use std::collections::BTreeMap;
use std::sync::Mutex;

use clspec_api::driver::Result;
use clspec_api::sys::cl_command_queue;
use clspec_api::{CommandType, ErrorCode};

use super::context::Context;
use super::device::{self, Device};
use super::event::{Event, Issuer, Link, Place, Work};
use crate::lock::lock;
use crate::object::{Kind, Object, Ref};
use crate::workers;

#[derive(Clone, Copy)]
pub(crate) struct Mode {
    pub out_of_order: bool,
    pub profiling: bool,
}

pub(crate) struct Queue {
    pub context: Ref<Context>,
    pub device: Ref<Device>,
    /// As the application gave them, to be echoed.
    pub properties: Vec<u64>,
    state: Mutex<State>,
}

impl Kind for Queue {
    type Handle = cl_command_queue;
    const INVALID: ErrorCode = ErrorCode::INVALID_COMMAND_QUEUE;
    const NOUN: &str = "command queue";
}

struct State {
    mode: Mode,
    enqueued: u64,
    /// The unfinished commands, by number, less those that a later one already follows. When these end, all have.
    frontier: BTreeMap<u64, Ref<Event>>,
    /// The newest unfinished command that holds back all later ones.
    barrier: Option<(u64, Ref<Event>)>,
}

pub(crate) struct Command {
    pub kind: CommandType,
    pub wait_list: Vec<Ref<Event>>,
    pub work: Work,
    pub blocking: bool,
}

impl Queue {
    pub fn new(
        context: Ref<Context>,
        device: Ref<Device>,
        mode: Mode,
        properties: Vec<u64>,
    ) -> Result<Ref<Self>> {
        device::position(&context.devices, &device, "context")?;
        if !context.is_rehearsal {
            workers::start()?;
        }
        let state =
            Mutex::new(State { mode, enqueued: 0, frontier: BTreeMap::new(), barrier: None });
        Ok(context.clone().create(Self { context, device, properties, state }))
    }

    pub fn mode(&self) -> Mode {
        lock(&self.state).mode
    }

    /// Changes the mode for later commands, and returns the old one.
    pub fn change_mode(&self, change: impl FnOnce(Mode) -> Mode) -> Mode {
        let mode = &mut lock(&self.state).mode;
        std::mem::replace(mode, change(*mode))
    }

    /// Blocks until every command enqueued so far has ended, well or badly.
    pub fn finish(&self) {
        let frontier: Vec<_> = lock(&self.state).frontier.values().cloned().collect();
        for event in frontier {
            event.wait();
        }
    }
}

impl Issuer for Object<Queue> {
    fn queue_handle(self: Ref<Queue>) -> cl_command_queue {
        self.handle()
    }

    /// The caller holds the command's event, so nothing is destroyed under the lock.
    fn retire(&self, number: u64) {
        let mut state = lock(&self.state);
        state.frontier.remove(&number);
        state.barrier.take_if(|(barrier, _)| *barrier == number);
    }
}

impl Object<Queue> {
    /// Adds a command, which starts as soon as it can: there is nothing to flush.
    pub fn enqueue(self: Ref<Queue>, command: Command) -> Ref<Event> {
        let Command { kind, wait_list, work, blocking } = command;
        let work = if self.context.is_rehearsal { Work::Hold(Vec::new()) } else { work };
        let mut state = lock(&self.state);
        state.enqueued += 1;
        let (number, in_order) = (state.enqueued, !state.mode.out_of_order);
        let place = Place { queue: self.clone(), number };
        let event = Event::command(&self.context, place, kind, work, state.mode.profiling);

        if in_order
            || (wait_list.is_empty() && matches!(kind, CommandType::MARKER | CommandType::BARRIER))
        {
            while let Some((_, earlier)) = state.frontier.pop_first() {
                event.follow(&earlier, Link::Follows);
            }
        } else if let Some((_, barrier)) = &state.barrier {
            event.follow(barrier, Link::Follows);
        }
        if in_order || kind == CommandType::BARRIER {
            state.barrier = Some((number, event.clone()));
        }
        state.frontier.insert(number, event.clone());
        drop(state);

        wait_list.iter().for_each(|awaited| event.follow(awaited, Link::Awaits));
        event.launch(blocking);
        event
    }
}
