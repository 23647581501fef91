// Written by `cargo xtask regen`. Do not edit: change codegen/ or registry/corrections/.

//! Tables of image formats.

mod constants;
mod layout;
mod layout_table;
pub mod minimum;
pub mod pairing;

pub use self::layout::{Channel, Field, Numeric, PixelLayout};
pub use self::layout_table::LAYOUTS;
