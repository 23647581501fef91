//! The functions whose result has another element for each element of their first argument.

use half::f16;

use crate::lane::{exact, integer};
use crate::traits::{Nan, Upsample};
use crate::types::{Float, Gentype, Integer, Unsigned};

/// An integer that another is twice as wide as.
pub trait HasDouble: Integer {
    type Double: Integer;
}

/// An unsigned integer with the size of a floating-point type.
pub trait HasFloat: Integer {
    type Float: Float<Unsigned = Self>;
}

macro_rules! pairs {
    ($trait:ident::$other:ident: $($from:ty => $to:ty),*) => {$(
        impl $trait for $from {
            type $other = $to;
        }
    )*};
}

pairs!(HasDouble::Double: i8 => i16, u8 => u16, i16 => i32, u16 => u32, i32 => i64, u32 => u64);
pairs!(HasFloat::Float: u16 => f16, u32 => f32, u64 => f64);

impl<T: Gentype<Element: HasDouble>> Upsample<Unsigned<T>> for T {
    type Output = T::With<<T::Element as HasDouble>::Double>;

    #[inline]
    #[doc(hidden)]
    fn call(high: T, low: Unsigned<T>) -> Self::Output {
        Gentype::from_lanes(|index| integer::upsample(high.lane(index), low.lane(index)))
    }
}

impl<T: Gentype<Element: HasFloat>> Nan for T {
    type Output = T::With<<T::Element as HasFloat>::Float>;

    #[inline]
    #[doc(hidden)]
    fn call(code: T) -> Self::Output {
        Gentype::from_lanes(|index| exact::nan(code.lane(index)))
    }
}
