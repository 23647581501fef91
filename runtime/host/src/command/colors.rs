//! Transfers that convert colours on the way, one strip at a time, while the device moves the strip before.

use std::ops::Range;
use std::sync::Mutex;

use clspec_image::kind::Kind;
use clspec_image::{Color, Image as Pixels, Layout, Region};

use crate::handle::lock;
use crate::{Error, Image, Pending, Queue, Result};

/// Large enough to hide the cost of a command, and small enough to stay in a cache.
const STRIP_BYTES: usize = 2 << 20;

/// A run of a region's pixels that is itself a box.
struct Strip {
    region: Region,
    layout: Layout,
    colors: Range<usize>,
}

/// The memory of the last two strips, since fresh pages cost more than converting into them does.
#[derive(Default)]
pub(super) struct Staging(Mutex<Vec<Vec<u8>>>);

impl Staging {
    fn take(&self, len: usize) -> Vec<u8> {
        let mut bytes = lock(&self.0).pop().unwrap_or_default();
        bytes.reserve_exact(len.saturating_sub(bytes.len()));
        bytes.resize(len, 0);
        bytes
    }

    fn keep(&self, bytes: Vec<u8>) {
        let mut kept = lock(&self.0);
        if kept.len() < 2 {
            kept.push(bytes);
        }
    }
}

impl Queue {
    /// Converts `colors` to the image's format, exactly as [`image`](crate::image) does, and writes them to a region.
    ///
    /// There is one colour for each pixel, along x first. The call blocks. Whatever the size it uses at most 4 MiB,
    /// which the queue keeps for the next call.
    pub fn write_colors<K: Kind, C: Color>(
        &self,
        image: &mut Image<K>,
        region: impl Into<Region>,
        colors: &[C],
    ) -> Result<()> {
        let finish =
            |written: Pending<Vec<u8>>| written.wait().map(|spare| self.staging().keep(spare));
        let mut moving = None;
        for strip in strips::<K, C>("clEnqueueWriteImage", image, region.into(), colors.len())? {
            let strip = strip?;
            let mut spare = self.staging().take(strip.layout.byte_len());
            Pixels::from_bytes(strip.layout, &mut spare[..])?
                .write_colors(&colors[strip.colors])?;
            let started = self.start_write::<_, u8, _>(image, strip.region, spare)?;
            self.flush()?;
            moving.replace(started).map_or(Ok(()), finish)?;
        }
        moving.map_or(Ok(()), finish)
    }

    /// Reads a region into `colors`: the reverse of [`write_colors`](Self::write_colors).
    pub fn read_colors<K: Kind, C: Color>(
        &self,
        image: &Image<K>,
        region: impl Into<Region>,
        colors: &mut [C],
    ) -> Result<()> {
        let strips = strips::<K, C>("clEnqueueReadImage", image, region.into(), colors.len())?;
        let mut convert = |(strip, pending): (Strip, Pending<Vec<u8>>)| -> Result<()> {
            let pixels = Pixels::from_bytes(strip.layout, pending.wait()?)?;
            pixels.read_colors(&mut colors[strip.colors])?;
            self.staging().keep(pixels.into_bytes());
            Ok(())
        };
        let mut moving = None;
        for strip in strips {
            let strip = strip?;
            let spare = self.staging().take(strip.layout.byte_len());
            let started = self.start_read::<_, u8, _>(image, strip.region, spare)?;
            self.flush()?;
            moving.replace((strip, started)).map_or(Ok(()), &mut convert)?;
        }
        moving.map_or(Ok(()), convert)
    }
}

/// Checks the colours against the region, and cuts that into slices, or rows, or parts of a row.
fn strips<K: Kind, C: Color>(
    call: &'static str,
    image: &Image<K>,
    region: Region,
    given: usize,
) -> Result<impl Iterator<Item = Result<Strip>> + use<K, C>> {
    let layout = image.layout().erase();
    let (origin, size) =
        region.resolve(layout.size()).map_err(|error| Error::image(call, "region", error))?;
    let needed = size.iter().product();
    if layout.color_kind() != C::KIND {
        return Err(Error::image(
            call,
            "colors",
            clspec_image::Error::ColorKind { format: layout.format(), given: C::KIND },
        ));
    }
    if given != needed {
        return Err(Error::image(call, "colors", clspec_image::Error::Count { needed, given }));
    }
    let ([width, height, _], most) = (size, STRIP_BYTES / layout.pixel_size());
    let step = [most.min(width), (most / width).clamp(1, height), (most / (width * height)).max(1)];
    let mut done = 0;
    Ok(std::iter::from_fn(move || {
        let at = (done < needed)
            .then(|| [done % width, done / width % height, done / (width * height)])?;
        let sides = [0, 1, 2].map(|axis| step[axis].min(size[axis] - at[axis]));
        let colors = done..done + sides.iter().product::<usize>();
        done = colors.end;
        let region = Region::at([0, 1, 2].map(|axis| origin[axis] + at[axis]), sides);
        let layout = Layout::of_type(layout.image_type(), layout.format(), sides);
        Some(layout.map(|layout| Strip { region, layout, colors }).map_err(Error::from))
    }))
}
