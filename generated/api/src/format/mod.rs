//! Tables of image formats.

pub(crate) mod layout;
pub mod minimum;
pub mod pairing;

pub use self::layout::{Channel, Field, Numeric, PixelLayout};
pub use crate::generated::format::layouts::LAYOUTS;
