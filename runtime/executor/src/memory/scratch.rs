//! The local and private memory of the work-items that one thread is running, and one work-item's access to any memory.

use clspec_compiler::ir::{self, pointer};

use super::shared::Pinned;
use super::{Allocation, Allocations, Place, View};
use crate::Error;
use crate::mask::Mask;
use crate::registers::Word;

/// The bytes in a word of private memory.
pub(crate) const WORD: usize = 4;

/// Private memory is interleaved: a batch's copies of one word lie side by side. An access at the same offset for all
/// lanes, which is the usual kind, is then a plain vector load or store.
pub(crate) struct Scratch {
    sizes: Sizes,
    local: Pinned,
    private: Pinned,
}

#[derive(Clone, Copy)]
pub(crate) struct Sizes {
    /// The bytes of local memory for each group, and the groups in a tile.
    pub local_bytes: usize,
    pub slots: usize,
    /// The words of private memory for each work-item, the lanes in a batch, and the batches that run in turns.
    pub private_words: usize,
    pub lanes: usize,
    pub homes: usize,
    /// Whether the second half of both kinds of memory is the shadow of the first.
    pub has_shadows: bool,
}

/// Whose local and private memory an access means.
#[derive(Clone, Copy)]
pub(crate) struct Item {
    /// Which of the thread's batches has its private memory.
    pub home: usize,
    pub lane: usize,
    /// Which of the batch's groups it is in.
    pub slot: usize,
}

/// The memory that machine code may use through one pointer. All zeros allow nothing.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Window {
    /// The address of the allocation's first byte, for the first group or lane.
    pub start: u64,
    pub len: u64,
    /// How far the pointer is from that byte.
    pub offset: u64,
    /// How far apart the copies of a batch's groups are.
    pub slot_stride: u64,
}

impl Window {
    /// Its fields, in their order in memory.
    pub fn words(self) -> [u64; size_of::<Self>() / 8] {
        [self.start, self.len, self.offset, self.slot_stride]
    }
}

/// Memory is cleared before each use, so that what a kernel reads from it never depends on the thread.
#[inline(always)]
fn clear(bytes: &mut [u8], has_shadow: bool) {
    // Even filling nothing takes a call.
    if !bytes.is_empty() {
        let (real, shadow) = bytes.split_at_mut(bytes.len() >> u8::from(has_shadow));
        real.fill(0);
        shadow.iter_mut().for_each(|byte| *byte = u8::MAX);
    }
}

impl Scratch {
    pub fn new(sizes: Sizes) -> Result<Self, Error> {
        let local = Pinned::zeroed(sizes.local_bytes * sizes.slots)?;
        let private = Pinned::zeroed(sizes.private_words * WORD * sizes.lanes * sizes.homes)?;
        Ok(Self { sizes, local, private })
    }

    #[inline]
    pub fn clear_local(&mut self) {
        clear(self.local.bytes(), self.sizes.has_shadows);
    }

    #[inline]
    pub fn clear_private(&mut self, home: usize) {
        let (start, end) = (self.row_start(home, 0), self.row_start(home + 1, 0));
        clear(&mut self.private.bytes()[start..end], self.sizes.has_shadows);
    }

    #[inline(always)]
    fn row_start(&self, home: usize, word: usize) -> usize {
        (home * self.sizes.private_words + word) * self.sizes.lanes * WORD
    }

    /// Each lane's copy of one word of private memory.
    #[inline(always)]
    fn private_row(&mut self, home: usize, word: usize) -> &mut [u32] {
        let (start, end) = (self.row_start(home, word), self.row_start(home, word + 1));
        bytemuck::cast_slice_mut(&mut self.private.bytes()[start..end])
    }

    /// Zeroes `size` bytes at `offset` for `lanes`, if they are whole words of a private allocation. Returns whether.
    pub fn zero_private(
        &mut self,
        allocation: &Allocation,
        offset: u64,
        size: u64,
        home: usize,
        lanes: Mask,
    ) -> bool {
        let Place::Private(first) = allocation.place else { return false };
        let Some(end) = offset.checked_add(size).filter(|&end| end <= allocation.len as u64) else {
            return false;
        };
        let (offset, end) = (offset as usize, end as usize);
        // The rest of an object's last word is nobody's.
        if !offset.is_multiple_of(WORD) || !end.is_multiple_of(WORD) && end != allocation.len {
            return false;
        }
        let has_no_gaps = lanes == Mask::first(lanes.count());
        for word in offset / WORD..end.div_ceil(WORD) {
            let row = self.private_row(home, first + word);
            match has_no_gaps {
                true => row[..lanes.count()].fill(0),
                false => lanes.lanes().for_each(|lane| row[lane] = 0),
            }
        }
        true
    }

