//! The parts of the IR that speak of a batch: the work-items that the executor runs in lock step.
//!
//! A batch is a run of work-items in one group, or several small groups that are neighbours along x.

use super::Access;

/// How many work-items a sub-group has, unless it is the last of its group.
pub const SUB_GROUP_SIZE: usize = 32;

/// A fact about the launch or the batch. Those with a number are about that dimension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Dimensions,
    GlobalSize(u8),
    GlobalOffset(u8),
    EnqueuedLocalSize(u8),
    GroupCount(u8),
    /// The global id of the first work-item of the batch's first group.
    Origin(u8),
    /// The id of the batch's first group.
    Group(u8),
    LocalSize(u8),
}

impl Field {
    /// Whether every batch of a launch has the same value.
    pub fn is_fixed(self) -> bool {
        !matches!(self, Self::Origin(_) | Self::Group(_) | Self::LocalSize(_))
    }
}

/// A fact about one work-item of a batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lane {
    /// Its distance from [`Field::Origin`] along x.
    Column,
    LocalId(u8),
    LocalLinearId,
    /// Which of the batch's groups it is in.
    Slot,
}

/// An access at `base + distance + scale * extend(index + addend + displacement) + offset`.
///
/// Its operands start with `base, index, addend, distance` and the [`Window`] of `base`. All but `index` are the same
/// for the whole batch. The sum in brackets wraps in the type of `index`, and only an `I32` has the other two parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Indexed {
    pub access: Access,
    /// Without a base, `index` is the pointer.
    pub has_base: bool,
    /// Whether an `I32` index is extended with its sign.
    pub is_signed: bool,
    pub scale: u64,
    pub displacement: u32,
    pub offset: u64,
}

impl Indexed {
    pub const BASE: usize = 0;
    pub const INDEX: usize = 1;
    pub const ADDEND: usize = 2;
    pub const DISTANCE: usize = 3;
    pub const WINDOW: usize = 4;
    /// The first operand that is no part of the address.
    pub const VALUES: usize = 5;
}

/// The kind of access that a window is for. It is empty if the allocation is not of that kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Window {
    pub is_write: bool,
    pub is_private: bool,
}
