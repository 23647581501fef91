//! Fills on the device.

use std::ffi::c_void;

use bytemuck::Pod;
use clspec_image::kind::Kind;
use clspec_image::{ChannelType, Color, ColorKind, reference};

use super::enqueue::{Common, Mode};
use crate::api::ErrorCode;
use crate::memory::Stored;
use crate::memory::part::{Selection, Shape};
use crate::memory::usage::Access;
use crate::{Buffer, Error, Event, Image, Memory, Part, Queue, Result, SvmBuffer};

/// Memory that can be filled with a `V`: a buffer with its element, or an image with a [`Color`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be filled with `{V}`",
    note = "a buffer takes its element, and an image a colour such as `[f32; 4]`"
)]
pub trait FillsWith<V>: Memory + Repeats<V> {}

#[diagnostic::do_not_recommend]
impl<M: Memory + Repeats<V>, V> FillsWith<V> for M {}

/// The code, and the rule that is broken.
type Fault = (ErrorCode, String);

/// Seals [`FillsWith`].
pub trait Repeats<V> {
    fn pattern(&self, value: V) -> Result<Pattern, Fault>;
}

/// The bytes that a fill passes, aligned for the drivers that read them as a vector.
#[repr(C, align(128))]
pub struct Pattern {
    bytes: [u8; 128],
    len: usize,
}

impl Pattern {
    #[inline]
    fn of<V: Pod>(value: V) -> Result<Self, Fault> {
        Self::of_bytes(bytemuck::bytes_of(&value))
    }

    #[inline]
    fn of_bytes(value: &[u8]) -> Result<Self, Fault> {
        let (mut bytes, len) = ([0; 128], value.len());
        if !len.is_power_of_two() || len > bytes.len() {
            let rule =
                format!("it has {len} bytes, and a pattern's size is a power of two up to 128");
            return Err((ErrorCode::INVALID_VALUE, rule));
        }
        bytes[..len].copy_from_slice(value);
        Ok(Self { bytes, len })
    }
}

impl<T: Pod> Repeats<T> for Buffer<T> {
    #[inline]
    fn pattern(&self, value: T) -> Result<Pattern, Fault> {
        Pattern::of(value)
    }
}

impl<T: Pod> Repeats<T> for SvmBuffer<T> {
    #[inline]
    fn pattern(&self, value: T) -> Result<Pattern, Fault> {
        Pattern::of(value)
    }
}

impl<K: Kind, C: Color> Repeats<C> for Image<K> {
    /// Some drivers truncate where they should round, so they get a colour for which both give the right pixel.
    fn pattern(&self, color: C) -> Result<Pattern, Fault> {
        let (format, text) = (self.layout().format(), |error: clspec_image::Error| {
            (error.code(), error.to_string())
        });
        let pixel = &mut [0; 16][..self.layout().pixel_size()];
        reference::encode(format, color, pixel).map_err(text)?;
        match C::KIND {
            // It is filled as its buffer.
            _ if !self.object().is_root() => Pattern::of_bytes(pixel),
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
        let pattern = memory
            .pattern(value)
            .map_err(|(code, rule)| Error::invalid(call, code, "value", rule))?;
        let (cl, queue, object) = (self.cl(), self.as_raw(), part.object);
        let (bytes, len) = (pattern.bytes.as_ptr().cast::<c_void>(), part.span.len());
        let (raw, start) = match part.shape {
            Shape::Image { .. } => (object.root_raw(), part.in_root().start),
            _ => (object.raw(), part.span.start),
        };
        // SAFETY: the part lies inside the memory and is whole patterns, and the driver copies the pattern.
        self.enqueue(
            call,
            mode,
            [("memory", object, Access::Write)],
            object.bytes,
            |Common { count, list, event, .. }| unsafe {
                match (part.shape_in_root(), object.address()) {
                    (Shape::Image { origin, host }, _) => cl.clEnqueueFillImage(
                        queue,
                        raw,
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
                        raw,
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
}
