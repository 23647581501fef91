//! Recording commands through `cl_khr_command_buffer`, in any of its revisions so far.

use std::ffi::c_void;
use std::fmt;
use std::ops::RangeBounds;
use std::ptr::{null, null_mut};

use bytemuck::Pod;

use super::replay::{CommandBuffer, Recording};
use crate::api::{ErrorCode, GetDeviceInfo, Version};
use crate::handle::returned;
use crate::memory::Stored;
use crate::memory::object::Object;
use crate::memory::part::byte_range;
use crate::memory::usage::Access;
use crate::program::argument::Bound;
use crate::program::binding::Constness;
use crate::sys::ext::cl_khr_command_buffer;
use crate::sys::{self, Extension, cl_mem, cl_sync_point_khr};
use crate::{Argument, Arguments, Buffer, Error, Kernel, Queue, Result, WorkSize};

const CREATE: &str = "clCreateCommandBufferKHR";

/// The revision that gave a copy and a fill a list of properties, which a launch always had.
const HAS_PROPERTIES: Version = Version::new(0, 9, 5);
/// The revision from which a replay may follow one that has not ended, without a flag.
const REPLAYS_QUEUE_UP: Version = Version::new(0, 9, 8);

type CopyWithoutProperties = unsafe extern "system" fn(
    sys::cl_command_buffer_khr,
    sys::cl_command_queue,
    cl_mem,
    cl_mem,
    usize,
    usize,
    usize,
    u32,
    *const cl_sync_point_khr,
    *mut cl_sync_point_khr,
    *mut sys::cl_mutable_command_khr,
) -> i32;

type FillWithoutProperties = unsafe extern "system" fn(
    sys::cl_command_buffer_khr,
    sys::cl_command_queue,
    cl_mem,
    *const c_void,
    usize,
    usize,
    usize,
    u32,
    *const cl_sync_point_khr,
    *mut cl_sync_point_khr,
    *mut sys::cl_mutable_command_khr,
) -> i32;

/// A [`CommandBuffer`] that is being written. Its commands will run in the order of the calls.
///
/// A call that fails records nothing, and the recorder can still be used.
pub struct Recorder {
    queue: Queue,
    revision: Version,
    recording: Recording,
    /// The last command, which the next one waits for.
    last: Option<cl_sync_point_khr>,
}

/// The arguments that order a command after the one before it.
#[derive(Clone, Copy)]
struct Order {
    count: u32,
    list: *const cl_sync_point_khr,
    point: *mut cl_sync_point_khr,
}

impl Queue {
    /// Starts a command buffer for this queue, which must be in order.
    ///
    /// # Errors
    /// [`Unsupported`](crate::ErrorKind::Unsupported) if the device lacks `cl_khr_command_buffer`, or
    /// has a newer revision than this crate knows.
    #[doc(alias = "clCreateCommandBufferKHR")]
    pub fn record(&self) -> Result<Recorder> {
        let functions: cl_khr_command_buffer = self.device().extension_of_any_revision()?;
        let revision = self.command_buffer_revision()?;
        if !self.is_in_order() {
            let code = ErrorCode::INVALID_QUEUE_PROPERTIES;
            return Err(Error::invalid(CREATE, code, "queue", "it is out of order"));
        }
        let capabilities = self.device().command_buffer_capabilities_khr()?.0;
        let overlaps = capabilities & sys::CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR != 0;
        let flags =
            [sys::CL_COMMAND_BUFFER_FLAGS_KHR, sys::CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR, 0];
        let properties =
            if overlaps && revision < REPLAYS_QUEUE_UP { flags.as_ptr() } else { null() };
        let raw = self.context().attempt(CREATE, 0, || {
            // SAFETY: there is one live queue, and the properties are null or end with zero.
            returned(|status| unsafe {
                functions.clCreateCommandBufferKHR(1, &self.as_raw(), properties, status)
            })
        })?;
        // SAFETY: these functions have just made the command buffer.
        let recording = unsafe { Recording::own(self.context(), functions, raw) };
        Ok(Recorder { queue: self.clone(), revision, recording, last: None })
    }

    /// The device's revision, if its signatures are known.
    fn command_buffer_revision(&self) -> Result<Version> {
        let [major, minor, patch] = cl_khr_command_buffer::REVISION.unwrap_or_default();
        let newest = Version::new(major, minor, patch);
        match self.device().extension_revision(cl_khr_command_buffer::NAME) {
            Some(revision) if revision <= newest => Ok(revision),
            other => {
                let has = other.map_or("states none".to_owned(), |other| format!("has {other}"));
                let reason = format!("revisions up to {newest} are known, and the driver {has}");
                Err(Error::unsupported(CREATE, reason))
            }
        }
    }
}

