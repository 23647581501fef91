//! The results of a run, and the forms that they are written in.

mod html;
mod junit;
mod results;
mod summary;

pub(crate) use self::results::Selection;
pub use self::results::{Counts, Report};
