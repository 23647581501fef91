//! Each generated pixel layout, turned into the constants that the vector kernels run on.

use std::sync::LazyLock;

use clspec_api::format::{Field, LAYOUTS, Numeric, PixelLayout};

use crate::color::Bits;
use crate::reference::pixel::{blank, border, code_range, components};
use crate::simd::Windows;
use crate::{Color, ColorKind, Error, ImageFormat, Result};

/// The arithmetic between a code and a colour component.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Coding {
    Unorm,
    Snorm,
    Srgb,
    Half,
    Sint,
    Uint,
    /// All 32 bits are kept, whether float or integer.
    Verbatim,
}

/// Everything about a format that is worth working out once. Arrays of four are by colour
/// component.
#[derive(Clone, Copy)]
pub(crate) struct Codec {
    pub layout: &'static PixelLayout,
    pub size: usize,
    /// The pixel size that kernels see: three-channel pixels are given a fourth on the way in and
    /// out.
    pub padded_size: usize,
    pub kind: ColorKind,
    pub coding: Coding,
    /// Whether a pixel is the four 32-bit components of its colour, so that converting is copying.
    pub plain: bool,
    /// Whether some byte holds bits of more than one field, or of a field and padding.
    pub shares_bytes: bool,
    /// The field that each component is read from.
    pub sources: [Option<Field>; 4],
    /// The components that have no field, and zero for the others.
    pub constants: Bits,
    pub border: Bits,
    /// Four bytes around each field. A signed field is at the top of its window, so that it keeps
    /// its sign.
    pub windows: Windows,
    /// The bits below the field in a window, for integer codings.
    pub window_shift: u32,
    /// What a masked window is divided by, for normalized codings.
    pub divisors: Divisors,
    /// The greatest code of the field that each component is written to, or zero.
    pub max_codes: Bits,
    /// The bit offset of that field.
    pub offsets: Bits,
    /// Two to the power of that offset, if it is below 32.
    pub places: Bits,
    /// The component that each stored channel is written from; `None` for padding.
    pub stored: [Option<u8>; 4],
}

/// Divisors with their reciprocals in two parts, which give the correctly rounded quotient of any
/// code.
#[derive(Clone, Copy, Default)]
pub(crate) struct Divisors {
    pub whole: Bits,
    pub high: Bits,
    pub low: Bits,
}

impl Divisors {
    pub fn new(divisors: [f64; 4]) -> Self {
        Self {
            whole: divisors.map(|d| (d as f32).to_bits()),
            high: divisors.map(|d| (d.recip() as f32).to_bits()),
            low: divisors.map(|d| ((d.recip() - f64::from(d.recip() as f32)) as f32).to_bits()),
        }
    }
}

/// In the order of [`LAYOUTS`].
static CODECS: LazyLock<Vec<Codec>> = LazyLock::new(|| LAYOUTS.iter().map(Codec::new).collect());

impl Codec {
    pub fn of(format: ImageFormat) -> Result<&'static Self> {
        let index = format.layout().and_then(|layout| LAYOUTS.element_offset(layout));
        index.map(|index| &CODECS[index]).ok_or(Error::Format(format))
    }

    /// The codec of [`Color::FORMAT`]. It is found while compiling, since short jobs would feel the
    /// search.
    #[inline]
    pub fn of_color<C: Color>() -> &'static Self {
        &CODECS[const {
            let mut index = 0;
            while LAYOUTS[index].format.order.0 != C::FORMAT.order.0
                || LAYOUTS[index].format.channel_type.0 != C::FORMAT.channel_type.0
            {
                index += 1;
            }
            index
        }]
    }

    fn new(layout: &'static PixelLayout) -> Self {
        let first = layout.fields[0];
        let kind = match layout.numeric {
            Numeric::Sint => ColorKind::Int,
            Numeric::Uint => ColorKind::Uint,
            _ => ColorKind::Float,
        };
        let coding = match layout.numeric {
            _ if first.bits == 32 => Coding::Verbatim,
            _ if layout.srgb => Coding::Srgb,
            Numeric::Unorm => Coding::Unorm,
            Numeric::Snorm => Coding::Snorm,
            Numeric::Sint => Coding::Sint,
            Numeric::Uint => Coding::Uint,
            Numeric::Float => Coding::Half,
        };
        let signed = matches!(coding, Coding::Snorm | Coding::Sint);
        let shift = |field: &Field| if signed { 32 - field.bits } else { field.offset % 8 };

        let (mut sources, mut constants, mut stored) =
            ([None; 4], blank(layout.numeric), [None; 4]);
        let (mut starts, mut masks, mut divisors) = ([0; 4], [0; 4], [1.0; 4]);
        let (mut max_codes, mut offsets) = ([0; 4], [0; 4]);
        for (channel, field) in layout.fields.iter().enumerate() {
            let max = code_range(layout.numeric, field).1;
            for component in components(field.channel) {
                sources[component] = Some(*field);
                constants[component] = 0;
                starts[component] = (field.offset as i32 - shift(field) as i32) / 8;
                masks[component] = u32::MAX >> (32 - field.bits) << shift(field);
                divisors[component] = (max << shift(field)) as f64;
            }
            if let Some(component) = components(field.channel).next() {
                stored[channel] = Some(component as u8);
                (max_codes[component], offsets[component]) = (max as u32, field.offset);
            }
        }
        Self {
            layout,
            size: layout.size,
            padded_size: layout.size.next_power_of_two(),
            kind,
            coding,
            plain: layout.size == 16 && stored == [0, 1, 2, 3].map(Some),
            shares_bytes: layout.fields.iter().any(|field| field.bits % 8 != 0),
            sources,
            constants,
            border: border(layout),
            windows: Windows::new(starts, masks),
            window_shift: shift(&first),
            divisors: Divisors::new(divisors),
            max_codes,
            offsets,
            places: offsets.map(|offset| 1u32.unbounded_shl(offset)),
            stored,
        }
    }

    #[inline]
    pub fn check_kind(&self, given: ColorKind) -> Result<()> {
        if given == self.kind {
            Ok(())
        } else {
            Err(Error::ColorKind { format: self.layout.format, given })
        }
    }
}
