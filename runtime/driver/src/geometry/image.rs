//! The formats and geometry of images: sizes, pitches, and the bytes that a region covers.

use std::sync::LazyLock;

use clspec_api::driver::{Refusal, Result};
use clspec_api::{ChannelOrder, ChannelType, ErrorCode, ImageFormat, MemObjectType};
use clspec_image::ColorKind;
use clspec_image::reference::encode;

use super::rect::Rect;
use crate::limits::Limits;

/// Sizes, origins and regions are OpenCL's triples, in which a 1D array keeps its layer second.
#[derive(Clone, Copy)]
pub(crate) struct Image {
    pub kind: MemObjectType,
    pub format: ImageFormat,
    pub pixel_size: usize,
    pub size: [usize; 3],
    /// The row and slice pitch of the memory that holds the pixels.
    pub pitch: [usize; 2],
    /// Those that the image was created with, which queries report even if its copy of the pixels is packed.
    pub declared_pitch: [usize; 2],
}

/// The largest size of an image type; `None` for anything else.
pub(crate) fn max_size(kind: MemObjectType, limits: &Limits) -> Option<[usize; 3]> {
    let [width, height] = limits.image_2d;
    Some(match kind {
        MemObjectType::IMAGE1D => [width, 1, 1],
        MemObjectType::IMAGE1D_BUFFER => [limits.buffer_pixels, 1, 1],
        MemObjectType::IMAGE1D_ARRAY => [width, limits.layers, 1],
        MemObjectType::IMAGE2D => [width, height, 1],
        MemObjectType::IMAGE2D_ARRAY => [width, height, limits.layers],
        MemObjectType::IMAGE3D => limits.image_3d,
        _ => return None,
    })
}

/// The formats that images of one type can have.
pub(crate) fn formats(kind: MemObjectType) -> impl Iterator<Item = ImageFormat> {
    static ALL: LazyLock<Vec<ImageFormat>> =
        LazyLock::new(|| clspec_image::formats().filter(is_portable).collect());
    let has_depth = matches!(kind, MemObjectType::IMAGE2D | MemObjectType::IMAGE2D_ARRAY);
    ALL.iter().copied().filter(move |format| has_depth || format.order != ChannelOrder::DEPTH)
}

/// OpenCL wants a pixel's size to be a power of two, and has 24-bit depth only for OpenGL's depth buffers. Clients
/// disagree on whether the `x` of an unpacked order takes room, so one that sized its memory without would be overrun.
fn is_portable(format: &ImageFormat) -> bool {
    use ChannelOrder as Order;
    let has_x = matches!(format.order, Order::RX | Order::RGX | Order::RGBX | Order::SRGBX);
    format.channel_type != ChannelType::UNORM_INT24
        && format
            .layout()
            .is_some_and(|pixel| pixel.size.is_power_of_two() && (pixel.packed || !has_x))
}

pub(crate) fn refused(error: clspec_image::Error) -> Refusal {
    refusal!(code = error.code(), "{error}")
}

impl Image {
    /// A packed image of an image type.
    pub fn new(
        kind: MemObjectType,
        format: ImageFormat,
        size: [usize; 3],
        limits: &Limits,
    ) -> Result<Self> {
        let pixel_size = clspec_image::pixel_size(format).map_err(refused)?;
        ensure!(
            pixel_size.is_power_of_two(),
            INVALID_IMAGE_FORMAT_DESCRIPTOR,
            "a pixel of {format:?} has {pixel_size} bytes, which is not a power of two; use four channels"
        );
        let limit = max_size(kind, limits).unwrap_or_default();
        let fits = (0..3).all(|axis| (1..=limit[axis]).contains(&size[axis]));
        ensure!(
            fits,
            INVALID_IMAGE_SIZE,
            "the size of a {kind:?} must be from [1, 1, 1] to {limit:?}, not {size:?}"
        );
        let supported = match &limits.formats {
            Some(formats) => formats.contains(&format),
            None => formats(kind).any(|supported| supported == format),
        };
        ensure!(
            supported,
            IMAGE_FORMAT_NOT_SUPPORTED,
            "{format:?} is not among the formats of a {kind:?}"
        );
        let image = Self { kind, format, pixel_size, size, pitch: [0; 2], declared_pitch: [0; 2] };
        let pitch = image.resolve_pitch(size, [0; 2], ErrorCode::MEM_OBJECT_ALLOCATION_FAILURE)?;
        Ok(Self { pitch, declared_pitch: pitch, ..image })
    }

    /// This image in memory with the pitches given at creation, where 0 means packed. Bad ones are refused as `code`.
    pub fn with_pitch(self, [row, slice]: [usize; 2], code: ErrorCode) -> Result<Self> {
        let pitch @ [row, slice] =
            self.resolve_pitch(self.size, [row, if self.has_slices() { slice } else { 0 }], code)?;
        let pixel = self.pixel_size;
        ensure!(
            row.is_multiple_of(pixel),
            code = code,
            "the row pitch {row} is not a multiple of the pixel's {pixel} bytes"
        );
        ensure!(
            slice.is_multiple_of(row),
            code = code,
            "the slice pitch {slice} is not a multiple of the row pitch {row}"
        );
        Ok(Self { pitch, declared_pitch: pitch, ..self })
    }

    pub fn has_slices(&self) -> bool {
        matches!(
            self.kind,
            MemObjectType::IMAGE1D_ARRAY | MemObjectType::IMAGE2D_ARRAY | MemObjectType::IMAGE3D
        )
    }

