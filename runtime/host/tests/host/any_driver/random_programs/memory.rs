//! Buffers, sub-buffers and images of `u32`, behind one interface.

use std::ops::Range;

use clspec::prelude::*;
use clspec::{Mapped, MappedMut, Pending, Result};
use fastrand::Rng;

use super::model::{Access, Use};

pub const FORMAT: ImageFormat = ImageFormat::R_UNSIGNED_INT32;

#[derive(Clone)]
pub enum Handle {
    Buffer(Buffer<u32>),
    Image(Image),
}

/// A memory object, and where it lies in its allocation.
#[derive(Clone)]
pub struct View {
    pub handle: Handle,
    pub allocation: usize,
    pub footprint: Range<usize>,
    /// The elements in a row. Only a 2D image has more than one row.
    pub width: usize,
}

/// A part of a view.
pub struct Place {
    pub view: View,
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

/// Evaluates `$body` with the memory and the part of a place, whichever their types are.
macro_rules! with_part {
    ($place:expr, |$memory:ident, $part:ident| $body:expr) => {
        match &mut $place.view.handle.clone() {
            Handle::Buffer($memory) => {
                let $part = $place.columns.clone();
                $body
            }
            Handle::Image($memory) => {
                let $part = $place.region();
                $body
            }
        }
    };
}

pub(super) use with_part;

impl View {
    /// Half of the parts start at the view's start, so that mappings often share an address.
    pub fn random_place(&self, random: &mut Rng) -> Place {
        let mut range = |len: usize| {
            let start = if random.bool() { 0 } else { random.usize(..len) };
            start..random.usize(start + 1..=len)
        };
        let (columns, rows) = (range(self.width), range(self.footprint.len() / self.width));
        Place { view: self.clone(), columns, rows }
    }
}

impl Place {
    pub fn region(&self) -> Region {
        [self.columns.clone(), self.rows.clone()].into()
    }

    /// The place's elements in the allocation, along x first.
    pub fn indices(&self) -> Vec<usize> {
        let row_starts = self.rows.clone().map(|y| self.view.footprint.start + y * self.view.width);
        row_starts.flat_map(|start| self.columns.clone().map(move |x| start + x)).collect()
    }

    pub fn used(&self, maps: bool, writes: bool) -> Use {
        let View { allocation, footprint, .. } = self.view.clone();
        Use { allocation, footprint, access: Access { maps, writes } }
    }

    pub fn start_map(&self, queue: &Queue, writable: bool) -> Result<OpenMap> {
        let memory = Borrowed(Box::into_raw(Box::new(self.view.handle.clone())));
        // SAFETY: `OpenMap` drops the guard before the memory, and nothing else uses the pointer.
        let handle = unsafe { &mut *memory.0 };
        let (range, region) = (self.columns.clone(), self.region());
        let state = match (handle, writable) {
            (Handle::Buffer(buffer), false) => started(queue.start_map(buffer, range)?),
            (Handle::Buffer(buffer), true) => started(queue.start_map_mut(buffer, range)?),
            (Handle::Image(image), false) => started(queue.start_map(image, region)?),
            (Handle::Image(image), true) => started(queue.start_map_mut(image, region)?),
        };
        Ok(OpenMap { wait: Some(state), guard: None, _memory: memory })
    }
}

type Wait = Box<dyn FnOnce() -> Result<Box<dyn Guard>>>;

fn started<G: Guard + 'static>(pending: Pending<G>) -> Wait {
    Box::new(|| Ok(Box::new(pending.wait()?)))
}

/// A mapping that owns the handle which it borrows, so that a program can drop it at any time.
pub struct OpenMap {
    wait: Option<Wait>,
    guard: Option<Box<dyn Guard>>,
    _memory: Borrowed,
}

impl OpenMap {
    /// Blocks until the map has completed.
    pub fn guard(&mut self) -> Result<&mut dyn Guard> {
        if let Some(wait) = self.wait.take() {
            self.guard = Some(wait()?);
        }
        Ok(self.guard.as_deref_mut().unwrap())
    }
}

struct Borrowed(*mut Handle);

impl Drop for Borrowed {
    fn drop(&mut self) {
        // SAFETY: the pointer came from a box, and the guard that borrowed it is gone.
        drop(unsafe { Box::from_raw(self.0) });
    }
}

pub trait Guard {
    fn values(&self) -> Vec<u32>;

    /// Sets every byte that the guard can reach. Returns whether it is writable.
    fn set_bytes(&mut self, _: u8) -> bool {
        false
    }
}

fn pixels(image: &impl Readable) -> Vec<u32> {
    image.view().to_colors::<[u32; 4]>().unwrap().iter().map(|color| color[0]).collect()
}

impl Guard for Mapped<'_, Buffer<u32>> {
    fn values(&self) -> Vec<u32> {
        self.to_vec()
    }
}

impl Guard for Mapped<'_, Image> {
    fn values(&self) -> Vec<u32> {
        pixels(self)
    }
}

impl Guard for MappedMut<'_, Buffer<u32>> {
    fn values(&self) -> Vec<u32> {
        self.to_vec()
    }

    fn set_bytes(&mut self, byte: u8) -> bool {
        self.fill(u32::from_ne_bytes([byte; 4]));
        true
    }
}

impl Guard for MappedMut<'_, Image> {
    fn values(&self) -> Vec<u32> {
        pixels(self)
    }

    fn set_bytes(&mut self, byte: u8) -> bool {
        self.bytes_mut().fill(byte);
        true
    }
}
