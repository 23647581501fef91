//! How coordinates become pixels.

use clspec_api::clk::SamplerBits;
use clspec_api::{AddressingMode, FilterMode};

use crate::{Error, Result};

/// OpenCL C's `sampler_t`: whether coordinates are normalized, how they are addressed, and the
/// filter.
///
/// Where the specification leaves a result undefined, it is defined here:
/// - `NONE`, and the repeating modes without normalized coordinates, act as `CLAMP_TO_EDGE`;
/// - integer formats and integer coordinates are never filtered, and integer coordinates are never
///   normalized;
/// - a NaN coordinate is 0, as is an infinite one that repeats.
#[doc(alias = "sampler_t")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sampler {
    pub(crate) normalized: bool,
    pub(crate) wrap: Wrap,
    pub(crate) linear: bool,
    addressing: AddressingMode,
}

/// What an addressing mode comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Wrap {
    Edge,
    Border,
    Repeat,
    Mirror,
}

impl Sampler {
    /// The nearest pixel, or the border colour outside the image. Coordinates are in pixels.
    pub const NEAREST_CLAMP: Self = Self::of(false, AddressingMode::CLAMP, false);
    /// The nearest pixel of the image. Coordinates are in pixels.
    pub const NEAREST_CLAMP_TO_EDGE: Self = Self::of(false, AddressingMode::CLAMP_TO_EDGE, false);
    /// The nearest pixel of the tiled image. Coordinates are normalized.
    pub const NEAREST_REPEAT: Self = Self::of(true, AddressingMode::REPEAT, false);
    /// The nearest pixel of the image tiled with its mirror images. Coordinates are normalized.
    pub const NEAREST_MIRRORED_REPEAT: Self =
        Self::of(true, AddressingMode::MIRRORED_REPEAT, false);
    /// Linear filtering, with the border colour outside the image. Coordinates are in pixels.
    pub const LINEAR_CLAMP: Self = Self::of(false, AddressingMode::CLAMP, true);
    /// Linear filtering, with the edge pixels continued outside the image. Coordinates are in
    /// pixels.
    pub const LINEAR_CLAMP_TO_EDGE: Self = Self::of(false, AddressingMode::CLAMP_TO_EDGE, true);
    /// Linear filtering of the tiled image. Coordinates are normalized.
    pub const LINEAR_REPEAT: Self = Self::of(true, AddressingMode::REPEAT, true);
    /// Linear filtering of the image tiled with its mirror images. Coordinates are normalized.
    pub const LINEAR_MIRRORED_REPEAT: Self = Self::of(true, AddressingMode::MIRRORED_REPEAT, true);

    /// The sampler that `clCreateSampler` makes from these arguments.
    pub fn new(normalized: bool, addressing: AddressingMode, filter: FilterMode) -> Result<Self> {
        use AddressingMode as A;
        match (addressing, filter) {
            (
                A::NONE | A::CLAMP_TO_EDGE | A::CLAMP | A::REPEAT | A::MIRRORED_REPEAT,
                FilterMode::NEAREST | FilterMode::LINEAR,
            ) => Ok(Self::of(normalized, addressing, filter == FilterMode::LINEAR)),
            _ => Err(Error::Sampler { addressing, filter }),
        }
    }

    const fn of(normalized: bool, addressing: AddressingMode, linear: bool) -> Self {
        let wrap = match addressing {
            AddressingMode::CLAMP => Wrap::Border,
            AddressingMode::REPEAT if normalized => Wrap::Repeat,
            AddressingMode::MIRRORED_REPEAT if normalized => Wrap::Mirror,
            _ => Wrap::Edge,
        };
        Self { normalized, wrap, linear, addressing }
    }

    /// The same sampler with coordinates that run from 0 to 1 across the image.
    pub const fn normalized(self) -> Self {
        Self::of(true, self.addressing, self.linear)
    }

    /// Whether coordinates run from 0 to 1 across the image.
    pub const fn normalized_coords(self) -> bool {
        self.normalized
    }

    /// The addressing mode.
    pub const fn addressing_mode(self) -> AddressingMode {
        self.addressing
    }

    /// The filter mode.
    pub const fn filter_mode(self) -> FilterMode {
        if self.linear { FilterMode::LINEAR } else { FilterMode::NEAREST }
    }
}

/// A sampler as a kernel spells it, such as `CLK_ADDRESS_CLAMP | CLK_FILTER_LINEAR`. It must name a
/// filter.
impl TryFrom<SamplerBits> for Sampler {
    type Error = Error;

    fn try_from(bits: SamplerBits) -> Result<Self> {
        let modes = bits.addressing_mode().zip(bits.filter_mode());
        let (addressing, filter) = modes.ok_or(Error::SamplerBits(bits.0))?;
        Self::new(bits.normalized_coords(), addressing, filter)
    }
}
