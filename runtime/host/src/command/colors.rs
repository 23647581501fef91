//! Transfers that convert on the way, one strip at a time, while the device moves the strip before.
//!
//! The embedded driver's memory is the host's, so there a large region is mapped and converted in one pass.

use std::ops::Range;
use std::sync::Mutex;

use clspec_image::kind::{Any, Kind};
use clspec_image::{
    Color, ColorKind, Image as HostImage, ImageView, ImageViewMut, Layout, Pixel, Readable, Region,
    Scale, Writable,
};

use super::enqueue::Mode;
use crate::api::{ErrorCode, GetImageInfo};
use crate::handle::lock;
use crate::memory::Stored;
use crate::memory::usage::Access;
use crate::{Error, Image, Pending, Queue, Result};

const WRITE: &str = "clEnqueueWriteImage";
const READ: &str = "clEnqueueReadImage";

/// Large enough to hide the cost of a command, and small enough to stay in a cache.
const STRIP_BYTES: usize = 2 << 20;

/// The memory of the last two strips, since fresh pages cost more than converting into them does.
#[derive(Default)]
pub(super) struct Staging(Mutex<Vec<Vec<u8>>>);

impl Staging {
    fn take(&self, len: usize) -> Result<Vec<u8>, ErrorCode> {
        let mut bytes = lock(&self.0).pop().unwrap_or_default();
        let lacking = len.saturating_sub(bytes.len());
        bytes.try_reserve_exact(lacking).map_err(|_| ErrorCode::OUT_OF_HOST_MEMORY)?;
        bytes.resize(len, 0);
        Ok(bytes)
    }

    fn keep(&self, bytes: Vec<u8>) {
        let mut kept = lock(&self.0);
        if kept.len() < 2 {
            kept.push(bytes);
        }
    }
}

/// The host's side of a transfer, as errors describe it.
#[derive(Clone, Copy)]
struct HostSide {
    argument: &'static str,
    count: usize,
    /// The kind of format that it needs, if it does not go with all.
    kind: Option<ColorKind>,
}

impl HostSide {
    fn colors<C: Color>(colors: &[C]) -> Self {
        Self { argument: "colors", count: colors.len(), kind: Some(C::KIND) }
    }

    fn pixels<P: Pixel>(pixels: &[P], scale: Scale) -> Self {
        let kind = (scale == Scale::Normalized).then_some(ColorKind::Float);
        Self { argument: "pixels", count: pixels.len(), kind }
    }
}

impl Queue {
    /// Converts `colors` to the image's format, exactly as [`image`](crate::image) does, and writes them
    /// to a region.
    ///
    /// There is one colour for each pixel, along x first. The call blocks. Whatever the size it uses at
    /// most 4 MiB, which the queue keeps for the next call. If that memory is lacking, the error is
    /// [`OutOfMemory`](crate::ErrorKind::OutOfMemory), and nothing has been written.
    pub fn write_colors<K: Kind, C: Color>(
        &self,
        image: &mut Image<K>,
        region: impl Into<Region>,
        colors: &[C],
    ) -> Result<()> {
        self.write_strips(image, region.into(), HostSide::colors(colors), |mut strip, range| {
            strip.write_colors(&colors[range])
        })
    }

    /// Reads a region into `colors`: the reverse of [`write_colors`](Self::write_colors).
    pub fn read_colors<K: Kind, C: Color>(
        &self,
        image: &Image<K>,
        region: impl Into<Region>,
        colors: &mut [C],
    ) -> Result<()> {
        self.read_strips(image, region.into(), HostSide::colors(colors), |strip, range| {
            strip.read_colors(&mut colors[range])
        })
    }

    /// As [`write_colors`](Self::write_colors), for packed RGB or one number each: see [`Pixel`].
    pub fn write_pixels<K: Kind, P: Pixel>(
        &self,
        image: &mut Image<K>,
        region: impl Into<Region>,
        pixels: &[P],
        scale: Scale,
    ) -> Result<()> {
        self.write_strips(
            image,
            region.into(),
            HostSide::pixels(pixels, scale),
            |mut strip, range| strip.write_pixels(&pixels[range], scale),
        )
    }

    /// Reads a region into `pixels`: the reverse of [`write_pixels`](Self::write_pixels).
    pub fn read_pixels<K: Kind, P: Pixel>(
        &self,
        image: &Image<K>,
        region: impl Into<Region>,
        pixels: &mut [P],
        scale: Scale,
    ) -> Result<()> {
        self.read_strips(image, region.into(), HostSide::pixels(pixels, scale), |strip, range| {
            strip.read_pixels(&mut pixels[range], scale)
        })
    }

