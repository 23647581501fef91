//! Which work-items of a batch are running.
//!
//! A work-item has a *lane* in the batch. Steps go through the lanes a *strip* at a time, and skip a strip in which
//! none is running.

use std::ops::Range;

pub(crate) const STRIP: usize = 32;
pub(crate) const MAX_STRIPS: usize = 8;
pub(crate) const MAX_LANES: usize = STRIP * MAX_STRIPS;

/// A bit for each lane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(transparent)]
pub(crate) struct Mask(pub [u32; MAX_STRIPS]);

impl Mask {
    /// The lanes from 0 to `count`.
    pub fn first(count: usize) -> Self {
        Self(std::array::from_fn(|strip| {
            ((1u64 << count.saturating_sub(strip * STRIP).min(STRIP)) - 1) as u32
        }))
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// A bit for each strip that has a running lane.
    #[inline(always)]
    pub fn strips(&self) -> u32 {
        let mut strips = 0;
        for (strip, &lanes) in self.0.iter().enumerate() {
            strips |= u32::from(lanes != 0) << strip;
        }
        strips
    }

    #[inline(always)]
    pub fn strip(&self, strip: usize) -> u32 {
        self.0[strip % MAX_STRIPS]
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|lanes| lanes.count_ones() as usize).sum()
    }

    pub fn has(&self, lane: usize) -> bool {
        self.strip(lane / STRIP) >> (lane % STRIP) & 1 != 0
    }

    /// Adds `lane` if `is_wanted`.
    pub fn set(&mut self, lane: usize, is_wanted: bool) {
        self.0[lane / STRIP] |= u32::from(is_wanted) << (lane % STRIP);
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(lanes, more)| *lanes |= more);
    }

    #[inline(always)]
    pub fn without(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(other.0).for_each(|(lanes, fewer)| *lanes &= !fewer);
        self
    }

    #[inline(always)]
    pub fn lanes(self) -> Lanes {
        Lanes { mask: self, strip: 0, left: Bits(self.0[0]) }
    }

    pub fn first_lane(&self) -> usize {
        let strip = self.0.iter().position(|&lanes| lanes != 0).unwrap_or(0);
        strip * STRIP + self.0[strip].trailing_zeros() as usize % STRIP
    }

    /// Ranges that cover the running lanes, with no idle strip inside one and no idle lane at its ends.
    pub fn runs(self) -> impl Iterator<Item = Range<usize>> {
        let mut strips = self.strips();
        std::iter::from_fn(move || {
            let first = Bits(strips).next()?;
            let end = first + (strips >> first).trailing_ones() as usize;
            strips &= u32::MAX << end;
            Some(
                first * STRIP + self.0[first].trailing_zeros() as usize
                    ..end * STRIP - self.0[end - 1].leading_zeros() as usize,
            )
        })
    }
}

impl FromIterator<usize> for Mask {
    fn from_iter<Lanes: IntoIterator<Item = usize>>(lanes: Lanes) -> Self {
        let mut mask = Self::default();
        lanes.into_iter().for_each(|lane| mask.set(lane, true));
        mask
    }
}

/// The lanes of a mask, from the lowest.
pub(crate) struct Lanes {
    mask: Mask,
    strip: usize,
    left: Bits,
}

impl Iterator for Lanes {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        loop {
            if let Some(lane) = self.left.next() {
                return Some(self.strip * STRIP + lane);
            }
            self.strip += 1;
            self.left = Bits(*self.mask.0.get(self.strip)?);
        }
    }
}

/// The positions of the set bits, from the lowest.
#[derive(Clone, Copy)]
pub(crate) struct Bits(pub u32);

impl Iterator for Bits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let position = self.0.trailing_zeros();
        self.0 &= self.0.wrapping_sub(1);
        Some(position as usize)
    }
}
