//! The integer functions.

use crate::number::Integer;

#[inline(always)]
pub fn abs<I: Integer>(x: I) -> I::Bits {
    abs_diff(x, I::ZERO)
}

#[inline(always)]
pub fn abs_diff<I: Integer>(x: I, y: I) -> I::Bits {
    x.max(y).wrapping_sub(x.min(y)).bits()
}

#[inline(always)]
pub fn add_sat<I: Integer>(x: I, y: I) -> I {
    x.saturating_add(y)
}

#[inline(always)]
pub fn sub_sat<I: Integer>(x: I, y: I) -> I {
    x.saturating_sub(y)
}

#[inline(always)]
pub fn bit_reverse<I: Integer>(x: I) -> I {
    x.reverse_bits()
}

#[inline(always)]
pub fn hadd<I: Integer>(x: I, y: I) -> I {
    (x & y).wrapping_add((x ^ y) >> 1)
}

#[inline(always)]
pub fn rhadd<I: Integer>(x: I, y: I) -> I {
    (x | y).wrapping_sub((x ^ y) >> 1)
}

#[inline(always)]
pub fn clz<I: Integer>(x: I) -> I {
    x.leading_zeros().cast()
}

#[inline(always)]
pub fn ctz<I: Integer>(x: I) -> I {
    x.trailing_zeros().cast()
}

#[inline(always)]
pub fn popcount<I: Integer>(x: I) -> I {
    x.count_ones().cast()
}

#[inline(always)]
pub fn rotate<I: Integer>(x: I, count: I) -> I {
    x.rotate_left(count.cast())
}

#[inline(always)]
pub fn mul_hi<I: Integer>(x: I, y: I) -> I {
    I::high_half(x.wide_mul_add(y, I::ZERO))
}

#[inline(always)]
pub fn mad_hi<I: Integer>(x: I, y: I, z: I) -> I {
    mul_hi(x, y).wrapping_add(z)
}

#[inline(always)]
pub fn mad_sat<I: Integer>(x: I, y: I, z: I) -> I {
    I::saturate(x.wide_mul_add(y, z))
}

/// Operands past 24 bits, whose result is left to the implementation, multiply in full.
#[inline(always)]
pub fn mul24<I: Integer>(x: I, y: I) -> I {
    x.wrapping_mul(y)
}

#[inline(always)]
pub fn mad24<I: Integer>(x: I, y: I, z: I) -> I {
    mul24(x, y).wrapping_add(z)
}

#[inline(always)]
pub fn upsample<I: Integer, Doubled: Integer>(high: I, low: I::Bits) -> Doubled {
    high.cast::<Doubled>() << I::WIDTH | low.cast()
}

/// The offset and count of a bit field, cut down to what lies inside the type. `None` if nothing does.
#[inline(always)]
fn field<I: Integer>(offset: u32, count: u32) -> Option<(u32, u32)> {
    let count = count.min(I::WIDTH.saturating_sub(offset));
    (count > 0).then_some((offset, count))
}

#[inline(always)]
pub fn bitfield_insert<I: Integer>(base: I, insert: I, offset: u32, count: u32) -> I {
    let Some((offset, count)) = field::<I>(offset, count) else { return base };
    let mask = I::with_bits(!I::Bits::ZERO >> (I::WIDTH - count) << offset);
    base & !mask | insert << offset & mask
}

#[inline(always)]
pub fn bitfield_extract_signed<I: Integer>(base: I, offset: u32, count: u32) -> I::SignedBits {
    extract(base.cast(), offset, count)
}

#[inline(always)]
pub fn bitfield_extract_unsigned<I: Integer>(base: I, offset: u32, count: u32) -> I::Bits {
    extract(base.bits(), offset, count)
}

#[inline(always)]
fn extract<I: Integer>(base: I, offset: u32, count: u32) -> I {
    let Some((offset, count)) = field::<I>(offset, count) else { return I::ZERO };
    base << (I::WIDTH - offset - count) >> (I::WIDTH - count)
}

/// The dot product of four bytes with four. It is far too small to overflow.
#[inline(always)]
pub fn dot<A: Integer, B: Integer, Sum: Integer>(a: [A; 4], b: [B; 4]) -> Sum {
    let mut sum = Sum::ZERO;
    for lane in 0..4 {
        sum = mad24(a[lane].cast(), b[lane].cast(), sum);
    }
    sum
}

#[inline(always)]
pub fn dot_acc_sat<A: Integer, B: Integer, Sum: Integer>(a: [A; 4], b: [B; 4], sum: Sum) -> Sum {
    sum.saturating_add(dot(a, b))
}

#[inline(always)]
pub fn dot_packed<A: Integer, B: Integer, Sum: Integer>(a: u32, b: u32) -> Sum {
    dot::<A, B, Sum>(unpack(a), unpack(b))
}

#[inline(always)]
pub fn dot_acc_sat_packed<A: Integer, B: Integer, Sum: Integer>(a: u32, b: u32, sum: Sum) -> Sum {
    sum.saturating_add(dot_packed::<A, B, Sum>(a, b))
}

#[inline(always)]
pub fn unpack<Byte: Integer>(packed: u32) -> [Byte; 4] {
    [packed.cast(), (packed >> 8).cast(), (packed >> 16).cast(), (packed >> 24).cast()]
}
