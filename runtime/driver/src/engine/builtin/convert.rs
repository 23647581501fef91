//! `convert_image`, which reads each pixel as a colour and writes it at the same place in another image.

use clspec_api::driver::Result;
use clspec_image::{ColorKind, Image as Pixels};

use super::support::{any_image, image_of, signature, with_bytes};
use crate::engine::code::{Call, Code, Signature};
use crate::engine::memory::{Access, Memory};
use crate::engine::task::Task;
use crate::geometry::image::{Image, refused};
use crate::geometry::rect::Rect;
use crate::machine::{self, MAX_IMAGE_SIDE, MAX_LAYERS};
use crate::object::Ref;
use crate::raw::{Turn, Use, Window};
use crate::workers;

pub(super) const NAME: &str = "convert_image";

/// The bytes that one thread reads and writes at a time. Waking a thread costs more than converting less than this.
const BYTES_PER_TILE: usize = 1 << 19;

pub(super) struct ConvertImage(Signature);

impl ConvertImage {
    pub fn new() -> Self {
        let parameters =
            vec![any_image("source", Access::READ), any_image("destination", Access::WRITE)];
        let largest = [machine::max_buffer_pixels(), MAX_IMAGE_SIDE, MAX_LAYERS];
        Self(signature(NAME, parameters, largest))
    }
}

impl Code for ConvertImage {
    fn signature(&self) -> &Signature {
        &self.0
    }

    fn prepare(&self, call: Call) -> Result<Box<dyn Task>> {
        let source = Region::new(call.memory(0)?, &call)?;
        let target = Region::new(call.memory(1)?, &call)?;
        let from = ColorKind::of(source.image.format).map_err(refused)?;
        let to = ColorKind::of(target.image.format).map_err(refused)?;
        ensure!(
            from == to,
            INVALID_KERNEL_ARGS,
            "{from:?} colours cannot be written to an image of {to:?} ones"
        );
        Ok(Box::new(Conversion { call, source, target }))
    }
}

/// The pixels of one image that a call covers.
struct Region {
    image: Image,
    window: Window,
}

impl Region {
    fn new(memory: &Ref<Memory>, call: &Call) -> Result<Self> {
        let image = image_of(memory)?;
        let rect = image
            .rect(call.offset, call.global)
            .map_err(|why| refusal!(INVALID_GLOBAL_WORK_SIZE, "{}", why.reason()))?;
        Ok(Self { image, window: memory.window(Some(rect))? })
    }

    /// The bytes of a tile, counted from the region's first.
    fn rect_of(&self, Tile { origin: [x, y, z], size: [width, rows, slices] }: Tile) -> Rect {
        let pixel = self.image.pixel_size;
        Rect::new([x * pixel, y, z], [width * pixel, rows, slices], self.window.rect().pitch())
            .expect("a part of a rect is a rect")
    }
}

/// A box of pixels within the region.
#[derive(Clone, Copy)]
struct Tile {
    origin: [usize; 3],
    size: [usize; 3],
}

/// Cuts a region into tiles of about `pixels` each, in the order of their addresses.
///
/// A tile is part of a row, whole rows or whole slices, so the spans of memory of two tiles never cross.
fn tiles(region: [usize; 3], pixels: usize) -> impl ExactSizeIterator<Item = Tile> {
    let full = [1, region[0], region[0] * region[1]].map(|unit| (pixels / unit).max(1));
    let [across, down, deep] = std::array::from_fn(|axis| region[axis].div_ceil(full[axis]));
    (0..across * down * deep).map(move |index| {
        let place = [index % across, index / across % down, index / across / down];
        let origin: [usize; 3] = std::array::from_fn(|axis| place[axis] * full[axis]);
        Tile {
            origin,
            size: std::array::from_fn(|axis| full[axis].min(region[axis] - origin[axis])),
        }
    })
}

struct Conversion {
    call: Call,
    source: Region,
    target: Region,
}

impl Conversion {
    fn convert(&self, input: &[u8], mut output: &mut [u8]) -> Result<()> {
        let Self { call, source, target } = self;
        let pixels_per_tile = BYTES_PER_TILE / (source.image.pixel_size + target.image.pixel_size);
        let mut handed_out = 0;
        let pieces = tiles(call.global, pixels_per_tile).map(|tile| {
            let rect = target.rect_of(tile);
            let (bytes, rest) = std::mem::take(&mut output).split_at_mut(rect.end() - handed_out);
            let bytes = &mut bytes[rect.start() - handed_out..];
            (output, handed_out) = (rest, rect.end());
            (source.rect_of(tile), rect, bytes)
        });
        workers::for_each(call.threads, pieces, |(from, to, output)| {
            let input = &input[from.start()..from.end()];
            let input = Pixels::from_bytes(source.image.layout(from)?, input).map_err(refused)?;
            let mut output =
                Pixels::from_bytes(target.image.layout(to)?, output).map_err(refused)?;
            let total = target.window.rect().len();
            clspec_image::as_part_of(total, || output.convert_from(&input)).map_err(refused)
        })
    }
}

impl Task for Conversion {
    fn uses(&self) -> Vec<Use> {
        vec![Use::read(&self.source.window), Use::write(&self.target.window)]
    }

    fn run(&mut self, turn: &mut Turn<'_>) -> Result<()> {
        let (input, output) = (&self.source.window, &self.target.window);
        with_bytes(turn, &self.call.context, [input], output, |[input], output| {
            self.convert(input, output)
        })
    }
}