impl Recorder {
    /// Records a copy between two ranges of the same length, which must not overlap.
    #[doc(alias = "clCommandCopyBufferKHR")]
    pub fn copy<T: Pod>(
        &mut self,
        source: &Buffer<T>,
        from: impl RangeBounds<usize>,
        target: &mut Buffer<T>,
        to: impl RangeBounds<usize>,
    ) -> Result<()> {
        const CALL: &str = "clCommandCopyBufferKHR";
        let (input, output) =
            (self.span(CALL, "from", source, from)?, self.span(CALL, "to", target, to)?);
        let (bytes, room) = (input.bytes, output.bytes);
        if bytes != room {
            return Err(Error::value(
                CALL,
                "to",
                format!("it has {room} bytes, and `from` {bytes}"),
            ));
        }
        if input.raw == output.raw && input.start.abs_diff(output.start) < bytes {
            return Err(Error::invalid(
                CALL,
                ErrorCode::MEM_COPY_OVERLAP,
                "to",
                "it overlaps `from`",
            ));
        }
        if bytes == 0 {
            return Ok(());
        }
        let (functions, commands) = (self.recording.functions, self.recording.raw);
        let old = functions.clCommandCopyBufferKHR.filter(|_| self.revision < HAS_PROPERTIES);
        // SAFETY: both spans lie inside buffers of this context, and the function is called with the
        // signature of the driver's revision.
        self.add(CALL, |order| unsafe {
            match old {
                Some(old) => {
                    std::mem::transmute::<sys::clCommandCopyBufferKHR, CopyWithoutProperties>(old)(
                        commands,
                        null_mut(),
                        input.raw,
                        output.raw,
                        input.start,
                        output.start,
                        bytes,
                        order.count,
                        order.list,
                        order.point,
                        null_mut(),
                    )
                }
                None => functions.clCommandCopyBufferKHR(
                    commands,
                    null_mut(),
                    null(),
                    input.raw,
                    output.raw,
                    input.start,
                    output.start,
                    bytes,
                    order.count,
                    order.list,
                    order.point,
                    null_mut(),
                ),
            }
        })?;
        self.declare("source", source.object().whole(), Access::Read);
        self.declare("target", target.object().whole(), Access::Write);
        Ok(())
    }

    /// Records setting each element of a range to `value`, whose size must be a power of two up to 128.
    #[doc(alias = "clCommandFillBufferKHR")]
    pub fn fill<T: Pod>(
        &mut self,
        buffer: &mut Buffer<T>,
        range: impl RangeBounds<usize>,
        value: T,
    ) -> Result<()> {
        const CALL: &str = "clCommandFillBufferKHR";
        /// Some drivers read the pattern as a vector.
        #[repr(align(128))]
        struct Pattern([u8; 128]);

        let (span, size) = (self.span(CALL, "range", buffer, range)?, size_of::<T>());
        let mut pattern = Pattern([0; 128]);
        if !size.is_power_of_two() || size > pattern.0.len() {
            let rule = format!("it has {size} bytes, and must have a power of two up to 128");
            return Err(Error::value(CALL, "value", rule));
        }
        if span.bytes == 0 {
            return Ok(());
        }
        pattern.0[..size].copy_from_slice(bytemuck::bytes_of(&value));
        let pattern = pattern.0.as_ptr().cast();
        let (functions, commands) = (self.recording.functions, self.recording.raw);
        let old = functions.clCommandFillBufferKHR.filter(|_| self.revision < HAS_PROPERTIES);
        // SAFETY: the span is whole patterns inside a buffer of this context, the driver copies the
        // pattern, and the function is called with the signature of the driver's revision.
        self.add(CALL, |order| unsafe {
            match old {
                Some(old) => {
                    std::mem::transmute::<sys::clCommandFillBufferKHR, FillWithoutProperties>(old)(
                        commands,
                        null_mut(),
                        span.raw,
                        pattern,
                        size,
                        span.start,
                        span.bytes,
                        order.count,
                        order.list,
                        order.point,
                        null_mut(),
                    )
                }
                None => functions.clCommandFillBufferKHR(
                    commands,
                    null_mut(),
                    null(),
                    span.raw,
                    pattern,
                    size,
                    span.start,
                    span.bytes,
                    order.count,
                    order.list,
                    order.point,
                    null_mut(),
                ),
            }
        })?;
        self.declare("buffer", buffer.object().whole(), Access::Write);
        Ok(())
    }

