//! The parts of memory that commands work on, checked against it.

use std::ops::{Bound, Range, RangeBounds};

use bytemuck::Pod;
use clspec_image::kind::Kind;
use clspec_image::{Layout, Region};

use super::Stored;
use super::grid::Grid;
use super::object::Object;
use crate::api::MemObjectType;
use crate::{Buffer, Image, SvmBuffer};

pub(crate) static ORIGIN: [usize; 3] = [0; 3];

/// A part of the memory `M`. `..` is the whole of any memory. A command on an empty part does nothing, and succeeds.
///
/// | memory | part |
/// |---|---|
/// | buffer | a range of elements, or a [`Rect`] |
/// | shared virtual memory | a range of elements |
/// | image | a [`Region`], or what turns into one: `0..8`, `[0..8, 4..6]`, `[0..8, 4..6, 1..2]` |
///
/// The host's side of a read or a write is packed and has exactly the part's size, unless the part is [`Pitched`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a part of `{M}`",
    note = "a buffer takes a range or a `Rect`; an image takes `..`, a `Region` or ranges such as `[0..8, 2..4]`"
)]
pub trait Part<M>: Select<M> {}

#[diagnostic::do_not_recommend]
impl<M, P: Select<M>> Part<M> for P {}

/// A box in a buffer that is laid out in rows and slices. It can be read, written, and copied to another `Rect`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    origin: [usize; 3],
    size: [usize; 3],
    pitches: [usize; 2],
}

impl Rect {
    /// `origin` and `size` count elements, rows and slices. The pitches are in bytes, and 0 packs them to `size`.
    pub const fn new(
        origin: [usize; 3],
        size: [usize; 3],
        row_pitch: usize,
        slice_pitch: usize,
    ) -> Self {
        Self { origin, size, pitches: [row_pitch, slice_pitch] }
    }
}

/// A region or a [`Rect`] to read or write, whose rows and slices have gaps between them in the host's memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pitched<P> {
    part: P,
    pitches: [usize; 2],
}

impl<P> Pitched<P> {
    /// The pitches are in bytes, and 0 means packed. The layers of a 1D array are a slice pitch apart.
    ///
    /// The host's memory must reach the end of the last row, and may be longer.
    pub const fn new(part: P, row_pitch: usize, slice_pitch: usize) -> Self {
        Self { part, pitches: [row_pitch, slice_pitch] }
    }
}

/// Seals [`Part`]. The error is the broken rule.
pub trait Select<M> {
    fn select(self, memory: &M) -> Result<Selection<'_>, String>;
}

/// A part that lies inside its memory.
pub struct Selection<'a> {
    pub(crate) object: &'a Object,
    pub(crate) shape: Shape,
    /// From the first byte to the last, in the object. An image counts as packed.
    pub(crate) span: Range<usize>,
    /// Whether the host's side has pitches of its own.
    pub(crate) pitched: bool,
}

pub(crate) enum Shape {
    /// No bytes at all.
    Empty,
    Range,
    /// `origin[0]` and `size[0]` are in bytes.
    Rect {
        origin: [usize; 3],
        size: [usize; 3],
        device: Grid,
        host: Grid,
    },
    /// `host` is the region as it lies in the host's memory.
    Image {
        origin: [usize; 3],
        host: Layout,
    },
}

impl<'a> Selection<'a> {
    /// `span` lies inside `object`.
    #[inline]
    pub(crate) fn of_bytes(object: &'a Object, span: Range<usize>) -> Self {
        let shape = if span.is_empty() { Shape::Empty } else { Shape::Range };
        Self { object, shape, span, pitched: false }
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        matches!(self.shape, Shape::Empty)
    }

    /// The bytes that the host's side spans.
    #[inline]
    pub(crate) fn host_len(&self) -> usize {
        match &self.shape {
            Shape::Empty | Shape::Range => self.span.len(),
            Shape::Rect { host, .. } => host.end,
            Shape::Image { host, .. } => host.byte_len(),
        }
    }

    #[inline]
    pub(crate) fn check_host_len(&self, given: usize) -> Result<(), String> {
        let needed = self.host_len();
        if given == needed || (self.pitched && given > needed) {
            return Ok(());
        }
        Err(format!("{needed} bytes are needed, but the host's memory has {given}"))
    }

    /// For the commands that have no host side.
    #[inline]
    pub(crate) fn unpitched(self) -> Result<Self, String> {
        if self.pitched { Err("only a read or a write can be `Pitched`".into()) } else { Ok(self) }
    }

    /// For a fill or a map, which take a range or a region.
    #[inline]
    pub(crate) fn without_gaps(self) -> Result<Self, String> {
        if let Shape::Rect { .. } = self.shape {
            Err("a `Rect` can only be read, written or copied".into())
        } else {
            self.unpitched()
        }
    }

    /// The span, in the allocation.
    #[inline]
    pub(crate) fn in_root(&self) -> Range<usize> {
        self.object.offset + self.span.start..self.object.offset + self.span.end
    }

    /// Whether this is a part of a 2D image over a buffer, whose span says nothing of where it lies in that buffer.
    #[inline]
    pub(crate) fn is_of_2d_image_over_buffer(&self) -> bool {
        !self.object.is_root()
            && matches!(&self.shape, Shape::Image { host, .. } if host.image_type() == MemObjectType::IMAGE2D)
    }

