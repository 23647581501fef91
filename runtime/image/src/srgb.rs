//! The specification's sRGB formulas, and tables made from them.

use std::sync::LazyLock;

use crate::simd::SplitTable;

/// The code for a linear value.
pub(crate) fn encode(linear: f32) -> u8 {
    let c = if linear.is_nan() { 0.0 } else { f64::from(linear).clamp(0.0, 1.0) };
    let curved = if c < 0.0031308 { 12.92 * c } else { 1.055 * c.powf(1.0 / 2.4) - 0.055 };
    (curved * 255.0 + 0.5) as u8
}

/// The linear value of a code.
pub(crate) fn decode(code: u8) -> f32 {
    let c = f64::from(code) / 255.0;
    (if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) }) as f32
}

/// The bits of each code's linear value.
pub(crate) static DECODED: LazyLock<[u32; 256]> =
    LazyLock::new(|| std::array::from_fn(|code| decode(code as u8).to_bits()));

pub(crate) static SPLIT_DECODED: LazyLock<SplitTable> = LazyLock::new(|| SplitTable::new(&DECODED));

/// For each code, the bits of the largest value that does not encode above it.
pub(crate) static CEILINGS: LazyLock<[u32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|code| {
        let (mut within, mut above) = (0, 1f32.to_bits() + 1);
        while above - within > 1 {
            let middle = within.midpoint(above);
            if usize::from(encode(f32::from_bits(middle))) > code {
                above = middle;
            } else {
                within = middle;
            }
        }
        within
    })
});
