//! The records of what is mapped, in which no step looks at every mapping.

use std::collections::{BTreeMap, HashMap};

use crate::geometry::rect::Rect;

/// The mappings of one memory object.
#[derive(Default)]
pub(super) struct Mappings {
    /// For each address that is out, oldest first: the bytes of a mapping for writing, or `None` for one for reading.
    by_address: HashMap<usize, Vec<Option<Rect>>>,
    count: usize,
}

impl Mappings {
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn add(&mut self, address: usize, written: Option<Rect>) {
        self.by_address.entry(address).or_default().push(written);
        self.count += 1;
    }

    /// Removes the newest mapping at `address`, if there is one, and returns what [`Self::add`] was given for it.
    pub fn remove(&mut self, address: usize) -> Option<Option<Rect>> {
        let stack = self.by_address.get_mut(&address)?;
        let written = stack.pop()?;
        if stack.is_empty() {
            self.by_address.remove(&address);
        }
        self.count -= 1;
        Some(written)
    }

    pub fn written(&self) -> impl Iterator<Item = Rect> {
        self.by_address.values().flatten().flatten().copied()
    }
}

/// The rects of one allocation that are mapped for writing. No two share a byte, but their rows may interleave.
///
/// They are grouped by the length of their span, rounded up to a power of two. Within a group, a rect can reach an
/// address only if it starts less than that length before it, which bounds the search.
#[derive(Default)]
pub(super) struct WrittenRects {
    by_reach_and_start: BTreeMap<usize, BTreeMap<usize, Rect>>,
}

fn reach(rect: Rect) -> usize {
    (rect.end() - rect.start()).next_power_of_two()
}

impl WrittenRects {
    /// The rects that could share a byte with `rect`.
    fn near(&self, rect: Rect) -> impl Iterator<Item = Rect> {
        self.by_reach_and_start.iter().flat_map(move |(&reach, group)| {
            group.range(rect.start().saturating_sub(reach)..rect.end()).map(|(_, &other)| other)
        })
    }

    /// Adds `rect`, unless it shares a byte with another. Returns whether it did.
    pub fn insert(&mut self, rect: Rect) -> bool {
        let is_free = !self.near(rect).any(|other| other.overlaps(rect));
        if is_free {
            self.by_reach_and_start.entry(reach(rect)).or_default().insert(rect.start(), rect);
        }
        is_free
    }

    pub fn remove(&mut self, rect: Rect) {
        if let Some(group) = self.by_reach_and_start.get_mut(&reach(rect)) {
            group.remove(&rect.start());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rect_is_refused_exactly_when_it_overlaps_another() {
        let mut random = fastrand::Rng::with_seed(1);
        let (mut indexed, mut listed) = (WrittenRects::default(), Vec::<Rect>::new());
        let mut refused = 0;
        for _ in 0..3000 {
            let origin = [random.usize(..60), random.usize(..60), 0];
            let size = [random.usize(1..9), random.usize(1..9), 1];
            let rect = Rect::new(origin, size, [70, 0]).unwrap();
            let is_free = !listed.iter().any(|other| other.overlaps(rect));
            assert_eq!(indexed.insert(rect), is_free, "{rect:?}");
            if is_free {
                listed.push(rect);
            } else {
                refused += 1;
                indexed.remove(listed.swap_remove(random.usize(..listed.len())));
            }
        }
        assert!((500..2500).contains(&refused));
    }

    #[test]
    fn the_search_passes_over_all_but_the_neighbours() {
        let mut rects = WrittenRects::default();
        assert!(rects.insert(Rect::linear(1_000_000, 1 << 30).unwrap()));
        for index in 0..10_000 {
            let rect = Rect::linear(index * 100, 100).unwrap();
            assert!(rects.near(rect).count() <= 2);
            assert!(rects.insert(rect));
        }
    }
}
