//! Copies on the device.

use std::sync::Arc;

use super::enqueue::{Common, Mode, Use};
use crate::memory::part::{Selection, Shape};
use crate::memory::usage::Access;
use crate::{Error, ErrorCode, Event, Memory, Part, Queue, Result};

impl Queue {
    /// Copies a part of `source` to a part of `target` that has the same size.
    ///
    /// Images of one format copy to each other, and a range of a buffer to or from a range or an image's packed region.
    /// A [`Rect`](crate::Rect) copies to a `Rect`, and shared virtual memory to its own kind. The parts must not
    /// overlap, and two `Rect`s of one allocation must have the same pitches.
    #[doc(
        alias = "clEnqueueCopyBuffer",
        alias = "clEnqueueCopyBufferRect",
        alias = "clEnqueueCopyImage"
    )]
    #[doc(alias = "clEnqueueCopyImageToBuffer", alias = "clEnqueueCopyBufferToImage")]
    pub fn copy<S: Memory, T: Memory>(
        &self,
        source: &S,
        from: impl Part<S>,
        target: &mut T,
        to: impl Part<T>,
    ) -> Result<()> {
        self.copy_as(Mode::Block, source, from, target, to).map(drop)
    }

    /// Starts a [`copy`](Self::copy).
    pub fn start_copy<S: Memory, T: Memory>(
        &self,
        source: &S,
        from: impl Part<S>,
        target: &mut T,
        to: impl Part<T>,
    ) -> Result<Event> {
        self.copy_as(Mode::Start, source, from, target, to).map(Mode::event)
    }

    /// Enqueues a [`copy`](Self::copy) with no event.
    pub fn submit_copy<S: Memory, T: Memory>(
        &self,
        source: &S,
        from: impl Part<S>,
        target: &mut T,
        to: impl Part<T>,
    ) -> Result<()> {
        self.copy_as(Mode::Submit, source, from, target, to).map(drop)
    }

    #[inline]
    fn copy_as<S: Memory, T: Memory>(
        &self,
        mode: Mode,
        source: &S,
        from: impl Part<S>,
        target: &T,
        to: impl Part<T>,
    ) -> Result<Option<Event>> {
        let from = from
            .select(source)
            .and_then(Selection::unpitched)
            .map_err(|rule| Error::value(S::CALLS.copy, "from", rule))?;
        let to = to
            .select(target)
            .and_then(Selection::unpitched)
            .map_err(|rule| Error::value(T::CALLS.copy, "to", rule))?;
        self.copy_parts(mode, &from, &to)
    }

    pub(super) fn copy_parts(
        &self,
        mode: Mode,
        from: &Selection<'_>,
        to: &Selection<'_>,
    ) -> Result<Option<Event>> {
        let call = check_copy(from, to)?;
        if from.is_empty() {
            return self.enqueue_nothing(call, mode, uses(from, to));
        }
        // A copy between a buffer and its own sub-buffer is undefined, but one within the buffer is not (rule 1).
        let can_name_sub_buffers = matches!((&from.shape, &to.shape), (Shape::Range, Shape::Range))
            && !from.object.is_aliased_by(to.object);
        let [whole_source, whole_target] = [from, to].map(|part| {
            let keeps_handle =
                can_name_sub_buffers || part.object.is_root() || part.is_of_2d_image_over_buffer();
            (!keeps_handle).then(|| part.object.whole())
        });
        let in_whole_source = whole_source.as_ref().map(|whole| from.in_allocation(whole));
        let in_whole_target = whole_target.as_ref().map(|whole| to.in_allocation(whole));
        let from = in_whole_source.as_ref().unwrap_or(from);
        let to = in_whole_target.as_ref().unwrap_or(to);
        // SAFETY: `enqueue` checks the contexts and gives `common`, and `check_copy` has matched the parts.
        self.enqueue(call, mode, uses(from, to), to.object.bytes, |common| unsafe {
            self.call_copy(from, to, common)
        })
    }

    /// # Safety
    /// The parts are of this queue's context and have one size, and `common` is valid for this queue.
    unsafe fn call_copy(&self, from: &Selection<'_>, to: &Selection<'_>, common: Common) -> i32 {
        let Common { count, list, event, .. } = common;
        let (cl, queue) = (self.cl(), self.as_raw());
        let (source, target) = (from.object.raw(), to.object.raw());
        let (read_at, write_at, len) = (from.span.start, to.span.start, from.span.len());
        // SAFETY: a selection lies inside its memory, and the caller vouches for the rest.
        unsafe {
            if let (Some(source), Some(target)) = (from.object.address(), to.object.address()) {
                let (source, target) = (source.add(read_at).cast(), target.add(write_at).cast());
                return cl.clEnqueueSVMMemcpy(queue, 0, target, source, len, count, list, event);
            }
            match (&from.shape, &to.shape) {
                (Shape::Image { origin, host }, Shape::Image { origin: to, .. }) => {
                    let (from, to, sides) = (origin.as_ptr(), to.as_ptr(), host.size());
                    let size = sides.as_ptr();
                    cl.clEnqueueCopyImage(queue, source, target, from, to, size, count, list, event)
                }
                (Shape::Image { origin, host }, _) => {
                    let (from, sides) = (origin.as_ptr(), host.size());
                    let size = sides.as_ptr();
                    cl.clEnqueueCopyImageToBuffer(
                        queue, source, target, from, size, write_at, count, list, event,
                    )
                }
                (_, Shape::Image { origin, host }) => {
                    let (to, sides) = (origin.as_ptr(), host.size());
                    let size = sides.as_ptr();
                    cl.clEnqueueCopyBufferToImage(
                        queue, source, target, read_at, to, size, count, list, event,
                    )
                }
                (Shape::Rect { size, device: read, .. }, Shape::Rect { device: written, .. }) => {
                    let (from, to) = (read.origin_of(read_at), written.origin_of(write_at));
                    cl.clEnqueueCopyBufferRect(
                        queue,
                        source,
                        target,
                        from.as_ptr(),
                        to.as_ptr(),
                        size.as_ptr(),
                        read.row,
                        read.slice,
                        written.row,
                        written.slice,
                        count,
                        list,
                        event,
                    )
                }
                _ => cl.clEnqueueCopyBuffer(
                    queue, source, target, read_at, write_at, len, count, list, event,
                ),
            }
        }
    }
}