    /// The bytes of an allocation that is not private, for one group.
    #[inline(always)]
    fn view<'a>(&'a self, allocation: &'a Allocation, slot: usize) -> Option<View<'a>> {
        match allocation.place {
            Place::Shared(ref region) => Some(region.view()),
            Place::Local(start) => {
                Some(self.local.view().part(slot * self.sizes.local_bytes + start, allocation.len))
            }
            Place::Nowhere | Place::Private(_) => None,
        }
    }

    /// The bytes of an allocation, if all the lanes of a batch see the same ones.
    #[inline(always)]
    pub fn common_view<'a>(&'a self, allocation: &'a Allocation) -> Option<View<'a>> {
        let has_copies = self.sizes.slots > 1 && matches!(allocation.place, Place::Local(_));
        self.view(allocation, 0).filter(|_| !has_copies)
    }

    pub fn window(
        &self,
        allocations: &Allocations,
        base: u64,
        kind: ir::Window,
        home: usize,
    ) -> Window {
        let allocation = allocations.of(base);
        let (start, len) = match allocation.place {
            Place::Private(word) if kind.is_private => {
                let rows = allocation.len.div_ceil(WORD) * self.sizes.lanes * WORD;
                let (start, _) =
                    self.private.view().part(self.row_start(home, word), rows).expose(true);
                (start, allocation.len as u64)
            }
            _ if kind.is_private => (0, 0),
            _ => self.view(allocation, 0).map_or((0, 0), |view| view.expose(kind.is_write)),
        };
        let is_local = matches!(allocation.place, Place::Local(_));
        let slot_stride = if is_local { self.sizes.local_bytes as u64 } else { 0 };
        Window { start, len, offset: pointer::offset(base).cast_unsigned(), slot_stride }
    }

    /// Reads through any pointer. `None` if it is outside its allocation.
    #[inline]
    pub fn load<T: Word>(
        &mut self,
        allocations: &Allocations,
        item: Item,
        pointer: u64,
    ) -> Option<T> {
        let (allocation, offset) =
            (allocations.of(pointer), pointer::offset(pointer).cast_unsigned());
        let Place::Private(start) = allocation.place else {
            return self.view(allocation, item.slot)?.read(offset);
        };
        let (word, shift, words) = private_words::<T>(allocation, offset)?;
        let rows = (0..words)
            .map(|index| u128::from(self.private_row(item.home, start + word + index)[item.lane]));
        let bits = rows.enumerate().fold(0, |bits, (index, row)| bits | row << (index * 32));
        Some(T::from_bits((bits >> shift) as u64))
    }

    /// Writes through any pointer. `None` if it is outside its allocation, or that is read-only.
    #[inline]
    pub fn store<T: Word>(
        &mut self,
        allocations: &Allocations,
        item: Item,
        pointer: u64,
        value: T,
    ) -> Option<()> {
        let (allocation, offset) =
            (allocations.of(pointer), pointer::offset(pointer).cast_unsigned());
        let Place::Private(start) = allocation.place else {
            return self.view(allocation, item.slot)?.write(offset, value);
        };
        let (word, shift, words) = private_words::<T>(allocation, offset)?;
        let [bits, changed] =
            [value, T::from_bits(u64::MAX)].map(|it| u128::from(it.into()) << shift);
        for index in 0..words {
            let target = &mut self.private_row(item.home, start + word + index)[item.lane];
            *target = *target & !(changed >> (index * 32)) as u32 | (bits >> (index * 32)) as u32;
        }
        Some(())
    }
}

/// For a `T` at `offset` in a private allocation: its first word, its first bit in that, and how many words it touches.
#[inline(always)]
fn private_words<T>(allocation: &Allocation, offset: u64) -> Option<(usize, usize, usize)> {
    let is_inside = offset.checked_add(size_of::<T>() as u64)? <= allocation.len as u64;
    let (word, byte) = (offset as usize / WORD, offset as usize % WORD);
    is_inside.then(|| (word, byte * 8, (byte + size_of::<T>()).div_ceil(WORD)))
}
