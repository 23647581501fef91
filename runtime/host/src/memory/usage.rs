//! Who is using an allocation, so that a mapping never races a command.
//!
//! A mapping excludes the commands that conflict with it for as long as it lives. A command excludes those mappings only
//! during its call; then it leaves a stamp of its queue, which a later mapping waits for.

use std::sync::{Arc, Weak};

use crate::api::ErrorCode;
use crate::gl::acquire::Acquisition;
use crate::sync::lane::Lane;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    Read,
    Write,
    MapRead,
    MapWrite,
}

impl Access {
    #[inline]
    pub fn writes(self) -> bool {
        matches!(self, Self::Write | Self::MapWrite)
    }
}

#[derive(Default)]
pub(crate) struct Usage {
    /// How many claims there are of each [`Access`].
    claims: [usize; 4],
    traces: Vec<Trace>,
    pub sharing: Option<Sharing>,
}

/// The stamps of the last command on one queue, and of the last that wrote.
struct Trace {
    lane: Arc<Lane>,
    used: u64,
    wrote: Option<u64>,
}

/// The state of memory that OpenGL owns.
#[derive(Default)]
pub(crate) struct Sharing {
    /// From the start of the acquire to the end of the release.
    pub taken: bool,
    pub acquisition: Weak<Acquisition>,
    /// One for each claim, so that the release waits for the last.
    holds: Vec<Arc<Acquisition>>,
}

impl Usage {
    /// The error is the code and the rule.
    #[inline]
    pub fn claim(&mut self, access: Access) -> Result<(), (ErrorCode, &'static str)> {
        let [reads, writes, read_maps, write_maps] = self.claims.map(|count| count > 0);
        let busy = |rule| Err((ErrorCode::INVALID_OPERATION, rule));
        if write_maps {
            return busy(
                "it is mapped for writing or as shared virtual memory, perhaps through a clone or a sub-buffer: drop that guard first",
            );
        }
        if read_maps && access.writes() {
            return busy(
                "it is mapped, perhaps through a clone or a sub-buffer, and so cannot be written: drop that guard first",
            );
        }
        if (access == Access::MapRead && writes)
            || (access == Access::MapWrite && (reads || writes))
        {
            return busy("another thread is in a call that uses it");
        }
        if let Some(sharing) = &mut self.sharing {
            let unacquired =
                (ErrorCode::INVALID_GL_OBJECT, "OpenGL has it: see `Queue::acquire_gl`");
            sharing.holds.push(sharing.acquisition.upgrade().ok_or(unacquired)?);
        }
        self.claims[access as usize] += 1;
        Ok(())
    }

    /// Ends a claim. `running` is where a command of it may still run. The result must be dropped outside the lock.
    #[inline]
    #[must_use]
    pub fn release(
        &mut self,
        access: Access,
        running: Option<&Arc<Lane>>,
    ) -> Option<Arc<Acquisition>> {
        self.claims[access as usize] -= 1;
        if let Some(lane) = running {
            let used = lane.stamp();
            let wrote = access.writes().then_some(used);
            match self.traces.iter_mut().find(|trace| Arc::ptr_eq(&trace.lane, lane)) {
                Some(trace) => (trace.used, trace.wrote) = (used, wrote.or(trace.wrote)),
                None => self.add(Trace { lane: lane.clone(), used, wrote }),
            }
        }
        self.sharing.as_mut()?.holds.pop()
    }

    #[cold]
    fn add(&mut self, trace: Trace) {
        self.traces.retain(|trace| !trace.lane.has_passed(trace.used));
        self.traces.push(trace);
    }

    /// The queues with commands that may not have ended, and that `access` must wait for.
    pub fn unfinished(&self, access: Access) -> Vec<Arc<Lane>> {
        let conflicts = |trace: &&Trace| {
            let stamp = if access.writes() { Some(trace.used) } else { trace.wrote };
            stamp.is_some_and(|stamp| !trace.lane.has_passed(stamp))
        };
        self.traces.iter().filter(conflicts).map(|trace| trace.lane.clone()).collect()
    }
}
