//! Finds the faults that a kernel's results may not show.
//!
//! Accesses outside an allocation are caught in any launch. A checked one also has a [watch](crate::steps::watch)
//! before each access, and code from the optimizer that follows unset values.

mod checker;
mod describe;
mod finding;
mod guards;
mod history;
mod unset;

use clspec_compiler::ir::{Location, Misuse};

pub(crate) use self::checker::{Checker, Site, Sites, fence_flags};
pub use self::finding::{Access, Finding, FindingKind, Place};
pub(crate) use self::guards::{Guards, Uses};
pub(crate) use self::history::Visit;
pub use self::unset::{Unset, Watch};

/// An access, as a report describes it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Touch {
    pub is_write: bool,
    /// What was accessed, or the image.
    pub pointer: u64,
    pub target: Target,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Target {
    Bytes(u64),
    Pixel([i32; 3]),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Problem {
    /// It was outside its allocation, or a write to one that is read-only.
    Refused(Touch),
    Misaligned {
        touch: Touch,
        align: u32,
    },
    Mapped(Touch),
    Race {
        touch: Touch,
        earlier: Visit,
        location: Location,
        /// A barrier lies between the two accesses, but has no fence for their memory.
        lacks_fence: bool,
    },
    /// Of a group's `items`, only some `arrived` at a barrier. `missing` is the global id of one that did not.
    Divergence {
        arrived: usize,
        items: usize,
        missing: [u64; 3],
    },
    Unset(Misuse, Option<Touch>),
}

/// What makes two problems the same mistake: the places in the source, and the kind.
pub(crate) type Mistake = (Location, Location, u8);

impl Problem {
    pub fn mistake(&self, here: Location) -> Mistake {
        match *self {
            Self::Refused(_) => (here, here, 0),
            Self::Misaligned { .. } => (here, here, 1),
            Self::Mapped(_) => (here, here, 2),
            Self::Race { location, lacks_fence, .. } => {
                (here.min(location), here.max(location), if lacks_fence { 6 } else { 3 })
            }
            Self::Divergence { .. } => (here, here, 4),
            Self::Unset(..) => (here, here, 5),
        }
    }
}

/// A problem, with the first work-item that had it and how often any did.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fault {
    pub problem: Problem,
    pub location: Location,
    pub work_item: [u64; 3],
    pub count: u64,
}
