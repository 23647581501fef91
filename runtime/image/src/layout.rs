//! Where each pixel of an image lies in memory.

use std::fmt;
use std::marker::PhantomData;

use clspec_api::{ChannelOrder, ImageFormat, MemObjectType};

use crate::codec::Codec;
use crate::kind::{Any, Fixed, Kind};
use crate::{Color, ColorKind, Error, InstructionSet, Region, Result};

/// The longest side of an image, in pixels. Coordinates are 32-bit, as in OpenCL C; byte offsets
/// are not.
pub const MAX_SIDE: usize = 1 << 30;

/// The type, format, size and pitches of an image, checked against each other.
#[derive(Clone, Copy)]
pub struct Layout<K = Any> {
    pub(crate) grid: Grid,
    kind: PhantomData<K>,
}

/// A layout without its kind, so that the code behind the generic surface is compiled once.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    pub codec: &'static Codec,
    /// Each side is in `1..=MAX_SIDE`. The fourth is 1, which makes this a vector.
    pub sides: [u32; 4],
    /// The bytes from a pixel to the next along each axis. No two pixels overlap.
    pub strides: [usize; 3],
    /// Every pixel lies within this many bytes.
    pub byte_len: usize,
    row_pitch: usize,
    image_type: MemObjectType,
    /// How many axes are filtered. In an array, the axis after them picks the layer.
    pub dimensions: u8,
    pub layered: bool,
    pub instructions: InstructionSet,
}

impl Grid {
    fn new(image_type: MemObjectType, format: ImageFormat, size: [usize; 3]) -> Result<Self> {
        let (dimensions, layered) = match image_type {
            MemObjectType::IMAGE1D | MemObjectType::IMAGE1D_BUFFER => (1, false),
            MemObjectType::IMAGE1D_ARRAY => (1, true),
            MemObjectType::IMAGE2D => (2, false),
            MemObjectType::IMAGE2D_ARRAY => (2, true),
            MemObjectType::IMAGE3D => (3, false),
            other => return Err(Error::NotAnImage(other)),
        };
        let codec = Codec::of(format)?;
        let (present, absent) = size.split_at(usize::from(dimensions) + usize::from(layered));
        if present.iter().any(|side| !(1..=MAX_SIDE).contains(side))
            || absent.iter().any(|&side| side != 1)
        {
            return Err(Error::Size { image_type, size });
        }
        let (sides, instructions) = (sides(size), InstructionSet::best());
        Self {
            codec,
            sides,
            strides: [0; 3],
            byte_len: 0,
            row_pitch: 0,
            image_type,
            dimensions,
            layered,
            instructions,
        }
        .with_pitches(0, 0)
    }

    fn with_pitches(mut self, row: usize, slice: usize) -> Result<Self> {
        let ([width, height, _], pixel) = (self.size(), self.codec.size);
        let row = pitch("row", row, pixel, width)?;
        self.row_pitch = row;
        self.strides = match (self.dimensions, self.layered) {
            (1, true) => pitch("slice", slice, row, 1).map(|layer| [pixel, layer, layer])?,
            (1 | 2, false) => [pixel, row, pitch("slice", 0, row, height)?],
            _ => [pixel, row, pitch("slice", slice, row, height)?],
        };
        self.with_byte_len()
    }

    /// Works out `byte_len` from the sides and the strides.
    fn with_byte_len(mut self) -> Result<Self> {
        self.byte_len = (self.size().into_iter().zip(self.strides))
            .try_fold(self.codec.size, |len, (side, stride)| {
                len.checked_add((side - 1).checked_mul(stride)?)
            })
            .filter(|&len| isize::try_from(len).is_ok())
            .ok_or(Error::Overflow)?;
        Ok(self)
    }

    /// Describes `colors`, which must have one for each pixel, as an image of this size.
    #[inline]
    pub fn of_colors<C: Color>(&self, colors: &[C]) -> Result<Self> {
        let [width, height, depth] = self.size();
        self.codec.check_kind(C::KIND)?;
        Error::check_count(width * height * depth, colors.len())?;
        let (codec, row_pitch) = (Codec::of_color::<C>(), width * size_of::<C>());
        let strides = [size_of::<C>(), row_pitch, row_pitch * height];
        Ok(Self { codec, strides, row_pitch, byte_len: size_of_val(colors), ..*self })
    }

    #[inline]
    pub fn size(&self) -> [usize; 3] {
        [self.sides[0] as usize, self.sides[1] as usize, self.sides[2] as usize]
    }

    #[inline]
    pub fn offset(&self, [x, y, z]: [usize; 3]) -> Option<usize> {
        let [width, height, depth] = self.size();
        (x < width && y < height && z < depth)
            .then(|| x * self.strides[0] + y * self.strides[1] + z * self.strides[2])
    }

    #[inline]
    pub fn check_len(&self, given: usize) -> Result<()> {
        if given < self.byte_len {
            Err(Error::TooShort { needed: self.byte_len, given })
        } else {
            Ok(())
        }
    }
}

