//! One thread's search for races: the time of its group, and what else may order two accesses.

use std::collections::HashMap;

use clspec_api::opencl_c;
use clspec_compiler::ir::{Location, pointer};

use super::guards::{Guards, Tracking};
use super::history::{History, Past, SITE_BITS, TIME_BITS, Visit};
use crate::SUB_GROUP_SIZE;
use crate::memory::Allocation;
use crate::module::lock;

/// An access in the source.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Site {
    pub location: Location,
    pub is_write: bool,
    pub is_atomic: bool,
    pub size: usize,
}

/// Gives sites numbers that fit in a [`Visit`]. Zero stands for all those that there was no room for.
#[derive(Default)]
pub(crate) struct Sites {
    list: Vec<Site>,
    numbers: HashMap<Site, usize>,
}

impl Sites {
    pub fn number(&mut self, site: Site) -> usize {
        *self.numbers.entry(site).or_insert_with(|| {
            self.list.push(site);
            if self.list.len() >> SITE_BITS == 0 { self.list.len() } else { 0 }
        })
    }

    pub fn of(&self, visit: Visit) -> Site {
        visit.site().checked_sub(1).map_or_else(Site::default, |index| self.list[index])
    }
}

/// Splits a time into a group and the barriers that it has passed.
#[derive(Clone, Copy)]
pub(super) struct Calendar {
    barrier_bits: u32,
}

impl Calendar {
    pub fn new(tiles: usize) -> Self {
        Self { barrier_bits: TIME_BITS.saturating_sub((tiles + 1).ilog2() + 1) }
    }

    pub fn tile_of(self, visit: Visit) -> usize {
        (visit.time() >> self.barrier_bits).saturating_sub(1) as usize
    }
}

/// The flags of a barrier that order local memory, and those that order global memory.
pub(crate) fn fence_flags() -> [u64; 2] {
    let flag = |name| match opencl_c::constant(name).map(|constant| constant.value()) {
        Some(opencl_c::Value::Integer(bits)) => bits as u64,
        _ => unreachable!("the model has {name}"),
    };
    [flag("CLK_LOCAL_MEM_FENCE"), flag("CLK_GLOBAL_MEM_FENCE") | flag("CLK_IMAGE_MEM_FENCE")]
}

/// A barrier orders local memory, global memory or both, so each has its own past.
#[derive(Clone, Copy, Default)]
struct Clock {
    /// The barriers that the group had passed when one last ordered this memory.
    ordered: u64,
    /// Whether the barrier that the group is coming to orders this memory.
    is_fenced: bool,
    /// Whether a sub-group has passed a barrier of its own since the group last passed one.
    has_sub_group_barrier: bool,
}

pub(crate) struct Checker {
    calendar: Calendar,
    /// The group's first time.
    start: u64,
    barriers: u64,
    /// For local and for global memory.
    clocks: [Clock; 2],
    /// Whether the group has done an atomic operation that orders other accesses, and the time at which it last did.
    synchronized: Option<u64>,
    /// By the allocation's number. What earlier groups left in them is in the past for this one.
    locals: Vec<Option<History>>,
}

impl Checker {
    pub fn new(guards: &Guards, allocations: &[Allocation], tiles: usize) -> Self {
        let locals =
            guards.all.iter().zip(allocations).map(|(guard, allocation)| match guard.tracking {
                Tracking::Local(cell_size) => Some(History::new(allocation.len, cell_size)),
                _ => None,
            });
        let (start, barriers, clocks, synchronized) = Default::default();
        Self {
            calendar: Calendar::new(tiles),
            start,
            barriers,
            clocks,
            synchronized,
            locals: locals.collect(),
        }
    }

    pub fn start(&mut self, tile: usize) {
        self.start = (tile as u64 + 1) << self.calendar.barrier_bits;
        (self.barriers, self.clocks, self.synchronized) = Default::default();
    }