    /// `convert` fills a strip from a range of the host's items.
    fn write_strips<K: Kind>(
        &self,
        image: &mut Image<K>,
        region: Region,
        host: HostSide,
        convert: impl Fn(ImageViewMut<'_, Any>, Range<usize>) -> clspec_image::Result<()>,
    ) -> Result<()> {
        let strips = Strips::new(WRITE, image.layout().erase(), region, host)?;
        if host.count == 0 {
            let uses = [("image", image.object(), Access::Write)];
            return self.enqueue_nothing(WRITE, Mode::Block, uses).map(drop);
        }
        if self.converts_in_place(image, region, &strips)
            && let Ok(mapping) = self.start_map_mut(image, region)
        {
            let mut mapped = mapping.wait().map_err(|error| error.during(WRITE))?;
            convert(mapped.view_mut().cast()?, 0..host.count)?;
            return mapped.unmap()?.wait();
        }
        self.reserve_staging(WRITE, &strips)?;
        let finish = |written: Pending<Vec<u8>>| written.wait().map(|it| self.staging().keep(it));
        let mut moving = None;
        for strip in strips {
            let Strip { region, layout, items } = strip?;
            let mut bytes = self.take_staging(WRITE, layout.byte_len())?;
            convert(HostImage::from_bytes(layout, &mut bytes[..])?, items)?;
            let started = self.start_write::<_, u8, _>(image, region, bytes)?;
            self.flush()?;
            moving.replace(started).map_or(Ok(()), finish)?;
        }
        moving.map_or(Ok(()), finish)
    }

    /// `convert` empties a strip into a range of the host's items.
    fn read_strips<K: Kind>(
        &self,
        image: &Image<K>,
        region: Region,
        host: HostSide,
        mut convert: impl FnMut(ImageView<'_, Any>, Range<usize>) -> clspec_image::Result<()>,
    ) -> Result<()> {
        let strips = Strips::new(READ, image.layout().erase(), region, host)?;
        if host.count == 0 {
            let uses = [("image", image.object(), Access::Read)];
            return self.enqueue_nothing(READ, Mode::Block, uses).map(drop);
        }
        if self.converts_in_place(image, region, &strips)
            && let Ok(mapping) = self.start_map(image, region)
        {
            let mapped = mapping.wait().map_err(|error| error.during(READ))?;
            convert(mapped.view().cast()?, 0..host.count)?;
            return mapped.unmap()?.wait();
        }
        self.reserve_staging(READ, &strips)?;
        let mut finish = |(strip, read): (Strip, Pending<Vec<u8>>)| -> Result<()> {
            let bytes = read.wait()?;
            convert(HostImage::from_bytes(strip.layout, &bytes[..])?, strip.items)?;
            self.staging().keep(bytes);
            Ok(())
        };
        let mut moving = None;
        for strip in strips {
            let strip = strip?;
            let bytes = self.take_staging(READ, strip.layout.byte_len())?;
            let started = self.start_read::<_, u8, _>(image, strip.region, bytes)?;
            self.flush()?;
            moving.replace((strip, started)).map_or(Ok(()), &mut finish)?;
        }
        moving.map_or(Ok(()), finish)
    }

    /// Whether to map the region. One with gaps would be mapped through a copy of its full size.
    ///
    /// If the map is refused, the strips are tried, so that an error names the transfer that the caller asked for.
    fn converts_in_place<K: Kind>(
        &self,
        image: &Image<K>,
        region: Region,
        strips: &Strips,
    ) -> bool {
        let has_no_gaps = || -> Result<bool> {
            let stored = strips.image.with_pitches(image.row_pitch()?, image.slice_pitch()?)?;
            let (_, part) = stored.region(region)?;
            Ok(part.byte_len() == part.pixel_count() * part.pixel_size())
        };
        strips.step != strips.size
            && self.context().platform().is_embedded()
            && has_no_gaps().unwrap_or(false)
    }

    /// Gets the memory of both strips before the first is moved, so that its lack changes nothing.
    fn reserve_staging(&self, call: &'static str, strips: &Strips) -> Result<()> {
        if strips.step != strips.size {
            let bytes = strips.step.iter().product::<usize>() * strips.image.pixel_size();
            let both = [self.take_staging(call, bytes)?, self.take_staging(call, bytes)?];
            both.into_iter().for_each(|bytes| self.staging().keep(bytes));
        }
        Ok(())
    }

    fn take_staging(&self, call: &'static str, bytes: usize) -> Result<Vec<u8>> {
        self.context().attempt(call, bytes, || self.staging().take(bytes))
    }
}

/// A run of a region's pixels that is itself a box.
struct Strip {
    region: Region,
    layout: Layout,
    /// Which of the host's items it holds.
    items: Range<usize>,
}

/// A region, cut into runs of slices, or of rows, or into parts of a row.
struct Strips {
    image: Layout,
    origin: [usize; 3],
    size: [usize; 3],
    /// The size of a strip that no edge of the region cuts short.
    step: [usize; 3],
    /// How many pixels the strips so far hold.
    done: usize,
}

impl Strips {
    /// Checks the region and the host's side against the image.
    fn new(call: &'static str, image: Layout, region: Region, host: HostSide) -> Result<Self> {
        let resolved = region.resolve_allowing_empty(image.size());
        let (origin, size) = resolved.map_err(|error| Error::image(call, "region", error))?;
        let refuse = |error| Err(Error::image(call, host.argument, error));
        if let Some(given) = host.kind.filter(|&kind| kind != image.color_kind()) {
            return refuse(clspec_image::Error::ColorKind { format: image.format(), given });
        }
        let needed = size.iter().product();
        if host.count != needed {
            return refuse(clspec_image::Error::Count { needed, given: host.count });
        }
        let [width, height, depth] = size.map(|side| side.max(1));
        let pixels = STRIP_BYTES / image.pixel_size();
        let (rows, slices) = (pixels / width, pixels / (width * height));
        let step = [pixels.min(width), rows.clamp(1, height), slices.clamp(1, depth)];
        Ok(Self { image, origin, size, step, done: 0 })
    }
}

impl Iterator for Strips {
    type Item = Result<Strip>;

    fn next(&mut self) -> Option<Result<Strip>> {
        let ([width, height, depth], done) = (self.size, self.done);
        if done == width * height * depth {
            return None;
        }
        let at = [done % width, done / width % height, done / (width * height)];
        let sides = [0, 1, 2].map(|axis| self.step[axis].min(self.size[axis] - at[axis]));
        self.done += sides.iter().product::<usize>();
        let region = Region::at([0, 1, 2].map(|axis| self.origin[axis] + at[axis]), sides);
        let layout = Layout::of_type(self.image.image_type(), self.image.format(), sides);
        let strip = layout.map(|layout| Strip { region, layout, items: done..self.done });
        Some(strip.map_err(Error::from))
    }
}