/// The `given` pitch, or for 0 the least that holds `count` items of `step` bytes.
fn pitch(which: &'static str, given: usize, step: usize, count: usize) -> Result<usize> {
    let least = step.checked_mul(count).ok_or(Error::Overflow)?;
    match given {
        0 => Ok(least),
        _ if given < least => Err(Error::Pitch { which, given, least }),
        _ => Ok(given),
    }
}

fn sides([width, height, depth]: [usize; 3]) -> [u32; 4] {
    [width as u32, height as u32, depth as u32, 1]
}

impl<K: Fixed> Layout<K> {
    /// A tightly packed layout.
    pub fn new(format: ImageFormat, size: K::Size) -> Result<Self> {
        Layout::of_type(K::TYPE, format, K::extent(size))?.cast()
    }
}

impl Layout<Any> {
    /// A tightly packed layout of a type chosen at run time. `size` is as [`size`](Self::size)
    /// returns it.
    pub fn of_type(
        image_type: MemObjectType,
        format: ImageFormat,
        size: [usize; 3],
    ) -> Result<Self> {
        Grid::new(image_type, format, size).map(Self::from_grid)
    }
}

impl<K: Kind> Layout<K> {
    fn from_grid(grid: Grid) -> Self {
        Self { grid, kind: PhantomData }
    }

    /// Sets the bytes between rows and between slices; 0 means tightly packed. Neither need be a
    /// multiple of anything.
    ///
    /// As in OpenCL, the layers of a 1D array are a slice pitch apart, and types without slices
    /// ignore that pitch.
    pub fn with_pitches(self, row_pitch: usize, slice_pitch: usize) -> Result<Self> {
        self.grid.with_pitches(row_pitch, slice_pitch).map(Self::from_grid)
    }

    /// Makes work on this image use `instructions` instead of the best that the CPU has. Results do
    /// not change.
    pub fn with_instructions(self, instructions: InstructionSet) -> Self {
        Self::from_grid(Grid { instructions, ..self.grid })
    }

    /// Forgets the kind.
    pub fn erase(self) -> Layout<Any> {
        Layout::from_grid(self.grid)
    }

    /// The same layout as another kind, if its type, and for a depth kind its channel order, fit.
    pub fn cast<To: Kind>(self) -> Result<Layout<To>> {
        let (image_type, format) = (self.image_type(), self.format());
        let wrong_order = To::ONLY_DEPTH && format.order != ChannelOrder::DEPTH;
        if wrong_order || To::ONLY_TYPE.is_some_and(|only| only != image_type) {
            return Err(Error::Kind { wanted: To::NAME, image_type, format });
        }
        Ok(Layout::from_grid(self.grid))
    }

    /// The byte offset and the layout of a part of the image.
    pub fn region(&self, region: impl Into<Region>) -> Result<(usize, Self)> {
        let (origin, size) = region.into().resolve(self.size())?;
        let offset = self.offset(origin).expect("a resolved region starts inside the image");
        Ok((offset, Self::from_grid(Grid { sides: sides(size), ..self.grid }.with_byte_len()?)))
    }

    /// The memory object type.
    pub fn image_type(&self) -> MemObjectType {
        self.grid.image_type
    }

    /// The channel order and type.
    pub fn format(&self) -> ImageFormat {
        self.grid.codec.layout.format
    }

    /// The kind of colour that the format holds.
    pub fn color_kind(&self) -> ColorKind {
        self.grid.codec.kind
    }

    /// The sides in the order of OpenCL's regions, with 1 for those that the type lacks.
    ///
    /// A 1D array is `[width, layers, 1]` and a 2D array is `[width, height, layers]`.
    pub fn size(&self) -> [usize; 3] {
        self.grid.size()
    }

    /// The number of pixels.
    pub fn pixel_count(&self) -> usize {
        self.size().iter().product()
    }

    /// The bytes in a pixel.
    pub fn pixel_size(&self) -> usize {
        self.grid.codec.size
    }

    /// The bytes from a row to the next.
    pub fn row_pitch(&self) -> usize {
        self.grid.row_pitch
    }

    /// The bytes from a slice or layer to the next. For a type with neither, the row pitch times
    /// the height.
    pub fn slice_pitch(&self) -> usize {
        self.grid.strides[2]
    }

    /// The bytes from the start of the first pixel to the end of the last. The last row needs no
    /// padding.
    pub fn byte_len(&self) -> usize {
        self.grid.byte_len
    }

    /// Where the pixel at `position` starts, if it is inside the image.
    pub fn offset(&self, position: [usize; 3]) -> Option<usize> {
        self.grid.offset(position)
    }
}

impl<K: Kind> PartialEq for Layout<K> {
    fn eq(&self, other: &Self) -> bool {
        let key =
            |it: &Self| (it.image_type(), it.format(), it.size(), it.row_pitch(), it.slice_pitch());
        key(self) == key(other)
    }
}

impl<K: Kind> Eq for Layout<K> {}

impl<K: Kind> fmt::Debug for Layout<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Layout")
            .field("image_type", &self.image_type())
            .field("format", &self.format())
            .field("size", &self.size())
            .field("row_pitch", &self.row_pitch())
            .field("slice_pitch", &self.slice_pitch())
            .finish()
    }
}