    /// A row and slice pitch as OpenCL reports them: the slice pitch is 0 where there are no slices.
    pub fn reported(&self, [row, slice]: [usize; 2]) -> [usize; 2] {
        [row, if self.has_slices() { slice } else { 0 }]
    }

    /// The bytes that the image takes, with all padding.
    pub fn byte_len(&self) -> usize {
        self.pitch[1] * self.rows_and_slices(self.size)[1]
    }

    fn rows_and_slices(&self, [_, second, third]: [usize; 3]) -> [usize; 2] {
        if self.kind == MemObjectType::IMAGE1D_ARRAY { [1, second] } else { [second, third] }
    }

    /// Replaces pitches of 0 by those that pack `region`, and checks that the others leave it room.
    fn resolve_pitch(
        &self,
        region: [usize; 3],
        [row, slice]: [usize; 2],
        code: ErrorCode,
    ) -> Result<[usize; 2]> {
        let resolve = |name: &str, given: usize, unit: usize, count: usize| {
            let least = unit.checked_mul(count).filter(|&bytes| isize::try_from(bytes).is_ok());
            let Some(least) = least else {
                refuse!(code = code, "{count} times {unit} bytes overflows")
            };
            ensure!(
                given == 0 || given >= least,
                code = code,
                "the {name} pitch is {given}, but a {name} takes {least} bytes"
            );
            Ok(given.max(least))
        };
        let [rows, slices] = self.rows_and_slices(region);
        let row = resolve("row", row, self.pixel_size, region[0])?;
        let slice = resolve("slice", slice, row, rows)?;
        resolve("image", 0, slice, slices)?;
        Ok([row, slice])
    }

    fn rect_with(
        &self,
        [x, y, z]: [usize; 3],
        region: [usize; 3],
        [row, slice]: [usize; 2],
    ) -> Result<Rect> {
        let steps =
            if self.kind == MemObjectType::IMAGE1D_ARRAY { [slice, slice] } else { [row, slice] };
        Rect::new(
            [x * self.pixel_size, y, z],
            [region[0] * self.pixel_size, region[1], region[2]],
            steps,
        )
        .ok_or_else(|| refusal!(INVALID_VALUE, "the region's size overflows"))
    }

    /// The bytes of a region of the image.
    pub fn rect(&self, origin: [usize; 3], region: [usize; 3]) -> Result<Rect> {
        ensure!(
            !region.contains(&0),
            INVALID_VALUE,
            "the region {region:?} has a side of 0; an unused side is 1"
        );
        let Self { kind, size, .. } = *self;
        let inside = (0..3).all(|axis| {
            origin[axis].checked_add(region[axis]).is_some_and(|end| end <= size[axis])
        });
        ensure!(
            inside,
            INVALID_VALUE,
            "the region {region:?} at {origin:?} is outside the {kind:?} of size {size:?}"
        );
        self.rect_with(origin, region, self.pitch)
    }

    /// The bytes of a region, which fits the image, in host memory with these pitches.
    pub fn host_rect(&self, region: [usize; 3], pitch: [usize; 2]) -> Result<Rect> {
        ensure!(
            self.reported(pitch) == pitch,
            INVALID_VALUE,
            "the slice pitch must be 0 for a {:?}",
            self.kind
        );
        self.rect_with([0; 3], region, self.resolve_pitch(region, pitch, ErrorCode::INVALID_VALUE)?)
    }

    /// Describes `rect`, a region of this image or a copy of one, as an image of the same type.
    pub fn layout(&self, rect: Rect) -> Result<clspec_image::Layout> {
        let ([bytes, second, third], [first_step, second_step]) = (rect.size(), rect.pitch());
        let [row, slice] = if self.kind == MemObjectType::IMAGE1D_ARRAY {
            [bytes, first_step]
        } else {
            self.reported([first_step, second_step])
        };
        clspec_image::Layout::of_type(
            self.kind,
            self.format,
            [bytes / self.pixel_size, second, third],
        )
        .and_then(|layout| layout.with_pitches(row, slice))
        .map_err(refused)
    }

    /// The pixel that a fill colour becomes: four 32-bit values, of the type that the format is written with.
    pub fn encode(&self, color: [u32; 4]) -> Result<[u8; 16]> {
        let mut bytes = [0; 16];
        let pixel = &mut bytes[..self.pixel_size];
        match ColorKind::of(self.format).map_err(refused)? {
            ColorKind::Float => encode(self.format, color.map(f32::from_bits), pixel),
            ColorKind::Int => encode(self.format, color.map(u32::cast_signed), pixel),
            ColorKind::Uint => encode(self.format, color, pixel),
        }
        .map_err(refused)?;
        Ok(bytes)
    }

    /// Whether an image of `format` may be made over this one, to read the same bytes with another meaning.
    pub fn can_be_viewed_as(&self, format: ImageFormat) -> bool {
        use ChannelOrder as Order;
        let twins =
            [[Order::SBGRA, Order::BGRA], [Order::SRGBA, Order::RGBA], [Order::DEPTH, Order::R]];
        let (ours, theirs) = (self.format.order, format.order);
        format.channel_type == self.format.channel_type
            && (ours == theirs
                || twins.contains(&[ours, theirs])
                || twins.contains(&[theirs, ours]))
    }
}
