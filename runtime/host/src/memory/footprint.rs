//! The bytes of an allocation that a memory object stands for, and a map that finds overlaps.

use std::collections::BTreeMap;
use std::ops::Range;

/// The bytes that count as used when an object is: a sub-buffer's own, or else all (rule 1).
///
/// The order of the fields is the order in a map, which [`overlapping`] relies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Footprint {
    /// The base-2 logarithm of the length, rounded down.
    size_class: u32,
    start: usize,
    end: usize,
}

impl Footprint {
    pub const WHOLE: Self = Self::of(0..usize::MAX);

    /// `bytes` is not empty.
    pub const fn of(bytes: Range<usize>) -> Self {
        Self { size_class: (bytes.end - bytes.start).ilog2(), start: bytes.start, end: bytes.end }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.start < other.end && other.start < self.end
    }
}

/// The keys of `map` that overlap `wanted`.
///
/// Within a size class, a key can only overlap if it starts a bounded distance before `wanted`. So
/// the cost does not grow with the number of disjoint sub-buffers elsewhere in the allocation.
pub(super) fn overlapping<T>(
    map: &BTreeMap<Footprint, T>,
    wanted: Footprint,
) -> impl Iterator<Item = Footprint> {
    let first_class_from = move |size_class| {
        let lowest = Footprint { size_class, start: 0, end: 0 };
        map.range(lowest..).next().map(|(key, _)| key.size_class)
    };
    let classes =
        std::iter::successors(first_class_from(0), move |&last| first_class_from(last + 1));
    let candidates = classes.flat_map(move |size_class| {
        let longest = usize::MAX >> (usize::BITS - 1 - size_class);
        let from = Footprint { size_class, start: wanted.start.saturating_sub(longest), end: 0 };
        let to = Footprint { size_class, start: wanted.end, end: 0 };
        map.range(from..to).map(|(key, _)| *key)
    });
    candidates.filter(move |key| key.overlaps(wanted))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_search_finds_what_a_scan_does() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut footprint = || {
            let (start, scale) = (random.usize(..1000), random.u32(..10));
            Footprint::of(start..start + random.usize(1..=1 << scale))
        };
        let mut map: BTreeMap<_, _> = (0..200).map(|_| (footprint(), ())).collect();
        map.insert(Footprint::WHOLE, ());
        for wanted in (0..200).map(|_| footprint()).chain([Footprint::WHOLE]) {
            let scanned =
                map.keys().filter(|key| key.start.max(wanted.start) < key.end.min(wanted.end));
            assert!(overlapping(&map, wanted).eq(scanned.copied()), "{wanted:?}");
        }
    }
}
