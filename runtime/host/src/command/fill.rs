//! Fills on the device.

use std::ffi::c_void;

use bytemuck::Pod;
use clspec_image::kind::Kind;
use clspec_image::{ChannelType, Color, ColorKind, reference};

use super::enqueue::{Common, Mode, Use};
use crate::api::MemObjectType;
use crate::memory::Stored;
use crate::memory::object::Object;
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

/// Seals [`FillsWith`].
pub trait Repeats<V> {
    fn pattern(&self, value: V) -> Result<Pattern, clspec_image::Error>;
}

/// The most bytes that a driver repeats.
const LONGEST_PATTERN: usize = 128;
/// How many bytes of an element that the driver cannot repeat are prepared on the host.
const SEED_BYTES: usize = 64 << 10;

/// What a fill repeats.
#[allow(clippy::large_enum_variant, reason = "the common case must not allocate")]
pub enum Pattern {
    /// The driver takes this as it is.
    Native(NativePattern),
    /// An element whose size is not a power of two up to [`LONGEST_PATTERN`].
    Odd(Vec<u8>),
}

/// The bytes that a fill passes, aligned for the drivers that read them as a vector.
#[repr(C, align(128))]
pub struct NativePattern {
    bytes: [u8; LONGEST_PATTERN],
    len: usize,
}

impl Pattern {
    #[inline]
    fn of<V: Pod>(value: V) -> Self {
        Self::of_bytes(bytemuck::bytes_of(&value))
    }

    /// `value` is not empty.
    #[inline]
    fn of_bytes(value: &[u8]) -> Self {
        // The largest native size that divides the element. Zeros, or three equal floats, repeat it.
        let len = (1 << value.len().trailing_zeros()).min(LONGEST_PATTERN);
        if value[len..] != value[..value.len() - len] {
            return Self::Odd(value.to_vec());
        }
        let mut bytes = [0; LONGEST_PATTERN];
        bytes[..len].copy_from_slice(&value[..len]);
        Self::Native(NativePattern { bytes, len })
    }
}

impl<T: Pod> Repeats<T> for Buffer<T> {
    #[inline]
    fn pattern(&self, value: T) -> Result<Pattern, clspec_image::Error> {
        Ok(Pattern::of(value))
    }
}

impl<T: Pod> Repeats<T> for SvmBuffer<T> {
    #[inline]
    fn pattern(&self, value: T) -> Result<Pattern, clspec_image::Error> {
        Ok(Pattern::of(value))
    }
}

impl<K: Kind, C: Color> Repeats<C> for Image<K> {
    /// Some drivers truncate where they should round, so they get a colour for which both give the right pixel.
    fn pattern(&self, color: C) -> Result<Pattern, clspec_image::Error> {
        let format = self.layout().format();
        let pixel = &mut [0; 16][..self.layout().pixel_size()];
        reference::encode(format, color, pixel)?;
        if is_filled_as_buffer(self.object(), self.layout().image_type()) {
            return Ok(Pattern::of_bytes(pixel));
        }
        Ok(match C::KIND {
            ColorKind::Int => Pattern::of(reference::decode::<[i32; 4]>(format, pixel)?),
            ColorKind::Uint => Pattern::of(reference::decode::<[u32; 4]>(format, pixel)?),
            ColorKind::Float => {
                let mut exact = reference::decode::<[f32; 4]>(format, pixel)?;
                if ![ChannelType::FLOAT, ChannelType::HALF_FLOAT].contains(&format.channel_type) {
                    // This is more than any rounding error, and at most a quarter of a 16-bit step.
                    const NUDGE: f32 = 1.0 + 1.0 / (1 << 18) as f32;
                    exact = exact.map(|value| (value * NUDGE).clamp(-1.0, 1.0));
                }
                Pattern::of(exact)
            }
        })
    }
}

/// See [`Selection::in_allocation`].
fn is_filled_as_buffer(image: &Object, image_type: MemObjectType) -> bool {
    !image.is_root() && image_type == MemObjectType::IMAGE1D_BUFFER
}

