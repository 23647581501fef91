//! Taking shared memory from OpenGL, and giving it back.

use std::fmt;
use std::sync::Arc;

use crate::command::enqueue::{Common, Mode};
use crate::handle::{counted_list, lock};
use crate::memory::object::Object;
use crate::memory::usage::Sharing;
use crate::{Error, ErrorCode, ErrorKind, Memory, Queue, Result};

const ACQUIRE: &str = "clEnqueueAcquireGLObjects";
const RELEASE: &str = "clEnqueueReleaseGLObjects";

/// Lets OpenCL use shared memory. Dropping it gives that back to OpenGL, and blocks until OpenGL can use it.
///
/// The release follows the commands on every queue that use the memory. If some is still mapped, it
/// happens at the unmap.
#[must_use = "the memory is released when this is dropped"]
pub struct GlGuard(Arc<Acquisition>);

/// Shared memory that is marked as taken.
pub(crate) struct Acquisition {
    queue: Queue,
    objects: Vec<Object>,
    acquired: bool,
}

impl Queue {
    /// Takes shared memory from OpenGL, and blocks until any queue can use it.
    ///
    /// It takes `[&texture]`, or for memory of different types
    /// `[GlMemory::from(&vertices), GlMemory::from(&texture)]`.
    #[doc(alias = "clEnqueueAcquireGLObjects")]
    pub fn acquire_gl<'a>(
        &self,
        memory: impl IntoIterator<Item: Into<GlMemory<'a>>>,
    ) -> Result<GlGuard> {
        let mut acquisition =
            Acquisition { queue: self.clone(), objects: Vec::new(), acquired: false };
        for GlMemory(object) in memory.into_iter().map(Into::into) {
            self.context().check_owns(ACQUIRE, "memory", object.context())?;
            let taken = with_sharing(object, |sharing| std::mem::replace(&mut sharing.taken, true));
            let unshared = || {
                Error::invalid(
                    ACQUIRE,
                    ErrorCode::INVALID_GL_OBJECT,
                    "memory",
                    "it is not shared with OpenGL",
                )
            };
            if taken.ok_or_else(unshared)? {
                let error = Error::new(ErrorKind::InUse, ACQUIRE, ErrorCode::INVALID_OPERATION);
                return Err(error.about("memory").because("it is already acquired"));
            }
            acquisition.objects.push(object.clone());
        }
        if acquisition.objects.is_empty() {
            return Err(Error::value(ACQUIRE, "memory", "there is none"));
        }
        self.exchange(ACQUIRE, &acquisition.objects)?;
        acquisition.acquired = true;
        let acquisition = Arc::new(acquisition);
        for object in &acquisition.objects {
            with_sharing(object, |sharing| sharing.acquisition = Arc::downgrade(&acquisition));
        }
        Ok(GlGuard(acquisition))
    }

    fn exchange(&self, call: &'static str, objects: &[Object]) -> Result<()> {
        let raws: Vec<_> = objects.iter().map(Object::root_raw).collect();
        let ((number, raws), cl) = (counted_list(call, &raws)?, self.cl());
        let bytes = objects.iter().fold(0usize, |sum, object| sum.saturating_add(object.bytes));
        // SAFETY: the objects were shared in this context, so the driver has the calls.
        self.enqueue(call, Mode::Block, [], bytes, |Common { count, list, event, .. }| unsafe {
            if call == ACQUIRE {
                cl.clEnqueueAcquireGLObjects(self.as_raw(), number, raws, count, list, event)
            } else {
                cl.clEnqueueReleaseGLObjects(self.as_raw(), number, raws, count, list, event)
            }
        })
        .map(drop)
    }
}

/// A buffer or an image of any type, for [`Queue::acquire_gl`].
#[derive(Clone, Copy)]
pub struct GlMemory<'a>(&'a Object);

impl<'a, M: Memory> From<&'a M> for GlMemory<'a> {
    fn from(memory: &'a M) -> Self {
        Self(memory.object())
    }
}

impl fmt::Debug for GlMemory<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("GlMemory").field(&self.0.root.gl).finish()
    }
}

fn with_sharing<R>(object: &Object, action: impl FnOnce(&mut Sharing) -> R) -> Option<R> {
    lock(&object.root.usage).sharing.as_mut().map(action)
}

impl Acquisition {
    fn release(&mut self) -> Result<()> {
        if !std::mem::take(&mut self.acquired) {
            return Ok(());
        }
        let mut unfinished = Vec::new();
        for object in &self.objects {
            unfinished.extend(object.unfinished_in_allocation());
        }
        let events = self.queue.events_to_follow(&unfinished)?;
        self.queue.after(&events).exchange(RELEASE, &self.objects)
    }
}

impl Drop for Acquisition {
    fn drop(&mut self) {
        let _ = self.release();
        for object in &self.objects {
            with_sharing(object, |sharing| sharing.taken = false);
        }
    }
}

impl GlGuard {
    /// Releases as a drop does, but reports a failure, or that the memory is still mapped and so not yet released.
    #[doc(alias = "clEnqueueReleaseGLObjects")]
    pub fn release(self) -> Result<()> {
        let in_use = || {
            Error::new(ErrorKind::InUse, RELEASE, ErrorCode::INVALID_OPERATION)
                .because("the memory is still in use")
        };
        Arc::into_inner(self.0).ok_or_else(in_use)?.release()
    }
}

impl fmt::Debug for GlGuard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("GlGuard")
            .field(&self.0.objects.iter().map(GlMemory).collect::<Vec<_>>())
            .finish()
    }
}
