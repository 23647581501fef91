//! The commands that lend memory to the host.

use super::mapped::{Mapped, MappedMut};
use crate::memory::part::Selection;
use crate::{Error, Memory, Part, Pending, Queue, Result};

impl Queue {
    /// Lets the host read a range or a region in place, until the guard is dropped.
    ///
    /// The map first waits for the unfinished commands that write the memory, on whichever queue they are.
    #[doc(alias = "clEnqueueMapBuffer", alias = "clEnqueueMapImage", alias = "clEnqueueSVMMap")]
    pub fn map<'a, M: Memory>(&self, memory: &'a M, part: impl Part<M>) -> Result<Mapped<'a, M>> {
        self.start_map(memory, part)?.wait().map_err(|error| error.during(M::CALLS.map))
    }

    /// As [`map`](Self::map), to read and write. It waits for the commands that read the memory as well.
    ///
    /// Memory that is `HOST_WRITE_ONLY` can be mapped this way.
    pub fn map_mut<'a, M: Memory>(
        &self,
        memory: &'a mut M,
        part: impl Part<M>,
    ) -> Result<MappedMut<'a, M>> {
        self.start_map_mut(memory, part)?.wait().map_err(|error| error.during(M::CALLS.map))
    }

    /// Starts a [`map`](Self::map). The memory counts as mapped from now on, but the guard comes only on completion.
    ///
    /// ```compile_fail,E0608
    /// # use clspec::prelude::*;
    /// # fn early(queue: &Queue, buffer: &Buffer<u8>) -> clspec::Result<u8> {
    /// Ok(queue.start_map(buffer, ..)?[0])
    /// # }
    /// ```
    pub fn start_map<'a, M: Memory>(
        &self,
        memory: &'a M,
        part: impl Part<M>,
    ) -> Result<Pending<Mapped<'a, M>>> {
        Mapped::start(self, &select(memory, part)?)
    }

    /// Starts a [`map_mut`](Self::map_mut).
    pub fn start_map_mut<'a, M: Memory>(
        &self,
        memory: &'a mut M,
        part: impl Part<M>,
    ) -> Result<Pending<MappedMut<'a, M>>> {
        MappedMut::start(self, &select(memory, part)?)
    }
}

fn select<M: Memory>(memory: &M, part: impl Part<M>) -> Result<Selection<'_>> {
    let selection = part.select(memory).and_then(Selection::without_gaps);
    selection.map_err(|rule| Error::value(M::CALLS.map, "part", rule))
}
