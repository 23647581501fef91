//! Copies and fills on the device.

use std::ffi::c_void;

use bytemuck::Pod;
use clspec_image::kind::Kind;
use clspec_image::{Color, ColorKind, reference};

use super::enqueue::{Common, Mode};
use crate::api::{ChannelType, ErrorCode};
use crate::memory::part::{Selection, Shape};
use crate::memory::usage::Access;
use crate::{Buffer, Error, Event, Image, Memory, Part, Queue, Result, SvmBuffer};

/// Memory that can be filled with a `V`: a buffer with its element, or an image with a [`Color`].
pub trait FillsWith<V>: Memory + Repeats<V> {}

impl<M: Memory + Repeats<V>, V> FillsWith<V> for M {}

/// Seals [`FillsWith`]. The error is the broken rule.
pub trait Repeats<V> {
    fn pattern(&self, value: V) -> Result<Pattern, String>;
}

/// The bytes that a fill passes, aligned for the drivers that read them as a vector.
#[repr(C, align(128))]
pub struct Pattern {
    bytes: [u8; 128],
    len: usize,
}

impl Pattern {
    #[inline]
    fn of<V: Pod>(value: V) -> Result<Self, String> {
        let (mut bytes, len) = ([0; 128], size_of::<V>());
        if !len.is_power_of_two() || len > bytes.len() {
            return Err(format!(
                "it has {len} bytes, and a pattern's size is a power of two up to 128"
            ));
        }
        bytes[..len].copy_from_slice(bytemuck::bytes_of(&value));
        Ok(Self { bytes, len })
    }
}

impl<T: Pod> Repeats<T> for Buffer<T> {
    #[inline]
    fn pattern(&self, value: T) -> Result<Pattern, String> {
        Pattern::of(value)
    }
}

impl<T: Pod> Repeats<T> for SvmBuffer<T> {
    #[inline]
    fn pattern(&self, value: T) -> Result<Pattern, String> {
        Pattern::of(value)
    }
}

impl<K: Kind, C: Color> Repeats<C> for Image<K> {
    /// Some drivers truncate where they should round, so they get a colour for which both give the right pixel.
    fn pattern(&self, color: C) -> Result<Pattern, String> {
        let (format, text) =
            (self.layout().format(), |error: clspec_image::Error| error.to_string());
        let pixel = &mut [0; 16][..self.layout().pixel_size()];
        reference::encode(format, color, pixel).map_err(text)?;
        match C::KIND {
            ColorKind::Int => {
                Pattern::of(reference::decode::<[i32; 4]>(format, pixel).map_err(text)?)
            }
            ColorKind::Uint => {
                Pattern::of(reference::decode::<[u32; 4]>(format, pixel).map_err(text)?)
            }
            ColorKind::Float => {
                let mut exact = reference::decode::<[f32; 4]>(format, pixel).map_err(text)?;
                if ![ChannelType::FLOAT, ChannelType::HALF_FLOAT].contains(&format.channel_type) {
                    // Above rounding errors, and at most a quarter of a 16-bit step.
                    const NUDGE: f32 = 1.0 + 1.0 / (1 << 18) as f32;
                    exact = exact.map(|value| (value * NUDGE).clamp(-1.0, 1.0));
                }
                Pattern::of(exact)
            }
        }
    }
}

impl Queue {
    /// Copies a part of `source` to a part of `target` that has the same size.
    ///
    /// Images of one format copy to each other, and a range of a buffer to or from a range or an image's packed region.
    /// A [`Rect`](crate::Rect) copies to a `Rect`, and shared virtual memory to its own kind. The parts must not overlap.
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

    /// Sets each element of a range to `value`, or each pixel of a region to that colour, rounded to nearest.
    #[doc(alias = "clEnqueueFillBuffer", alias = "clEnqueueFillImage")]
    pub fn fill<M: FillsWith<V>, V>(
        &self,
        memory: &mut M,
        part: impl Part<M>,
        value: V,
    ) -> Result<()> {
        self.fill_as(Mode::Block, memory, part, value).map(drop)
    }

    /// Starts a [`fill`](Self::fill).
    pub fn start_fill<M: FillsWith<V>, V>(
        &self,
        memory: &mut M,
        part: impl Part<M>,
        value: V,
    ) -> Result<Event> {
        self.fill_as(Mode::Start, memory, part, value).map(Mode::event)
    }

