//! Who is using an allocation, so that a mapping never races a command (rules 2 to 4 of `docs/hazards.md`).
//!
//! A claim refuses the accesses that conflict with it. A mapping holds one for as long as it lives,
//! and a command only during its call. When a claim ends, the command or the unmap goes into a
//! history, and later conflicting accesses wait for it.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::{Arc, Weak};

use super::footprint::{Footprint, overlapping};
use super::history::History;
use crate::api::ErrorCode;
use crate::gl::acquire::Acquisition;
use crate::sync::completion::{Completion, Ticket};
use crate::sync::lane::Lane;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    Read,
    Write,
    MapRead,
    MapWrite,
}

impl Access {
    /// The accesses that conflict with this one: at least one of the two maps, and one writes.
    #[inline]
    fn conflicts(self) -> &'static [Self] {
        match self {
            Self::Read => &[Self::MapWrite],
            Self::Write => &[Self::MapWrite, Self::MapRead],
            Self::MapRead => &[Self::MapWrite, Self::Write],
            Self::MapWrite => &[Self::MapWrite, Self::MapRead, Self::Write, Self::Read],
        }
    }

    /// Why a claim of this kind refuses another.
    fn as_obstacle(self) -> &'static str {
        match self {
            Self::MapWrite => {
                "it is mapped for writing or as shared virtual memory, \
                 perhaps through a clone or a sub-buffer: drop that guard first"
            }
            Self::MapRead => {
                "it is mapped, perhaps through a clone or a sub-buffer, \
                 and so cannot be written: drop that guard first"
            }
            Self::Read | Self::Write => "another thread is in a call that uses it",
        }
    }
}

/// Why a claim is refused.
pub(crate) struct Refusal {
    pub code: ErrorCode,
    pub rule: &'static str,
}

#[derive(Default)]
pub(crate) struct Usage {
    /// Indexed by [`Access`].
    claims: [Claims; 4],
    /// Indexed by [`Access`]. A mapping's entry is its unmap.
    histories: [History; 4],
    pub sharing: Option<Sharing>,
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
    /// Takes a claim, and adds the earlier commands that the access must follow to `hazards`.
    #[inline]
    pub fn claim(
        &mut self,
        footprint: Footprint,
        access: Access,
        hazards: &mut Vec<Completion>,
    ) -> Result<(), Refusal> {
        for &other in access.conflicts() {
            if self.claims[other as usize].any_overlaps(footprint) {
                return Err(Refusal {
                    code: ErrorCode::INVALID_OPERATION,
                    rule: other.as_obstacle(),
                });
            }
        }
        if let Some(sharing) = &mut self.sharing {
            sharing.holds.push(sharing.acquisition.upgrade().ok_or(Refusal {
                code: ErrorCode::INVALID_GL_OBJECT,
                rule: "OpenGL has it: see `Queue::acquire_gl`",
            })?);
        }
        self.claims[access as usize].add(footprint);
        self.find_hazards(footprint, access, hazards);
        Ok(())
    }

    #[inline]
    fn find_hazards(&mut self, footprint: Footprint, access: Access, found: &mut Vec<Completion>) {
        for &other in access.conflicts() {
            self.histories[other as usize].find_unfinished(footprint, found);
        }
    }

    /// Ends a claim, and records its command if that may still run.
    ///
    /// The result must be dropped outside the lock, because that may release the memory to OpenGL.
    #[inline]
    #[must_use]
    pub fn release(
        &mut self,
        footprint: Footprint,
        access: Access,
        running: Option<(&Arc<Lane>, &Ticket)>,
    ) -> Option<Arc<Acquisition>> {
        self.claims[access as usize].remove(footprint);
        if let Some((lane, ticket)) = running {
            self.histories[access as usize].record(footprint, lane, ticket);
        }
        self.sharing.as_mut()?.holds.pop()
    }

    /// The commands of every kind that overlap `footprint` and may still run.
    pub fn unfinished(&mut self, footprint: Footprint) -> Vec<Completion> {
        let mut found = Vec::new();
        self.find_hazards(footprint, Access::MapWrite, &mut found);
        found
    }
}

/// How many claims of one kind there are on each footprint.
#[derive(Default)]
struct Claims {
    whole: usize,
    /// No count is zero.
    parts: BTreeMap<Footprint, usize>,
}

impl Claims {
    #[inline]
    fn any_overlaps(&self, footprint: Footprint) -> bool {
        self.whole > 0
            || (!self.parts.is_empty() && overlapping(&self.parts, footprint).next().is_some())
    }

    #[inline]
    fn add(&mut self, footprint: Footprint) {
        if footprint == Footprint::WHOLE {
            self.whole += 1;
        } else {
            *self.parts.entry(footprint).or_default() += 1;
        }
    }

    #[inline]
    fn remove(&mut self, footprint: Footprint) {
        if footprint == Footprint::WHOLE {
            self.whole -= 1;
        } else if let Entry::Occupied(mut count) = self.parts.entry(footprint) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}
