//! The macros with which the generated list of types implements the traits of this folder.

/// A scalar and its five vectors. `$class` is `Float` or `Integer`.
macro_rules! scalar {
    (
        $scalar:ident: $class:ident, $signed:ident, $unsigned:ident,
        [$two:ident, $three:ident, $four:ident, $eight:ident, $sixteen:ident]
    ) => {
        pub use clspec_api::vector::{$eight, $four, $sixteen, $three, $two};

        impl $class for $scalar {}

        impl Scalar for $scalar {
            type Signed = $signed;
            type Unsigned = $unsigned;
            type Vector2 = $two;
            type Vector3 = $three;
            type Vector4 = $four;
            type Vector8 = $eight;
            type Vector16 = $sixteen;
        }

        impl Gentype for $scalar {
            type Element = Self;
            type With<E: Scalar> = E;
            type Truth = i32;

            const LANE_COUNT: usize = 1;

            #[inline]
            fn from_lanes(mut lane: impl FnMut(usize) -> Self) -> Self {
                lane(0)
            }

            #[inline]
            fn lanes(&self) -> &[Self] {
                std::slice::from_ref(self)
            }

            #[inline]
            fn lanes_mut(&mut self) -> &mut [Self] {
                std::slice::from_mut(self)
            }
        }

        shape!($scalar = [$scalar; 1]);
        vector!($two = [$scalar; 2], Vector2, half: $scalar, Swizzle2);
        vector!($three = [$scalar; 3], Vector3, half: $two, Swizzle2 Swizzle3);
        vector!($four = [$scalar; 4], Vector4, half: $two, Swizzle2 Swizzle3 Swizzle4);
        vector!($eight = [$scalar; 8], Vector8, half: $four, Swizzle2 Swizzle3 Swizzle4 Swizzle8);
        vector!($sixteen = [$scalar; 16], Vector16, half: $eight, Swizzle2 Swizzle3 Swizzle4 Swizzle8 Swizzle16);
    };
}

macro_rules! vector {
    ($vector:ident = [$scalar:ident; $lanes:literal], $width:ident, half: $half:ident, $($swizzles:ident)+) => {
        impl Gentype for $vector {
            type Element = $scalar;
            type With<E: Scalar> = E::$width;
            type Truth = <<$scalar as Scalar>::Signed as Scalar>::$width;

            const LANE_COUNT: usize = $lanes;

            #[inline]
            fn from_lanes(lane: impl FnMut(usize) -> $scalar) -> Self {
                Self::new(std::array::from_fn(lane))
            }

            #[inline]
            fn lanes(&self) -> &[$scalar] {
                &**self
            }

            #[inline]
            fn lanes_mut(&mut self) -> &mut [$scalar] {
                &mut **self
            }
        }

        impl Operand<$vector> for $scalar {
            #[inline]
            fn spread(self) -> $vector {
                $vector::splat(self)
            }
        }

        impl Halves for $vector {
            type Half = $half;
        }

        $(impl $swizzles for $vector {})+
        shape!($vector = [$scalar; $lanes]);
    };
}

macro_rules! shape {
    ($type:ident = [$scalar:ident; $lanes:literal]) => {
        impl Of<$scalar> for $type {}
        impl Lanes<$lanes> for $type {}
        impl Bytes<{ size_of::<$type>() }> for $type {}
    };
}

/// The method of a swizzle trait that reads some lanes, and the one that writes them if no lane is named twice.
macro_rules! swizzle {
    ($get:ident $(, $set:ident)?: [$($index:literal),+] of $count:literal) => {
        #[doc = concat!("`v.", stringify!($get), "`.")]
        #[inline]
        fn $get(self) -> <[usize; $count] as Indices>::Picked<Self::Element> {
            self.swizzle([$($index),+])
        }

        swizzle!(@set $get $($set)?, [$($index),+], $count);
    };
    (@set $get:ident, $indices:tt, $count:literal) => {};
    (@set $get:ident $set:ident, $indices:tt, $count:literal) => {
        #[doc = concat!("`v.", stringify!($get), " = value`.")]
        #[inline]
        fn $set(&mut self, value: impl Operand<<[usize; $count] as Indices>::Picked<Self::Element>>) {
            self.set_swizzle($indices, value)
        }
    };
}

pub(crate) use {scalar, shape, swizzle, vector};