    /// The same bytes as a part of `whole`, which is their allocation. A 1D image over a buffer becomes a range.
    ///
    /// PoCL 3.1 crashes when most copies name a sub-buffer or an image over a buffer, and when a fill names such an
    /// image. Those commands use this instead. It is not for a 2D image over a buffer.
    pub(crate) fn in_allocation<'w>(&self, whole: &'w Object) -> Selection<'w> {
        let span = self.in_root();
        let shape = match self.shape {
            Shape::Rect { size, device, host, .. } => {
                Shape::Rect { origin: device.origin_of(span.start), size, device, host }
            }
            _ => Shape::Range,
        };
        Selection { object: whole, shape, span, pitched: false }
    }
}

/// The pitches that make a driver step through `host` as its layout does.
pub(crate) fn image_pitches(host: &Layout) -> [usize; 2] {
    match host.image_type() {
        // Drivers differ in which of the two they step between layers by.
        MemObjectType::IMAGE1D_ARRAY => [host.slice_pitch(); 2],
        MemObjectType::IMAGE2D_ARRAY | MemObjectType::IMAGE3D => {
            [host.row_pitch(), host.slice_pitch()]
        }
        _ => [host.row_pitch(), 0],
    }
}

/// The bytes of some elements of an array of `bytes`.
#[inline]
pub(crate) fn byte_range<T>(
    range: impl RangeBounds<usize>,
    bytes: usize,
) -> Result<Range<usize>, String> {
    let len = bytes / size_of::<T>();
    let start = match range.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(start) => start.saturating_add(1),
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(end) => end.saturating_add(1),
        Bound::Excluded(&end) => end,
        Bound::Unbounded => len,
    };
    if start > end || end > len {
        return Err(format!("the range {start}..{end} must be a part of 0..{len}"));
    }
    Ok(start * size_of::<T>()..end * size_of::<T>())
}

#[inline]
fn select_range<T>(
    range: impl RangeBounds<usize>,
    object: &Object,
) -> Result<Selection<'_>, String> {
    Ok(Selection::of_bytes(object, byte_range::<T>(range, object.bytes)?))
}

impl<T: Pod, R: RangeBounds<usize>> Select<Buffer<T>> for R {
    #[inline]
    fn select(self, buffer: &Buffer<T>) -> Result<Selection<'_>, String> {
        select_range::<T>(self, buffer.object())
    }
}

impl<T: Pod, R: RangeBounds<usize>> Select<SvmBuffer<T>> for R {
    #[inline]
    fn select(self, buffer: &SvmBuffer<T>) -> Result<Selection<'_>, String> {
        select_range::<T>(self, buffer.object())
    }
}

impl<T: Pod> Select<Buffer<T>> for Rect {
    fn select(self, buffer: &Buffer<T>) -> Result<Selection<'_>, String> {
        if self.size.contains(&0) {
            return Ok(Selection::of_bytes(buffer.object(), 0..0));
        }
        let [origin, size] =
            [self.origin, self.size].map(|[x, y, z]| [x.saturating_mul(size_of::<T>()), y, z]);
        let (device, object) = (Grid::new(origin, size, self.pitches)?, buffer.object());
        if device.end > object.bytes {
            return Err(format!(
                "it ends at byte {}, but the buffer has {}",
                device.end, object.bytes
            ));
        }
        let span = origin[0] + origin[1] * device.row + origin[2] * device.slice..device.end;
        let shape = Shape::Rect { origin, size, device, host: Grid::new(ORIGIN, size, [0, 0])? };
        Ok(Selection { object, shape, span, pitched: false })
    }
}

impl<K: Kind, R: Into<Region>> Select<Image<K>> for R {
    fn select(self, image: &Image<K>) -> Result<Selection<'_>, String> {
        select_region(self.into(), image.layout().erase(), image.object())
            .map_err(|error| error.to_string())
    }
}

fn select_region(
    region: Region,
    layout: Layout,
    object: &Object,
) -> Result<Selection<'_>, clspec_image::Error> {
    let (origin, size) = region.resolve_allowing_empty(layout.size())?;
    if size.contains(&0) {
        return Ok(Selection::of_bytes(object, 0..0));
    }
    let (start, part) = layout.region(region)?;
    let shape = Shape::Image { origin, host: part.with_pitches(0, 0)? };
    Ok(Selection { object, shape, span: start..start + part.byte_len(), pitched: false })
}

fn pitch(mut selection: Selection<'_>, [row, slice]: [usize; 2]) -> Result<Selection<'_>, String> {
    match &mut selection.shape {
        Shape::Empty => {}
        Shape::Range => unreachable!("a range cannot be `Pitched`"),
        Shape::Rect { size, host, .. } => *host = Grid::new(ORIGIN, *size, [row, slice])?,
        Shape::Image { host, .. } => {
            *host = host.with_pitches(row, slice).map_err(|error| error.to_string())?
        }
    }
    Ok(Selection { pitched: true, ..selection })
}

impl<T: Pod> Select<Buffer<T>> for Pitched<Rect> {
    fn select(self, buffer: &Buffer<T>) -> Result<Selection<'_>, String> {
        pitch(self.part.select(buffer)?, self.pitches)
    }
}

impl<K: Kind, R: Into<Region>> Select<Image<K>> for Pitched<R> {
    fn select(self, image: &Image<K>) -> Result<Selection<'_>, String> {
        pitch(self.part.select(image)?, self.pitches)
    }
}