impl Queue {
    /// Sets each element of a range to `value`, or each pixel of a region to that colour, rounded to nearest.
    ///
    /// An element may have any size. One that OpenCL cannot repeat, such as 12 bytes, is spread by a few copies.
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
        let pattern = memory.pattern(value).map_err(|error| Error::image(call, "value", error))?;
        match (&pattern, &part.shape) {
            (_, Shape::Empty) => self.enqueue_nothing(call, mode, uses(&part)),
            (Pattern::Odd(element), _) => self.fill_by_copies(call, mode, &part, element),
            (Pattern::Native(pattern), Shape::Image { host, .. })
                if is_filled_as_buffer(part.object, host.image_type()) =>
            {
                self.fill_natively(call, mode, &part.in_allocation(&part.object.whole()), pattern)
            }
            (Pattern::Native(pattern), _) => self.fill_natively(call, mode, &part, pattern),
        }
    }

    /// `pattern` is a colour if the part is a region, and else divides the range.
    #[inline]
    fn fill_natively(
        &self,
        call: &'static str,
        mode: Mode,
        part: &Selection<'_>,
        pattern: &NativePattern,
    ) -> Result<Option<Event>> {
        let (cl, queue, raw) = (self.cl(), self.as_raw(), part.object.raw());
        let (bytes, step) = (pattern.bytes.as_ptr().cast::<c_void>(), pattern.len);
        let (start, len) = (part.span.start, part.span.len());
        // SAFETY: a selection lies inside its memory, whose context `enqueue` checks. `bytes` has
        // room for `step` bytes or a colour, and the driver copies it during the call.
        let fill = |Common { count, list, event, .. }| unsafe {
            match (&part.shape, part.object.address()) {
                (Shape::Image { origin, host }, _) => {
                    let (at, size) = (origin.as_ptr(), host.size());
                    cl.clEnqueueFillImage(queue, raw, bytes, at, size.as_ptr(), count, list, event)
                }
                (_, Some(base)) => {
                    let at = base.add(start).cast();
                    cl.clEnqueueSVMMemFill(queue, at, bytes, step, len, count, list, event)
                }
                (_, None) => {
                    cl.clEnqueueFillBuffer(queue, raw, bytes, step, start, len, count, list, event)
                }
            }
        };
        self.enqueue(call, mode, uses(part), part.object.bytes, fill)
    }

    /// Puts a run of elements at the start of a range, and doubles it until the range is full.
    #[cold]
    fn fill_by_copies(
        &self,
        call: &'static str,
        mode: Mode,
        part: &Selection<'_>,
        element: &[u8],
    ) -> Result<Option<Event>> {
        // Each step has claims of its own. This one keeps a mapping from coming between two steps.
        let _claim = self.claim(call, uses(part).into_iter(), &mut Vec::new())?;
        let (start, total) = (part.span.start, part.span.len());
        let bytes = |at: usize, len| Selection::of_bytes(part.object, start + at..start + at + len);

        let seed = element.repeat(total.min(SEED_BYTES).div_ceil(element.len()));
        let mut done = seed.len();
        let mut last = if part.object.address().is_some() {
            self.start_write_of_bytes(call, &bytes(0, done), seed)?
        } else {
            // A write would be refused by memory that the host has no access to.
            let seed = Buffer::from_slice(self.context(), &seed)?;
            let from = Selection::of_bytes(seed.object(), 0..done);
            Mode::event(self.copy_parts(Mode::Start, &from, &bytes(0, done))?)
        };
        while done < total {
            let len = done.min(total - done);
            let next =
                self.after([&last]).copy_parts(Mode::Start, &bytes(0, len), &bytes(done, len))?;
            last = Mode::event(next);
            done += len;
        }
        mode.conclude(call, last)
    }
}

#[inline]
fn uses<'a>(part: &Selection<'a>) -> [Use<'a>; 1] {
    [("memory", part.object, Access::Write)]
}
