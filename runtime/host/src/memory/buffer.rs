//! Typed buffers and sub-buffers.

use std::fmt;
use std::marker::PhantomData;
use std::ops::RangeBounds;
use std::ptr::{null, null_mut};
use std::sync::Arc;

use bytemuck::Pod;

use super::object::{Object, Storage};
use super::part::byte_range;
use super::{Calls, Element, Memory, Stored, check_flags, count_elements, size_of_many, zeros_for};
use crate::GlObject;
use crate::api::{ErrorCode, GetDeviceInfo, GetMemObjectInfo, MemFlags, MemObjectType};
use crate::handle::{Handle, info_source, returned};
use crate::sys::{self, cl_buffer_region, cl_mem};
use crate::{Context, Error, Result};

const CREATE: &str = "clCreateBuffer";

/// An array of `T` on the device. A clone is another handle to the same memory. Its getters are those of [`GetMemObjectInfo`].
///
/// An element is [`Pod`], so no bytes that a kernel leaves can be an invalid value:
///
/// ```compile_fail,E0277
/// # fn invalid() {
/// let flags: clspec::Buffer<bool>;
/// # }
/// ```
#[doc(alias = "cl_mem")]
#[derive(Clone)]
pub struct Buffer<T: Pod> {
    object: Object,
    element: PhantomData<T>,
}

impl<T: Pod> Buffer<T> {
    /// A buffer of `len` zeros.
    #[doc(alias = "clCreateBuffer")]
    pub fn new(context: &Context, len: usize) -> Result<Self> {
        Self::with_flags(context, len, MemFlags::READ_WRITE)
    }

    /// A buffer of `len` zeros, with access flags or `ALLOC_HOST_PTR`.
    pub fn with_flags(context: &Context, len: usize, flags: MemFlags) -> Result<Self> {
        check_flags(CREATE, flags)?;
        let bytes = size_of_many::<T>(CREATE, len)?;
        let zeros = zeros_for(bytes);
        // Many drivers allocate on first use, so the fill is part of what is tried again.
        context.attempt(CREATE, bytes, || {
            let buffer = Self::create(context, bytes, flags, None)?;
            // SAFETY: the pattern divides the buffer's size.
            context.run_now(|queue, event| unsafe {
                let pattern = zeros.as_ptr().cast();
                context.cl().clEnqueueFillBuffer(
                    queue,
                    buffer.as_raw(),
                    pattern,
                    zeros.len(),
                    0,
                    bytes,
                    0,
                    null(),
                    event,
                )
            })?;
            Ok(buffer)
        })
    }

    /// A buffer that holds a copy of `values`.
    pub fn from_slice(context: &Context, values: &[T]) -> Result<Self> {
        let bytes = size_of_many::<T>(CREATE, values.len())?;
        context.attempt(CREATE, bytes, || {
            Self::create(context, bytes, MemFlags::READ_WRITE, Some(values))
        })
    }

    /// A buffer that is not zeroed first.
    ///
    /// # Safety
    /// No element may be read or mapped before it has been written.
    ///
    /// ```compile_fail,E0133
    /// # use clspec::prelude::*;
    /// # fn peek(context: &Context) {
    /// Buffer::<u8>::uninit(context, 4, MemFlags::READ_WRITE);
    /// # }
    /// ```
    pub unsafe fn uninit(context: &Context, len: usize, flags: MemFlags) -> Result<Self> {
        check_flags(CREATE, flags)?;
        let bytes = size_of_many::<T>(CREATE, len)?;
        context.attempt(CREATE, bytes, || Self::create(context, bytes, flags, None))
    }

    fn create(
        context: &Context,
        bytes: usize,
        flags: MemFlags,
        values: Option<&[T]>,
    ) -> Result<Self, ErrorCode> {
        debug_assert!(values.is_none_or(|values| size_of_val(values) == bytes));
        let (flags, source) = match values {
            Some(values) => (flags | MemFlags::COPY_HOST_PTR, values.as_ptr().cast_mut().cast()),
            None => (flags, null_mut()),
        };
        // SAFETY: the source, if any, has `bytes` bytes and is only copied; the handle is new.
        let handle = unsafe {
            let raw = returned(|status| {
                context.cl().clCreateBuffer(context.as_raw(), flags.0, bytes, source, status)
            })?;
            Handle::own(context.cl(), raw)
        };
        Ok(Self::wrap(Object::new(context, Storage::Object(Arc::new(handle)), bytes, None)))
    }

    /// Adopts a handle, and takes a reference of its own. Bytes after the last whole element are left out.
    ///
    /// # Safety
    /// `raw` must be a live, initialised memory object of `context`. Whatever uses its memory other than through the
    /// result and its clones, including another adoption, must not overlap in time with a mapping.
    ///
    /// ```compile_fail,E0133
    /// # fn forge(context: &clspec::Context) {
    /// clspec::Buffer::<u8>::from_raw(context, std::ptr::dangling_mut());
    /// # }
    /// ```
    pub unsafe fn from_raw(context: &Context, raw: cl_mem) -> Result<Self> {
        // SAFETY: the caller's promise.
        Self::adopt(
            "clRetainMemObject",
            context,
            unsafe { Handle::retain(context.cl(), raw) }?,
            None,
        )
    }

