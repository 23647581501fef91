//! Values that a command is still using.

use std::fmt;
use std::pin::Pin;
use std::task::{self, Poll, ready};

use super::lent::Lent;
use super::watcher;
use crate::{Error, Event, Queue, Result};

/// A command that has been started, and the value that it gives when it completes: its host memory, or its mapping.
///
/// [`wait`](Self::wait) or `.await` it. Dropping it neither blocks nor cancels: host memory is freed once the command
/// has ended. If the command fails, [`Error::take_host_memory`] gives that memory back.
///
/// There is no way to the value while the command may run:
///
/// ```compile_fail,E0382
/// # use clspec::prelude::*;
/// # fn race(queue: &Queue, buffer: &mut Buffer<u8>) -> clspec::Result<()> {
/// let mut bytes = vec![1, 2, 3, 4];
/// let pending = queue.start_write(buffer, .., bytes)?;
/// bytes[0] = 9;
/// # Ok(()) }
/// ```
///
/// And the memory cannot be borrowed, since [`std::mem::forget`] would end the borrow early:
///
/// ```compile_fail,E0597
/// # use clspec::prelude::*;
/// # fn dangle(queue: &Queue, buffer: &Buffer<u8>) -> clspec::Result<()> {
/// let mut bytes = [0; 4];
/// std::mem::forget(queue.start_read(buffer, .., &mut bytes)?);
/// # Ok(()) }
/// ```
pub struct Pending<T> {
    event: Event,
    value: Option<Lent<T>>,
    /// Makes the value usable, once the command has completed.
    prepare: fn(&mut T),
    /// Puts the value into the error, if it is worth having, once the command has failed.
    give_back: fn(Error, T) -> Error,
    /// Disposes of the value while the command may still run.
    abandon: fn(&Event, Lent<T>),
}

impl<T> Pending<T> {
    /// For host memory that the driver uses until `event` has ended.
    pub(crate) fn of_host_memory(event: Event, memory: Lent<T>) -> Self
    where
        T: Send + 'static,
    {
        Self {
            event,
            value: Some(memory),
            prepare: |_| {},
            give_back: Error::with_host_memory,
            abandon: drop_when_ended,
        }
    }

    /// For a guard, which can be dropped at any time but not used before `prepare` has run.
    pub(crate) fn of_guard(event: Event, guard: T, prepare: fn(&mut T)) -> Self {
        Self {
            event,
            value: Some(Lent::new(guard)),
            prepare,
            give_back: |error, _| error,
            abandon: |_, _| {},
        }
    }

    /// The command's event.
    pub fn event(&self) -> &Event {
        &self.event
    }

    /// Blocks until the command has completed, and gives the value.
    pub fn wait(mut self) -> Result<T> {
        let outcome = self.event.wait_for_outcome();
        self.conclude(outcome)
    }

    fn conclude(&mut self, outcome: Result<()>) -> Result<T> {
        match outcome {
            Ok(()) => {
                let value =
                    self.value.take().expect("a future is not polled after it has completed");
                let mut value = value.into_inner();
                (self.prepare)(&mut value);
                match self.event.report_findings() {
                    Ok(()) => Ok(value),
                    Err(error) => Err((self.give_back)(error, value)),
                }
            }
            // The error may be the wait's own, with the command still running.
            Err(error) => match self.value.take_if(|_| self.event.has_ended()) {
                Some(value) => Err((self.give_back)(error, value.into_inner())),
                None => Err(error),
            },
        }
    }
}

/// Drops `memory` once `event` has ended. If that cannot be shown, it is leaked (rule 8).
fn drop_when_ended<T: Send + 'static>(event: &Event, memory: Lent<T>) {
    if event.has_ended() {
        return;
    }
    let watched = event.clone();
    let free = move |_| {
        if watched.has_ended() { drop(memory) } else { std::mem::forget(memory) }
    };
    watcher::when_ended(event, Box::new(free));
}

impl<T> Unpin for Pending<T> {}

impl<T> Future for Pending<T> {
    type Output = Result<T>;

    fn poll(mut self: Pin<&mut Self>, task: &mut task::Context<'_>) -> Poll<Result<T>> {
        let outcome = ready!(self.event.poll_end(task.waker()));
        Poll::Ready(self.conclude(outcome))
    }
}

impl<T> AsRef<Event> for Pending<T> {
    fn as_ref(&self) -> &Event {
        &self.event
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        if let Some(value) = self.value.take() {
            (self.abandon)(&self.event, value);
        }
    }
}

impl<T> fmt::Debug for Pending<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pending").field("event", &self.event).finish_non_exhaustive()
    }
}

/// The host memory of a read that has no event. Dropping it does not block.
#[must_use = "this holds what is read"]
pub struct Submitted<T: Send + 'static> {
    queue: Queue,
    memory: Option<Lent<T>>,
    bytes: usize,
}

impl<T: Send + 'static> Submitted<T> {
    pub(crate) fn new(queue: &Queue, memory: Lent<T>, bytes: usize) -> Self {
        Self { queue: queue.clone(), memory: Some(memory), bytes }
    }

    /// [Finishes](Queue::finish) the queue, and gives the memory. With no event, a read that failed goes unnoticed.
    pub fn finish(mut self) -> Result<T> {
        self.queue.finish()?;
        Ok(self.memory.take().expect("only this method takes it").into_inner())
    }
}

impl<T: Send + 'static> Drop for Submitted<T> {
    fn drop(&mut self) {
        if let Some(memory) = self.memory.take() {
            self.queue.lane().park(memory.erase(), None);
        }
    }
}

impl<T: Send + 'static> fmt::Debug for Submitted<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Submitted").field("bytes", &self.bytes).finish_non_exhaustive()
    }
}
