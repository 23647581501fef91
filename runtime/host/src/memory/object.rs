//! An allocation, and the handles that reach into it.

use std::ffi::c_void;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use super::footprint::Footprint;
use super::svm::Allocation;
use super::usage::{Access, Sharing, Usage};
use crate::api::{GetMemObjectInfo, MemFlags, MemInfo};
use crate::command::unmap::OpenMaps;
use crate::handle::{Handle, lock};
use crate::sync::completion::{Completion, Ticket, drop_after};
use crate::sync::lane::Lane;
use crate::sys::{CL_MEM_FLAGS, CL_SUCCESS, cl_mem};
use crate::{Context, Error, ErrorKind, GlObject, Result};

/// Some bytes of an allocation, under one handle.
#[derive(Clone)]
pub struct Object {
    /// `None` if the handle is the allocation's own.
    alias: Option<Arc<Alias>>,
    pub(crate) root: Arc<Root>,
    /// Where the bytes start in the allocation.
    pub(crate) offset: usize,
    pub(crate) bytes: usize,
}

/// An allocation.
pub(crate) struct Root {
    /// `None` only while it is being dropped.
    storage: Option<Storage>,
    bytes: usize,
    pub usage: Mutex<Usage>,
    pub open_maps: Mutex<OpenMaps>,
    pub gl: Option<GlObject>,
    pub context: Context,
}

pub(crate) enum Storage {
    Object {
        handle: Handle<cl_mem>,
        /// Flags that the driver was given and the program did not ask for.
        added_flags: MemFlags,
    },
    Svm(Allocation),
}

impl From<Handle<cl_mem>> for Storage {
    fn from(handle: Handle<cl_mem>) -> Self {
        Self::Object { handle, added_flags: MemFlags::empty() }
    }
}

/// A sub-buffer, or an image over a buffer.
struct Alias {
    /// `None` only while it is being dropped.
    handle: Option<Handle<cl_mem>>,
    footprint: Footprint,
    root: Arc<Root>,
}

impl Object {
    pub(crate) fn new(
        context: &Context,
        storage: Storage,
        bytes: usize,
        gl: Option<GlObject>,
    ) -> Self {
        let mut usage = Usage::default();
        usage.sharing = gl.map(|_| Sharing::default());
        let root = Root {
            storage: Some(storage),
            bytes,
            usage: Mutex::new(usage),
            open_maps: Mutex::default(),
            gl,
            context: context.clone(),
        };
        Self { alias: None, root: Arc::new(root), offset: 0, bytes }
    }

    /// The sub-buffer `handle`, which has the bytes `in_root` of this one's allocation.
    pub(crate) fn sub_buffer(&self, handle: Handle<cl_mem>, in_root: Range<usize>) -> Self {
        self.alias(handle, Footprint::of(in_root.clone()), in_root.start, in_root.len())
    }

    /// The image `handle`, which was made from this buffer. Using it counts as using the buffer.
    pub(crate) fn image(&self, handle: Handle<cl_mem>, bytes: usize) -> Self {
        self.alias(handle, self.footprint(), self.offset, bytes)
    }

    fn alias(
        &self,
        handle: Handle<cl_mem>,
        footprint: Footprint,
        offset: usize,
        bytes: usize,
    ) -> Self {
        let alias = Alias { handle: Some(handle), footprint, root: self.root.clone() };
        Self { alias: Some(Arc::new(alias)), root: self.root.clone(), offset, bytes }
    }

    /// The whole allocation, under its own handle.
    pub(crate) fn whole(&self) -> Self {
        Self { alias: None, root: self.root.clone(), offset: 0, bytes: self.root.bytes }
    }

    #[inline]
    pub(crate) fn context(&self) -> &Context {
        &self.root.context
    }

    /// Null for shared virtual memory.
    #[inline]
    pub(crate) fn raw(&self) -> cl_mem {
        match self.alias.as_ref().and_then(|alias| alias.handle.as_ref()) {
            Some(handle) => handle.raw,
            None => self.root_raw(),
        }
    }

    /// The handle of the whole allocation, or null for shared virtual memory.
    ///
    /// A command that names this handle must claim [`whole`](Self::whole).
    #[inline]
    pub(crate) fn root_raw(&self) -> cl_mem {
        match &self.root.storage {
            Some(Storage::Object { handle, .. }) => handle.raw,
            _ => std::ptr::null_mut(),
        }
    }

