//! The allocations that a kernel's pointers can name, and one work-item's access to them.

mod shared;

use std::ops::Range;

use clspec_compiler::ir::{ObjectId, Space, pointer};
use clspec_image::Layout;

pub(crate) use self::shared::{Region, View};
use crate::Error;
use crate::mask::STRIP;
use crate::registers::{Line, Word, zeroed_lines};

/// What a pointer's high bits name.
#[derive(Clone)]
pub(crate) struct Allocation {
    pub place: Place,
    pub len: usize,
    pub space: Space,
    pub owner: Owner,
    pub image: Option<Box<Layout>>,
}

#[derive(Clone)]
pub(crate) enum Place {
    Nowhere,
    Shared(Region),
    /// From this byte on in each group's local memory.
    Local(usize),
    /// From this word on in each work-item's private memory.
    Private(usize),
}

/// What a report calls an allocation.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Owner {
    Nobody,
    Argument(usize),
    Object(ObjectId),
}

impl Allocation {
    /// What null and wild pointers name.
    pub const NONE: Self = Self {
        place: Place::Nowhere,
        len: 0,
        space: Space::Generic,
        owner: Owner::Nobody,
        image: None,
    };
}

/// The allocations of a launch, by number. The first is [`Allocation::NONE`].
pub(crate) struct Allocations(pub Vec<Allocation>);

impl Allocations {
    #[inline(always)]
    pub fn of(&self, pointer: u64) -> &Allocation {
        self.0.get(pointer::allocation(pointer)).unwrap_or(&self.0[0])
    }
}

/// The bytes in a word of private memory.
pub(crate) const WORD: usize = 4;

/// The local and private memory of the work-items that one thread is running.
///
/// Private memory is interleaved: a batch's copies of one word lie side by side. An access at the same offset for all
/// lanes, which is the usual kind, is then a plain vector load or store.
pub(crate) struct Scratch {
    local: Vec<Line>,
    /// The bytes of local memory for each group.
    local_stride: usize,
    private: Vec<Line>,
    /// The words of private memory for each work-item, and the lanes in a batch.
    private_words: usize,
    lanes: usize,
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

impl Scratch {
    pub fn new(
        local_stride: usize,
        groups: usize,
        private_words: usize,
        lanes: usize,
        homes: usize,
    ) -> Result<Self, Error> {
        let local = zeroed_lines(local_stride * groups)?;
        let private = zeroed_lines(private_words * WORD * lanes * homes)?;
        Ok(Self { local, local_stride, private, private_words, lanes })
    }

    /// Memory is cleared before each use, so that what a kernel reads from it never depends on the thread.
    pub fn clear_local(&mut self) {
        bytemuck::fill_zeroes(&mut self.local);
    }

    pub fn clear_private(&mut self, home: usize) {
        let words = self.private_words * self.lanes;
        bytemuck::cast_slice_mut::<Line, u32>(&mut self.private)[home * words..][..words].fill(0);
    }

    /// Each lane's copy of one word of private memory.
    #[inline(always)]
    fn private_row(&mut self, home: usize, word: usize) -> &mut [u32] {
        let start = (home * self.private_words + word) * self.lanes;
        &mut bytemuck::cast_slice_mut(&mut self.private)[start..start + self.lanes]
    }

    /// The strips of one or two words of private memory: those of the first, and those of the second.
    #[inline(always)]
    pub fn private_strips(
        &mut self,
        home: usize,
        words: Range<usize>,
    ) -> (&mut [[u32; STRIP]], &mut [[u32; STRIP]]) {
        let row = self.lanes / STRIP;
        let first = (home * self.private_words + words.start) * row;
        bytemuck::cast_slice_mut(&mut self.private)[first..first + words.len() * row]
            .split_at_mut(row)
    }

    /// The bytes of an allocation that is not private, for one group.
    #[inline(always)]
    pub fn view<'a>(&'a mut self, allocation: &'a Allocation, slot: usize) -> Option<View<'a>> {
        match allocation.place {
            Place::Shared(ref region) => Some(region.view()),
            Place::Local(start) => {
                let bytes: &mut [u8] = bytemuck::cast_slice_mut(&mut self.local);
                Some(View::of(&mut bytes[slot * self.local_stride + start..][..allocation.len]))
            }
            Place::Nowhere | Place::Private(_) => None,
        }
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
