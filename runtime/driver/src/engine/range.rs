//! The ND-range of a launch, and how it is cut into work-groups.

use clspec_api::driver::Result;

use crate::limits::Limits;

/// When the application gives no local size, a group has at most this many work-items. That fills a batch.
const LARGEST_DEFAULT_GROUP: usize = 256;
const SMALLEST_DEFAULT_GROUP: usize = 64;
/// A small range gets smaller groups, so that there are about this many to share among threads.
const WANTED_GROUPS: usize = 16;

/// Unused dimensions have an offset of 0 and sizes of 1.
#[derive(Clone, Copy)]
pub(crate) struct NdRange {
    pub dimensions: u32,
    pub offset: [usize; 3],
    pub global: [usize; 3],
    /// `None` if the application leaves it to the driver.
    pub local: Option<[usize; 3]>,
}

/// What a kernel demands of its work-groups.
#[derive(Clone, Copy)]
pub(crate) struct GroupRules {
    pub max_items: usize,
    pub required_size: Option<[usize; 3]>,
    /// Whether the local size must divide the global size.
    pub uniform: bool,
}

impl NdRange {
    pub const ONE_ITEM: Self =
        Self { dimensions: 1, offset: [0; 3], global: [1; 3], local: Some([1; 3]) };

    /// Checks the range, and returns the local size to run it with.
    pub fn local_size(&self, rules: GroupRules, limits: &Limits) -> Result<[usize; 3]> {
        let Self { offset, global, .. } = *self;
        ensure!(
            (0..3).all(|axis| offset[axis].checked_add(global[axis]).is_some()),
            INVALID_GLOBAL_OFFSET,
            "the offset {offset:?} plus the size {global:?} overflows"
        );
        let Some(local) = self.local.or(rules.required_size) else {
            return Ok(default_local_size(global, rules.max_items));
        };
        let sides = limits.group_sides;
        ensure!(
            (0..3).all(|axis| local[axis] <= sides[axis]),
            INVALID_WORK_ITEM_SIZE,
            "the local size {local:?} exceeds CL_DEVICE_MAX_WORK_ITEM_SIZES, {sides:?}"
        );
        let limit = limits.group_items.unwrap_or(rules.max_items);
        ensure!(
            (1..=limit).contains(&item_count(local)),
            INVALID_WORK_GROUP_SIZE,
            "a work-group has 1 to {limit} items, not {local:?}"
        );
        if let Some(required) = rules.required_size {
            ensure!(
                local == required,
                INVALID_WORK_GROUP_SIZE,
                "the local size is {local:?}, but the kernel requires {required:?}"
            );
        }
        ensure!(
            !rules.uniform || (0..3).all(|axis| global[axis].is_multiple_of(local[axis])),
            INVALID_WORK_GROUP_SIZE,
            "the local size {local:?} does not divide the global size {global:?}"
        );
        Ok(local)
    }
}

/// The product of the sides, or `usize::MAX` if it is larger.
pub(crate) fn item_count(size: [usize; 3]) -> usize {
    size.into_iter().fold(1, usize::saturating_mul)
}

/// A local size that divides `global`. It is as wide as it can be, since neighbours in x touch neighbouring memory.
///
/// A kernel can see its local size, so this does not depend on the machine.
fn default_local_size(global: [usize; 3], max_items: usize) -> [usize; 3] {
    let mut room = (item_count(global) / WANTED_GROUPS)
        .clamp(SMALLEST_DEFAULT_GROUP, LARGEST_DEFAULT_GROUP)
        .min(max_items);
    global.map(|side| {
        let divisor = (1..=room.min(side)).rfind(|&size| side.is_multiple_of(size)).unwrap_or(1);
        room /= divisor;
        divisor
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_local_size_is_wide_and_divides() {
        let cases = [
            ([1 << 20, 1, 1], [256, 1, 1]),
            ([1024, 1, 1], [64, 1, 1]),
            ([1000, 1000, 1], [250, 1, 1]),
            ([4, 1024, 6], [4, 64, 1]),
            ([1009, 512, 1], [1, 256, 1]),
            ([3, 3, 3], [3, 3, 3]),
            ([0, 1, 1], [1, 1, 1]),
        ];
        for (global, local) in cases {
            assert_eq!(default_local_size(global, 4096), local, "{global:?}");
        }
    }
}
