//! Picking a vector's lanes by number. The swizzles that have names, such as `zyx`, are generated.

use super::{Gentype, Operand, Scalar};

/// An array of as many lane numbers as a scalar or a vector has lanes.
pub trait Indices: AsRef<[usize]> + sealed::Sealed {
    /// The type with a lane of `E` for each index.
    type Picked<E: Scalar>: Gentype<Element = E>;
}

mod sealed {
    pub trait Sealed {}

    impl<const N: usize> Sealed for [usize; N] {}
}

impl Indices for [usize; 1] {
    type Picked<E: Scalar> = E;
}

impl Indices for [usize; 2] {
    type Picked<E: Scalar> = E::Vector2;
}

impl Indices for [usize; 3] {
    type Picked<E: Scalar> = E::Vector3;
}

impl Indices for [usize; 4] {
    type Picked<E: Scalar> = E::Vector4;
}

impl Indices for [usize; 8] {
    type Picked<E: Scalar> = E::Vector8;
}

impl Indices for [usize; 16] {
    type Picked<E: Scalar> = E::Vector16;
}

/// The swizzles that every vector has. One of three lanes is halved as if it had a fourth, which reads as zero.
pub trait Halves: Gentype {
    /// The type with half as many lanes.
    type Half: Gentype<Element = Self::Element>;

    /// The lanes with these numbers: `v.s70a` is `v.swizzle([7, 0, 10])`. Panics if the vector lacks one.
    #[inline]
    fn swizzle<I: Indices>(self, indices: I) -> I::Picked<Self::Element> {
        Gentype::from_lanes(|lane| self.lane(indices.as_ref()[lane]))
    }

    /// Writes the lanes with these numbers. Panics if the vector lacks one.
    #[inline]
    fn set_swizzle<I: Indices>(
        &mut self,
        indices: I,
        value: impl Operand<I::Picked<Self::Element>>,
    ) {
        for (&index, &lane) in indices.as_ref().iter().zip(value.spread().lanes()) {
            self.lanes_mut()[index] = lane;
        }
    }

    /// `v.lo`.
    #[inline]
    fn lo(self) -> Self::Half {
        read_half(self, 0, 1)
    }

    /// `v.hi`.
    #[inline]
    fn hi(self) -> Self::Half {
        read_half(self, Self::Half::LANE_COUNT, 1)
    }

    /// `v.even`.
    #[inline]
    fn even(self) -> Self::Half {
        read_half(self, 0, 2)
    }

    /// `v.odd`.
    #[inline]
    fn odd(self) -> Self::Half {
        read_half(self, 1, 2)
    }

    /// `v.lo = value`.
    #[inline]
    fn set_lo(&mut self, value: impl Operand<Self::Half>) {
        write_half(self, 0, 1, value.spread());
    }

    /// `v.hi = value`.
    #[inline]
    fn set_hi(&mut self, value: impl Operand<Self::Half>) {
        write_half(self, Self::Half::LANE_COUNT, 1, value.spread());
    }

    /// `v.even = value`.
    #[inline]
    fn set_even(&mut self, value: impl Operand<Self::Half>) {
        write_half(self, 0, 2, value.spread());
    }

    /// `v.odd = value`.
    #[inline]
    fn set_odd(&mut self, value: impl Operand<Self::Half>) {
        write_half(self, 1, 2, value.spread());
    }
}

#[inline]
fn read_half<V: Halves>(vector: V, first: usize, step: usize) -> V::Half {
    Gentype::from_lanes(|lane| vector.lanes().get(first + lane * step).copied().unwrap_or_default())
}

#[inline]
fn write_half<V: Halves>(vector: &mut V, first: usize, step: usize, half: V::Half) {
    for (slot, &lane) in vector.lanes_mut()[first..].iter_mut().step_by(step).zip(half.lanes()) {
        *slot = lane;
    }
}