    /// Whether this is neither a sub-buffer nor an image over a buffer.
    #[inline]
    pub(crate) fn is_root(&self) -> bool {
        self.alias.is_none()
    }

    /// The address of shared virtual memory.
    #[inline]
    pub(crate) fn address(&self) -> Option<*mut u8> {
        match &self.root.storage {
            Some(Storage::Svm(allocation)) => Some(allocation.address()),
            _ => None,
        }
    }

    #[inline]
    fn footprint(&self) -> Footprint {
        self.alias.as_ref().map_or(Footprint::WHOLE, |alias| alias.footprint)
    }

    /// Whether these are different objects of the driver with bytes in common.
    pub(crate) fn is_aliased_by(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.root, &other.root)
            && self.raw() != other.raw()
            && self.footprint().overlaps(other.footprint())
    }

    /// Claims the object, and adds the earlier commands that the access must follow to `hazards`.
    #[inline]
    pub(crate) fn claim(
        &self,
        call: &'static str,
        argument: &str,
        access: Access,
        hazards: &mut Vec<Completion>,
    ) -> Result<()> {
        let claimed = lock(&self.root.usage).claim(self.footprint(), access, hazards);
        claimed.map_err(|refusal| {
            Error::new(ErrorKind::InUse, call, refusal.code).about(argument).because(refusal.rule)
        })
    }

    /// Ends a claim. `running` is its command, if that may still run.
    #[inline]
    pub(crate) fn release(&self, access: Access, running: Option<(&Arc<Lane>, &Ticket)>) {
        let gl_hold = lock(&self.root.usage).release(self.footprint(), access, running);
        drop(gl_hold);
    }

    /// The commands that may still use any part of the allocation.
    pub(crate) fn unfinished_in_allocation(&self) -> Vec<Completion> {
        lock(&self.root.usage).unfinished(Footprint::WHOLE)
    }

    /// The flags of the allocation, which its sub-buffers and images inherit. Shared virtual memory has none.
    pub(crate) fn mem_flags(&self) -> Result<MemFlags> {
        match &self.root.storage {
            Some(Storage::Object { handle, .. }) => handle.flags(),
            _ => Ok(MemFlags::empty()),
        }
    }

    /// `clGetMemObjectInfo`, with the flags as the program gave them.
    ///
    /// # Safety
    /// The object is not shared virtual memory. `value` is null or has `size` bytes, and `size_ret`
    /// is null or has room.
    pub(crate) unsafe fn get_info(
        &self,
        name: MemInfo,
        size: usize,
        value: *mut c_void,
        size_ret: *mut usize,
    ) -> i32 {
        let cl = self.context().cl();
        // SAFETY: `self` keeps the handle alive, and the caller vouches for both pointers.
        let status = unsafe { cl.clGetMemObjectInfo(self.raw(), name.0, size, value, size_ret) };
        let wrote_flags =
            status == CL_SUCCESS && name.0 == CL_MEM_FLAGS && !value.is_null() && size >= 8;
        if wrote_flags && let Some(Storage::Object { added_flags, .. }) = &self.root.storage {
            let flags = value.cast::<u64>();
            // SAFETY: `value` has at least eight bytes, which the driver has just written.
            unsafe { flags.write_unaligned(flags.read_unaligned() & !added_flags.0) };
        }
        status
    }
}

impl Drop for Root {
    /// A driver frees shared virtual memory at once (rule 8). It keeps a memory object for its
    /// commands, but not for those that wait for a user event (rule 9).
    fn drop(&mut self) {
        if matches!(self.storage, Some(Storage::Svm(_))) || self.context.has_unset_user_events() {
            let commands = lock(&self.usage).unfinished(Footprint::WHOLE);
            drop_after(commands, Box::new(self.storage.take()));
        }
    }
}

impl Drop for Alias {
    /// Rule 9.
    fn drop(&mut self) {
        if self.root.context.has_unset_user_events() {
            let commands = lock(&self.root.usage).unfinished(self.footprint);
            drop_after(commands, Box::new(self.handle.take()));
        }
    }
}
