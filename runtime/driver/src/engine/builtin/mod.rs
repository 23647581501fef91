//! The built-in kernels, which cut their range into tiles and give each to `clspec-image`.

mod convert;
mod sample;
mod support;

use std::sync::Arc;

use super::code::Code;

pub(crate) const NAMES: [&str; 2] = [convert::NAME, sample::NAME];

pub(crate) fn find(name: &str) -> Option<Arc<dyn Code>> {
    match name {
        convert::NAME => Some(Arc::new(convert::ConvertImage::new())),
        sample::NAME => Some(Arc::new(sample::SampleImage::new())),
        _ => None,
    }
}
