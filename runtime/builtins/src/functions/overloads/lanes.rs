//! The functions that pick, test or count lanes.

use crate::number::Integer as _;
use crate::traits::{All, Any, Select, Shuffle, Shuffle2, VecStep};
use crate::types::{Gentype, Halves, Integer, Scalar};

#[inline]
fn has_top_bit<I: Integer>(lane: I) -> bool {
    lane.bits().leading_zeros() == 0
}

impl<T: Gentype<Element: Integer>> Any for T {
    type Output = i32;

    #[inline]
    #[doc(hidden)]
    fn call(x: T) -> i32 {
        x.lanes().iter().copied().any(has_top_bit).into()
    }
}

impl<T: Gentype<Element: Integer>> All for T {
    type Output = i32;

    #[inline]
    #[doc(hidden)]
    fn call(x: T) -> i32 {
        x.lanes().iter().copied().all(has_top_bit).into()
    }
}

/// The mask has integer lanes of the same size, and as many.
impl<T: Gentype, Mask> Select<T, Mask> for T
where
    Mask: Gentype<Element: Integer<Unsigned = <T::Element as Scalar>::Unsigned>, With<T::Element> = T>,
{
    type Output = T;

    #[inline]
    #[doc(hidden)]
    fn call(if_false: T, if_true: T, mask: Mask) -> T {
        let is_set =
            |lane| if T::LANE_COUNT == 1 { lane != Mask::Element::ZERO } else { has_top_bit(lane) };
        T::from_lanes(|index| if is_set(mask.lane(index)) { if_true } else { if_false }.lane(index))
    }
}

/// Vectors of three lanes do not build.
impl<T: Halves, Mask: Halves<Element = <T::Element as Scalar>::Unsigned>> Shuffle<Mask> for T {
    type Output = Mask::With<T::Element>;

    #[inline]
    #[doc(hidden)]
    fn call(x: T, mask: Mask) -> Self::Output {
        <T as Shuffle2<T, Mask>>::call(x, x, mask)
    }
}

/// Vectors of three lanes do not build.
impl<T: Halves, Mask: Halves<Element = <T::Element as Scalar>::Unsigned>> Shuffle2<T, Mask> for T {
    type Output = Mask::With<T::Element>;

    #[inline]
    #[doc(hidden)]
    fn call(x: T, y: T, mask: Mask) -> Self::Output {
        const { assert!(T::LANE_COUNT != 3 && Mask::LANE_COUNT != 3, "three lanes cannot be shuffled") };
        Gentype::from_lanes(|index| {
            let picked = mask.lane(index).extend() as usize;
            if picked & T::LANE_COUNT == 0 { x } else { y }.lane(picked % T::LANE_COUNT)
        })
    }
}

impl<T: Gentype> VecStep for T {
    type Output = i32;

    #[inline]
    #[doc(hidden)]
    fn call(_: T) -> i32 {
        T::LANE_COUNT.next_power_of_two() as i32
    }
}
