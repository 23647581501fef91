//! An allocation, and the handles that reach into it.

use std::sync::{Arc, Mutex, PoisonError};

use super::svm::Allocation;
use super::usage::{Access, Usage};
use crate::handle::{Handle, lock};
use crate::sync::lane::{Lane, drop_after};
use crate::sys::cl_mem;
use crate::{Context, Error, ErrorKind, GlObject, Result};

/// Some bytes of an allocation, under one handle.
#[derive(Clone)]
pub struct Object {
    /// `None` for shared virtual memory.
    pub(crate) handle: Option<Arc<Handle<cl_mem>>>,
    pub(crate) root: Arc<Root>,
    /// Where the bytes start in the allocation.
    pub(crate) offset: usize,
    pub(crate) bytes: usize,
}

/// An allocation.
pub(crate) struct Root {
    pub storage: Storage,
    pub usage: Mutex<Usage>,
    pub gl: Option<GlObject>,
    pub context: Context,
}

pub(crate) enum Storage {
    Object(Arc<Handle<cl_mem>>),
    /// `None` only while it is being dropped.
    Svm(Option<Allocation>),
}

impl Object {
    pub(crate) fn new(
        context: &Context,
        storage: Storage,
        bytes: usize,
        gl: Option<GlObject>,
    ) -> Self {
        let handle =
            if let Storage::Object(handle) = &storage { Some(handle.clone()) } else { None };
        let mut usage = Usage::default();
        usage.sharing = gl.map(|_| Default::default());
        let root = Root { storage, usage: Mutex::new(usage), gl, context: context.clone() };
        Self { handle, root: Arc::new(root), offset: 0, bytes }
    }

    #[inline]
    pub(crate) fn context(&self) -> &Context {
        &self.root.context
    }

    /// Null for shared virtual memory.
    #[inline]
    pub(crate) fn raw(&self) -> cl_mem {
        self.handle.as_ref().map_or(std::ptr::null_mut(), |handle| handle.raw)
    }

    /// The handle of the whole allocation, or null for shared virtual memory.
    ///
    /// PoCL 3.1 crashes when a sub-buffer or an image over a buffer is given to most copies, and such an image to a fill.
    /// Those commands name this handle instead.
    #[inline]
    pub(crate) fn root_raw(&self) -> cl_mem {
        if let Storage::Object(whole) = &self.root.storage {
            whole.raw
        } else {
            std::ptr::null_mut()
        }
    }

    /// Whether this is neither a sub-buffer nor an image over a buffer.
    #[inline]
    pub(crate) fn is_root(&self) -> bool {
        self.raw() == self.root_raw()
    }

    /// The address of shared virtual memory.
    #[inline]
    pub(crate) fn address(&self) -> Option<*mut u8> {
        if let Storage::Svm(Some(allocation)) = &self.root.storage {
            Some(allocation.address())
        } else {
            None
        }
    }

    #[inline]
    pub(crate) fn claim(&self, call: &'static str, argument: &str, access: Access) -> Result<()> {
        let claimed = lock(&self.root.usage).claim(access);
        claimed.map_err(|(code, rule)| {
            Error::new(ErrorKind::InUse, call, code).about(argument).because(rule)
        })
    }

    #[inline]
    pub(crate) fn release(&self, access: Access, running: Option<&Arc<Lane>>) {
        let hold = lock(&self.root.usage).release(access, running);
        drop(hold);
    }
}

impl Drop for Root {
    /// A driver keeps a memory object for its commands, but frees shared virtual memory at once.
    fn drop(&mut self) {
        if let Storage::Svm(allocation) = &mut self.storage {
            let lanes = self
                .usage
                .get_mut()
                .unwrap_or_else(PoisonError::into_inner)
                .unfinished(Access::Write);
            drop_after(lanes.iter().map(Lane::fence).collect(), Box::new(allocation.take()));
        }
    }
}
