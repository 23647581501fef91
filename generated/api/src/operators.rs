//! OpenCL C's arithmetic on the vector types. Each operator works lane by lane, and none panics.

/// One binary operator, with a vector or a scalar on either side, and its assignment.
macro_rules! binary {
    ($vector:ident of $element:ty, $trait:ident::$method:ident, $assign_trait:ident::$assign:ident, $lane:expr) => {
        impl<Right: Into<Self>> core::ops::$trait<Right> for $vector {
            type Output = Self;

            #[inline]
            fn $method(self, right: Right) -> Self {
                let right: Self = right.into();
                Self::new(core::array::from_fn(|lane| $lane(self[lane], right[lane])))
            }
        }

        impl core::ops::$trait<$vector> for $element {
            type Output = $vector;

            #[inline]
            fn $method(self, right: $vector) -> $vector {
                core::ops::$trait::$method($vector::from(self), right)
            }
        }

        impl<Right: Into<Self>> core::ops::$assign_trait<Right> for $vector {
            #[inline]
            fn $assign(&mut self, right: Right) {
                *self = core::ops::$trait::$method(*self, right);
            }
        }
    };
}

macro_rules! unary {
    ($vector:ident, $trait:ident::$method:ident, $lane:expr) => {
        impl core::ops::$trait for $vector {
            type Output = Self;

            #[inline]
            fn $method(self) -> Self {
                Self::new((*self).map($lane))
            }
        }
    };
}

/// Lets a scalar stand for the vector that has it in every lane.
macro_rules! from_scalar {
    ($vector:ident of $element:ty) => {
        impl From<$element> for $vector {
            #[inline]
            fn from(lane: $element) -> Self {
                Self::new([lane; _])
            }
        }
    };
}

macro_rules! float_operators {
    ($vector:ident, $element:ty) => {
        const _: () = {
            use core::ops::{Add, Div, Mul, Neg, Sub};

            use crate::operators::{binary, from_scalar, unary};

    from_scalar!($vector of $element);
            unary!($vector, Neg::neg, Neg::neg);
    binary!($vector of $element, Add::add, AddAssign::add_assign, Add::add);
    binary!($vector of $element, Sub::sub, SubAssign::sub_assign, Sub::sub);
    binary!($vector of $element, Mul::mul, MulAssign::mul_assign, Mul::mul);
    binary!($vector of $element, Div::div, DivAssign::div_assign, Div::div);
        };
    };
}

/// Overflow wraps, dividing by zero gives zero, and a shift uses only the low bits of its count.
macro_rules! integer_operators {
    ($vector:ident, $element:ty) => {
        const _: () = {
            use core::ops::{BitAnd, BitOr, BitXor, Not};

            use crate::operators::{binary, from_scalar, unary};

            #[inline]
            fn divide(left: $element, right: $element) -> $element {
                if right == 0 { 0 } else { left.wrapping_div(right) }
            }

            #[inline]
            fn remainder(left: $element, right: $element) -> $element {
                if right == 0 { 0 } else { left.wrapping_rem(right) }
            }

            #[inline]
            fn shift_left(value: $element, count: $element) -> $element {
                value.wrapping_shl(count as u32)
            }

            #[inline]
            fn shift_right(value: $element, count: $element) -> $element {
                value.wrapping_shr(count as u32)
            }

            from_scalar!($vector of $element);
            unary!($vector, Neg::neg, <$element>::wrapping_neg);
            unary!($vector, Not::not, Not::not);
            binary!($vector of $element, Add::add, AddAssign::add_assign, <$element>::wrapping_add);
            binary!($vector of $element, Sub::sub, SubAssign::sub_assign, <$element>::wrapping_sub);
            binary!($vector of $element, Mul::mul, MulAssign::mul_assign, <$element>::wrapping_mul);
            binary!($vector of $element, Div::div, DivAssign::div_assign, divide);
            binary!($vector of $element, Rem::rem, RemAssign::rem_assign, remainder);
            binary!($vector of $element, Shl::shl, ShlAssign::shl_assign, shift_left);
            binary!($vector of $element, Shr::shr, ShrAssign::shr_assign, shift_right);
            binary!($vector of $element, BitAnd::bitand, BitAndAssign::bitand_assign, BitAnd::bitand);
            binary!($vector of $element, BitOr::bitor, BitOrAssign::bitor_assign, BitOr::bitor);
            binary!($vector of $element, BitXor::bitxor, BitXorAssign::bitxor_assign, BitXor::bitxor);
        };
    };
}

pub(crate) use {binary, float_operators, from_scalar, integer_operators, unary};