fn uses<'a>(from: &Selection<'a>, to: &Selection<'a>) -> [Use<'a>; 2] {
    [("source", from.object, Access::Read), ("target", to.object, Access::Write)]
}

/// The function that copies between two parts, if they go together.
fn check_copy(from: &Selection<'_>, to: &Selection<'_>) -> Result<&'static str> {
    let call = function_for(from, to)?;
    match (&from.shape, &to.shape) {
        (Shape::Rect { size: source, device: read, .. }, Shape::Rect { size, device, .. }) => {
            let is_one_allocation = Arc::ptr_eq(&from.object.root, &to.object.root);
            if is_one_allocation && (read.row, read.slice) != (device.row, device.slice) {
                let rule = "within one allocation, its pitches must be the source's";
                return Err(Error::value(call, "to", rule));
            }
            check_sides(call, *source, *size)?;
        }
        (Shape::Image { host: source, .. }, Shape::Image { host: target, .. }) => {
            let (expected, found) = (source.format(), target.format());
            if expected != found {
                let rule = format!("its format is {found}, but the source's is {expected}");
                return Err(Error::invalid(call, ErrorCode::IMAGE_FORMAT_MISMATCH, "target", rule));
            }
            check_sides(call, source.size(), target.size())?;
        }
        _ => {}
    }
    let (expected, found) = (from.host_len(), to.host_len());
    if expected != found {
        let rule = format!("it has {found} bytes, but the source has {expected}");
        return Err(Error::value(call, "to", rule));
    }
    let has_2d_image_over_buffer =
        from.is_of_2d_image_over_buffer() || to.is_of_2d_image_over_buffer();
    if has_2d_image_over_buffer
        && Arc::ptr_eq(&from.object.root, &to.object.root)
        && from.object.raw() != to.object.raw()
    {
        let rule =
            "a 2D image over a buffer cannot be copied to or from other views of that buffer";
        return Err(Error::value(call, "target", rule));
    }
    if overlap(from, to) {
        return Err(Error::invalid(
            call,
            ErrorCode::MEM_COPY_OVERLAP,
            "to",
            "it overlaps the source",
        ));
    }
    Ok(call)
}

fn function_for(from: &Selection<'_>, to: &Selection<'_>) -> Result<&'static str> {
    const SVM: &str = "clEnqueueSVMMemcpy";
    const RECT: &str = "clEnqueueCopyBufferRect";
    match (from.object.address(), to.object.address()) {
        (None, None) => {}
        (Some(_), Some(_)) => return Ok(SVM),
        _ => {
            let rule = "shared virtual memory copies only to its own kind";
            return Err(Error::value(SVM, "target", rule));
        }
    }
    match (&from.shape, &to.shape) {
        (Shape::Rect { .. }, Shape::Rect { .. }) => Ok(RECT),
        (Shape::Rect { .. }, _) | (_, Shape::Rect { .. }) => {
            Err(Error::value(RECT, "to", "a `Rect` copies only to and from a `Rect`"))
        }
        (Shape::Image { .. }, Shape::Image { .. }) => Ok("clEnqueueCopyImage"),
        (Shape::Image { .. }, _) => Ok("clEnqueueCopyImageToBuffer"),
        (_, Shape::Image { .. }) => Ok("clEnqueueCopyBufferToImage"),
        _ => Ok("clEnqueueCopyBuffer"),
    }
}

fn check_sides(call: &'static str, source: [usize; 3], target: [usize; 3]) -> Result<()> {
    if source == target {
        return Ok(());
    }
    let rule = format!("its size is {target:?}, but the source's is {source:?}");
    Err(Error::value(call, "to", rule))
}

/// Whether two parts that go together share a byte, also where sub-buffers hide that from the driver.
fn overlap(from: &Selection<'_>, to: &Selection<'_>) -> bool {
    let (read, written) = (from.in_root(), to.in_root());
    let spans_overlap = read.start < written.end && written.start < read.end;
    if !Arc::ptr_eq(&from.object.root, &to.object.root) || !spans_overlap {
        return false;
    }
    match (&from.shape, &to.shape) {
        (Shape::Image { origin, host }, Shape::Image { origin: other, .. })
            if from.object.raw() == to.object.raw() =>
        {
            (0..3).all(|axis| origin[axis].abs_diff(other[axis]) < host.size()[axis])
        }
        (Shape::Rect { size, device, .. }, _) => {
            device.overlaps_shifted(*size, read.start.abs_diff(written.start))
        }
        _ => true,
    }
}