    /// Records a [`Queue::launch`], with the arguments as they are now.
    ///
    /// # Safety
    /// As for `Queue::launch`, at every replay and with whatever the memory then holds.
    #[doc(alias = "clCommandNDRangeKernelKHR")]
    pub unsafe fn launch(
        &mut self,
        kernel: &Kernel,
        size: impl Into<WorkSize>,
        arguments: impl Arguments,
    ) -> Result<()> {
        // SAFETY: `launch_list` asks for the same promise as this function.
        arguments.with_list(|list| unsafe { self.launch_list(kernel, size.into(), list) })
    }

    /// # Safety
    /// As for [`launch`](Self::launch).
    unsafe fn launch_list(
        &mut self,
        kernel: &Kernel,
        size: WorkSize,
        arguments: &[&dyn Argument],
    ) -> Result<()> {
        const CALL: &str = "clCommandNDRangeKernelKHR";
        // PoCL 3.1 reads the arguments at each replay, so no other launch may share the kernel.
        let kernel = &kernel.duplicate()?;
        // SAFETY: the caller vouches for the arguments' kinds.
        let prepared = unsafe { self.queue.prepare_launch(kernel, size, arguments) }?;
        if prepared.size.is_empty() {
            return Ok(());
        }
        let (dimensions, [offset, global, local]) = prepared.size.as_raw();
        let (functions, commands) = (self.recording.functions, self.recording.raw);
        // SAFETY: each size has three sides, every argument is set, and the caller vouches for the kernel.
        let added = self.add(CALL, |order| unsafe {
            functions.clCommandNDRangeKernelKHR(
                commands,
                null_mut(),
                null(),
                kernel.as_raw(),
                dimensions,
                offset,
                global,
                local,
                order.count,
                order.list,
                order.point,
                null_mut(),
            )
        });
        added.map_err(|error| self.queue.explain_group_size(error, kernel, &prepared.size))?;
        for (label, object, access) in kernel.uses(arguments, Constness::Promised) {
            self.declare(label, object.clone(), access);
        }
        for argument in arguments {
            if let Bound::Sampler(sampler) = argument.bound() {
                self.recording.samplers.push(sampler.clone());
            }
        }
        self.recording.kernels.push(kernel.clone());
        Ok(())
    }

    /// Ends the recording.
    #[doc(alias = "clFinalizeCommandBufferKHR")]
    pub fn finish(self) -> Result<CommandBuffer> {
        let Recording { functions, raw, .. } = self.recording;
        // SAFETY: the command buffer is alive, and consuming the recorder makes this the only call.
        let status = unsafe { functions.clFinalizeCommandBufferKHR(raw) };
        crate::error::check("clFinalizeCommandBufferKHR", status)?;
        Ok(CommandBuffer::new(self.queue, self.recording, self.last.is_none()))
    }

    /// `record` makes one of the calls that add a command, and returns its status.
    fn add(&mut self, call: &'static str, record: impl Fn(Order) -> i32) -> Result<()> {
        let mut point = 0;
        let order = Order {
            count: self.last.is_some().into(),
            list: self.last.as_ref().map_or(null(), std::ptr::from_ref),
            point: &raw mut point,
        };
        self.queue.context().attempt(call, 0, || ErrorCode::check(record(order)))?;
        self.last = Some(point);
        Ok(())
    }

    fn declare(&mut self, label: &str, object: Object, access: Access) {
        self.recording.uses.push((label.to_owned(), object, access));
    }

    fn span<T: Pod>(
        &self,
        call: &'static str,
        argument: &str,
        buffer: &Buffer<T>,
        range: impl RangeBounds<usize>,
    ) -> Result<Span> {
        let object = buffer.object();
        self.queue.context().check_owns(call, argument, object.context())?;
        let range = byte_range::<T>(range, object.bytes)
            .map_err(|rule| Error::value(call, argument, rule))?;
        Ok(Span { raw: object.root_raw(), start: object.offset + range.start, bytes: range.len() })
    }
}

/// Bytes of a whole allocation. PoCL 3.1 crashes when a copy names a sub-buffer.
#[derive(Clone, Copy)]
struct Span {
    raw: cl_mem,
    start: usize,
    bytes: usize,
}

impl fmt::Debug for Recorder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Recorder")
            .field("queue", &self.queue)
            .field("revision", &self.revision)
            .finish_non_exhaustive()
    }
}
