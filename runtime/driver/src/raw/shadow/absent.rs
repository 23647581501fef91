//! Without the compiler there is no kernel to check, so nothing is recorded.

use crate::geometry::rect::Rect;

pub(crate) struct Shadow;

impl Shadow {
    pub fn new(_unset_len: Option<usize>) -> Self {
        Self
    }

    pub fn write(&self, _rect: Rect) {}

    pub fn copy(&self, _source: Option<&Self>, _from: Rect, _to: Rect) {}

    pub fn map(&self, _object: usize, _rect: Rect, _is_for_writing: bool) {}

    pub fn unmap(&self, _object: usize, _start: usize) {}
}
