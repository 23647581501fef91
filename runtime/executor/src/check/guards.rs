//! Decides what a checked launch must watch in each allocation. Memory that nothing writes cannot have a race.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use clspec_compiler::ir::{AtomicOp, Instruction, Op, Space, Value, pointer};
use clspec_compiler::optimize::{Optimized, Root};

use super::Watch;
use super::history::History;
use crate::memory::{Allocation, Place};

/// The largest cell of a history. Larger ones would save little, and few kernels could use them.
const MAX_CELL: usize = 16;

/// What a kernel does with some memory.
#[derive(Clone, Copy)]
struct Use {
    is_written: bool,
    /// A power of two that divides the size and the offset of every access.
    cell_size: usize,
}

impl Use {
    const NONE: Self = Self { is_written: false, cell_size: MAX_CELL };

    /// `multiples` has the bits of all the numbers that the cell size must divide.
    fn new(is_written: bool, multiples: usize) -> Self {
        Self { is_written, cell_size: 1 << (multiples | MAX_CELL).trailing_zeros() }
    }

    fn and(self, other: Self) -> Self {
        Self::new(self.is_written || other.is_written, self.cell_size | other.cell_size)
    }
}

/// What a kernel does through the pointers of each root, and through those whose root is not known.
pub(crate) struct Uses {
    known: HashMap<Root, Use>,
    unknown: Vec<(Space, Use)>,
}

impl Uses {
    pub fn of(code: &Optimized) -> Self {
        let (function, root_of) = (code.function(), code.roots());
        let mut uses = Self { known: HashMap::new(), unknown: Vec::new() };
        let mut add = |pointer: Value, space, it: Use| match root_of(pointer) {
            Some(root) => {
                _ = uses.known.entry(root).and_modify(|all| *all = all.and(it)).or_insert(it)
            }
            None => uses.unknown.push((space, it)),
        };
        let bytes =
            |values: &[Value]| values.iter().map(|&it| function.type_of(it).size()).sum::<usize>();
        for Instruction { op, operands, results, .. } in function.instructions() {
            let (space, is_written, multiples) = match *op {
                Op::Load(access) => (access.space, false, bytes(results) | access.align as usize),
                Op::Store(access) => {
                    (access.space, true, bytes(&operands[1..]) | access.align as usize)
                }
                Op::Atomic(atomic) => (atomic.space, atomic.op != AtomicOp::Load, bytes(results)),
                Op::CopyMemory { .. } | Op::ZeroMemory { .. } => (Space::Generic, true, 1),
                Op::GroupCopy { element_size } => (Space::Generic, true, element_size as usize),
                Op::WriteImage => (Space::Global, true, 0),
                _ => continue,
            };
            add(operands[0], space, Use::new(is_written, multiples));
            if let Op::CopyMemory { .. } | Op::GroupCopy { .. } = op {
                add(operands[1], space, Use::new(false, multiples));
            }
        }
        uses
    }

    fn of_allocation(&self, allocation: &Allocation, roots: &[Root]) -> Use {
        let known = roots.iter().filter_map(|root| self.known.get(root));
        let may_reach =
            |(space, _): &&(Space, Use)| [Space::Generic, allocation.space].contains(space);
        let unknown = self.unknown.iter().filter(may_reach).map(|(_, it)| it);
        let pixels = allocation
            .image
            .as_ref()
            .map_or(0, |it| it.pixel_size() | it.row_pitch() | it.slice_pitch());
        known.chain(unknown).fold(Use::new(false, pixels), |all, &it| all.and(it))
    }
}

/// What to watch in one allocation.
#[derive(Default)]
pub(crate) struct Guard {
    /// The bytes that must not be read, and those that must not be written. Each list is sorted and has no overlaps.
    forbidden: [Vec<Range<usize>>; 2],
    pub(super) tracking: Tracking,
}

#[derive(Default)]
pub(super) enum Tracking {
    #[default]
    None,
    /// Each thread has a history, with cells of this size.
    Local(usize),
    /// The allocation starts at this offset in a history that all threads share.
    Shared(Arc<History>, usize),
}

impl Guard {
    pub fn has_history(&self) -> bool {
        !matches!(self.tracking, Tracking::None)
    }

    pub fn has_mappings(&self) -> bool {
        !self.forbidden[1].is_empty()
    }

    pub fn forbids(&self, bytes: Range<usize>, is_write: bool) -> bool {
        let ranges = &self.forbidden[usize::from(is_write)];
        ranges
            .get(ranges.partition_point(|it| it.end <= bytes.start))
            .is_some_and(|it| it.start < bytes.end)
    }
}

/// What the threads of a checked launch share.
pub(crate) struct Guards {
    /// By the allocation's number.
    pub(super) all: Vec<Guard>,
    /// For each group that has released its writes through an atomic, the time at which it last did.
    pub(super) releases: Mutex<HashMap<u64, u64>>,
}

impl Guards {
    /// `roots` and `watches` have the pointer to the allocation that each is about.
    pub fn new(
        allocations: &[Allocation],
        uses: &Uses,
        roots: &[(u64, Root)],
        watches: &[(u64, &Watch)],
    ) -> Self {
        let mut guards: Vec<Guard> = allocations.iter().map(|_| Guard::default()).collect();
        for &(start, watch) in watches {
            let forbidden = &mut guards[pointer::allocation(start)].forbidden;
            forbidden[0] = merged(watch.mapped_for_writing.clone());
            forbidden[1] =
                merged([&watch.mapped_for_writing[..], &watch.mapped_for_reading].concat());
        }

        let mut roots_of = vec![Vec::new(); allocations.len()];
        roots.iter().for_each(|&(start, root)| roots_of[pointer::allocation(start)].push(root));
        let mut shared = Vec::new();
        for (number, allocation) in allocations.iter().enumerate() {
            let mut it = uses.of_allocation(allocation, &roots_of[number]);
            match &allocation.place {
                Place::Local(_) if it.is_written => {
                    guards[number].tracking = Tracking::Local(it.cell_size)
                }
                Place::Shared(region) if allocation.len > 0 => {
                    it.is_written &= region.is_writable();
                    shared.push((number, region.addresses(), it));
                }
                _ => {}
            }
        }

        // Arguments may overlap, as a buffer and its sub-buffer do. Those share a history.
        for whole in merged(shared.iter().map(|(_, addresses, _)| addresses.clone()).collect()) {
            let parts =
                || shared.iter().filter(|(_, addresses, _)| whole.contains(&addresses.start));
            let all = parts().fold(Use::NONE, |all, (_, addresses, it)| {
                all.and(*it).and(Use::new(false, addresses.start - whole.start))
            });
            if all.is_written {
                let history = Arc::new(History::new(whole.len(), all.cell_size));
                for (number, addresses, _) in parts() {
                    guards[*number].tracking =
                        Tracking::Shared(history.clone(), addresses.start - whole.start);
                }
            }
        }
        Self { all: guards, releases: Mutex::default() }
    }

    pub fn of(&self, pointer: u64) -> &Guard {
        self.all.get(pointer::allocation(pointer)).unwrap_or(&self.all[0])
    }
}

/// The same numbers, in sorted ranges that do not overlap.
fn merged(mut ranges: Vec<Range<usize>>) -> Vec<Range<usize>> {
    ranges.retain(|range| !range.is_empty());
    ranges.sort_unstable_by_key(|range| range.start);
    ranges.dedup_by(|next, last| {
        let overlaps = next.start < last.end;
        if overlaps {
            last.end = last.end.max(next.end);
        }
        overlaps
    });
    ranges
}
