//! Remembers who last used each part of an allocation, to tell whether a new access races with that.
//!
//! Time is counted for each group, in barriers. Two accesses are ordered if one work-item made both, or if they are
//! from one group and a barrier between them has the fence for their memory.

use std::sync::{Mutex, MutexGuard};

use crate::MAX_GROUP_SIZE;
use crate::module::lock;

pub(super) const SITE_BITS: u32 = 13;
const ITEM_SHIFT: u32 = SITE_BITS + 1;
const TIME_SHIFT: u32 = ITEM_SHIFT + MAX_GROUP_SIZE.ilog2();
/// A time has the group's number in its high bits, and the barriers that it has passed in the others.
pub(super) const TIME_BITS: u32 = 64 - TIME_SHIFT;
const ATOMIC: u64 = 1 << SITE_BITS;

/// The cells that are allocated and locked together.
const PAGE: usize = 4096;

/// An access: from the high bits down its time, its work-item, whether it is atomic, and its site. Zero is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Visit(u64);

impl Visit {
    pub(super) fn new(time: u64, is_atomic: bool, site: usize) -> Self {
        Self(time << TIME_SHIFT | u64::from(is_atomic) << SITE_BITS | site as u64)
    }

    /// The visit of the work-item at this place in its group.
    #[inline(always)]
    pub(super) fn by(self, item: usize) -> Self {
        Self(self.0 | (item as u64) << ITEM_SHIFT)
    }

    #[inline(always)]
    pub(super) fn time(self) -> u64 {
        self.0 >> TIME_SHIFT
    }

    pub(super) fn item(self) -> usize {
        (self.0 >> ITEM_SHIFT) as usize % MAX_GROUP_SIZE
    }

    pub(super) fn site(self) -> usize {
        (self.0 % ATOMIC) as usize
    }
}

/// The times that are over for a group: `count` of them from `first` on.
#[derive(Clone, Copy)]
pub(super) struct Past {
    pub first: u64,
    pub count: u64,
    /// The bits of a visit that say which work-item of which group made it.
    pub maker: u64,
}

impl Past {
    /// The [`maker`](Self::maker) for times in which this many bits count barriers.
    pub fn maker(barrier_bits: u32) -> u64 {
        Visit::new(u64::MAX << barrier_bits, false, 0).by(MAX_GROUP_SIZE - 1).0
    }

    #[inline(always)]
    fn orders(self, earlier: Visit, now: Visit) -> bool {
        let is_own = (earlier.0 ^ now.0) & self.maker == 0;
        (earlier.0 == 0) | is_own | (earlier.time().wrapping_sub(self.first) < self.count)
    }

    #[inline(always)]
    fn races(self, earlier: Visit, now: Visit) -> bool {
        !self.orders(earlier, now) && earlier.0 & now.0 & ATOMIC == 0
    }
}

/// A cell for each `1 << shift` bytes of some memory.
pub(super) struct History {
    pages: Vec<Mutex<Page>>,
    shift: u32,
}

/// Each list is empty until it is first needed.
#[derive(Default)]
struct Page {
    writes: Vec<Visit>,
    /// Two reads that are not ordered with each other, so that a write by either reader still races with one.
    reads: Vec<[Visit; 2]>,
}

/// The earlier accesses that a new one races with.
#[derive(Clone, Copy, Default)]
pub(super) struct Races {
    pub write: Option<Visit>,
    pub read: Option<Visit>,
}

/// Goes through a history, and keeps the lock of its last page.
pub(super) struct Cursor<'a> {
    history: &'a History,
    past: Past,
    page: Option<(usize, MutexGuard<'a, Page>)>,
}

impl History {
    /// `cell_size` is a power of two.
    pub fn new(len: usize, cell_size: usize) -> Self {
        let pages = (0..len.div_ceil(cell_size * PAGE)).map(|_| Mutex::default());
        Self { pages: pages.collect(), shift: cell_size.ilog2() }
    }

    pub fn cursor(&self, past: Past) -> Cursor<'_> {
        Cursor { history: self, past, page: None }
    }
}

impl Cursor<'_> {
    /// Notes an access to `size` bytes at `offset`, which are all in the memory.
    #[inline(always)]
    pub fn visit(&mut self, offset: usize, size: usize, is_write: bool, now: Visit) -> Races {
        let (past, shift, mut races) = (self.past, self.history.shift, Races::default());
        for cell in offset >> shift..((offset + size - 1) >> shift) + 1 {
            let (page, cell) = (self.page(cell / PAGE, is_write), cell % PAGE);
            if let Some(&write) = page.writes.get(cell).filter(|&&write| past.races(write, now)) {
                races.write = Some(write);
            }
            if is_write {
                page.writes[cell] = now;
                let reads = page.reads.get(cell).into_iter().flatten();
                races.read = reads.copied().rfind(|&read| past.races(read, now)).or(races.read);
            } else {
                let reads = &mut page.reads[cell];
                reads[usize::from(!past.orders(reads[0], now))] = now;
            }
        }
        races
    }

    #[inline(always)]
    fn page(&mut self, number: usize, is_write: bool) -> &mut Page {
        if self.page.as_ref().is_none_or(|&(held, _)| held != number) {
            self.turn_to(number, is_write);
        }
        &mut self.page.as_mut().expect("a page is held").1
    }

    /// One cursor either reads or writes.
    #[inline(never)]
    fn turn_to(&mut self, number: usize, is_write: bool) {
        // Holding two locks at once could deadlock.
        self.page = None;
        let mut page = lock(&self.history.pages[number]);
        match is_write {
            true => page.writes.resize(PAGE, Visit::default()),
            false => page.reads.resize(PAGE, [Visit::default(); 2]),
        }
        self.page = Some((number, page));
    }
}
