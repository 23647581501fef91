//! What the rules say about a program: which uses conflict, and which gates each may wait for.

use std::ops::Range;

use clspec::prelude::*;

/// A set of user events, one bit each.
pub type Gates = u128;

#[derive(Clone, Copy, Debug)]
pub struct Access {
    pub maps: bool,
    pub writes: bool,
}

/// One use of one memory object.
#[derive(Clone, Debug)]
pub struct Use {
    pub allocation: usize,
    /// The elements of the allocation that the object stands for.
    pub footprint: Range<usize>,
    pub access: Access,
}

impl Use {
    pub fn overlaps(&self, other: &Self) -> bool {
        self.allocation == other.allocation
            && self.footprint.start < other.footprint.end
            && other.footprint.start < self.footprint.end
    }

    fn conflicts_with(&self, other: &Self) -> bool {
        self.overlaps(other) && (self.access.writes || other.access.writes)
    }

    /// Whether the library must refuse or order the two.
    pub fn is_hazard_for(&self, other: &Self) -> bool {
        self.conflicts_with(other) && (self.access.maps || other.access.maps)
    }

    /// Whether the program must order the two.
    pub fn races(&self, other: &Self) -> bool {
        self.conflicts_with(other) && !self.access.maps && !other.access.maps
    }
}

/// A command, a map or an unmap that has been enqueued.
pub struct Record {
    pub used: Use,
    /// The gates that it may wait for.
    pub gates: Gates,
    /// How the program can order a later command after it.
    pub order: Order,
}

#[derive(Clone)]
pub enum Order {
    /// It has completed, or is the library's to order.
    Unneeded,
    /// By this event, which may wait for these gates.
    Event(Event, Gates),
    /// It has no event, and is on the queue in this slot.
    Queue(usize),
}

/// A queue, and the gates that its commands so far may wait for.
pub struct ModelQueue {
    pub queue: Queue,
    pub in_order: bool,
    pub gates: Gates,
}

impl ModelQueue {
    /// The gates that a new command waits for by being on this queue.
    pub fn inherited_gates(&self) -> Gates {
        if self.in_order { self.gates } else { 0 }
    }
}
