//! Copies on the device.

use std::sync::Arc;

use super::enqueue::{Common, Mode};
use crate::memory::part::{Selection, Shape};
use crate::memory::usage::Access;
use crate::{Error, ErrorCode, Event, Memory, Part, Queue, Result};

impl Queue {
    /// Copies a part of `source` to a part of `target` that has the same size.
    ///
    /// Images of one format copy to each other, and a range of a buffer to or from a range or an image's packed region.
    /// A [`Rect`](crate::Rect) copies to a `Rect`, and shared virtual memory to its own kind. The parts must not overlap,
    /// and two `Rect`s of one allocation must have the same pitches.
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

    fn copy_parts(
        &self,
        mode: Mode,
        from: &Selection<'_>,
        to: &Selection<'_>,
    ) -> Result<Option<Event>> {
        let call = check_copy(from, to)?;
        let (cl, queue, len) = (self.cl(), self.as_raw(), from.span.len());
        // Different devices may work on different sub-buffers at once, so a plain copy names those.
        let plain = matches!((&from.shape, &to.shape), (Shape::Range, Shape::Range));
        let [(source, read_at), (target, write_at)] = [from, to].map(|part| {
            if plain {
                (part.object.raw(), part.span.start)
            } else {
                (part.object.root_raw(), part.in_root().start)
            }
        });
        let uses = [("source", from.object, Access::Read), ("target", to.object, Access::Write)];
        // SAFETY: each part lies inside its memory, and `check_copy` shows that they go together.
        self.enqueue(call, mode, uses, to.object.bytes, |Common { count, list, event, .. }| unsafe {
            macro_rules! call {
                ($function:ident, $($argument:expr),*) => { cl.$function(queue, source, target, $($argument,)* count, list, event) };
            }
            match (from.shape_in_root(), to.shape_in_root(), from.object.address().zip(to.object.address())) {
                (_, _, Some((source, target))) => {
                    cl.clEnqueueSVMMemcpy(queue, 0, target.add(write_at).cast(), source.add(read_at).cast(), len, count, list, event)
                }
                (Shape::Image { origin, host }, Shape::Image { origin: to, .. }, _) => {
                    call!(clEnqueueCopyImage, origin.as_ptr(), to.as_ptr(), host.size().as_ptr())
                }
                (Shape::Image { origin, host }, ..) => call!(clEnqueueCopyImageToBuffer, origin.as_ptr(), host.size().as_ptr(), write_at),
                (_, Shape::Image { origin, host }, _) => call!(clEnqueueCopyBufferToImage, read_at, origin.as_ptr(), host.size().as_ptr()),
                (Shape::Rect { size, device: a, .. }, Shape::Rect { device: b, .. }, _) => {
                    let (origin, to) = (a.origin_of(read_at), b.origin_of(write_at));
                    call!(clEnqueueCopyBufferRect, origin.as_ptr(), to.as_ptr(), size.as_ptr(), a.row, a.slice, b.row, b.slice)
                }
                _ => call!(clEnqueueCopyBuffer, read_at, write_at, len),
            }
        })
    }
}

/// The function that copies between two parts, if they go together.
fn check_copy(from: &Selection<'_>, to: &Selection<'_>) -> Result<&'static str> {
    let shared = [from, to].map(|part| part.object.address().is_some());
    let (call, sides) = match (&from.shape, &to.shape) {
        _ if shared == [true; 2] => ("clEnqueueSVMMemcpy", None),
        _ if shared != [false; 2] => {
            return Err(Error::value(
                "clEnqueueSVMMemcpy",
                "target",
                "shared virtual memory copies only to its own kind",
            ));
        }
        (Shape::Range, Shape::Range) => ("clEnqueueCopyBuffer", None),
        (Shape::Range, Shape::Image { .. }) => ("clEnqueueCopyBufferToImage", None),
        (Shape::Image { .. }, Shape::Range) => ("clEnqueueCopyImageToBuffer", None),
        (
            Shape::Rect { size: a, device: ours, .. },
            Shape::Rect { size: b, device: theirs, .. },
        ) => {
            const CALL: &str = "clEnqueueCopyBufferRect";
            if from.object.root_raw() == to.object.root_raw()
                && (ours.row, ours.slice) != (theirs.row, theirs.slice)
            {
                return Err(Error::value(
                    CALL,
                    "to",
                    "within one allocation, its pitches must be the source's",
                ));
            }
            (CALL, Some((*a, *b)))
        }
        (Shape::Image { host: a, .. }, Shape::Image { host: b, .. }) => {
            if a.format() != b.format() {
                let rule =
                    format!("its format is {}, but the source's is {}", b.format(), a.format());
                return Err(Error::invalid(
                    "clEnqueueCopyImage",
                    ErrorCode::IMAGE_FORMAT_MISMATCH,
                    "target",
                    rule,
                ));
            }
            ("clEnqueueCopyImage", Some((a.size(), b.size())))
        }
        _ => {
            return Err(Error::value(
                "clEnqueueCopyBufferRect",
                "to",
                "a `Rect` copies only to and from a `Rect`",
            ));
        }
    };
    match (sides, from.host_len(), to.host_len()) {
        (Some((a, b)), ..) if a != b => {
            return Err(Error::value(
                call,
                "to",
                format_args!("its size is {b:?}, but the source's is {a:?}"),
            ));
        }
        (_, a, b) if a != b => {
            return Err(Error::value(
                call,
                "to",
                format_args!("it has {b} bytes, but the source has {a}"),
            ));
        }
        _ => {}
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

/// Whether two parts that go together share a byte, also where sub-buffers hide that from the driver.
fn overlap(from: &Selection<'_>, to: &Selection<'_>) -> bool {
    let (ours, theirs) = (from.in_root(), to.in_root());
    Arc::ptr_eq(&from.object.root, &to.object.root)
        && ours.start < theirs.end
        && theirs.start < ours.end
        && match (from.shape_in_root(), to.shape_in_root()) {
            (Shape::Image { origin: a, host }, Shape::Image { origin: b, .. }) => {
                (0..3).all(|axis| a[axis].abs_diff(b[axis]) < host.size()[axis])
            }
            (Shape::Rect { size, device, .. }, _) => {
                device.meets_itself(*size, ours.start.abs_diff(theirs.start))
            }
            _ => true,
        }
}
