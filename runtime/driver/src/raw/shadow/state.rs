//! The shadow of an allocation, in the form that the executor's checks read.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Mutex;

use clspec_executor::{Unset, Watch};

use crate::geometry::rect::{Rect, runs};
use crate::lock::lock;

/// Every rect here counts from the start of the allocation.
pub(crate) struct Shadow {
    /// `None` if every byte counts as written: the application's own memory does.
    unset: Option<Unset>,
    /// By the memory object and the first byte, oldest first.
    mapped: Mutex<HashMap<(usize, usize), Vec<Mapping>>>,
}

struct Mapping {
    rect: Rect,
    is_for_writing: bool,
}

/// The stretches of `rect` that have no gap.
fn stretches(rect: Rect) -> impl Iterator<Item = Range<usize>> {
    runs(0..rect.len(), rect.run_len()).map(move |run| bytes_of(rect, &run))
}

/// Where a run of the rect's bytes lies.
fn bytes_of(rect: Rect, run: &Range<usize>) -> Range<usize> {
    let start = rect.offset_of(run.start);
    start..start + run.len()
}

impl Shadow {
    /// `unset_len` is the size of an allocation whose bytes start with no value.
    pub fn new(unset_len: Option<usize>) -> Self {
        Self { unset: unset_len.map(Unset::all), mapped: Mutex::default() }
    }

    pub fn write(&self, rect: Rect) {
        if let Some(unset) = &self.unset {
            stretches(rect).for_each(|bytes| unset.set(bytes));
        }
    }

    /// A copy of bytes that have no value has none either.
    pub fn copy(&self, source: Option<&Self>, from: Rect, to: Rect) {
        let (Some(target), Some(source)) = (&self.unset, source.and_then(|it| it.unset.as_ref()))
        else {
            return self.write(to);
        };
        for run in runs(0..to.len(), from.run_len().min(to.run_len())) {
            target.copy_from(source, from.offset_of(run.start), bytes_of(to, &run));
        }
    }

    pub fn map(&self, object: usize, rect: Rect, is_for_writing: bool) {
        lock(&self.mapped)
            .entry((object, rect.start()))
            .or_default()
            .push(Mapping { rect, is_for_writing });
    }

    /// Forgets the object's newest mapping at `start`. There is none if the command that maps has failed.
    pub fn unmap(&self, object: usize, start: usize) {
        let mut mapped = lock(&self.mapped);
        let stack = mapped.entry((object, start)).or_default();
        stack.pop();
        if stack.is_empty() {
            mapped.remove(&(object, start));
        }
    }

    /// What the executor needs to know of an argument that covers `rect`.
    pub fn watch(&self, rect: Rect) -> Watch {
        let (start, end) = (rect.start(), rect.end());
        let mut watch = Watch::default();
        (watch.unset, watch.start) = (self.unset.clone(), start);
        let inside = |offset: usize| offset.clamp(start, end) - start;
        for mapping in lock(&self.mapped).values().flatten().filter(|it| it.rect.span_meets(rect)) {
            let list = if mapping.is_for_writing {
                &mut watch.mapped_for_writing
            } else {
                &mut watch.mapped_for_reading
            };
            let clipped =
                stretches(mapping.rect).map(|bytes| inside(bytes.start)..inside(bytes.end));
            list.extend(clipped.filter(|bytes| !bytes.is_empty()));
        }
        watch
    }
}
