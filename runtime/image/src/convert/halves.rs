//! `vload_half` and `vstore_half`. Memory is a slice of the halves' bits.

use super::{Numbers, Rounding};
use crate::float16;

/// The half at `offset`.
///
/// # Panics
/// If that is outside `memory`.
pub fn vload_half(offset: usize, memory: &[u16]) -> f32 {
    float16::widen(memory[offset])
}

/// The `N` halves from `offset * N` on: `vload_half2`, `vload_half4` and their kin.
///
/// # Panics
/// If they are outside `memory`.
pub fn vload_halfn<const N: usize>(offset: usize, memory: &[u16]) -> [f32; N] {
    memory.as_chunks::<N>().0[offset].map(float16::widen)
}

macro_rules! stores {
    ($($name:ident $rounding:ident $how:literal)*) => {$(
        #[doc = concat!("Stores a number at `offset`, or an array of `N` from `offset * N` on, rounding ", $how, ".")]
        ///
        /// # Panics
        /// If that is outside `memory`. Nothing is written then.
        pub fn $name<N: Numbers>(data: N, offset: usize, memory: &mut [u16]) {
            let (slots, mut next) = (&mut memory[offset.saturating_mul(N::COUNT)..][..N::COUNT], 0);
            data.map_exact(|exact| {
                slots[next] = exact.to_half(Rounding::$rounding);
                next += 1;
            });
        }
    )*};
}

stores! {
    vstore_half NearestEven "to nearest even"
    vstore_half_rte NearestEven "to nearest even"
    vstore_half_rtz TowardZero "toward zero"
    vstore_half_rtp Up "toward positive infinity"
    vstore_half_rtn Down "toward negative infinity"
}