    pub(crate) fn adopt(
        call: &'static str,
        context: &Context,
        handle: Handle<cl_mem>,
        gl: Option<GlObject>,
    ) -> Result<Self> {
        let mut buffer = Self::wrap(Object::new(context, Storage::Object(Arc::new(handle)), 0, gl));
        if buffer.mem_type()? != MemObjectType::BUFFER {
            return Err(Error::invalid(
                call,
                ErrorCode::INVALID_MEM_OBJECT,
                "raw",
                "it is not a buffer",
            ));
        }
        buffer.object.bytes =
            size_of_many::<T>(call, buffer.size()?.checked_div(size_of::<T>()).unwrap_or(0))?;
        Ok(buffer)
    }

    fn wrap(object: Object) -> Self {
        Self { object, element: PhantomData }
    }

    /// The elements in `range`, as a buffer that shares this one's memory. It may be taken from a sub-buffer too.
    ///
    /// Its start must be aligned to a device's [`mem_base_addr_align`](GetDeviceInfo::mem_base_addr_align).
    #[doc(alias = "clCreateSubBuffer")]
    pub fn sub_buffer(&self, range: impl RangeBounds<usize>) -> Result<Self> {
        const CALL: &str = "clCreateSubBuffer";
        let range = byte_range::<T>(range, self.object.bytes)
            .map_err(|rule| Error::value(CALL, "range", rule))?;
        let (context, root) = (self.context(), self.object.root.clone());
        let region =
            cl_buffer_region { origin: self.object.offset + range.start, size: range.len() };
        let alignments =
            context.devices().iter().filter_map(|device| device.mem_base_addr_align().ok());
        let alignment = alignments.min().map_or(1, |bits| bits as usize / 8).max(1);
        if !region.origin.is_multiple_of(alignment) {
            let rule = format!(
                "it starts at byte {}, which is not a multiple of {alignment}",
                region.origin
            );
            return Err(Error::invalid(
                CALL,
                ErrorCode::MISALIGNED_SUB_BUFFER_OFFSET,
                "range",
                rule,
            ));
        }
        let (cl, kind, info) =
            (context.cl(), sys::CL_BUFFER_CREATE_TYPE_REGION, (&raw const region).cast());
        // SAFETY: the region is inside the buffer, and the handle is new.
        let handle = unsafe {
            let create = || {
                returned(|status| {
                    cl.clCreateSubBuffer(self.object.root_raw(), 0, kind, info, status)
                })
            };
            Handle::own(cl, context.attempt(CALL, region.size, create)?)
        };
        Ok(Self::wrap(Object {
            handle: Some(Arc::new(handle)),
            root,
            offset: region.origin,
            bytes: region.size,
        }))
    }

    /// The number of elements, which is never zero.
    #[allow(clippy::len_without_is_empty)]
    pub fn len(&self) -> usize {
        self.object.bytes / size_of::<T>()
    }

    /// The context that the buffer belongs to.
    #[inline]
    pub fn context(&self) -> &Context {
        self.object.context()
    }

    /// The handle, which lives as long as this value. Commands that use it are not tracked, so keep them from mappings.
    #[inline]
    pub fn as_raw(&self) -> cl_mem {
        self.object.raw()
    }

    /// The OpenGL object that owns the memory, if it is shared.
    pub fn gl_object(&self) -> Option<GlObject> {
        self.object.root.gl
    }
}

impl<T: Pod> Stored for Buffer<T> {
    const CALLS: Calls = Calls {
        read: "clEnqueueReadBuffer",
        write: "clEnqueueWriteBuffer",
        copy: "clEnqueueCopyBuffer",
        fill: "clEnqueueFillBuffer",
        map: "clEnqueueMapBuffer",
    };

    type Extent = usize;

    fn extent(
        address: usize,
        bytes: usize,
        _: Option<clspec_image::Layout>,
    ) -> Result<usize, String> {
        count_elements::<T>(address, bytes)
    }

    #[inline]
    fn object(&self) -> &Object {
        &self.object
    }
}

impl<T: Pod> Memory for Buffer<T> {}
impl<T: Pod> Element<T> for Buffer<T> {}

info_source!([T: Pod] Buffer<T>, MemInfo, clGetMemObjectInfo, |buffer| buffer.context().cl(), buffer.as_raw());

impl<T: Pod> fmt::Debug for Buffer<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Buffer")
            .field("element", &std::any::type_name::<T>())
            .field("len", &self.len())
            .field("flags", &self.flags().unwrap_or_default())
            .field("gl_object", &self.gl_object())
            .finish()
    }
}
