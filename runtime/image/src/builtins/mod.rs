//! OpenCL C's image builtins, under their own names.
//!
//! Vectors are arrays, and a read without a sampler takes [`NoSampler`]. The kind of image decides
//! which coordinates and colours compile, and [`Readable`](crate::Readable),
//! [`Writable`](crate::Writable) and [`WriteOnly`](crate::WriteOnly) stand for the access
//! qualifiers:
//!
//! ```compile_fail,E0277
//! use clspec_image::builtins::{NoSampler, read_imagef};
//! fn read(image: &clspec_image::WriteOnly<'_, clspec_image::kind::D2>) {
//!     read_imagef(image, NoSampler, [0, 0]);
//! }
//! ```
//!
//! What the specification leaves undefined is defined here and on [`Sampler`](crate::Sampler):
//! - a read outside the image without a sampler gives the border colour, and a write there does
//!   nothing;
//! - a builtin of the wrong family, such as `read_imagei` on a float format, reads zeros and writes
//!   nothing.

mod coords;
mod query;
mod read;
mod signatures;
mod write;

pub use coords::{Lookup, NoSampler, Position, Texel};
pub use query::*;
pub use read::*;
pub use write::*;
