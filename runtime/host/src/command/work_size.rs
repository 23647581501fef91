//! The size of a launch.

use std::fmt;
use std::ptr::null;

use super::launch::CALL;
use crate::api::ErrorCode;
use crate::{Error, Result};

/// The work-items of a launch. Each size is a `usize` or an array of one to three, and one alone is a
/// global size.
///
/// Sides that are `u32` go by reference, as in `&[width, height]`. If arrays of both types went by
/// value, the compiler could no longer tell the type of `[64, 64]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkSize {
    global: Sides,
    local: Option<Sides>,
    offset: Option<Sides>,
}

/// A `usize`, or an array of one to three.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sides {
    dimensions: usize,
    sides: [usize; 3],
}

impl From<usize> for Sides {
    #[inline]
    fn from(side: usize) -> Self {
        [side].into()
    }
}

impl<const N: usize> From<[usize; N]> for Sides {
    #[inline]
    fn from(given: [usize; N]) -> Self {
        const { assert!(N >= 1 && N <= 3, "a launch has one to three dimensions") };
        let mut sides = [0; 3];
        sides[..N].copy_from_slice(&given);
        Self { dimensions: N, sides }
    }
}

impl<const N: usize> From<&[u32; N]> for Sides {
    #[inline]
    fn from(given: &[u32; N]) -> Self {
        given.map(|side| side as usize).into()
    }
}

impl Sides {
    #[inline]
    fn used(&self) -> &[usize] {
        &self.sides[..self.dimensions]
    }
}

impl WorkSize {
    /// This many work-items, in groups that the kernel requires or else the driver chooses.
    #[inline]
    pub fn new(global: impl Into<Sides>) -> Self {
        Self { global: global.into(), local: None, offset: None }
    }

    /// Sets the size of a work-group.
    #[must_use]
    pub fn local(self, local: impl Into<Sides>) -> Self {
        Self { local: Some(local.into()), ..self }
    }

    /// Sets the global ID of the first work-item.
    #[must_use]
    pub fn offset(self, offset: impl Into<Sides>) -> Self {
        Self { offset: Some(offset.into()), ..self }
    }

    /// Takes the group size that a kernel requires, unless one is set.
    #[inline]
    pub(super) fn or_local(self, required: Option<[usize; 3]>) -> Self {
        let required = required.map(|sides| Sides { sides, ..self.global });
        Self { local: self.local.or(required), ..self }
    }

    /// Whether there is no work-item.
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.global.used().contains(&0)
    }

    /// The number of dimensions, and the addresses of three offsets, global sides and local sides, or null.
    #[inline]
    pub(super) fn as_raw(&self) -> (u32, [*const usize; 3]) {
        let parts = [self.offset.as_ref(), Some(&self.global), self.local.as_ref()];
        (
            self.global.dimensions as u32,
            parts.map(|part| part.map_or(null(), |part| part.sides.as_ptr())),
        )
    }

    #[inline]
    pub(super) fn check(&self) -> Result<()> {
        let refuse = |code, rule: &str| Err(Error::invalid(CALL, code, "size", rule));
        let Self { global, local, offset } = self;
        if local.iter().chain(offset).any(|other| other.dimensions != global.dimensions) {
            return refuse(
                ErrorCode::INVALID_WORK_DIMENSION,
                "its parts have different numbers of dimensions",
            );
        }
        let items = global.used().iter().try_fold(1usize, |all, &side| all.checked_mul(side));
        if items.is_none() && !self.is_empty() {
            return refuse(
                ErrorCode::INVALID_GLOBAL_WORK_SIZE,
                "the number of work-items overflows",
            );
        }
        if local.is_some_and(|local| local.used().contains(&0)) {
            return refuse(ErrorCode::INVALID_WORK_GROUP_SIZE, "a side of the work-group is zero");
        }
        if offset.is_some_and(|offset| {
            (0..3).any(|axis| offset.sides[axis].checked_add(global.sides[axis]).is_none())
        }) {
            return refuse(ErrorCode::INVALID_GLOBAL_OFFSET, "the last global ID overflows");
        }
        Ok(())
    }
}

impl From<usize> for WorkSize {
    #[inline]
    fn from(global: usize) -> Self {
        Self::new(global)
    }
}

impl<const N: usize> From<[usize; N]> for WorkSize {
    #[inline]
    fn from(global: [usize; N]) -> Self {
        Self::new(global)
    }
}

impl<const N: usize> From<&[u32; N]> for WorkSize {
    #[inline]
    fn from(global: &[u32; N]) -> Self {
        Self::new(global)
    }
}

impl fmt::Display for WorkSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.global.used())?;
        self.local.iter().try_for_each(|local| write!(f, " in groups of {:?}", local.used()))?;
        self.offset.iter().try_for_each(|offset| write!(f, " from {:?}", offset.used()))
    }
}