    /// `fences` says whether the barrier orders local and global memory.
    pub fn reach_barrier(&mut self, fences: [bool; 2], is_of_sub_group: bool) {
        for (clock, is_fenced) in self.clocks.iter_mut().zip(fences) {
            match is_of_sub_group {
                true => clock.has_sub_group_barrier |= is_fenced,
                false => clock.is_fenced |= is_fenced,
            }
        }
    }

    pub fn pass_barrier(&mut self) {
        self.barriers += 1;
        for clock in self.clocks.iter_mut().filter(|clock| clock.is_fenced) {
            *clock = Clock { ordered: self.barriers, ..Clock::default() };
        }
    }

    /// The time, and the times that are over. A group that has more barriers than a time can count stays at the last,
    /// and is taken to have no races with itself.
    fn now(&self, is_global: bool) -> (u64, Past) {
        let ordered = self.clocks[usize::from(is_global)].ordered;
        let limit = 1 << self.calendar.barrier_bits;
        let first = if is_global { self.start } else { 0 };
        let count = self.start + ordered.min(limit) - first;
        let maker = Past::maker(self.calendar.barrier_bits);
        (self.start + self.barriers.min(limit - 1), Past { first, count, maker })
    }

    /// Notes an atomic operation that may acquire or release.
    pub fn synchronize(&mut self, guards: &Guards) {
        let (time, _) = self.now(true);
        if self.synchronized.replace(time) != Some(time) {
            lock(&guards.releases).insert(self.start, time);
        }
    }

    /// Notes accesses to the allocation that `start` points to, and calls `report` for each that races. Its last
    /// argument says whether a barrier of the group lies between the two, and only lacks the fence for this memory.
    ///
    /// `accesses` has the work-item and the offset of each. Those past `last` are left out. `store` makes a write
    /// while its history is locked, and says whether it left the bytes as they were. Such a write does no harm.
    #[inline(always)]
    pub fn visit(
        &self,
        guards: &Guards,
        (start, number, site): (u64, usize, Site),
        (accesses, last): (impl Iterator<Item = (usize, usize)>, usize),
        mut store: impl FnMut(usize, usize) -> bool,
        mut report: impl FnMut(usize, usize, Visit, bool),
    ) {
        let (history, shift, is_global) = match &guards.of(start).tracking {
            Tracking::Shared(history, shift) => (Some(&**history), *shift, true),
            Tracking::Local(_) => (self.locals[pointer::allocation(start)].as_ref(), 0, false),
            Tracking::None => (None, 0, false),
        };
        let (Some(history), (time, past)) = (history, self.now(is_global)) else { return };
        let (mut cursor, visit) = (history.cursor(past), Visit::new(time, site.is_atomic, number));
        for (item, offset) in accesses {
            if offset > last {
                continue;
            }
            let now = visit.by(item);
            let races = cursor.visit(offset + shift, site.size, site.is_write, now);
            let is_harmless = store(item, offset);
            if races.write.is_none() && races.read.is_none() {
                continue;
            }
            for earlier in [races.write.filter(|_| !is_harmless), races.read].into_iter().flatten()
            {
                if !self.may_be_ordered(guards, earlier, now, is_global) {
                    report(item, offset, earlier, (self.start..time).contains(&earlier.time()));
                }
            }
        }
    }

    /// Which work-item synchronized with which is not followed, so any that could have is taken to have.
    #[cold]
    fn may_be_ordered(&self, guards: &Guards, earlier: Visit, now: Visit, is_global: bool) -> bool {
        let is_same_sub_group = (self.start..=now.time()).contains(&earlier.time())
            && earlier.item() / SUB_GROUP_SIZE == now.item() / SUB_GROUP_SIZE;
        let was_released = || {
            let group = earlier.time() >> self.calendar.barrier_bits << self.calendar.barrier_bits;
            lock(&guards.releases).get(&group).is_some_and(|&time| time >= earlier.time())
        };
        is_same_sub_group && self.clocks[usize::from(is_global)].has_sub_group_barrier
            || self.synchronized.is_some() && (!is_global || was_released())
    }
}
