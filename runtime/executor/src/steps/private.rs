//! Loads and stores of private memory at an offset that all lanes share. Each word is then a row of lanes.

use super::moves::blend;
use crate::mask::{Bits, STRIP};
use crate::memory::{Allocation, Place, Scratch, WORD};
use crate::registers::{Register, Word};
use crate::run::Batch;

/// Where `count` values at `offset` start in a work-item's private memory, if they are aligned and inside.
#[inline(always)]
fn first_byte<T>(allocation: &Allocation, offset: u64, count: usize) -> Option<usize> {
    let Place::Private(word) = allocation.place else { return None };
    let end = offset.checked_add((count * size_of::<T>()) as u64)?;
    let is_aligned = offset.is_multiple_of(size_of::<T>().min(WORD) as u64);
    (is_aligned && end <= allocation.len as u64).then(|| word * WORD + offset as usize)
}

/// The words of a `T` at `byte`, and how far into the first it starts.
#[inline(always)]
fn words<T>(byte: usize) -> (std::ops::Range<usize>, u32) {
    let shift = if size_of::<T>() < WORD { byte % WORD * 8 } else { 0 };
    (byte / WORD..byte / WORD + size_of::<T>().div_ceil(WORD), shift as u32)
}

/// Returns false, having done nothing, if the lanes must be done one at a time.
#[inline(always)]
pub(super) fn load<T: Word>(
    allocation: &Allocation,
    offset: u64,
    results: &[Register],
    batch: &mut Batch,
    scratch: &mut Scratch,
) -> bool {
    let Some(first) = first_byte::<T>(allocation, offset, results.len()) else { return false };
    for (component, &result) in results.iter().enumerate() {
        let (words, shift) = words::<T>(first + component * size_of::<T>());
        let (low, high) = scratch.private_strips(batch.home, words);
        for strip in Bits(batch.strips) {
            let (low, high) =
                (low[strip], if size_of::<T>() > WORD { high[strip] } else { [0; STRIP] });
            let mut values = [T::zeroed(); STRIP];
            for lane in 0..STRIP {
                values[lane] =
                    T::from_bits(u64::from(high[lane]) << 32 | u64::from(low[lane] >> shift));
            }
            batch.registers.set_strip(result, strip, values);
        }
    }
    true
}

/// Returns false, having done nothing, if the lanes must be done one at a time.
#[inline(always)]
pub(super) fn store<T: Word>(
    allocation: &Allocation,
    offset: u64,
    values: &[Register],
    batch: &Batch,
    scratch: &mut Scratch,
) -> bool {
    let Some(first) = first_byte::<T>(allocation, offset, values.len()) else { return false };
    for (component, &value) in values.iter().enumerate() {
        let (words, shift) = words::<T>(first + component * size_of::<T>());
        let kept = !((T::from_bits(u64::MAX).into() as u32) << shift);
        let (low, high) = scratch.private_strips(batch.home, words);
        for strip in Bits(batch.strips) {
            let (values, lanes) =
                (batch.registers.strip::<T>(value, strip), batch.mask.strip(strip));
            let (mut new_low, mut new_high) = (low[strip], [0; STRIP]);
            for lane in 0..STRIP {
                let bits: u64 = values[lane].into();
                new_low[lane] = new_low[lane] & kept | (bits as u32) << shift;
                new_high[lane] = (bits >> 32) as u32;
            }
            low[strip] = blend(lanes, new_low, low[strip]);
            if size_of::<T>() > WORD {
                high[strip] = blend(lanes, new_high, high[strip]);
            }
        }
    }
    true
}

/// Clears `size` bytes. Returns false, having done nothing, if the lanes must be done one at a time.
pub(super) fn clear(
    allocation: &Allocation,
    offset: u64,
    size: u64,
    batch: &Batch,
    scratch: &mut Scratch,
) -> bool {
    // The rest of an object's last word is nobody's.
    let is_whole_words =
        size.is_multiple_of(WORD as u64) || offset.wrapping_add(size) == allocation.len as u64;
    let first = first_byte::<u8>(allocation, offset, size as usize);
    let Some(first) = first.filter(|first| first.is_multiple_of(WORD) && is_whole_words) else {
        return false;
    };
    for word in first / WORD..(first + size as usize).div_ceil(WORD) {
        let (row, _) = scratch.private_strips(batch.home, word..word + 1);
        for strip in Bits(batch.strips) {
            row[strip] = blend(batch.mask.strip(strip), [0; STRIP], row[strip]);
        }
    }
    true
}
