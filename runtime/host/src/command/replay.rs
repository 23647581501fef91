//! Finished command buffers, and running them.

use std::fmt;
use std::ptr::null_mut;
use std::sync::Arc;

use super::enqueue::{Common, Mode};
use crate::api::ErrorCode;
use crate::memory::object::Object;
use crate::memory::usage::Access;
use crate::sys::cl_command_buffer_khr;
use crate::sys::ext::cl_khr_command_buffer;
use crate::{Context, DeviceSampler, Error, Event, Kernel, Queue, Result};

const CALL: &str = "clEnqueueCommandBufferKHR";

/// Commands that were [recorded](Queue::record) once, to be [replayed](Queue::replay) many times.
///
/// It keeps its memory and its kernels alive. A replay counts as one command that uses all of that memory.
#[doc(alias = "cl_command_buffer_khr")]
#[derive(Clone)]
pub struct CommandBuffer {
    /// Not in the recording, which the queue may hold until a replay has ended.
    queue: Queue,
    recording: Arc<Recording>,
    is_empty: bool,
}

/// The driver's command buffer, and all that its commands name.
pub(super) struct Recording {
    pub raw: cl_command_buffer_khr,
    pub functions: cl_khr_command_buffer,
    pub uses: Vec<(String, Object, Access)>,
    pub kernels: Vec<Kernel>,
    pub samplers: Vec<DeviceSampler>,
    _context: Context,
}

// SAFETY: a command buffer belongs to no thread.
unsafe impl Send for Recording {}
// SAFETY: commands are added only through `&mut Recorder`, and enqueueing is thread-safe.
unsafe impl Sync for Recording {}

impl Recording {
    /// # Safety
    /// The caller gives up a reference to a live command buffer of `context`, which `functions` made.
    pub unsafe fn own(
        context: &Context,
        functions: cl_khr_command_buffer,
        raw: cl_command_buffer_khr,
    ) -> Self {
        let (uses, kernels, samplers) = Default::default();
        Self { raw, functions, uses, kernels, samplers, _context: context.clone() }
    }
}

impl Drop for Recording {
    fn drop(&mut self) {
        // SAFETY: this is the reference that `own` was given.
        unsafe { self.functions.clReleaseCommandBufferKHR(self.raw) };
    }
}

impl CommandBuffer {
    /// `recording` has been finalized.
    pub(super) fn new(queue: Queue, recording: Recording, is_empty: bool) -> Self {
        Self { queue, recording: Arc::new(recording), is_empty }
    }
}

impl Queue {
    /// Runs a command buffer that was recorded for this queue, and blocks until it has completed.
    #[doc(alias = "clEnqueueCommandBufferKHR")]
    pub fn replay(&self, commands: &CommandBuffer) -> Result<()> {
        self.start_replay(commands)?.wait().map_err(|error| error.during(CALL))
    }

    /// Starts a [`replay`](Self::replay).
    ///
    /// Before revision 0.9.8, a device without simultaneous use refuses this until the last replay has ended.
    pub fn start_replay(&self, commands: &CommandBuffer) -> Result<Event> {
        self.replay_as(Mode::Start, commands).map(Mode::event)
    }

    /// Enqueues a [`replay`](Self::replay) with no event.
    pub fn submit_replay(&self, commands: &CommandBuffer) -> Result<()> {
        self.replay_as(Mode::Submit, commands).map(drop)
    }

    fn replay_as(&self, mode: Mode, commands: &CommandBuffer) -> Result<Option<Event>> {
        if *self != commands.queue {
            let rule = "it was recorded for another queue";
            return Err(Error::invalid(CALL, ErrorCode::INVALID_COMMAND_QUEUE, "commands", rule));
        }
        if commands.is_empty {
            return self.enqueue_nothing(CALL, mode, []);
        }
        let recording = &commands.recording;
        let uses =
            recording.uses.iter().map(|(label, object, access)| (&label[..], object, *access));
        // SAFETY: the recording is finalized and keeps its memory alive. Its queue is in order, so no two
        // replays overlap. Whoever recorded a launch vouched for every replay of it.
        let replayed =
            self.enqueue(CALL, mode, uses, 0, |Common { count, list, event, .. }| unsafe {
                recording.functions.clEnqueueCommandBufferKHR(
                    0,
                    null_mut(),
                    recording.raw,
                    count,
                    list,
                    event,
                )
            })?;
        self.keep_until_done(recording.clone());
        Ok(replayed)
    }
}

impl fmt::Debug for CommandBuffer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CommandBuffer")
            .field("queue", &self.queue)
            .field("kernels", &self.recording.kernels)
            .finish_non_exhaustive()
    }
}