    /// Enqueues a [`fill`](Self::fill) with no event.
    pub fn submit_fill<M: FillsWith<V>, V>(
        &self,
        memory: &mut M,
        part: impl Part<M>,
        value: V,
    ) -> Result<()> {
        self.fill_as(Mode::Submit, memory, part, value).map(drop)
    }

    #[inline]
    fn fill_as<M: FillsWith<V>, V>(
        &self,
        mode: Mode,
        memory: &M,
        part: impl Part<M>,
        value: V,
    ) -> Result<Option<Event>> {
        let call = M::CALLS.fill;
        let part = part
            .select(memory)
            .and_then(Selection::without_gaps)
            .map_err(|rule| Error::value(call, "part", rule))?;
        let pattern = memory.pattern(value).map_err(|rule| Error::value(call, "value", rule))?;
        let (cl, queue, object) = (self.cl(), self.as_raw(), part.object);
        let (bytes, start, len) =
            (pattern.bytes.as_ptr().cast::<c_void>(), part.span.start, part.span.len());
        // SAFETY: the part lies inside the memory and is whole patterns, and the driver copies the pattern.
        self.enqueue(
            call,
            mode,
            [("memory", object, Access::Write)],
            object.bytes,
            |Common { count, list, event, .. }| unsafe {
                match (&part.shape, object.address()) {
                    (Shape::Image { origin, host }, _) => cl.clEnqueueFillImage(
                        queue,
                        object.raw(),
                        bytes,
                        origin.as_ptr(),
                        host.size().as_ptr(),
                        count,
                        list,
                        event,
                    ),
                    (_, Some(at)) => cl.clEnqueueSVMMemFill(
                        queue,
                        at.add(start).cast(),
                        bytes,
                        pattern.len,
                        len,
                        count,
                        list,
                        event,
                    ),
                    (_, None) => cl.clEnqueueFillBuffer(
                        queue,
                        object.raw(),
                        bytes,
                        pattern.len,
                        start,
                        len,
                        count,
                        list,
                        event,
                    ),
                }
            },
        )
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
        let (cl, queue, source, target) =
            (self.cl(), self.as_raw(), from.object.raw(), to.object.raw());
        let (read_at, write_at, len) = (from.span.start, to.span.start, from.span.len());
        let uses = [("source", from.object, Access::Read), ("target", to.object, Access::Write)];
        // SAFETY: each part lies inside its memory, and `check_copy` shows that they go together.
        self.enqueue(call, mode, uses, to.object.bytes, |Common { count, list, event, .. }| unsafe {
            macro_rules! call {
                ($function:ident, $($argument:expr),*) => { cl.$function(queue, source, target, $($argument,)* count, list, event) };
            }
            match (&from.shape, &to.shape, from.object.address().zip(to.object.address())) {
                (_, _, Some((source, target))) => {
                    cl.clEnqueueSVMMemcpy(queue, 0, target.add(write_at).cast(), source.add(read_at).cast(), len, count, list, event)
                }
                (Shape::Image { origin, host }, Shape::Image { origin: to, .. }, _) => {
                    call!(clEnqueueCopyImage, origin.as_ptr(), to.as_ptr(), host.size().as_ptr())
                }
                (Shape::Image { origin, host }, ..) => call!(clEnqueueCopyImageToBuffer, origin.as_ptr(), host.size().as_ptr(), write_at),
                (_, Shape::Image { origin, host }, _) => call!(clEnqueueCopyBufferToImage, read_at, origin.as_ptr(), host.size().as_ptr()),
                (Shape::Rect { origin, size, device: a, .. }, Shape::Rect { origin: to, device: b, .. }, _) => {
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
        (Shape::Rect { size: a, .. }, Shape::Rect { size: b, .. }) => {
            ("clEnqueueCopyBufferRect", Some((*a, *b)))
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

/// Boxes in one grid may interleave. Otherwise the spans decide, also where sub-buffers hide them from the driver.
fn overlap(from: &Selection<'_>, to: &Selection<'_>) -> bool {
    from.crosses(to)
        && match (&from.shape, &to.shape) {
            _ if from.object.raw() != to.object.raw() => true,
            (Shape::Image { origin: a, host }, Shape::Image { origin: b, .. }) => {
                (0..3).all(|axis| a[axis].abs_diff(b[axis]) < host.size()[axis])
            }
            // Rows may wrap, and the driver has the specification's test for that.
            (Shape::Rect { .. }, Shape::Rect { .. }) => false,
            _ => true,
        }
}
