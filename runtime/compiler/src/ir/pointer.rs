//! What the 64 bits of a pointer mean.
//!
//! The high bits name an allocation, and the others are an offset into it. The offset is stored with a bias, so that
//! a pointer a little before its allocation still names it and still compares as lower.

/// How many low bits hold the offset.
pub const OFFSET_BITS: u32 = 44;
/// How many allocations a pointer can name. Number zero is null's.
pub const ALLOCATIONS: usize = 1 << (63 - OFFSET_BITS);
/// In a checked kernel, setting this bit gives a pointer to the bytes that say which of the allocation's are unset.
pub const SHADOW: u64 = 1 << 63;

pub const OFFSET_MASK: u64 = (1 << OFFSET_BITS) - 1;
const BIAS: u64 = 1 << (OFFSET_BITS - 1);

/// The pointer to the first byte of an allocation.
pub const fn to_allocation(number: usize) -> u64 {
    (number as u64) << OFFSET_BITS | BIAS
}

/// The allocation that `pointer` names.
#[inline(always)]
pub const fn allocation(pointer: u64) -> usize {
    (pointer >> OFFSET_BITS) as usize
}

/// How far `pointer` is from the first byte of its allocation.
#[inline(always)]
pub const fn offset(pointer: u64) -> i64 {
    (pointer & OFFSET_MASK).cast_signed() - BIAS.cast_signed()
}

/// Moves `pointer` by `bytes`. A move that would reach another allocation ends far outside this one instead.
#[inline(always)]
pub const fn add(pointer: u64, bytes: u64) -> u64 {
    let moved = pointer.wrapping_add(bytes);
    if allocation(moved) == allocation(pointer) { moved } else { pointer | OFFSET_MASK }
}
