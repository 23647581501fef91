//! Float to integer, as `as` does it, in a form that vectorises. On x86, `as` converts one lane at a time.

/// Rounds toward zero and saturates. NaN gives 0.
pub trait Truncate<From> {
    /// The integer for `value`.
    fn truncate(value: From) -> Self;
}

macro_rules! truncate {
    ($float:ty: $($integer:ty),*) => {$(
        impl Truncate<$float> for $integer {
            #[inline(always)]
            fn truncate(value: $float) -> Self {
                // Each is zero or a power of two, and so exact.
                const LOWEST: $float = <$integer>::MIN as $float;
                const TOO_HIGH: $float = (<$integer>::MAX as u128 + 1) as $float;

                let raised = if value > LOWEST { value } else { LOWEST };
                let fitting = if (raised < TOO_HIGH) & !value.is_nan() { raised } else { 0.0 };
                // SAFETY: `fitting` is in `LOWEST..TOO_HIGH`, so it is finite and its whole part fits.
                let whole = unsafe { fitting.to_int_unchecked() };
                // On AArch64 `raised` may be NaN, if `value` is a signalling one.
                if value >= TOO_HIGH { Self::MAX } else { whole }
            }
        }
    )*};
}

truncate!(f32: i8, u8, i16, u16, i32, u32, i64, u64);
truncate!(f64: i8, u8, i16, u16, i32, u32, i64, u64);
