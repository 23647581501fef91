//! The allocations that a kernel's pointers can name.

mod scratch;
mod shared;

use clspec_compiler::ir::{ObjectId, Space, pointer};
use clspec_image::Layout;

pub(crate) use self::scratch::{Item, Scratch, Sizes, WORD, Window};
pub(crate) use self::shared::{Region, View};

/// What a pointer's high bits name.
#[derive(Clone)]
pub(crate) struct Allocation {
    pub place: Place,
    pub len: usize,
    pub space: Space,
    pub owner: Owner,
    pub image: Option<Box<Layout>>,
}

#[derive(Clone)]
pub(crate) enum Place {
    Nowhere,
    Shared(Region),
    /// From this byte on in each group's local memory.
    Local(usize),
    /// From this word on in each work-item's private memory.
    Private(usize),
}

/// What a report calls an allocation.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Owner {
    Nobody,
    Argument(usize),
    Object(ObjectId),
}

impl Allocation {
    /// What null and wild pointers name.
    pub const NONE: Self = Self {
        place: Place::Nowhere,
        len: 0,
        space: Space::Generic,
        owner: Owner::Nobody,
        image: None,
    };
}

/// The allocations of a launch, by number. The first is [`Allocation::NONE`].
pub(crate) struct Allocations {
    pub real: Vec<Allocation>,
    /// In a checked launch, the bytes that say which of each allocation's are unset. See [`pointer::SHADOW`].
    pub shadows: Vec<Allocation>,
}

impl Allocations {
    #[inline(always)]
    pub fn of(&self, pointer: u64) -> &Allocation {
        let table = if pointer & pointer::SHADOW == 0 { &self.real } else { &self.shadows };
        table.get(pointer::allocation(pointer & !pointer::SHADOW)).unwrap_or(&self.real[0])
    }
}
